//! The rules of worms, in a headless Bevy `World` that each [`Match`] owns.
//!
//! Four rules hold throughout:
//! 1. [`Controls`] is the only way in. Everything else that is visible from outside only reads.
//! 2. The sim runs on its own fixed tick, in metres with y up, and needs no window or clock.
//! 3. A turn is a pure function of its opening [`Snapshot`] and its `Controls`.
//! 4. Whatever differs between schemes is in the match's own [`Rules`].
//!
//! Each folder uses only those before it: `basics`, `terrain`, `bodies`, `weapons`, `rules`, `turns`,
//! `play`, `game`.

mod basics;
mod bodies;
mod game;
mod play;
mod rules;
pub mod scenario;
mod terrain;
#[cfg(test)]
mod tests;
mod turns;
mod weapons;

pub use basics::{
    Clock, Controls, Dice, ObjectId, ObjectIds, Ruling, Sides, Target, TeamId, Ticks, WeaponId,
    WormId,
};
pub use bodies::{
    Aim, Cause, Event, Explosive, Facing, Hazard, HazardKind, HazardSpec, Hazards, Health, Jump,
    Landing, MINE_TRIGGER_RANGE, Motion, Obstacles, PICK_UP_RANGE, Placed, Prop, PropKind, Step,
    Supplies, Surroundings, WALK_STEP, Water, Wind, Worm, forecast_landing, step,
};
pub use game::{ControlSource, Fork, Match, Referee, Snapshot, Staging, has_room_for, usual_width};
pub use play::rehearse_landing;
pub use rules::{
    Contest, Grave, Hat, Level, MatchRules, MatchSetup, Outfit, Player, RULES_VERSION, Rules,
    Scheme, Shot, TeamSetup, Temperament, Voice,
};
pub use terrain::{
    Chunk, Contour, Edit, Field, Landmark, LandmarkKind, Map, Outline, OwnMap, Piece, Shape, Stuff,
    Terrain, Theme,
};
pub use turns::{
    BestShot, Endgame, FUSE_SECONDS, Grudge, Inventory, Outcome, Phase, Records, Rotation,
    Selection, Team, TeamStats, TurnOrder,
};
pub use weapons::{
    Ammo, Blast, Charge, Detonation, Effect, Forecast, Gear, Misfit, Parts, Placement, Projectile,
    ProjectileBundle, Ride, Rope, Scorch, Shove, Tilt, Tool, ToolTraits, Traits, Usage, Weapon,
};
