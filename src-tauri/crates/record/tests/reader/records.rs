use record::reader::decode;
use serde_json::json;

use super::*;

const SAVE: &str = include_str!("../../../../../tests/saves/v2/every-field.dab");
const GOLEM: &str = "[Event \"Club ladder\"]\n[Size \"3\"]\n[Yellow \"Zoë [3x2]\"]\n[Red \"Ben\"]\n\n\
    ;b[haa];r[hba];b[vaa];r[vabhcc]";

fn ccgc(pieces: &str) -> serde_json::Value {
    let game: Vec<_> =
        pieces.split(' ').map(|it| json!({"piece": it, "annotation": "a1-b1"})).collect();
    json!({"R": "红方 队", "B": "Ben “B” Lee", "winner": "R", "RScore": 0, "BScore": 0, "game": game})
}

#[test]
fn a_save_is_read_out_of_a_message() {
    let save = Record::from_bytes(SAVE.as_bytes());
    let curly = SAVE.replace(" \"", " “").replace('"', "”");
    let wrapped = SAVE.replace("starter", "star\nter").replace("-and-", "-and-\n");
    for text in [SAVE, &curly, &wrapped].into_iter().flat_map(as_sent) {
        assert_eq!(read(&text), save, "{text}");
    }
    assert_eq!(read(&SAVE.repeat(2)), Err(LoadError::SeveralGames));
    assert_eq!(read(&SAVE[..200]), Err(LoadError::CutShort));
    let damaged = "Look:\n> {\"format\": \"dots-and-boxes\";}";
    assert_eq!(read(damaged), Err(LoadError::Syntax { line: 2, column: 30 }));
}

#[test]
fn a_little_golem_record_has_its_size_its_names_and_its_turns() {
    let wrapped = GOLEM.replace("vabh", "vab\nh").replace(";r[hba]", ";\nR[HBA]");
    for text in [GOLEM, &wrapped, &format!("{GOLEM};b[resign] 0-1")].into_iter().flat_map(as_sent) {
        assert_eq!(one_line(&text).unwrap(), "3x3 a1-b1 a2-b2 a1-a2 b1-b2 c3-d3", "{text}");
        assert_eq!(names(&read(&text).unwrap()), ["Zoë [3x2]", "Ben"]);
    }
    assert_eq!(one_line(";b[hdb];r[vce]").unwrap(), "5x5 b4-c4 e3-e4");
    assert_eq!(one_line("(;SZ[4];b[haa])").unwrap(), "4x4 a1-b1");
    assert_eq!(one_line("[Size \"4x2\"]").unwrap(), "4x2");
}

#[test]
fn a_damaged_little_golem_record_names_its_fault() {
    for (text, cause) in [
        (";r[haa]", bad_move(1, "haa", MoveFault::OutOfTurn)),
        (";b[haahba]", bad_move(2, "hba", MoveFault::OutOfTurn)),
        (";b[haa];r[hb];b[vaa]", bad_move(2, "hb", MoveFault::NotALine)),
        (";b[haa];x[hba]", bad_move(2, "x[hba]", MoveFault::NotALine)),
        (";b[haa];rhba", bad_move(2, "rhba", MoveFault::NotALine)),
        (";b[haa];r[haf]", bad_move(2, "haf", MoveFault::OffBoard)),
        (";b[haa];r[hb", LoadError::CutShort),
        ("[Size \"big\"];b[haa]", LoadError::BoardSize),
        ("[Size 3];b[haa]", LoadError::Field { field: "Size".into() }),
        (";b[haa]\n\nAnd the next:\n;b[vaa]", LoadError::SeveralGames),
    ] {
        assert_eq!(one_line(text), Err(cause), "{text}");
    }
}

#[test]
fn a_ccgc_record_counts_its_rows_from_the_bottom() {
    let record = ccgc("r(a2,h) b(b3,v) r(f5,v)");
    let wrapped = record.to_string().replace(' ', "\n").replace(",h", ",\nh");
    for text in
        [record.to_string(), format!("{record:#}"), wrapped].iter().flat_map(|it| as_sent(it))
    {
        assert_eq!(one_line(&text).unwrap(), "5x5 a5-b5 b3-b4 f1-f2", "{text}");
        assert_eq!(names(&read(&text).unwrap()), ["红方 队", "Ben “B” Lee"]);
    }
}

#[test]
fn a_damaged_ccgc_record_names_its_fault() {
    for (pieces, cause) in [
        ("b(a2,h)", bad_move(1, "b(a2,h)", MoveFault::OutOfTurn)),
        ("r(a2,h) b(a6,v)", bad_move(2, "b(a6,v)", MoveFault::OffBoard)),
        ("r(a0,h)", bad_move(1, "r(a0,h)", MoveFault::OffBoard)),
        ("r(a2,x)", bad_move(1, "r(a2,x)", MoveFault::NotALine)),
    ] {
        assert_eq!(read(&ccgc(pieces).to_string()), Err(cause));
    }
    assert_eq!(read(&ccgc("r(a2,h) b(b3,v)").to_string()[..110]), Err(LoadError::CutShort));
}

#[test]
fn a_finished_ccgc_record_must_have_its_own_score() {
    // After the 30 lines across, each row is opened by one player and swept by the other.
    let across = (0..30).map(|at| (at, at % 5, at / 5 + 1, 'h'));
    let up = (0..30).map(|at| (at / 6 + usize::from(at % 6 > 0), at % 6, at / 6 + 1, 'v'));
    let piece = |(turn, column, row, way): (usize, usize, usize, char)| {
        format!("{}({}{row},{way})", ["r", "b"][turn % 2], &"abcdef"[column..=column])
    };
    let mut record = ccgc(&across.chain(up).map(piece).collect::<Vec<_>>().join(" "));
    assert_eq!(read(&record.to_string()), Err(LoadError::Scores));
    (record["RScore"], record["BScore"]) = (json!(10), json!(15));
    assert_eq!(read(&record.to_string()).unwrap().game().position().scores(), [10, 15]);
}

#[test]
fn a_file_may_be_in_the_encoding_of_its_source() {
    let read = |bytes: &[u8]| read(&decode(bytes)?);
    let gbk =
        b"{\"R\": \"\xba\xec\xb7\xbd\", \"B\": \"\x81\x5c\", \"game\": [{\"piece\": \"r(a2,h)\"}]}";
    assert_eq!(names(&read(gbk).unwrap()), ["红方", "乗"]);
    assert_eq!(names(&read(b"[Yellow \"Zo\xeb\"];b[haa]").unwrap()), ["Zoë", ""]);
    assert_eq!(write_game(read(b"3\xd72 a1\x96b1").unwrap().game()), "3x2 a1-b1");
    let utf16: Vec<u8> = GOLEM.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(read(&utf16), read(GOLEM.as_bytes()));
    let latin1 = b"{\"format\": \"dots-and-boxes\", \"players\": [{\"name\": \"Zo\xeb\"}]}";
    assert_eq!(read(latin1), Err(LoadError::Encoding));
    assert_eq!(read(b"\x89PNG\r\n\x1a\n\0\0 a1-b1 \xff"), Err(LoadError::Foreign));
}
