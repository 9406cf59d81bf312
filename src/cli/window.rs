//! The way from a command to the window.

use super::failure::{Failure, Outcome};
use crate::app::{self, Start};

pub(super) fn open(start: Start) -> Outcome {
    app::run(start).map_err(Failure::work)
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
#[cfg(target_os = "linux")]
fn why_no_display() -> Option<String> {
    let variable = |name| std::env::var_os(name).filter(|value| !value.is_empty());
    let (name, value, answers) = if let Some(socket) = variable("WAYLAND_DISPLAY") {
        let exists = dirs::runtime_dir().unwrap_or_default().join(&socket).exists();
        ("WAYLAND_DISPLAY", socket, exists)
    } else if variable("WAYLAND_SOCKET").is_some() {
        return None;
    } else if let Some(display) = variable("DISPLAY") {
        ("DISPLAY", display, x11rb::connect(None).is_ok())
    } else {
        return Some("neither DISPLAY nor WAYLAND_DISPLAY is set".to_owned());
    };
    let value = crate::storage::printable(&value.to_string_lossy());
    (!answers).then(|| format!("{name} is \"{value}\", where none answers"))
}

#[cfg(not(target_os = "linux"))]
fn why_no_display() -> Option<String> {
    None
}
