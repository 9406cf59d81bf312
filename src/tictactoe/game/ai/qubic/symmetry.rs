//! The 192 ways to move the cells of `qubic` that keep its lines.

use std::sync::LazyLock;

use super::board::{Key, Spot, Spots, each};

const COUNT: usize = 192;
const AXIS_ORDERS: [[usize; 3]; 6] =
    [[0, 1, 2], [1, 0, 2], [0, 2, 1], [2, 0, 1], [1, 2, 0], [2, 1, 0]];
/// Besides turning and mirroring, the four slices can be reordered in these ways, along all three
/// axes at once: the middle two swapped, the cube turned inside out, or both.
const SLICE_ORDERS: [[usize; 4]; 4] = [[0, 1, 2, 3], [0, 2, 1, 3], [1, 0, 3, 2], [1, 3, 0, 2]];

/// Where each symmetry sends each cell.
pub(super) static SYMMETRIES: LazyLock<Vec<[Spot; 64]>> = LazyLock::new(|| {
    let symmetry = |index: usize| {
        let (slices, axes, mirrored) =
            (SLICE_ORDERS[index / 48], AXIS_ORDERS[index / 8 % 6], index % 8);
        std::array::from_fn(|spot| {
            let along =
                |axis: usize| slices[spot >> (2 * axes[axis]) & 3] ^ (3 * (mirrored >> axis & 1));
            (along(0) | along(1) << 2 | along(2) << 4) as Spot
        })
    };
    (0..COUNT).map(symmetry).collect()
});

/// For each cell, its bit under each symmetry.
static BITS: LazyLock<Vec<[Spots; COUNT]>> = LazyLock::new(|| {
    (0..64).map(|spot| std::array::from_fn(|index| 1 << SYMMETRIES[index][spot])).collect()
});

/// The key that all the images of a position share, and a symmetry that leads to it.
pub(super) fn least_image([mover, rival]: Key) -> (Key, &'static [Spot; 64]) {
    let mut movers = [0; COUNT];
    for spot in each(mover) {
        movers.iter_mut().zip(&BITS[usize::from(spot)]).for_each(|(image, bit)| *image |= bit);
    }
    let least = movers.into_iter().fold(Spots::MAX, Ord::min);
    let rivals = |index: usize| each(rival).map(|spot| BITS[usize::from(spot)][index]).sum();
    let tied = (0..COUNT).filter(|&index| movers[index] == least);
    let (rival, index) =
        tied.map(|index| (rivals(index), index)).fold((Spots::MAX, COUNT), Ord::min);
    ([least, rival], &SYMMETRIES[index])
}

pub(super) fn shared_key(key: Key) -> Key {
    least_image(key).0
}
