//! One client's socket, from its greeting until it is closed or found dead.

use std::net::IpAddr;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use axum::extract::ws::{self, Utf8Bytes, WebSocket};
use futures_util::SinkExt;
use online_protocol::limits::{PING_INTERVAL, SILENCE};
use online_protocol::{Farewell, Hello, Message, Millis, PROTOCOL, Request};
use serde::Deserialize;
use tokio::sync::mpsc;
use tokio::time::{MissedTickBehavior, interval, sleep, timeout};

use crate::allowance::{Allowance, Rate};
use crate::clock::now;
use crate::hall::Hall;
use crate::referee::{LineId, farewell, other_release, text_of};
use crate::rooms::Rooms;

/// Past these it is read more slowly, which holds up nobody else. A long message counts as several.
const REQUESTS: Rate = Rate { every: 10, burst: 600 };
const BYTES_A_REQUEST: usize = 1024;
const LOOKS: Rate = Rate { every: 1000, burst: 3 };
/// Pings fall on multiples of this, so that the server wakes once for many.
const PING_GRID: Millis = 100;
/// How many messages may wait for a client that does not read.
const MOST_UNREAD: usize = 1024;
const PATIENCE: Duration = Duration::from_millis(SILENCE);

/// What a greeting has in every release.
#[derive(Deserialize)]
struct Greeting {
    protocol: u16,
}

/// A connection ends with a last message, or with none if it is gone.
type End = Option<Message>;

struct Connection {
    socket: WebSocket,
    line: LineId,
    address: IpAddr,
    rooms: Arc<Rooms>,
    hall: Option<Arc<Hall>>,
    /// Until it is given to the hall.
    sender: Option<mpsc::Sender<Utf8Bytes>>,
    requests: Allowance,
    looks: Allowance,
}

pub(crate) async fn serve(socket: WebSocket, address: IpAddr, rooms: Arc<Rooms>) {
    static LINES: AtomicU64 = AtomicU64::new(0);
    let (line, (sender, letters)) =
        (LineId(LINES.fetch_add(1, Ordering::Relaxed)), mpsc::channel(MOST_UNREAD));
    let (sender, requests, looks) = (Some(sender), Allowance::default(), Allowance::default());
    let mut connection =
        Connection { socket, line, address, rooms, hall: None, sender, requests, looks };
    let Err(end) = connection.run(letters).await;
    connection.hall.iter().for_each(|hall| hall.dismiss(line));
    if let Some(bye) = end {
        let _if_it_still_reads = connection.send(text_of(&bye)).await;
    }
    // To close on what is unread would reset the link, and the last message could be lost.
    let _ = timeout(Duration::from_secs(1), async {
        let _ = connection.socket.send(ws::Message::Close(None)).await;
        while let Some(Ok(_)) = connection.socket.recv().await {}
    })
    .await;
}

impl Connection {
    async fn run(
        &mut self,
        mut letters: mpsc::Receiver<Utf8Bytes>,
    ) -> Result<std::convert::Infallible, End> {
        let (mut pings, mut last_heard): (_, Millis) =
            (interval(Duration::from_millis(PING_INTERVAL)), now());
        let greet_by = last_heard + SILENCE;
        pings.set_missed_tick_behavior(MissedTickBehavior::Skip);
        pings.reset_after(Duration::from_millis(3 * PING_GRID - last_heard % PING_GRID));
        loop {
            tokio::select! {
                letter = letters.recv() => {
                    let rest = std::iter::from_fn(|| letters.try_recv().ok());
                    self.send_all([letter.ok_or(None)?].into_iter().chain(rest)).await?;
                }
                frame = self.socket.recv() => {
                    match frame.ok_or(None)? {
                        Ok(ws::Message::Text(text)) => self.hear(&text).await?,
                        Ok(ws::Message::Ping(_) | ws::Message::Pong(_)) => self.pay_for(0).await,
                        Ok(ws::Message::Binary(_)) => return Err(bad_request("Messages are JSON, as text.")),
                        Ok(ws::Message::Close(_)) => return Err(None),
                        Err(_) => return Err(Some(farewell(Farewell::TryAgain, "a message was broken, or over 512 KiB"))),
                    }
                    last_heard = now();
                }
                _ = pings.tick() => {
                    let has_greeted = self.hall.is_some() || !self.looks.is_whole(0);
                    if now() >= if has_greeted { last_heard + SILENCE } else { greet_by } {
                        return Err(None);
                    }
                    self.send(text_of(&Message::Ping { at: now() })).await?;
                }
            }
        }
    }

    async fn send(&mut self, text: Utf8Bytes) -> Result<(), End> {
        self.send_all([text]).await
    }

    /// In one write, if they are short.
    async fn send_all(&mut self, texts: impl IntoIterator<Item = Utf8Bytes>) -> Result<(), End> {
        let write = async {
            for text in texts {
                self.socket.feed(ws::Message::Text(text)).await?;
            }
            self.socket.flush().await
        };
        timeout(PATIENCE, write).await.ok().and_then(Result::ok).ok_or(None)
    }

    async fn pay_for(&mut self, bytes: usize) {
        for _ in 0..=bytes / BYTES_A_REQUEST {
            wait_for(&mut self.requests, REQUESTS).await;
        }
    }

    async fn hear(&mut self, text: &str) -> Result<(), End> {
        self.pay_for(text.len()).await;
        if self.hall.is_none()
            && let Ok(Greeting { protocol }) = serde_json::from_str(text)
            && protocol != PROTOCOL
        {
            return Err(Some(other_release(protocol < PROTOCOL)));
        }
        let request = serde_json::from_str(text)
            .map_err(|why| bad_request(&format!("That is no request: {why}.")))?;
        match (request, &self.hall) {
            (request, Some(hall)) => {
                _ = hall.with(|referee| referee.hear(self.line, request, now()))
            }
            // Boxed, since a task is as large as the largest thing that it may wait for.
            (Request::Hello(hello), None) => Box::pin(self.enter(*hello)).await?,
            (Request::Look { rooms, .. }, None) => {
                wait_for(&mut self.looks, LOOKS).await;
                let listing = Box::pin(self.rooms.listing(&rooms)).await;
                self.send(text_of(&Message::Listing(listing))).await?;
            }
            (Request::Pong { .. }, None) => {}
            (_, None) => return Err(bad_request("The first message is `hello` or `look`.")),
        }
        Ok(())
    }

    async fn enter(&mut self, mut hello: Hello) -> Result<(), End> {
        let hall = match (hello.room.take(), hello.create.take()) {
            _ if hello.protocol != PROTOCOL => {
                return Err(bad_request("A `hello` gives its `protocol`."));
            }
            (Some(room), None) => self.rooms.find(&room).await?,
            (None, Some(_)) if !self.rooms.addresses().create_room(self.address, now()) => {
                return Err(Some(farewell(
                    Farewell::OverLimit,
                    "Too many new rooms. Try again in a minute.",
                )));
            }
            (None, Some(new)) => self.rooms.create(new)?,
            _ => return Err(bad_request("A `hello` has either `room` or `create`.")),
        };
        self.sender.take().and_then(|sender| hall.admit(self.line, sender));
        hall.with(|referee| referee.join(self.line, hello, now()));
        self.hall = Some(hall);
        Ok(())
    }
}

async fn wait_for(allowance: &mut Allowance, rate: Rate) {
    while let Err(wait) = allowance.spend(rate, now()) {
        sleep(Duration::from_millis(wait)).await;
    }
}

fn bad_request(why: &str) -> End {
    Some(farewell(Farewell::BadRequest, why))
}
