//! Turns bytes that deserve no trust into a replay.

use std::sync::Arc;

use worms_sim::{Edit, Field, MatchSetup, Outcome, Ticks};

use super::records::FileRecords;
use super::thumbnail::Thumbnail;
use super::v2::{self, Run};
use super::{Fault, Origin, RecordedTurn, Replay};

/// Limits, each far beyond real play.
pub(super) const LARGEST_FILE: u64 = 32 << 20;
const MOST_TURNS: usize = 10_000;
/// The set-up, the land and the opening.
const OPENING_RECORDS: usize = 3;

/// What a list of replays needs to know of one.
#[derive(Clone, Debug)]
pub struct Summary {
    pub setup: MatchSetup,
    pub thumbnail: Thumbnail,
    pub origin: Origin,
    pub turns: u32,
    pub length: Ticks,
    /// `None` for a match that can be resumed.
    pub outcome: Option<Outcome>,
    pub is_cut_short: bool,
}

pub(super) fn decode(file: &[u8]) -> Result<Replay, Fault> {
    let mut records = FileRecords::of(file)?;
    let (setup, origin, land) = beginning(&mut records)?;
    let mut replay = Replay::empty(setup, origin, land);
    add_state(&mut replay, &records.decode(2)?.opening.ok_or(Fault::NoBeginning)?)?;
    for index in OPENING_RECORDS..records.len() {
        add_record(&mut replay, records.decode(index)?)?;
    }
    replay.is_cut_short = records.whole_length < file.len();
    Ok(replay)
}

/// One that follows the opening.
pub(super) fn add_record(replay: &mut Replay, record: v2::Record) -> Result<(), Fault> {
    let v2::Record { turn, begun, .. } = record;
    if replay.outcome().is_some() && (turn.is_some() || begun.is_some()) {
        return Err(Fault::Impossible("turn after the end"));
    }
    if let Some(v2::Turn { rules_version, runs, after }) = turn {
        let controls = Run::into_tape(runs, &replay.setup.rules)?;
        replay.turns.push(RecordedTurn { controls, rules_version });
        replay.begun = Default::default();
        add_state(replay, &after)?;
    }
    if let Some(runs) = begun {
        replay.begun = Run::into_tape(runs, &replay.setup.rules)?;
    }
    Ok(())
}

fn beginning(records: &mut FileRecords) -> Result<(MatchSetup, Origin, Arc<Field>), Fault> {
    let setup = records.decode(0)?.setup.ok_or(Fault::NoBeginning)?;
    let land = Arc::new(records.decode(1)?.land.ok_or(Fault::NoBeginning)?.to_sim()?);
    let (setup, origin) = setup.into_sim(Some(&land))?;
    Ok((setup, origin, land))
}

/// Checks every checksum, but decodes only the set-up, the land and the last turn.
pub(super) fn summarise(file: &[u8]) -> Result<Summary, Fault> {
    let mut records = FileRecords::of(file)?;
    let (setup, origin, land) = beginning(&mut records)?;
    if records.len() < OPENING_RECORDS {
        return Err(Fault::NoBeginning);
    }
    let mut from_the_end = (OPENING_RECORDS..records.len()).rev();
    let last =
        from_the_end.find_map(|index| records.decode(index).map(|record| record.turn).transpose());
    let last = last.transpose()?.unwrap_or_default().after;
    let outcome = last.outcome();
    if outcome.and_then(Outcome::winner).is_some_and(|team| team.index() >= setup.teams.len()) {
        return Err(Fault::Impossible("winner"));
    }
    Fault::unless_within(last.turn as usize, MOST_TURNS, "turns")?;
    let is_cut_short = records.whole_length < file.len();
    let thumbnail = Thumbnail::of(&land);
    Ok(Summary {
        setup,
        thumbnail,
        origin,
        turns: last.turn,
        length: Ticks(last.tick),
        outcome,
        is_cut_short,
    })
}

fn add_state(replay: &mut Replay, state: &v2::State) -> Result<(), Fault> {
    Fault::unless_within(replay.turns.len(), MOST_TURNS, "turns")?;
    Fault::unless_within(
        replay.edits.len() + state.edits.len(),
        Edit::MOST,
        "changes to the land",
    )?;
    Fault::unless_within(state.teams.len(), (*MatchSetup::TEAMS.end()).into(), "teams")?;
    let news = state.to_sim(&replay.setup.rules)?;
    news.check(&replay.setup, &replay.land).map_err(Fault::Impossible)?;
    if news.turn() != replay.turns() {
        return Err(Fault::Impossible("order of turns"));
    }
    replay.add_moment(news);
    Ok(())
}
