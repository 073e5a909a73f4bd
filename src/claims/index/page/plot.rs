//! Where the parts of a plot go. `chart.html` draws them as SVG.

use std::ops::Range;

use itertools::Itertools;
use serde_json::{Value, json};

use crate::index::Plot;

/// The picture's width, and the edges of its axes. The left edge depends on the ticks' labels.
const WIDTH: f64 = 400.0;
const RIGHT: f64 = 374.0;
const TOP: f64 = 12.0;
const BOTTOM: f64 = 276.0;
/// About the width of a character, and the height of a line.
const LETTER: f64 = 6.0;
const LINE: f64 = 13.0;

pub fn laid_out(plot: &Plot) -> Value {
    let height = |y: f64| if plot.log_scale { y.log10() } else { y };
    let across = Axis::over(plot.points().map(|(x, _)| x), false);
    let up = Axis::over(plot.points().map(|(_, y)| height(y)), plot.log_scale);
    let label = |tick: f64| figure(if plot.log_scale { 10_f64.powf(tick) } else { tick });
    let widest = up.ticks().map(|tick| label(tick).len()).max().unwrap_or(0);
    let left = 34.0 + LETTER * widest as f64;
    let place = |(x, y)| (across.place(x, left, RIGHT), up.place(height(y), BOTTOM, TOP));

    let marks = plot.points().map(place).map(|(x, y)| (x - 4.0..x + 4.0, y));
    let mut labels = Labels { left, taken: marks.collect() };
    let series = plot.series.iter().map(|series| {
        let places = series.points.iter().map(|&point| place(point)).collect_vec();
        let named = places.iter().filter(|_| !plot.joined);
        let points = series.points.iter().map(|&(x, y)| format!("({}, {})", figure(x), figure(y)));
        json!({
            "name": series.name,
            "labels": named.map(|&place| labels.place(place, &series.name)).collect_vec(),
            "places": places,
            "points": points.format(" ").to_string(),
        })
    });
    let mut laid_out = json!(plot);
    laid_out["series"] = series.collect();
    laid_out["edges"] = json!([left, RIGHT, TOP, BOTTOM]);
    laid_out["x_ticks"] =
        across.ticks().map(|x| json!([across.place(x, left, RIGHT), figure(x)])).collect();
    laid_out["y_ticks"] = up.ticks().map(|y| json!([up.place(y, BOTTOM, TOP), label(y)])).collect();
    laid_out
}

/// A few equal steps, of 1, 2 or 5 times a power of ten.
struct Axis {
    start: f64,
    step: f64,
    steps: u8,
}

impl Axis {
    /// The steps are whole if the values are, or are `exponents`.
    fn over(mut values: impl Iterator<Item = f64> + Clone, exponents: bool) -> Self {
        let (low, high) = values.clone().minmax().into_option().unwrap_or_default();
        let is_level = high - low <= 1e-12 * high.abs().max(1e-100);
        let least = if is_level { high.abs().max(1.0) } else { high - low } / 7.0;
        let is_whole = exponents || values.all(|value| value.fract() == 0.0);
        let least = if is_whole { least.max(1.0) } else { least };
        let power = 10_f64.powf(least.log10().floor());
        let step = power * [1.0, 2.0, 5.0].into_iter().find(|n| n * power >= least).unwrap_or(10.0);
        let start = (low / step).floor() * step;
        Self { start, step, steps: ((high - start) / step).ceil().max(1.0) as u8 }
    }

    fn ticks(&self) -> impl Iterator<Item = f64> {
        (0..=self.steps).map(|at| ((self.start / self.step).round() + f64::from(at)) * self.step)
    }

    fn place(&self, value: f64, from: f64, to: f64) -> f64 {
        (from + (to - from) * (value - self.start) / self.step / f64::from(self.steps)).round()
    }
}

/// The stretches of line that marks and names already cover.
struct Labels {
    left: f64,
    taken: Vec<(Range<f64>, f64)>,
}

impl Labels {
    /// Where a point's name starts: the first clear spot to its right or left, level or a line off.
    fn place(&mut self, (x, y): (f64, f64), name: &str) -> (f64, f64) {
        let width = LETTER * name.chars().count() as f64;
        let spots = [0.0, -LINE, LINE].into_iter().cartesian_product([x + 8.0, x - 8.0 - width]);
        let mut spots = spots.map(|(rise, start)| (start..start + width, y + rise));
        let clear = spots.find(|(span, y)| {
            let apart = |(other, other_y): &(Range<f64>, f64)| {
                other.end <= span.start || span.end <= other.start || (y - other_y).abs() >= LINE
            };
            span.start > self.left && span.end < WIDTH && self.taken.iter().all(apart)
        });
        let (span, y) = clear.unwrap_or((x + 8.0..x + 8.0 + width, y));
        self.taken.push((span.clone(), y));
        (span.start, y)
    }
}

/// A whole number in full, and any other to seven digits.
fn figure(number: f64) -> String {
    let rounded = format!("{number:.6e}").parse().unwrap_or(number);
    let shown = if number.fract() == 0.0 && number.abs() < 1e16 { number + 0.0 } else { rounded };
    format!("{shown:?}").trim_end_matches(".0").to_owned()
}
