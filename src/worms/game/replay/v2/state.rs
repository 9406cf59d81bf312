//! A snapshot and a turn's controls, to and from the file.

use bevy::math::Vec2;
use rand_pcg::Pcg32;
use worms_sim as sim;
use worms_sim::{
    Aim, Ammo, Controls, Facing, Health, Inventory, ObjectId, Outcome, Placed, Rotation, Rules,
    Selection, Shape, Snapshot, Supplies, Target, TeamId, TeamStats, Ticks, TurnOrder, WeaponId,
    WormId,
};

use super::{BestShot, Dice, Edit, Hazard, Prop, PropKind, Run, State, Stats, Team, Worm};
use crate::replay::{Fault, Tape};

pub(super) fn weapon_named(name: &str, rules: &Rules) -> Result<WeaponId, Fault> {
    rules.weapon_named(name).ok_or(Fault::Impossible("weapon"))
}

impl State {
    /// Leaves out the first `known_edits`, which the file has already.
    pub(in crate::replay) fn of(snapshot: &Snapshot, known_edits: usize, rules: &Rules) -> Self {
        let TurnOrder { turn, round, active, outcome } = snapshot.order;
        let best_shot = |sim::BestShot { turn, worm, weapon, damage, kills }| BestShot {
            turn,
            worm: worm.0,
            weapon: rules.weapon(weapon).name.clone(),
            damage,
            kills,
        };
        Self {
            tick: snapshot.tick().0,
            turn,
            round,
            active: active.0,
            wind: snapshot.wind.0,
            water: snapshot.water.0,
            teams: snapshot.teams.iter().map(|team| Team::of(team, rules)).collect(),
            best_shot: snapshot.records.best_shot.map(best_shot),
            is_over: outcome.is_some(),
            winner: outcome.and_then(Outcome::winner).map(|team| team.0),
            dice: Dice::of(&snapshot.dice.0),
            last_object: snapshot.object_ids.0.0,
            worms: snapshot.worms.iter().map(Worm::of).collect(),
            props: snapshot.props.iter().map(|prop| Prop::of(prop, rules)).collect(),
            edits: snapshot.edits.iter().skip(known_edits).copied().map(Edit::of).collect(),
            hazards: snapshot.hazards.0.iter().map(Hazard::of).collect(),
            harmless_turns: snapshot.endgame.harmless_turns,
            is_early_sudden_death: snapshot.endgame.has_come_early,
        }
    }

    pub(in crate::replay) fn outcome(&self) -> Option<Outcome> {
        self.is_over.then(|| self.winner.map_or(Outcome::Draw, |team| Outcome::Won(TeamId(team))))
    }

    pub(in crate::replay) fn to_sim(&self, rules: &Rules) -> Result<Snapshot, Fault> {
        let best_shot = |&BestShot { turn, worm, ref weapon, damage, kills }| {
            let weapon = weapon_named(weapon, rules)?;
            Ok::<_, Fault>(sim::BestShot { turn, worm: WormId(worm), weapon, damage, kills })
        };
        let Self { turn, round, .. } = *self;
        Ok(Snapshot {
            clock: sim::Clock(Ticks(self.tick)),
            order: TurnOrder { turn, round, active: WormId(self.active), outcome: self.outcome() },
            wind: sim::Wind(self.wind),
            water: sim::Water(self.water),
            dice: sim::Dice(self.dice.to_pcg()),
            object_ids: sim::ObjectIds(ObjectId(self.last_object)),
            records: sim::Records {
                best_shot: self.best_shot.as_ref().map(best_shot).transpose()?,
            },
            teams: self.teams.iter().map(|team| team.to_sim(rules)).collect(),
            worms: self.worms.iter().map(Worm::to_sim).collect(),
            props: self.props.iter().map(|prop| prop.to_sim(rules)).collect::<Result<_, _>>()?,
            edits: self.edits.iter().map(Edit::to_sim).collect(),
            hazards: sim::Hazards(self.hazards.iter().map(Hazard::to_sim).collect()),
            endgame: sim::Endgame {
                harmless_turns: self.harmless_turns,
                has_come_early: self.is_early_sudden_death,
            },
        })
    }
}

impl Team {
    fn of(team: &sim::Team, rules: &Rules) -> Self {
        let name = |weapon| rules.weapon(weapon).name.clone();
        let rounds = |weapon| match team.inventory.ammo(weapon) {
            Ammo::Unlimited => None,
            Ammo::Rounds(rounds) => Some(rounds),
        };
        Self {
            weapon: name(team.selection.weapon),
            fuse_seconds: team.selection.fuse_seconds,
            stats: Stats::from_counts(team.stats.counts()),
            ammo: team.inventory.weapons().map(|weapon| (name(weapon), rounds(weapon))).collect(),
            last_to_play: team.rotation.last_to_play.map(|worm| worm.0),
            grudge: team.grudge.0.map(|against| against.0),
        }
    }

    fn to_sim(&self, rules: &Rules) -> sim::Team {
        let ammo = |weapon| {
            let rounds = self.ammo.get(&rules.weapon(weapon).name).copied().unwrap_or(Some(0));
            rounds.map_or(Ammo::Unlimited, Ammo::Rounds)
        };
        let weapon = rules.weapon_named(&self.weapon).unwrap_or_default();
        let Stats { turns, shots, hits, damage_dealt, friendly_damage, kills } = self.stats;
        sim::Team {
            inventory: Inventory::new(rules, ammo),
            selection: Selection { weapon, fuse_seconds: self.fuse_seconds.max(1) },
            stats: TeamStats { turns, shots, hits, damage_dealt, friendly_damage, kills },
            rotation: Rotation { last_to_play: self.last_to_play.map(WormId) },
            grudge: sim::Grudge(self.grudge.map(TeamId)),
        }
    }
}

impl Stats {
    pub(in crate::replay) fn from_counts(
        [turns, shots, hits, damage_dealt, friendly_damage, kills]: [u32; 6],
    ) -> Self {
        Self { turns, shots, hits, damage_dealt, friendly_damage, kills }
    }
}

/// `Pcg32` shows its two numbers only to serde.
impl Dice {
    pub(in crate::replay) fn of(dice: &Pcg32) -> Self {
        recast(dice)
    }

    pub(in crate::replay) fn to_pcg(self) -> Pcg32 {
        // With an even increment it could roll zero for ever.
        recast(&Self { increment: self.increment | 1, ..self })
    }
}

fn recast<T: serde::de::DeserializeOwned>(from: &impl serde::Serialize) -> T {
    let bytes = postcard::to_stdvec(from).expect("two numbers are plain data");
    postcard::from_bytes(&bytes).expect("both types are two numbers")
}

impl Worm {
    fn of(worm: &Placed<sim::Worm>) -> Self {
        let faces_right = worm.facing == Facing::Right;
        Self {
            id: worm.id.0,
            health: worm.health.0,
            faces_right,
            aim: worm.aim.0,
            at: worm.position.into(),
            poison: worm.poison,
        }
    }

    fn to_sim(&self) -> Placed<sim::Worm> {
        let facing = if self.faces_right { Facing::Right } else { Facing::Left };
        let mut worm = sim::Worm::new(WormId(self.id), Health(self.health), facing, Aim(self.aim));
        worm.poison = self.poison;
        Placed::at_rest(worm, self.at.into())
    }
}

impl Prop {
    fn of(prop: &Placed<sim::Prop>, rules: &Rules) -> Self {
        let kind = match prop.kind {
            sim::PropKind::Mine => PropKind::Mine,
            sim::PropKind::Barrel => PropKind::Barrel,
            sim::PropKind::Crate(Supplies::Health(amount)) => PropKind::HealthCrate(amount),
            sim::PropKind::Crate(Supplies::Weapon(weapon)) => {
                PropKind::WeaponCrate(rules.weapon(weapon).name.clone())
            }
            sim::PropKind::Crate(Supplies::Trap) => PropKind::TrappedCrate,
            sim::PropKind::Tombstone(worm) => PropKind::Tombstone(worm.0),
        };
        Self { id: prop.id.0, kind, at: prop.position.into() }
    }

    fn to_sim(&self, rules: &Rules) -> Result<Placed<sim::Prop>, Fault> {
        let kind = match &self.kind {
            PropKind::Mine => sim::PropKind::Mine,
            PropKind::Barrel => sim::PropKind::Barrel,
            &PropKind::HealthCrate(amount) => sim::PropKind::Crate(Supplies::Health(amount)),
            PropKind::WeaponCrate(name) => {
                sim::PropKind::Crate(Supplies::Weapon(weapon_named(name, rules)?))
            }
            PropKind::TrappedCrate => sim::PropKind::Crate(Supplies::Trap),
            &PropKind::Tombstone(worm) => sim::PropKind::Tombstone(WormId(worm)),
        };
        Ok(Placed::at_rest(sim::Prop::new(ObjectId(self.id), kind), self.at.into()))
    }
}

impl Hazard {
    fn of(&sim::Hazard { id, position, spec }: &sim::Hazard) -> Self {
        Self { id: id.0, at: position.into(), spec }
    }

    fn to_sim(&self) -> sim::Hazard {
        sim::Hazard { id: ObjectId(self.id), position: self.at.into(), spec: self.spec }
    }
}

impl Edit {
    fn of(edit: sim::Edit) -> Self {
        let (at, to, radius) = match edit.shape() {
            Shape::Disc { centre, radius } => (centre, None, radius),
            Shape::Capsule { ends: [at, to], radius } | Shape::Beam { ends: [at, to], radius } => {
                (at, Some(to.into()), radius)
            }
        };
        let is_square = matches!(edit.shape(), Shape::Beam { .. });
        Self { at: at.into(), radius, to, is_square, fills: matches!(edit, sim::Edit::Fill(_)) }
    }

    fn to_sim(&self) -> sim::Edit {
        let (at, radius) = (Vec2::from(self.at), self.radius);
        let shape = match self.to.map(|to| [at, to.into()]) {
            None => Shape::Disc { centre: at, radius },
            Some(ends) if self.is_square => Shape::Beam { ends, radius },
            Some(ends) => Shape::Capsule { ends, radius },
        };
        if self.fills { sim::Edit::Fill(shape) } else { sim::Edit::Dig(shape) }
    }
}

impl Run {
    pub(in crate::replay) fn all_of(tape: &Tape, rules: &Rules) -> Vec<Self> {
        let run = |&(Controls { buttons, weapon, target, ruling }, Ticks(until))| Self {
            until,
            buttons,
            weapon: weapon.map(|weapon| rules.weapon(weapon).name.clone()),
            target: target.map(|target| target.0),
            ruling: ruling.map(|ruling| (ruling.dice, ruling.resigned)),
        };
        tape.runs().iter().map(run).collect()
    }

    pub(in crate::replay) fn into_tape(runs: Vec<Self>, rules: &Rules) -> Result<Tape, Fault> {
        let run = |Self { until, buttons, weapon, target, ruling }| {
            let ruling = ruling.map(|(dice, resigned)| sim::Ruling { dice, resigned });
            let weapon = weapon.map(|name| weapon_named(&name, rules)).transpose()?;
            Ok((Controls { buttons, weapon, target: target.map(Target), ruling }, Ticks(until)))
        };
        Tape::from_runs(runs.into_iter().map(run).collect::<Result<_, Fault>>()?)
    }
}
