//! The camera through whole matches.

use bevy::prelude::*;
use worms_game::driving::next_match::NextMatch;
use worms_sim::{Event, Level, Map, MatchSetup, Player};
use worms_view::camera::Picture;
use worms_view::on_screen::{CurrentSession, MatchEvent};

use crate::app::tests::test_player::{KEYBOARD, TestPlayer};
use crate::start::Start;

const FRAME_RATE: f32 = 20.0;
/// The most that the camera's step may change from one frame to the next, in picture heights.
const GREATEST_JERK: f32 = 0.2;

#[test]
#[ignore = "slow"]
fn through_a_royale_on_each_map_every_blast_is_in_frame_and_the_camera_never_jerks() {
    let mut faults = Vec::new();
    for (seed, map) in (1..).zip(Map::ALL) {
        let players = [Level::Rookie, Level::Veteran, Level::Master].map(Player::Ai);
        let setup = MatchSetup { map, worms_per_team: 3, ..MatchSetup::new(seed, players) };
        let mut player = TestPlayer::new(Start::Worms(Box::new(NextMatch::New(setup))), KEYBOARD);
        player.set_frame_rate(FRAME_RATE.into());
        let mut events = player.app.world().resource::<Messages<MatchEvent>>().get_cursor();
        let mut path = [player.app.world().resource::<Picture>().framing(); 3];
        let mut blasts = 0;
        while !player.app.world().resource::<CurrentSession>().is_finished() {
            player.wait(1);
            let world = player.app.world();
            let (picture, tick) =
                (world.resource::<Picture>(), world.resource::<CurrentSession>().game().now());
            for event in events.read(world.resource()) {
                if let Event::Explosion { position, .. } = **event {
                    if !picture.area().contains(position) {
                        faults.push(format!("{map:?}, {tick:?}: missed {:?}", **event));
                    }
                    blasts += 1;
                }
            }
            path = [path[1], path[2], picture.framing()];
            let jerk = (path[2] - 2.0 * path[1] + path[0]).length() / picture.framing().z;
            if jerk >= GREATEST_JERK {
                faults.push(format!("{map:?}, {tick:?}: jerked by {jerk}"));
            }
        }
        assert!(blasts > 10);
    }
    assert!(faults.is_empty(), "{faults:#?}");
}
