//! Feeds every reader damaged copies of the frozen saves. `npm run soak -- parsers` runs it.

mod mutate;

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;
use std::{env, fs};

use fastrand::Rng;
use record::reader::{self, Answers, Reading};
use record::{Record, notation};
use rules::Grid;

use store::Summary;

use super::{Machine, frozen_saves};
use crate::library::{Contents, LibraryQuery, Tally};

/// Accepted inputs become samples in their turn, so damage builds up. This many are kept.
const OFFSPRING: usize = 200;

fn frozen(name: &str) -> Vec<u8> {
    fs::read(frozen_saves().join(name)).unwrap()
}

fn saves() -> Vec<Vec<u8>> {
    let variant = r#"{"format":"dots-and-boxes","version":2,"boxes":{"columns":2,"rows":2},
        "players":[{"symbol":"🦊","profile":7},{"computer":"casual"}],"clock":10,
        "rules":{"drawn":["a1-b1"],"handicap":[0,1],"mustTake":true,"misere":true},
        "match":{"bestOf":3,"results":[0,null]},"moves":["a1-a2","b1-b2"],"undone":["a2-b2"]}"#;
    vec![
        frozen("v1/minimal.dab"),
        frozen("v1/every-field.dab"),
        frozen("v3/every-field.dab"),
        variant.into(),
    ]
}

fn setting(name: &str, default: u64) -> u64 {
    env::var(name).map_or(default, |text| text.parse().expect(name))
}

/// `accepts` says whether the reader took an input, and panics if it mishandled it.
fn fuzz(what: &str, originals: &[Vec<u8>], mut accepts: impl FnMut(&[u8]) -> bool) {
    assert!(originals.iter().all(|sample| accepts(sample)));
    let (mut rng, count) = (Rng::with_seed(setting("FUZZ_SEED", 1)), setting("FUZZ_COUNT", 1000));
    let mut offspring = originals.to_vec();
    let mut accepted = 0;
    for _ in 0..count {
        let samples = if rng.bool() { originals } else { &offspring };
        let (sample, donor) = (rng.choice(samples).unwrap(), rng.choice(originals).unwrap());
        let input = mutate::mutate(&mut rng, sample, donor);
        let outcome = catch_unwind(AssertUnwindSafe(|| accepts(&input)));
        if outcome.unwrap_or_else(|_| panic!("the input was {}", input.escape_ascii())) {
            accepted += 1;
            offspring.push(input);
            if offspring.len() > OFFSPRING {
                offspring.swap_remove(rng.usize(..OFFSPRING));
            }
        }
    }
    println!("{what}: {accepted} of {count} accepted");
}

/// A game that was let in must be listed, played on and saved like any other.
fn assert_usable(record: &Record) {
    let round_trip = |record: &Record| {
        assert_eq!(Record::from_bytes(record.to_json().as_bytes()).as_ref(), Ok(record));
    };
    round_trip(record);
    round_trip(&record.rematch());
    let _ = (Summary::of(record), Contents::of(record));
    let mut played = record.clone();
    for _ in 0..12 {
        let Some(line) = played.game().position().legal_lines().next() else { break };
        played.play(line).unwrap();
    }
    round_trip(&played.rematch());
}

#[test]
#[ignore = "part of the soak"]
fn a_save_is_refused_or_round_trips() {
    fuzz("saves", &saves(), |bytes| Record::from_bytes(bytes).inspect(assert_usable).is_ok());
}

#[test]
#[ignore = "part of the soak"]
fn pasted_text_is_refused_or_round_trips() {
    let texts = [
        "3x2 players=3 first=2 a1-b1 b1-b2",
        "position 2 X 1 B1-A1;b1 - b2, a1-a2 a2-b2",
        "3×2:\r\n1. a1–b1\r\n2) b2-b1\r\n",
        "a1-b1, b1-b2",
        "3x2 shape=110/011 swedish b1-b2",
    ];
    let samples = [&texts.map(Vec::from)[..], &[frozen("v1/minimal.dab")]].concat();
    let grid = Grid::new(5, 5).unwrap();
    fuzz("pastes", &samples, |bytes| {
        let text = String::from_utf8_lossy(bytes);
        let Ok(record) = notation::parse_pasted(&text, grid) else { return false };
        assert_usable(&record);
        let copied = notation::write_game(record.game());
        let again = notation::parse_pasted(&copied, grid).unwrap();
        assert_eq!(again.game().moves(), record.game().moves());
        assert_eq!(again.game().setup(), record.game().setup());
        true
    });
}

#[test]
#[ignore = "part of the soak"]
fn a_game_in_any_format_is_refused_or_usable() {
    let texts = [
        "[Size \"3\"]\n[Yellow \"Zoë\"]\n;b[haa];r[hba];b[vaa];r[vabhcc]",
        r#"{"R": "红", "RScore": 0, "game": [{"piece": "r(a2,h)"}, {"piece": "b(b3,v)"}]}"#,
        "Your move!\n> 1. a1-b1 2. a2-b2\n> 3. a1-a2 4. b1-b2, c3-d3\n\n-- \nAda",
        "4x3 dots (3*2 boxes) drawn=c1-d1+\n> c3-d3 handicap=0/3 must-take a1b1",
        "3 +-+-+ +\n  |b|\n2 +-+ + +\n  |     |\n1 + + +-+\n  a b c d\nb to move",
        "3x3 dots (a shape of 3 boxes), 4 of 10 lines drawn\nHandicap: 1 and 0.\n\n    a   b   c\n  \
         1 +---+\n    | 2 |\n  2 +---+   +\n      .   .\n  3 +   +   +\n\n1. Ada: 1\n2. Ben: 1",
        "1. a1-b1 2. a1-a2\n\n*--*  *\n|\n*  *  *",
    ];
    let fenced = [b"```json\n", &frozen("v3/every-field.dab")[..], b"```"].concat();
    fuzz("formats", &[&texts.map(Vec::from)[..], &[fenced]].concat(), |bytes| {
        let Ok(reading) = reader::decode(bytes).and_then(|text| Reading::of(&text)) else {
            return false;
        };
        let records = [false, true].map(|flip| {
            let mut answers = Answers::default();
            (answers.flip, answers.turn) = (flip, Some(flip.into()));
            reading.record(&answers)
        });
        records.iter().flatten().inspect(|record| assert_usable(record)).count() > 0
    });
}

#[test]
#[ignore = "part of the soak"]
fn a_journal_is_refused_or_usable() {
    let names = [
        "v1/app-data/games/3.journal",
        "v2/app-data/games/2.finished",
        "v2/app-data/games/4.journal",
    ];
    fuzz("journals", &names.map(frozen), |bytes| {
        store::released::read_journal(1, bytes).inspect(|it| assert_usable(&it.record)).is_some()
    });
}

#[test]
#[ignore = "part of the soak"]
fn a_backup_is_refused_or_restored_once() {
    let (mut home, mut restores) = (Machine::new().launch(), 0);
    fuzz("backups", &[frozen("v2/all.dabbackup")], |bytes| {
        restores += 1;
        // Versions of a game pile up under its key, and each restore goes through them all.
        if restores % 20 == 0 {
            home = Machine::new().launch();
        }
        let path = home.machine.path("all.dabbackup");
        write_afresh(&path, bytes);
        if home.app.restore(&path).is_err() {
            return false;
        }
        assert_eq!(home.app.restore(&path), Ok(Tally::default()));
        home.app.list_entries(LibraryQuery::default()).unwrap();
        for profile in home.app.profiles().unwrap() {
            home.app.career(profile.id).unwrap();
        }
        assert_eq!(home.status().autosave_error, None);
        true
    });
}

/// Writing over a file makes ext4 wait for the disk.
fn write_afresh(path: &Path, bytes: &[u8]) {
    let _ = fs::remove_file(path);
    fs::write(path, bytes).unwrap();
}
