//! The coach, and going over a finished game.

use super::*;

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
#[ignore = "slow"]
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
fn after_a_hint_the_confirm_key_plays_it_wherever_the_cursor_was() {
    let mut table = BoardPlayer::new(Variant::Classic, Player::Human, KEYS);
    [1, 4, 2, 8].into_iter().for_each(|cell| table.play(cell));
    table.player.tap(KEYS.hint);
    table.player.wait_to_read("Play the top right");
    table.player.tap(KEYS.buttons.confirm);
    assert!(table.player.reads("X wins!"));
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
fn help_in_one_game_does_not_void_the_next() {
    let mut table = BoardPlayer::new(Variant::Classic, Player::Ai(Opponent::Rules), KEYS);
    table.player.tap(KEYS.verdicts);
    table.fork_the_rules_ai();
    assert!(table.player.reads("will not count"));
    table.player.choose("Same sides again");
    assert!(!table.player.reads("will not count"));
}
