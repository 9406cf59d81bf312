//! Games between commands.

use std::process::Command;

use serde_json::{Value, json};

use super::server::{Running, Server, open};
use crate::harness::Player;

#[track_caller]
fn assert_is_a_whole_game(lines: &[Value]) {
    let (last, turns) = lines.split_last().unwrap();
    assert!(turns.iter().zip(1..).all(|(line, turn)| line["turn"] == turn), "{lines:?}");
    assert_eq!((&last["finished"], &last["turns"]), (&json!(true), &json!(turns.len())));
    assert_eq!(last["hash"], turns.last().unwrap()["hash"]);
}

#[test]
fn two_masters_draw_and_a_watcher_sees_the_same_game() {
    let (server, [ann, bob]) = (Server::start(), [(); 2].map(|()| Player::new()));
    let mut host = server.host(&ann, "tictactoe --as master");
    let link = host.link();
    let guest = open(&bob, &link, "--as MASTER").json_to_the_end();
    assert_is_a_whole_game(&guest);
    assert_eq!((guest.len(), &guest[9]["winner"]), (10, &Value::Null));
    assert_eq!(host.json_to_the_end(), guest);
    assert_eq!(open(&Player::new(), &link, "--watch").json_to_the_end(), guest);
}

#[test]
fn a_match_of_worms_is_each_players_replay_once_and_verifies() {
    let (server, players) = (Server::start(), [(); 2].map(|()| Player::new()));
    let mut host = server
        .host(&players[0], "worms --teams 3 --worms 1 --ai rookie --scheme basic --as veteran");
    let link = host.link();
    let lines = open(&players[1], &link, "--as soldier").json_to_the_end();
    assert_is_a_whole_game(&lines);
    assert_eq!(host.json_to_the_end(), lines);
    assert_eq!(open(&players[1], &link, "--as soldier").json_to_the_end(), lines);
    for player in &players {
        let files = Vec::from_iter(std::fs::read_dir(player.home().join("replays")).unwrap());
        let [Ok(file)] = &files[..] else { panic!("{files:?}") };
        let report =
            &player.run(&format!("replay {} --json", file.path().display())).json_lines()[0];
        assert_eq!(
            (&report["verified"], &report["hash"]),
            (&json!(true), &lines.last().unwrap()["hash"])
        );
    }
}

#[test]
fn a_killed_player_and_a_killed_server_change_no_confirmed_turn() {
    let (mut server, [ann, bob]) = (Server::start(), [(); 2].map(|()| Player::new()));
    let mut host = server.host(&ann, "worms --teams 2 --worms 8 --scheme basic --as rookie");
    let link = host.link();
    let mut guest = open(&bob, &link, "--as rookie");
    let seen = [(); 3].map(|()| guest.line());
    drop(guest);
    server = server.killed_and_started_again();
    let mut guest = open(&bob, &link, "--as rookie");
    let mut lines = Vec::from([(); 8].map(|()| guest.line()));
    let _server = server.killed_and_started_again();
    lines.extend(guest.json_to_the_end());
    assert_is_a_whole_game(&lines);
    assert_eq!(lines[..3], seen);
    assert_eq!(host.json_to_the_end(), lines);
}

#[test]
fn a_second_command_on_one_seat_takes_over_and_the_first_says_so() {
    let (server, ann) = (Server::start(), Player::new());
    let mut first = server.host(&ann, "tictactoe --as rules");
    let _second = open(&ann, &first.link(), "--as rules");
    let (_, code, errors) = first.finish();
    assert!(code == Some(1) && errors.contains("somewhere else"), "{errors}");
}

#[test]
fn each_failure_has_its_exit_code_and_names_its_cause() {
    let (server, ann) = (Server::start(), Player::new());
    let mut host = server.host(&ann, "tictactoe --as rules");
    let (link, site) = (host.link(), format!("http://{}/", server.address));
    let mut bob = server.enter(&link, "Bob");
    bob.next("presence");
    let closed = std::net::TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
    for (arguments, code, cause) in [
        (format!("open {site}?room=nowhere --watch --json"), 1, "no such room"),
        (format!("host tictactoe --server {closed} --as rules"), 1, "nothing is listening"),
        (format!("open {link} --as rules"), 1, "Every seat is taken"),
        (format!("open {link}"), 1, "needs a display"),
        (format!("serve --listen {}", server.address), 1, "cannot listen"),
        ("serve --listen 127.0.0.1:0 --site nowhere".to_owned(), 1, "no index.html"),
        (format!("open {link} --as veteran"), 2, "does not play tic-tac-toe"),
        (format!("host worms --server {site} --as learner"), 2, "does not play worms"),
        (format!("open {site}?seed=1 --as rules"), 2, "for a room's link"),
        ("host tictactoe --server ftp://127.0.0.1".to_owned(), 2, "a server's address"),
        ("serve --database postgres://me:secret@127.0.0.1/db".to_owned(), 2, "only an SQLite file"),
    ] {
        let finished = Player::new().run(&arguments);
        let is_named = finished.stderr.contains(cause) && !finished.stderr.contains("secret");
        assert!(
            finished.code == Some(code) && is_named,
            "{arguments}: {:?} {}",
            finished.code,
            finished.stderr
        );
    }
}

#[test]
#[cfg(unix)]
fn the_server_hands_out_its_site_and_nothing_beside_it_and_stops_cleanly() {
    let owner = Player::new();
    std::fs::create_dir(owner.home().join("site")).unwrap();
    std::fs::write(owner.home().join("site/index.html"), "the page").unwrap();
    let mut server = Server::of(owner, "--listen 127.0.0.1:0 --site site");
    assert!(
        server.get("/?room=abc").ends_with("the page") && server.get("/health").ends_with("ok\n")
    );
    assert!(server.owner.home().join("rooms.sqlite").is_file());
    assert!(server.get("/../rooms.sqlite").starts_with("HTTP/1.0 404"));
    Command::new("kill").arg(server.running.child.id().to_string()).status().unwrap();
    assert_eq!(server.running.finish().1, Some(0));
}

#[test]
#[cfg(target_os = "linux")]
fn the_manuals_bot_plays_a_game_in_under_sixty_lines() {
    let bot = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/bot.py");
    assert!(std::fs::read_to_string(bot).unwrap().lines().count() < 60);
    let (server, ann) = (Server::start(), Player::new());
    let mut host = server.host(&ann, "tictactoe --as master");
    // The system's own, for which `scripts/test` installs the library.
    let mut python = Command::new("/usr/bin/python3");
    python.args([bot, &host.link()]);
    let (_, code, errors) = Running::start(python).finish();
    assert_eq!(code, Some(0), "{errors}");
    assert_is_a_whole_game(&host.json_to_the_end());
}
