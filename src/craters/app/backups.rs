//! The settings' buttons for a backup, and a backup that is dropped on the game.

use std::error::Error;
use std::path::{Path, PathBuf};

use bevy::prelude::*;
use shell::Home;
use shell::host::{BackupRequest, BrowserRequest, FileOffered};
use shell::saved::FilesChanged;
use shell::toast::Toast;
use store::{Backup, printable_path};

use crate::backup;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (answer_requests, restore_offered));
}

/// Where a desktop keeps its backups. A browser has none, and asks the player.
#[derive(Resource)]
pub(super) struct BackupFolder(pub(super) PathBuf);

fn answer_requests(
    mut commands: Commands,
    mut requests: MessageReader<BackupRequest>,
    home: Res<Home>,
    folder: Option<Res<BackupFolder>>,
) {
    let folder = folder.as_ref().map(|folder| folder.0.as_path());
    for request in requests.read() {
        match (request, folder) {
            (BackupRequest::BackUp, _) => {
                if let Err(cause) = back_up(&home, folder, &mut commands) {
                    commands.write_message(Toast::problem("No backup was made", cause));
                }
            }
            (BackupRequest::Restore, None) => _ = commands.write_message(BrowserRequest::File),
            (BackupRequest::Restore, Some(folder)) => match newest_in(folder) {
                Ok(path) => restore_file(&home, &path, &mut commands),
                Err(cause) => {
                    _ = commands.write_message(Toast::problem("Nothing was restored", cause))
                }
            },
        }
    }
}

fn back_up(
    home: &Home,
    folder: Option<&Path>,
    commands: &mut Commands,
) -> Result<(), Box<dyn Error>> {
    let (name, bytes) = (backup::todays_name(), backup::make(home)?);
    if let Some(folder) = folder {
        let (path, _) = store::write_beside(&folder.join(name), &bytes)?;
        commands.write_message(Toast::news("Your files are backed up", printable_path(&path)));
    } else {
        commands.write_message(BrowserRequest::Download { name, bytes });
    }
    Ok(())
}

fn newest_in(folder: &Path) -> Result<PathBuf, Box<dyn Error>> {
    let newest = store::list(folder)?.into_iter().filter(|(_, path)| Backup::is_named(path)).max();
    let advice = format!("Put a backup in {}, or drop it on this window.", printable_path(folder));
    Ok(newest.ok_or(advice)?.1)
}

fn restore_offered(
    mut commands: Commands,
    (mut offers, mut drops): (MessageReader<FileOffered>, MessageReader<FileDragAndDrop>),
    home: Res<Home>,
) {
    for FileOffered { name, bytes } in offers.read().filter(|it| Backup::is_named(it.name.as_ref()))
    {
        restore(&home, name.as_ref(), bytes, &mut commands);
    }
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf: path, .. } = drop
            && Backup::is_named(path)
        {
            restore_file(&home, path, &mut commands);
        }
    }
}

fn restore_file(home: &Home, path: &Path, commands: &mut Commands) {
    match store::read_limited(path, Backup::LARGEST) {
        Ok(bytes) => restore(home, path, &bytes, commands),
        Err(cause) => _ = commands.write_message(Toast::problem("Nothing was restored", cause)),
    }
}

fn restore(home: &Home, path: &Path, bytes: &[u8], commands: &mut Commands) {
    let name = printable_path(path.file_name().unwrap_or_default().as_ref());
    let toast = match backup::restore(home, bytes) {
        Ok(restored) if restored.problems.is_empty() => {
            Toast::news("Restored", format!("All of {name} has joined what you had."))
        }
        Ok(restored) => {
            let (count, first) = (restored.problems.len(), &restored.problems[0]);
            Toast::problem(format!("All but {count} restored"), first)
        }
        Err(cause) => Toast::problem("Nothing was restored", format!("{name}: {cause}")),
    };
    commands.write_message(toast);
    commands.write_message(FilesChanged);
}
