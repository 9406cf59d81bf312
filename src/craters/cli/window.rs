//! The way from a command to the window.

use super::failure::{Failure, Outcome};
use crate::start::Start;

#[cfg(not(feature = "window"))]
const NO_WINDOW: &str = "this build was made without the `window` feature";

#[cfg(feature = "window")]
pub(super) fn open(start: Start) -> Outcome {
    crate::app::run(start).map_err(Failure::work)
}

#[cfg(not(feature = "window"))]
pub(super) fn open(_: Start) -> Outcome {
    Err(Failure::work(NO_WINDOW))
}

pub(super) fn has_display() -> bool {
    why_no_display().is_none()
}

pub(super) fn need_display(activity: &str, alternative: &str) -> Outcome {
    match why_no_display() {
        Some(why) => {
            Err(Failure::Work(format!("{activity} needs a display, but {why}; {alternative}")))
        }
        None => Ok(()),
    }
}

/// Asks in winit's order, since it panics at a display that is named but dead.
#[cfg(all(feature = "window", target_os = "linux"))]
fn why_no_display() -> Option<String> {
    let variable = |name| std::env::var_os(name).filter(|value| !value.is_empty());
    let (name, value, answers) = if let Some(socket) = variable("WAYLAND_DISPLAY") {
        let exists = dirs::runtime_dir().unwrap_or_default().join(&socket).exists();
        ("WAYLAND_DISPLAY", socket, exists)
    } else if variable("WAYLAND_SOCKET").is_some() {
        return None;
    } else if let Some(display) = variable("DISPLAY") {
        // It stays open, since a server resets, and refuses the next client, when its last one leaves.
        ("DISPLAY", display, x11rb::connect(None).map(std::mem::forget).is_ok())
    } else {
        return Some("neither DISPLAY nor WAYLAND_DISPLAY is set".to_owned());
    };
    let value = store::printable(&value.to_string_lossy());
    (!answers).then(|| format!("{name} is \"{value}\", where none answers"))
}

#[cfg(not(feature = "window"))]
fn why_no_display() -> Option<String> {
    Some(NO_WINDOW.to_owned())
}

#[cfg(all(feature = "window", not(target_os = "linux")))]
fn why_no_display() -> Option<String> {
    None
}
