//! The way from a command to the window.

use super::failure::{Failure, Outcome};
use crate::app::{self, Start};

/// Whether there is a screen to open a window on. A variable that names a dead one counts as none.
pub(super) fn has_display() -> bool {
    #[cfg(target_os = "linux")]
    {
        let variable = |name| std::env::var_os(name).filter(|value| !value.is_empty());
        match variable("WAYLAND_DISPLAY") {
            Some(socket) => dirs::runtime_dir().unwrap_or_default().join(socket).exists(),
            None => variable("WAYLAND_SOCKET").is_some() || x11rb::connect(None).is_ok(),
        }
    }
    #[cfg(not(target_os = "linux"))]
    true
}

pub(super) fn open(start: Start) -> Outcome {
    app::run(start).map_err(Failure::work)
}
