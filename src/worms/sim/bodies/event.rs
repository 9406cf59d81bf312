//! What the sim announces. Effects, sound, commentary and the trace listen; it knows none of them.

use bevy::ecs::prelude::*;
use bevy::math::Vec2;

use super::gait::Jump;
use super::hazard::HazardKind;
use super::prop::Supplies;
use super::worm::{Cause, Explosive, Health};
use crate::basics::{ObjectId, TeamId, WeaponId, WormId};
use crate::terrain::Edit;

/// Whatever follows from a shot is credited to the worm that fired it, as `by`: falls, mines,
/// barrels and drownings too. Speeds are in m/s.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    /// One for each worm, on the first tick of a match.
    Spawn {
        worm: WormId,
        position: Vec2,
        health: Health,
    },
    /// On the first tick of every turn. Wind and gravity are in m/s².
    Turn {
        worm: WormId,
        wind: f32,
        gravity: f32,
    },
    TimeUp {
        worm: WormId,
    },
    Skipped {
        worm: WormId,
    },
    WeaponSelected {
        weapon: WeaponId,
    },
    FuseSet {
        seconds: u8,
    },
    Jumped {
        worm: WormId,
        jump: Jump,
        position: Vec2,
    },
    /// A worm met the ground, whether or not it stays there, or was bowled over by another.
    Landed {
        worm: WormId,
        position: Vec2,
        speed: f32,
    },
    /// A grenade, a mine or the like met the ground.
    Bounced {
        object: ObjectId,
        position: Vec2,
        speed: f32,
    },
    ChargeStarted {
        worm: WormId,
    },
    /// Any use of a weapon that is no tool. For a gun or a bat the velocity only gives the direction.
    Shot {
        worm: WormId,
        weapon: WeaponId,
        position: Vec2,
        velocity: Vec2,
    },
    /// A rope or a parachute that is used again before the worm lands costs nothing.
    ToolUsed {
        worm: WormId,
        tool: WeaponId,
        position: Vec2,
        is_again: bool,
    },
    /// It could do nothing there, as a rope with no land in reach, and has cost nothing.
    ToolRefused {
        worm: WormId,
        tool: WeaponId,
    },
    Teleported {
        worm: WormId,
        from: Vec2,
        to: Vec2,
    },
    /// A bite of a tunnel, or a girder.
    Reshaped {
        edit: Edit,
    },
    /// A tic-tac-toe board, whose cells count from 0 at the top left. The `line` is about to go off.
    BoardDrawn {
        centre: Vec2,
        cell: f32,
        line: [u8; 3],
    },
    HazardLaid {
        kind: HazardKind,
        position: Vec2,
    },
    Poisoned {
        worm: WormId,
        position: Vec2,
    },
    /// A worm that has yet to play was fished out of the water.
    Rescued {
        worm: WormId,
        from: Vec2,
        to: Vec2,
    },
    /// The path of a bullet or the swing of a bat, and whether it met a worm or a prop.
    Strike {
        weapon: WeaponId,
        from: Vec2,
        to: Vec2,
        connected: bool,
    },
    /// `radius` is the crater's.
    Explosion {
        source: Explosive,
        position: Vec2,
        radius: f32,
    },
    /// A drowning worm loses all the health it has left.
    Damage {
        worm: WormId,
        amount: u16,
        cause: Cause,
        by: Option<WormId>,
        position: Vec2,
    },
    Death {
        worm: WormId,
        cause: Cause,
        by: Option<WormId>,
        position: Vec2,
    },
    /// Something went under: `worm`, or else an object.
    Splash {
        worm: Option<WormId>,
        position: Vec2,
        speed: f32,
    },
    MineArmed {
        mine: ObjectId,
        position: Vec2,
    },
    CrateDropped {
        id: ObjectId,
        supplies: Supplies,
        position: Vec2,
    },
    CrateCollected {
        worm: WormId,
        supplies: Supplies,
        position: Vec2,
    },
    /// Sudden death comes after this many more turns in which nobody is hurt.
    Stalemate {
        turns_left: u8,
    },
    /// The water rises from now on, after every turn.
    SuddenDeath,
    /// What a turn's shot came to, once everything has settled. Damage and kills are of enemies.
    ShotScored {
        worm: WormId,
        weapon: WeaponId,
        damage: u32,
        friendly_damage: u32,
        kills: u16,
    },
    TeamOut {
        team: TeamId,
    },
    /// No winner means that nobody survived.
    End {
        winner: Option<TeamId>,
    },
}

/// What has happened during this tick, in order.
#[derive(Resource, Default)]
pub(crate) struct Events(Vec<Event>);

impl Events {
    pub(crate) fn announce(&mut self, event: Event) {
        self.0.push(event);
    }

    pub(crate) fn so_far(&self) -> &[Event] {
        &self.0
    }

    /// A run condition.
    pub(crate) fn any(events: Res<Self>) -> bool {
        !events.0.is_empty()
    }

    pub(crate) fn clear(&mut self) {
        self.0.clear();
    }
}
