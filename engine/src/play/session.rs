use super::{
    Cells, Choice, Command, Conduct, Event, Marks, Millis, Origin, clock::Clock, history::History,
};
use crate::{
    Conflicts, Puzzle,
    generate::{Kind, daily},
    grid::{Candidate, Digit, Grid, Square, SquareSet},
};

/// Tells attempts apart, so that each is recorded once: the Unix time, in milliseconds, of the deal.
pub type AttemptId = u64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// The clock has not begun.
    Ready,
    Playing,
    Paused,
    Solved,
}

impl Phase {
    pub const fn slug(self) -> &'static str {
        ["ready", "playing", "paused", "solved"][self as usize]
    }
}

/// One attempt at a puzzle that has exactly one solution.
///
/// It never holds the solution: a full grid with no conflict can only be that solution.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Session {
    pub(super) id: AttemptId,
    pub(super) puzzle: Puzzle,
    pub(super) origin: Origin,
    pub(super) phase: Phase,
    pub(super) cells: Cells,
    pub(super) history: History,
    pub(super) cursor: Option<Square>,
    /// Holds the cursor, and any squares selected with it.
    pub(super) selection: SquareSet,
    pub(super) clock: Clock,
    pub(super) in_view: bool,
    /// Makes a save differ after Resume, so that another window playing it notices at once.
    pub(super) resumes: u32,
    pub(super) mistakes: u32,
    pub(super) marks: Marks,
    pub(super) left_focus_view: bool,
    /// A daily that was dealt on its own day, and so counts towards the streak.
    pub on_the_day: bool,
    /// Placing a number takes it out of its peers' notes.
    pub tidies_notes: bool,
}

impl Session {
    pub fn new(id: AttemptId, puzzle: Puzzle, origin: Origin) -> Self {
        Self {
            id,
            cells: Cells::new(*puzzle.givens()),
            puzzle,
            origin,
            phase: Phase::Ready,
            history: History::default(),
            cursor: None,
            selection: SquareSet::EMPTY,
            clock: Clock::default(),
            in_view: true,
            resumes: 0,
            mistakes: 0,
            marks: Marks::NONE,
            left_focus_view: false,
            on_the_day: false,
            tidies_notes: true,
        }
    }

    pub fn id(&self) -> AttemptId {
        self.id
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub fn origin(&self) -> Origin {
        self.origin
    }

    /// The choice that deals more puzzles like this one. A shared puzzle has none.
    pub fn choice(&self) -> Option<Choice> {
        let (game, size) = (self.puzzle.game(), self.puzzle.layout().size());
        match self.origin {
            Origin::Generated(level) => Kind::new(game, size, level).ok().map(Choice::Generated),
            Origin::Daily(date) => Some(Choice::Generated(daily::kind(game, date))),
            Origin::Original(_) => Some(Choice::Original { size }),
            Origin::Shared => None,
        }
    }

    pub fn conduct(&self) -> &'static Conduct {
        Conduct::of(self.puzzle.game())
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    pub fn cells(&self) -> &Cells {
        &self.cells
    }

    pub fn cursor(&self) -> Option<Square> {
        self.cursor
    }

    pub fn selection(&self) -> SquareSet {
        self.selection
    }

    pub fn mistakes(&self) -> u32 {
        self.mistakes
    }

    pub fn marks(&self) -> Marks {
        self.marks
    }

    pub fn add_marks(&mut self, marks: Marks) {
        self.marks |= marks;
    }

    pub fn left_focus_view(&self) -> bool {
        self.left_focus_view
    }

    /// Whole seconds of active time.
    pub fn seconds(&self, now: Millis) -> u32 {
        (self.clock.elapsed(now) / 1000).try_into().unwrap_or(u32::MAX)
    }

    pub fn conflicts(&self) -> Conflicts {
        Conflicts::find(&self.puzzle, self.cells.values())
    }

    pub fn is_covered(&self) -> bool {
        self.phase == Phase::Paused || self.phase == Phase::Ready && self.conduct().starts_covered
    }

    pub fn is_editable(&self) -> bool {
        !self.is_covered() && self.phase != Phase::Solved
    }

    pub fn is_under_way(&self) -> bool {
        matches!(self.phase, Phase::Playing | Phase::Paused)
    }

    /// Whether replacing the puzzle would throw away entries or notes.
    pub fn has_progress(&self) -> bool {
        self.phase != Phase::Solved && self.cells != Cells::new(*self.puzzle.givens())
    }

    pub fn can_undo(&self) -> bool {
        self.is_editable() && self.history.can_undo()
    }

    pub fn can_redo(&self) -> bool {
        self.is_editable() && self.history.undone() > 0
    }

    /// Whether some row is full, not of givens alone, and free of visible conflict.
    pub fn has_clean_row(&self) -> bool {
        let clean = self.cells.values().filled() - self.conflicts().squares();
        let givens = self.puzzle.givens().filled();
        let rows = self.puzzle.layout().rows();
        rows.iter().any(|row| row.squares.is_subset(clean) && !row.squares.is_subset(givens))
    }

    pub fn apply(&mut self, command: Command, now: Millis) -> Vec<Event> {
        let mut events = Vec::from_iter(self.obey(command));
        if self.phase == Phase::Playing && self.is_complete() {
            self.phase = Phase::Solved;
            events.push(Event::Solved);
        }
        self.clock.set_running(self.phase == Phase::Playing && self.in_view, now);
        events
    }

    pub(super) fn is_complete(&self) -> bool {
        self.cells.values().is_full() && self.conflicts().is_empty()
    }

    fn obey(&mut self, command: Command) -> Option<Event> {
        match command {
            Command::SetInView(in_view) => self.in_view = in_view,
            Command::LeaveFocusView => self.left_focus_view = true,
            Command::Restart(id) => return Some(self.restart(id)),
            Command::Start if self.is_covered() => {
                (self.phase, self.resumes) = (Phase::Playing, self.resumes.wrapping_add(1));
            }
            _ if self.is_covered() => {}
            Command::Select(square) => self.select(square, SquareSet::EMPTY),
            Command::Extend(square) => self.select(square, self.selection),
            _ if self.phase == Phase::Solved => {}
            Command::Start => {}
            Command::Pause => self.phase = Phase::Paused,
            Command::AskForHelp => self.take_help(),
            Command::Enter(digit) if self.selection.len() == 1 => return self.enter(digit),
            Command::Enter(digit) | Command::Note(digit) => return self.note(digit),
            Command::Erase => return self.erase(),
            Command::FillNotes => return self.fill_notes(),
            Command::Undo => return self.undo().map(Event::Undid),
            Command::Redo => {
                return self.history.redo(&self.puzzle, &mut self.cells).map(Event::Redid);
            }
            Command::Rewind(solution) => return self.rewind(&solution),
        }
        None
    }

    fn select(&mut self, square: Square, kept: SquareSet) {
        if self.puzzle.layout().squares().contains(square) {
            self.cursor = Some(square);
            self.selection = kept | SquareSet::of(square);
            self.begin();
        }
    }

    fn begin(&mut self) {
        if self.phase == Phase::Ready {
            self.phase = Phase::Playing;
        }
    }

    fn take_help(&mut self) {
        self.marks |= Marks::HELP;
        self.begin();
    }

    /// Makes `after` the grid, as one undoable step. Returns whether that changed it.
    pub(super) fn commit(&mut self, after: Cells) -> bool {
        let changed = self.history.record(&self.puzzle, &self.cells, &after);
        self.cells = after;
        changed
    }

    fn editable_selection(&self) -> SquareSet {
        self.selection - self.puzzle.givens().filled()
    }

    fn enter(&mut self, digit: Digit) -> Option<Event> {
        let layout = self.puzzle.layout();
        if !layout.digits().contains(digit) {
            return None;
        }
        let Some(square) = self.editable_selection().first() else { return Some(Event::Refused) };
        if self.cells.values()[square] == Some(digit) {
            return self.erase();
        }
        let mut after = self.cells.clone();
        after.write(square, Some(digit));
        let clashes = Conflicts::find(&self.puzzle, after.values()).squares().contains(square);
        if clashes {
            self.mistakes = self.mistakes.saturating_add(1);
        } else if self.tidies_notes {
            after.set_note(layout.peers(square), digit, false);
        }
        self.commit(after)
            .then_some(Event::Placed { candidate: Candidate::new(square, digit), clashes })
    }

    fn note(&mut self, digit: Digit) -> Option<Event> {
        if !self.puzzle.layout().digits().contains(digit) {
            return None;
        }
        let squares = self.selection - self.cells.values().filled();
        let added =
            squares.iter().any(|square| !self.cells.notes()[square.index()].contains(digit));
        let mut after = self.cells.clone();
        after.set_note(squares, digit, added);
        self.commit(after).then_some(Event::Noted { squares, digit, added })
    }

    fn erase(&mut self) -> Option<Event> {
        let squares = self.editable_selection();
        if squares.is_empty() {
            return self.cursor.map(|_| Event::Refused);
        }
        let mut after = self.cells.clone();
        squares.iter().for_each(|square| after.write(square, None));
        self.commit(after).then_some(Event::Erased(squares))
    }

    fn fill_notes(&mut self) -> Option<Event> {
        self.take_help();
        let mut after = self.cells.clone();
        after.note_all_candidates(&self.puzzle);
        self.commit(after).then_some(Event::FilledNotes)
    }

    fn undo(&mut self) -> Option<SquareSet> {
        let squares = self.history.undo(&self.puzzle, &mut self.cells)?;
        self.marks |= Marks::UNDO;
        Some(squares)
    }

    fn rewind(&mut self, solution: &Grid) -> Option<Event> {
        self.take_help();
        let givens = self.puzzle.givens().filled();
        let wrong = |cells: &Cells| cells.values().disagreeing_with(solution) - givens;
        let mut changed = SquareSet::EMPTY;
        while !wrong(&self.cells).is_empty()
            && let Some(squares) = self.undo()
        {
            changed |= squares;
        }
        // An old game's history may not reach back that far: then what is still wrong is erased.
        let mut after = self.cells.clone();
        for square in wrong(&self.cells) {
            after.write(square, None);
            changed.insert(square);
        }
        self.commit(after);
        (!changed.is_empty()).then_some(Event::Undid(changed))
    }

    fn restart(&mut self, id: AttemptId) -> Event {
        self.marks |= Marks::PRACTICE;
        // The givens have been seen, so there is nothing to cover.
        self.phase = if self.conduct().starts_covered { Phase::Playing } else { Phase::Ready };
        self.id = id;
        self.cells = Cells::new(*self.puzzle.givens());
        self.history = History::default();
        (self.cursor, self.selection) = (None, SquareSet::EMPTY);
        (self.clock, self.mistakes) = (Clock::default(), 0);
        Event::Restarted
    }
}
