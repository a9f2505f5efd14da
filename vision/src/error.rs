/// Why a picture gave no puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    #[error("the picture is damaged or cut short")]
    Damaged,
    #[error("this kind of picture cannot be opened: save it as JPEG or PNG")]
    Format,
    #[error("the picture has {width} × {height} pixels, which is over the limit of 50 megapixels")]
    TooManyPixels { width: usize, height: usize },
    #[error("the picture's file is over the limit of 100 MB")]
    TooManyBytes,
    #[error("no grid was found in the picture")]
    NoGrid,
    #[error("the four corners do not go round a grid")]
    Corners,
    #[error("the grid has too few printed numbers for a Sudoku: it may be a killer, or empty")]
    TooFewGivens,
    #[error("this looks like {0}, and only plain 9×9 Sudoku and Futoshiki can be read")]
    OtherKind(OtherKind),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum OtherKind {
    #[error("a killer Sudoku")]
    Killer,
    #[error("a jigsaw Sudoku")]
    Jigsaw,
    #[error("a Sudoku X")]
    Diagonal,
    #[error("a greater-than Sudoku")]
    GreaterThan,
    #[error("a grid of {0}×{0} with no signs")]
    Size(usize),
}
