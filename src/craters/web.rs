//! What the web page calls, where a desktop has commands. It is no part of the stable interface.

#![expect(unreachable_pub, reason = "the page calls these")]

use std::process::ExitCode;

use wasm_bindgen::prelude::*;
use worms_game::driving::next_match::NextMatch;
use worms_game::driving::session::Session;
use worms_game::replay::{Replay, Verification};

use crate::start::Start;
use crate::{app, link, page};

/// `main` runs as the module is loaded, and the page then says what to do.
pub(crate) fn await_the_page() -> ExitCode {
    std::panic::set_hook(Box::new(|panic| page::show_crash(&panic.to_string())));
    ExitCode::SUCCESS
}

/// `log_filter` is what `RUST_LOG` is on a desktop.
#[wasm_bindgen]
pub fn play(address: &str, log_filter: Option<String>) {
    let start = link::read(address).unwrap_or_else(|why| {
        page::report_problem("That link does not work", &why.to_string());
        Start::Splash
    });
    app::run_in_page(start, address.parse().ok(), log_filter);
}

/// For `scripts/test-web`: the hash of a replay that plays out as it was recorded.
#[wasm_bindgen]
pub fn verify(replay: &[u8]) -> Result<String, String> {
    let replay = Replay::decode(replay).map_err(|fault| fault.to_string())?;
    match replay.verify() {
        Verification::Verified => Ok(replay.hash()),
        failure => Err(format!("{failure:?}")),
    }
}

/// For `scripts/test-web`: the hash at the end of the royale that a link names.
#[wasm_bindgen]
pub fn simulate(address: &str) -> Result<String, String> {
    let start = link::read(address).map_err(|why| why.to_string())?;
    let next_match = if let Start::Worms(next_match) = start { Some(*next_match) } else { None };
    let mut session = match next_match {
        Some(NextMatch::New(setup)) if !setup.has_human() => Session::new(setup),
        _ => return Err("it is no royale".to_owned()),
    };
    while !session.is_finished() {
        session.tick_unattended();
    }
    Ok(session.hash())
}
