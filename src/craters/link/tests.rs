use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use tictactoe_game::rules::Variant;
use worms_game::career::contest::quick_match;
use worms_game::career::league;
use worms_game::missions::Mission;
use worms_game::sharing::challenge::{query_for, query_for_mission};
use worms_sim::{Level, Map, MatchSetup, Player, Scheme, TeamId, TeamSetup, Theme};

use super::*;

fn opened(link: &str) -> NextMatch {
    match read(link) {
        Ok(Start::Worms(next_match)) => *next_match,
        Ok(_) => panic!("{link} is no match"),
        Err(error) => panic!("{link}: {error}"),
    }
}

fn match_of(link: &str) -> MatchSetup {
    let NextMatch::New(setup) = opened(link) else { panic!("{link} is no new match") };
    setup
}

fn refusal(link: &str) -> String {
    read(link).err().unwrap_or_else(|| panic!("{link} was taken")).to_string()
}

#[test]
fn a_link_names_a_match_as_the_flags_do() {
    let setup =
        match_of("https://example.org/a/?worms&seed=7&teams=2&worms=3&ai=master&map=towers");
    assert_eq!((setup.seed, setup.worms_per_team, setup.map), (7, 3, Map::Towers));
    let players = Vec::from_iter(setup.teams.iter().map(|team| team.player));
    assert_eq!(players, [Player::Human, Player::Ai(Level::Master)]);

    let royale = match_of("?royale&league");
    assert!(royale.teams.len() == 8 && league::is_rated(&royale));
}

#[test]
fn a_link_names_a_mission_a_puzzle_or_a_board() {
    assert!(
        matches!(opened("?mission=high-tide"), NextMatch::Mission(it, _) if it.name == "high-tide")
    );
    assert!(matches!(read("?puzzle=120"), Ok(Start::Puzzle(119))));
    assert!(
        matches!(read("?variant=cube"), Ok(Start::TicTacToe(it)) if it.variant == Variant::Cube)
    );
    assert!(matches!(read("https://example.org/?fbclid=1#top"), Ok(Start::Splash)));
}

#[test]
fn a_link_as_other_sites_pass_it_on_is_the_same_link() {
    let plain = match_of("?seed=7&ai=rookie,master&turn-time=45");
    assert_eq!(match_of("?Seed=7&&ai=Rookie%2CMASTER+&turn_time=45&utm_source=chat#x?y"), plain);
}

#[test]
fn a_bad_link_is_refused_with_its_fault() {
    for (link, fault) in [
        ("?teams=9", "9 is not in 2..=8"),
        ("?map=moon", "possible values: hills"),
        ("?colour=red", "unexpected argument 'colour'"),
        ("?help", "unexpected argument 'help'"),
        ("?puzzle=0", "0 is not in 1..=120"),
        ("?mission=high-tyde", "high-tide"),
        ("?teams=2&humans=3", "humans 3 is more than the 2 teams"),
        ("?map=https://example.org/a.png", "only the game's own maps"),
        ("?scheme=Cargo.toml", "only the game's own maps"),
        (&format!("?seed={}", "1".repeat(2000)), "limit of 2000"),
    ] {
        assert!(refusal(link).contains(fault), "{link}: {}", refusal(link));
    }
}

#[test]
fn any_link_is_a_sound_match_or_one_short_line_of_text() {
    let names = "worms royale tictactoe seed teams ai league scheme map theme turn-time humans \
                 mission date rules puzzle variant first - = %3D";
    let values = "0 1 2 8 -1 255 18446744073709551616 master rookie,,legend caverns basic daily \
                  true %00 %1b%5B2J %0A%0A %E2%80%AE %FF <script> ../x.png -- é";
    let [names, values] = [names, values].map(|words| Vec::from_iter(words.split(' ').chain([""])));
    let mut dice = rand_pcg::Pcg32::seed_from_u64(1);
    let (mut matches, mut refusals) = (0, 0);
    for _ in 0..5000 {
        let pairs = Vec::from_iter((0..dice.random_range(1..4)).map(|_| {
            format!("{}={}", names.choose(&mut dice).unwrap(), values.choose(&mut dice).unwrap())
        }));
        match read(&format!("?{}", pairs.join("&"))).map_err(|error| error.to_string()) {
            Ok(Start::Worms(next_match)) => {
                if let NextMatch::New(setup) = *next_match {
                    assert_eq!(setup.check(), Ok(()), "{pairs:?}");
                    matches += 1;
                }
            }
            Ok(_) => {}
            Err(reason) => {
                let is_plain = !reason.contains(|it: char| it.is_control() || it == '\u{202e}');
                assert!(is_plain && reason.chars().count() <= LONGEST_REASON, "{reason:?}");
                refusals += 1;
            }
        }
    }
    assert!(matches > 50 && refusals > 50, "{matches} and {refusals}");
}

#[test]
fn the_link_that_a_result_gives_opens_the_same_match() {
    let ais = [Level::Rookie, Level::Legend, Level::Rookie].map(Player::Ai);
    let royale = MatchSetup::new(u64::MAX, ais).with_rules(Scheme::Basic.rules());
    let friends = MatchSetup::new(3, [Player::Human; 2]);
    let quick = quick_match(9, TeamSetup::usual(TeamId(0), Player::Human), Level::Soldier);
    for setup in [
        MatchSetup { turn_time: 77, worms_per_team: 16, ..royale.clone() },
        league::drawn(royale, None),
        MatchSetup { map: Map::Caverns, theme: Some(Theme::Glacier), ..friends },
        MatchSetup { contest: Default::default(), ..quick },
    ] {
        assert_eq!(match_of(&format!("?{}", query_for(&setup).unwrap())), setup);
    }
}

#[test]
fn a_link_to_a_daily_challenge_opens_that_days() {
    let daily = Mission::daily(jiff::civil::date(2026, 2, 3));
    let query = query_for_mission(&daily);
    assert_eq!(query, "mission=daily&date=2026-02-03&rules=1");
    assert!(
        matches!(opened(&format!("?{query}")), NextMatch::Mission(it, _) if it.occasion == daily.occasion)
    );
    assert!(refusal("?mission=daily&date=2026-02-30").contains("date"));
    assert!(refusal("?mission=domino&date=2026-02-03").contains("only `daily`"));
}

#[test]
fn a_match_that_flags_cannot_describe_has_no_link() {
    let ai = Player::Ai(Level::Veteran);
    let [mut allied, mut own_rules] = [(); 2].map(|()| MatchSetup::new(1, [Player::Human, ai, ai]));
    allied.teams[..2].iter_mut().for_each(|team| team.alliance = Some(0));
    std::sync::Arc::make_mut(&mut own_rules.rules).gravity += 1.0;
    for setup in [allied, own_rules, MatchSetup::new(1, [ai, Player::Human])] {
        assert_eq!(query_for(&setup), None);
    }
}
