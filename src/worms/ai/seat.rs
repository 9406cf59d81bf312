//! The AI as a [`ControlSource`]: a `World` with one entity, and on each tick the system for its state.

use bevy::ecs::prelude::*;
use worms_sim::{ControlSource, Controls, Level, Match, Ticks};

use super::deadlines::last_call;
use super::mind::Mind;
use super::states::{self, AiState};
use super::thinker::Thinker;

/// It stays in each state at least this long, time allowing, so that a spectator can follow.
const LEAST_TIME_IN_A_STATE: Ticks = Ticks(12);

/// One serves every AI team of a match, since the AI remembers nothing between turns.
pub struct AiSeat {
    world: World,
    player: Entity,
    /// `None` on a person's turn.
    progress: Option<StateProgress>,
    /// The level at which it plays a person's team, if it does.
    stand_in: Option<Level>,
}

struct StateProgress {
    state_began: Ticks,
    next: Option<AiState>,
}

impl AiSeat {
    pub fn new(game: &Match) -> Self {
        Self::standing_in(game, None)
    }

    /// With a level, it plays people's teams too.
    pub fn standing_in(game: &Match, stand_in: Option<Level>) -> Self {
        let mut world = World::new();
        let player = world.spawn_empty().id();
        let mut seat = Self { world, player, progress: None, stand_in };
        seat.take_turn(game);
        seat
    }

    /// Starts to think about the turn from wherever it has got to, if it is an AI's.
    pub fn take_turn(&mut self, game: &Match) {
        self.progress = None;
        let Some(me) = game.active_worm().filter(|_| game.outcome().is_none()) else { return };
        let own_level = game.setup().team(me.team()).player.level();
        let Some(level) = own_level.or(self.stand_in) else { return };
        let mut player = self.world.entity_mut(self.player);
        let fork = player.get_mut::<Thinker>().and_then(|mut last| last.fork.take());
        let mut thinker = Thinker { fork, ..Thinker::new(game, me, level) };
        let state = AiState::first(game, &thinker);
        thinker.mind.state = state.name();
        player.insert((state, thinker, Controls::NONE));
        self.progress = Some(StateProgress { state_began: game.now(), next: None });
    }

    /// It thinks no more until [`Self::take_turn`].
    pub fn stand_down(&mut self) {
        self.progress = None;
    }

    pub fn mind(&self) -> Option<&Mind> {
        self.progress.as_ref()?;
        self.world.get::<Thinker>(self.player).map(|thinker| &thinker.mind)
    }

    fn think(&mut self, game: &Match) -> Option<Controls> {
        let progress = self.progress.as_mut()?;
        let me = game.active_worm().filter(|_| game.phase().takes_controls())?;
        *self.world.get_mut::<Controls>(self.player)? = Controls::NONE;
        if progress.next.is_none() {
            self.world.get_mut::<Thinker>(self.player)?.me = me;
            progress.next = states::run(&mut self.world, self.player, game);
        }
        let least = LEAST_TIME_IN_A_STATE.min(Ticks(game.rules().turn_time.0 / 100));
        let is_seen = game.now() - progress.state_began >= least;
        if let Some(next) =
            progress.next.take_if(|_| is_seen || game.clock() <= Some(last_call(game)))
        {
            progress.state_began = game.now();
            self.world.get_mut::<Thinker>(self.player)?.mind.state = next.name();
            self.world.entity_mut(self.player).insert(next);
        }
        self.world.get(self.player).copied()
    }
}

impl ControlSource for AiSeat {
    /// It is always ready, since it spreads its thinking over ticks in which it presses nothing.
    fn controls(&mut self, game: &Match) -> Option<Controls> {
        Some(self.think(game).unwrap_or(Controls::NONE))
    }
}
