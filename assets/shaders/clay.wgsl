// Worms, props, plants, particles, clouds and boards. Colour comes from the vertices and from each
// entity's `MeshTag`, so one material can draw them all and copies of a mesh share a draw call.
#import bevy_pbr::{forward_io::VertexOutput, mesh_functions::get_tag, mesh_view_bindings::{lights, view}}
#import craters::scene_pixel::scene_pixel
#import craters::sunlight::sunlight

struct Clay {
    colour: vec4<f32>,
    gloss: f32,
    glow: f32,
}

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> clay: Clay;

// The higher, the smaller the highlight.
const SHININESS = 40.0;

@fragment
fn fragment(surface: VertexOutput) -> @location(0) vec4<f32> {
    // The tint is stored as its square root, which spends the eight bits where the eye needs them.
    let tag = unpack4x8unorm(get_tag(surface.instance_index));
    let tint = tag.rgb * tag.rgb;
    // A vertex's alpha says how much of the tint it takes.
    let colour = surface.color.rgb * mix(vec3(1.0), tint, surface.color.a) * clay.colour.rgb;
    var lit = colour * sunlight(surface);
#ifdef GLOSS
    let to_eye = normalize(view.world_position - surface.world_position.xyz);
    let halfway = normalize(to_eye + lights.directional_lights[0].direction_to_light);
    lit += clay.gloss * pow(max(dot(normalize(surface.world_normal), halfway), 0.0), SHININESS);
#endif
    return scene_pixel(mix(lit, colour, max(tag.a, clay.glow)), clay.colour.a);
}
