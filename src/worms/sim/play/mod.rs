//! The systems of a tick, from the buttons to the handover. `SimSet` gives their order.

mod aiming;
mod blows;
mod bump;
mod earthworks;
mod explosions;
mod firing;
mod handover;
mod hazards;
mod interlude;
mod movement;
mod passing;
mod placing;
mod projectiles;
mod props;
mod riding;
mod ruling;
mod tumble;
mod water;

pub(crate) use handover::Handover;
pub(crate) use riding::Riding;
pub use tumble::rehearse_landing;

use crate::basics::SimBuilder;

pub(crate) fn plugin(sim: &mut SimBuilder) {
    movement::plugin(sim);
    riding::plugin(sim);
    aiming::plugin(sim);
    firing::plugin(sim);
    placing::plugin(sim);
    projectiles::plugin(sim);
    earthworks::plugin(sim);
    tumble::plugin(sim);
    bump::plugin(sim);
    props::plugin(sim);
    explosions::plugin(sim);
    hazards::plugin(sim);
    water::plugin(sim);
    handover::plugin(sim);
}
