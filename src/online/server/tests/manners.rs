//! Resigning, offers, rematches and talk.

use online_protocol::{Finish, Options, Proposal, Request, Way};
use worms_game::replay::Verification;
use worms_sim::{Level, MatchSetup, Player};

use super::world::{CLASSIC, SECOND, World, duel, worms};

fn offer(what: Proposal) -> Request {
    Request::Offer { game: 1, what }
}

#[test]
fn a_rematch_takes_one_press_each_swaps_the_sides_and_keeps_the_score() {
    let mut world = World::begun(CLASSIC, Options::default());
    world.ask(1, Request::Resign { game: 1 });
    assert_eq!(
        world.client(0).room().finish,
        Some(Finish { winner: Some(0), by: Way::Resignation })
    );
    world.ask(1, Request::Ready { ready: true });
    assert!(world.client(0).is_awaited());
    world.ask(0, Request::Ready { ready: true });
    let report = world.client(1).report().unwrap();
    assert_eq!((report.names, report.score.wins), (["Bob", "Ann"].map(String::from), [0, 1]));
    assert!(world.client(1).is_your_turn());
}

#[test]
fn a_draw_needs_both_and_lapses_when_the_other_moves() {
    let mut world = World::begun(CLASSIC, Options::default());
    world.ask(1, offer(Proposal::Draw));
    world.play(0, 5);
    world.ask(0, offer(Proposal::Draw));
    assert!(world.client(0).room().is_playing());
    world.ask(1, offer(Proposal::Draw));
    assert_eq!(world.client(0).room().finish, Some(Finish { winner: None, by: Way::Agreement }));
}

#[test]
fn a_move_is_taken_back_only_by_consent_and_stays_so_after_a_restart() {
    let mut world = World::begun(CLASSIC, Options::default());
    [(0, 5), (1, 1), (0, 2), (1, 8)].into_iter().for_each(|(peer, cell)| world.play(peer, cell));
    world.ask(0, offer(Proposal::TakeBack));
    world.ask(1, Request::Decline);
    assert_eq!(world.client(0).turns(), 4);
    [0, 1].into_iter().for_each(|peer| world.ask(peer, offer(Proposal::TakeBack)));
    world.sleep(SECOND);
    world.run(5 * SECOND);
    assert!(world.client(0).turns() == 2 && world.client(0).is_your_turn());
}

#[test]
fn a_pause_needs_everyone_stops_the_clock_and_is_ended_by_anyone() {
    let mut world = World::begun(worms(duel(3)), Options::default());
    world.ask(0, offer(Proposal::Pause));
    assert!(!world.client(0).room().is_paused);
    world.ask(1, offer(Proposal::Pause));
    world.run(300 * SECOND);
    assert_eq!(world.client(0).turns(), 0);
    world.reload(1);
    world.run(SECOND);
    world.ask(1, Request::Decline);
    assert!(world.until("the turn runs out", |it| it.peers[0].client.turns() == 1) > 30 * SECOND);
}

#[test]
fn a_resignation_in_worms_ends_the_match_and_its_replay_is_everyones() {
    let mut world = World::begun(worms(duel(3)), Options::default());
    world.ask(1, Request::Resign { game: 1 });
    assert_eq!(
        world.client(0).room().finish,
        Some(Finish { winner: Some(0), by: Way::Resignation })
    );
    for peer in [0, 1] {
        assert_eq!(world.client(peer).replay_to_keep().unwrap().1.verify(), Verification::Verified);
    }
}

#[test]
fn what_is_said_stays_one_line_of_text_and_is_there_for_whoever_comes_later() {
    let mut world = World::begun(CLASSIC, Options::default());
    world.ask(0, Request::Say { text: "<b>hi</b>\n'); DROP TABLE\x07".into() });
    world.sleep(SECOND);
    world.reload(1);
    world.run(SECOND);
    let remark = &world.client(1).remarks()[0];
    assert_eq!((&*remark.name, &*remark.text), ("Ann", "<b>hi</b> '); DROP TABLE\\u{7}"));
}

#[test]
fn a_change_of_pace_takes_everyone_from_the_result_to_the_lobby() {
    let mut world = World::begun(CLASSIC, Options::default());
    world.ask(1, Request::Resign { game: 1 });
    assert_eq!(world.client(1).game(), Some(1));
    world.ask(0, Request::Options { options: Options { days: 1, ..Options::default() } });
    assert_eq!(world.client(1).game(), None);
}

#[test]
fn the_last_person_left_cannot_force_a_draw_on_the_ais() {
    let setup = MatchSetup::new(3, [Player::Human, Player::Human, Player::Ai(Level::Rookie)]);
    let mut world = World::begun(worms(setup), Options::default());
    world.ask(1, Request::Resign { game: 1 });
    world.ask(0, offer(Proposal::Draw));
    assert!(world.client(0).take_refusals().len() == 1 && world.client(0).is_contending());
}
