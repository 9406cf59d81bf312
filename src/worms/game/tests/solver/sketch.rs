//! The orders that a sketch is written in. Wherever a number goes, `20..60` is one by chance.

use bevy::math::Vec2;
use rand::RngExt;
use rand_pcg::Pcg32;
use worms_ai::AiSeat;
use worms_sim::{Aim, ControlSource, Controls, Facing, Level, Match, Phase, Target};

use super::difficulty::played_by;
use super::run::Run;
use crate::missions::Solution;

/// In ticks: the longest that any one order takes, and a pause in which a viewer can follow.
const PATIENCE: u32 = 3000;
const BREATH: u32 = 20;
/// In metres.
const NEAR_ENOUGH: f32 = 0.05;

pub(super) fn obey(order: &str, run: &mut Run, dice: &mut Pcg32) {
    let mut number = |word: &str| match word.split_once("..") {
        Some((least, most)) => {
            dice.random_range(least.parse::<f32>().unwrap()..=most.parse().unwrap())
        }
        None => word.parse().unwrap(),
    };
    let control = |word: &str, run: &Run| Solution::control(word, run.game().rules()).unwrap();
    match Vec::from_iter(order.split_whitespace())[..] {
        ["wait", ticks] => hold(run, Controls::NONE, number(ticks) as u32),
        ["hold", ticks, ref buttons @ ..] => {
            let held = buttons.iter().fold(Controls::NONE, |held, word| held | control(word, run));
            hold(run, held, number(ticks) as u32);
        }
        ["tap", word] => tap(run, control(word, run)),
        ["walk", x] => {
            let x = number(x);
            steer(run, |game| {
                let gap = x - game.active_worm()?.position.x;
                (gap.abs() > NEAR_ENOUGH).then(|| Facing::toward(gap).button())
            });
        }
        ["aim", degrees] => {
            let wanted = Aim::nearest(number(degrees).to_radians());
            steer(run, |game| {
                Some(game.active_worm()?.aim.buttons_toward(wanted))
                    .filter(|&held| held != Controls::NONE)
            });
        }
        ["point", x, y] => {
            let target = Target::nearest(Vec2::new(number(x), number(y)));
            tap(run, Controls::pointing_at(target) | Controls::FIRE);
        }
        ["land"] => {
            hold(run, Controls::NONE, BREATH);
            steer(run, |game| {
                (!game.active_worm()?.motion.is_grounded()).then_some(Controls::NONE)
            });
        }
        ["end"] => end_turn(run),
        ["ai"] => let_ai_play(run, dice.random()),
        _ => panic!("`{order}` is no order"),
    }
}

fn hold(run: &mut Run, controls: Controls, ticks: u32) {
    // The sim takes no press on a turn's first tick.
    if run.game().now() == run.game().opening().tick() {
        (0..BREATH).for_each(|_| run.press(Controls::NONE));
    }
    (0..ticks).for_each(|_| run.press(controls));
}

fn tap(run: &mut Run, controls: Controls) {
    hold(run, controls, 3);
    hold(run, Controls::NONE, 3);
}

/// Until `next` gives nothing, or the worm is no longer in control.
fn steer(run: &mut Run, next: impl Fn(&Match) -> Option<Controls>) {
    hold(run, Controls::NONE, 0);
    for _ in 0..PATIENCE {
        let is_in_control = run.game().phase().takes_controls() && !run.is_over();
        match next(run.game()).filter(|_| is_in_control) {
            Some(controls) => run.press(controls),
            None => return,
        }
    }
}

/// It skips the turn, unless the worm has fired or is at work.
fn end_turn(run: &mut Run) {
    let turn = run.game().turn();
    hold(run, Controls::NONE, 2);
    while run.game().turn() == turn && !run.is_over() {
        let is_idle =
            matches!(run.game().phase(), Phase::Acting { .. }) && run.game().ride().is_none();
        run.press(Controls::SKIP.when(is_idle));
    }
}

/// A legend plays the whole turn, with other dice each time.
fn let_ai_play(run: &mut Run, seed: u64) {
    let (mut twin, turn) = (played_by(Level::Legend, seed, run.game()), run.game().turn());
    let mut ai = AiSeat::new(&twin);
    while run.game().turn() == turn && !run.is_over() {
        let controls = ai.controls(&twin).unwrap();
        twin.tick(controls);
        run.press(controls);
    }
}
