//! Patolli on the command line. `docs/lab.md` describes each command.

mod audit;
mod bench;
mod cli;
mod duel;
mod estimate;
mod play;
mod player;
mod practice;
mod progress;
mod records;
mod solver;
mod stats;
mod train;

use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;
use patolli_game::Seed;
use patolli_rules::perft;

use cli::Command;
use solver::{Keep, Solution};

fn main() -> ExitCode {
    let Err(error) = run(Command::parse(), &mut io::stdout().lock()) else { return ExitCode::SUCCESS };
    // A reader that has seen enough, as `head` does, is no failure.
    if error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    eprintln!("error: {error:#}");
    ExitCode::FAILURE
}

fn run(command: Command, out: &mut impl Write) -> Result<()> {
    match command {
        Command::Replay => records::answer_each(io::stdin().lock(), out, records::replay),
        Command::Choose { level, seed } => {
            let seed = Seed::Shared { text: seed, game: 1 };
            records::answer_each(io::stdin().lock(), out, |line| records::choose(line, level, &seed))
        }
        Command::Perft { under, depth } => {
            Ok(writeln!(out, "{}", perft(&under.rules, &play::opening(&under.rules), depth))?)
        }
        Command::Solve { under } => {
            Ok(writeln!(out, "{:.5}", Solution::new(&under.rules, Keep::Opening)?.first_players_chance())?)
        }
        Command::Duel { player, rival, under, series } => duel::run(out, &under.rules, player, rival, series),
        Command::Stats { under, player, series } => stats::run(out, &under.rules, player, series),
        Command::Audit { players, under, series } => audit::run(out, &under.rules, &players, series),
        Command::Practice { series } => practice::run(out, series),
        Command::Train { out: path, rounds, from } => train::run(&path, rounds, from.as_deref()),
        Command::Bench => bench::run(out),
    }
}
