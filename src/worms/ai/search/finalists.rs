//! The last stage of a search: its best plans are played in a fork, and ranked again.

use worms_sim::Match;

use super::{Plan, Search, WORK_PER_TICK};
use crate::appraisal::Appraisal;
use crate::rehearsal::Rehearsal;
use crate::situation::Situation;
use crate::thinker::Thinker;
use crate::threats::worst_reply;

/// A shot that could hurt it is rehearsed before it is taken, up to this many in all.
const MOST_REHEARSALS: u8 = 8;
/// The enemy's reply is only a guess, and counts for this much.
const REPLY_WEIGHT: f32 = 0.25;
/// The work of one tick of a rehearsal.
const REHEARSAL_WORK: u32 = 40;

impl Search {
    /// Spends the rest of a tick's work on the finalists, and tells whether there are no more.
    pub(super) fn rehearse(&mut self, game: &Match, thinker: &mut Thinker, mut work: u32) -> bool {
        while work < WORK_PER_TICK {
            work += REHEARSAL_WORK;
            let (Some((rehearsal, rank)), Some(fork)) = (&mut self.rehearsal, &mut thinker.fork)
            else {
                let Some(rank) = self.next_finalist() else { return true };
                let (situation, shot) = (&self.survey.situation, self.plans[rank].appraisal.shot);
                self.rehearsal =
                    Some((Rehearsal::begin(thinker.fork(game), game, situation, shot), rank));
                continue;
            };
            if rehearsal.advance(fork, game) {
                let mut plan = self.plans.remove(*rank);
                plan.appraisal.toll = rehearsal.toll(fork, game, &self.survey.situation);
                let Situation { skill, me, .. } = self.survey.situation;
                if skill.thinks_ahead {
                    let usual = *self
                        .usual_reply
                        .get_or_insert_with(|| worst_reply(game, me.id, None, &mut work));
                    plan.appraisal.other_worth +=
                        REPLY_WEIGHT * (usual - worst_reply(fork, me.id, None, &mut work));
                }
                self.rank(Plan { is_rehearsed: true, ..plan });
                (self.rehearsal, self.rehearsals_done) = (None, self.rehearsals_done + 1);
            }
        }
        false
    }

    /// Beyond the least number, only a plan that would otherwise be taken on trust is rehearsed.
    fn next_finalist(&self) -> Option<usize> {
        let skill = self.survey.situation.skill;
        let [least, most] = skill.finalists;
        let (rank, plan) = self.plans.iter().enumerate().find(|(_, plan)| !plan.is_rehearsed)?;
        let Appraisal { reaches_anyone, is_close_to_home, .. } = plan.appraisal;
        let is_in_doubt = is_close_to_home || (reaches_anyone && skill.sees_consequences);
        let is_due = self.rehearsals_done < least || (rank == 0 && self.rehearsals_done < most);
        let is_rash = rank == 0
            && is_close_to_home
            && skill.is_seasoned
            && self.rehearsals_done < MOST_REHEARSALS;
        ((is_due && is_in_doubt) || is_rash).then_some(rank)
    }
}
