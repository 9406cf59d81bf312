//! The panel of the set-up screen, the map above it, and the start of the match.

use bevy::prelude::*;
use shell::host::IN_A_BROWSER;
use shell::saved::Saved;
use shell::screens::{Screen, go_to};
use shell::theme::{Layer, TextSize};
use shell::toast::Toast;
use shell::typography::{capitalised, one_line, set_text};
use shell::widgets::{Activate, AutoFocus, Dismissed, Menu, Unavailable, Widgets, footer, panel};
use shell::{Home, theme};
use worms_game::career::own_teams::OwnTeams;
use worms_game::driving::next_match::NextMatch;
use worms_game::scheme_file::{OwnScheme, UNARMED};
use worms_sim::MatchSetup;
use worms_view::WormsScreen;
use worms_view::actions::PLAYING_HELP;
use worms_view::on_screen::{CurrentSession, Presentation, begin, preview};

use super::draft::Draft;
use super::for_room::{RoomMatch, RulesChosen};
use super::{SetupPage, ShowDraft, files, rules, schemes, teams};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(SetupPage::Match), spawn_panel);
    app.add_systems(Update, (preview_land, show_note).in_set(ShowDraft));
}

/// Says what the scheme is like, or why the match cannot start.
#[derive(Component)]
struct Note;

#[derive(Component)]
struct StartButton;

fn spawn_panel(
    mut commands: Commands,
    mut draft: ResMut<Draft>,
    (home, room): (Res<Home>, Option<Res<RoomMatch>>),
    mut turns: MessageReader<StateTransitionEvent<SetupPage>>,
) {
    // Coming back from a scheme's page, a second press of the same key must not start a match.
    let is_back = turns.read().last().is_some_and(|turn| turn.exited.is_some());
    draft.set_changed();
    commands.insert_resource(PLAYING_HELP);
    let screen = Node { justify_content: JustifyContent::End, ..theme::full_screen() };
    let mut root = commands.spawn((Menu, DespawnOnExit(SetupPage::Match), screen, Layer::Menu.z()));
    let (way_back, way_on) = match room {
        Some(_) => (Screen::LOBBY, "Use these rules"),
        None => (WormsScreen::MODES, "Start the match"),
    };
    root.observe(go_to::<Dismissed>(way_back)).with_children(|root| {
        // The teams come first, so that nothing moves under the pointer as their list grows.
        root.spawn(panel(876.0)).with_children(|panel| {
            panel.spawn(teams::list());
            panel
                .spawn(rules::grid())
                .with_children(|grid| rules::spawn_choosers(grid, &draft, &home));
            panel.spawn(rules::grid()).with_children(|grid| {
                schemes::spawn_controls(grid, &draft, &home, is_back);
                // A room keeps a running score.
                if room.is_none() {
                    rules::spawn_contest(grid, &draft);
                }
            });
            let line = Node { height: px(18), overflow: Overflow::clip_x(), ..theme::row() };
            panel.spawn(line).with_child((Note, one_line("", TextSize::Small, theme::INK)));
            panel
                .spawn(footer(theme::row()))
                .with_children(|row| spawn_buttons(row, (way_back, way_on), !is_back));
        });
    });
}

fn spawn_buttons(
    row: &mut ChildSpawnerCommands,
    (way_back, way_on): (Screen, &str),
    has_focus: bool,
) {
    row.button("Back").observe(go_to::<Activate>(way_back));
    if IN_A_BROWSER {
        files::spawn_buttons(row);
    }
    files::spawn_slot_for_picture(row);
    row.spawn(theme::equal_column()).with_children(|rest| {
        let mut button = rest.button(way_on);
        button.insert(StartButton).insert_if(AutoFocus, || has_focus).observe(start);
    });
}

fn show_note(
    mut commands: Commands,
    (draft, own_teams): (Res<Draft>, Res<Saved<OwnTeams>>),
    note: Single<(&mut Text, &mut TextColor), With<Note>>,
    button: Single<Entity, With<StartButton>>,
) {
    let (mut text, mut ink) = note.into_inner();
    let summary = draft.scheme.contents.as_ref().map(OwnScheme::summary).unwrap_or_default();
    let obstacle = draft.setup(&own_teams).err();
    let warning = obstacle.clone().or_else(|| caution(&draft));
    set_text(&mut text, warning.as_ref().unwrap_or(&summary));
    ink.0 = if warning.is_some() { theme::CORAL } else { theme::INK };
    commands.entity(*button).remove::<Unavailable>().insert_if(Unavailable, || obstacle.is_some());
}

/// About a match that can be played, but may not be the one that was meant.
fn caution(draft: &Draft) -> Option<String> {
    if draft.scheme.contents.as_ref().is_ok_and(|scheme| !scheme.rules.arms_anyone()) {
        return Some(capitalised(UNARMED));
    }
    let is_doubtful = draft.picture.as_ref()?.is_doubtful();
    is_doubtful.then(|| "Land and sky may be the other way round. If so, swap them.".to_owned())
}

/// Names, players and the clock do not show on the map, so they are not worth making it again.
fn preview_land(
    mut commands: Commands,
    (draft, own_teams): (Res<Draft>, Res<Saved<OwnTeams>>),
    presentation: Res<Presentation>,
    session: Option<Res<CurrentSession>>,
) {
    let layout = |of: &MatchSetup| {
        let outfits = Vec::from_iter(of.teams.iter().map(|team| team.outfit));
        let land = (of.seed, of.map, of.own_map.clone(), of.theme());
        (land, of.rules.clone(), outfits, of.worms_per_team)
    };
    let (wanted, shown) = (draft.preview(&own_teams), session.filter(|_| presentation.is_still));
    if shown.is_none_or(|session| layout(session.game().setup()) != layout(&wanted)) {
        commands.queue(preview(wanted));
    }
}

fn start(
    _: On<Activate>,
    mut commands: Commands,
    mut draft: ResMut<Draft>,
    (own_teams, room): (Res<Saved<OwnTeams>>, Option<Res<RoomMatch>>),
) {
    draft.reload_scheme();
    match draft.setup(&own_teams) {
        Ok(setup) if room.is_some() && !setup.has_human() => {
            commands.write_message(Toast::news(
                "A room needs a seat",
                "Have a team played by a human.",
            ));
        }
        Ok(setup) if room.is_some() => {
            commands.write_message(RulesChosen(setup));
            commands.set_state(Screen::LOBBY);
        }
        Ok(setup) => begin(NextMatch::New(setup), &mut commands),
        Err(why) => _ = commands.write_message(Toast::news("The match cannot start", why)),
    }
}
