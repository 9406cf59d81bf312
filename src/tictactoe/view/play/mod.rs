//! The game screen. People and AIs send [`Request`]s; only this file changes the [`Series`].

mod coach;
mod cursor;
mod hud;
mod labels;
mod opponent;
mod pointer;
mod result;
mod rewards;
mod score;
mod status;

use bevy::prelude::*;

use super::board::{Board, Refused};
use super::learning::{LearnerTask, Learning};
use super::{NextGame, ViewSet};
use crate::shell::audio::{CommonSound, PlaySound};
use crate::tictactoe::ai::{Dice, Setup, dice_for};
use crate::tictactoe::rules::{Game, Move, Position, Side, Tally};
use crate::tictactoe::view::BoardScreen;
use crate::tictactoe::view::help::HELP;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Request>().add_message::<Finished>();
    app.configure_sets(Update, Playing.run_if(in_state(BoardScreen::GAME)));
    app.add_systems(OnEnter(BoardScreen::GAME), begin_series);
    app.add_systems(
        Update,
        (grant_requests, teach_learner).chain().in_set(Playing).in_set(ViewSet::Rules),
    );
    app.add_systems(Update, show_position.in_set(Playing).in_set(ViewSet::Show));
    app.add_plugins((cursor::plugin, pointer::plugin, opponent::plugin, coach::plugin));
    app.add_plugins((hud::plugin, score::plugin, status::plugin, labels::plugin));
    app.add_plugins((result::plugin, rewards::plugin));
}

/// Runs only on the game screen.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Playing;

#[derive(Message, Clone, Copy, Debug, PartialEq)]
enum Request {
    Play(Move),
    Undo,
    Redo,
    NewGame,
    /// These three are for the coach.
    Hint,
    ToggleVerdicts,
    ToggleMemory,
}

/// The game has just ended, in a way that it had not before any undo.
#[derive(Message)]
struct Finished;

/// The games played since the screen opened. The rest of the screen's state is on its entity.
#[derive(Component)]
#[require(cursor::Cursor, coach::Coach, opponent::Thought, rewards::Unaided, result::SinceTheEnd)]
struct Series {
    setup: Setup,
    game: Game,
    earlier_games: Tally,
    games_begun: u64,
    last_finish: Option<Position>,
}

impl Series {
    fn position(&self) -> &Position {
        self.game.position()
    }

    fn awaits_person(&self) -> bool {
        !self.position().is_over() && self.setup.is_person(self.position().turn())
    }

    /// The side of the one person, where they play against an AI.
    fn lone_person(&self) -> Option<Side> {
        let is_person = |side| self.setup.is_person(side);
        Side::BOTH.into_iter().find(|&side| is_person(side) && !is_person(side.other()))
    }

    /// Taking back the last move of a game takes back its point too.
    fn score(&self) -> Tally {
        let mut score = self.earlier_games;
        score.count(&self.game);
        score
    }

    /// The dice for this move, so that a seed gives the same game however the frames fall.
    fn dice(&self) -> Dice {
        let cells = self.setup.variant.geometry().cell_count() as u64;
        dice_for(self.setup.seed, self.games_begun * cells + self.position().placed() as u64)
    }
}

fn begin_series(
    mut commands: Commands,
    mut next: ResMut<NextGame>,
    mut learning: ResMut<Learning>,
) {
    let setup = next.0;
    next.seed = setup.seed.wrapping_add(1);
    learning.assign(setup.variant, LearnerTask::Open);
    let game = Game::new(setup.variant);
    commands.insert_resource(HELP);
    commands.spawn((Board(*game.position()), DespawnOnExit(BoardScreen::GAME)));
    commands.spawn((
        Series { setup, game, earlier_games: default(), games_begun: 0, last_finish: None },
        DespawnOnExit(BoardScreen::GAME),
    ));
}

fn grant_requests(
    mut requests: MessageReader<Request>,
    mut series: Single<&mut Series>,
    mut refusals: MessageWriter<Refused>,
    mut finishes: MessageWriter<Finished>,
    mut sounds: MessageWriter<PlaySound>,
) {
    for &request in requests.read() {
        let setup = series.setup;
        let is_person = |side| setup.is_person(side);
        let granted = match request {
            Request::Play(next) => {
                let is_legal = series.game.play(next).is_ok();
                refusals.write_batch((!is_legal).then_some(Refused(next.cell)));
                is_legal
            }
            Request::Undo => series.game.undo(is_person),
            Request::Redo => series.game.redo(is_person),
            Request::NewGame => {
                series.earlier_games = series.score();
                series.games_begun += 1;
                (series.game, series.last_finish) = (Game::new(setup.variant), None);
                true
            }
            Request::Hint | Request::ToggleVerdicts | Request::ToggleMemory => continue,
        };
        let position = *series.position();
        debug!("{}: {position}", if granted { "position" } else { "refused" });
        if !granted {
            sounds.write(CommonSound::REFUSE.into());
        } else if position.is_over() && series.last_finish != Some(position) {
            series.last_finish = Some(position);
            finishes.write(Finished);
        }
    }
}

fn teach_learner(
    mut finishes: MessageReader<Finished>,
    series: Single<&Series>,
    mut learning: ResMut<Learning>,
) {
    if finishes.read().count() > 0 && series.setup.has_learner() {
        learning.assign(series.setup.variant, LearnerTask::Learn(series.game.clone()));
    }
}

fn show_position(series: Single<&Series>, mut board: Single<&mut Board>) {
    board.set_if_neq(Board(*series.position()));
}
