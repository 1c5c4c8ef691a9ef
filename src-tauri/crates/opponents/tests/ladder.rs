use engine::{Engine, Limits};
use record::Character;
use rules::{Grid, Position, Setup, Shape, Variant};

fn play(setup: &Setup, seats: &[Character], seed: u64, engine: &mut Engine) -> Position {
    let (mut position, limits) =
        (Position::new(setup), Limits { nodes: Some(20_000), ..Limits::default() });
    while let Some(player) = position.turn() {
        let line = opponents::choose(engine, &position, seats[usize::from(player)], &limits, seed);
        position.play(line.unwrap()).unwrap();
    }
    position
}

#[test]
fn on_5x5_dots_each_character_scores_65_to_88_percent_against_the_one_below() {
    const GAMES: u64 = 1500;
    let (setup, engine) = (Setup::two_players(Grid::new(4, 4).unwrap()), &mut Engine::new(1 << 20));
    for pair in Character::ALL.windows(2).filter(|pair| pair[1] != Character::Raven) {
        let share = |seed: u64| {
            let seat = seed as usize % 2;
            let winners = play(&setup, &[pair[1 - seat], pair[seat]], seed, engine).winners();
            f64::from(winners.contains(&(seat as u8))) / winners.len() as f64
        };
        let score = (0..GAMES).map(share).sum::<f64>() / GAMES as f64;
        assert!((0.65..=0.88).contains(&score), "{pair:?}: {score}");
    }
}

#[test]
fn every_character_plays_shapes_to_the_end_under_every_rule_and_with_more_players() {
    let engine = &mut Engine::new(1 << 20);
    for (seed, &character) in (0..).zip(Character::ALL) {
        for (case, name) in
            ["ring", "dog", "stairs", "flag", "arrow", "key"].into_iter().enumerate()
        {
            let (shape, players) = (Shape::named(name).unwrap(), case.max(3) - 1);
            let variant =
                Variant { must_take: case % 2 == 1, misere: case & 2 != 0, ..Variant::default() };
            let setup = Setup::new(shape.grid(), players, 0).unwrap().with_shape(shape.clone());
            let end = play(&setup.with_variant(variant).unwrap(), &[character; 4], seed, engine);
            assert_eq!(end.scores().iter().sum::<u32>() as usize, shape.square_count());
        }
    }
}
