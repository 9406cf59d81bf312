//! Wakes the game when a server has news, and tells a player who is looking elsewhere that it is
//! their turn.

#[cfg(not(target_arch = "wasm32"))]
mod desktop;
#[cfg(target_arch = "wasm32")]
mod page;

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use bevy::prelude::*;
use bevy::winit::{EventLoopProxy, EventLoopProxyWrapper, WinitUserEvent};
use shell::audio::{CommonSound, PlaySound};
use shell::theme::{self, TextSize};
use shell::toast::Toast;
use shell::typography::one_line;
use shell::widgets::set_shown;

#[cfg(not(target_arch = "wasm32"))]
use self::desktop as platform;
#[cfg(target_arch = "wasm32")]
use self::page as platform;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Attention>().add_systems(Update, (announce_calls, show_badge));
}

/// A game that waits for this player.
#[derive(Clone, PartialEq)]
pub(crate) struct Call {
    pub(crate) words: String,
    pub(crate) is_on_screen: bool,
}

#[derive(Resource, Clone, Default)]
struct Attention(Arc<Mutex<Calls>>);

#[derive(Default)]
struct Calls {
    /// Each with the number of its listener.
    standing: Vec<(u64, Call)>,
    unannounced: Vec<Call>,
    listeners: u64,
}

impl Attention {
    fn calls(&self) -> MutexGuard<'_, Calls> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Calls {
    fn title(&self) -> &'static str {
        if self.standing.is_empty() {
            "Noughts & Craters"
        } else {
            "● Your turn · Noughts & Craters"
        }
    }
}

/// One connection's way to the game. It works with no frame, as in a hidden tab.
pub(crate) struct Listener {
    number: u64,
    attention: Attention,
    event_loop: Option<EventLoopProxy<WinitUserEvent>>,
}

impl Listener {
    pub(crate) fn new(world: &World) -> Self {
        let attention = world.resource::<Attention>().clone();
        attention.calls().listeners += 1;
        let number = attention.calls().listeners;
        let event_loop = world.get_resource::<EventLoopProxyWrapper>().map(|it| (**it).clone());
        Self { number, attention, event_loop }
    }

    /// `now` is all that waits for the player on this connection.
    pub(crate) fn hear(&self, now: impl IntoIterator<Item = Call>) {
        let mut calls = self.attention.calls();
        let before = Vec::from_iter(calls.standing.extract_if(.., |(of, _)| *of == self.number));
        for call in now.into_iter().map(|call| (self.number, call)) {
            if !before.contains(&call) {
                platform::call_at_once(&call.1.words);
                calls.unannounced.push(call.1.clone());
            }
            calls.standing.push(call);
        }
        platform::set_title_at_once(calls.title());
        self.event_loop.iter().for_each(|it| _ = it.send_event(WinitUserEvent::WakeUp));
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        self.hear([]);
    }
}

pub(crate) use platform::ask_to_notify;

fn announce_calls(
    mut commands: Commands,
    attention: Res<Attention>,
    mut window: Single<&mut Window>,
) {
    let mut calls = attention.calls();
    if window.title != calls.title() {
        window.title = calls.title().to_owned();
        debug!("title: {}", window.title);
    }
    for call in calls.unannounced.drain(..) {
        if !window.focused {
            commands.queue(platform::call_from_a_frame);
        } else if !call.is_on_screen {
            commands.write_message(PlaySound::from(CommonSound::YOUR_TURN));
            commands.write_message(Toast::news("Your turn", call.words));
        }
    }
}

#[derive(Component)]
struct TurnBadge;

/// For the main menu. It shows while any game waits for the player.
pub fn turn_badge() -> impl Bundle {
    let pill = Node {
        display: Display::None,
        padding: UiRect::axes(px(7), px(2)),
        border_radius: BorderRadius::MAX,
        ..default()
    };
    (
        TurnBadge,
        pill,
        BackgroundColor(theme::CORAL),
        children![one_line("Your turn", TextSize::Tiny, Color::WHITE)],
    )
}

fn show_badge(attention: Res<Attention>, mut badge: Single<&mut Node, With<TurnBadge>>) {
    set_shown(&mut badge, !attention.calls().standing.is_empty());
}
