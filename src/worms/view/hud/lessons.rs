//! Teaches a new player one control at a time, until they have used it.

use bevy::prelude::*;

use super::Solid;
use crate::shell::input::Action::{self, *};
use crate::shell::input::Actions;
use crate::shell::profile::{LessonLearned, Profile};
use crate::shell::theme;
use crate::shell::widgets::{Hint, HintLine, no_menu_open};
use crate::worms::sim::{Match, Phase, Scheme};
use crate::worms::view::ViewSet;
use crate::worms::view::show::Show;

struct Lesson {
    /// Stored in the profile.
    id: &'static str,
    actions: &'static [Action],
    advice: &'static str,
    is_timely: fn(&Match) -> bool,
}

const LESSONS: [Lesson; 7] = [
    Lesson {
        id: "walk",
        actions: &[WalkLeft, WalkRight],
        advice: "Walk, and face an enemy",
        is_timely: can_fire,
    },
    Lesson {
        id: "aim",
        actions: &[AimUp, AimDown],
        advice: "Move the crosshair",
        is_timely: can_fire,
    },
    Lesson {
        id: "fire",
        actions: &[Fire],
        advice: "Hold for power, let go to fire",
        is_timely: can_fire,
    },
    Lesson {
        id: "retreat",
        actions: &[WalkLeft, WalkRight],
        advice: "Run for cover!",
        is_timely: |game| !can_fire(game),
    },
    Lesson {
        id: "weapons",
        actions: &[PickWeapon],
        advice: "Try another weapon",
        is_timely: |game| is_fresh_turn(game) && game.rules().scheme == Scheme::Standard,
    },
    Lesson {
        id: "map",
        actions: &[WholeMap],
        advice: "See the whole map",
        is_timely: is_fresh_turn,
    },
    Lesson {
        id: "jump",
        actions: &[Jump],
        advice: "Jump. Press twice to back-flip",
        is_timely: |game| is_fresh_turn(game) && game.rules().back_flips,
    },
];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, teach.run_if(no_menu_open).in_set(ViewSet::Hud));
}

#[derive(Component)]
struct Blackboard;

pub(super) fn spawn(hud: &mut ChildSpawnerCommands) {
    let outline = Outline::new(px(2), px(0), theme::GOLD);
    hud.spawn((
        Blackboard,
        HintLine::default(),
        Solid,
        outline,
        UiTransform::from_translation(Val2::px(0.0, 4.0)),
    ));
}

fn can_fire(game: &Match) -> bool {
    !matches!(game.phase(), Phase::Retreat { .. })
}

fn is_fresh_turn(game: &Match) -> bool {
    game.shots_fired() == 0 && game.charge().is_none()
}

fn teach(
    show: Res<Show>,
    profile: Res<Profile>,
    actions: Res<Actions>,
    mut in_use: Local<Vec<&'static str>>,
    mut board: Single<&mut HintLine, With<Blackboard>>,
    mut learned: MessageWriter<LessonLearned>,
) {
    let is_due = |lesson: &&Lesson| {
        show.in_human_hands() && (lesson.is_timely)(show.game()) && !profile.knows(lesson.id)
    };
    let hints = LESSONS.iter().find(is_due).map(|lesson| Hint::new(lesson.actions, lesson.advice));
    board.set_if_neq(HintLine(hints.into_iter().collect()));

    // A lesson is over when its key is let go, so "hold, then let go" stays up while it is held.
    let is_used = |lesson: &&Lesson| lesson.actions.iter().any(|action| actions.pressed(*action));
    let now: Vec<_> =
        LESSONS.iter().filter(is_due).filter(is_used).map(|lesson| lesson.id).collect();
    learned.write_batch(in_use.iter().filter(|id| !now.contains(id)).map(|id| LessonLearned(id)));
    *in_use = now;
}
