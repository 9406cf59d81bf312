//! Many rooms, each with two players who never stop. They run no sim, so one core can be them all.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::rc::Rc;
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use online_protocol::{
    Batch, Hello, Message, NewRoom, Options, PROTOCOL, Ply, Request, RoomId, Rules, Run, Site,
};
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use tictactoe_game::rules::{Game, Variant};
use tokio::net::TcpStream;
use tokio::time::{Instant, sleep, sleep_until};
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async_with_config};
use tungstenite::protocol::WebSocketConfig;
use worms_sim::{Controls, MatchSetup, Player};

const WARM_UP: Duration = Duration::from_secs(15);
const MEASURED: Duration = Duration::from_secs(20);
const BETWEEN_BATCHES: Duration = Duration::from_millis(100);
const TICKS_A_BATCH: u16 = 6;
/// How many rooms are being set up at once.
const ARRIVALS: usize = 16;

#[derive(Clone, Copy)]
pub(super) struct Load {
    pub(super) matches: usize,
    pub(super) boards: usize,
    /// The boards take these in turn.
    pub(super) variants: &'static [Variant],
    /// On average.
    pub(super) between_moves: Duration,
    /// Or else the same messages go to a bare relay.
    pub(super) is_refereed: bool,
}

/// From the sender's write to the other player's read.
#[derive(Default)]
pub(super) struct Delays(Vec<Duration>);

#[derive(Default)]
pub(super) struct Figures {
    pub(super) batches: Delays,
    pub(super) moves: Delays,
    pub(super) turns: Delays,
    pub(super) cpu_seconds: f64,
    pub(super) seconds: f64,
}

impl Delays {
    pub(super) fn describe(&self) -> String {
        let mut sorted = self.0.clone();
        sorted.sort();
        let at = |percent: usize| sorted[sorted.len() * percent / 100].as_secs_f64() * 1000.0;
        let rate = sorted.len() as f64 / MEASURED.as_secs_f64();
        format!("{:.1} ms, 99% in {:.1} ms ({rate:.0} a second)", at(50), at(99))
    }
}

impl Figures {
    pub(super) fn microseconds_each(&self) -> f64 {
        self.cpu_seconds * 1e6 / (self.batches.0.len() + self.moves.0.len()) as f64
    }
}

impl Load {
    pub(super) fn run(
        self,
        site: &Site,
        cpu_seconds: impl Fn() -> f64,
        once_begun: impl FnOnce(),
    ) -> Figures {
        rlimit::increase_nofile_limit(u64::MAX).unwrap();
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
        let (figures, begun) = (Rc::new(RefCell::default()), Rc::new(Cell::new(0)));
        tokio::task::LocalSet::new().block_on(&runtime, async {
            let mut tables = Vec::new();
            for number in 0..self.matches + self.boards {
                let (site, figures, count) = (site.clone(), figures.clone(), begun.clone());
                tables.push(tokio::task::spawn_local(async move {
                    Table::open(self, &site, number, figures).await.play(count).await;
                }));
                while number >= begun.get() + ARRIVALS {
                    sleep(Duration::from_millis(2)).await;
                }
            }
            once_begun();
            sleep(WARM_UP).await;
            let (before, _) = (cpu_seconds(), figures.take());
            sleep(MEASURED).await;
            assert!(tables.iter().all(|it| !it.is_finished()), "a player was cut off or refused");
            Figures {
                cpu_seconds: cpu_seconds() - before,
                seconds: MEASURED.as_secs_f64(),
                ..figures.take()
            }
        })
    }
}

type Socket = WebSocketStream<MaybeTlsStream<TcpStream>>;

struct Table {
    load: Load,
    sockets: [Socket; 2],
    figures: Rc<RefCell<Figures>>,
    dice: Pcg32,
    /// `None` in worms.
    board: Option<Game>,
    game: u32,
    /// Which of the sockets plays next.
    player: usize,
    turn: u32,
    batches_sent: u32,
    batches_in_turn: u32,
    due: Option<Instant>,
    on_their_way: VecDeque<Instant>,
    last_sent: Instant,
}

async fn send(socket: &mut Socket, request: &Request) {
    socket.send(serde_json::to_string(request).unwrap().into()).await.unwrap();
}

impl Table {
    async fn open(load: Load, site: &Site, number: usize, figures: Rc<RefCell<Figures>>) -> Self {
        let (config, mut room) = (
            WebSocketConfig::default().read_buffer_size(1024),
            RoomId::from_random(number as u128),
        );
        let url = site.socket(Some(&room));
        let dial = async || connect_async_with_config(&url, Some(config), true).await.unwrap().0;
        let mut sockets = [dial().await, dial().await];
        let variant = (number >= load.matches).then(|| load.variants[number % load.variants.len()]);
        let duel = || Rules::Worms(MatchSetup::new(number as u64, [Player::Human; 2]).into());
        let mut create = Some(NewRoom {
            rules: variant.map_or_else(duel, Rules::TicTacToe),
            options: Options::default(),
        });
        for (socket, key) in sockets.iter_mut().zip(["a", "b"]).filter(|_| load.is_refereed) {
            let known = create.is_none().then(|| room.clone());
            let hello = Hello {
                protocol: PROTOCOL,
                key: key.repeat(16),
                name: key.into(),
                room: known,
                create: create.take(),
                ..Hello::default()
            };
            send(socket, &Request::Hello(hello.into())).await;
            send(socket, &Request::Ready { ready: true }).await;
            loop {
                let frame = socket.next().await.unwrap().unwrap();
                if let Message::Welcome { room: made, .. } =
                    serde_json::from_str(frame.to_text().unwrap()).unwrap()
                {
                    break room = made;
                }
            }
        }
        let (dice, board, last_sent) =
            (Pcg32::seed_from_u64(number as u64), variant.map(Game::new), Instant::now());
        let on_their_way = VecDeque::new();
        Self {
            load,
            sockets,
            figures,
            dice,
            board,
            game: 0,
            player: 0,
            turn: 0,
            batches_sent: 0,
            batches_in_turn: 0,
            due: None,
            on_their_way,
            last_sent,
        }
    }

    async fn play(mut self, begun: Rc<Cell<usize>>) {
        let mut begun = Some(begun);
        if !self.load.is_refereed {
            self.begin_game(1);
        }
        loop {
            if let Some(begun) = begun.take_if(|_| self.game > 0) {
                begun.set(begun.get() + 1);
            }
            let [first, second] = &mut self.sockets;
            let (socket, frame) = tokio::select! {
            frame = first.next() => (0, frame),
            frame = second.next() => (1, frame),
            () = sleep_until(self.due.unwrap_or_else(Instant::now)), if self.due.is_some() => {
            self.act().await;
            continue;
            }
            };
            self.hear(socket, frame.unwrap().unwrap().to_text().unwrap()).await;
        }
    }

    fn begin_game(&mut self, game: u32) {
        self.board = self.board.take().map(|board| Game::new(board.position().variant()));
        self.game = game;
        // The sides of a board swap at each rematch.
        self.begin_turn(0, if self.board.is_some() { (game as usize + 1) % 2 } else { 0 });
    }

    fn begin_turn(&mut self, turn: u32, player: usize) {
        (self.turn, self.player, self.batches_sent, self.batches_in_turn) =
            (turn, player, 0, self.dice.random_range(80..250));
        let usual = if self.board.is_some() { self.load.between_moves } else { BETWEEN_BATCHES };
        self.due = Some(Instant::now() + usual.mul_f64(self.dice.random_range(0.5..1.5)));
    }

    async fn act(&mut self) {
        let request = match &mut self.board {
            Some(board) => {
                let next = board.position().moves().choose(&mut self.dice).unwrap();
                board.play(next).unwrap();
                self.due = None;
                Request::Move { game: self.game, number: board.moves().len(), ply: Ply::of(next) }
            }
            None => self.next_batch(),
        };
        self.last_sent = Instant::now();
        self.on_their_way.push_back(self.last_sent);
        send(&mut self.sockets[self.player], &request).await;
    }

    /// It aims about, fires, and waits out the retreat.
    fn next_batch(&mut self) -> Request {
        let (from, left) = (
            self.batches_sent * u32::from(TICKS_A_BATCH),
            self.batches_in_turn - self.batches_sent,
        );
        let held = match left {
            ..=30 => Controls::NONE,
            31..=40 => Controls::FIRE,
            _ => [Controls::NONE, Controls::AIM_UP, Controls::AIM_UP, Controls::AIM_DOWN]
                [self.dice.random_range(..4_usize)],
        };
        self.batches_sent += 1;
        self.due = self.due.filter(|_| left > 1).map(|due| due + BETWEEN_BATCHES);
        let runs =
            vec![Run { ticks: TICKS_A_BATCH, buttons: held.buttons, weapon: None, target: None }];
        Request::Controls(Batch { game: self.game, turn: self.turn, from, runs, last: left == 1 })
    }

    async fn hear(&mut self, socket: usize, text: &str) {
        if !self.load.is_refereed {
            return self.note_arrival();
        }
        match (serde_json::from_str(text).unwrap(), socket) {
            (Message::Ping { at }, _) => {
                send(&mut self.sockets[socket], &Request::Pong { at }).await
            }
            (Message::Controls(_), _) => self.note_arrival(),
            (Message::Moved { number, .. }, _)
                if socket != self.player && self.is_on_its_way(number) =>
            {
                self.note_arrival()
            }
            (Message::Board { game, .. } | Message::Match { game, .. }, 0) if game > self.game => {
                self.begin_game(game)
            }
            (Message::Turn { turns, next, .. }, _)
                if socket != self.player && turns > self.turn =>
            {
                self.figures.borrow_mut().turns.0.push(self.last_sent.elapsed());
                self.turn = turns;
                next.into_iter().for_each(|next| self.begin_turn(turns, next.into()));
            }
            (Message::Room(room), 0)
                if room.finish.is_some() && room.seats.iter().all(|seat| !seat.is_ready) =>
            {
                for socket in &mut self.sockets {
                    send(socket, &Request::Ready { ready: true }).await;
                }
            }
            (trouble @ (Message::Refused { .. } | Message::Bye { .. }), _) => panic!("{trouble:?}"),
            _ => {}
        }
    }

    fn is_on_its_way(&self, number: usize) -> bool {
        !self.on_their_way.is_empty()
            && self.board.as_ref().is_some_and(|it| it.moves().len() == number)
    }

    fn note_arrival(&mut self) {
        let delay = self.on_their_way.pop_front().unwrap().elapsed();
        let mut figures = self.figures.borrow_mut();
        if self.board.is_some() { &mut figures.moves } else { &mut figures.batches }.0.push(delay);
        drop(figures);
        match self.board.as_ref().map(|board| board.position().is_over()) {
            Some(false) => self.begin_turn(0, 1 - self.player),
            _ if self.load.is_refereed || self.due.is_some() || !self.on_their_way.is_empty() => {}
            Some(true) => self.begin_game(self.game + 1),
            None => self.begin_turn(self.turn + 1, 1 - self.player),
        }
    }
}
