//! A sign that stays up while a stalemate threatens, and through sudden death.

use bevy::prelude::*;
use shell::theme;
use shell::theme::TextSize;
use shell::typography::{one_line, set_text};
use shell::widgets::{plate, set_shown};
use worms_sim::Match;
use worms_view::ViewSet;
use worms_view::on_screen::MatchOnScreen;

use super::BlocksLabels;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show_sign.in_set(ViewSet::Hud));
}

#[derive(Component)]
struct Sign;

pub(super) fn spawn(hud: &mut ChildSpawnerCommands) {
    hud.spawn((
        (Sign, BlocksLabels, plate(Node { row_gap: px(1), ..theme::column() })),
        children![
            one_line("", TextSize::Small, theme::GOLD),
            one_line("", TextSize::Tiny, theme::CREAM),
        ],
    ));
}

/// A heading, and a line under it.
fn warning(game: &Match) -> Option<[String; 2]> {
    if game.outcome().is_some() {
        return None;
    }
    if game.rounds_to_sudden_death() == 0 {
        let toll = match game.rules().wasting_damage {
            0 => "The water rises each turn".into(),
            damage => format!("Each turn: higher water, −{damage} health"),
        };
        return Some(["Sudden death".into(), toll]);
    }
    let when = match game.turns_to_stalemate()? {
        1 => "after this turn".into(),
        turns => format!("in {turns} turns"),
    };
    Some([format!("Sudden death {when}"), "unless somebody gets hurt".into()])
}

fn show_sign(
    game: MatchOnScreen,
    sign: Single<(&mut Node, &Children), With<Sign>>,
    mut texts: Query<&mut Text>,
) {
    let ((mut node, children), lines) = (sign.into_inner(), warning(&game));
    set_shown(&mut node, lines.is_some());
    for (child, words) in children.iter().zip(lines.into_iter().flatten()) {
        if let Ok(mut text) = texts.get_mut(child) {
            set_text(&mut text, words);
        }
    }
}
