use proptest::prelude::*;
use proptest::sample::{Index, select};
use rules::{Game, Grid, Setup, Start, Variant};

/// Played at random, under any rules. A quarter are plain games.
pub fn finished_game() -> impl Strategy<Value = Game> {
    let start = select(&[Start::Empty, Start::Swedish, Start::Icelandic, Start::Random]);
    let variant = (start, any::<u64>(), any::<[bool; 2]>(), prop::array::uniform4(0..3u32));
    let table = (2..5u32, 1..5u32, 2..5usize, 0..2u8);
    (table, prop::option::weighted(0.75, variant), prop::collection::vec(any::<Index>(), 40))
        .prop_map(|((columns, rows, players, starter), variant, choices)| {
            let grid = Grid::new(columns, rows).unwrap();
            let variant = variant.map(|(start, seed, [must_take, misere], handicap)| Variant {
                drawn: start.lines(grid, seed),
                handicap: handicap[..players].to_vec(),
                must_take,
                misere,
            });
            let setup = Setup::new(grid, players, starter).unwrap();
            let mut game = Game::new(setup.with_variant(variant.unwrap_or_default()).unwrap());
            for choice in choices.into_iter().take(game.position().free_count()) {
                let legal: Vec<_> = game.position().legal_lines().collect();
                game.play(*choice.get(&legal)).unwrap();
            }
            game
        })
}
