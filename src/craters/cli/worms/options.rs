//! The match that a command's flags describe.

use worms_sim::MatchSetup;

use crate::cli::failure::{Failure, remark};
use crate::flags::MatchOptions;

pub(in crate::cli) fn match_setup(
    options: &MatchOptions,
    usual_teams: u8,
    humans: u8,
) -> Result<MatchSetup, Failure> {
    let mut notes = Vec::new();
    let setup = options.setup(usual_teams, humans, &mut notes);
    notes.iter().for_each(|note| remark(format_args!("note: {note}")));
    let setup = setup?;
    let ai_teams = setup.teams.len() - usize::from(humans);
    let spare = Vec::from_iter(options.spare_levels(ai_teams).iter().map(|level| level.name()));
    if !spare.is_empty() {
        let (teams, spare) = (if ai_teams == 1 { "team" } else { "teams" }, spare.join(", "));
        remark(format_args!(
            "note: the match has {ai_teams} AI {teams}, so --ai leaves out {spare}"
        ));
    }
    Ok(setup)
}
