//! One line of commentary for each event that deserves one.

use super::sim::{Cause, Event, Explosive, Match, MatchSetup, Supplies, TeamId, WormId};

/// Damage to enemies from which a shot is worth a remark.
const GREAT_SHOT: u32 = 70;

/// The wording varies with the turn, and is the same each time that a match is watched.
pub(crate) fn remark_on(event: &Event, game: &Match) -> Option<String> {
    let setup = game.setup();
    let name = |worm| setup.worm_name(worm);
    let pick = |lines: &[&str], worm: WormId| {
        lines[(game.turn() as usize + worm.place()) % lines.len()].replace("{}", name(worm))
    };
    Some(match *event {
        Event::Turn { worm, .. } => {
            let lines = ["{} steps up", "{} takes the stage", "Over to {}", "{} has a plan"];
            format!("{} for {}.", pick(&lines, worm), setup.team(worm.team()).name)
        }
        Event::TimeUp { worm } => pick(&["{} runs out of time.", "{} dithers too long."], worm),
        Event::Skipped { worm } => pick(&["{} sits this one out.", "{} passes."], worm),
        Event::CrateDropped { supplies: Supplies::Health(_), .. } => {
            "First aid drops in.".to_owned()
        }
        Event::CrateDropped { .. } => "A crate drops in. What could be inside?".to_owned(),
        Event::ToolUsed { worm, tool, is_again: false, .. } => {
            format!("{} uses the {}.", name(worm), game.weapon(tool).label())
        }
        Event::Poisoned { worm, .. } => pick(&["{} turns green.", "{} gets a lungful."], worm),
        Event::Rescued { worm, .. } => {
            format!("{} has yet to play, and is fished out of the sea.", name(worm))
        }
        Event::Stalemate { turns_left: 1 } => {
            "One more harmless turn, and it is sudden death.".to_owned()
        }
        Event::Stalemate { turns_left } => {
            format!("Stalemate! Sudden death in {turns_left} turns, unless somebody gets hurt.")
        }
        Event::CrateCollected { worm, supplies, .. } => {
            format!("{} picks up {}.", name(worm), contents(supplies, game))
        }
        Event::Death { worm, cause, by, .. } => obituary(setup, worm, cause, by),
        Event::ShotScored { worm, weapon, damage, friendly_damage, kills } => {
            let weapon = game.weapon(weapon).label();
            match (damage, friendly_damage, kills) {
                (0, 0, _) => {
                    pick(&["{} misses.", "{} rearranges the scenery.", "Not this time, {}."], worm)
                }
                (0, own, _) => format!("{} costs their own side {own} health. Oops.", name(worm)),
                (_, _, 2..) => {
                    format!("{kills} worms with one {weapon}! Take a bow, {}.", name(worm))
                }
                (GREAT_SHOT.., ..) => {
                    format!("What a shot! {}'s {weapon} does {damage} damage.", name(worm))
                }
                _ => format!("{}'s {weapon} does {damage} damage.", name(worm)),
            }
        }
        Event::SuddenDeath => "Sudden death! The water is rising.".to_owned(),
        Event::TeamOut { team } => format!("{} is out of the match.", setup.team(team).name),
        Event::End { winner: Some(team) } => {
            victory(setup, team, |team| setup.team(team).name.clone())
        }
        Event::End { winner: None } => "Nobody survives. It is a draw.".to_owned(),
        _ => return None,
    })
}

/// `name` says how to write each team of the winner's side.
pub(crate) fn victory(
    setup: &MatchSetup,
    winner: TeamId,
    name: impl Fn(TeamId) -> String,
) -> String {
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

fn obituary(setup: &MatchSetup, worm: WormId, cause: Cause, by: Option<WormId>) -> String {
    let victim = setup.worm_name(worm);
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
    match by {
        None => format!("{victim} {fate}."),
        Some(by) if by == worm => format!("{victim} {fate}, and has nobody else to blame."),
        Some(by) if by.team() == worm.team() => {
            format!("{victim} {fate}, thanks to team-mate {}.", setup.worm_name(by))
        }
        Some(by) if setup.sides().are_allies(by.team(), worm.team()) => {
            format!("{victim} {fate}, thanks to ally {}.", setup.worm_name(by))
        }
        Some(by) => format!("{victim} {fate}, courtesy of {}.", setup.worm_name(by)),
    }
}
