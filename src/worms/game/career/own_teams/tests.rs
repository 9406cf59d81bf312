use serde_json::json;
use store::DataFolder;
use worms_sim::{Grave, Hat, MatchSetup, Outcome, Outfit, Voice};

use super::names::SQUAD;
use super::*;

const VERSION_1: &str = include_str!("../../../../../tests/fixtures/teams/v1.json");
const FAVOURITE: &str = "Les Vers Solitaires";

fn folder_with(file: &str) -> (tempfile::TempDir, DataFolder) {
    let place = tempfile::tempdir().unwrap();
    std::fs::write(place.path().join(OwnTeams::NAME), file).unwrap();
    let folder = DataFolder::at(place.path());
    (place, folder)
}

fn read(file: &str) -> OwnTeams {
    let (_place, folder) = folder_with(file);
    OwnTeams::read(&folder).unwrap()
}

fn names(teams: &OwnTeams) -> Vec<&str> {
    teams.all().iter().map(|team| team.name.as_str()).collect()
}

#[test]
fn a_file_of_version_1_opens_whole() {
    let teams = read(VERSION_1);
    assert_eq!(names(&teams), ["Wrigglers", FAVOURITE]);
    assert_eq!(teams.all()[1].record, Record { won: 7, lost: 3, drawn: 1, kills: 38 });
    let TeamSetup { name, worm_names, outfit, .. } = teams.first_team();
    assert_eq!(name, FAVOURITE);
    assert_eq!(worm_names[..3], ["Zoé", "Émile", "Boots"]);
    assert_eq!(outfit, Outfit { hat: Hat::Viking, grave: Grave::Anchor, voice: Voice::Opera });
    assert_eq!(teams.mended_names(), [""; 0]);
}

#[test]
fn whatever_names_a_file_holds_every_team_is_kept_and_can_play() {
    let long = "é".repeat(50);
    let odd_names = ["Moles", "Moles", "Moles 2", "", " \n", "Bell\u{7}", &long, &long];
    let team = |name| json!({ "name": name, "worm_names": vec![name; 20] });
    let file = json!({ "version": 1, "teams": odd_names.map(team), "favourite": long });
    let teams = read(&file.to_string());

    let (cut, numbered) = ("é".repeat(20), "é".repeat(18) + " 8");
    let expected = ["Moles", "Moles 2", "Moles 2 3", "Team", "Team 5", "Bell", &cut, &numbered];
    assert_eq!(names(&teams), expected);
    assert_eq!(teams.first_team().name, cut);
    assert!(teams.mended_names().contains(&numbered));
    for team in teams.all() {
        let mut setup = MatchSetup { worms_per_team: 16, ..MatchSetup::new(1, [Player::Human; 2]) };
        team.dress(&mut setup.teams[0]);
        assert_eq!(setup.check(), Ok(()), "{team:?}");
    }
}

#[test]
fn a_team_with_no_name_is_not_taken_for_the_favourite_of_a_file_that_has_none() {
    let teams = read(r#"{ "version": 1, "teams": [{ "name": "Moles" }, {}] }"#);
    assert_eq!(names(&teams), ["Moles", "Team"]);
    assert_eq!(teams.first_team().name, "Moles");
}

#[test]
fn a_hat_from_a_later_release_is_worn_as_a_helmet_and_stays_in_the_file() {
    let (place, folder) = folder_with(&VERSION_1.replace("\"cap\"", "\"fez\""));
    let hush = |teams: &mut OwnTeams| teams.edit("Wrigglers", |it| it.set_voice(Voice::Robot));
    let teams = OwnTeams::update(&folder, &mut Vec::new(), hush).unwrap();
    assert_eq!(teams.all()[0].outfit().hat, Hat::Helmet);
    assert_eq!(OwnTeams::read(&folder).unwrap(), teams);
    assert!(std::fs::read_to_string(place.path().join(OwnTeams::NAME)).unwrap().contains("fez"));
}

#[test]
fn new_teams_have_names_of_their_own_up_to_the_limit() {
    let mut teams = read(VERSION_1);
    while let Some(name) = teams.name_for_new_team() {
        teams.add(&name);
    }
    assert_eq!(HashSet::<&str>::from_iter(names(&teams)).len(), MOST_TEAMS);
    assert_eq!(teams.all().len(), MOST_TEAMS);
}

#[test]
fn a_renamed_team_keeps_its_record_and_stays_the_favourite_but_takes_no_others_name() {
    let mut teams = read(VERSION_1);
    assert_eq!(teams.new_name(FAVOURITE, " Wrigglers "), Err(NameError::Taken("Wrigglers".into())));
    assert_eq!(teams.new_name(FAVOURITE, "\t"), Err(NameError::Blank));
    teams.rename(FAVOURITE, "Wrigglers");
    assert_eq!(teams, read(VERSION_1));
    teams.rename(FAVOURITE, "Moles");
    let favourite = teams.favourite().unwrap();
    assert_eq!((favourite.name.as_str(), favourite.record.played()), ("Moles", 11));
}

#[test]
fn when_the_favourite_is_deleted_the_first_team_plays_and_then_the_usual_one() {
    let mut teams = read(VERSION_1);
    teams.remove(FAVOURITE);
    assert_eq!(teams.first_team().name, "Wrigglers");
    teams.remove("Wrigglers");
    assert_eq!(teams.first_team(), TeamSetup::usual(TeamId(0), Player::Human));
}

#[test]
fn the_last_worm_can_be_named_though_the_file_named_only_two() {
    let mut teams = read(VERSION_1);
    teams.edit(FAVOURITE, |team| team.rename_worm(SQUAD - 1, "Omega"));
    let names = teams.first_team().worm_names;
    assert_eq!([&names[1], &names[2], &names[SQUAD - 1]], ["Émile", "Boots", "Omega"]);
}

#[test]
fn a_record_counts_an_allys_win_as_its_own() {
    let mut setup = MatchSetup::new(1, [Player::Human; 3]);
    (setup.teams[0].alliance, setup.teams[2].alliance) = (Some(1), Some(1));
    let mut record = Record::default();
    for outcome in [Outcome::Won(TeamId(0)), Outcome::Won(TeamId(1)), Outcome::Draw] {
        record.add(&setup, TeamId(2), outcome, 2);
    }
    assert_eq!(record, Record { won: 1, lost: 1, drawn: 1, kills: 6 });
}
