//! The game sleeps unless something changes: input, a new screen, or a `RequestRedraw`.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use bevy::ecs::message::{MessageRegistry, ShouldUpdateMessages};
use bevy::platform::time::Instant;
use bevy::prelude::*;
use bevy::time::{TimeSystems, TimeUpdateStrategy};
use bevy::window::{RequestRedraw, WindowEvent};
use bevy::winit::{EventLoopProxyWrapper, UpdateMode, WinitSettings, WinitUserEvent};

use super::input::Presses;
use super::screens::{Overlay, Screen};

/// A change takes a few frames to pass through layout, the renderer and the swap chain.
const SETTLING_FRAMES: u8 = 6;
/// Not `Duration::MAX`: Bevy cannot add that to the time, and may then go on polling.
const LONGEST_SLEEP: Duration = Duration::from_hours(1);
/// Short enough that a clock of seconds is seen to keep time.
const NAP: Duration = Duration::from_millis(250);
/// Shaders load in the background during the first frames.
const WARM_UP_FRAMES: u8 = 40;
/// Each listener polls on a thread of its own on Windows, so Bevy's can be this far behind ours.
const GAMEPAD_LAG: Duration = Duration::from_millis(250);

pub(super) fn plugin(app: &mut App) {
    let asleep = UpdateMode::reactive_low_power(LONGEST_SLEEP);
    app.insert_resource(WinitSettings { focused_mode: asleep, unfocused_mode: asleep });
    app.insert_resource(FramesOwed(WARM_UP_FRAMES)).init_resource::<GamepadLastHeard>();
    app.init_resource::<FramesInMotion>();
    app.add_message::<KeepTime>().add_systems(Last, choose_length_of_sleep);
    // A web page listens for gamepads itself.
    #[cfg(not(target_arch = "wasm32"))]
    app.add_systems(Startup, wake_on_gamepad.run_if(resource_exists::<EventLoopProxyWrapper>));
    let can_sleep = resource_exists::<EventLoopProxyWrapper>;
    app.add_systems(First, time_frame_from_its_start.run_if(can_sleep).before(TimeSystems));
    app.add_systems(Last, (announce_readiness, expire_messages));
    app.add_systems(
        Last,
        (
            owe_frames.run_if(
                on_message::<WindowEvent>
                    .or_eager(on_message::<RequestRedraw>)
                    .or_eager(state_changed::<Screen>)
                    .or_eager(state_changed::<Overlay>)
                    .or_eager(|presses: Res<Presses>| presses.any_down())
                    .or_eager(gamepad_was_just_heard),
            ),
            count_motion,
            pay_frames,
        )
            .chain(),
    );
}

/// Asks for another frame within a quarter of a second: for a clock, on a screen that is otherwise still.
#[derive(Message)]
pub struct KeepTime;

fn choose_length_of_sleep(
    mut requests: MessageReader<KeepTime>,
    mut settings: ResMut<WinitSettings>,
) {
    let sleep = if requests.read().count() > 0 { NAP } else { LONGEST_SLEEP };
    let mode = UpdateMode::reactive_low_power(sleep);
    (settings.focused_mode, settings.unfocused_mode) = (mode, mode);
}

#[derive(Resource)]
struct FramesOwed(u8);

/// For how many frames the picture has kept changing. It is zero for the last few before a sleep.
#[derive(Resource, Default, Deref)]
pub(super) struct FramesInMotion(u32);

/// Bevy takes its time from the end of the last frame's drawing, and so counts a sleep one frame
/// late: after the press that ended it, which would then seem long ago.
fn time_frame_from_its_start(mut strategy: ResMut<TimeUpdateStrategy>) {
    *strategy = TimeUpdateStrategy::ManualInstant(Instant::now());
}

/// Scripts that drive the window wait for this line.
fn announce_readiness(frames: Res<bevy::diagnostic::FrameCount>) {
    if frames.0 == u32::from(SETTLING_FRAMES) {
        debug!("ready for input");
    }
}

/// Bevy keeps messages until a fixed update has run, and none runs while time is paused. An old
/// `RequestRedraw` would then keep a paused game awake.
fn expire_messages(mut registry: ResMut<MessageRegistry>) {
    registry.should_update = ShouldUpdateMessages::Ready;
}

fn owe_frames(mut owed: ResMut<FramesOwed>) {
    owed.0 = owed.0.max(SETTLING_FRAMES);
}

fn count_motion(owed: Res<FramesOwed>, mut motion: ResMut<FramesInMotion>) {
    motion.0 = if owed.0 > SETTLING_FRAMES / 2 { motion.0.saturating_add(1) } else { 0 };
}

fn pay_frames(mut owed: ResMut<FramesOwed>, event_loop: Option<Res<EventLoopProxyWrapper>>) {
    if owed.0 == 0 {
        debug!("asleep");
        return;
    }
    owed.0 -= 1;
    if let Some(event_loop) = event_loop {
        let _closing = event_loop.send_event(WinitUserEvent::WakeUp);
    }
}

#[derive(Resource, Clone, Default)]
struct GamepadLastHeard(Arc<Mutex<Option<Instant>>>);

fn gamepad_was_just_heard(heard: Res<GamepadLastHeard>) -> bool {
    heard.0.lock().is_ok_and(|heard| heard.is_some_and(|at| at.elapsed() < GAMEPAD_LAG))
}

/// Bevy polls gamepads once a frame, so a sleeping game needs someone else to hear them.
#[cfg(not(target_arch = "wasm32"))]
fn wake_on_gamepad(event_loop: Res<EventLoopProxyWrapper>, heard: Res<GamepadLastHeard>) {
    let (event_loop, heard) = ((**event_loop).clone(), heard.clone());
    std::thread::spawn(move || {
        let Ok(mut gamepads) = gilrs::Gilrs::new() else { return };
        loop {
            if gamepads.next_event_blocking(None).is_none() {
                continue;
            }
            if let Ok(mut heard) = heard.0.lock() {
                *heard = Some(Instant::now());
            }
            if event_loop.send_event(WinitUserEvent::WakeUp).is_err() {
                return;
            }
        }
    });
}
