//! Turns a shot into button presses.

use bevy::math::Vec2;
use worms_sim::{Controls, Match, Placed, Shot, Target, Ticks, Usage, Worm};

/// It taps a button once in this many ticks, about as fast as a finger can.
const TAP_INTERVAL: u32 = 7;

#[derive(Clone, Copy)]
pub(super) struct Gunner {
    shot: Shot,
    uses_before: u32,
}

impl Gunner {
    pub(super) fn new(shot: Shot, game: &Match) -> Self {
        Self { shot, uses_before: game.uses() }
    }

    /// Takes up the weapon, sets the fuse, turns and aims. `None` once there is no more to do, or
    /// no more time to do it in.
    pub(super) fn aim(&self, game: &Match, me: &Placed<Worm>) -> Option<Controls> {
        let Shot { weapon, facing, aim, charge, fuse_seconds, target, tilt, .. } = self.shot;
        let (selection, target) = (
            game.selection(),
            target.filter(|_| game.weapon(weapon).needs_target()).map(Target::nearest),
        );
        let has_wrong_fuse = (selection.fuse_seconds != fuse_seconds
            && game.weapon(weapon).traits().has_chosen_fuse)
            || tilt != game.tilt();
        let pointing = target.filter(|_| target != game.target()).map(Controls::pointing_at);
        let holds = Controls::choosing(weapon).when(selection.weapon != weapon)
            | pointing.unwrap_or_default()
            | me.aim.buttons_toward(aim)
            | facing.button().when(me.facing != facing);
        let charging = if game.weapon(weapon).usage == Usage::Charged { charge.0 } else { 0 };
        let has_time = game.clock() > Some(Ticks(u32::from(charging) + 2));
        let is_ready = holds == Controls::NONE && !has_wrong_fuse;
        (has_time && !is_ready).then(|| holds | tap(Controls::FUSE, game).when(has_wrong_fuse))
    }

    /// Holds fire for the charge, and lets go. `None` once the shot has left.
    pub(super) fn fire(&self, game: &Match) -> Option<Controls> {
        // A press that did not take, as in the air, counts again only after a tick with none.
        let holds = game
            .charge()
            .map_or(game.now().0.is_multiple_of(2), |charge| charge < self.shot.charge);
        (!self.has_fired(game)).then(|| Controls::FIRE.when(holds))
    }

    /// For a tunnel that it has begun.
    pub(super) fn stopping_place(&self, game: &Match) -> Option<Vec2> {
        game.ride().and(self.shot.target)
    }

    pub(super) fn has_fired(&self, game: &Match) -> bool {
        game.uses() > self.uses_before
    }
}

/// The button on the ticks on which a finger that keeps tapping it is down.
pub(super) fn tap(button: Controls, game: &Match) -> Controls {
    button.when(game.now().0.is_multiple_of(TAP_INTERVAL))
}
