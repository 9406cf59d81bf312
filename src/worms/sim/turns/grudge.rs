//! The grudge that a team with a temperament comes to hold.

use bevy::ecs::prelude::*;

use crate::basics::{TeamId, Teams};
use crate::bodies::{Event, Events};
use crate::rules::MatchRules;

/// Against whoever last killed one of its worms, or else first hurt one. A kill in return settles
/// it. The sim keeps it because the AI remembers nothing between turns.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Grudge(pub Option<TeamId>);

pub(super) fn bear_grudges(
    (events, rules, teams): (Res<Events>, Res<MatchRules>, Res<Teams>),
    mut grudges: Query<&mut Grudge>,
) {
    for &team in rules.temperamental.iter() {
        let Ok(mut grudge) = grudges.get_mut(teams.entity(team)) else { continue };
        for event in events.so_far() {
            grudge.follow(event, team, |other| !rules.sides.are_allies(team, other));
        }
    }
}

impl Grudge {
    fn follow(&mut self, event: &Event, own: TeamId, is_enemy: impl Fn(TeamId) -> bool) {
        match *event {
            Event::Damage { worm, by: Some(by), .. }
                if worm.team() == own && is_enemy(by.team()) =>
            {
                self.0.get_or_insert(by.team());
            }
            Event::Death { worm, by: Some(by), .. }
                if worm.team() == own && is_enemy(by.team()) =>
            {
                self.0 = Some(by.team());
            }
            Event::Death { worm, by: Some(by), .. } if by.team() == own => {
                self.0.take_if(|against| *against == worm.team());
            }
            Event::TeamOut { team } => _ = self.0.take_if(|against| *against == team),
            _ => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use bevy::math::Vec2;

    use super::*;
    use crate::{Cause, WormId};

    #[test]
    fn a_wound_starts_a_grudge_a_kill_takes_it_over_and_a_kill_in_return_settles_it() {
        let [own, blue, yellow] = [0, 1, 2].map(|team| WormId::new(TeamId(team), 0));
        let (cause, position) = (Cause::Fall, Vec2::ZERO);
        let wound = |by| Event::Damage { worm: own, amount: 9, cause, by: Some(by), position };
        let kill = |worm, by| Event::Death { worm, cause, by: Some(by), position };
        let mut grudge = Grudge::default();
        let story = [
            wound(own),
            wound(blue),
            wound(yellow),
            kill(own, yellow),
            kill(blue, own),
            kill(yellow, own),
        ];
        let held = story.map(|event| {
            grudge.follow(&event, own.team(), |team| team != own.team());
            grudge.0.map(TeamId::index)
        });
        assert_eq!(held, [None, Some(1), Some(1), Some(2), Some(2), None]);
    }
}
