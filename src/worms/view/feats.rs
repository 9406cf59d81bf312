//! Achievements and records. Only a person's own match against the AI earns any.

use bevy::prelude::*;

use super::ViewSet;
use super::show::{Happened, Role, Show};
use crate::shell::profile::{Feat, GameResult, Tally};
use crate::shell::widgets::capitalised;
use crate::worms::replay::Origin;
use crate::worms::sim::{Cause, Delivery, Event, Level, Match, Player, WormId};

const LONG_SHOT_METRES: f32 = 40.0;
const BIG_HIT: u32 = 100;
const THREAD_OF_HEALTH: u32 = 25;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, award.in_set(ViewSet::Hud));
}

/// Follows one match's events.
#[derive(Default)]
struct Judge {
    last_shot: Option<(Vec2, Delivery)>,
}

fn award(
    mut happenings: MessageReader<Happened>,
    show: Res<Show>,
    mut judge: Local<Judge>,
    mut feats: MessageWriter<Feat>,
    mut tallies: MessageWriter<Tally>,
) {
    let game = show.game();
    let counts = is_earning(show.role(), show.session().origin(), game);
    for happened in happenings.read().filter(|_| counts) {
        feats.write_batch(judge.feats(happened, game));
        if let Event::End { winner } = **happened {
            let result = match winner {
                None => GameResult::Draw,
                Some(team) if game.settings().is_human(team) => GameResult::Win,
                Some(_) => GameResult::Loss,
            };
            let against =
                |level: Level| Tally { game: "Worms", opponent: capitalised(level.name()), result };
            tallies.write_batch(opponents(game).map(against));
        }
    }
}

/// Taking over a replay is a way to undo.
fn is_earning(role: Role, origin: Origin, game: &Match) -> bool {
    role == Role::Play && origin == Origin::Played && opponents(game).next().is_some()
}

fn opponents(game: &Match) -> impl Iterator<Item = Level> {
    let plays =
        |level: &Level| game.settings().teams.iter().any(|team| team.player == Player::Ai(*level));
    Level::ALL.into_iter().filter(plays)
}

impl Judge {
    fn feats(&mut self, event: &Event, game: &Match) -> Vec<Feat> {
        let is_human = |team| game.settings().is_human(team);
        let person_hit_ai =
            |by: WormId, victim: WormId| is_human(by.team()) && !is_human(victim.team());
        let chances = match *event {
            Event::Shot { weapon, position, .. } => {
                self.last_shot = Some((position, weapon.spec().delivery));
                vec![]
            }
            Event::Damage { worm, by: Some(by), position, .. } if person_hit_ai(by, worm) => {
                let range = self.last_shot.map_or(0.0, |(from, _)| from.distance(position));
                vec![(Feat::LongShot, range >= LONG_SHOT_METRES)]
            }
            Event::Death { worm, by: Some(by), cause, .. } if person_hit_ai(by, worm) => {
                let batted = matches!(self.last_shot, Some((_, Delivery::Swung)));
                vec![(Feat::FirstBlood, true), (Feat::HomeRun, batted && cause == Cause::Drowned)]
            }
            Event::ShotScored { worm, damage, kills, .. } if is_human(worm.team()) => {
                vec![(Feat::TripleKill, kills >= 3), (Feat::BigHit, damage >= BIG_HIT)]
            }
            Event::End { winner: Some(team) } if is_human(team) => vec![
                (Feat::Victory, true),
                (
                    Feat::Flawless,
                    game.worms().count() == usize::from(game.settings().worms_per_team),
                ),
                (Feat::LastWorm, game.opening().team_health()[team.index()] <= THREAD_OF_HEALTH),
                (Feat::BeatMaster, opponents(game).any(|level| level == Level::Master)),
            ],
            _ => vec![],
        };
        chances.into_iter().filter(|(_, earned)| *earned).map(|(feat, _)| feat).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::worms::sim::{Arsenal, Settings, TeamId};

    const MINE: WormId = WormId::new(TeamId(0), 0);
    const THEIRS: WormId = WormId::new(TeamId(1), 0);

    fn against(opponent: Player) -> Match {
        Match::new(Settings::new(1, [Player::Human, opponent]))
    }

    #[test]
    fn batting_an_enemy_into_the_sea_is_a_home_run_but_being_batted_is_not() {
        let game = against(Player::Ai(Level::Rookie));
        let weapon =
            Arsenal::all().find(|weapon| weapon.spec().delivery == Delivery::Swung).unwrap();
        let (mut judge, position) = (Judge::default(), Vec2::ZERO);
        judge.feats(&Event::Shot { worm: MINE, weapon, position, velocity: Vec2::X }, &game);
        let drowning =
            |worm, by| Event::Death { worm, cause: Cause::Drowned, by: Some(by), position };
        assert_eq!(judge.feats(&drowning(THEIRS, MINE), &game), [Feat::FirstBlood, Feat::HomeRun]);
        assert_eq!(judge.feats(&drowning(MINE, THEIRS), &game), []);
    }

    #[test]
    fn replays_take_overs_and_matches_between_people_earn_nothing() {
        let game = against(Player::Ai(Level::Master));
        assert!(is_earning(Role::Play, Origin::Played, &game));
        assert!(!is_earning(Role::Replay, Origin::Played, &game));
        assert!(!is_earning(Role::Royale, Origin::Spectated, &game));
        assert!(!is_earning(Role::Play, Origin::TakenOver { turn: 3 }, &game));
        assert!(!is_earning(Role::Play, Origin::Played, &against(Player::Human)));
    }
}
