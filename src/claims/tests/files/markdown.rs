//! Ordinary Markdown: what is markup, and what is a figure.

use itertools::Itertools;
use rstest::rstest;

use crate::reading;

/// The numbers of each sentence that has any, with a bar between sentences.
#[rstest]
#[case::front_matter("---\nyear: 1935\n---\n\nNim has 6 classes.", "6")]
#[case::rules_around_prose("Nim is old.\n\n---\nIt has 6 classes.\n---", "6")]
#[case::footnote("Take 4.[^7] Leave 5.[^a2]\n\n[^7]: Or 3.\n[^a2]: Or none.", "4 | 5 | 3")]
#[case::footnote_to_come("Take 4.[^7] Leave 5.", "4 | 5")]
#[case::other_front_matter("+++\nyear = 1935\n+++\n\nNim has 6 classes.", "6")]
#[case::list_with_no_lead_in("Counts\n- Nim has 6\n- Dawson has 12", "6 | 12")]
#[case::wide_margin("- A\n\n\t[^1]: Nim\n\u{feff}\u{a0}has 6.", "6")]
#[case::reference_link("See [Guy][3].\n\n[3]: tables/137.html \"Table 2\"", "")]
#[case::address("See <https://example.org/77> or www.example.org/07 for 2 more.", "2")]
#[case::entity("Guy&#39;s 12&nbsp;heaps.", "12")]
#[case::comment("It holds. <!-- was 17 -->\n\n<!--\n\n18\n-->", "")]
#[case::tag("A <span id=\"s4\">heap of 9</span> has 2<sup>9</sup> moves.", "9 2 9")]
#[case::html_block("<table width=\"80\">\n<tr><td>3</td><td>&minus;4</td></tr>\n</table>", "3 -4")]
#[case::script("<script>\nlet width = 640;\n</script>", "")]
#[case::citation_key("As in [@guy1956; @plambeck:2005] and @fig-3, \\cite{c76} has 5.", "5")]
#[case::attributes("## Sums {#sec-2}\n\n![A tree](t.png){width=50%}", "")]
#[case::division("::: {.column width=40}\nIt has 7.\n:::", "7")]
#[case::list_after_a_colon("We find:\n1. Nim has 6\n2. Dawson has 12", "6 | 12")]
#[case::list_after_a_stop("We counted.\n1. Nim has 6\n2. Dawson has 12", "6 | 12")]
#[case::list_with_any_numbers("3. Nim has 6\n3. Dawson has 12", "6 | 12")]
#[case::nested_list("- Nim has 6\n  - Dawson has 12", "6 | 12")]
#[case::year("1935. Sprague has 2 papers.", "1935 | 2")]
#[case::section_number(
    "## 2. Sums\n\n### 2.1 Sums of 3\n\n## 26 games\n\n## 0.77 Again",
    "3 | 26 | 0.77"
)]
#[case::chunk("```{python}\nn = 9\n```\n\nThere are `r 2 + 2` of 5.", "5")]
#[case::code("```text\nnim(9)\n```", "9")]
#[case::cell_too_many("| Game |\n|---|\n| `{4|1}` |", "4 1")]
#[case::quotation("> It is 5\n> - 3. Or $2\n> + 1$.", "5 3 | 2 1")]
#[case::indented_paragraph("Title\n\n\tIt has twenty\nsix. Or 7.", "26 | 7")]
#[case::abbreviation("By Lem. 4 and Prop. 5, w.r.t. 2 heaps, ca. 30 lose.", "4 5 2 30")]
#[case::initials("In 1956 R. K. Guy found 2. It is P. A heap of 3 is not.", "1956 2 | 3")]
#[case::spaced_ellipsis("Rows 3, 5, . . . , 11 win. So does 2.", "3 5 11 | 2")]
fn only_figures_are_numbers(#[case] text: &str, #[case] expected: &str) {
    let numbered = reading(text).into_iter().filter(|(_, numbers)| !numbers.is_empty());
    assert_eq!(numbered.map(|(_, numbers)| numbers.iter().join(" ")).join(" | "), expected);
}

#[test]
fn markup_may_be_added_to_a_sentence() {
    let marked = "Guy&#39;s <em>heap</em>[^1] loses<!-- 3 -->.[^1]\n\n[^1]:";
    assert_eq!(reading(marked), reading("Guy's heap loses."));
}

#[test]
fn an_essay_may_have_one_paragraph_to_a_line() {
    let paragraph = "A row of nine loses, and so does every row beside it. ".repeat(3);
    let lines = ["Rows of 9", &paragraph, "Longer rows #", &paragraph, "That is 2 kinds."];
    assert_eq!(reading(&lines.join("\n")), reading(&lines.join("\n\n")));
}
