//! Whole games through random cuts, silences, delays, reloads and restarts.
//!
//! `SOAK=0..5000 scripts/test --all src/online/server soak` runs a longer range of seeds.

use std::collections::BTreeMap;

use online_protocol::{Bot, Options, Request, Rules, Run, Way};
use rand::RngExt;
use tictactoe_game::rules::Variant;
use worms_game::replay::Verification;
use worms_sim::scenario::seeds;
use worms_sim::{Level, MatchSetup, Player, TeamId, TeamSetup, Ticks};

use super::world::{SECOND, World, duel, hello, worms};

/// Gives how many faults it met.
fn play_through_faults(seed: u64, rules: Rules) -> u32 {
    println!("seed {seed}");
    // No fault lasts long enough to cost a turn.
    let options =
        Options { days: u8::from(seed.is_multiple_of(3)), minutes: 60, ..Options::default() };
    let mut world = World::new(seed, rules, options);
    for name in ["Ann", "Bob", "Watcher"] {
        let peer = world.join(hello(name));
        world.peers[peer].lag = 5..=world.dice.random_range(5..400);
    }
    (0..2).for_each(|peer| world.seat_bot(peer));

    let (mut confirmed, mut faults, mut told) = (BTreeMap::new(), 0, [0; 3]);
    while world.peers.iter().any(|it| it.client.room().finish.is_none() || !it.client.is_up()) {
        assert!(world.now < 3600 * SECOND, "it does not end");
        let calm = world.dice.random_range(0..SECOND);
        world.run(calm);
        for (peer, told) in told.iter_mut().enumerate() {
            let client = &world.peers[peer].client;
            for turn in
                (*told + 1..=client.turns()).chain((client.turns() > 0).then_some(client.turns()))
            {
                let hash = client.hash_after(turn).unwrap();
                assert_eq!(
                    *confirmed.entry(turn).or_insert(hash.clone()),
                    hash,
                    "turn {turn} has changed"
                );
            }
            *told = client.turns();
        }
        if world.peers.iter().all(|it| it.client.is_up() && world.now >= it.silent_until) {
            faults += u32::from(cause_fault(&mut world));
        }
    }

    world.run(8 * SECOND);
    world.sleep(SECOND);
    world.reload(2);
    world.until("the stored game is read", |world| world.peers[2].client.is_up());
    (0..3).for_each(|peer| assert_eq!(world.history(peer), confirmed));
    assert_eq!(world.client(2).room().finish.unwrap().by, Way::Play);
    assert_every_turn_is_its_players(&world, options);
    faults
}

fn cause_fault(world: &mut World) -> bool {
    let (peer, length) = (world.dice.random_range(0..3), world.dice.random_range(0..8 * SECOND));
    match world.dice.random_range(0..10) {
        0 | 1 => world.cut(peer),
        2 => world.peers[peer].silent_until = world.now + length,
        3 => {
            world.reload(peer);
            if let Some(Rules::Worms(_)) = world.peers.iter().find_map(|it| it.client.rules()) {
                world.peers[peer].bot =
                    world.peers[peer].bot.take().map(|_| Bot::of_worms(Level::Soldier));
            }
        }
        4 if world.is_server_up() => {
            world.kill_server();
            world.run(length / 2);
            world.start_server();
        }
        _ => return false,
    }
    true
}

/// No move was made for anyone, and no turn was cut short.
fn assert_every_turn_is_its_players(world: &World, options: Options) {
    let client = &world.peers[2].client;
    if let Some(game) = client.confirmed_board() {
        for (played, number) in game.moves().iter().zip(1..) {
            let is_it = |it: &Request| matches!(it, Request::Move { number: sent, ply, .. } if *sent == number && ply.cell == played.cell.number());
            assert!(world.peers[(number - 1) % 2].sent.iter().any(is_it), "move {number}");
        }
    }
    let Some(replay) = client.replay() else { return };
    assert_eq!(replay.verify(), Verification::Verified);
    for turn in (0..replay.turns()).filter(|&turn| replay.setup().is_human(replay.team_of(turn))) {
        let ends_it = |request: &Request| {
            let Request::Controls(batch) = request else { return false };
            let until = batch.from + batch.runs.iter().map(|run| u32::from(run.ticks)).sum::<u32>();
            let played = Run::all_of(
                replay.controls(turn),
                Ticks(batch.from)..Ticks(until),
                &replay.setup().rules,
            );
            batch.turn == turn && batch.last && batch.runs == played
        };
        let sent = &world.peers[replay.team_of(turn).index()].sent;
        assert!(sent.iter().any(ends_it), "turn {turn} is not what its player sent: {options:?}");
    }
}

fn match_for(seed: u64) -> Rules {
    let mut setup = MatchSetup { worms_per_team: 1, ..duel(seed) };
    setup.teams.extend(
        seed.is_multiple_of(5).then(|| TeamSetup::usual(TeamId(2), Player::Ai(Level::Rookie))),
    );
    worms(setup)
}

fn board_for(seed: u64) -> Rules {
    Rules::TicTacToe(Variant::ALL[seed as usize % Variant::ALL.len()])
}

#[test]
fn a_few_games_come_through_a_bad_network_with_nothing_lost_or_changed() {
    let of_boards: u32 = (0..30).map(|seed| play_through_faults(seed, board_for(seed))).sum();
    let of_worms: u32 = (0..6).map(|seed| play_through_faults(seed, match_for(seed))).sum();
    assert!(of_boards > 30 && of_worms > 6, "too few faults to show anything");
}

#[test]
#[ignore = "slow"]
fn a_thousand_matches_of_worms_come_through_with_nothing_lost_or_changed() {
    let faults =
        Vec::from_iter(seeds(0..1000).map(|seed| play_through_faults(seed, match_for(seed))));
    println!("{} faults", faults.iter().sum::<u32>());
    assert!(faults.iter().sum::<u32>() as usize > 2 * faults.len());
}

#[test]
#[ignore = "slow"]
fn a_thousand_games_on_a_board_come_through_with_nothing_lost_or_changed() {
    let faults =
        Vec::from_iter(seeds(0..1000).map(|seed| play_through_faults(seed, board_for(seed))));
    println!("{} faults", faults.iter().sum::<u32>());
    assert!(faults.iter().sum::<u32>() as usize > 2 * faults.len());
}
