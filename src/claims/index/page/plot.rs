//! A plot as SVG. Series differ by the shape of their marks as well as by colour.

use std::{error::Error, ops::Range};

use itertools::Itertools;
use plotters::{
    coord::{
        Shift,
        ranged1d::{AsRangedCoord, ValueFormatter},
    },
    prelude::*,
    style::text_anchor::{HPos, Pos, VPos},
};
use serde_json::{Value, json};

use crate::index::Plot;

const SIZE: (u32, u32) = (400, 320);
const FONT: (&str, u32) = ("sans-serif", 16);
const INK: RGBColor = RGBColor(0x22, 0x22, 0x22);
const COLOURS: [RGBColor; 5] = [
    RGBColor(0x1b, 0x5e, 0x9b),
    RGBColor(0xb3, 0x54, 0x00),
    RGBColor(0x1d, 0x6b, 0x45),
    RGBColor(0x7a, 0x3e, 0x8e),
    INK,
];
/// A diamond, a square, two triangles and a cross, each with the character that stands for it.
const MARKS: [(char, &[(i32, i32)]); 5] = [
    ('◆', &[(0, -5), (5, 0), (0, 5), (-5, 0)]),
    ('■', &[(-4, -4), (4, -4), (4, 4), (-4, 4)]),
    ('▲', &[(0, -5), (5, 4), (-5, 4)]),
    ('▼', &[(0, 5), (5, -4), (-5, -4)]),
    ('⧗', &[(-4, -5), (4, -5), (-4, 5), (4, 5)]),
];

pub fn drawn(plot: &Plot) -> Value {
    let series = plot.series.iter().enumerate().map(|(at, series)| {
        let RGBColor(red, green, blue) = COLOURS[at % COLOURS.len()];
        let points = series.points.iter().map(|&(x, y)| format!("({}, {})", figure(x), figure(y)));
        json!({
            "name": series.name,
            "mark": MARKS[at % MARKS.len()].0,
            "colour": format!("rgb({red} {green} {blue})"),
            "points": points.format(" ").to_string(),
        })
    });
    json!({
        "shape": if plot.joined { "lines" } else { "scatter" },
        "title": plot.title,
        "svg": svg(plot).ok(),
        "series": series.collect_vec(),
    })
}

fn svg(plot: &Plot) -> Result<String, Box<dyn Error>> {
    let mut svg = String::new();
    let area = SVGBackend::with_string(&mut svg, SIZE).into_drawing_area();
    let heights = plot.points().map(|(_, y)| y);
    if plot.log_scale {
        let Range { start, end } = span(heights.map(f64::log10), 0.0);
        draw(plot, &area, (10_f64.powf(start.floor())..10_f64.powf(end + 0.2)).log_scale())?;
    } else {
        draw(plot, &area, span(heights, 0.1))?;
    }
    area.present()?;
    drop(area);
    Ok(svg)
}

fn draw<Y>(plot: &Plot, area: &DrawingArea<SVGBackend, Shift>, up: Y) -> Result<(), Box<dyn Error>>
where
    Y: AsRangedCoord<Value = f64, CoordDescType: ValueFormatter<f64>>,
{
    let Range { start, end } = span(plot.points().map(|(x, _)| x), 0.06);
    let room_for_names = if plot.joined { 0.0 } else { 0.2 * (end - start) };
    let widest = plot.points().map(|(_, y)| figure(y.round()).len() as u32).max().unwrap_or(0);
    let mut chart = ChartBuilder::on(area)
        .margin(8)
        .x_label_area_size(44)
        .y_label_area_size(34 + 7 * widest.clamp(2, 12))
        .build_cartesian_2d(start..end + room_for_names, up)?;
    let whole = plot.points().all(|(x, _)| x.fract() == 0.0);
    let up_label = format!("{}{}", plot.y_axis, if plot.log_scale { " (log scale)" } else { "" });
    chart
        .configure_mesh()
        .x_labels(if whole { (end - start + 2.0).min(10.0) as usize } else { 10 })
        .max_light_lines(0)
        .bold_line_style(INK.mix(0.1))
        .label_style(FONT.into_font().color(&INK))
        .x_label_formatter(&|&x| if whole && x.fract() != 0.0 { String::new() } else { figure(x) })
        .y_label_formatter(&|&y| figure(y))
        .x_desc(&plot.x_axis)
        .y_desc(up_label)
        .draw()?;
    let mut labels = Labels::default();
    labels.taken.extend(
        plot.points().map(|point| chart.backend_coord(&point)).map(|(x, y)| (x - 4..x + 4, y)),
    );
    for (at, series) in plot.series.iter().enumerate() {
        let at = if plot.joined { at } else { 0 };
        let (colour, (_, mark)) = (COLOURS[at % COLOURS.len()], MARKS[at % MARKS.len()]);
        let points = series.points.iter().copied();
        if plot.joined {
            chart.draw_series(LineSeries::new(points.clone(), colour.stroke_width(2)))?;
        } else {
            let style = TextStyle::from(FONT).color(&INK).pos(Pos::new(HPos::Left, VPos::Center));
            for point in points.clone() {
                let place = labels.place(chart.backend_coord(&point), &series.name);
                area.draw_text(&series.name, &style, place)?;
            }
        }
        chart.draw_series(points.map(|it| EmptyElement::at(it) + Polygon::new(mark, colour)))?;
    }
    Ok(())
}

/// The stretches of line that marks and names already cover.
#[derive(Default)]
struct Labels {
    taken: Vec<(Range<i32>, i32)>,
}

impl Labels {
    /// Where a point's name starts: the first clear spot to its right or left, level or a line off.
    fn place(&mut self, (x, y): (i32, i32), name: &str) -> (i32, i32) {
        let width = 6 * name.chars().take(50).count() as i32;
        let spots = [0, -13, 13, -26, 26].into_iter().cartesian_product([x + 8, x - 8 - width]);
        let mut spots = spots.map(|(rise, start)| (start..start + width, y + rise));
        let clear = spots.find(|(span, y)| {
            let apart = |(other, other_y): &(Range<i32>, i32)| {
                other.end <= span.start || span.end <= other.start || (y - other_y).abs() > 11
            };
            span.start > 56 && span.end < SIZE.0 as i32 && self.taken.iter().all(apart)
        });
        let (span, y) = clear.unwrap_or((x + 8..x + 8 + width, y));
        self.taken.push((span.clone(), y));
        (span.start, y)
    }
}

/// The range of `values`, with this share of it to spare at each end.
fn span(values: impl Iterator<Item = f64>, spare: f64) -> Range<f64> {
    let (low, high) = values.minmax().into_option().unwrap_or_default();
    let level = high - low <= 1e-9 * high.abs().max(1.0);
    let spare = if level { (0.1 * high.abs()).max(1.0) } else { spare * (high - low) };
    low - spare..high + spare
}

/// A number to at most three decimal places.
fn figure(number: f64) -> String {
    ((number * 1000.0).round() / 1000.0 + 0.0).to_string()
}
