use bevy::math::Vec2;
use worms_sim::{Level, Player, WeaponId};

use super::*;
use crate::driving::session::Session;

#[test]
fn through_a_royale_every_turn_is_announced_and_no_line_returns_within_twenty_turns() {
    let mut session = Session::new(MatchSetup::new(2, [Player::Ai(Level::Soldier); 6]));
    let mut commentator = Commentator::default();
    let mut returns = 0;
    while !session.is_finished() {
        session.tick_unattended();
        for event in session.game().events() {
            let before = commentator.used.clone();
            let remark = commentator.remark_on(event, session.game());
            assert!(remark.is_some() || !matches!(event, Event::Turn { .. }));
            for (line, earlier) in
                before.into_iter().filter(|(line, at)| commentator.used[line] != *at)
            {
                assert!(commentator.used[line] - earlier > 20, "{line}");
                returns += 1;
            }
        }
    }
    assert!(returns > 10, "the match is too short to tell");
}

#[test]
fn a_lead_is_news_once_and_is_a_comeback_for_a_team_that_was_far_behind() {
    let mut story = Story::default();
    let healths = [[400, 400], [400, 350], [400, 200], [210, 200], [150, 200], [150, 100]];
    let [red, blue] = [0, 1].map(TeamId);
    assert_eq!(
        healths.map(|healths| story.weigh_teams(&healths)),
        [
            None,
            Some(Twist::Lead(red)),
            None,
            None,
            Some(Twist::Comeback(blue)),
            Some(Twist::Lead(red))
        ]
    );
}

#[test]
fn four_hits_are_a_streak_and_hurting_a_team_mates_killer_is_revenge() {
    let game = Match::new(MatchSetup::new(1, [Player::Human; 2]));
    let [red, blue] = [0, 1].map(|team| WormId::new(TeamId(team), 0));
    let (cause, position, weapon) = (Cause::Fall, Vec2::ZERO, WeaponId::default());
    let shot =
        |damage| Event::ShotScored { worm: red, weapon, damage, friendly_damage: 0, kills: 0 };
    let mut story = Story::default();
    let twists = [9, 9, 9, 9, 0].map(|damage| story.follow(&shot(damage), &game));
    assert_eq!(twists[2..], [None, Some(Twist::Streak(red, 4)), Some(Twist::StreakEnds(red, 4))]);

    let team_mate = WormId::new(red.team(), 1);
    story.follow(&Event::Death { worm: team_mate, cause, by: Some(blue), position }, &game);
    story.follow(&Event::Damage { worm: blue, amount: 9, cause, by: Some(red), position }, &game);
    assert_eq!(story.follow(&shot(9), &game), Some(Twist::Revenge { avenger: red, on: blue }));
}

#[test]
fn braces_in_a_name_stay_as_they_are() {
    let blanks = [("worm", "{team}"), ("team", "worm")];
    assert_eq!(filled("{worm} of {team}, a team.", &blanks), "{team} of worm, a team.");
}
