//! `craters serve` on one core, under a load from another, on loopback. It needs Linux.

mod load;
mod relay;

use std::cell::OnceCell;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use online_client::{Connection, now};
use online_protocol::{Bot, Client, Hello, NewRoom, Options, Request, Rules, Site};
pub(super) use relay::{AS_RELAY, relay};
use tictactoe_game::rules::Variant;
use worms_sim::{Level, MatchSetup, Player};

use self::load::{Figures, Load};

const ROYALES: u64 = 10;

/// It is killed when it is dropped.
struct Process {
    child: Child,
    site: Site,
}

impl Process {
    fn on_one_core(program: &Path, arguments: &[&str], home: &Path) -> Self {
        let mut command = Command::new("taskset");
        command.args(["--cpu-list", "0"]).arg(program).args(arguments).env("CRATERS_HOME", home);
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let line = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { child, site: line.rsplit(' ').next().unwrap().parse().unwrap() }
    }

    fn server(binary: &Path, home: &Path) -> Self {
        Self::on_one_core(binary, &["serve", "--listen", "127.0.0.1:0"], home)
    }

    /// Of all its threads, in the kernel too.
    fn cpu_seconds(&self) -> f64 {
        let stat = std::fs::read_to_string(format!("/proc/{}/stat", self.child.id())).unwrap();
        stat.split(' ')
            .skip(13)
            .take(2)
            .map(|hundredths| hundredths.parse::<f64>().unwrap() / 100.0)
            .sum()
    }

    fn under(self, load: Load) -> Figures {
        load.run(&self.site, || self.cpu_seconds(), || {})
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}

/// They are played as fast as the server can think, and so want all of its core.
fn start_royales(site: &Site) -> Vec<Connection> {
    let start = |seed| {
        let rules = Rules::Worms(MatchSetup::new(seed, [Player::Ai(Level::Legend); 8]).into());
        Connection::open(Client::joining(site.clone(), hello_for(rules)), |_| {})
    };
    (0..ROYALES).map(start).collect()
}

fn hello_for(rules: Rules) -> Hello {
    Hello {
        key: "k".repeat(16),
        create: Some(NewRoom { rules, options: Options::default() }),
        ..Hello::default()
    }
}

pub(super) fn rooms(binary: &Path, scratch: &Path) {
    let home = tempfile::tempdir_in(scratch).unwrap();
    let load = Load {
        matches: 1000,
        boards: 5000,
        variants: &Variant::ALL,
        between_moves: Duration::from_secs(3),
        is_refereed: true,
    };
    let server = Process::server(binary, home.path());
    let royales = OnceCell::new();
    let figures = load.run(
        &server.site,
        || server.cpu_seconds(),
        || _ = royales.set(start_royales(&server.site)),
    );
    let has_work_left = |it: &Connection| it.client().room().finish.is_none();
    assert!(royales.get().unwrap().iter().any(has_work_left), "the AIs ran out of work");
    let [batch, next_move, turn] =
        [&figures.batches, &figures.moves, &figures.turns].map(|it| it.describe());
    println!(
        "1,000 matches, 5,000 boards and {ROYALES} royales take {:.0}% of a core: a batch {batch}; a move {next_move}; a turn's result {turn}",
        100.0 * figures.cpu_seconds / figures.seconds
    );
}

pub(super) fn against_a_relay(binary: &Path, scratch: &Path) {
    // Ultimate's games are long, so nearly all the work is moves. The others start and end far more often.
    let loads: [(_, _, _, &[_]); 3] = [
        ("a batch, with its share of playing the turn,", 500, 0, &[]),
        ("a move of Ultimate", 0, 1000, &[Variant::Ultimate]),
        ("a move on any board, with its share of results and rematches,", 0, 1000, &Variant::ALL),
    ];
    for (thing, matches, boards, variants) in loads {
        let home = tempfile::tempdir_in(scratch).unwrap();
        let load = |is_refereed| Load {
            matches,
            boards,
            variants,
            between_moves: Duration::from_millis(250),
            is_refereed,
        };
        let relay =
            Process::on_one_core(&std::env::current_exe().unwrap(), &[AS_RELAY], home.path());
        let bare = relay.under(load(false)).microseconds_each();
        let ours = Process::server(binary, home.path()).under(load(true)).microseconds_each();
        print!("{thing} takes {ours:.1} µs against {bare:.1} µs: {:.2}×. ", ours / bare);
    }
    println!();
}

/// From dialling until there is a session to draw, with the room on the disk alone.
pub(super) fn rejoin(binary: &Path, scratch: &Path) {
    let home = tempfile::tempdir_in(scratch).unwrap();
    let server = Process::server(binary, home.path());
    let setup = MatchSetup { worms_per_team: 16, ..MatchSetup::new(7, [Player::Human; 4]) };
    let hello = hello_for(Rules::Worms(setup.into()));
    let connection = Connection::open(Client::joining(server.site.clone(), hello), |_| {});
    (1..4).for_each(|_| connection.client().ask(Request::Sit { team: None }));
    let mut bot = Bot::of_worms(Level::Rookie);
    while connection.client().turns() < 100 {
        assert!(connection.client().room().finish.is_none(), "the match is too short");
        bot.act(|lend| lend(&mut connection.client()));
        std::thread::sleep(Duration::from_millis(1));
    }
    let hello = connection.client().hello().unwrap().clone();
    drop((connection, server));

    let (server, started) = (Process::server(binary, home.path()), Instant::now());
    let connection = Connection::open(Client::joining(server.site.clone(), hello), |_| {});
    while !connection.client().is_up() {
        std::thread::sleep(Duration::from_millis(1));
    }
    let turn = connection.client().session(0, now()).unwrap().game().turn();
    println!(
        "back at turn {turn} of a 4×16 match in {:.0} ms",
        started.elapsed().as_secs_f64() * 1000.0
    );
}
