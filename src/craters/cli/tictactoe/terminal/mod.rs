//! Tic-tac-toe in the terminal, on every board.

mod request;

use std::io::{self, IsTerminal, Stdout, Write};
use std::ops::ControlFlow::{self, Break, Continue};

use futures_lite::future;
use request::{COMMANDS, Typed, how_to_move};
use store::DataFolder;
use table::Seat;
use tictactoe_game::ai::learner::Learner;
use tictactoe_game::ai::{Master, Setup, coach};
use tictactoe_game::rules::{Ending, Game, Naming, Piece, Side, Variant};
use tictactoe_game::session::{Answer, Session};

use super::board::Drawing;
use super::lines::{Line, Lines};
use super::memory::write_recollections;
use super::pass_on_notices;
use crate::cli::failure::Outcome;

/// `Break` means that the player has left.
type Step = io::Result<ControlFlow<()>>;

pub(super) fn play(setup: Setup) -> Outcome {
    let mut terminal = TerminalGame {
        session: Session::new(setup),
        learner: Learner::open(&DataFolder::locate(), setup.variant),
        master: Master::default(),
        input: Lines::of_standard_input(),
        output: io::stdout(),
    };
    pass_on_notices(&mut terminal.learner);
    terminal.explain()?;
    while terminal.play_game()?.is_continue() && terminal.offer_another()?.is_continue() {}
    Ok(())
}

struct TerminalGame {
    session: Session,
    learner: Learner,
    master: Master,
    input: Lines,
    output: Stdout,
}

impl TerminalGame {
    fn explain(&mut self) -> io::Result<()> {
        let variant = self.session.setup().variant;
        let [first, second] = Side::BOTH.map(|side| self.name(side));
        writeln!(self.output, "{first} against {second} at {variant}. {}", variant.goal())?;
        if !variant.geometry().is_flat() {
            writeln!(self.output, "The layers are shown side by side, the top one first.")?;
        }
        writeln!(self.output, "{}\n{COMMANDS}", how_to_move(variant))
    }

    fn play_game(&mut self) -> Step {
        while !self.session.is_over() {
            let position = *self.session.position();
            let thinking = self.session.thinking(self.learner.memory().clone());
            if let Some(answer @ Answer { next, .. }) = thinking.and_then(future::block_on) {
                self.session.answer(answer);
                writeln!(self.output, "{} plays {next}.", self.name(position.turn()))?;
            } else if self.take_turn()?.is_break() {
                return Ok(Break(()));
            }
        }
        self.conclude().map(Continue)
    }

    /// Asks until the board has changed.
    fn take_turn(&mut self) -> Step {
        let position = *self.session.position();
        writeln!(self.output, "\n{}", drawing(self.session.game()))?;
        while *self.session.position() == position {
            let Some(text) = self.ask(&self.prompt())? else { return Ok(Break(())) };
            match Typed::parse(&text, &position) {
                Ok(Typed::Play(next)) => _ = self.session.play(Seat::Local, next),
                Ok(Typed::Undo) if self.session.undo() => {}
                Ok(Typed::Redo) if self.session.redo() => {}
                Ok(Typed::Undo) => writeln!(self.output, "There is nothing to undo.")?,
                Ok(Typed::Redo) => writeln!(self.output, "There is nothing to redo.")?,
                Ok(Typed::Hint) => {
                    if let Some((_, advice)) =
                        coach::hint(&position, &self.master.analyse(&position), Naming::Numbers)
                    {
                        writeln!(self.output, "{advice}")?;
                    }
                }
                Ok(Typed::Moves) => {
                    for (next, verdict) in self.master.analyse(&position).moves {
                        writeln!(self.output, "  {next}: {verdict}")?;
                    }
                }
                Ok(Typed::Memory) => {
                    write_recollections(&mut self.output, self.learner.memory(), &position)?;
                }
                Ok(Typed::Help) => self.explain()?,
                Ok(Typed::Quit) => return Ok(Break(())),
                Err(complaint) => writeln!(self.output, "{complaint}")?,
            }
        }
        Ok(Continue(()))
    }

    fn conclude(&mut self) -> io::Result<()> {
        let score = self.session.score();
        if self.session.setup().has_learner() {
            self.learner.learn(self.session.game().clone());
            self.learner.save_or_notify();
            pass_on_notices(&mut self.learner);
        }
        let name = |side| self.session.setup().variant.side_name(side);
        writeln!(self.output, "\n{}", drawing(self.session.game()))?;
        match self.session.position().ending() {
            Some(Ending::Won(side)) => writeln!(self.output, "{} wins!", name(side))?,
            _ => writeln!(self.output, "It is a draw.")?,
        }
        if let Some(review) = coach::review(self.session.game(), &mut self.master) {
            writeln!(self.output, "{}", review.in_words(Naming::Numbers))?;
        }
        let [first, second] = Side::BOTH.map(|side| format!("{} {}", name(side), score.wins[side]));
        writeln!(self.output, "Score: {first}, {second}, tied {}.", score.draws)
    }

    fn offer_another(&mut self) -> Step {
        loop {
            match self
                .ask("Play again? (y/n, or s to swap sides)")?
                .map(|answer| answer.to_lowercase())
                .as_deref()
            {
                Some("y" | "yes") => {
                    self.session.start_again(false);
                    return Ok(Continue(()));
                }
                Some("s" | "swap") => return self.swap_sides().map(Continue),
                None | Some("n" | "no" | "q" | "quit" | "exit") => return Ok(Break(())),
                Some(_) => writeln!(self.output, "Type y, n or s.")?,
            }
        }
    }

    /// Each player's score goes with them.
    fn swap_sides(&mut self) -> io::Result<()> {
        self.session.start_again(true);
        let [first, second] = Side::BOTH.map(|side| self.name(side));
        writeln!(self.output, "Now {first} against {second}.")
    }

    /// The next answer that is not blank, or none at the end of the input.
    fn ask(&mut self, prompt: &str) -> io::Result<Option<String>> {
        loop {
            write!(self.output, "{prompt} ")?;
            self.output.flush()?;
            let line = self.input.read()?;
            // Only a typed line ends the prompt's line by itself.
            if line.is_none() || !io::stdin().is_terminal() {
                writeln!(self.output)?;
            }
            match line {
                Some(Line::Text(text)) if text.is_empty() => {}
                Some(Line::Text(text) | Line::TooLong(text)) => return Ok(Some(text)),
                None => return Ok(None),
            }
        }
    }

    fn prompt(&self) -> String {
        let position = self.session.position();
        let mover = self.session.setup().variant.side_name(position.turn());
        let numbers = position.hand(position.turn()).filter_map(Piece::number);
        let numbers: Vec<_> = numbers.map(|number| number.to_string()).collect();
        if position.variant() == Variant::Ultimate {
            let board = position.large_board().sent_to().map(|board| board.to_string());
            format!("{mover} to move, in {}:", board.as_deref().unwrap_or("any open board"))
        } else if numbers.is_empty() {
            format!("{mover} to move:")
        } else {
            format!("{mover} to move (a cell, then one of {}):", numbers.join(" "))
        }
    }

    fn name(&self, side: Side) -> String {
        format!(
            "{} ({})",
            self.session.setup().variant.side_name(side),
            self.session.setup().players[side]
        )
    }
}

fn drawing(game: &Game) -> Drawing<'_> {
    Drawing { position: game.position(), last_move: game.last_move().map(|last| last.cell) }
}
