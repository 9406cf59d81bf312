//! Pieces of interface that follow the room by themselves.

use bevy::prelude::*;
use bevy::window::RequestRedraw;
use online_protocol::Client;
use shell::screens::Screen;
use shell::theme::{self, Layer, TextSize};
use shell::typography::{one_line, set_text, text};
use shell::widgets::{Activate, Dismissed, Widgets, set_shown, spawn_dialog};

use crate::RoomSet;
use crate::room::OpenRoom;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, update_words.after(RoomSet::Show).run_if(resource_exists::<OpenRoom>));
}

/// On a text, which takes no room while it has nothing to say.
#[derive(Component)]
pub(crate) struct Says(Box<dyn Fn(&Client) -> String + Send + Sync>);

impl Says {
    pub(crate) fn new(words: impl Fn(&Client) -> String + Send + Sync + 'static) -> Self {
        Self(Box::new(words))
    }
}

pub(crate) fn says(words: fn(&Client) -> String, size: TextSize, colour: Color) -> impl Bundle {
    (Says::new(words), text("", size, colour))
}

/// Its label changes, and it keeps the focus.
pub(crate) fn button_saying<'a>(
    parent: &'a mut ChildSpawnerCommands,
    words: fn(&Client) -> String,
) -> EntityCommands<'a> {
    let mut button = parent.blank_button();
    button.with_child((Says::new(words), one_line("", TextSize::Body, theme::INK)));
    button
}

fn update_words(
    room: Res<OpenRoom>,
    mut texts: Query<(&Says, &mut Text, &mut Node)>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let client = room.client();
    for (Says(words), mut text, mut node) in &mut texts {
        let words = words(&client);
        set_shown(&mut node, !words.is_empty());
        set_text(&mut text, words);
        redraw.write_batch(text.is_changed().then_some(RequestRedraw));
    }
}

/// On a node whose children show a value. They are spawned afresh only when that changes, so the
/// focus, and whatever is being typed, outlast all other news.
#[derive(Component)]
pub(crate) struct Drawn<T>(Option<T>);

impl<T: PartialEq> Drawn<T> {
    pub(crate) fn blank() -> Self {
        Self(None)
    }

    pub(crate) fn show(
        &mut self,
        value: T,
        mut node: EntityCommands,
        spawn: impl FnOnce(&T, &mut ChildSpawnerCommands),
    ) {
        if self.0.as_ref() != Some(&value) {
            node.despawn_children().with_children(|parent| spawn(self.0.insert(value), parent));
            node.commands().write_message(RequestRedraw);
        }
    }
}

/// A value for a [`Drawn`] that needs nothing but the client.
pub(crate) trait Part: PartialEq + Send + Sync + Sized + 'static {
    fn of(client: &Client) -> Self;
    fn spawn(&self, parent: &mut ChildSpawnerCommands);
}

/// A system.
pub(crate) fn draw<T: Part>(
    mut commands: Commands,
    room: Res<OpenRoom>,
    mut nodes: Query<(Entity, &mut Drawn<T>)>,
) {
    for (node, mut drawn) in &mut nodes {
        drawn.show(T::of(&room.client()), commands.entity(node), T::spawn);
    }
}

/// An observer for a dialog's button.
pub(crate) fn close<E: EntityEvent, D: Component>(
    _: On<E>,
    mut commands: Commands,
    dialogs: Query<Entity, With<D>>,
) {
    dialogs.iter().for_each(|dialog| commands.entity(dialog).try_despawn());
}

#[derive(Component)]
struct Question;

/// A dialog before something that cannot be undone. It opens on `no`.
pub(crate) fn ask_twice(
    commands: &mut Commands,
    screen: Screen,
    [title, consequence, no, yes]: [&str; 4],
    action: impl Fn(&mut World) + Clone + Send + Sync + 'static,
) {
    spawn_dialog(commands, title, 380.0, |panel| {
        panel.spawn(text(consequence, TextSize::Small, theme::INK));
        panel.button(no).observe(close::<Activate, Question>);
        let act = move |_: On<Activate>, mut commands: Commands| commands.queue(action.clone());
        panel.button(yes).observe(close::<Activate, Question>).observe(act);
    })
    .insert((Question, above_menus(), DespawnOnExit(screen)))
    .observe(close::<Dismissed, Question>);
}

/// For a dialog that may open over a menu or a result.
pub(crate) fn above_menus() -> GlobalZIndex {
    Layer::Overlay.z()
}
