//! An AI in a person's seat, on their side of the link.

use tictactoe_game::ai::learner::Memory;
use tictactoe_game::ai::{Dice, Master, Opponent};
use worms_ai::AiSeat;
use worms_game::driving::session::Session;
use worms_sim::{Level, Ticks};

use crate::client::Client;

/// It thinks with no hold on the client, whose link must go on answering meanwhile.
pub enum Bot {
    TicTacToe { opponent: Opponent, memory: Box<Memory>, master: Box<Master>, dice: Dice },
    Worms { level: Level, session: Option<(u32, Box<Session>)> },
}

impl Bot {
    pub fn of_tictactoe(opponent: Opponent, memory: Memory, dice: Dice) -> Self {
        Self::TicTacToe { opponent, memory: memory.into(), master: Box::default(), dice }
    }

    pub fn of_worms(level: Level) -> Self {
        Self::Worms { level, session: None }
    }

    /// Gets ready for a first game, or takes its turn, if either is due. `lend` runs what it is given
    /// on the client.
    pub fn act(&mut self, mut lend: impl FnMut(&mut dyn FnMut(&mut Client))) {
        let mut game = None;
        lend(&mut |client| {
            let (room, is_due) = (client.room(), client.is_up() && !client.room().is_paused);
            let is_unbegun = !room.is_playing() && room.finish.is_none();
            if is_due && is_unbegun && room.seat_of(client.you()).is_some_and(|it| !it.is_ready) {
                client.get_ready();
            }
            game = client.game().filter(|_| is_due && client.is_your_turn());
        });
        let Some(game) = game else { return };
        match self {
            Self::TicTacToe { opponent, memory, master, dice } => {
                let mut position = None;
                lend(&mut |client| position = client.confirmed_board().map(|it| *it.position()));
                let Some(next) = position.and_then(|it| opponent.choose(&it, memory, master, dice))
                else {
                    return;
                };
                lend(&mut |client| {
                    if client.confirmed_board().map(|it| *it.position()) == position {
                        client.play(next);
                    }
                });
            }
            Self::Worms { level, session } => {
                session.take_if(|(of, _)| *of != game);
                if session.is_none() {
                    lend(&mut |client| *session = client.session(0, 0).map(|it| (game, it.into())));
                }
                let Some((_, session)) = session else { return };
                let mut exchange = |session: &mut Session| {
                    lend(&mut |client| {
                        if client.game() == Some(game) {
                            client.exchange(session);
                        }
                    });
                };
                exchange(session);
                session.skip_to(Ticks(u32::MAX));
                if session.awaits_person() {
                    let mut ai = AiSeat::standing_in(session.game(), Some(*level));
                    while session.awaits_person() && session.tick(&mut ai) {}
                }
                exchange(session);
            }
        }
    }
}
