//! Takes a replay, a scheme or a map that the player hands over, and keeps it with their own.

use std::error::Error;
use std::path::{Path, PathBuf};

use store::{DataFolder, printable};

use crate::picture_map;
use crate::picture_map::PictureMap;
use crate::replay::{Library, Replay};
use crate::scheme_file::{SchemeFile, SchemeFolder};

/// In characters, before the extension.
const LONGEST_NAME: usize = 40;

pub enum Imported {
    Replay(Box<Replay>),
    Scheme(SchemeFile),
    Map(PathBuf),
}

type Loader = fn(&Path) -> Result<Imported, Box<dyn Error>>;

/// A file that cannot be used is not kept, and none is ever overwritten.
pub fn import(home: &DataFolder, name: &str, bytes: &[u8]) -> Result<Imported, Box<dyn Error>> {
    let (stem, extension) = name.rsplit_once('.').unwrap_or((name, ""));
    let extension = extension.to_lowercase();
    let (folder, load): (&str, Loader) = match extension.as_str() {
        "craters" => (Library::FOLDER, |path| Ok(Imported::Replay(Replay::load(path)?.into()))),
        "toml" => (SchemeFolder::NAME, |path| {
            let file = SchemeFile::at(path);
            file.load().map_err(|error| error.brief())?;
            Ok(Imported::Scheme(file))
        }),
        "png" | "jpg" | "jpeg" => (picture_map::FOLDER, |path| {
            PictureMap::load(path)?;
            Ok(Imported::Map(path.to_owned()))
        }),
        _ => {
            let kinds = "a .craters replay, a .toml scheme or a .png map";
            return Err(format!("{} is not {kinds}", printable(name)).into());
        }
    };
    let wanted = home.join(folder).join(format!("{}.{extension}", plain(stem)));
    let (path, is_new) = store::write_beside(&wanted, bytes)?;
    let imported = load(&path);
    match imported {
        Err(_) if is_new => store::delete(&path)?,
        Ok(Imported::Replay(_)) if is_new => Library::in_folder(home).note_imported(&path)?,
        Ok(Imported::Replay(_)) => Library::in_folder(home).keep(&path)?,
        _ => {}
    }
    imported
}

/// With nothing that could mean something in a path.
fn plain(stem: &str) -> String {
    let is_plain = |letter: &char| letter.is_alphanumeric() || " -_()".contains(*letter);
    let name = String::from_iter(stem.chars().filter(is_plain).take(LONGEST_NAME));
    if name.trim().is_empty() { "file".to_owned() } else { name.trim().to_owned() }
}

#[cfg(test)]
mod tests {
    use super::*;

    const REPLAY: &[u8] =
        include_bytes!("../../../../tests/fixtures/replays/format-1-rules-2.craters");

    fn names_in(home: &DataFolder, folder: &str) -> Vec<String> {
        let paths = store::list(&home.join(folder)).unwrap().into_iter();
        let name = |(_, path): (_, PathBuf)| path.file_name().unwrap().to_str().unwrap().to_owned();
        let mut names = Vec::from_iter(paths.map(name));
        names.sort();
        names
    }

    #[test]
    fn a_file_is_kept_once_and_never_in_the_place_of_another() {
        let folder = tempfile::tempdir().unwrap();
        let home = DataFolder::at(folder.path());
        for scheme in ["health = 50", "health = 60", "health = 50"] {
            import(&home, "Mine.TOML", scheme.as_bytes()).unwrap();
        }
        assert_eq!(names_in(&home, "schemes"), ["Mine 2.toml", "Mine.toml"]);
        assert_eq!(
            store::read_limited(&home.join("schemes/Mine.toml"), 99).unwrap(),
            b"health = 50"
        );
    }

    #[test]
    fn a_name_stays_a_name() {
        let folder = tempfile::tempdir().unwrap();
        let home = DataFolder::at(folder.path());
        for name in ["../../up\u{1b}.craters", "/.craters"] {
            assert!(matches!(import(&home, name, REPLAY), Ok(Imported::Replay(_))));
        }
        assert_eq!(names_in(&home, "replays"), ["file.craters", "up.craters"]);
    }

    #[test]
    fn a_file_that_cannot_be_used_is_refused_with_the_reason_and_not_kept() {
        let folder = tempfile::tempdir().unwrap();
        let home = DataFolder::at(folder.path());
        for (name, kept_in, reason) in [
            ("a.craters", "replays", "is not a Noughts & Craters replay"),
            ("a.png", "maps", "cannot be a map"),
            ("a.toml", "schemes", "helth"),
            ("a.gif", "", "is not a .craters replay"),
        ] {
            let refusal = import(&home, name, b"helth = 1, and more").err().unwrap().to_string();
            assert!(refusal.contains(reason), "{refusal}");
            assert_eq!(names_in(&home, kept_in), [""; 0]);
        }
    }
}
