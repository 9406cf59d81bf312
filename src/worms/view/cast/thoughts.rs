//! Draws the AI's mind on the map: its route, its target, and the arcs that it weighed.

use bevy::light::NotShadowCaster;
use bevy::prelude::*;

use crate::shell::input::{Action, just_pressed};
use crate::shell::screens::Screen;
use crate::shell::theme;
use crate::shell::widgets::no_menu_open;
use crate::worms::ai::Mind;
use crate::worms::view::ViewSet;
use crate::worms::view::camera::Rig;
use crate::worms::view::kit::{Kit, Paint};
use crate::worms::view::materials::{clay, tint};
use crate::worms::view::show::{OnSet, Show};

/// In front of the slab.
const DEPTH: f32 = 1.0;
/// A line's width, as a share of the picture's height.
const LINE_WIDTH: f32 = 0.0032;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<MindReader>();
    let toggle = |mut reader: ResMut<MindReader>| reader.is_on = !reader.is_on;
    app.add_systems(
        Update,
        toggle
            .run_if(just_pressed(Action::Mind))
            .run_if(no_menu_open)
            .run_if(is_watching)
            .in_set(ViewSet::Input),
    );
    app.add_systems(Update, draw_thoughts.in_set(ViewSet::Mirror));
}

#[derive(Resource, Default)]
pub(in crate::worms::view) struct MindReader {
    is_on: bool,
}

impl MindReader {
    pub(in crate::worms::view) fn is_on(&self) -> bool {
        self.is_on
    }
}

#[derive(Component)]
struct Drawing;

/// On a person's turn the same button may mean something else.
fn is_watching(show: Option<Res<Show>>) -> bool {
    show.is_some_and(|show| show.session().human_team().is_none())
}

fn draw_thoughts(
    mut commands: Commands,
    (show, reader, rig): (Res<Show>, Res<MindReader>, Res<Rig>),
    screen: Res<State<Screen>>,
    old: Query<Entity, With<Drawing>>,
    mut meshes: ResMut<Assets<Mesh>>,
) {
    old.iter().for_each(|drawing| commands.entity(drawing).despawn());
    let is_shown = reader.is_on && *screen == Screen::Worms;
    let Some(mind) = show.mind().filter(|_| is_shown && show.game().phase().takes_controls())
    else {
        return;
    };
    let mut kit = draw(mind, &show, rig.in_frame().height() * LINE_WIDTH);
    if !kit.is_empty() {
        commands.spawn((
            Drawing,
            OnSet,
            NotShadowCaster,
            clay(&meshes.add(kit.mesh()), tint(Color::WHITE, 1.0)),
        ));
    }
}

fn draw(mind: &Mind, show: &Show, width: f32) -> Kit {
    let mut kit = Kit::new(0);
    for shot in &mind.weighed {
        let colour = if shot.worth > 0.0 { theme::CREAM } else { theme::CORAL };
        line(&mut kit, &shot.path, width * 0.6, (colour, 0.0));
    }
    if let Some(shot) = &mind.chosen {
        line(&mut kit, &shot.path, width * 2.6, (theme::INK, 0.02));
        line(&mut kit, &shot.path, width * 1.5, (theme::GOLD, 0.04));
    }
    line(&mut kit, &mind.route, width * 1.3, (theme::TEAL, 0.06));
    let target = mind.target.and_then(|target| show.game().worm(target)).map(|worm| worm.position);
    for (centre, radius, colour) in
        [(mind.route.last().copied(), 0.4, theme::TEAL), (target, 1.1, theme::CORAL)]
    {
        let Some(centre) = centre else { continue };
        let around =
            |step: u8| centre + Vec2::from_angle(f32::from(step) * 15.0_f32.to_radians()) * radius;
        line(&mut kit, &(0..=24).map(around).collect::<Vec<_>>(), width * 1.5, (colour, 0.08));
    }
    kit
}

/// `lift` puts one line in front of another.
fn line(kit: &mut Kit, points: &[Vec2], width: f32, (colour, lift): (Color, f32)) {
    for &[from, to] in points.array_windows() {
        let along = (to - from).normalize_or_zero() * width / 2.0;
        let (from, to, across) = (from - along * 0.3, to + along * 0.3, along.perp());
        let corners = [from - across, to - across, to + across, from + across];
        kit.polygon(
            corners.map(|corner| (corner.extend(DEPTH + lift), Vec3::Z, Paint::from(colour))),
        );
    }
}
