//! How a command ends when it does not succeed.

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

use store::StorageError;

use crate::flags::FlagError;

pub(super) type Outcome = Result<(), Failure>;

/// What a shell gives for any command that Ctrl-C ends.
pub(super) const INTERRUPTED_CODE: u8 = 130;

#[derive(Debug)]
pub(super) enum Failure {
    /// The work failed: exit code 1.
    Work(String),
    /// The work failed, and the output already says why: exit code 1.
    Reported,
    /// The arguments make no sense together: exit code 2.
    Usage(String),
    /// Whoever was reading the output has had enough, which is no fault.
    ClosedPipe,
    /// Ctrl-C came before the work was done.
    Interrupted,
}

impl Failure {
    pub(super) fn work(cause: impl Display) -> Self {
        Self::Work(cause.to_string())
    }

    pub(super) fn report(self) -> ExitCode {
        let (code, message) = match self {
            Self::Work(message) => (1, Some(message)),
            Self::Reported => (1, None),
            Self::Usage(message) => (2, Some(message)),
            Self::ClosedPipe => (0, None),
            Self::Interrupted => (INTERRUPTED_CODE, None),
        };
        if let Some(message) = message {
            remark(format_args!("error: {message}"));
        }
        ExitCode::from(code)
    }
}

/// A line on standard error. Unlike `eprintln!`, it cannot panic.
pub(super) fn remark(message: impl Display) {
    let _nobody_is_listening = writeln!(io::stderr(), "{message}");
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::work(error),
        }
    }
}

impl From<StorageError> for Failure {
    fn from(error: StorageError) -> Self {
        Self::work(error)
    }
}

impl From<FlagError> for Failure {
    fn from(error: FlagError) -> Self {
        match error {
            FlagError::Usage(message) => Self::Usage(message),
            FlagError::File(message) => Self::Work(message),
        }
    }
}
