//! The words around a diagram: all that `dab show` writes there, and whose turn it is.

use rules::{Player, Square, Variant};

use crate::LoadError;
use crate::reader::mail::fold;

/// As in `3x3 dots (a shape of 3 boxes)`.
pub const SHAPED: &str = "dots (a shape of";
const AFTER_THE_MOVER: [&str; 5] = [" to move", " to play", "'s turn", "'s move", " moves next"];

#[derive(Default)]
pub struct Caption {
    /// From `1. Ada: 3` and on: each name, with its score.
    pub players: Vec<(String, u32)>,
    pub variant: Variant,
    /// From `4 of 7 lines drawn`.
    pub lines_drawn: Option<[usize; 2]>,
    /// Every line but the players'.
    pub rest: String,
    /// What stands before each `to move`.
    movers: Vec<String>,
}

impl Caption {
    pub fn read(lines: &[&str]) -> Caption {
        let mut caption = Caption::default();
        for line in lines {
            if let Some(player) = player(line, caption.players.len() + 1) {
                caption.players.push(player);
                continue;
            }
            caption.rest.extend([line, "\n"]);
            let mut line = fold(line.trim());
            let movers = AFTER_THE_MOVER.into_iter().filter_map(|words| line.rsplit_once(words));
            caption.movers.extend(movers.map(|(before, _)| before.trim_end_matches(',').into()));
            // A name says nothing of the rules.
            for (name, _) in caption.players.iter().take(4).filter(|(name, _)| name.len() > 5) {
                line = line.replace(&fold(name), "");
            }
            caption.read_rules(&line);
        }
        caption
    }

    fn read_rules(&mut self, line: &str) {
        let has = |words: &[&str]| words.iter().any(|word| line.contains(word));
        self.variant.must_take |= has(&["must-take", "musttake", "on offer must be taken"]);
        self.variant.misere |= has(&["misere"]);
        if let Some((_, boxes)) = line.split_once("handicap") {
            self.variant.handicap = numbers(boxes).collect();
        }
        if let Some((before, _)) = line.split_once(" lines drawn")
            && let Some((before, all)) = before.rsplit_once(" of ")
        {
            let counts = numbers(before).next_back().zip(all.parse().ok());
            self.lines_drawn = counts.map(|(drawn, all)| [drawn as usize, all]);
        }
    }

    /// None unless it names one player, by their name, their mark or their number.
    pub fn turn(&self, names: &[String]) -> Option<Player> {
        let mut named = self.movers.iter().map(|said| seat_named(said, names));
        let first = named.next()??;
        named.all(|other| other == Some(first)).then_some(first)
    }

    pub fn check_scores(&self, owners: &[(Square, Player)]) -> Result<(), LoadError> {
        for (seat, (_, score)) in self.players.iter().enumerate() {
            let boxes = owners.iter().filter(|&&(_, owner)| usize::from(owner) == seat).count();
            if boxes as u32 + self.variant.handicap.get(seat).unwrap_or(&0) != *score {
                return Err(LoadError::Scores);
            }
        }
        Ok(())
    }
}

fn player(line: &str, number: usize) -> Option<(String, u32)> {
    let (name, score) = line.trim().strip_prefix(&format!("{number}."))?.rsplit_once(':')?;
    Some((name.trim().into(), score.trim().parse().ok()?))
}

fn numbers(text: &str) -> impl DoubleEndedIterator<Item = u32> {
    text.split(|c: char| !c.is_ascii_digit()).flat_map(str::parse)
}

/// The whole of what was said is tried first, since a name may end like another.
fn seat_named(said: &str, names: &[String]) -> Option<Player> {
    let last_word = said.rsplit(|c: char| !c.is_alphanumeric()).next().unwrap_or_default();
    for wanted in [said, last_word] {
        let mut seats =
            (0..).zip(names).filter(|(_, name)| !name.is_empty() && fold(name) == wanted);
        if let Some((seat, _)) = seats.next() {
            return seats.next().is_none().then_some(seat);
        }
    }
    // A number is a seat only where the boxes are marked with those.
    let seat = last_word.parse::<Player>().ok()?.checked_sub(1)?;
    names.get(usize::from(seat)).is_some_and(String::is_empty).then_some(seat)
}
