//! A profile's results, worked out from the finished games in the library.

use std::ops::ControlFlow;

use record::{Character, Level, ProfileId};
use serde::Serialize;
use specta::Type;
use store::{Summary, Tables};

use super::Roster;
use super::rating::Rating;
use super::results::{Duel, Outcome, is_fair};

const CHART_POINTS: usize = 50;

#[derive(Clone, Debug, PartialEq, Serialize, Type)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Opponent {
    Computer {
        /// For a character between two levels, the lower one.
        level: Level,
        character: Character,
    },
    Profile {
        id: ProfileId,
    },
    /// Someone with no profile. The name may be empty.
    Guest {
        name: String,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Type)]
pub struct Results {
    pub opponent: Opponent,
    pub won: u32,
    pub tied: u32,
    pub lost: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Type)]
pub struct Career {
    /// In a game of three or four, the scores are compared with each of the others.
    pub results: Vec<Results>,
    /// Fair games against one computer.
    pub rated: u32,
    /// In hundredths of a level: at first, and then after each rated game or each run of them.
    pub strength: Vec<u32>,
}

impl Career {
    /// Opponents whose profile is gone count as guests.
    pub(crate) fn read(tables: &Tables, profile: ProfileId) -> store::Result<Career> {
        let (roster, mut games) = (Roster::read(tables)?, Vec::new());
        tables.visit_results(Some(&roster.ids_of(profile)), |result| {
            games.push(roster.resolve(result.summary));
            ControlFlow::Continue(())
        })?;
        Ok(Career::of(profile, games.iter().rev()))
    }

    /// `games` run from the oldest.
    fn of<'a>(profile: ProfileId, games: impl Iterator<Item = &'a Summary>) -> Career {
        let (mut career, mut rating) = (Career::default(), Rating::of_newcomer());
        let mut strengths = vec![rating.strength()];
        for game in games {
            let Some(own) = game.players.iter().find(|it| it.profile == Some(profile)) else {
                continue;
            };
            for other in game.players.iter().filter(|other| other.profile != Some(profile)) {
                let opponent = match (other.character, other.profile) {
                    (Some(character), _) => {
                        Opponent::Computer { level: character.level(), character }
                    }
                    (None, Some(id)) => Opponent::Profile { id },
                    (None, None) => Opponent::Guest { name: other.name.clone() },
                };
                career.count(opponent, Outcome::of(own.merit, other.merit));
            }
            if is_fair(game)
                && let Some(duel) = Duel::of(game)
            {
                rating = rating.after(duel);
                strengths.push(rating.strength());
            }
        }
        let (first, later) = strengths.split_at(1);
        let runs = later.rchunks(later.len().div_ceil(CHART_POINTS).max(1)).rev();
        let mean =
            |run: &[f64]| (100.0 * run.iter().sum::<f64>() / run.len() as f64).round() as u32;
        let strength = [first].into_iter().chain(runs).map(mean).collect();
        Career { rated: later.len() as u32, strength, ..career }
    }

    fn count(&mut self, opponent: Opponent, outcome: Outcome) {
        let known = self.results.iter().position(|results| results.opponent == opponent);
        let index = known.unwrap_or_else(|| {
            self.results.push(Results { opponent, won: 0, tied: 0, lost: 0 });
            self.results.len() - 1
        });
        let results = &mut self.results[index];
        match outcome {
            Outcome::Won => results.won += 1,
            Outcome::Tied => results.tied += 1,
            Outcome::Lost => results.lost += 1,
        }
    }
}

/// Of each character, in hundredths of a level.
pub fn strengths() -> Vec<u32> {
    Character::ALL.iter().map(|&it| (100.0 * mark_of(it)) as u32).collect()
}

/// A character's strength, in levels.
pub fn mark_of(character: Character) -> f64 {
    f64::from(character.level() as u8 + 1) + if character.is_between_levels() { 0.5 } else { 0.0 }
}

#[cfg(test)]
mod tests {
    use record::Record;
    use serde_json::json;

    use super::*;

    /// Drawing the lines in this order gives the second player 6 boxes of 9.
    const MOVES: &str = "a1-b1 b1-c1 c1-d1 a2-b2 b2-c2 c2-d2 a3-b3 b3-c3 c3-d3 a4-b4 b4-c4 c4-d4 \
                         a1-a2 b1-b2 c1-c2 d1-d2 a2-a3 b2-b3 c2-c3 d2-d3 a3-a4 b3-b4 c3-c4 d3-d4";

    fn duel(level: &str, win: bool, take_backs: bool) -> Summary {
        let save = json!({
            "format": "dots-and-boxes", "version": 1, "boxes": {"columns": 3, "rows": 3},
            "players": [{"profile": 7}, {"computer": level}], "starter": u8::from(win),
            "takeBacks": take_backs, "moves": MOVES.split(' ').collect::<Vec<_>>(),
        });
        Summary::of(&Record::from_bytes(save.to_string().as_bytes()).unwrap())
    }

    #[test]
    fn strength_follows_fair_games_alone() {
        let games = [
            duel("beginner", true, false),
            duel("expert", false, false),
            duel("expert", true, true),
            duel("beginner", false, false),
        ];
        let Career { rated, strength, .. } = Career::of(7, games.iter());
        assert_eq!((rated, strength.len()), (3, 4));
        assert!(
            strength[0] < strength[1] && strength[1] > strength[2] && strength[2] > strength[3]
        );
    }
}
