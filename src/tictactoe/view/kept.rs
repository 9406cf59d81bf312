//! A file of the player's as a resource. If it cannot be written, play goes on with a notice.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::shell::Home;
use crate::shell::toast::Toast;
use crate::tictactoe::json_file::{JsonFile, JsonFileError};
use crate::tictactoe::puzzles::Solved;
use crate::tictactoe::saved_games::SavedGames;

pub(super) fn plugin(app: &mut App) {
    load::<SavedGames>(app);
    load::<Solved>(app);
}

#[derive(Resource, Deref)]
pub(super) struct Kept<T: Send + Sync + 'static> {
    #[deref]
    contents: T,
    last_problem: Option<String>,
}

fn load<T: JsonFile + Send + Sync + 'static>(app: &mut App) {
    let (home, mut problems) = (app.world().resource::<Home>(), Vec::new());
    let read = match T::read(home) {
        Err(JsonFileError::Damaged(..)) => T::update(home, &mut problems, |_| {}),
        read => read,
    };
    let contents = read.map_err(|error| problems.push(error.to_string())).unwrap_or_default();
    let last_problem = problems.last().cloned();
    app.world_mut().write_message_batch(problems.iter().map(|why| Toast::problem(T::NAME, why)));
    app.insert_resource(Kept { contents, last_problem });
}

#[derive(SystemParam)]
pub(super) struct KeptFile<'w, T: Send + Sync + 'static> {
    kept: ResMut<'w, Kept<T>>,
    home: Res<'w, Home>,
    toasts: MessageWriter<'w, Toast>,
}

impl<T: JsonFile + Send + Sync + 'static> KeptFile<'_, T> {
    pub(super) fn contents(&self) -> &T {
        &self.kept
    }

    /// Changes the file as it stands, so that two copies of the game lose nothing of each other's.
    pub(super) fn change(&mut self, change: impl Fn(&mut T)) {
        let mut problems = Vec::new();
        match T::update(&self.home, &mut problems, &change) {
            Ok(stored) => self.kept.contents = stored,
            Err(error) => {
                change(&mut self.kept.contents);
                problems.push(error.to_string());
            }
        }
        for problem in problems {
            if self.kept.last_problem.as_ref() != Some(&problem) {
                self.toasts.write(Toast::problem(T::NAME, &problem));
                self.kept.last_problem = Some(problem);
            }
        }
    }
}
