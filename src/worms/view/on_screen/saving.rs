//! Saves the turn in progress whenever the player may be leaving, and says if saving fails.

use bevy::prelude::*;
use bevy::window::ExitSystems;
use shell::screens::Overlay;
use shell::toast::Toast;

use super::CurrentSession;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Overlay::Pause), save_turn_so_far);
    let on_exit = save_turn_so_far.run_if(on_message::<AppExit>).after(ExitSystems);
    app.add_systems(Last, (on_exit, report_failure).chain());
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
