//! Which keys work now.

use bevy::prelude::*;
use shell::input::{Device, GlobalAction};
use shell::widgets::{HasTouchKeys, Hint, HintLine};
use worms_view::ViewSet;
use worms_view::actions::{SpectatorAction, WormAction};
use worms_view::camera::CameraMode;
use worms_view::on_screen::{MatchOnScreen, Pace, PlayerInput, Targeting, Viewer};

use super::BlocksLabels;
use super::players_keys::players_keys;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, list_keys.in_set(ViewSet::Hud));
}

#[derive(Component)]
enum Keys {
    Foot,
    /// On a touch screen, a player's keys that do not steer the worm. The rest then fit in one row.
    Side,
}

pub(super) fn spawn(hud: &mut ChildSpawnerCommands) {
    hud.spawn((Keys::Foot, HintLine::default(), HasTouchKeys, BlocksLabels));
}

pub(super) fn spawn_side(hud: &mut ChildSpawnerCommands) {
    let line = (Keys::Side, HintLine::default(), HasTouchKeys, BlocksLabels);
    hud.spawn((Node::default(), children![line]));
}

fn list_keys(
    game: MatchOnScreen,
    viewer: Viewer,
    (input, targeting): (Res<PlayerInput>, Res<Targeting>),
    (pace, device): (Res<Pace>, Res<Device>),
    mode: Res<CameraMode>,
    mut lines: Query<(&Keys, &mut HintLine, &mut Node)>,
) {
    let is_touch = *device == Device::Touch;
    let map = if *mode == CameraMode::WholeMap { "Close in" } else { "Map" };
    let mut hints = if viewer.may_direct() {
        // A finger has the timeline, and the menu.
        spectators_keys(
            viewer.may_seek() && !is_touch,
            viewer.may_set_pace().then_some(&pace),
            *mode,
        )
    } else if viewer.is_in_control() && input.has_suspended_charge(&game) {
        vec![Hint::new(&[WormAction::FIRE], "Go on with the shot")]
    } else if viewer.is_in_control() {
        players_keys(&game, &targeting)
    } else if viewer.may_hurry() {
        vec![
            Hint::new(&[SpectatorAction::FREEZE], "Hold to hurry"),
            Hint::new(&[SpectatorAction::MIND], "AI's mind"),
        ]
    } else {
        vec![]
    };
    hints.retain(|hint| viewer.may_read_minds() || hint.actions != [SpectatorAction::MIND]);
    if viewer.may_skip_to_result() {
        hints.insert(0, Hint::new(&[SpectatorAction::SKIP_TO_RESULT], "Skip to the result"));
    }
    hints.push(Hint::new(
        &[if viewer.may_direct() { SpectatorAction::OVERVIEW } else { WormAction::WHOLE_MAP }],
        map,
    ));
    hints.push(match *device {
        Device::Touch => Hint::new(&[GlobalAction::PAUSE], "Menu"),
        _ => Hint::new(&[GlobalAction::HELP], "Help"),
    });
    if game.session().table().is_online() && !is_touch {
        hints.push(Hint::new(&[GlobalAction::PAUSE], "Menu"));
    }
    let mut side = Vec::new();
    let is_played_by_touch = is_touch && !viewer.may_direct();
    if is_played_by_touch {
        let aside = [WormAction::PICK_WEAPON, WormAction::WHOLE_MAP, GlobalAction::PAUSE];
        side.extend(hints.extract_if(.., |hint| aside.iter().any(|it| hint.actions == [*it])));
        // Under the right thumb, whatever the weapon.
        hints.sort_by_key(|hint| hint.actions == [WormAction::FIRE]);
    }
    // The keys that walk must not move from under a thumb as the others come and go.
    let place = if is_played_by_touch { AlignSelf::Start } else { AlignSelf::Center };
    for (keys, mut line, node) in &mut lines {
        node.map_unchanged(|node| &mut node.align_self).set_if_neq(place);
        let hints = if matches!(keys, Keys::Foot) { &mut hints } else { &mut side };
        line.set_if_neq(HintLine(std::mem::take(hints)));
    }
}

fn spectators_keys(may_seek: bool, pace: Option<&Pace>, mode: CameraMode) -> Vec<Hint> {
    let mut hints = pace.map(keys_of_pace).unwrap_or_default();
    if may_seek {
        hints
            .push(Hint::new(&[SpectatorAction::EARLIER_TURN, SpectatorAction::LATER_TURN], "Turn"));
        hints.push(Hint::new(&[GlobalAction::PAUSE], "Take over"));
    }
    hints.extend([
        Hint::new(&[SpectatorAction::MIND], "AI's mind"),
        Hint::new(&[SpectatorAction::FOLLOW], "Follow"),
    ]);
    if mode != CameraMode::Directed {
        hints.push(Hint::new(&[SpectatorAction::DIRECTOR], "Director"));
    }
    hints
}

fn keys_of_pace(pace: &Pace) -> Vec<Hint> {
    let mut hints = match pace.is_stopped() {
        true => vec![
            Hint::new(&[SpectatorAction::FREEZE], "Go"),
            Hint::new(&[SpectatorAction::STEP], "One tick"),
        ],
        false => vec![Hint::new(&[SpectatorAction::FREEZE], "Stop")],
    };
    hints.push(Hint::new(
        &[SpectatorAction::SLOWER, SpectatorAction::FASTER],
        format!("Speed {}", pace.speed_name()),
    ));
    hints
}
