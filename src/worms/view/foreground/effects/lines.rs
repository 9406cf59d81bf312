//! Effects that are drawn as lines: a bullet's streak, a ring that spreads, and the board of noughts
//! and crosses.

use bevy::prelude::*;
use shell::diorama::tint;
use shell::settings::Settings;
use shell::theme;
use worms_sim::Event;

use crate::foreground::ForegroundSet;
use crate::foreground::sketch::{Sketch, sized};
use crate::models::Models;
use crate::on_screen::{DespawnWithMatch, MatchEvent, MatchOnScreen, MatchTime};

/// A crater wider than this, in metres, sends out a ring.
const GREAT_CRATER: f32 = 3.0;
/// In metres.
const STREAK_RADIUS: f32 = 0.09;
const GRID_RADIUS: f32 = 0.08;
const STROKE_RADIUS: f32 = 0.15;
/// As a share of a cell. A nought does no harm, and is smaller than a cross.
const MARK_SIZE: f32 = 0.46;
const STREAK_SECONDS: f32 = 0.8;
const RING_SECONDS: f32 = 0.4;
/// The board stays for this long after its crosses go off.
const RUBBING_OUT_SECONDS: f32 = 0.35;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (age, start).chain().in_set(ForegroundSet::Pose));
    app.add_systems(Update, draw.in_set(ForegroundSet::Sketch));
}

#[derive(Component)]
#[require(DespawnWithMatch)]
struct LineEffect {
    figure: Figure,
    seconds: f32,
    /// From 0 to 1.
    age: f32,
}

#[derive(Clone, Copy)]
enum Figure {
    Streak([Vec2; 2]),
    /// It goes from the first radius to the second.
    Ring {
        centre: Vec2,
        radii: [f32; 2],
        colour: Color,
    },
    Board(Board),
}

#[derive(Clone, Copy)]
struct Board {
    centre: Vec2,
    cell: f32,
    line: [u8; 3],
}

fn start(
    mut commands: Commands,
    mut events: MessageReader<MatchEvent>,
    game: MatchOnScreen,
    settings: Res<Settings>,
) {
    let mut add = |figure, seconds| _ = commands.spawn(LineEffect { figure, seconds, age: 0.0 });
    let ring = |centre, radii, colour| Figure::Ring { centre, radii, colour };
    for event in events.read() {
        match **event {
            Event::Strike { weapon, from, to, .. } if !game.weapon(weapon).traits().shoves => {
                add(Figure::Streak([from, to]), STREAK_SECONDS);
            }
            Event::BoardDrawn { centre, cell, line } => {
                let fuse = game.projectile_bundles().filter_map(|cross| cross.traits().fuse).max();
                let seconds = fuse.map_or(0.0, |fuse| fuse.seconds()) + RUBBING_OUT_SECONDS;
                add(Figure::Board(Board { centre, cell, line }), seconds);
            }
            _ if settings.reduced_motion => {}
            Event::Explosion { position, radius, .. } if radius > GREAT_CRATER => {
                add(ring(position, [radius * 0.5, radius * 2.0], theme::CREAM), RING_SECONDS);
            }
            Event::Teleported { from, to, .. } => {
                add(ring(from, [1.6, 0.0], theme::ICE), RING_SECONDS);
                add(ring(to, [0.2, 2.0], theme::ICE), RING_SECONDS);
            }
            _ => {}
        }
    }
}

fn age(mut commands: Commands, time: Res<MatchTime>, mut all: Query<(Entity, &mut LineEffect)>) {
    for (entity, mut effect) in &mut all {
        effect.age += time.delta_secs() / effect.seconds;
        if effect.age >= 1.0 {
            commands.entity(entity).despawn();
        }
    }
}

fn draw(models: Res<Models>, lines: Query<&LineEffect>, mut sketch: Sketch) {
    for &LineEffect { figure, age, .. } in &lines {
        match figure {
            Figure::Streak(ends) => {
                let ends = ends.map(|end| end.extend(0.3));
                let radius = STREAK_RADIUS * sketch.guide_size() * (1.0 - age);
                sketch.line(ends, radius, tint(theme::GOLD.mix(&theme::CORAL, age), 1.0));
            }
            Figure::Ring { centre, radii: [from, to], colour } => {
                let spread = EaseFunction::QuadraticOut.sample_clamped(age);
                sketch.halo(centre, from.lerp(to, spread), colour);
            }
            Figure::Board(board) => board.draw(&mut sketch, &models, age),
        }
    }
}

impl Board {
    /// As a hand would: the grid, the noughts one by one, and the stroke through the winning line.
    fn draw(self, sketch: &mut Sketch, models: &Models, age: f32) {
        let during = |from: f32, to: f32| ((age - from) / (to - from)).clamp(0.0, 1.0);
        let weight = 1.0 - during(0.85, 1.0);
        let mut stroke = |[from, to]: [Vec2; 2], drawn: f32, radius: f32, colour, lift: f32| {
            let ends =
                [from, from.lerp(to, drawn)].map(|end| sketch.in_front(end) + Vec3::Z * lift);
            sketch.edged_line(ends, radius * weight, tint(colour, 0.8));
        };
        for way in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
            let middle = self.centre + way * self.cell / 2.0;
            let ends = [-1.5, 1.5].map(|cells| middle + way.perp() * cells * self.cell);
            stroke(ends, during(0.0, 0.15), GRID_RADIUS, theme::CREAM, 0.0);
        }
        let [first, _, last] = self.line.map(|cell| self.centre_of(cell));
        let ends = [first.lerp(last, -0.2), first.lerp(last, 1.2)];
        stroke(ends, during(0.35, 0.5), STROKE_RADIUS, theme::GOLD, 0.4);
        // The crosses are projectiles, and are drawn as such.
        // Noughts have had two moves, and so have no line of their own.
        for cell in (0..9).filter(|cell| !self.line.contains(cell)).skip(1).step_by(3) {
            let due = 0.08 + 0.03 * f32::from(cell);
            let size = EaseFunction::BackOut.sample_clamped(during(due, due + 0.12)) * weight;
            let place = sized(sketch.in_front(self.centre_of(cell)), self.cell * MARK_SIZE * size);
            sketch.solid(&models.nought, place, tint(Color::WHITE, 0.5));
        }
    }

    fn centre_of(self, cell: u8) -> Vec2 {
        self.centre + vec2(f32::from(cell % 3) - 1.0, 1.0 - f32::from(cell / 3)) * self.cell
    }
}
