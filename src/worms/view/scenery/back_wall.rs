//! Dark rock behind the bulk of the land, so that a pit or a tunnel shows no sea through it.

use bevy::prelude::*;
use shell::diorama::{MeshBuilder, Paint, SKY};
use worms_sim::{Contour, Field};

use super::palette::Palette;
use super::slab::BACK;
use crate::ViewSet;
use crate::on_screen::{DespawnWithMatch, MatchChanged, MatchOnScreen};

/// There is a wall wherever this share of all that lies within so many metres is ground.
const LEAST_BULK: f32 = 0.55;
const REACH: i8 = 4;
const CELL: f32 = 1.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, spawn_wall.run_if(on_message::<MatchChanged>).in_set(ViewSet::Mirror));
}

fn spawn_wall(mut commands: Commands, game: MatchOnScreen, mut meshes: ResMut<Assets<Mesh>>) {
    let (land, palette) = (game.terrain().original(), Palette::of(game.setup().theme()));
    let mut builder = MeshBuilder::flat();
    for triangle in wall_of(land).fill {
        let course = triangle.iter().map(|corner| corner.y).fold(f32::MAX, f32::min) as usize;
        let shade =
            if land.is_roofed() && triangle[0].y > land.size().y * 0.6 { 1.0 } else { 0.56 };
        let colour = palette.strata[course / 2 % 2].mix(&palette.gloom(), shade);
        builder.polygon(triangle.map(|at| (at.extend(BACK), Vec3::Z, Paint::from(colour))));
    }
    if !builder.is_empty() {
        commands.spawn((
            DespawnWithMatch,
            Mesh3d(meshes.add(builder.finish())),
            MeshMaterial3d(SKY),
        ));
    }
}

fn wall_of(land: &Field) -> Contour {
    let offsets = || (-REACH..=REACH).map(f32::from);
    Contour::of_shape(Rect::from_corners(Vec2::ZERO, land.size()), CELL, |point| {
        let around = offsets().flat_map(|y| offsets().map(move |x| point + vec2(x, y)));
        let solidity =
            around.map(|at| (0.5 - land.distance(at.with_y(at.y.max(1.0)))).clamp(0.0, 1.0));
        4.0 * (LEAST_BULK - solidity.sum::<f32>() / offsets().count().pow(2) as f32)
    })
}

#[cfg(test)]
mod tests {
    use worms_sim::scenario::{BLUE, RED, Stage};

    use super::*;

    #[test]
    fn there_is_a_wall_behind_a_tunnel_but_none_in_the_sky_or_behind_a_thin_ledge() {
        let (tunnel, ledge) = (Rect::new(40.0, 3.0, 50.0, 6.0), Rect::new(60.0, 24.0, 70.0, 26.0));
        let stage = Stage::plain().hollow(tunnel).rock(ledge).worm(RED, 20.0).worm(BLUE, 30.0);
        let wall = wall_of(stage.into_match().terrain().original());
        let is_walled = |at: Vec2| wall.fill.iter().any(|triangle| triangle[0].distance(at) < CELL);
        assert!(is_walled(tunnel.center()));
        assert!(!is_walled(ledge.center()) && !is_walled(vec2(45.0, 14.0)));
    }
}
