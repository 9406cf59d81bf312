//! Who sits at each side of a game, and when its clock may stop. A session of either game holds a
//! [`Table`], and a view asks that what its viewer may do.

/// Where a side's moves come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seat {
    /// A person at this machine.
    Local,
    /// Whoever plays at another machine, and sends their moves.
    Remote,
    Ai,
    /// A recording.
    Tape,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ClockPolicy {
    /// Nobody else is waiting, so the viewer may stop, slow or hurry the game.
    #[default]
    MayPause,
    /// It runs whatever the viewer does.
    Live,
    /// A turn may be taken at any time, and waits while its player looks away.
    Days,
}

impl ClockPolicy {
    /// Whether a menu, or going to another window, stops the clock.
    pub fn waits_for_viewer(self) -> bool {
        self != Self::Live
    }

    pub fn viewer_sets_pace(self) -> bool {
        self == Self::MayPause
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    /// By side. One that never has a turn has no seat.
    seats: Vec<Option<Seat>>,
    clock: ClockPolicy,
}

impl Table {
    pub fn new(seats: impl IntoIterator<Item = Option<Seat>>, clock: ClockPolicy) -> Self {
        Self { seats: seats.into_iter().collect(), clock }
    }

    pub fn seat(&self, side: usize) -> Option<Seat> {
        self.seats.get(side).copied().flatten()
    }

    pub fn has(&self, seat: Seat) -> bool {
        self.seats.contains(&Some(seat))
    }

    pub fn clock(&self) -> ClockPolicy {
        self.clock
    }

    /// Hints, an AI's mind, undoing and restarting would be unfair on someone elsewhere.
    pub fn allows_help(&self) -> bool {
        !self.is_online()
    }

    /// A server is the referee, even if every person happens to be at this machine.
    pub fn is_online(&self) -> bool {
        self.clock != ClockPolicy::MayPause
    }

    pub fn swap_sides(&mut self) {
        self.seats.reverse();
    }
}
