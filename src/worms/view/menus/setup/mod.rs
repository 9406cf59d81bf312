//! The match set-up screen, under a live preview of the map.

mod rules;
mod teams;

use bevy::prelude::*;

use crate::shell::screens::{Screen, go_to};
use crate::shell::seeds::Seeds;
use crate::shell::theme::{self, Layer};
use crate::shell::widgets::{Activate, AutoFocus, Dismissed, Menu, Widgets, panel};
use crate::worms::next_match::NextMatch;
use crate::worms::sim::{Level, MatchSetup, Player};
use crate::worms::view::help::PLAYING_HELP;
use crate::worms::view::on_screen::{CurrentSession, Presentation, preview};
use crate::worms::view::{ViewSet, WormsScreen};

const USUAL_AI: Player = Player::Ai(Level::Veteran);

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Draft(MatchSetup::new(0, [Player::Human, USUAL_AI, USUAL_AI, USUAL_AI])));
    let is_due = in_state(WormsScreen::SETUP).and_then(resource_changed::<Draft>);
    app.configure_sets(Update, ShowDraft.run_if(is_due).in_set(ViewSet::Choose));
    app.add_plugins((rules::plugin, teams::plugin));
    app.add_systems(OnEnter(WormsScreen::SETUP), spawn_setup);
    app.add_systems(Update, preview_land.in_set(ShowDraft));
}

/// Kept from one match to the next.
#[derive(Resource, Deref, DerefMut)]
struct Draft(MatchSetup);

/// Runs when the draft has changed.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct ShowDraft;

fn spawn_setup(mut commands: Commands, mut draft: ResMut<Draft>, mut seeds: ResMut<Seeds>) {
    draft.seed = seeds.draw();
    commands.insert_resource(PLAYING_HELP);
    let screen = Node { justify_content: JustifyContent::End, ..theme::full_screen() };
    let root = (Menu, DespawnOnExit(WormsScreen::SETUP), screen, Layer::Menu.z());
    commands.spawn(root).observe(go_to::<Dismissed>(Screen::MENU)).with_children(|root| {
        root.spawn(panel(876.0)).with_children(|panel| {
            let columns = Node { column_gap: px(14), ..default() };
            panel.spawn(columns).with_children(|columns| spawn_choices(columns, &draft));
            panel.spawn(theme::row()).with_children(spawn_buttons);
        });
    });
}

fn spawn_choices(columns: &mut ChildSpawnerCommands, draft: &MatchSetup) {
    let narrow = Node { width: px(232), ..theme::column() };
    columns.spawn(narrow).with_children(|column| rules::spawn_choosers(column, draft));
    columns.spawn(theme::equal_column()).with_children(|column| {
        column.spawn(teams::list());
        column.spawn(theme::row()).with_children(rules::spawn_seed);
    });
}

fn spawn_buttons(row: &mut ChildSpawnerCommands) {
    row.button("Back").observe(go_to::<Activate>(Screen::MENU));
    row.spawn(theme::equal_column()).with_children(|rest| {
        rest.button("Start the match").insert(AutoFocus).observe(start);
    });
}

/// Names, players and the clock do not show on the map, so they are not worth making it again.
fn preview_land(
    mut commands: Commands,
    draft: Res<Draft>,
    presentation: Res<Presentation>,
    session: Option<Res<CurrentSession>>,
) {
    let layout =
        |of: &MatchSetup| (of.seed, of.map, of.ruleset.clone(), of.teams.len(), of.worms_per_team);
    let shown = session.filter(|_| presentation.is_still);
    if shown.is_none_or(|session| layout(session.game().setup()) != layout(&draft)) {
        commands.queue(preview(draft.clone()));
    }
}

fn start(_: On<Activate>, mut commands: Commands, draft: Res<Draft>) {
    NextMatch::New(draft.clone()).begin(&mut commands);
}
