//! The hats and graves that stars unlock.

use worms_sim::{Grave, Hat};

pub fn stars_for_hat(hat: Hat) -> u32 {
    match hat {
        Hat::Helmet | Hat::Cap | Hat::Bandana => 0,
        Hat::Party => 3,
        Hat::Top => 10,
        Hat::Chef => 18,
        Hat::Viking => 26,
        Hat::Pirate => 34,
        Hat::Wizard => 44,
        Hat::Crown => 56,
    }
}

pub fn stars_for_grave(grave: Grave) -> u32 {
    match grave {
        Grave::Headstone | Grave::Cross => 0,
        Grave::Flower => 6,
        Grave::Nought => 14,
        Grave::Anchor => 22,
        Grave::Obelisk => 38,
        Grave::Trophy => 50,
    }
}

/// Each by the name that a sentence gives it, with the stars that it takes, soonest first.
pub fn prizes() -> Vec<(u32, String)> {
    let hats = Hat::ALL.iter().map(|&hat| (stars_for_hat(hat), hat.name().to_owned()));
    let grave = |&grave: &Grave| (stars_for_grave(grave), format!("{} grave", grave.name()));
    let mut prizes: Vec<_> = hats.chain(Grave::ALL.iter().map(grave)).collect();
    prizes.sort();
    prizes
}
