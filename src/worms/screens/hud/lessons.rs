//! Teaches a new player one control at a time, until they have used it.

use bevy::prelude::*;
use shell::input::{Actions, Device};
use shell::profile::{LessonLearned, Profile};
use shell::saved::Saved;
use shell::theme;
use shell::widgets::{Hint, HintLine, no_menu_open};
use worms_sim::Event;
use worms_view::ViewSet;
use worms_view::actions::WormAction;
use worms_view::on_screen::{MatchEvent, MatchOnScreen, PlayerInput, Targeting, Viewer};

use super::BlocksLabels;
use super::lesson_list::{ControlLesson, LESSONS, WEAPONS_LESSON};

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

fn teach(
    (game, viewer, input): (MatchOnScreen, Viewer, Res<PlayerInput>),
    (profile, targeting): (Res<Saved<Profile>>, Res<Targeting>),
    (actions, device): (Actions, Res<Device>),
    mut in_use: Local<Vec<&'static str>>,
    mut line: Single<&mut HintLine, With<LessonLine>>,
    mut learned: MessageWriter<LessonLearned>,
) {
    // The cursor and gear give the keys other meanings.
    let is_in_the_air = game.active_worm().is_some_and(|worm| !worm.motion.is_grounded());
    let is_on_gear = game.ride().is_some() || (is_in_the_air && game.weapon_in_hand().is_tool());
    let is_on_foot = targeting.cursor().is_none() && !is_on_gear;
    // A lesson of the boot camp has prompts of its own, but what is learned there counts.
    let is_in_camp = game.session().attempt().is_some_and(|it| it.mission().is_lesson());
    let is_due = |lesson: &&ControlLesson| {
        viewer.is_in_control()
            && is_on_foot
            && (lesson.is_timely)(&game)
            && !profile.knows(lesson.id)
    };
    let hint = LESSONS.iter().filter(is_due).find_map(|lesson| lesson.hint(*device));
    let hint = hint.filter(|_| !is_in_camp);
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
    let is_at_work = |&action| actions.pressed(action) || input.is_pointing_for(action);
    let is_used = |lesson: &&ControlLesson| lesson.actions.iter().any(is_at_work);
    let now: Vec<_> =
        LESSONS.iter().filter(is_due).filter(is_used).map(|lesson| lesson.id).collect();
    learned.write_batch(in_use.iter().filter(|id| !now.contains(id)).map(|id| LessonLearned(id)));
    *in_use = now;
}

/// The picker takes its key at once, so this lesson is over when it has had its effect.
fn notice_change_of_weapon(
    mut events: MessageReader<MatchEvent>,
    viewer: Viewer,
    profile: Res<Saved<Profile>>,
    mut learned: MessageWriter<LessonLearned>,
) {
    let changes = events.read().filter(|event| matches!(***event, Event::WeaponSelected { .. }));
    if changes.count() > 0 && viewer.is_in_control() && !profile.knows(WEAPONS_LESSON) {
        learned.write(LessonLearned(WEAPONS_LESSON));
    }
}
