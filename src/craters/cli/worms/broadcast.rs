//! A battle royale as text, for a machine with no display.

use std::io::{self, IsTerminal, Write};
use std::time::Duration;

use worms_game::commentary::Commentator;
use worms_game::driving::session::Session;
use worms_sim::{Event, Match, MatchSetup};

use crate::cli::failure::{Outcome, remark};

/// The pause after each turn, when a person is reading along.
const READING_TIME: Duration = Duration::from_millis(250);

pub(super) fn run(setup: MatchSetup) -> Outcome {
    remark("There is no display, so here is a battle royale as text commentary.");
    let mut out = io::stdout().lock();
    let MatchSetup { seed, worms_per_team, .. } = setup;
    let (teams, scheme, map) = (setup.teams.len(), &setup.rules.name, setup.map_name());
    writeln!(
        out,
        "{teams} teams of {worms_per_team}, {scheme} rules, on the {map} of seed {seed}."
    )?;
    let (mut session, mut commentator) = (Session::new(setup), Commentator::default());
    while !session.is_finished() {
        session.tick_unattended();
        let game = session.game();
        for event in game.events() {
            let Some(line) = commentator.remark_on(event, game) else { continue };
            match event {
                Event::Turn { .. } => {
                    if out.is_terminal() {
                        std::thread::sleep(READING_TIME);
                    }
                    writeln!(out, "{:>4}. {line}", game.turn() + 1)?;
                }
                Event::End { .. } => {
                    write_standings(&mut out, game)?;
                    writeln!(out, "{line}")?;
                }
                _ => writeln!(out, "      {line}")?,
            }
        }
    }
    Ok(())
}

fn write_standings(out: &mut impl Write, game: &Match) -> io::Result<()> {
    let names = game.setup().teams.iter().map(|team| team.name.chars().count() + 2);
    let width = names.fold(8, usize::max);
    writeln!(out, "\n{:<width$}Level    Damage  Kills  Hits/shots  Worms left", "Team")?;
    for team in game.setup().team_ids() {
        let (setup, stats) = (game.setup().team(team), game.stats(team));
        let (name, level) = (&setup.name, setup.player.name());
        let accuracy = format!("{}/{}", stats.hits, stats.shots);
        let left = game.worms().filter(|worm| worm.team() == team).count();
        writeln!(
            out,
            "{name:<width$}{level:<8}{:>7}{:>7}{accuracy:>12}{left:>12}",
            stats.damage_dealt, stats.kills
        )?;
    }
    writeln!(out)
}
