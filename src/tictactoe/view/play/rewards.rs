//! Achievements and records, for games that a person played against an AI without help.

use bevy::prelude::*;

use super::coach::Coach;
use super::{Finished, Playing, Request, Series};
use crate::shell::profile::{Achievement, GameFinished, GameResult};
use crate::shell::toast::Toast;
use crate::shell::typography::capitalised;
use crate::tictactoe::ai::{Opponent, Player};
use crate::tictactoe::rules::{Ending, Game, Side, Variant};
use crate::tictactoe::view::ViewSet;
use crate::tictactoe::view::achievements::BoardAchievement;

const HELP_VOIDS_REWARDS: &str =
    "With the coach or undo, a game earns no achievement and goes on no record.";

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
    mut toasts: MessageWriter<Toast>,
) {
    let (series, coach, mut unaided) = table.into_inner();
    for request in requests.read() {
        unaided.0 |= *request == Request::NewGame;
    }
    let is_coached = coach.is_helping() && !series.position().is_over();
    if unaided.0 && (is_coached || series.game.has_undone_moves()) {
        unaided.0 = false;
        if series.lone_person().is_some() {
            toasts.write(Toast::news("This game will not count", HELP_VOIDS_REWARDS));
        }
    }
}

fn reward(
    mut finishes: MessageReader<Finished>,
    table: Single<(&Series, &Unaided)>,
    mut achievements: MessageWriter<Achievement>,
    mut records: MessageWriter<GameFinished>,
) {
    let (series, unaided) = *table;
    if finishes.read().count() > 0
        && unaided.0
        && let Some(person) = series.lone_person()
        && let Player::Ai(opponent) = series.setup.players[person.other()]
    {
        let result = result_for(person, &series.game);
        records.write(GameFinished {
            game: "Tic-tac-toe",
            opponent: capitalised(opponent.name()),
            result,
        });
        achievements.write_batch(achievements_earned(&series.game, result, opponent));
    }
}

pub(super) fn result_for(side: Side, game: &Game) -> GameResult {
    match game.position().ending().and_then(Ending::winner) {
        Some(winner) if winner == side => GameResult::Win,
        Some(_) => GameResult::Loss,
        None => GameResult::Draw,
    }
}

fn achievements_earned(
    game: &Game,
    result: GameResult,
    opponent: Opponent,
) -> impl Iterator<Item = Achievement> {
    let (variant, won) = (game.position().variant(), result == GameResult::Win);
    let is_strong = matches!(opponent, Opponent::Rules | Opponent::Master);
    let tests = [
        (BoardAchievement::FIRST_LINE, won),
        (BoardAchievement::FORK, won && opponent == Opponent::Rules && game.was_won_by_fork()),
        (BoardAchievement::HOLD_MASTER, result == GameResult::Draw && opponent == Opponent::Master),
        (BoardAchievement::FIFTEEN, won && variant == Variant::Numerical),
        (BoardAchievement::CUBE_WIN, won && variant == Variant::Cube),
        (BoardAchievement::QUBIC_WIN, won && variant == Variant::Qubic && is_strong),
    ];
    tests.into_iter().filter_map(|(achievement, earned)| earned.then_some(achievement))
}
