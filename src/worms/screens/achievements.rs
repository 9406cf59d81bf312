//! Achievements and records. Only a person's own match against the AI earns any.

use bevy::prelude::*;
use shell::achievement_set;
use shell::profile::{Achievement, GameFinished, GameResult};
use shell::typography::capitalised;
use worms_game::replay::Origin;
use worms_sim::{Cause, Event, Level, Match, Player, TeamId, WeaponId, WormId};
use worms_view::ViewSet;
use worms_view::on_screen::{MatchChanged, MatchEvent, MatchOnScreen, Viewer};

achievement_set! {
    WormAchievement;
    FIRST_BLOOD "first_blood" "First blood" "Kill an enemy worm" "headstone";
    VICTORY "victory" "Top of the heap" "Beat the AI at worms" "trophy";
    TRIPLE_KILL "triple_kill" "Hat trick" "Kill three enemies in a turn" "top hat";
    FLAWLESS "flawless" "Not a scratch" "Win without losing a worm" "helmet";
    HOME_RUN "home_run" "Home run" "Bat an enemy into the water" "bat";
    LONG_SHOT "long_shot" "Air mail" "Hit an enemy from 40 metres" "bazooka";
    BIG_HIT "big_hit" "Heavy hitter" "Deal 100 damage in a turn" "dynamite";
    LAST_WORM "last_worm" "By a thread" "Win with 25 health or less" "rope";
    BEAT_MASTER "beat_master" "Giant killer" "Beat a Master team at worms" "viking helmet";
    GRADUATE "graduate" "Passing out" "Finish boot camp" "medal";
    ISLAND_HOPPER "island_hopper" "Island hopper" "Win five missions" "anchor";
    CONQUEROR "conqueror" "Regicide" "Win the campaign's last mission" "crown";
    STARGAZER "stargazer" "Stargazer" "Win 50 stars" "comet";
    DAILY_STREAK "daily_streak" "Regular" "Win the daily challenge three days running" "flower";
    PROMOTED "promoted" "Promoted" "Reach Veteran in quick matches" "cap";
    OWN_TEAM "own_team" "Recruiter" "Make a team of your own" "worm";
    RULE_MAKER "rule_maker" "House rules" "Save a scheme of your own" "cog";
}

const LONG_SHOT_METRES: f32 = 40.0;
const BIG_HIT: u32 = 100;
const THREAD_OF_HEALTH: u32 = 25;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<AchievementTracker>();
    let forget = |mut tracker: ResMut<AchievementTracker>| *tracker = default();
    app.add_systems(Update, forget.run_if(on_message::<MatchChanged>).in_set(ViewSet::Mirror));
    app.add_systems(Update, award.in_set(ViewSet::Hud));
}

/// Follows one match's events.
#[derive(Resource, Default)]
struct AchievementTracker {
    last_shot: Option<(Vec2, WeaponId)>,
}

fn award(
    mut events: MessageReader<MatchEvent>,
    game: MatchOnScreen,
    viewer: Viewer,
    mut tracker: ResMut<AchievementTracker>,
    mut achievements: MessageWriter<Achievement>,
    mut results: MessageWriter<GameFinished>,
) {
    // A mission's odds are its own, and so are its rewards.
    let is_plain_match = viewer.may_restart() && game.session().attempt().is_none();
    let counts = is_earning(is_plain_match, game.session().origin(), &game);
    for event in events.read().filter(|_| counts) {
        achievements.write_batch(tracker.achievements(event, &game));
        if let Event::End { winner } = **event {
            let result = match winner {
                None => GameResult::Draw,
                Some(team) if is_persons_side(&game, team) => GameResult::Win,
                Some(_) => GameResult::Loss,
            };
            let against = |level: Level| GameFinished {
                game: "Worms",
                opponent: capitalised(level.name()),
                result,
            };
            results.write_batch(opponents(&game).map(against));
        }
    }
}

/// Taking over a replay is a way to undo.
fn is_earning(may_play: bool, origin: Origin, game: &Match) -> bool {
    may_play && origin == Origin::Played && opponents(game).next().is_some()
}

fn opponents(game: &Match) -> impl Iterator<Item = Level> {
    let enemies = || game.setup().team_ids().filter(|&team| !is_persons_side(game, team));
    let plays = move |level: &Level| {
        enemies().any(|team| game.setup().team(team).player == Player::Ai(*level))
    };
    Level::ALL.into_iter().filter(plays)
}

fn is_persons_side(game: &Match, team: TeamId) -> bool {
    game.setup().side_of(team).any(|ally| game.setup().is_human(ally))
}

impl AchievementTracker {
    fn achievements(&mut self, event: &Event, game: &Match) -> Vec<Achievement> {
        let is_human = |team| game.setup().is_human(team);
        let person_hit_ai = |by: WormId, victim: WormId| {
            is_human(by.team()) && !is_persons_side(game, victim.team())
        };
        let chances = match *event {
            Event::Shot { weapon, position, .. } => {
                self.last_shot = Some((position, weapon));
                vec![]
            }
            Event::Damage { worm, by: Some(by), position, .. } if person_hit_ai(by, worm) => {
                let range = self.last_shot.map_or(0.0, |(from, _)| from.distance(position));
                vec![(WormAchievement::LONG_SHOT, range >= LONG_SHOT_METRES)]
            }
            Event::Death { worm, by: Some(by), cause, .. } if person_hit_ai(by, worm) => {
                let batted =
                    self.last_shot.is_some_and(|(_, weapon)| game.weapon(weapon).traits().shoves);
                vec![
                    (WormAchievement::FIRST_BLOOD, true),
                    (WormAchievement::HOME_RUN, batted && cause == Cause::Drowned),
                ]
            }
            Event::ShotScored { worm, damage, kills, .. } if is_human(worm.team()) => {
                vec![
                    (WormAchievement::TRIPLE_KILL, kills >= 3),
                    (WormAchievement::BIG_HIT, damage >= BIG_HIT),
                ]
            }
            Event::End { winner: Some(team) } if is_persons_side(game, team) => vec![
                (WormAchievement::VICTORY, true),
                (
                    WormAchievement::FLAWLESS,
                    game.worms().count()
                        == usize::from(game.setup().worms_per_team)
                            * game.setup().side_of(team).count(),
                ),
                (
                    WormAchievement::LAST_WORM,
                    game.worms().any(|worm| is_human(worm.team()))
                        && game.opening().team_health().iter().sum::<u32>() <= THREAD_OF_HEALTH,
                ),
                (WormAchievement::BEAT_MASTER, opponents(game).any(|level| level == Level::Master)),
            ],
            _ => vec![],
        };
        chances
            .into_iter()
            .filter(|(_, earned)| *earned)
            .map(|(achievement, _)| achievement)
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use worms_sim::MatchSetup;
    use worms_sim::scenario::{GREEN, RED, Stage};

    use super::*;

    const MINE: WormId = WormId::new(TeamId(0), 0);
    const THEIRS: WormId = WormId::new(TeamId(1), 0);

    fn against(opponent: Player) -> Match {
        Match::new(MatchSetup::new(1, [Player::Human, opponent]))
    }

    #[test]
    fn batting_an_enemy_into_the_sea_is_a_home_run_but_being_batted_is_not() {
        let game = against(Player::Ai(Level::Rookie));
        let weapon = game.rules().weapon_named("bat").unwrap();
        let (mut tracker, position) = (AchievementTracker::default(), Vec2::ZERO);
        tracker
            .achievements(&Event::Shot { worm: MINE, weapon, position, velocity: Vec2::X }, &game);
        let drowning =
            |worm, by| Event::Death { worm, cause: Cause::Drowned, by: Some(by), position };
        assert_eq!(
            tracker.achievements(&drowning(THEIRS, MINE), &game),
            [WormAchievement::FIRST_BLOOD, WormAchievement::HOME_RUN]
        );
        assert_eq!(tracker.achievements(&drowning(MINE, THEIRS), &game), []);
    }

    #[test]
    fn hanging_by_a_thread_takes_a_worm_of_ones_own() {
        let is_earned_by = |survivor: WormId| {
            let stage = Stage::plain().green_allied_with(RED.team(), Player::Ai(Level::Rookie));
            let game = stage.worm(survivor, 20.0).health(10).into_match();
            let end = Event::End { winner: Some(RED.team()) };
            let earned = AchievementTracker::default().achievements(&end, &game);
            earned.contains(&WormAchievement::LAST_WORM)
        };
        assert!(is_earned_by(RED) && !is_earned_by(GREEN));
    }

    #[test]
    fn replays_take_overs_and_matches_between_people_earn_nothing() {
        let game = against(Player::Ai(Level::Master));
        assert!(is_earning(true, Origin::Played, &game));
        assert!(!is_earning(false, Origin::Played, &game));
        assert!(!is_earning(false, Origin::Spectated, &game));
        assert!(!is_earning(true, Origin::TakenOver { turn: 3 }, &game));
        assert!(!is_earning(true, Origin::Played, &against(Player::Human)));
    }
}
