//! The worms commands.

mod missions;
mod no_display;
mod replays;
mod schemes;
mod simulate;
mod strength;

use serde_json::Value;

use crate::harness::Player;

/// The lines that `simulate --json` prints, without the one field that may vary.
fn simulate(player: &Player, flags: &str) -> Vec<Value> {
    let finished = player.run(&format!("simulate --json {flags}"));
    assert_eq!(finished.code, Some(0), "{}", finished.stderr);
    let mut lines = finished.json_lines();
    for line in &mut lines {
        assert!(line.as_object_mut().unwrap().remove("wall_seconds").unwrap().is_f64());
    }
    lines
}

fn assert_fails(player: &Player, arguments: &str, code: i32, complaint: &str) {
    let finished = player.run(arguments);
    assert_eq!(finished.code, Some(code), "{arguments}: {}", finished.stderr);
    assert!(finished.stderr.contains(complaint), "{arguments}: {}", finished.stderr);
}
