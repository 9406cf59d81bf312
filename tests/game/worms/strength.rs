//! A few matches of each pairing in `docs/worms-ai.md`, with margins wide enough for so few.

use super::*;

/// The teams of one level in a pairing, over all three maps with sides swapped.
struct Record(Vec<(bool, Value)>);

impl Record {
    fn of(level: &str, flags: &str, seeds: u32) -> Self {
        let player = Player::new();
        let play = |map| {
            simulate(
                &player,
                &format!("{flags} --map {map} --seed 1 --matches {seeds} --swap-sides"),
            )
        };
        let mut teams = Vec::new();
        for line in ["hills", "islands", "caverns"].into_iter().flat_map(play) {
            let all = line["teams"].as_array().unwrap().iter().enumerate();
            let own = all.filter(|(_, team)| team["ai"] == level);
            teams.extend(own.map(|(index, team)| (line["winner"] == index, team.clone())));
        }
        Self(teams)
    }

    fn wins(&self) -> f64 {
        self.0.iter().filter(|(won, _)| *won).count() as f64 / self.0.len() as f64
    }

    fn ratio(&self, part: &str, whole: &str) -> f64 {
        let total =
            |field: &str| self.0.iter().map(|(_, team)| team[field].as_f64().unwrap()).sum::<f64>();
        total(part) / total(whole)
    }
}

#[test]
fn a_classic_rookie_nearly_always_fires_and_often_hits() {
    let rookie = Record::of("rookie", "--scheme classic --ai rookie", 6);
    assert!(rookie.ratio("shots", "turns") >= 0.9 && rookie.ratio("hits", "shots") >= 0.35);
}

#[test]
#[ignore = "slow"]
fn a_veteran_beats_a_rookie_and_seldom_wastes_a_turn() {
    let veteran = Record::of("veteran", "--teams 2 --ai veteran,rookie", 5);
    assert!(veteran.wins() >= 0.7 && veteran.ratio("shots", "turns") > 0.95);
}

#[test]
#[ignore = "slow"]
fn a_master_beats_a_veteran_hits_and_spares_its_friends() {
    let master = Record::of("master", "--teams 2 --ai master,veteran", 8);
    assert!(master.wins() >= 0.65 && master.ratio("shots", "turns") > 0.95);
    assert!(
        master.ratio("hits", "shots") >= 0.85
            && master.ratio("friendly_damage", "damage_dealt") < 0.05
    );
}

#[test]
#[ignore = "slow"]
fn a_soldier_hits_about_half_its_shots_and_comes_between_rookie_and_veteran() {
    let [over_rookie, under_veteran] = ["rookie", "veteran"]
        .map(|other| Record::of("soldier", &format!("--teams 2 --ai soldier,{other}"), 5));
    assert!(over_rookie.wins() >= 0.7 && under_veteran.wins() <= 0.3);
    let hits = Record::of("soldier", "--teams 2 --ai soldier", 6).ratio("hits", "shots");
    assert!((0.45..=0.6).contains(&hits), "{hits}");
}

#[test]
#[ignore = "slow"]
fn a_legend_beats_a_master() {
    assert!(Record::of("legend", "--teams 2 --ai legend,master", 6).wins() >= 0.7);
}
