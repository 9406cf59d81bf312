//! What takes too long to do while messages wait: laying a match out, and playing its turns.

use worms_game::driving::arbiter::{Arbiter, Remainder, Standing};
use worms_game::replay::{Fault, Replay, Tape};
use worms_sim::{MatchSetup, Ruling};

pub(crate) struct Work {
    /// The room takes the result only if it is still waiting for this.
    pub(super) ticket: u64,
    pub(super) task: Task,
}

pub(super) enum Task {
    Begin(Box<MatchSetup>),
    Turn { from: Source, sent: Tape, remainder: Remainder, ruling: Ruling },
}

pub(super) enum Source {
    Arbiter(Box<Arbiter>),
    /// For the first turn since the room was loaded.
    Replay(Vec<u8>),
}

/// Each kind of work waits only for its own kind.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Queue {
    PeoplesTurns,
    Beginnings,
    AiTurns,
}

pub(crate) struct Done {
    pub(super) ticket: u64,
    pub(super) arbiter: Box<Arbiter>,
    /// What the replay's file gains.
    pub(super) bytes: Vec<u8>,
    pub(super) standing: Standing,
}

impl Work {
    pub(crate) fn queue(&self) -> Queue {
        match self.task {
            Task::Turn { remainder: Remainder::Skipped, .. } => Queue::PeoplesTurns,
            Task::Turn { .. } => Queue::AiTurns,
            Task::Begin(_) => Queue::Beginnings,
        }
    }

    pub(crate) fn run(self) -> Result<Done, Fault> {
        let (arbiter, bytes) = match self.task {
            Task::Begin(setup) => {
                let (arbiter, file) = Arbiter::begin(*setup);
                (Box::new(arbiter), file)
            }
            Task::Turn { from, sent, remainder, ruling } => {
                let mut arbiter = match from {
                    Source::Arbiter(arbiter) => arbiter,
                    Source::Replay(file) => Box::new(Arbiter::resume(&Replay::decode(&file)?)),
                };
                let record = arbiter.play_turn(&sent, remainder, ruling);
                (arbiter, record)
            }
        };
        Ok(Done { ticket: self.ticket, standing: arbiter.standing(), arbiter, bytes })
    }
}
