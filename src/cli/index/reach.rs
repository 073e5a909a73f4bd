//! `reach`: rerun searches with a bound raised, and say how far each statement holds.

use std::{io::Write, iter::from_fn, num::NonZero, sync::Mutex, thread, time::Duration};

use indicatif::ProgressBar;
use itertools::Itertools;
use serde_json::json;

use crate::{
    Failure,
    claims::{
        Entry,
        index::{Catalogue, Limits, Listing, Reached, Verdict},
    },
    layout::hanging,
    output::{self, Format},
};

/// How many steps a number is raised by, unless `--to` says.
const STEPS: u64 = 16;

/// Unless `--seconds` says, the bounds share this time, and none gets more than the second figure.
const WHOLE_TIME: Duration = Duration::from_secs(8 * 60);
const TIME_FOR_ONE: Duration = Duration::from_secs(30);

#[derive(clap::Args)]
pub struct Arguments {
    /// Only the searches whose test names contain this
    filter: Option<String>,
    /// Only this key of `given` [default: each one that is a whole number]
    #[arg(long, value_name = "KEY")]
    bound: Option<String>,
    /// Raise it as far as this [default: by 16 steps]
    #[arg(long, value_name = "N")]
    to: Option<u64>,
    /// Try just this value: a number, a pool's name or a list such as "[nim, kayles]". May be repeated
    #[arg(long, value_name = "VALUE", requires = "bound", conflicts_with = "to", value_parser = entry)]
    at: Vec<Entry>,
    /// The time for all the steps along one bound [default: a share of eight minutes, at most 30]
    #[arg(long)]
    seconds: Option<NonZero<u32>>,
    /// The memory for one step
    #[arg(long, value_name = "MIB", default_value_t = 2048)]
    memory: usize,
}

impl Arguments {
    pub fn run(self, catalogue: &Catalogue, format: Format) -> Result<(), Failure> {
        let bounds = self.bounds(catalogue)?;
        let prober = catalogue.prober()?;
        let cores = thread::available_parallelism().map_or(1, NonZero::get);
        let share = WHOLE_TIME.mul_f64(cores as f64 / bounds.len() as f64).min(TIME_FOR_ONE);
        let time = self.seconds.map_or(share, |seconds| Duration::from_secs(seconds.get().into()));
        let limits = Limits { time, memory_mib: self.memory };

        let progress = ProgressBar::new(bounds.len() as u64);
        let waiting = Mutex::new(bounds.iter().enumerate());
        let follow = |(place, &(search, bound)): (usize, &(&Listing, &str))| {
            if progress.is_hidden() {
                let (step, all, test) = (place + 1, bounds.len(), &search.test);
                let _ = writeln!(anstream::stderr(), "[{step}/{all}] {test}, {bound}");
            }
            let reached = prober.follow(search, bound, self.values(search, bound), limits);
            progress.inc(1);
            (place, reached)
        };
        let work = || from_fn(|| waiting.lock().ok()?.next()).map(follow).collect_vec();
        let done = thread::scope(|scope| {
            let workers = (0..cores).map(|_| scope.spawn(work)).collect_vec();
            workers
                .into_iter()
                .flat_map(|it| it.join().expect("no worker panics"))
                .sorted_by_key(|it| it.0)
        });
        progress.finish_and_clear();

        let searches: Vec<_> = done.map(|it| it.1).try_collect()?;
        let up = if self.at.is_empty() { "to" } else { "at" };
        format.print(json!({ "searches": searches }), text(&searches, up))
    }

    /// Each search that is asked for, with each of its bounds that there is a value to try for.
    fn bounds<'a>(&self, catalogue: &'a Catalogue) -> Result<Vec<(&'a Listing, &'a str)>, Failure> {
        let filter = self.filter.as_deref().unwrap_or_default();
        let searches = catalogue.searches().filter(|it| it.test.to_string().contains(filter));
        let all = searches.flat_map(|it| it.claim.given.keys().map(move |key| (it, key.as_str())));
        let all = all.collect_vec();
        let named = all.iter().filter(|(_, key)| self.bound.as_deref().is_none_or(|it| it == *key));
        let open = named.clone().filter(|(it, key)| self.values(it, key).next().is_some());
        let open = open.copied().collect_vec();
        Err(Failure::bad_input(if all.is_empty() {
            format!("no search has `{filter}` in its name")
        } else if named.count() == 0 {
            let keys = all.iter().map(|(_, key)| key).sorted().dedup().join(", ");
            format!("none of these searches has that bound; they have {keys}")
        } else if open.is_empty() {
            "no bound is a whole number with room to rise; name values with --bound KEY --at VALUE"
                .into()
        } else {
            return Ok(open);
        }))
    }

    fn values(&self, search: &Listing, bound: &str) -> impl Iterator<Item = Entry> {
        let from = search.claim.given[bound].whole_number().filter(|_| self.at.is_empty());
        let steps = from.map(|from| from..self.to.unwrap_or(from.saturating_add(STEPS)));
        let steps = steps.into_iter().flatten().map(|below| Entry::One((below + 1).to_string()));
        steps.chain(self.at.iter().cloned())
    }
}

/// A list is written as in a claim file. Anything else is one value, as it stands.
fn entry(text: &str) -> Result<Entry, serde_yaml::Error> {
    if text.starts_with('[') {
        serde_yaml::from_str(text).map(Entry::List)
    } else {
        Ok(Entry::One(text.into()))
    }
}

/// A statement holds `up` "to" a value that was reached step by step, and only "at" one that was named.
fn text(searches: &[Reached], up: &str) -> String {
    let search = |bounds: &[Reached]| {
        let lines = bounds.iter().map(|it| line(it, up)).join("\n");
        format!("{}\n{lines}\n", output::bold(&bounds[0].test))
    };
    let each = searches.chunk_by(|a, b| a.test == b.test);
    let broken = each.clone().filter(|it| it.iter().any(|it| it.ended == Verdict::False)).count();
    let all = output::counted(each.clone().count(), "search");
    format!(
        "{}\nFalse at some value: {broken} of {all}. Nothing was written.",
        each.map(search).join("")
    )
}

fn line(reached: &Reached, up: &str) -> String {
    let Reached { bound, from, holds_to, fails_at, counterexample, undecided, .. } = reached;
    let held = if reached.count { "only counts," } else { "holds" };
    let moved = match (reached.figures_move, reached.snapshot_moves) {
        (true, _) => "figures move",
        (false, true) => "only its snapshot moves",
        (false, false) => "nothing moves",
    };
    let ending = match (fails_at, counterexample, undecided) {
        (Some(value), Some(counterexample), _) => {
            format!("FALSE at {value}\n{counterexample}")
        }
        (.., Some(undecided)) => format!("undecided {undecided}"),
        _ => "no further value was asked for".to_owned(),
    };
    let held = holds_to.iter().map(|value| format!("{held} {up} {value}; ")).join("");
    let line = format!("  {bound} = {}: {held}{moved}; {ending}", from.iter().format(""));
    hanging(&line, 6)
}
