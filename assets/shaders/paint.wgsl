// Everything on a tic-tac-toe board: the mesh's own colours, times the paint's, with a highlight.
#import bevy_pbr::{forward_io::VertexOutput, mesh_view_bindings::{lights, view}}
#import craters::sunlight::sunlight

struct Paint {
    colour: vec4<f32>,
    gloss: f32,
    glow: f32,
}

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> paint: Paint;

// The higher, the smaller the highlight.
const SHININESS = 40.0;

@fragment
fn fragment(surface: VertexOutput) -> @location(0) vec4<f32> {
    let colour = surface.color.rgb * paint.colour.rgb;
    let to_eye = normalize(view.world_position - surface.world_position.xyz);
    let halfway = normalize(to_eye + lights.directional_lights[0].direction_to_light);
    let highlight = pow(max(dot(normalize(surface.world_normal), halfway), 0.0), SHININESS);
    let lit = colour * sunlight(surface) + paint.gloss * highlight;
    return vec4(mix(lit, colour, paint.glow), paint.colour.a);
}
