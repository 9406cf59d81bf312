//! Playing with the mouse: point, click, and on a cube drag and scroll.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::window::CursorMoved;

use super::cursor::Cursor;
use super::result::Aftermath;
use super::{Playing, Request, Series};
use crate::shell::audio::{PlaySound, Sound};
use crate::shell::input::Mouse;
use crate::shell::stage::MainCamera;
use crate::tictactoe::view::ViewSet;
use crate::tictactoe::view::board::{Orbit, Target};

/// A press that travels further than this is a drag, not a click.
const DRAG_PIXELS: f32 = 8.0;
const ORBIT_RADIANS_PER_PIXEL: f32 = 0.007;
const ZOOM_PER_NOTCH: f32 = 1.1;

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

/// Finds what the mouse is over.
#[derive(SystemParam)]
struct Sight<'w, 's> {
    mouse: Mouse<'w, 's>,
    camera: Single<'w, 's, (&'static Camera, &'static GlobalTransform), With<MainCamera>>,
    orbit: Single<'w, 's, &'static Orbit>,
}

impl Sight<'_, '_> {
    fn target(&self, series: &Series) -> Option<Target> {
        let (camera, eye) = *self.camera;
        let ray = camera.viewport_to_world(eye, self.mouse.on_scene()?).ok()?;
        self.orbit.layout(series.setup.variant).pick(series.position(), ray)
    }
}

fn follow_grip(mouse: Mouse, series: Single<&Series>, mut grip: ResMut<Grip>) {
    const BUTTONS: [MouseButton; 2] = [MouseButton::Left, MouseButton::Right];
    let buttons = mouse.buttons();
    if buttons.any_just_pressed(BUTTONS) {
        *grip = mouse.on_scene().map_or(Grip::None, |at| Grip::Pressed { at });
    }
    let can_drag = !series.setup.variant.geometry().is_flat();
    *grip = match (*grip, mouse.position()) {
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
    sight: Sight,
    table: Single<(&Series, &mut Cursor)>,
) {
    let (series, mut cursor) = table.into_inner();
    if motions.read().count() > 0 || *grip == Grip::Clicked {
        cursor.cell = match (sight.target(series), *grip) {
            (Some(Target::Cell(cell)), Grip::None | Grip::Pressed { .. } | Grip::Clicked) => {
                Some(cell)
            }
            _ => None,
        };
    }
}

fn click(
    grip: Res<Grip>,
    sight: Sight,
    table: Single<(&Series, &mut Cursor, &Aftermath)>,
    mut requests: MessageWriter<Request>,
    mut sounds: MessageWriter<PlaySound>,
) {
    let (series, mut cursor, aftermath) = table.into_inner();
    if *grip != Grip::Clicked {
        return;
    }
    match sight.target(series) {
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
    mouse: Mouse,
    series: Single<&Series>,
    mut orbit: Single<&mut Orbit>,
) {
    if let Grip::Dragging { moved, .. } = *grip {
        orbit.turn(moved * Vec2::new(-1.0, 1.0) * ORBIT_RADIANS_PER_PIXEL);
    }
    let notches = mouse.notches_scrolled();
    if notches != 0.0 && !series.setup.variant.geometry().is_flat() {
        orbit.zoom(ZOOM_PER_NOTCH.powf(notches));
    }
}
