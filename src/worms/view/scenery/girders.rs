//! Girders: trusses of painted steel, less whatever has been blasted or cut from them since.

use bevy::prelude::*;
use shell::diorama::{MeshBuilder, clay, steps, tint};
use shell::theme::rgb;
use worms_sim::{Edit, Shape};

use crate::ViewSet;
use crate::on_screen::{DespawnWithMatch, MatchOnScreen};

const DECK_PAINT: Color = rgb(0xE2503A);
const BRACE_PAINT: Color = rgb(0xF7A23B);
const RIVET_PAINT: Color = rgb(0xFFE2B0);
/// In metres, as is all the rest. It is shallower than the slab, and so sinks into that unseen.
const FRONT: f32 = 0.48;
const BACK: f32 = -1.1;
const DECK_THICKNESS: f32 = 0.13;
const BRACE_RADIUS: f32 = 0.055;
const RIVET_RADIUS: f32 = 0.04;
/// A broken end is placed to within this.
const SLICE: f32 = 0.06;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, rebuild_girders.in_set(ViewSet::Mirror));
}

#[derive(Component, PartialEq)]
#[require(DespawnWithMatch)]
struct Girder {
    ends: [Vec2; 2],
    radius: f32,
    /// What has been dug near it since it was built.
    holes: Vec<Shape>,
}

pub(super) fn is_girder(edit: &Edit) -> bool {
    matches!(edit, Edit::Fill(Shape::Beam { .. }))
}

fn rebuild_girders(
    mut commands: Commands,
    game: MatchOnScreen,
    shown: Query<(Entity, &Girder)>,
    mut meshes: ResMut<Assets<Mesh>>,
) {
    let edits = game.terrain().edits();
    let mut wanted = Vec::from_iter((0..edits.len()).filter_map(|at| Girder::of(&edits[at..])));
    for (entity, girder) in &shown {
        match wanted.iter().position(|other| other == girder) {
            Some(index) => _ = wanted.swap_remove(index),
            None => commands.entity(entity).despawn(),
        }
    }
    for girder in wanted {
        let builder = girder.build();
        let mut entity = commands.spawn(girder);
        if !builder.is_empty() {
            entity.insert(clay(&meshes.add(builder.finish()), tint(Color::WHITE, 0.15)));
        }
    }
}

impl Girder {
    /// If the first of these edits builds one.
    fn of(edits: &[Edit]) -> Option<Self> {
        let (&Edit::Fill(beam @ Shape::Beam { ends, radius }), later) = edits.split_first()? else {
            return None;
        };
        let bounds = beam.bounds();
        let hole = |edit: &Edit| match *edit {
            Edit::Dig(shape) if !bounds.intersect(shape.bounds()).is_empty() => Some(shape),
            _ => None,
        };
        Some(Self { ends, radius, holes: later.iter().filter_map(hole).collect() })
    }

    fn build(&self) -> MeshBuilder {
        let mut builder = MeshBuilder::new(8);
        let [from, to] = self.ends;
        let along = (to - from).normalize_or(Vec2::X);
        let across = along.perp() * (self.radius - DECK_THICKNESS / 2.0);
        for side in [across, -across] {
            for [start, end] in self.remains_of([from + side, to + side]) {
                let middle = start.midpoint(end).extend((FRONT + BACK) / 2.0);
                builder.place = Transform::from_translation(middle)
                    .with_rotation(Quat::from_rotation_z(along.to_angle()));
                let size = vec3(start.distance(end), DECK_THICKNESS, FRONT - BACK);
                builder.rounded_box(Vec3::ZERO, size, SLICE / 3.0, DECK_PAINT);
            }
        }
        builder.place = Transform::IDENTITY;
        let [first, last] = [from + along * BRACE_RADIUS, to - along * BRACE_RADIUS];
        let bays = (from.distance(to) / (self.radius * 2.0).max(DECK_THICKNESS)).ceil() as usize;
        let zigzag = steps(0.0, 1.0, bays).zip([across, -across].into_iter().cycle());
        let joints = Vec::from_iter(zigzag.map(|(share, side)| first.lerp(last, share) + side));
        let posts = [first, last].map(|end| [end + across, end - across]);
        for brace in joints.array_windows().copied().chain(posts) {
            for [start, end] in self.remains_of(brace) {
                for z in [FRONT - 2.0 * BRACE_RADIUS, BACK + 2.0 * BRACE_RADIUS] {
                    builder.rod(start.extend(z), end.extend(z), BRACE_RADIUS, BRACE_PAINT);
                }
            }
        }
        for joint in joints.into_iter().filter(|&joint| self.survives(joint)) {
            builder.ball(joint.extend(FRONT), RIVET_RADIUS, RIVET_PAINT);
        }
        builder
    }

    fn survives(&self, point: Vec2) -> bool {
        self.holes.iter().all(|hole| hole.distance(point) > 0.0)
    }

    /// The stretches of one member that no hole has taken.
    fn remains_of(&self, [from, to]: [Vec2; 2]) -> Vec<[Vec2; 2]> {
        let slices = (from.distance(to) / SLICE).ceil().max(1.0) as usize;
        let points = Vec::from_iter(steps(0.0, 1.0, slices).map(|share| from.lerp(to, share)));
        let stretches = points.split(|&point| !self.survives(point));
        let ends = |stretch: &[Vec2]| match *stretch {
            [start, .., end] => Some([start, end]),
            _ => None,
        };
        stretches.filter_map(ends).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_later_crater_cuts_a_girder_in_two_and_an_earlier_one_does_not() {
        let ends = [vec2(0.0, 0.0), vec2(6.0, 0.0)];
        let beam = Edit::Fill(Shape::Beam { ends, radius: 0.3 });
        let edits = [Edit::crater(ends[0], 1.0), beam, Edit::crater(vec2(3.0, 0.0), 1.0)];
        let remains = Girder::of(&edits[1..]).unwrap().remains_of(ends);
        let rounded = Vec::from_iter(remains.iter().map(|ends| ends.map(|end| end.x.round())));
        assert_eq!(rounded, [[0.0, 2.0], [4.0, 6.0]]);
    }
}
