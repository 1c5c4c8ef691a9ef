use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use record::notation::{parse_grid, parse_line};

use super::*;

#[test]
fn a_line_is_read_as_mail_and_chat_leave_it() {
    for text in [
        "3*2 a1-b1 b1-b2",
        "3\\*2 a1-b1 b1-b2",
        "3 ✕ 2 a1-b1 b1-b2",
        "3 ✖\u{fe0f} 2 a1-b1 b1-b2",
        "3 by 2: a1-b1, b1-b2.",
        "3x2 - a1-b1 - b1-b2",
        "3x2\n- a1-b1\n- b1-b2",
        "* 3x2\n* a1-b1\n* b1-b2",
        "3x2 1-a1-b1 2-b1-b2",
        "3x2 boxes a1-b1 b1-b2",
        "4x3 dots a1-b1 b1-b2",
        "4x3dots a1-b1 b1-b2",
        "4x3 dots (3x2 boxes) a1-b1 b1-b2",
        "4 × 3 Punkte, 3 × 2 Kästchen\na1-b1 b1-b2",
        "3x2 Dots and Boxes game: a1-b1 b1-b2",
        "Size: 3x2\nMoves: a1-b1 b1-b2",
        "３ｘ２\u{3000}ａ１－ｂ１，Ｂ１－Ｂ２",
        "轮到你了3x2 a1b1 b1b2。谢谢！",
        "3x2 a1\u{2010}b1 b1\u{2011}b2",
        "\u{200f}3x2 a1-\u{200b}b1 b1-b2",
        "> 3x2 a1-\n> b1 b1\n> -b2",
        "Your move! 3x2 a1-b1 b1-b2\n\nAda\nSent from my phone",
        "3x2 a1-b1 b1-b2 your turn now",
        "3x2 a1-b1 b1-b2. Thanks",
        "3\n*2 a1-b1 b1-b2, thanks!",
        "٣x٢ a1-b1 b1-b2\n-- \nAda, F1-Team\nFirst 2 Fly, Swedish club, 4x4, tel=555",
        "3x2 1. a1-b1 2. b1-b2 3. resign",
        "3x2 a1-b1 b1-b2\nhttps://example.org/?first=2&game=c1-c2",
        "Our 3x2 match from Tuesday:\n1. a1-b1 a quiet start\n2. b1-b2",
        "Subject: 3x2 again\n\n3x2 a1-b1 b1-b2\n\nOn Monday, Ben wrote:\n> 3x2 a1-b1",
    ] {
        assert_eq!(one_line(text).as_deref(), Ok("3x2 a1-b1 b1-b2"), "{text}");
    }
}

#[test]
fn what_may_be_another_game_is_refused_with_its_cause() {
    let stray = |text: &str| LoadError::Stray { text: text.into() };
    let size = |text: &str| LoadError::UnclearSize { text: text.into() };
    let mistyped = |number, text| bad_move(number, text, MoveFault::NotALine);
    for (text, cause) in [
        ("3/2 a1-b1", size("3/2")),
        ("3,2 a1-b1", size("3,2")),
        ("3 2 a1-b1", size("3 2")),
        ("Our 3-2 match:\n1. a1-b1", size("3-2")),
        ("4x3 (3x2 boxes) a1-b1", size("3x2 boxes")),
        ("3x2 handicap=0 3 a1-b1", LoadError::Handicap),
        ("3x2 handicap=0/ a1-b1", LoadError::Handicap),
        ("3x2 a1-b1 b1-b a2-b2", mistyped(2, "b1-b")),
        ("3x2 a1-b1\n\nb1-b", mistyped(2, "b1-b")),
        ("3x2 a1-b1\nб1-б2", mistyped(2, "б1-б2")),
        ("3x2 a1-b1\nb1 b2", mistyped(2, "b1")),
        ("3x2 a1-b1\nbl-bz", mistyped(2, "bl-bz")),
        ("3x2 a1-b1 oops", mistyped(2, "oops")),
        ("3x2 a1-b1\noops\na2-b2", mistyped(2, "oops")),
        ("3x2 oops a1-b1", mistyped(1, "oops")),
        ("a-b1 a2-b2", mistyped(1, "a-b1")),
        ("1. oops 2. a2-b2", mistyped(1, "oops")),
        ("1. a1-b1 2. not sure 3. a2-b2", mistyped(2, "not")),
        ("3x2 a1-b1 b1-c2", bad_move(2, "b1-c2", MoveFault::NotAdjacent)),
        ("swedsh 3x2 b1-b2", stray("swedsh")),
        ("plyers=3 3x2 b1-b2", stray("plyers=3")),
        ("Size 3\n1. a1-b1", size("3")),
        ("3 players, 3x2 b1-b2", stray("players")),
        ("Handicap 0/3 on 3x2 b1-b2", stray("handicap")),
        ("3x2 a1-b1\n\nSwedish Chess Club", stray("swedish")),
        ("My Swedish friend sent 3x2 b1-b2", stray("3x2")),
        ("3x2 a1-b1\nI nearly played b1-b2!", stray("b1-b2")),
        ("b1-b2\n\nBen wrote:\n> 3x2 a1-b1", stray("b1-b2")),
        ("1. a1-b1 2. b1-b2 (3x2)", stray("3x2")),
        ("3x2 a1-b1\n3x2 a2-b2", LoadError::SeveralGames),
        ("Dear Ben, I bought a 2x4 today.", LoadError::Foreign),
        (r#"{"boxes": {"columns": 3, "rows": 2}, "moves": ["a1-b1"]}"#, LoadError::Foreign),
        (r#""moves": ["a1-b1"]}"#, LoadError::Foreign),
        (" \n", LoadError::Empty),
    ] {
        assert_eq!(one_line(text), Err(cause), "{text}");
    }
    assert_eq!(one_line(&"a".repeat(9 << 20)), Err(LoadError::TooLong { megabytes: 8 }));
}

#[test]
fn a_forum_list_leaves_its_size_and_its_way_up_open() {
    let list = "1. a1-b1 2. a2-b2 3. a1-a2 4. b1-b2, c3-d3";
    for text in as_sent(list) {
        assert_eq!(one_line(&text).unwrap(), "5x5 a1-b1 a2-b2 a1-a2 b1-b2 c3-d3", "{text}");
    }
    let flipped = |text, board: Option<&str>| {
        let board = board.map(|size| parse_grid(size).unwrap().into());
        let record = read_with(text, |answers| (answers.flip, answers.board) = (true, board));
        record.map(|record| write_game(record.game()))
    };
    assert_eq!(flipped(list, None).unwrap(), "5x5 a6-b6 a5-b5 a5-a6 b5-b6 c4-d4");
    assert_eq!(flipped(list, Some("3x2")).unwrap(), "3x2 a3-b3 a2-b2 a2-a3 b2-b3 c1-d1");
    assert_eq!(flipped(list, Some("3x1")), Err(bad_move(5, "c3-d3", MoveFault::OffBoard)));
    assert_eq!(flipped("2x1 drawn=a1-b1 b1-c1", Some("9x9")).unwrap(), "2x1 drawn=a2-b2 b2-c2");

    let asked = |text| Reading::of(text).map(|it| (it.questions().size, it.questions().flip));
    assert_eq!(asked(list), Ok((true, true)));
    assert_eq!(asked("5x5 1. a1-b1"), Ok((false, true)));
    assert_eq!(asked("5x5 a1-b1"), Ok((false, false)));
}

#[test]
fn a_finished_list_is_on_the_board_that_it_fills() {
    let moves = "a1-b1 b1-c1 c1-d1 a2-b2 b2-c2 c2-d2 a1-a2 b1-b2 c1-c2 d1-d2";
    assert_eq!(one_line(moves), Ok(format!("3x1 {moves}")));
}

#[test]
fn a_programs_line_has_a_board_and_no_prose() {
    assert_eq!(write_game(&parse_line("3x2 misere B1-A1").unwrap()), "3x2 misere a1-b1");
    assert_eq!(parse_line("a1-b1"), Err(LoadError::BoardSize));
    assert_eq!(parse_line("3x2 a1-b1 and so on"), Err(bad_move(2, "and", MoveFault::NotALine)));
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 60, rng_seed: RngSeed::Fixed(1889), failure_persistence: None, ..Default::default()
    })]

    #[test]
    fn a_line_wrapped_after_any_sign_is_the_same_game(game in setups::finished_game(), every in 1..9usize) {
        let line = write_game(&game);
        let pieces: Vec<&str> = line.split_inclusive([' ', '-', '/', '+', '=']).collect();
        let wrapped: Vec<String> = pieces.chunks(every).map(<[&str]>::concat).collect();
        for text in as_sent(&wrapped.join("\n")) {
            prop_assert_eq!(one_line(&text), Ok(line.clone()), "{}", text);
        }
    }

    #[test]
    fn a_move_that_lost_a_character_is_never_skipped(
        game in setups::finished_game(), which in any::<prop::sample::Index>(), lost in 0..5usize,
    ) {
        let mut moves: Vec<String> = game.moves().iter().map(|it| it.line().to_string()).collect();
        let at = which.index(moves.len());
        let is_dash = moves[at].remove(lost) == '-';
        let setup = record::notation::write_setup(game.setup());
        for text in as_sent(&format!("{setup}\n{}", moves.join("\n"))) {
            match one_line(&text) {
                Err(LoadError::Move { number, .. }) => prop_assert_eq!(number as usize, at + 1),
                found => prop_assert!(is_dash && found == Ok(write_game(&game)), "{text}: {found:?}"),
            }
        }
    }
}

#[test]
fn a_list_that_has_lost_turns_is_refused() {
    for (text, number) in [
        ("1. a1-b1 2. a2-b2 4. b1-b2", 4),
        ("3x2\n1. a1-b1 2. a2-b2\n5. b1-b2 6. c1-d1", 5),
        ("3x2\n12. a1-b1 13. a2-b2", 12),
    ] {
        assert_eq!(one_line(text), Err(LoadError::MissingMoves { number }), "{text}");
    }
}

#[test]
fn dots_before_a_size_are_never_taken_for_boxes() {
    for text in ["Board (dots): 6x6\n1. a1-b1", "Grid of dots 6x6 a1-b1", "Dots: 6 x 6 a1-b1"] {
        assert!(matches!(one_line(text), Err(LoadError::UnclearSize { .. })), "{text}");
    }
    assert_eq!(one_line("Dots: 6x6 dots\n1. a1-b1").as_deref(), Ok("5x5 a1-b1"));
}
