//! A desktop's socket, on a thread of its own.

use std::io::{self, ErrorKind};
use std::net::{TcpStream, ToSocketAddrs};
use std::sync::Arc;
use std::thread::Thread;
use std::time::Duration;

use online_protocol::Order;
use online_protocol::limits::SILENCE;
use tungstenite::client::IntoClientRequest;
use tungstenite::stream::MaybeTlsStream;
use tungstenite::{Error, Message, WebSocket};

use crate::shared::{Shared, now};

/// The longest that a message waits to be sent.
const POLL: Duration = Duration::from_millis(5);
const POLL_WHILE_CLOSED: Duration = Duration::from_millis(50);
const PATIENCE: Duration = Duration::from_millis(SILENCE / 2);

type Stream = WebSocket<MaybeTlsStream<TcpStream>>;

pub(crate) struct Socket(Thread);

impl Socket {
    pub(crate) fn open(shared: Arc<Shared>) -> Self {
        Self(std::thread::spawn(move || run(&shared)).thread().clone())
    }

    pub(crate) fn flush(&self) {
        self.0.unpark();
    }
}

fn run(shared: &Arc<Shared>) {
    let mut stream = None;
    loop {
        let is_abandoned = Arc::strong_count(shared) == 1;
        if let Err(cause) = step(shared, &mut stream) {
            stream = None;
            shared.lock().closed(&in_words(&cause), now());
        }
        if is_abandoned {
            let _if_it_is_open = stream.map(|mut stream| stream.close(None));
            return;
        }
    }
}

fn step(shared: &Shared, stream: &mut Option<Stream>) -> Result<(), Error> {
    while let Some(order) = shared.next_order() {
        match (order, &mut *stream) {
            (Order::Dial(url), _) => {
                *stream = Some(dial(&url)?);
                shared.lock().opened();
            }
            (Order::Send(text), Some(stream)) => stream.send(text.into())?,
            _ => *stream = None,
        }
    }
    match stream.as_mut().map(Stream::read) {
        None => std::thread::park_timeout(POLL_WHILE_CLOSED),
        Some(Ok(Message::Text(text))) => shared.heard(&text),
        Some(Err(Error::Io(cause)))
            if matches!(
                cause.kind(),
                ErrorKind::WouldBlock | ErrorKind::TimedOut | ErrorKind::Interrupted
            ) => {}
        Some(other) => _ = other?,
    }
    Ok(())
}

fn dial(url: &str) -> Result<Stream, Error> {
    let request = url.into_client_request()?;
    let port = request.uri().port_u16().unwrap_or(if url.starts_with("wss") { 443 } else { 80 });
    let host = request.uri().host().unwrap_or_default().trim_matches(['[', ']']);
    let mut link = Err(io::Error::from(ErrorKind::AddrNotAvailable));
    for address in (host, port).to_socket_addrs()? {
        link = link.or_else(|_| TcpStream::connect_timeout(&address, PATIENCE));
    }
    let link = link?;
    link.set_nodelay(true)?;
    link.set_write_timeout(Some(PATIENCE))?;
    link.set_read_timeout(Some(PATIENCE))?;
    let (stream, _) =
        tungstenite::client_tls(request, link.try_clone()?).map_err(|failure| match failure {
            tungstenite::HandshakeError::Failure(cause) => cause,
            tungstenite::HandshakeError::Interrupted(_) => {
                io::Error::from(ErrorKind::TimedOut).into()
            }
        })?;
    link.set_read_timeout(Some(POLL))?;
    Ok(stream)
}

fn in_words(cause: &Error) -> String {
    match cause {
        Error::Io(cause) if cause.kind() == ErrorKind::ConnectionRefused => {
            "nothing is listening there".into()
        }
        Error::Io(cause) => cause.to_string(),
        Error::Http(answer) if answer.status() == 429 => {
            "it has too many connections from this address".into()
        }
        Error::Http(answer) => format!("it is no server of this game ({})", answer.status()),
        other => store::printable(&other.to_string()),
    }
}
