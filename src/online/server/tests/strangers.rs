//! Whatever a client sends costs only itself.

use online_protocol::{Batch, Hello, Options, Ply, Proposal, Request, RoomId, Run};

use super::world::{CLASSIC, SECOND, World, duel, hello, worms};

fn batch(turn: u32, from: u32, run: Run) -> Request {
    Request::Controls(Batch { game: 1, turn, from, runs: vec![run], last: true })
}

fn idle(ticks: u16) -> Run {
    Run { ticks, buttons: 0, weapon: None, target: None }
}

#[track_caller]
fn assert_refused(world: &mut World, peer: usize, request: Request) {
    let before = world.disk.len();
    world.ask(peer, request.clone());
    assert_eq!(
        (world.client(peer).take_refusals().len(), world.disk.len()),
        (1, before),
        "{request:?}"
    );
}

#[test]
fn nobody_can_move_resign_or_agree_for_another_seat() {
    let mut world = World::begun(CLASSIC, Options::default());
    let watcher = world.join(hello("Cat"));
    let centre = Request::Move { game: 1, number: 1, ply: Ply { cell: 5, piece: 'x' } };
    [1, watcher].into_iter().for_each(|peer| assert_refused(&mut world, peer, centre.clone()));
    for request in [
        Request::Resign { game: 1 },
        Request::Offer { game: 1, what: Proposal::Draw },
        Request::Sit { team: None },
    ] {
        assert_refused(&mut world, watcher, request);
    }
    for (number, cell, piece) in
        [(1, 5, 'o'), (1, 0, 'x'), (1, 255, 'x'), (2, 5, 'x'), (1, 5, '紅')]
    {
        assert_refused(&mut world, 0, Request::Move { game: 1, number, ply: Ply { cell, piece } });
    }
}

#[test]
fn controls_are_refused_out_of_turn_out_of_order_or_past_the_turns_end() {
    let mut world = World::begun(worms(duel(3)), Options::default());
    assert_refused(&mut world, 1, batch(0, 0, idle(5)));
    let unknown = Run { weapon: Some("moon".into()), ..idle(5) };
    for request in [
        batch(0, 7, idle(5)),
        batch(0, 0, idle(u16::MAX)),
        batch(0, 0, idle(0)),
        batch(0, 0, unknown),
    ] {
        assert_refused(&mut world, 0, request);
    }
    // Every button at once, at a place off the map, is only a poor turn.
    world.ask(
        0,
        batch(0, 0, Run { buttons: u16::MAX, target: Some([i16::MIN, i16::MAX]), ..idle(600) }),
    );
    assert!(world.client(1).is_up() && world.client(1).is_your_turn());
}

#[test]
fn what_a_room_tells_everyone_does_not_give_a_seat_away() {
    let mut world = World::begun(CLASSIC, Options::default());
    let known = world.client(1).room().seats[0].person.clone().unwrap();
    let forger = world.join(Hello { key: known.0, ..hello("Ann") });
    assert!(!world.client(forger).is_seated() && world.client(0).is_up());
    assert!(world.disk.iter().all(|entry| !entry.contains("the key of")));
}

#[test]
fn every_one_of_a_hundred_random_bits_changes_a_rooms_name() {
    assert!((0..100).all(|bit| RoomId::from_random(1 << bit) != RoomId::from_random(0)));
}

#[test]
fn a_flood_of_chat_is_refused_and_the_others_hear_little_of_it() {
    let mut world = World::begun(CLASSIC, Options::default());
    (0..500).for_each(|_| world.client(1).ask(Request::Say { text: "spam".into() }));
    world.run(SECOND);
    world.play(0, 5);
    assert_eq!((world.client(0).remarks().len() <= 20, world.client(1).turns()), (true, 1));
}
