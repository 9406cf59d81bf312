//! Someone at a screen, who plays or watches worms at its own speed, as the window does.

use online_protocol::{Client, Millis};
use worms_ai::AiSeat;
use worms_game::driving::session::Session;
use worms_sim::{Level, Ticks};

use super::world::{STEP, World};

pub(super) struct Viewer {
    peer: usize,
    pub session: Session,
    /// It presses the buttons for them, in the turn with this number.
    hands: Option<(u32, AiSeat)>,
    ticks_owed: f32,
}

impl Viewer {
    pub(super) fn at(world: &World, peer: usize) -> Self {
        let session = world.peers[peer].client.session(0, world.now).unwrap();
        Self { peer, session, hands: None, ticks_owed: 0.0 }
    }

    pub(super) fn frame(&mut self, client: &mut Client, now: Millis) {
        client.exchange(&mut self.session);
        self.ticks_owed += client.pace(&mut self.session, now) * STEP as f32 / 1000.0 / Ticks::STEP;
        while self.ticks_owed >= 1.0 {
            self.ticks_owed -= 1.0;
            let turn = self.session.game().turn();
            self.hands.take_if(|(of, _)| *of != turn);
            if self.session.awaits_person() {
                let new = || (turn, AiSeat::standing_in(self.session.game(), Some(Level::Soldier)));
                let (_, hands) = self.hands.get_or_insert_with(new);
                self.session.tick(hands);
            } else {
                self.session.tick_unattended();
            }
        }
    }
}

impl World {
    #[track_caller]
    pub(super) fn view_until(
        &mut self,
        viewers: &mut [Viewer],
        is_so: impl Fn(&Self, &[Viewer]) -> bool,
    ) {
        let start = self.now;
        while !is_so(self, viewers) {
            assert!(self.now < start + 3_600_000, "it never came about in an hour");
            self.step();
            viewers.iter_mut().for_each(|it| it.frame(&mut self.peers[it.peer].client, self.now));
        }
    }

    pub(super) fn view_to_the_end(&mut self, viewers: &mut [Viewer]) {
        self.view_until(viewers, |_, all| all.iter().all(|it| it.session.is_finished()));
    }
}
