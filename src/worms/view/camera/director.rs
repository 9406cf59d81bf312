//! Decides what belongs in the picture: the shooter and its target, then the shell and where it
//! will land, then the aftermath.

use bevy::math::FloatOrd;
use bevy::prelude::*;
use worms_ai::{Mind, State};
use worms_sim::{
    Cause, Event, Gear, Match, Motion, Phase, Placed, ProjectileBundle, Rope, Ticks, Worm,
};

use super::CameraSet;
use crate::on_screen::{MatchChanged, MatchEvent, MatchOnScreen, Presentation, Targeting, Viewer};

/// All in metres. The closest shot, and the room left around whatever matters.
const CLOSE_UP: Vec2 = Vec2::new(15.0, 10.0);
const ROOM: f32 = 3.6;
/// There is only soil below the action, so it gets this much less room there.
const SUBSOIL_SPARED: f32 = 1.5;
/// The middle of a close-up is this far above the action.
const CLOSE_UP_LIFT: f32 = 2.6;
/// A person needs to see what they might shoot at.
const PLAYERS_VIEW: Vec2 = Vec2::new(26.0, 15.0);
const FURTHEST_ENEMY_SHOWN: f32 = 40.0;
/// An AI that is still thinking is shown with the enemies that are this near.
const NEIGHBOURS_SHOWN: f32 = 12.0;
/// What a person needs to see while choosing a place, and on a rope or the like.
const CHOOSERS_VIEW: Vec2 = Vec2::new(30.0, 17.0);
const RIDERS_VIEW: Vec2 = Vec2::new(26.0, 15.0);
/// The hook needs less room round it than the worm does, by this much.
const ROOM_SPARED_AT_HOOK: f32 = 3.0;
/// A worm in the air is shown with the ground below it, up to this far down.
const GROUND_UNDER_A_RIDER: f32 = 12.0;
/// What falls from the sky comes into the picture this far above where it will land.
const SKY_OVER_A_STRIKE: f32 = 11.0;
/// A walker is shown with this much of its way ahead, and no more, so that it can be seen.
const WALKERS_LEAD: Ticks = Ticks::from_seconds(1.6);
/// A splash is shown with this much of the way back to land, or it would be nothing but sea.
const SHORE_IN_SIGHT: f32 = 14.0;
/// A shot that leaves the map is followed no further than this.
const FURTHEST_OFF_MAP: f32 = 22.0;
/// A tall picture takes in this share more below, or it would be nothing but sky.
const GROUND_UNDER_A_LOB: f32 = 0.12;
/// Behind the menus a high shot may leave the picture, since the worms are the attraction.
const TALLEST_BACKDROP: f32 = 22.0;
/// A thrown body is led by about as long as the camera lags.
const LEAD_SECONDS: f32 = 0.5;
const HOLD_ON_IMPACT: Ticks = Ticks::from_seconds(1.3);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Director>();
    let start_afresh = start_on_whole_map.run_if(on_message::<MatchChanged>);
    app.add_systems(Update, (start_afresh, note_impacts, direct).chain().in_set(CameraSet::Direct));
}

#[derive(Resource, Default)]
pub(super) struct Director {
    subject: Rect,
    /// Where things lately happened, and when.
    impacts: Vec<(Vec2, Ticks)>,
}

impl Director {
    pub(super) fn subject(&self) -> Rect {
        self.subject
    }
}

/// The land that stands above the water, and room over it.
pub(super) fn whole_map(game: &Match) -> Rect {
    let size = game.terrain().size();
    Rect::new(-1.0, game.water(), size.x + 1.0, size.y - 4.0)
}

pub(super) fn close_on(point: Vec2) -> Rect {
    Rect::from_center_size(point + Vec2::Y * CLOSE_UP_LIFT, CLOSE_UP)
}

fn start_on_whole_map(game: MatchOnScreen, mut director: ResMut<Director>) {
    *director = Director { subject: whole_map(&game), impacts: Vec::new() };
}

fn note_impacts(
    game: MatchOnScreen,
    mut events: MessageReader<MatchEvent>,
    mut director: ResMut<Director>,
) {
    // Old impacts go first, so that even the longest frame shows those that happened in it.
    let turn_began = game.opening().tick();
    director.impacts.retain(|&(_, at)| {
        (turn_began..=game.now()).contains(&at) && game.now() - at < HOLD_ON_IMPACT
    });
    for event in events.read() {
        match **event {
            Event::Splash { position, .. } => {
                let shore = position.move_towards(whole_map(&game).center(), SHORE_IN_SIGHT);
                director.impacts.extend([position, shore].map(|point| (point, game.now())));
            }
            // It strikes every worm on the map at once.
            Event::Damage { cause: Cause::Wasting, .. } => {}
            Event::BoardDrawn { centre, cell, .. } => {
                director.impacts.extend([centre - cell, centre + cell].map(|at| (at, game.now())));
            }
            Event::Explosion { position, radius, .. } => {
                let rim = Vec2::splat((radius * 1.5 - ROOM).max(0.0));
                director
                    .impacts
                    .extend([position - rim, position + rim].map(|at| (at, game.now())));
            }
            Event::Strike { from, to, .. } if !whole_map(&game).contains(to) => {
                director.impacts.push((from.move_towards(to, PLAYERS_VIEW.x), game.now()));
            }
            Event::Rescued { to: position, .. }
            | Event::Teleported { to: position, .. }
            | Event::Damage { position, .. }
            | Event::Strike { to: position, .. } => director.impacts.push((position, game.now())),
            _ => {}
        }
    }
}

fn direct(
    game: MatchOnScreen,
    viewer: Viewer,
    (presentation, targeting): (Res<Presentation>, Res<Targeting>),
    mut director: ResMut<Director>,
) {
    let mut points = action(&game);
    points.extend(director.impacts.iter().map(|(position, _)| *position));
    if let Some(worm) = game.active_worm().filter(|_| game.phase().takes_controls()) {
        let is_retreating = matches!(game.phase(), Phase::Retreat { .. });
        let has_tool = game.weapon_in_hand().tool.is_some_and(|tool| !tool.traits().is_placed);
        let is_between_rides = has_tool && !is_retreating && worm.motion == Motion::Airborne;
        match game.mind() {
            _ if game.ride().is_some() || is_between_rides => {
                points.extend(riders_view(&game, &worm))
            }
            _ if is_retreating => points.extend(viewer.is_in_control().then_some(worm.position)),
            Some(mind) => points.extend(intentions(&game, &worm, mind)),
            None => match targeting.focus() {
                Some(focus) => points.extend(corners_of(focus, CHOOSERS_VIEW)),
                None => points.extend(players_view(&game, &worm)),
            },
        }
    }
    if matches!(game.phase(), Phase::Over(_)) && !game.is_repeat() {
        points = game.worms().map(|worm| worm.position).take(1).collect();
    }

    // With nothing to look at, the camera stays where it is.
    let limits = whole_map(&game).inflate(FURTHEST_OFF_MAP);
    let spots = points
        .into_iter()
        .map(|point| Rect::from_center_size(point.clamp(limits.min, limits.max), Vec2::ZERO));
    if let Some(bounds) = spots.reduce(|bounds, spot| bounds.union(spot)) {
        let mut subject = bounds.inflate(ROOM);
        subject.min.y += SUBSOIL_SPARED;
        subject = subject.union(close_on(bounds.center()));
        subject.min.y -= bounds.height() * GROUND_UNDER_A_LOB;
        if presentation.is_behind_menus {
            subject.max.y = subject.max.y.min(subject.min.y + TALLEST_BACKDROP);
        }
        director.subject = subject;
    }
}

/// Everything in flight, with the rest of its path, and everything about to go off.
fn action(game: &Match) -> Vec<Vec2> {
    let paths = game.projectile_bundles().zip(game.forecasts());
    let paths = paths.flat_map(|(shot, forecast)| worth_showing(&shot, forecast.path, game));
    let worms = game.worms().filter(|worm| !worm.motion.is_grounded() || worm.health.is_spent());
    let props = game.props().filter(|prop| !prop.motion.is_grounded() || prop.fuse.is_some());
    let bodies = worms.map(|worm| (worm.position, worm.velocity));
    let bodies = bodies.chain(props.map(|prop| (prop.position, prop.velocity)));

    let led = |(position, velocity)| [position, position + velocity * LEAD_SECONDS];
    paths.chain(bodies.flat_map(led)).collect()
}

fn worth_showing(shot: &ProjectileBundle, mut path: Vec<Vec2>, game: &Match) -> Vec<Vec2> {
    if shot.traits().walking_speed.is_some() {
        path.truncate(WALKERS_LEAD.0 as usize);
    } else if game.weapon(shot.projectile.weapon).traits().falls_from_the_sky
        && let Some(&end) = path.last()
    {
        path = vec![end, end + Vec2::Y * SKY_OVER_A_STRIKE];
    }
    path
}

/// The points that, with the room that is left round them, make a picture of this size.
fn corners_of(centre: Vec2, size: Vec2) -> [Vec2; 2] {
    [centre - size / 2.0 + ROOM, centre + size / 2.0 - ROOM]
}

/// It takes no notice of which way the worm faces, which changes with every swing.
fn riders_view(game: &Match, worm: &Placed<Worm>) -> Vec<Vec2> {
    let also_shown = match game.ride().map(|ride| &ride.gear) {
        Some(Gear::Bore(_)) => return vec![worm.position],
        Some(Gear::Rope(rope)) => rope.pivot().move_towards(worm.position, ROOM_SPARED_AT_HOOK),
        Some(Gear::Parachute(_) | Gear::Jetpack(_)) => {
            let below = worm.position - Vec2::Y * GROUND_UNDER_A_RIDER;
            game.terrain().first_ground(worm.position, below).unwrap_or(below)
        }
        None => hold_of_rope(game, worm).unwrap_or(worm.position),
    };
    let ahead = worm.position + worm.velocity * LEAD_SECONDS * vec2(1.0, 0.5);
    corners_of(ahead, RIDERS_VIEW).into_iter().chain([also_shown]).collect()
}

/// Where the rope in hand would catch.
fn hold_of_rope(game: &Match, worm: &Placed<Worm>) -> Option<Vec2> {
    let length = game.weapon_in_hand().tool_traits().hook_range?;
    Rope::hold(game.terrain(), (worm.position, worm.facing, worm.aim), length)
}

fn intentions(game: &Match, worm: &Placed<Worm>, mind: &Mind) -> Vec<Vec2> {
    let mut points = vec![worm.position];
    if mind.state >= State::Aim {
        points
            .extend(mind.target.and_then(|target| game.worm(target)).map(|target| target.position));
        points.extend(mind.chosen.iter().flat_map(|shot| &shot.path));
    } else {
        points.extend(mind.route.last());
        // A gun that is already aimed fires sooner than the camera could find its victim.
        let enemies = game.enemies_of(worm.team());
        let is_near = |place: &Vec2| place.distance(worm.position) < NEIGHBOURS_SHOWN;
        points.extend(enemies.map(|enemy| enemy.position).filter(is_near));
    }
    points
}

fn players_view(game: &MatchOnScreen, worm: &Placed<Worm>) -> Vec<Vec2> {
    let distance = |point: &Vec2| point.distance(worm.position);
    let enemies = game.enemies_of(worm.team()).map(|enemy| enemy.position);
    let in_reach = enemies.filter(|enemy| distance(enemy) < FURTHEST_ENEMY_SHOWN);
    let is_behind = |enemy: &Vec2| (enemy.x - worm.position.x) * worm.facing.sign() < 0.0;
    let enemy = in_reach.min_by_key(|enemy| (is_behind(enemy), FloatOrd(distance(enemy))));
    let goal = game.session().attempt().and_then(|attempt| attempt.nearest_goal(game));
    let reach = PLAYERS_VIEW / 2.0 - ROOM;
    let mut points =
        vec![worm.position - reach * vec2(1.0, 0.6), worm.position + reach * vec2(1.0, 1.4)];
    points.extend(match game.weapon_in_hand().tool {
        Some(tool) if tool.traits().hook_range.is_some() => hold_of_rope(game, worm),
        _ if Targeting::is_marked(game) => game.target().map(|target| target.position()),
        _ => goal.or(enemy).filter(|place| distance(place) < FURTHEST_ENEMY_SHOWN),
    });
    points
}
