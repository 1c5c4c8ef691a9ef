mod words;

use std::io::Write;
use std::time::Duration;

use anyhow::{Context, Result};
use coach::{Advice, Fact, Insight, Margin, MoveReview};
use engine::Limits;
use record::Record;
use rules::Position;
use serde_json::{Value, json};

use crate::game_file::GameFile;
use crate::options::Resources;
use crate::{drawing, progress, show, variant};

/// Judge every move of a saved game, and explain the ones that decided it
///
/// A move's loss is the best value minus its own, so a box that changes hands counts twice. What
/// is out of reach in the time allowed is marked as an estimate.
#[derive(clap::Args)]
pub struct Review {
    #[command(flatten)]
    game: GameFile,
    /// Milliseconds for the whole game [default: 9000]
    #[arg(long, value_name = "MS")]
    time: Option<u64>,
    /// Nodes for each search, in place of a time. On one thread, the review is then the same each time
    #[arg(long, value_name = "N")]
    nodes: Option<u64>,
    #[command(flatten)]
    resources: Resources,
    /// Print {"moves": [{"move", "player", "loss", "proved", "best"}]} for a program to read
    #[arg(long)]
    json: bool,
}

impl Review {
    pub fn run(self, out: &mut impl Write) -> Result<()> {
        let record = self.game.open()?;
        let review = self.review(&record)?;
        if !self.json {
            return print(&record, &review, out);
        }
        let moves: Vec<Value> = review.moves.iter().map(to_json).collect();
        let advice =
            |it: &Advice| json!({"player": it.player, "lesson": it.lesson, "move": it.example});
        let summary = json!({
            "moves": moves, "moments": review.key_moments, "decisive": review.decisive,
            "lostBy": review.lost_by, "practise": review.advice.iter().map(advice).collect::<Value>(),
        });
        Ok(writeln!(out, "{summary}")?)
    }

    fn review(&self, record: &Record) -> Result<coach::Review> {
        let bar = progress::bar(record.game().moves().len() as u64);
        let time = self.time.map(Duration::from_millis);
        let limits = Limits { time, nodes: self.nodes, ..self.resources.unlimited() };
        coach::review(record.game(), &mut self.resources.engine(), &limits, |_| bar.inc(1))
            .context("the review was cancelled")
    }
}

fn to_json(verdict: &MoveReview) -> Value {
    json!({
        "move": verdict.line.to_string(), "player": verdict.player, "loss": verdict.loss,
        "proved": verdict.proved, "best": verdict.best.to_string(),
        "grade": words::grade(verdict.grade), "lesson": verdict.lesson,
        "margin": verdict.after.map(|margin| margin.boxes),
        "marginProved": verdict.after.is_some_and(|margin| margin.proved),
        "control": verdict.control.map(|change| words::control(change).0),
        "explanation": verdict.fact.as_ref().map(|fact| words::fact(fact, verdict)),
    })
}

fn print(record: &Record, review: &coach::Review, out: &mut impl Write) -> Result<()> {
    let names: Vec<String> = record.seats().iter().map(show::name).collect();
    let end = record.game().position();
    writeln!(out, "{}", drawing::board(end))?;
    write!(out, "{}", variant::describe(record.game().setup()))?;
    for ((number, name), score) in (1..).zip(&names).zip(end.scores()) {
        writeln!(out, "{number}. {name}: {score}")?;
    }
    let proved = review.moves.iter().filter(|verdict| verdict.proved).count();
    writeln!(out, "Moves judged by proof: {proved} of {}.", review.moves.len())?;
    if review.insight != Insight::Full && proved < review.moves.len() {
        writeln!(out, "Under these rules the coach can't judge a move without a proof.")?;
    } else if review.key_moments.is_empty() {
        writeln!(out, "No move stands out.")?;
    }
    match review.lost_by {
        Some(0) => {
            writeln!(out, "No move lost the game: against best play it was lost from the start.")?
        }
        Some(moves) => {
            writeln!(out, "The game was lost by move {moves}, before the proofs begin.")?
        }
        None => {}
    }
    for Advice { player, lesson, .. } in &review.advice {
        writeln!(
            out,
            "For {} to practise: {}.",
            names[usize::from(*player)],
            words::practice(lesson)
        )?;
    }
    let mut position = Position::new(record.game().setup());
    for verdict in &review.moves {
        if review.key_moments.contains(&verdict.index) {
            let (number, name) = (verdict.index + 1, &names[usize::from(verdict.player)]);
            let mark = match (review.decisive == Some(verdict.index), verdict.proved) {
                (true, true) => ", which lost the game",
                (true, false) => ", the main reason",
                (false, _) => "",
            };
            writeln!(out, "\nMove {number}{mark}: {name} played {} here.\n", verdict.line)?;
            writeln!(out, "{}", drawing::board(&position))?;
            print_moment(verdict, &names, out)?;
        }
        position.play(verdict.line)?;
    }
    Ok(())
}

fn print_moment(verdict: &MoveReview, names: &[String], out: &mut impl Write) -> Result<()> {
    if let Some(fact) = &verdict.fact {
        writeln!(out, "{}", words::fact(fact, verdict))?;
    }
    let has_said_so =
        matches!(verdict.fact, Some(Fact::LostControl { .. } | Fact::LostChainFight { .. }));
    if !has_said_so && let Some(change) = verdict.control {
        writeln!(out, "{}", words::control(change).1)?;
    }
    let (best, cost) = (verdict.best, words::boxes(verdict.cost as usize));
    match (verdict.cost, verdict.proved) {
        (0, _) => {}
        (_, true) => writeln!(out, "Best was {best}. This cost {cost} (proved).")?,
        (_, false) => writeln!(out, "{best} looks better, by about {cost} (estimated).")?,
    }
    let outlook = |margin: Margin| match margin.boxes {
        0 => "a tie".into(),
        boxes => format!("{} wins by {}", names[usize::from(boxes < 0)], boxes.abs()),
    };
    match (verdict.before.map(outlook), verdict.after.map(outlook)) {
        (Some(before), Some(after)) if verdict.proved && before != after => {
            writeln!(out, "With best play: before it, {before}; after it, {after}.")?;
        }
        (Some(before), _) if verdict.proved => writeln!(out, "With best play: {before}.")?,
        _ => {}
    }
    Ok(())
}
