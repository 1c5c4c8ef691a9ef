//! The names of the options' values, and the English on the pages, from the app's own catalogue.

use std::collections::HashMap;
use std::fmt::Debug;
use std::sync::LazyLock;

use coach::{Difficulty, Theme};
use rules::Shape;
use sheets::{Paper, Puzzles, Words};

static CATALOGUE: LazyLock<HashMap<String, String>> = LazyLock::new(|| {
    let json = include_str!("../../../../../ui/text/printed.en.json");
    serde_json::from_str(json).expect("the catalogue holds only text")
});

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

fn text(key: &str) -> String {
    CATALOGUE[key].clone()
}

fn filled(key: &str, values: &[(&str, usize)]) -> String {
    let fill = |text: String, (name, value): &(&str, usize)| {
        text.replace(&format!("{{{name}}}"), &value.to_string())
    };
    values.iter().fold(text(key), fill)
}

/// The catalogue calls a value by its name in camel case.
fn name_of(group: &str, value: impl Debug) -> String {
    let mut name = format!("{value:?}");
    name[..1].make_ascii_lowercase();
    text(&format!("{group}.{name}"))
}

fn usual_words(title: String, subtitle: String, footer: String) -> Words {
    Words {
        right_to_left: false,
        title,
        subtitle,
        footer,
        name: text("page.name"),
        date: text("page.date"),
        score: text("page.score"),
        how_to_play: text("page.howToPlay"),
        to_move: text("page.toMove"),
        winner: text("page.winner"),
        tie: text("page.tie"),
        handicap: text("ways.headStart"),
        must_take: text("ways.mustTake"),
        misere: text("ways.misere"),
        you: text("player.you"),
        opponent: text("page.opponent"),
        how_to_solve: text("page.howToSolve"),
        task: text("puzzle.task"),
        answers: text("page.answers"),
        how_to_read_answers: text("page.howToReadAnswers"),
        themes: Theme::ALL.map(|theme| (theme, name_of("puzzle.theme", theme))).into(),
        difficulties: Difficulty::ALL.map(|level| (level, name_of("puzzle", level))).into(),
    }
}

pub fn for_board(shape: &Shape, title: Option<&str>) -> Words {
    let (columns, rows) = (shape.grid().columns().into(), shape.grid().rows().into());
    let subtitle = if shape.is_rectangle() {
        let boxes = [("columns", columns), ("rows", rows)];
        let dots = [("dotColumns", columns + 1), ("dotRows", rows + 1)];
        filled("size.both", &[boxes, dots].concat())
    } else {
        filled("size.shape", &[("count", shape.square_count())])
    };
    match title {
        Some(title) => usual_words(title.into(), subtitle, text("app.name")),
        None => usual_words(text("app.name"), subtitle, String::new()),
    }
}

pub fn for_puzzles(puzzles: &Puzzles, title: Option<&str>) -> Words {
    let idea = puzzles.theme.map_or(text("puzzle.anyTheme"), |it| name_of("puzzle.theme", it));
    let level = puzzles.difficulty.map_or(text("print.anyDifficulty"), |it| name_of("puzzle", it));
    let set = filled("page.set", &[("number", puzzles.set.into())]);
    let footer = format!("{set} · {level} · {idea}");
    usual_words(title.map_or(text("page.puzzles"), String::from), idea, footer)
}
