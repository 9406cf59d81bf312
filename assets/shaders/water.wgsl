// The sea: pale far off, deep close by, with glints that drift.
#import bevy_pbr::{forward_io::VertexOutput, mesh_view_bindings::globals}
#import craters::scene_pixel::scene_pixel

struct Water {
    far: vec4<f32>,
    near: vec4<f32>,
}

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> water: Water;

@fragment
fn fragment(surface: VertexOutput) -> @location(0) vec4<f32> {
    let at = surface.world_position.xz;
    let time = globals.time;
    let rows = at.y * 1.5 + sin(at.x * 0.7 + time * 1.1) * 0.9 + time * 0.7;
    let swell = sin(rows);
    let patches = sin(at.x * 0.43 + floor(rows / 6.2832) * 2.4 - time * 0.5);
    // Ripples finer than a pixel would only shimmer.
    let clarity = saturate(1.4 - fwidth(rows) * 0.7);

    var colour = mix(water.far.rgb, water.near.rgb, smoothstep(-26.0, 14.0, at.y));
    colour *= 1.0 + 0.07 * swell * clarity;
    let glint = smoothstep(0.8, 0.9, swell * (0.72 + 0.28 * patches));
    return scene_pixel(mix(colour, water.far.rgb + 0.45, 0.4 * glint * clarity), 1.0);
}
