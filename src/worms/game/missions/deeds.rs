//! What the player has done in an attempt, counted from the sim's events.

use worms_sim::{Cause, Event, Match, Motion, Phase, TeamId, Ticks, WormId};

pub(crate) const PLAYER: TeamId = TeamId(0);

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Deeds {
    /// The one in progress included.
    pub(super) turns: u32,
    /// For which the player's clock has run.
    pub(super) time: Ticks,
    pub(super) crates: u32,
    pub(super) tools_used: u32,
    pub(super) enemies_drowned: u32,
    /// These two are of the player's side.
    pub(super) damage_taken: u32,
    pub(super) worms_lost: u32,
    pub(super) guarded_worm_lost: Option<WormId>,
}

impl Deeds {
    /// After each tick.
    pub(super) fn count(&mut self, game: &Match) {
        let is_playing = match game.phase() {
            // A key that is held as the turn opens moves the worm before the turn's clock starts.
            Phase::Ready { .. } => {
                game.active_worm().is_some_and(|it| it.motion == Motion::Walking)
            }
            phase => matches!(phase, Phase::Acting { .. }),
        };
        if game.active().team() == PLAYER && is_playing {
            self.time = self.time + Ticks(1);
        }
        let is_own = |worm: WormId| worm.team() == PLAYER;
        let is_friend = |worm: WormId| game.are_allies(worm.team(), PLAYER);
        for event in game.events() {
            match *event {
                Event::Turn { worm, .. } if is_own(worm) => self.turns += 1,
                Event::CrateCollected { worm, .. } if is_own(worm) => self.crates += 1,
                Event::ToolUsed { worm, is_again: false, .. } if is_own(worm) => {
                    self.tools_used += 1
                }
                Event::Damage { worm, amount, .. } if is_friend(worm) => {
                    self.damage_taken += u32::from(amount);
                }
                Event::Death { worm, .. } if is_friend(worm) => {
                    self.worms_lost += 1;
                    self.guarded_worm_lost =
                        self.guarded_worm_lost.or((!is_own(worm)).then_some(worm));
                }
                Event::Death { cause: Cause::Drowned, .. } => self.enemies_drowned += 1,
                _ => {}
            }
        }
    }
}

pub(super) fn health_of_players_side(game: &Match) -> u32 {
    let friends = game.worms().filter(|worm| game.are_allies(worm.team(), PLAYER));
    friends.map(|worm| u32::from(worm.health.0)).sum()
}

/// Between two turns, the next of which is the player's.
pub(super) fn is_players_turn_next(game: &Match) -> bool {
    game.now() == game.opening().tick() && game.active().team() == PLAYER
}
