//! Clients that misbehave, beside a game that must not notice.

use serde_json::json;
use tungstenite::client::IntoClientRequest;

use super::server::{Server, Socket};

/// Two players in a game that has begun, and its room.
fn begin(server: &Server, is_listed: bool) -> ([Socket; 2], String) {
    let mut ann = server.socket();
    let create = json!({ "rules": { "game": "tictactoe", "variant": "classic" }, "options": { "is_listed": is_listed } });
    ann.send(json!({ "type": "hello", "protocol": 1, "key": "Ann.............", "name": "Ann", "create": create }));
    let room = ann.next("welcome")["room"].as_str().unwrap().to_owned();
    let mut players = [ann, server.enter(&room, "Bob")];
    players.iter_mut().for_each(|it| it.send(json!({ "type": "ready", "ready": true })));
    players.iter_mut().for_each(|it| _ = it.next("board"));
    (players, room)
}

fn assert_plays_on([ann, bob]: &mut [Socket; 2]) {
    ann.send(json!({ "type": "move", "game": 1, "number": 1, "cell": 5, "piece": "x" }));
    assert_eq!(bob.next("moved")["cell"], 5);
}

#[test]
fn nonsense_and_a_huge_frame_end_only_their_senders_connection() {
    let server = Server::start();
    let (mut players, room) = begin(&server, false);
    for text in
        ["{", "[]", r#"{"type":"turn","turns":9}"#, &"[".repeat(99_999), &"x".repeat(600_000)]
    {
        let mut stranger = server.enter(&room, "Cat");
        stranger.next("presence");
        // The server need not read it all.
        if stranger.0.send(text.into()).is_ok() {
            while stranger.0.read().is_ok() {}
        }
    }
    assert_plays_on(&mut players);
}

#[test]
fn a_flood_from_one_who_never_reads_holds_up_nobody_and_is_cut_off() {
    let server = Server::start();
    let (mut players, room) = begin(&server, false);
    let mut stranger = server.enter(&room, "Cat");
    while players[0].next("presence")["watchers"] != 1 {}
    (0..700).for_each(|_| stranger.send(json!({ "type": "say", "text": "spam" })));
    assert_plays_on(&mut players);
    std::thread::scope(|scope| {
        for player in &mut players {
            scope.spawn(|| while player.next("presence")["watchers"] != 0 {});
        }
    });
}

#[test]
fn another_release_is_told_so_whatever_else_its_greeting_holds() {
    let server = Server::start();
    for (protocol, words) in [(0, "newer release"), (2, "older release")] {
        let mut socket = server.socket();
        socket.send(json!({ "type": "greetings", "protocol": protocol }));
        let bye = socket.next("bye");
        assert!(
            bye["reason"] == "other_release" && bye["why"].as_str().unwrap().contains(words),
            "{bye}"
        );
    }
}

#[test]
fn a_room_is_private_unless_its_host_lists_it() {
    let server = Server::start();
    let ((_private, _), (_listed, room)) = (begin(&server, false), begin(&server, true));
    let mut looker = server.socket();
    let open = std::iter::repeat_with(|| {
        looker.send(json!({ "type": "look", "protocol": 1 }));
        looker.next("listing")["open"].as_array().unwrap().clone()
    })
    .take(9)
    .find(|open| !open.is_empty());
    assert_eq!(Vec::from_iter(open.unwrap().iter().map(|it| it["room"].clone())), [json!(room)]);
}

#[test]
fn a_page_of_another_site_cannot_use_the_socket() {
    let server = Server::start();
    let mut request = format!("ws://{}/socket", server.address).into_client_request().unwrap();
    request.headers_mut().insert("Origin", "http://elsewhere.invalid".parse().unwrap());
    let refusal = tungstenite::client(request, server.stream()).unwrap_err().to_string();
    assert!(refusal.contains("403"), "{refusal}");
}
