//! The report as one self-contained web page.
//!
//! The templates escape everything that they are handed, except the SVG of a plot, whose text
//! plotters has escaped.

mod essay;
mod grid;
mod plot;

use std::collections::BTreeMap;

use itertools::Itertools;
use minijinja::{Environment, UndefinedBehavior, Value, syntax::SyntaxConfig};
use serde_json::json;

use super::{Catalogue, Chart, Checked, Report};
use crate::claims::{
    ESSAY_LIMIT_MIB, FileError, Kind,
    census::{Essay, Shelf},
    read_text,
};

const TEMPLATES: [(&str, &str); 6] = [
    ("page.html", include_str!("page.html")),
    ("claim.html", include_str!("claim.html")),
    ("essay.html", include_str!("essay.html")),
    ("grid.html", include_str!("grid.html")),
    ("page.css", include_str!("page.css")),
    ("page.js", include_str!("page.js")),
];

impl Catalogue {
    /// Reads, by name, those of the suite's essays that are on the shelf or in the project.
    pub fn essays(&self, shelf: &Shelf) -> Result<BTreeMap<String, Essay>, FileError> {
        let mut essays = BTreeMap::new();
        for file in self.ledgers.iter().map(|ledger| ledger.file()) {
            let source = file.source.as_ref().map(|source| self.suite.root().join(source));
            if let Some(path) = shelf.find(&file.essay)?.or(source.as_deref()) {
                essays.insert(file.essay.clone(), Essay::parse(&read_text(path, ESSAY_LIMIT_MIB)?));
            }
        }
        Ok(essays)
    }
}

impl Report {
    /// The index as a web page that also shows `essays` in full, their sentences marked.
    pub fn html(&self, essays: &BTreeMap<String, Essay>) -> String {
        let essays = self.ledgers.iter().map(|ledger| {
            let file = ledger.file();
            let text = essays.get(&file.essay).map(|text| essay::marked(text, ledger, self));
            json!({"name": file.essay, "title": file.title, "blocks": text})
        });
        let charts = self.claims.iter().flat_map(|checked| {
            checked.evidence.charts.iter().filter(|chart| chart.is_drawable()).map(move |chart| {
                let mut figure = match chart {
                    Chart::Plot(plot) => plot::drawn(plot),
                    Chart::Grid(grid) => grid::laid_out(grid),
                };
                figure["claim"] = self.claim(checked);
                figure
            })
        });
        let context = json!({
            "counts": self.counts(),
            "problems": self.problems,
            "kinds": Kind::ALL,
            "essays": essays.collect_vec(),
            "charts": charts.collect_vec(),
            "claims": self.claims.iter().map(|checked| self.claim(checked)).collect_vec(),
        });
        render(context).expect("the templates fit their context")
    }

    fn claim(&self, checked: &Checked) -> serde_json::Value {
        let Checked { listing, evidence, .. } = checked;
        let ledger = self.ledgers.iter().find(|ledger| ledger.file().essay == listing.essay);
        let sentences = listing.claim.sentences.iter().filter_map(|&it| ledger?.record().get(it));
        let places = sentences.map(|it| (it.line, it.label)).sorted().unique_by(|&(line, _)| line);
        let bounds = listing.claim.given.iter().map(|(key, value)| (key, value.to_string()));
        let mut claim = json!(checked);
        claim["standing"] = json!(checked.standing());
        claim["places"] = json!(places.collect_vec());
        claim["bounds"] = json!(bounds.collect_vec());
        claim["figures"] = json!(checked.figures());
        claim["code"] = json!(listing.source.text);
        claim["output"] = json!(evidence.output.trim_matches('\n'));
        claim
    }
}

fn render(context: serde_json::Value) -> Result<String, minijinja::Error> {
    let mut templates = Environment::new();
    templates.set_undefined_behavior(UndefinedBehavior::Strict);
    templates.set_syntax(SyntaxConfig::builder().trim_blocks(true).lstrip_blocks(true).build()?);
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
