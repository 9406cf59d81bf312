//! Which match goes on show, on each screen.

use bevy::prelude::*;

use super::{Happened, OnSet, Role, SetChanged, Show};
use crate::shell::Home;
use crate::shell::help::HelpPage;
use crate::shell::screens::Screen;
use crate::shell::seeds::Seeds;
use crate::shell::toast::Toast;
use crate::worms::next_match::NextMatch;
use crate::worms::replay::{Library, Replay};
use crate::worms::session::Session;
use crate::worms::sim::{Level, Map, Player, Settings};
use crate::worms::view::{Opening, ViewSet};

const BACKDROP_TEAMS: usize = 3;
/// The sunlit maps, since this is the first thing that anyone sees.
const BACKDROP_MAPS: [Map; 2] = [Map::Hills, Map::Islands];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Worms), open_programme.in_set(Opening::Show));
    // At once, so that the next screen finds the match's file unlocked.
    app.add_systems(OnExit(Screen::Worms), strike);
    app.add_systems(Update, follow_screen.in_set(ViewSet::Cast));
}

impl NextMatch {
    pub(in crate::worms::view) fn begin(self, commands: &mut Commands) {
        commands.insert_resource(self);
        commands.set_state(Screen::Worms);
    }
}

/// A command that shows the opening position of a match, and does not play it.
pub(in crate::worms::view) fn preview(settings: Settings) -> impl Command {
    move |world: &mut World| put_on(world, Show::new(Session::new(settings), Role::Preview))
}

fn open_programme(world: &mut World) {
    let programme = world.remove_resource().expect("the way here is through a `NextMatch`");
    if let NextMatch::Watch(replay) = &programme
        && replay.is_cut_short()
    {
        let turns = replay.turns();
        let body = format!("It plays up to its last whole turn, which is turn {turns}.");
        world.write_message(Toast::news("This file was cut short", body));
    }
    let session = match programme {
        NextMatch::Watch(replay) => Session::watch(replay),
        NextMatch::New(settings) => {
            let mut session = Session::new(settings);
            let beginning = Replay::beginning(session.game(), session.origin());
            session.record_to(Library::in_folder(world.resource::<Home>()).save(&beginning));
            session
        }
        NextMatch::Resume(replay, recorder) => {
            let mut session = Session::resume(&replay);
            session.record_to(recorder);
            session
        }
    };
    let role = match session.replay() {
        Some(_) => Role::Replay,
        None if session.game().settings().has_human() => Role::Play,
        None => Role::Royale,
    };
    debug!("{role:?} from turn {}", session.game().turn());
    world.insert_resource(if role == Role::Play { HelpPage::Worms } else { HelpPage::Spectating });
    put_on(world, Show::new(session, role));
}

fn follow_screen(world: &mut World) {
    let show = world.get_resource::<Show>();
    let is_battling =
        show.is_some_and(|show| show.role == Role::Backdrop && !show.session.is_finished());
    match world.resource::<State<Screen>>().get() {
        Screen::Worms | Screen::WormsSetup => {}
        Screen::Menu | Screen::Replays | Screen::Achievements if is_battling => {}
        Screen::Menu | Screen::Replays | Screen::Achievements => put_on_backdrop(world),
        _ if show.is_some() => strike(world),
        _ => {}
    }
}

fn put_on_backdrop(world: &mut World) {
    let seed = world.resource_mut::<Seeds>().draw();
    let map = BACKDROP_MAPS[seed as usize % BACKDROP_MAPS.len()];
    let players = [Player::Ai(Level::Veteran); BACKDROP_TEAMS];
    let session = Session::new(Settings { map, ..Settings::new(seed, players) });
    put_on(world, Show::new(session, Role::Backdrop));
}

fn put_on(world: &mut World, show: Show) {
    strike(world);
    world.insert_resource(show);
    world.write_message(SetChanged);
}

fn strike(world: &mut World) {
    let on_set: Vec<_> = world.query_filtered::<Entity, With<OnSet>>().iter(world).collect();
    for entity in on_set {
        world.despawn(entity);
    }
    world.resource_mut::<Messages<Happened>>().clear();
    world.remove_resource::<Show>();
}
