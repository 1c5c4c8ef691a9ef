use super::*;

const LABELLED: &str = "\
3 +-+-+ +
  |b|
2 +-+ + +
  |     |
1 + + +-+
  a b c d";
const SEEN: &str = "3x2 a1-b1 b1-c1 a2-b2 c3-d3 a1-a2 b1-b2 a2-a3 d2-d3 [0, 1]";

/// The size, the lines and the scores.
fn seen(record: &Record) -> String {
    let end = record.game().position();
    let lines = end.shape().lines().filter(|&line| end.is_drawn(line));
    let lines: String = lines.map(|line| format!(" {line}")).collect();
    format!("{}{lines} {:?}", end.grid(), end.scores())
}

fn with_turn(text: &str, turn: u8) -> Result<Record, LoadError> {
    read_with(text, |answers| answers.turn = Some(turn))
}

#[test]
fn a_diagram_is_read_as_it_looks_in_any_style() {
    for diagram in [
        LABELLED,
        "*--*--*  *\n|B |\n*--*  *  *\n|        |\n*  *  *--*",
        "o---o---o   o\n| 2 |\no---o   o   o\n|           |\no   o   o---o",
        ". - . - .   .\n| b |\n. - .   .   .\n|           |\n.   .   . - .",
        "    A B C D\n  1 +–+–+ + 1\n    |2|\n  2 +–+ + + 2\n    |     |\n  3 + + +–+ 3",
    ] {
        for text in as_sent(diagram) {
            for turn in [0, 1] {
                let record = with_turn(&text, turn).expect(&text);
                assert_eq!(seen(&record), SEEN, "{text}");
                assert_eq!(record.game().position().turn(), Some(turn));
                assert!(record.is_practice());
            }
        }
    }
}

#[test]
fn whose_turn_it_is_must_be_said_or_answered() {
    let questions = Reading::of(LABELLED).unwrap().questions();
    assert_eq!((questions.turn, questions.players), (true, vec!["a".into(), "b".into()]));
    let turn = |words: &str| Ok(read(&format!("{LABELLED}\n\n{words}"))?.game().position().turn());
    assert_eq!(turn("B to move. Is c1-c2 good?"), Ok(Some(1)));
    assert_eq!(turn("It is A’s turn."), Ok(Some(0)));
    for words in ["", "Red to move", "Not a to move,\nbut b to move"] {
        assert_eq!(turn(words), Err(LoadError::WhoseTurn), "{words}");
    }
    assert_eq!(with_turn(LABELLED, 2), Err(LoadError::Starter));
    let finished = read("+-+-+\n|Z|K|\n+-+-+").unwrap();
    assert_eq!(
        (names(&finished), finished.game().position().scores()),
        (vec!["K", "Z"], &[1, 1][..])
    );
}

#[test]
fn moves_beside_a_diagram_must_lead_to_it() {
    let list = "1. a3-b3 2. a2-b2 3. a2-a3 4. b2-b3, b3-c3 5. a1-a2 6. d1-d2 7. c1-d1";
    let game = "3x2 a1-b1 a2-b2 a1-a2 b1-b2 b1-c1 a2-a3 d2-d3 c3-d3";
    assert_eq!(one_line(&format!("{list}\n\n{LABELLED}")).unwrap(), game);
    assert_eq!(one_line(&format!("{LABELLED}\n\n{game}")).unwrap(), game);
    assert_eq!(read(&format!("{LABELLED}\n\n1. c1-c2")), Err(LoadError::SeveralGames));
}

#[test]
fn a_damaged_diagram_is_never_another_position() {
    let at = |line| LoadError::Diagram { line };
    for (text, cause) in [
        (LABELLED.replace("  ", " "), at(2)),
        (LABELLED.replace("2 +-+ + +", "2 +-+ +"), at(3)),
        (LABELLED.replace("3 +-+-+ +\n  |b|\n", "3 +-+-+ x\n  |b|\n"), at(1)),
        (LABELLED.replace("\n  |     |\n1 + + +-+\n  a b c d", ""), at(1)),
        (LABELLED.replace("a b c d", "a b c d e"), at(1)),
        (LABELLED.replace("|b|", "| |"), LoadError::Unowned { text: "a1".into() }),
        (LABELLED.replace("|b|", "|b|a"), LoadError::NotClosed { text: "b1".into() }),
        (format!("{LABELLED}\n\nand then\n\n{LABELLED}"), LoadError::SeveralGames),
        ("+-+ +\n|2|\n+-+ +".into(), LoadError::Unreachable),
        ("+-+-+-+-+-+\n|a|b|c|d|e|\n+-+-+-+-+-+".into(), LoadError::PlayerCount),
        (format!("{0}+\n\n{0}+", "+ ".repeat(100)), LoadError::BoardSize),
    ] {
        assert_eq!(with_turn(&text, 0), Err(cause), "{text}");
    }
}

#[test]
fn ornaments_around_a_line_are_no_diagram() {
    for text in ["* * *\n3x2 a1-b1\n* * *", "3x2 a1-b1\n\n+-----+\n| Ada |\n+-----+"] {
        assert_eq!(one_line(text).as_deref(), Ok("3x2 a1-b1"), "{text}");
    }
}
