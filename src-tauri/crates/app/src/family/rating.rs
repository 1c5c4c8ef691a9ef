//! A player's strength, in levels from 1 for `beginner`, as their games so far suggest it.
//!
//! It is the mean of a belief over all strengths, which each result updates by Bayes' rule. So a
//! loss to a far stronger character says little, and a win against one says much.

use super::career::mark_of;
use super::results::{Duel, Outcome};

const STEP: f64 = 0.1;
/// From 0 to half a level above the last.
const STEPS: usize = 56;
/// The odds of beating the level below one's own: about what each level scores against the last.
const ODDS_PER_LEVEL: f64 = 10.0;
/// Of newcomers, each level is this much rarer than the one below.
const RARITY: f64 = 0.67;
/// Players change, so after each game this share of the belief moves to either side,
const DRIFT: f64 = 0.2;
/// and this share starts afresh.
const DOUBT: f64 = 0.002;

pub struct Rating([f64; STEPS]);

impl Rating {
    pub fn of_newcomer() -> Rating {
        Rating(std::array::from_fn(|step| RARITY.powf(STEP * step as f64))).normalised()
    }

    pub fn after(self, duel: Duel) -> Rating {
        let (belief, mark) = (self.0, mark_of(duel.character));
        Rating(std::array::from_fn(|step| {
            let beside = belief[step.saturating_sub(1)] + belief[(step + 1).min(STEPS - 1)];
            let before = (1.0 - 2.0 * DRIFT) * belief[step] + DRIFT * beside + DOUBT / STEPS as f64;
            let wins = 1.0 / (1.0 + ODDS_PER_LEVEL.powf(mark - STEP * step as f64));
            before
                * match duel.outcome {
                    Outcome::Won => wins,
                    Outcome::Tied => (wins * (1.0 - wins)).sqrt(),
                    Outcome::Lost => 1.0 - wins,
                }
        }))
        .normalised()
    }

    pub fn strength(&self) -> f64 {
        self.0.iter().enumerate().map(|(step, share)| STEP * step as f64 * share).sum()
    }

    fn normalised(self) -> Rating {
        let total: f64 = self.0.iter().sum();
        Rating(self.0.map(|share| share / total))
    }
}

#[cfg(test)]
mod tests {
    use record::Character::{self, Cat, Duck, Fox, Rabbit, Snail, Turtle};

    use super::Outcome::{Lost, Won};
    use super::*;

    fn strength(games: &[(Character, Outcome)]) -> f64 {
        let duel = |&(character, outcome)| Duel { character, profile: None, outcome };
        games.iter().map(duel).fold(Rating::of_newcomer(), Rating::after).strength()
    }

    #[test]
    fn one_game_against_cat_puts_nobody_below_snail() {
        assert!((mark_of(Snail)..mark_of(Rabbit)).contains(&strength(&[(Cat, Lost)])));
        assert!(strength(&[(Cat, Lost); 5]) > mark_of(Snail));
        assert!(strength(&[(Cat, Won)]) > mark_of(Fox));
        assert!(strength(&[(Snail, Lost); 2]) < mark_of(Snail));
    }

    #[test]
    fn an_even_record_is_the_opponents_strength_and_growth_is_followed() {
        let even = |character| [(character, Won), (character, Lost)].repeat(15);
        assert!((strength(&even(Duck)) - mark_of(Duck)).abs() < 0.15);
        assert!((strength(&[even(Duck), even(Turtle)].concat()) - mark_of(Turtle)).abs() < 0.25);
    }
}
