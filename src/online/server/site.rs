//! What the server answers over HTTP: the socket, a check of its health, and the site's files.

use std::net::{IpAddr, SocketAddr};
use std::path::Path;
use std::sync::Arc;

use axum::Router;
use axum::extract::{ConnectInfo, State, WebSocketUpgrade};
use axum::http::{HeaderMap, HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use online_protocol::limits::LARGEST_REQUEST;
use tower_http::services::ServeDir;
use tower_http::set_header::SetResponseHeaderLayer;

use crate::clock::now;
use crate::connection;
use crate::rooms::Rooms;

/// In bytes. Most messages are a tenth of this, and there is one for each connection.
const BUFFER: usize = 1024;
const NO_SITE: &str = "This server has no copy of the game for browsers.\n\
    To play here, paste this page's address into Play a friend in the desktop game.\n\
    Its owner can add one: build it with scripts/web --build, and start the server with --site dist/web.\n";

pub(crate) fn router(rooms: Arc<Rooms>, site: Option<&Path>) -> Router {
    let router =
        Router::new().route("/socket", get(upgrade)).route("/health", get(async || "ok\n"));
    let router = match site {
        Some(folder) => router.fallback_service(ServeDir::new(folder)),
        None => router.route("/", get(async || NO_SITE)),
    };
    let always =
        |name, value| SetResponseHeaderLayer::overriding(name, HeaderValue::from_static(value));
    // The page must be asked for afresh, or a new release would not reach it.
    router
        .layer(always(header::CACHE_CONTROL, "no-cache"))
        .layer(always(header::REFERRER_POLICY, "no-referrer"))
        .layer(always(header::X_CONTENT_TYPE_OPTIONS, "nosniff"))
        .with_state(rooms)
}

/// It counts against its address until it is dropped.
struct Admitted(Arc<Rooms>, IpAddr);

impl Drop for Admitted {
    fn drop(&mut self) {
        self.0.addresses().disconnect(self.1);
    }
}

async fn upgrade(
    State(rooms): State<Arc<Rooms>>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    if is_from_another_site(&headers) {
        return (StatusCode::FORBIDDEN, "Only this server's own page may use its socket.\n")
            .into_response();
    } else if !rooms.addresses().connect(peer.ip(), now()) {
        return (StatusCode::TOO_MANY_REQUESTS, "Too many connections from one address.\n")
            .into_response();
    }
    let admitted = Admitted(rooms, peer.ip());
    let limited = upgrade.max_message_size(LARGEST_REQUEST).max_frame_size(LARGEST_REQUEST);
    limited.read_buffer_size(BUFFER).write_buffer_size(2 * BUFFER).on_upgrade(async move |socket| {
        connection::serve(socket, admitted.1, admitted.0.clone()).await;
        drop(admitted);
    })
}

/// Any page that a player visits could otherwise reach a server on their own network.
fn is_from_another_site(headers: &HeaderMap) -> bool {
    let [origin, host] =
        [header::ORIGIN, header::HOST].map(|name| headers.get(name)?.to_str().ok());
    origin.is_some_and(|origin| origin.split_once("://").map(|(_, host)| host) != host)
}
