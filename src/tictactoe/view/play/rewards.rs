//! Achievements, records and solved puzzles, for what a person did against an AI without help.

use bevy::prelude::*;
use shell::profile::{Achievement, GameFinished, GameResult};
use shell::saved::SavedFile;
use shell::typography::capitalised;
use tictactoe_game::ai::{Opponent, Player};
use tictactoe_game::puzzles::{PuzzleState, Solved, today};
use tictactoe_game::rules::{Ending, Game, Side, Variant};

use super::coach::Coach;
use super::{Finished, Playing, Request, Series};
use crate::ViewSet;
use crate::content::BoardAchievement;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (notice_help, reward, tick_puzzle).chain().in_set(Playing).in_set(ViewSet::Show),
    );
}

/// Whether this game has gone without undo, hints and notes on the board.
#[derive(Component)]
pub(super) struct Unaided(bool);

impl Unaided {
    pub(super) fn new(holds: bool) -> Self {
        Self(holds)
    }

    pub(super) fn holds(&self) -> bool {
        self.0
    }
}

fn notice_help(
    mut requests: MessageReader<Request>,
    table: Single<(&Series, &Coach, &mut Unaided)>,
) {
    let (series, coach, mut unaided) = table.into_inner();
    let mut has_gone_back = series.game().has_undone_moves();
    for request in requests.read() {
        match request {
            Request::NewGame | Request::NewGameSwapped => unaided.0 = true,
            Request::PlayOn | Request::TakeBack => has_gone_back |= !series.is_over(),
            _ => {}
        }
    }
    let is_coached = coach.is_helping() && !series.position().is_over();
    if unaided.0 && (is_coached || has_gone_back) {
        unaided.0 = false;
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
        && series.puzzle().is_none()
        && let Some(person) = series.lone_person()
        && let Player::Ai(opponent) = series.setup().players[person.other()]
    {
        let result = result_for(person, series.ending());
        records.write(GameFinished {
            game: record_name(series.setup().variant),
            opponent: capitalised(opponent.name()),
            result,
        });
        achievements.write_batch(achievements_earned(series.game(), result, opponent));
    }
}

/// Each board has its own record. Before that was so, all went under "Tic-tac-toe".
fn record_name(variant: Variant) -> &'static str {
    match variant {
        Variant::Classic => "Classic",
        Variant::Numerical => "Numerical",
        Variant::Cube => "Cube",
        Variant::Qubic => "Qubic",
        Variant::Ultimate => "Ultimate",
    }
}

fn tick_puzzle(
    mut finishes: MessageReader<Finished>,
    table: Single<(&Series, &Unaided)>,
    mut file: SavedFile<Solved>,
) {
    let (series, unaided) = *table;
    if finishes.read().count() > 0
        && unaided.0
        && series.standing() == Some(PuzzleState::Solved)
        && let Some(puzzle) = series.puzzle()
    {
        let today = today();
        file.change(move |solved| solved.add(puzzle, today));
    }
}

pub(super) fn result_for(side: Side, ending: Option<Ending>) -> GameResult {
    match ending.and_then(Ending::winner) {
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
