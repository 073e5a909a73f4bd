//! Mathematics: TeX as MathML, and the powers of plain text as superscripts.

use std::thread;

use math_core::{LatexToMathML, MathCoreConfig, MathDisplay};
use minijinja::HtmlEscape;

/// The converter recurses, so a formula gets this much stack for each byte, and is no longer than this.
const STACK_PER_BYTE: usize = 64 << 10;
const LONGEST: usize = 2_000;

/// The formula as MathML in which its text is only text. None if it is to be shown as it is written.
pub fn mathml(tex: &str, display: MathDisplay) -> Option<String> {
    if tex.len() > LONGEST || !tex.split(r"\operatorname").skip(1).all(opens_with_a_plain_name) {
        return None;
    }
    let convert = || {
        let converter = LatexToMathML::new(MathCoreConfig::default()).ok()?;
        Some(converter.convert_with_local_state(tex, display).ok()?.mathml)
    };
    let roomy = thread::Builder::new().stack_size(STACK_PER_BYTE * (tex.len() + 16));
    let mathml = thread::scope(|scope| roomy.spawn_scoped(scope, convert).ok()?.join().ok()?);
    // `\label` and `\eqref` would add anchors and links of the essay's own choosing.
    mathml.filter(|mathml| !mathml.contains(" id=") && !mathml.contains("<a "))
}

/// The converter escapes all text but the name of an operator.
fn opens_with_a_plain_name(tex: &str) -> bool {
    let name =
        tex.trim_start_matches(['*', ' ']).strip_prefix('{').and_then(|it| it.split_once('}'));
    name.is_some_and(|(name, _)| name.chars().all(|c| c.is_alphanumeric() || " -".contains(c)))
}

/// Plain text as HTML, with the 13 of `1^13` raised. The caret stays, unseen, to be searched for.
pub fn raised(text: &str) -> String {
    let mut pieces = text.split('^');
    let mut html = HtmlEscape(pieces.next().unwrap_or_default()).to_string();
    for piece in pieces {
        let rest = piece.trim_start_matches(|c: char| c.is_ascii_digit());
        html += &match &piece[..piece.len() - rest.len()] {
            "" => format!("^{}", HtmlEscape(rest)),
            power => {
                format!("<sup><span class=\"caret\">^</span>{power}</sup>{}", HtmlEscape(rest))
            }
        };
    }
    html
}
