//! The `[match]` table of a mission's file: its rules, its land and who stands where.

use std::collections::BTreeMap;
use std::sync::Arc;

use bevy::math::Vec2;
use serde::Deserialize;
use worms_sim::{
    Ammo, Edit, Facing, Field, Health, Inventory, Level, Match, MatchSetup, Outline, Placement,
    Player, PropKind, Rules, Scheme, Staging, Supplies, TeamId, TeamSetup, Theme, WormId,
};

const CRATE_HEALTH: u8 = 25;
/// Far more rounds than any mission lasts.
const NO_SUDDEN_DEATH: u32 = 100;

/// In metres, from the bottom left.
type Point = [f32; 2];

/// What is left out is as in `standard`, but with no wind, no crates from the sky and no endgame.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Design {
    seed: u64,
    theme: String,
    /// In m/s²: one that never changes, or the strongest of those that do.
    wind: Option<f32>,
    gusts: f32,
    gravity: Option<f32>,
    tide: f32,
    rooted: bool,
    fall_damage: Option<bool>,
    turn_time: Option<u16>,
    retreat_seconds: Option<f32>,
    sudden_death_round: Option<u32>,
    size: Point,
    ground: Vec<Vec<Point>>,
    hollows: Vec<Vec<Point>>,
    girders: Vec<[Point; 2]>,
    barrels: Vec<Point>,
    mines: Vec<Point>,
    /// By what they hold: `health`, or a weapon's name.
    crates: BTreeMap<String, Vec<Point>>,
    /// The first is the player's.
    #[serde(rename = "team")]
    teams: Vec<TeamDesign>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct TeamDesign {
    name: String,
    /// Without one, it never has a turn.
    level: String,
    /// It is on the player's side, and the mission is lost if any of its worms dies.
    guarded: bool,
    hat: String,
    unlimited: Vec<String>,
    ammo: BTreeMap<String, u8>,
    worms: Vec<WormDesign>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WormDesign {
    at: Point,
    health: Option<u16>,
    name: Option<String>,
}

impl Design {
    pub(super) fn theme(&self) -> Theme {
        Theme::named(&self.theme).unwrap_or(Theme::Meadow)
    }

    pub(super) fn level(&self) -> Option<Level> {
        self.teams.iter().filter_map(TeamDesign::level).max()
    }

    /// It has only the weapons that somebody can come by, so that the picker shows no others.
    pub(super) fn rules(&self) -> Rules {
        let mut rules = Rules::clone(&Scheme::Standard.rules());
        let is_issued =
            |name: &str| self.teams.iter().any(|team| team.ammo(name) != Ammo::Rounds(0));
        rules.keep_weapons(|name| is_issued(name) || self.crates.contains_key(name));
        for id in rules.weapon_ids() {
            let weapon = rules.weapon_mut(id);
            let is_unlimited = self.teams.iter().any(|team| team.unlimited.contains(&weapon.name));
            (weapon.ammo, weapon.delay) = ((!is_unlimited).then_some(1), 0);
        }
        rules.steady_wind = self.wind.is_some();
        if self.wind.is_none() {
            rules.strongest_wind = self.gusts;
        }
        rules.gravity = self.gravity.unwrap_or(rules.gravity);
        rules.turn_time = self.turn_time.unwrap_or(rules.turn_time);
        rules.retreat_seconds = self.retreat_seconds.unwrap_or(rules.retreat_seconds);
        (rules.tide, rules.rooted) = (self.tide, self.rooted);
        rules.fall_damage = self.fall_damage.unwrap_or(rules.fall_damage);
        rules.calm_rounds = self.sudden_death_round.unwrap_or(NO_SUDDEN_DEATH);
        (rules.calm_rounds_per_worm, rules.stalemate) = (0, None);
        (rules.crate_chance, rules.spares_openers) = (0.0, false);
        rules
    }

    pub(super) fn stage(&self, own: TeamSetup) -> Result<Match, String> {
        let rules = Arc::new(self.rules());
        rules.check().map_err(|what| format!("it has an impossible {what}"))?;
        let inventory =
            |team: &TeamDesign| Inventory::new(&rules, |id| team.ammo(&rules.weapon(id).name));
        let girder = |ends: &[Point; 2]| Edit::Fill(Placement::beam(ends.map(Vec2::from)));
        let staging = Staging {
            land: Arc::new(self.land()),
            edits: self.girders.iter().map(girder).collect(),
            worms: self.worms(&rules),
            props: self.props(&rules)?,
            inventories: self.teams.iter().map(inventory).collect(),
            wind: self.wind,
            round: 0,
            setup: self.setup(own).with_rules(rules.clone()),
        };
        staging.into_match().map_err(|place| format!("nothing can stand below {place}"))
    }

    fn land(&self) -> Field {
        let outlines = |polygons: &[Vec<Point>]| {
            let outline =
                |corners: &Vec<Point>| Outline::rounded(corners.iter().map(|&at| at.into()));
            Vec::from_iter(polygons.iter().map(outline))
        };
        Field::drawn(self.size.into(), &outlines(&self.ground), &outlines(&self.hollows))
    }

    fn setup(&self, own: TeamSetup) -> MatchSetup {
        let others = (0..).map(TeamId).zip(&self.teams).skip(1).map(|(id, team)| team.setup(id));
        MatchSetup {
            theme: Some(self.theme()),
            worms_per_team: self.teams.iter().map(|team| team.worms.len() as u8).max().unwrap_or(1),
            teams: [TeamSetup { alliance: Some(0), ..own }].into_iter().chain(others).collect(),
            ..MatchSetup::new(self.seed, [])
        }
    }

    /// The player's worms face right, and all others face the player's first.
    fn worms(&self, rules: &Rules) -> Vec<(WormId, Vec2, Facing, Health)> {
        let mut worms: Vec<(WormId, Vec2, Facing, Health)> = Vec::new();
        for (team, design) in (0..).map(TeamId).zip(&self.teams) {
            let sight = worms.first().map_or(self.size[0], |first| first.1.x);
            worms.extend((0..).zip(&design.worms).map(|(place, worm)| {
                let health = worm.health.map_or(rules.health, Health);
                (
                    WormId::new(team, place),
                    worm.at.into(),
                    Facing::toward(sight - worm.at[0]),
                    health,
                )
            }));
        }
        worms
    }

    fn props(&self, rules: &Rules) -> Result<Vec<(PropKind, Vec2)>, String> {
        let mut kinds = vec![(PropKind::Barrel, &self.barrels), (PropKind::Mine, &self.mines)];
        for (contents, places) in &self.crates {
            let supplies = match rules.weapon_named(contents) {
                Some(weapon) => Supplies::Weapon(weapon),
                None if contents == "health" => Supplies::Health(CRATE_HEALTH),
                None => return Err(format!("no crate can hold `{contents}`")),
            };
            kinds.push((PropKind::Crate(supplies), places));
        }
        let each = |(kind, places): (PropKind, &Vec<Point>)| {
            Vec::from_iter(places.iter().map(|&place| (kind, Vec2::from(place))))
        };
        Ok(kinds.into_iter().flat_map(each).collect())
    }
}

impl TeamDesign {
    fn level(&self) -> Option<Level> {
        Level::ALL.into_iter().find(|level| level.name() == self.level)
    }

    fn ammo(&self, weapon: &str) -> Ammo {
        match self.unlimited.iter().any(|name| name == weapon) {
            true => Ammo::Unlimited,
            false => Ammo::Rounds(self.ammo.get(weapon).copied().unwrap_or(0)),
        }
    }

    /// Every team that is not with the player is against them, as one side.
    fn setup(&self, id: TeamId) -> TeamSetup {
        let mut team = TeamSetup::usual(id, self.level().map_or(Player::Nobody, Player::Ai));
        team.name.clone_from(&self.name);
        team.outfit.hat = self.hat.parse().unwrap_or_default();
        team.alliance = Some(if self.guarded { 0 } else { 1 });
        for (name, worm) in team.worm_names.iter_mut().zip(&self.worms) {
            if let Some(given) = &worm.name {
                name.clone_from(given);
            }
        }
        team
    }
}
