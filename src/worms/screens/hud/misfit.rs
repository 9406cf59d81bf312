//! Says under the cursor why a teleport or a girder cannot go there.

use bevy::prelude::*;
use shell::theme;
use shell::theme::{Layer, TextSize};
use shell::typography::{one_line, set_text};
use shell::widgets::set_shown;
use worms_sim::{Misfit, Placement};
use worms_view::on_screen::{MatchOnScreen, Targeting};
use worms_view::projection::Projector;
use worms_view::{EnterMatchSet, ViewSet, WormsScreen};

use super::{BlocksLabels, Hud};

/// From the foot of the ghost to the words, in metres.
const GAP: f32 = 0.8;
/// The middle of their top keeps this far inside the window, and above the key hints, in pixels.
const MARGIN: Vec2 = Vec2::new(100.0, 120.0);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(WormsScreen::MATCH), spawn.in_set(EnterMatchSet::Hud));
    app.add_systems(Update, explain.in_set(ViewSet::Hud));
}

#[derive(Component)]
struct Reason;

fn spawn(mut commands: Commands) {
    commands.spawn((
        (Reason, Hud, BlocksLabels, DespawnOnExit(WormsScreen::MATCH), Layer::Hud.z()),
        Node {
            position_type: PositionType::Absolute,
            padding: UiRect::axes(px(9), px(3)),
            border_radius: BorderRadius::MAX,
            ..default()
        },
        (BackgroundColor(theme::PLATE), Outline::new(px(2), px(0), theme::CORAL)),
        UiTransform::from_translation(Val2::percent(-50.0, 0.0)),
        children![one_line("", TextSize::Small, theme::CREAM)],
    ));
}

fn words_for(misfit: Misfit) -> &'static str {
    match misfit {
        Misfit::OffTheMap => "Too near the edge",
        Misfit::InTheGround => "In the ground",
        Misfit::OverWater => "Nothing to land on",
        Misfit::TooHigh => "Too far to fall",
        Misfit::OutOfReach => "Too far from your worm",
        Misfit::Occupied => "Too near a worm or an object",
    }
}

fn explain(
    game: MatchOnScreen,
    targeting: Res<Targeting>,
    projector: Projector,
    reason: Single<(&mut Node, &Children), With<Reason>>,
    mut texts: Query<&mut Text>,
) {
    let (mut node, children) = reason.into_inner();
    let shown = targeting.placement(&game).and_then(|Placement { shape, misfit }| {
        let foot = shape.bounds().center().with_y(shape.bounds().min.y - GAP);
        misfit.zip(projector.on_canvas(foot))
    });
    set_shown(&mut node, shown.is_some());
    if let (Some((misfit, at)), Ok(mut text)) = (shown, texts.get_mut(children[0])) {
        set_text(&mut text, words_for(misfit));
        let at = at.min(projector.canvas() - MARGIN).max(MARGIN.with_y(0.0));
        (node.left, node.top) = (px(at.x), px(at.y));
    }
}
