//! Seats, the host's powers, watching, and the crowd's royale.

use online_protocol::{Farewell, Hello, Options, Request, Team};
use rand::SeedableRng;
use rand::rngs::StdRng;
use worms_sim::{Hat, Level, MatchSetup, Player, TeamId};

use super::viewer::Viewer;
use super::world::{CLASSIC, SECOND, World, duel, hello, worms};
use crate::referee::Referee;

#[test]
fn eight_teams_of_people_and_ais_play_in_alliances_with_two_people_at_one_machine() {
    let players = [Player::Human; 3].into_iter().chain([Player::Ai(Level::Rookie); 5]);
    let mut setup = MatchSetup { worms_per_team: 1, ..MatchSetup::new(5, players) };
    (0..).zip(&mut setup.teams).for_each(|(place, team)| team.alliance = Some(place % 2));
    let mut world = World::new(1, worms(setup), Options::default());
    let team = Team { name: "Moles".into(), hat: Hat::ALL[2].name().into(), ..Team::default() };
    world.join(Hello { team: Some(team), ..hello("Ann") });
    world.ask(0, Request::Sit { team: None });
    world.join(hello("Bob"));
    (0..2).for_each(|peer| world.seat_bot(peer));
    world.until("it ends", |it| it.peers[0].client.room().finish.is_some());

    let setup = world.client(0).replay().unwrap().setup().clone();
    assert_eq!([0, 1, 2].map(|team| &*setup.team(TeamId(team)).name), ["Moles", "Ann 2", "Bob"]);
    assert_eq!(setup.teams[0].outfit.hat, Hat::ALL[2]);
    assert_eq!(world.client(0).room().seats.iter().filter(|seat| seat.wins == 1).count(), 4);
}

#[test]
fn only_the_host_changes_the_rules_and_when_they_leave_the_next_has_every_power() {
    let mut world = World::new(1, CLASSIC, Options::default());
    let [ann, bob, cat] = ["Ann", "Bob", "Cat"].map(|name| world.join(hello(name)));
    let person = world.client(cat).you().clone();
    let powers = [
        Request::Rules { rules: worms(duel(1)) },
        Request::Options { options: Options { days: 3, ..Options::default() } },
        Request::Remove { person },
    ];
    powers.iter().for_each(|request| world.ask(bob, request.clone()));
    assert_eq!(world.client(bob).take_refusals().len(), 3);

    world.go_away(ann, 3600 * SECOND);
    world.until("Bob is the host", |it| it.peers[bob].client.is_host());
    powers.iter().for_each(|request| world.ask(bob, request.clone()));
    assert!(
        world.client(bob).rules().unwrap().is_worms()
            && !world.client(bob).room().options.is_live()
    );
    assert_eq!(world.peers[cat].farewell(), Some(Farewell::Removed));
    let again = world.join(hello("Cat"));
    assert_eq!(world.peers[again].farewell(), Some(Farewell::Removed));
}

#[test]
fn nobody_is_held_to_rules_that_they_have_not_seen() {
    let mut world = World::new(1, CLASSIC, Options::default());
    let [ann, bob] = ["Ann", "Bob"].map(|name| world.join(hello(name)));
    world.ask(bob, Request::Ready { ready: true });
    world.ask(ann, Request::Options { options: Options { minutes: 1, ..Options::default() } });
    world.ask(ann, Request::Ready { ready: true });
    assert!(!world.client(ann).room().is_playing() && world.client(bob).is_awaited());
}

#[test]
fn someone_who_comes_in_the_middle_of_a_turn_watches_from_where_the_others_are() {
    let mut world = World::begun(worms(duel(3)), Options::default());
    let mut viewers = Vec::from([0, 1].map(|peer| Viewer::at(&world, peer)));
    world.view_until(&mut viewers, |_, all| {
        all[0].session.game().turn() == 2 && all[0].session.game().charge().is_some()
    });
    let late = world.join(hello("Cat"));
    viewers.push(Viewer::at(&world, late));
    let [player, watcher] = [0, late].map(|peer| viewers[peer].session.game().now().0);
    assert!(player.abs_diff(watcher) < 90 && !world.client(late).is_seated(), "{player} {watcher}");
    world.view_to_the_end(&mut viewers);
    assert_eq!(viewers[late].session.hash(), viewers[0].session.hash());
}

#[test]
fn a_crowd_backs_teams_in_a_royale_and_another_follows_it() {
    let mut world = World::around(1, Referee::royale(StdRng::seed_from_u64(1), 0));
    let crowd = Vec::from_iter((0..6).map(|number| world.join(hello(&format!("Fan {number}")))));
    world.until("it begins", |it| it.peers[5].client.game() == Some(1));
    for &fan in &crowd {
        [fan, 0]
            .into_iter()
            .for_each(|seat| world.client(fan).ask(Request::Back { seat: seat as u8 }));
    }
    world.run(SECOND);
    assert_eq!(world.client(0).presence().backers, [1; 6]);
    let lasted = world.until("it ends", |it| it.peers[0].client.room().finish.is_some());
    assert!(lasted > 60 * SECOND, "it is played at the speed at which it is watched");
    let winner = usize::from(world.client(0).room().finish.unwrap().winner.unwrap());
    world.until("the next begins", |it| it.peers[0].client.game() == Some(2));
    let best = &world.client(0).presence().here[0];
    assert_eq!((&best.name, best.good_picks), (&format!("Fan {winner}"), 1));
    assert!(world.disk.is_empty());
}
