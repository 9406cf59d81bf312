//! Keeps the picker at a side of the window where it does not hide the worm.

use bevy::prelude::*;
use worms_view::ViewSet;
use worms_view::on_screen::MatchOnScreen;
use worms_view::projection::Projector;

use super::{PANEL_WIDTH, Picker};

/// The right, above the weapon in hand.
pub(super) const USUAL_SIDE: AlignItems = AlignItems::End;
/// In interface pixels: the window's margin, and half of a worm with its label.
const CLEARANCE: f32 = 60.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, keep_clear_of_worm.in_set(ViewSet::Hud));
}

/// It changes sides only when it must, since the camera may move while it is open.
fn keep_clear_of_worm(
    mut picker: Single<&mut Node, With<Picker>>,
    game: MatchOnScreen,
    projector: Projector,
) {
    let Some(worm) = game.active_worm().and_then(|worm| projector.on_canvas(worm.position)) else {
        return;
    };
    let side = if worm.x > projector.canvas().x - PANEL_WIDTH - CLEARANCE {
        AlignItems::Start
    } else if worm.x < PANEL_WIDTH + CLEARANCE {
        AlignItems::End
    } else {
        return;
    };
    picker.reborrow().map_unchanged(|node| &mut node.align_items).set_if_neq(side);
}
