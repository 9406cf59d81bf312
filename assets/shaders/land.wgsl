// The slab of land: turf on top, strata in the cut face, scorched rims and a line of foam.
#import bevy_pbr::{forward_io::VertexOutput, mesh_view_bindings::globals}
#import craters::sunlight::sunlight

struct Land {
    turf: vec4<f32>,
    strata: array<vec4<f32>, 3>,
    water_level: f32,
}

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> land: Land;

const SOOT = vec3(0.055, 0.03, 0.028);
const FOAM = vec3(0.9, 0.97, 1.0);
const STRATUM_METRES = 1.7;

// Like a sine of period 1, but much cheaper.
fn wave(at: f32) -> f32 {
    return smoothstep(0.0, 1.0, abs(fract(at) * 2.0 - 1.0)) * 2.0 - 1.0;
}

fn dice(cell: vec2<f32>) -> vec3<f32> {
    var mixed = fract(cell.xyx * vec3(0.1371, 0.2719, 0.3137));
    mixed += dot(mixed, mixed.yzx + 17.17);
    return fract(mixed.xxy * mixed.yzz * 3.7);
}

// 0 below `edge` and 1 above it, blended across `blur`.
fn past(edge: f32, value: f32, blur: f32) -> f32 {
    return saturate((value - edge) / blur + 0.5);
}

fn soil(at: vec2<f32>, pixel: f32) -> vec3<f32> {
    let folded = at.y + 0.9 * wave(at.x * 0.037) + 0.22 * wave(at.x * 0.13 + at.y * 0.09);
    let layer = folded / STRATUM_METRES + 0.2 * wave(folded * 0.147);
    let within = fract(layer / 4.0) * 4.0;
    let blur = pixel / STRATUM_METRES;
    var colour = mix(land.strata[0].rgb, land.strata[1].rgb, past(1.0, within, blur));
    colour = mix(colour, land.strata[2].rgb, past(2.1, within, blur));
    colour = mix(colour, land.strata[1].rgb, past(2.7, within, blur));
    colour = mix(colour, land.strata[0].rgb, past(3.7, within, blur));

    let grid = at * vec2(0.8, 1.1);
    let roll = dice(floor(grid));
    let from_pebble = fract(grid) - 0.25 - 0.5 * roll.xy;
    let pebble = 1.0 - past(roll.z * 0.42 - 0.21, length(from_pebble), pixel);
    return colour * (1.0 + pebble * step(0.6, roll.z) * (0.3 + from_pebble.y * 2.2));
}

@fragment
fn fragment(surface: VertexOutput) -> @location(0) vec4<f32> {
    // The vertex colour holds measurements, in metres: see `Sounding` in `slab.rs`.
    let depth = surface.color.x;
    let upness = surface.color.y;
    let from_crater = surface.color.z;
    let at = surface.world_position.xy;
    let pixel = max(fwidth(at.x), 0.004);

    var colour = soil(at, pixel);
    let scallop = abs(wave(at.x * 0.55)) * 0.13 + wave(at.x * 0.21) * 0.05;
    let turf_depth = (0.5 + scallop) * smoothstep(0.1, 0.6, upness) - 0.08;
    let under_turf = (1.0 - past(turf_depth + 0.16, depth, pixel)) * step(0.0, turf_depth);
    colour *= 1.0 - 0.35 * under_turf;
    colour = mix(land.turf.rgb * (1.0 - 0.5 * depth), colour, past(turf_depth, depth, pixel));
    let rim = 0.5 + 0.07 * wave(at.x * 0.9) + 0.07 * wave(at.y * 1.1);
    colour = mix(colour, SOOT, 0.66 * (1.0 - smoothstep(0.0, rim, from_crater)));

    let above_water = at.y - land.water_level;
    colour *= 0.62 + 0.38 * smoothstep(0.2, 2.6, above_water);
    let foam = 0.17 + 0.07 * wave(at.x * 0.4 + globals.time * 0.35);
    return vec4(mix(FOAM, colour * sunlight(surface), past(foam, above_water, pixel)), 1.0);
}
