use crate::harness::Player;

fn play(arguments: &str, typed: &str) -> String {
    let run =
        Player::new().run_typing(&format!("tictactoe --terminal {arguments}"), typed.as_bytes());
    assert_eq!((run.code, run.stderr.as_str()), (Some(0), ""));
    run.stdout
}

fn assert_says_in_order(mut screen: &str, phrases: &[&str]) {
    for phrase in phrases {
        screen = screen.split_once(phrase).unwrap_or_else(|| panic!("no {phrase:?} in {screen}")).1;
    }
}

#[test]
#[ignore = "slow"]
fn two_people_win_a_game_on_every_board() {
    for (variant, typed, result) in [
        ("classic", "1\n4\n2\n5\n3\n", "X wins!"),
        ("numerical", "1 1\n2,8\n9 3\n3 6\n", "Even wins!"),
        ("cube", "1\n2\n14\n3\n27\n", "X wins!"),
        ("qubic", "2\n1\n3\n22\n5\n43\n6\n64\n", "O wins!"),
    ] {
        let screen = play(&format!("--variant {variant} --second human"), typed);
        assert_says_in_order(&screen, &[result, "Play again?"]);
    }
}

#[test]
fn a_bad_move_is_explained_and_asked_for_again() {
    let screen = play("--second human", "5\r\n5\r\n10\r\n\r\nmiddle\x1b\r\n1\r\n");
    let replies = ["cell 5 is taken", "no cell 10", "\"middle\\u{1b}\" is not a move", "X to move"];
    assert_says_in_order(&screen, &replies);
    let screen = play("--variant numerical", "5\n5 2\n");
    assert_says_in_order(&screen, &["then the number", "not a move", "you do not hold 2"]);
}

#[test]
fn the_score_runs_over_several_games_and_the_coach_names_the_losing_move() {
    let typed = "1\n5\n9\n3\n7\n4\n8\nY\n1\n5\n9\n2\n8\n7\n3\n6\n4\nn\n";
    let story = ["O lost it at move 4", "X 1, O 0, tied 0", "It is a draw", "X 1, O 0, tied 1"];
    assert_says_in_order(&play("--second human", typed), &story);
}

#[test]
fn the_coach_hints_judges_and_takes_moves_back() {
    let screen = play("--second human", "undo\n1\n2\nhint\nmoves\nundo\nredo\nredo\nquit\n5\n");
    let story = ["nothing to undo", "a win in 5", "cell 3: draw", "O to move", "nothing to redo"];
    assert_says_in_order(&screen, &story);
}

#[test]
fn with_no_display_the_game_moves_to_the_terminal() {
    let run = Player::new().run("tictactoe --first master --second rules");
    assert_eq!(run.code, Some(0));
    assert!(run.stderr.contains("no display") && run.stdout.contains("X (master) plays cell"));
}

#[test]
fn swapping_sides_takes_each_players_score_along() {
    let screen = play("--first master --second random --variant cube --seed 1", "s\nn\n");
    assert_says_in_order(&screen, &["X 1, O 0", "Now X (random) against O (master)", "X 0, O 2"]);
}

#[test]
fn in_ultimate_the_prompt_and_the_refusal_name_the_board() {
    let screen = play("--variant ultimate --second human", "41\n1\n31\n");
    let story = [
        "X to move, in any open board",
        "(X)",
        "O to move, in board 5",
        "you were sent to board 5",
        "X to move, in board 1",
    ];
    assert_says_in_order(&screen, &story);
}
