use coach::MoveReview;
use record::Level;
use rules::Game;

use super::{RAILS, game, people};
use crate::study::findings::{Finding, Swing};
use crate::study::lead::{GameResult, Lead};
use crate::study::{Adviser, Findings, FindingsSoFar, Moment, RetryVerdict};

/// The first player takes a whole chain and ties. Leaving two at move 15 would have won 6-2.
fn greedy() -> Game {
    game(&format!("{RAILS} a1-a2 b1-b2 c1-c2 d1-d2 e1-e2 a2-a3 b2-b3 c2-c3 d2-d3 e2-e3"))
}

fn study(adviser: &Adviser, game: Game) -> Findings {
    adviser.request().study(game, &people(), drop).unwrap()
}

/// As the UI sends it back.
fn moment(finding: &Finding) -> Moment {
    serde_json::from_value(serde_json::to_value(finding).unwrap()).unwrap()
}

#[test]
fn the_released_try_again_judges_by_the_last_review() {
    let adviser = Adviser::default();
    let mut indices = Vec::new();
    // The fourth move leaves a box that was there to take.
    let played = game("a1-b1 a2-b2 a1-a2 b1-c1 b1-b2 b2-c2 c1-c2");
    let report = |batch: Vec<MoveReview>| indices.extend(batch.iter().map(|result| result.index));
    adviser.request().review(played, report).unwrap();
    assert_eq!(indices, [6, 5, 4, 3, 2, 1, 0]);
    let accepted =
        |name: &str| adviser.request().try_again(3, name.parse().unwrap()).unwrap().accepted;
    assert!(accepted("b1-b2") && !accepted("b1-c1"));
}

#[test]
fn a_retry_is_judged_on_its_own_game() {
    let adviser = Adviser::default();
    let moment = moment(&study(&adviser, greedy()).moves[15]);
    study(&adviser, game(&format!("{RAILS} e2-e3 d2-d3 c2-c3 a2-a3 b2-b3")));
    let judge =
        |name: &str| adviser.request().judge_retry(greedy(), &moment, name.parse().unwrap());
    assert_eq!(judge("e1-e2"), Ok(RetryVerdict { accepted: true, cost: 0, proved: true }));
    assert_eq!(judge("d1-d2"), Ok(RetryVerdict { accepted: false, cost: 2, proved: true }));
    assert_eq!(judge("a2-a3"), Ok(RetryVerdict { accepted: false, cost: 4, proved: true }));
    assert!(judge("a1-b1").is_err());
}

#[test]
fn a_blunder_says_what_it_did_to_its_own_players_result() {
    let findings = study(&Adviser::default(), greedy());
    let blunder = &findings.moves[15];
    assert_eq!(blunder.proved_lead, Some(Lead { winner: Some(0), boxes: 4 }));
    assert_eq!(blunder.swing, Some(Swing { before: GameResult::Win, after: GameResult::Tie }));
    assert_eq!(findings.moves[16].swing, None);
    assert_eq!(Lead::of(4).result_for(1), GameResult::Loss);
}

#[test]
fn a_review_opens_on_the_decisive_move_or_else_on_a_persons_fault() {
    let adviser = Adviser::default();
    let lost =
        study(&adviser, game("3x1 a1-b1 a2-b2 a1-a2 c1-d1 b1-b2 b1-c1 b2-c2 c1-c2 c2-d2 d1-d2"));
    assert_eq!(Some(lost.open_at), lost.decisive.map(|index| index + 1));

    for computer in [0, 1] {
        let mut seats = people();
        seats[computer].computer = Some(Level::Casual);
        let tied = adviser.request().study(greedy(), &seats, drop).unwrap();
        let shown = &tied.moves[tied.open_at as usize - 1].review;
        assert_eq!(tied.decisive, None);
        assert!(tied.key_moments.contains(&shown.index));
        assert_ne!(usize::from(shown.player), computer);
    }
}

#[test]
fn the_key_moments_so_far_are_the_five_dearest_faults_in_order() {
    let (mut seen, mut reports) = (Vec::new(), 0);
    let check = |found: FindingsSoFar| {
        seen.extend(found.moves.iter().map(|it| (it.review.index, it.review.cost)));
        let (listed, others): (Vec<_>, Vec<_>) =
            seen.iter().partition(|(index, _)| found.key_moments.contains(index));
        let cheapest = listed.iter().map(|&&(_, cost)| cost).min().unwrap_or(0);
        assert_eq!(listed.len(), seen.iter().filter(|&&(_, cost)| cost > 0).count().min(5));
        assert!(others.iter().all(|&&(_, cost)| cost <= cheapest));
        assert!(found.key_moments.is_sorted());
        reports += 1;
    };
    // Both players leave boxes that are there to take, time after time.
    let careless =
        game(&format!("{RAILS} a1-a2 a2-a3 e1-e2 e2-e3 c1-c2 c2-c3 b1-b2 b2-b3 d1-d2 d2-d3"));
    Adviser::default().request().study(careless, &people(), check).unwrap();
    assert!(reports > 1 && seen.iter().filter(|(_, cost)| *cost > 0).count() > 5);
}
