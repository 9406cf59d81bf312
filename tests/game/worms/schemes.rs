//! `craters weapons`, and scheme files.

use serde_json::json;

use super::{assert_fails, simulate};
use crate::harness::Player;

#[test]
fn weapons_lists_the_arsenal_with_its_kinds_and_ammunition() {
    let player = Player::new();
    let lines = player.run("weapons --json").json_lines();
    let of_kind = |kind: &str| -> Vec<_> {
        let lines = lines.iter().filter(|line| line["kind"] == kind);
        lines.map(|line| line["name"].as_str().unwrap()).collect()
    };
    let tools = ["rope", "parachute", "jetpack", "teleport", "girder", "blowtorch", "drill"];
    assert_eq!((of_kind("tool"), of_kind("weapon").len()), (tools.to_vec(), 18));
    let ammo = |name: &str| lines.iter().find(|line| line["name"] == name).unwrap()["ammo"].clone();
    assert_eq!(["bazooka", "comet", "dynamite"].map(ammo), [json!(null), json!(0), json!(1)]);
    assert_eq!(player.run("weapons --scheme Basic").stdout.lines().count(), 1 + 6);
}

#[test]
fn a_scheme_file_decides_the_match_and_its_replay_needs_no_file() {
    let (player, file) = (Player::new(), "Mine.TOML");
    let text = "based_on = \"basic\"\nhealth = 30\n[ammo]\nbazooka = 0\nshotgun = 0\n";
    std::fs::write(player.home().join(file), text).unwrap();
    simulate(&player, &format!("--scheme {file} --seed 1 --teams 2 --record out --trace trace"));
    let trace = std::fs::read_to_string(player.home().join("trace")).unwrap();
    let first_shot = trace.lines().find(|line| line.contains("\"shot\"")).unwrap();
    assert!(trace.contains("\"health\":30") && !first_shot.contains("bazooka"), "{first_shot}");
    std::fs::remove_file(player.home().join(file)).unwrap();
    assert_eq!(player.run("replay out/1.craters --json").json_lines()[0]["verified"], true);
}

#[test]
fn a_bad_scheme_file_is_named_with_the_line_at_fault() {
    let player = Player::new();
    std::fs::write(player.home().join("bad.toml"), "[ammo]\nrpoe = 1\n").unwrap();
    std::fs::write(player.home().join("huge.toml"), "#".repeat(100_000)).unwrap();
    assert_fails(&player, "weapons --scheme bad.toml", 1, "line 2: `rpoe`");
    assert_fails(&player, "simulate --scheme bad.toml", 1, "bad.toml");
    assert_fails(&player, "simulate --scheme huge.toml", 1, "huge.toml");
    assert_fails(&player, "simulate --scheme missing.toml", 1, "missing.toml");
    assert_fails(&player, "simulate --scheme standart", 2, "standard");
}

#[test]
fn a_printed_scheme_plays_as_the_built_in_one_does() {
    let player = Player::new();
    std::fs::write(player.home().join("mine.toml"), player.run("scheme Artillery").stdout).unwrap();
    let [printed, built_in] = ["mine.toml", "artillery"].map(|scheme| {
        let flags = format!("simulate --scheme {scheme} --seed 1 --teams 2 --worms 2 --json");
        let line = player.run(&flags).json_lines().remove(0);
        (line["ticks"].as_u64().unwrap(), line["teams"].clone())
    });
    assert_eq!(printed, built_in);
    assert_fails(&player, "scheme artilery", 2, "artillery");
}

#[test]
fn an_empty_scheme_is_refused_and_one_with_no_ammunition_is_remarked_on() {
    let player = Player::new();
    std::fs::write(player.home().join("empty.toml"), "\u{feff}\r\n# nothing\r\n").unwrap();
    assert_fails(&player, "simulate --scheme empty.toml", 1, "it is empty");
    std::fs::write(player.home().join("bare.toml"), "based_on = classic\n[ammo]\nmissile = 0")
        .unwrap();
    let played = player.run("simulate --teams 2 --worms 1 --scheme bare.toml");
    assert!(
        played.stderr.contains("no weapon in this scheme has any ammunition"),
        "{}",
        played.stderr
    );
}
