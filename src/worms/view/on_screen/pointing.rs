//! The buttons that a press of the left mouse button stands for, with each weapon and on each gear.

use bevy::prelude::*;
use worms_sim::{Aim, Charge, Controls, Facing, Gear, Match, Placed, Ride, Ticks, Usage, Worm};

/// A shorter click only aims, so that a stray one does not drop a shell at the worm's feet.
const SHORTEST_FIRING_CLICK: Ticks = Ticks::from_seconds(0.25);
/// A press that ends sooner than this after the charge began did not go by the power bar.
const TIME_TO_SEE_THE_BAR: Ticks = Ticks::from_seconds(0.3);
/// A worm in the air has no longer than this to bring its rope round to the pointer.
const LONGEST_AIM_IN_THE_AIR: Ticks = Ticks::from_seconds(0.25);
/// A rider steers toward a pointer that is further than this to one side, in metres.
const STEERING_GAP: f32 = 1.0;

/// The button is down, or the worm has yet to finish what a click asked for.
pub(super) struct Pointing {
    /// `None` for a press that only takes up a charge again, and so leaves the aim alone.
    pub(super) at: Option<Vec2>,
    pub(super) is_held: bool,
    held_for: Ticks,
    /// The part of that during which the shot was charging.
    charged_for: Ticks,
    age: Ticks,
    /// It has used a tool or let go of one, which one press does only once.
    has_fired: bool,
}

impl Pointing {
    pub(super) fn pressed_at(at: Vec2) -> Self {
        Self {
            at: Some(at),
            is_held: true,
            held_for: Ticks(0),
            charged_for: Ticks(0),
            age: Ticks(0),
            has_fired: false,
        }
    }

    pub(super) fn is_meant_to_fire(&self) -> bool {
        self.held_for >= SHORTEST_FIRING_CLICK
    }

    /// This tick's buttons, and whether the press has more to do.
    pub(super) fn advance(&mut self, game: &Match, worm: &Placed<Worm>) -> (Controls, bool) {
        self.age.0 += 1;
        self.held_for.0 += u32::from(self.is_held);
        self.charged_for.0 += u32::from(self.is_held && game.charge().is_some());
        match game.ride() {
            Some(ride) => (self.ride(game, ride), self.is_held),
            None if self.has_fired => (Controls::NONE, self.is_held),
            None if game.weapon_in_hand().ends_turn => self.shoot(game, worm),
            None => self.use_at_once(game, worm),
        }
    }

    fn aim(&self, game: &Match, worm: &Placed<Worm>) -> Controls {
        let Some(at) = self.at else { return Controls::NONE };
        let (offset, facing) = (at - worm.position, Facing::toward(at.x - worm.position.x));
        facing.button().when(facing != worm.facing)
            | worm.aim.buttons_toward(Aim::along(offset)).when(game.weapon_in_hand().is_aimed())
    }

    fn shoot(&self, game: &Match, worm: &Placed<Worm>) -> (Controls, bool) {
        let aim = self.aim(game, worm);
        let (is_aimed, is_charging) = (aim == Controls::NONE, game.charge().is_some());
        let is_meant = self.is_meant_to_fire();
        let fire = match game.weapon_in_hand().usage {
            Usage::Charged if self.is_held => is_charging || (is_aimed && is_meant),
            Usage::Charged => game.charge().is_some_and(|charge| self.has_paid_for_more(charge)),
            Usage::Aimed | Usage::Dropped => !self.is_held && is_aimed && is_meant,
            // Only the cursor fires it.
            Usage::Pointed => false,
        };
        let has_more_to_do = self.is_held || if is_charging { fire } else { !is_aimed };
        (aim | Controls::FIRE.when(fire), has_more_to_do)
    }

    /// The time that the crosshair took to swing round counts as power, or a long press could loose
    /// a feeble shot.
    fn has_paid_for_more(&self, charge: Charge) -> bool {
        let paid_for = self.held_for.0.saturating_sub(SHORTEST_FIRING_CLICK.0);
        self.charged_for < TIME_TO_SEE_THE_BAR && u32::from(charge.0) < paid_for
    }

    /// What does not end the turn is safe to use on any click.
    fn use_at_once(&mut self, game: &Match, worm: &Placed<Worm>) -> (Controls, bool) {
        if !game.weapon_in_hand().is_tool() {
            return self.shoot(game, worm);
        }
        let aim = self.aim(game, worm);
        let is_late = !worm.motion.is_grounded() && self.age >= LONGEST_AIM_IN_THE_AIR;
        self.has_fired = aim == Controls::NONE || is_late;
        (aim | Controls::FIRE.when(self.has_fired), true)
    }

    /// A press drops a bomb, or lets go of a rope or a drill. Holding steers toward the pointer.
    fn ride(&mut self, game: &Match, ride: &Ride) -> Controls {
        let weapon = game.weapon_in_hand();
        let lets_go = weapon.is_tool() && matches!(ride.gear, Gear::Rope(_) | Gear::Bore(_));
        let fires = self.age == Ticks(1) && (lets_go || weapon.can_be_let_fall());
        self.has_fired = true;
        if fires {
            return Controls::FIRE;
        }
        let offset = self.at.map_or(Vec2::ZERO, |at| at - ride.rider.position);
        let steer = Facing::toward(offset.x).button().when(offset.x.abs() > STEERING_GAP);
        (steer | Controls::AIM_UP.when(offset.y > 0.0)).when(self.is_held)
    }
}
