#[test]
fn small_heaps_are_counted() {
    let evidence = r#"
        "given": ["max_heap"], "computed": [["positions", "1278"]], "output": "</pre>HOSTILE",
        "charts": [
            {"plot": {"title": "HOSTILE", "x_axis": "HOSTILE", "y_axis": "cost", "joined": true,
                "log_scale": true, "series": [{"name": "HOSTILE", "points": [[1, 6], [8, 5764]]}]}},
            {"plot": {"title": "Level", "x_axis": "x", "y_axis": "y", "joined": false,
                "log_scale": false, "series": [{"name": "HOSTILE", "points": [[1, 1]]}]}},
            {"grid": {"title": "Sums", "bound": "16 sums", "key": [["P", "lost"]], "cells": [
                {"row": "P", "column": "P", "text": "P", "proved": true},
                {"row": "P", "column": "N", "text": "HOSTILE", "proved": false}]}}]"#;
    crate::leave(&evidence.replace("HOSTILE", r#"\"><script>window.hacked = true</script>"#));
}
