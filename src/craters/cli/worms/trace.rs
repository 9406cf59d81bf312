//! `simulate --trace`: the sim's events and the AI's states, one JSON object a line.

use std::fs::{File, TryLockError};
use std::io::{self, Write};
use std::path::Path;

use bevy::math::Vec2;
use serde::Serialize;
use store::StorageError;
use worms_ai::State;
use worms_game::driving::session::Session;
use worms_sim::{Cause, Event, Health, Rules, Supplies, TeamId, Ticks, WormId};

use crate::cli::failure::{Failure, Outcome};
use crate::json_line::write_json_line;

#[derive(Serialize)]
struct TraceLine<'a> {
    seed: u64,
    tick: Ticks,
    #[serde(flatten)]
    entry: TraceEvent<'a>,
}

#[derive(Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
enum TraceEvent<'a> {
    Spawn { team: TeamId, worm: WormId, x: f32, y: f32, health: Health },
    Turn { team: TeamId, worm: WormId, wind: f32, gravity: f32 },
    AiState { worm: WormId, state: &'a str },
    Shot { worm: WormId, weapon: &'a str, x: f32, y: f32, vx: f32, vy: f32 },
    Tool { worm: WormId, tool: &'a str, x: f32, y: f32 },
    Explosion { weapon: &'a str, x: f32, y: f32, radius: f32 },
    Damage { worm: WormId, amount: u16, by: Option<WormId>, cause: &'a str },
    Death { worm: WormId, cause: &'a str },
    Heal { worm: WormId, amount: u8 },
    PickUp { worm: WormId, weapon: &'a str },
    MineArmed { x: f32, y: f32 },
    TimeUp { worm: WormId },
    Skip { worm: WormId },
    Poisoned { worm: WormId },
    Rescued { worm: WormId, x: f32, y: f32 },
    Stalemate { turns_left: u8 },
    SuddenDeath,
    End { winner: Option<TeamId> },
}

/// The trace of one match.
#[derive(Default)]
pub(super) struct Trace {
    text: Vec<u8>,
    /// The turn and the state that were last written.
    last_state: Option<(u32, State)>,
}

impl Trace {
    /// Writes what happened on the last tick.
    pub(super) fn listen(&mut self, session: &Session) -> io::Result<()> {
        let game = session.game();
        // The AI has a turn in mind from the last tick of the turn before.
        let mind = session.mind().filter(|_| session.this_turn().controls.len() > Ticks(0));
        let new_state = mind.filter(|mind| self.last_state != Some((game.turn(), mind.state)));
        if let Some(mind) = new_state {
            self.last_state = Some((game.turn(), mind.state));
        }
        let new_state =
            new_state.map(|mind| TraceEvent::AiState { worm: mind.worm, state: mind.state.name() });
        for entry in
            game.events().iter().filter_map(|event| entry(event, game.rules())).chain(new_state)
        {
            let line = TraceLine { seed: game.setup().seed, tick: game.now(), entry };
            write_json_line(&mut self.text, &line)?;
        }
        Ok(())
    }
}

pub(super) struct TraceFile<'a> {
    file: File,
    path: &'a Path,
}

impl<'a> TraceFile<'a> {
    /// Refuses to overwrite anything.
    pub(super) fn create(path: &'a Path) -> Result<Self, StorageError> {
        let open = || {
            // Appending cannot destroy anything, and also suits a pipe or `/dev/stdout`.
            let file = File::options().create(true).append(true).open(path)?;
            // Held to the end, or two runs would both find it empty.
            if file.metadata()?.is_file()
                && matches!(file.try_lock(), Err(TryLockError::WouldBlock))
            {
                return Err(io::Error::other("another run is writing it"));
            }
            match file.metadata()?.len() {
                0 => Ok(Self { file, path }),
                _ => Err(io::Error::other("it already exists, and is left as it is")),
            }
        };
        open().map_err(StorageError::during("write", path))
    }

    pub(super) fn append(&mut self, trace: &Trace) -> Outcome {
        self.file.write_all(&trace.text).map_err(|error| match error.kind() {
            io::ErrorKind::BrokenPipe => Failure::ClosedPipe,
            _ => StorageError::during("write", self.path)(error).into(),
        })
    }
}

fn entry<'a>(event: &Event, rules: &'a Rules) -> Option<TraceEvent<'a>> {
    Some(match *event {
        Event::Spawn { worm, position: Vec2 { x, y }, health } => {
            TraceEvent::Spawn { team: worm.team(), worm, x, y, health }
        }
        Event::Turn { worm, wind, gravity } => {
            TraceEvent::Turn { team: worm.team(), worm, wind, gravity }
        }
        Event::Shot { worm, weapon, position: Vec2 { x, y }, velocity } => TraceEvent::Shot {
            worm,
            weapon: &rules.weapon(weapon).name,
            x,
            y,
            vx: velocity.x,
            vy: velocity.y,
        },
        Event::ToolUsed { worm, tool, position: Vec2 { x, y }, .. } => {
            TraceEvent::Tool { worm, tool: &rules.weapon(tool).name, x, y }
        }
        Event::Poisoned { worm, .. } => TraceEvent::Poisoned { worm },
        Event::Rescued { worm, to: Vec2 { x, y }, .. } => TraceEvent::Rescued { worm, x, y },
        Event::Stalemate { turns_left } => TraceEvent::Stalemate { turns_left },
        Event::Explosion { source, position: Vec2 { x, y }, radius } => {
            TraceEvent::Explosion { weapon: rules.name_of(source), x, y, radius }
        }
        Event::Damage { worm, amount, by, cause, .. } => {
            TraceEvent::Damage { worm, amount, by, cause: name(cause, rules) }
        }
        Event::Death { worm, cause, .. } => TraceEvent::Death { worm, cause: name(cause, rules) },
        Event::CrateCollected { worm, supplies: Supplies::Health(amount), .. } => {
            TraceEvent::Heal { worm, amount }
        }
        Event::CrateCollected { worm, supplies: Supplies::Weapon(weapon), .. } => {
            TraceEvent::PickUp { worm, weapon: &rules.weapon(weapon).name }
        }
        Event::MineArmed { position: Vec2 { x, y }, .. } => TraceEvent::MineArmed { x, y },
        Event::TimeUp { worm } => TraceEvent::TimeUp { worm },
        Event::Skipped { worm } => TraceEvent::Skip { worm },
        Event::SuddenDeath => TraceEvent::SuddenDeath,
        Event::End { winner } => TraceEvent::End { winner },
        _ => return None,
    })
}

fn name(cause: Cause, rules: &Rules) -> &str {
    match cause {
        Cause::Blast(source) => rules.name_of(source),
        Cause::Blow(weapon) => &rules.weapon(weapon).name,
        Cause::Fire => "fire",
        Cause::Poison => "poison",
        Cause::Wasting => "sudden_death",
        Cause::Fall => "fall",
        Cause::Drowned => "drowned",
    }
}
