//! How often something may be done.

use online_protocol::Millis;

#[derive(Clone, Copy)]
pub(crate) struct Rate {
    /// In the long run, once in this time.
    pub(crate) every: Millis,
    pub(crate) burst: Millis,
}

/// It takes its time from its caller, so that tests need none.
#[derive(Clone, Copy, Default)]
pub(crate) struct Allowance {
    whole_at: Millis,
}

impl Allowance {
    /// Or else how long to wait.
    pub(crate) fn spend(&mut self, rate: Rate, now: Millis) -> Result<(), Millis> {
        let whole_at = self.whole_at.max(now) + rate.every;
        match whole_at.saturating_sub(now + rate.burst * rate.every) {
            0 => self.whole_at = whole_at,
            wait => return Err(wait),
        }
        Ok(())
    }

    pub(crate) fn is_whole(self, now: Millis) -> bool {
        self.whole_at <= now
    }
}
