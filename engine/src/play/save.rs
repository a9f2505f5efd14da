use super::{Cells, Marks, Millis, Origin, Phase, Session, clock::Clock, history::History};
use crate::{
    grid::SquareSet,
    record::{self, Fields, Record, Writer},
};

/// The full pages of a session's history are stored beside it.
fn write(session: &Session, now: Millis, out: &mut Writer) {
    let pages = session.history.seals().len();
    out.text("puzzle", &session.puzzle);
    out.text("origin", &session.origin);
    out.text("cells", &session.cells.to_text());
    out.text("seal", &session.history.seal());
    out.text("edits", &session.history.page(pages));
    if let Some(cursor) = session.cursor {
        out.number("selected", cursor.index() as u64);
    }
    let numbers = [
        ("id", session.id),
        ("begun", (session.phase != Phase::Ready).into()),
        ("millis", session.clock.elapsed(now)),
        ("resumes", session.resumes.into()),
        ("mistakes", session.mistakes.into()),
        ("marks", session.marks.bits().into()),
        ("left_focus_view", session.left_focus_view.into()),
        ("on_the_day", session.on_the_day.into()),
        ("pages", pages as u64),
        ("undone", session.history.undone() as u64),
    ];
    numbers.into_iter().for_each(|(name, value)| out.number(name, value));
}

/// A session as it comes out of storage: paused if it was under way, and without its history yet.
pub(crate) struct Save {
    pub session: Session,
    /// The number of full pages, their seal, and the edits that follow them.
    pub pages: usize,
    seal: String,
    edits: String,
    undone: usize,
}

impl Record for Save {
    fn read(fields: &Fields) -> Option<Self> {
        let puzzle = fields.text("puzzle")?.parse().ok()?;
        let origin = Origin::from_text(fields.text("origin")?)?;
        let mut session = Session::new(fields.number("id")?, puzzle, origin);
        session.cells = Cells::from_text(&session.puzzle, fields.text("cells")?)?;
        if let Some(index) = fields.narrow("selected") {
            let cursor = session.puzzle.layout().squares().iter().nth(index)?;
            (session.cursor, session.selection) = (Some(cursor), SquareSet::of(cursor));
        }
        session.clock = Clock::stopped_at(fields.number("millis")?);
        session.resumes = fields.narrow("resumes")?;
        session.mistakes = fields.narrow("mistakes")?;
        session.marks = Marks::from_bits(fields.narrow("marks")?);
        session.left_focus_view = fields.number("left_focus_view")? != 0;
        session.on_the_day = fields.number("on_the_day")? != 0;
        if fields.number("begun")? != 0 {
            session.phase = if session.is_complete() { Phase::Solved } else { Phase::Paused };
        }
        Some(Self {
            session,
            pages: fields.narrow("pages")?,
            seal: fields.text("seal")?.into(),
            edits: fields.text("edits")?.into(),
            undone: fields.narrow("undone")?,
        })
    }
}

impl Save {
    pub fn has_history(&self) -> bool {
        self.pages > 0 || !self.edits.is_empty()
    }

    /// `pages` is the text of the full pages, joined. Fails if they are not this save's own.
    pub fn restore_history(&mut self, pages: String) -> Option<()> {
        let Session { puzzle, cells, history, .. } = &mut self.session;
        let read = History::read(&(pages + &self.edits), self.undone, puzzle, cells);
        *history = read.filter(|read| read.seal() == self.seal)?;
        Some(())
    }
}

impl Session {
    pub(crate) fn save(&self, now: Millis) -> String {
        record::encode(&|out| write(self, now, out))
    }

    /// For each full page of history, a fingerprint of it and all before it.
    pub(crate) fn page_seals(&self) -> &[String] {
        self.history.seals()
    }

    pub(crate) fn page(&self, index: usize) -> String {
        self.history.page(index)
    }
}
