//! What a screen can ask of a web browser, and what comes back. A desktop has folders for all this.

use std::path::Path;

use bevy::prelude::*;
use bevy::ui_widgets::Activate;
use store::read_limited;

use super::toast::Toast;

pub const IN_A_BROWSER: bool = cfg!(target_arch = "wasm32");
/// More than any file that the game keeps.
const LARGEST_DOWNLOAD: u64 = 1 << 30;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<BrowserRequest>().add_message::<FileOffered>().add_message::<TextGiven>();
    app.add_message::<BackupRequest>();
}

#[derive(Message, Clone)]
pub enum BrowserRequest {
    /// The site's own address, with this after its `?`.
    CopyLink {
        query: String,
    },
    /// What the address bar has after the site's own address, and so what a reload opens.
    Address {
        query: String,
    },
    /// For a newer release. It is done only once for each.
    Update,
    Download {
        name: String,
        bytes: Vec<u8>,
    },
    FullScreen(bool),
    /// Answered by [`FileOffered`], if the player picks one.
    File,
    /// For a player with no keyboard. Answered by [`TextGiven`], unless they think better of it.
    Text {
        usual: String,
        limit: usize,
    },
}

/// For whoever knows both games, and so every kind of file.
#[derive(Message, Clone, Copy)]
pub enum BackupRequest {
    BackUp,
    Restore,
}

/// A file that the player picked, or dropped on the page.
#[derive(Message)]
pub struct FileOffered {
    pub name: String,
    pub bytes: Vec<u8>,
}

#[derive(Message)]
pub struct TextGiven(pub String);

/// An observer for a button.
pub fn ask_browser(
    request: BrowserRequest,
) -> impl Fn(On<Activate>, MessageWriter<BrowserRequest>) {
    move |_, mut requests| _ = requests.write(request.clone())
}

/// Hands the player a copy of one of their files.
pub fn download(path: &Path, commands: &mut Commands) {
    let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    match read_limited(path, LARGEST_DOWNLOAD) {
        Ok(bytes) => commands.write_message(BrowserRequest::Download { name, bytes }),
        Err(cause) => commands.write_message(Toast::problem("Not downloaded", cause)),
    };
}
