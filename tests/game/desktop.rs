//! Runs `craters` in a real window under Xvfb, and drives it with real clicks and keys.
//!
//! A test follows the game through its `debug!` lines. Missing tools fail the test; `scripts/test`
//! installs them.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use crate::harness::Player;

/// Only a hung game waits this long: it is no measure of speed.
const PATIENCE: Duration = Duration::from_secs(180);

/// Software rendering takes every core, so windows take turns.
static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());

struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

/// A virtual X11 screen.
pub(crate) struct VirtualScreen {
    _server: Process,
    pub display: String,
}

impl VirtualScreen {
    pub(crate) fn start() -> Self {
        let mut server = Command::new("Xvfb");
        server.args([
            "-displayfd",
            "1",
            "-screen",
            "0",
            "1280x720x24",
            "-noreset",
            "-nolisten",
            "tcp",
        ]);
        let server = server.stdout(Stdio::piped()).stderr(Stdio::null()).spawn();
        let mut server = Process(server.expect("Xvfb is needed: run scripts/test"));
        let mut number = String::new();
        BufReader::new(server.0.stdout.take().unwrap()).read_line(&mut number).unwrap();
        let display = format!(":{}", number.trim());
        Self { _server: server, display }
    }
}

/// A 1280×720 window that fills its screen, so screen and window pixels are the same.
pub(crate) struct Desktop {
    _game: Process,
    screen: VirtualScreen,
    lines: Receiver<String>,
    log: Vec<String>,
    _turn: MutexGuard<'static, ()>,
}

impl Desktop {
    /// Returns once the window is up and has the keyboard.
    pub(crate) fn open(player: &Player, arguments: &str) -> Self {
        Self::running(player.command(arguments))
    }

    pub(crate) fn running(mut game: Command) -> Self {
        let turn = ONE_AT_A_TIME.lock().unwrap_or_else(PoisonError::into_inner);
        let screen = VirtualScreen::start();
        game.env("DISPLAY", &screen.display)
            .env("WINIT_X11_SCALE_FACTOR", "1")
            .env("NO_COLOR", "1");
        game.env("RUST_LOG", "error,craters=debug");
        let mut game = Process(game.stderr(Stdio::piped()).spawn().unwrap());
        let stderr = BufReader::new(game.0.stderr.take().unwrap());
        let (sender, lines) = channel();
        std::thread::spawn(move || {
            stderr.lines().map_while(Result::ok).try_for_each(|line| sender.send(line))
        });

        let mut desktop = Self { _game: game, screen, lines, log: Vec::new(), _turn: turn };
        desktop.wait_for("ready for input");
        desktop.xdotool(
            "search --sync --onlyvisible --name Craters windowmove 0 0 windowfocus --sync",
        );
        desktop
    }

    /// Returns the next line that holds `words`, counting from the last line returned.
    pub(crate) fn wait_for(&mut self, words: &str) -> String {
        let line = self.watch_for(words, PATIENCE);
        line.unwrap_or_else(|| panic!("the game never said {words:?}:\n{}", self.log.join("\n")))
    }

    /// Returns the first line that holds `words`, among those that have been waited past.
    pub(crate) fn recall(&self, words: &str) -> String {
        let line = self.log.iter().find(|line| line.contains(words)).cloned();
        line.unwrap_or_else(|| panic!("the game did not say {words:?}:\n{}", self.log.join("\n")))
    }

    /// Like [`Self::wait_for`], but gives up quietly after `limit`.
    pub(crate) fn watch_for(&mut self, words: &str, limit: Duration) -> Option<String> {
        let deadline = Instant::now() + limit;
        loop {
            let line = self.lines.recv_timeout(deadline.checked_duration_since(Instant::now())?);
            self.log.push(line.ok()?);
            if let Some(line) = self.log.last().filter(|line| line.contains(words)) {
                return Some(line.clone());
            }
        }
    }

    /// Taps a key, named as X11 names it: `Return`, `space`, `Left`, `F1`, `a`.
    pub(crate) fn tap(&self, key: &str) {
        self.xdotool(&format!("key {key} sleep 0.4"));
    }

    pub(crate) fn click(&self, x: u32, y: u32) {
        // Picking needs a frame between the move, the press and the release.
        self.xdotool(&format!("mousemove {x} {y} sleep 0.5 mousedown 1 sleep 0.3 mouseup 1"));
    }

    pub(crate) fn xdotool(&self, script: &str) {
        let mut xdotool = Command::new("xdotool");
        let status = xdotool.args(script.split(' ')).env("DISPLAY", &self.screen.display).status();
        assert!(status.expect("xdotool is needed: run scripts/test").success(), "{script}");
    }

    pub(crate) fn assert_nothing_went_wrong(&mut self) {
        self.log.extend(self.lines.try_iter());
        let is_trouble = |line: &&String| {
            [" WARN ", " ERROR ", "panicked"].iter().any(|sign| line.contains(sign))
        };
        assert_eq!(self.log.iter().find(is_trouble), None);
    }
}
