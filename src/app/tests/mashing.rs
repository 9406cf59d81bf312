//! Random keys, buttons and clicks go through the screens, with the umpire watching every tick.
//!
//! `SOAK=0..500 cargo test --lib app::tests::mashing` runs a longer range of seeds.

use bevy::prelude::*;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::couch::{Couch, GAMEPAD, Input, KEYBOARD};
use crate::start::Start;
use crate::worms::tests::soak::seeds;
use crate::worms::view::umpire::Umpire;

const MASHES: usize = 350;
/// Slow frames hold more of a match for the same work.
const FRAME_RATES: [f64; 3] = [7.0, 7.0, 60.0];

/// Each seed begins behind one of these, since chance alone would seldom get that deep.
const DOORS: [fn(&mut Couch); 9] = [
    |_| {},
    |couch| couch.choose("Tic-tac-toe"),
    |couch| couch.choose_each(&["Tic-tac-toe", "Play"]),
    |couch| couch.choose_each(&["Tic-tac-toe", "Train"]),
    |couch| couch.choose("Worms"),
    |couch| couch.choose_each(&["Worms", "Start the match"]),
    |couch| couch.choose("Battle royale"),
    |couch| couch.choose_each(&["Settings", "Keys"]),
    watch_a_replay,
];

fn watch_a_replay(couch: &mut Couch) {
    couch.choose("Battle royale");
    couch.set_frame_rate(7.0);
    couch.wait_to_read("Turn 4");
    couch.pause();
    couch.choose_each(&["Main menu", "Replays", "Royale", "Watch"]);
}

fn inputs() -> Vec<Input> {
    use GamepadButton::*;
    use KeyCode::*;
    let keys = [
        ArrowUp, ArrowDown, ArrowLeft, ArrowRight, Enter, Enter, Enter, Space, Space, Escape, Tab,
        F1, F3, KeyE, KeyQ, KeyM, KeyF, KeyX, KeyZ, KeyH, KeyC, KeyI, Minus, Period,
    ];
    let buttons = [South, East, North, West, Start, DPadDown, RightTrigger2];
    let clicks = [MouseButton::Left, MouseButton::Left, MouseButton::Left, MouseButton::Right];
    [&keys.map(Input::Key)[..], &buttons.map(Input::Pad), &clicks.map(Input::Mouse)].concat()
}

/// Returns how many ticks of worms, and how many ends of turns, the umpire saw meanwhile.
fn mash(seed: u64) -> UVec2 {
    println!("seed {seed}");
    let mut dice = Pcg32::seed_from_u64(seed);
    let mut couch = Couch::seeded(seed, Start::Splash, [KEYBOARD, GAMEPAD][seed as usize % 2]);
    couch.tap(couch.scheme.confirm);
    DOORS[seed as usize % DOORS.len()](&mut couch);
    couch.set_frame_rate(*FRAME_RATES.choose(&mut dice).unwrap());
    let checked = |couch: &Couch| {
        let umpire = couch.app.world().resource::<Umpire>();
        uvec2(umpire.ticks_checked, umpire.turns_checked)
    };
    let (before, inputs) = (checked(&couch), inputs());

    for _ in 0..MASHES {
        couch.move_pointer(vec2(dice.random_range(0.0..1280.0), dice.random_range(0.0..720.0)));
        // Two at once, since some faults need two things to happen in one frame.
        let pair = [(); 2].map(|()| *inputs.choose(&mut dice).unwrap());
        couch.set(pair[0], dice.random_bool(0.5));
        couch.hold(pair[1], dice.random_range(1..3));
        couch.set(pair[0], false);

        let world = couch.app.world_mut();
        let mut places = world.query::<&GlobalTransform>();
        assert!(places.iter(world).all(|place| place.affine().is_finite()));
    }
    couch.wait(3);
    assert!(!couch.texts().is_empty(), "it ended on a blank screen");
    checked(&couch) - before
}

#[test]
fn random_keys_buttons_and_clicks_never_break_the_game() {
    let [ticks, turns] = seeds(0..2 * DOORS.len() as u64).map(mash).sum::<UVec2>().to_array();
    println!("{ticks} ticks and {turns} turns of worms were checked");
    assert!(ticks > 10_000 && turns > 20, "too little was played to show anything");
}
