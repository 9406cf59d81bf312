//! Numbers that float up from a hurt or healed worm, and count down over a lit fuse.

use bevy::prelude::*;

use super::Solid;
use super::labels::CLEARANCE;
use crate::shell::screens::Screen;
use crate::shell::theme::{self, Layer, TextSize};
use crate::shell::widgets::{one_line, set_shown, set_text};
use crate::worms::sim::{Cause, Event, Supplies, Ticks};
use crate::worms::view::lens::Lens;
use crate::worms::view::show::{Happened, Mover, Show};
use crate::worms::view::{Opening, ViewSet, team_ink};

const SECONDS: f32 = 1.6;
/// In interface pixels.
const START_HEIGHT: f32 = 30.0;
const RISE: f32 = 36.0;
/// Blows this close together, in metres, are added up, so that their numbers do not pile up.
const SAME_SPOT: f32 = 1.6;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Worms), spawn_countdown.in_set(Opening::Hud));
    app.add_systems(
        Update,
        ((raise_numbers, float_numbers).chain(), count_down).in_set(ViewSet::Hud),
    );
}

#[derive(Component)]
struct Floating {
    from: Vec2,
    age: f32,
    damage: u32,
}

#[derive(Component)]
struct Countdown;

fn figure(words: String, colour: Color) -> impl Bundle {
    (
        (one_line(words, TextSize::Large, colour), Solid, BackgroundColor(theme::PLATE)),
        Node {
            position_type: PositionType::Absolute,
            padding: UiRect::horizontal(px(8)),
            border_radius: BorderRadius::MAX,
            ..default()
        },
        // So that `left` and `top` place the middle of its foot.
        UiTransform::from_translation(Val2::percent(-50.0, -100.0)),
        (DespawnOnExit(Screen::Worms), Layer::Hud.z()),
    )
}

fn spawn_countdown(mut commands: Commands) {
    commands.spawn((Countdown, figure(String::new(), theme::CREAM)));
}

fn raise_numbers(
    mut commands: Commands,
    mut happenings: MessageReader<Happened>,
    showing: Query<(Entity, &Floating)>,
) {
    let mut blows: Vec<(Floating, Color)> = Vec::new();
    for happened in happenings.read() {
        match **happened {
            Event::Damage { worm, amount, position, cause, .. } if cause != Cause::Drowned => {
                match blows.iter_mut().find(|(blow, _)| blow.from.distance(position) < SAME_SPOT) {
                    Some((blow, _)) => blow.damage += u32::from(amount),
                    None => blows.push((
                        Floating { from: position, age: 0.0, damage: amount.into() },
                        team_ink(worm.team()),
                    )),
                }
            }
            Event::CrateCollected { supplies, position, .. } => {
                let words = match supplies {
                    Supplies::Health(amount) => format!("+{amount}"),
                    Supplies::Weapon(weapon) => format!("+1 {}", weapon.spec().label),
                };
                commands.spawn((
                    Floating { from: position, age: 0.0, damage: 0 },
                    figure(words, theme::CREAM),
                ));
            }
            _ => {}
        }
    }
    for (mut blow, colour) in blows {
        for (entity, older) in
            showing.iter().filter(|(_, older)| older.from.distance(blow.from) < SAME_SPOT)
        {
            blow.damage += older.damage;
            commands.entity(entity).try_despawn();
        }
        commands.spawn((figure(format!("−{}", blow.damage), colour), blow));
    }
}

fn float_numbers(
    mut commands: Commands,
    show: Res<Show>,
    lens: Lens,
    mut numbers: Query<(Entity, &mut Floating, &mut Node, &mut UiTransform)>,
) {
    for (entity, mut number, mut node, mut transform) in &mut numbers {
        number.age += show.seconds_shown() / SECONDS;
        let Some(at) =
            lens.on_canvas(number.from + Vec2::Y * CLEARANCE).filter(|_| number.age < 1.0)
        else {
            commands.entity(entity).despawn();
            continue;
        };
        let height = START_HEIGHT + RISE * EaseFunction::CubicOut.sample_clamped(number.age);
        (node.left, node.top) = (px(at.x), px(at.y - height));
        transform.scale = Vec2::splat(
            EaseFunction::BackOut.sample_clamped(number.age.min(1.0 - number.age) * 8.0),
        );
    }
}

fn count_down(
    show: Res<Show>,
    lens: Lens,
    countdown: Single<(&mut Text, &mut Node), With<Countdown>>,
) {
    let (mut text, mut node) = countdown.into_inner();
    let lit = show.game().projectiles().find_map(|shot| {
        Some((shot.fuse?, lens.on_canvas(show.smoothed(Mover::Object(shot.id), shot.position))?))
    });
    set_shown(&mut node, lit.is_some());

    if let Some((fuse, at)) = lit {
        set_text(&mut text, fuse.0.div_ceil(Ticks::PER_SECOND).to_string());
        (node.left, node.top) = (px(at.x), px(at.y - START_HEIGHT / 2.0));
    }
}
