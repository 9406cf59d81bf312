//! Help with a charged shot: a ghost of this worm's last arc, and the first part of its next.

use bevy::prelude::*;
use shell::settings::{AimPreview, Settings};
use shell::theme;
use worms_sim::{
    Charge, Level, Match, MatchSetup, Placed, Player, Shot, Ticks, Usage, Weapon, Worm,
};

use super::ForegroundSet;
use super::sights::aiming_worm;
use super::sketch::Sketch;
use crate::last_shots::LastShots;
use crate::on_screen::{MatchOnScreen, Targeting, Viewer};

/// In metres. Dots keep clear of the worm.
const FIRST_DOT: f32 = 1.0;
const GHOST_SPACING: f32 = 0.8;
const PREVIEW_SPACING: f32 = 0.55;
const LANDING_MARK: f32 = 0.28;
/// Against a usual dot. The preview tapers, to show that the shot goes on.
const PREVIEW_DOTS: [f32; 2] = [1.6, 0.9];
/// The preview ends after this long or this many metres, so that judging the rest is still a skill.
const PREVIEW_TIME: Ticks = Ticks::from_seconds(0.7);
const LONGEST_PREVIEW: f32 = 10.0;
/// What is previewed for a worm that has yet to fire, or whose last shot was too weak to show.
const HALF_CHARGE: Charge = Charge(Charge::FULL.0 / 2);
const WEAKEST_PREVIEW: Charge = Charge(Charge::FULL.0 / 5);

pub(super) fn plugin(app: &mut App) {
    let draw = (draw_last_arc, draw_preview).run_if(is_person_aiming);
    app.add_systems(Update, draw.in_set(ForegroundSet::Sketch));
}

/// The condition is asked on every frame, with or without a match.
fn is_person_aiming(on_screen: Option<(MatchOnScreen, Viewer)>, targeting: Res<Targeting>) -> bool {
    on_screen.is_some_and(|(game, viewer)| {
        viewer.is_in_control()
            && targeting.cursor().is_none()
            && (game.weapon_in_hand().usage == Usage::Charged || is_gun(game.weapon_in_hand()))
            && aiming_worm(&game).is_some()
    })
}

fn is_gun(weapon: &Weapon) -> bool {
    weapon.traits().instant_range.is_some() && !weapon.traits().shoves
}

fn draw_last_arc(game: MatchOnScreen, shots: Res<LastShots>, mut sketch: Sketch) {
    let Some(shot) = shots.of(game.active()).filter(|_| !is_gun(game.weapon_in_hand())) else {
        return;
    };
    let size = sketch.guide_size();
    for point in spaced_along(&shot.path, GHOST_SPACING * size) {
        sketch.dot(point, theme::CREAM);
    }
    let Some(&end) = shot.path.last() else { return };
    for arm in [vec2(1.0, 1.0), vec2(1.0, -1.0)].map(|way| way * LANDING_MARK * size) {
        sketch.stroke([end - arm, end + arm], theme::CREAM);
    }
}

fn draw_preview(
    game: MatchOnScreen,
    (settings, shots): (Res<Settings>, Res<LastShots>),
    mut sketch: Sketch,
) {
    let is_wanted = has_preview(settings.aim_preview, game.setup());
    let Some(worm) = game.active_worm().filter(|_| is_wanted) else { return };
    let last_charge = shots.of(worm.id).map(|shot| shot.charge).filter(|&it| it >= WEAKEST_PREVIEW);
    let path = start_of_flight(&game, &worm, game.charge().or(last_charge).unwrap_or(HALF_CHARGE));
    let spacing = PREVIEW_SPACING * sketch.guide_size();
    let mut dots = spaced_along(&path, spacing);
    dots.truncate(((LONGEST_PREVIEW - FIRST_DOT) / spacing) as usize + 1);
    for (index, &dot) in dots.iter().enumerate() {
        let size = PREVIEW_DOTS[0].lerp(PREVIEW_DOTS[1], index as f32 / dots.len() as f32);
        sketch.sized_dot(dot, size, theme::GOLD);
    }
}

/// Left to itself, it helps one person against the weakest opponents.
fn has_preview(setting: AimPreview, setup: &MatchSetup) -> bool {
    let mut people = setup.team_ids().filter(|&team| setup.is_human(team));
    match (setting, people.next(), people.next()) {
        (AimPreview::Auto, Some(person), None) => {
            let mut opponents =
                setup.team_ids().filter(|&team| !setup.sides().are_allies(team, person));
            opponents.all(|team| {
                matches!(setup.team(team).player, Player::Ai(Level::Rookie) | Player::Nobody)
            })
        }
        _ => setting == AimPreview::On,
    }
}

fn start_of_flight(game: &Match, worm: &Placed<Worm>, charge: Charge) -> Vec<Vec2> {
    if is_gun(game.weapon_in_hand()) {
        let (obstacles, line) = (game.obstacles(None), (worm.position, worm.aim_direction()));
        let sight = game.surroundings(&obstacles).line_of_fire(worm.id, line, LONGEST_PREVIEW);
        return vec![worm.position, sight.end];
    }
    let shot = Shot { charge, ..game.shot_by(worm) };
    let (obstacles, mut path) = (game.obstacles(None), vec![worm.position]);
    let (around, follow) = (game.surroundings(&obstacles), |point, _| path.push(point));
    shot.projectile(game.rules()).fly(&around, PREVIEW_TIME, &mut Vec::new(), follow);
    path
}

/// Points `spacing` metres apart, from [`FIRST_DOT`] on.
fn spaced_along(path: &[Vec2], spacing: f32) -> Vec<Vec2> {
    let (mut points, mut to_next) = (Vec::new(), FIRST_DOT);
    for &[from, to] in path.array_windows() {
        let length = from.distance(to);
        while to_next < length {
            points.push(from.lerp(to, to_next / length));
            to_next += spacing;
        }
        to_next -= length;
    }
    points
}

#[cfg(test)]
mod tests {
    use worms_sim::Controls;
    use worms_sim::scenario::{BLUE, RED, Stage};

    use super::*;

    const ROOKIE: Player = Player::Ai(Level::Rookie);
    const SOLDIER: Player = Player::Ai(Level::Soldier);

    #[test]
    fn left_to_itself_the_preview_helps_only_a_lone_person_against_rookies() {
        for (others, is_shown) in [
            ([ROOKIE, Player::Nobody], true),
            ([ROOKIE, SOLDIER], false),
            ([ROOKIE, Player::Human], false),
        ] {
            let setup = MatchSetup::new(1, [Player::Human].into_iter().chain(others));
            assert_eq!(has_preview(AimPreview::Auto, &setup), is_shown, "{others:?}");
            assert!(has_preview(AimPreview::On, &setup) && !has_preview(AimPreview::Off, &setup));
        }
        let mut escorted = MatchSetup::new(1, [Player::Human, ROOKIE, SOLDIER]);
        (escorted.teams[0].alliance, escorted.teams[2].alliance) = (Some(1), Some(1));
        assert!(has_preview(AimPreview::Auto, &escorted));
    }

    #[test]
    fn the_shell_flies_where_the_preview_said_even_in_a_wind() {
        let stage = Stage::plain().standard().wind(3.0).worm(RED, 20.0).worm(BLUE, 80.0);
        let mut play = stage.begin();
        play.hold_until(Controls::FIRE, |game| game.charge() == Some(HALF_CHARGE));
        let preview = start_of_flight(&play.game, &play.game.active_worm().unwrap(), HALF_CHARGE);
        play.hold(Controls::NONE, PREVIEW_TIME.0 / 2);
        assert!(preview.contains(&play.game.projectiles().next().unwrap().position));
    }

    #[test]
    fn dots_are_evenly_spaced_round_a_corner() {
        let path = [Vec2::ZERO, Vec2::ZERO, vec2(2.0, 0.0), vec2(2.0, 4.0)];
        assert_eq!(spaced_along(&path, 2.0), [vec2(1.0, 0.0), vec2(2.0, 1.0), vec2(2.0, 3.0)]);
    }
}
