//! A JSON file and its copy in memory, which loses no change while the file cannot be written.

use super::folder::DataFolder;
use super::json_file::{JsonFile, JsonFileError};

type Change<T> = Box<dyn Fn(&mut T) + Send + Sync>;

/// Changes are made to the file as it stands, so two copies of the game keep each other's.
#[derive(Default)]
pub struct Kept<T> {
    contents: T,
    unsaved: Vec<Change<T>>,
}

impl<T: JsonFile> Kept<T> {
    pub fn contents(&self) -> &T {
        &self.contents
    }

    /// It holds at once, and is stored by the next [`Self::sync`] that works.
    pub fn change(&mut self, change: impl Fn(&mut T) + Send + Sync + 'static) {
        change(&mut self.contents);
        self.unsaved.push(Box::new(change));
    }

    /// Stores the changes, and takes in whatever else the file has gained.
    pub fn sync(
        &mut self,
        folder: &DataFolder,
        notices: &mut Vec<String>,
    ) -> Result<(), JsonFileError> {
        self.contents = match &self.unsaved[..] {
            [] => T::load(folder, notices)?,
            changes => {
                T::update(folder, notices, |it| changes.iter().for_each(|change| change(it)))?
            }
        };
        self.unsaved.clear();
        Ok(())
    }
}
