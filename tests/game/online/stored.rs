//! A database of each released format opens, and its games go on.

use std::path::Path;

use serde_json::json;

use super::server::{Server, open};
use crate::harness::Player;

fn with_file(fixture: &str, name: &str) -> Player {
    let (player, folder) =
        (Player::new(), Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/rooms"));
    std::fs::copy(folder.join(fixture), player.home().join(name)).unwrap();
    player
}

#[test]
fn a_database_of_version_1_has_its_finished_match_and_its_unfinished_game() {
    let server = Server::of(with_file("v1.sqlite", "rooms.sqlite"), "--listen 127.0.0.1:0");
    let finished = format!("http://{}/?room=m2mkzb7fxht6xrynywpg", server.address);
    let lines = open(&Player::new(), &finished, "--watch").json_to_the_end();
    assert_eq!(
        lines.last().unwrap(),
        &json!({"finished":true,"winner":0,"turns":5,"hash":"ae47b805b0f1d8d0"})
    );

    let (mut ann, mut bob) =
        (server.enter("v6ke96y1tma1n1pksph2", "Ann"), server.enter("v6ke96y1tma1n1pksph2", "Bob"));
    assert_eq!(bob.next("welcome")["remarks"][0]["text"], "Good luck!");
    assert_eq!(ann.next("board")["position"], "o...x....");
    ann.send(json!({ "type": "move", "game": 1, "number": 3, "cell": 9, "piece": "x" }));
    assert_eq!(bob.next("moved")["position"], "o...x...x");
}

#[test]
fn a_file_that_is_no_database_is_refused_and_left_as_it_is() {
    let owner = Player::new();
    let (file, words) =
        (owner.home().join("notes.txt"), "not a database, but someone's notes\n".repeat(9));
    std::fs::write(&file, &words).unwrap();
    let finished = owner.run("serve --listen 127.0.0.1:0 --database notes.txt");
    assert!(
        finished.code == Some(1) && finished.stderr.contains("notes.txt"),
        "{}",
        finished.stderr
    );
    assert_eq!(std::fs::read_to_string(file).unwrap(), words);
}
