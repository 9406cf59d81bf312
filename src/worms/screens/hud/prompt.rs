//! What a mission asks for now, with the keys for it; or the keys that its solution is pressing.

use bevy::prelude::*;
use shell::audio::PlaySound;
use shell::theme;
use shell::theme::TextSize;
use shell::typography::{set_text, text};
use shell::widgets::{Hint, HintLine, plate, set_shown};
use worms_game::missions::Key;
use worms_sim::Controls;
use worms_view::ViewSet;
use worms_view::actions::WormAction;
use worms_view::on_screen::{BUTTONS, MatchOnScreen};
use worms_view::sounds::WormSound;

use super::BlocksLabels;

/// In interface pixels.
const WIDTH: f32 = 470.0;
const POP_SECONDS: f32 = 0.4;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (pop_at_each_step, show_step, show_keys).in_set(ViewSet::Hud));
}

#[derive(Component, Default)]
struct Prompt {
    steps_done: usize,
    /// Since the step began, in seconds.
    age: f32,
}

#[derive(Component)]
struct Request;

#[derive(Component)]
struct StepKeys;

pub(super) fn spawn(hud: &mut ChildSpawnerCommands) {
    let layout = Node {
        width: px(WIDTH),
        align_items: AlignItems::Center,
        row_gap: px(0),
        margin: UiRect::top(px(2)),
        display: Display::None,
        ..theme::column()
    };
    let words = (text("", TextSize::Body, theme::CREAM), TextLayout::justify(Justify::Center));
    hud.spawn((
        (Prompt::default(), BlocksLabels, plate(layout), Outline::new(px(2), px(0), theme::GOLD)),
        children![(Request, words), (StepKeys, HintLine::default(), BackgroundColor(Color::NONE))],
    ));
}

fn pop_at_each_step(
    game: MatchOnScreen,
    time: Res<Time>,
    prompt: Single<(&mut Prompt, &mut UiTransform)>,
    mut sounds: MessageWriter<PlaySound>,
) {
    let Some(attempt) = game.session().attempt() else { return };
    let (mut prompt, mut transform) = prompt.into_inner();
    if prompt.steps_done != attempt.steps_done() {
        *prompt = Prompt { steps_done: attempt.steps_done(), age: 0.0 };
        sounds.write(WormSound::CRATE.into());
    }
    prompt.age += time.delta_secs();
    let size = 0.6.lerp(1.0, EaseFunction::BackOut.sample_clamped(prompt.age / POP_SECONDS));
    transform.set_if_neq(UiTransform::from_scale(Vec2::splat(size)));
}

fn show_step(
    game: MatchOnScreen,
    mut prompt: Single<&mut Node, With<Prompt>>,
    mut request: Single<&mut Text, With<Request>>,
) {
    let Some(attempt) = game.session().attempt() else { return };
    set_shown(&mut prompt, attempt.step().is_some());
    let Some(step) = attempt.step() else { return };
    let count = attempt.count().map_or(String::new(), |[done, all]| format!(" ({done} of {all})"));
    set_text(&mut request, format!("{}{count}", step.say));
}

fn show_keys(game: MatchOnScreen, mut line: Single<&mut HintLine, With<StepKeys>>) {
    let session = game.session();
    let Some(step) = session.attempt().and_then(|attempt| attempt.step()) else { return };
    let hints = if session.is_live() {
        step.keys.iter().map(|&key| hint(key)).collect()
    } else {
        solutions_keys(session.pressed().when(session.is_solutions_turn()))
    };
    line.set_if_neq(HintLine(hints));
}

fn solutions_keys(pressed: Controls) -> Vec<Hint> {
    let held = BUTTONS.into_iter().filter(|&(_, button)| pressed.contains(button));
    let mut hints = Vec::from_iter(held.map(|(action, _)| Hint::new(&[action], action.label)));
    let words = if hints.is_empty() { "The solution waits" } else { "The solution presses:" };
    hints.insert(0, Hint::new(&[], words));
    hints
}

fn hint(key: Key) -> Hint {
    let sideways = [WormAction::WALK_LEFT, WormAction::WALK_RIGHT];
    let up_and_down = [WormAction::AIM_UP, WormAction::AIM_DOWN];
    match key {
        Key::Walk => Hint::new(&sideways, "Walk"),
        Key::Swing => Hint::new(&sideways, "Swing"),
        Key::Steer => Hint::new(&sideways, "Steer"),
        Key::Aim => Hint::new(&up_and_down, "Aim"),
        Key::Reel => Hint::new(&up_and_down, "Reel"),
        Key::Fly => Hint::new(&[WormAction::AIM_UP], "Fly"),
        Key::Cursor => Hint::new(&[sideways, up_and_down].concat(), "Move it"),
        Key::Jump => Hint::new(&[WormAction::JUMP], "Jump"),
        Key::BackFlip => Hint::new(&[WormAction::JUMP; 2], "Back-flip"),
        Key::Fire => Hint::new(&[WormAction::FIRE], "Fire"),
        Key::Weapons => Hint::new(&[WormAction::PICK_WEAPON], "Weapons"),
        Key::Fuse => Hint::new(&[WormAction::FUSE], "Change the fuse"),
    }
}
