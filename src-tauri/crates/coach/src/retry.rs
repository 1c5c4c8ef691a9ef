//! "Try again": another line at a reviewed moment.

use std::time::Duration;

use engine::{Engine, Limits};
use rules::{Line, MoveError, Position};

use crate::insight::has_reasons;
use crate::scene::{Scene, for_first, is_duel, lead};
use crate::search::{Proof, Search};
use crate::{Fact, Hint, MoveReview, explain, heuristic, hint};

const USUAL_TIME: Duration = Duration::from_secs(5);

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, specta::Type))]
#[cfg_attr(feature = "wire", serde(rename_all = "camelCase"))]
#[non_exhaustive]
pub struct Attempt {
    /// The line is as good as the review's best.
    pub accepted: bool,
    /// The boxes that it costs; 0 if it is accepted.
    pub cost: u32,
    /// Whether `cost` is exact.
    pub proved: bool,
    /// What is wrong with it, if it is not accepted. Its fields can give the answer away.
    /// Under must-take and misère, a line that can't be judged is not accepted and has no fact.
    pub fact: Option<Fact>,
}

/// Judges `line` in `position`, the one before the move that `moment` reviews. A proved moment is
/// judged by proof, and an estimated one by the same rules of thumb as in the review.
///
/// The time limit is 5 s if there is no limit. Fails if `line` or the moment's best is not legal.
pub fn try_again(
    position: &Position,
    moment: &MoveReview,
    line: Line,
    engine: &mut Engine,
    limits: &Limits,
) -> Result<Attempt, MoveError> {
    position.clone().play(line)?;
    position.clone().play(moment.best)?;
    if line == moment.line && line != moment.best {
        return Ok(Attempt::new(
            moment.fact.clone().map(|fact| (moment.cost, fact)),
            moment.proved,
        ));
    }
    let margin = if moment.proved { moment.before.map(|it| it.boxes) } else { None };
    judge_line(position, moment.best, margin, line, engine, limits)
}

/// As [`try_again`], for a caller that has kept only the review's `best` line and, if the moment
/// was proved, its margin `before`.
pub fn judge_line(
    position: &Position,
    best: Line,
    proved_margin: Option<i32>,
    line: Line,
    engine: &mut Engine,
    limits: &Limits,
) -> Result<Attempt, MoveError> {
    position.clone().play(line)?;
    position.clone().play(best)?;
    if line == best {
        return Ok(Attempt::new(None, proved_margin.is_some()));
    }
    let mut search = Search::new(engine, limits, USUAL_TIME);
    let scene = Scene::of(position);
    if let Some(margin) = proved_margin
        && let Some(value) = search.part(0.9).prove_line(position, line)
    {
        let best_value = for_first(position, margin - lead(position));
        let proof = Proof { value: best_value, best };
        let fault = (value < best_value).then(|| {
            let (_, fact) = explain::mistake(&mut search.part(0.1), &scene, proof, line, value);
            ((best_value - value) as u32 / 2, fact)
        });
        return Ok(Attempt::new(fault, true));
    }
    if !has_reasons(position) {
        return Ok(Attempt { accepted: false, cost: 0, proved: false, fact: None });
    }
    let fault = heuristic::fault(&mut search, &scene, line);
    Ok(Attempt::new(fault.map(|fault| (fault.cost, fault.fact)), false))
}

/// A hint that leads to a line which [`judge_line`] accepts, given the same arguments.
pub fn hint_for_line(
    position: &Position,
    best: Line,
    proved_margin: Option<i32>,
    engine: &mut Engine,
    limits: &Limits,
) -> Result<Hint, MoveError> {
    position.clone().play(best)?;
    let scene = Scene::of(position);
    Ok(match proved_margin {
        _ if !has_reasons(position) => hint::unexplained(best, proved_margin.is_some()),
        Some(margin) => {
            let proof = Proof { value: for_first(position, margin - lead(position)), best };
            hint::proved(&mut Search::new(engine, limits, USUAL_TIME), &scene, proof)
        }
        None if is_duel(position) => hint::describe(&scene, best),
        None => hint::describe_plainly(&scene, best),
    })
}

impl Attempt {
    fn new(fault: Option<(u32, Fact)>, proved: bool) -> Attempt {
        let (cost, fact) = fault.unzip();
        Attempt { accepted: fact.is_none(), cost: cost.unwrap_or(0), proved, fact }
    }
}
