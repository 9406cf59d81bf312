//! One room, its disk, and the wires to its clients, moved on by a clock of the test's own.

use std::collections::{BTreeMap, VecDeque};
use std::ops::RangeInclusive;

use online_protocol::limits::{PING_INTERVAL, SILENCE};
use online_protocol::{
    Blob, Bot, Client, Farewell, Hello, LinkState, Message, Millis, NewRoom, Options, Order,
    Request, RoomId, Rules,
};
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use tictactoe_game::ai::learner::Memory;
use tictactoe_game::ai::{Opponent, dice_for};
use tictactoe_game::rules::Variant;
use worms_game::driving::arbiter::Arbiter;
use worms_game::replay::Replay;
use worms_sim::{Level, MatchSetup, Player, Scheme};

use crate::referee::{LineId, Referee, TICK, text_of};

pub(super) const STEP: Millis = 10;
pub(super) const SECOND: Millis = 1000;

const BETWEEN_COMMITS: Millis = 30;

pub(super) struct World {
    pub now: Millis,
    pub dice: StdRng,
    /// `None` while the server is down.
    referee: Option<Referee>,
    pub disk: Vec<String>,
    pub peers: Vec<Peer>,
    lines: u64,
}

pub(super) struct Peer {
    pub client: Client,
    pub bot: Option<Bot>,
    /// One way.
    pub lag: RangeInclusive<Millis>,
    /// Until then nothing gets through, and nothing says so.
    pub silent_until: Millis,
    /// Every request that it has made.
    pub sent: Vec<Request>,
    /// Both ways, with the framing of a WebSocket.
    pub bytes: usize,
    wire: Option<Wire>,
}

/// Each text with the time at which it arrives. `None` closes it.
struct Wire {
    line: LineId,
    up: VecDeque<(Millis, String)>,
    down: VecDeque<(Millis, Option<String>)>,
    last_heard: Millis,
    has_greeted: bool,
    is_served: bool,
}

pub(super) fn duel(seed: u64) -> MatchSetup {
    let setup = MatchSetup::new(seed, [Player::Human; 2]).with_rules(Scheme::Basic.rules());
    MatchSetup { worms_per_team: 2, ..setup }
}

pub(super) fn worms(setup: MatchSetup) -> Rules {
    Rules::Worms(setup.into())
}

pub(super) const CLASSIC: Rules = Rules::TicTacToe(Variant::Classic);

pub(super) fn hello(name: &str) -> Hello {
    Hello {
        key: format!("the key of {name:.<16}"),
        name: name.to_owned(),
        room: Some(room_id()),
        ..Hello::default()
    }
}

fn room_id() -> RoomId {
    RoomId::from_random(7)
}

fn client_with(hello: Hello) -> Client {
    Client::joining("http://127.0.0.1/".parse().unwrap(), hello)
}

impl World {
    pub(super) fn new(seed: u64, rules: Rules, options: Options) -> Self {
        let referee =
            Referee::create(room_id(), NewRoom { rules, options }, StdRng::seed_from_u64(seed), 0);
        Self::around(seed, referee.unwrap())
    }

    pub(super) fn around(seed: u64, referee: Referee) -> Self {
        Self {
            now: 0,
            dice: StdRng::seed_from_u64(!seed),
            referee: Some(referee),
            disk: Vec::new(),
            peers: Vec::new(),
            lines: 0,
        }
    }

    /// Ann and Bob, in that order, in a game that has just begun.
    pub(super) fn begun(rules: Rules, options: Options) -> Self {
        let mut world = Self::new(1, rules, options);
        for name in ["Ann", "Bob"] {
            let peer = world.join(hello(name));
            world.client(peer).get_ready();
        }
        world.until("the game begins", |world| {
            world.peers.iter().all(|it| it.client.game().is_some())
        });
        world
    }

    /// Returns once it has had an answer.
    pub(super) fn join(&mut self, hello: Hello) -> usize {
        let client = client_with(hello);
        self.peers.push(Peer {
            client,
            bot: None,
            lag: 20..=20,
            silent_until: 0,
            sent: Vec::new(),
            bytes: 0,
            wire: None,
        });
        self.until("it is answered", |world| {
            *world.peers.last().unwrap().client.state() != LinkState::Joining
        });
        self.peers.len() - 1
    }

    /// The first thing that the referee says to a greeting that no client of this release would send.
    pub(super) fn answer_to(&mut self, hello: Hello) -> String {
        self.run(SECOND);
        let referee = self.referee.as_mut().unwrap();
        referee.join(LineId(u64::MAX), hello, self.now);
        referee.post.next_letter().unwrap().text.to_string()
    }

    /// As if an earlier release had stored it.
    pub(super) fn swap_stored_match_for(&mut self, replay: &Replay) {
        self.disk
            .truncate(self.disk.iter().position(|entry| entry.starts_with(r#"{"match""#)).unwrap());
        let stored = serde_json::json!({ "at": self.now, "replay": Blob(replay.encode()), "standing": Arbiter::resume(replay).standing() });
        self.disk.push(serde_json::json!({ "match": stored }).to_string());
        self.sleep(SECOND);
        (0..self.peers.len()).for_each(|peer| self.reload(peer));
        self.until("everyone is back", |it| it.peers.iter().all(|it| it.client.is_up()));
    }

    pub(super) fn client(&mut self, peer: usize) -> &mut Client {
        &mut self.peers[peer].client
    }

    /// And waits for whatever follows from it.
    pub(super) fn ask(&mut self, peer: usize, request: Request) {
        self.client(peer).ask(request);
        self.run(SECOND);
    }

    pub(super) fn play(&mut self, peer: usize, cell: u8) {
        self.make_move(peer, cell);
        self.run(SECOND / 5);
    }

    pub(super) fn make_move(&mut self, peer: usize, cell: u8) {
        let position = *self.client(peer).confirmed_board().unwrap().position();
        self.client(peer).play(position.moves().find(|next| next.cell.number() == cell).unwrap());
    }

    pub(super) fn seat_bot(&mut self, peer: usize) {
        let dice = dice_for(self.dice.random(), 0);
        self.peers[peer].bot = Some(match self.peers[peer].client.rules().unwrap() {
            &Rules::TicTacToe(variant) => {
                Bot::of_tictactoe(Opponent::Random, Memory::new(variant), dice)
            }
            Rules::Worms(_) => Bot::of_worms(Level::Soldier),
        });
    }

    /// Both ends see it close, and what was on its way is lost.
    pub(super) fn cut(&mut self, peer: usize) {
        self.cut_wire(peer);
        self.peers[peer].client.closed("it was cut", self.now);
    }

    pub(super) fn go_away(&mut self, peer: usize, time: Millis) {
        self.cut(peer);
        self.peers[peer].silent_until = self.now + time;
    }

    /// As a killed program that is started again, it keeps nothing but its key.
    pub(super) fn reload(&mut self, peer: usize) {
        self.cut(peer);
        self.peers[peer].client = client_with(self.peers[peer].client.hello().unwrap().clone());
    }

    /// Whatever was not on the disk is lost.
    pub(super) fn kill_server(&mut self) {
        self.referee = None;
        (0..self.peers.len()).for_each(|peer| self.cut(peer));
    }

    pub(super) fn start_server(&mut self) {
        let dice = StdRng::seed_from_u64(self.dice.random());
        self.referee = Some(Referee::load(room_id(), &self.disk, dice, self.now).unwrap());
    }

    pub(super) fn is_server_up(&self) -> bool {
        self.referee.is_some()
    }

    /// Passes a long time with no server, and so in no time.
    pub(super) fn sleep(&mut self, time: Millis) {
        self.kill_server();
        self.now += time;
        self.start_server();
    }

    pub(super) fn run(&mut self, time: Millis) {
        (0..time / STEP).for_each(|_| self.step());
    }

    /// Gives how long that took.
    #[track_caller]
    pub(super) fn until(&mut self, what: &str, is_so: impl Fn(&Self) -> bool) -> Millis {
        let start = self.now;
        while !is_so(self) {
            assert!(self.now < start + 3600 * SECOND, "in an hour, never: {what}");
            self.step();
        }
        self.now - start
    }

    /// The hash after each turn that a client has had confirmed.
    pub(super) fn history(&self, peer: usize) -> BTreeMap<u32, String> {
        let client = &self.peers[peer].client;
        (1..=client.turns()).map(|turn| (turn, client.hash_after(turn).unwrap())).collect()
    }

    pub(super) fn step(&mut self) {
        self.now += STEP;
        for peer in 0..self.peers.len() {
            self.run_client(peer);
            self.serve(peer);
        }
        let (now, Some(referee)) = (self.now, &mut self.referee) else { return };
        if now % TICK == 0 {
            referee.tick(now);
        }
        if let Some(work) = referee.take_work() {
            referee.finish_work(work.run().unwrap(), now);
        }
        if now % BETWEEN_COMMITS == 0 {
            for (number, entry) in referee.post.take_entries() {
                self.disk.push(entry);
                assert_eq!(number, self.disk.len() as u64);
                referee.post.note_stored(number);
            }
        }
        while let Some(letter) = referee.post.next_letter() {
            let mut peers = self.peers.iter_mut();
            let Some(peer) =
                peers.find(|it| it.wire.as_ref().is_some_and(|it| it.line == letter.to))
            else {
                continue;
            };
            peer.post(Some(letter.text.to_string()), now, &mut self.dice);
            if letter.is_last {
                peer.post(None, now, &mut self.dice);
            }
        }
    }

    fn run_client(&mut self, index: usize) {
        let (now, peer) = (self.now, &mut self.peers[index]);
        let (before, is_silent) = (peer.client.revision(), now < peer.silent_until);
        while let Some((_, text)) = peer
            .wire
            .as_mut()
            .and_then(|it| it.down.pop_front_if(|(due, _)| *due <= now && !is_silent))
        {
            match text {
                Some(text) => peer.client.heard(&text, now),
                None => peer.client.closed("it hung up", now),
            }
        }
        if let Some(bot) =
            peer.bot.as_mut().filter(|_| peer.client.revision() != before || now % SECOND == 0)
        {
            bot.act(|lend| lend(&mut peer.client));
        }
        while let Some(order) = self.peers[index].client.next_order(now) {
            let peer = &mut self.peers[index];
            match order {
                Order::Dial(_) if self.referee.is_none() || is_silent => {
                    peer.client.closed("it does not answer", now)
                }
                Order::Dial(_) => {
                    self.cut_wire(index);
                    self.lines += 1;
                    let (line, (up, down)) = (LineId(self.lines), Default::default());
                    self.peers[index].wire = Some(Wire {
                        line,
                        up,
                        down,
                        last_heard: now,
                        has_greeted: false,
                        is_served: true,
                    });
                    self.peers[index].client.opened();
                }
                Order::Send(text) => {
                    peer.bytes += text.len() + 6;
                    peer.sent.push(serde_json::from_str(&text).unwrap());
                    let due = now + self.dice.random_range(peer.lag.clone());
                    peer.wire.iter_mut().for_each(|wire| wire.up.push_back((due, text.clone())));
                }
                Order::HangUp if is_silent => {}
                Order::HangUp => self.cut_wire(index),
            }
        }
    }

    fn cut_wire(&mut self, peer: usize) {
        if let Some((wire, referee)) = self.peers[peer].wire.take().zip(self.referee.as_mut()) {
            referee.part(wire.line, self.now);
        }
    }

    /// What the server's task for a connection does.
    fn serve(&mut self, index: usize) {
        let (now, peer) = (self.now, &mut self.peers[index]);
        let Some((wire, referee)) =
            peer.wire.as_mut().filter(|it| it.is_served).zip(self.referee.as_mut())
        else {
            return;
        };
        while let Some((_, text)) =
            wire.up.pop_front_if(|(due, _)| *due <= now && now >= peer.silent_until)
        {
            wire.last_heard = now;
            match (
                serde_json::from_str(&text).unwrap(),
                std::mem::replace(&mut wire.has_greeted, true),
            ) {
                (Request::Hello(hello), false) => referee.join(wire.line, *hello, now),
                (request, _) => referee.hear(wire.line, request, now),
            }
        }
        if now % PING_INTERVAL == 0 && now >= wire.last_heard + SILENCE {
            wire.is_served = false;
            referee.part(wire.line, now);
            peer.post(None, now, &mut self.dice);
        } else if now % PING_INTERVAL == 0 {
            peer.post(Some(text_of(&Message::Ping { at: now }).to_string()), now, &mut self.dice);
        }
    }
}

impl Peer {
    fn post(&mut self, text: Option<String>, now: Millis, dice: &mut StdRng) {
        self.bytes += text.as_ref().map_or(0, |text| text.len() + 4);
        let due = now + dice.random_range(self.lag.clone());
        self.wire.iter_mut().for_each(|wire| wire.down.push_back((due, text.clone())));
    }

    pub(super) fn farewell(&self) -> Option<Farewell> {
        if let LinkState::Ended(ending) = self.client.state() { ending.reason } else { None }
    }
}
