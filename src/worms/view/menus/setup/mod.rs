//! The match set-up screen, under a live preview of the map.

mod rules;
mod teams;

use bevy::prelude::*;

use crate::shell::help::HelpPage;
use crate::shell::screens::{Screen, go_to};
use crate::shell::seeds::Seeds;
use crate::shell::theme::{self, Layer};
use crate::shell::widgets::{Activate, Dismissed, FirstFocus, Menu, Widgets, panel};
use crate::worms::next_match::NextMatch;
use crate::worms::sim::{Level, Player, Settings};
use crate::worms::view::ViewSet;
use crate::worms::view::show::{Role, Show, preview};

const USUAL_AI: Player = Player::Ai(Level::Veteran);

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Draft(Settings::new(0, [Player::Human, USUAL_AI, USUAL_AI, USUAL_AI])));
    let is_due = in_state(Screen::WormsSetup).and_then(resource_changed::<Draft>);
    app.configure_sets(Update, ShowDraft.run_if(is_due).in_set(ViewSet::Cast));
    app.add_plugins((rules::plugin, teams::plugin));
    app.add_systems(OnEnter(Screen::WormsSetup), spawn_setup);
    app.add_systems(Update, preview_land.in_set(ShowDraft));
}

/// Kept from one match to the next.
#[derive(Resource, Deref, DerefMut)]
struct Draft(Settings);

/// Runs when the draft has changed.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct ShowDraft;

fn spawn_setup(mut commands: Commands, mut draft: ResMut<Draft>, mut seeds: ResMut<Seeds>) {
    draft.seed = seeds.draw();
    commands.insert_resource(HelpPage::Worms);
    let screen = Node { justify_content: JustifyContent::End, ..theme::full_screen() };
    let root = (Menu::default(), DespawnOnExit(Screen::WormsSetup), screen, Layer::Menu.z());
    commands.spawn(root).observe(go_to::<Dismissed>(Screen::Menu)).with_children(|root| {
        root.spawn(panel(876.0)).with_children(|panel| {
            let columns = Node { column_gap: px(14), ..default() };
            panel.spawn(columns).with_children(|columns| spawn_choices(columns, &draft));
            panel.spawn(theme::row()).with_children(spawn_buttons);
        });
    });
}

fn spawn_choices(columns: &mut ChildSpawnerCommands, draft: &Settings) {
    let narrow = Node { width: px(232), ..theme::column() };
    columns.spawn(narrow).with_children(|column| rules::spawn_choosers(column, draft));
    columns.spawn(theme::equal_column()).with_children(|column| {
        column.spawn(teams::list());
        column.spawn(theme::row()).with_children(rules::spawn_seed);
    });
}

fn spawn_buttons(row: &mut ChildSpawnerCommands) {
    row.button("Back").observe(go_to::<Activate>(Screen::Menu));
    row.spawn(theme::equal_column()).with_children(|rest| {
        rest.button("Start the match").insert(FirstFocus).observe(start);
    });
}

/// Names, players and the clock do not show on the map, so they are not worth making it again.
fn preview_land(mut commands: Commands, draft: Res<Draft>, show: Option<Res<Show>>) {
    let layout = |of: &Settings| (of.seed, of.map, of.scheme, of.teams.len(), of.worms_per_team);
    let shown = show.filter(|show| show.role() == Role::Preview);
    if shown.is_none_or(|show| layout(show.game().settings()) != layout(&draft)) {
        commands.queue(preview(draft.clone()));
    }
}

fn start(_: On<Activate>, mut commands: Commands, draft: Res<Draft>) {
    NextMatch::New(draft.clone()).begin(&mut commands);
}
