//! The rules and controls, on one key at any time.

use bevy::prelude::*;

use super::ShellSet;
use super::input::{Action, Actions, Group, InputNames};
use super::screens::{Overlay, Overlays, close_overlay};
use super::theme::{self, TextSize};
use super::widgets::{Activate, Chosen, Widgets, key_cap, spawn_overlay, text};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<HelpPage>();
    app.add_systems(PreUpdate, toggle_help.in_set(ShellSet::Shortcuts));
    app.add_systems(OnEnter(Overlay::Help), spawn_help);
    app.add_systems(Update, fill_page);
}

/// The page that help opens at. Each game inserts its own when it starts.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub(crate) enum HelpPage {
    TicTacToe,
    #[default]
    Worms,
    Spectating,
}

impl HelpPage {
    const ALL: [Self; 3] = [Self::TicTacToe, Self::Worms, Self::Spectating];

    fn group(self) -> Group {
        match self {
            Self::TicTacToe => Group::Board,
            Self::Worms => Group::Worms,
            Self::Spectating => Group::Spectating,
        }
    }

    fn paragraphs(self) -> &'static [&'static str] {
        match self {
            Self::TicTacToe => &[
                "Classic: take turns to place a piece. Three of yours in a line win.",
                "Numerical: one player has the odd numbers and the other the even. Whoever \
                 completes a line that sums to 15 wins, whoever's numbers are in it.",
                "Cube and Qubic: lines also run through the layers. Cube needs three in a line, \
                 and Qubic four.",
                "Mouse: click a cell to play there. On the cubes, drag to orbit and scroll to zoom.",
            ],
            Self::Worms => &[
                "Teams take turns, one worm at a time. Walk, aim, hold fire to charge and let go. \
                 The last team alive wins.",
                "Blasts hurt and throw worms, and water drowns them. Wind bends the bazooka. A \
                 long fall hurts, and getting hurt ends your turn.",
                "Crates hold health or weapons. Mines and barrels explode. In sudden death the \
                 water rises.",
                "Mouse: hold the left button to aim at the pointer and charge, and let go to \
                 fire. Drag with the right button to look around, and scroll to zoom.",
            ],
            Self::Spectating => &[
                "The director follows the action. Take the camera whenever you like, and hand it \
                 back with one key.",
                "The AI's mind shows what a worm is thinking and the buttons it presses. It has \
                 the same buttons as you.",
                "In a replay, click the timeline to go to a turn, and take over any team from the \
                 pause menu. The recording stays as it was.",
                "Mouse: drag to look around, and scroll to zoom.",
            ],
        }
    }
}

#[derive(Component)]
struct Page;

fn toggle_help(actions: Res<Actions>, overlay: Res<State<Overlay>>, mut open: ResMut<Overlays>) {
    if actions.just_pressed(Action::Help) {
        if *overlay == Overlay::Help { open.close() } else { open.open(Overlay::Help) }
    }
}

fn spawn_help(mut commands: Commands, mut page: ResMut<HelpPage>) {
    page.set_changed();
    spawn_overlay(&mut commands, Overlay::Help, "Rules and controls", 870.0, |panel| {
        let titles = HelpPage::ALL.map(|page| page.group().title());
        panel.chooser("", titles, *page as usize).observe(
            |chosen: On<Chosen>, mut page: ResMut<HelpPage>| *page = HelpPage::ALL[chosen.index],
        );
        panel.spawn((Page, Node { column_gap: px(20), height: px(320), ..default() }));
        panel.button("Back").observe(close_overlay::<Activate>);
    });
}

fn fill_page(
    mut commands: Commands,
    page: Res<HelpPage>,
    names: InputNames,
    holder: Single<Entity, With<Page>>,
) {
    if !page.is_changed() && !names.changed() {
        return;
    }
    commands.entity(*holder).despawn_children().with_children(|holder| {
        let prose = Node { width: px(290), row_gap: px(12), top: px(6), ..theme::column() };
        holder.spawn(prose).with_children(|rules| {
            for paragraph in page.paragraphs() {
                rules.spawn(text(*paragraph, TextSize::Small, theme::INK));
            }
        });
        for groups in [&[page.group()][..], &[Group::Camera, Group::Anywhere]] {
            let list = Node { row_gap: px(4), top: px(6), ..theme::equal_column() };
            holder.spawn(list).with_children(|list| {
                for action in Action::all().filter(|action| groups.contains(&action.group())) {
                    let Some(name) = names.of(action) else { continue };
                    list.spawn((
                        Node { justify_content: JustifyContent::SpaceBetween, ..theme::row() },
                        children![
                            text(action.label(), TextSize::Small, theme::FADED_INK),
                            key_cap(name, theme::SAND)
                        ],
                    ));
                }
            });
        }
    });
}
