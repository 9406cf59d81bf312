//! Ties the list of behaviours to the data, the schedule and the forecasts.

use bevy::ecs::prelude::*;

use super::{Behaviour, Parts};
use crate::basics::{SimBuilder, SimSet, Ticks};
use crate::bodies::Scene;
use crate::weapons::forces::Blast;
use crate::weapons::projectile::Projectile;

/// Of all that one shot can turn into.
pub(super) const MOST_PROJECTILES: u32 = 200;

/// What the AI and the interface may know of some parts, without knowing which they are.
#[derive(Clone, Copy, Debug, Default)]
pub struct Traits {
    /// It follows an arc.
    pub(super) flies: bool,
    pub feels_wind: bool,
    pub bursts_on_impact: bool,
    pub has_chosen_fuse: bool,
    /// The player must point at a place before firing it.
    pub seeks_target: bool,
    /// What is left of it, once launched.
    pub fuse: Option<Ticks>,
    /// It is over within the tick, and reaches this many metres.
    pub instant_range: Option<f32>,
    /// It throws what it meets along its own velocity.
    pub shoves: bool,
    pub drills: bool,
    pub lays_mine: bool,
    /// In m/s.
    pub walking_speed: Option<f32>,
    pub falls_from_the_sky: bool,
    /// It does, or its fragments do.
    pub burns: bool,
    /// What it does to whatever it shoves.
    pub bruise: u8,
    pub blast: Option<Blast>,
    /// How many more projectiles it turns into in all, and the damage of each of the first.
    pub fragments: Option<(u32, f32)>,
}

impl Traits {
    pub(super) fn add_fragments(&mut self, count: u8, parts: &Parts) {
        let (each, before) = (parts.traits(), self.fragments.map_or(0, |(count, _)| count));
        let more =
            u32::from(count).saturating_mul(1 + each.fragments.map_or(0, |(count, _)| count));
        self.fragments = Some((before + more, each.blast.map_or(0.0, |blast| blast.damage)));
        self.burns |= each.burns;
    }
}

/// Keeps the behaviours' systems in the order of the list.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct BehaviourSet(pub(super) usize);

pub(super) fn add_behaviour<B: Behaviour>(sim: &mut SimBuilder, place: usize) {
    let earlier = (0..place).map(BehaviourSet);
    earlier.for_each(|earlier| _ = sim.schedule.configure_sets(BehaviourSet(place).after(earlier)));
    // It has no condition of its own, since Bevy would test that even while the whole set is skipped.
    sim.add_systems(advance::<B>.in_set(BehaviourSet(place)).in_set(SimSet::Behave));
}

/// No projectile touches another, so the order of this query does not matter.
fn advance<B: Behaviour>(scene: Scene, mut projectiles: Query<(&mut Projectile, &mut B)>) {
    for (mut projectile, mut behaviour) in &mut projectiles {
        behaviour.advance(&mut projectile, &scene.surroundings());
    }
}

/// Declares each behaviour's module, and `Parts`, whose keys in a scheme are the modules' names.
macro_rules! behaviours {
    ($($name:ident::$behaviour:ident,)*) => {
        $(mod $name;)*

        /// Some behaviours, as plain data.
        #[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
        #[serde(default)]
        pub struct Parts {
            $(#[serde(skip_serializing_if = "Option::is_none")] $name: Option<$name::$behaviour>,)*
        }

        pub(crate) fn plugin(sim: &mut SimBuilder) {
            let adders: &[fn(&mut SimBuilder, usize)] = &[$(parts::add_behaviour::<$name::$behaviour>),*];
            adders.iter().enumerate().for_each(|(place, add)| add(sim, place));
        }

        impl Parts {
            pub(crate) fn of(entity: EntityRef) -> Self {
                Self { $($name: entity.get().cloned(),)* }
            }

            pub(crate) fn attach_to(self, entity: &mut EntityWorldMut) {
                $(if let Some(part) = self.$name { entity.insert(part); })*
            }

            pub(crate) fn check(&self) -> Checked {
                $(if let Some(part) = &self.$name { part.check()?; })*
                let fragments = self.traits().fragments.map_or(0, |(count, _)| count);
                crate::basics::within(fragments, 0..=parts::MOST_PROJECTILES, "number of fragments")
            }

            pub(crate) fn traits(&self) -> Traits {
                let mut traits = Traits::default();
                $(if let Some(part) = &self.$name { part.describe(&mut traits); })*
                traits
            }

            pub(crate) fn launch(&mut self, projectile: &Projectile) {
                $(if let Some(part) = &mut self.$name { part.launch(projectile); })*
            }

            #[inline]
            pub(crate) fn advance(&mut self, projectile: &mut Projectile, around: &Surroundings) {
                $(if let Some(part) = &mut self.$name { part.advance(projectile, around); })*
            }

            pub(crate) fn pulse(&self, projectile: &Projectile, effects: &mut Vec<Effect>) {
                $(if let Some(part) = &self.$name { part.pulse(projectile, effects); })*
            }

            pub(crate) fn burst(&self, projectile: &Projectile, effects: &mut Vec<Effect>) {
                $(if let Some(part) = &self.$name { part.burst(projectile, effects); })*
            }
        }
    };
}
pub(super) use behaviours;
