//! Format 1, frozen: postcard has no names, so the order of every field and variant here matters.
//! It is read by way of [`v2`]'s types, and written only to work out a hash.

use rand_pcg::Pcg32;
use serde::Deserialize;
use worms_sim::Scheme;

use super::v2;

/// Format 1 knows a weapon by its place in this list.
const WEAPONS: [&str; 7] =
    ["missile", "bazooka", "grenade", "cluster_bomb", "shotgun", "dynamite", "bat"];

#[derive(Deserialize)]
pub(super) struct Header {
    origin: Origin,
    seed: u64,
    scheme: SchemeOfItsDay,
    map: Map,
    turn_time: u16,
    worms_per_team: u8,
    teams: Vec<TeamSetup>,
}

#[derive(Deserialize)]
enum Origin {
    Played,
    Spectated,
    TakenOver { turn: u32 },
}

#[derive(Deserialize)]
enum SchemeOfItsDay {
    Classic,
    Standard,
}

#[derive(Deserialize)]
enum Map {
    Hills,
    Islands,
    Caverns,
}

#[derive(Deserialize)]
struct TeamSetup {
    name: String,
    worm_names: Vec<String>,
    level: Option<Level>,
}

#[derive(Deserialize)]
enum Level {
    Rookie,
    Veteran,
    Master,
}

#[derive(Deserialize)]
pub(super) struct Land {
    columns: u32,
    packed: Vec<u8>,
}

#[derive(Deserialize)]
pub(super) struct Turn {
    /// Each set of buttons, and the tick at which it ends.
    runs: Vec<(u16, u32)>,
    after: State,
}

#[derive(Deserialize)]
pub(super) struct State {
    tick: u32,
    turn: u32,
    round: u32,
    active: u8,
    wind: f32,
    water: f32,
    teams: Vec<Team>,
    best_shot: Option<BestShot>,
    outcome: Option<Outcome>,
    dice: Pcg32,
    last_object: u32,
    worms: Vec<Worm>,
    props: Vec<Prop>,
    craters: Vec<([f32; 2], f32)>,
}

#[derive(Deserialize)]
struct Team {
    weapon: u8,
    fuse_seconds: u8,
    stats: [u32; 6],
    /// `None` is unlimited.
    ammo: Vec<Option<u8>>,
    last_to_play: Option<u8>,
}

#[derive(Deserialize)]
struct BestShot {
    turn: u32,
    worm: u8,
    weapon: u8,
    damage: u32,
    kills: u16,
}

#[derive(Deserialize)]
enum Outcome {
    Won(u8),
    Draw,
}

#[derive(Deserialize)]
struct Worm {
    id: u8,
    health: u16,
    faces_right: bool,
    aim: i16,
    position: [f32; 2],
}

#[derive(Deserialize)]
struct Prop {
    id: u32,
    kind: PropKind,
    position: [f32; 2],
}

#[derive(Deserialize)]
enum PropKind {
    Mine,
    Barrel,
    Crate(Supplies),
    Tombstone(u8),
}

#[derive(Deserialize)]
enum Supplies {
    Health(u8),
    Weapon(u8),
}

/// A number that names no weapon becomes a name that no weapon has.
fn weapon_name(number: u8) -> String {
    WEAPONS.get(usize::from(number)).copied().unwrap_or_default().to_owned()
}

impl From<Header> for v2::Setup {
    fn from(
        Header { origin, seed, scheme, map, turn_time, worms_per_team, teams }: Header,
    ) -> Self {
        let scheme = match scheme {
            SchemeOfItsDay::Classic => Scheme::Classic,
            SchemeOfItsDay::Standard => Scheme::Basic,
        };
        let team = |TeamSetup { name, worm_names, level }| {
            let player =
                level.map_or("human", |level| ["rookie", "veteran", "master"][level as usize]);
            v2::TeamSetup { name, worm_names, player: player.to_owned(), ..Default::default() }
        };
        Self {
            origin: match origin {
                Origin::Played => v2::Origin::Played,
                Origin::Spectated => v2::Origin::Spectated,
                Origin::TakenOver { turn } => v2::Origin::TakenOver { turn },
            },
            seed,
            rules: Some(scheme.rules().as_ref().clone()),
            map: ["hills", "islands", "caverns"][map as usize].to_owned(),
            turn_time: Some(turn_time),
            worms_per_team,
            teams: teams.into_iter().map(team).collect(),
            ..Self::default()
        }
    }
}

impl From<Land> for v2::Land {
    fn from(Land { columns, packed }: Land) -> Self {
        Self { columns, packed, landmarks: Vec::new() }
    }
}

impl Turn {
    pub(super) fn played_under(self, rules_version: u16) -> v2::Turn {
        let run = |(buttons, until)| v2::Run { buttons, until, ..Default::default() };
        v2::Turn {
            rules_version,
            runs: self.runs.into_iter().map(run).collect(),
            after: self.after.into(),
        }
    }
}

impl From<State> for v2::State {
    fn from(old: State) -> Self {
        let team = |team: Team| v2::Team {
            weapon: weapon_name(team.weapon),
            fuse_seconds: team.fuse_seconds,
            stats: v2::Stats::from_counts(team.stats),
            ammo: (0..)
                .map(weapon_name)
                .zip(team.ammo.into_iter().take(WEAPONS.len()))
                .filter(|(_, rounds)| *rounds != Some(0))
                .collect(),
            last_to_play: team.last_to_play,
            grudge: None,
        };
        let best_shot = |BestShot { turn, worm, weapon, damage, kills }| v2::BestShot {
            turn,
            worm,
            weapon: weapon_name(weapon),
            damage,
            kills,
        };
        let worm = |Worm { id, health, faces_right, aim, position }| v2::Worm {
            id,
            health,
            faces_right,
            aim,
            at: position,
            poison: 0,
        };
        let prop = |Prop { id, kind, position }| {
            let kind = match kind {
                PropKind::Mine => v2::PropKind::Mine,
                PropKind::Barrel => v2::PropKind::Barrel,
                PropKind::Crate(Supplies::Health(amount)) => v2::PropKind::HealthCrate(amount),
                PropKind::Crate(Supplies::Weapon(weapon)) => {
                    v2::PropKind::WeaponCrate(weapon_name(weapon))
                }
                PropKind::Tombstone(worm) => v2::PropKind::Tombstone(worm),
            };
            v2::Prop { id, kind, at: position }
        };
        let crater = |(at, radius)| v2::Edit { at, radius, ..Default::default() };
        Self {
            tick: old.tick,
            turn: old.turn,
            round: old.round,
            active: old.active,
            wind: old.wind,
            water: old.water,
            teams: old.teams.into_iter().map(team).collect(),
            best_shot: old.best_shot.map(best_shot),
            is_over: old.outcome.is_some(),
            winner: old.outcome.and_then(|outcome| match outcome {
                Outcome::Won(team) => Some(team),
                Outcome::Draw => None,
            }),
            dice: v2::Dice::of(&old.dice),
            last_object: old.last_object,
            worms: old.worms.into_iter().map(worm).collect(),
            props: old.props.into_iter().map(prop).collect(),
            edits: old.craters.into_iter().map(crater).collect(),
            ..Self::default()
        }
    }
}
