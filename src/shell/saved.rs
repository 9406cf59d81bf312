//! A file of the player's as a resource. If it cannot be read or written, play goes on with a notice,
//! and it is tried again.

use std::ops::Deref;
use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::time::common_conditions::on_real_timer;
use bevy::window::{ExitSystems, WindowFocused};
use store::{JsonFile, Kept};

use super::Home;
use super::toast::Toast;

const TIME_BETWEEN_TRIES: Duration = Duration::from_secs(3);

pub(super) fn plugin(app: &mut App) {
    app.add_message::<FilesChanged>().add_systems(First, suspect_other_copies);
}

/// Another tab, another copy of the game or a backup may have changed the player's files.
#[derive(Message)]
pub struct FilesChanged;

#[derive(Resource, Default)]
pub struct Saved<T: Send + Sync + 'static> {
    file: Kept<T>,
    /// Why it and the file differ, if they may.
    failure: Option<String>,
}

impl<T: JsonFile + Send + Sync> Deref for Saved<T> {
    type Target = T;

    fn deref(&self) -> &T {
        self.file.contents()
    }
}

/// A plugin that keeps the file in a [`Saved`].
pub fn load<T: JsonFile + Send + Sync + 'static>(app: &mut App) {
    app.init_resource::<Saved<T>>();
    let sync = |mut file: SavedFile<T>| file.sync();
    app.world_mut().run_system_cached(sync).expect("the shell's plugin comes first");
    let has_failed = |saved: Res<Saved<T>>| saved.failure.is_some();
    let is_due = on_real_timer(TIME_BETWEEN_TRIES).or_eager(on_message::<AppExit>);
    app.add_systems(PreUpdate, sync.run_if(on_message::<FilesChanged>));
    app.add_systems(Last, sync.run_if(is_due.and_then(has_failed)).after(ExitSystems));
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
    pub fn change(&mut self, change: impl Fn(&mut T) + Send + Sync + 'static) {
        self.saved.file.change(change);
        self.sync();
    }

    fn sync(&mut self) {
        let mut notices = Vec::new();
        let error = self.saved.file.sync(&self.home, &mut notices).err();
        let failure = error.as_ref().map(ToString::to_string);
        if failure != self.saved.failure && error.is_some_and(|error| !error.is_told_already()) {
            notices.extend(failure.clone());
        }
        self.saved.failure = failure;
        self.toasts.write_batch(notices.iter().map(|notice| Toast::problem(T::NAME, notice)));
    }
}

fn suspect_other_copies(
    mut focus: MessageReader<WindowFocused>,
    mut changes: MessageWriter<FilesChanged>,
) {
    changes.write_batch(focus.read().last().filter(|it| it.focused).map(|_| FilesChanged));
}
