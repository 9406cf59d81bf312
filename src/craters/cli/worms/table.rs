//! Sums up many matches by AI level, with 95% confidence intervals, in constant memory.

use std::fmt::{self, Display};

use worms_sim::{MatchSetup, TeamId, TeamStats};

use super::report::MatchReport;
use super::share::Share;

const COLUMNS: [&str; 4] = ["wins", "shots that hit", "friendly damage", "turns with no shot"];

pub(super) struct SummaryTable {
    title: String,
    last_seed: u64,
    matches: u64,
    levels: Vec<(&'static str, [Share; COLUMNS.len()])>,
    starter_wins: Share,
    draws: Share,
    before_sudden_death: Share,
    turns: u64,
    game_seconds: f64,
    wall_seconds: f64,
}

impl SummaryTable {
    pub(super) fn new(first: &MatchSetup) -> Self {
        let MatchSetup { seed, worms_per_team, .. } = *first;
        let (teams, scheme, map) = (first.teams.len(), &first.rules.name, first.map_name());
        let mut levels = Vec::new();
        for level in first.teams.iter().map(|team| team.player.name()) {
            if levels.iter().all(|(known, _)| *known != level) {
                let share = Share::default();
                levels.push((level, [share, share, Share::unbounded(), share]));
            }
        }
        Self {
            title: format!("{teams} teams of {worms_per_team}, {scheme}, {map}, seeds {seed}"),
            last_seed: seed,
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

    pub(super) fn matches(&self) -> u64 {
        self.matches
    }

    pub(super) fn add(&mut self, report: &MatchReport) {
        self.matches += 1;
        self.last_seed = report.seed;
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

impl Display for SummaryTable {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let matches = if self.matches == 1 { "match" } else { "matches" };
        writeln!(out, "{} {matches}: {} to {}", self.matches, self.title, self.last_seed)?;
        writeln!(out, "Percentages, with 95% confidence intervals\n")?;
        let mut row = |name: &str, cells: [String; COLUMNS.len()]| {
            let cells = cells.map(|cell| format!("{cell:<21}")).concat();
            writeln!(out, "{name:<9}{}", cells.trim_end())
        };
        row("level", COLUMNS.map(str::to_owned))?;
        for (level, shares) in &self.levels {
            row(level, shares.map(|share| share.to_string()))?;
        }
        writeln!(out, "\nwon by the team that starts   {}", self.starter_wins)?;
        writeln!(out, "drawn                         {}", self.draws)?;
        writeln!(out, "decided before sudden death   {}", self.before_sudden_death)?;
        let turns = self.turns as f64 / self.matches as f64;
        writeln!(out, "turns a match                 {turns:.1}")?;
        let speed = self.game_seconds / self.wall_seconds;
        writeln!(out, "speed of one job              {speed:.0}× real time")
    }
}
