use std::collections::HashSet;

use store::DataFolder;
use worms_sim::{Level, Player, Temperament};

use super::*;

fn royale(seed: u64, teams: usize) -> MatchSetup {
    MatchSetup::new(seed, vec![Player::Ai(Level::Veteran); teams])
}

#[test]
fn every_team_has_its_own_name_and_look_and_every_temperament_has_three_teams() {
    assert_eq!(HashSet::<_>::from_iter(CAST.iter().map(|club| club.name)).len(), 16);
    let looks = CAST.iter().map(|club| (club.outfit.hat, club.outfit.grave));
    assert_eq!(HashSet::<_>::from_iter(looks).len(), 16);
    for temperament in Temperament::ALL {
        assert!(CAST.iter().filter(|club| club.temperament == temperament).count() >= 3);
    }
}

#[test]
fn the_backed_team_always_plays_in_any_seat_and_nobody_plays_twice() {
    let mut league = League::default();
    league.back(Some(&CAST[9]));
    let (mut seats, mut seen) = (HashSet::new(), HashSet::new());
    for seed in 0..60 {
        let setup = drawn(royale(seed, 4), league.backed());
        assert!(is_rated(&setup) && setup.check().is_ok());
        seats.insert(league.backed_in(&setup).unwrap());
        let names = HashSet::<_>::from_iter(setup.teams.into_iter().map(|team| team.name));
        assert_eq!(names.len(), 4);
        seen.extend(names);
    }
    assert_eq!((seats.len(), seen.len()), (4, CAST.len()));
}

#[test]
fn a_rating_follows_the_finishing_order_and_an_upset_counts_for_more() {
    let (mut league, setup) = (League::default(), drawn(royale(1, 3), None));
    let mut play = |ranking: [u8; 3]| {
        let is_in = |team, left: usize| u32::from(ranking[..left].contains(&team));
        let health = [3, 2, 1].map(|left| Vec::from_iter((0..3).map(|team| is_in(team, left))));
        league.enter(&Finish::of(&setup, &health, &format!("{ranking:?}")));
        ranking.map(|team| league.standing(&setup.team(TeamId(team)).name).change)
    };
    assert_eq!(play([0, 1, 2]), [24, 0, -24]);
    assert_eq!(play([2, 1, 0]), [26, 0, -26]);
    assert_eq!(league.table()[0].name, setup.teams[2].name);
    assert_eq!(
        league.standing(&setup.teams[2].name),
        Standing { rating: 1002, change: 26, played: 2, won: 1 }
    );
}

#[test]
fn a_match_between_levels_or_with_a_namesake_is_not_rated() {
    let mut uneven = drawn(royale(1, 2), None);
    uneven.teams[0].player = Player::Ai(Level::Legend);
    let mut namesake = drawn(royale(1, 2), None);
    namesake.teams[0].temperament = None;
    assert!(!is_rated(&uneven) && !is_rated(&namesake));
}

#[test]
fn a_file_of_version_1_opens_whole() {
    let folder = tempfile::tempdir().unwrap();
    let bytes = include_bytes!("../../../../../tests/fixtures/league/v1.json");
    std::fs::write(folder.path().join(League::NAME), bytes).unwrap();
    let league = League::read(&DataFolder::at(folder.path())).unwrap();
    assert_eq!(league.backed().unwrap().name, "Cold Feet");
    assert_eq!(
        league.standing("Cold Feet"),
        Standing { rating: 1041, change: 17, played: 2, won: 1 }
    );
    assert_eq!(league.table().last().unwrap().name, "Hat Pins");
}

#[test]
fn teams_that_go_out_together_tie_and_a_draw_is_no_win() {
    let (mut league, setup) = (League::default(), drawn(royale(1, 3), None));
    let finish = Finish::of(&setup, &[vec![9, 9, 9], vec![0, 2, 8], vec![0, 0, 0]], "a draw");
    league.enter(&finish);
    let result = |team| {
        let Standing { change, won, .. } = league.standing(&setup.team(team).name);
        (finish.place(team), change, won)
    };
    assert_eq!([0, 1, 2].map(TeamId).map(result), [(3, -24, 0), (1, 12, 0), (1, 12, 0)]);
}

#[test]
fn a_match_is_rated_once() {
    let (mut league, setup) = (League::default(), drawn(royale(1, 2), None));
    for hash in ["one", "one", "another"] {
        league.enter(&Finish::of(&setup, &[vec![9, 9], vec![9, 0]], hash));
    }
    assert_eq!(league.standing(&setup.teams[0].name).played, 2);
}
