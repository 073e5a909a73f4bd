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

use std::{collections::BTreeMap, path::Path};

use itertools::Itertools;
use minijinja::{Environment, UndefinedBehavior, Value, syntax::SyntaxConfig};
use serde_json::json;

use super::{Catalogue, Chart, Checked, Report, Verdict};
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

impl Catalogue {
    /// Reads, by name, those of the suite's essays that are in the directory or in the project.
    pub fn essays(&self, directory: &EssayDirectory) -> Result<BTreeMap<String, Essay>, FileError> {
        let mut essays = BTreeMap::new();
        for file in self.coverages.iter().map(|coverage| coverage.file()) {
            let source = file.source.as_ref().map(|source| self.suite.root().join(source));
            if let Some(path) = directory.find(&file.essay)?.or(source.as_deref()) {
                essays.insert(file.essay.clone(), Essay::read(path)?);
            }
        }
        Ok(essays)
    }
}

impl Report {
    /// The index as a web page. It shows `essays` in full, and those that live in the project, with
    /// each number marked by what stands behind it.
    pub fn html(&self, essays: &BTreeMap<String, Essay>) -> String {
        let results = Results::of(self);
        let root = self.coverages.first().and_then(|it| it.file().path.ancestors().nth(2));
        let grounds = root.and_then(|root| Grounds::of(&Suite::at(root).ok()?).ok());
        let (mut shown, mut claims) = (Vec::new(), Vec::new());
        for coverage in self.coverages.iter().sorted_by_key(|it| it.file().source.is_some()) {
            let file = coverage.file();
            let given = essays.get(&file.essay);
            // If an essay's `source` cannot be read, the run has failed and says why.
            let source = root.zip(file.source.as_ref()).filter(|_| given.is_none());
            let own = source.and_then(|(root, source)| Essay::read(&root.join(source)).ok());
            let unread = grounds.iter().flat_map(|it| Reviews::of(coverage, it).unread());
            let unread = unread.flat_map(|it| it.sentences()).collect_vec();
            let mut essay = essay::shown(coverage, given.or(own.as_ref()), &unread, &results);
            essay["counts"] = json!(self.essays.iter().find(|it| it.essay == file.essay));
            shown.push(essay);
            let own = self.claims.iter().filter(|it| it.listing.essay == file.essay);
            let own = own.sorted_by_key(|it| it.listing.lines.first().unwrap_or(&usize::MAX));
            claims.extend(own.map(|checked| claim(checked, coverage)));
        }
        let context = json!({
            "package": root.and_then(package),
            "commit": self.coverages.first().and_then(|coverage| Commit::of(&coverage.file().path)),
            "problems": self.problems,
            "kinds": Kind::ALL,
            "essays": shown,
            "claims": claims,
        });
        render(context).expect("the templates fit their context")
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
    let reach = listing.claim.reach.iter().filter(|_| checked.verdict <= Verdict::FiguresMoved);
    let mut claim = json!(checked);
    claim["mark"] = json!(Mark::of(checked));
    claim["standing"] = json!(checked.standing());
    claim["places"] = json!(sentences.map(|it| (it.line, it.label)).sorted().collect_vec());
    claim["verdict"] = json!(checked.verdict.to_string());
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
    templates.get_template("page.html")?.render(value(context))
}

fn value(json: serde_json::Value) -> Value {
    use serde_json::Value as Json;
    match json {
        Json::Null => Value::from(()),
        Json::Bool(truth) => truth.into(),
        Json::Number(number) => number.as_i64().map_or_else(|| number.as_f64().into(), Value::from),
        Json::String(text) => text.into(),
        Json::Array(items) => items.into_iter().map(value).collect_vec().into(),
        Json::Object(map) => {
            map.into_iter().map(|(key, it)| (key, value(it))).collect::<BTreeMap<_, _>>().into()
        }
    }
}
