//! What the editor does to the folder.

use std::fs;
use std::sync::Arc;

use store::DataFolder;
use tempfile::TempDir;
use worms_sim::Health;

use super::*;
use crate::scheme_file::read::SchemeError;

fn empty_folder() -> (TempDir, SchemeFolder) {
    let home = tempfile::tempdir().unwrap();
    let folder = SchemeFolder::in_folder(&DataFolder::at(home.path()));
    (home, folder)
}

fn new_scheme(name: &str) -> SchemeEdit {
    let (scheme, original) = (Scheme::Standard.into(), Scheme::Standard.into());
    SchemeEdit { name: name.to_owned(), scheme, original, file: None }
}

/// Types `Mine.toml`, and opens it in the editor.
fn edit_of(text: &str, home: &TempDir, folder: &SchemeFolder) -> SchemeEdit {
    fs::create_dir(home.path().join("schemes")).unwrap();
    fs::write(home.path().join("schemes/Mine.toml"), text).unwrap();
    let file = folder.files().unwrap().remove(0);
    let scheme = file.load().unwrap();
    SchemeEdit { name: file.name(), original: scheme.clone(), scheme, file: Some(file) }
}

#[test]
fn saving_keeps_the_comments_and_what_was_typed_meanwhile() {
    let (home, folder) = empty_folder();
    let path = home.path().join("schemes/Mine.toml");
    let mut edit = edit_of("# Sundays\nHealth: 50  # short\n", &home, &folder);
    fs::write(&path, "# Sundays\nHealth: 50  # short\nwind = 1\n").unwrap();
    Arc::make_mut(&mut edit.scheme.rules).health = Health(75);
    folder.save(&edit).unwrap();
    assert_eq!(fs::read_to_string(path).unwrap(), "# Sundays\nHealth = 75  # short\nwind = 1\n");
}

#[test]
fn a_delay_is_saved_as_the_editor_showed_it_even_if_it_locks_every_weapon() {
    let (home, folder) = empty_folder();
    let mut edit = edit_of("based_on = standard", &home, &folder);
    let rules = Arc::make_mut(&mut edit.scheme.rules);
    for id in rules.weapon_ids() {
        let weapon = rules.weapon_mut(id);
        weapon.ammo = Some(u8::from(weapon.name == "air_strike"));
    }
    assert_eq!(folder.save(&edit).unwrap().load().unwrap(), edit.scheme);
}

#[test]
fn a_new_name_saves_a_copy() {
    let (home, folder) = empty_folder();
    let edit = SchemeEdit { name: "v1.2 é".to_owned(), ..edit_of("wind = 9", &home, &folder) };
    assert_eq!(folder.save(&edit).unwrap().load().unwrap(), edit.scheme);
    let names = Vec::from_iter(folder.files().unwrap().iter().map(SchemeFile::name));
    assert_eq!(names, ["Mine", "v1.2 é"]);
}

#[test]
fn a_name_that_is_taken_or_is_a_path_is_refused_and_nothing_is_written() {
    let (home, folder) = empty_folder();
    edit_of("wind = 9", &home, &folder);
    for name in ["Mine", "MINE", "Ropes"] {
        assert!(matches!(folder.save(&new_scheme(name)), Err(SchemeError::NameTaken(_))));
        assert_eq!(folder.free_name(name), format!("{name} 2"));
    }
    for name in ["../settings", "a\\b", "C:x", "..", "", "Nul", "com1.x"] {
        assert!(matches!(folder.save(&new_scheme(name)), Err(SchemeError::UnfitName(_))), "{name}");
    }
    assert_eq!(fs::read_dir(home.path().join("schemes")).unwrap().count(), 1);
    assert_eq!(fs::read_to_string(home.path().join("schemes/Mine.toml")).unwrap(), "wind = 9");
}
