//! Chooses, from the times of recent frames, how much work a frame may be.

use std::time::Duration;

use super::Detail;

/// From the finest to the cheapest.
const STEPS: [Step; 6] = [
    Step::FINEST,
    Step::PLAIN,
    Step { detail: Detail::Low, scale: 0.85 },
    Step { detail: Detail::Low, scale: 0.72 },
    Step { detail: Detail::Low, scale: 0.6 },
    Step { detail: Detail::Low, scale: 0.5 },
];
/// The median of this many frames is judged, so that one long frame changes nothing.
const FRAMES_JUDGED: usize = 15;
/// Longer than the frame of a 30 Hz screen, which no lower quality would shorten.
const SLOW_ON_A_CARD: Duration = Duration::from_millis(36);
const SLOW_IN_SOFTWARE: Duration = Duration::from_millis(28);
/// A frame under this share of a slow one has time to spare.
const ROOMY: f32 = 0.75;
/// The judgements in a row with time to spare before a finer step is tried.
const FIRST_PATIENCE: u32 = 4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Step {
    pub(super) detail: Detail,
    /// The scene's width and height, as a share of the window's.
    pub(super) scale: f32,
}

impl Step {
    pub(super) const FINEST: Self = Self { detail: Detail::High, scale: 1.0 };
    pub(super) const PLAIN: Self = Self { detail: Detail::Low, scale: 1.0 };
}

pub(super) struct Governor {
    /// Both are places in [`STEPS`].
    current: usize,
    finest: usize,
    slow: Duration,
    frames: Vec<Duration>,
    roomy_judgements: u32,
    patience: u32,
    last_change_was_finer: bool,
}

impl Governor {
    /// Software never tries high detail, whose shaders alone take it seconds to compile.
    pub(super) fn new(has_card: bool) -> Self {
        let (finest, slow) = if has_card { (0, SLOW_ON_A_CARD) } else { (1, SLOW_IN_SOFTWARE) };
        Self {
            current: finest,
            finest,
            slow,
            frames: Vec::new(),
            roomy_judgements: 0,
            patience: FIRST_PATIENCE,
            last_change_was_finer: false,
        }
    }

    pub(super) fn step(&self) -> Step {
        STEPS[self.current]
    }

    pub(super) fn count(&mut self, frame: Duration) {
        self.frames.push(frame);
        if self.frames.len() < FRAMES_JUDGED {
            return;
        }
        self.frames.sort();
        let median = self.frames[FRAMES_JUDGED / 2];
        self.frames.clear();
        let is_roomy = median < self.slow.mul_f32(ROOMY);
        self.roomy_judgements = if is_roomy { self.roomy_judgements + 1 } else { 0 };
        if median > self.slow {
            self.go_cheaper();
        } else if self.roomy_judgements >= self.patience {
            self.go_finer();
        }
    }

    fn go_cheaper(&mut self) {
        // Or a machine that is between two steps would flicker between them.
        if self.last_change_was_finer {
            self.patience = self.patience.saturating_mul(4);
        }
        self.last_change_was_finer = false;
        self.current = (self.current + 1).min(STEPS.len() - 1);
    }

    fn go_finer(&mut self) {
        self.roomy_judgements = 0;
        if self.current > self.finest {
            self.current -= 1;
            self.last_change_was_finer = true;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Draws frames that take as many milliseconds as `machine` says, and counts the changes of step.
    fn draw(governor: &mut Governor, frames: u32, machine: impl Fn(Step) -> f32) -> usize {
        let changes = (0..frames).filter(|_| {
            let step = governor.step();
            governor.count(Duration::from_secs_f32(machine(step) / 1000.0));
            governor.step() != step
        });
        changes.count()
    }

    #[test]
    fn a_slow_machine_gets_the_finest_scene_that_it_draws_in_time() {
        let mut governor = Governor::new(false);
        draw(&mut governor, 300, |step| 10.0 + 30.0 * step.scale * step.scale);
        assert_eq!(governor.step().scale, 0.72);
    }

    #[test]
    fn a_weak_card_gives_up_shadows_before_pixels() {
        let mut governor = Governor::new(true);
        draw(&mut governor, 300, |step| if step.detail == Detail::High { 50.0 } else { 30.0 });
        assert_eq!(governor.step(), Step::PLAIN);
    }

    #[test]
    fn a_30_hz_screen_is_no_reason_to_lower_the_quality() {
        let mut governor = Governor::new(true);
        assert_eq!(draw(&mut governor, 300, |_| 33.4), 0);
    }

    #[test]
    fn a_few_long_frames_change_nothing() {
        let mut governor = Governor::new(true);
        draw(&mut governor, 5, |_| 900.0);
        assert_eq!(draw(&mut governor, 100, |_| 16.7), 0);
    }

    #[test]
    fn quality_comes_back_when_the_machine_is_free_but_software_never_tries_shadows() {
        let mut governor = Governor::new(false);
        draw(&mut governor, 300, |_| 80.0);
        assert_eq!(governor.step().scale, 0.5);
        draw(&mut governor, 1000, |_| 10.0);
        assert_eq!(governor.step(), Step::PLAIN);
    }

    #[test]
    fn a_machine_between_two_steps_soon_stops_trying_the_finer() {
        let mut governor = Governor::new(true);
        let machine = |step: Step| if step.detail == Detail::High { 50.0 } else { 16.7 };
        draw(&mut governor, 6000, machine);
        assert!(draw(&mut governor, 20_000, machine) <= 4);
    }
}
