//! Ordinary Markdown: what is markup, and what is a figure.

use cgt_harness::prose::Essay;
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
#[case::subscript("So x<sub>1</sub>-2 is odd.", "1 2")]
#[case::html_block("<table width=\"80\">\n<tr><td>3</td><td>&minus;4</td></tr>\n</table>", "3 -4")]
#[case::script("<script>\nlet width = 640;\n</script>", "")]
#[case::citation_key("As in [@guy1956; @plambeck:2005] and @fig-3, \\cite{c76} has 5.", "5")]
#[case::attributes("## Sums {#sec-2}\n\n![A tree](t.png){width=50%}", "")]
#[case::division("::: {.column width=40}\nIt has 7.\n:::", "7")]
#[case::list_after_a_colon("We find:\n1. Nim has 6\n2. Dawson has 12", "6 | 12")]
#[case::list_after_a_stop("We counted.\n1. Nim has 6\n2. Dawson has 12", "6 | 12")]
#[case::list_with_any_numbers("1. Nim has 6\n1. Dawson has 12\n\nOr:\n\n2. All", "6 | 12")]
#[case::figure_that_opens_a_line("The count is:\n26. It was 9.", "26 | 9")]
#[case::nested_list("- Nim has 6\n  - Dawson has 12", "6 | 12")]
#[case::year("1935. Sprague has 2 papers.", "1935 | 2")]
#[case::section_number(
    "## 2. Sums\n\n### 2.1. Sums of 3\n\n## 26 games\n\n## 2.77 Again",
    "3 | 26 | 2.77"
)]
#[case::chunk(
    "```{python}\nn = 9\n```\n\nThere are 5.\n\n```{code-cell} ipython3\nn = 9\n```",
    "5"
)]
#[case::directive(
    "```{admonition} All 3\n:label: a-1\nIt has 6. Or 7.\n```\nSo 8.",
    "3 | 6 | 7 | 8"
)]
#[case::nested_directives("````{a}\nTake 9.\n\n```{b}\nOr 3.\n```\n````", "9 | 3")]
#[case::directive_in_a_list("- Take 2.\n\n  ```{note}\n  Or 3.\n  ```", "2 | 3")]
#[case::mathematics("```{math}\nn = 5\n- 27\n```", "5 27")]
#[case::colon_fence(":::{admonition} All 3.\nIt has 6.\n:::", "3 | 6")]
#[case::callout("::: {.callout title=\"All 3\"}\n\nIt has 6.\n:::", "3 | 6")]
#[case::role("See {ref}`part-3`, {ref}`the 4 rows <a>` and {math}`5`.", "4 5")]
#[case::printed_front_matter(
    "---\ntitle: All 4\ndate: 2024\nabstract: >-\n  It has\n  6.\ntags:\n  - 9\n---\n",
    "4 | 6"
)]
#[case::heading_after_front_matter(
    "---\ntitle: All 4\nroom: 5\n---\n# Nim to 7\nIt has 6.",
    "4 | 7 | 6"
)]
#[case::no_front_matter("---\nIt has 6 classes.\n---", "6")]
#[case::no_key("Take {#moves = 3}, \\cite 5 of {a} or \\cite[p.~9]{c76}.", "3 5")]
#[case::after_a_script("<script>let width = 640;</script> It has [8](9).", "8 9")]
#[case::no_tag("So x<y n=3 z>w.", "3")]
#[case::no_link("So G[2](n+1) and [0,1](3/4).", "2 1 0 1 3/4")]
#[case::operators("So 2**10 < 3**4 and 2*3*5.", "2 10 3 4 2 3 5")]
#[case::struck_out("It has <del>26</del><ins>27</ins>.", "26 27")]
#[case::html_rows("<table>\n<tr><td>4<td>5</tr>\n<tr><td>6</td></tr>\n</table>", "4 5 | 6")]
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

#[rstest]
#[case("post.qmd", "5")]
#[case("post.Rmd", "5")]
#[case("post.md", "2 3 5")]
#[case("post.txt", "2 3 5")]
fn inline_code_is_run_only_in_quarto_and_r_markdown(#[case] file: &str, #[case] expected: &str) {
    let essay = Essay::parse_as("There are `r max(2, 3)` of 5.", file.as_ref());
    assert_eq!(essay.sentences().flat_map(|sentence| &sentence.numbers).join(" "), expected);
}

#[test]
fn directives_may_nest_without_end() {
    let numbers = reading(&format!("{}It has 7.", "```{note}\n".repeat(5000)));
    assert_eq!(numbers.iter().flat_map(|(_, numbers)| numbers).join(" "), "7");
}
