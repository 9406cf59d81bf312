//! Makes a room again from its log.

use online_protocol::{Millis, RoomId, Rules};
use rand::rngs::StdRng;
use tictactoe_game::rules::{Game, Variant};

use super::Referee;
use super::log::Entry;
use super::play::{BoardPlay, Play, WormsPlay};
use super::post::Post;

impl Referee {
    /// The error is the number of the entry that cannot be used, and why.
    pub(crate) fn load(
        id: RoomId,
        log: &[String],
        dice: StdRng,
        now: Millis,
    ) -> Result<Self, String> {
        let until_the_first_entry = Rules::TicTacToe(Variant::Classic);
        let mut referee = Self::empty(id, until_the_first_entry, Post::after(log), dice, now);
        for (number, line) in (1..).zip(log) {
            let entry =
                serde_json::from_str(line).map_err(|why| format!("entry {number}: {why}"))?;
            referee.recall(entry).ok_or_else(|| format!("entry {number} is out of place"))?;
        }
        if let Some(Play::Worms(play)) = &mut referee.play {
            play.paused_at = play.end();
            play.show_from(play.end(), now);
        }
        Ok(referee)
    }

    fn recall(&mut self, entry: Entry) -> Option<()> {
        match (entry, &mut self.play, &self.rules) {
            (Entry::Rules(rules), ..) => (self.rules, self.play) = (rules, None),
            (Entry::Room(room), ..) => self.room = *room,
            (Entry::Said(remark), ..) => self.remember(remark),
            (Entry::Board { at, moves: 0, left }, _, &Rules::TicTacToe(variant)) => {
                self.play = Some(Play::Board(
                    BoardPlay { game: Game::new(variant), left, since: at }.into(),
                ));
            }
            (Entry::Board { at, moves, left }, Some(Play::Board(play)), _) => {
                **play = BoardPlay { game: play.game.cut_to(moves), left, since: at };
            }
            (Entry::Move { at, ply, left }, Some(Play::Board(play)), _) => {
                play.game.play(ply.on(play.game.position())?).ok()?;
                (play.left, play.since) = (left, at);
            }
            (Entry::Match { at, replay, standing }, ..) => {
                self.play = Some(Play::Worms(WormsPlay::new(replay.0, standing, at).into()));
            }
            (Entry::Turn { at, record, standing }, Some(Play::Worms(play)), _) => {
                play.add_turn(&record.0, standing);
                play.opened = at;
            }
            _ => return None,
        }
        Some(())
    }
}
