//! The report as one self-contained web page, made for reading the essays.
//!
//! The Rust here gathers what the page shows, and `web/` has its templates, styles and scripts.
//! The templates escape all that they are handed, except what `prose` and `formula` have escaped.

mod commit;
mod essay;
mod formula;
mod grid;
mod marks;
mod plot;
mod prose;

use std::path::Path;

use itertools::Itertools;
use minijinja::{Environment, UndefinedBehavior, Value, syntax::SyntaxConfig, value::Serde};
use serde_json::json;
use strum::VariantArray;

use super::{Chart, Checked, Report};
use crate::{
    files::{DATA_LIMIT_MIB, FileError, Kind, Suite, read_text},
    prose::{Coverage, Essay, EssayDirectory, Grounds, Reviews},
};
use commit::Commit;
use marks::{Mark, Results};

macro_rules! web {
    ($($name:literal),*) => { [$(($name, include_str!(concat!("web/", $name)))),*] };
}

const TEMPLATES: &[(&str, &str)] = &web![
    "page.html",
    "front.html",
    "essay.html",
    "claim.html",
    "chart.html",
    "parts.html",
    "page.css",
    "essay.css",
    "claim.css",
    "formula.css",
    "search.js",
    "evidence.js",
    "views.js"
];

impl Report {
    /// The index as a web page. It shows in full the essays in a `directory` and those that live in
    /// the project, with each number marked by what stands behind it.
    pub fn html(
        &self,
        suite: &Suite,
        directory: Option<&EssayDirectory>,
    ) -> Result<String, FileError> {
        let (results, grounds) = (Results::of(self), Grounds::of(suite)?);
        let (mut shown, mut claims) = (Vec::new(), Vec::new());
        for coverage in self.coverages.iter().sorted_by_key(|it| it.file().source.is_some()) {
            let file = coverage.file();
            let path =
                coverage.whereabouts(suite, directory)?.0.or(coverage.whereabouts(suite, None)?.0);
            // If an essay cannot be read, the run or the audit has failed and says why.
            let text = path.and_then(|path| Essay::read(&path).ok());
            let unread = Reviews::of(coverage, &grounds).unread();
            let unread = unread.iter().flat_map(|it| it.sentences()).collect_vec();
            let mut essay = essay::shown(coverage, text.as_ref(), &unread, &results);
            essay["counts"] = json!(self.essays.iter().find(|it| it.essay == file.essay));
            shown.push(essay);
            claims.extend(self.claims_of(&file.essay).map(|checked| claim(checked, coverage)));
        }
        let context = json!({
            "package": package(suite.root()),
            "commit": self.coverages.first().and_then(|coverage| Commit::of(&coverage.file().path)),
            "problems": self.problems,
            "kinds": Kind::VARIANTS,
            "essays": shown,
            "claims": claims,
        });
        Ok(render(context).expect("the templates fit their context"))
    }
}

/// The suite's name, which is the first in its manifest.
fn package(root: &Path) -> Option<String> {
    let manifest = read_text(&root.join("Cargo.toml"), DATA_LIMIT_MIB).ok()?;
    let name = manifest.lines().find_map(|line| line.strip_prefix("name"))?;
    name.split(['"', '\'']).nth(1).map(str::to_owned)
}

fn claim(checked: &Checked, coverage: &Coverage) -> serde_json::Value {
    let Checked { listing, evidence, .. } = checked;
    let sentences = listing.claim.sentences.iter().filter_map(|&it| coverage.record().get(it));
    let charts =
        evidence.charts.iter().filter(|chart| chart.is_drawable()).map(|chart| match chart {
            Chart::Plot(plot) => plot::laid_out(plot),
            Chart::Grid(grid) => grid::laid_out(grid),
        });
    let reach = listing.claim.reach.iter().filter(|_| checked.verdict().is_sound());
    let mut claim = json!(checked);
    claim["mark"] = json!(Mark::of(checked));
    claim["standing"] = json!(checked.standing());
    claim["places"] = json!(sentences.map(|it| (it.line, it.label)).sorted().collect_vec());
    claim["verdict"] = json!(checked.verdict().to_string());
    claim["reach"] = reach.map(|(key, reach)| json!([key, reach.to_string()])).collect();
    claim["described"] = json!(evidence.described);
    claim["computed"] = json!(evidence.computed);
    claim["charts"] = charts.collect();
    claim["code"] = json!(listing.source.text);
    claim["output"] = json!(evidence.output.trim_matches('\n'));
    claim
}

fn render(context: serde_json::Value) -> Result<String, minijinja::Error> {
    let mut templates = Environment::new();
    templates.set_undefined_behavior(UndefinedBehavior::Strict);
    templates.set_syntax(SyntaxConfig::builder().trim_blocks(true).lstrip_blocks(true).build()?);
    templates.add_filter("raised", |text: &str| Value::from_safe_string(formula::raised(text)));
    for (name, source) in TEMPLATES {
        templates.add_template(name, source)?;
    }
    templates.get_template("page.html")?.render(Value::from(Serde(context)))
}
