mod boards;
mod exhaustive;
mod expert;
mod known_values;
mod large_boards;
mod levels;
mod limits;
mod structure;
