use crate::{answer, assert_refused, file};

/// The total changes only when the search or the network does. If that is meant, put the new one here.
#[test]
fn the_node_total_is_pinned() {
    let path = file("{\"boxes\": \"3x3\", \"value\": -3}\n\n{\"boxes\": \"3x2\"}\n");
    assert_eq!(answer(&["bench", path.to_str().unwrap()])["positions"], 2);
    assert_eq!(answer(&["bench"])["nodes"], 6_503_846);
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
