//! Achievements and records, for games that a person played against an AI without help.

use bevy::prelude::*;

use super::coach::Coach;
use super::{Finished, Playing, Request, Series};
use crate::shell::profile::{Feat, GameResult, Tally};
use crate::shell::widgets::capitalised;
use crate::tictactoe::ai::{Opponent, Player};
use crate::tictactoe::rules::{Ending, Game, Side, Variant};
use crate::tictactoe::view::ViewSet;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (notice_help, reward).chain().in_set(Playing).in_set(ViewSet::Show));
}

/// Whether this game has gone without undo, hints and notes on the board.
#[derive(Component)]
pub(super) struct Unaided(bool);

impl Default for Unaided {
    fn default() -> Self {
        Self(true)
    }
}

fn notice_help(
    mut requests: MessageReader<Request>,
    table: Single<(&Series, &Coach, &mut Unaided)>,
) {
    let (series, coach, mut unaided) = table.into_inner();
    for request in requests.read() {
        unaided.0 |= *request == Request::NewGame;
    }
    unaided.0 &=
        !(series.game.has_undone_moves() || (coach.is_helping() && !series.position().is_over()));
}

fn reward(
    mut finishes: MessageReader<Finished>,
    table: Single<(&Series, &Unaided)>,
    mut feats: MessageWriter<Feat>,
    mut records: MessageWriter<Tally>,
) {
    let (series, unaided) = *table;
    if finishes.read().count() > 0
        && unaided.0
        && let Some(person) = series.lone_person()
        && let Player::Ai(opponent) = series.setup.players[person.other()]
    {
        let result = result_for(person, &series.game);
        records.write(Tally {
            game: "Tic-tac-toe",
            opponent: capitalised(opponent.name()),
            result,
        });
        feats.write_batch(feats_earned(&series.game, result, opponent));
    }
}

pub(super) fn result_for(side: Side, game: &Game) -> GameResult {
    match game.position().ending().and_then(Ending::winner) {
        Some(winner) if winner == side => GameResult::Win,
        Some(_) => GameResult::Loss,
        None => GameResult::Draw,
    }
}

fn feats_earned(game: &Game, result: GameResult, opponent: Opponent) -> impl Iterator<Item = Feat> {
    let (variant, won) = (game.position().variant(), result == GameResult::Win);
    let is_strong = matches!(opponent, Opponent::Rules | Opponent::Master);
    let tests = [
        (Feat::FirstLine, won),
        (Feat::Fork, won && opponent == Opponent::Rules && game.was_won_by_fork()),
        (Feat::HoldMaster, result == GameResult::Draw && opponent == Opponent::Master),
        (Feat::Fifteen, won && variant == Variant::Numerical),
        (Feat::CubeWin, won && variant == Variant::Cube),
        (Feat::QubicWin, won && variant == Variant::Qubic && is_strong),
    ];
    tests.into_iter().filter_map(|(feat, earned)| earned.then_some(feat))
}
