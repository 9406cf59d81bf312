//! The least that a server could do: it passes each message to the other socket of a pair.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use axum::Router;
use axum::extract::ws::{WebSocket, WebSocketUpgrade};
use axum::extract::{RawQuery, State};
use axum::routing::get;
use axum::serve::ListenerExt;

/// The argument that makes the benchmark's own program the relay.
pub(crate) const AS_RELAY: &str = "--as-relay";

type Unpaired = Arc<Mutex<HashMap<Option<String>, WebSocket>>>;

#[tokio::main(flavor = "current_thread")]
pub(crate) async fn relay() {
    let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
    println!("{}", listener.local_addr().unwrap());
    let upgrade =
        async |State(unpaired): State<Unpaired>, RawQuery(room), upgrade: WebSocketUpgrade| {
            upgrade
                .read_buffer_size(1024)
                .write_buffer_size(0)
                .on_upgrade(|socket| pair(unpaired, room, socket))
        };
    let router = Router::new().route("/socket", get(upgrade)).with_state(Unpaired::default());
    axum::serve(listener.tap_io(|stream| _ = stream.set_nodelay(true)), router).await.unwrap();
}

async fn pair(unpaired: Unpaired, room: Option<String>, mut one: WebSocket) {
    let Some(mut other) = unpaired.lock().unwrap().remove(&room) else {
        unpaired.lock().unwrap().insert(room, one);
        return;
    };
    loop {
        let sent = tokio::select! {
        Some(Ok(message)) = one.recv() => other.send(message).await,
        Some(Ok(message)) = other.recv() => one.send(message).await,
        else => return,
        };
        if sent.is_err() {
            return;
        }
    }
}
