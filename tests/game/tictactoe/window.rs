use crate::desktop::Desktop;
use crate::harness::Player;

/// In a 1280×720 window.
const PLAY_AGAIN: (u32, u32) = (143, 479);

/// The middle of each classic tile in a 1280×720 window.
fn click_cell(desktop: &Desktop, cell: u32) {
    let (column, row) = ((cell - 1) % 3, (cell - 1) / 3);
    desktop.click(612 + 162 * column, 210 + 127 * row);
}

#[test]
fn real_clicks_beat_the_rules_ai_with_a_fork_and_start_another_game() {
    let player = Player::new();
    let mut desktop = Desktop::open(&player, "tictactoe --seed 1");
    let mut play = |cell| {
        click_cell(&desktop, cell);
        desktop.wait_for("position: ");
        let reply = desktop.wait_for("position: ");
        desktop.wait_for("Your move");
        reply.rsplit(' ').next().unwrap().to_owned()
    };
    assert_eq!(play(1), "x...o....");
    let corner_to_block = play(9).rfind('o').map(|index| if index == 6 { 3 } else { 7 }).unwrap();
    let board = play(corner_to_block);
    let ways_to_win = if corner_to_block == 3 { [2, 6] } else { [4, 8] };
    let open = ways_to_win.into_iter().find(|&cell| board.as_bytes()[cell as usize - 1] == b'.');

    click_cell(&desktop, 5);
    desktop.wait_for(&format!("refused: {board}"));
    click_cell(&desktop, open.unwrap());
    desktop.wait_for("You win!");
    desktop.wait_for("offering another game");
    let (x, y) = PLAY_AGAIN;
    desktop.click(x, y);
    desktop.wait_for("position: .........");
    desktop.assert_nothing_went_wrong();
    let profile = std::fs::read_to_string(player.home().join("profile.json")).unwrap();
    assert!(profile.contains("\"fork\""), "{profile}");
}
