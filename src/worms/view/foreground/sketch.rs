//! Models that are listed afresh on every frame, for whatever has no state of its own to keep.

use std::collections::HashMap;
use std::f32::consts::TAU;

use bevy::ecs::system::SystemParam;
use bevy::light::NotShadowCaster;
use bevy::mesh::MeshTag;
use bevy::prelude::*;
use shell::camera::MainCamera;
use shell::diorama::{CLAY, Clay, MeshBuilder, Paint, steps, tint};
use shell::theme;

use super::ForegroundSet;
use crate::camera::Picture;
use crate::models::Models;
use crate::on_screen::DespawnWithMatch;

/// In metres toward the camera: enough to clear the slab's face.
const IN_FRONT: f32 = 1.2;
/// In a picture higher than this, in metres, guides grow so as to stay readable.
const LARGEST_TRUE_PICTURE: f32 = 26.0;
/// The width of a line's dark edge, against that of the line.
const EDGING: f32 = 1.6;
const HAZE_ALPHA: f32 = 0.3;
/// In metres.
const DOT_RADIUS: f32 = 0.075;
const DOT_SPACING: f32 = 0.6;
const STROKE_RADIUS: f32 = 0.055;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Listed>().init_resource::<Shapes>();
    app.add_systems(Update, show_listed.in_set(ForegroundSet::ShowSketch));
}

/// Models of one kind take each other's entities from frame to frame.
#[derive(Component, Clone, PartialEq, Eq, Hash)]
#[require(DespawnWithMatch, NotShadowCaster)]
struct Kind {
    mesh: Handle<Mesh>,
    is_hazy: bool,
}

#[derive(Resource, Default)]
struct Listed(HashMap<Kind, Vec<(Transform, MeshTag)>>);

#[derive(Resource)]
struct Shapes {
    /// From 0 to 1 along x, with a radius of 1.
    rod: Handle<Mesh>,
    /// These two face the camera, and have a radius of 1.
    ring: Handle<Mesh>,
    dot: Handle<Mesh>,
    haze: Handle<Clay>,
}

impl FromWorld for Shapes {
    fn from_world(world: &mut World) -> Self {
        let circle =
            |sides| steps(0.0, TAU, sides).map(|angle| Vec2::from_angle(angle).extend(0.0));
        let (mut rod, mut ring) = (MeshBuilder::new(8), MeshBuilder::new(6));
        rod.tube(&[(Vec3::ZERO, 1.0), (Vec3::X, 1.0)], Paint::TINT);
        ring.tube(&Vec::from_iter(circle(48).map(|point| (point, 0.045))), Paint::TINT);
        // A dark rim keeps a dot visible against any sky.
        let mut dot = MeshBuilder::flat();
        for (size, z, paint) in [(1.4, -0.1, theme::NIGHT.into()), (1.0, 0.0, Paint::TINT)] {
            for &[from, to] in Vec::from_iter(circle(10)).array_windows() {
                let corners = [Vec3::ZERO, from * size, to * size];
                dot.polygon(corners.map(|corner| (corner.with_z(z), Vec3::Z, paint)));
            }
        }
        let haze = Clay::matt(Color::WHITE).with_alpha(HAZE_ALPHA);
        let haze = world.resource_mut::<Assets<Clay>>().add(haze);
        let mut meshes = world.resource_mut::<Assets<Mesh>>();
        let [rod, ring, dot] = [rod, ring, dot].map(|builder| meshes.add(builder.finish()));
        Self { rod, ring, dot, haze }
    }
}

/// For systems in [`ForegroundSet::Sketch`].
#[derive(SystemParam)]
pub(super) struct Sketch<'w, 's> {
    listed: ResMut<'w, Listed>,
    shapes: Res<'w, Shapes>,
    models: Res<'w, Models>,
    picture: Res<'w, Picture>,
    camera: Single<'w, 's, &'static Transform, With<MainCamera>>,
}

/// How much larger than life guides are drawn.
pub(super) fn guide_size(picture: &Picture) -> f32 {
    (picture.area().height() / LARGEST_TRUE_PICTURE).max(1.0)
}

pub(super) fn sized(centre: Vec3, size: f32) -> Transform {
    Transform::from_translation(centre).with_scale(Vec3::splat(size))
}

impl Sketch<'_, '_> {
    /// Brought forward along the line of sight, so that it stays in the same place on screen.
    pub(super) fn in_front(&self, point: Vec2) -> Vec3 {
        point.extend(0.0).move_towards(self.camera.translation, IN_FRONT)
    }

    pub(super) fn guide_size(&self) -> f32 {
        guide_size(&self.picture)
    }

    pub(super) fn solid(&mut self, mesh: &Handle<Mesh>, place: Transform, tag: MeshTag) {
        self.add(Kind { mesh: mesh.clone(), is_hazy: false }, place, tag);
    }

    /// What is behind it shows through.
    pub(super) fn hazy(&mut self, mesh: &Handle<Mesh>, place: Transform, tag: MeshTag) {
        self.add(Kind { mesh: mesh.clone(), is_hazy: true }, place, tag);
    }

    /// With round ends.
    pub(super) fn line(&mut self, [from, to]: [Vec3; 2], radius: f32, tag: MeshTag) {
        let Some(along) = (to - from).try_normalize() else { return };
        let place = Transform::from_translation(from)
            .with_rotation(Quat::from_rotation_arc(Vec3::X, along))
            .with_scale(vec3(from.distance(to), radius, radius));
        self.solid(&self.shapes.rod.clone(), place, tag.clone());
        for end in [from, to] {
            self.solid(&self.models.speck.clone(), sized(end, radius), tag.clone());
        }
    }

    /// A dark edge keeps it visible against any sky.
    pub(super) fn edged_line(&mut self, ends: [Vec3; 2], radius: f32, tag: MeshTag) {
        self.line(ends, radius, tag);
        let depth = radius * (1.0 + EDGING);
        let behind = ends.map(|end| end.move_towards(self.camera.translation, -depth));
        self.line(behind, radius * EDGING, tint(theme::NIGHT, 1.0));
    }

    /// A guide's line, in front of the land.
    pub(super) fn stroke(&mut self, ends: [Vec2; 2], colour: Color) {
        let radius = STROKE_RADIUS * self.guide_size();
        self.edged_line(ends.map(|end| self.in_front(end)), radius, tint(colour, 1.0));
    }

    pub(super) fn circle(&mut self, centre: Vec2, radius: f32, colour: Color) {
        let place = sized(self.in_front(centre), radius);
        self.solid(&self.shapes.ring.clone(), place, tint(colour, 1.0));
    }

    pub(super) fn halo(&mut self, centre: Vec2, radius: f32, colour: Color) {
        let place = sized(self.in_front(centre), radius);
        self.hazy(&self.shapes.ring.clone(), place, tint(colour, 1.0));
    }

    pub(super) fn crosshair(&mut self, centre: Vec2, size: f32, colour: Color) {
        let place = sized(self.in_front(centre) + Vec3::Z * 0.2, size * self.guide_size());
        self.solid(&self.models.crosshair.clone(), place, tint(colour, 1.0));
    }

    pub(super) fn dot(&mut self, at: Vec2, colour: Color) {
        self.sized_dot(at, 1.0, colour);
    }

    /// `size` is against that of a usual dot.
    pub(super) fn sized_dot(&mut self, at: Vec2, size: f32, colour: Color) {
        if self.picture.area().inflate(IN_FRONT).contains(at) {
            let place = sized(self.in_front(at), size * DOT_RADIUS * self.guide_size());
            self.solid(&self.shapes.dot.clone(), place, tint(colour, 1.0));
        }
    }

    /// The first `gap` metres are left clear.
    pub(super) fn dotted(&mut self, [from, to]: [Vec2; 2], gap: f32, colour: Color) {
        let spacing = DOT_SPACING * self.guide_size();
        let distances = (0_u16..).map(|dot| gap + f32::from(dot) * spacing);
        for distance in distances.take_while(|&distance| distance < from.distance(to)) {
            self.dot(from.move_towards(to, distance), colour);
        }
    }

    fn add(&mut self, kind: Kind, place: Transform, tag: MeshTag) {
        // A model of no size has no normals.
        if place.scale.min_element() > 1e-3 {
            self.listed.0.entry(kind).or_default().push((place, tag));
        }
    }
}

fn show_listed(
    mut commands: Commands,
    shapes: Res<Shapes>,
    mut listed: ResMut<Listed>,
    mut shown: Query<(Entity, &Kind, &mut Transform, &mut MeshTag)>,
) {
    for (entity, kind, mut transform, mut tag) in &mut shown {
        match listed.0.get_mut(kind).and_then(Vec::pop) {
            Some((place, wanted)) => {
                transform.set_if_neq(place);
                tag.set_if_neq(wanted);
            }
            None => commands.entity(entity).despawn(),
        }
    }
    for (kind, models) in &mut listed.0 {
        for (place, tag) in models.drain(..) {
            let material = MeshMaterial3d(if kind.is_hazy { shapes.haze.clone() } else { CLAY });
            commands.spawn((kind.clone(), Mesh3d(kind.mesh.clone()), material, place, tag));
        }
    }
}
