//! The report as one self-contained web page, made for reading the essays.
//!
//! The Rust here gathers what the page shows, and `web/` has its templates, styles and scripts.
//! The templates escape all that they are handed, except what `prose`, `formula` and plotters have
//! escaped already.

mod commit;
mod essay;
mod formula;
mod grid;
mod marks;
mod plot;
mod prose;

use std::collections::BTreeMap;

use itertools::Itertools;
use minijinja::{Environment, UndefinedBehavior, Value, syntax::SyntaxConfig};
use serde_json::json;

use super::{Catalogue, Chart, Checked, Report};
use crate::{
    files::{ClaimFile, ESSAY_LIMIT_MIB, FileError, Kind, read_text},
    prose::{Coverage, Essay, EssayDirectory},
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
                essays.insert(
                    file.essay.clone(),
                    Essay::parse_as(&read_text(path, ESSAY_LIMIT_MIB)?, path),
                );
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
        let essay = |coverage: &Coverage| {
            let given = essays.get(&coverage.file().essay);
            let own = if given.is_none() { own_text(coverage.file()) } else { None };
            let mut essay = essay::shown(coverage, given.or(own.as_ref()), &results);
            let claims = self.claims.iter().filter(|it| it.listing.essay == coverage.file().essay);
            let claims = claims.sorted_by_key(|it| it.listing.lines.first().unwrap_or(&usize::MAX));
            essay["claims"] = claims.map(|checked| claim(checked, coverage)).collect();
            essay
        };
        let coverages =
            self.coverages.iter().sorted_by_key(|coverage| coverage.file().source.is_some());
        let context = json!({
            "commit": self.coverages.first().and_then(|coverage| Commit::of(&coverage.file().path)),
            "total": self.claims.len(),
            "failed": self.failures().count(),
            "errata": self.errata().count(),
            "problems": self.problems,
            "counts": self.counts(),
            "has_charts": self.claims.iter().any(|checked| charts(checked).next().is_some()),
            "kinds": Kind::ALL,
            "essays": coverages.map(essay).collect_vec(),
        });
        render(context).expect("the templates fit their context")
    }
}

/// An essay with a `source`. If that cannot be read, the run has failed and says why.
fn own_text(file: &ClaimFile) -> Option<Essay> {
    let root = file.path.parent()?.parent()?;
    Essay::read(&root.join(file.source.as_ref()?)).ok()
}

fn claim(checked: &Checked, coverage: &Coverage) -> serde_json::Value {
    let Checked { listing, evidence, .. } = checked;
    let sentences = listing.claim.sentences.iter().filter_map(|&it| coverage.record().get(it));
    let bounds = listing.claim.given.iter().map(|(key, value)| (key, value.to_string()));
    let mut claim = json!(checked);
    claim["mark"] = json!(Mark::of(checked));
    claim["standing"] = json!(checked.standing());
    claim["places"] = json!(sentences.map(|it| (it.line, it.label)).sorted().collect_vec());
    claim["bounds"] = json!(bounds.collect_vec());
    claim["figures"] = json!(checked.figures());
    claim["charts"] = charts(checked).collect();
    claim["code"] = json!(listing.source.text);
    claim["output"] = json!(evidence.output.trim_matches('\n'));
    claim
}

fn charts(checked: &Checked) -> impl Iterator<Item = serde_json::Value> {
    checked.evidence.charts.iter().filter(|chart| chart.is_drawable()).map(|chart| match chart {
        Chart::Plot(plot) => plot::drawn(plot),
        Chart::Grid(grid) => grid::laid_out(grid),
    })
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
