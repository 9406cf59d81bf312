//! `craters train`: practice for the learner, with its learning curve.

use std::io::{self, Write};

use clap::ValueEnum;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use store::DataFolder;
use tictactoe_game::ai::Opponent;
use tictactoe_game::ai::learner::Learner;
use tictactoe_game::ai::training::{Exam, Trainer};

use super::pass_on_notices;
use crate::cli::failure::{Failure, Outcome};
use crate::cli::interrupt;
use crate::cli::progress::progress_bar;
use crate::flags::{BoardChoice, SeedChoice};

pub(super) const EXAMPLES: &str = "\
Training adds to what the learner knows. Ctrl-C stops it and keeps what it has learned.

Examples:
  craters train                                   enough to be unbeatable at classic
  craters train --games 400 --against random --seed 1
  craters train --variant cube --games 100000";

/// Rows of the curve after the first. Each covers twice the games of the one before, because
/// most is learned early.
const CURVE_ROWS: u32 = 10;
const BAR_COLUMNS: f32 = 40.0;

#[derive(clap::Args)]
pub(in crate::cli) struct Arguments {
    #[command(flatten)]
    board: BoardChoice,
    /// How many games to play; the learner takes each side in turn
    #[arg(long, value_name = "N", default_value_t = 20_000)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..))]
    games: u64,
    /// Whom it practises against
    #[arg(long, value_name = "P|self", ignore_case = true, default_value = "self")]
    #[arg(value_parser = sparring_partner())]
    against: Opponent,
    #[command(flatten)]
    seed: SeedChoice,
}

/// Any AI by its name, with `self` for the learner.
fn sparring_partner() -> impl TypedValueParser<Value = Opponent> {
    let names = Opponent::value_variants().iter().filter_map(Opponent::to_possible_value);
    PossibleValuesParser::new(names.chain([PossibleValue::new("self").help("The same as learner")]))
        .map(|name| Opponent::from_str(&name, true).unwrap_or(Opponent::Learner))
}

pub(super) fn run(arguments: Arguments) -> Outcome {
    interrupt::listen()?;
    let mut learner = Learner::open(&DataFolder::locate(), arguments.board.variant);
    // Better to hear now than after the work that nothing can be kept.
    learner.save().map_err(Failure::work)?;
    pass_on_notices(&mut learner);

    let trained = train(&mut learner, &arguments);
    save(&mut learner)?;
    let played = trained?;
    let ending = if played < arguments.games { "Stopped after" } else { "Played" };
    let summary = format!("The learner remembers {} in all.", learner.memory().extent());
    Ok(writeln!(io::stdout(), "{ending} {played} games. {summary}")?)
}

/// Returns how many games were played.
fn train(learner: &mut Learner, arguments: &Arguments) -> Result<u64, Failure> {
    let mut output = io::stdout();
    writeln!(output, "How the learner does at {} against random:", arguments.board.variant)?;
    writeln!(output, "    games   won drawn  lost   # won  = drawn  . lost")?;
    writeln!(output, "{}", curve_row(Exam::sit(learner.memory())))?;

    let mut trainer = Trainer::new(arguments.against, arguments.seed.or_random());
    let progress = progress_bar(arguments.games, "games");
    for played in 1..=arguments.games {
        let game = trainer.practise(learner.memory());
        learner.learn(game);
        progress.inc(1);
        let interrupted = interrupt::was_pressed();
        if interrupted || (0..CURVE_ROWS).any(|halvings| played == arguments.games >> halvings) {
            let row = curve_row(Exam::sit(learner.memory()));
            progress.suspend(|| writeln!(output, "{row}"))?;
        }
        if interrupted {
            return Ok(played);
        }
        if learner.is_due_a_save() {
            progress.suspend(|| save(learner))?;
        }
    }
    Ok(arguments.games)
}

fn save(learner: &mut Learner) -> Outcome {
    let saved = learner.save().map_err(Failure::work);
    pass_on_notices(learner);
    saved
}

fn curve_row(Exam { after_games, won, drawn, lost }: Exam) -> String {
    let [wins_end, draws_end, end] =
        [won, won + drawn, 1.0].map(|share| (share * BAR_COLUMNS).round() as usize);
    let bar =
        "#".repeat(wins_end) + &"=".repeat(draws_end - wins_end) + &".".repeat(end - draws_end);
    let [won, drawn, lost] = [won, drawn, lost].map(|share| 100.0 * share);
    format!("{after_games:>9}{won:>5.0}%{drawn:>5.0}%{lost:>5.0}%   {bar}")
}
