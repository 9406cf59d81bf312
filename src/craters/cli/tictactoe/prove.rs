//! `craters prove`: finds, or checks, the proof that the first player wins qubic.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use futures_lite::future;
use indicatif::{HumanCount, ProgressStyle};
use store::{decode_text, printable_path};
use tictactoe_game::ai::qubic;
use tictactoe_game::ai::qubic::{BadBook, Book, Checked, Progress};

use crate::cli::failure::{Failure, Outcome};
use crate::cli::progress::progress_bar;

pub(super) const EXAMPLES: &str = "\
The proof is a book of moves for X. The checker tries every reply to it, and searches nothing.

Examples:
  craters prove                             find a proof from nothing, and check it
  craters prove --book my.book              and keep it
  craters prove --check                     check the book that the master plays by
  craters prove --check --book my.book";

const BAR_STEPS: u64 = 1_000;

#[derive(clap::Args)]
pub(in crate::cli) struct Arguments {
    /// Check a book instead of finding one
    #[arg(long)]
    check: bool,
    /// The file to write the book to, or with --check to read it from [default: none, or the game's own]
    #[arg(long, value_name = "FILE")]
    book: Option<PathBuf>,
}

pub(super) fn run(Arguments { check, book: path }: Arguments) -> Outcome {
    let path = path.as_deref();
    let book = match (check, path) {
        (true, None) => Book::built_in().clone(),
        (true, Some(path)) => parse(&store::read_limited(path, Book::MAX_BYTES)?)
            .map_err(|why| Failure::work(format_args!("{} {why}", printable_path(path))))?,
        (false, _) => {
            path.map_or(Ok(()), refuse_to_replace_another_file)?;
            find()?
        }
    };
    let Checked { positions, replies, longest_game } = qubic::check(&book)
        .map_err(|flaw| Failure::work(format_args!("the book is no proof: {flaw}")))?;
    if let Some(path) = path.filter(|_| !check) {
        store::write_atomic(path, book.to_string().as_bytes())?;
    }
    let [positions, replies] = [positions, replies].map(|count| HumanCount(count as u64));
    let mut output = io::stdout();
    writeln!(output, "Proved: the first player wins qubic, within {longest_game} moves.")?;
    Ok(writeln!(
        output,
        "The book has {positions} positions, and beats all {replies} replies to them."
    )?)
}

fn parse(bytes: &[u8]) -> Result<Book, BadBook> {
    Book::parse(&decode_text(bytes).ok_or(BadBook::NotABook)?)
}

fn refuse_to_replace_another_file(path: &Path) -> Outcome {
    match store::read_limited(path, Book::MAX_BYTES).map(|bytes| parse(&bytes)) {
        Ok(Err(why @ (BadBook::NotABook | BadBook::Newer(_)))) => Err(Failure::work(format_args!(
            "{} {why}, so it is left as it is",
            printable_path(path)
        ))),
        Err(error) if !error.is_missing_file() => Err(error.into()),
        _ => Ok(()),
    }
}

fn find() -> Result<Book, Failure> {
    let style = ProgressStyle::with_template("{wide_bar} {percent}% proved, {msg} positions");
    let bar = progress_bar(BAR_STEPS, "").with_style(style.expect("the template is well formed"));
    let report = |Progress { proved, positions }| {
        bar.set_position(bar.position().max((proved * BAR_STEPS as f32) as u64));
        bar.set_message(HumanCount(positions as u64).to_string());
    };
    future::block_on(qubic::prove(report)).ok_or_else(|| Failure::work("the search found no proof"))
}
