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

/// Whether this board's saved game is the one being played. An older one is kept until a person
/// has moved in the new.
#[derive(Component, Default)]
pub(super) struct OwnsSave(bool);

/// A new game offers the saved one, until a person has moved in it.
pub(super) fn on_offer<'a>(series: &Series, saved: &'a SavedGames) -> Option<&'a SavedGame> {
    let is_unbegun =
        series.puzzle().is_none() && series.games_begun == 0 && !series.has_persons_move();
    saved.on(series.setup.variant).filter(|_| is_unbegun)
}

fn save_game(
    table: Single<(&Series, &Unaided, &mut OwnsSave), Or<(Changed<Series>, Changed<Unaided>)>>,
    mut file: SavedFile<SavedGames>,
) {
    let (series, unaided, mut owns_save) = table.into_inner();
    if series.puzzle().is_some() {
        return;
    }
    let is_unfinished = series.has_persons_move() && !series.is_over();
    let (variant, game) =
        (series.setup.variant, is_unfinished.then(|| series.saved(unaided.holds())));
    let may_replace = owns_save.0 || is_unfinished;
    owns_save.0 = is_unfinished;
    if may_replace && file.contents().on(variant) != game.as_ref() {
        file.change(|games| games.replace(variant, game.clone()));
    }
}
