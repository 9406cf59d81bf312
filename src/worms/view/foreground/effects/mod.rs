//! Effects: what each event looks like, made of particles and lines that touch nothing in the sim.

mod blasts;
mod lines;
pub(super) mod particles;
pub(super) mod recipes;
mod trails;

use bevy::prelude::*;
use particles::{Emitter, Particles};
use recipes::{COUGH, FLARE_UP, HIT, PUFF, SINGE, SPARKLE, STARS};
use shell::settings::Settings;
use worms_sim::{Cause, Edit, Event, Explosive, HazardKind, Shape, Usage};

use crate::models::{Grip, Look};
use crate::on_screen::{MatchEvent, MatchOnScreen};
use crate::scenery::Palette;
use crate::{ViewSet, team_colour};

/// A softer landing, in m/s, raises no dust.
const DUSTY_LANDING: f32 = 4.0;
/// In metres, from the centre of a worm.
const TO_BELLY: f32 = 0.4;
const TO_MUZZLE: f32 = 0.8;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((particles::plugin, lines::plugin, blasts::plugin, trails::plugin));
    app.add_systems(Update, (show_events, show_tools_and_ailments).in_set(ViewSet::Mirror));
}

fn show_events(
    mut events: MessageReader<MatchEvent>,
    game: MatchOnScreen,
    settings: Res<Settings>,
    mut emitter: Emitter,
) {
    let palette = Palette::of(game.setup().theme());
    for event in events.read() {
        match **event {
            Event::Explosion { source, position, radius } => {
                if let Explosive::Weapon(weapon) = source
                    && game.weapon(weapon).traits().burns
                {
                    emitter.emit(position, FLARE_UP);
                }
                let flash = (!settings.reduced_motion).then(|| recipes::flash(radius));
                for particles in
                    flash.into_iter().chain(recipes::blast(radius, &palette, game.wind()))
                {
                    emitter.emit(position, particles);
                }
            }
            Event::Splash { position, worm, .. } => {
                for particles in recipes::splash(worm.is_some(), &palette) {
                    emitter.emit(position.with_y(game.water()), particles);
                }
            }
            Event::Landed { position, speed, .. } if speed > DUSTY_LANDING => {
                emitter.emit(position - Vec2::Y * TO_BELLY, recipes::dust(&palette));
            }
            Event::Shot { weapon, position, velocity, .. }
                if Look::of(game.weapon(weapon)).grip == Grip::Gun =>
            {
                let aim = velocity.normalize_or_zero();
                emitter.emit(position + aim * TO_MUZZLE, recipes::gun_smoke(aim));
            }
            Event::Strike { weapon, to, connected, .. } => {
                if game.weapon(weapon).usage == Usage::Dropped {
                    emitter.emit(to, STARS);
                }
                if connected {
                    emitter.emit(to, HIT);
                }
            }
            Event::CrateCollected { worm, position, .. } => {
                emitter.emit(position, recipes::fountain(team_colour(worm.team())));
            }
            Event::Death { worm, position, .. } => {
                emitter.emit(position, recipes::confetti(team_colour(worm.team())));
            }
            _ => {}
        }
    }
}

fn show_tools_and_ailments(
    mut events: MessageReader<MatchEvent>,
    game: MatchOnScreen,
    mut emitter: Emitter,
) {
    for event in events.read() {
        match **event {
            Event::Teleported { from, to, .. } => {
                emitter.emit(from, SPARKLE);
                emitter.emit(to, SPARKLE);
            }
            Event::Reshaped { edit: Edit::Fill(Shape::Beam { ends, .. }) } => {
                emitter.along(ends, Particles { count: 3, speed: 3.0, depth: 0.7, ..PUFF });
            }
            Event::HazardLaid { kind: HazardKind::Gas, position } => {
                let radius = game.hazards().last().map_or(1.0, |cloud| cloud.spec.radius);
                emitter.emit(position, recipes::gas_burst(radius));
            }
            Event::Poisoned { position, .. }
            | Event::Damage { cause: Cause::Poison, position, .. } => emitter.emit(position, COUGH),
            Event::Damage { cause: Cause::Fire, position, .. } => emitter.emit(position, SINGE),
            _ => {}
        }
    }
}
