//! One-off questions for the game theory.

mod classes;
mod compare;
mod convention;
mod cost;
mod failures;
mod genus;
mod grundy;
mod infinite;
mod pair;
pub mod pools;
mod position;
mod quotient;
mod separate;
mod table;
mod value;

use std::time::Duration;

use indicatif::{HumanCount, ProgressBar, ProgressDrawTarget, ProgressStyle};

use crate::{
    Budget, Failure, Options, Position,
    claims::index::{TextTable, markdown_text},
    impartial::{Counters, Period},
    output::{self, Format, counted},
    partizan::Arena,
};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Who wins a position, and by which moves
    #[command(after_help = "Example:\n  cgt-claims outcome \"kayles(8) + nim(2)\" --play pass")]
    Outcome(Limited<position::Outcome>),
    /// The canonical form of a position, or its simplest misère form in a universe
    #[command(after_help = "Example:\n  cgt-claims value \"{1|0} + {0|1}\"")]
    Value(Limited<value::Value>),
    /// Which of two positions is better for Left, with a company for each "no"
    #[command(
        after_help = "Example:\n  cgt-claims compare 1/2 1 --play misere --universe dead-ending"
    )]
    Compare(Limited<compare::Compare>),
    /// Which outcomes the sums of two games from a pool take
    #[command(after_help = "Example:\n  cgt-claims table twenty_six --play misere --sum reduced")]
    Table(Limited<table::Table>),
    /// The values of a ruleset's heaps under one play, and their period if it is proved
    #[command(after_help = "Example:\n  cgt-claims grundy dawson --to 200")]
    Grundy(Limited<grundy::Grundy>),
    /// The genus of an impartial position or of each heap of a ruleset, and whether it is tame
    #[command(after_help = "Example:\n  cgt-claims genus kayles --to 20")]
    Genus(Limited<genus::Genus>),
    /// How many positions a misère search of every sum of some heaps visits
    #[command(after_help = "Example:\n  cgt-claims cost dawson --heaps 4 --max-heap 9 --each")]
    Cost(Limited<cost::Cost>),
    /// Which heaps, or sums of heaps, no small company tells apart
    #[command(
        after_help = "Example:\n  cgt-claims classes nim kayles dawson --max-heap 8 --company 2 --play pass"
    )]
    Classes(Limited<classes::Classes>),
    /// A small company that tells two positions apart, or a proof that none does
    #[command(
        after_help = "Example:\n  cgt-claims separate \"kayles(7)\" \"nim(2)\" --play misere"
    )]
    Separate(Limited<separate::Separate>),
    /// The verified quotient of some rulesets' heaps, under misère play or with a held pass
    #[command(after_help = "Example:\n  cgt-claims quotient kayles --to 200")]
    Quotient(Limited<quotient::Quotient>),
}

impl Command {
    pub fn run(self, options: &Options) -> Result<(), Failure> {
        match self {
            Self::Outcome(question) => question.run(options),
            Self::Value(question) => question.run(options),
            Self::Compare(question) => question.run(options),
            Self::Table(Limited { question, budget }) => {
                Limited { question: question.among_the_pools_of(options)?, budget }.run(options)
            }
            Self::Grundy(question) => question.run(options),
            Self::Genus(question) => question.run(options),
            Self::Cost(question) => question.run(options),
            Self::Classes(question) => question.run(options),
            Self::Separate(question) => question.run(options),
            Self::Quotient(question) => question.run(options),
        }
    }
}

const TABULAR: &[Format] = &[Format::Text, Format::Json, Format::Csv, Format::Markdown];

pub trait Question: clap::Args {
    const FORMATS: &[Format] = Format::PLAIN;

    /// The whole answer, ready to print. A search that stops early prints nothing.
    fn answer(self, format: Format, budget: &Budget) -> Result<String, Failure>;
}

/// A question, and what it may spend.
#[derive(clap::Args)]
pub struct Limited<Q: clap::Args> {
    #[command(flatten)]
    question: Q,
    /// The most positions that a search may hold
    #[arg(long, value_name = "N", default_value_t = Budget::default().positions(), value_parser = count)]
    budget: u64,
}

/// A whole number, which may be written with commas between its thousands.
fn count(text: &str) -> Result<u64, String> {
    let mut groups = text.split([',', '_']);
    if groups.next() == Some("") || groups.any(|group| group.len() != 3) {
        return Err("expected a whole number, such as 12000000 or 12,000,000".to_owned());
    }
    text.replace([',', '_'], "").parse().map_err(|cause| format!("{cause}"))
}

impl<Q: Question> Limited<Q> {
    fn run(self, options: &Options) -> Result<(), Failure> {
        let (format, spinner) = (options.format(Q::FORMATS)?, ProgressBar::hidden());
        let answer =
            self.question.answer(format, &Budget::of(self.budget).watched(progress_on(&spinner)));
        spinner.finish_and_clear();
        output::print(answer?.trim_end())
    }
}

/// Shows a search's progress once it has run for a moment. indicatif draws only on a terminal.
fn progress_on(spinner: &ProgressBar) -> impl Fn(u64) + use<> {
    let style = ProgressStyle::with_template("{spinner} searching: {msg} positions, {elapsed}");
    let spinner = spinner.clone().with_style(style.expect("the template is well formed"));
    let reveal = std::sync::Once::new();
    move |positions| {
        if spinner.elapsed() > Duration::from_millis(300) {
            reveal.call_once(|| spinner.set_draw_target(ProgressDrawTarget::stderr()));
            spinner.set_message(HumanCount(positions).to_string());
            spinner.tick();
        }
    }
}

/// Reads the position that a question is about.
fn read(text: &str, budget: &Budget) -> Result<(Arena, Position), Failure> {
    let mut arena = Arena::new(budget);
    let position = Position::read(&mut arena, text)?;
    Ok((arena, position))
}

/// Refuses a list of heaps that the budget could not hold, at `weight` positions to a heap.
fn check_listable(to: Counters, weight: u64, budget: &Budget, advice: &str) -> Result<(), Failure> {
    let (allowed, most) = (budget.positions(), budget.positions() / weight);
    if to.0 > most {
        return Err(Failure::OutOfBudget(format!(
            "a budget of {allowed} positions lists values only to heap {most}, and none was computed\n\
             Allow more with --budget{advice}"
        )));
    }
    Ok(())
}

/// A table in a format other than JSON. CSV has no room for the caption.
fn captioned(format: Format, caption: &str, table: &TextTable) -> String {
    match format {
        Format::Csv => table.csv(),
        Format::Markdown => {
            format!("{}\n\n{}", markdown_text(caption), table.markdown())
        }
        _ => format!("{caption}\n\n{}", table.text()),
    }
}

fn period_json(period: Option<Period>) -> serde_json::Value {
    period
        .map(|period| serde_json::json!({ "start": period.start.0, "length": period.length.0 }))
        .into()
}

fn pretty(json: &serde_json::Value) -> String {
    format!("{json:#}")
}
