//! The wheel of emotes, a line to type in, and the way to mute someone.

use bevy::prelude::*;
use online_protocol::limits::LONGEST_REMARK;
use online_protocol::{Client, EMOTES, PersonId, Request};
use shell::canvas::ByTouch;
use shell::input::{Device, GlobalAction, just_pressed};
use shell::pictures::{Pictures, icon};
use shell::screens::{Overlay, Screen};
use shell::theme::{self, TextSize};
use shell::toast::Toast;
use shell::typography::{one_line, set_text};
use shell::widgets::{
    Activate, Chosen, ClosedBy, Dismissed, Edited, Widgets, footer, spawn_dialog,
};

use super::heard::{Heard, slip};
use crate::RoomSet;
use crate::parts::{Drawn, above_menus, close};
use crate::room::{OpenRoom, ask};

const LINES_SHOWN: usize = 8;
/// Both in interface pixels.
const WIDEST_LINE: f32 = 345.0;
const EMOTE_WIDTH: f32 = 140.0;
/// Each row of the wheel: how many emotes it has, and how much of the width they span, in percent.
const WHEEL: [(usize, f32); 5] = [(1, 44.0), (2, 86.0), (2, 100.0), (2, 86.0), (1, 44.0)];

pub(super) fn plugin(app: &mut App) {
    let is_asked_for = just_pressed(GlobalAction::CHAT)
        .and_then(in_state(Overlay::None))
        .and_then(not(any_with_component::<ChatDialog>));
    let by_key = (|| true).pipe(spawn_chat).run_if(is_asked_for);
    app.add_systems(Update, (by_key, show_history, label_mute).in_set(RoomSet::Show));
}

#[derive(Component)]
struct ChatDialog {
    /// Whom the buttons beside the chooser are for. `None` stands for everyone.
    subject: Option<PersonId>,
}

#[derive(Component)]
struct MuteLabel;

#[derive(PartialEq)]
struct History(Vec<String>);

/// An observer.
pub(crate) fn open(_: On<Activate>, mut commands: Commands) {
    commands.run_system_cached_with(spawn_chat, false);
}

fn spawn_chat(
    In(is_by_key): In<bool>,
    mut commands: Commands,
    room: If<Res<OpenRoom>>,
    (screen, pictures, device): (Res<State<Screen>>, Res<Pictures>, Res<Device>),
) {
    let mut field = Entity::PLACEHOLDER;
    spawn_dialog(&mut commands, "Chat", 800.0, |panel| {
        let stacked =
            ByTouch::upright(|row, _| row.grid_template_columns = vec![GridTrack::flex(1.0)]);
        panel
            .spawn((Node { column_gap: px(20), row_gap: px(10), ..theme::halves() }, stacked))
            .with_children(|halves| {
                spawn_wheel(halves, &pictures);
                halves.spawn(Node { min_width: px(0), ..theme::column() }).with_children(
                    |column| {
                        let history = Node {
                            height: px(110),
                            row_gap: px(1),
                            justify_content: JustifyContent::End,
                            overflow: Overflow::clip(),
                            ..theme::column()
                        };
                        column.spawn((Drawn::<History>::blank(), history));
                        field = column
                            .text_field("Say:", "", LONGEST_REMARK)
                            .observe(say)
                            .observe(close::<Edited, ChatDialog>)
                            .id();
                        column.spawn(one_line(
                            "Had enough of someone?",
                            TextSize::Tiny,
                            theme::FADED_INK,
                        ));
                        column
                            .spawn(theme::row())
                            .with_children(|row| spawn_people(row, &room.client()));
                    },
                );
            });
        panel
            .spawn(footer(theme::column()))
            .with_children(|foot| _ = foot.button("Close").observe(close::<Activate, ChatDialog>));
    })
    .insert((
        ChatDialog { subject: None },
        ClosedBy(GlobalAction::CHAT),
        above_menus(),
        DespawnOnExit(*screen.get()),
    ))
    .observe(close::<Dismissed, ChatDialog>);
    if is_by_key && *device == Device::Keyboard {
        commands.trigger(Activate { entity: field });
    }
}

fn spawn_wheel(parent: &mut ChildSpawnerCommands, pictures: &Pictures) {
    let disc = Node { align_items: AlignItems::Center, row_gap: px(6), ..theme::column() };
    let mut emotes = EMOTES.into_iter();
    parent.spawn(disc).with_children(|wheel| {
        for (count, span) in WHEEL {
            let justify_content =
                if count == 1 { JustifyContent::Center } else { JustifyContent::SpaceBetween };
            wheel
                .spawn(Node { width: percent(span), justify_content, ..theme::row() })
                .with_children(|row| {
                    for (place, words) in emotes.by_ref().take(count).enumerate() {
                        if place == 1 && span == 100.0 {
                            row.spawn(icon(pictures.named("worm").clone(), 38.0));
                        }
                        let mut button = row.button(words);
                        button.entry::<Node>().and_modify(|mut node| node.width = px(EMOTE_WIDTH));
                        button
                            .observe(ask(Request::Say { text: words.to_owned() }))
                            .observe(close::<Activate, ChatDialog>);
                    }
                });
        }
    });
}

fn say(edited: On<Edited>, room: If<Res<OpenRoom>>) {
    room.ask(Request::Say { text: edited.value.clone() });
}

/// Those who have spoken lately come first, since a crowd is not all listed.
fn spawn_people(row: &mut ChildSpawnerCommands, client: &Client) {
    let speakers = client.remarks().iter().rev().map(|it| (&it.person, &it.name));
    let mut people = vec![(None, "Everyone".to_owned())];
    for (person, name) in
        speakers.chain(client.presence().here.iter().map(|it| (&it.person, &it.name)))
    {
        if person != client.you() && people.iter().all(|(known, _)| known.as_ref() != Some(person))
        {
            people.push((Some(person.clone()), name.clone()));
        }
    }
    let names = Vec::from_iter(people.iter().map(|(_, name)| name.clone()));
    row.spawn(theme::equal_column()).with_children(|rest| {
        rest.chooser("", names, 0).observe(
            move |chosen: On<Chosen>, mut dialog: Single<&mut ChatDialog>| {
                dialog.subject.clone_from(&people[chosen.value].0);
            },
        );
    });
    row.blank_button().with_child((MuteLabel, one_line("", TextSize::Body, theme::INK))).observe(
        |_: On<Activate>, dialog: Single<&ChatDialog>, mut heard: ResMut<Heard>| {
            heard.toggle(&dialog.subject)
        },
    );
    if client.is_host() {
        row.button("Remove").observe(remove);
    }
}

fn remove(
    _: On<Activate>,
    mut commands: Commands,
    dialog: Single<&ChatDialog>,
    room: If<Res<OpenRoom>>,
) {
    match dialog.subject.clone() {
        Some(person) => room.ask(Request::Remove { person }),
        None => {
            _ = commands
                .write_message(Toast::news("Remove whom?", "Choose one person with the arrows."))
        }
    }
}

fn label_mute(
    dialog: Single<&ChatDialog>,
    heard: Res<Heard>,
    mut label: Single<&mut Text, With<MuteLabel>>,
) {
    set_text(&mut label, if heard.is_muted(&dialog.subject) { "Unmute" } else { "Mute" });
}

fn show_history(
    mut commands: Commands,
    (room, heard): (Res<OpenRoom>, Res<Heard>),
    history: Single<(Entity, &mut Drawn<History>)>,
) {
    let (node, mut drawn) = history.into_inner();
    drawn.show(
        History(heard.latest(&room.client(), LINES_SHOWN)),
        commands.entity(node),
        |History(lines), column| {
            for words in lines {
                column.spawn(slip(words, WIDEST_LINE));
            }
        },
    );
}
