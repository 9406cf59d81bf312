//! Which keys work now.

use bevy::prelude::*;

use super::BlocksLabels;
use crate::shell::input::GlobalAction;
use crate::shell::widgets::{Hint, HintLine};
use crate::worms::sim::{Match, Phase, Usage};
use crate::worms::view::ViewSet;
use crate::worms::view::actions::{SpectatorAction, WormAction};
use crate::worms::view::camera::CameraMode;
use crate::worms::view::on_screen::{MatchOnScreen, Pace, PlayerInput, Viewer};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, list_keys.in_set(ViewSet::Hud));
}

#[derive(Component)]
struct Keys;

pub(super) fn spawn(hud: &mut ChildSpawnerCommands) {
    hud.spawn((Keys, HintLine::default(), BlocksLabels));
}

fn list_keys(
    game: MatchOnScreen,
    viewer: Viewer,
    input: Res<PlayerInput>,
    pace: Res<Pace>,
    mode: Res<CameraMode>,
    mut line: Single<&mut HintLine, With<Keys>>,
) {
    let map = if *mode == CameraMode::WholeMap { "Close in" } else { "Map" };
    let mut hints = if viewer.may_direct() {
        spectators_keys(viewer.may_seek(), &pace, *mode)
    } else if viewer.is_in_control() && input.has_suspended_charge(&game) {
        vec![Hint::new(&[WormAction::FIRE], "Go on with the shot")]
    } else if viewer.is_in_control() {
        players_keys(&game)
    } else if viewer.may_hurry() {
        vec![
            Hint::new(&[SpectatorAction::FREEZE], "Hold to hurry"),
            Hint::new(&[SpectatorAction::MIND], "AI's mind"),
        ]
    } else {
        vec![]
    };
    hints.push(Hint::new(
        &[if viewer.may_direct() { SpectatorAction::OVERVIEW } else { WormAction::WHOLE_MAP }],
        map,
    ));
    hints.push(Hint::new(&[GlobalAction::HELP], "Help"));
    line.set_if_neq(HintLine(hints));
}

fn players_keys(game: &Match) -> Vec<Hint> {
    let mut hints = vec![
        Hint::new(&[WormAction::WALK_LEFT, WormAction::WALK_RIGHT], "Walk"),
        Hint::new(&[WormAction::JUMP], "Jump"),
    ];
    if matches!(game.phase(), Phase::Retreat { .. }) {
        return hints;
    }
    let weapon = game.weapon_in_hand();
    if weapon.is_aimed() {
        hints.push(Hint::new(&[WormAction::AIM_UP, WormAction::AIM_DOWN], "Aim"));
    }
    let verb = match weapon.usage {
        Usage::Charged => "Hold to fire",
        Usage::Dropped => "Drop",
        _ if weapon.traits().shoves => "Swing",
        Usage::Aimed | Usage::Pointed => "Fire",
    };
    hints.push(Hint::new(&[WormAction::FIRE], verb));
    if weapon.traits().has_chosen_fuse {
        hints.push(Hint::new(&[WormAction::FUSE], "Fuse"));
    }
    if game.inventory().weapons().count() > 1 && game.shots_fired() == 0 {
        hints.push(Hint::new(&[WormAction::PICK_WEAPON], "Weapons"));
    }
    hints
}

fn spectators_keys(may_seek: bool, pace: &Pace, mode: CameraMode) -> Vec<Hint> {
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
