//! The real binary in a real window.

use std::collections::HashMap;
use std::fs;
use std::time::Duration;

use crate::desktop::Desktop;
use crate::harness::Player;

/// The `x` and `y` of the first vector after `field` in a logged event.
fn vector(line: &str, field: &str) -> (f32, f32) {
    let (_, after) = line.split_once(&format!("{field}: Vec2(")).unwrap();
    let (x, y) = after.split_once(')').unwrap().0.split_once(", ").unwrap();
    (x.parse().unwrap(), y.parse().unwrap())
}

#[test]
#[ignore = "slow"]
fn a_person_walks_aims_and_fires_with_real_keys() {
    let player = Player::new();
    let mut desktop = Desktop::open(&player, "worms --seed 3 --scheme classic --turn-time 120");
    let start = vector(&desktop.recall("Spawn { worm: WormId(0)"), "position");

    desktop
        .xdotool("keydown Left sleep 1.5 keyup Left keydown Up sleep 1.5 keyup Up keydown space");
    // A full charge fires by itself.
    let shot = desktop.wait_for("Shot { worm: WormId(0)");
    desktop.xdotool("keyup space");
    let (muzzle, velocity) = (vector(&shot, "position"), vector(&shot, "velocity"));
    assert!(muzzle.0 < start.0 - 0.3, "it did not walk left from {start:?}: {shot}");
    assert!(velocity.1 > velocity.0.abs(), "it did not aim up from its first 30°: {shot}");

    desktop.wait_for("Explosion");
    desktop.wait_for("Turn { worm: WormId(16)");
    desktop.assert_nothing_went_wrong();
}

#[test]
#[ignore = "slow"]
fn a_royale_in_the_window_ends_as_it_does_with_none() {
    let player = Player::new();
    let terms = "--seed 5 --teams 2 --worms 2";
    let headless = player.run(&format!("simulate --json {terms}")).json_lines().remove(0);
    let mut desktop = Desktop::open(&player, &format!("royale {terms}"));
    assert!(desktop.recall("detail:").ends_with("Low"), "a software renderer gets low quality");
    (0..4).for_each(|_| desktop.tap("Up"));
    assert!(desktop.wait_for("result:").ends_with(headless["hash"].as_str().unwrap()));
    desktop.assert_nothing_went_wrong();
}

#[test]
fn a_link_opens_the_mission_that_it_names() {
    let player = Player::new();
    let mut desktop = Desktop::open(&player, "open https://example.org/?mission=high-tide");
    desktop.recall("screen: Briefing");
    desktop.assert_nothing_went_wrong();
}

#[test]
#[ignore = "slow"]
fn a_paused_game_draws_nothing_until_a_key_takes_a_screenshot() {
    let player = Player::new();
    let mut desktop = Desktop::open(&player, "worms --seed 3");
    desktop.tap("Escape");
    desktop.wait_for("overlay: Pause");
    desktop.wait_for("asleep");
    // Any further frame would log that line again. Late window events may still bring a few.
    let is_still = (0..20).any(|_| desktop.watch_for("asleep", Duration::from_secs(2)).is_none());
    assert!(is_still);

    desktop.tap("F12");
    desktop.wait_for("toast: Screenshot saved");
    let shot = fs::read_dir(player.home().join("screenshots")).unwrap().next().unwrap();
    let flattest = share_of_commonest_colour(&fs::read(shot.unwrap().path()).unwrap());
    assert!(flattest < 0.3, "{flattest} of it is one colour, so the scene was not drawn");
}

fn share_of_commonest_colour(file: &[u8]) -> f32 {
    let mut reader = png::Decoder::new(std::io::Cursor::new(file)).read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    let picture = reader.next_frame(&mut bytes).unwrap();
    let mut counts = HashMap::<_, u32>::new();
    for pixel in bytes.chunks(picture.color_type.samples()) {
        *counts.entry(pixel).or_default() += 1;
    }
    counts.into_values().max().unwrap() as f32 / (picture.width * picture.height) as f32
}

#[test]
#[ignore = "slow"]
fn a_double_click_that_wakes_the_game_only_closes_the_menu() {
    let player = Player::new();
    let mut desktop = Desktop::open(&player, "worms --seed 3 --scheme classic --turn-time 120");
    desktop.tap("Escape");
    desktop.wait_for("overlay: Pause");
    desktop.xdotool("mousemove 640 285");
    while desktop.watch_for("asleep", Duration::from_secs(2)).is_some() {}
    desktop.xdotool("click 1 sleep 0.05 click 1 sleep 1.5 keydown space");
    let shot = desktop.wait_for("Shot { worm: WormId(0)");
    let (across, up) = vector(&shot, "velocity");
    assert!((up.atan2(across.abs()).to_degrees() - 30.0).abs() < 0.1, "the aim moved: {shot}");
}

#[test]
#[ignore = "slow"]
fn a_typo_in_the_settings_is_reported_and_the_rest_apply() {
    let player = Player::new();
    let (path, settings) =
        (player.home().join("settings.toml"), "# mine\nvsinc = true\nquality = \"high\"\n");
    fs::write(&path, settings).unwrap();
    let desktop = Desktop::open(&player, "");
    desktop.recall("toast: settings.toml");
    desktop.recall("settings.toml: line 2: `vsinc` is not a setting");
    desktop.recall("detail: High");
    assert_eq!(fs::read_to_string(path).unwrap(), settings);
}

#[test]
fn with_no_graphics_driver_the_message_says_what_to_install() {
    let player = Player::new();
    let screen = crate::desktop::VirtualScreen::start();
    let mut command = player.command("worms");
    let output = command
        .env("DISPLAY", &screen.display)
        .env("VK_ICD_FILENAMES", "/nowhere")
        .output()
        .unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stderr).contains("apt install libvulkan1"));
}

#[test]
#[ignore = "slow"]
fn the_path_of_a_graphics_card_draws_a_blast_with_no_error() {
    let player = Player::new();
    fs::write(player.home().join("settings.toml"), "quality = \"high\"").unwrap();
    let mut game = player.command("royale --seed 1 --teams 2 --worms 1 --scheme classic");
    game.env("CRATERS_AS_CARD", "1");
    let mut desktop = Desktop::running(game);
    desktop.recall("detail: High");
    desktop.wait_for("Explosion");
    desktop.wait_for("Turn {");
    desktop.assert_nothing_went_wrong();
}

#[test]
fn an_edited_shader_is_drawn_at_once_and_if_it_fails_in_high_quality_the_game_steps_down() {
    let player = Player::new();
    let shaders = player.home().join("assets/shaders");
    fs::create_dir_all(&shaders).unwrap();
    for file in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/shaders")).unwrap() {
        let file = file.unwrap();
        fs::copy(file.path(), shaders.join(file.file_name())).unwrap();
    }
    fs::write(player.home().join("settings.toml"), "quality = \"high\"").unwrap();
    let mut game = player.command("tictactoe --variant classic");
    game.env("BEVY_ASSET_ROOT", player.home());
    let mut desktop = Desktop::running(game);
    // High quality alone reads this, and no pipeline has anything in its slot.
    let unbound = "@group(0) @binding(99) var<uniform> unbound: vec4<f32>;\n";
    let clay = fs::read_to_string(shaders.join("clay.wgsl")).unwrap();
    let reading = "#ifdef SHADOWS\nif unbound.x > 0.0 { discard; }\n#endif\n#ifdef GLOSS\n";
    let broken = clay.replace("#ifdef GLOSS\n", reading);
    fs::write(shaders.join("clay.wgsl"), broken + unbound).unwrap();
    desktop.wait_for("toast: Plainer graphics");
    desktop.click(640, 360);
    desktop.wait_for("position:");
    desktop.recall("detail: Low");
}

#[cfg(target_os = "linux")]
#[test]
fn a_display_that_takes_one_client_and_refuses_the_next_gets_a_message() {
    use std::net::TcpListener;
    use std::os::unix::net::UnixStream;

    const FIRST_X11_PORT: u16 = 6000;
    let (player, screen) = (Player::new(), crate::desktop::VirtualScreen::start());
    let relay = TcpListener::bind("127.0.0.1:0").unwrap();
    let display = format!("127.0.0.1:{}", relay.local_addr().unwrap().port() - FIRST_X11_PORT);
    let server = UnixStream::connect(format!("/tmp/.X11-unix/X{}", &screen.display[1..])).unwrap();
    std::thread::spawn(move || {
        let (client, _) = relay.accept().unwrap();
        drop(relay);
        std::thread::scope(|scope| {
            scope.spawn(|| std::io::copy(&mut &server, &mut &client));
            _ = std::io::copy(&mut &client, &mut &server);
        });
    });
    let output = player.command("worms").env("DISPLAY", display).output().unwrap();
    let words = String::from_utf8_lossy(&output.stderr);
    assert!(
        words.contains("the display refused the game") && !words.contains("panicked"),
        "{words}"
    );
    assert_eq!(output.status.code(), Some(1));
}
