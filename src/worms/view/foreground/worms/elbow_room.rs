//! The sim lets worms stand in one spot. They are drawn a little apart, one behind the other.

use bevy::prelude::*;
use worms_sim::WormId;

/// All in metres.
const SHOULDER_TO_SHOULDER: f32 = 1.4;
const FURTHEST_ASIDE: f32 = 0.65;
const STEP_BACK: f32 = 0.45;

/// The `active` worm stays where it is, since it aims from there.
pub(super) fn step_aside(me: (WormId, Vec2), active: WormId, all: &[(WormId, Vec2)]) -> Vec3 {
    let (id, here) = me;
    let push = |&(other, there): &(WormId, Vec2)| {
        let overlap = (SHOULDER_TO_SHOULDER - here.distance(there)).max(0.0);
        let is_left = (here.x, id) < (there.x, other);
        let share = if other == active { 1.0 } else { 0.5 };
        let is_behind = overlap > 0.0 && (other == active || id > other);
        let back = if is_behind { -STEP_BACK } else { 0.0 };
        vec3(overlap * share * if is_left { -1.0 } else { 1.0 }, 0.0, back)
    };
    let others = all.iter().filter(|&&(other, _)| other != id && id != active);
    let most = vec3(FURTHEST_ASIDE, 0.0, 2.0 * STEP_BACK);
    others.map(push).sum::<Vec3>().clamp(-most, most)
}

#[cfg(test)]
mod tests {
    use worms_sim::TeamId;

    use super::*;

    #[test]
    fn worms_in_one_spot_are_drawn_apart_and_one_alone_is_not_moved() {
        let [a, b, c, alone] = [0, 1, 2, 3].map(|place| WormId::new(TeamId(0), place));
        let all = [(a, Vec2::ZERO), (b, Vec2::ZERO), (c, Vec2::ZERO), (alone, Vec2::X * 3.0)];
        let [a, b, c, alone] = all.map(|worm| step_aside(worm, b, &all));
        assert_eq!([b, alone], [Vec3::ZERO; 2]);
        assert!([a - b, b - c, a - c].iter().all(|gap| gap.length() > 0.6), "{a} {b} {c}");
    }
}
