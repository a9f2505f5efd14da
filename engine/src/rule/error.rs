#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ShapeError {
    #[error("the numbers do not fit the grid")]
    Givens,
    #[error("a grid must be from 4×4 to 9×9")]
    Size,
    #[error(
        "a sign must stand between two neighbouring squares of a Futoshiki or Greater-than Sudoku"
    )]
    Sign,
    #[error("each region must be in one piece, with as many squares as a row")]
    Region,
    #[error("each cage needs a sum below 100, and no more squares than a row")]
    Cage,
    #[error("this is a killer with gaps: each square must be in one cage with a sum")]
    Gap,
    #[error("two cages overlap")]
    Overlap,
    #[error("each square of a Calcudoku must be in one cage with a target")]
    Uncaged,
    /// What the rule's definition asks of its squares and its value.
    #[error("{0}")]
    Rule(&'static str),
    #[error("the rules name more than 2,000 squares in all, which is the most that can be read")]
    TooMany,
}
