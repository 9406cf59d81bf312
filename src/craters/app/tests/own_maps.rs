//! Playing on a picture, from the set-up screen.

use std::path::Path;

use bevy::prelude::*;
use worms_sim::{Map, Theme};

use super::test_player::{KEYBOARD, TestPlayer};

const PICTURE: &[u8] = include_bytes!("../../../../tests/fixtures/maps/interlaced-one-bit.png");

fn drop_file(player: &mut TestPlayer, path: &Path, bytes: &[u8]) {
    std::fs::write(path, bytes).unwrap();
    let drop = FileDragAndDrop::DroppedFile { window: Entity::PLACEHOLDER, path_buf: path.into() };
    player.app.world_mut().write_message(drop);
    player.wait(4);
}

#[test]
fn a_picture_in_the_maps_folder_is_offered_played_in_any_theme_and_remembered() {
    let mut player = TestPlayer::at_menu(KEYBOARD);
    let maps = player.home.path().join("maps");
    std::fs::create_dir(&maps).unwrap();
    std::fs::write(maps.join("Stairs.PNG"), PICTURE).unwrap();
    player.open_setup();
    player.step("Map", Map::ALL.len());
    player.step("Theme", Theme::ALL.len());
    for _ in 0..2 {
        player.choose("Start the match");
        let setup = player.game().setup();
        assert_eq!((setup.map_name(), setup.theme()), ("Stairs", Theme::Volcano));
        player.open_setup();
    }
}

#[test]
fn a_dropped_picture_becomes_the_map_and_any_other_file_is_explained() {
    let (mut player, folder) = (TestPlayer::at_menu(KEYBOARD), tempfile::tempdir().unwrap());
    player.open_setup();
    drop_file(&mut player, &folder.path().join("notes.txt"), b"hills");
    assert!(player.reads("A map is a .png picture."));
    drop_file(&mut player, &folder.path().join("fake.png"), b"hills");
    assert!(player.reads("fake.png cannot be a map"));
    drop_file(&mut player, &folder.path().join("real.png"), PICTURE);
    player.choose("Start the match");
    assert_eq!(player.game().setup().map_name(), "real");
}
