use std::collections::HashSet;

use super::*;

fn setup(seed: u64, map: Map, teams: usize, worms_per_team: u8) -> MatchSetup {
    MatchSetup { map, worms_per_team, ..MatchSetup::new(seed, vec![Player::Human; teams]) }
}

#[test]
fn every_seed_deploys_its_teams_in_groups_on_dry_land_away_from_mines() {
    for (seed, map) in (0..90).zip(Map::ALL.into_iter().cycle()) {
        let (teams, squad) = [(2, 1), (4, 4), (8, 16), (2, 10), (8, 8)][seed as usize % 5];
        let game = Match::new(setup(seed, map, teams, squad));
        let mut worms: Vec<_> = game.worms().collect();
        assert_eq!(worms.len(), teams * usize::from(squad));
        worms.sort_by(|a, b| a.position.x.total_cmp(&b.position.x));
        for worm in &worms {
            let ground = game.terrain().nearest(worm.position, 1.0).unwrap();
            assert_near(ground.distance, Worm::RADIUS, 0.01);
            assert!(
                game.terrain().distance(worm.position) > 0.0
                    && worm.position.y > game.water() + 1.0
            );
            let others =
                worms.iter().filter(|other| other.id != worm.id).map(|other| other.position);
            let mut company = others.chain(game.props().map(|prop| prop.position));
            assert!(company.all(|other| other.distance(worm.position) >= MINE_TRIGGER_RANGE));
        }
        let leftmost = |team| worms.iter().find(|worm| worm.team() == team).unwrap().position.x;
        let rightmost = |team| worms.iter().rfind(|worm| worm.team() == team).unwrap().position.x;
        for worm in &worms {
            let is_among =
                |team| leftmost(team) < worm.position.x && worm.position.x < rightmost(team);
            assert!(game.setup().team_ids().all(|team| team == worm.team() || !is_among(team)));
        }
    }
}

#[test]
fn no_worm_is_offered_a_sealed_cave() {
    let cave = Rect::new(40.0, 4.0, 50.0, 8.0);
    let in_cave = |stage: Stage| {
        let ledges = stage.into_match().terrain().open_ledges(Worm::RADIUS, 3.0, 30.0);
        ledges.into_iter().filter(|&ledge| cave.contains(ledge)).count()
    };
    assert_eq!(in_cave(duel().hollow(cave)), 0);
    assert!(in_cave(duel().hollow(cave).hollow(Rect::new(40.0, 6.0, 42.0, 12.0))) > 10);
}

#[test]
fn every_map_has_overhangs_and_closed_outlines_with_the_ground_on_the_left() {
    for map in Map::ALL {
        let mut terrain = Match::new(setup(5, map, 4, 4)).terrain().clone();
        let segments = |terrain: &Terrain| -> Vec<_> {
            terrain.chunks().flat_map(|chunk| terrain.contour(chunk).outline).collect()
        };
        let is_overhang = |[a, b]: &[Vec2; 2]| b.x > a.x && a.y > 5.0;
        assert!(segments(&terrain).into_iter().filter(is_overhang).count() > 20, "{map:?}");
        terrain.edit(Edit::crater(Vec2::new(48.0, 8.0), 3.0));
        terrain.edit(Edit::Fill(Shape::Beam {
            ends: [Vec2::new(44.0, 7.0), Vec2::new(52.0, 9.0)],
            radius: 0.3,
        }));
        let ends = |end: usize| -> HashSet<_> {
            segments(&terrain)
                .iter()
                .map(|segment| segment[end].to_array().map(f32::to_bits))
                .collect()
        };
        assert_eq!(ends(0), ends(1));
        let enclosed: f32 = segments(&terrain).iter().map(|[a, b]| a.perp_dot(*b) / 2.0).sum();
        let fill = terrain.chunks().flat_map(|chunk| terrain.contour(chunk).fill);
        let filled: f32 = fill.map(|[a, b, c]| (b - a).perp_dot(c - a) / 2.0).sum();
        assert_near(enclosed, filled, 1.0);
    }
}

#[test]
fn an_edit_revises_the_chunks_that_it_changes_and_no_others() {
    let before = Match::new(setup(5, Map::Hills, 4, 4)).terrain().clone();
    for step in 0..30 {
        let (centre, radius) =
            (Vec2::new(37.0 + step as f32 * 0.31, 5.5 + (step % 5) as f32 * 3.0), 2.0);
        let ends = [centre, centre + Vec2::new(3.0, 1.0)];
        let shape = [
            Shape::Disc { centre, radius },
            Shape::Capsule { ends, radius },
            Shape::Beam { ends, radius },
        ][step % 3];
        let mut after = before.clone();
        after.edit([Edit::Dig, Edit::Fill][step % 2](shape));
        for chunk in before.chunks() {
            let is_revised = before.revision(chunk) != after.revision(chunk);
            assert!(is_revised || before.contour(chunk) == after.contour(chunk));
            assert!(
                !is_revised || !chunk.bounds().intersect(shape.bounds().inflate(1.0)).is_empty()
            );
        }
    }
}

#[test]
fn a_worm_walks_over_a_bridge_unless_a_later_crater_has_cut_it() {
    let bridge = Edit::Fill(Shape::Beam {
        ends: [21.0, 29.0].map(|x| Vec2::new(x, GROUND - 0.3)),
        radius: 0.3,
    });
    let crater = Edit::crater(Vec2::new(25.0, GROUND), 1.5);
    let gets_across = |edits: [Edit; 2]| {
        let mut game = duel().hollow(Rect::new(22.0, 0.0, 28.0, 12.0)).begin();
        game.game.restart_from(Snapshot { edits: edits.to_vec(), ..game.game.opening().clone() });
        game.hold(Controls::RIGHT, 240);
        game.game.worm(RED).is_some_and(|worm| worm.position.x > 29.0)
    };
    assert_eq!([[crater, bridge], [bridge, crater]].map(gets_across), [true, false]);
}

#[test]
fn a_blast_far_out_at_sea_leaves_a_state_that_a_file_can_hold() {
    let mut game =
        duel().scheme(&METEOR.replace("impact_fused = {}", "fused = { seconds = 0.1 }")).begin();
    game.tap(Controls::pointing_at(Target::nearest(Vec2::new(4000.0, 30.0))));
    game.tap(Controls::FIRE);
    game.finish_turn();
    assert_eq!(game.explosions().len(), 1);
    assert_eq!(
        game.game.opening().check(game.game.setup(), game.game.terrain().original()),
        Ok(())
    );
}

#[test]
fn the_usual_names_are_all_different() {
    let setup = setup(0, Map::Hills, 8, 16);
    let names: HashSet<_> = setup.teams.iter().flat_map(|team| &team.worm_names).collect();
    assert_eq!((names.len(), setup.check()), (128, Ok(())));
}

#[test]
fn teams_start_in_groups_unless_the_rules_mix_them() {
    for seed in 0..4 {
        let teams_from_the_left = |mixed_placement| {
            let mut setup = MatchSetup::new(seed, [Player::Human; 3]);
            std::sync::Arc::make_mut(&mut setup.rules).mixed_placement = mixed_placement;
            let mut worms: Vec<_> = Match::new(setup).worms().collect();
            worms.sort_by(|a, b| a.position.x.total_cmp(&b.position.x));
            Vec::from_iter(worms.iter().map(|worm| worm.team()))
        };
        assert_eq!(teams_from_the_left(false).chunk_by(TeamId::eq).count(), 3);
        for stretch in teams_from_the_left(true).chunks_mut(3) {
            stretch.sort();
            assert_eq!(stretch, [0, 1, 2].map(TeamId));
        }
    }
}
