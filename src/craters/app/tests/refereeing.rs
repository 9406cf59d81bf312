//! In tests of the whole game, puts every tick of the match on screen before the soak's referee.
//!
//! A frame can hold many ticks, so this plays the same buttons in a match of its own, one
//! tick at a time, and then demands that the two matches agree.

use bevy::prelude::*;
use worms_game::driving::session::PlayedTurn;
use worms_game::replay::Tape;
use worms_sim::{Match, Referee, Ticks};
use worms_view::on_screen::CurrentSession;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Refereeing>()
        .add_systems(Last, follow_match.run_if(resource_exists::<CurrentSession>));
}

#[derive(Resource, Default)]
pub(crate) struct Refereeing {
    shadow: Option<Shadow>,
    pub(crate) ticks_checked: u32,
    pub(crate) turns_checked: u32,
}

struct Shadow {
    game: Match,
    referee: Referee,
    /// Of this turn. A server may rule that it went otherwise.
    played: Tape,
}

impl Shadow {
    fn ticks_into_turn(&self) -> Ticks {
        self.game.now() - self.game.opening().tick()
    }

    /// False after a seek, or once another match is on screen.
    fn is_within(&self, turn: &PlayedTurn) -> bool {
        *self.game.opening() == turn.opening
            && self.ticks_into_turn() <= turn.controls.len()
            && (self.ticks_into_turn() == Ticks(0) || turn.controls.agrees_with(&self.played))
    }

    /// Returns how many ticks that took.
    fn catch_up(&mut self, turn: &PlayedTurn) -> u32 {
        let ticks = self.ticks_into_turn().0..turn.controls.len().0;
        for tick in ticks.clone() {
            self.game.tick(turn.controls.at(Ticks(tick)));
            let (seed, now) = (self.game.setup().seed, self.game.now());
            assert_eq!(self.referee.check(&self.game), Ok(()), "match {seed}, {now:?}");
        }
        self.played.clone_from(&turn.controls);
        ticks.len() as u32
    }
}

fn follow_match(session: Res<CurrentSession>, mut refereeing: ResMut<Refereeing>) {
    let Refereeing { shadow, ticks_checked, turns_checked } = &mut *refereeing;
    let live = session.game();
    shadow.take_if(|shadow| shadow.game.setup() != live.setup());
    if let Some((shadow, last)) = shadow.as_mut().zip(session.last_turn())
        && shadow.is_within(last)
    {
        *ticks_checked += shadow.catch_up(last);
        *turns_checked += 1;
    }
    shadow.take_if(|shadow| !shadow.is_within(session.this_turn()));
    let shadow = shadow.get_or_insert_with(|| {
        let game = live.at_start_of_turn();
        Shadow { referee: Referee::of(&game), game, played: Tape::default() }
    });
    *ticks_checked += shadow.catch_up(session.this_turn());
    assert!(shadow.game.worms().eq(live.worms()), "the view changed a worm without a button");
}
