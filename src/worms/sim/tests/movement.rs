use super::*;

/// Rises from x = 22 to a plateau 6 m up.
fn ramp(degrees: f32) -> Stage {
    let normal = Vec2::from_angle(degrees.to_radians()).perp();
    duel().shape(move |point| {
        (point - Vec2::new(22.0, GROUND))
            .dot(normal)
            .max(point.y - GROUND - 6.0)
            .max(point.x - 60.0)
            .max(5.0 - point.y)
    })
}

#[test]
fn a_tap_turns_a_worm_round_without_a_step() {
    let mut game = duel().begin();
    let start = game.position(RED);
    game.hold(Controls::LEFT, 5);
    assert_eq!(
        (game.game.active_worm().unwrap().facing, game.position(RED)),
        (Facing::Left, start)
    );
    game.hold(Controls::LEFT, 63);
    assert_near(game.position(RED).x, start.x - 2.7, 0.05);
}

#[test]
fn a_rooted_worm_turns_round_but_neither_walks_nor_jumps() {
    let mut game = duel().rooted().begin();
    let start = game.position(RED);
    for buttons in [Controls::RIGHT, Controls::JUMP, Controls::LEFT] {
        game.hold(buttons, 30);
        assert_eq!(game.position(RED), start);
    }
    assert_eq!(game.game.active_worm().unwrap().facing, Facing::Left);
}

#[test]
fn a_worm_climbs_a_steep_slope_and_does_not_slide_back() {
    let mut game = ramp(60.0).begin();
    game.hold(Controls::RIGHT, 120);
    let halfway = game.position(RED);
    assert!(halfway.y > GROUND + 2.5 && halfway.y < GROUND + 5.0, "{halfway}");
    game.skip_turn();
    game.skip_turn();
    assert_eq!(game.position(RED), halfway);
}

#[test]
fn a_cliff_stops_a_walk() {
    let mut game = ramp(80.0).begin();
    game.hold(Controls::RIGHT, 240);
    assert_near(game.position(RED).y, GROUND + Worm::RADIUS, 0.3);
}

#[test]
fn a_jump_clears_a_gap_that_a_walk_falls_into() {
    let gap = || duel().hollow(Rect::new(20.5, 0.0, 22.7, 12.0)).begin();
    let mut jumper = gap();
    jumper.tap(Controls::JUMP);
    jumper.land();
    assert_near(jumper.position(RED).x, 23.5, 0.2);
    let mut walker = gap();
    walker.hold(Controls::RIGHT, 200);
    assert_eq!(walker.cause_of_death(RED), Some(Cause::Drowned));
}

#[test]
fn a_back_flip_reaches_a_ledge_that_a_jump_cannot() {
    let height_after = |facing: Facing, presses: &[Controls]| {
        let mut game = duel().rock(Rect::new(21.0, 5.0, 30.0, GROUND + 2.5)).begin();
        game.tap(facing.button());
        presses.iter().for_each(|&press| game.tap(press));
        game.land();
        game.position(RED).y - Worm::RADIUS - GROUND
    };
    assert_near(height_after(Facing::Right, &[Controls::JUMP]), 0.0, 0.1);
    assert_near(height_after(Facing::Left, &[Controls::JUMP, Controls::JUMP]), 2.5, 0.1);
    assert_near(height_after(Facing::Left, &[Controls::JUMP | Controls::AIM_UP]), 2.5, 0.1);
}

#[test]
fn a_long_fall_hurts_and_ends_the_turn_but_not_in_classic() {
    let fall = |stage: Stage| {
        let mut game = stage.rock(Rect::new(15.0, 5.0, 20.5, GROUND + 12.0)).begin();
        game.hold_until(Controls::RIGHT, |game| !game.active_worm().unwrap().motion.is_grounded());
        game.land();
        (game.health(RED), game.game.phase().takes_controls())
    };
    assert!(matches!(fall(duel()), (80..=90, false)), "{:?}", fall(duel()));
    assert_eq!(fall(duel().classic()), (100, true));
}

#[test]
fn a_worm_falls_when_its_ledge_is_shot_away() {
    let ledge = Rect::new(38.2, GROUND - 0.5, 38.8, GROUND);
    let stage = Stage::plain().hollow(Rect::new(30.0, 0.0, 50.0, 12.0)).rock(ledge);
    let mut game = stage.worm(RED, 29.0).worm(BLUE, 38.5).worm(BLUE_MATE, 90.0).begin();
    game.fire("shotgun", -4.5, 1);
    game.finish_turn();
    assert_eq!(game.cause_of_death(BLUE), Some(Cause::Drowned));
    assert_eq!(game.game.stats(RED.team()).hits, 1);
}

#[test]
fn a_jump_lands_exactly_as_rehearsed_and_nearly_always_as_forecast() {
    assert!(share_of_wrong_forecasts([Map::Hills, Map::Islands, Map::Caverns]) < 0.02);
    // More jumps glance off a wall or a landmark here, which the forecast only estimates.
    assert!(share_of_wrong_forecasts([Map::Arches, Map::Towers, Map::Tunnels]) < 0.1);
}

fn share_of_wrong_forecasts(maps: [Map; 3]) -> f32 {
    let mut errors = Vec::new();
    for map in maps {
        let mut game = Match::new(MatchSetup { map, ..MatchSetup::new(1, [Player::Human; 2]) });
        let mut opening = Snapshot { props: Vec::new(), ..game.opening().clone() };
        let ways =
            [Jump::Forward, Jump::BackFlip].map(|jump| Facing::BOTH.map(|side| (jump, side)));
        let ledges = game.terrain().open_ledges(Worm::RADIUS, 5.0, 38.0);
        for (ledge, &(jump, facing)) in ledges.into_iter().zip(ways.as_flattened().iter().cycle()) {
            (opening.worms[0].position, opening.worms[0].item.facing) = (ledge, facing);
            game.restart_from(opening.clone());
            let nothing = Obstacles::default();
            let (around, velocity) = (game.surroundings(&nothing), jump.velocity(facing));
            let forecast = forecast_landing(&around, ledge, velocity, false);
            let rehearsal = rehearse_landing(&around, ledge, velocity);
            game.tick(Controls::NONE);
            game.tick(Controls::JUMP | Controls::AIM_UP.when(jump == Jump::BackFlip));
            while game.active_worm().is_some_and(|worm| worm.motion != Motion::Standing) {
                game.tick(Controls::NONE);
            }
            let landed = game.active_worm().map(|worm| worm.position);
            assert_eq!(landed, Some(rehearsal.position).filter(|_| !rehearsal.drowns));
            errors.push(match landed {
                Some(position) => position.distance(forecast.position),
                None if forecast.drowns => 0.0,
                None => f32::MAX,
            });
        }
    }
    let wrong = errors.iter().filter(|&&error| error > Worm::RADIUS).count();
    println!("{maps:?}: {wrong} of {}", errors.len());
    assert!(errors.len() > 300);
    wrong as f32 / errors.len() as f32
}
