//! The six states, each with a file, a system, and the steps within it.
//!
//! A system reads the match, writes the tick's [`Controls`], and gives the next state once its own
//! is done.

#![expect(clippy::large_enum_variant, reason = "there is only one of each, and it seldom moves")]

mod aim;
mod approach;
mod choose_strategy;
mod choose_target;
mod fire;
mod take_position;

use bevy::ecs::prelude::*;
use bevy::math::Vec2;
use worms_sim::{Controls, Match, Phase, Shot, Ticks};

use super::deadlines::{last_call, surveying_time};
use super::flinch::flinch;
use super::gunner::Gunner;
use super::mind::State;
use super::planners::Deliberation;
use super::shelter::ShelterSearch;
use super::thinker::Thinker;
use super::travel::{Progress, Survey, Walker};

/// With less time to spare than this it does not think of gear.
const SHORTEST_RIDE: Ticks = Ticks::from_seconds(3.0);

#[derive(Component)]
pub(super) enum AiState {
    ChooseStrategy(StrategyStep),
    TakePosition(Walker),
    ChooseTarget(Deliberation),
    Approach(ApproachStep),
    Aim(AimStep),
    Fire(FireStep),
}

pub(super) enum StrategyStep {
    Surveying(Survey),
    Deciding(Deliberation),
}

pub(super) enum ApproachStep {
    /// It has the shot that it wants, or can get no better.
    Staying(Option<Shot>),
    Surveying(Survey),
    FindingPlace(Deliberation),
    Walking(Walker),
    FindingShot(Deliberation),
}

pub(super) enum AimStep {
    FindingShot(Deliberation),
    Aiming(Gunner),
    /// Every shot would do more harm than good.
    Skipping,
}

pub(super) enum FireStep {
    Firing(Gunner),
    /// As far as this.
    Boring(Vec2),
    /// Between a gun's shots.
    AwaitingCalm,
    Surveying(Survey),
    FindingShelter(ShelterSearch),
    Retreating(Walker),
    Done,
}

type AiPlayer<'w, 's> =
    Single<'w, 's, (&'static mut AiState, &'static mut Thinker, &'static mut Controls)>;

/// Runs the system for the state that `player` is in.
pub(super) fn run(world: &mut World, player: Entity, game: &Match) -> Option<AiState> {
    let next = match world.get(player)? {
        AiState::ChooseStrategy(_) => {
            world.run_system_cached_with(choose_strategy::choose_strategy, game)
        }
        AiState::TakePosition(_) => {
            world.run_system_cached_with(take_position::take_position, game)
        }
        AiState::ChooseTarget(_) => {
            world.run_system_cached_with(choose_target::choose_target, game)
        }
        AiState::Approach(_) => world.run_system_cached_with(approach::approach, game),
        AiState::Aim(_) => world.run_system_cached_with(aim::aim, game),
        AiState::Fire(_) => world.run_system_cached_with(fire::fire, game),
    };
    next.expect("the seat has one player, with all its components")
}

impl AiState {
    /// A turn that is taken up in the middle may be past choosing anything.
    pub(super) fn first(game: &Match, thinker: &Thinker) -> Self {
        if game.shots_fired() > 0 || game.charge().is_some() {
            return Self::Fire(FireStep::AwaitingCalm);
        }
        let longest = thinker.planner().longest_walk();
        let rides = thinker.planner().opens_with_rides(game, thinker);
        Self::ChooseStrategy(StrategyStep::Surveying(survey(game, thinker, longest, rides)))
    }

    pub(super) fn name(&self) -> State {
        match self {
            Self::ChooseStrategy(_) => State::ChooseStrategy,
            Self::TakePosition(_) => State::TakePosition,
            Self::ChooseTarget(_) => State::ChooseTarget,
            Self::Approach(_) => State::Approach,
            Self::Aim(_) => State::Aim,
            Self::Fire(_) => State::Fire,
        }
    }
}

/// Looks no further than it can walk before the last call.
fn survey(game: &Match, thinker: &Thinker, longest: Ticks, rides: bool) -> Survey {
    let spare = game.clock().unwrap_or_default() - last_call(game) - surveying_time(game);
    let survey = Survey::new(thinker.look(game), spare.min(longest));
    if rides && spare > SHORTEST_RIDE { survey.with_rides() } else { survey }
}

/// Presses the walker's buttons, and gives how the walk ended once it has.
fn walk(
    walker: &mut Walker,
    game: &Match,
    thinker: &mut Thinker,
    controls: &mut Controls,
) -> Option<Progress> {
    if thinker.mind.route.is_empty() {
        thinker.mind.route = walker.route(game);
    }
    // A press would start the clock before a spectator has found the worm.
    if matches!(game.phase(), Phase::Ready { .. }) {
        return None;
    }
    if let Some(buttons) = flinch(game, thinker).filter(|_| game.shots_fired() == 0) {
        *controls = buttons;
        return None;
    }
    let is_late = game.shots_fired() == 0
        && !thinker.has_given_up
        && thinker.me.motion.is_grounded()
        && game.clock() <= Some(last_call(game));
    let ending = match walker.steer(game, &thinker.me) {
        Progress::Going(buttons) if is_late && buttons != Controls::NONE => Progress::Arrived,
        Progress::Going(buttons) => {
            *controls = buttons;
            return None;
        }
        ending => ending,
    };
    thinker.mind.route.clear();
    Some(ending)
}
