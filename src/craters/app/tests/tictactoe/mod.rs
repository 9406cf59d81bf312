//! Tic-tac-toe's screens, by keyboard alone and by gamepad alone.

mod coaching;
mod progress;

use bevy::prelude::*;
use bevy::window::RequestRedraw;
use shell::screens::Screen;
use tictactoe_game::ai::{Opponent, Player, Setup};
use tictactoe_game::rules::Variant;
use tictactoe_view::BoardScreen;

use super::test_player::{GAMEPAD, KEYBOARD, MenuButtons, Physical, TestPlayer};
use crate::start::Start;

/// One device's way round a board.
#[derive(Clone, Copy)]
struct BoardButtons {
    buttons: MenuButtons,
    left: Physical,
    up: Physical,
    next_number: Physical,
    undo: Physical,
    redo: Physical,
    hint: Physical,
    verdicts: Physical,
}

const KEYS: BoardButtons = BoardButtons {
    buttons: KEYBOARD,
    left: Physical::Key(KeyCode::ArrowLeft),
    up: Physical::Key(KeyCode::ArrowUp),
    next_number: Physical::Key(KeyCode::KeyE),
    undo: Physical::Key(KeyCode::KeyZ),
    redo: Physical::Key(KeyCode::KeyX),
    hint: Physical::Key(KeyCode::KeyH),
    verdicts: Physical::Key(KeyCode::KeyC),
};

const PAD: BoardButtons = BoardButtons {
    buttons: GAMEPAD,
    left: Physical::Pad(GamepadButton::DPadLeft),
    up: Physical::Pad(GamepadButton::DPadUp),
    next_number: Physical::Pad(GamepadButton::RightTrigger),
    undo: Physical::Pad(GamepadButton::LeftTrigger2),
    redo: Physical::Pad(GamepadButton::RightTrigger2),
    hint: Physical::Pad(GamepadButton::West),
    verdicts: Physical::Pad(GamepadButton::North),
};

struct BoardPlayer {
    player: TestPlayer,
    board_buttons: BoardButtons,
    width: usize,
    /// The number of the cell under the cursor.
    cursor: usize,
}

impl BoardPlayer {
    fn new(variant: Variant, second: Player, board_buttons: BoardButtons) -> Self {
        let setup = Setup { variant, players: [Player::Human, second], seed: 1 };
        let mut player = TestPlayer::new(Start::TicTacToe(setup), board_buttons.buttons);
        // The first press only shows the cursor, in the middle.
        player.tap(board_buttons.buttons.confirm);
        let shape = variant.geometry();
        let middle = (shape.width - 1) / 2;
        let cursor = shape.cell_at([middle, middle, 1.min(shape.layers - 1)]).number().into();
        Self { player, board_buttons, width: shape.width, cursor }
    }

    /// Up and down lead through the rows, and on into the next layer.
    fn play(&mut self, cell: usize) {
        let BoardButtons { buttons, left, up, .. } = self.board_buttons;
        let [(from_column, from_row), (column, row)] =
            [self.cursor, cell].map(|cell| ((cell - 1) % self.width, (cell - 1) / self.width));
        for (input, times) in [
            (if column < from_column { left } else { buttons.right }, column.abs_diff(from_column)),
            (if row < from_row { up } else { buttons.down }, row.abs_diff(from_row)),
            (buttons.confirm, 1),
        ] {
            (0..times).for_each(|_| self.player.tap(input));
        }
        self.cursor = cell;
    }

    /// With this seed `rules` answers opposite corners with 5 and 3, and blocking it makes a fork.
    fn fork_the_rules_ai(&mut self) {
        for cell in [1, 9, 7, 4] {
            self.player.wait_to_read("Your move");
            self.play(cell);
        }
        self.player.wait_to_read("Play again");
        assert!(self.player.reads("You win!"));
    }

    fn asks_for_frames(&mut self) -> bool {
        self.player.wait(60);
        self.player.app.world_mut().resource_mut::<Messages<RequestRedraw>>().clear();
        self.player.wait(1);
        !self.player.app.world().resource::<Messages<RequestRedraw>>().is_empty()
    }

    fn profile(&self) -> String {
        file_of(&self.player, "profile.json")
    }
}

fn file_of(player: &TestPlayer, name: &str) -> String {
    std::fs::read_to_string(player.home.path().join(name)).unwrap_or_default()
}

#[test]
fn two_people_win_on_the_cubes_and_start_again() {
    for (variant, cells, board_buttons) in [
        (Variant::Cube, &[1, 2, 14, 3, 27][..], KEYS),
        (Variant::Qubic, &[4, 1, 23, 2, 42, 3, 61], PAD),
    ] {
        let mut table = BoardPlayer::new(variant, Player::Human, board_buttons);
        cells.iter().for_each(|&cell| table.play(cell));
        table.player.wait_to_read("Play again");
        assert!(table.player.reads("X wins!"));
        table.player.choose("Play again");
        assert!(table.player.reads("X to move") && table.player.texts().contains(&"1".to_owned()));
    }
}

#[test]
fn numbers_are_picked_from_the_tray_and_a_taken_tile_refuses() {
    for board_buttons in [KEYS, PAD] {
        let mut table = BoardPlayer::new(Variant::Numerical, Player::Human, board_buttons);
        table.play(1);
        table.play(1);
        assert!(table.player.reads("Even to move"));
        for (steps_along_the_tray, cell) in [(3, 2), (0, 9), (2, 3)] {
            (0..steps_along_the_tray).for_each(|_| table.player.tap(board_buttons.next_number));
            table.play(cell);
        }
        assert!(table.player.reads("Even wins!"), "1 + 8 + 6 is 15");
    }
}

#[test]
fn moves_are_not_taken_while_the_ai_thinks_and_a_still_board_asks_for_no_frames() {
    let mut table = BoardPlayer::new(Variant::Classic, Player::Ai(Opponent::Master), KEYS);
    table.play(1);
    table.play(2);
    assert!(table.player.reads("Master is thinking"));
    table.player.wait_to_read("Your move");
    table.player.tap(KEYS.verdicts);
    table.player.wait_to_read("How each move ends");
    table.player.wait(2);
    assert_eq!(table.player.texts().iter().filter(|&text| text == "Draw").count(), 7);
    assert!(!table.asks_for_frames());

    table.play(9);
    table.player.pause();
    assert!(!table.asks_for_frames(), "nor does a paused one, in the middle of an AI's turn");
}

#[test]
#[ignore = "slow"]
fn the_learner_is_trained_played_and_made_to_forget() {
    for buttons in [KEYBOARD, GAMEPAD] {
        let mut player = TestPlayer::at_menu(buttons);
        player.choose("Tic-tac-toe");
        player.choose("Train the learner");
        player.wait_to_read("0 boards from 0 games");
        player.choose("Train");
        player.wait_to_read("from 20000 games");
        player.wait_to_read("Lost 0%");

        player.choose("Play it");
        assert_eq!(player.screen(), BoardScreen::GAME);
        player.pause();
        player.choose("Learner's memory");
        player.wait_to_read("drawn");

        player.pause();
        player.choose("Board and players");
        player.choose("Train the learner");
        player.choose("Forget all");
        player.choose("Forget");
        player.wait_to_read("0 boards from 0 games");
        player.back();
        player.back();
        assert_eq!(player.screen(), Screen::MENU);
    }
}

#[test]
#[ignore = "slow"]
fn the_set_up_screen_starts_the_game_that_it_shows() {
    for buttons in [KEYBOARD, GAMEPAD] {
        let mut player = TestPlayer::at_menu(buttons);
        player.choose("Tic-tac-toe");
        for chooser in ["Board", "Board", "Moves first", "Moves second"] {
            player.focus_on(chooser);
            player.tap(buttons.right);
        }
        player.choose("Play");
        assert!(["Cube", "Random", "Learner"].iter().all(|name| player.reads(name)));
        player.wait_to_read("Play again");
        player.choose("Main menu");
        let home = player.home;
        drop(player.app);
        assert!(home.path().join("learner-cube.memory").exists(), "it learns from every game");
    }
}

#[test]
fn typing_a_number_takes_it_up_if_it_is_held() {
    let mut table = BoardPlayer::new(Variant::Numerical, Player::Human, KEYS);
    for (keys, cell) in [
        ([KeyCode::Digit9, KeyCode::Digit8], 1),
        ([KeyCode::Digit3, KeyCode::Numpad4], 2),
        ([KeyCode::Digit9, KeyCode::Digit7], 9),
    ] {
        keys.into_iter().for_each(|key| table.player.tap(Physical::Key(key)));
        table.play(cell);
    }
    table.play(3);
    assert!(table.player.reads("Even wins!"), "9 + 4 + 2 is 15");
}

#[test]
fn the_flat_layers_take_clicks_and_the_cube_names_its_cells_and_its_threats() {
    let mut table = BoardPlayer::new(Variant::Cube, Player::Human, KEYS);
    table.player.click("C3");
    assert!(table.player.reads("X played C3 on layer 1."), "{:?}", table.player.texts());
    table.cursor = 9;
    [2, 14].into_iter().for_each(|cell| table.play(cell));
    assert!(!table.player.reads("threatens"));
    table.player.click("Threats");
    assert!(table.player.reads("X threatens to win on the red tile: A1 on layer 3."));

    for (label, next_label) in [("Close up", "Spread"), ("Spread", "Close up")] {
        table.player.click(label);
        assert!(table.player.reads(next_label) && !table.player.reads(label));
    }
}

#[test]
fn in_ultimate_the_cursor_follows_to_the_next_board_and_other_boards_refuse() {
    let mut table = BoardPlayer::new(Variant::Ultimate, Player::Human, PAD);
    table.play(31);
    assert!(table.player.reads("X played D4. That sends you"));
    table.cursor = 11;
    table.play(13);
    assert!(table.player.reads("O to move"));
    table.play(21);
    assert!(table.player.reads("O played C3."));
}
