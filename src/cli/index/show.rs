//! `show`: a claim, where its parts are, and how to cite it.

use std::{collections::BTreeMap, fmt::Display};

use crate::claims::{
    Input,
    index::{Catalogue, Listing, Quoted},
};
use anstyle::Style;
use itertools::Itertools;
use serde_json::json;

use crate::{
    Failure,
    output::{self, Format},
};

#[derive(clap::Args)]
pub struct Arguments {
    /// A test's name or part of one, ESSAY:LINE, or a figure
    #[arg(allow_negative_numbers = true)]
    query: String,
    /// Where the index is published, for the Markdown link
    #[arg(long, value_name = "URL", default_value = "docs/claims.md")]
    page: String,
}

impl Arguments {
    pub fn run(self, catalogue: &Catalogue, format: Format) -> Result<(), Failure> {
        format.among(&[Format::Text, Format::Json])?;
        let found = catalogue.find(&self.query).map_err(Failure::bad_input)?;
        if format == Format::Text {
            return output::print(found.iter().map(|listing| self.text(listing)).join("\n\n"));
        }
        let claims = found.iter().map(|listing| {
            let mut claim = json!(listing);
            claim["citation"] = json!(listing.test);
            claim["link"] = json!(listing.link(&self.page));
            claim
        });
        output::print_json(&json!({ "claims": claims.collect_vec() }))
    }

    fn text(&self, listing: &Listing) -> String {
        let Listing { test, claim, source, .. } = listing;
        let line = source.line.map(|line| format!(":{line}")).unwrap_or_default();
        let input = match claim.input {
            Input::Stated => String::new(),
            fitted if let Some(pin) = &claim.pinned_by => format!("{fitted}; pinned down by {pin}"),
            fitted => format!("{fitted}, so a match is no independent confirmation"),
        };
        let retirement = match (claim.corrected, listing.retired) {
            (_, true) => "retired: each of its sentences is corrected and reviewed",
            (true, _) => {
                "marked `corrected`, but open until each sentence is corrected and reviewed"
            }
            _ => "",
        };
        let facts = [
            ("essay", format!("{}, {}", test.essay, listing.place())),
            ("given", entries(&claim.given)),
            ("reach", claim.reach.iter().map(|(key, reach)| format!("{key}: {reach}")).join("\n")),
            ("input", input),
            ("stated", entries(&claim.stated)),
            ("correct", entries(&claim.correct)),
            ("erratum", retirement.to_owned()),
            ("ties", listing.ties.iter().map(tie).join("\n")),
            ("proof", claim.proof.clone().unwrap_or_default()),
            ("reading", claim.reading.clone().unwrap_or_default()),
            ("formerly", claim.formerly.iter().join("\n")),
            ("claim", format!("claims/{}.yaml:{}", test.essay, claim.line)),
            ("test", format!("{}{line}", source.path)),
            ("snapshot", listing.snapshots.join("\n")),
            ("rerun", listing.rerun.clone()),
            ("cite", test.to_string()),
            ("link", listing.link(&self.page)),
        ];
        let facts = facts.iter().filter(|(_, text)| !text.is_empty());
        let facts =
            facts.map(|(name, text)| format!("  {name:10}{}", set_in(text, 12).trim_start()));
        let bold = Style::new().bold();
        format!("{bold}{test}{bold:#}\n{}\n\n{}", set_in(&claim.says, 2), facts.format("\n"))
    }
}

fn entries(map: &BTreeMap<String, impl Display>) -> String {
    map.iter().map(|(key, value)| format!("{key} = {value}")).join("\n")
}

fn tie(Quoted { sentence, line, number, tie, .. }: &Quoted) -> String {
    format!("line {line}, sentence {sentence}: {number} = {tie}")
}

/// Never wrapped, so that a command can be pasted, and with nothing that a terminal would obey.
fn set_in(text: &str, by: usize) -> String {
    text.lines().map(|line| format!("{:by$}{}", "", line.replace(char::is_control, " "))).join("\n")
}
