//! Where this copy of the game has its site for browsers.

use std::path::PathBuf;

/// A package puts it here, beside the binary's own folder.
const PACKAGED: &str = "../share/noughts-and-craters/site";

/// `CRATERS_SITE` names it, or else it came in the package.
pub(crate) fn find() -> Option<PathBuf> {
    let packaged = || {
        let folder = std::env::current_exe().ok()?.parent()?.join(PACKAGED);
        folder.is_dir().then_some(folder)
    };
    std::env::var_os("CRATERS_SITE")
        .filter(|named| !named.is_empty())
        .map(PathBuf::from)
        .or_else(packaged)
}
