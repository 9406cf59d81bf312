//! Where in a match someone is who watches it at its own speed.

use worms_sim::Ticks;

use crate::Millis;

/// An AI's turn, or a bot's, arrives all at once, so the time is no guide to this by itself.
#[derive(Clone, Copy, Debug, Default)]
pub struct Playhead {
    /// It was at this tick at this time.
    tick: Ticks,
    time: Millis,
    /// It waits here for more.
    end: Ticks,
}

impl Playhead {
    pub fn new(tick: Ticks, end: Ticks, now: Millis) -> Self {
        Self { tick, time: now, end }
    }

    pub fn at(&self, now: Millis) -> Ticks {
        let run = now.saturating_sub(self.time) * Millis::from(Ticks::PER_SECOND) / 1000;
        (self.tick + Ticks(run.try_into().unwrap_or(u32::MAX))).min(self.end)
    }

    /// More of the match has come.
    pub fn extend(&mut self, end: Ticks, now: Millis) {
        if self.at(now) >= self.end {
            (self.tick, self.time) = (self.end, now);
        }
        self.end = end;
    }

    /// When it reaches a tick that has come already.
    pub fn time_of(&self, tick: Ticks) -> Millis {
        self.time + Self::length_of(tick - self.tick)
    }

    pub fn length_of(ticks: Ticks) -> Millis {
        Millis::from(ticks.0) * 1000 / Millis::from(Ticks::PER_SECOND)
    }
}

#[test]
fn it_waits_at_the_end_and_then_takes_its_time_over_what_comes_at_once() {
    let mut playhead = Playhead::new(Ticks(0), Ticks(60), 0);
    assert_eq!([500, 9000].map(|now| playhead.at(now)), [Ticks(30), Ticks(60)]);
    playhead.extend(Ticks(660), 9000);
    assert_eq!((playhead.at(10_000), playhead.time_of(Ticks(660))), (Ticks(120), 19_000));
}
