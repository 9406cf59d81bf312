//! A match plays the same in a fork, and however its entities are stored.

use bevy::ecs::prelude::{Component, Entity, Or, With};

use super::*;

/// Worms, barrels and a mine within reach of one another.
fn crowd() -> Stage {
    let worms =
        Stage::plain().worm(RED, 20.0).worm(BLUE, 38.5).worm(RED_MATE, 40.0).worm(BLUE_MATE, 41.5);
    worms
        .prop(PropKind::Barrel, 37.0)
        .prop(PropKind::Barrel, 43.0)
        .prop(PropKind::Mine, 45.0)
        .wind(1.0)
}

/// Jumps, throws a cluster bomb into the crowd, and walks off.
fn script() -> impl Iterator<Item = Controls> + Clone {
    let bomb = Controls::choosing(weapon("cluster_bomb"));
    let runs = [
        (bomb, 1),
        (Controls::JUMP, 1),
        (Controls::NONE, 90),
        (Controls::FIRE, 40),
        (Controls::LEFT, 120),
    ];
    runs.into_iter()
        .flat_map(|(controls, ticks)| std::iter::repeat_n(controls, ticks))
        .chain(std::iter::repeat(Controls::NONE))
}

/// The events of each tick, up to the one on which the shot has done all that it will.
fn events_of(
    mut play: impl FnMut(Controls) -> Vec<Event>,
    script: impl Iterator<Item = Controls>,
) -> Vec<Vec<Event>> {
    let is_scored =
        |events: &Vec<Event>| events.iter().any(|event| matches!(event, Event::ShotScored { .. }));
    script.take(3000).map(&mut play).take_while(|events| !is_scored(events)).collect()
}

fn events_in(mut game: Match) -> Vec<Vec<Event>> {
    let play = |controls| {
        game.tick(controls);
        game.events().to_vec()
    };
    events_of(play, script())
}

#[test]
fn a_fork_from_any_tick_plays_on_exactly_as_the_match_does_and_leaves_it_alone() {
    let expected = events_in(crowd().begin().game);
    let explosions =
        expected.iter().flatten().filter(|event| matches!(event, Event::Explosion { .. }));
    assert!(explosions.count() > 6, "the story must be eventful");
    let mut game = crowd().begin().game;
    let mut fork = Fork::of(&game, 0);
    for (tick, controls) in script().take(expected.len()).enumerate() {
        if tick % 13 == 0 {
            fork.catch_up_with(&game, 7);
            let play = |controls| {
                fork.tick(controls);
                fork.events().to_vec()
            };
            assert_eq!(events_of(play, script().skip(tick)), expected[tick..], "from tick {tick}");
        }
        game.tick(controls);
        assert_eq!(game.events(), expected[tick]);
    }
}

#[test]
fn a_fork_tells_nothing_of_the_wind_to_come() {
    let mut game = duel().begin();
    let mut fork = Fork::of(&game.game, 7);
    game.skip_turn();
    fork.tick(Controls::SKIP);
    while fork.turn() == 0 {
        fork.tick(Controls::NONE);
    }
    assert_ne!(fork.wind(), game.game.wind());
}

#[test]
fn an_extra_component_on_anything_changes_nothing() {
    #[derive(Component)]
    struct Poisoned;

    let expected = events_in(crowd().begin().game);
    for index in 0..7 {
        let mut game = crowd().begin().game;
        let mut bodies = game.world.query_filtered::<Entity, Or<(With<Worm>, With<Prop>)>>();
        let entity = bodies.iter(&game.world).nth(index).unwrap();
        game.world.entity_mut(entity).insert(Poisoned);
        assert_eq!(events_in(game), expected);
    }
}
