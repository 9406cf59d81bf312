//! Sums up many matches by AI level, with 95% confidence intervals, in constant memory.

use std::fmt::{self, Display};

use super::report::Report;
use crate::worms::sim::{Settings, TeamId, TeamStats};

/// The standard deviations on either side that hold 95%.
const Z: f64 = 1.96;
const COLUMNS: [&str; 4] = ["wins", "shots that hit", "friendly damage", "turns with no shot"];

pub(super) struct Table {
    title: String,
    matches: u64,
    levels: Vec<(&'static str, [Share; COLUMNS.len()])>,
    starter_wins: Share,
    draws: Share,
    before_sudden_death: Share,
    turns: u64,
    game_seconds: f64,
    wall_seconds: f64,
}

impl Table {
    pub(super) fn new(first: &Settings, seeds: u64) -> Self {
        let Settings { seed, scheme, map, worms_per_team, .. } = *first;
        let (teams, scheme, map, last) =
            (first.teams.len(), scheme.name(), map.name(), seed + (seeds - 1));
        let mut levels = Vec::new();
        for level in first.teams.iter().map(|team| team.player.name()) {
            if levels.iter().all(|(known, _)| *known != level) {
                levels.push((level, Default::default()));
            }
        }
        Self {
            title: format!(
                "{teams} teams of {worms_per_team}, {scheme}, {map}, seeds {seed} to {last}"
            ),
            matches: 0,
            levels,
            starter_wins: Share::default(),
            draws: Share::default(),
            before_sudden_death: Share::default(),
            turns: 0,
            game_seconds: 0.0,
            wall_seconds: 0.0,
        }
    }

    pub(super) fn add(&mut self, report: &Report) {
        self.matches += 1;
        self.turns += u64::from(report.turns);
        self.game_seconds += f64::from(report.ticks.seconds());
        self.wall_seconds += report.wall_seconds;
        self.starter_wins.add((report.winner == Some(TeamId(0))).into(), 1);
        self.draws.add(report.winner.is_none().into(), 1);
        self.before_sudden_death.add((!report.sudden_death).into(), 1);
        let winning_level = report.winner.map(|team| report.teams[team.index()].ai);
        for (level, [wins, hits, friendly, idle]) in &mut self.levels {
            let teams = report.teams.iter().filter(|team| team.ai == *level);
            let total =
                |count: fn(&TeamStats) -> u32| teams.clone().map(|team| count(&team.stats)).sum();
            wins.add((winning_level == Some(*level)).into(), 1);
            hits.add(total(|stats| stats.hits), total(|stats| stats.shots));
            friendly.add(total(|stats| stats.friendly_damage), total(|stats| stats.damage_dealt));
            idle.add(total(|stats| stats.turns - stats.shots), total(|stats| stats.turns));
        }
    }
}

impl Display for Table {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let matches = if self.matches == 1 { "match" } else { "matches" };
        writeln!(out, "{} {matches}: {}", self.matches, self.title)?;
        writeln!(out, "Percentages, with 95% confidence intervals\n")?;
        let mut row = |name: &str, cells: [String; COLUMNS.len()]| {
            writeln!(
                out,
                "{name:<9}{}",
                cells.map(|cell| format!("{cell:<21}")).concat().trim_end()
            )
        };
        row("level", COLUMNS.map(str::to_owned))?;
        for (level, shares) in &self.levels {
            row(level, shares.map(|share| share.to_string()))?;
        }
        writeln!(out, "\nwon by the team that starts   {}", self.starter_wins)?;
        writeln!(out, "drawn                         {}", self.draws)?;
        writeln!(out, "decided before sudden death   {}", self.before_sudden_death)?;
        writeln!(
            out,
            "turns a match                 {:.1}",
            self.turns as f64 / self.matches as f64
        )?;
        writeln!(
            out,
            "speed of one job              {:.0}× real time",
            self.game_seconds / self.wall_seconds
        )
    }
}

/// A ratio of two totals, to which each match adds a part and a whole.
#[derive(Clone, Copy, Default)]
struct Share {
    matches: f64,
    part: f64,
    whole: f64,
    /// The sums of part², part × whole and whole².
    squares: [f64; 3],
}

impl Share {
    fn add(&mut self, part: u32, whole: u32) {
        let (part, whole) = (f64::from(part), f64::from(whole));
        let [pp, pw, ww] = self.squares;
        self.squares = [pp + part * part, pw + part * whole, ww + whole * whole];
        (self.matches, self.part, self.whole) =
            (self.matches + 1.0, self.part + part, self.whole + whole);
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
