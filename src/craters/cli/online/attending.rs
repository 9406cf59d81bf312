//! A command's stay in a room, with no window.

use std::io::{self, Write};
use std::sync::Mutex;
use std::sync::mpsc::{Receiver, channel};

use online_client::{Connection, Visits};
use online_protocol::{Bot, Client, Hello, LinkState, Request, RoomLink, Rules, Site, Team};
use store::{DataFolder, JsonFile};
use worms_game::career::own_teams::OwnTeams;
use worms_game::replay::Library;

use crate::cli::failure::{Failure, Outcome, remark};
use crate::json_line::write_json_line;
use crate::room_report::{Line, RoomReport};

pub(super) struct Attendance {
    connection: Connection,
    /// One comes with each change to the client.
    news: Receiver<Vec<Line>>,
    /// Those that came while something else was waited for.
    lines: Vec<Line>,
    home: DataFolder,
}

impl Attendance {
    /// Returns once it is in the room. It has taken no new seat yet.
    pub(super) fn begin(site: Site, hello: impl FnOnce(&Visits) -> Hello) -> Result<Self, Failure> {
        let (home, mut notices) = (DataFolder::locate(), Vec::new());
        let visits = Visits::load(&home, &mut notices).map_err(Failure::work)?;
        notices.iter().for_each(|notice| remark(format_args!("notice: {notice}")));
        let ((sender, news), report) = (channel(), Mutex::new(RoomReport::default()));
        let on_news = move |client: &Client| {
            let _if_it_still_listens =
                report.lock().map(|mut it| sender.send(it.fresh_lines(client)));
        };
        let client = Client::joining(site, Hello { watch: true, ..hello(&visits) });
        let mut attendance =
            Self { connection: Connection::open(client, on_news), news, lines: Vec::new(), home };
        while !attendance.connection.client().is_up() {
            attendance.wait()?;
        }
        Ok(attendance)
    }

    fn wait(&mut self) -> Outcome {
        self.lines.extend(self.news.recv().map_err(Failure::work)?);
        self.lines.extend(self.news.try_iter().flatten());
        match self.connection.client().state() {
            LinkState::Ended(ending) => Err(Failure::work(ending.in_words())),
            _ => Ok(()),
        }
    }

    pub(super) fn room(&self) -> (RoomLink, Rules) {
        let client = self.connection.client();
        client.link().zip(client.rules().cloned()).expect("a client that is up has had its welcome")
    }

    /// So that `open`, from the same data folder, is the same person.
    pub(super) fn store_key(&self) -> Outcome {
        let Some(entry) = Visits::entry_of(&self.connection.client()) else { return Ok(()) };
        Visits::update(&self.home, &mut Vec::new(), entry).map(drop).map_err(Failure::work)
    }

    pub(super) fn sit(&mut self) -> Outcome {
        let own_teams = OwnTeams::read(&self.home).unwrap_or_default();
        let team = own_teams.favourite().map(Team::of_own);
        if !self.connection.client().is_seated() {
            self.connection.client().ask(Request::Sit { team });
            while !self.connection.client().is_seated() {
                self.wait()?;
                if let Some(why) = self.connection.client().take_refusals().pop() {
                    return Err(Failure::Work(format!(
                        "No seat can be taken. {why} --watch needs none."
                    )));
                }
            }
            // They are of a game that others played.
            self.lines.clear();
        }
        Ok(())
    }

    /// Until a game ends. `bot` comes with the rules that it was made for.
    pub(super) fn follow(mut self, mut bot: Option<(Bot, Rules)>, json: bool) -> Outcome {
        loop {
            for line in std::mem::take(&mut self.lines) {
                let is_last = matches!(line, Line::Finish { .. });
                if is_last {
                    self.keep_replay()?;
                }
                match json {
                    true => write_json_line(&mut io::stdout(), &line)?,
                    false => writeln!(io::stdout(), "{line}")?,
                }
                if is_last {
                    return Ok(());
                }
            }
            if let Some((bot, rules)) = &mut bot {
                self.check_seat(rules)?;
                bot.act(|use_client| use_client(&mut self.connection.client()));
            }
            self.wait()?;
        }
    }

    fn check_seat(&self, rules: &Rules) -> Outcome {
        let client = self.connection.client();
        let is_same_game =
            client.rules().is_some_and(|now| now == rules || (now.is_worms() && rules.is_worms()));
        match is_same_game && client.is_seated() {
            true => Ok(()),
            false => {
                Err(Failure::work("The host has changed the game, or done away with your seat."))
            }
        }
    }

    fn keep_replay(&self) -> Outcome {
        let Some((game, replay)) = self.connection.client().replay_to_keep() else { return Ok(()) };
        let (link, visits) = (self.room().0, Visits::read(&self.home).map_err(Failure::work)?);
        if visits.to(&link).is_none_or(|visit| visit.kept < game) {
            Library::in_folder(&self.home).save(&replay)?;
            let note = |visits: &mut Visits| visits.edit(&link, |visit| visit.kept = game);
            Visits::update(&self.home, &mut Vec::new(), note).map_err(Failure::work)?;
        }
        Ok(())
    }
}
