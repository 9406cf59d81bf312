//! Poison, and the wasting of sudden death. Both strike after each turn, and neither kills.

use bevy::ecs::prelude::*;

use super::body::Body;
use super::event::Events;
use super::roster::Roster;
use super::{Cause, Endgame, Rules, TurnOrder, Worm};

pub(super) fn weaken_worms(
    rules: Res<Rules>,
    (order, endgame): (Res<TurnOrder>, Res<Endgame>),
    mut events: ResMut<Events>,
    roster: Res<Roster<Worm>>,
    mut worms: Query<(&mut Worm, &Body)>,
) {
    let is_sudden_death = endgame.rounds_left(&rules, order.round) == 0;
    let mut worms = worms.iter_many_mut(roster.iter());
    while let Some((mut worm, body)) = worms.fetch_next() {
        let ailments = [
            (worm.take_dose(), rules.poison_damage, Cause::Poison),
            (is_sudden_death, rules.wasting_damage, Cause::Wasting),
        ];
        for (_, damage, cause) in ailments.into_iter().filter(|&(strikes, ..)| strikes) {
            worm.weaken(damage, cause, body.position, &mut events);
        }
    }
}
