//! A file of the player's as a resource. If it cannot be written, play goes on with a notice.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use store::JsonFile;

use super::Home;
use super::toast::Toast;

#[derive(Resource, Deref)]
pub struct Saved<T: Send + Sync + 'static> {
    #[deref]
    contents: T,
    last_problem: Option<String>,
}

/// A plugin that reads the file into a [`Saved`].
pub fn load<T: JsonFile + Send + Sync + 'static>(app: &mut App) {
    let (home, mut problems) = (app.world().resource::<Home>(), Vec::new());
    let read = T::load(home, &mut problems);
    let contents = read.map_err(|error| problems.push(error.to_string())).unwrap_or_default();
    let last_problem = problems.last().cloned();
    app.world_mut().write_message_batch(problems.iter().map(|why| Toast::problem(T::NAME, why)));
    app.insert_resource(Saved { contents, last_problem });
}

#[derive(SystemParam)]
pub struct SavedFile<'w, T: Send + Sync + 'static> {
    saved: ResMut<'w, Saved<T>>,
    home: Res<'w, Home>,
    toasts: MessageWriter<'w, Toast>,
}

impl<T: JsonFile + Send + Sync + 'static> SavedFile<'_, T> {
    pub fn contents(&self) -> &T {
        &self.saved
    }

    /// Changes the file as it stands, so that two copies of the game lose nothing of each other's.
    pub fn change(&mut self, change: impl Fn(&mut T)) {
        let mut problems = Vec::new();
        match T::update(&self.home, &mut problems, &change) {
            Ok(on_disk) => self.saved.contents = on_disk,
            Err(error) => {
                change(&mut self.saved.contents);
                problems.push(error.to_string());
            }
        }
        for problem in problems {
            if self.saved.last_problem.as_ref() != Some(&problem) {
                self.toasts.write(Toast::problem(T::NAME, &problem));
                self.saved.last_problem = Some(problem);
            }
        }
    }
}
