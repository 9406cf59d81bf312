//! An attempt that the solver is playing, and a bookmark from which to go on with it.

use std::rc::Rc;
use std::sync::Arc;

use worms_sim::{Controls, Match};

use crate::career::own_teams::OwnTeams;
use crate::driving::session::Session;
use crate::missions::{Attempt, Mission, PLAYER, Solution, Verdict};
use crate::replay::{Origin, Tape};

/// In points of health.
const WORTH_OF_A_STAR: f32 = 100_000.0;
const WORTH_OF_A_STEP: f32 = 500.0;
const WORTH_OF_A_MERIT: f32 = 40.0;
const WORTH_OF_A_WORM: f32 = 30.0;
const WORTH_OF_A_METRE: f32 = 2.0;
const WORTH_OF_A_SECOND: f32 = 0.5;

#[derive(Clone)]
pub(super) struct Bookmark {
    /// As the turn in progress opened.
    opening: Rc<(Match, Attempt)>,
    turns: Vec<Tape>,
    begun: Tape,
    is_over: bool,
    pub(super) promise: f32,
    pub(super) summary: String,
}

pub(super) struct Run {
    session: Session,
    bookmark: Bookmark,
}

impl Bookmark {
    pub(super) fn at_start(mission: Arc<Mission>) -> Self {
        let opening =
            Rc::new((mission.begin(OwnTeams::default().first_team()), Attempt::at(mission)));
        let (turns, begun, summary) = Default::default();
        Self { opening, turns, begun, is_over: false, promise: 0.0, summary }
    }

    pub(super) fn is_over(&self) -> bool {
        self.is_over
    }

    pub(super) fn resume(&self) -> Run {
        let (game, attempt) = &*self.opening;
        let mut session =
            Session::around(game.at_start_of_turn(), Origin::Played).judged_by(attempt.clone());
        self.begun.iter().for_each(|mut controls| _ = session.tick(&mut controls));
        Run { session, bookmark: self.clone() }
    }

    pub(super) fn written(mut self) -> String {
        self.turns.extend(Some(self.begun).filter(|tape| tape.len().0 > 0));
        Solution(self.turns).written(self.opening.0.rules())
    }
}

impl Run {
    pub(super) fn game(&self) -> &Match {
        self.session.game()
    }

    pub(super) fn is_over(&self) -> bool {
        self.session.is_finished()
    }

    /// If this ends the player's turn, it plays on to their next.
    pub(super) fn press(&mut self, mut controls: Controls) {
        if self.is_over() {
            return;
        }
        let turn = self.game().turn();
        self.session.tick(&mut controls);
        self.bookmark.begun.push(controls);
        if self.game().turn() != turn {
            while !self.is_over() && self.game().active().team() != PLAYER {
                self.session.tick_unattended();
            }
            self.bookmark.turns.push(std::mem::take(&mut self.bookmark.begun));
            self.bookmark.opening =
                Rc::new((self.game().at_start_of_turn(), self.attempt().clone()));
        }
    }

    pub(super) fn bookmark(self) -> Bookmark {
        let (game, attempt) = (self.game(), self.attempt());
        let worms = game.worms().map(|worm| format!("{}@{:.1}", worm.health.0, worm.position));
        let summary = format!(
            "{:?}, step {}, turn {}, {:.0} s, water {:.1}, {}",
            attempt.verdict(),
            attempt.steps_done(),
            attempt.turns(),
            attempt.time().seconds(),
            game.water(),
            Vec::from_iter(worms).join(" "),
        );
        Bookmark { is_over: self.is_over(), promise: self.promise(), summary, ..self.bookmark }
    }

    fn attempt(&self) -> &Attempt {
        self.session.attempt().unwrap()
    }

    fn promise(&self) -> f32 {
        let (game, attempt) = (self.game(), self.attempt());
        let stars = match attempt.verdict() {
            // It may yet be bettered by an attempt that is still going.
            Some(Verdict::Won { stars, .. }) if stars < 3 => f32::from(stars) / 100.0,
            Some(Verdict::Won { .. }) => 1.0,
            Some(Verdict::Lost(_)) => -1.0,
            None => 0.0,
        };
        let lead = game.worms().map(|worm| {
            let worth = f32::from(worm.health.0) + WORTH_OF_A_WORM;
            if game.are_allies(worm.team(), PLAYER) { worth } else { -worth }
        });
        let places = attempt.step().map(|step| step.until.places(game)).unwrap_or_default();
        let distance = game.active_worm().map_or(1000.0, |worm| {
            places.iter().map(|place| place.distance(worm.position)).reduce(f32::min).unwrap_or(0.0)
        });
        let counted = attempt.count().map_or(0, |[done, _]| done as usize);
        WORTH_OF_A_STAR * stars
            + WORTH_OF_A_STEP * (attempt.steps_done() + counted) as f32
            + WORTH_OF_A_MERIT * attempt.merits(game).filter(|&(_, holds)| holds).count() as f32
            + lead.sum::<f32>()
            - WORTH_OF_A_METRE * distance
            - WORTH_OF_A_SECOND * attempt.time().seconds()
    }
}
