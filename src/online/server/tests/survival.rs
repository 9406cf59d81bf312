//! What happens to a game when something goes wrong, one thing at a time.

use online_protocol::{Farewell, Finish, Hello, LinkState, Options, Request, Way};
use worms_game::replay::{Replay, Verification};
use worms_sim::{Event, Match, RULES_VERSION, TeamId, Ticks};

use super::viewer::Viewer;
use super::world::{CLASSIC, SECOND, World, duel, hello, worms};

const ANN: usize = 0;
const BOB: usize = 1;
const DAY: u64 = 24 * 3600 * SECOND;

fn with_stand_in(stand_in: bool) -> Options {
    Options { stand_in, ..Options::default() }
}

fn sees_away(world: &World, peer: usize) -> bool {
    world.peers[peer].client.absent_seats().next().is_some()
}

fn has_shot(replay: &Replay, turn: u32) -> bool {
    let mut game: Match = replay.match_at(turn);
    replay.controls(turn).iter().any(|controls| {
        game.tick(controls);
        game.events().iter().any(|event| matches!(event, Event::Shot { .. }))
    })
}

#[test]
fn a_silent_link_is_shown_as_dead_at_both_ends_within_ten_seconds_and_then_as_back() {
    for phase in [0, 1000, 2000, 2990] {
        let mut world = World::begun(CLASSIC, Options::default());
        world.run(phase);
        world.peers[BOB].silent_until = world.now + 15 * SECOND;
        let is_seen =
            |it: &World| sees_away(it, ANN) && *it.peers[BOB].client.state() == LinkState::Down;
        assert!(world.until("it is seen", is_seen) <= 10 * SECOND);
        world.until("Bob is back", |it| it.peers[BOB].client.is_up() && !sees_away(it, ANN));
    }
}

#[test]
fn a_move_made_while_cut_off_is_sent_again_and_played_once() {
    let mut world = World::begun(CLASSIC, Options::default());
    world.go_away(ANN, 3 * SECOND);
    world.play(ANN, 5);
    assert_eq!(world.client(ANN).report().unwrap().game.moves().len(), 1, "it shows at once");
    world.until("it arrives", |it| it.peers[BOB].client.turns() == 1);

    // This one arrives, and the link is cut before its answer does.
    world.make_move(BOB, 1);
    world.run(40);
    world.cut(BOB);
    world.run(5 * SECOND);
    let moves = |peer: usize| {
        world.peers[peer].sent.iter().filter(|it| matches!(it, Request::Move { .. })).count()
    };
    assert_eq!([moves(ANN), moves(BOB)], [1, 1]);
    assert_eq!([world.client(ANN).turns(), world.client(BOB).turns()], [2, 2]);
}

#[test]
fn a_turn_of_worms_goes_on_from_its_very_tick_after_a_reload() {
    let mut world = World::begun(worms(duel(3)), Options::default());
    let mut viewers = [Viewer::at(&world, ANN)];
    world.view_until(&mut viewers, |_, all| all[0].session.game().now() >= Ticks(100));
    world.run(SECOND);
    world.reload(ANN);
    world.until("Ann is back", |it| it.peers[ANN].client.is_up());
    let mut again = world.client(ANN).session(0, u64::from(u32::MAX)).unwrap();
    again.skip_to(Ticks(u32::MAX));
    assert!(again.awaits_person() && again.game().now() > Ticks(90));
    assert!(again.this_turn().controls.agrees_with(&viewers[0].session.this_turn().controls));
}

#[test]
fn a_turn_that_a_killed_server_had_not_confirmed_is_sent_again_whole() {
    let mut world = World::begun(worms(duel(3)), Options::default());
    let mut viewers = [ANN, BOB].map(|peer| Viewer::at(&world, peer));
    world.view_until(&mut viewers, |_, all| all[0].session.game().now() >= Ticks(100));
    let so_far = viewers[0].session.this_turn().controls.clone();
    world.sleep(4 * SECOND);
    world.view_to_the_end(&mut viewers);
    let replay = world.client(BOB).replay().unwrap().clone();
    assert!(replay.controls(0).agrees_with(&so_far) && has_shot(&replay, 0));
    assert!(viewers.iter().all(|it| it.session.hash() == replay.hash()));
}

#[test]
fn the_turn_of_someone_away_waits_and_then_passes_or_goes_to_an_ai_and_they_come_back_to_their_seat()
 {
    for stand_in in [false, true] {
        let mut world = World::begun(worms(duel(3)), with_stand_in(stand_in));
        world.go_away(ANN, 25 * SECOND);
        let waited = world.until("her turn is over", |it| it.peers[BOB].client.turns() == 1);
        assert!((19 * SECOND..22 * SECOND).contains(&waited), "{waited}");
        assert_eq!(has_shot(world.client(BOB).replay().unwrap(), 0), stand_in);
        world.seat_bot(BOB);
        world.until("it is her turn again", |it| {
            it.peers[ANN].client.is_up() && it.peers[ANN].client.turns() == 2
        });
        assert!(world.client(ANN).is_your_turn());
    }
}

#[test]
fn on_a_board_an_absent_players_clock_runs_out_unless_an_ai_stands_in() {
    let mut world = World::begun(CLASSIC, Options { minutes: 1, ..with_stand_in(false) });
    [(ANN, 5), (BOB, 1)].into_iter().for_each(|(peer, cell)| world.play(peer, cell));
    world.go_away(ANN, DAY);
    let waited = world.until("it ends", |it| it.peers[BOB].client.room().finish.is_some());
    assert_eq!(world.client(BOB).room().finish, Some(Finish { winner: Some(1), by: Way::Time }));
    assert!((59 * SECOND..63 * SECOND).contains(&waited), "{waited}");

    let mut world = World::begun(CLASSIC, with_stand_in(true));
    world.go_away(ANN, DAY);
    assert!(world.until("a move is made", |it| it.peers[BOB].client.turns() == 1) >= 19 * SECOND);
}

#[test]
fn a_live_game_that_everyone_has_left_waits_for_them() {
    let mut world = World::begun(worms(duel(3)), with_stand_in(true));
    world.sleep(DAY);
    world.run(10 * SECOND);
    assert!(world.client(ANN).is_your_turn() && world.client(ANN).turns() == 0);
}

#[test]
fn a_hidden_tab_keeps_its_seat_and_catches_up() {
    let mut world = World::begun(worms(duel(3)), with_stand_in(true));
    let mut viewers = [BOB, ANN].map(|peer| Viewer::at(&world, peer));
    // Ann's link answers, but she gets no frames.
    world.view_until(&mut viewers[..1], |it, _| it.peers[BOB].client.turns() == 2);
    assert!(!sees_away(&world, BOB) && !has_shot(world.client(BOB).replay().unwrap(), 0));
    let shown_at = world.now;
    world.view_until(&mut viewers, |_, all| {
        all[1].session.awaits_person() && all[1].session.game().turn() == 2
    });
    assert!(world.now - shown_at < 10 * SECOND, "{}", world.now - shown_at);
}

#[test]
fn a_second_window_takes_over_the_seat_and_the_first_is_told() {
    let mut world = World::begun(CLASSIC, Options::default());
    let second = world.join(hello("Ann"));
    world.play(second, 5);
    world.run(10 * SECOND);
    assert_eq!(world.peers[ANN].farewell(), Some(Farewell::TakenOver));
    assert!(world.client(second).is_up() && world.client(BOB).is_your_turn());
}

#[test]
fn a_slow_turn_outlasts_restarts_and_ends_when_its_days_do() {
    let mut world = World::begun(CLASSIC, Options { days: 3, ..Options::default() });
    world.play(ANN, 5);
    world.sleep(2 * DAY);
    world.run(5 * SECOND);
    assert!(world.client(BOB).is_your_turn());
    world.sleep(DAY + 2 * SECOND);
    world.run(5 * SECOND);
    assert_eq!(world.client(BOB).room().finish, Some(Finish { winner: Some(0), by: Way::Time }));
}

#[test]
fn a_client_of_other_rules_is_told_which_of_the_two_is_older() {
    for (version, words) in
        [(RULES_VERSION - 1, "newer release"), (RULES_VERSION + 1, "older release")]
    {
        let mut world = World::new(1, worms(duel(3)), Options::default());
        let hello = Hello { rules_version: Some(version), ..hello("Ann") };
        let bye = world.answer_to(hello);
        assert!(bye.contains("other_release") && bye.contains(words), "{bye}");
    }
}

#[test]
fn a_slow_game_begun_under_older_rules_goes_on() {
    let file = include_bytes!("../../../../tests/fixtures/replays/format-2-rules-3.craters");
    let old = Replay::decode(file).unwrap().take_over(2, TeamId(0));
    let mut world =
        World::new(1, worms(old.setup().clone()), Options { days: 3, ..Options::default() });
    world.join(hello("Ann"));
    world.seat_bot(ANN);
    world.until("it begins", |it| it.peers[ANN].client.game().is_some());
    world.peers[ANN].bot = None;
    world.swap_stored_match_for(&old);

    world.seat_bot(ANN);
    world.until("it ends", |it| it.peers[ANN].client.room().finish.is_some());
    let replay = world.client(ANN).replay().unwrap();
    assert_eq!(replay.hash_after(2), old.hash());
    assert!(
        replay.turns() > 3 && !matches!(replay.verify(), Verification::Diverges { .. }),
        "{:?}",
        replay.verify()
    );
}

#[test]
fn a_client_whose_sim_differs_heals_at_the_next_turn() {
    let mut world = World::begun(worms(duel(3)), Options::default());
    let mut viewers = [ANN, BOB].map(|peer| Viewer::at(&world, peer));
    // The same buttons on other land come to something else.
    viewers[BOB].session =
        World::begun(worms(duel(4)), Options::default()).client(BOB).session(0, 0).unwrap();
    assert_ne!(viewers[BOB].session.hash(), viewers[ANN].session.hash());
    world.view_until(&mut viewers, |_, all| all[BOB].session.game().turn() == 1);
    assert_eq!(Some(viewers[BOB].session.hash()), world.client(ANN).hash_after(1));
}

#[test]
fn after_a_restart_nobody_waits_while_another_watches_what_they_played_meanwhile() {
    let mut world = World::begun(worms(duel(3)), Options::default());
    let mut ann = Viewer::at(&world, ANN).session;
    world.kill_server();
    (0..1200).for_each(|_| ann.tick_unattended());
    world.run(20 * SECOND);
    world.start_server();
    world.until("Ann is back", |it| it.peers[ANN].client.is_up());
    world.client(ANN).exchange(&mut ann);
    world.reload(BOB);
    world.run(SECOND);
    assert_eq!(Viewer::at(&world, BOB).session.game().now(), ann.game().now());
}
