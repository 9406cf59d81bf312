//! The room's map or board, above the lobby's panel.

use bevy::prelude::*;
use online_protocol::Rules;
use shell::screens::Screen;
use tictactoe_view::{hide_board, show_example};
use worms_view::on_screen::{preview, take_off_screen};

use crate::RoomSet;
use crate::room::{OpenRoom, RoomChanged};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::LOBBY), |mut commands: Commands| {
        commands.insert_resource(Shown(None))
    });
    let may_be_stale = on_message::<RoomChanged>.or_eager(state_changed::<Screen>);
    let show = show_rules.run_if(may_be_stale.and_then(in_state(Screen::LOBBY)));
    app.add_systems(Update, show.in_set(RoomSet::Show));
}

#[derive(Resource)]
struct Shown(Option<Rules>);

fn show_rules(mut commands: Commands, room: Res<OpenRoom>, mut shown: ResMut<Shown>) {
    let client = room.client();
    let wanted = match client.rules().filter(|_| !client.room().is_playing()) {
        Some(Rules::Worms(setup)) => {
            let mut fielded = client.room().fielded(setup);
            // Names do not show, and are not worth making the map again.
            fielded
                .teams
                .iter_mut()
                .zip(&setup.teams)
                .for_each(|(team, usual)| team.name.clone_from(&usual.name));
            Rules::Worms(fielded.into())
        }
        Some(board) => board.clone(),
        None => return,
    };
    if shown.0.replace(wanted.clone()).as_ref() == Some(&wanted) {
        return;
    }
    match wanted {
        Rules::Worms(setup) => {
            commands.queue(hide_board);
            commands.queue(preview(*setup));
        }
        Rules::TicTacToe(variant) => {
            commands.queue(take_off_screen);
            commands.queue(show_example(variant, Screen::LOBBY));
        }
    }
}
