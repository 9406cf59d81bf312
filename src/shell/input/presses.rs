//! Every key, mouse button and gamepad input that is down, and whether it still counts.
//!
//! One rule keeps input where it was meant: a press belongs to whoever was listening when it began.
//! When the listener changes, by [`Presses::hand_over`] or [`Presses::interrupt`], all that is down
//! goes stale, and does nothing more until it is pressed afresh.

use bevy::prelude::*;
use rustc_hash::FxHashMap;

use super::Pad;

const REPEAT_DELAY_SECONDS: f32 = 0.4;
const REPEAT_SECONDS: f32 = 0.11;
/// Presses of one input that come closer together than this are drumming, or a double click.
const DRUMMING_SECONDS: f32 = 0.5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Source {
    Key(KeyCode),
    Mouse(MouseButton),
    Pad(Pad),
    /// The key on a touch screen for the action of this name.
    Touch(&'static str),
}

#[derive(Resource, Default)]
pub struct Presses {
    /// Each input that has been pressed at all, as of its latest press.
    latest: FxHashMap<Source, LatestPress>,
    listener: Listener,
    last_counted: Option<Source>,
    /// What closed the last menu, until something else is pressed.
    menu_closer: Option<Source>,
}

/// Differs after each change of listener.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Listener(u64);

#[derive(Clone, Copy, Default)]
pub(super) struct LatestPress {
    pub(super) is_down: bool,
    /// In this frame. A slow frame can hold several presses.
    pub(super) times_pressed: u8,
    pub(super) was_released: bool,
    pub(super) is_repeating: bool,
    seconds_since: f32,
    until_repeat: f32,
    standing: Standing,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Standing {
    #[default]
    Live,
    Stale,
    /// And so is the next press, if it follows this one closely.
    StaleWhileDrummed,
    /// It was down as the window lost the focus, and may still be when that returns.
    LeftDown,
}

impl Presses {
    /// For a change that the player asked for. Only a double click carries on past one.
    pub fn hand_over(&mut self) {
        self.change_listener(|source, _| match source {
            Source::Mouse(_) => Standing::StaleWhileDrummed,
            _ => Standing::Stale,
        });
    }

    /// For a change that takes the player by surprise, who may be drumming on a key.
    pub fn interrupt(&mut self) {
        self.change_listener(|_, _| Standing::StaleWhileDrummed);
    }

    /// For when a game has taken over from a menu, whose last key may be struck twice.
    pub(crate) fn refuse_second_strikes(&mut self) {
        if let Some(press) = self.last_counted.and_then(|source| self.latest.get_mut(&source))
            && press.standing == Standing::Stale
        {
            press.standing = Standing::StaleWhileDrummed;
            self.menu_closer = self.last_counted;
        }
    }

    /// Whoever keeps input for later must drop it when this changes.
    pub fn listener(&self) -> Listener {
        self.listener
    }

    /// A key let go in another window sends no event to this one.
    pub(super) fn lose_focus(&mut self) {
        self.change_listener(
            |_, press| if press.is_down { Standing::LeftDown } else { Standing::Stale },
        );
        let unheard =
            self.latest.iter_mut().filter(|(source, _)| !matches!(source, Source::Pad(_)));
        unheard.for_each(|(_, press)| press.is_down = false);
    }

    /// The first automatic repeat of a key that is still down looks like a new press.
    pub(super) fn regain_focus(&mut self) {
        for press in self.latest.values_mut().filter(|press| press.standing == Standing::LeftDown) {
            (press.standing, press.seconds_since) = (Standing::StaleWhileDrummed, 0.0);
        }
    }

    fn change_listener(&mut self, standing: impl Fn(Source, &LatestPress) -> Standing) {
        self.listener.0 += 1;
        for (&source, press) in &mut self.latest {
            press.standing = press.standing.max(standing(source, press));
        }
    }

    pub(super) fn begin_frame(&mut self, seconds: f32) {
        for press in self.latest.values_mut() {
            (press.times_pressed, press.was_released) = (0, false);
            press.seconds_since += seconds;
            // One slow frame must not turn a tap into two.
            press.until_repeat -= seconds.min(REPEAT_SECONDS);
            press.is_repeating = press.is_down && press.until_repeat <= 0.0;
            if press.is_repeating {
                press.until_repeat = REPEAT_SECONDS;
            }
        }
    }

    /// A press that `is_meant` for another window is followed, but never counts.
    pub(super) fn press(&mut self, source: Source, is_meant: bool) {
        let press = self.latest.entry(source).or_default();
        if press.is_down {
            return;
        }
        let is_drummed =
            press.standing == Standing::StaleWhileDrummed && press.seconds_since < DRUMMING_SECONDS;
        if !is_meant {
            press.standing = press.standing.max(Standing::Stale);
        } else if !is_drummed {
            press.standing = Standing::Live;
            press.times_pressed = press.times_pressed.saturating_add(1);
            self.last_counted = Some(source);
        }
        (press.is_down, press.seconds_since, press.until_repeat) =
            (true, 0.0, REPEAT_DELAY_SECONDS);
        if let Some(closer) = self.menu_closer.take_if(|closer| *closer != source) {
            self.end_drumming(closer);
        }
    }

    /// The next press of this is one of its own, however soon it comes.
    pub(super) fn end_drumming(&mut self, source: Source) {
        if let Some(press) = self.latest.get_mut(&source) {
            press.seconds_since = f32::MAX;
        }
    }

    pub(super) fn release(&mut self, source: Source) {
        if let Some(press) = self.latest.get_mut(&source).filter(|press| press.is_down) {
            (press.is_down, press.was_released, press.is_repeating) = (false, true, false);
        }
    }

    /// An input whose latest press is stale reads as untouched.
    pub(super) fn of(&self, source: Source) -> LatestPress {
        let press = self.latest.get(&source).filter(|press| press.standing == Standing::Live);
        press.copied().unwrap_or_default()
    }

    /// Each input that was pressed in this frame.
    pub(super) fn fresh(&self) -> impl Iterator<Item = Source> {
        self.latest.keys().copied().filter(|&source| self.of(source).times_pressed > 0)
    }

    pub fn fresh_key(&self) -> Option<KeyCode> {
        self.fresh().find_map(|source| match source {
            Source::Key(KeyCode::Unidentified(_)) => None,
            Source::Key(key) => Some(key),
            _ => None,
        })
    }

    pub fn any_fresh(&self) -> bool {
        self.fresh().next().is_some()
    }

    /// Stale or not.
    pub(crate) fn any_down(&self) -> bool {
        self.latest.values().any(|press| press.is_down)
    }

    pub(crate) fn is_fresh_click(&self) -> bool {
        self.of(Source::Mouse(MouseButton::Left)).times_pressed > 0
    }
}
