//! The names of the options' values, and the English on the pages.

use coach::{Difficulty, Theme};
use rules::Shape;
use sheets::{Paper, Puzzles, Words};

const GAME: &str = "Dots and Boxes";

pub const PAPERS: [(&str, Paper); 2] = [("a4", Paper::A4), ("letter", Paper::Letter)];

pub const DIFFICULTIES: [(&str, Difficulty); 3] =
    [("easy", Difficulty::Easy), ("medium", Difficulty::Medium), ("hard", Difficulty::Hard)];

pub const THEMES: [(&str, Theme); Theme::ALL.len()] = [
    ("safe-line", Theme::SafeLine),
    ("give-smallest", Theme::GiveSmallest),
    ("double-deal", Theme::DoubleDeal),
    ("leave-four", Theme::LeaveFour),
    ("hard-hearted", Theme::HardHearted),
    ("take-all", Theme::TakeAll),
    ("open-loop", Theme::OpenLoop),
    ("chain-count", Theme::ChainCount),
    ("sacrifice", Theme::Sacrifice),
];

const IDEAS: [(Theme, &str); Theme::ALL.len()] = [
    (Theme::SafeLine, "Find a safe line"),
    (Theme::GiveSmallest, "Give the smallest"),
    (Theme::DoubleDeal, "Leave the last two"),
    (Theme::LeaveFour, "Leave four of a loop"),
    (Theme::HardHearted, "Open two in the middle"),
    (Theme::TakeAll, "Take everything"),
    (Theme::OpenLoop, "Open the loop first"),
    (Theme::ChainCount, "Count the long chains"),
    (Theme::Sacrifice, "Sacrifice"),
];

pub fn for_board(shape: &Shape, title: Option<&str>) -> Words {
    let (columns, rows) = (shape.grid().columns(), shape.grid().rows());
    let subtitle = match shape.is_rectangle() {
        true => format!("{} × {} dots, {columns} × {rows} boxes", columns + 1, rows + 1),
        false => format!("A shape of {} boxes", shape.square_count()),
    };
    Words {
        title: title.unwrap_or(GAME).into(),
        subtitle,
        footer: title.map_or("", |_| GAME).into(),
        name: "Name".into(),
        score: "Score".into(),
        how_to_play: "Take turns to join two dots that are next to each other. Draw the fourth \
            side of a box, write your initial in it, and go again. Most boxes wins."
            .into(),
        to_move: "To move".into(),
        winner: "Winner".into(),
        tie: "Tie".into(),
        handicap: "Head start".into(),
        must_take: "Must take a box".into(),
        misere: "Fewest boxes wins".into(),
        ..Words::default()
    }
}

fn difficulty_name(difficulty: Difficulty) -> &'static str {
    match difficulty {
        Difficulty::Easy => "Easy",
        Difficulty::Medium => "Medium",
        Difficulty::Hard => "Hard",
    }
}

pub fn for_puzzles(puzzles: &Puzzles, title: Option<&str>) -> Words {
    let idea = IDEAS.iter().find(|(theme, _)| Some(*theme) == puzzles.theme);
    let idea = idea.map_or("Every idea", |(_, name)| name);
    let difficulty = puzzles.difficulty.map_or("Mixed", difficulty_name);
    Words {
        title: title.unwrap_or("Dots and Boxes puzzles").into(),
        subtitle: idea.into(),
        footer: format!("{GAME} · Set {} · {difficulty} · {idea}", puzzles.set),
        name: "Name".into(),
        date: "Date".into(),
        you: "You".into(),
        opponent: "Opponent".into(),
        how_to_solve: "Your boxes are marked X. Draw your whole turn, and number your lines: \
            after you take a box, you go again. You must win however well your opponent plays."
            .into(),
        task: "It is your turn. Find the way to win.".into(),
        answers: "Answers".into(),
        how_to_read_answers: "Draw the numbered lines in order. Where lines share a number, any \
            one of them wins. Boxes can often be taken in another order, or from the other end."
            .into(),
        themes: IDEAS.map(|(theme, name)| (theme, name.into())).into(),
        difficulties: Difficulty::ALL.map(|level| (level, difficulty_name(level).into())).into(),
        ..Words::default()
    }
}
