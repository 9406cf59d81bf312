//! The weapon in the active worm's hand.

use std::f32::consts::PI;

use bevy::prelude::*;

use super::{Double, Puppet};
use crate::worms::sim::{Delivery, Fuse, Look, Phase};
use crate::worms::view::materials::{clay, untinted};
use crate::worms::view::models::Models;
use crate::worms::view::show::{Mover, Show};

/// In front of the body, on whichever side it faces.
const HAND: Vec3 = Vec3::new(0.0, 0.02, 0.36);

#[derive(Component)]
pub(super) struct InHand;

pub(super) fn in_hand(models: &Models) -> impl Bundle {
    (InHand, clay(models.weapon(Look::Bazooka), untinted()), Visibility::Hidden)
}

pub(super) fn arm_active_worm(
    show: Res<Show>,
    models: Res<Models>,
    puppets: Query<(&Double, &Puppet)>,
    mut weapons: Query<(&mut Mesh3d, &mut Transform, &mut Visibility), With<InHand>>,
) {
    let game = show.game();
    let weapon = game.active_team().weapon.spec();
    let is_armed = matches!(game.phase(), Phase::Ready { .. } | Phase::Acting { .. });
    for (Double(mover), puppet) in &puppets {
        let Ok((mut mesh, mut transform, mut visibility)) = weapons.get_mut(puppet.weapon) else {
            continue;
        };
        let holder = game.active_worm().filter(|worm| *mover == Mover::Worm(worm.id));
        // A gun or a bat stays in hand for its recoil. A bomb has just left it.
        let follows_through =
            puppet.squash > 0.1 && game.shots_fired() > 0 && weapon.fuse == Fuse::Impact;
        let Some(worm) = holder.filter(|_| is_armed || follows_through) else {
            visibility.set_if_neq(Visibility::Hidden);
            continue;
        };
        visibility.set_if_neq(Visibility::Inherited);
        mesh.set_if_neq(Mesh3d(models.weapon(weapon.look).clone()));
        let aim = worm.aim.radians();
        let (reach, elevation) = match (weapon.look, weapon.delivery) {
            (Look::Grenade | Look::Cluster, _) => (Vec2::from_angle(aim) * 0.42, 0.0),
            (_, Delivery::Dropped) => (vec2(0.4, -0.05), 0.0),
            (_, Delivery::Swung) if is_armed => (vec2(0.1, 0.0), aim + 1.7),
            _ => (Vec2::from_angle(aim) * (0.1 - 0.3 * puppet.squash), aim),
        };
        let side = Quat::from_rotation_y(if puppet.facing < 0.0 { PI } else { 0.0 });
        // The weapon stays in the plane of play, however the body is turned.
        let upright = puppet.yaw().inverse();
        *transform = Transform::from_translation(upright * (HAND + side * reach.extend(0.0)))
            .with_rotation(upright * side * Quat::from_rotation_z(elevation));
    }
}
