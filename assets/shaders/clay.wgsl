// Worms, props, plants, particles and clouds. Colour comes from the vertices and from each
// entity's `MeshTag`, so one material draws them all and copies of a mesh share a draw call.
#import bevy_pbr::{forward_io::VertexOutput, mesh_functions::get_tag}
#import craters::sunlight::sunlight

@fragment
fn fragment(surface: VertexOutput) -> @location(0) vec4<f32> {
    // The tint is stored as its square root, which spends the eight bits where the eye needs them.
    let tag = unpack4x8unorm(get_tag(surface.instance_index));
    let tint = tag.rgb * tag.rgb;
    let glow = tag.a;
    // A vertex's alpha says how much of the tint it takes.
    let colour = surface.color.rgb * mix(vec3(1.0), tint, surface.color.a);
    return vec4(colour * mix(sunlight(surface), vec3(1.0), glow), 1.0);
}
