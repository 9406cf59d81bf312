//! The commands of online play.

mod attending;
mod host;
mod serve;
mod sitter;

use online_protocol::RoomLink;

use self::attending::Attendance;
use self::sitter::Sitter;
use super::failure::{Failure, Outcome};
use super::window;
use crate::start::Start;

#[derive(clap::Subcommand)]
pub(super) enum Command {
    /// Play the room, match, mission or puzzle that a link to the game's site names
    #[command(after_help = "\
Examples:
  craters open 'https://example.org/craters/?mission=high-tide'
  craters open 'http://127.0.0.1:8000/?room=…'                    a friend's room
  craters open 'http://127.0.0.1:8000/?room=…' --as master        with no window
  craters open 'http://127.0.0.1:8000/?room=royale' --watch")]
    Open {
        link: String,
        #[command(flatten)]
        sitter: Sitter,
        /// Take no seat in the room; with --json this needs no window
        #[arg(long, conflicts_with = "player")]
        watch: bool,
    },
    /// Make a room on a server, print its link, and play in it
    #[command(subcommand, after_help = host::EXAMPLES)]
    Host(host::Game),
    /// Referee online games, and serve the site
    #[command(after_help = serve::EXAMPLES)]
    Serve(serve::Arguments),
}

impl Command {
    pub(super) fn run(self) -> Outcome {
        match self {
            Self::Open { link, sitter, watch } => open(&link, &sitter, watch),
            Self::Host(game) => host::run(game),
            Self::Serve(arguments) => serve::run(arguments),
        }
    }
}

fn open(link: &str, sitter: &Sitter, watch: bool) -> Outcome {
    match crate::link::read(link).map_err(|why| Failure::Usage(why.to_string()))? {
        Start::Room { link, .. } if watch => watch_room(link, sitter.json),
        Start::Room { link, .. } => {
            sitter.need_display()?;
            let attendance = Attendance::begin(link.site.clone(), |visits| visits.hello_to(&link))?;
            sitter.play(attendance)
        }
        _ if watch || sitter.is_set() => {
            Err(Failure::Usage("--as, --watch and --json are for a room's link".to_owned()))
        }
        start => {
            window::need_display("opening a link", "a browser can open it too")?;
            window::open(start)
        }
    }
}

fn watch_room(link: RoomLink, json: bool) -> Outcome {
    let attendance = Attendance::begin(link.site.clone(), |visits| visits.hello_to_watch(&link))?;
    if json || !window::has_display() {
        return attendance.follow(None, json);
    }
    drop(attendance);
    window::open(Start::Room { link, watch: true, json })
}
