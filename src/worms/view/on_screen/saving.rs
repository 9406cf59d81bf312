//! Saves the turn in progress whenever the player may be leaving, and says if saving fails.

use std::path::PathBuf;

use bevy::prelude::*;
use bevy::window::ExitSystems;
use shell::Home;
use shell::screens::Overlay;
use shell::toast::Toast;
use worms_game::replay::Library;

use super::CurrentSession;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Overlay::Pause), save_turn_so_far);
    let on_exit = save_turn_so_far.run_if(on_message::<AppExit>).after(ExitSystems);
    app.add_systems(Last, (on_exit, claim_recording, report_failure).chain());
    #[cfg(target_arch = "wasm32")]
    app.add_systems(PostUpdate, |mut session: If<ResMut<CurrentSession>>| {
        session.0.0.save_turn_on_parting();
    });
}

pub(super) fn save_turn_so_far(mut session: If<ResMut<CurrentSession>>) {
    session.0.0.save_turn_so_far();
}

pub(super) fn report_failure(
    mut session: If<ResMut<CurrentSession>>,
    mut toasts: MessageWriter<Toast>,
    mut told: Local<String>,
) {
    if let Some(cause) = session.0.0.take_recording_error().map(|error| error.to_string())
        && cause != *told
    {
        toasts.write(Toast::problem("The match is not being saved", &cause));
        *told = cause;
    }
}

/// A file that is played on is the player's own, for Continue, wherever it came from.
fn claim_recording(
    session: If<Res<CurrentSession>>,
    home: Res<Home>,
    mut claimed: Local<Option<(PathBuf, u32)>>,
) {
    let now = session.recording().map(|path| (path.to_owned(), session.game().turn()));
    if now != *claimed
        && let Some((path, _)) = &now
    {
        let _or_else_at_the_next_turn = Library::in_folder(&home).note_played(path);
        *claimed = now;
    }
}
