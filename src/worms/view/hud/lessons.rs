//! Teaches a new player one control at a time, until they have used it.

use bevy::prelude::*;

use super::BlocksLabels;
use crate::shell::input::{Action, Actions};
use crate::shell::profile::{LessonLearned, Profile};
use crate::shell::theme;
use crate::shell::widgets::{Hint, HintLine, no_menu_open};
use crate::worms::sim::{Event, Match, Phase, Usage};
use crate::worms::view::ViewSet;
use crate::worms::view::actions::WormAction;
use crate::worms::view::on_screen::{MatchEvent, MatchOnScreen, PlayerInput, Targeting, Viewer};

struct ControlLesson {
    /// Stored in the profile.
    id: &'static str,
    actions: &'static [Action],
    advice: &'static str,
    is_timely: fn(&Match) -> bool,
}

const WEAPONS_LESSON: &str = "weapons";
const LESSONS: [ControlLesson; 7] = [
    ControlLesson {
        id: "walk",
        actions: &[WormAction::WALK_LEFT, WormAction::WALK_RIGHT],
        advice: "Walk, and face an enemy",
        is_timely: can_fire,
    },
    ControlLesson {
        id: "aim",
        actions: &[WormAction::AIM_UP, WormAction::AIM_DOWN],
        advice: "Move the crosshair",
        is_timely: |game| can_fire(game) && game.weapon_in_hand().is_aimed(),
    },
    ControlLesson {
        id: "fire",
        actions: &[WormAction::FIRE],
        advice: "Hold for power, let go to fire",
        is_timely: |game| {
            let weapon = game.weapon_in_hand();
            can_fire(game) && weapon.usage == Usage::Charged && !weapon.needs_target()
        },
    },
    ControlLesson {
        id: "retreat",
        actions: &[WormAction::WALK_LEFT, WormAction::WALK_RIGHT],
        advice: "Run for cover!",
        is_timely: |game| !can_fire(game),
    },
    ControlLesson {
        id: WEAPONS_LESSON,
        actions: &[WormAction::PICK_WEAPON],
        advice: "Try another weapon",
        is_timely: |game| is_fresh_turn(game) && game.inventory().weapons().count() > 1,
    },
    ControlLesson {
        id: "map",
        actions: &[WormAction::WHOLE_MAP],
        advice: "See the whole map",
        is_timely: is_fresh_turn,
    },
    ControlLesson {
        id: "jump",
        actions: &[WormAction::JUMP],
        advice: "Jump. Press twice to back-flip",
        is_timely: |game| is_fresh_turn(game) && game.rules().back_flips,
    },
];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (teach.run_if(no_menu_open), notice_change_of_weapon).in_set(ViewSet::Hud),
    );
}

#[derive(Component)]
struct LessonLine;

pub(super) fn spawn(hud: &mut ChildSpawnerCommands) {
    let outline = Outline::new(px(2), px(0), theme::GOLD);
    hud.spawn((
        LessonLine,
        HintLine::default(),
        BlocksLabels,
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
    (game, viewer, input): (MatchOnScreen, Viewer, Res<PlayerInput>),
    (profile, targeting): (Res<Profile>, Res<Targeting>),
    actions: Actions,
    mut in_use: Local<Vec<&'static str>>,
    mut line: Single<&mut HintLine, With<LessonLine>>,
    mut learned: MessageWriter<LessonLearned>,
) {
    // The cursor and gear give the keys other meanings.
    let is_in_the_air = game.active_worm().is_some_and(|worm| !worm.motion.is_grounded());
    let is_on_gear = game.ride().is_some() || (is_in_the_air && game.weapon_in_hand().is_tool());
    let is_on_foot = targeting.cursor().is_none() && !is_on_gear;
    let is_due = |lesson: &&ControlLesson| {
        viewer.is_in_control()
            && is_on_foot
            && (lesson.is_timely)(&game)
            && !profile.knows(lesson.id)
    };
    let hint = LESSONS.iter().find(is_due).map(|lesson| Hint::new(lesson.actions, lesson.advice));
    let is_suspended = viewer.is_in_control() && input.has_suspended_charge(&game);
    let reminder = is_suspended.then(|| {
        Hint::new(&[WormAction::FIRE], "Your shot is waiting: hold for more power, or tap to fire")
    });
    let weapon = game.weapon_in_hand();
    let task = targeting.cursor().map(|_| {
        let what = if weapon.is_tool() { "place" } else { "target" };
        Hint::new(&[], format!("Choose a {what} for the {}", weapon.label()))
    });
    line.set_if_neq(HintLine(reminder.or(task).or(hint).into_iter().collect()));

    // A lesson is over when its key is let go, so "hold, then let go" stays up while it is held.
    let is_used =
        |lesson: &&ControlLesson| lesson.actions.iter().any(|action| actions.pressed(*action));
    let now: Vec<_> =
        LESSONS.iter().filter(is_due).filter(is_used).map(|lesson| lesson.id).collect();
    learned.write_batch(in_use.iter().filter(|id| !now.contains(id)).map(|id| LessonLearned(id)));
    *in_use = now;
}

/// The picker takes its key at once, so this lesson is over when it has had its effect.
fn notice_change_of_weapon(
    mut events: MessageReader<MatchEvent>,
    viewer: Viewer,
    profile: Res<Profile>,
    mut learned: MessageWriter<LessonLearned>,
) {
    let changes = events.read().filter(|event| matches!(***event, Event::WeaponSelected { .. }));
    if changes.count() > 0 && viewer.is_in_control() && !profile.knows(WEAPONS_LESSON) {
        learned.write(LessonLearned(WEAPONS_LESSON));
    }
}
