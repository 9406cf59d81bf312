//! What each event looks like: blasts, splashes, dust and sparkles.

use bevy::prelude::*;
use shell::settings::Settings;
use worms_sim::{Cause, Edit, Event, Explosive, HazardKind, Shape, Usage};

use super::particles::{Spray, Sprayer};
use super::sprays::{self, COUGH, FLARE_UP, HIT, PUFF, SINGE, SPARKLE, STARS};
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
    app.add_systems(Update, (show_events, show_tools_and_ailments).in_set(ViewSet::Mirror));
}

fn show_events(
    mut events: MessageReader<MatchEvent>,
    game: MatchOnScreen,
    settings: Res<Settings>,
    mut sprayer: Sprayer,
) {
    let palette = Palette::of(game.setup().theme());
    for event in events.read() {
        match **event {
            Event::Explosion { source, position, radius } => {
                if let Explosive::Weapon(weapon) = source
                    && game.weapon(weapon).traits().burns
                {
                    sprayer.spray(position, FLARE_UP);
                }
                let flash = (!settings.reduced_motion).then(|| sprays::flash(radius));
                for spray in flash.into_iter().chain(sprays::blast(radius, &palette, game.wind())) {
                    sprayer.spray(position, spray);
                }
            }
            Event::Splash { position, worm, .. } => {
                for spray in sprays::splash(worm.is_some(), &palette) {
                    sprayer.spray(position.with_y(game.water()), spray);
                }
            }
            Event::Landed { position, speed, .. } if speed > DUSTY_LANDING => {
                sprayer.spray(position - Vec2::Y * TO_BELLY, sprays::dust(&palette));
            }
            Event::Shot { weapon, position, velocity, .. }
                if Look::of(game.weapon(weapon)).grip == Grip::Gun =>
            {
                let aim = velocity.normalize_or_zero();
                sprayer.spray(position + aim * TO_MUZZLE, sprays::gun_smoke(aim));
            }
            Event::Strike { weapon, to, connected, .. } => {
                if game.weapon(weapon).usage == Usage::Dropped {
                    sprayer.spray(to, STARS);
                }
                if connected {
                    sprayer.spray(to, HIT);
                }
            }
            Event::CrateCollected { worm, position, .. } => {
                sprayer.spray(position, sprays::fountain(team_colour(worm.team())));
            }
            Event::Death { worm, position, .. } => {
                sprayer.spray(position, sprays::confetti(team_colour(worm.team())));
            }
            _ => {}
        }
    }
}

fn show_tools_and_ailments(
    mut events: MessageReader<MatchEvent>,
    game: MatchOnScreen,
    mut sprayer: Sprayer,
) {
    for event in events.read() {
        match **event {
            Event::Teleported { from, to, .. } => {
                sprayer.spray(from, SPARKLE);
                sprayer.spray(to, SPARKLE);
            }
            Event::Reshaped { edit: Edit::Fill(Shape::Beam { ends, .. }) } => {
                sprayer.along(ends, Spray { count: 3, speed: 3.0, depth: 0.7, ..PUFF });
            }
            Event::HazardLaid { kind: HazardKind::Gas, position } => {
                let radius = game.hazards().last().map_or(1.0, |cloud| cloud.spec.radius);
                sprayer.spray(position, sprays::gas_burst(radius));
            }
            Event::Poisoned { position, .. }
            | Event::Damage { cause: Cause::Poison, position, .. } => {
                sprayer.spray(position, COUGH)
            }
            Event::Damage { cause: Cause::Fire, position, .. } => sprayer.spray(position, SINGE),
            _ => {}
        }
    }
}
