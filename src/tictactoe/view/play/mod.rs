//! The game screen. People and AIs send [`Request`]s; only this file changes the [`Series`].

mod buttons;
mod coach;
mod cursor;
mod finger_grid;
mod flat_layers;
mod hud;
mod labels;
mod move_list;
mod move_verdicts;
mod opponent;
mod pointer;
mod result;
mod rewards;
mod saving;
mod score;
mod series;
mod status;
mod verdict_marks;

use bevy::prelude::*;
use series::{Request, Series};
use shell::audio::{CommonSound, PlaySound};
use shell::screens::ClockOnScreen;
use shell::widgets::Activate;
use tictactoe_game::session::Session;

use super::board::{Board, Refused};
use super::content::HELP;
use super::learning::{LearnerTask, Learning};
use super::screens::Opening;
use super::{BoardScreen, NextGame, ViewSet};
use crate::screens::{MoveMade, Reported};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Request>().add_message::<Finished>();
    app.add_message::<Reported>().add_message::<MoveMade>();
    app.configure_sets(Update, Playing.run_if(in_state(BoardScreen::GAME)));
    app.add_systems(OnEnter(BoardScreen::GAME), begin_series);
    app.add_systems(
        Update,
        (hear_server, grant_requests, teach_learner).chain().in_set(Playing).in_set(ViewSet::Rules),
    );
    app.add_systems(Update, show_position.in_set(Playing).in_set(ViewSet::Show));
    app.add_plugins((cursor::plugin, pointer::plugin, opponent::plugin, coach::plugin));
    app.add_plugins((hud::plugin, buttons::plugin, score::plugin, status::plugin, labels::plugin));
    app.add_plugins((flat_layers::plugin, move_list::plugin, move_verdicts::plugin));
    app.add_plugins((result::plugin, rewards::plugin, saving::plugin, finger_grid::plugin));
}

/// Runs only on the game screen.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Playing;

/// The game has just ended, in a way that it had not before any undo.
#[derive(Message)]
struct Finished;

/// An observer that sends `request`.
fn send(request: Request) -> impl Fn(On<Activate>, MessageWriter<Request>) {
    move |_, mut requests| _ = requests.write(request)
}

fn begin_series(
    mut commands: Commands,
    opening: Option<Res<Opening>>,
    mut next: ResMut<NextGame>,
    mut learning: ResMut<Learning>,
) {
    let (session, saved) = match opening.as_deref().cloned() {
        Some(Opening::Saved(saved)) => (Session::resumed(*saved.clone()), Some(*saved)),
        Some(Opening::Puzzle(index)) => (Session::of_puzzle(index), None),
        Some(Opening::Online(report)) => (Session::refereed(*report), None),
        None => (Session::new(next.0), None),
    };
    let (series, is_unaided) = (Series(session), saved.as_ref().is_none_or(|it| it.is_unaided));
    commands.insert_resource(ClockOnScreen(series.table().clock()));
    next.seed = next.seed.wrapping_add(1);
    learning.assign(series.setup().variant, LearnerTask::Open);
    commands.remove_resource::<Opening>();
    commands.insert_resource(HELP);
    commands.spawn((Board(*series.position()), DespawnOnExit(BoardScreen::GAME)));
    commands.spawn((
        series,
        (cursor::Cursor::default(), coach::Coach::default(), opponent::Thought::default()),
        (rewards::Unaided::new(is_unaided), result::SinceTheEnd::default()),
        (saving::OwnSave(saved), move_verdicts::MoveVerdicts::default()),
        DespawnOnExit(BoardScreen::GAME),
    ));
}

fn hear_server(mut reports: MessageReader<Reported>, mut series: Single<&mut Series>) {
    if let Some(Reported(report)) = reports.read().last()
        && series.report().is_some_and(|known| known != report)
    {
        series.hear(report.clone());
    }
}

fn grant_requests(
    mut requests: MessageReader<Request>,
    mut series: Single<&mut Series>,
    mut refusals: MessageWriter<Refused>,
    (mut finishes, mut moves): (MessageWriter<Finished>, MessageWriter<MoveMade>),
    mut sounds: MessageWriter<PlaySound>,
) {
    for &request in requests.read() {
        // A request for the coach must not count as a change, which would set an AI thinking afresh.
        let Some(granted) = series.bypass_change_detection().grant(request) else { continue };
        debug!("{}: {}", if granted { "position" } else { "refused" }, series.position());
        if !granted {
            if let Request::Play(next) = request {
                refusals.write(Refused(next.cell));
            }
            sounds.write(CommonSound::REFUSE.into());
            continue;
        }
        series.set_changed();
        if let (Request::Play(next), true) = (request, series.table().is_online()) {
            moves.write(MoveMade(next));
        }
        if series.note_finish() {
            finishes.write(Finished);
        }
    }
}

fn teach_learner(
    mut finishes: MessageReader<Finished>,
    series: Single<&Series>,
    mut learning: ResMut<Learning>,
) {
    if finishes.read().count() > 0 && series.setup().has_learner() {
        learning
            .assign(series.setup().variant, LearnerTask::Learn(Box::new(series.game().clone())));
    }
}

fn show_position(series: Single<&Series, Changed<Series>>, mut board: Single<&mut Board>) {
    board.set_if_neq(Board(*series.shown().position()));
}
