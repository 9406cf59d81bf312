// The scene's texture holds the square root of each colour. That spends its eight bits nearly as
// well as sRGB does, and a software renderer can blend four such pixels without decoding each.
// Bevy cannot make such a texture under WebGL2, so there it is an ordinary sRGB one.
#define_import_path craters::scene_pixel

fn scene_pixel(colour: vec3<f32>, alpha: f32) -> vec4<f32> {
#ifdef SQUARE_ROOTS
    return vec4(sqrt(max(colour, vec3(0.0))), alpha);
#else
    return vec4(colour, alpha);
#endif
}

fn colour_of(pixel: vec4<f32>) -> vec3<f32> {
#ifdef SQUARE_ROOTS
    return pixel.rgb * pixel.rgb;
#else
    return pixel.rgb;
#endif
}
