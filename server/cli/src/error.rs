use std::{io, process::ExitCode};

use engine::{
    generate::{GaveUp, KindError},
    import::{ImportError, Unwritable},
};

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Kind(#[from] KindError),
    #[error("only Sudoku has variants")]
    NoVariants,
    #[error(transparent)]
    GaveUp(#[from] GaveUp),
    #[error("cannot read {name}: {source}")]
    Read { name: String, source: io::Error },
    #[error("{name}: {source}")]
    Import { name: String, source: ImportError },
    #[error("{name}: {source}")]
    Picture { name: String, source: vision::Error },
    #[error("{name}: none of the picture's grids could be read")]
    NoGridRead { name: String },
    #[error("line {line}: {source}")]
    Link { line: usize, source: Unwritable },
    #[error("cannot write the output: {0}")]
    Write(io::Error),
    #[error("cannot write JSON: {0}")]
    Json(#[from] serde_json::Error),
    #[error("{name} holds {count} puzzles, and a picture takes one")]
    NotOne { name: String, count: usize },
    #[error("a PNG's title cannot show “{0}”: draw an SVG instead")]
    Letter(char),
    #[error("cannot make the PNG: {0}")]
    Png(#[from] png::EncodingError),
    #[error("cannot write {name}: {source}")]
    Save { name: String, source: io::Error },
    #[error("cannot start the threads: {0}")]
    Threads(#[from] rayon::ThreadPoolBuildError),
}

impl Error {
    /// Whether the reader has left, as `head` does when it has seen enough.
    pub fn is_closed_pipe(&self) -> bool {
        matches!(self, Self::Write(error) if error.kind() == io::ErrorKind::BrokenPipe)
    }

    /// A bad argument gives 2, as it does when clap finds it.
    pub fn exit_code(&self) -> ExitCode {
        if matches!(self, Self::Kind(_) | Self::NoVariants) {
            ExitCode::from(2)
        } else {
            ExitCode::FAILURE
        }
    }
}
