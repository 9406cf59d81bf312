//! Tic-tac-toe's screens, by keyboard alone and by gamepad alone.

use bevy::prelude::*;
use bevy::window::RequestRedraw;

use super::test_player::{GAMEPAD, KEYBOARD, MenuButtons, Physical, TestPlayer};
use crate::shell::screens::Screen;
use crate::start::Start;
use crate::tictactoe::ai::{Opponent, Player, Setup};
use crate::tictactoe::puzzles::PUZZLES;
use crate::tictactoe::rules::Variant;
use crate::tictactoe::view::BoardScreen;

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
fn the_coach_hints_judges_undoes_and_names_the_losing_move() {
    for board_buttons in [KEYS, PAD] {
        let mut table = BoardPlayer::new(Variant::Classic, Player::Human, board_buttons);
        [1, 2].into_iter().for_each(|cell| table.play(cell));
        table.player.tap(board_buttons.hint);
        table.player.wait_to_read("Play the middle left: a win in 5");
        table.cursor = 4;
        table.player.tap(board_buttons.verdicts);
        table.player.wait_to_read("Win in 5");
        table.player.tap(board_buttons.undo);
        table.player.wait_to_read("Loss in 6");
        table.player.tap(board_buttons.redo);
        [4, 7, 5, 6, 9].into_iter().for_each(|cell| table.play(cell));
        table.player.wait_to_read("O lost it at move 2");
    }
}

#[test]
fn a_fork_against_rules_earns_its_achievement_only_without_help() {
    let rules = Player::Ai(Opponent::Rules);
    let mut table = BoardPlayer::new(Variant::Classic, rules, KEYS);
    table.fork_the_rules_ai();
    assert!(table.profile().contains("\"fork\""), "{}", table.profile());
    assert!(table.profile().contains("\"Classic\""), "each board has a record of its own");

    for help in
        [&[KEYS.hint][..], &[KEYS.verdicts, KEYS.verdicts], &[KEYS.buttons.confirm, KEYS.undo]]
    {
        let mut table = BoardPlayer::new(Variant::Classic, rules, KEYS);
        help.iter().for_each(|&input| table.player.tap(input));
        table.player.wait_to_read("this game will not count");
        if help.len() == 1 {
            table.player.wait_to_read("Play the top left");
            table.cursor = 1;
        }
        table.fork_the_rules_ai();
        assert!(!table.profile().contains("fork") && !table.profile().contains("Rules"));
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
fn playing_again_swaps_the_sides_and_each_score_goes_with_its_player() {
    let mut table = BoardPlayer::new(Variant::Classic, Player::Ai(Opponent::Rules), KEYS);
    table.fork_the_rules_ai();
    table.player.choose("Play again as O");
    assert!(table.player.reads("Rules is thinking"));
    table.player.wait_to_read("Your move");
    table.play(2);
    let saved: serde_json::Value =
        serde_json::from_str(&file_of(&table.player, "tictactoe-games.json")).unwrap();
    assert_eq!(saved["games"][0]["players"], serde_json::json!(["rules", "human"]));
    assert_eq!(saved["games"][0]["wins"], serde_json::json!([0, 1]));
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
fn after_a_hint_the_confirm_key_plays_it_wherever_the_cursor_was() {
    let mut table = BoardPlayer::new(Variant::Classic, Player::Human, KEYS);
    [1, 4, 2, 8].into_iter().for_each(|cell| table.play(cell));
    table.player.tap(KEYS.hint);
    table.player.wait_to_read("Play the top right");
    table.player.tap(KEYS.buttons.confirm);
    assert!(table.player.reads("X wins!"));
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
fn a_finished_game_is_stepped_through_with_verdicts_and_played_on_from() {
    for board_buttons in [KEYS, PAD] {
        let mut table = BoardPlayer::new(Variant::Classic, Player::Human, board_buttons);
        [1, 5, 9, 3, 7, 4, 8].into_iter().for_each(|cell| table.play(cell));
        table.player.wait_to_read("O lost it at move 4, the top right");
        table.player.wait_to_read("Play again");
        table.player.choose("Review the moves");
        table.player.wait_to_read("a loss in 4 for O. It threw away a draw.");
        table.player.tap(board_buttons.left);
        table.player.wait_to_read("a draw for X.");
        assert!(["Move 3 of 7", "W3", "L2", "W1"].iter().all(|words| table.player.reads(words)));

        table.player.choose("Play on from here");
        assert!(table.player.reads("O to move"));
        [2, 8, 7, 3, 6, 4].into_iter().for_each(|cell| table.play(cell));
        assert!(table.player.reads("A draw"));
    }
}

#[test]
fn an_unfinished_game_waits_until_it_is_finished_or_another_is_begun() {
    let mut table = BoardPlayer::new(Variant::Classic, Player::Human, KEYS);
    [1, 4, 2, 8].into_iter().for_each(|cell| table.play(cell));
    for way_back_in in ["Play", "Continue saved game, move 5"] {
        table.player.pause();
        table.player.choose_each(&["Board and players", way_back_in]);
    }
    table.player.wait(20);
    table.player.tap(KEYS.buttons.confirm);
    table.cursor = 5;
    table.play(3);
    table.player.wait_to_read("Play again");
    table.player.choose("Board and players");
    assert!(table.player.reads("Puzzles") && !table.player.reads("Continue"));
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

#[test]
fn a_puzzle_is_failed_tried_again_and_ticked_only_when_solved_with_no_hint() {
    let index =
        PUZZLES.iter().position(|puzzle| puzzle.position.variant() == Variant::Cube).unwrap();
    let puzzle = PUZZLES[index];
    let mut player = TestPlayer::at_menu(KEYBOARD);
    player.choose_each(&["Tic-tac-toe", "Puzzles"]);
    player.click(&(index + 1).to_string());
    player.choose("Play: Cube, win in 2");
    player.wait(20);
    player.tap(KEYBOARD.confirm);
    let mut table = BoardPlayer { player, board_buttons: KEYS, width: 3, cursor: 14 };
    let wrong = puzzle.position.moves().find(|&next| next != puzzle.key).unwrap();
    table.play(wrong.cell.number().into());
    table.player.wait_to_read("Try again");
    assert!(table.player.reads("Not that way"));

    for takes_a_hint in [true, false] {
        table.player.choose("Try again");
        table.player.wait(20);
        if takes_a_hint {
            table.player.tap(KEYS.hint);
            table.player.wait_to_read("the green tile");
            table.cursor = puzzle.key.cell.number().into();
        }
        table.play(puzzle.key.cell.number().into());
        table.player.wait_to_read("Your move");
        // The master has blocked one end of the fork, and the other wins.
        for cell in puzzle.position.after(puzzle.key).threats(puzzle.position.turn()).iter() {
            if !table.player.reads("Solved!") {
                table.play(cell.number().into());
            }
        }
        table.player.wait_to_read("Next puzzle");
        let is_ticked =
            file_of(&table.player, "puzzles.json").contains(&puzzle.position.to_string());
        assert_eq!(is_ticked, !takes_a_hint);
    }
    table.player.choose("All puzzles");
    assert!(table.player.reads("Easy: 1 of") && !table.profile().contains("Master"));
}

#[test]
fn the_confirm_key_waits_for_a_hint_that_is_on_its_way() {
    let mut table = BoardPlayer::new(Variant::Ultimate, Player::Human, KEYS);
    table.player.set(KEYS.hint, true);
    table.player.wait(1);
    table.player.set(KEYS.buttons.confirm, true);
    table.player.wait_to_read("the green tile");
    assert!(table.player.reads("X to move"));
}

#[test]
fn the_losing_move_is_taken_back_for_the_better_one() {
    let mut table = BoardPlayer::new(Variant::Classic, Player::Human, KEYS);
    [1, 5, 9, 3, 7, 4, 8].into_iter().for_each(|cell| table.play(cell));
    table.player.wait_to_read("O lost it at move 4");
    table.player.wait_to_read("Play again");
    table.player.choose("Review the moves");
    table.player.wait_to_read("Try the top middle.");
    table.player.choose("Take this move back");
    [2, 8, 7, 3, 6, 4].into_iter().for_each(|cell| table.play(cell));
    assert!(table.player.reads("A draw"));
}

#[test]
fn a_saved_game_is_offered_first_and_a_new_one_says_that_it_will_replace_it() {
    let mut table = BoardPlayer::new(Variant::Cube, Player::Human, KEYS);
    table.play(1);
    table.player.pause();
    table.player.choose("Board and players");
    table.player.tap(KEYS.buttons.confirm);
    assert!(table.player.reads("X played A1 on layer 1."));
    table.player.pause();
    table.player.choose_each(&["Board and players", "Play"]);
    assert!(table.player.reads("replaces the game that is saved"));
}

#[test]
fn help_in_one_game_does_not_void_the_next() {
    let mut table = BoardPlayer::new(Variant::Classic, Player::Ai(Opponent::Rules), KEYS);
    table.player.tap(KEYS.verdicts);
    table.fork_the_rules_ai();
    assert!(table.player.reads("will not count"));
    table.player.choose("Same sides again");
    assert!(!table.player.reads("will not count"));
}
