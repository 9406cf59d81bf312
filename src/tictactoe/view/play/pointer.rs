//! Playing with the mouse: point, click, and on a cube drag and scroll.

use bevy::ecs::system::SystemParam;
use bevy::input::mouse::{AccumulatedMouseScroll, MouseScrollUnit};
use bevy::picking::hover::HoverMap;
use bevy::prelude::*;
use bevy::window::CursorMoved;

use super::cursor::Cursor;
use super::result::Aftermath;
use super::{Playing, Request, Series};
use crate::shell::audio::{PlaySound, Sound};
use crate::shell::stage::MainCamera;
use crate::tictactoe::view::ViewSet;
use crate::tictactoe::view::board::{Orbit, Target};

/// A press that travels further than this is a drag, not a click.
const DRAG_PIXELS: f32 = 8.0;
const ORBIT_RADIANS_PER_PIXEL: f32 = 0.007;
const ZOOM_PER_NOTCH: f32 = 1.1;
const PIXELS_PER_NOTCH: f32 = 50.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Grip>();
    app.add_systems(
        Update,
        (follow_grip, point, click, drag_and_scroll).chain().in_set(Playing).in_set(ViewSet::Input),
    );
}

/// What the mouse buttons are doing to the board in this frame.
#[derive(Resource, Default, Clone, Copy, PartialEq)]
enum Grip {
    #[default]
    None,
    Pressed {
        at: Vec2,
    },
    Dragging {
        at: Vec2,
        moved: Vec2,
    },
    Clicked,
}

#[derive(SystemParam)]
struct Mouse<'w, 's> {
    window: Single<'w, 's, &'static Window>,
    camera: Single<'w, 's, (&'static Camera, &'static GlobalTransform), With<MainCamera>>,
    hovered: Res<'w, HoverMap>,
    nodes: Query<'w, 's, (), With<Node>>,
}

impl Mouse<'_, '_> {
    /// Where it is, unless it is over the interface.
    fn on_scene(&self) -> Option<Vec2> {
        let mut hovered = self.hovered.values().flat_map(|hits| hits.keys());
        self.window.cursor_position().filter(|_| !hovered.any(|&hit| self.nodes.contains(hit)))
    }

    fn target(&self, series: &Series, orbit: &Orbit) -> Option<Target> {
        let ray = self.camera.0.viewport_to_world(self.camera.1, self.on_scene()?).ok()?;
        orbit.layout(series.setup.variant).pick(series.position(), ray)
    }
}

fn follow_grip(
    buttons: Res<ButtonInput<MouseButton>>,
    mouse: Mouse,
    series: Single<&Series>,
    mut grip: ResMut<Grip>,
) {
    const BUTTONS: [MouseButton; 2] = [MouseButton::Left, MouseButton::Right];
    if buttons.any_just_pressed(BUTTONS) {
        *grip = mouse.on_scene().map_or(Grip::None, |at| Grip::Pressed { at });
    }
    let can_drag = !series.setup.variant.geometry().is_flat();
    *grip = match (*grip, mouse.window.cursor_position()) {
        (Grip::Pressed { at }, Some(now)) if can_drag && at.distance(now) > DRAG_PIXELS => {
            Grip::Dragging { at: now, moved: now - at }
        }
        (Grip::Pressed { .. }, _) if buttons.just_released(MouseButton::Left) => Grip::Clicked,
        _ if !buttons.any_pressed(BUTTONS) => Grip::None,
        (Grip::Dragging { at, .. }, now) => {
            let now = now.unwrap_or(at);
            Grip::Dragging { at: now, moved: now - at }
        }
        (Grip::Clicked, _) => Grip::None,
        (same, _) => same,
    };
}

/// Only a mouse in use moves the cursor, so that a resting one does not fight the keyboard.
fn point(
    mut motions: MessageReader<CursorMoved>,
    grip: Res<Grip>,
    mouse: Mouse,
    table: Single<(&Series, &mut Cursor)>,
    orbit: Single<&Orbit>,
) {
    let (series, mut cursor) = table.into_inner();
    if motions.read().count() > 0 || *grip == Grip::Clicked {
        cursor.cell = match (mouse.target(series, &orbit), *grip) {
            (Some(Target::Cell(cell)), Grip::None | Grip::Pressed { .. } | Grip::Clicked) => {
                Some(cell)
            }
            _ => None,
        };
    }
}

fn click(
    grip: Res<Grip>,
    mouse: Mouse,
    table: Single<(&Series, &mut Cursor, &Aftermath)>,
    orbit: Single<&Orbit>,
    mut requests: MessageWriter<Request>,
    mut sounds: MessageWriter<PlaySound>,
) {
    let (series, mut cursor, aftermath) = table.into_inner();
    if *grip != Grip::Clicked {
        return;
    }
    match mouse.target(series, &orbit) {
        _ if aftermath.is_announced() => _ = requests.write(Request::NewGame),
        Some(Target::Cell(_)) => _ = requests.write_batch(cursor.attempt(series)),
        Some(Target::Tray(piece)) if series.awaits_person() => {
            let is_own = piece.side() == series.position().turn();
            cursor.picked = is_own.then_some(piece).or(cursor.picked);
            sounds.write(if is_own { Sound::MenuMove } else { Sound::Refuse }.into());
        }
        _ => {}
    }
}

fn drag_and_scroll(
    grip: Res<Grip>,
    scroll: Res<AccumulatedMouseScroll>,
    series: Single<&Series>,
    mut orbit: Single<&mut Orbit>,
) {
    if let Grip::Dragging { moved, .. } = *grip {
        orbit.turn(moved * Vec2::new(-1.0, 1.0) * ORBIT_RADIANS_PER_PIXEL);
    }
    if scroll.delta.y != 0.0 && !series.setup.variant.geometry().is_flat() {
        let notch = if scroll.unit == MouseScrollUnit::Pixel { PIXELS_PER_NOTCH } else { 1.0 };
        orbit.zoom(ZOOM_PER_NOTCH.powf(scroll.delta.y / notch));
    }
}
