// Copies the scene to the window, which may have more pixels.
#import bevy_core_pipeline::fullscreen_vertex_shader::FullscreenVertexOutput
#import craters::scene_pixel::colour_of

@group(0) @binding(0) var scene: texture_2d<f32>;
@group(0) @binding(1) var smoothly: sampler;

@fragment
fn fs_main(pixel: FullscreenVertexOutput) -> @location(0) vec4<f32> {
    return vec4(colour_of(textureSampleLevel(scene, smoothly, pixel.uv, 0.0)), 1.0);
}
