//! Islets behind the land and reefs before it, which slide past as the camera moves.

use bevy::light::NotShadowCaster;
use bevy::prelude::*;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use shell::diorama::scenery::Flora;
use shell::diorama::{MeshBuilder, clay, tint};

use super::dressing::Dressing;
use super::palette::Palette;
use crate::ViewSet;
use crate::on_screen::{DespawnWithMatch, MatchChanged, MatchOnScreen};

/// All in metres.
const SPACING: f32 = 17.0;
const BEYOND_THE_ENDS: f32 = 40.0;
const ISLET_DEPTHS: std::ops::Range<f32> = -22.0..-13.0;
const REEF_DEPTHS: std::ops::Range<f32> = 3.5..6.5;
/// How far an islet has faded into the horizon, which tells it from land that is in play.
const HAZE: f32 = 0.42;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, scatter.run_if(on_message::<MatchChanged>).in_set(ViewSet::Mirror));
}

fn scatter(mut commands: Commands, game: MatchOnScreen, mut meshes: ResMut<Assets<Mesh>>) {
    let theme = game.setup().theme();
    let (palette, dressing) = (Palette::of(theme), Dressing::of(theme));
    let mut dice = Pcg32::seed_from_u64(game.setup().seed);
    let islets = [1, 3].map(|plants| meshes.add(islet(&palette, &dressing, plants)));
    let reef = meshes.add(reef(&palette, &dressing));
    let places = (game.terrain().size().x + 2.0 * BEYOND_THE_ENDS) / SPACING;
    for place in 0..places as usize {
        for (mesh, depths, glow) in
            [(&islets[place % 2], ISLET_DEPTHS, 0.5), (&reef, REEF_DEPTHS, 0.0)]
        {
            let x = (place as f32 + dice.random_range(0.0..0.7)) * SPACING - BEYOND_THE_ENDS;
            let transform = Transform::from_xyz(x, game.water(), dice.random_range(depths))
                .with_rotation(Quat::from_rotation_y(dice.random_range(-0.8..0.8)))
                .with_scale(Vec3::splat(dice.random_range(0.7..1.2)));
            let model = clay(mesh, tint(Color::WHITE, glow));
            commands.spawn((DespawnWithMatch, NotShadowCaster, model, transform));
        }
    }
}

fn islet(palette: &Palette, dressing: &Dressing, plants: usize) -> Mesh {
    let [turf, foliage, blossom, rock] =
        [palette.turf, palette.foliage, palette.blossom, palette.strata[1]]
            .map(|colour| colour.mix(&palette.horizon, HAZE));
    let (mut mesh, radius) = (MeshBuilder::new(14), 1.4 + 0.6 * plants as f32);
    let profile = [
        (0.0, 1.3, turf),
        (0.7, 1.15, turf),
        (0.95, 0.75, turf),
        (0.9, 0.65, rock),
        (1.0, 0.0, rock),
    ];
    mesh.lathe(Vec3::ZERO, &profile.map(|(share, y, colour)| (share * radius, y, colour)));
    mesh.sides = 8;
    for (index, x) in [0.1, -1.7, 1.6].into_iter().enumerate().take(plants) {
        mesh.place =
            Transform::from_xyz(x, 1.15, x / 3.0).with_scale(Vec3::splat(1.2 - 0.2 * index as f32));
        dressing.tall[index % 2](&mut mesh, &Flora { turf, foliage, blossom });
    }
    mesh.finish()
}

fn reef(palette: &Palette, dressing: &Dressing) -> Mesh {
    let &Palette { turf, foliage, blossom, strata: [dark, _, light], .. } = palette;
    let mut mesh = MeshBuilder::new(10);
    for (x, size) in [(0.0, 0.75), (1.0, 0.42), (-1.3, 0.28)] {
        let centre = vec3(x, 0.0, x * x / 4.0);
        mesh.shaded_egg(centre, vec3(1.0, 0.8, 0.8) * size, [dark.darker(0.1), light]);
        mesh.egg(centre, vec3(size + 0.16, 0.03, size * 0.8 + 0.16), palette.foam);
    }
    mesh.place = Transform::from_xyz(-0.1, 0.55, 0.0).with_scale(Vec3::splat(1.5));
    dressing.tiny[0](&mut mesh, &Flora { turf, foliage, blossom });
    mesh.finish()
}
