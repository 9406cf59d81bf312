use png::{BitDepth, ColorType};
use rand::{RngExt, SeedableRng};
use worms_sim::{Match, Player};

use super::*;
use crate::replay::{Origin, Recorder, Replay};

const SIZE: [u32; 2] = [120, 40];

fn is_in_steps(x: u32, y: u32) -> bool {
    y > 30 - x / 30 * 6
}

/// `pixels` are the bytes of air and of land.
fn png(kind: (ColorType, BitDepth), pixels: [&[u8]; 2], is_land: fn(u32, u32) -> bool) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, SIZE[0], SIZE[1]);
    encoder.set_color(kind.0);
    encoder.set_depth(kind.1);
    if kind.0 == ColorType::Indexed {
        encoder.set_palette(&[0, 0, 0, 250, 250, 0][..]);
        encoder.set_trns(&[0][..]);
    }
    let places = (0..SIZE[1]).flat_map(|y| (0..SIZE[0]).map(move |x| (x, y)));
    let bytes = places.flat_map(|(x, y)| pixels[usize::from(is_land(x, y))].to_vec());
    encoder.write_header().unwrap().write_image_data(&Vec::from_iter(bytes)).unwrap();
    file
}

fn grey(is_land: fn(u32, u32) -> bool) -> Vec<u8> {
    png((ColorType::Grayscale, BitDepth::Eight), [&[255], &[0]], is_land)
}

fn map_of(file: &[u8], worms: usize) -> Result<OwnMap, String> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("steps.png");
    std::fs::write(&path, file).unwrap();
    PictureMap::load(&path).and_then(|it| it.scaled_for(worms)).map_err(|why| why.to_string())
}

#[test]
fn every_kind_of_png_gives_the_same_land() {
    use BitDepth::*;
    use ColorType::*;
    let usual = map_of(&grey(is_in_steps), 8).unwrap();
    for file in [
        png((Grayscale, Sixteen), [&[200, 0], &[30, 255]], is_in_steps),
        png((GrayscaleAlpha, Eight), [&[0, 0], &[255, 255]], is_in_steps),
        png((Rgb, Eight), [&[150, 210, 255], &[120, 70, 20]], is_in_steps),
        png((Rgba, Eight), [&[255; 4], &[0, 0, 0, 255]], is_in_steps),
        png((Rgba, Sixteen), [&[0; 8], &[255; 8]], is_in_steps),
        png((Indexed, Eight), [&[0], &[1]], is_in_steps),
        include_bytes!("../../../../tests/fixtures/maps/interlaced-one-bit.png").to_vec(),
    ] {
        assert_eq!(map_of(&file, 8).unwrap(), usual);
    }
}

#[test]
fn the_land_is_the_right_way_up_and_grows_with_the_worms() {
    let [small, large] = [2, 64].map(|worms| map_of(&grey(is_in_steps), worms).unwrap().land);
    assert!(large.size().x > 2.0 * small.size().x);
    let is_ground = |x, y| small.distance(small.size() * bevy::math::vec2(x, y)) < 0.0;
    assert!(is_ground(0.15, 0.1) && !is_ground(0.15, 0.4) && is_ground(0.85, 0.4));
}

#[test]
fn worms_start_inside_a_cave_and_not_on_its_roof() {
    let own = map_of(&grey(|x, y| !((4..116).contains(&x) && (20..28).contains(&y))), 8).unwrap();
    assert!(own.land.is_roofed());
    let height = own.land.size().y;
    let setup = MatchSetup { own_map: Some(own), ..MatchSetup::new(1, [Player::Human; 2]) };
    assert!(Match::new(setup).worms().all(|worm| worm.position.y < height / 2.0));
}

#[test]
fn a_picture_that_cannot_be_a_map_says_why() {
    let mut vast = Vec::new();
    png::Encoder::new(&mut vast, 5000, 4000).write_header().unwrap();
    for (file, why) in [
        (grey(|_, _| false), "it has no land"),
        (grey(|_, _| true), "it is all land"),
        (grey(|x, y| x == 60 && y > 9), "nowhere for 8 worms to stand"),
        (b"\xFF\xD8\xFF\xE0..JFIF".to_vec(), "it is a JPEG"),
        (b"GIF89a and so on".to_vec(), "no whole PNG"),
        (grey(is_in_steps)[..90].to_vec(), "no whole PNG"),
        (vast, "5000 × 4000 pixels"),
    ] {
        let message = map_of(&file, 8).unwrap_err();
        assert!(message.starts_with("steps.png") && message.contains(why), "{message}");
    }
}

#[test]
fn a_picture_of_any_shape_and_grain_is_refused_or_has_a_stand_for_every_worm() {
    let (mut dice, mut accepted) = (rand_pcg::Pcg32::seed_from_u64(3), 0);
    for (width, height) in [(1, 2), (2, 1), (9, 5), (40, 20), (3000, 1), (1, 3000), (300, 100)] {
        let mut file = Vec::new();
        let pixels =
            Vec::from_iter((0..width * height).map(|_| 255 * u8::from(dice.random::<bool>())));
        let encoder = png::Encoder::new(&mut file, width, height);
        encoder.write_header().unwrap().write_image_data(&pixels).unwrap();
        let Ok(own) = map_of(&file, 8) else { continue };
        let setup = MatchSetup::new(dice.random(), [Player::Human; 2]);
        let game = Match::new(MatchSetup { own_map: Some(own.clone()), ..setup });
        assert_eq!(*game.terrain().original(), own.land);
        accepted += 1;
    }
    assert!(accepted >= 2);
}

#[test]
fn a_saved_match_restarts_on_its_picture_though_the_file_has_gone() {
    let own_map = map_of(&grey(is_in_steps), 8).ok();
    let game = Match::new(MatchSetup { own_map, ..MatchSetup::new(1, [Player::Human; 2]) });
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("saved.craters");
    Recorder::create(
        folder.path(),
        ["saved.craters".to_owned()],
        &Replay::beginning(&game, Origin::Played),
    )
    .unwrap();
    let again = Match::new(Replay::load(&path).unwrap().setup().clone());
    assert_eq!((again.setup().map_name(), again.opening()), ("steps", game.opening()));
}

/// `paint` gives a pixel's red, green, blue and alpha.
fn painted(size: [u32; 2], paint: impl Fn(u32, u32) -> [u8; 4]) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, size[0], size[1]);
    encoder.set_color(ColorType::Rgba);
    let pixels = (0..size[0] * size[1]).flat_map(|index| paint(index % size[0], index / size[0]));
    encoder.write_header().unwrap().write_image_data(&Vec::from_iter(pixels)).unwrap();
    file
}

fn loaded(file: &[u8]) -> PictureMap {
    PictureMap { path: "steps.png".into(), silhouette: Silhouette::decode(file).unwrap() }
}

const WHITE: [u8; 4] = [255; 4];
const BLACK: [u8; 4] = [0, 0, 0, 255];

fn textured(x: u32, y: u32) -> [u8; 4] {
    let grain = ((x * 37 + y * 91) % 200) as u8;
    [30 + grain, 20 + grain / 2, grain / 4, 255]
}

#[test]
fn ordinary_pictures_give_the_land_that_a_person_sees() {
    let steps = |land, sky| move |x, y| if is_in_steps(x, y) { land } else { sky };
    let on_paper = steps(BLACK, WHITE);
    let is_paper = |x, y| (9..129).contains(&x) && (5..45).contains(&y);
    let shaded = |y: u32| [60 + 4 * y as u8, 130 + 2 * y as u8, 255, 255];
    for (name, file) in [
        (
            "a margin",
            painted([140, 50], |x, y| if is_paper(x, y) { on_paper(x - 9, y - 5) } else { [0; 4] }),
        ),
        (
            "a stray pixel",
            painted(SIZE, |x, y| if (x, y) == (3, 3) { [0; 4] } else { on_paper(x, y) }),
        ),
        ("a black sky", painted(SIZE, |x, y| steps(textured(x, y), BLACK)(x, y))),
        ("brown on white", painted(SIZE, steps([190, 140, 90, 255], WHITE))),
        ("a shaded sky", painted(SIZE, |x, y| steps([90, 200, 70, 255], shaded(y))(x, y))),
    ] {
        let (picture, usual) = (loaded(&file), map_of(&grey(is_in_steps), 8).unwrap());
        assert!(picture.scaled_for(8).unwrap() == usual && !picture.is_doubtful(), "{name}");
    }
}

#[test]
fn an_island_and_a_cave_on_black_are_not_inside_out_and_a_slab_stays_a_slab() {
    let is_inside = |x, y| (4..116).contains(&x) && (20..28).contains(&y);
    let is_roofed = |paint: &dyn Fn(u32, u32) -> [u8; 4]| {
        map_of(&painted(SIZE, paint), 8).unwrap().land.is_roofed()
    };
    assert!(!is_roofed(&|x, y| if is_inside(x, y) { textured(x, y) } else { BLACK }));
    assert!(is_roofed(&|x, y| if is_inside(x, y) { BLACK } else { textured(x, y) }));
    let turf_and_soil = |y: u32| if y < 22 { [60_u8, 180, 60, 255] } else { [120, 70, 20, 255] };
    let [plain, turfed] = [&|_| BLACK, &turf_and_soil as &dyn Fn(u32) -> _].map(|colour| {
        map_of(&painted(SIZE, |x, y| if is_inside(x, y) { colour(y) } else { [0; 4] }), 8)
    });
    assert_eq!(plain.unwrap(), turfed.unwrap());
}

#[test]
fn white_under_black_is_doubted_and_can_be_swapped() {
    let mut picture = loaded(&grey(|x, y| !is_in_steps(x, y)));
    assert!(picture.is_doubtful());
    assert_eq!(picture.scaled_for(8).unwrap(), map_of(&grey(is_in_steps), 8).unwrap());
    picture.swap_land_and_sky();
    assert!(picture.silhouette.land(3000.0).is_roofed());
}
