//! The puzzle of the day, which fits what its player has solved.

use coach::{Difficulty, Puzzle, Theme};
use record::ProfileId;
use serde::{Deserialize, Serialize};
use specta::Type;
use store::{Note, Progress, Tables, fingerprint};

use super::course;

/// Solving so many of a kind opens the next difficulty, and the next theme.
const ENOUGH: usize = 3;

/// The user's own date, with months and days from 1.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Type)]
pub struct Date {
    pub year: u16,
    pub month: u8,
    pub day: u8,
}

/// The id of the puzzle. It is noted, so that solving it does not bring another on the same day.
pub fn daily(tables: &Tables, profile: Option<ProfileId>, today: Date) -> store::Result<String> {
    if let Some((date, id)) = tables.note::<(Date, String)>(Note::Daily(profile))?
        && date == today
        && coach::puzzles().iter().any(|puzzle| puzzle.id == id)
    {
        return Ok(id);
    }
    let id = &choose(&tables.progress(profile)?, today).id;
    tables.set_note(Note::Daily(profile), &(today, id)).map(|()| id.clone())
}

fn choose(progress: &Progress, Date { year, month, day }: Date) -> &'static Puzzle {
    let open = || coach::puzzles().iter().filter(|it| !progress.puzzles.contains(&it.id));
    let lot =
        |puzzle: &&Puzzle| fingerprint(format!("{year}-{month}-{day} {}", puzzle.id).as_bytes());
    let fitting: Vec<_> = Theme::ALL.map(|theme| (theme, level_in(theme, progress))).into();
    (open().filter(|it| fitting.contains(&(it.theme, Some(it.difficulty)))).min_by_key(lot))
        .or_else(|| open().min_by_key(|it| (it.difficulty, lot(it))))
        .unwrap_or_else(|| coach::daily(year.into(), month.into(), day.into()))
}

/// The easiest difficulty of a theme that is not yet mastered. None if the theme is yet to be met.
fn level_in(theme: Theme, progress: &Progress) -> Option<Difficulty> {
    let of_theme = |theme| coach::puzzles().iter().filter(move |it| it.theme == theme);
    let is_solved = |puzzle: &&Puzzle| progress.puzzles.contains(&puzzle.id);
    let before = Theme::ALL.into_iter().take_while(|&other| other != theme).last();
    let is_met = of_theme(theme).any(|it| is_solved(&it))
        || before.is_none_or(|before| of_theme(before).filter(is_solved).count() >= ENOUGH)
        || coach::lessons()
            .iter()
            .any(|it| it.id == theme.lesson() && course::is_finished(it, progress));
    if !is_met {
        return None;
    }
    let solved_from =
        |level| of_theme(theme).filter(|it| it.difficulty >= level).filter(is_solved).count();
    let mut levels = of_theme(theme).map(|puzzle| puzzle.difficulty);
    levels.clone().find(|&level| solved_from(level) < ENOUGH).or(levels.next_back())
}
