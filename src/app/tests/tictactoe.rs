//! Tic-tac-toe's screens, by keyboard alone and by gamepad alone.

use bevy::prelude::*;
use bevy::window::RequestRedraw;

use super::couch::{Couch, GAMEPAD, Input, KEYBOARD, Scheme};
use crate::shell::screens::Screen;
use crate::start::Start;
use crate::tictactoe::ai::{Opponent, Player, Setup};
use crate::tictactoe::rules::Variant;

/// One device's way round a board.
#[derive(Clone, Copy)]
struct Controls {
    scheme: Scheme,
    left: Input,
    up: Input,
    next_number: Input,
    undo: Input,
    redo: Input,
    hint: Input,
    verdicts: Input,
}

const KEYS: Controls = Controls {
    scheme: KEYBOARD,
    left: Input::Key(KeyCode::ArrowLeft),
    up: Input::Key(KeyCode::ArrowUp),
    next_number: Input::Key(KeyCode::KeyE),
    undo: Input::Key(KeyCode::KeyZ),
    redo: Input::Key(KeyCode::KeyX),
    hint: Input::Key(KeyCode::KeyH),
    verdicts: Input::Key(KeyCode::KeyC),
};

const PAD: Controls = Controls {
    scheme: GAMEPAD,
    left: Input::Pad(GamepadButton::DPadLeft),
    up: Input::Pad(GamepadButton::DPadUp),
    next_number: Input::Pad(GamepadButton::RightTrigger),
    undo: Input::Pad(GamepadButton::LeftTrigger2),
    redo: Input::Pad(GamepadButton::RightTrigger2),
    hint: Input::Pad(GamepadButton::West),
    verdicts: Input::Pad(GamepadButton::North),
};

struct Table {
    couch: Couch,
    controls: Controls,
    width: usize,
    /// The number of the cell under the cursor.
    cursor: usize,
}

impl Table {
    fn new(variant: Variant, second: Player, controls: Controls) -> Self {
        let setup = Setup { variant, players: [Player::Human, second], seed: 1 };
        let mut couch = Couch::new(Start::TicTacToe(setup), controls.scheme);
        // The first press only shows the cursor, in the second column, row and layer.
        couch.tap(controls.scheme.confirm);
        let shape = variant.geometry();
        let cursor = shape.cell_at([1, 1, 1.min(shape.layers - 1)]).number().into();
        Self { couch, controls, width: shape.width, cursor }
    }

    /// Up and down lead through the rows, and on into the next layer.
    fn play(&mut self, cell: usize) {
        let Controls { scheme, left, up, .. } = self.controls;
        let [(from_column, from_row), (column, row)] =
            [self.cursor, cell].map(|cell| ((cell - 1) % self.width, (cell - 1) / self.width));
        for (input, times) in [
            (if column < from_column { left } else { scheme.right }, column.abs_diff(from_column)),
            (if row < from_row { up } else { scheme.down }, row.abs_diff(from_row)),
            (scheme.confirm, 1),
        ] {
            (0..times).for_each(|_| self.couch.tap(input));
        }
        self.cursor = cell;
    }

    /// With this seed `rules` answers opposite corners with 5 and 3, and blocking it makes a fork.
    fn fork_the_rules_ai(&mut self) {
        for cell in [1, 9, 7, 4] {
            self.couch.wait_to_read("Your move");
            self.play(cell);
        }
        self.couch.wait_to_read("Play again");
        assert!(self.couch.reads("You win!"));
    }

    fn asks_for_frames(&mut self) -> bool {
        self.couch.wait(60);
        self.couch.app.world_mut().resource_mut::<Messages<RequestRedraw>>().clear();
        self.couch.wait(1);
        !self.couch.app.world().resource::<Messages<RequestRedraw>>().is_empty()
    }

    fn profile(&self) -> String {
        std::fs::read_to_string(self.couch.home.path().join("profile.json")).unwrap_or_default()
    }
}

#[test]
fn two_people_win_on_the_cubes_and_start_again() {
    for (variant, cells, controls) in [
        (Variant::Cube, &[1, 2, 14, 3, 27][..], KEYS),
        (Variant::Qubic, &[4, 1, 23, 2, 42, 3, 61], PAD),
    ] {
        let mut table = Table::new(variant, Player::Human, controls);
        cells.iter().for_each(|&cell| table.play(cell));
        table.couch.wait_to_read("Play again");
        assert!(table.couch.reads("X wins!"));
        table.couch.choose("Play again");
        assert!(table.couch.reads("X to move") && table.couch.texts().contains(&"1".to_owned()));
    }
}

#[test]
fn numbers_are_picked_from_the_tray_and_a_taken_tile_refuses() {
    for controls in [KEYS, PAD] {
        let mut table = Table::new(Variant::Numerical, Player::Human, controls);
        table.play(1);
        table.play(1);
        assert!(table.couch.reads("Even to move"));
        for (steps_along_the_tray, cell) in [(3, 2), (0, 9), (2, 3)] {
            (0..steps_along_the_tray).for_each(|_| table.couch.tap(controls.next_number));
            table.play(cell);
        }
        assert!(table.couch.reads("Even wins!"), "1 + 8 + 6 is 15");
    }
}

#[test]
fn the_coach_hints_judges_undoes_and_names_the_losing_move() {
    for controls in [KEYS, PAD] {
        let mut table = Table::new(Variant::Classic, Player::Human, controls);
        [1, 2].into_iter().for_each(|cell| table.play(cell));
        table.couch.tap(controls.hint);
        table.couch.wait_to_read("Play cell 4: a win in 5");
        table.couch.tap(controls.verdicts);
        table.couch.wait_to_read("Win in 5");
        table.couch.tap(controls.undo);
        table.couch.wait_to_read("Loss in 6");
        table.couch.tap(controls.redo);
        [4, 7, 5, 6, 9].into_iter().for_each(|cell| table.play(cell));
        table.couch.wait_to_read("O lost it at move 2");
    }
}

#[test]
fn a_fork_against_rules_earns_its_feat_only_without_help() {
    let rules = Player::Ai(Opponent::Rules);
    let mut table = Table::new(Variant::Classic, rules, KEYS);
    table.fork_the_rules_ai();
    assert!(table.profile().contains("\"fork\""), "{}", table.profile());

    for help in
        [&[KEYS.hint][..], &[KEYS.verdicts, KEYS.verdicts], &[KEYS.scheme.confirm, KEYS.undo]]
    {
        let mut table = Table::new(Variant::Classic, rules, KEYS);
        help.iter().for_each(|&input| table.couch.tap(input));
        table.fork_the_rules_ai();
        assert!(!table.profile().contains("fork") && !table.profile().contains("Rules"));
    }
}

#[test]
fn moves_are_not_taken_while_the_ai_thinks_and_a_still_board_asks_for_no_frames() {
    let mut table = Table::new(Variant::Classic, Player::Ai(Opponent::Master), KEYS);
    table.play(1);
    table.play(2);
    assert!(table.couch.reads("Master is thinking"));
    table.couch.wait_to_read("Your move");
    table.couch.tap(KEYS.verdicts);
    table.couch.wait_to_read("How each move ends");
    table.couch.wait(2);
    assert_eq!(table.couch.texts().iter().filter(|&text| text == "Draw").count(), 7);
    assert!(!table.asks_for_frames());

    table.play(9);
    table.couch.pause();
    assert!(!table.asks_for_frames(), "nor does a paused one, in the middle of an AI's turn");
}

#[test]
fn the_learner_is_trained_played_and_made_to_forget() {
    for scheme in [KEYBOARD, GAMEPAD] {
        let mut couch = Couch::at_menu(scheme);
        couch.choose("Tic-tac-toe");
        couch.choose("Train the learner");
        couch.wait_to_read("0 boards from 0 games");
        couch.choose("Train");
        couch.wait_to_read("from 20000 games");
        couch.wait_to_read("Lost 0%");

        couch.choose("Play it");
        assert_eq!(couch.screen(), Screen::TicTacToe);
        couch.pause();
        couch.choose("Learner's memory");
        couch.wait_to_read("drew");

        couch.pause();
        couch.choose("Board and players");
        couch.choose("Train the learner");
        couch.choose("Forget all");
        couch.choose("Forget");
        couch.wait_to_read("0 boards from 0 games");
        couch.back();
        couch.back();
        assert_eq!(couch.screen(), Screen::Menu);
    }
}

#[test]
fn the_set_up_screen_starts_the_game_that_it_shows() {
    for scheme in [KEYBOARD, GAMEPAD] {
        let mut couch = Couch::at_menu(scheme);
        couch.choose("Tic-tac-toe");
        for chooser in ["Board", "Board", "Moves first", "Moves second"] {
            couch.focus_on(chooser);
            couch.tap(scheme.right);
        }
        couch.choose("Play");
        assert!(["Cube", "Random", "Learner"].iter().all(|name| couch.reads(name)));
        couch.wait_to_read("Play again");
        couch.choose("Main menu");
        let home = couch.home;
        drop(couch.app);
        assert!(home.path().join("learner-cube.memory").exists(), "it learns from every game");
    }
}
