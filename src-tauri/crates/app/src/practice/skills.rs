//! Which skills are growing, from the share of their chances that a player took.

use coach::Skill;
use serde::Serialize;
use specta::Type;

use super::history::PlayedGame;

/// With fewer chances, or with chances in fewer games, luck would say more than skill.
const FEWEST_CHANCES: usize = 10;
const FEWEST_GAMES: usize = 3;
const MOST_POINTS: usize = 6;
/// Standard errors between the earlier and the later games. Luck passes it one time in twenty.
const CLEAR_CHANGE: f64 = 1.96;
const STRONG_SHARE: f64 = 0.9;
const WEAK_SHARE: f64 = 0.6;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub enum Trend {
    TooFew,
    Growing,
    Slipping,
    /// No clear change, and nearly every chance is taken.
    Strong,
    /// No clear change, and many chances are missed.
    Weak,
    Steady,
}

#[derive(Debug, PartialEq, Serialize, Type)]
pub struct SkillReport {
    pub skill: Skill,
    pub chances: u32,
    pub taken: u32,
    pub trend: Trend,
    /// The percentage taken in each run of games, from the oldest. Empty if there are too few.
    pub points: Vec<u32>,
    /// The id of the first lesson that teaches it.
    pub lesson: String,
}

#[derive(Clone, Copy, Default)]
struct Tally {
    chances: usize,
    taken: usize,
}

impl SkillReport {
    /// `games` run from the latest.
    pub(crate) fn new(skill: Skill, games: &[PlayedGame]) -> SkillReport {
        let tally = |game: &PlayedGame| {
            let chances = || game.chances.iter().filter(|it| it.skill == skill);
            Tally { chances: chances().count(), taken: chances().filter(|it| it.cost == 0).count() }
        };
        let games: Vec<Tally> = games.iter().rev().map(tally).filter(|it| it.chances > 0).collect();
        let (total, trend) = (Tally::sum(&games), trend(&games));
        let count = if trend == Trend::TooFew { 0 } else { games.len().min(MOST_POINTS) };
        let run = |run| &games[run * games.len() / count..(run + 1) * games.len() / count];
        SkillReport {
            skill,
            chances: total.chances as u32,
            taken: total.taken as u32,
            trend,
            points: (0..count)
                .map(|it| (100.0 * Tally::sum(run(it)).share()).round() as u32)
                .collect(),
            lesson: skill.lesson().into(),
        }
    }
}

fn trend(games: &[Tally]) -> Trend {
    let total = Tally::sum(games);
    if total.chances < FEWEST_CHANCES || games.len() < FEWEST_GAMES {
        return Trend::TooFew;
    }
    let (earlier, later) = games.split_at(games.len() / 2);
    let (earlier, later) = (Tally::sum(earlier), Tally::sum(later));
    let weights = 1.0 / earlier.chances as f64 + 1.0 / later.chances as f64;
    let by_luck = CLEAR_CHANGE * (total.share() * (1.0 - total.share()) * weights).sqrt();
    match later.share() - earlier.share() {
        change if change > by_luck => Trend::Growing,
        _ if later.share() >= STRONG_SHARE => Trend::Strong,
        change if change < -by_luck => Trend::Slipping,
        _ if later.share() < WEAK_SHARE => Trend::Weak,
        _ => Trend::Steady,
    }
}

impl Tally {
    fn sum(all: &[Tally]) -> Tally {
        let (chances, taken) = (all.iter().map(|it| it.chances), all.iter().map(|it| it.taken));
        Tally { chances: chances.sum(), taken: taken.sum() }
    }

    fn share(self) -> f64 {
        self.taken as f64 / self.chances as f64
    }
}
