//! Each temperament, and a grudge, shows in what a team does over a few royales.

use bevy::math::Vec2;
use worms_sim::{Event, Level, MatchSetup, Player, Temperament};

use crate::driving::session::Session;

const SEEDS: u64 = 10;

#[derive(Clone, Copy, Debug, Default)]
struct Habits {
    turns: f32,
    wounds: f32,
    rifle_shots: f32,
    close_wounds: f32,
    rides: f32,
    digs: f32,
    escapes: f32,
}

#[test]
#[ignore = "slow"]
fn each_temperament_leads_the_others_in_its_own_habit_and_grudges_draw_fire() {
    let mut habits = [Habits::default(); 5];
    let (mut on_the_resented, mut by_chance) = (0.0, 0.0);
    for seed in 0..SEEDS {
        let mut setup = MatchSetup::new(seed, [Player::Ai(Level::Veteran); 5]);
        for (team, temperament) in setup.teams.iter_mut().zip(Temperament::ALL) {
            team.temperament = Some(temperament);
        }
        let mut session = Session::new(MatchSetup { worms_per_team: 3, ..setup });
        let (mut grudge, mut muzzle) = (None, Vec2::ZERO);
        while !session.is_finished() {
            session.tick_unattended();
            let game = session.game();
            let own = &mut habits[game.active().team().index()];
            for event in game.events() {
                match *event {
                    Event::Turn { worm, .. } => {
                        own.turns += 1.0;
                        grudge = game.grudge(worm.team());
                    }
                    Event::Shot { position, weapon, .. } => {
                        muzzle = position;
                        own.rifle_shots += f32::from(game.weapon(weapon).name == "long_rifle");
                        own.digs += f32::from(game.weapon(weapon).traits().drills);
                    }
                    Event::Damage { worm, by: Some(by), position, .. }
                        if by.team() != worm.team() =>
                    {
                        own.wounds += 1.0;
                        own.close_wounds += f32::from(muzzle.distance(position) < 4.0);
                        if let Some(against) = grudge {
                            let enemies = || game.worms().filter(|it| it.team() != by.team());
                            let resented = enemies().filter(|it| it.team() == against).count();
                            on_the_resented += f32::from(worm.team() == against);
                            by_chance += resented as f32 / enemies().count().max(1) as f32;
                        }
                    }
                    Event::ToolUsed { tool, is_again: false, .. } => {
                        match game.weapon(tool).tool_traits() {
                            tool if tool.tunnel_length.is_some() => own.digs += 1.0,
                            tool if tool.is_placed => own.escapes += 1.0,
                            _ => own.rides += 1.0,
                        }
                    }
                    _ => {}
                }
            }
        }
    }
    let leader = |measure: fn(&Habits) -> f32| {
        let of = |temperament: &Temperament| measure(&habits[*temperament as usize]);
        Temperament::ALL.into_iter().max_by(|a, b| of(a).total_cmp(&of(b))).unwrap()
    };
    let leaders = [
        leader(|it| it.rifle_shots / it.turns),
        leader(|it| it.close_wounds / it.wounds),
        leader(|it| it.rides / it.turns),
        leader(|it| it.digs / it.turns),
        leader(|it| it.escapes / it.turns),
    ];
    assert_eq!(leaders, Temperament::ALL, "{habits:#?}");
    assert!(on_the_resented > 1.3 * by_chance, "{on_the_resented} against {by_chance}");
}
