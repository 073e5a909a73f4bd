//! Which edits leave a sentence the same.

use crate::reading;

#[track_caller]
fn assert_same(original: &str, edits: &[&str]) {
    for edit in edits {
        assert_eq!(reading(edit), reading(original), "{edit:?} is not read as {original:?}");
    }
}

#[test]
fn the_way_that_a_character_is_typed_does_not_matter() {
    assert_same(
        "Dawson’s “misère” −1 is ∗2, …",
        &[
            "\u{feff}Dawson's \"mise\u{300}re\" -1 is *2, ...",
            "  Dawson’s\u{a0}“mi\u{ad}sère”\t−1 is *2,  … ",
        ],
    );
}

#[test]
fn a_line_may_be_broken_anywhere_that_a_wrapper_breaks_it() {
    assert_same(
        "Of twenty-six sums - 3 + 4 # 5 came in 1901. None since.",
        &[
            "Of twenty-\nsix sums\n- 3\n+ 4\n# 5 came in\n1901. None since.",
            "Of twenty-six sums - 3 + 4 #\r\n5 came in 1901.\rNone since.",
        ],
    );
}

#[test]
fn a_heading_may_be_marked_in_any_style() {
    assert_same(
        "Nine cells in Nim #\n\nProse.",
        &[
            "## Nine cells in Nim\n\nProse.",
            "## Nine cells in Nim ##\nProse.",
            "Nine cells in Nim\n#\n\nProse.",
            "Nine cells in Nim\n-----\nProse.",
        ],
    );
}

#[test]
fn a_citation_may_be_added_in_any_form_and_place() {
    let name = "ten_games::search::two_heaps_lose";
    let escaped = name.replace('_', "\\_");
    for citation in [
        name.to_owned(),
        format!("({name})"),
        format!("[{name}]"),
        format!("`{name}`"),
        format!("_{name}_"),
        format!("(see `{name}`)"),
        format!("[`{name}`](docs/claims.html#{name})"),
        format!("([{escaped}](<claims.html#{name}>))"),
        format!("({name}, ten_games::theorem::one and\n{name}::case_2)"),
    ] {
        let edits = [
            "Of 9 sums, 4 lose @. Why? None wins.",
            "Of 9 sums, 4 lose. @ Why? None wins.",
            "Of 9 sums, 4 lose.@ Why? None wins.",
            "Of 9 sums, 4 lose. @. Why? None wins.",
            "Of 9 sums, 4 lose, @. Why? None wins.",
            "Of 9 sums @, 4 @ lose. Why @? None wins.\n@",
            "@ Of 9 sums, 4 lose. Why? @ None wins. @.",
        ];
        for edit in edits {
            let edit = edit.replace('@', &citation);
            let quoted = format!("> {}", edit.replace('\n', "\n> "));
            assert_same("Of 9 sums, 4 lose. Why? None wins.", &[&edit, &quoted]);
        }
    }
    assert_same("Of 9 sums, 4 lose.", &[&format!("Of 9 sums, [4 lose](claims.html#{name}).")]);
}

#[test]
fn no_changed_word_sign_or_markup_is_tolerated() {
    for (original, edit) in [
        ("It is a P-position.", "It is a p-position."),
        ("It is a part.", "It is apart."),
        ("There are 1,278.", "There are 1, 278."),
        ("There are 1,278.", "There are 1.278."),
        ("Add −1.", "Add 1."),
        ("Take k - 1.", "Take k -1."),
        ("Take k - 1.", "Take k + 1."),
        ("Take k\n- 1.", "Take k\n+ 1."),
        ("It is 2³.", "It is 23."),
        ("Add *2 and *3.", "Add 2 and 3."),
        ("Add ∗2 and 1∗.", "Add 2 and 1."),
        ("Add *2 and ↑*.", "Add 2 and ↑."),
        ("Add `*2` and `1*`.", "Add 2 and 1."),
        ("Take {*|*} and {*|0}.", "Take {|} and {*|0}."),
        ("Take 2*3*4.", "Take 234."),
        ("Take a*b*c.", "Take abc."),
        ("Take ↑ twice.", "Take ⇑ twice."),
        ("It is $1^{031}$.", "It is $1^{31}$."),
        ("It is g_0 or g_1.", "It is g0 or g1."),
        ("Call std::mem::take.", "Call std::mem::swap."),
        ("It holds (a::search::b for 9).", "It holds (a::search::b for 8)."),
        ("It is g[h](3).", "It is g[h](4)."),
        ("It is G[2](n+1).", "It is G[2](n+5)."),
        ("Take 2 *3.", "Take 2*3."),
        ("Of `r × 26` games.", "Of `r × 99` games."),
        ("So G<H or G>H.", "So G<H and G>H."),
        ("Add 2 and 1.", "Add *2 and 1*."),
        ("It is not lost.", "It is <del>not</del> lost."),
        ("It is not lost.", "It is <!-- not --> lost."),
        ("## 5.67 Times Faster", "## 9.11 Times Faster"),
        ("## 5. Times", "## 9. Times"),
        ("26. That is all.", "27. That is all."),
        ("[Kayles]: 40\n\nIt is so.", "[Kayles]: 41\n\nIt is so."),
        ("```{note}\nIt is lost.\n```", "```{note}\nIt is won.\n```"),
        ("---\ntitle: Nim is lost\n---\n\nSo.", "---\ntitle: Nim is won\n---\n\nSo."),
    ] {
        assert_ne!(reading(original)[0].0, reading(edit)[0].0, "{edit:?} passes for {original:?}");
    }
}
