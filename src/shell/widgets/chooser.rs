//! A control that steps through a list of options.

use bevy::prelude::*;
use bevy::ui_widgets::{Activate, Button, ValueChange};

use super::button::{ValueText, control, spawn_label};
use crate::audio::{CommonSound, PlaySound};
use crate::theme;
use crate::theme::TextSize;
use crate::typography::{fitted, set_text, text};

/// Room for the value, so that the arrows stay put as it changes.
const VALUE_WIDTH: f32 = 80.0;
const WIDEST_VALUE: f32 = 190.0;
/// How much more room a chooser needs on a phone.
pub const WIDER_ARROWS: f32 = 24.0;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(step).add_observer(step_on_activate);
    app.add_systems(Update, show_choices);
}

#[derive(Component)]
pub struct Chooser {
    options: Vec<String>,
    index: usize,
}

impl Chooser {
    pub(super) fn new(options: Vec<String>, index: usize) -> Self {
        Self { options, index }
    }

    /// Shows another option, without triggering [`Chosen`].
    pub fn show(&mut self, index: usize) {
        self.index = index;
    }

    /// Takes other options, and shows one of them, without triggering [`Chosen`].
    pub fn offer(&mut self, options: Vec<String>, index: usize) {
        *self = Self::new(options, index);
    }

    fn value(&self) -> &str {
        self.options.get(self.index).map_or("", String::as_str)
    }
}

/// On a chooser of an amount, where the step after the most must not be the least.
#[derive(Component)]
pub struct StopsAtEnds;

/// Its value is the index of the option.
pub type Chosen = ValueChange<usize>;

#[derive(EntityEvent)]
pub(super) struct StepChooser {
    pub(super) entity: Entity,
    pub(super) by: isize,
}

pub(super) fn spawn<'a>(
    parent: &'a mut ChildSpawnerCommands,
    label: &str,
    chooser: Chooser,
) -> EntityCommands<'a> {
    let mut root = parent.spawn(control(JustifyContent::Center));
    let entity = root.id();
    spawn_label(&mut root, label);
    root.with_children(|row| {
        spawn_arrow(row, "◀", entity, -1);
        row.spawn((
            Node {
                min_width: px(VALUE_WIDTH),
                max_width: px(WIDEST_VALUE),
                flex_shrink: 0.0,
                justify_content: JustifyContent::Center,
                ..default()
            },
            children![(ValueText(entity), fitted(chooser.value(), TextSize::Body, theme::INK),)],
        ));
        spawn_arrow(row, "▶", entity, 1);
    });
    root.insert(chooser);
    root
}

fn spawn_arrow(row: &mut ChildSpawnerCommands, glyph: &str, entity: Entity, by: isize) {
    // Larger than it looks, to be easy to hit.
    let target = Node {
        align_self: AlignSelf::Stretch,
        padding: UiRect::horizontal(px(12)).with_bottom(px(4)),
        margin: UiRect::horizontal(px(-12)).with_bottom(px(-4)),
        justify_content: JustifyContent::Center,
        flex_shrink: 0.0,
        ..theme::row()
    };
    let glyph = text(glyph, TextSize::Tiny, theme::INK);
    row.spawn((Button, target, Pickable::default(), children![glyph])).observe(
        move |_: On<Activate>, mut commands: Commands| commands.trigger(StepChooser { entity, by }),
    );
}

fn step_on_activate(
    event: On<Activate>,
    choosers: Query<(), With<Chooser>>,
    mut commands: Commands,
) {
    if choosers.contains(event.entity) {
        commands.trigger(StepChooser { entity: event.entity, by: 1 });
    }
}

fn step(
    step: On<StepChooser>,
    mut choosers: Query<(&mut Chooser, Has<StopsAtEnds>)>,
    mut commands: Commands,
    mut sounds: MessageWriter<PlaySound>,
) {
    let Ok((mut chooser, stops_at_ends)) = choosers.get_mut(step.entity) else { return };
    let count = chooser.options.len().max(1) as isize;
    let next = chooser.index as isize + step.by;
    if stops_at_ends && !(0..count).contains(&next) {
        return;
    }
    chooser.index = next.rem_euclid(count) as usize;
    commands.trigger(Chosen { source: step.entity, value: chooser.index, is_final: true });
    sounds.write(CommonSound::MENU_MOVE.into());
}

fn show_choices(
    choosers: Query<&Chooser, Changed<Chooser>>,
    mut texts: Query<(&ValueText, &mut Text)>,
) {
    for (owner, mut text) in &mut texts {
        if let Ok(chooser) = choosers.get(owner.0) {
            set_text(&mut text, chooser.value());
        }
    }
}
