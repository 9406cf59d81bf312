//! The recipes for particles. Each varies one of two basic ones.

use bevy::prelude::*;
use shell::theme;
use shell::theme::rgb;

use super::particles::{Form, Particles};
use crate::scenery::Palette;

/// Yellow, since white turns pink toward the red rim of a fireball.
const WHITE_HEAT: [Color; 2] = [rgb(0xFFF07A), rgb(0xFFC82E)];
const FLAME: [Color; 2] = [rgb(0xFFD23D), rgb(0xE8381F)];
const SMOKE: [Color; 2] = [rgb(0x7A5F5A), rgb(0xF2ECEA)];
const COOLING: [Color; 2] = [rgb(0xFFE14D), rgb(0x8A2A18)];
const BLAST_SMOKE: [Color; 2] = [rgb(0x2E2228), rgb(0xA89A98)];
const STEAM: [Color; 2] = [rgb(0xFFFFFF), rgb(0xD5DCE6)];
pub(in crate::foreground) const FUMES: [Color; 2] = [rgb(0xDDF53A), rgb(0x8FC21E)];
const MAGIC: [Color; 2] = [rgb(0x9FF0FF), rgb(0xA66BF0)];
const FALLING: Vec2 = Vec2::new(0.0, -18.0);

pub(in crate::foreground) const PUFF: Particles = Particles {
    count: 1,
    size: 0.2,
    scatter: 0.06,
    depth: 0.3,
    speed: 0.3,
    drift: Vec2::ZERO,
    pull: Vec2::new(0.0, 0.6),
    drag: 3.0,
    seconds: 0.8,
    colours: STEAM,
    glow: 0.55,
    form: Form::Round,
};
const SPARKS: Particles =
    Particles { size: 0.1, pull: FALLING, drag: 1.0, colours: FLAME, glow: 1.0, ..PUFF };

pub(in crate::foreground) const HIT: Particles =
    Particles { count: 14, speed: 7.0, seconds: 0.4, ..SPARKS };
pub(in crate::foreground) const FIZZ: Particles =
    Particles { size: 0.06, speed: 2.5, seconds: 0.35, ..SPARKS };

pub(in crate::foreground) const EMBER: Particles =
    Particles { size: 0.07, scatter: 0.4, pull: Vec2::new(0.0, 4.0), seconds: 1.1, ..SPARKS };
pub(in crate::foreground) const BUBBLE: Particles = Particles {
    size: 0.11,
    depth: 0.6,
    pull: Vec2::new(0.0, 2.2),
    seconds: 1.5,
    colours: FUMES,
    ..PUFF
};
pub(in crate::foreground) const COUGH: Particles =
    Particles { count: 8, size: 0.2, speed: 2.5, ..BUBBLE };
pub(in crate::foreground) const SINGE: Particles =
    Particles { count: 2, pull: Vec2::new(0.0, 5.0), ..SOOT };
pub(in crate::foreground) const SPARKLE: Particles = Particles {
    count: 36,
    size: 0.13,
    scatter: 0.7,
    speed: 4.5,
    pull: Vec2::new(0.0, 4.0),
    seconds: 1.2,
    colours: MAGIC,
    glow: 1.0,
    ..PUFF
};
/// A blow that sends its victim up.
pub(in crate::foreground) const STARS: Particles = Particles {
    count: 18,
    size: 0.16,
    speed: 3.0,
    drift: Vec2::new(0.0, 13.0),
    colours: WHITE_HEAT,
    ..SPARKS
};
pub(in crate::foreground) const FLARE_UP: Particles =
    Particles { count: 20, size: 0.45, speed: 6.0, pull: Vec2::new(0.0, 9.0), drag: 4.0, ..SPARKS };

// The wakes of shells.
pub(in crate::foreground) const SOOT: Particles =
    Particles { size: 0.3, seconds: 1.1, colours: SMOKE, glow: 0.3, ..PUFF };
pub(in crate::foreground) const WISP: Particles = Particles { size: 0.09, seconds: 0.35, ..PUFF };
pub(in crate::foreground) const GLIMMER: Particles =
    Particles { size: 0.17, seconds: 1.2, colours: MAGIC, glow: 1.0, ..PUFF };
pub(in crate::foreground) const EXHAUST: Particles =
    Particles { speed: 1.0, seconds: 0.6, colours: [rgb(0xFFB23D), STEAM[1]], glow: 0.8, ..PUFF };
pub(in crate::foreground) const FIREBALL: Particles = Particles {
    count: 2,
    size: 0.7,
    scatter: 0.6,
    depth: -0.6,
    speed: 2.5,
    colours: FLAME,
    glow: 1.0,
    ..PUFF
};

/// What a tunnel throws `back` the way that it came.
pub(in crate::foreground) fn debris(back: Vec2, palette: &Palette) -> Particles {
    let colours = [palette.strata[0].darker(0.08), palette.strata[2]];
    Particles { count: 2, size: 0.14, colours, glow: 0.2, ..sparks_from(back) }
}

pub(in crate::foreground) fn sparks_from(back: Vec2) -> Particles {
    let drift = back * 4.0 + Vec2::Y * 2.5;
    Particles { size: 0.07, scatter: 0.4, depth: 1.0, speed: 4.0, drift, seconds: 0.6, ..SPARKS }
}

/// A blowtorch's flame.
pub(in crate::foreground) fn torch_flame(way: Vec2) -> Particles {
    let colours = [rgb(0x4FA8FF), Color::WHITE];
    Particles {
        size: 0.24,
        depth: 1.0,
        speed: 1.5,
        drift: way * 5.0,
        seconds: 0.25,
        colours,
        glow: 1.0,
        ..PUFF
    }
}

pub(in crate::foreground) fn gas_burst(radius: f32) -> Particles {
    Particles { count: 22, size: radius * 0.13, speed: radius * 3.0, depth: 1.0, ..BUBBLE }
}

pub(in crate::foreground) fn flash(radius: f32) -> Particles {
    Particles {
        size: radius * 1.1,
        seconds: 0.1,
        speed: 0.0,
        colours: WHITE_HEAT,
        glow: 1.0,
        ..PUFF
    }
}

pub(in crate::foreground) fn dust(palette: &Palette) -> Particles {
    Particles { count: 6, speed: 2.6, seconds: 0.5, colours: [palette.strata[2], STEAM[0]], ..PUFF }
}

pub(in crate::foreground) fn gun_smoke(aim: Vec2) -> Particles {
    Particles { count: 8, size: 0.28, speed: 2.0, drift: aim * 4.0, ..PUFF }
}

pub(in crate::foreground) fn fountain(colour: Color) -> Particles {
    Particles {
        count: 22,
        speed: 4.0,
        drift: Vec2::Y * 6.0,
        colours: [colour, theme::CREAM],
        ..SPARKS
    }
}

pub(in crate::foreground) fn confetti(colour: Color) -> Particles {
    let (drift, colours) = (Vec2::Y * 7.0, [colour; 2]);
    Particles { count: 16, size: 0.15, speed: 5.0, seconds: 1.2, drift, colours, ..SPARKS }
}

/// From the front: a white-hot core, a fireball that cools, and smoke; then soil, turf and sparks.
pub(in crate::foreground) fn blast(radius: f32, palette: &Palette, wind: f32) -> [Particles; 6] {
    let count = |per_metre: f32| (radius * per_metre).ceil() as u16;
    let pull = Vec2::Y * 7.0;
    let fire =
        Particles { scatter: radius * 0.3, drag: 6.0, pull, glow: 1.0, form: Form::Fire, ..PUFF };
    let lumps = |per_metre, size: f32, speed: f32, seconds| Particles {
        count: count(per_metre),
        size: radius * size,
        speed: radius * speed,
        seconds,
        ..fire
    };
    let smoke = Particles { glow: 0.25, form: Form::Smoke, ..lumps(4.5, 0.4, 3.6, 1.9) };
    let thrown = Particles { scatter: radius * 0.7, depth: 1.2, drift: Vec2::Y * 7.0, ..SPARKS };
    let clods = Particles {
        size: 0.2,
        speed: 8.0,
        seconds: 1.8,
        drag: 0.2,
        glow: 0.0,
        form: Form::Clod,
        ..thrown
    };
    [
        Particles { colours: WHITE_HEAT, depth: 1.3 + radius * 0.4, ..lumps(1.5, 0.55, 1.2, 0.45) },
        Particles { colours: COOLING, depth: 1.0, ..lumps(6.0, 0.5, 4.2, 0.95) },
        Particles { colours: BLAST_SMOKE, depth: -0.9, pull: vec2(wind * 3.0, 10.0), ..smoke },
        Particles { count: count(9.0), colours: [palette.strata[0]; 2], ..clods },
        Particles { count: count(3.0), colours: [palette.turf; 2], ..clods },
        Particles { count: count(8.0), speed: 15.0, seconds: 0.7, ..thrown },
    ]
}

/// A column of particles, and foam that lingers.
pub(in crate::foreground) fn splash(is_worm: bool, palette: &Palette) -> [Particles; 2] {
    let (count, leap) = if is_worm { (34, 11.0) } else { (16, 7.0) };
    let colours = [Color::WHITE, palette.near_water.lighter(0.3)];
    [
        Particles {
            count,
            size: 0.26,
            scatter: 0.4,
            speed: 2.4,
            drift: Vec2::Y * leap,
            seconds: 1.4,
            drag: 0.2,
            colours,
            glow: 0.7,
            ..SPARKS
        },
        Particles {
            count: count / 2,
            size: 0.38,
            scatter: 0.5,
            speed: 2.5,
            seconds: 1.6,
            pull: Vec2::ZERO,
            ..PUFF
        },
    ]
}
