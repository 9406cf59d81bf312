//! One line of commentary for each event that deserves one.

mod lines;
mod story;
#[cfg(test)]
mod tests;

use std::collections::HashMap;

use lines::Lines;
use story::{Story, Twist};
use worms_sim::{Cause, Event, Explosive, Match, MatchSetup, Supplies, TeamId, WormId};

/// Damage to enemies from which a shot is worth a remark.
const GREAT_SHOT: u32 = 70;
/// No line is used again until this many turns have passed.
const TURNS_BEFORE_A_REPEAT: u32 = 20;

/// Says the same each time that a match is watched from its start.
#[derive(Default)]
pub struct Commentator {
    story: Story,
    /// The turn in progress, which a turn's last events still belong to.
    turn: u32,
    /// The turn in which each line was last used.
    used: HashMap<&'static str, u32>,
}

/// What to put for each `{name}` in a line.
type Blanks<'a> = &'a [(&'a str, &'a str)];

impl Commentator {
    /// It must hear every event. One for which no line is fresh goes unremarked.
    pub fn remark_on(&mut self, event: &Event, game: &Match) -> Option<String> {
        if let Event::Turn { .. } = event {
            if game.turn() != self.turn + 1 {
                // A replay has jumped.
                *self = Self::default();
            }
            self.turn = game.turn();
        }
        let twist = self.story.follow(event, game).and_then(|twist| self.tell(twist, game));
        match *event {
            Event::Turn { worm, .. } => {
                let opening = self.about(worm, lines::TURN, game, &[]);
                twist.into_iter().chain(opening).reduce(|news, opening| format!("{news} {opening}"))
            }
            _ => twist.or_else(|| self.describe(event, game)),
        }
    }

    fn tell(&mut self, twist: Twist, game: &Match) -> Option<String> {
        let setup = game.setup();
        match twist {
            Twist::Lead(team) => self.say(lines::LEAD, game, &[("team", &setup.team(team).name)]),
            Twist::Comeback(team) => {
                self.say(lines::COMEBACK, game, &[("team", &setup.team(team).name)])
            }
            Twist::Streak(worm, hits) => {
                self.about(worm, lines::STREAK, game, &[("n", &hits.to_string())])
            }
            Twist::StreakEnds(worm, hits) => {
                self.about(worm, lines::STREAK_ENDS, game, &[("n", &hits.to_string())])
            }
            Twist::Revenge { avenger, on } => {
                self.about(avenger, lines::REVENGE, game, &[("other", setup.worm_name(on))])
            }
        }
    }

    fn describe(&mut self, event: &Event, game: &Match) -> Option<String> {
        let setup = game.setup();
        match *event {
            Event::TimeUp { worm } => self.about(worm, lines::TIME_UP, game, &[]),
            Event::Skipped { worm } => self.about(worm, lines::SKIPPED, game, &[]),
            Event::CrateDropped { supplies: Supplies::Health(_), .. } => {
                self.say(lines::FIRST_AID, game, &[])
            }
            Event::CrateDropped { .. } => self.say(lines::CRATE, game, &[]),
            Event::ToolUsed { worm, tool, is_again: false, .. } => {
                self.about(worm, lines::TOOL, game, &[("weapon", &game.weapon(tool).label())])
            }
            Event::Poisoned { worm, .. } => self.about(worm, lines::POISONED, game, &[]),
            Event::Rescued { worm, .. } => self.about(worm, lines::RESCUED, game, &[]),
            Event::Stalemate { turns_left: 1 } => self.say(lines::LAST_WARNING, game, &[]),
            Event::Stalemate { turns_left } => {
                self.say(lines::STALEMATE, game, &[("n", &turns_left.to_string())])
            }
            Event::CrateCollected { worm, supplies, .. } => {
                self.about(worm, lines::COLLECTED, game, &[("thing", &contents(supplies, game))])
            }
            Event::Death { worm, cause, by, .. } => self.obituary(worm, cause, by, game),
            Event::ShotScored { worm, weapon, damage, friendly_damage, kills } => {
                let (lines, number) = match (damage, friendly_damage, kills) {
                    (0, 0, _) if game.weapon(weapon).traits().lays_mine => return None,
                    (0, 0, _) => (lines::MISS, 0),
                    (0, own, _) => (lines::OWN_GOAL, own),
                    (_, _, 2..) => (lines::MANY_KILLS, kills.into()),
                    (GREAT_SHOT.., ..) => (lines::GREAT_HIT, damage),
                    // The obituary has said more.
                    (_, _, 1) => return None,
                    _ => (lines::HIT, damage),
                };
                let (weapon, number) = (game.weapon(weapon).label(), number.to_string());
                self.about(worm, lines, game, &[("weapon", &weapon), ("n", &number)])
            }
            Event::SuddenDeath => Some("Sudden death! The water is rising.".to_owned()),
            Event::TeamOut { team } => {
                self.say(lines::OUT, game, &[("team", &setup.team(team).name)])
            }
            Event::End { winner: Some(team) } => {
                Some(victory(setup, team, |team| setup.team(team).name.clone()))
            }
            Event::End { winner: None } => Some("Nobody survives. It is a draw.".to_owned()),
            _ => None,
        }
    }

    fn obituary(
        &mut self,
        worm: WormId,
        cause: Cause,
        by: Option<WormId>,
        game: &Match,
    ) -> Option<String> {
        let fate = match cause {
            Cause::Drowned => "drowns",
            Cause::Blow(_) => "is knocked out cold",
            Cause::Fire => "is toast",
            Cause::Poison | Cause::Wasting => "wastes away",
            Cause::Fall => "does not survive the fall",
            Cause::Blast(Explosive::Mine) => "finds a mine",
            Cause::Blast(Explosive::Barrel) => "goes up with a barrel",
            Cause::Blast(Explosive::Crate) => "goes up with a crate",
            Cause::Blast(Explosive::Worm) => "stands too close to a funeral",
            Cause::Blast(Explosive::Weapon(_) | Explosive::Fragment(_)) => "is blown away",
        };
        let lines = match by {
            None => lines::MISADVENTURE,
            Some(by) if by == worm => lines::OWN_FAULT,
            Some(by) if game.are_allies(by.team(), worm.team()) => lines::FRIENDS_FAULT,
            Some(_) => lines::KILLED,
        };
        let other = by.map_or("", |by| game.setup().worm_name(by));
        self.about(worm, lines, game, &[("fate", fate), ("other", other)])
    }

    fn about(&mut self, worm: WormId, lines: Lines, game: &Match, more: Blanks) -> Option<String> {
        let setup = game.setup();
        let who = [("worm", setup.worm_name(worm)), ("team", &setup.team(worm.team()).name)];
        self.say(lines, game, &[&who[..], more].concat())
    }

    fn say(&mut self, lines: Lines, game: &Match, blanks: Blanks) -> Option<String> {
        let is_fresh = |line: &&str| {
            self.used.get(line).is_none_or(|last| self.turn > last + TURNS_BEFORE_A_REPEAT)
        };
        let fresh = Vec::from_iter(lines.iter().copied().filter(is_fresh));
        let roll = game.setup().seed.wrapping_add(u64::from(self.turn) * 7);
        let line = fresh[roll.checked_rem(fresh.len() as u64)? as usize];
        self.used.insert(line, self.turn);
        Some(filled(line, blanks))
    }
}

/// In one pass, so that braces in a name stay as they are.
fn filled(line: &str, blanks: Blanks) -> String {
    let fill =
        |(index, part)| match blanks.iter().find(|&&(name, _)| index % 2 == 1 && name == part) {
            Some(&(_, words)) => words,
            None => part,
        };
    line.split(['{', '}']).enumerate().map(fill).collect()
}

/// `name` says how to write each team of the winner's side.
pub fn victory(setup: &MatchSetup, winner: TeamId, name: impl Fn(TeamId) -> String) -> String {
    match &Vec::from_iter(setup.side_of(winner).map(name))[..] {
        [one, other] => format!("{one} and {other} win!"),
        [first, _, _, ..] => format!("{first} and its allies win!"),
        alone => format!("{} wins!", alone.concat()),
    }
}

fn contents(supplies: Supplies, game: &Match) -> String {
    match supplies {
        Supplies::Health(amount) => format!("{amount} health"),
        Supplies::Weapon(weapon) => format!("the {}", game.weapon(weapon).label()),
        Supplies::Trap => "a booby trap".to_owned(),
    }
}
