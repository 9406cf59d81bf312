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
}

impl Share {
    pub(super) fn add(&mut self, part: u32, whole: u32) {
        let (part, whole) = (f64::from(part), f64::from(whole));
        let [pp, pw, ww] = self.squares;
        self.squares = [pp + part * part, pw + part * whole, ww + whole * whole];
        self.matches += 1.0;
        self.part += part;
        self.whole += whole;
    }

    /// Wilson's interval. Shots in one match are not independent, so the number of trials is the
    /// one that would give the spread really seen between matches.
    fn interval(&self) -> Option<(f64, f64)> {
        let p = self.part / self.whole;
        let [pp, pw, ww] = self.squares;
        let variance = (pp - 2.0 * p * pw + p * p * ww) / (self.whole * self.whole);
        let effective = if variance > 1e-12 { p * (1.0 - p) / variance } else { self.matches };
        let n = effective.clamp(self.matches.min(self.whole), self.whole);
        let centre = p + Z * Z / (2.0 * n);
        let spread = Z * (p * (1.0 - p) / n + Z * Z / (4.0 * n * n)).sqrt();
        let scale = 1.0 + Z * Z / n;
        (p <= 1.0).then(|| (((centre - spread) / scale).max(0.0), (centre + spread) / scale))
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
    fn shots_that_hit_or_miss_together_count_as_one() {
        let all_or_nothing = (0..100).map(|game| (if game < 80 { 10 } else { 0 }, 10));
        assert_eq!(share(all_or_nothing), "80.0 (71.1-86.7)");
    }
}
