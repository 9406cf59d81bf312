//! Draws the AI's mind on the map: its route, its target, and the arcs that it weighed.

use bevy::light::NotShadowCaster;
use bevy::prelude::*;
use shell::diorama::{MeshBuilder, Paint, clay, tint};
use shell::theme;
use worms_ai::{Mind, State};

use crate::ViewSet;
use crate::camera::Picture;
use crate::mind_view::MindView;
use crate::on_screen::{DespawnWithMatch, MatchOnScreen};

/// In front of the slab.
const DEPTH: f32 = 1.0;
/// A line's width, as a share of the picture's height.
const LINE_WIDTH: f32 = 0.0032;
/// It follows the zoom in steps, so that a gliding camera does not redraw it on every frame.
const WIDTHS_A_DOUBLING: f32 = 6.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw_thoughts.in_set(ViewSet::Mirror));
}

/// Enough about a drawing to tell when it must be made again.
#[derive(Component, Clone, Copy, PartialEq)]
struct MindDrawing {
    state: State,
    shots_tried: u32,
    has_chosen: bool,
    destination: Option<Vec2>,
    target: Option<Vec2>,
    width: f32,
}

impl MindDrawing {
    fn of(mind: &Mind, game: &MatchOnScreen, picture: &Picture) -> Self {
        let zoom_steps = (picture.area().height().log2() * WIDTHS_A_DOUBLING).round();
        let target = mind.target.and_then(|target| game.worm(target));
        Self {
            state: mind.state,
            shots_tried: mind.shots_tried,
            has_chosen: mind.chosen.is_some(),
            destination: mind.route.last().copied(),
            target: target.map(|worm| worm.position),
            width: (zoom_steps / WIDTHS_A_DOUBLING).exp2() * LINE_WIDTH,
        }
    }
}

fn draw_thoughts(
    mut commands: Commands,
    game: MatchOnScreen,
    mind_view: MindView,
    picture: Res<Picture>,
    shown: Query<(Entity, &MindDrawing)>,
    mut meshes: ResMut<Assets<Mesh>>,
) {
    let mind = mind_view.mind().filter(|_| game.phase().takes_controls());
    let wanted = mind.map(|mind| MindDrawing::of(mind, &game, &picture));
    if shown.iter().next().map(|(_, drawing)| *drawing) == wanted {
        return;
    }
    shown.iter().for_each(|(entity, _)| commands.entity(entity).despawn());
    let Some((mind, drawing)) = mind.zip(wanted) else { return };
    let builder = draw(mind, drawing);
    if !builder.is_empty() {
        let look = clay(&meshes.add(builder.finish()), tint(Color::WHITE, 1.0));
        commands.spawn((drawing, look, DespawnWithMatch, NotShadowCaster));
    }
}

fn draw(mind: &Mind, MindDrawing { width, destination, target, .. }: MindDrawing) -> MeshBuilder {
    let mut builder = MeshBuilder::flat();
    for shot in &mind.weighed {
        let colour = if shot.worth > 0.0 { theme::CREAM } else { theme::CORAL };
        line(&mut builder, &shot.path, width * 0.6, (colour, 0.0));
    }
    if let Some(shot) = &mind.chosen {
        line(&mut builder, &shot.path, width * 2.6, (theme::INK, 0.02));
        line(&mut builder, &shot.path, width * 1.5, (theme::GOLD, 0.04));
    }
    line(&mut builder, &mind.route, width * 1.3, (theme::TEAL, 0.06));
    for (centre, radius, colour) in [(destination, 0.4, theme::TEAL), (target, 1.1, theme::CORAL)] {
        let Some(centre) = centre else { continue };
        let around =
            |step: u8| centre + Vec2::from_angle(f32::from(step) * 15.0_f32.to_radians()) * radius;
        line(&mut builder, &(0..=24).map(around).collect::<Vec<_>>(), width * 1.5, (colour, 0.08));
    }
    builder
}

/// `lift` puts one line in front of another.
fn line(builder: &mut MeshBuilder, points: &[Vec2], width: f32, (colour, lift): (Color, f32)) {
    for &[from, to] in points.array_windows() {
        let along = (to - from).normalize_or_zero() * width / 2.0;
        let (from, to, across) = (from - along * 0.3, to + along * 0.3, along.perp());
        let corners = [from - across, to - across, to + across, from + across];
        builder.polygon(
            corners.map(|corner| (corner.extend(DEPTH + lift), Vec3::Z, Paint::from(colour))),
        );
    }
}
