//! `craters duel`: many games between two AIs.

use std::io::{self, Write};
use std::num::NonZero;
use std::sync::atomic::{AtomicU64, Ordering};
use std::thread;

use serde::Serialize;
use store::DataFolder;
use tictactoe_game::ai::learner::{Memory, MemoryFile};
use tictactoe_game::ai::{Master, Opponent, dice_for};
use tictactoe_game::rules::{Game, Side, Tally, Variant};

use crate::cli::failure::{Failure, Outcome};
use crate::cli::progress::progress_bar;
use crate::flags::{BoardChoice, SeedChoice};
use crate::json_line::write_json_line;

pub(super) const EXAMPLES: &str = "\
The learner plays its best, and learns nothing.

Examples:
  craters duel --first random --second learner
  craters duel --variant qubic --first master --second rules --games 10 --seed 1 --json";

#[derive(clap::Args)]
pub(in crate::cli) struct Arguments {
    #[command(flatten)]
    board: BoardChoice,
    /// The AI that moves first in every game
    #[arg(long, value_name = "P", ignore_case = true)]
    first: Opponent,
    /// The AI that moves second
    #[arg(long, value_name = "P", ignore_case = true)]
    second: Opponent,
    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = 1000)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..))]
    games: u64,
    #[command(flatten)]
    seed: SeedChoice,
    /// Print the result as one JSON object
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report {
    games: u64,
    first_wins: u64,
    second_wins: u64,
    draws: u64,
}

pub(super) fn run(arguments: Arguments) -> Outcome {
    let (variant, opponents) = (arguments.board.variant, [arguments.first, arguments.second]);
    let memory = if opponents.contains(&Opponent::Learner) {
        MemoryFile::new(&DataFolder::locate(), variant).read().map_err(Failure::work)?
    } else {
        Memory::new(variant)
    };
    let duel = Duel { variant, opponents, memory, seed: arguments.seed.or_random() };
    let tally = duel.play(arguments.games);

    let mut output = io::stdout();
    let (games, [first_wins, second_wins], draws) = (tally.games(), tally.wins, tally.draws);
    if arguments.json {
        let report = Report { games, first_wins, second_wins, draws };
        return Ok(write_json_line(&mut output, &report)?);
    }
    writeln!(output, "{variant}, seed {}, games played: {games}", duel.seed)?;
    let wins_of = |side| format!("{} wins ({})", variant.side_name(side), opponents[side].name());
    let rows = [wins_of(Side::First), wins_of(Side::Second), "draws".to_owned()];
    for (label, count) in rows.iter().zip([first_wins, second_wins, draws]) {
        writeln!(output, "{label:<20}{count:>9}{:>7.1}%", 100.0 * count as f64 / games as f64)?;
    }
    Ok(())
}

struct Duel {
    variant: Variant,
    opponents: [Opponent; 2],
    memory: Memory,
    seed: u64,
}

impl Duel {
    /// Uses every core. Each game has its own dice, so the result does not depend on how many.
    fn play(&self, games: u64) -> Tally {
        let (progress, next_game) = (progress_bar(games, "games"), AtomicU64::new(0));
        let play_share = || {
            let (mut tally, mut master) = (Tally::default(), Master::default());
            let turns = std::iter::repeat_with(|| next_game.fetch_add(1, Ordering::Relaxed));
            for index in turns.take_while(|&index| index < games) {
                let mut dice = dice_for(self.seed, index);
                tally.count(&Game::play_out(self.variant, |position| {
                    let mover = self.opponents[position.turn()];
                    mover.choose(position, &self.memory, &mut master, &mut dice)
                }));
                progress.inc(1);
            }
            tally
        };
        let cores = thread::available_parallelism().map_or(1, NonZero::get);
        thread::scope(|scope| {
            let workers: Vec<_> = (0..cores).map(|_| scope.spawn(play_share)).collect();
            let shares = workers.into_iter().map(|worker| worker.join().expect("a game panicked"));
            shares.fold(Tally::default(), |sum, share| sum + share)
        })
    }
}
