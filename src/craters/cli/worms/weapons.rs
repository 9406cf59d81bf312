//! `craters weapons`: every weapon and tool of a scheme.

use std::io::{self, Write};

use serde::Serialize;
use worms_sim::Weapon;

use crate::cli::failure::Outcome;
use crate::flags::SchemeOption;
use crate::json_line::write_json_line;

#[derive(Serialize)]
struct WeaponLine<'a> {
    name: &'a str,
    kind: &'static str,
    ammo: Option<u8>,
    delay: u8,
    ends_turn: bool,
    summary: &'a str,
}

impl<'a> WeaponLine<'a> {
    fn of(weapon: &'a Weapon) -> Self {
        let &Weapon { ref name, ammo, delay, ends_turn, ref summary, .. } = weapon;
        let kind = if weapon.is_tool() { "tool" } else { "weapon" };
        Self { name, kind, ammo, delay, ends_turn, summary }
    }
}

pub(super) fn list(scheme: &SchemeOption, json: bool) -> Outcome {
    let (rules, mut out) = (scheme.rules()?, io::stdout().lock());
    let mut lines = rules.weapon_ids().map(|id| WeaponLine::of(rules.weapon(id)));
    if json {
        return Ok(lines.try_for_each(|line| write_json_line(&mut out, &line))?);
    }
    write_row(&mut out, ["name", "kind", "ammo", "from round", "what it does"])?;
    for WeaponLine { name, kind, ammo, delay, summary, .. } in lines {
        let ammo = match ammo {
            None => "unlimited".to_owned(),
            Some(0) => "in crates".to_owned(),
            Some(rounds) => rounds.to_string(),
        };
        write_row(&mut out, [name, kind, &ammo, &(delay + 1).to_string(), summary])?;
    }
    Ok(())
}

fn write_row(
    out: &mut impl Write,
    [name, kind, ammo, round, summary]: [&str; 5],
) -> io::Result<()> {
    writeln!(out, "{name:<18}{kind:<8}{ammo:<11}{round:<12}{summary}")
}
