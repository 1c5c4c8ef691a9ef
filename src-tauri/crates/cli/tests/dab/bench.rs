use crate::{answer, assert_refused, file};

#[test]
fn the_node_total_repeats() {
    let path = file("{\"boxes\": \"3x3\", \"value\": -3}\n\n{\"boxes\": \"3x2\"}\n");
    let [first, second] = [(); 2].map(|()| answer(&["bench", path.to_str().unwrap()]));
    assert_eq!(first["positions"], 2);
    assert!(first["nodes"].as_u64().unwrap() > 0);
    assert_eq!(first["nodes"], second["nodes"]);
}

#[test]
fn a_wrong_value_or_a_bad_file_fails() {
    let cases = [
        (r#"{"boxes": "2x2", "value": 0}"#, "value 2, not 0"),
        (r#"{"boxes": "9x9"}"#, "too large"),
        ("{\"boxes\": \"2x2\"}\nnonsense", "line 2"),
        ("", "no positions"),
    ];
    for (text, cause) in cases {
        assert_refused(&["bench", file(text).to_str().unwrap(), "--json"], cause);
    }
}
