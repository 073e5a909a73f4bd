//! Where blocks and sentences begin and end.

use cgt_harness::prose::{BlockKind, Essay};

#[track_caller]
fn assert_splits(sentences: &[&str]) {
    let essay = Essay::parse(&sentences.join(" "));
    assert_eq!(essay.sentences().map(|sentence| &sentence.text).collect::<Vec<_>>(), sentences);
}

#[test]
fn a_full_stop_ends_a_sentence_whatever_comes_next() {
    assert_splits(&[
        "Call it P.",
        "nim(2) is not.",
        "*2 wins.",
        "1901.",
        "$2 + 3$ is “odd.”",
        "Yes!",
    ]);
}

#[test]
fn other_stops_do_not_end_a_sentence_that_goes_on() {
    assert_splits(&[
        "Ask “who wins?” of 0.137, e.g. Dawson’s game — why not? — at 1, 2, ... heaps etc. and stop.",
        "Why?",
        "Because.",
    ]);
}

#[test]
fn a_sentence_keeps_its_markup_and_the_citation_that_follows_it() {
    assert_splits(&[
        "**Lead in.**",
        "It is `1*`. [a::search::b](x.html#a::search::b)",
        "*Next* one.",
    ]);
}

#[test]
fn a_sentence_is_at_the_line_where_it_starts() {
    let essay = Essay::parse("Title\r\n\r\n\r\nIt starts\r\nhere. So does\r\nthis.\r\nAnd this.");
    let lines: Vec<_> = essay.sentences().map(|sentence| sentence.line).collect();
    assert_eq!(lines, [1, 4, 5, 7]);
}

#[test]
fn markdown_is_cut_into_its_blocks() {
    let essay = Essay::parse(
        "# Title\nSome prose.\n\nA heading #\n\n\
         - An item that\n  wraps\n- Another\n\n\
         1. Numbered\n2. Again\n\n\
         | Game | Order |\n|---|--:|\n| Nim. All | 6 |\n\n\
         ```text\nOne. Two.\n\n# Three\n```\n\n\
         > Quoted\n> words.\n\n---\n\nUnderlined\n---\n",
    );
    let blocks: Vec<_> = (essay.blocks.iter())
        .flat_map(|block| block.sentences.iter().map(|own| (block.kind, own.line, &*own.text)))
        .collect();
    assert_eq!(
        blocks,
        [
            (BlockKind::Heading(1), 1, "Title"),
            (BlockKind::Paragraph, 2, "Some prose."),
            (BlockKind::Heading(2), 4, "A heading"),
            (BlockKind::Item, 6, "An item that wraps"),
            (BlockKind::Item, 8, "Another"),
            (BlockKind::Item, 10, "Numbered"),
            (BlockKind::Item, 11, "Again"),
            (BlockKind::Row, 13, "| Game | Order |"),
            (BlockKind::Row, 15, "| Nim. All | 6 |"),
            (BlockKind::Code, 18, "One. Two.\n\n# Three"),
            (BlockKind::Quotation, 23, "Quoted words."),
            (BlockKind::Heading(2), 28, "Underlined"),
        ]
    );
}

fn kinds_of_block(text: &str) -> Vec<BlockKind> {
    Essay::parse(text).blocks.iter().map(|block| block.kind).collect()
}

#[test]
fn a_table_needs_no_blank_line_above_it() {
    assert_eq!(
        kinds_of_block("The orders are:\n| Game | Order |\n|---|---|\n| Nim | 6 |"),
        [BlockKind::Paragraph, BlockKind::Row, BlockKind::Row]
    );
}

#[test]
fn an_indented_dash_is_a_minus_sign_unless_a_clause_has_ended() {
    assert_eq!(kinds_of_block("- It is worth 5\n  - 3 in all"), [BlockKind::Item]);
    assert_eq!(kinds_of_block("- It has parts:\n  - 3 in all"), [BlockKind::Item; 2]);
}

#[test]
fn only_a_bare_fence_of_its_own_kind_closes_a_code_block() {
    let code = "Code.\n```\n~~~~\n````text\nStill code.";
    let essay = Essay::parse(&format!("````\n{code}\n````"));
    assert_eq!(essay.sentences().map(|sentence| &sentence.text).collect::<Vec<_>>(), [code]);
}
