//! The files, formats and kinds of puzzle that a refusal can name.

use say::{Text, import};

/// A file or a link that has no reader here. Its text is a whole cause, with what to do instead.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OtherFile {
    Pdf,
    OldOffice,
    Gzip,
    Sqlite,
    Word,
    OpenDocument,
    Zip,
    ManySheets,
    Pzpr,
    PackedWithoutGrid,
    SudokuPadLink,
    PenpaLink,
    SudokuMakerLink,
    LisudokuLink,
}

impl OtherFile {
    pub(super) fn text(self) -> Text {
        match self {
            Self::Pdf => import::pdf(),
            Self::OldOffice => import::old_office(),
            Self::Gzip => import::gzip(),
            Self::Sqlite => import::sqlite(),
            Self::Word => import::word(),
            Self::OpenDocument => import::open_document(),
            Self::Zip => import::zip(),
            Self::ManySheets => import::many_sheets(),
            Self::Pzpr => import::pzpr(),
            Self::PackedWithoutGrid => import::packed_without_grid(),
            Self::SudokuPadLink => import::sudokupad_link(),
            Self::PenpaLink => import::penpa_link(),
            Self::SudokuMakerLink => import::sudoku_maker_link(),
            Self::LisudokuLink => import::lisudoku_link(),
        }
    }
}

/// Clues in a form that has no reader here.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unread {
    RegionMap,
    DrawnRegions,
    SignTable,
    SidewaysSigns,
    PairList,
    CageList,
    PackedKiller,
    KillerJigsaw,
    Calcudoku,
    CalcudokuCages,
    SquareList,
    ClueMap,
    LetterGrid,
}

impl Unread {
    pub(super) fn text(self) -> Text {
        match self {
            Self::RegionMap => import::region_map(),
            Self::DrawnRegions => import::drawn_regions(),
            Self::SignTable => import::sign_table(),
            Self::SidewaysSigns => import::sideways_signs(),
            Self::PairList => import::pair_list(),
            Self::CageList => import::cage_list(),
            Self::PackedKiller => import::packed_killer(),
            Self::KillerJigsaw => import::killer_jigsaw(),
            Self::Calcudoku => import::calcudoku(),
            Self::CalcudokuCages => import::calcudoku_cages(),
            Self::SquareList => import::square_list(),
            Self::ClueMap => import::clue_map(),
            Self::LetterGrid => import::letter_grid(),
        }
    }
}

/// What was recognised, but is cut short or damaged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Damaged {
    Archive,
    Workbook,
    IpuzFile,
    GnomeGame,
    KSudokuGame,
    OpenSudokuGame,
    FPuzzlesPuzzle,
    FPuzzlesLink,
    SudokuWikiBoard,
    SudokuWikiKiller,
    SudokuWikiJigsaw,
    SudokuCoachState,
    PuzzLinkAddress,
    SudokuExchangeLink,
    SumoCuePuzzle,
    KeenId,
    HodokuLine,
    JSudokuKiller,
    ShortKiller,
    CandidateLine,
}

impl Damaged {
    pub(super) fn text(self) -> Text {
        match self {
            Self::Archive => import::this_archive(),
            Self::Workbook => import::this_workbook(),
            Self::IpuzFile => import::this_ipuz_file(),
            Self::GnomeGame => import::this_gnome_game(),
            Self::KSudokuGame => import::this_ksudoku_game(),
            Self::OpenSudokuGame => import::this_opensudoku_game(),
            Self::FPuzzlesPuzzle => import::this_f_puzzles_puzzle(),
            Self::FPuzzlesLink => import::this_f_puzzles_link(),
            Self::SudokuWikiBoard => import::this_sudokuwiki_board(),
            Self::SudokuWikiKiller => import::this_sudokuwiki_killer(),
            Self::SudokuWikiJigsaw => import::this_sudokuwiki_jigsaw(),
            Self::SudokuCoachState => import::this_sudoku_coach_state(),
            Self::PuzzLinkAddress => import::this_puzz_link_address(),
            Self::SudokuExchangeLink => import::this_sudoku_exchange_link(),
            Self::SumoCuePuzzle => import::this_sumocue_puzzle(),
            Self::KeenId => import::this_keen_id(),
            Self::HodokuLine => import::this_hodoku_line(),
            Self::JSudokuKiller => import::this_jsudoku_killer(),
            Self::ShortKiller => import::this_short_killer(),
            Self::CandidateLine => import::this_candidate_line(),
        }
    }
}

/// A variant or a size that is not played here.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unplayed {
    /// As the file has it, or by a name that no language changes.
    Named(String),
    Size(usize),
    ExtraRegions,
    LatinSquare,
    ColourSudoku,
    CustomRegions,
    ExtraConstraints,
    KSudokuShape,
}

impl Unplayed {
    pub(super) fn text(&self) -> Text {
        match self {
            Self::Named(name) => Text::verbatim(name),
            Self::Size(size) => import::sudoku_of_size(*size),
            Self::ExtraRegions => import::extra_regions(),
            Self::LatinSquare => import::latin_square(),
            Self::ColourSudoku => import::colour_sudoku(),
            Self::CustomRegions => import::custom_regions(),
            Self::ExtraConstraints => import::extra_constraints(),
            Self::KSudokuShape => import::ksudoku_shape(),
        }
    }
}
