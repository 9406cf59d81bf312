//! Watches a live match for the shots that are worth seeing again.

use std::cmp::Reverse;

use worms_game::driving::session::{PlayedTurn, Session};
use worms_sim::{Event, Ticks};

/// What makes a shot great: two kills, or this much damage.
const GREAT_DAMAGE: u32 = 100;
/// In points of damage.
const KILL_WORTH: u32 = 60;
/// However many shots are great, the match must get on.
const FEWEST_TURNS_BETWEEN: u32 = 5;
const REEL_LENGTH: usize = 3;
/// The winners have this long to themselves before the reel.
const BEFORE_THE_REEL: Ticks = Ticks::from_seconds(2.0);

#[derive(Clone)]
pub(super) struct Moment {
    pub(super) turn: PlayedTurn,
    /// In match time.
    pub(super) first_blow: Ticks,
    pub(super) caption: String,
    worth: u32,
}

#[derive(Default)]
pub(super) struct Highlights {
    /// These two are of the turn in progress.
    first_blow: Option<Ticks>,
    score: Option<Event>,
    last_repeated: Option<u32>,
    great_shot: Option<Moment>,
    /// Best first.
    reel: Vec<Moment>,
    since_the_end: Ticks,
}

impl Highlights {
    /// After each live tick.
    pub(super) fn watch(&mut self, session: &Session) {
        let game = session.game();
        for event in game.events() {
            match *event {
                Event::Turn { .. } => (self.first_blow, self.score) = (None, None),
                Event::Damage { by: Some(_), .. } => _ = self.first_blow.get_or_insert(game.now()),
                Event::ShotScored { damage: 1.., .. } => self.score = Some(*event),
                _ => {}
            }
        }
        if game.now() == game.opening().tick() {
            self.judge_last_turn(session);
        }
        if session.is_finished() {
            self.since_the_end.0 += 1;
        }
    }

    fn judge_last_turn(&mut self, session: &Session) -> Option<()> {
        let Event::ShotScored { worm, weapon, damage, kills, .. } = self.score.take()? else {
            return None;
        };
        let game = session.game();
        let (name, weapon) = (game.setup().worm_name(worm), game.weapon(weapon).label());
        let toll = match kills {
            0 => format!("{damage} damage"),
            1 => "a kill".to_owned(),
            kills => format!("{kills} kills"),
        };
        let moment = Moment {
            turn: session.last_turn()?.clone(),
            first_blow: self.first_blow?,
            caption: format!("{name}'s {weapon}, {toll}"),
            worth: damage + KILL_WORTH * u32::from(kills),
        };
        let is_rested =
            self.last_repeated.is_none_or(|it| game.turn() >= it + FEWEST_TURNS_BETWEEN);
        if (kills >= 2 || damage >= GREAT_DAMAGE) && is_rested && !session.is_finished() {
            self.last_repeated = Some(game.turn());
            self.great_shot =
                Some(Moment { caption: "↺ Let's see that again".into(), ..moment.clone() });
        }
        self.reel.push(moment);
        self.reel.sort_by_key(|moment| Reverse(moment.worth));
        self.reel.truncate(REEL_LENGTH);
        Some(())
    }

    pub(super) fn is_due(&self) -> bool {
        self.great_shot.is_some() || (self.has_reel() && self.since_the_end >= BEFORE_THE_REEL)
    }

    pub(super) fn has_reel(&self) -> bool {
        !self.reel.is_empty()
    }

    /// The reel counts down to the best.
    pub(super) fn take_due(&mut self) -> Option<Moment> {
        if !self.is_due() {
            return None;
        }
        self.great_shot.take().or_else(|| {
            let (number, moment) = (self.reel.len(), self.reel.pop()?);
            Some(Moment {
                caption: format!("Best shots, no. {number}: {}", moment.caption),
                ..moment
            })
        })
    }
}
