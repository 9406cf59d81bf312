//! Random keys, buttons and clicks go through the screens, with the referee watching every tick.
//!
//! `SOAK=0..500 scripts/test --all app::tests::mashing` runs a longer range of seeds.

use bevy::prelude::*;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use shell::screens::Screen;
use worms_sim::scenario::seeds;

use super::refereeing::Refereeing;
use super::test_player::{GAMEPAD, KEYBOARD, Physical, TestPlayer};
use crate::start::Start;

const MASHES: usize = 350;
/// Slow frames hold more of a match for the same work.
const FRAME_RATES: [f64; 3] = [7.0, 7.0, 60.0];

/// Each seed begins behind one of these, since chance alone would seldom get that deep.
const STARTING_POINTS: [fn(&mut TestPlayer); 13] = [
    |_| {},
    |player| player.choose("Tic-tac-toe"),
    |player| player.choose_each(&["Tic-tac-toe", "Play"]),
    |player| player.choose_each(&["Tic-tac-toe", "Train"]),
    |player| player.choose_each(&["Worms", "Custom match"]),
    |player| player.choose_each(&["Worms", "Your teams", "New team"]),
    |player| player.choose_each(&["Worms", "Campaign"]),
    |player| player.choose_each(&["Worms", "Boot camp", "First steps", "Start"]),
    |player| player.choose_each(&["Worms", "Quick match"]),
    |player| player.choose_each(&["Worms", "Custom match", "Start the match"]),
    |player| player.choose_each(&["Battle royale", "Start the royale"]),
    |player| player.choose_each(&["Settings", "Keys"]),
    watch_a_replay,
];

fn watch_a_replay(player: &mut TestPlayer) {
    player.choose_each(&["Battle royale", "Start the royale"]);
    player.set_frame_rate(7.0);
    player.wait_to_read("Turn 4");
    player.pause();
    player.choose_each(&["Main menu", "Replays", "Royale", "Watch"]);
}

fn inputs() -> Vec<Physical> {
    use GamepadButton::*;
    use KeyCode::*;
    let keys = [
        ArrowUp, ArrowDown, ArrowLeft, ArrowRight, Enter, Enter, Enter, Space, Space, Escape, Tab,
        F1, F3, KeyE, KeyQ, KeyM, KeyF, KeyX, KeyR, KeyZ, KeyH, KeyC, KeyI, Minus, Period, Digit1,
        Digit3,
    ];
    let buttons = [South, East, North, West, Start, DPadDown, RightTrigger2];
    let clicks = [MouseButton::Left, MouseButton::Left, MouseButton::Left, MouseButton::Right];
    [&keys.map(Physical::Key)[..], &buttons.map(Physical::Pad), &clicks.map(Physical::Mouse)]
        .concat()
}

/// Returns how many ticks of worms, and how many ends of turns, the referee saw meanwhile.
fn mash(seed: u64) -> UVec2 {
    println!("seed {seed}");
    let mut dice = Pcg32::seed_from_u64(seed);
    let mut player =
        TestPlayer::seeded(seed, Start::Splash, [KEYBOARD, GAMEPAD][seed as usize % 2]);
    player.tap(player.buttons.confirm);
    STARTING_POINTS[seed as usize % STARTING_POINTS.len()](&mut player);
    player.set_frame_rate(*FRAME_RATES.choose(&mut dice).unwrap());
    let checked = |player: &TestPlayer| {
        let refereeing = player.app.world().resource::<Refereeing>();
        uvec2(refereeing.ticks_checked, refereeing.turns_checked)
    };
    let (before, inputs) = (checked(&player), inputs());

    for _ in 0..MASHES {
        player.move_pointer(vec2(dice.random_range(0.0..1280.0), dice.random_range(0.0..720.0)));
        // Two at once, since some faults need two things to happen in one frame.
        let pair = [(); 2].map(|()| *inputs.choose(&mut dice).unwrap());
        player.set(pair[0], dice.random_bool(0.5));
        player.hold(pair[1], dice.random_range(1..3));
        player.set(pair[0], false);
        // Letters typed there could name a server, and no test may reach for one.
        if player.screen() == Screen::FRIENDS {
            player.app.world_mut().resource_mut::<NextState<Screen>>().set(Screen::MENU);
        }

        let world = player.app.world_mut();
        let mut places = world.query::<&GlobalTransform>();
        assert!(places.iter(world).all(|place| place.affine().is_finite()));
    }
    player.wait(3);
    assert!(!player.texts().is_empty(), "it ended on a blank screen");
    checked(&player) - before
}

#[test]
#[ignore = "slow"]
fn random_keys_buttons_and_clicks_never_break_the_game() {
    let [ticks, turns] =
        seeds(0..2 * STARTING_POINTS.len() as u64).map(mash).sum::<UVec2>().to_array();
    println!("{ticks} ticks and {turns} turns of worms were checked");
    assert!(ticks > 10_000 && turns > 20, "too little was played to show anything");
}
