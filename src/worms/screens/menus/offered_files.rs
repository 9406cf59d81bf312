//! Opens a file that the player has handed to a browser's page, as far as the screen allows.

use bevy::prelude::*;
use shell::Home;
use shell::host::FileOffered;
use shell::screens::Screen;
use shell::toast::Toast;
use store::Backup;
use worms_game::driving::next_match::NextMatch;
use worms_game::sharing::import::{Imported, import};
use worms_view::WormsScreen;
use worms_view::on_screen::begin;

use super::setup::Arrival;

/// On these the player is in the middle of nothing.
const IDLE_SCREENS: [Screen; 3] = [Screen::MENU, WormsScreen::MODES, WormsScreen::REPLAYS];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, open_files);
}

fn open_files(
    mut commands: Commands,
    mut files: MessageReader<FileOffered>,
    home: Res<Home>,
    screen: Res<State<Screen>>,
) {
    for FileOffered { name, bytes } in files.read().filter(|it| !Backup::is_named(it.name.as_ref()))
    {
        let in_set_up = "Choose it under Worms, in Custom match.";
        let (arrival, news) = match import(&home, name, bytes) {
            Ok(Imported::Replay(replay)) if IDLE_SCREENS.contains(&screen) => {
                begin(NextMatch::Watch(replay.into()), &mut commands);
                continue;
            }
            Ok(Imported::Replay(_)) => {
                (None, Toast::news("A new replay", "Find it under Replays."))
            }
            Ok(Imported::Scheme(file)) => {
                (Some(Arrival::Scheme(file)), Toast::news("A new scheme", in_set_up))
            }
            Ok(Imported::Map(path)) => {
                (Some(Arrival::Map(path)), Toast::news("A new map", in_set_up))
            }
            Err(cause) => (None, Toast::problem("Cannot open that file", cause)),
        };
        match arrival.filter(|_| *screen == WormsScreen::SETUP) {
            Some(arrival) => commands.write_message(arrival),
            None => commands.write_message(news),
        };
    }
}
