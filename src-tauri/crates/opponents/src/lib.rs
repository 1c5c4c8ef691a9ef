//! How each character plays. Five are the engine's levels. Each of the others has one idea
//! of the level above it.
//!
//! ```
//! use engine::{Engine, Limits};
//! use record::{Character, notation};
//!
//! const CHAIN: &str = "a1-b1 a2-b2 b1-c1 b2-c2 a1-a2";
//! let game = notation::parse_game(notation::parse_grid("2x1")?, CHAIN)?;
//! let (engine, limits) = (&mut Engine::new(1 << 20), &Limits::default());
//! let line = opponents::choose(engine, game.position(), Character::Duck, limits, 1);
//! assert_eq!(line, "b1-b2".parse().ok());
//! # Ok::<(), record::LoadError>(())
//! ```

use engine::{Engine, Level, Limits, Structure};
use record::Character;
use rules::{Line, Position};

/// Owl starts to search when this many safe lines are left.
const OWLS_HORIZON: usize = 7;
/// Enough to reach the end from there on a small board, and quick on any.
const OWLS_NODES: u64 = 20_000;

/// The line that a character draws next, or `None` if the game is over. The limits and the seed
/// mean what they do for [`Engine::choose`].
pub fn choose(
    engine: &mut Engine,
    position: &Position,
    character: Character,
    limits: &Limits,
    seed: u64,
) -> Option<Line> {
    match character {
        Character::Duck => engine.choose(position, duck(position), limits, seed),
        Character::Fox => engine.choose(position, fox(position), limits, seed),
        Character::Owl => owl(engine, position, limits, seed),
        _ => engine.choose(position, level_of(character), limits, seed),
    }
}

/// It never overlooks a chain, but is as careless as Snail of single boxes and third sides.
fn duck(position: &Position) -> Level {
    if Structure::of(position).on_offer() > 1 { Level::Casual } else { Level::Beginner }
}

/// It knows the double-deal in a chain, but not in a loop, and does not count chains to be the one
/// who gets to use it.
fn fox(position: &Position) -> Level {
    let structure = Structure::of(position);
    let may_leave_two = structure.handout().is_some_and(|handout| handout.boxes.len() == 2);
    if may_leave_two && structure.safe_lines().is_empty() { Level::Strong } else { Level::Careful }
}

/// It searches the end of the game, and so finds sacrifices, but has no plan before then.
fn owl(engine: &mut Engine, position: &Position, limits: &Limits, seed: u64) -> Option<Line> {
    if Structure::of(position).safe_lines().len() > OWLS_HORIZON {
        return engine.choose(position, Level::Strong, limits, seed);
    }
    let nodes = Some(limits.nodes.map_or(OWLS_NODES, |nodes| nodes.min(OWLS_NODES)));
    engine.choose(position, Level::Expert, &Limits { nodes, book: false, ..limits.clone() }, seed)
}

fn level_of(character: Character) -> Level {
    match character.level() {
        record::Level::Beginner => Level::Beginner,
        record::Level::Casual => Level::Casual,
        record::Level::Careful => Level::Careful,
        record::Level::Strong => Level::Strong,
        record::Level::Expert => Level::Expert,
    }
}
