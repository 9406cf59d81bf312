//! The state machine that plays one turn: what to do next, each time that a task is done.

use rand::SeedableRng;
use rand_pcg::Pcg32;

use super::gunner::Gunner;
use super::search::{Plan, Search};
use super::situation::{Shot, Situation};
use super::skill::Skill;
use super::survey::{Stand, Survey};
use super::task::{LAST_CALL, Status, Task};
use super::walker::Walker;
use super::{Mind, State, Strategy, retreat, rookie, strategy};
use crate::worms::sim::{Controls, Match, Phase, Placed, Player, Ticks, Worm};

/// It stays in each state at least this long, time allowing, so that a spectator can follow.
const BEAT: Ticks = Ticks(12);
/// The longest that it plans to walk to take position, and then to find a shot.
const LONGEST_WALK: Ticks = Ticks::from_seconds(12.0);
const LONGEST_APPROACH: Ticks = Ticks::from_seconds(24.0);
/// What it sets aside for looking round, before it walks.
const SURVEYING_TIME: Ticks = Ticks::from_seconds(1.0);
/// How many times in a turn it will set out to find a shot.
const MOST_APPROACHES: u8 = 3;
/// With an enemy this near, in metres, it is worth looking at weapons for close quarters.
const CLOSE_QUARTERS: f32 = 9.0;

pub(crate) struct Pilot {
    mind: Mind,
    skill: Skill,
    dice: Pcg32,
    task: Task,
    state_began: Ticks,
    approaches: u8,
}

impl Pilot {
    /// `None` on a person's turn. Its dice depend only on the match's seed and the turn.
    pub(crate) fn for_turn(game: &Match) -> Option<Self> {
        let (settings, me) = (game.settings(), game.active_worm()?);
        let Player::Ai(level) = settings.team(me.team()).player else { return None };
        let skill = Skill::of(level);
        let horizon = if skill.rehearses { LONGEST_WALK } else { strategy::STROLL };
        game.outcome().is_none().then(|| Self {
            mind: Mind::new(level, me.id),
            skill,
            dice: Pcg32::seed_from_u64(settings.seed.rotate_left(24) ^ u64::from(game.turn() + 1)),
            task: survey(game, Situation::of(game, me, skill), horizon),
            state_began: game.now(),
            approaches: 0,
        })
    }

    pub(crate) fn mind(&self) -> &Mind {
        &self.mind
    }

    /// The buttons for the next tick.
    pub(crate) fn steer(&mut self, game: &Match) -> Controls {
        let Some(me) = game.active_worm().filter(|_| game.phase().takes_controls()) else {
            return Controls::NONE;
        };
        let status = self.task.advance(game, &me, &mut self.dice);
        if let Status::Busy(buttons) = status {
            return buttons;
        }
        let is_unhurried = game.clock() > Some(LAST_CALL);
        let lingers = is_unhurried && game.now() - self.state_began < BEAT;
        if !lingers {
            let done = std::mem::replace(&mut self.task, Task::Finish(Controls::NONE));
            let (state, task) = self.after(done, matches!(status, Status::Failed), game, me);
            if state != self.mind.state {
                (self.mind.state, self.state_began) = (state, game.now());
            }
            self.mind.route =
                if let Task::Walk(walker) = &task { walker.route() } else { Vec::new() };
            self.task = task;
        }
        Controls::NONE
    }

    /// The whole state machine.
    fn after(&mut self, done: Task, failed: bool, game: &Match, me: Placed<Worm>) -> (State, Task) {
        use State::*;
        let skill = self.skill;
        let look = || Situation::of(game, me, skill);
        let may_approach =
            self.approaches < MOST_APPROACHES && game.clock() > Some(LAST_CALL + BEAT);
        match (self.mind.state, done) {
            (ChooseStrategy, Task::Survey(survey)) => self.choose_strategy(game, survey),
            (ChooseStrategy, Task::Compare(search)) => self.take_vantage(game, &search),
            (TakePosition, _) => (ChooseTarget, self.choose_target(game, look())),
            (ChooseTarget, done) => {
                let situation = look();
                let (shot, is_good) = self.judge(game, &done);
                if may_approach && (!is_good || self.might_do_better_up_close(&situation)) {
                    (Approach, self.set_out(game, situation))
                } else {
                    (Approach, Task::Consider(shot))
                }
            }
            (Approach, Task::Survey(survey)) if skill.rehearses => {
                (Approach, Task::Compare(Search::over(game, survey)))
            }
            (Approach, Task::Survey(survey)) => {
                let target = self.mind.target.and_then(|target| game.worm(target));
                let stand =
                    target.map(|target| rookie::firing_line(game, &survey, target.position));
                (Approach, walk(&survey, stand.unwrap_or(survey.here())))
            }
            (Approach, Task::Compare(search)) => (Approach, self.walk_to_a_shot(game, &search)),
            (Approach, Task::Walk(_)) if failed && may_approach => {
                (Approach, self.set_out(game, look()))
            }
            (Approach, Task::Walk(_)) => (Approach, self.solve(game, look())),
            (Approach | Aim, done @ (Task::Solve(_) | Task::Consider(_))) => {
                let (shot, _) = self.judge(game, &done);
                let shot = shot.or_else(|| self.last_resort(game, &look()));
                let aim = |shot| Task::Aim(Gunner::new(shot, game, skill, &mut self.dice));
                (Aim, shot.map_or(Task::Finish(Controls::SKIP), aim))
            }
            (Aim, Task::Aim(gunner)) => (Fire, Task::Fire(gunner)),
            (Fire, Task::Fire(_)) if matches!(game.phase(), Phase::Acting { .. }) => {
                (Fire, Task::AwaitCalm)
            }
            (Fire, Task::AwaitCalm) => (Aim, self.solve(game, look())),
            (Fire, Task::Fire(_)) if skill.rehearses => {
                (Fire, Task::Survey(Survey::new(look(), retreat::horizon(game))))
            }
            (Fire, Task::Survey(survey)) => (Fire, walk(&survey, &retreat::shelter(game, &survey))),
            (state, _) => (state, Task::Finish(Controls::NONE)),
        }
    }

    fn choose_strategy(&mut self, game: &Match, survey: Survey) -> (State, Task) {
        let errand = strategy::errand(game, &survey);
        if errand.is_none() && self.skill.seeks_vantage {
            return (State::ChooseStrategy, Task::Compare(Search::over(game, survey)));
        }
        let (strategy, stand) =
            errand.unwrap_or_else(|| strategy::whim(game, &survey, &mut self.dice));
        self.mind.strategy = Some(strategy);
        (State::TakePosition, walk(&survey, &stand))
    }

    fn take_vantage(&mut self, game: &Match, search: &Search) -> (State, Task) {
        self.mind.show_search(game, search);
        let stand = search.best().filter(Plan::is_decent).map(|plan| plan.stand);
        let stand = stand.unwrap_or(*search.survey.here());
        self.mind.strategy =
            Some(if stand.time > Ticks(0) { Strategy::Vantage } else { Strategy::Stay });
        (State::TakePosition, walk(&search.survey, &stand))
    }

    fn choose_target(&mut self, game: &Match, situation: Situation) -> Task {
        if !self.skill.rehearses {
            self.mind.target =
                rookie::choose_target(&situation, &mut self.dice).map(|worm| worm.id);
        }
        self.solve(game, situation)
    }

    /// Starts to work out the shot from where the worm stands.
    fn solve(&mut self, game: &Match, situation: Situation) -> Task {
        if self.skill.rehearses {
            return Task::Solve(Search::here(game, situation));
        }
        let target = self.mind.target.and_then(|target| game.worm(target));
        let shot = target.and_then(|target| {
            rookie::lob(game, &situation, situation.me.position, target.position)
        });
        self.mind.show_guess(game, &situation, shot);
        Task::Consider(shot)
    }

    /// The shot that a task came up with, and whether it is good enough to stop looking.
    fn judge(&mut self, game: &Match, done: &Task) -> (Option<Shot>, bool) {
        match done {
            Task::Solve(search) => {
                self.mind.show_search(game, search);
                // Doing nothing is better than a shot that does more harm than good.
                let plan = search.best().filter(|plan| plan.appraisal.worth >= 0.0);
                self.mind.chosen = plan.and(self.mind.weighed.first().cloned());
                (plan.map(|plan| plan.appraisal.shot), plan.is_some_and(|plan| plan.is_decent()))
            }
            &Task::Consider(shot) => (shot, shot.is_some()),
            _ => (None, false),
        }
    }

    fn might_do_better_up_close(&self, situation: &Situation) -> bool {
        let has_compared = matches!(self.mind.strategy, Some(Strategy::Vantage | Strategy::Stay))
            && self.skill.seeks_vantage;
        let is_near =
            |enemy: &Placed<Worm>| enemy.position.distance(situation.me.position) < CLOSE_QUARTERS;
        self.skill.rehearses && !has_compared && situation.enemies().any(is_near)
    }

    fn set_out(&mut self, game: &Match, situation: Situation) -> Task {
        self.approaches += 1;
        self.mind.chosen = None;
        survey(game, situation, LONGEST_APPROACH)
    }

    /// With no shot to be had from anywhere, it closes in to dig.
    fn walk_to_a_shot(&mut self, game: &Match, search: &Search) -> Task {
        self.mind.show_search(game, search);
        let stand = search.best().map(|plan| plan.stand);
        walk(&search.survey, &stand.unwrap_or(*search.survey.here()))
    }

    /// A rookie whose target stayed out of range fires at whoever is nearest.
    fn last_resort(&mut self, game: &Match, situation: &Situation) -> Option<Shot> {
        let from = situation.me.position;
        let nearest = situation.nearest_enemy(from).filter(|_| !self.skill.rehearses)?;
        let shot = rookie::lob(game, situation, from, nearest.position);
        let shot = shot.or(Some(rookie::long_shot(game, situation, nearest.position)));
        self.mind.target = Some(nearest.id);
        self.mind.show_guess(game, situation, shot);
        shot
    }
}

/// Looks no further than it can walk before the last call.
fn survey(game: &Match, situation: Situation, longest: Ticks) -> Task {
    let spare = game.clock().unwrap_or_default() - LAST_CALL - SURVEYING_TIME;
    Task::Survey(Survey::new(situation, spare.min(longest)))
}

fn walk(survey: &Survey, stand: &Stand) -> Task {
    Task::Walk(Walker::to(survey, stand))
}
