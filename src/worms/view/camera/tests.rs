use bevy::prelude::*;

use super::Rig;
use crate::app::tests::couch::{Couch, KEYBOARD};
use crate::start::Start;
use crate::worms::next_match::NextMatch;
use crate::worms::sim::{Event, Level, Map, Player, Settings};
use crate::worms::view::show::{Happened, Show};

const FRAME_RATE: f32 = 20.0;
/// The most that the camera's step may change from one frame to the next, in picture heights.
const GREATEST_JERK: f32 = 0.2;

#[test]
fn through_a_royale_on_each_map_every_blast_is_in_frame_and_the_camera_never_jerks() {
    let mut faults = Vec::new();
    for (seed, map) in (1..).zip(Map::ALL) {
        let players = [Level::Rookie, Level::Veteran, Level::Master].map(Player::Ai);
        let settings = Settings { map, worms_per_team: 3, ..Settings::new(seed, players) };
        let mut couch = Couch::new(Start::Worms(Box::new(NextMatch::New(settings))), KEYBOARD);
        couch.set_frame_rate(FRAME_RATE.into());
        let mut events = couch.app.world().resource::<Messages<Happened>>().get_cursor();
        let mut path = [couch.app.world().resource::<Rig>().framing(); 3];
        let mut blasts = 0;
        while !couch.app.world().resource::<Show>().session().is_finished() {
            couch.wait(1);
            let world = couch.app.world();
            let (rig, tick) = (world.resource::<Rig>(), world.resource::<Show>().game().now());
            for happened in events.read(world.resource()) {
                if let Event::Explosion { position, .. } = **happened {
                    if !rig.in_frame().contains(position) {
                        faults.push(format!("{map:?}, {tick:?}: missed {:?}", **happened));
                    }
                    blasts += 1;
                }
            }
            path = [path[1], path[2], rig.framing()];
            let jerk = (path[2] - 2.0 * path[1] + path[0]).length() / rig.framing().z;
            if jerk >= GREATEST_JERK {
                faults.push(format!("{map:?}, {tick:?}: jerked by {jerk}"));
            }
        }
        assert!(blasts > 10);
    }
    assert!(faults.is_empty(), "{faults:#?}");
}
