//! A real server, the commands that are run against it, and a bare socket into it.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::Duration;

use serde_json::{Value, json};
use tungstenite::WebSocket;

use crate::harness::Player;

/// Only a hung server is waited for this long.
const PATIENCE: Duration = Duration::from_secs(60);

/// It is killed when it is dropped.
pub(super) struct Running {
    pub child: Child,
    output: BufReader<ChildStdout>,
}

impl Running {
    pub(super) fn start(mut command: Command) -> Self {
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        Self { output: BufReader::new(child.stdout.take().unwrap()), child }
    }

    pub(super) fn line(&mut self) -> Value {
        let mut line = String::new();
        self.output.read_line(&mut line).unwrap();
        serde_json::from_str(&line).unwrap_or_else(|_| panic!("{line:?}: {:?}", self.finish()))
    }

    /// The lines that are left, the exit code, and standard error.
    pub(super) fn finish(&mut self) -> (Vec<String>, Option<i32>, String) {
        let (lines, mut errors) =
            (self.output.by_ref().lines().map(Result::unwrap).collect(), String::new());
        self.child.stderr.take().unwrap().read_to_string(&mut errors).unwrap();
        (lines, self.child.wait().unwrap().code(), errors)
    }

    pub(super) fn json_to_the_end(&mut self) -> Vec<Value> {
        let (lines, code, errors) = self.finish();
        assert_eq!(code, Some(0), "{errors}");
        lines.iter().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    pub(super) fn link(&mut self) -> String {
        self.line()["link"].as_str().unwrap().to_owned()
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}

pub(super) struct Server {
    pub running: Running,
    pub owner: Player,
    /// Such as `127.0.0.1:8000`.
    pub address: String,
}

impl Server {
    pub(super) fn start() -> Self {
        Self::of(Player::new(), "--listen 127.0.0.1:0")
    }

    pub(super) fn of(owner: Player, flags: &str) -> Self {
        let mut running = Running::start(owner.command(&format!("serve --json {flags}")));
        let address =
            running.line()["listening"].as_str().unwrap().replace("http://", "").replace('/', "");
        Self { running, owner, address }
    }

    pub(super) fn killed_and_started_again(self) -> Self {
        drop(self.running);
        Self::of(self.owner, &format!("--listen {}", self.address))
    }

    pub(super) fn host(&self, player: &Player, arguments: &str) -> Running {
        Running::start(
            player.command(&format!("host {arguments} --server http://{} --json", self.address)),
        )
    }

    pub(super) fn stream(&self) -> TcpStream {
        let stream = TcpStream::connect(&self.address).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        stream.set_write_timeout(Some(PATIENCE)).unwrap();
        stream
    }

    /// The whole answer, headers and all.
    pub(super) fn get(&self, path: &str) -> String {
        let (mut stream, mut answer) = (self.stream(), String::new());
        write!(stream, "GET {path} HTTP/1.0\r\n\r\n").unwrap();
        stream.read_to_string(&mut answer).unwrap();
        answer
    }

    pub(super) fn socket(&self) -> Socket {
        Socket(
            tungstenite::client(format!("ws://{}/socket", self.address), self.stream()).unwrap().0,
        )
    }

    /// `name` is the key too.
    pub(super) fn enter(&self, link: &str, name: &str) -> Socket {
        let (mut socket, room) = (self.socket(), link.rsplit('=').next());
        socket.send(json!({ "type": "hello", "protocol": 1, "key": format!("{name:.<16}"), "name": name, "room": room }));
        socket
    }
}

pub(super) fn open(player: &Player, link: &str, flags: &str) -> Running {
    Running::start(player.command(&format!("open {link} --json {flags}")))
}

pub(super) struct Socket(pub WebSocket<TcpStream>);

impl Socket {
    pub(super) fn send(&mut self, request: Value) {
        self.0.send(request.to_string().into()).unwrap();
    }

    /// Passes over all others, and answers pings.
    pub(super) fn next(&mut self, kind: &str) -> Value {
        loop {
            let message: Value =
                serde_json::from_str(self.0.read().unwrap().to_text().unwrap()).unwrap();
            if message["type"] == kind {
                return message;
            } else if message["type"] == "ping" {
                self.send(json!({ "type": "pong", "at": message["at"] }));
            }
        }
    }
}
