use serde_json::{Value, json};

use crate::harness::Player;

fn duel(arguments: &str) -> Value {
    Player::new().run(&format!("duel --json {arguments}")).json_lines().remove(0)
}

#[test]
fn two_masters_get_the_known_result_on_each_solved_board() {
    for (variant, first_wins) in [("classic", 0), ("numerical", 20), ("cube", 20)] {
        assert_eq!(
            duel(&format!(
                "--variant {variant} --first master --second master --games 20 --seed 1"
            )),
            json!({"games": 20, "first_wins": first_wins, "second_wins": 0, "draws": 20 - first_wins})
        );
    }
}

#[test]
fn the_seed_decides_the_games() {
    let with_seed = |seed| duel(&format!("--first random --second learner --seed {seed}"));
    assert_eq!(with_seed(1), with_seed(1));
    assert_ne!(with_seed(1), with_seed(2));
}

/// A slice of the 100 games a side that `docs/tictactoe-ai.md` reports.
#[test]
#[ignore = "slow"]
fn the_master_beats_rules_at_qubic_from_either_side() {
    let games = "--variant qubic --games 2 --seed 1";
    assert_eq!(duel(&format!("{games} --first master --second rules"))["first_wins"], 2);
    assert_eq!(duel(&format!("{games} --first rules --second master"))["second_wins"], 2);
}

#[test]
#[ignore = "slow"]
fn the_master_beats_rules_at_ultimate_and_rules_beats_random() {
    let games = "--variant ultimate --seed 1 --games";
    assert_eq!(duel(&format!("{games} 1 --first rules --second master"))["second_wins"], 1);
    let rules_wins =
        duel(&format!("{games} 200 --first random --second rules"))["second_wins"].as_u64();
    assert!(rules_wins > Some(150), "{rules_wins:?}");
}
