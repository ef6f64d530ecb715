//! The commands and their options.

use std::path::PathBuf;

use clap::{Args, Parser, value_parser};
use patolli_ai::Level;
use patolli_rules::{QueryError, Rules};

use crate::play::Series;
use crate::player::Player;
use crate::train;

#[derive(Parser)]
#[command(version, about)]
pub enum Command {
    /// Read records, one a line, and print the position at the end of each
    Replay,
    /// Read records with a "throw" field, one a line, and print the step that a level moves from
    Choose {
        /// easy, medium or hard
        #[arg(long, value_parser = parse_level)]
        level: Level,
        /// A link's seed, to make Easy and Medium choose as they do in that link's first game
        #[arg(long, value_name = "TEXT", default_value = "", hide_default_value = true)]
        seed: String,
    },
    /// Count the move sequences of a number of throws from the start
    Perft {
        #[command(flatten)]
        under: RuleSet,
        /// Throws to count; each one more takes at least six times as long
        #[arg(long, value_parser = value_parser!(u32).range(..=12))]
        depth: u32,
    },
    /// Compute the first player's exact chance of winning (two players, one or two stones, goal=race)
    Solve {
        #[command(flatten)]
        under: RuleSet,
    },
    /// Play one player against another, on the same throws with the seats swapped
    Duel {
        player: Player,
        /// Takes every other seat
        rival: Player,
        #[command(flatten)]
        under: RuleSet,
        #[command(flatten)]
        series: Series,
    },
    /// Show how long games take, how often the first player wins, how games end, and their captures and comebacks
    Stats {
        #[command(flatten)]
        under: RuleSet,
        /// Who sits in every seat
        #[arg(long, default_value = "random")]
        player: Player,
        #[command(flatten)]
        series: Series,
    },
    /// Measure players and the review against the exact solution
    Audit {
        #[arg(default_value = "hard")]
        players: Vec<Player>,
        #[command(flatten)]
        under: RuleSet,
        #[command(flatten)]
        series: Series,
    },
    /// Write the positions of Practice; the defaults reproduce the shipped file
    Practice {
        #[command(flatten)]
        series: Series,
    },
    /// Train Hard's weights by self-play; the defaults reproduce the shipped file
    Train {
        /// Where to write the weights
        #[arg(long)]
        out: PathBuf,
        /// Rounds of 10,000 positions
        #[arg(long, default_value_t = train::ROUNDS, value_parser = value_parser!(u32).range(1..))]
        rounds: u32,
        /// Keep this file's clockwise networks, and train only those for direction=opposed
        #[arg(long, value_name = "FILE")]
        from: Option<PathBuf>,
    },
    /// Time the engine on random Classic games; the last line is throws a second
    Bench,
}

#[derive(Args)]
pub struct RuleSet {
    /// The rule set, as in a link: "preset=quick&stones=3"
    #[arg(long, value_name = "QUERY", default_value = "preset=classic", value_parser = parse_rules)]
    pub rules: Rules,
}

fn parse_rules(query: &str) -> Result<Rules, QueryError> {
    Rules::parse(query.strip_prefix('?').unwrap_or(query))
}

fn parse_level(name: &str) -> Result<Level, String> {
    Level::named(name).ok_or_else(|| format!("the levels are: {}", Level::ALL.map(Level::name).join(" ")))
}
