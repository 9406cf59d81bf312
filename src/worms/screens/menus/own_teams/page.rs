//! Which page is open, which team it is about, and the frame that the pages share.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use shell::saved::{Saved, SavedFile};
use shell::screens::Screen;
use shell::theme;
use shell::theme::{Layer, TextSize};
use shell::typography::text;
use shell::widgets::{Menu, panel};
use worms_game::career::own_teams::{OwnTeam, OwnTeams};
use worms_view::WormsScreen;

/// In interface pixels.
pub(super) const PANEL_WIDTH: f32 = 440.0;

pub(super) fn plugin(app: &mut App) {
    app.add_sub_state::<Page>().init_resource::<Selected>();
    app.add_systems(OnEnter(WormsScreen::TEAMS), select_favourite);
}

#[derive(SubStates, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(Screen = WormsScreen::TEAMS)]
pub(super) enum Page {
    #[default]
    List,
    Editor,
    Squad,
    Deleting,
}

/// The name of the team that is being looked at.
#[derive(Resource, Default, PartialEq)]
pub(super) struct Selected(pub(super) String);

#[derive(SystemParam)]
pub(super) struct SelectedTeam<'w> {
    selected: Res<'w, Selected>,
    teams: Res<'w, Saved<OwnTeams>>,
}

impl SelectedTeam<'_> {
    pub(super) fn get(&self) -> Option<&OwnTeam> {
        self.teams.named(&self.selected.0)
    }

    pub(super) fn is_favourite(&self) -> bool {
        self.teams.favourite().is_some_and(|team| team.name == self.selected.0)
    }
}

/// Changes the selected team, and saves it at once.
#[derive(SystemParam)]
pub(super) struct TeamEditor<'w> {
    selected: Res<'w, Selected>,
    file: SavedFile<'w, OwnTeams>,
}

impl TeamEditor<'_> {
    pub(super) fn edit(&mut self, edit: impl Fn(&mut OwnTeam) + Send + Sync + 'static) {
        let name = self.selected.0.clone();
        self.file.change(move |teams| teams.edit(&name, &edit));
    }
}

pub(super) fn select_favourite(teams: Res<Saved<OwnTeams>>, mut selected: ResMut<Selected>) {
    selected.0 = teams.favourite().map(|team| team.name.clone()).unwrap_or_default();
}

/// An observer that opens `page`.
pub(super) fn turn_to<E: EntityEvent>(page: Page) -> impl Fn(On<E>, ResMut<NextState<Page>>) {
    move |_, mut next| next.set(page)
}

/// A [`Menu`] of one panel, at the left of the window.
pub(super) fn spawn_page<'a>(
    commands: &'a mut Commands,
    page: Page,
    fill: impl FnOnce(&mut ChildSpawnerCommands),
) -> EntityCommands<'a> {
    let screen = Node { align_items: AlignItems::Start, ..theme::full_screen() };
    let mut root = commands.spawn((Menu, DespawnOnExit(page), screen, Layer::Menu.z()));
    root.with_children(|root| {
        root.spawn(panel(PANEL_WIDTH)).with_children(fill);
    });
    root
}

pub(super) fn heading(words: &str) -> impl Bundle + use<> {
    let centred = Node { align_self: AlignSelf::Center, ..default() };
    (text(words.to_owned(), TextSize::Heading, theme::INK), centred)
}

pub(super) fn note(words: String) -> impl Bundle {
    let layout = TextLayout::new(Justify::Center, LineBreak::WordOrCharacter);
    (text(words, TextSize::Small, theme::FADED_INK), layout)
}

/// Makes a control share its row's width equally with the others.
pub(super) fn share_row(mut control: EntityCommands<'_>) -> EntityCommands<'_> {
    control.entry::<Node>().and_modify(|mut node| {
        (node.flex_grow, node.flex_basis, node.min_width) = (1.0, px(0), px(0));
    });
    control
}
