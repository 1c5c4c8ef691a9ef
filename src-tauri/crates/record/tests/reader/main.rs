mod diagrams;
mod lists;
mod records;
#[path = "../setups/mod.rs"]
mod setups;

use record::notation::write_game;
use record::reader::{Answers, Reading};
use record::{LoadError, MoveFault, Record};

fn read_with(text: &str, answer: impl FnOnce(&mut Answers)) -> Result<Record, LoadError> {
    let mut answers = Answers::default();
    answer(&mut answers);
    Reading::of(text)?.record(&answers)
}

fn read(text: &str) -> Result<Record, LoadError> {
    read_with(text, |_| {})
}

fn one_line(text: &str) -> Result<String, LoadError> {
    read(text).map(|record| write_game(record.game()))
}

fn names(record: &Record) -> Vec<&str> {
    record.seats().iter().map(|seat| seat.name.as_str()).collect()
}

fn bad_move(number: u32, text: &str, fault: MoveFault) -> LoadError {
    LoadError::Move { number, text: text.into(), fault }
}

/// The text as it comes back from mail and chat.
fn as_sent(text: &str) -> Vec<String> {
    let quoted =
        |mark: &str| text.lines().map(|line| format!("{mark}{line}\r\n")).collect::<String>();
    vec![
        text.into(),
        quoted("> "),
        quoted(">"),
        quoted("> > "),
        format!("```text\n{text}\n```"),
        format!("```{text}```"),
        format!("\u{feff}{}", text.replace("  ", "\u{a0} ")),
        text.replace('\n', "\n\n"),
        format!("On 26/12/2026 at 10:30, Ben <b2@example.org> wrote:\n{}\nSo there!", quoted("> ")),
        format!("Your move!\n\n{text}\n\n-- \nJean-Luc O'Neil | Room B12\n+44 555-1234, e-mail"),
    ]
}
