//! A name and a health bar over each worm. Labels never overlap: in a crowd they stack, then
//! shrink to a bar, and the last resort is to leave one out.

use bevy::prelude::*;

use super::{Hud, Solid, bar, set_fill, set_shown};
use crate::shell::screens::Screen;
use crate::shell::theme::{self, Layer, TextSize};
use crate::shell::widgets::{set_text, text};
use crate::worms::sim::{Health, Phase, Placed, Worm, WormId};
use crate::worms::view::camera::{Lens, Rig};
use crate::worms::view::show::{Mover, Show};
use crate::worms::view::{Opening, ViewSet, team_colour, team_emblem, team_ink};

/// From a worm's centre to the foot of its label, in metres.
pub(super) const CLEARANCE: f32 = 1.15;
/// In a picture higher than this, in metres, only the worm whose turn it is has its name.
const HIGHEST_NAMED_PICTURE: f32 = 38.0;
/// In interface pixels.
const SMALL_LABEL: Vec2 = Vec2::new(18.0, 7.0);
const USUAL_LABEL: Vec2 = Vec2::new(96.0, 26.0);
const SPACING: f32 = 1.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Worms), spawn_labels.in_set(Opening::Hud));
    app.add_systems(Update, (show_health, place_labels).chain().in_set(ViewSet::Hud));
}

#[derive(Component)]
struct Label {
    worm: WormId,
    form: Form,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Form {
    Full,
    Small,
}

#[derive(Component)]
struct HealthOf(WormId);

fn spawn_labels(mut commands: Commands, show: Res<Show>) {
    let settings = show.game().settings();
    let root = commands
        .spawn((Hud, DespawnOnExit(Screen::Worms), Node::default(), Layer::WorldLabels.z()))
        .id();
    for team in settings.team_ids() {
        for worm in (0..settings.worms_per_team).map(|place| WormId::new(team, place)) {
            let colour = team_colour(team);
            let label = |form, layout| {
                let layout = Node {
                    position_type: PositionType::Absolute,
                    border_radius: BorderRadius::all(px(6)),
                    ..layout
                };
                (
                    Label { worm, form },
                    layout,
                    BackgroundColor(theme::PLATE),
                    Visibility::Hidden,
                    ChildOf(root),
                )
            };
            let name = format!("{} {}", team_emblem(team), settings.worm_name(worm));
            let words = (
                Node { column_gap: px(5), ..default() },
                children![
                    (text(name, TextSize::Tiny, team_ink(team)), TextLayout::no_wrap()),
                    (HealthOf(worm), text("", TextSize::Tiny, theme::CREAM), TextLayout::no_wrap()),
                ],
            );
            let full = Node {
                padding: UiRect::new(px(6), px(6), px(2), px(4)),
                row_gap: px(1),
                ..theme::column()
            };
            commands.spawn((
                label(Form::Full, full),
                children![words, bar(4.0, colour, HealthOf(worm))],
            ));
            let small = Node { width: px(SMALL_LABEL.x), padding: UiRect::all(px(2)), ..default() };
            commands.spawn((
                label(Form::Small, small),
                children![bar(SMALL_LABEL.y - 4.0, colour, HealthOf(worm))],
            ));
        }
    }
}

fn show_health(show: Res<Show>, mut readings: Query<(&HealthOf, &mut Node, Option<&mut Text>)>) {
    let worms: std::collections::HashMap<_, _> =
        show.game().worms().map(|worm| (worm.id, worm.health)).collect();
    for (HealthOf(worm), mut node, text) in &mut readings {
        match (worms.get(worm), text) {
            (Some(health), Some(mut text)) => set_text(&mut text, health.0.to_string()),
            (Some(health), None) => {
                set_fill(&mut node, f32::from(health.0) / f32::from(Health::FULL.0))
            }
            (None, _) => {}
        }
    }
}

/// A worm that wants a label: where its foot would be, and how large the full one is.
struct Request {
    foot: Vec2,
    full_size: Option<Vec2>,
}

/// Serves the requests in order, keeping each inside `canvas` and clear of `taken`.
fn arrange(requests: &[Request], canvas: Rect, mut taken: Vec<Rect>) -> Vec<Option<(Form, Vec2)>> {
    let serve = |request: &Request| {
        let full = request
            .full_size
            .into_iter()
            .flat_map(|size| [(Form::Full, size, 0.0), (Form::Full, size, 1.0)]);
        let small = [0.0, 1.0].map(|storey| (Form::Small, SMALL_LABEL, storey));
        let (form, area) = full.chain(small).find_map(|(form, size, storey)| {
            let centre =
                request.foot - Vec2::Y * (size.y / 2.0 + storey * (size.y + 3.0 * SPACING));
            let area = Rect::from_center_size(centre, size);
            let is_free =
                taken.iter().all(|other| other.intersect(area.inflate(SPACING)).is_empty());
            (is_free && canvas.contains(area.min) && canvas.contains(area.max))
                .then_some((form, area))
        })?;
        taken.push(area);
        Some((form, area.min))
    };
    requests.iter().map(serve).collect()
}

fn place_labels(
    (show, rig, lens): (Res<Show>, Res<Rig>, Lens),
    solids: Query<(&ComputedNode, &UiGlobalTransform), With<Solid>>,
    mut labels: Query<(&Label, &ComputedNode, &mut Node, &mut UiTransform, &mut Visibility)>,
) {
    let game = show.game();
    let size_of = |node: &ComputedNode| node.size() * node.inverse_scale_factor();
    let is_close = rig.in_frame().height() < HIGHEST_NAMED_PICTURE;
    let mut worms: Vec<_> =
        game.worms().filter(|worm| rig.in_frame().inflate(3.0).contains(worm.position)).collect();
    worms.sort_by_key(|worm| (worm.id != game.active(), worm.id));

    let request = |worm: &Placed<Worm>| {
        let is_active = worm.id == game.active();
        let above = show.smoothed(Mover::Worm(worm.id), worm.position) + Vec2::Y * CLEARANCE;
        let mut measured =
            labels.iter().filter(|(label, ..)| label.worm == worm.id && label.form == Form::Full);
        let full_size =
            measured.next().map(|(_, node, ..)| size_of(node)).filter(|size| size.x > 0.0);
        // A name would hide the bar that grows while a shot is charged.
        let is_charging = is_active && game.charge().is_some();
        Request {
            foot: lens.on_canvas(above).unwrap_or(Vec2::NEG_ONE),
            full_size: ((is_close || is_active) && !is_charging)
                .then_some(full_size.unwrap_or(USUAL_LABEL)),
        }
    };
    let requests: Vec<_> = worms.iter().map(request).collect();
    let taken = solids.iter().map(|(node, place)| {
        Rect::from_center_size(place.translation * node.inverse_scale_factor(), size_of(node))
    });
    let places = arrange(&requests, Rect::from_corners(Vec2::ZERO, lens.canvas()), taken.collect());

    let is_playing = |worm| worm == game.active() && !matches!(game.phase(), Phase::Over(_));
    for (label, computed, mut node, mut transform, mut visibility) in &mut labels {
        let seen = worms.iter().position(|worm| worm.id == label.worm);
        // A label out of the picture is not laid out at all.
        set_shown(&mut node, seen.is_some());
        let place = seen.and_then(|index| places[index]).filter(|(form, _)| *form == label.form);
        let place = place.filter(|_| !computed.is_empty());
        visibility.set_if_neq(if place.is_some() {
            Visibility::Inherited
        } else {
            Visibility::Hidden
        });
        if let Some((_, corner)) = place {
            let bob = if is_playing(label.worm) {
                (game.now().seconds() * 5.0).sin() * SPACING
            } else {
                0.0
            };
            // Whole pixels keep the letters sharp.
            let pixel = computed.inverse_scale_factor();
            let corner = ((corner + Vec2::Y * bob) / pixel).round() * pixel;
            transform.set_if_neq(UiTransform::from_translation(Val2::px(corner.x, corner.y)));
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};

    use super::*;

    #[test]
    fn however_worms_crowd_no_two_labels_overlap_and_the_first_is_named() {
        let mut dice = rand_pcg::Pcg32::seed_from_u64(5);
        let canvas = Rect::new(0.0, 0.0, 900.0, 600.0);
        let mut request = || Request {
            foot: vec2(dice.random_range(100.0..500.0), dice.random_range(200.0..300.0)),
            full_size: Some(USUAL_LABEL),
        };
        let requests: Vec<_> = (0..128).map(|_| request()).collect();
        let places = arrange(&requests, canvas, vec![]);
        assert_eq!(places[0].unwrap().0, Form::Full);
        let size = |form| if form == Form::Full { USUAL_LABEL } else { SMALL_LABEL };
        let areas: Vec<_> = places
            .into_iter()
            .flatten()
            .map(|(form, at)| Rect::from_corners(at, at + size(form)))
            .collect();
        assert!(areas.len() > 30);
        for (index, area) in areas.iter().enumerate() {
            assert!(areas[..index].iter().all(|other| other.intersect(*area).is_empty()));
        }
    }
}
