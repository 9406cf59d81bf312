//! The weapon in the active worm's hand.

use std::f32::consts::PI;

use bevy::prelude::*;
use shell::diorama::{clay, untinted};
use worms_sim::{Aim, Gear, Phase};

use super::{Depicts, WormAnimation};
use crate::models::{Grip, Look, Models};
use crate::on_screen::{MatchOnScreen, Mover};

/// In front of the body, on whichever side it faces.
const HAND: Vec3 = Vec3::new(0.0, -0.08, 0.34);

#[derive(Component)]
pub(super) struct InHand;

pub(super) fn in_hand(models: &Models) -> impl Bundle {
    (InHand, clay(&models.ball, untinted()), Visibility::Hidden)
}

pub(super) fn arm_active_worm(
    game: MatchOnScreen,
    models: Res<Models>,
    animations: Query<(&Depicts, &WormAnimation)>,
    mut weapons: Query<(&mut Mesh3d, &mut Transform, &mut Visibility), With<InHand>>,
) {
    let look = Look::of(game.weapon_in_hand());
    let is_armed = matches!(game.phase(), Phase::Ready { .. } | Phase::Acting { .. });
    let in_use = game
        .ride()
        .filter(|ride| game.weapon_in_hand().tool.is_some_and(|tool| ride.is_on(tool)))
        .map(|ride| &ride.gear);
    let digging = match in_use {
        Some(Gear::Bore(bore)) => Some(bore.direction),
        _ => None,
    };
    // Any other gear is worn, or hung from.
    let is_armed = is_armed && (in_use.is_none() || digging.is_some());
    for (Depicts(mover), animation) in &animations {
        let Ok((mut mesh, mut transform, mut visibility)) = weapons.get_mut(animation.weapon)
        else {
            continue;
        };
        let holder = game.active_worm().filter(|worm| *mover == Mover::Worm(worm.id));
        // A gun or a bat stays in hand for its recoil. A bomb has just left it.
        let follows_through = animation.squash > 0.1
            && game.shots_fired() > 0
            && matches!(look.grip, Grip::Gun | Grip::Swung);
        let Some(worm) = holder.filter(|_| is_armed || follows_through) else {
            visibility.set_if_neq(Visibility::Hidden);
            continue;
        };
        visibility.set_if_neq(Visibility::Inherited);
        mesh.set_if_neq(Mesh3d(models.weapon(look).clone()));
        let aim = digging.map_or(worm.aim, Aim::along).radians();
        let (reach, elevation) = match look.grip {
            Grip::Thrown => (Vec2::from_angle(aim) * 0.42, 0.0),
            Grip::Dropped if digging.is_some() => (vec2(0.2, -0.25), 0.0),
            Grip::Dropped => (vec2(0.4, -0.05), 0.0),
            Grip::Swung if is_armed => (vec2(0.1, 0.0), aim + 1.7),
            Grip::Gun | Grip::Swung => {
                (Vec2::from_angle(aim) * (0.1 - 0.3 * animation.squash), aim)
            }
        };
        let side = Quat::from_rotation_y(if animation.facing < 0.0 { PI } else { 0.0 });
        // The weapon stays in the plane of play, however the body is turned.
        let upright = animation.yaw().inverse();
        *transform = Transform::from_translation(upright * (HAND + side * reach.extend(0.0)))
            .with_rotation(upright * side * Quat::from_rotation_z(elevation));
    }
}
