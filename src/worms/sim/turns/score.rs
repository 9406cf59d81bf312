//! Keeps the statistics, by listening to the events.

use bevy::ecs::prelude::*;

use super::grudge::bear_grudges;
use super::order::TurnOrder;
use crate::basics::{SimBuilder, SimSet, TeamId, Teams, WeaponId, WormId};
use crate::bodies::{Event, Events, Worm};
use crate::rules::MatchRules;

pub(crate) fn plugin(sim: &mut SimBuilder) {
    sim.add_turn_state::<ShotScore>();
    let listen = (keep_score, announce_fallen_teams, bear_grudges).chain().run_if(Events::any);
    sim.add_systems(listen.in_set(SimSet::Score));
}

#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
pub struct TeamStats {
    pub turns: u32,
    /// Turns in which the team fired.
    pub shots: u32,
    /// Turns in which its shot hurt or drowned an enemy.
    pub hits: u32,
    /// To enemies.
    pub damage_dealt: u32,
    /// To its own side, the shooter included.
    pub friendly_damage: u32,
    /// Of enemies.
    pub kills: u32,
}

impl TeamStats {
    pub fn counts(&self) -> [u32; 6] {
        [self.turns, self.shots, self.hits, self.damage_dealt, self.friendly_damage, self.kills]
    }
}

/// The shot that did the most damage to enemies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BestShot {
    pub turn: u32,
    pub worm: WormId,
    pub weapon: WeaponId,
    pub damage: u32,
    pub kills: u16,
}

/// Of the whole match.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Records {
    pub best_shot: Option<BestShot>,
}

/// What this turn's shot has done so far.
#[derive(Resource, Clone, Copy, Default)]
pub(crate) struct ShotScore {
    weapon: Option<WeaponId>,
    damage: u32,
    friendly_damage: u32,
    kills: u16,
}

fn keep_score(
    (events, rules): (Res<Events>, Res<MatchRules>),
    mut score: ResMut<ShotScore>,
    teams: Res<Teams>,
    mut stats: Query<&mut TeamStats>,
) {
    let are_allies = |one: WormId, other: WormId| rules.sides.are_allies(one.team(), other.team());
    for event in events.so_far() {
        match *event {
            Event::Turn { worm, .. } => {
                if let Ok(mut stats) = stats.get_mut(teams.entity(worm.team())) {
                    stats.turns += 1;
                }
            }
            Event::Shot { weapon, .. } => score.weapon = Some(weapon),
            Event::Damage { worm, amount, by: Some(by), .. } if are_allies(by, worm) => {
                score.friendly_damage += u32::from(amount);
            }
            Event::Damage { amount, by: Some(_), .. } => score.damage += u32::from(amount),
            Event::Death { worm, by: Some(by), .. } if !are_allies(by, worm) => score.kills += 1,
            _ => {}
        }
    }
}

/// Enters the turn's shot in the statistics, once nothing more can come of it.
pub(crate) fn close_shot(
    score: Res<ShotScore>,
    (order, teams): (Res<TurnOrder>, Res<Teams>),
    mut stats: Query<&mut TeamStats>,
    mut records: ResMut<Records>,
    mut events: ResMut<Events>,
) {
    let ShotScore { weapon: Some(weapon), damage, friendly_damage, kills } = *score else { return };
    let TurnOrder { active: worm, turn, .. } = *order;
    let Ok(mut stats) = stats.get_mut(teams.entity(worm.team())) else { return };
    stats.shots += 1;
    stats.hits += u32::from(damage > 0);
    stats.damage_dealt += damage;
    stats.friendly_damage += friendly_damage;
    stats.kills += u32::from(kills);
    if damage > records.best_shot.map_or(0, |best| best.damage) {
        records.best_shot = Some(BestShot { turn, worm, weapon, damage, kills });
    }
    let scored = Event::ShotScored { worm, weapon, damage, friendly_damage, kills };
    events.announce(scored);
}

fn announce_fallen_teams(mut events: ResMut<Events>, worms: Query<&Worm>) {
    let bereaved = events.so_far().iter().filter_map(|event| match event {
        Event::Death { worm, .. } => Some(worm.team()),
        _ => None,
    });
    let mut fallen: Vec<TeamId> =
        bereaved.filter(|&team| worms.iter().all(|worm| worm.team() != team)).collect();
    fallen.sort();
    fallen.dedup();
    for team in fallen {
        events.announce(Event::TeamOut { team });
    }
}
