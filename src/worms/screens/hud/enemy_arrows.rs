//! On a person's turn, arrows point to the nearest enemies that are out of view.

use bevy::prelude::*;
use worms_sim::{Match, Phase, Placed, Worm, WormId};
use worms_view::camera::Picture;
use worms_view::on_screen::{MatchOnScreen, Viewer};
use worms_view::{EnterMatchSet, ViewSet, WormsScreen, team_colour, team_emblem};

use super::edge_arrows::{EdgeArrow, edge_arrow};

/// More would wall the picture in.
const MOST_ARROWS: usize = 6;
/// The camera is tilted, so the edge of the picture is known only to about this many metres.
const PICTURE_SLACK: f32 = 1.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(WormsScreen::MATCH), spawn_arrows.in_set(EnterMatchSet::Hud));
    // Before the HUD's own set, in which arrows are placed.
    app.add_systems(Update, point_at_enemies.in_set(ViewSet::Mirror));
}

#[derive(Component)]
struct ArrowTo(WormId);

fn spawn_arrows(mut commands: Commands, game: MatchOnScreen, viewer: Viewer) {
    for worm in game.worms().filter(|_| viewer.may_play()) {
        let team = worm.team();
        commands.spawn((ArrowTo(worm.id), edge_arrow(team_emblem(team), team_colour(team))));
    }
}

fn point_at_enemies(
    (game, viewer, picture): (MatchOnScreen, Viewer, Res<Picture>),
    mut arrows: Query<(&ArrowTo, &mut EdgeArrow)>,
) {
    let may_shoot = viewer.is_in_control() && !matches!(game.phase(), Phase::Retreat { .. });
    let shooter = game.active_worm().filter(|_| may_shoot);
    let in_view = picture.area().inflate(-PICTURE_SLACK);
    let wanted = shooter.map(|it| nearest_unseen(&game, &it, in_view)).unwrap_or_default();
    for (&ArrowTo(worm), mut arrow) in &mut arrows {
        arrow.target = wanted.iter().find(|enemy| enemy.id == worm).map(|enemy| enemy.position);
    }
}

fn nearest_unseen(game: &Match, shooter: &Placed<Worm>, in_view: Rect) -> Vec<Placed<Worm>> {
    let enemies = game.enemies_of(shooter.team());
    let mut unseen = Vec::from_iter(enemies.filter(|enemy| !in_view.contains(enemy.position)));
    let distance = |enemy: &Placed<Worm>| enemy.position.distance(shooter.position);
    unseen.sort_by(|a, b| distance(a).total_cmp(&distance(b)));
    unseen.truncate(MOST_ARROWS);
    unseen
}
