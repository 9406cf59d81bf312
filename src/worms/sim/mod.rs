//! The rules of worms, in a headless Bevy `World` that each [`Match`] owns.
//!
//! Four rules hold throughout:
//! 1. [`Controls`] is the only way in. Everything else that is visible from outside only reads.
//! 2. The sim runs on its own fixed tick, in metres with y up, and needs no window or clock.
//! 3. A turn is a pure function of its opening [`Snapshot`] and its `Controls`.
//! 4. Whatever differs between schemes is in the match's own [`Ruleset`].

mod ailment;
mod aim;
mod behaviours;
mod blast;
mod body;
mod bump;
mod controls;
mod deploy;
mod dice;
mod earthworks;
mod endgame;
mod event;
mod flight;
mod fork;
mod gait;
mod game;
mod gear;
mod handover;
mod hazard;
mod inspect;
mod interlude;
mod inventory;
mod limits;
mod maps;
mod movement;
mod names;
mod obstacles;
mod ordnance;
mod outfit;
mod physics;
mod placing;
mod projectile;
mod prop;
mod roster;
mod rules;
mod ruleset;
#[cfg(test)]
pub(crate) mod scenario;
mod schedule;
mod scorch;
mod score;
mod selection;
mod setup;
mod shove;
mod sides;
mod snapshot;
mod staging;
mod team;
mod temperament;
mod terrain;
#[cfg(test)]
mod tests;
mod time;
mod trigger;
mod tumble;
mod turn;
mod turn_order;
mod water;
mod wind;
mod worm;

pub(crate) use aim::Aim;
pub(crate) use behaviours::{Parts, Traits};
pub(crate) use blast::{Blast, Detonation, Explosive};
pub(crate) use body::{Motion, ObjectId, ObjectIds, Placed};
pub(crate) use controls::{Controls, Target};
pub(crate) use deploy::{has_room_for, usual_width};
pub(crate) use dice::Dice;
pub(crate) use endgame::Endgame;
pub(crate) use event::{Cause, Event};
pub(crate) use fork::Fork;
pub(crate) use gait::{Jump, Landing, Step, WALK_STEP, forecast_landing, step};
pub(crate) use game::Match;
pub(crate) use gear::{Gear, Ride, Rope};
pub(crate) use hazard::{Hazard, HazardKind, Hazards, Menace};
pub(crate) use inventory::Inventory;
pub(crate) use maps::{Map, OwnMap, Theme};
use obstacles::Obstacle;
pub(crate) use obstacles::{Obstacles, Surroundings};
use ordnance::Streak;
pub(crate) use ordnance::{Effect, Fate, Forecast, Ordnance, Projectile, Shot};
pub(crate) use outfit::{Grave, Hat, Outfit, Voice};
pub(crate) use placing::{Misfit, Placement, Tilt};
pub(crate) use prop::{MINE_TRIGGER_RANGE, PICK_UP_RANGE, Prop, PropKind, Supplies};
pub(crate) use rules::{RULES_VERSION, Rules};
pub(crate) use ruleset::{Ammo, Ruleset, Scheme, Tool, Usage, Weapon, WeaponId};
pub(crate) use scorch::Scorch;
pub(crate) use score::{BestShot, Records, TeamStats};
pub(crate) use selection::{FUSE_SECONDS, Selection};
pub(crate) use setup::{Contest, Level, MatchSetup, Player, TeamSetup};
pub(crate) use shove::Shove;
pub(crate) use sides::Sides;
pub(crate) use snapshot::Snapshot;
pub(crate) use staging::Staging;
pub(crate) use team::{Team, TeamId};
pub(crate) use temperament::{Grudge, Temperament};
pub(crate) use terrain::{
    Chunk, Contour, Edit, Field, Landmark, LandmarkKind, Outline, Piece, Shape, Stuff, Terrain,
};
pub(crate) use time::{Clock, Ticks};
pub(crate) use trigger::Charge;
pub(crate) use tumble::rehearse_landing;
pub(crate) use turn::Phase;
pub(crate) use turn_order::{Outcome, Rotation, TurnOrder};
pub(crate) use water::Water;
pub(crate) use wind::Wind;
pub(crate) use worm::{Facing, Health, Worm, WormId};

const PLUGINS: &[fn(&mut schedule::SimBuilder)] = &[
    controls::plugin,
    turn::plugin,
    movement::plugin,
    gear::plugin,
    aim::plugin,
    selection::plugin,
    trigger::plugin,
    placing::plugin,
    projectile::plugin,
    obstacles::plugin,
    behaviours::plugin,
    earthworks::plugin,
    tumble::plugin,
    bump::plugin,
    prop::plugin,
    blast::plugin,
    hazard::plugin,
    water::plugin,
    handover::plugin,
    inventory::plugin,
    score::plugin,
    endgame::plugin,
];
