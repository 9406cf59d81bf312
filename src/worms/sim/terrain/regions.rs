//! Flood fills over the grid.

use bevy::math::IVec2;

/// Groups the nodes for which `belongs` holds into connected regions. Nodes are given by index.
pub(super) fn regions(nodes: IVec2, belongs: impl Fn(usize) -> bool) -> Vec<Vec<usize>> {
    let (columns, count) = (nodes.x as usize, nodes.element_product() as usize);
    let mut unclaimed: Vec<bool> = (0..count).map(belongs).collect();
    let mut regions = Vec::new();
    for start in 0..count {
        if !unclaimed[start] {
            continue;
        }
        unclaimed[start] = false;
        let (mut region, mut visited) = (vec![start], 0);
        while let Some(&node) = region.get(visited) {
            visited += 1;
            let column = node % columns;
            let neighbours = [
                (column > 0).then(|| node - 1),
                (column + 1 < columns).then_some(node + 1),
                node.checked_sub(columns),
                Some(node + columns).filter(|&above| above < count),
            ];
            for neighbour in neighbours.into_iter().flatten() {
                if unclaimed[neighbour] {
                    unclaimed[neighbour] = false;
                    region.push(neighbour);
                }
            }
        }
        regions.push(region);
    }
    regions
}
