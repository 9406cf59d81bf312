//! Numbers that float up from a hurt or healed worm, and count down over a lit fuse.

use bevy::prelude::*;
use shell::theme;
use shell::theme::{Layer, TextSize};
use shell::typography::{one_line, set_text};
use shell::widgets::set_shown;
use worms_sim::{Cause, Event, Supplies, Ticks, WormId};
use worms_view::on_screen::{MatchEvent, MatchOnScreen, MatchTime, Mover, Smoothing};
use worms_view::projection::Projector;
use worms_view::{EnterMatchSet, ViewSet, WormsScreen, team_ink};

use super::labels::CLEARANCE;
use super::{BlocksLabels, Hud, area_of};

const SECONDS: f32 = 1.6;
/// In interface pixels.
const START_HEIGHT: f32 = 30.0;
const RISE: f32 = 36.0;
/// Blows this close together, in metres, are added up, so that their numbers do not pile up.
const SAME_SPOT: f32 = 1.6;
/// The share of its life in which a number swells to full size, and in which it shrinks away.
const POP: f32 = 0.125;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(WormsScreen::MATCH), spawn_countdown.in_set(EnterMatchSet::Hud));
    app.add_systems(
        Update,
        ((raise_numbers, float_numbers.run_if(any_with_component::<Floating>)).chain(), count_down)
            .in_set(ViewSet::Hud),
    );
}

#[derive(Component)]
struct Floating {
    from: Vec2,
    age: f32,
    damage: u32,
    victim: Option<WormId>,
}

impl Floating {
    /// Fire hurts a worm a little at a time as it moves, and that makes one running total.
    fn adds_to(&self, other: &Self) -> bool {
        self.from.distance(other.from) < SAME_SPOT || self.victim == other.victim
    }
}

#[derive(Component)]
struct Countdown;

fn figure(words: String, colour: Color) -> impl Bundle {
    (
        (one_line(words, TextSize::Large, colour), BlocksLabels, BackgroundColor(theme::PLATE)),
        Node {
            position_type: PositionType::Absolute,
            padding: UiRect::horizontal(px(8)),
            border_radius: BorderRadius::MAX,
            ..default()
        },
        // So that `left` and `top` place the middle of its foot.
        UiTransform::from_translation(Val2::percent(-50.0, -100.0)),
        (DespawnOnExit(WormsScreen::MATCH), Layer::Hud.z()),
    )
}

fn spawn_countdown(mut commands: Commands) {
    commands.spawn((Countdown, figure(String::new(), theme::CREAM)));
}

fn raise_numbers(
    mut commands: Commands,
    mut events: MessageReader<MatchEvent>,
    game: MatchOnScreen,
    showing: Query<(Entity, &Floating)>,
) {
    let mut blows: Vec<(Floating, Color)> = Vec::new();
    for event in events.read() {
        match **event {
            Event::Damage { worm, cause: Cause::Drowned, .. } if game.worm(worm).is_none() => {}
            Event::Damage { worm, amount, position: from, .. } => {
                let new = Floating { from, age: 0.0, damage: amount.into(), victim: Some(worm) };
                match blows.iter_mut().find(|(blow, _)| new.adds_to(blow)) {
                    Some((blow, _)) => blow.damage += new.damage,
                    None => blows.push((new, team_ink(worm.team()))),
                }
            }
            Event::CrateCollected { supplies, position, .. } => {
                let words = match supplies {
                    Supplies::Health(amount) => format!("+{amount}"),
                    Supplies::Trap => "A trap!".to_owned(),
                    Supplies::Weapon(weapon) => format!("+1 {}", game.weapon(weapon).label()),
                };
                commands.spawn((
                    Floating { from: position, age: 0.0, damage: 0, victim: None },
                    figure(words, theme::CREAM),
                ));
            }
            _ => {}
        }
    }
    let mut older = Vec::from_iter(&showing);
    for (mut blow, colour) in blows {
        for (entity, earlier) in Vec::from_iter(older.extract_if(.., |(_, it)| blow.adds_to(it))) {
            (blow.damage, blow.age) = (blow.damage + earlier.damage, earlier.age.min(POP));
            commands.entity(entity).try_despawn();
        }
        commands.spawn((figure(format!("−{}", blow.damage), colour), blow));
    }
}

/// A part of the HUD's frame, and not something that follows a worm.
type IsFixedPlate = (With<BlocksLabels>, With<ChildOf>, Without<Hud>);

/// Lowers the middle of a number's foot until the number covers none of `plates`.
fn clear_of(plates: &[Rect], mut foot: Vec2, size: Vec2) -> Vec2 {
    let covers = |foot: Vec2, plate: &Rect| {
        !Rect::from_center_size(foot - Vec2::Y * size.y / 2.0, size).intersect(*plate).is_empty()
    };
    while let Some(plate) = plates.iter().find(|plate| covers(foot, plate)) {
        foot.y = plate.max.y + size.y + 1.0;
    }
    foot
}

fn float_numbers(
    mut commands: Commands,
    match_time: Res<MatchTime>,
    projector: Projector,
    mut numbers: Query<(Entity, &mut Floating, &ComputedNode, &mut Node, &mut UiTransform)>,
    plates: Query<(&ComputedNode, &UiGlobalTransform), IsFixedPlate>,
) {
    let is_overhead = |plate: &Rect| plate.center().y < projector.canvas().y / 2.0;
    let overhead = Vec::from_iter(plates.iter().map(area_of).filter(is_overhead));
    for (entity, mut number, computed, mut node, mut transform) in &mut numbers {
        number.age += match_time.delta_secs() / SECONDS;
        let Some(at) =
            projector.on_canvas(number.from + Vec2::Y * CLEARANCE).filter(|_| number.age < 1.0)
        else {
            commands.entity(entity).despawn();
            continue;
        };
        let height = START_HEIGHT + RISE * EaseFunction::CubicOut.sample_clamped(number.age);
        let size = computed.size() * computed.inverse_scale_factor();
        let foot = clear_of(&overhead, at - Vec2::Y * height, size);
        (node.left, node.top) = (px(foot.x), px(foot.y));
        transform.scale = Vec2::splat(
            EaseFunction::BackOut.sample_clamped(number.age.min(1.0 - number.age) / POP),
        );
    }
}

fn count_down(
    game: MatchOnScreen,
    smoothing: Res<Smoothing>,
    projector: Projector,
    countdown: Single<(&mut Text, &mut Node), With<Countdown>>,
) {
    let (mut text, mut node) = countdown.into_inner();
    let lit = game.projectile_bundles().find_map(|bundle| {
        let (shot, traits) = (bundle.projectile, bundle.traits());
        // Any other fuse only limits how long a thing flies or burns.
        let is_awaited = !shot.is_fragment && !traits.bursts_on_impact;
        Some((
            traits.fuse.filter(|_| is_awaited)?,
            projector.on_canvas(smoothing.position(Mover::Object(shot.id), shot.position))?,
        ))
    });
    set_shown(&mut node, lit.is_some());

    if let Some((fuse, at)) = lit {
        set_text(&mut text, fuse.0.div_ceil(Ticks::PER_SECOND).to_string());
        (node.left, node.top) = (px(at.x), px(at.y - START_HEIGHT / 2.0));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_number_that_rises_into_the_team_cards_stays_under_them_and_the_banner() {
        let plates = [Rect::new(300.0, 80.0, 500.0, 110.0), Rect::new(0.0, 10.0, 800.0, 70.0)];
        let lowered = |x: f32, y: f32| clear_of(&plates, vec2(x, y), vec2(50.0, 30.0));
        assert_eq!(lowered(100.0, 50.0), vec2(100.0, 101.0));
        assert_eq!(lowered(400.0, 50.0), vec2(400.0, 141.0));
        assert_eq!(lowered(400.0, 200.0), vec2(400.0, 200.0));
    }
}
