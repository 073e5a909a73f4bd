//! The data of a picture, handed over by the test that computed it.

use std::fmt::Display;

use num_traits::ToPrimitive;
use serde::{Deserialize, Serialize};

/// A picture for the published page.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Chart {
    /// Points against two axes.
    Plot(Plot),
    /// A table whose cells are proved or searched.
    Grid(Grid),
}

/// Named series of points against two axes.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Plot {
    pub(super) title: String,
    pub(super) x_axis: String,
    pub(super) y_axis: String,
    pub(super) joined: bool,
    pub(super) log_scale: bool,
    pub(super) series: Vec<Series>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Series {
    pub name: String,
    pub points: Vec<(f64, f64)>,
}

impl Plot {
    /// A plot that joins the points of each series.
    pub fn lines(title: impl Display, x_axis: impl Display, y_axis: impl Display) -> Self {
        Self { joined: true, ..Self::scatter(title, x_axis, y_axis) }
    }

    /// A plot that writes the name of its series beside each point.
    pub fn scatter(title: impl Display, x_axis: impl Display, y_axis: impl Display) -> Self {
        Self {
            title: title.to_string(),
            x_axis: x_axis.to_string(),
            y_axis: y_axis.to_string(),
            joined: false,
            log_scale: false,
            series: Vec::new(),
        }
    }

    /// Makes the vertical axis logarithmic.
    #[must_use]
    pub fn log_scale(self) -> Self {
        Self { log_scale: true, ..self }
    }

    /// Adds a series of points (x, y).
    #[must_use]
    pub fn series(
        mut self,
        name: impl Display,
        points: impl IntoIterator<Item = (impl ToPrimitive, impl ToPrimitive)>,
    ) -> Self {
        let real = |number: &dyn ToPrimitive| number.to_f64().unwrap_or(f64::NAN);
        let points = points.into_iter().map(|(x, y)| (real(&x), real(&y))).collect();
        self.series.push(Series { name: name.to_string(), points });
        self
    }

    /// Adds a series of one point.
    #[must_use]
    pub fn point(self, name: impl Display, x: impl ToPrimitive, y: impl ToPrimitive) -> Self {
        self.series(name, [(x, y)])
    }

    pub(super) fn points(&self) -> impl Iterator<Item = (f64, f64)> + Clone {
        self.series.iter().flat_map(|series| series.points.iter().copied())
    }
}

/// A table that tells its proved cells from its searched ones, and shows the search's bound.
/// Rows and columns come in the order in which cells first name them.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Grid {
    pub(super) title: String,
    pub(super) bound: String,
    #[serde(default)]
    pub(super) key: Vec<(String, String)>,
    pub(super) cells: Vec<GridCell>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct GridCell {
    pub row: String,
    pub column: String,
    pub text: String,
    pub proved: bool,
}

impl Grid {
    /// An empty table. `bound` says how far the search went, as in "676 sums of 26 games".
    pub fn new(title: impl Display, bound: impl Display) -> Self {
        let (title, bound) = (title.to_string(), bound.to_string());
        Self { title, bound, key: Vec::new(), cells: Vec::new() }
    }

    /// Says, under the table, what one of its symbols means.
    pub fn key(&mut self, symbol: impl Display, meaning: impl Display) {
        self.key.push((symbol.to_string(), meaning.to_string()));
    }

    /// Adds a cell that a theorem settles for every game.
    pub fn proved(&mut self, row: impl Display, column: impl Display, text: impl Display) {
        self.add([&row, &column, &text], true);
    }

    /// Adds a cell that shows what the search found.
    pub fn searched(&mut self, row: impl Display, column: impl Display, text: impl Display) {
        self.add([&row, &column, &text], false);
    }

    fn add(&mut self, parts: [&dyn Display; 3], proved: bool) {
        let [row, column, text] = parts.map(ToString::to_string);
        self.cells.push(GridCell { row, column, text, proved });
    }
}

impl Chart {
    /// Whether there is something to draw, and every point has a place on the axes.
    pub fn is_drawable(&self) -> bool {
        match self {
            Self::Grid(grid) => !grid.cells.is_empty(),
            Self::Plot(plot) => {
                let fits = |value: f64| value.abs() < 1e100;
                let placed =
                    |(x, y)| fits(x) && fits(y) && (!plot.log_scale || fits(1.0 / y) && y > 0.0);
                plot.points().next().is_some() && plot.points().all(placed)
            }
        }
    }
}

impl From<Plot> for Chart {
    fn from(plot: Plot) -> Self {
        Self::Plot(plot)
    }
}

impl From<Grid> for Chart {
    fn from(grid: Grid) -> Self {
        Self::Grid(grid)
    }
}
