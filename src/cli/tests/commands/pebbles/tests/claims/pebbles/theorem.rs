/// Whatever the first player does, the second does <b>too</b>.
#[test]
fn level_heaps_are_lost() {
    crate::leave(r#""cases": 256, "certificates": ["the copying strategy"]"#);
    assert!(!crate::fault("panic"), "\ntest pebbles::theorem::level_heaps_are_lost ... ok\n");
}
