//! What lasts from one game to the next: scores, saved games and puzzles.

use tictactoe_game::puzzles::PUZZLES;

use super::*;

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
fn an_unfinished_game_waits_until_it_is_finished() {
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
fn a_new_game_leaves_the_saved_one_to_be_continued() {
    let mut table = BoardPlayer::new(Variant::Classic, Player::Human, KEYS);
    [1, 4, 2].into_iter().for_each(|cell| table.play(cell));
    table.player.pause();
    table.player.choose_each(&["Board and players", "Play"]);
    table.player.wait(20);
    table.player.tap(KEYS.buttons.confirm);
    table.cursor = 5;
    table.play(9);
    table.player.pause();
    table.player.choose("Board and players");
    assert!(table.player.reads("Continue saved game, move 2"));
    table.player.step("Saved", 1);
    assert!(table.player.reads("Continue saved game, move 4"));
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
fn a_saved_game_is_offered_first_and_a_new_one_says_that_it_stays() {
    let mut table = BoardPlayer::new(Variant::Cube, Player::Human, KEYS);
    table.play(1);
    table.player.pause();
    table.player.choose("Board and players");
    table.player.tap(KEYS.buttons.confirm);
    table.player.wait(2);
    assert!(table.player.reads("X played A1 on layer 1."));
    table.player.pause();
    table.player.choose_each(&["Board and players", "Play"]);
    assert!(table.player.reads("The one that you left stays saved"));
}
