//! How each worm feels, and what it is watching. Faces, poses and speech bubbles all follow this.

use std::collections::HashMap;

use bevy::prelude::*;
use worms_sim::{Cause, Event, Match, Motion, Phase, Placed, Worm, WormId};

use super::ViewSet;
use super::on_screen::{MatchChanged, MatchEvent, MatchOnScreen, MatchTime};

/// All in metres: how near a fuse is frightening, and a shell alarming or worth watching.
const FUSE_RANGE: f32 = 4.0;
const ALARM_RANGE: f32 = 8.0;
const WATCHING_RANGE: f32 = 25.0;
/// In m/s. A grenade that is slower than this has come to stay.
const ROLLING_SPEED: f32 = 5.0;
const LINGERING_SECONDS: f32 = 3.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<Moods>().add_message::<MoodSwing>();
    let forget = |mut moods: ResMut<Moods>| *moods = default();
    let feel = (forget.run_if(on_message::<MatchChanged>), take_to_heart, look_around);
    app.add_systems(Update, feel.chain().in_set(ViewSet::Camera));
}

/// From the least worth a word to the most.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Mood {
    #[default]
    Calm,
    Determined,
    Alarmed,
    Sulking,
    Cowering,
    Gloating,
    Waving,
}

impl Mood {
    pub(crate) const ALL: [Self; 7] = [
        Self::Calm,
        Self::Determined,
        Self::Alarmed,
        Self::Sulking,
        Self::Cowering,
        Self::Gloating,
        Self::Waving,
    ];
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Feeling {
    pub(crate) mood: Mood,
    pub(crate) watching: Option<Vec2>,
}

#[derive(Message, Clone, Copy)]
pub struct MoodSwing {
    pub worm: WormId,
    pub mood: Mood,
}

#[derive(Resource, Default)]
pub(crate) struct Moods {
    now: HashMap<WormId, Feeling>,
    /// What an event left behind, and for how many more seconds.
    lingering: HashMap<WormId, (Mood, f32)>,
}

impl Moods {
    pub(crate) fn of(&self, worm: WormId) -> Feeling {
        self.now.get(&worm).copied().unwrap_or_default()
    }
}

fn take_to_heart(
    mut events: MessageReader<MatchEvent>,
    game: MatchOnScreen,
    match_time: Res<MatchTime>,
    mut moods: ResMut<Moods>,
) {
    moods.lingering.retain(|_, (_, seconds)| {
        *seconds -= match_time.delta_secs();
        *seconds > 0.0
    });
    let mut linger = |worm, mood| moods.lingering.insert(worm, (mood, LINGERING_SECONDS));
    for event in events.read() {
        match **event {
            Event::Damage { cause: Cause::Poison | Cause::Wasting, .. } => {}
            Event::Damage { worm, by, .. } => {
                linger(worm, Mood::Sulking);
                if let Some(by) = by.filter(|by| !game.are_allies(by.team(), worm.team())) {
                    linger(by, Mood::Gloating);
                }
            }
            Event::ShotScored { worm, damage: 0, .. } => _ = linger(worm, Mood::Sulking),
            _ => {}
        }
    }
}

fn look_around(
    game: MatchOnScreen,
    mut moods: ResMut<Moods>,
    mut swings: MessageWriter<MoodSwing>,
) {
    let perils = perils(&game);
    for worm in game.worms() {
        let lingering = moods.lingering.get(&worm.id).map(|&(mood, _)| mood);
        let feeling = feeling_of(&worm, &game, &perils, lingering);
        if moods.now.insert(worm.id, feeling).is_some_and(|before| before.mood != feeling.mood) {
            swings.write(MoodSwing { worm: worm.id, mood: feeling.mood });
        }
    }
}

struct Peril {
    position: Vec2,
    velocity: Vec2,
    is_ticking: bool,
}

fn perils(game: &Match) -> Vec<Peril> {
    let shots = game.projectile_bundles().map(|bundle| {
        let (shot, traits) = (bundle.projectile, bundle.traits());
        let is_ticking = traits.fuse.is_some()
            && !traits.bursts_on_impact
            && shot.velocity.length() < ROLLING_SPEED;
        Peril { position: shot.position, velocity: shot.velocity, is_ticking }
    });
    let lit = game.props().filter(|prop| prop.fuse.is_some()).map(|prop| Peril {
        position: prop.position,
        velocity: prop.velocity,
        is_ticking: true,
    });
    shots.chain(lit).collect()
}

fn feeling_of(
    worm: &Placed<Worm>,
    game: &Match,
    perils: &[Peril],
    lingering: Option<Mood>,
) -> Feeling {
    let gap = |peril: &Peril| peril.position.distance(worm.position);
    let nearest = perils.iter().min_by(|a, b| gap(a).total_cmp(&gap(b)));
    let is_coming = |peril: &Peril| {
        gap(peril) < ALARM_RANGE && peril.velocity.dot(worm.position - peril.position) > 0.0
    };
    let is_playing = worm.id == game.active()
        && matches!(game.phase(), Phase::Ready { .. } | Phase::Acting { .. });
    let mood = match game.outcome() {
        Some(outcome) if outcome.winner().is_some_and(|it| game.are_allies(it, worm.team())) => {
            Mood::Gloating
        }
        Some(_) => Mood::Sulking,
        None if worm.motion == Motion::Tumbling => Mood::Alarmed,
        None if worm.health.is_spent() => Mood::Waving,
        None if is_playing => Mood::Determined,
        None if nearest.is_some_and(|it| it.is_ticking && gap(it) < FUSE_RANGE) => Mood::Cowering,
        None if nearest.is_some_and(is_coming) => Mood::Alarmed,
        None => lingering.unwrap_or_default(),
    };
    let watched = nearest.filter(|peril| !is_playing && gap(peril) < WATCHING_RANGE);
    Feeling { mood, watching: watched.map(|peril| peril.position) }
}

#[cfg(test)]
mod tests {
    use worms_sim::{MatchSetup, Player};

    use super::*;

    #[test]
    fn a_worm_watches_a_shell_fears_one_that_comes_and_cowers_beside_a_fuse() {
        let game = Match::new(MatchSetup::new(1, [Player::Human; 2]));
        let worm = game.worms().find(|worm| worm.id != game.active()).unwrap();
        let feeling = |metres: f32, velocity: Vec2, is_ticking: bool| {
            let peril = Peril { position: worm.position + Vec2::X * metres, velocity, is_ticking };
            let feeling = feeling_of(&worm, &game, &[peril], None);
            (feeling.mood, feeling.watching.is_some())
        };
        assert_eq!(feeling(40.0, Vec2::NEG_X, false), (Mood::Calm, false));
        assert_eq!(feeling(15.0, Vec2::NEG_X, false), (Mood::Calm, true));
        assert_eq!(feeling(5.0, Vec2::NEG_X, false), (Mood::Alarmed, true));
        assert_eq!(feeling(5.0, Vec2::X, false), (Mood::Calm, true));
        assert_eq!(feeling(2.0, Vec2::ZERO, true), (Mood::Cowering, true));
    }
}
