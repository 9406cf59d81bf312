//! One go at a mission: it follows the match, and says when it is won or lost.

use std::sync::Arc;

use bevy::math::Vec2;
use worms_sim::{Controls, Match, Ticks, WormId};

use super::deeds::{Deeds, PLAYER, health_of_players_side, is_players_turn_next};
use super::goal::{Objective, Step};
use super::merit::Merit;
use super::mission::{Mission, Occasion};

/// A daily challenge's score.
const POINTS_FOR_WINNING: u32 = 1000;
const POINTS_FOR_HEALTH: u32 = 3;
const POINTS_LOST_A_TURN: u32 = 40;
const LEAST_SCORE: u32 = 100;

#[derive(Clone)]
pub struct Attempt {
    mission: Arc<Mission>,
    steps_done: usize,
    deeds: Deeds,
    verdict: Option<Verdict>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Won { stars: u8, score: u32 },
    Lost(Defeat),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Defeat {
    WipedOut,
    Bereaved(WormId),
    OutOfTurns,
    /// Nobody has checked that a day's enemies do not drown by themselves, so it takes a hit.
    NoHit,
}

impl Attempt {
    pub(crate) fn at(mission: Arc<Mission>) -> Self {
        Self { mission, steps_done: 0, deeds: Deeds::default(), verdict: None }
    }

    /// After each tick.
    pub(crate) fn follow(&mut self, game: &Match) {
        self.deeds.count(game);
        while self.is_step_done(game) {
            self.steps_done += 1;
        }
        self.verdict = self.judge(game);
    }

    fn is_step_done(&self, game: &Match) -> bool {
        let ahead = &self.mission.steps[self.steps_done..];
        // Whoever does the deed has no need of the advice before it.
        let is_advice = |step: &&Step| step.until.is_preparation();
        let mut excuses = ahead.iter().take(ahead.iter().take_while(is_advice).count() + 1);
        let is_met = |step: &Step| step.until.is_met(game, &self.deeds);
        ahead.first().is_some_and(is_met) || excuses.next_back().is_some_and(is_met)
    }

    /// A fight is judged when its turn has run its course, and a race as soon as the worm stands.
    fn judge(&self, game: &Match) -> Option<Verdict> {
        let is_done = self.steps_done == self.mission.steps.len();
        if game.now() != game.opening().tick() {
            let is_race = matches!(
                self.mission.last_objective(),
                Some(Objective::Reach(_) | Objective::Collect(_))
            );
            let stands = || game.active_worm().is_some_and(|worm| worm.motion.is_grounded());
            return (is_done && is_race && stands()).then(|| self.victory(game));
        }
        let is_out_of_turns = self.mission.turn_limit.is_some_and(|most| self.deeds.turns >= most);
        if let Some(worm) = self.deeds.guarded_worm_lost {
            Some(Verdict::Lost(Defeat::Bereaved(worm)))
        } else if game.worms().all(|worm| worm.team() != PLAYER) {
            Some(Verdict::Lost(Defeat::WipedOut))
        } else if is_done || game.outcome().is_some() {
            let is_daily = matches!(self.mission.occasion, Occasion::Daily(_));
            let is_unearned = is_daily && game.stats(PLAYER).hits == 0;
            Some(if is_unearned { Verdict::Lost(Defeat::NoHit) } else { self.victory(game) })
        } else {
            (is_out_of_turns && is_players_turn_next(game))
                .then_some(Verdict::Lost(Defeat::OutOfTurns))
        }
    }

    fn victory(&self, game: &Match) -> Verdict {
        let earned = POINTS_FOR_WINNING + POINTS_FOR_HEALTH * health_of_players_side(game);
        let score = earned.saturating_sub(POINTS_LOST_A_TURN * self.deeds.turns).max(LEAST_SCORE);
        Verdict::Won {
            stars: 1 + self.merits(game).filter(|&(_, holds)| holds).count() as u8,
            score,
        }
    }

    pub fn mission(&self) -> &Arc<Mission> {
        &self.mission
    }

    pub fn verdict(&self) -> Option<Verdict> {
        self.verdict
    }

    pub fn steps_done(&self) -> usize {
        self.steps_done
    }

    /// `None` once there is nothing left to do.
    pub fn step(&self) -> Option<&Step> {
        self.mission.steps.get(self.steps_done).filter(|_| self.verdict.is_none())
    }

    /// The nearest to the active worm of the places that the step is about.
    pub fn nearest_goal(&self, game: &Match) -> Option<Vec2> {
        let (places, from) = (self.step()?.until.places(game), game.active_worm()?.position);
        places.into_iter().min_by(|a, b| a.distance(from).total_cmp(&b.distance(from)))
    }

    /// Such as crates collected, and crates wanted.
    pub fn count(&self) -> Option<[u32; 2]> {
        self.step()?.until.count(&self.deeds)
    }

    /// Each with whether it would count if the mission were won now.
    pub fn merits(&self, game: &Match) -> impl Iterator<Item = (Merit, bool)> {
        self.mission.merits.iter().map(|&merit| (merit, merit.holds(game, &self.deeds)))
    }

    /// The player's own, the one in progress included.
    pub fn turns(&self) -> u32 {
        self.deeds.turns
    }

    pub fn time(&self) -> Ticks {
        self.deeds.time
    }

    /// What the stored solution presses on the next tick of one of the player's turns.
    pub(crate) fn solutions_controls(&self, game: &Match) -> Controls {
        let tick = game.now() - game.opening().tick();
        // A turn is counted on its first tick.
        let turn = self.deeds.turns - u32::from(tick > Ticks(0));
        self.mission.solution.as_ref().map_or(Controls::NONE, |solution| solution.at(turn, tick))
    }
}
