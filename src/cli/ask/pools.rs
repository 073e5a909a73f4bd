//! Pools: the finite lists of games over which a partizan search runs.

use std::{
    fmt::Display,
    path::{Path, PathBuf},
};

use indexmap::{IndexMap, IndexSet};
use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};
use serde::Deserialize;

use crate::{
    Position,
    partizan::{Arena, Form, MisereOrder, Universe, UniverseError},
    play::{Day, Error, Exhausted},
};
use cgt_harness::{
    DATA_LIMIT_MIB, FileError, Input, Suite, pasted, read_text,
    suggest::{nearest, suggestion},
    yaml::{self, Located, Outline},
};

const MOST_GAMES: usize = 20_000;

/// The pools of `claims/pools.yaml`, by name.
#[derive(Debug, Clone, Default)]
pub struct Pools {
    path: PathBuf,
    lists: IndexMap<String, List>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct PoolFile {
    #[serde(default, rename = "format")]
    _format: Option<String>,
    pools: IndexMap<String, List>,
}

#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct List {
    about: String,
    #[serde(deserialize_with = "yaml::word")]
    input: Option<Input>,
    /// The pool whose games come before these.
    extends: Option<Located<String>>,
    games: Vec<Located<String>>,
}

/// A list of games, built in an [`Arena`].
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Pool {
    /// The pool's name, `day:N`, `UNIVERSE:N`, or the path of its file.
    pub name: String,
    /// What the pool is, in words.
    pub about: String,
    /// Whether the list was fitted to an essay's figures.
    pub input: Input,
    /// The games in the order listed, with any repeats.
    pub games: Vec<PoolGame>,
    /// A remark on each entry that repeats an earlier one.
    pub warnings: Vec<FileError>,
}

/// One entry of a pool.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct PoolGame {
    /// The game tree.
    pub form: Form,
    /// The entry in the standard spelling, with a sum still a sum.
    pub text: String,
}

/// Why a pool could not be built.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PoolError {
    /// A file, or a game in it, cannot be read.
    #[error(transparent)]
    File(#[from] FileError),
    /// The name is no pool's.
    #[error("{0}")]
    Unknown(String),
    /// The games are too large to build.
    #[error(transparent)]
    Exhausted(#[from] Exhausted),
}

impl Pools {
    /// Reads a suite's pools. A suite with no pool file has none.
    pub fn of(suite: &Suite) -> Result<Self, FileError> {
        let path = suite.pools_path();
        if path.exists() {
            Self::parse(&read_text(&path, DATA_LIMIT_MIB)?, &path)
        } else {
            Ok(Self { path, lists: IndexMap::new() })
        }
    }

    /// The pools as they stood when this library was built.
    pub(crate) fn built_in(text: &str) -> Result<Self, FileError> {
        Self::parse(text, Path::new("(built-in) claims/pools.yaml"))
    }

    fn parse(text: &str, path: &Path) -> Result<Self, FileError> {
        // A pool's name is also the name of its snapshot.
        let is_plain = |name: &str| {
            !name.is_empty() && name.chars().all(|c| c.is_alphanumeric() || "_-".contains(c))
        };
        let outline = Outline::of(text, path)?;
        let mut pools = Self { path: path.to_owned(), lists: IndexMap::new() };
        for (name, mut list) in outline.read::<PoolFile>()?.pools {
            if !is_plain(&name) {
                let cause =
                    format!("the pool `{name}` needs a name of letters, digits, `_` and `-`");
                return Err(outline.fault(&["pools", &name], cause));
            }
            let line = |steps: &[&str]| outline.line(&[&["pools", &name], steps].concat());
            list.extends.iter_mut().for_each(|base| base.line = line(&["extends"]));
            for (place, game) in list.games.iter_mut().enumerate() {
                game.line = line(&["games", &place.to_string()]);
            }
            pools.lists.insert(name, list);
        }
        let mut sound = FxHashSet::default();
        for name in pools.names() {
            sound.extend(pools.lineage(name, |base| sound.contains(base))?);
        }
        Ok(pools)
    }

    /// A pool, the one that it extends, and so on, stopping short of any that is `known`.
    fn lineage<'a>(
        &'a self,
        name: &'a str,
        known: impl Fn(&str) -> bool,
    ) -> Result<IndexSet<&'a str>, FileError> {
        let mut lineage = IndexSet::from([name]);
        let mut heir = name;
        while let Some(Located { line, value: base }) = &self.lists[heir].extends {
            let fault = |cause: String| {
                FileError::at(&self.path, *line, format!("the pool `{heir}` extends {cause}"))
            };
            if !self.lists.contains_key(base) {
                let advice = suggestion(base, self.names().filter(|&other| other != heir));
                return Err(fault(format!("`{base}`, which is no pool of this file{advice}")));
            }
            if let Some(start) = lineage.get_index_of(base.as_str()) {
                let circle = lineage[start..].iter().join(" extends ");
                return Err(fault(format!("itself: {heir} extends {circle}")));
            }
            if known(base) {
                break;
            }
            lineage.insert(base);
            heir = base;
        }
        Ok(lineage)
    }

    /// A pool's list in full: the games that it inherits, and then its own.
    fn list(&self, name: &str) -> Result<List, FileError> {
        let lineage = self.lineage(name, |_| false)?;
        let lists = || lineage.iter().map(|&name| &self.lists[name]);
        Ok(List {
            about: self.lists[name].about.clone(),
            input: lists().find_map(|list| list.input),
            extends: None,
            games: lists().rev().flat_map(|list| list.games.clone()).collect(),
        })
    }

    /// The names, in the order of the file.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.lists.keys().map(String::as_str)
    }

    /// Builds the pool that `name` stands for: one of these, `day:N`, `UNIVERSE:N` as in `dicot:3`,
    /// or a text file with a game a line.
    pub fn build(&self, name: &str, arena: &mut Arena) -> Result<Pool, PoolError> {
        let name = name.trim();
        match name.to_lowercase().split_once(':') {
            _ if self.lists.contains_key(name) => self.list(name)?.build(name, &self.path, arena),
            Some(("day", day)) => born_by(None, day.trim(), arena),
            _ if Path::new(name).exists() => {
                List::from_lines(name.as_ref())?.build(name, name.as_ref(), arena)
            }
            Some((universe, day)) if let Ok(universe) = universe.parse() => {
                born_by(Some(universe), day.trim(), arena)
            }
            _ => Err(self.unknown(name)),
        }
    }

    fn unknown(&self, name: &str) -> PoolError {
        let by_day = Universe::EACH.map(|it| format!("{it}:{}", it.last_listed()));
        let others = ["day:1", "day:2", "day:3"].into_iter().chain(by_day.iter().map(|it| &**it));
        let advice = match nearest(name, self.names().chain(others)) {
            Some(near) => format!("did you mean `{near}`?"),
            None => format!(
                "the pools are {}, and the misère values up to {}",
                self.names().chain(["day:0 to day:3"]).join(", "),
                by_day.join(", ")
            ),
        };
        PoolError::Unknown(format!("`{name}` is neither a pool nor a file; {advice}"))
    }
}

impl List {
    fn from_lines(path: &Path) -> Result<Self, FileError> {
        let text = read_text(path, DATA_LIMIT_MIB)?;
        let entries =
            text.lines().map(|line| line.split('#').next().unwrap_or(line).trim_end()).zip(1..);
        let games = entries
            .filter(|(game, _)| !game.chars().all(pasted::is_blank))
            .map(|(game, line)| Located { line, value: game.to_owned() });
        Ok(Self { games: games.collect(), ..Self::default() })
    }

    fn build(&self, name: &str, path: &Path, arena: &mut Arena) -> Result<Pool, PoolError> {
        if !(1..=MOST_GAMES).contains(&self.games.len()) {
            let cause = format!(
                "the pool `{name}` has {} games; a pool holds from 1 to 20,000",
                self.games.len()
            );
            return Err(FileError::new(path, cause).into());
        }
        let (mut games, mut warnings) = (Vec::new(), Vec::new());
        let mut first_listed = FxHashMap::default();
        for (place, Located { line, value: entry }) in self.games.iter().enumerate() {
            let game = PoolGame::read(entry, arena).map_err(|error| match error {
                Error::Exhausted(limit) => PoolError::from(limit),
                error => FileError::at(path, *line, error).into(),
            })?;
            let first = *first_listed.entry(game.form).or_insert(place);
            if first != place {
                let Located { line: earlier_line, value: earlier } = &self.games[first];
                let (entry, earlier) = (entry.trim(), earlier.trim());
                let remark = format!(
                    "`{entry}` repeats `{earlier}` from line {earlier_line}; both are kept"
                );
                warnings.push(FileError::at(path, *line, remark));
            }
            games.push(game);
        }
        Ok(Pool {
            name: name.to_owned(),
            about: self.about.clone(),
            input: self.input.unwrap_or_default(),
            games,
            warnings,
        })
    }
}

impl PoolGame {
    fn read(entry: &str, arena: &mut Arena) -> Result<Self, Error> {
        let position = Position::read(arena, entry)?;
        Ok(Self { form: position.form(arena)?, text: position.write(arena)? })
    }
}

/// The simplest forms born by a day: under misère play in a `universe`, or else under normal play.
fn born_by(universe: Option<Universe>, day: &str, arena: &mut Arena) -> Result<Pool, PoolError> {
    let last = universe.map_or(Day::LAST_LISTED, Universe::last_listed);
    let name = format!("{}:{day}", universe.map_or("day".to_owned(), |it| it.to_string()));
    let refused = |cause: &dyn Display| PoolError::Unknown(format!("`{name}`: {cause}"));
    let day =
        day.parse().map(Day).map_err(|_| refused(&format!("expected a day from 0 to {last}")))?;
    let (about, forms): (_, Vec<Form>) = match universe {
        None => match arena.born_by(day) {
            Ok(born) => (
                format!("The canonical forms born by day {day}."),
                born.iter().map(|it| it.form()).collect(),
            ),
            Err(Error::Exhausted(limit)) => return Err(limit.into()),
            Err(error) => return Err(refused(&error)),
        },
        Some(universe) => match MisereOrder::new(universe, arena).born_by(arena, day) {
            Ok(born) => (
                format!("The simplest misère forms born by day {day}, among {universe} games."),
                born.iter().map(|it| it.form()).collect(),
            ),
            Err(UniverseError::Exhausted(limit)) => return Err(limit.into()),
            Err(error) => return Err(refused(&error)),
        },
    };
    let game = |form| arena.write(form).map(|text| PoolGame { form, text });
    let games = forms.into_iter().map(game).try_collect().map_err(|error| refused(&error))?;
    Ok(Pool { name, about, input: Input::Stated, games, warnings: Vec::new() })
}

impl Pool {
    /// The game trees, in the order listed.
    pub fn forms(&self) -> Vec<Form> {
        self.games.iter().map(|game| game.form).collect()
    }

    /// The sum of the entries at two places, in the notation.
    pub fn write_sum(&self, places: [usize; 2]) -> String {
        let bracketed =
            |text: &String| if text.contains(" + ") { format!("({text})") } else { text.clone() };
        places.iter().map(|&place| bracketed(&self.games[place].text)).join(" + ")
    }
}
