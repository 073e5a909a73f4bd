//! `show`: a claim, where its parts are, and how to cite it.

use itertools::Itertools;
use serde_json::json;

use crate::{
    Failure,
    claims::{
        at_line,
        index::{Catalogue, Listing, Quoted},
    },
    layout::{entry, facts},
    output::{Format, bold},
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
        let found = catalogue.find(&self.query).map_err(Failure::bad_input)?;
        let claims = found.iter().map(|listing| {
            let mut claim = json!(listing);
            claim["citation"] = json!(listing.test);
            claim["link"] = json!(listing.link(&self.page));
            claim
        });
        let text = found.iter().map(|listing| self.text(listing)).join("\n\n");
        format.print(json!({ "claims": claims.collect_vec() }), text)
    }

    fn text(&self, listing: &Listing) -> String {
        let Listing { test, claim, source, .. } = listing;
        let retirement = match (claim.corrected, listing.retired) {
            (_, true) => "retired: each of its sentences is corrected and reviewed",
            (true, _) => {
                "marked `corrected`, but open until each sentence is corrected and reviewed"
            }
            _ => "",
        };
        let whereabouts = [
            ("essay", format!("{}, {}", test.essay, listing.place())),
            ("reach", claim.reach.iter().map(|(key, reach)| format!("{key}: {reach}")).join("\n")),
            ("erratum", retirement.to_owned()),
            ("ties", listing.ties.iter().map(tie).join("\n")),
            ("formerly", claim.formerly.iter().join("\n")),
            ("claim", format!("claims/{}.yaml:{}", test.essay, claim.line)),
            ("test", at_line(&source.path, source.line)),
            ("snapshot", listing.snapshots.join("\n")),
            ("rerun", listing.rerun.clone()),
            ("cite", test.to_string()),
            ("link", listing.link(&self.page)),
        ];
        format!("{}\n{}", bold(test), facts(entry(claim).into_iter().chain(whereabouts)))
    }
}

fn tie(Quoted { sentence, line, number, tie, .. }: &Quoted) -> String {
    format!("line {line}, sentence {sentence}: {number} = {tie}")
}
