//! The player's `schemes/` folder, in which a scheme's name is its file's.

use std::path::{Path, PathBuf};

use store::{DataFolder, StorageError, printable};
use worms_sim::Scheme;

use super::own_scheme::OwnScheme;
use super::read::SchemeError;
use super::{read, write};

const EXTENSION: &str = "toml";
/// Each means something in a path, on one system or another.
const RESERVED_LETTERS: &str = r#"/\:*?"<>|"#;
/// Windows takes these for devices, with a number after them or not.
const RESERVED_NAMES: [&str; 6] = ["con", "prn", "aux", "nul", "com", "lpt"];

pub struct SchemeFolder(PathBuf);

#[derive(Clone, Debug, PartialEq)]
pub struct SchemeFile(PathBuf);

/// A scheme on its way to being saved.
#[derive(Clone)]
pub struct SchemeEdit {
    pub name: String,
    pub scheme: OwnScheme,
    /// As it was when the editing began, and its file if it has one.
    pub original: OwnScheme,
    pub file: Option<SchemeFile>,
}

impl SchemeFolder {
    pub const NAME: &str = "schemes";

    pub fn in_folder(data: &DataFolder) -> Self {
        Self(data.join(Self::NAME))
    }

    /// In the order of their names.
    pub fn files(&self) -> Result<Vec<SchemeFile>, StorageError> {
        let is_scheme = |path: &PathBuf| {
            path.extension().is_some_and(|end| end.eq_ignore_ascii_case(EXTENSION))
        };
        let paths = store::list(&self.0)?.into_iter().map(|(_, path)| path);
        let mut files: Vec<_> = paths.filter(is_scheme).map(SchemeFile).collect();
        files.sort_by_cached_key(|file| (file.name().to_lowercase(), file.0.clone()));
        Ok(files)
    }

    /// `wanted`, with a number after it if it is taken.
    pub fn free_name(&self, wanted: &str) -> String {
        let taken = self.taken_names().unwrap_or_default();
        let numbered = (2..).map(|number: usize| format!("{wanted} {number}"));
        let mut names = std::iter::once(wanted.to_owned()).chain(numbered);
        names.find(|name| !taken.contains(&name.to_lowercase())).unwrap_or_default()
    }

    /// Under a new name it saves a copy, and leaves the original.
    pub fn save(&self, edit: &SchemeEdit) -> Result<SchemeFile, SchemeError> {
        let _lock = store::lock(&self.0)?;
        let text = edit.to_text()?;
        if let Some(file) = edit.file.as_ref().filter(|file| file.name() == edit.name) {
            store::write_atomic(&file.0, text.as_bytes())?;
            return Ok(file.clone());
        }
        check_fit_for_a_file(&edit.name).map_err(SchemeError::UnfitName)?;
        if self.taken_names()?.contains(&edit.name.to_lowercase()) {
            return Err(SchemeError::NameTaken(edit.name.clone()));
        }
        let path = self.0.join(format!("{}.{EXTENSION}", edit.name));
        store::write_new(&path, text.as_bytes())?;
        Ok(SchemeFile(path))
    }

    /// In lower case, since some disks know no other.
    fn taken_names(&self) -> Result<Vec<String>, StorageError> {
        let own = self.files()?.into_iter().map(|file| file.name().to_lowercase());
        Ok(own.chain(Scheme::ALL.map(|scheme| scheme.name().to_owned())).collect())
    }
}

impl SchemeFile {
    pub fn at(path: &Path) -> Self {
        Self(path.to_owned())
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    pub fn name(&self) -> String {
        printable(&self.0.file_stem().unwrap_or_default().to_string_lossy())
    }

    pub fn file_name(&self) -> String {
        printable(&self.0.file_name().unwrap_or_default().to_string_lossy())
    }

    pub fn load(&self) -> Result<OwnScheme, SchemeError> {
        OwnScheme::load(&self.0)
    }

    pub fn delete(&self) -> Result<(), StorageError> {
        store::delete(&self.0)
    }
}

impl SchemeEdit {
    /// The file as it now stands, with the changes, or a whole new one where there is none.
    fn to_text(&self) -> Result<String, SchemeError> {
        let Some(SchemeFile(path)) = &self.file else { return Ok(self.scheme.to_text()) };
        let file = match read::open(path) {
            Err(SchemeError::Storage(error)) if error.is_missing_file() => {
                return Ok(self.scheme.to_text());
            }
            opened => opened?,
        };
        match write::patch(file, &self.original.rules, &self.scheme.rules) {
            Ok(patched) if patched.is_garbled() => {
                let mistake = "some of it is not UTF-8, and would be lost. Save it as UTF-8 first";
                Err(SchemeError::Mistakes(path.clone(), vec![mistake.to_owned()]))
            }
            Ok(patched) => Ok(patched.text()),
            Err(mistakes) => Err(SchemeError::Mistakes(path.clone(), mistakes)),
        }
    }
}

/// The error completes "it cannot …".
fn check_fit_for_a_file(name: &str) -> Result<(), String> {
    let is_reserved = |letter: &char| RESERVED_LETTERS.contains(*letter) || letter.is_control();
    let before_dot = name.split('.').next().unwrap_or_default().trim().to_lowercase();
    if let Some(letter) = name.chars().find(is_reserved) {
        Err(format!("have “{}” in it", printable(&letter.to_string())))
    } else if before_dot.is_empty() {
        Err("begin with a dot, or be empty".to_owned())
    } else if RESERVED_NAMES.contains(&before_dot.trim_end_matches(char::is_numeric)) {
        Err(format!("be “{name}”"))
    } else {
        Ok(())
    }
}
