use super::*;

/// Whoever does not start takes all four boxes of a 4x1 board.
const SWEEP: &str = "a1-b1 b1-c1 c1-d1 d1-e1 a2-b2 b2-c2 c2-d2 d2-e2 a1-a2 b1-b2 c1-c2 d1-d2 e1-e2";

fn plan(players: &[ProfileId], columns: u32, rows: u32) -> Plan {
    let seat = |(&id, colour)| Seat { profile: Some(id), ..Seat::unnamed(colour) };
    let players = players.iter().zip(Colour::ALL).map(seat).collect();
    let ways = Ways { fair: true, ..Ways::PLAIN };
    Plan { boxes: setup(columns, rows).boxes, players, starter: 0, ways }
}

#[test]
fn those_with_no_record_start_level_and_a_stronger_character_gives_more() {
    let mut home = Home::new(4, 4);
    let ids = ["Ada", "Ben"].map(|name| home.add_profile(name));
    assert_eq!(home.app.fair_head_starts(plan(&ids, 4, 4)), Ok(vec![0, 0]));
    let mut against = |character| {
        let mut plan = plan(&ids, 4, 4);
        plan.players[1] = Seat::for_character(character, Colour::Orange);
        home.app.fair_head_starts(plan).unwrap()
    };
    // 0.35 of 16 boxes for each level, from Snail.
    let proposed = [Character::Snail, Character::Duck, Character::Turtle].map(&mut against);
    assert_eq!(proposed, [[0, 0], [3, 0], [11, 0]]);
}

/// The second seat takes all nine boxes of a strip.
fn sweep_nine(home: &mut Home, plan: Plan) {
    home.app.start_game(Plan { boxes: setup(9, 1).boxes, ..plan }).unwrap();
    for line in rules::Grid::new(9, 1).unwrap().lines().map(|line| line.to_string()) {
        if home.app.table.computer_to_move().is_some() {
            home.answer(&line)
        } else {
            home.play(&line)
        }
    }
}

#[test]
fn each_child_gets_a_head_start_from_their_own_games_whatever_help_they_had_in_them() {
    let mut home = Home::new(4, 1);
    let [ada, ben, dad] = ["Ada", "Ben", "Dad"].map(|name| home.add_profile(name));
    home.app.start_game(plan(&[ada, dad], 4, 1)).unwrap();
    home.play(SWEEP);
    assert_eq!(home.app.fair_head_starts(plan(&[dad, ada], 4, 4)), Ok(vec![0, 0]));

    let mut helped = plan(&[ada, dad], 9, 1);
    helped.ways.head_starts = vec![3];
    sweep_nine(&mut home, helped);
    // Dad took the whole board once, which counts as much as the level start that was expected.
    assert_eq!(home.app.fair_head_starts(plan(&[dad, ada], 4, 4)), Ok(vec![0, 8]));
    // Ben has met neither, and comes halfway: of 6 boxes at stake, a third and a sixth.
    assert_eq!(home.app.fair_head_starts(plan(&[dad, ada, ben], 3, 3)), Ok(vec![0, 2, 1]));
}

#[test]
fn beating_a_character_shows_strength_and_losing_to_one_never_does() {
    let mut home = Home::new(4, 1);
    let [ada, ben, cem] = ["Ada", "Ben", "Cem"].map(|name| home.add_profile(name));
    for (child, seat, character) in [(ada, 0, Character::Snail), (cem, 1, Character::Raven)] {
        let mut duel = plan(&[child, child], 9, 1);
        duel.players[seat] = Seat::for_character(character, duel.players[seat].colour);
        sweep_nine(&mut home, duel);
    }
    // Ada went halfway to the whole board's lead.
    assert_eq!(home.app.fair_head_starts(plan(&[ada, ben], 4, 4)), Ok(vec![0, 8]));
    assert_eq!(home.app.fair_head_starts(plan(&[cem, ben], 4, 4)), Ok(vec![0, 0]));
}

#[test]
fn a_rematch_moves_the_head_start_by_half_the_margin_also_after_a_restart() {
    let mut home = Home::new(4, 1);
    let ids = ["Ada", "Ben"].map(|name| home.add_profile(name));
    for (misere, after_one, after_two) in [(false, [2, 0], [0, 1]), (true, [2, 0], [0, 1])] {
        let mut plan = plan(&ids, 4, 1);
        (plan.ways.misere, plan.ways.best_of) = (misere, Some(3));
        home.app.start_game(plan).unwrap();
        for scores in [after_one, after_two] {
            home.play(SWEEP);
            home = home.relaunch();
            home.app.rematch(home.turn().game).unwrap();
            assert_eq!(home.status().scores, scores);
        }
    }
    assert_eq!(home.entries(Section::All).len(), 2);
}

#[test]
fn an_ordinary_head_start_stays_as_it_was_agreed() {
    let mut home = Home::new(4, 1);
    let mut plan = home.app.plan();
    plan.ways.head_starts = vec![1];
    home.app.start_game(plan).unwrap();
    home.play(SWEEP);
    home.app.rematch(home.turn().game).unwrap();
    assert_eq!(home.status().scores, [1, 0]);
}
