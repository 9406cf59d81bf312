// The slab of land: turf on top, strata in the cut face, scorched rims and a line of foam.
#import bevy_pbr::{forward_io::VertexOutput, mesh_view_bindings::globals}
#import craters::scene_pixel::scene_pixel
#import craters::sunlight::sunlight

struct Land {
    turf: vec4<f32>,
    strata: array<vec4<f32>, 3>,
    foam: vec4<f32>,
    gloom: vec4<f32>,
    flash: vec4<f32>,
    cave_size: vec2<f32>,
    stratum: f32,
    fold: f32,
    water_level: f32,
}

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> land: Land;

const SOOT = vec3(0.055, 0.03, 0.028);
const FIRELIGHT = vec3(3.2, 1.9, 0.6);
const GLOOM_METRES = 7.0;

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
    let folded = at.y + land.fold * wave(at.x * 0.037) + 0.22 * wave(at.x * 0.13 + at.y * 0.09);
    let layer = folded / land.stratum + 0.2 * wave(folded * 0.147);
    let within = fract(layer / 4.0) * 4.0;
    let blur = pixel / land.stratum;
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
    // The vertex colour holds measurements, in metres: see `Surface` in `slab.rs`.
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
    let rim = 0.3 + 0.05 * wave(at.x * 0.9) + 0.05 * wave(at.y * 1.1);
    let charred = 1.0 - past(rim, from_crater, pixel);
    colour = mix(colour, SOOT, charred * (0.72 - from_crater));

    let above_water = at.y - land.water_level;
    colour *= 0.62 + 0.38 * smoothstep(0.2, 2.6, above_water);
    let from_blast = at - land.flash.xy;
    let glare = saturate(1.0 - dot(from_blast, from_blast) / max(land.flash.z * land.flash.z, 1.0));
    colour *= sunlight(surface) + FIRELIGHT * (glare * glare * land.flash.w);
#ifdef ROOF
    let to_side = min(at.x, land.cave_size.x - at.x) + max(land.cave_size.y * 0.4 - at.y, 0.0);
    let to_edge = min(to_side, land.cave_size.y - at.y);
    let lit = smoothstep(0.5, GLOOM_METRES, to_edge);
    colour = mix(land.gloom.rgb, colour, lit * lit);
#endif
    let foam = 0.17 + 0.07 * wave(at.x * 0.4 + globals.time * 0.35);
    return scene_pixel(mix(land.foam.rgb, colour, past(foam, above_water, pixel)), 1.0);
}
