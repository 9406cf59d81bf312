use serde_json::json;

use crate::harness::Player;

#[test]
fn the_json_line_has_the_documented_shape() {
    let run = Player::new().run("analyse --json xx.oo....");
    let expected = r#"{"position":"xx.oo....","to_move":"first","winner":null,"value":"win","plies":1,"best":[{"cell":3}]}"#;
    assert_eq!((run.code, run.stdout.trim_end()), (Some(0), expected));
}

#[test]
fn draws_losses_and_finished_games_are_told_apart() {
    let answers = Player::new().run("analyse --json x........ xo..x.... xxxoo.... xoxxoooxx");
    let summary = |answer: &serde_json::Value| {
        json!([answer["to_move"], answer["winner"], answer["value"], answer["plies"]])
    };
    assert_eq!(
        answers.json_lines().iter().map(summary).collect::<Vec<_>>(),
        [
            json!(["second", null, "draw", 8]),
            json!(["second", null, "loss", 4]),
            json!([null, "first", null, 0]),
            json!([null, null, null, 0]),
        ]
    );
}

#[test]
fn numerical_moves_name_their_number() {
    let answer = &Player::new().run("analyse --variant numerical --json 18......3").json_lines()[0];
    assert_eq!(answer["best"], json!([{"cell": 3, "number": 6}]));
}

#[test]
fn qubic_says_unknown_where_it_has_no_proof() {
    let run = Player::new().run(&format!("analyse --variant qubic --json .x{}", ".".repeat(62)));
    let answer = &run.json_lines()[0];
    assert_eq!(json!([answer["value"], answer["plies"]]), json!(["unknown", null]));
    assert!(!answer["best"].as_array().unwrap().is_empty());
}

#[test]
fn the_empty_qubic_board_is_a_win_by_any_of_its_sixteen_richest_cells() {
    let run = Player::new().run(&format!("analyse --variant qubic --json {}", ".".repeat(64)));
    let answer = &run.json_lines()[0];
    assert_eq!(json!([answer["value"], answer["plies_at_most"]]), json!(["win", true]));
    assert_eq!(answer["best"].as_array().unwrap().len(), 16);
}

#[test]
fn an_ultimate_position_says_which_board_to_play_in() {
    let sent = format!("{:.<81}@2", "-x");
    let run =
        Player::new().run(&format!("analyse --variant ultimate --json {sent} {}", &sent[..81]));
    let [answer, refusal] = &run.json_lines()[..] else { panic!("{}", run.stdout) };
    assert_eq!(
        json!([answer["position"], answer["value"]]),
        json!([sent.replace('-', "."), "unknown"])
    );
    assert!(
        [4, 5, 6, 13, 14, 15, 22, 23, 24].contains(&answer["best"][0]["cell"].as_u64().unwrap())
    );
    assert!(refusal["error"].as_str().unwrap().contains("@5") && run.code == Some(1));
}

#[test]
fn a_bad_line_says_why_and_the_rest_are_still_answered() {
    let input =
        format!("xx.......\nxxxooo...\nxxxoo.o..\nxo\nx?.......\n{}\nx........", ".".repeat(5_000));
    let run = Player::new().run_typing("analyse --json", input.as_bytes());
    let answers = run.json_lines();
    let reasons = ["wrong counts", "two winners", "after a win", "9 cells", "'?'", "limit of 4096"];
    for (answer, reason) in answers.iter().zip(reasons) {
        assert!(answer["error"].as_str().unwrap().contains(reason), "{answer}");
    }
    assert_eq!((run.code, &answers[6]["value"]), (Some(1), &json!("draw")));
}

#[test]
fn input_as_people_save_it_reads_like_clean_input() {
    let player = Player::new();
    let clean = player.run_typing("analyse", b"xx.oo....\n....x....\n").stdout;
    assert_eq!(clean.lines().count(), 2);
    let messy = "\u{feff}X X _ / O,O,- | ...\r\n\r\n \t\r\n---\u{a0}-X----";
    let utf16: Vec<u8> = messy.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for input in [messy.as_bytes(), &utf16, messy.replace("\r\n", "\r").as_bytes()] {
        let run = player.run_typing("analyse", input);
        assert_eq!((run.code, run.stdout), (Some(0), clean.clone()));
    }
    assert_eq!(player.run("analyse XX-OO---- ----x---- --variant classic").stdout, clean);
}

#[test]
fn escape_codes_and_stray_bytes_are_shown_not_obeyed() {
    let run = Player::new().run_typing("analyse", b"x\x1b[2J\n\n\xC3(\n");
    assert_eq!((run.code, run.stdout.as_str()), (Some(1), ""));
    assert!(!run.stderr.contains('\x1b') && run.stderr.contains("line 3"), "{}", run.stderr);
}

#[test]
fn input_that_never_ends_a_line_is_refused() {
    let run = Player::new().run_typing("analyse", &vec![b'.'; 17 << 20]);
    assert_eq!(run.code, Some(1));
    assert!(run.stderr.contains("16 MiB"), "{}", run.stderr);
}
