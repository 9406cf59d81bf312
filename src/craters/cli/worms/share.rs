//! A percentage over many matches, with its 95% confidence interval.

use std::fmt::{self, Display};

/// The standard deviations on either side that hold 95%.
const Z: f64 = 1.96;

/// A ratio of two totals, to which each match adds a part and a whole.
#[derive(Clone, Copy, Default)]
pub(super) struct Share {
    matches: f64,
    part: f64,
    whole: f64,
    /// The sums of part², part × whole and whole².
    squares: [f64; 3],
    /// The part is not some of the whole, and so can be more than all of it.
    is_unbounded: bool,
}

impl Share {
    pub(super) fn unbounded() -> Self {
        Self { is_unbounded: true, ..Self::default() }
    }

    pub(super) fn add(&mut self, part: u32, whole: u32) {
        let (part, whole) = (f64::from(part), f64::from(whole));
        let [pp, pw, ww] = self.squares;
        self.squares = [pp + part * part, pw + part * whole, ww + whole * whole];
        self.matches += 1.0;
        self.part += part;
        self.whole += whole;
    }

    fn interval(&self) -> Option<(f64, f64)> {
        let p = self.part / self.whole;
        let [pp, pw, ww] = self.squares;
        let variance = (pp - 2.0 * p * pw + p * p * ww).max(0.0) / (self.whole * self.whole);
        if !self.is_unbounded {
            return Some(self.wilsons_interval(p, variance));
        }
        // The delta method, on the ratio's logarithm.
        let spread = (Z * (variance * self.matches / (self.matches - 1.0)).sqrt() / p).exp();
        (self.matches > 1.0 && spread.is_finite()).then_some((p / spread, p * spread))
    }

    /// Shots in one match are not independent, so the number of trials is the one that would give
    /// the spread really seen between matches.
    fn wilsons_interval(&self, p: f64, variance: f64) -> (f64, f64) {
        let effective = if variance > 1e-12 { p * (1.0 - p) / variance } else { self.matches };
        let n = effective.clamp(self.matches.min(self.whole), self.whole);
        let centre = p + Z * Z / (2.0 * n);
        let spread = Z * (p * (1.0 - p) / n + Z * Z / (4.0 * n * n)).sqrt();
        let scale = 1.0 + Z * Z / n;
        (((centre - spread) / scale).max(0.0), (centre + spread) / scale)
    }
}

impl Display for Share {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        if self.whole == 0.0 {
            return write!(out, "-");
        }
        write!(out, "{:.1}", 100.0 * self.part / self.whole)?;
        match self.interval() {
            Some((low, high)) => write!(out, " ({:.1}-{:.1})", 100.0 * low, 100.0 * high),
            None => Ok(()),
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};

    use super::*;

    fn share(matches: impl IntoIterator<Item = (u32, u32)>) -> String {
        let mut share = Share::default();
        matches.into_iter().for_each(|(part, whole)| share.add(part, whole));
        share.to_string()
    }

    #[test]
    fn wins_get_wilsons_interval() {
        assert_eq!(share((0..100).map(|game| ((game < 80).into(), 1))), "80.0 (71.1-86.7)");
        assert_eq!(share([(1, 1); 10]), "100.0 (72.2-100.0)");
        assert_eq!(share([(0, 0)]), "-");
    }

    #[test]
    fn the_interval_of_a_ratio_that_can_pass_100_holds_the_truth_as_often_as_it_says() {
        let mut dice = rand_pcg::Pcg32::seed_from_u64(1);
        let holds = |_: &u32| {
            let mut ratio = Share::unbounded();
            (0..40).for_each(|_| ratio.add(dice.random_range(0..=192), dice.random_range(0..=200)));
            ratio.interval().is_some_and(|(low, high)| (low..high).contains(&0.96))
        };
        let times = (0..1000).filter(holds).count();
        assert!((930..=970).contains(&times), "{times}");
    }

    #[test]
    fn shots_that_hit_or_miss_together_count_as_one() {
        let all_or_nothing = (0..100).map(|game| (if game < 80 { 10 } else { 0 }, 10));
        assert_eq!(share(all_or_nothing), "80.0 (71.1-86.7)");
    }
}
