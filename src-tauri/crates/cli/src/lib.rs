//! `dab`: Dots and Boxes on the command line. It is a library only so that its manuals can be made
//! from the same definitions.

mod bench;
mod contest;
mod convert;
mod drawing;
mod game_file;
mod input;
mod nimstring;
mod options;
mod positions;
mod print;
mod progress;
mod protocol;
mod review;
mod show;
mod solve;
mod variant;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::{CommandFactory, Parser};

/// Dots and Boxes on the command line.
///
/// A dot is a column letter and a row number from the top left (a1), and a line is two dots
/// (a1-b1). In JSON, players are numbered from 0.
#[derive(Parser)]
#[command(name = "dab", version, arg_required_else_help = true)]
enum Command {
    Show(show::Show),
    Solve(solve::Solve),
    Review(review::Review),
    Convert(convert::Convert),
    Print(print::Print),
    Engine(protocol::Serve),
    Match(contest::Match),
    Bench(bench::Bench),
}

#[doc(hidden)]
pub fn definition() -> clap::Command {
    Command::command()
}

#[doc(hidden)]
pub fn run() -> ExitCode {
    let out = &mut io::stdout();
    let outcome = match Command::parse() {
        Command::Show(show) => show.run(out),
        Command::Solve(solve) => solve.run(out),
        Command::Review(review) => review.run(out),
        Command::Convert(convert) => convert.run(out),
        Command::Print(print) => print.run(out),
        Command::Engine(serve) => serve.run(),
        Command::Match(contest) => contest.run(out),
        Command::Bench(bench) => bench.run(out),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) if reader_has_left(&error) => ExitCode::SUCCESS,
        Err(error) => {
            let _ = writeln!(io::stderr(), "dab: {error:#}");
            ExitCode::FAILURE
        }
    }
}

/// As in `dab show big.dab | head`.
fn reader_has_left(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
