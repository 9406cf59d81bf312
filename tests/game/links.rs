//! `craters open`.

use crate::harness::Player;

#[test]
fn a_bad_link_is_bad_usage_and_its_fault_is_named() {
    let finished = Player::new().run("open https://example.org/?map=moon");
    assert_eq!(finished.code, Some(2));
    assert!(finished.stderr.contains("moon"), "{}", finished.stderr);
}
