//! Starts the files of a new essay.

use std::path::{Path, PathBuf};

use itertools::Itertools;
use strum::VariantArray;

use super::{Essay, Record, coverage::list, directory::is_an_essay, essay_name};
use crate::files::{DATA_LIMIT_MIB, FileError, Kind, Lock, Suite, TextFile, Writes, yaml::FORMAT};

#[derive(serde::Serialize)]
pub struct Scaffold {
    pub essay: String,
    /// How many of its sentences have a number, and so have to be claimed or exempted.
    pub sentences: usize,
    /// The files written, from the suite's root.
    pub files: Vec<PathBuf>,
}

/// Writes a claim file, a record and a test module for the essay in `file`, or none of them.
/// The one existing file that it touches is `tests/claims/main.rs`, which gains a line.
pub fn scaffold(suite: &Suite, file: &Path) -> Result<Scaffold, FileError> {
    let essay = Essay::read(file)?;
    if !is_an_essay(file) {
        return Err(FileError::new(
            file,
            "is not an essay: its name should end in .txt, .md, .markdown, .qmd or .Rmd",
        ));
    }
    if essay.blocks.is_empty() {
        return Err(FileError::new(file, "has no sentences"));
    }
    // The other files would be left behind in an older format.
    suite.claim_files()?;
    let name = essay_name(file)?;
    let record = Record::first(&essay);
    let sentences = record.sentences().filter(|old| !old.numbers.is_empty()).count();
    let done = |files: &[PathBuf]| {
        let files = files.iter().map(|path| suite.relative(path).into()).collect();
        Scaffold { essay: name.clone(), sentences, files }
    };
    let (lock, mut writes) = (Lock::take(suite.root())?, Writes::default());
    if lock.finished.iter().any(|path| path.ends_with(Path::new(&name).join("mod.rs"))) {
        return Ok(done(&lock.finished));
    }
    let tests = suite.root().join("tests").join("claims");
    let module = tests.join(&name);
    let taken = [suite.claim_path(&name), suite.record_path(&name), module.with_extension("rs")];
    if let Some(path) = taken.iter().chain([&module]).find(|path| path.symlink_metadata().is_ok()) {
        let advice =
            "run `cargo claims relink` after editing an essay, or give a new one another name";
        return Err(FileError::new(path, format!("already exists; {advice}")));
    }

    let title = essay.title.unwrap_or_else(|| name.clone());
    let main = tests.join("main.rs");
    writes.watch(&main);
    let declared = TextFile::read(&main, DATA_LIMIT_MIB)?;
    let claims = claim_file(&title, source(suite, file), &record);
    writes.put_within(&suite.claim_path(&name), claims, DATA_LIMIT_MIB)?;
    record.save(&suite.record_path(&name), &mut writes)?;
    for &kind in Kind::VARIANTS {
        writes.put(&module.join(format!("{kind}.rs")), tests_of(kind));
    }
    let kinds = Kind::VARIANTS.iter().map(|kind| format!("mod {kind};\n")).sorted().join("");
    writes
        .put(&module.join("mod.rs"), format!("//! The claims of `claims/{name}.yaml`.\n\n{kinds}"));
    writes.put(&main, declared.encode(&with_module(&declared, &name)));
    Ok(done(&writes.commit(&lock)?))
}

/// The path of an essay that lives in the project.
fn source(suite: &Suite, file: &Path) -> Option<String> {
    let (root, file) = (suite.root().canonicalize().ok()?, file.canonicalize().ok()?);
    Some(file.strip_prefix(root).ok()?.iter().map(|part| part.to_string_lossy()).join("/"))
}

fn claim_file(title: &str, source: Option<String>, record: &Record) -> String {
    // A JSON string is a YAML string, once it is rid of the few characters that YAML forbids.
    let quoted = |text: &str| {
        let forbidden = |c: char| c.is_control() || "\u{2028}\u{2029}\u{fffe}\u{ffff}".contains(c);
        serde_json::Value::from(text.replace(forbidden, " "))
    };
    let source = source.map(|path| format!("source: {}\n", quoted(&path))).unwrap_or_default();
    let todo = record.sentences().filter(|old| !old.numbers.is_empty());
    let todo =
        todo.map(|old| format!("  - {}  # line {}: {}\n", old.label, old.line, list(&old.numbers)));
    format!(
        "format: {FORMAT}
title: {title}
{source}
claims:
  # - name: what_is_true
  #   kind: search
  #   says: The claim in plain words.
  #   sentences: [3a, 5b]
  #   given: {{max_heap: 4}}
  #   stated: {{positions: 69}}

# What each number of a claimed sentence stands for.
ties:
  # 3a: [max_heap, positions, (own_parts)]

exempt:
  # - {{sentences: [7a], reason: date}}

# The sentences with a number, which `cargo claims sentences FILE` prints in full.
# Move each label to a claim or to an exemption.
todo:
{todo}",
        title = quoted(&title.chars().take(200).collect::<String>()),
        todo = todo.collect::<String>(),
    )
}

fn tests_of(kind: Kind) -> String {
    let holds = match kind {
        Kind::Theorem => "What holds without bounds",
        Kind::Search => "What holds over a stated finite range",
        Kind::Witness => "Positions that show something",
        Kind::Erratum => "Counterexamples to the essay's false sentences",
    };
    format!(
        "//! {holds}: one test for each claim of kind `{kind}`.\n//!\n\
         //! Each calls `cgt_claims::claims::harness::{kind}`.\n"
    )
}

/// `main` with `mod <name>;` in its last run of modules, in the order that rustfmt keeps.
fn with_module(main: &TextFile, name: &str) -> String {
    let (mut lines, ending) = (main.text.lines().collect_vec(), main.line_end());
    let module = |at: usize| lines[at].strip_prefix("mod ")?.trim_end().strip_suffix(';');
    if (0..lines.len()).any(|at| module(at) == Some(name)) {
        return main.text.clone();
    }
    let mut at =
        (0..lines.len()).rfind(|&at| module(at).is_some()).map_or(lines.len(), |at| at + 1);
    // Never come between a module and the attribute or the comment above it.
    let is_bare = |at: usize| {
        at == 0 || !lines[at - 1].starts_with("#[") && !lines[at - 1].starts_with("///")
    };
    while at > 0 && module(at - 1).is_some_and(|above| above > name) && is_bare(at - 1) {
        at -= 1;
    }
    let declaration = format!("mod {name};");
    lines.insert(at, &declaration);
    lines.join(ending) + ending
}
