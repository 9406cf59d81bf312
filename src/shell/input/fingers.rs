//! A touch screen. One finger is the mouse's left button, two pinch, and any may hold a [`TouchKey`].

use bevy::input::touch::TouchPhase;
use bevy::picking::pointer::PointerId;
use bevy::prelude::*;

use super::Action;
use super::devices::{Device, DeviceSet, LastClick};
use super::presses::{Presses, Source};
use crate::ShellSet;

const TAP: Source = Source::Mouse(MouseButton::Left);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Fingers>().add_observer(hold_key);
    app.add_systems(PreUpdate, read_touches.in_set(DeviceSet::Fingers));
    // By then each new finger has been offered to the keys.
    app.add_systems(PreUpdate, follow_pinch.in_set(ShellSet::Focus));
}

/// A part of the interface that asks for an action for as long as a finger is on it.
#[derive(Component)]
#[require(Pickable)]
pub struct TouchKey(pub Action);

#[derive(Resource, Default)]
pub(super) struct Fingers {
    down: Vec<Finger>,
    /// The one that stands for the mouse, which it does to the end of the frame in which it lifts.
    pointing: Option<Finger>,
    /// Of two that pinch, as of the last frame.
    pair: Option<[Vec2; 2]>,
    pinch: Pinch,
}

#[derive(Clone, Copy)]
struct Finger {
    id: u64,
    /// In logical pixels.
    at: Vec2,
    key: Option<Source>,
}

/// What two fingers did in this frame.
#[derive(Clone, Copy, Default)]
pub struct Pinch {
    /// In logical pixels.
    pub moved: Vec2,
    /// In doublings of the gap between them.
    pub spread: f32,
}

impl Fingers {
    pub(super) fn pointing(&self) -> Option<(PointerId, Vec2)> {
        self.pointing.map(|finger| (PointerId::Touch(finger.id), finger.at))
    }

    pub(super) fn pinch(&self) -> Pinch {
        self.pinch
    }

    fn is_pointing(&self, id: u64) -> bool {
        self.pointing.is_some_and(|finger| finger.id == id)
    }

    fn free(&self) -> impl Iterator<Item = &Finger> {
        self.down.iter().filter(|finger| finger.key.is_none())
    }
}

fn read_touches(
    mut touches: MessageReader<TouchInput>,
    (mut fingers, mut last_click): (ResMut<Fingers>, ResMut<LastClick>),
    mut presses: ResMut<Presses>,
    mut device: ResMut<Device>,
) {
    let Fingers { down, pointing, .. } = &mut *fingers;
    pointing.take_if(|pointing| down.iter().all(|finger| finger.id != pointing.id));
    for &TouchInput { id, phase, position: at, .. } in touches.read() {
        if phase == TouchPhase::Started {
            device.set_if_neq(Device::Touch);
            let finger = Finger { id, at, key: None };
            if fingers.free().next().is_none() {
                fingers.pointing = Some(finger);
                last_click.press(TAP, at, true, &mut presses);
            }
            fingers.down.push(finger);
        }
        let Fingers { down, pointing, .. } = &mut *fingers;
        down.iter_mut().chain(pointing).filter(|it| it.id == id).for_each(|it| it.at = at);
        if matches!(phase, TouchPhase::Ended | TouchPhase::Canceled) {
            lift(&mut fingers, id, phase, &mut presses);
        }
    }
}

fn lift(fingers: &mut Fingers, id: u64, phase: TouchPhase, presses: &mut Presses) {
    if fingers.is_pointing(id) {
        if phase == TouchPhase::Canceled {
            presses.hand_over();
        }
        presses.release(TAP);
    }
    let lifted = fingers.down.extract_if(.., |finger| finger.id == id);
    lifted.filter_map(|finger| finger.key).for_each(|key| presses.release(key));
}

/// The finger keeps its key until it lifts, even if the key moves or goes.
fn hold_key(
    press: On<Pointer<Press>>,
    keys: Query<&TouchKey>,
    mut fingers: ResMut<Fingers>,
    mut presses: ResMut<Presses>,
) {
    let (Ok(TouchKey(action)), PointerId::Touch(id)) = (keys.get(press.entity), press.pointer_id)
    else {
        return;
    };
    if fingers.is_pointing(id) {
        fingers.pointing = None;
        presses.release(TAP);
    }
    let key = Source::Touch(action.name);
    presses.press(key, true);
    match fingers.down.iter_mut().find(|finger| finger.id == id) {
        Some(finger) => finger.key = Some(key),
        None => presses.release(key),
    }
}

fn follow_pinch(mut fingers: ResMut<Fingers>, mut presses: ResMut<Presses>) {
    let pair = Vec::from_iter(fingers.free().map(|finger| finger.at)).try_into().ok();
    fingers.pinch = match (std::mem::replace(&mut fingers.pair, pair), pair) {
        (Some([a, b]), Some([c, d])) => Pinch {
            moved: c.midpoint(d) - a.midpoint(b),
            spread: (c.distance(d).max(1.0) / a.distance(b).max(1.0)).log2(),
        },
        (None, Some(_)) => {
            // The first finger was not a press after all.
            presses.hand_over();
            Pinch::default()
        }
        (_, None) => Pinch::default(),
    };
}
