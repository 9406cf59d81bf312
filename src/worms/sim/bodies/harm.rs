//! How worms are hurt and healed, and props lit. Each is announced.

use bevy::math::Vec2;

use super::event::{Event, Events};
use super::hazard::{Hazard, HazardKind, HazardSpec};
use super::prop::{Prop, PropKind};
use super::worm::{Cause, Worm};
use crate::basics::{Ticks, WormId};

#[derive(Clone, Copy)]
pub(crate) struct Harm {
    pub(crate) amount: u16,
    pub(crate) cause: Cause,
    pub(crate) by: Option<WormId>,
}

const MINE_FUSE: Ticks = Ticks::from_seconds(1.2);

/// A short delay lets the eye follow a chain of barrels.
const BARREL_FUSE: Ticks = Ticks::from_seconds(0.15);

impl Worm {
    pub(crate) fn heal(&mut self, amount: u8) {
        self.health.0 = self.health.0.saturating_add(amount.into());
        self.poison = 0;
    }

    fn poison(&mut self, doses: u8, position: Vec2, events: &mut Events) {
        if self.poison == 0 {
            events.announce(Event::Poisoned { worm: self.id, position });
        }
        self.poison = self.poison.max(doses);
    }

    /// Tells whether there was one to take.
    pub(crate) fn take_dose(&mut self) -> bool {
        let was_poisoned = self.poison > 0;
        self.poison = self.poison.saturating_sub(1);
        was_poisoned
    }

    /// Harm that is nobody's doing, and that leaves it alive.
    pub(crate) fn weaken(&mut self, damage: u8, cause: Cause, position: Vec2, events: &mut Events) {
        let amount = u16::from(damage).min(self.health.0.saturating_sub(1));
        self.hurt(Harm { amount, cause, by: None }, position, events);
    }

    /// The only way in which a worm loses health.
    pub(crate) fn hurt(&mut self, harm: Harm, position: Vec2, events: &mut Events) {
        let Harm { cause, by, .. } = harm;
        let amount = harm.amount.min(self.health_at_stake());
        if amount == 0 {
            return;
        }
        self.health.0 -= amount;
        if self.health.is_spent() {
            self.fatal_blow = Some((cause, by));
        }
        events.announce(Event::Damage { worm: self.id, amount, cause, by, position });
    }
}

impl Prop {
    pub(crate) fn light(&mut self, position: Vec2, events: &mut Events) {
        if self.fuse.is_some() {
            return;
        }
        let is_mine = self.kind == PropKind::Mine;
        self.fuse = Some(if is_mine { MINE_FUSE } else { BARREL_FUSE });
        if is_mine {
            events.announce(Event::MineArmed { mine: self.id, position });
        }
    }
}

impl Hazard {
    pub(crate) fn afflict(&self, worm: &mut Worm, position: Vec2, events: &mut Events) {
        let HazardSpec { kind, strength, .. } = self.spec;
        match kind {
            HazardKind::Fire => {
                worm.weaken(strength, Cause::Fire, position, events);
            }
            HazardKind::Gas => worm.poison(strength, position, events),
        }
    }
}
