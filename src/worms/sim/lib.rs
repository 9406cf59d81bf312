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
mod referee;
mod roster;
mod rules;
mod ruleset;
pub mod scenario;
mod schedule;
mod scorch;
mod score;
mod seat;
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

pub use aim::Aim;
pub use behaviours::{Parts, Traits};
pub use blast::{Blast, Detonation, Explosive};
pub use body::{Motion, ObjectId, ObjectIds, Placed};
pub use controls::{Controls, Target};
pub use deploy::{has_room_for, usual_width};
pub use dice::Dice;
pub use endgame::Endgame;
pub use event::{Cause, Event};
pub use fork::Fork;
pub use gait::{Jump, Landing, Step, WALK_STEP, forecast_landing, step};
pub use game::Match;
pub use gear::{Gear, Ride, Rope};
pub use hazard::{Hazard, HazardKind, Hazards, Menace};
pub use inventory::Inventory;
pub use maps::{Map, OwnMap, Theme};
use obstacles::Obstacle;
pub use obstacles::{Obstacles, Surroundings};
use ordnance::Streak;
pub use ordnance::{Effect, Fate, Forecast, Ordnance, Projectile, Shot};
pub use outfit::{Grave, Hat, Outfit, Voice};
pub use placing::{Misfit, Placement, Tilt};
pub use prop::{MINE_TRIGGER_RANGE, PICK_UP_RANGE, Prop, PropKind, Supplies};
pub use referee::Referee;
pub use rules::{RULES_VERSION, Rules};
pub use ruleset::{Ammo, Ruleset, Scheme, Tool, Usage, Weapon, WeaponId};
pub use scorch::Scorch;
pub use score::{BestShot, Records, TeamStats};
pub use seat::Seat;
pub use selection::{FUSE_SECONDS, Selection};
pub use setup::{Contest, Level, MatchSetup, Player, TeamSetup};
pub use shove::Shove;
pub use sides::Sides;
pub use snapshot::Snapshot;
pub use staging::Staging;
pub use team::{Team, TeamId};
pub use temperament::{Grudge, Temperament};
pub use terrain::{
    Chunk, Contour, Edit, Field, Landmark, LandmarkKind, Outline, Piece, Shape, Stuff, Terrain,
};
pub use time::{Clock, Ticks};
pub use trigger::Charge;
pub use tumble::rehearse_landing;
pub use turn::Phase;
pub use turn_order::{Outcome, Rotation, TurnOrder};
pub use water::Water;
pub use wind::Wind;
pub use worm::{Facing, Health, Worm, WormId};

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
