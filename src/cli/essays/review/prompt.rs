//! The questions of `review`, and the person's editor.

use std::{
    env,
    io::{Write, stdin, stdout},
    path::{Path, PathBuf},
    process::Command,
};

use itertools::Itertools;

use crate::{
    Failure,
    claims::{FileError, update::Proposal},
    output,
};

/// The editors that take `+LINE` before a file. Any other would open it as a file.
const TAKE_A_LINE: [&str; 9] =
    ["vi", "vim", "nvim", "nano", "emacs", "emacsclient", "micro", "hx", "kak"];

pub enum Answer {
    Accept,
    Skip,
    Edit(PathBuf, usize),
    Quit,
}

pub fn ask(proposal: &Proposal) -> Result<Answer, Failure> {
    let Proposal { claim, file, sentences, obstacles, .. } = proposal;
    let choices = [
        (obstacles.is_empty(), "[a]ccept"),
        (true, "[s]kip"),
        (sentences.len() == 1, "[e]dit the sentence"),
        (sentences.len() > 1, "[e]dit a sentence (e LABEL)"),
        (file.is_some(), "edit the [c]laim"),
        (true, "[q]uit"),
    ];
    let question = choices.iter().filter(|(is_offered, _)| *is_offered).map(|it| it.1).join(", ");
    loop {
        let line = answer(&question)?;
        let (word, label) = line.split_once(' ').map_or((&*line, ""), |(a, b)| (a, b.trim()));
        let sentence =
            sentences.iter().find(|it| label.is_empty() || it.label.to_string() == label);
        return Ok(match (word, sentence, file) {
            ("a" | "accept", ..) if obstacles.is_empty() => Answer::Accept,
            ("s" | "skip", ..) => Answer::Skip,
            ("e" | "edit", Some(it), _) => Answer::Edit(it.file.clone(), it.line),
            ("c" | "claim", _, Some(it)) => {
                Answer::Edit(it.clone(), claim.as_ref().map_or(1, |it| it.line))
            }
            ("q" | "quit", ..) => Answer::Quit,
            _ => continue,
        });
    }
}

/// A slip in the editor should not cost the answers so far.
pub fn mend(error: FileError) -> Result<(), Failure> {
    output::error(&error);
    match &*answer("[e]dit it, [t]ry again, [q]uit and write nothing")? {
        "e" | "edit" => edit(&error.path, error.line.unwrap_or(1)),
        "q" | "quit" => return Err(Failure::bad_input("nothing was written")),
        _ => {}
    }
    Ok(())
}

/// The end of the input quits.
fn answer(question: &str) -> Result<String, Failure> {
    let mut line = String::new();
    let asked = write!(stdout(), "{question}? ").and_then(|()| stdout().flush());
    let length = asked.and_then(|()| stdin().read_line(&mut line)).map_err(Failure::bad_input)?;
    Ok(if length == 0 { "q".to_owned() } else { line.trim().to_lowercase() })
}

pub fn edit(file: &Path, line: usize) {
    let mut chosen = ["VISUAL", "EDITOR"].into_iter().flat_map(env::var);
    let usual = if cfg!(windows) { "notepad" } else { "vi" };
    let editor = chosen.find(|it| !it.trim().is_empty()).unwrap_or(usual.to_owned());
    let words = shlex::split(&editor).unwrap_or_default();
    let (program, options) = words.split_first().unwrap_or((&editor, &[]));
    let name = Path::new(program).file_stem().unwrap_or_default();
    let line = TAKE_A_LINE.iter().any(|known| name == *known).then(|| format!("+{line}"));
    let file = std::path::absolute(file).unwrap_or(file.to_owned());
    if let Err(error) = Command::new(program).args(options).args(line).arg(&file).status() {
        output::warning(format_args!(
            "cannot start `{editor}`: {error}. Set EDITOR, or save {} from another window",
            file.display()
        ));
    }
}
