//! The achievements there are.

use bevy::prelude::*;

/// The player has just done this. It is earned the first time, and ignored afterwards.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Feat {
    FirstLine,
    Fork,
    HoldMaster,
    Fifteen,
    CubeWin,
    QubicWin,
    Teacher,
    FirstBlood,
    Victory,
    TripleKill,
    Flawless,
    HomeRun,
    LongShot,
    BigHit,
    LastWorm,
    BeatMaster,
}

pub(super) struct Description {
    pub(super) feat: Feat,
    /// Stored in profiles, so it never changes.
    pub(super) id: &'static str,
    pub(super) title: &'static str,
    pub(super) task: &'static str,
}

const fn row(feat: Feat, id: &'static str, title: &'static str, task: &'static str) -> Description {
    Description { feat, id, title, task }
}

pub(super) const FEATS: [Description; 16] = [
    row(Feat::FirstLine, "first_line", "Three in a row", "Beat any AI at tic-tac-toe"),
    row(Feat::Fork, "fork", "Forked", "Beat Rules with a fork"),
    row(Feat::HoldMaster, "hold_master", "Stalemate", "Hold Master to a draw"),
    row(Feat::Fifteen, "fifteen", "It all adds up", "Beat an AI at Numerical"),
    row(Feat::CubeWin, "cube_win", "Third dimension", "Beat an AI on the Cube"),
    row(Feat::QubicWin, "qubic_win", "Four deep", "Beat Rules or Master at Qubic"),
    row(Feat::Teacher, "teacher", "Teacher", "Train the Learner"),
    row(Feat::FirstBlood, "first_blood", "First blood", "Kill an enemy worm"),
    row(Feat::Victory, "victory", "Top of the heap", "Beat the AI at worms"),
    row(Feat::TripleKill, "triple_kill", "Hat trick", "Kill three enemies in a turn"),
    row(Feat::Flawless, "flawless", "Not a scratch", "Win without losing a worm"),
    row(Feat::HomeRun, "home_run", "Home run", "Bat an enemy into the water"),
    row(Feat::LongShot, "long_shot", "Air mail", "Hit an enemy from 40 metres"),
    row(Feat::BigHit, "big_hit", "Heavy hitter", "Deal 100 damage in a turn"),
    row(Feat::LastWorm, "last_worm", "By a thread", "Win with 25 health or less"),
    row(Feat::BeatMaster, "beat_master", "Giant killer", "Beat a Master team at worms"),
];

impl Feat {
    pub(super) fn description(self) -> &'static Description {
        FEATS.iter().find(|row| row.feat == self).expect("every feat has a row")
    }
}
