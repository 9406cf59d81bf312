//! Team health along the top. For a spectator the teams slide into order as they rise and fall.

use std::cmp::Reverse;

use bevy::prelude::*;
use shell::pictures::icon;
use shell::theme;
use shell::theme::TextSize;
use shell::typography::{capitalised, fitted, one_line, set_text, text};
use worms_game::career::contest::Series;
use worms_sim::{MatchSetup, TeamId};
use worms_view::models::Portraits;
use worms_view::on_screen::{MatchOnScreen, MatchTime, Viewer};
use worms_view::{ViewSet, team_colour, team_ink, team_title};

use super::{BlocksLabels, bar, set_fill};
use crate::ALLIANCES;

const WIDEST_CARD: f32 = 190.0;
const PORTRAIT_SIDE: f32 = 36.0;
/// With more teams than this, a portrait is smaller to leave room for the name.
const ROOMY_TEAMS: usize = 6;
const SMALL_PORTRAIT_SIDE: f32 = 24.0;
/// Rates, per second.
const SLIDING_RATE: f32 = 6.0;
const DRAINING_RATE: f32 = 4.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (order_cards, outline_active_team, drain_bars, count_worms).in_set(ViewSet::Hud),
    );
}

#[derive(Component)]
struct Card {
    team: TeamId,
    /// How many places it is drawn from where it began.
    shift: f32,
}

#[derive(Component)]
struct Face(TeamId);

#[derive(Component)]
struct Fill {
    team: TeamId,
    share: Option<f32>,
}

#[derive(Component)]
struct Headcount(TeamId);

pub(super) fn spawn(
    hud: &mut ChildSpawnerCommands,
    game: &MatchOnScreen,
    backed: Option<TeamId>,
    portraits: &mut Portraits,
) {
    let setup = game.setup();
    let side = if setup.teams.len() > ROOMY_TEAMS { SMALL_PORTRAIT_SIDE } else { PORTRAIT_SIDE };
    let mut row = hud.spawn(Node { justify_content: JustifyContent::Center, ..default() });
    for team in setup.team_ids() {
        let footnote = match setup.team(team).temperament {
            Some(_) if backed == Some(team) => Some(("Your pick".to_owned(), theme::GOLD)),
            Some(temperament) => Some((capitalised(temperament.name()), theme::FADED_CREAM)),
            // A mission's briefing says who is a friend.
            None if game.session().attempt().is_some() => None,
            None => footnote(setup, team).map(|words| (words, theme::FADED_CREAM)),
        };
        let portrait = icon(portraits.bust(setup.team(team).outfit.hat, team_colour(team)), side);
        row.with_child(card(team, team_title(setup, team), portrait, footnote));
    }
}

/// Its alliance, and its wins in a best of three.
fn footnote(setup: &MatchSetup, team: TeamId) -> Option<String> {
    let alliance = setup.team(team).alliance.and_then(|number| ALLIANCES.get(usize::from(number)));
    let wins = Series::before(setup).map(|series| match series.wins(team) {
        1 => "1 win".to_owned(),
        wins => format!("{wins} wins"),
    });
    let parts = alliance.map(|name| format!("Alliance {name}")).into_iter().chain(wins);
    parts.reduce(|first, second| format!("{first} · {second}"))
}

fn card(
    team: TeamId,
    title: String,
    portrait: impl Bundle,
    footnote: Option<(String, Color)>,
) -> impl Bundle {
    let name = (
        Node { overflow: Overflow::clip(), ..theme::equal_column() },
        children![fitted(title, TextSize::Small, team_ink(team))],
    );
    let headcount = (Headcount(team), one_line("", TextSize::Tiny, theme::FADED_CREAM));
    let gauge =
        (theme::equal_column(), children![bar(8.0, team_colour(team), Fill { team, share: None })]);
    let display = if footnote.is_some() { Display::Flex } else { Display::None };
    let (words, ink) = footnote.unwrap_or_default();
    let face = (
        Face(team),
        Node {
            flex_grow: 1.0,
            justify_content: JustifyContent::SpaceBetween,
            padding: UiRect::axes(px(5), px(2)),
            border: UiRect::all(px(2)),
            border_radius: theme::CONTROL_CORNERS,
            row_gap: px(0),
            ..theme::column()
        },
        BackgroundColor(theme::PLATE),
        children![
            (Node { column_gap: px(2), ..theme::row() }, children![portrait, name]),
            (Node { column_gap: px(4), ..theme::row() }, children![gauge, headcount]),
            (Node { display, ..default() }, text(words, TextSize::Tiny, ink)),
        ],
    );
    let slot = Node {
        max_width: px(WIDEST_CARD),
        padding: UiRect::horizontal(px(2)),
        ..theme::equal_column()
    };
    (Card { team, shift: 0.0 }, slot, BlocksLabels, children![face])
}

pub(crate) fn ranking(game: &MatchOnScreen) -> Vec<TeamId> {
    rank_by_health(game.setup(), game.session().health_history())
}

/// Best first: the living by their health, then the fallen by how long they lasted. A team stands
/// with the best of its allies.
fn rank_by_health(setup: &MatchSetup, history: &[Vec<u32>]) -> Vec<TeamId> {
    let standing = |team: TeamId| {
        let last_alive = history.iter().rposition(|healths| healths[team.index()] > 0);
        last_alive.map(|turn| (turn, history[turn][team.index()]))
    };
    let mut teams: Vec<_> = setup.team_ids().collect();
    teams.sort_by_key(|&team| Reverse((setup.side_of(team).map(standing).max(), standing(team))));
    teams
}

fn order_cards(
    game: MatchOnScreen,
    viewer: Viewer,
    match_time: Res<MatchTime>,
    time: Res<Time>,
    mut cards: Query<(&mut Card, &mut UiTransform)>,
) {
    // A player wants their own card to stay where it is.
    if viewer.may_play() {
        return;
    }
    let ranking = ranking(&game);
    for (mut card, mut transform) in &mut cards {
        let Some(rank) = ranking.iter().position(|&team| team == card.team) else { continue };
        let shift = rank as f32 - card.team.index() as f32;
        card.shift.smooth_nudge(
            &shift,
            SLIDING_RATE,
            time.delta_secs().max(match_time.delta_secs()),
        );
        let moved = Val2::percent((card.shift * 100.0).round(), 0.0);
        transform.set_if_neq(UiTransform::from_translation(moved));
    }
}

fn outline_active_team(game: MatchOnScreen, mut faces: Query<(&Face, &mut BorderColor)>) {
    for (&Face(team), mut border) in &mut faces {
        let colour = if team == game.active().team() { theme::CREAM } else { theme::PLATE };
        border.set_if_neq(BorderColor::all(colour));
    }
}

fn drain_bars(
    game: MatchOnScreen,
    match_time: Res<MatchTime>,
    time: Res<Time>,
    mut fills: Query<(&mut Fill, &mut Node)>,
) {
    for (mut fill, mut node) in &mut fills {
        let full = game.session().health_history()[0][fill.team.index()].max(1) as f32;
        let worms = game.worms().filter(|worm| worm.team() == fill.team);
        let wanted = worms.map(|worm| f32::from(worm.health.0)).sum::<f32>() / full;
        let share = fill.share.get_or_insert(wanted);
        share.smooth_nudge(&wanted, DRAINING_RATE, time.delta_secs().max(match_time.delta_secs()));
        set_fill(&mut node, if (*share - wanted).abs() < 0.004 { wanted } else { *share });
    }
}

fn count_worms(game: MatchOnScreen, mut counts: Query<(&Headcount, &mut Text)>) {
    for (Headcount(team), mut text) in &mut counts {
        match game.worms().filter(|worm| worm.team() == *team).count() {
            0 => set_text(&mut text, "out"),
            alive => set_text(&mut text, format!("×{alive}")),
        }
    }
}

#[cfg(test)]
mod tests {
    use worms_sim::{Contest, Player};

    use super::*;

    fn two_against_one() -> MatchSetup {
        let mut setup = MatchSetup::new(1, [Player::Human; 3]);
        (setup.teams[0].alliance, setup.teams[2].alliance) = (Some(1), Some(1));
        setup
    }

    #[test]
    fn a_team_that_fell_first_ranks_above_the_losers_if_its_ally_wins() {
        let history = [vec![100, 100, 100], vec![0, 50, 80], vec![0, 0, 30]];
        assert_eq!(rank_by_health(&two_against_one(), &history), [2, 0, 1].map(TeamId));
    }

    #[test]
    fn a_card_names_the_alliance_and_the_score_of_a_series() {
        let single = two_against_one();
        assert_eq!(footnote(&single, TeamId(0)).unwrap(), "Alliance B");
        assert_eq!(footnote(&single, TeamId(1)), None);
        let series = MatchSetup { contest: Contest::BestOfThree(vec![TeamId(2)]), ..single };
        assert_eq!(footnote(&series, TeamId(0)).unwrap(), "Alliance B · 1 win");
        assert_eq!(footnote(&series, TeamId(1)).unwrap(), "0 wins");
    }
}
