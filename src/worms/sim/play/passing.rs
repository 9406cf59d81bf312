//! What changes as one turn passes to the next: poison and sudden death take their toll, the wind
//! turns, and another worm is up.

use bevy::ecs::prelude::*;

use crate::basics::{Dice, Roster, Teams, WormId};
use crate::bodies::{Body, Cause, Event, Events, Wind, Worm};
use crate::rules::MatchRules;
use crate::turns::{Endgame, Rotation, TurnOrder, next_after, outcome_among};

/// Returns whether there is another turn.
pub(super) fn pass_turn(
    (rules, endgame): (Res<MatchRules>, Res<Endgame>),
    teams: Res<Teams>,
    worms: Query<&Worm>,
    mut rotations: Query<&mut Rotation>,
    mut order: ResMut<TurnOrder>,
    mut events: ResMut<Events>,
) -> bool {
    let living = || worms.iter().map(|worm| worm.id);
    order.turn += 1;
    order.outcome = outcome_among(living(), &rules);
    if let Some(outcome) = order.outcome {
        events.announce(Event::End { winner: outcome.winner() });
        return false;
    }
    let playing = order.active.team();
    let contenders = || living().map(WormId::team).filter(|team| !rules.bystanders.contains(team));
    let team = next_after(Some(playing), contenders).unwrap_or(playing);
    if let Ok(mut rotation) = rotations.get_mut(teams.entity(team)) {
        let squad = || living().filter(|worm| worm.team() == team);
        let next = next_after(rotation.last_to_play, squad);
        order.active = next.unwrap_or(order.active);
        rotation.last_to_play = next;
    }
    if team <= playing {
        order.round += 1;
        if order.round == rules.sudden_death_round && !endgame.has_come_early {
            events.announce(Event::SuddenDeath);
        }
    }
    true
}

pub(super) fn weaken_worms(
    rules: Res<MatchRules>,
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

pub(super) fn change_wind(rules: Res<MatchRules>, mut dice: ResMut<Dice>, mut wind: ResMut<Wind>) {
    if !rules.steady_wind {
        *wind = Wind::roll(rules.strongest_wind, &mut dice);
    }
}
