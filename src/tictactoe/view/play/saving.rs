//! Keeps a person's unfinished game, move by move.

use bevy::prelude::*;
use shell::saved::SavedFile;
use tictactoe_game::saved_games::{SavedGame, SavedGames};

use super::rewards::Unaided;
use super::{Playing, Series};
use crate::ViewSet;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, save_game.in_set(Playing).in_set(ViewSet::Dress));
}

/// The game on screen, as it was last saved. No other is ever replaced.
#[derive(Component)]
pub(super) struct OwnSave(pub(super) Option<SavedGame>);

/// A new game offers the latest saved one, until a person has moved in it.
pub(super) fn on_offer<'a>(series: &Series, saved: &'a SavedGames) -> Option<&'a SavedGame> {
    let is_unbegun = series.puzzle().is_none()
        && !series.table().is_online()
        && series.games_begun() == 0
        && !series.has_persons_move();
    saved.on(series.setup().variant).next().filter(|_| is_unbegun)
}

fn save_game(
    table: Single<(&Series, &Unaided, &mut OwnSave), Or<(Changed<Series>, Changed<Unaided>)>>,
    mut file: SavedFile<SavedGames>,
) {
    let (series, unaided, mut own_save) = table.into_inner();
    if series.puzzle().is_some() || series.table().is_online() {
        return;
    }
    let is_unfinished = series.has_persons_move() && !series.is_over();
    let now = is_unfinished.then(|| series.saved(unaided.holds()));
    let before = std::mem::replace(&mut own_save.0, now.clone());
    if before != now {
        file.change(move |games| games.replace(before.as_ref(), now.clone()));
    }
}
