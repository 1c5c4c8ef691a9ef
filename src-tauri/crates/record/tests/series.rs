use record::{Colour, Record, Seat, Series};
use rules::Grid;

/// A result is the winner's digit, or a dash for a tie.
fn series(best_of: u8, results: &str) -> Series {
    let results = results.chars().map(|result| result.to_digit(10).map(|winner| winner as u8));
    Series { best_of, results: results.collect() }
}

#[test]
fn a_match_ends_once_nobody_can_catch_up() {
    for (players, best_of, results, winners) in [
        (2, 3, "", &[][..]),
        (2, 3, "01", &[]),
        (2, 3, "0-", &[]),
        (2, 3, "11", &[1]),
        (2, 3, "0--", &[0]),
        (2, 3, "0-1", &[0, 1]),
        (2, 2, "--", &[0, 1]),
        (2, 5, "00-", &[]),
        (2, 5, "00--", &[0]),
        (3, 5, "0120", &[]),
        (3, 5, "2122", &[2]),
        (3, 5, "01201", &[0, 1]),
    ] {
        assert_eq!(series(best_of, results).winners(players), winners, "{results} of {best_of}");
    }
    assert_eq!(series(5, "2-20").wins(3), [1, 0, 2]);
    assert_eq!(series(5, "1").after(&[0, 1]).after(&[0]), series(5, "1-0"));
}

#[test]
fn rematches_go_through_a_match_and_then_start_another() {
    let (grid, seats) = (Grid::new(1, 1).unwrap(), [Colour::Blue, Colour::Pink].map(Seat::unnamed));
    let record = Record::new(grid, seats.to_vec(), 0).unwrap().with_clock(Some(5)).unwrap();
    let mut record = record.with_series(Some(series(3, ""))).unwrap();
    // Whoever starts on one box loses it.
    for (before, after) in [("", "1"), ("1", "10"), ("10", "101"), ("", "0")] {
        assert_eq!(record.series_now(), Some(series(3, before)));
        for line in grid.lines() {
            record.play(line).unwrap();
        }
        assert_eq!(record.series(), Some(&series(3, before)));
        assert_eq!(record.series_now(), Some(series(3, after)));
        record = record.rematch();
    }
    assert_eq!(record.clock(), Some(5));
}
