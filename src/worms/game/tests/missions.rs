use std::sync::Arc;

use jiff::ToSpan;
use jiff::civil::date;
use worms_sim::{Controls, Level, Scheme};

use crate::career::own_teams::OwnTeams;
use crate::career::progress::{MOST_STARS, Progress};
use crate::driving::mission_check::{is_won_by_idling, stars_of_solution};
use crate::driving::session::Session;
use crate::missions::{Course, Defeat, Mission, Objective, Occasion, Verdict};

/// Red stands on a slab, between the sea and a target.
const DRILL: &str = r#"
    title = "Drill"
    briefing = ""
    emblem = "bat"
    turns = 2
    stars = [{ seconds = 1 }, "unhurt"]
    step = [{ say = "", until = { take = "bat" } }, { say = "", until = { reach = [14, 12] } }]
    [match]
    size = [40, 20]
    ground = [[[5, -2], [5, 8], [35, 8], [35, -2]]]
    [[match.team]]
    unlimited = ["bazooka", "bat"]
    worms = [{ at = [8, 12] }]
    [[match.team]]
    worms = [{ at = [30, 12] }]
"#;

fn begin(mission: &Arc<Mission>) -> Session {
    Session::on_mission(mission.clone(), OwnTeams::default().first_team())
}

fn verdict_of_holding(mut controls: Controls) -> Verdict {
    let mut session =
        begin(&Arc::new(Mission::read("drill", Occasion::Lesson, [DRILL, ""]).unwrap()));
    while session.tick(&mut controls) {}
    session.attempt().unwrap().verdict().unwrap()
}

#[test]
fn reaching_the_flag_wins_though_the_advice_was_ignored_and_a_slow_walk_costs_a_star() {
    assert!(matches!(verdict_of_holding(Controls::RIGHT), Verdict::Won { stars: 2, .. }));
}

#[test]
fn a_mission_is_lost_in_the_sea_or_by_running_out_of_turns() {
    assert_eq!(verdict_of_holding(Controls::LEFT), Verdict::Lost(Defeat::WipedOut));
    assert_eq!(verdict_of_holding(Controls::NONE), Verdict::Lost(Defeat::OutOfTurns));
}

#[test]
fn every_solution_wins_every_star() {
    for mission in Course::every_mission() {
        assert_eq!(
            stars_of_solution(mission),
            MOST_STARS,
            "scripts/solve-missions {}",
            mission.name
        );
    }
}

#[test]
fn idling_wins_nothing() {
    let dailies = (1..=8).map(|day| Arc::new(Mission::daily(date(2027, 1, day))));
    for mission in Course::every_mission().cloned().chain(dailies) {
        assert!(!is_won_by_idling(&mission), "{}", mission.title);
    }
}

#[test]
fn every_mission_is_briefed_in_two_sentences_and_names_only_what_it_has() {
    for mission in Course::every_mission() {
        assert_eq!(mission.briefing.matches(['.', '!', '?']).count(), 2, "{}", mission.name);
        assert!(
            Scheme::Standard.rules().weapon_named(&mission.emblem).is_some(),
            "{}",
            mission.name
        );
        let session = begin(mission);
        for step in &mission.steps {
            let exists = match &step.until {
                Objective::Take(weapon) => session.game().rules().weapon_named(weapon).is_some(),
                Objective::Beat(_) => step.until.places(session.game()).len() == 1,
                _ => true,
            };
            assert!(exists, "{}: {:?}", mission.name, step.until);
        }
    }
}

#[test]
fn the_campaign_rises_through_every_level() {
    let mut levels =
        Vec::from_iter(Course::Campaign.missions().iter().filter_map(|each| each.level()));
    levels.dedup();
    assert_eq!(levels, Level::ALL);
}

#[test]
fn one_mission_may_be_left_for_later_but_not_two() {
    let (campaign, mut progress) = (Course::Campaign, Progress::default());
    let open = |progress: &Progress| {
        campaign.missions().iter().filter(|mission| campaign.is_open(mission, progress)).count()
    };
    assert_eq!(open(&progress), 2);
    progress.add_stars(&campaign.missions()[1].name, 1);
    assert_eq!(open(&progress), 3);
}

#[test]
fn a_date_always_gives_the_same_challenge_and_no_other_date_gives_it() {
    let hash_on = |day| begin(&Arc::new(Mission::daily(day))).hash();
    let mut hashes = Vec::from_iter(date(2026, 12, 20).series(1.day()).take(24).map(hash_on));
    assert_eq!(hashes[0], hash_on(date(2026, 12, 20)));
    hashes.sort();
    hashes.dedup();
    assert_eq!(hashes.len(), 24);
}
