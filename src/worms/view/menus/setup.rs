//! The match set-up screen, under a live preview of the map.

use bevy::prelude::*;

use super::fresh_seed;
use crate::shell::help::HelpPage;
use crate::shell::screens::{Screen, go_to};
use crate::shell::theme::{self, Layer, TextSize};
use crate::shell::toast::Toast;
use crate::shell::widgets::{
    Activate, Chooser, Chosen, Dismissed, Edited, FirstFocus, Menu, TextField, Widgets,
    capitalised, panel, text,
};
use crate::worms::sim::{Level, Map, Player, Scheme, Settings, TeamId, TeamSetup};
use crate::worms::view::show::{Programme, preview};
use crate::worms::view::{ViewSet, team_colour, team_emblem};

const PLAYERS: [Player; 4] = [
    Player::Human,
    Player::Ai(Level::Rookie),
    Player::Ai(Level::Veteran),
    Player::Ai(Level::Master),
];
const USUAL_AI: Player = Player::Ai(Level::Veteran);
const TURN_SECONDS: [u16; 9] = [5, 10, 15, 20, 30, 45, 60, 90, 120];
/// In characters: what fits on a card of the HUD.
const LONGEST_NAME: usize = 8;
const LONGEST_SEED: usize = 20;
const TEAMS_A_COLUMN: usize = 4;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Draft(Settings::new(0, [Player::Human, USUAL_AI, USUAL_AI, USUAL_AI])));
    app.add_systems(OnEnter(Screen::WormsSetup), spawn_setup);
    app.add_systems(
        Update,
        (show_draft, list_teams)
            .run_if(in_state(Screen::WormsSetup))
            .run_if(resource_changed::<Draft>)
            .in_set(ViewSet::Cast),
    );
}

/// Kept from one match to the next.
#[derive(Resource, Deref, DerefMut)]
struct Draft(Settings);

#[derive(Component)]
struct TeamList {
    listed: usize,
}

#[derive(Component)]
struct TurnTime;

#[derive(Component)]
struct Seed;

fn spawn_setup(mut commands: Commands, mut draft: ResMut<Draft>) {
    draft.seed = fresh_seed();
    commands.insert_resource(HelpPage::Worms);
    let screen = Node { justify_content: JustifyContent::End, ..theme::full_screen() };
    let mut root = commands.spawn((
        Menu::default(),
        DespawnOnExit(Screen::WormsSetup),
        screen,
        Layer::Menu.z(),
    ));
    root.observe(go_to::<Dismissed>(Screen::Menu));
    root.with_children(|root| {
        root.spawn(panel(876.0)).with_children(|panel| {
            panel.spawn(Node { column_gap: px(14), ..default() }).with_children(|columns| {
                let narrow = Node { width: px(232), ..theme::column() };
                columns.spawn(narrow).with_children(|column| spawn_rules(column, &draft));
                columns.spawn(theme::equal_column()).with_children(|column| {
                    let grid = Node {
                        display: Display::Grid,
                        grid_auto_columns: GridTrack::flex(1.0),
                        grid_template_rows: RepeatedGridTrack::px(TEAMS_A_COLUMN as u16, 38.0),
                        grid_auto_flow: GridAutoFlow::Column,
                        column_gap: px(14),
                        row_gap: theme::GAP,
                        ..default()
                    };
                    column.spawn((TeamList { listed: 0 }, grid));
                    column.spawn(theme::row()).with_children(spawn_seed);
                });
            });
            panel.spawn(theme::row()).with_children(|row| {
                row.button("Back").observe(go_to::<Activate>(Screen::Menu));
                row.spawn(theme::equal_column()).with_children(|rest| {
                    rest.button("Start the match").insert(FirstFocus).observe(start);
                });
            });
        });
    });
}

/// An observer that applies a chooser's new index to the draft.
fn edit(change: fn(&mut Settings, usize)) -> impl Fn(On<Chosen>, ResMut<Draft>) {
    move |chosen, mut draft| change(&mut draft, chosen.index)
}

fn spawn_rules(column: &mut ChildSpawnerCommands, draft: &Settings) {
    const FEWEST_TEAMS: usize = *Settings::TEAMS.start() as usize;
    column.chooser("Teams", Settings::TEAMS, draft.teams.len() - FEWEST_TEAMS).observe(edit(
        |draft, index| {
            let wanted = index + FEWEST_TEAMS;
            let newcomers = (draft.teams.len()..wanted)
                .map(|team| TeamSetup::usual(TeamId(team as u8), USUAL_AI));
            draft.teams.extend(newcomers);
            draft.teams.truncate(wanted);
        },
    ));
    column
        .chooser(
            "Worms",
            Settings::WORMS_PER_TEAM.map(|count| format!("{count} each")),
            usize::from(draft.worms_per_team) - 1,
        )
        .observe(edit(|draft, index| draft.worms_per_team = index as u8 + 1));
    column
        .chooser(
            "Scheme",
            Scheme::ALL.map(|scheme| capitalised(scheme.name())),
            draft.scheme as usize,
        )
        .observe(edit(|draft, index| *draft = draft.clone().with_scheme(Scheme::ALL[index])));
    column
        .chooser("Turn", TURN_SECONDS.map(|seconds| format!("{seconds} s")), 0)
        .insert(TurnTime)
        .observe(edit(|draft, index| draft.turn_seconds = TURN_SECONDS[index]));
    column
        .chooser("Map", Map::ALL.map(|map| capitalised(map.name())), draft.map as usize)
        .observe(edit(|draft, index| draft.map = Map::ALL[index]));
}

fn spawn_seed(row: &mut ChildSpawnerCommands) {
    row.button("↻ Another map")
        .observe(|_: On<Activate>, mut draft: ResMut<Draft>| draft.seed = fresh_seed());
    row.spawn(theme::equal_column()).with_children(|rest| {
        rest.text_field("Seed", "", LONGEST_SEED).insert(Seed).observe(type_seed);
    });
}

fn type_seed(edited: On<Edited>, mut draft: ResMut<Draft>, mut toasts: MessageWriter<Toast>) {
    draft.seed = edited.value.parse().unwrap_or_else(|_| {
        toasts.write(Toast::news("That is not a seed", "A seed is a whole number, such as 42."));
        draft.seed
    });
}

fn list_teams(mut commands: Commands, draft: Res<Draft>, list: Single<(Entity, &mut TeamList)>) {
    let (entity, mut list) = list.into_inner();
    if std::mem::replace(&mut list.listed, draft.teams.len()) != draft.teams.len() {
        commands.entity(entity).despawn_children().with_children(|grid| {
            draft.team_ids().for_each(|team| spawn_team(grid, team, draft.team(team)));
        });
    }
}

fn spawn_team(grid: &mut ChildSpawnerCommands, team: TeamId, setup: &TeamSetup) {
    grid.spawn(Node { column_gap: px(4), ..theme::row() }).with_children(|row| {
        let badge = Node {
            width: px(26),
            height: px(34),
            border_radius: theme::CONTROL_CORNERS,
            justify_content: JustifyContent::Center,
            flex_shrink: 0.0,
            ..theme::row()
        };
        row.spawn((
            badge,
            BackgroundColor(team_colour(team)),
            children![text(team_emblem(team), TextSize::Small, theme::INK)],
        ));
        row.spawn(Node { overflow: Overflow::clip(), ..theme::equal_column() }).with_children(
            |name| {
                name.text_field("", &setup.name, LONGEST_NAME).observe(
                    move |edited: On<Edited>, mut draft: ResMut<Draft>| {
                        draft.teams[team.index()].name.clone_from(&edited.value);
                    },
                );
            },
        );
        let index = PLAYERS.iter().position(|player| *player == setup.player).unwrap_or_default();
        row.chooser("", PLAYERS.map(|player| capitalised(player.name())), index).observe(
            move |chosen: On<Chosen>, mut draft: ResMut<Draft>| {
                draft.teams[team.index()].player = PLAYERS[chosen.index]
            },
        );
    });
}

fn show_draft(
    mut commands: Commands,
    draft: Res<Draft>,
    mut turn_time: Single<&mut Chooser, With<TurnTime>>,
    mut seed: Single<&mut TextField, With<Seed>>,
) {
    turn_time.show(TURN_SECONDS.partition_point(|seconds| *seconds < draft.turn_seconds));
    seed.show(draft.seed.to_string());
    commands.queue(preview(draft.clone()));
}

fn start(_: On<Activate>, mut commands: Commands, draft: Res<Draft>) {
    Programme::New(draft.clone()).begin(&mut commands);
}
