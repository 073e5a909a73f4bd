//! Claim files read the same however they were saved, and a bad one says where and why.

use std::{fs, path::Path};

use cgt_harness::{ClaimFile, Entry, Figure, FileError, Label, Suite, TestName};
use proptest::{prelude::*, test_runner::RngSeed};
use rstest::rstest;
use tempfile::TempDir;

const SAMPLE: &str = r#"format: 3
title: Taking pebbles
claims:
  - name: few_are_lost # a comment
    kind: search
    says: >
      Under misère play
      few are lost.
    sentences: [7a, 12c]
    given:
      code: 0.10
      games: ["*2", "{1|0}", 0.6]
    stated: {lost: 5, share: about 1/3}
    input: stand_in
exempt:
  - {sentences: [1a], reason: date}
"#;

fn parse(text: &str) -> Result<ClaimFile, FileError> {
    ClaimFile::parse(text, Path::new("pebbles.yaml"))
}

fn read(bytes: &[u8]) -> Result<ClaimFile, FileError> {
    let directory = TempDir::new().unwrap();
    let path = directory.path().join("pebbles.yaml");
    fs::write(&path, bytes).unwrap();
    ClaimFile::read(&path)
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

fn one(text: &str) -> Entry {
    Entry::One(text.to_owned())
}

#[test]
fn scalars_are_read_as_written() {
    let claim = &parse(SAMPLE).unwrap().claims[0];
    assert_eq!(claim.given["code"], one("0.10"));
    assert_eq!(claim.given["games"].items(), ["*2", "{1|0}", "0.6"]);
    assert_eq!((claim.line, &*claim.says), (4, "Under misère play few are lost."));
}

#[rstest]
fn text_that_looks_like_yaml_is_kept(
    #[values(":>> a", "Of 3!, 4! and more", "a|b >c")] text: &str,
) {
    assert_eq!(parse(&SAMPLE.replace("Taking pebbles", text)).unwrap().title, text);
    assert_eq!(parse(&SAMPLE.replace("Taking pebbles", &format!("“{text}”"))).unwrap().title, text);
}

#[rstest]
fn a_bare_value_keeps_its_spelling(
    #[values("0.10", "+5", "0x1F", "1e3", "031", "-0", "True", "-7", "99999999999999999999")]
    value: &str,
    #[values("code: {}", "code: # 0.5\n        {}", "other: &it {}\n      code: *it")] form: &str,
) {
    let file = parse(&SAMPLE.replace("code: 0.10", &form.replace("{}", value))).unwrap();
    assert_eq!(file.claims[0].given["code"], one(value));
}

#[rstest]
#[case::bom(format!("\u{feff}{SAMPLE}").into())]
#[case::crlf(SAMPLE.replace('\n', "\r\n").into())]
#[case::cr(SAMPLE.replace('\n', "\r").into())]
#[case::utf16_le(utf16(&format!("\u{feff}{SAMPLE}"), u16::to_le_bytes))]
#[case::utf16_be(utf16(&format!("\u{feff}{SAMPLE}"), u16::to_be_bytes))]
#[case::trailing_spaces(SAMPLE.replace('\n', " \t\n").into())]
#[case::blank_lines(SAMPLE.replace("\n    s", "\n\n    s").into())]
#[case::no_break_spaces(SAMPLE.replace(' ', "\u{a0}").into())]
#[case::zero_width_spaces(SAMPLE.replace(':', "\u{200b}:").into())]
#[case::curly_quotes(SAMPLE.replace("\"*2\"", "“*2”").into())]
#[case::document_marks(format!("%YAML 1.1\n---\n{SAMPLE}...\n").into())]
#[case::empty_keys(SAMPLE.replace("    input", "    proof: null\n    correct:\n    input").into())]
#[case::null_lists(SAMPLE.replace("    input", "    formerly: ~\n    correct: null\n    input").into())]
#[case::words(SAMPLE.replace("stand_in", "Stand-in\n    corrected: False").replace("date", "Date").into())]
#[case::a_list_that_is_not_indented(SAMPLE.replace("[7a, 12c]", "[\n  7a,\n12c\n    ]").into())]
#[case::anchors(SAMPLE.replace("format: 3", "format: &one '3'").replace(" 5,", " !!str 5,").into())]
fn a_file_reads_the_same_however_it_is_saved(#[case] bytes: Vec<u8>) {
    let (clean, saved) = (parse(SAMPLE).unwrap(), read(&bytes).unwrap());
    let mut claim = saved.claims[0].clone();
    claim.line = clean.claims[0].line;
    assert_eq!((vec![claim], saved.exempt, saved.title), (clean.claims, clean.exempt, clean.title));
}

#[test]
fn a_file_reads_after_another_tool_has_saved_it() {
    let value: serde_yaml::Value = serde_yaml::from_str(SAMPLE).unwrap();
    let stated = |text: &str| parse(text).unwrap().claims.remove(0).stated;
    assert_eq!(stated(&serde_yaml::to_string(&value).unwrap()), stated(SAMPLE));
    assert_eq!(stated(&serde_json::to_string(&value).unwrap()), stated(SAMPLE));
}

#[rstest]
#[case::alias("0.10", "*2", 11, "quote it")]
#[case::star("0.10", "*", 11, "quote it")]
#[case::braces("0.10", "{1|0}", 11, "quote it")]
#[case::braces_in_a_list("\"{1|0}\"", "{1|0}", 12, "quote it")]
#[case::subtraction_set("0.6]", "sub{1,2}]", 12, "quote it")]
#[case::comment("Taking pebbles", "Taking pebble #3", 2, "quote it")]
#[case::comment_after_a_word("Taking pebbles", "Heap #n is lost", 2, "quote it")]
#[case::comment_on_a_later_line("Taking pebbles", "Taking\n  heap #n", 2, "quote it")]
#[case::folded_item(
    " [7a, 12c]",
    "\n      - 7a  # sound\n\n      - twelve\n        c",
    12,
    "`twelve c` is not"
)]
#[case::escaped_item("7a, 12c", "7a,\n      \"12\\tc\"", 10, "is not a sentence's label")]
#[case::colon("Taking pebbles", "Pebbles: a study", 2, "quote it")]
#[case::thousands("lost: 5", "lost: 107,685", 13, "quote it")]
#[case::tag("0.10", "!important", 11, "quote it")]
#[case::tag_before_a_comma("\"*2\",", "!2,", 12, "as a tag; quote it")]
#[case::tag_after_an_anchor("\"*2\",", "&two !2,", 12, "as a tag; quote it")]
#[case::tab("      code", "\tcode", 11, "not tabs")]
#[case::repeated_key("games:", "code:", 12, "`code` appears twice")]
#[case::unknown_key("stated:", "statde:", 13, "did you mean `stated`?")]
#[case::unknown_reason("date", "dull", 16, "use one of date, cross_reference")]
#[case::missing_key("    kind: search\n", "", 4, "`kind` is missing")]
#[case::empty_word("kind: search", "kind:", 5, "has no value")]
#[case::empty_item("0.10", "\n        - 1\n        -", 12, "has no value")]
#[case::list_for_a_label("12c", "[12c]", 9, "expected text")]
#[case::label("12c", "12", 9, "`12` is not a sentence's label")]
#[case::newer_format("format: 3", "novel: key\nformat: 4", 2, "format 4 is newer")]
#[case::older_format("format: 3", "format: 0", 1, "from 1 to 3")]
#[case::old_format("format: 3", "format: 2", 1, "is in format 2; run `cargo claims upgrade`")]
#[case::name("few_are_lost", "../few", 4, "cannot name a test")]
#[case::no_proof("kind: search", "kind: theorem", 4, "no `proof`")]
#[case::stray_proof("input: stand_in", "proof: Clear.", 4, "only a theorem")]
#[case::no_correction("kind: search", "kind: erratum", 4, "under `correct`")]
#[case::stray_correction("stated:", "correct:", 4, "only an erratum")]
#[case::stray_reading("input: stand_in", "read_from: {won: none}", 4, "not under `stated`")]
#[case::deep_brackets("0.10", &"[".repeat(1 << 20), 11, "limit of 128")]
#[case::deep_past_quotes("0.10", &"[\"]\", ".repeat(100_000), 11, "limit of 128")]
#[case::deep_past_comments("0.10", &"[ # ]\n".repeat(100_000), 136, "limit of 128")]
#[case::deep_blocks("0.10", &format!("\n        {}", "- ".repeat(9999)), 12, "limit of 128")]
fn a_fault_has_its_line_and_cause(
    #[case] sound: &str,
    #[case] faulty: &str,
    #[case] line: usize,
    #[case] cause: &str,
) {
    let error = parse(&SAMPLE.replace(sound, faulty)).unwrap_err();
    assert!(error.line == Some(line) && error.cause.contains(cause), "{error}");
}

#[test]
fn apostrophes_do_not_add_up_to_deep_nesting() {
    let exemptions = "  - {sentences: [1a], reason: date, note: Bouton's year}\n".repeat(300);
    assert_eq!(parse(&format!("{SAMPLE}{exemptions}")).unwrap().exempt.len(), 301);
}

#[rstest]
#[case::comment("  - {sentences: [1a], reason: date}  # see [3, {\n")]
#[case::quoted("  - {sentences: [1a], reason: date, note: \"in [[0, 1)\"}\n")]
#[case::plain("  - sentences: [1a]\n    reason: date\n    note: a year in [0, 1)\n")]
fn brackets_in_text_do_not_add_up_to_deep_nesting(#[case] exemption: &str) {
    assert_eq!(parse(&format!("{SAMPLE}{}", exemption.repeat(300))).unwrap().exempt.len(), 301);
}

#[test]
fn aliases_cannot_multiply_a_file() {
    let level = |n| format!("a{}: &a{0} [{}]\n", n + 1, format!("*a{n}, ").repeat(9));
    let bomb = format!("a0: &a0 {}\n{}", "x".repeat(999), (0..30).map(level).collect::<String>());
    assert!(parse(&bomb).unwrap_err().cause.contains("aliases repeat too much"));
}

#[test]
fn a_file_may_fill_its_limit() {
    let mut bytes = SAMPLE.as_bytes().to_vec();
    bytes.resize(4 << 20, b' ');
    assert_eq!(read(&bytes).unwrap().claims.len(), 1);
}

#[test]
fn a_file_that_is_too_large_or_not_text_is_refused() {
    assert!(read(&vec![b' '; (4 << 20) + 1]).unwrap_err().cause.contains("limit of 4 MiB"));
    assert_eq!(read(b"format: 3\ntitle: mis\xe8re\n").unwrap_err().line, Some(2));
    let unmarked = read(&utf16(SAMPLE, u16::to_le_bytes)).unwrap_err();
    assert!(unmarked.cause.contains("save it as UTF-8"), "{unmarked}");
}

#[rstest]
#[case("107,685", "107685", true)]
#[case("1,2", "12", false)]
#[case("−1", "-1", true)]
#[case("-1", "1", false)]
#[case("under 0", "-1/2", true)]
#[case("4/5", "0.8", true)]
#[case("5.67", "17/3", false)]
#[case("about 1300", "1170", true)]
#[case("about 1300", "1430", true)]
#[case("about 1300", "1169.9", false)]
#[case("about 1300", "about 1300", false)]
#[case("over 5000", "5000", false)]
#[case("over 5000", "5001", true)]
#[case("under 9", "9", false)]
#[case("under 9", "8", true)]
#[case("at most 72", "72", true)]
#[case("at most 72", "73", false)]
#[case("at least 3", "3", true)]
#[case("at least 3", "2", false)]
#[case("nim(2, 3)+∗2", "nim(2,3) + *2", true)]
#[case("1 23", "12 3", false)]
#[case("4^146", "4^046", false)]
#[case("1/0", "2/0", false)]
#[case("031", "031", true)]
#[case("031", "31", false)]
#[case("31", "031", false)]
fn a_figure_admits_what_its_words_say(#[case] stated: &str, #[case] value: &str, #[case] is: bool) {
    assert_eq!(Figure(one(stated)).admits(&one(value)), is);
}

#[test]
fn a_suite_is_found_from_inside_and_lists_its_own_essays() {
    let root = TempDir::new().unwrap();
    let inside = root.path().join("tests/claims");
    fs::create_dir_all(&inside).unwrap();
    fs::create_dir(root.path().join("claims")).unwrap();
    for file in ["stones.yaml", "pebbles.yaml", "pools.yaml", ".#pebbles.yaml", "notes.txt"] {
        fs::write(root.path().join("claims").join(file), SAMPLE).unwrap();
    }
    assert_eq!(Suite::find(&inside).unwrap().essays().unwrap(), ["pebbles", "stones"]);
    assert!(Suite::at(&inside).is_err());
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn no_edit_makes_the_reader_panic(
        at in 0..SAMPLE.chars().count(),
        cut in 0..30_usize,
        pasted in r#"([-\[\]{}:,&*!|>?#'"%~.\\ \n\t0a]|\PC){0,8}"#,
    ) {
        let (before, after) = (SAMPLE.chars().take(at), SAMPLE.chars().skip(at + cut));
        let text: String = before.chain(pasted.chars()).chain(after).collect();
        prop_assert!(parse(&text).err().is_none_or(|error| !error.cause.is_empty()));
    }

    #[test]
    fn bytes_at_random_are_refused(bytes: Vec<u8>) {
        prop_assert!(read(&bytes).is_err());
    }

    #[test]
    fn no_text_makes_a_figure_or_name_panic(text in r"(about |over )?([-−0-9,./:a-z ]|\PC){0,12}") {
        let figure = Figure(one(&text));
        prop_assert_eq!(figure.admits(&one(&text)), figure.is_exact());
        prop_assert!(text.parse::<TestName>().is_err());
        prop_assert!(text.parse::<Label>().map_or(true, |label| label.to_string().parse() == Ok(label)));
    }

    #[test]
    fn a_label_reads_back(line in 1..9999_usize, index in 0..999_usize) {
        let label = Label::new(line, index);
        prop_assert_eq!(label.to_string().parse(), Ok(label));
    }
}
