//! Which match is put on each screen, and how.

use std::sync::Arc;

use bevy::prelude::*;
use shell::Home;
use shell::saved::Saved;
use shell::screens::{ClockOnScreen, Screen};
use shell::seeds::Seeds;
use shell::toast::Toast;
use table::Seat;
use worms_game::career::own_teams::OwnTeams;
use worms_game::driving::next_match::{MissionStart, NextMatch};
use worms_game::driving::session::Session;
use worms_game::missions::Mission;
use worms_game::replay::{Library, Replay};
use worms_sim::{Level, Map, MatchSetup, Player, TeamSetup, Theme};

use super::saving::{report_failure, save_turn_so_far};
use super::{CurrentSession, DespawnWithMatch, MatchChanged, MatchEvent, Repeats, Smoothing};
use crate::actions::{PLAYING_HELP, SPECTATING_HELP};
use crate::{EnterMatchSet, ViewSet, WormsScreen};

const BACKDROP_TEAMS: usize = 3;
/// Sunlit ones with landmarks, since this is the first thing that anyone sees.
const BACKDROPS: [(Map, Theme); 4] = [
    (Map::Arches, Theme::Meadow),
    (Map::Towers, Theme::Lagoon),
    (Map::Arches, Theme::Glacier),
    (Map::Towers, Theme::Canyon),
];
const BEFORE_A_BATTLE: [Screen; 6] = [
    Screen::FRIENDS,
    WormsScreen::LEAGUE,
    Screen::MENU,
    Screen::ACHIEVEMENTS,
    WormsScreen::MODES,
    WormsScreen::REPLAYS,
];

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Presentation>();
    app.add_systems(OnEnter(WormsScreen::MATCH), open_next_match.in_set(EnterMatchSet::Match));
    // At once, so that the next screen finds the match's file unlocked.
    app.add_systems(
        OnExit(WormsScreen::MATCH),
        (save_turn_so_far, report_failure, take_off_screen).chain(),
    );
    app.add_systems(Update, follow_screen.in_set(ViewSet::Choose));
}

#[derive(Resource, Clone, Copy, Default)]
pub struct Presentation {
    /// No tick is played: it is there to show its map.
    pub is_still: bool,
    /// It is quiet and steady, and has no HUD.
    pub(crate) is_behind_menus: bool,
    /// Its great shots are repeated, and another match follows it by itself.
    pub is_series: bool,
}

/// Leaves this screen for a match, or for its briefing.
pub fn begin(next_match: NextMatch, commands: &mut Commands) {
    commands.set_state(WormsScreen::opening(&next_match));
    commands.insert_resource(next_match);
}

/// A command that shows the opening position of a match, and does not play it.
pub fn preview(setup: MatchSetup) -> impl Command {
    move |world: &mut World| put_still_on_screen(world, Session::new(setup))
}

/// The same for a mission.
pub fn preview_mission(mission: Arc<Mission>) -> impl Command {
    move |world: &mut World| {
        put_still_on_screen(world, Session::on_mission(mission, own_team(world)))
    }
}

fn put_still_on_screen(world: &mut World, session: Session) {
    put_on_screen(world, session, Presentation { is_still: true, ..default() });
}

fn own_team(world: &World) -> TeamSetup {
    world.resource::<Saved<OwnTeams>>().first_team()
}

fn open_next_match(world: &mut World) {
    let next_match = world.remove_resource().expect("the way here is through a `NextMatch`");
    if let NextMatch::Watch(replay) = &next_match
        && replay.is_cut_short()
    {
        let turns = replay.turns();
        let body = format!("It plays up to its last whole turn, which is turn {turns}.");
        world.write_message(Toast::news("This file was cut short", body));
    }
    let session = match next_match {
        NextMatch::Watch(replay) => Session::watch(replay),
        NextMatch::New(setup) => {
            let mut session = Session::new(setup);
            let beginning = Replay::beginning(session.game(), session.origin());
            session.record_to(Library::in_folder(world.resource::<Home>()).save(&beginning));
            session
        }
        NextMatch::Resume(replay, recorder) => {
            let mut session = Session::resume(&replay);
            session.record_to(recorder);
            session
        }
        NextMatch::Online(session) => *session,
        NextMatch::Mission(mission, MissionStart::ShowingSolution) => {
            Session::showing_solution(mission, own_team(world))
        }
        NextMatch::Mission(mission, _) => Session::on_mission(mission, own_team(world)),
    };
    let is_own_show = session.is_live() && !session.table().is_online();
    let has_player = session.table().has(Seat::Local);
    debug!("match from turn {}, tick {}", session.game().turn(), session.game().now().0);
    world.insert_resource(if has_player { PLAYING_HELP } else { SPECTATING_HELP });
    put_on_screen(
        world,
        session,
        Presentation { is_series: is_own_show && !has_player, ..default() },
    );
}

fn follow_screen(world: &mut World) {
    let session = world.get_resource::<CurrentSession>();
    let is_battling = world.resource::<Presentation>().is_behind_menus
        && session.is_some_and(|session| !session.is_finished());
    match *world.resource::<State<Screen>>().get() {
        WormsScreen::MATCH | WormsScreen::SETUP | WormsScreen::BRIEFING => {}
        Screen::LOBBY if world.resource::<Presentation>().is_still => {}
        screen if BEFORE_A_BATTLE.contains(&screen) && is_battling => {}
        screen if BEFORE_A_BATTLE.contains(&screen) => start_backdrop(world),
        _ if session.is_some() => take_off_screen(world),
        _ => {}
    }
}

fn start_backdrop(world: &mut World) {
    let seed = world.resource_mut::<Seeds>().draw();
    let (map, theme) = BACKDROPS[seed as usize % BACKDROPS.len()];
    let players = [Player::Ai(Level::Veteran); BACKDROP_TEAMS];
    let session =
        Session::new(MatchSetup { map, theme: Some(theme), ..MatchSetup::new(seed, players) });
    put_on_screen(world, session, Presentation { is_behind_menus: true, ..default() });
}

pub fn put_on_screen(world: &mut World, session: Session, presentation: Presentation) {
    take_off_screen(world);
    world.insert_resource(ClockOnScreen(session.table().clock()));
    world.insert_resource(CurrentSession(session));
    world.insert_resource(presentation);
    world.insert_resource(Repeats::default());
    world.insert_resource(Smoothing::default());
    world.write_message(MatchChanged);
}

pub fn take_off_screen(world: &mut World) {
    let belongings: Vec<_> =
        world.query_filtered::<Entity, With<DespawnWithMatch>>().iter(world).collect();
    for entity in belongings {
        world.despawn(entity);
    }
    world.resource_mut::<Messages<MatchEvent>>().clear();
    world.remove_resource::<CurrentSession>();
}
