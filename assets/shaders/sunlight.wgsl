// The light on everything outdoors: one warm sun and a cool sky. It is far cheaper than full PBR,
// which is what makes the game playable on a software renderer.
#define_import_path craters::sunlight

#import bevy_pbr::mesh_view_bindings::{lights, view}
#import bevy_pbr::forward_io::VertexOutput
#import bevy_pbr::shadows::fetch_directional_shadow

const SUN = vec3(0.62, 0.56, 0.44);
const SKY = vec3(0.54, 0.56, 0.66);
const GROUND = vec3(0.40, 0.35, 0.38);

fn sunlight(surface: VertexOutput) -> vec3<f32> {
    let normal = normalize(surface.world_normal);
    var sun = smoothstep(-0.15, 0.85, dot(normal, lights.directional_lights[0].direction_to_light));
#ifdef SHADOWS
    let view_z = (view.view_from_world * surface.world_position).z;
    sun *= fetch_directional_shadow(0u, surface.world_position, normal, view_z, surface.position.xy);
#endif
    let shade = mix(GROUND, SKY, normal.y * 0.5 + 0.5) * lights.ambient_color.rgb;
    return shade + SUN * sun * lights.directional_lights[0].color.rgb;
}
