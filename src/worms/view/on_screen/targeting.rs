//! The cursor with which a person chooses a target, or a place for a teleport or a girder.
//!
//! It opens as such a weapon is taken up, and borrows the keys that walk and aim. Jump gives them
//! back, and fire opens it again. The sim hears only of the place that is chosen.

use bevy::prelude::*;
use shell::input::{Actions, Mouse, Presses};
use shell::widgets::no_menu_open;
use worms_sim::{Match, Phase, Placement, Target, WeaponId};

use super::{CurrentSession, MatchChanged, MatchOnScreen, Viewer};
use crate::ViewSet;
use crate::actions::WormAction;
use crate::projection::Projector;

/// In m/s. The cursor starts slowly, so that a tap is precise and a sweep is quick.
const FINE_SPEED: f32 = 1.5;
const STARTING_SPEED: f32 = 4.0;
const SWEEPING_SPEED: f32 = 26.0;
const SECONDS_TO_SWEEP: f32 = 0.9;
/// A slow frame moves it no further than this many seconds would.
const LONGEST_FRAME: f32 = 0.1;
/// Where it opens for a tool, in metres ahead of the worm and above it.
const WITHIN_REACH: Vec2 = Vec2::new(3.5, 1.5);
/// How far the keys move it from the middle of the picture before that follows, in metres.
const SLACK: Vec2 = Vec2::new(8.0, 4.0);
/// A pointer within this share of the window from an edge scrolls the picture, at up to so many m/s.
const SCROLLING_EDGE: f32 = 0.08;
const SCROLLING_SPEED: f32 = 30.0;

/// It decides whose the keys are, before they are read as a worm's buttons.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct TargetingSet;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Targeting>().add_message::<TargetChosen>();
    app.configure_sets(Update, TargetingSet.in_set(ViewSet::Input));
    let steer = (open_on_request, follow_keys, follow_mouse, choose_or_close).chain();
    let is_in_control =
        resource_exists::<CurrentSession>.and_then(|viewer: Viewer| viewer.is_in_control());
    app.add_systems(Update, steer.run_if(is_in_control).run_if(no_menu_open).in_set(TargetingSet));
    // Before anything is drawn, so that no frame shows the cursor with the wrong weapon.
    let reset = |mut targeting: ResMut<Targeting>| *targeting = default();
    let follow = (reset.run_if(on_message::<MatchChanged>), follow_weapon).chain();
    let follow = follow.run_if(resource_exists::<CurrentSession>);
    app.add_systems(Update, follow.after(ViewSet::Tick).before(ViewSet::Camera));
}

#[derive(Message, Clone, Copy)]
pub(super) struct TargetChosen {
    pub(super) target: Target,
    /// Otherwise it only marks the target, for a shot that is still to be aimed.
    pub(super) fires: bool,
}

#[derive(Resource, Default)]
pub struct Targeting {
    cursor: Option<Cursor>,
    /// The turn and the weapon in hand, as of the last frame.
    in_hand: Option<(u32, WeaponId)>,
}

struct Cursor {
    at: Vec2,
    focus: Vec2,
    seconds_moving: f32,
    follows_mouse: bool,
}

impl Targeting {
    /// While the cursor is open.
    pub fn cursor(&self) -> Option<Vec2> {
        self.cursor.as_ref().map(|cursor| cursor.at)
    }

    /// Where the camera should look, while the cursor is open.
    pub(crate) fn focus(&self) -> Option<Vec2> {
        self.cursor.as_ref().map(|cursor| cursor.focus)
    }

    /// What the teleport or the girder in hand would do at the cursor.
    pub fn placement(&self, game: &Match) -> Option<Placement> {
        game.placement(game.selection().weapon, game.tilt(), Target::nearest(self.cursor()?))
    }

    /// The weapon in hand has its target, and is now aimed and fired as any other is.
    pub fn is_marked(game: &Match) -> bool {
        let weapon = game.weapon_in_hand();
        weapon.needs_target() && weapon.is_aimed() && game.target().is_some()
    }
}

impl Cursor {
    /// `None` unless a target can be chosen now.
    fn open(game: &Match) -> Option<Self> {
        let worm = game.active_worm().filter(|_| may_choose(game))?;
        let enemies = game.enemies_of(worm.team());
        let distance = |place: &Vec2| place.distance(worm.position);
        let nearest_enemy =
            enemies.map(|enemy| enemy.position).min_by(|a, b| distance(a).total_cmp(&distance(b)));
        let at = match (game.target(), nearest_enemy) {
            (Some(target), _) if Targeting::is_marked(game) => target.position(),
            (_, Some(enemy)) if !game.weapon_in_hand().is_tool() => enemy,
            _ => worm.position + WITHIN_REACH * vec2(worm.facing.sign(), 1.0),
        };
        let focus = worm.position.clamp(at - SLACK, at + SLACK);
        Some(Self { at, focus, seconds_moving: 0.0, follows_mouse: false })
    }
}

/// A worm in the air or on a rope keeps its keys, whatever it has in hand.
fn may_choose(game: &Match) -> bool {
    matches!(game.phase(), Phase::Ready { .. } | Phase::Acting { .. })
        && game.weapon_in_hand().needs_target()
        && game.charge().is_none()
        && game.active_worm().is_some_and(|worm| worm.motion.is_grounded())
}

fn onto_map(point: Vec2, game: &Match) -> Vec2 {
    point.min(game.terrain().size()).max(Vec2::Y * game.water())
}

/// A turn always opens with the keys on the worm.
fn follow_weapon(game: MatchOnScreen, viewer: Viewer, mut targeting: ResMut<Targeting>) {
    let (turn, weapon) = (game.turn(), game.selection().weapon);
    let before = targeting.in_hand.replace((turn, weapon)).filter(|&(then, _)| then == turn);
    match before {
        Some((_, earlier)) if viewer.is_in_control() && may_choose(&game) => {
            if earlier != weapon {
                targeting.cursor = Cursor::open(&game);
            }
        }
        _ => targeting.cursor = None,
    }
}

fn open_on_request(
    game: MatchOnScreen,
    mut input: ParamSet<((Actions, Mouse), ResMut<Presses>)>,
    mut targeting: ResMut<Targeting>,
) {
    let (actions, mouse) = input.p0();
    let is_clicked = mouse.just_pressed_on_scene(MouseButton::Left);
    let is_asked_for = match Targeting::is_marked(&game) {
        true => actions.just_pressed(WormAction::FUSE),
        false => actions.just_pressed(WormAction::FIRE) || is_clicked,
    };
    if is_asked_for
        && targeting.cursor.is_none()
        && let Some(cursor) = Cursor::open(&game)
    {
        targeting.cursor = Some(Cursor { follows_mouse: is_clicked, ..cursor });
        input.p1().hand_over();
    }
}

fn follow_keys(
    game: MatchOnScreen,
    actions: Actions,
    time: Res<Time>,
    mut targeting: ResMut<Targeting>,
) {
    let Some(cursor) = &mut targeting.cursor else { return };
    let way = vec2(
        actions.axis(WormAction::WALK_LEFT, WormAction::WALK_RIGHT),
        actions.axis(WormAction::AIM_DOWN, WormAction::AIM_UP),
    );
    if way == Vec2::ZERO {
        cursor.seconds_moving = 0.0;
        return;
    }
    let sweep = EaseFunction::QuadraticIn.sample_clamped(cursor.seconds_moving / SECONDS_TO_SWEEP);
    let speed = match actions.is_down(WormAction::FINE_AIM) {
        true => FINE_SPEED,
        false => STARTING_SPEED.lerp(SWEEPING_SPEED, sweep),
    };
    let seconds = time.delta_secs().min(LONGEST_FRAME);
    let at = onto_map(cursor.at + way * speed * seconds, &game);
    *cursor = Cursor {
        at,
        focus: cursor.focus.clamp(at - SLACK, at + SLACK),
        seconds_moving: cursor.seconds_moving + seconds,
        follows_mouse: false,
    };
}

fn follow_mouse(
    game: MatchOnScreen,
    (mouse, projector): (Mouse, Projector),
    time: Res<Time>,
    mut last_pointer: Local<Option<Vec2>>,
    mut targeting: ResMut<Targeting>,
) {
    let has_moved = std::mem::replace(&mut *last_pointer, mouse.position()) != mouse.position();
    let at = mouse.on_scene().and_then(|pointer| projector.world_at(pointer));
    let (Some(cursor), Some(at)) = (&mut targeting.cursor, at) else { return };
    cursor.follows_mouse |= has_moved || mouse.just_pressed(MouseButton::Left);
    let Some(on_canvas) = projector.on_canvas(at).filter(|_| cursor.follows_mouse) else { return };
    let share = on_canvas / projector.canvas();
    let past_edge = share - share.clamp(Vec2::splat(SCROLLING_EDGE), Vec2::ONE - SCROLLING_EDGE);
    let velocity = past_edge / SCROLLING_EDGE * vec2(1.0, -1.0) * SCROLLING_SPEED;
    let focus = cursor.focus + velocity * time.delta_secs().min(LONGEST_FRAME);
    (cursor.at, cursor.focus) = (onto_map(at, &game), onto_map(focus, &game));
}

fn choose_or_close(
    game: MatchOnScreen,
    mut input: ParamSet<((Actions, Mouse), ResMut<Presses>)>,
    mut targeting: ResMut<Targeting>,
    mut chosen: MessageWriter<TargetChosen>,
) {
    let Some(at) = targeting.cursor() else { return };
    let (actions, mouse) = input.p0();
    // A finger only points, since it hides the place and cannot hover.
    let has_clicked = mouse.just_pressed_on_scene(MouseButton::Left) && mouse.finger().is_none();
    let chooses = actions.just_pressed(WormAction::FIRE) || has_clicked;
    let fires = !game.weapon_in_hand().is_aimed();
    if chooses {
        chosen.write(TargetChosen { target: Target::nearest(at), fires });
    }
    // One that fires stays open until the sim takes the shot, as the place may be refused.
    if (chooses && !fires) || actions.just_pressed(WormAction::JUMP) {
        targeting.cursor = None;
        input.p1().hand_over();
    }
}
