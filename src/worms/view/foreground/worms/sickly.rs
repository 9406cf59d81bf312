//! A poisoned worm turns green.

use bevy::prelude::*;

use super::{Depicts, WormAnimation};
use crate::models::Models;
use crate::on_screen::{MatchOnScreen, Mover};

pub(super) fn show_poison(
    game: MatchOnScreen,
    models: Res<Models>,
    mut bodies: Query<(&Depicts, &mut Mesh3d), With<WormAnimation>>,
) {
    let poisoned = Vec::from_iter(game.worms().filter(|worm| worm.poison > 0).map(|worm| worm.id));
    for (&Depicts(mover), mut mesh) in &mut bodies {
        let Mover::Worm(worm) = mover else { continue };
        let hat = game.setup().team(worm.team()).outfit.hat;
        let wanted =
            if poisoned.contains(&worm) { models.poisoned_worm(hat) } else { models.worm(hat) };
        mesh.set_if_neq(Mesh3d(wanted.clone()));
    }
}
