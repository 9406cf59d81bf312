//! What a slow link costs those who play and watch. The times are the model's, and not this machine's.

use online_protocol::Options;
use worms_game::driving::session::Session;
use worms_sim::{Controls, MatchSetup, Player, Ticks};

use super::viewer::Viewer;
use super::world::{World, duel, hello, worms};

#[test]
fn a_players_own_press_moves_their_worm_in_the_same_tick_as_offline() {
    let mut world = World::begun(worms(duel(3)), Options::default());
    world.peers[0].lag = 300..=300;
    let mut online = Viewer::at(&world, 0).session;
    let mut offline = Session::new(online.game().setup().clone());
    let start = online.game().active_worm().unwrap().position;
    for _ in 0..120 {
        world.client(0).exchange(&mut online);
        assert_eq!(world.peers[0].client.pace(&mut online, world.now), 1.0);
        assert!(
            [&mut online, &mut offline].map(|it| it.tick(&mut { Controls::LEFT })) == [true; 2]
        );
        assert!(online.game().worms().eq(offline.game().worms()));
        world.step();
    }
    assert_ne!(online.game().active_worm().unwrap().position, start);
}

/// Gives the watcher's stalls, and a player's bytes a second.
fn watch_over_jitter(setup: MatchSetup) -> (u32, f32) {
    let mut world = World::begun(worms(setup), Options::default());
    world.join(hello("Watcher"));
    world.peers.iter_mut().for_each(|peer| peer.lag = 100..=200);
    let mut viewers = [0, 1, 2].map(|peer| Viewer::at(&world, peer));
    world.view_to_the_end(&mut viewers);
    let played = viewers[2].session.game().now();
    assert!(
        played > Ticks::from_seconds(20.0)
            && viewers.iter().all(|it| it.session.hash() == viewers[0].session.hash())
    );
    (world.client(2).stalls(), world.peers[0].bytes as f32 / (world.now as f32 / 1000.0))
}

#[test]
#[ignore = "slow"]
fn a_watcher_stalls_less_than_once_a_match_and_a_player_needs_under_two_kilobytes_a_second() {
    let all = Vec::from_iter(
        (0..20).map(|seed| watch_over_jitter(MatchSetup::new(seed, [Player::Human; 2]))),
    );
    let (stalls, traffic) =
        (all.iter().map(|it| it.0).sum::<u32>(), all.iter().map(|it| it.1).fold(0.0, f32::max));
    println!("{stalls} stalls in {} matches; at most {traffic:.0} bytes a second", all.len());
    assert!((stalls as usize) < all.len() && traffic < 2000.0);
}
