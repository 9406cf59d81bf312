//! Reads the weapon table, and says exactly what is wrong with a bad one.

use toml_edit::{DocumentMut, Item, TableLike};

use super::section::{Parsed, Section};
use super::{Arsenal, Delivery, Fragments, Fuse, Look, Weapon};
use crate::worms::sim::{Ammo, Blast, Scheme, Ticks};

const VERSION: f32 = 1.0;
const MOST_WEAPONS: usize = 64;
const WEAPON_KEYS: [&str; 13] = [
    "name",
    "scheme",
    "look",
    "delivery",
    "ammo",
    "shots",
    "speed",
    "range",
    "wind",
    "fuse",
    "bounce",
    "blast",
    "fragments",
];
const LOOKS: [(&str, Look); 6] = [
    ("bazooka", Look::Bazooka),
    ("grenade", Look::Grenade),
    ("cluster", Look::Cluster),
    ("shotgun", Look::Shotgun),
    ("dynamite", Look::Dynamite),
    ("bat", Look::Bat),
];
const DELIVERIES: [(&str, Delivery); 4] = [
    ("launched", Delivery::Launched),
    ("dropped", Delivery::Dropped),
    ("shot", Delivery::Shot),
    ("swung", Delivery::Swung),
];

pub(super) fn parse(text: &str) -> Parsed<Arsenal> {
    let document = text.parse::<DocumentMut>().map_err(|error| error.to_string())?;
    let root = Section::new(document.as_table(), "the table", &["version", "weapon", "hazard"])?;
    root.number("version", VERSION..=VERSION)?;
    let entries = root.item("weapon")?.as_array_of_tables();
    let entries = entries.filter(|entries| entries.len() <= MOST_WEAPONS);
    let entries = entries.ok_or(format!("it needs up to {MOST_WEAPONS} [[weapon]] entries"))?;
    let weapons = entries.iter().map(|entry| weapon(entry)).collect::<Parsed<Vec<_>>>()?;
    for scheme in Scheme::ALL {
        let first = weapons.iter().find(|weapon| weapon.scheme == scheme);
        if first.is_none_or(|weapon| weapon.ammo != Ammo::Unlimited) {
            return Err(format!("{} needs a first weapon that never runs out", scheme.name()));
        }
    }
    let hazards = root.section("hazard", &["mine", "barrel", "crate", "worm"])?;
    Ok(Arsenal {
        weapons,
        mine: hazards.blast("mine")?,
        barrel: hazards.blast("barrel")?,
        supply_crate: hazards.blast("crate")?,
        worm: hazards.blast("worm")?,
    })
}

fn weapon(table: &dyn TableLike) -> Parsed<Weapon> {
    let name = table.get("name").and_then(Item::as_str).ok_or("a weapon has no name")?;
    let entry = Section::new(table, name, &WEAPON_KEYS)?;
    let number = |key, range| entry.optional(key, |key| entry.number(key, range));
    let schemes = Scheme::ALL.map(|scheme| (scheme.name(), scheme));
    let scheme = entry.optional("scheme", |key| entry.choice(key, &schemes))?;
    let delivery = entry.choice("delivery", &DELIVERIES)?;
    let has_speed = delivery != Delivery::Shot;
    let has_range = matches!(delivery, Delivery::Shot | Delivery::Swung);
    Ok(Weapon {
        name: name.to_owned(),
        label: name.replace('_', " "),
        scheme: scheme.unwrap_or(Scheme::Standard),
        look: entry.choice("look", &LOOKS)?,
        delivery,
        ammo: number("ammo", 0.0..=99.0)?.map_or(Ammo::Unlimited, |n| Ammo::Rounds(n as u8)),
        shots: number("shots", 1.0..=9.0)?.map_or(1, |shots| shots as u8),
        speed: if has_speed { entry.number("speed", 0.1..=60.0)? } else { 0.0 },
        range: if has_range { entry.number("range", 0.5..=200.0)? } else { 0.0 },
        feels_wind: entry.optional("wind", |key| entry.flag(key))?.unwrap_or(false),
        fuse: entry.optional("fuse", |key| entry.fuse(key))?.unwrap_or(Fuse::Impact),
        bounce: number("bounce", 0.0..=0.9)?.unwrap_or(0.0),
        blast: match delivery {
            Delivery::Swung => Blast::NONE,
            _ => entry.blast("blast")?,
        },
        fragments: entry.optional("fragments", |key| entry.fragments(key))?,
    })
}

impl Section<'_> {
    fn fuse(&self, key: &str) -> Parsed<Fuse> {
        if self.item(key)?.is_str() {
            return self.choice(key, &[("chosen", Fuse::Chosen), ("impact", Fuse::Impact)]);
        }
        Ok(Fuse::Fixed(Ticks::from_seconds(self.number(key, 0.1..=9.0)?)))
    }

    fn blast(&self, key: &str) -> Parsed<Blast> {
        let blast = self.section(key, &["crater", "reach", "damage", "push"])?;
        Ok(Blast {
            crater: blast.number("crater", 0.0..=Blast::WIDEST_CRATER)?,
            reach: blast.number("reach", 0.1..=20.0)?,
            damage: blast.number("damage", 0.0..=500.0)?,
            push: blast.number("push", 0.0..=40.0)?,
        })
    }

    fn fragments(&self, key: &str) -> Parsed<Fragments> {
        let fragments = self.section(key, &["count", "speed", "blast"])?;
        Ok(Fragments {
            count: fragments.number("count", 1.0..=16.0)? as u8,
            speed: fragments.number("speed", 0.1..=30.0)?,
            blast: fragments.blast("blast")?,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const TABLE: &str = include_str!("../../../../assets/weapons.toml");

    #[test]
    fn a_variation_needs_only_an_entry() {
        let mortar = r#"
            [[weapon]]
            name = "heavy_mortar"
            look = "bazooka"
            delivery = "launched"
            ammo = 2
            speed = 18.5
            blast = { crater = 4, reach = 5, damage = 60, push = 12 }"#;
        let arsenal = parse(&format!("{TABLE}{mortar}")).unwrap();
        let added = arsenal.weapons.last().unwrap();
        assert_eq!((added.label.as_str(), added.ammo), ("heavy mortar", Ammo::Rounds(2)));
        assert_eq!((added.speed, added.blast.crater, added.fuse), (18.5, 4.0, Fuse::Impact));
    }

    #[test]
    fn a_mistake_is_named_with_its_weapon_and_key() {
        for (right, wrong, complaint) in [
            ("wind = true", "wnid = true", "bazooka: unknown key `wnid`"),
            ("shots = 2", "shots = -2", "shotgun: `shots` must be a number from 1 to 9"),
            ("\"swung\"", "\"flung\"", "bat: `delivery` must be one of launched, dropped"),
            ("wind = true", "ammo = 1", "standard needs a first weapon that never runs out"),
        ] {
            let fault = parse(&TABLE.replace(right, wrong)).unwrap_err();
            assert!(fault.starts_with(complaint), "{fault}");
        }
    }
}
