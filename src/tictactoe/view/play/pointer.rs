//! Playing with the mouse: point, click, and on a cube drag and scroll.

use bevy::ecs::system::SystemParam;
use bevy::picking::hover::Hovered;
use bevy::prelude::*;
use bevy::window::CursorMoved;
use shell::audio::PlaySound;
use shell::camera::MainCamera;
use shell::input::Mouse;
use tictactoe_game::puzzles::PuzzleState;

use super::cursor::Cursor;
use super::finger_grid::has_small_tiles;
use super::flat_layers::FlatCell;
use super::result::SinceTheEnd;
use super::{Playing, Request, Series};
use crate::ViewSet;
use crate::board::{Orbit, Target};

/// A press that travels further than this is a drag, not a click.
const DRAG_PIXELS: f32 = 8.0;
const ORBIT_RADIANS_PER_PIXEL: f32 = 0.007;
const ZOOM_PER_NOTCH: f32 = 1.1;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Gesture>();
    app.add_systems(
        Update,
        (follow_gesture, point, click, drag_and_scroll)
            .chain()
            .in_set(Playing)
            .in_set(ViewSet::Input),
    );
}

/// What the mouse buttons are doing to the board in this frame.
#[derive(Resource, Default, Clone, Copy, PartialEq)]
enum Gesture {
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
struct UnderPointer<'w, 's> {
    mouse: Mouse<'w, 's>,
    camera: Single<'w, 's, (&'static Camera, &'static GlobalTransform), With<MainCamera>>,
    orbit: Single<'w, 's, &'static Orbit>,
    flat_cells: Query<'w, 's, (&'static FlatCell, &'static Hovered)>,
}

impl UnderPointer<'_, '_> {
    fn target(&self, series: &Series) -> Option<Target> {
        if let Some((flat, _)) = self.flat_cells.iter().find(|(_, hovered)| hovered.get()) {
            return Some(Target::Cell(flat.0));
        }
        let (camera, eye) = *self.camera;
        let ray = camera.viewport_to_world(eye, self.mouse.on_scene()?).ok()?;
        self.orbit.layout(series.setup().variant).pick(series.position(), ray)
    }
}

fn follow_gesture(mouse: Mouse, series: Single<&Series>, mut gesture: ResMut<Gesture>) {
    const BUTTONS: [MouseButton; 2] = [MouseButton::Left, MouseButton::Right];
    if BUTTONS.into_iter().any(|button| mouse.just_pressed(button)) {
        *gesture = mouse.on_scene().map_or(Gesture::None, |at| Gesture::Pressed { at });
    }
    let can_drag = !series.setup().variant.geometry().is_flat();
    *gesture = match (*gesture, mouse.position()) {
        (Gesture::Pressed { at }, Some(now)) if can_drag && at.distance(now) > DRAG_PIXELS => {
            Gesture::Dragging { at: now, moved: now - at }
        }
        (Gesture::Pressed { .. }, _) if mouse.just_released(MouseButton::Left) => Gesture::Clicked,
        _ if !BUTTONS.into_iter().any(|button| mouse.is_down(button)) => Gesture::None,
        (Gesture::Dragging { at, .. }, now) => {
            let now = now.unwrap_or(at);
            Gesture::Dragging { at: now, moved: now - at }
        }
        (Gesture::Clicked, _) => Gesture::None,
        (same, _) => same,
    };
}

/// Only a mouse in use moves the cursor, so that a resting one does not fight the keyboard.
fn point(
    mut motions: MessageReader<CursorMoved>,
    mut gesture: ResMut<Gesture>,
    under_pointer: UnderPointer,
    table: Single<(&Series, &mut Cursor)>,
) {
    let (series, mut cursor) = table.into_inner();
    let before = cursor.cell;
    if motions.read().count() > 0 || *gesture == Gesture::Clicked {
        cursor.follows_mouse = true;
        cursor.cell = match (under_pointer.target(series), *gesture) {
            (
                Some(Target::Cell(cell)),
                Gesture::None | Gesture::Pressed { .. } | Gesture::Clicked,
            ) => Some(cell),
            _ => None,
        };
    }
    // A finger may miss a small tile, so one tap points and a second plays.
    let is_careful =
        under_pointer.mouse.finger().is_some() && has_small_tiles(series.setup().variant);
    if is_careful && *gesture == Gesture::Clicked && cursor.cell != before {
        *gesture = Gesture::None;
    }
}

fn click(
    gesture: Res<Gesture>,
    under_pointer: UnderPointer,
    table: Single<(&Series, &mut Cursor, &SinceTheEnd)>,
    mut requests: MessageWriter<Request>,
    mut sounds: MessageWriter<PlaySound>,
) {
    let (series, mut cursor, since_the_end) = table.into_inner();
    if *gesture != Gesture::Clicked {
        return;
    }
    match under_pointer.target(series) {
        _ if series.looking_back().is_some() || series.standing() == Some(PuzzleState::Solved) => {}
        _ if since_the_end.is_announced() => _ = requests.write(Request::NewGameSwapped),
        Some(Target::Cell(_)) => _ = requests.write_batch(cursor.attempt(series)),
        Some(Target::Tray(piece)) if series.awaits_person() => {
            sounds.write(cursor.take_up(piece, series.position()).into());
        }
        _ => {}
    }
}

fn drag_and_scroll(
    gesture: Res<Gesture>,
    mouse: Mouse,
    series: Single<&Series>,
    mut orbit: Single<&mut Orbit>,
) {
    if let Gesture::Dragging { moved, .. } = *gesture {
        orbit.turn(moved * Vec2::new(-1.0, 1.0) * ORBIT_RADIANS_PER_PIXEL);
    }
    let zoom = ZOOM_PER_NOTCH.powf(mouse.notches_scrolled()) * mouse.pinch().spread.exp2();
    if zoom != 1.0 && !series.setup().variant.geometry().is_flat() {
        orbit.zoom(zoom);
    }
}
