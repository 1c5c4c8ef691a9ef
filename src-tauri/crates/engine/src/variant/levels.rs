//! The five levels. The weaker ones follow rules of thumb, and the others see the end coming from
//! ever further away.

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rules::Line;

use super::net::{self, Link, Net};
use super::search::Search;
use super::{Study, exchange, playout};
use crate::board::Edge;
use crate::budget::Budget;
use crate::{Level, Random};

/// How often the beginner thinks as the casual player does. Otherwise it draws any line.
const BEGINNER_THINKS: f64 = 0.5;

/// How often it forgets that boxes count against it, and takes one that it could leave.
const BEGINNER_FORGETS_MISERE: f64 = 0.6;

/// How often the careful player thinks of what the opponent can give back.
const CAREFUL_IS_WARY: f64 = 0.6;

/// How far a level looks.
struct Prober {
    /// The largest size of net that it tries to prove.
    proves: usize,
    /// The largest that it plays out at random.
    samples: usize,
    /// The cells that it plays out for each line.
    sample_cells: usize,
    /// The moves that it searches in an [`exchange`].
    exchanges: u32,
}

const CAREFUL_MISERE: Prober = Prober { proves: 3, samples: 3, sample_cells: 400, exchanges: 0 };
const STRONG: Prober = Prober { proves: 12, samples: 12, sample_cells: 400, exchanges: 1 };
const EXPERT: Prober = Prober { proves: 36, samples: 40, sample_cells: 10_000, exchanges: 6 };

/// When each stage must end, in percent of the time.
const PROVING_TIME: u32 = 75;
const GUESSING_TIME: u32 = 92;

impl Study<'_> {
    /// `None` once the game is over.
    pub fn choose(&mut self, level: Level, seed: u64) -> Option<Line> {
        let turn = (self.position.free_count() as u64).rotate_right(16);
        let random = &mut Random::seed_from_u64(seed ^ turn);
        let edge = self.forced_capture().or_else(|| match level {
            Level::Beginner => self.beginner(random),
            Level::Casual => self.casual(random),
            _ => self.look_ahead(level, random).or_else(|| self.plain(level, random)),
        });
        edge.map(|edge| self.board.line(edge))
    }

    pub(super) fn forced_capture(&self) -> Option<Edge> {
        self.rules.must_take.then(|| self.capture())?
    }

    fn capture(&self) -> Option<Edge> {
        let board = &self.board;
        board.edges_from(board.boxes().find(|&cell| board.degree(cell) == 1)?).next()
    }

    fn beginner(&self, random: &mut Random) -> Option<Edge> {
        if let Some(capture) = self.capture()
            && random.random_bool(BEGINNER_FORGETS_MISERE)
        {
            return Some(capture);
        }
        if random.random_bool(BEGINNER_THINKS) {
            self.casual(random)
        } else {
            self.any_line(random)
        }
    }

    fn any_line(&self, random: &mut Random) -> Option<Edge> {
        self.board.edges().collect::<Vec<_>>().choose(random).copied()
    }

    /// Takes no box under misère, and gives some if they must then be taken. Otherwise plays safe.
    fn casual(&self, random: &mut Random) -> Option<Edge> {
        let is_sound = |&edge: &Edge| match self.rules.must_take {
            true => self.board.is_safe(edge) != self.rules.misere,
            false => self.board.closes(edge) == 0,
        };
        let sound: Vec<Edge> = self.board.edges().filter(is_sound).collect();
        sound.choose(random).copied().or_else(|| self.any_line(random))
    }

    /// Under must-take, gives the fewest boxes. Under misère too, gives the most, and tries to
    /// leave a lone opponent none to give back.
    pub(super) fn plain(&self, level: Level, random: &mut Random) -> Option<Edge> {
        if !self.rules.must_take {
            return self.casual(random);
        }
        let is_wary = self.rules.misere
            && self.position.scores().len() == 2
            && (level > Level::Careful || random.random_bool(CAREFUL_IS_WARY));
        let prepares_gift = |edge: Edge| edge.ends().iter().any(|&end| self.board.degree(end) == 3);
        let cost = |&(link, edge): &(Link, Edge)| {
            (self.rules.worth(link.boxes.into()), is_wary && prepares_gift(edge))
        };
        let mut links = net::links(&self.board, self.rules);
        let least = links.iter().map(cost).min()?;
        links.retain(|link| cost(link) == least);
        links.choose(random).map(|&(_, edge)| edge)
    }

    fn look_ahead(&mut self, level: Level, random: &mut Random) -> Option<Edge> {
        let effort = match level {
            Level::Expert => EXPERT,
            Level::Strong => STRONG,
            _ if self.rules.must_take => return None,
            _ => CAREFUL_MISERE,
        };
        if !net::may_fit(&self.board, self.rules) {
            return None;
        }
        let mut links = net::links(&self.board, self.rules);
        let (size, net) = (net::size(&links), Net::new(&self.board, self.rules, &links)?);
        links.shuffle(random);
        let edge_of = |link| links.iter().find(|it| it.0 == link).map(|&(_, edge)| edge);
        let guessing = &self.budget.until(GUESSING_TIME);
        if let Some(lead) = self.lead() {
            if size <= effort.proves {
                let budget = &self.budget.until(PROVING_TIME);
                let proof = Search { table: self.table, budget }.prove(&net, 1 - lead);
                if proof.value().is_some() || (proof.by.is_some() && proof.at_least + lead >= 0) {
                    return proof.by.and_then(edge_of);
                }
            }
            if self.rules.must_take && self.rules.misere {
                let mut steps = net.steps();
                steps.shuffle(random);
                steps.sort_by_key(|step| -step.gain);
                return exchange::best_link(steps, effort.exchanges, guessing).and_then(edge_of);
            }
        }
        if size > effort.samples {
            return None;
        }
        // The plain choice wins ties, and stands for any equal chains that the net has cancelled.
        let others = net.steps().into_iter().filter_map(|step| edge_of(step.link));
        let edges: Vec<Edge> = self.plain(level, random).into_iter().chain(others).collect();
        let rounds = (effort.sample_cells / self.board.cell_count()).max(1);
        self.best_on_average(&edges, rounds, guessing, random)
    }

    /// How far the mover is ahead, with any handicap. `None` with more than two players.
    fn lead(&self) -> Option<i32> {
        let &[first, second] = self.position.scores() else { return None };
        let lead = self.rules.worth(first as i32 - second as i32);
        Some(if self.position.turn()? == 0 { lead } else { -lead })
    }

    /// Earlier lines win ties.
    fn best_on_average(
        &self,
        edges: &[Edge],
        rounds: usize,
        budget: &Budget,
        random: &mut Random,
    ) -> Option<Edge> {
        let players = self.position.scores().len();
        let mut totals = vec![0; edges.len()];
        for _ in 0..if edges.len() > 1 { rounds } else { 0 } {
            // The same luck for each line makes them easier to tell apart.
            let seed = random.random();
            let own_boxes = |&edge: &Edge| {
                budget.draw(1).ok()?;
                let (rest, random) = (self.board.without(edge), &mut Random::seed_from_u64(seed));
                let shares = playout::shares(rest, self.rules, players, random);
                Some(match self.board.closes(edge) {
                    0 => shares[players - 1],
                    taken => taken + shares[0],
                })
            };
            let Some(round) = edges.iter().map(own_boxes).collect::<Option<Vec<_>>>() else {
                break;
            };
            totals.iter_mut().zip(round).for_each(|(total, boxes)| *total += boxes);
        }
        let best = edges.iter().zip(totals).min_by_key(|&(_, boxes)| -self.rules.worth(boxes));
        best.map(|(&edge, _)| edge)
    }
}
