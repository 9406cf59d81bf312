//! A replay's timeline, with its kills marked. A click or a key goes to any turn at once.

use bevy::prelude::*;
use shell::canvas::ByTouch;
use shell::input::{Actions, Mouse};
use shell::theme;
use shell::theme::TextSize;
use shell::typography::text;
use shell::widgets::{no_menu_open, plate};
use worms_view::actions::SpectatorAction;
use worms_view::on_screen::{MatchOnScreen, Seek, Viewer};
use worms_view::{ViewSet, team_colour, team_emblem};

use super::{BlocksLabels, bar, set_fill};

/// Kills in one turn are stacked no higher.
const MOST_MARKS: usize = 2;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, step_through_turns.run_if(no_menu_open).in_set(ViewSet::Input));
    app.add_systems(Update, show_progress.in_set(ViewSet::Hud));
}

#[derive(Component)]
struct Track;

#[derive(Component)]
struct Played;

pub(super) fn spawn(hud: &mut ChildSpawnerCommands, game: &MatchOnScreen) {
    let Some(replay) = game.session().replay() else { return };
    hud.spawn((BlocksLabels, plate(Node { width: percent(100), ..default() }))).with_children(
        |plate| {
            let layout = Node {
                width: percent(100),
                height: px(30),
                align_items: AlignItems::End,
                ..default()
            };
            let taller = ByTouch::any(|track, canvas| track.height = px(canvas.fingertip));
            let mut track = plate.spawn((Track, layout, taller, Pickable::default()));
            track
                .with_child(bar(8.0, theme::GOLD, Played))
                .observe(seek_to_pointer::<Press>)
                .observe(seek_to_pointer::<Drag>);
            for turn in 0..replay.turns() {
                for (height, worm) in replay.deaths(turn).take(MOST_MARKS).enumerate() {
                    let place = Node {
                        position_type: PositionType::Absolute,
                        left: percent((turn as f32 + 0.5) / replay.turns() as f32 * 100.0),
                        bottom: px(8.0 + 11.0 * height as f32),
                        margin: UiRect::left(px(-6)),
                        ..default()
                    };
                    track.with_child((
                        text(team_emblem(worm.team()), TextSize::Tiny, team_colour(worm.team())),
                        place,
                    ));
                }
            }
        },
    );
}

fn seek_to_pointer<E: std::fmt::Debug + Clone + Reflect>(
    pointer: On<Pointer<E>>,
    track: Single<(&ComputedNode, &UiGlobalTransform), With<Track>>,
    (window, mouse): (Single<&Window>, Mouse),
    game: MatchOnScreen,
    mut seeks: MessageWriter<Seek>,
) {
    if !mouse.is_down(MouseButton::Left) && !mouse.just_pressed(MouseButton::Left) {
        return;
    }
    let (node, place) = *track;
    let at = pointer.pointer_location.position.x * window.scale_factor();
    let share = (at - place.translation.x) / node.size().x + 0.5;
    let turns = game.session().replay().map_or(0, |replay| replay.turns());
    seeks.write(Seek(((share * turns as f32) as u32).min(turns.saturating_sub(1))));
}

fn step_through_turns(
    actions: Actions,
    game: MatchOnScreen,
    viewer: Viewer,
    mut seeks: MessageWriter<Seek>,
) {
    let step = actions.step(SpectatorAction::EARLIER_TURN, SpectatorAction::LATER_TURN);
    if step != 0 && viewer.may_seek() {
        seeks.write(Seek(game.turn().saturating_add_signed(step)));
    }
}

fn show_progress(game: MatchOnScreen, mut played: Single<&mut Node, With<Played>>) {
    let Some(replay) = game.session().replay() else { return };
    let turn = game.turn();
    let ticks_played = game.session().this_turn().controls.len();
    let length = (turn < replay.turns()).then(|| replay.controls(turn).len());
    let within = length.map_or(0.0, |length| ticks_played.seconds() / length.seconds());
    set_fill(&mut played, (turn as f32 + within) / replay.turns().max(1) as f32);
}
