#[test]
fn a_move_may_take_five() {
    crate::leave(r#""computed": [["taken", "5"]]"#);
}
