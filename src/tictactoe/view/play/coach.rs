//! What the coach has been asked for, and what the master has told it, off the main thread.

use bevy::prelude::*;
use bevy::window::RequestRedraw;
use shell::jobs::Job;
use tictactoe_game::ai::coach::Review;
use tictactoe_game::ai::{Analysis, Master, Verdict, coach};
use tictactoe_game::rules::{Cell, CellSet, Move, Naming, Position};

use super::{Playing, Request, Series};
use crate::ViewSet;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (follow_game, take_requests, consult_master)
            .chain()
            .in_set(Playing)
            .in_set(ViewSet::Advise),
    );
}

/// What is written on the free cells.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Notes {
    #[default]
    None,
    Verdicts,
    Memory,
}

#[derive(Component, Default)]
pub(super) struct Coach {
    notes: Notes,
    warns: bool,
    /// The position that the rest is about.
    position: Option<Position>,
    wants_hint: bool,
    job: Option<Job<CoachFinding>>,
    finding: Option<CoachFinding>,
}

enum CoachFinding {
    Analysis(Analysis),
    Review(Option<Review>),
}

impl Coach {
    pub(super) fn notes(&self) -> Notes {
        self.notes
    }

    pub(super) fn warns(&self) -> bool {
        self.warns
    }

    /// Where the rival of the person to move would finish a line, if they have asked to be told.
    pub(super) fn warnings(&self, series: &Series) -> CellSet {
        let position = series.position();
        match self.warns
            && (series.awaits_person() || series.lone_person().is_none())
            && !series.is_over()
        {
            true => position.line_ends(position.turn().other()),
            false => CellSet::EMPTY,
        }
    }

    /// Whether the player is being told of good moves. A warning shows only what is on the board.
    pub(super) fn is_helping(&self) -> bool {
        self.wants_hint || self.notes != Notes::None
    }

    /// On a board of marks, while verdicts are shown.
    pub(super) fn verdict_on(&self, cell: Cell) -> Option<Verdict> {
        let moves = &self.analysis().filter(|_| self.notes == Notes::Verdicts)?.moves;
        moves.iter().find(|(next, _)| next.cell == cell).map(|&(_, verdict)| verdict)
    }

    pub(super) fn is_thinking(&self) -> bool {
        self.job.is_some()
    }

    pub(super) fn owes_hint(&self) -> bool {
        self.wants_hint && self.analysis().is_none()
    }

    pub(super) fn analysis(&self) -> Option<&Analysis> {
        match &self.finding {
            Some(CoachFinding::Analysis(analysis)) => Some(analysis),
            _ => None,
        }
    }

    pub(super) fn hint(&self) -> Option<(Move, String)> {
        coach::hint(&self.position?, self.analysis().filter(|_| self.wants_hint)?, Naming::Places)
    }

    pub(super) fn review(&self) -> Option<&Review> {
        match &self.finding {
            Some(CoachFinding::Review(review)) => review.as_ref(),
            _ => None,
        }
    }

    fn toggle(&mut self, notes: Notes) {
        self.notes = if self.notes == notes { Notes::None } else { notes };
    }
}

fn follow_game(table: Single<(&Series, &mut Coach)>) {
    let (series, mut coach) = table.into_inner();
    let position = Some(*series.position());
    if coach.position != position {
        *coach = Coach { notes: coach.notes, warns: coach.warns, position, ..default() };
    }
}

fn take_requests(mut requests: MessageReader<Request>, table: Single<(&Series, &mut Coach)>) {
    let (series, mut coach) = table.into_inner();
    for request in requests.read().filter(|_| series.table().allows_help()) {
        match request {
            Request::Hint => coach.wants_hint = series.awaits_person() && !coach.wants_hint,
            Request::ToggleWarnings => coach.warns = !coach.warns,
            // Or the next game would be void before its first move.
            Request::NewGame | Request::NewGameSwapped if series.lone_person().is_some() => {
                (coach.notes, coach.wants_hint) = (Notes::None, false);
            }
            _ if series.puzzle().is_some() => {}
            Request::ToggleVerdicts => coach.toggle(Notes::Verdicts),
            Request::ToggleMemory => coach.toggle(Notes::Memory),
            _ => {}
        }
    }
}

fn consult_master(table: Single<(&Series, &mut Coach)>, mut redraw: MessageWriter<RequestRedraw>) {
    let (series, mut coach) = table.into_inner();
    if let Some(job) = &mut coach.job {
        coach.finding = job.poll();
        coach.job = coach.job.take().filter(|_| coach.finding.is_none());
        redraw.write(RequestRedraw);
        return;
    }
    // An AI's turn against a person passes too quickly for its verdicts to be read.
    let has_reader = series.awaits_person() || series.lone_person().is_none();
    let wants_analysis = coach.wants_hint || (coach.notes == Notes::Verdicts && has_reader);
    let wants_review = series.position().is_over() && series.puzzle().is_none();
    if (wants_analysis || wants_review) && coach.finding.is_none() {
        let (game, mut master) = (series.game().clone(), Master::default());
        coach.job = Some(Job::start(async move {
            match game.position().is_over() {
                true => CoachFinding::Review(coach::reviewing(&game, &mut master).await),
                false => CoachFinding::Analysis(master.analysing(game.position()).await),
            }
        }));
        redraw.write(RequestRedraw);
    }
}
