//! `craters backup` and `craters restore`.

use std::fs;

use crate::harness::Player;

#[test]
fn stars_go_from_one_data_folder_to_another_and_no_file_is_overwritten() {
    let [old, new] = [(); 2].map(|()| Player::new());
    fs::write(old.home().join("progress.json"), include_bytes!("../fixtures/progress/v1.json"))
        .unwrap();
    let file = old.home().join(old.run("backup").stdout.trim());
    assert_eq!(old.run("backup progress.json").code, Some(1));
    assert_eq!(new.run(&format!("restore {}", file.display())).stdout, "Files merged: 1\n");
    assert_eq!(new.run("missions").stdout, old.run("missions").stdout);
    assert!(new.run("missions").stdout.contains("★★★"));
    let refused = new.run("restore progress.json");
    assert!(refused.code == Some(1) && refused.stderr.contains("not a Noughts & Craters backup"));
}
