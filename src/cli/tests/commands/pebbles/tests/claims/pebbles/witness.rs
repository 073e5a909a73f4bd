#[test]
fn a_heap_wins() {
    if crate::fault("abort") {
        std::process::exit(0);
    }
    if !crate::fault("hollow") {
        crate::leave(r#""cases": 0"#);
    }
}

mod a_heap_wins_twice {
    #[test]
    fn case_1() {
        crate::leave(r#""cases": 0"#);
    }

    #[test]
    fn case_2() {
        crate::leave(r#""cases": 0"#);
    }
}
