// The scene's texture holds the square root of each colour. That spends its eight bits nearly as
// well as sRGB does, and a software renderer can blend four such pixels without decoding each.
#define_import_path craters::scene_pixel

fn scene_pixel(colour: vec3<f32>, alpha: f32) -> vec4<f32> {
    return vec4(sqrt(max(colour, vec3(0.0))), alpha);
}

fn colour_of(pixel: vec4<f32>) -> vec3<f32> {
    return pixel.rgb * pixel.rgb;
}
