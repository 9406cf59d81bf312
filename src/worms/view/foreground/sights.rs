//! The crosshair, and the bar that grows toward it while a shot is charged.

use bevy::light::NotShadowCaster;
use bevy::prelude::*;
use shell::diorama::{clay, tint};
use shell::theme;
use worms_sim::{Match, Motion, Phase, Placed, Worm};

use super::sketch::guide_size;
use crate::camera::Picture;
use crate::models::Models;
use crate::on_screen::{
    DespawnWithMatch, MatchChanged, MatchOnScreen, Mover, Presentation, Smoothing, Targeting,
};
use crate::{ViewSet, visible_if};

/// In metres: from the worm to the crosshair, and to the first bead of the bar.
const REACH: f32 = 3.6;
const FIRST_BEAD: f32 = 0.95;
/// In front of the slab, so that aiming into the ground can be seen.
const DEPTH: f32 = 1.2;
const BEADS: u8 = 24;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (spawn_sights.run_if(on_message::<MatchChanged>), point_sights)
            .chain()
            .in_set(ViewSet::Mirror),
    );
}

/// Its x axis runs along the line of aim.
#[derive(Component)]
struct Sights;

/// Lit from this much charge on.
#[derive(Component)]
struct Bead(f32);

fn spawn_sights(mut commands: Commands, models: Res<Models>) {
    commands.spawn((Sights, DespawnWithMatch)).with_children(|sights| {
        let crosshair = clay(&models.crosshair, tint(theme::CREAM, 1.0));
        sights.spawn((crosshair, Transform::from_xyz(REACH, 0.0, 0.0), NotShadowCaster));
        for share in (0..BEADS).map(|bead| f32::from(bead) / f32::from(BEADS)) {
            let radius = 0.08.lerp(0.3, share);
            sights.spawn((
                (Bead(share), NotShadowCaster),
                clay(&models.ball, tint(theme::GOLD.mix(&theme::CORAL, share), 1.0)),
                Transform::from_xyz(FIRST_BEAD.lerp(REACH - 0.35, share), 0.0, share * 0.1)
                    .with_scale(vec3(radius, radius, 0.01)),
            ));
        }
    });
}

/// The active worm, while its aim matters. Only a rope can be fired in the air.
pub(super) fn aiming_worm(game: &Match) -> Option<Placed<Worm>> {
    let weapon = game.weapon_in_hand();
    let is_aiming =
        matches!(game.phase(), Phase::Ready { .. } | Phase::Acting { .. }) && weapon.is_aimed();
    let has_rope = weapon.tool_traits().hook_range.is_some();
    game.active_worm().filter(|worm| {
        is_aiming && (worm.motion.is_grounded() || (has_rope && worm.motion == Motion::Airborne))
    })
}

fn point_sights(
    game: MatchOnScreen,
    (presentation, targeting): (Res<Presentation>, Res<Targeting>),
    smoothing: Res<Smoothing>,
    picture: Res<Picture>,
    camera: Single<&Transform, (With<Camera>, Without<Sights>)>,
    sights: Single<(&mut Transform, &mut Visibility), With<Sights>>,
    mut beads: Query<(&Bead, &mut Visibility), Without<Sights>>,
) {
    let (mut transform, mut visibility) = sights.into_inner();
    let is_wanted = !presentation.is_still && targeting.cursor().is_none();
    let Some(worm) = aiming_worm(&game).filter(|_| is_wanted) else {
        visibility.set_if_neq(Visibility::Hidden);
        return;
    };
    visibility.set_if_neq(Visibility::Inherited);
    // Brought forward along the line of sight, so that it still points true on screen.
    let centre = smoothing.position(Mover::Worm(worm.id), worm.position).extend(0.0);
    *transform = Transform {
        translation: centre.move_towards(camera.translation, DEPTH),
        rotation: Quat::from_rotation_z(worm.aim_direction().to_angle()),
        scale: Vec3::splat(guide_size(&picture)),
    };
    for (bead, mut visibility) in &mut beads {
        let is_lit = game.charge().is_some_and(|charge| charge.fraction() > bead.0);
        visibility.set_if_neq(visible_if(is_lit));
    }
}
