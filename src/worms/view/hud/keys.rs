//! Which keys work now.

use bevy::prelude::*;

use super::Solid;
use crate::shell::input::Action::*;
use crate::shell::widgets::{Hint, HintLine};
use crate::worms::sim::{self, Delivery, Match, Phase, Scheme};
use crate::worms::view::ViewSet;
use crate::worms::view::camera::Viewer;
use crate::worms::view::show::{Pace, Role, Show};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, list_keys.in_set(ViewSet::Hud));
}

#[derive(Component)]
struct Keys;

pub(super) fn spawn(hud: &mut ChildSpawnerCommands) {
    hud.spawn((Keys, HintLine::default(), Solid));
}

fn list_keys(
    show: Res<Show>,
    pace: Res<Pace>,
    viewer: Res<Viewer>,
    mut line: Single<&mut HintLine, With<Keys>>,
) {
    let map = if *viewer == Viewer::WholeMap { "Close in" } else { "Map" };
    let mut hints = if show.is_spectated() {
        spectators_keys(show.role(), &pace, *viewer)
    } else if show.in_human_hands() {
        players_keys(show.game())
    } else if show.mind().is_some() {
        vec![Hint::new(&[Freeze], "Hold to hurry"), Hint::new(&[Mind], "AI's mind")]
    } else {
        vec![]
    };
    hints.push(Hint::new(&[if show.is_spectated() { Overview } else { WholeMap }], map));
    hints.push(Hint::new(&[Help], "Help"));
    line.set_if_neq(HintLine(hints));
}

fn players_keys(game: &Match) -> Vec<Hint> {
    let mut hints = vec![Hint::new(&[WalkLeft, WalkRight], "Walk"), Hint::new(&[Jump], "Jump")];
    if matches!(game.phase(), Phase::Retreat { .. }) {
        return hints;
    }
    let weapon = game.active_team().weapon.spec();
    if weapon.delivery != Delivery::Dropped {
        hints.push(Hint::new(&[AimUp, AimDown], "Aim"));
    }
    let verb = match weapon.delivery {
        Delivery::Launched => "Hold to fire",
        Delivery::Dropped => "Drop",
        Delivery::Shot => "Fire",
        Delivery::Swung => "Swing",
    };
    hints.push(Hint::new(&[Fire], verb));
    if weapon.fuse == sim::Fuse::Chosen {
        hints.push(Hint::new(&[Fuse], "Fuse"));
    }
    if game.rules().scheme == Scheme::Standard && game.shots_fired() == 0 {
        hints.push(Hint::new(&[PickWeapon], "Weapons"));
    }
    hints
}

fn spectators_keys(role: Role, pace: &Pace, viewer: Viewer) -> Vec<Hint> {
    let mut hints = match pace.is_stopped() {
        true => vec![Hint::new(&[Freeze], "Go"), Hint::new(&[Step], "One tick")],
        false => vec![Hint::new(&[Freeze], "Stop")],
    };
    hints.push(Hint::new(&[Slower, Faster], format!("Speed {}", pace.speed_name())));
    if role == Role::Replay {
        hints.push(Hint::new(&[EarlierTurn, LaterTurn], "Turn"));
        hints.push(Hint::new(&[Pause], "Take over"));
    }
    hints.extend([Hint::new(&[Mind], "AI's mind"), Hint::new(&[Follow], "Follow")]);
    if viewer != Viewer::Directed {
        hints.push(Hint::new(&[Director], "Director"));
    }
    hints
}
