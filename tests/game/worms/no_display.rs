use super::*;

#[test]
fn a_royale_is_text_commentary_that_ends_with_the_simulated_winner() {
    let player = Player::new();
    let flags = "--seed 5 --teams 3 --worms 2";
    let royale = player.run(&format!("royale {flags}"));
    let winner =
        ["Red", "Blue", "Yellow"][simulate(&player, flags)[0]["winner"].as_u64().unwrap() as usize];
    assert!(royale.code == Some(0) && royale.stderr.contains("no display"));
    assert!(
        royale.stdout.contains(" damage.") && royale.stdout.ends_with(&format!("{winner} wins!\n")),
        "{}",
        royale.stdout
    );
}

#[test]
fn the_bare_command_is_a_royale_of_eight_teams() {
    let bare = Player::new().run("");
    assert!(bare.code == Some(0) && bare.stdout.starts_with("8 teams of 4"), "{}", bare.stderr);
}

#[test]
fn the_rest_say_what_they_need() {
    let player = Player::new();
    simulate(&player, "--seed 1 --teams 2 --worms 1 --record .");
    assert_fails(&player, "worms", 1, "needs a display");
    assert_fails(&player, "replay 1.craters", 1, "needs a display");
    assert_fails(&player, "resume", 1, "no unfinished match");
    assert_fails(&player, "resume 1.craters", 1, "already ended");
}

#[cfg(all(feature = "window", target_os = "linux"))]
#[test]
fn a_display_that_is_named_but_dead_is_the_cause_that_is_given() {
    let player = Player::new();
    assert_fails(&player, "worms", 1, "neither DISPLAY nor WAYLAND_DISPLAY is set");
    for name in ["DISPLAY", "WAYLAND_DISPLAY"] {
        let output = player.command("worms").env(name, "gone").output().unwrap();
        let complaint = String::from_utf8(output.stderr).unwrap();
        assert_eq!(output.status.code(), Some(1));
        assert!(complaint.contains(&format!("but {name} is \"gone\"")), "{complaint}");
    }
}

#[test]
fn each_command_has_examples_in_its_help() {
    for command in ["worms", "royale", "replay", "resume", "simulate"] {
        let help = Player::new().run(&format!("{command} --help")).stdout;
        assert!(help.contains(&format!("Examples:\n  craters {command}")), "{help}");
    }
}
