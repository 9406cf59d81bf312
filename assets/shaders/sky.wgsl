// The sky and the far hills, which are painted flat and take no light.
#import bevy_pbr::forward_io::VertexOutput
#import craters::scene_pixel::scene_pixel

@fragment
fn fragment(surface: VertexOutput) -> @location(0) vec4<f32> {
    return scene_pixel(surface.color.rgb, 1.0);
}
