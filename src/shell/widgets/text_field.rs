//! A control that shows one short line, and becomes Bevy's text editor when it is chosen.

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::input_focus::{FocusCause, InputFocus};
use bevy::prelude::*;
use bevy::text::{EditableText, EditableTextFilter, TextCursorStyle, TextEdit};
use bevy::ui_widgets::{Activate, SelectAllOnFocus, ValueChange};
use bevy::window::RequestRedraw;

use super::button::{ValueText, control, spawn_label};
use super::set_shown;
use crate::audio::{CommonSound, PlaySound};
use crate::host::{BrowserRequest, IN_A_BROWSER, TextGiven};
use crate::input::{Device, Presses};
use crate::theme::TextSize;
use crate::toast::Toast;
use crate::typography::{fitted, set_text};
use crate::{ShellSet, theme};

/// Until then, a click is the second half of the one that began the typing.
const DOUBLE_CLICK_SECONDS: f32 = 0.5;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(begin_typing);
    app.add_systems(
        PreUpdate,
        (finish_typing.run_if(has_clicked_away), follow_typing, admit_spaces, withhold_keys)
            .chain()
            .in_set(ShellSet::CaptureKeys),
    );
    app.add_systems(Update, (let_pointer_in, mention_limit, take_text_from_browser, show_values));
}

#[derive(Component)]
pub struct TextField {
    value: String,
    /// In characters.
    limit: usize,
}

impl TextField {
    /// Shows another value, without triggering [`Edited`].
    pub fn show(&mut self, value: String) {
        self.value = value;
    }

    fn take(&mut self, typed: &str, source: Entity, commands: &mut Commands) {
        let letters = typed.trim().chars().filter(|letter| !letter.is_control()).take(self.limit);
        let value = String::from_iter(letters).trim().to_owned();
        if !value.is_empty() {
            self.value.clone_from(&value);
            commands.trigger(Edited { source, value, is_final: true });
        }
    }
}

/// Typing has ended, with something that is not blank.
pub type Edited = ValueChange<String>;

/// On the editor, which is a child of its field for as long as the typing lasts.
#[derive(Component, Default)]
struct Typing {
    seconds: f32,
    is_over: bool,
    has_met_limit: bool,
}

/// The field that the next [`TextGiven`] is for.
#[derive(Resource)]
struct AskedOfBrowser(Entity);

pub(super) fn spawn<'a>(
    parent: &'a mut ChildSpawnerCommands,
    label: &str,
    value: &str,
    limit: usize,
) -> EntityCommands<'a> {
    let field = TextField { value: value.to_owned(), limit };
    let mut root = parent.spawn((control(JustifyContent::Start), field));
    let entity = root.id();
    spawn_label(&mut root, label);
    root.with_child((ValueText(entity), fitted(value, TextSize::Body, theme::INK)));
    root
}

fn begin_typing(
    event: On<Activate>,
    fields: Query<&TextField>,
    editors: Query<(), With<Typing>>,
    device: Res<Device>,
    mut focus: ResMut<InputFocus>,
    mut commands: Commands,
) {
    let Some(field) = fields.get(event.entity).ok().filter(|_| editors.is_empty()) else { return };
    if *device == Device::Gamepad {
        commands.write_message(Toast::news("Typing needs a keyboard", "Choose this with one."));
        return;
    }
    // Only a browser's own box brings up the keyboard of a phone.
    if IN_A_BROWSER && *device == Device::Touch {
        commands.insert_resource(AskedOfBrowser(event.entity));
        commands
            .write_message(BrowserRequest::Text { usual: field.value.clone(), limit: field.limit });
        return;
    }
    let editor = commands.spawn((
        (Typing::default(), ChildOf(event.entity), SelectAllOnFocus),
        EditableText { max_characters: Some(field.limit), ..EditableText::new(&field.value) },
        EditableTextFilter::new(|letter| !letter.is_control()),
        (TextSize::Body.font(), TextColor(theme::INK), TextLayout::no_wrap()),
        TextCursorStyle { color: theme::INK, selection_color: theme::CREAM, ..default() },
        Node { overflow: Overflow::clip_x(), ..theme::equal_column() },
    ));
    focus.set(editor.id(), FocusCause::Navigated);
}

/// After a key, the editor is closed a frame later, by when it has taken the last letters.
fn follow_typing(
    mut commands: Commands,
    mut keys: MessageReader<KeyboardInput>,
    editor: Option<Single<(Entity, &mut EditableText, &mut Typing)>>,
    device: Res<Device>,
    focus: Res<InputFocus>,
    mut presses: ResMut<Presses>,
) {
    let struck = keys.read().filter(|key| key.state.is_pressed() && !key.repeat);
    let struck: Vec<_> = struck.map(|key| &key.logical_key).collect();
    let Some((editor, mut text, mut typing)) = editor.map(Single::into_inner) else { return };
    if typing.is_over {
        return commands.run_system_cached(finish_typing);
    }
    let is_composing = text.is_composing();
    let was_struck = |key| !is_composing && struck.contains(&&key);
    typing.is_over = [Key::Enter, Key::Tab, Key::Escape].into_iter().any(was_struck)
        || *device == Device::Gamepad
        || focus.get() != Some(editor);
    if was_struck(Key::Escape) {
        text.clear();
    }
    presses.hand_over();
}

/// A run condition. It asks the pointer itself, so as to come before whatever was clicked on.
fn has_clicked_away(
    presses: Res<Presses>,
    (windows, touches): (Query<&Window>, Res<Touches>),
    editors: Query<&ChildOf, With<Typing>>,
    fields: Query<(&ComputedNode, &UiGlobalTransform)>,
) -> bool {
    let finger = |window: &Window| Some(touches.first_pressed_position()? * window.scale_factor());
    let pointer = windows.iter().find_map(|it| finger(it).or(it.physical_cursor_position()));
    let is_missed = |(node, place): (&ComputedNode, &UiGlobalTransform)| {
        pointer.is_some_and(|pointer| !node.contains_point(*place, pointer))
    };
    presses.is_fresh_click() && fields.iter_many(editors.iter().map(ChildOf::parent)).any(is_missed)
}

fn finish_typing(
    mut commands: Commands,
    editor: Single<(Entity, &ChildOf, &EditableText), With<Typing>>,
    mut fields: Query<&mut TextField>,
    mut focus: ResMut<InputFocus>,
) {
    let (editor, &ChildOf(source), text) = *editor;
    if let Ok(mut field) = fields.get_mut(source) {
        field.take(&text.value().to_string(), source, &mut commands);
    }
    if focus.get() == Some(editor) {
        focus.set(source, FocusCause::Navigated);
    }
    commands.entity(editor).despawn();
}

fn take_text_from_browser(
    mut commands: Commands,
    mut texts: MessageReader<TextGiven>,
    asked: If<Res<AskedOfBrowser>>,
    mut fields: Query<&mut TextField>,
) {
    let AskedOfBrowser(source) = **asked;
    if let (Some(TextGiven(typed)), Ok(mut field)) = (texts.read().last(), fields.get_mut(source)) {
        field.take(typed, source, &mut commands);
    }
}

/// Bevy's editor drops a space while Shift is down, as it often is just before a capital.
fn admit_spaces(mut keys: MessageMutator<KeyboardInput>) {
    for key in keys.read().filter(|key| key.logical_key == Key::Space) {
        key.logical_key = Key::Character(" ".into());
    }
}

/// Bevy's buttons would answer to Enter and Space, whatever the bindings and however stale the
/// press. So keys go on to its widgets only while one of them is being typed in.
fn withhold_keys(editors: Query<(), With<Typing>>, mut keys: ResMut<Messages<KeyboardInput>>) {
    if editors.is_empty() {
        keys.clear();
    }
}

fn let_pointer_in(
    mut commands: Commands,
    time: Res<Time<Real>>,
    mut editor: Single<(Entity, &mut Typing), Without<Pickable>>,
) {
    let (entity, typing) = &mut *editor;
    // The first frame's time may hold a sleep from before the click.
    typing.seconds += time.delta_secs().min(DOUBLE_CLICK_SECONDS / 4.0);
    if typing.seconds > DOUBLE_CLICK_SECONDS {
        commands.entity(*entity).insert(Pickable::default());
    }
}

/// The editor drops what does not fit, and says nothing.
fn mention_limit(
    editor: Single<(&EditableText, &mut Typing)>,
    mut toasts: MessageWriter<Toast>,
    mut sounds: MessageWriter<PlaySound>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    // For the blinking of the cursor.
    redraw.write(RequestRedraw);
    let (text, mut typing) = editor.into_inner();
    let length = |words: &str| words.chars().count();
    let coming = text.pending_edits.iter().map(|edit| match edit {
        TextEdit::Insert(words) | TextEdit::ImeCommit { value: words } => length(words),
        _ => 0,
    });
    let kept = text.value().chars().count() - text.editor.selected_text().map_or(0, length);
    if let Some(limit) = text.max_characters.filter(|&limit| kept + coming.sum::<usize>() > limit) {
        sounds.write(CommonSound::REFUSE.into());
        if !typing.has_met_limit {
            toasts
                .write(Toast::news("No room for more", format!("This takes {limit} characters.")));
        }
        typing.has_met_limit = true;
    }
}

fn show_values(
    fields: Query<&TextField>,
    editor: Option<Single<&ChildOf, With<Typing>>>,
    mut texts: Query<(&ValueText, &mut Text, &mut Node)>,
) {
    let being_typed_in = editor.map(|field| field.parent());
    for (&ValueText(owner), mut text, mut node) in &mut texts {
        let Ok(field) = fields.get(owner) else { continue };
        set_text(&mut text, &field.value);
        set_shown(&mut node, being_typed_in != Some(owner));
    }
}
