//! Tables as aligned text, Markdown and CSV. What is in a cell stays text in all three.

use std::iter::once;

use comfy_table::{CellAlignment, Table, presets};
use itertools::Itertools;

/// A header and its rows, all of one length.
pub struct TextTable(Vec<Vec<String>>);

impl TextTable {
    pub fn new(
        header: impl IntoIterator<Item = impl Into<String>>,
        rows: impl IntoIterator<Item = impl IntoIterator<Item = String>>,
    ) -> Self {
        let header = header.into_iter().map(Into::into).collect();
        Self(once(header).chain(rows.into_iter().map(Vec::from_iter)).collect())
    }

    /// Named rows of counts, and if there are several, their totals.
    pub fn of_counts<'a>(
        header: &[&str],
        rows: impl Iterator<Item = (&'a String, Vec<usize>)>,
    ) -> Self {
        let mut rows = rows.map(|(name, counts)| (name.clone(), counts)).collect_vec();
        let totals =
            (0..header.len() - 1).map(|at| rows.iter().map(|row| row.1[at]).sum()).collect();
        rows.extend((rows.len() > 1).then_some(("total".to_owned(), totals)));
        let row = |(name, counts): (_, Vec<_>)| {
            once(name).chain(counts.into_iter().map(|it: usize| it.to_string()))
        };
        Self::new(header.iter().copied(), rows.into_iter().map(row))
    }

    fn is_numeric(&self, column: usize) -> bool {
        self.0[1..].iter().all(|row| row[column].parse::<f64>().is_ok())
    }

    /// Columns of numbers stand to the right.
    pub fn text(&self) -> String {
        let mut table = Table::new();
        table.load_style(presets::NOTHING).add_rows(&self.0);
        for (place, column) in table.column_iter_mut().enumerate() {
            column.set_padding((2, 0));
            if self.is_numeric(place) {
                column.set_cell_alignment(CellAlignment::Right);
            }
        }
        table.trim_fmt()
    }

    pub fn markdown(&self) -> String {
        let line =
            |row: &Vec<String>| format!("| {} |", row.iter().map(|cell| inline(cell)).join(" | "));
        let mut rule =
            (0..self.0[0].len()).map(|column| if self.is_numeric(column) { "---:" } else { "---" });
        let mut lines = self.0.iter().map(line).collect_vec();
        lines.insert(1, format!("|{}|", rule.join("|")));
        lines.join("\n")
    }

    pub fn csv(&self) -> String {
        let mut csv = csv::Writer::from_writer(Vec::new());
        for row in &self.0 {
            csv.write_record(row).expect("rows of one length, written to memory");
        }
        String::from_utf8_lossy(&csv.into_inner().expect("written to memory")).trim_end().to_owned()
    }
}

/// Text on one line, in which nothing is markup.
fn inline(text: &str) -> String {
    let text =
        text.split(|c: char| c.is_whitespace() || c.is_control()).filter(|it| !it.is_empty());
    let text = format!(" {} ", text.format(" "));
    let escape = |(before, c, after): (char, char, char)| match c {
        '<' => "&lt;".to_owned(),
        '>' => "&gt;".to_owned(),
        '&' => "&amp;".to_owned(),
        '_' if before.is_alphanumeric() && after.is_alphanumeric() => c.to_string(),
        '\\' | '`' | '*' | '_' | '[' | ']' | '|' | '~' | '$' | '#' => format!("\\{c}"),
        _ => c.to_string(),
    };
    text.chars().tuple_windows().map(escape).collect()
}

/// As `inline`, for text that may open a line and so be taken for a list or a rule.
pub fn markdown_text(text: &str) -> String {
    let mut text = inline(text);
    let mark = text.find(|c: char| !c.is_ascii_digit()).unwrap_or(text.len());
    let marks: &[&str] = if mark == 0 { &["-", "+"] } else { &[". ", ") "] };
    if marks.iter().any(|it| format!("{} ", &text[mark..]).starts_with(it)) {
        text.insert(mark, '\\');
    }
    text
}
