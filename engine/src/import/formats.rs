//! Decides what each line is, and passes on the puzzles and faults as they are completed.

use std::mem;

use super::{
    Assumption, Cause, Imported,
    block::{Block, Fit},
    companions::{Companions, Setting},
    document::{Documents, Parsed, workbook::Sheet},
    imported::Item,
    line::{self, Found, killer, links, squares},
    prose::{self, Prose},
    sadman::Sections,
    saved, text,
    unread::{self, Watch},
    wrapping::{Quotes, Wrapping},
};
use crate::{NotationError, Puzzle, Variant, grid::MAX_SQUARES};

/// Room for a framed grid and some words about it.
const MAX_COMMENTS: usize = 32;

#[derive(Debug, Default)]
pub struct Formats {
    quotes: Quotes,
    /// How many times the line being read is quoted.
    quote_depth: usize,
    /// Those inside markup, such as `&gt;`.
    inner_quotes: Quotes,
    wrapping: Wrapping,
    block: Block,
    documents: Documents,
    /// Whether the lines are those of a JSON document, whose keys have been checked already.
    is_in_json: bool,
    sections: Sections,
    watch: Watch,
    prose: Prose,
    companions: Companions,
    /// The first comments, which are read if nothing else holds a puzzle.
    comments: Vec<(usize, String)>,
    /// The size of the last puzzle, if it was on one line.
    listed_size: Option<usize>,
    /// A link that only names a puzzle. It is the fault if there is nothing else.
    short_link: Option<Item>,
    has_text: bool,
}

impl Formats {
    /// The puzzles and faults that nothing further can change.
    pub fn ready(&mut self) -> impl Iterator<Item = Item> {
        self.companions.ready.drain(..)
    }

    /// The input has nothing more for now, so whoever typed it is waiting for an answer.
    pub fn pause(&mut self) {
        if !self.block.has_begun() && self.prose.kind_unapplied().is_none() {
            self.companions.pause();
        }
    }

    pub fn read(&mut self, number: usize, raw: &str) {
        if raw.contains('\0') {
            return self.fault(Cause::NotText, number);
        }
        match self.documents.read(number, raw) {
            Some(parsed) => self.take_document(parsed),
            None => self.read_text(number, raw),
        }
    }

    pub fn read_sheet(&mut self, sheet: &Sheet) {
        self.has_text = true;
        self.take_prose(0, &text::tidy(&sheet.title));
        sheet.rows.iter().for_each(|(number, row)| self.read_text(*number, row));
        self.release_wrapped();
        self.close_block();
        (self.block, self.listed_size) = Default::default();
    }

    fn take_document(&mut self, parsed: Parsed) {
        self.has_text = true;
        match parsed {
            Parsed::Unfinished => {}
            Parsed::Games(games) => {
                self.close_block();
                self.prose = Prose::default();
                games.into_iter().for_each(|game| self.companions.take_alone(game));
            }
            Parsed::Text { first_line, text, players } => {
                self.is_in_json = players.is_some();
                if self.is_in_json {
                    self.prose.kind = prose::kind_named(&text);
                }
                self.companions.players = players.unwrap_or_default();
                text.lines().zip(first_line..).for_each(|(line, at)| self.read_text(at, line));
                if mem::take(&mut self.is_in_json) {
                    self.release_wrapped();
                    self.close_block();
                    self.prose = Prose::default();
                }
                self.companions.players.clear();
            }
        }
    }

    fn read_text(&mut self, number: usize, raw: &str) {
        let is_skipped = self.sections.is_aside();
        // Big files are nearly all lines like this, which need none of the work below.
        if raw.len() == MAX_SQUARES
            && !is_skipped
            && let Some(puzzle) = squares::parse(raw).ok().or_else(|| bare_killer(raw))
        {
            self.release_wrapped();
            return self.take_listed(Imported::new(puzzle).at(number));
        }

        let tidied = text::tidy(raw);
        self.has_text |= !tidied.trim().is_empty();
        let (depth, line) = self.quotes.strip(&tidied);
        self.quote_depth = depth;
        if let Some(section) = self.sections.opened_by(line) {
            self.close_block();
            self.sections.current = section;
            self.watch_for_clues(number, line);
            return;
        }
        if is_skipped {
            return self.sections.take_aside(line);
        }
        if prose::is_comment(line) {
            if !self.companions.has_any && self.comments.len() <= MAX_COMMENTS {
                self.comments.push((number, line.trim_start_matches([' ', '#', '/']).to_owned()));
            }
            if !self.block.is_inside_grid() {
                self.close_block();
            }
            return self.prose.hear(line);
        }
        // A puzzle may stand in a tag or a string, which unwrapping would drop.
        match line::read(line) {
            Ok(on_line) if !on_line.puzzles.is_empty() => {
                self.release_wrapped();
                return self.take_line(on_line, number, line);
            }
            Err(cause) if cause.names_kind() => return self.fault(cause, number),
            _ => {}
        }
        if !self.watch_for_clues(number, line) {
            let plain = self.wrapping.unwrap(number, line);
            plain.iter().for_each(|(number, line)| self.read_plain(*number, line));
        }
    }

    /// Whether the line has clues in no form of ours. The grid beside them is then no puzzle.
    fn watch_for_clues(&mut self, number: usize, line: &str) -> bool {
        let Some(fault) = self.watch.see(number, line).filter(|_| !self.is_in_json) else {
            return false;
        };
        self.wrapping.release();
        let had_grid = mem::take(&mut self.block).holds_grid() | self.sections.release().is_some();
        self.companions.spoil(fault, had_grid);
        true
    }

    fn release_wrapped(&mut self) {
        let plain = self.wrapping.release();
        plain.iter().for_each(|(number, line)| self.read_plain(*number, line));
    }

    fn read_plain(&mut self, number: usize, line: &str) {
        let (inner_depth, line) = self.inner_quotes.strip(line);
        match line::read(line) {
            Err(cause) => return self.fault(cause, number),
            Ok(on_line) if on_line.puzzles.is_empty() => {}
            Ok(on_line) => return self.take_line(on_line, number, line),
        }
        let depth = self.quote_depth + inner_depth;
        match self.block.add(number, line, depth, self.listed_size.is_some()) {
            Fit::Taken => {}
            Fit::Completed => self.close_block(),
            Fit::Refused => {
                self.close_block();
                self.take_prose(number, line);
            }
        }
    }

    /// A whole grid above is still delivered. One that this line spoils is not the fault.
    fn fault(&mut self, cause: Cause, number: usize) {
        self.block.close().into_iter().flatten().for_each(|game| self.take(game));
        // These may be the givens of a Futoshiki, whose signs come next.
        if matches!(cause, Cause::Notation(NotationError::SudokuLength(25 | 49 | 64))) {
            return self.companions.take_grid_fault(cause.at(number));
        }
        self.companions.take_alone(Err(cause.at(number)));
    }

    pub fn finish(&mut self) {
        if let Some(parsed) = self.documents.close() {
            self.take_document(parsed);
        }
        self.release_wrapped();
        self.close_block();
        if let Some(held) = self.sections.release() {
            self.companions.take(held, Setting::Listed);
        }
        if let Some(fault) = self.sections.stray_state() {
            self.companions.take_alone(Err(fault));
        }
        // With no puzzle after them, the last words are about the one above.
        if let Some(kind) = self.prose.kind_unapplied() {
            self.companions.revise_last(|game| prose::as_kind(game, kind));
        }
        if !self.companions.has_any {
            self.read_comments();
        }
        if !self.companions.has_any {
            let cause = if self.has_text { Cause::NoPuzzle } else { Cause::Empty };
            self.companions.take_alone(self.short_link.take().unwrap_or(Err(cause.into())));
        }
        self.companions.finish();
    }

    /// A fault here is not reported, as a comment is seldom meant for a puzzle.
    fn read_comments(&mut self) {
        // Reading only the first of them could drop puzzles in silence.
        if !(1..=MAX_COMMENTS).contains(&self.comments.len()) {
            return;
        }
        let mut inner = Self::default();
        self.comments.iter().for_each(|(number, line)| inner.read(*number, line));
        inner.comments.clear();
        inner.finish();
        if inner.companions.ready.iter().all(Result::is_ok) {
            inner.ready().for_each(|game| self.companions.take_alone(game));
        }
    }

    fn take_prose(&mut self, number: usize, line: &str) {
        if self.short_link.is_none() {
            self.short_link = links::short(line).map(|cause| Err(cause.at(number)));
        }
        let kind = self.prose.kind;
        if let Err(cause) = self.prose.take(number, line, self.listed_size.is_some()) {
            self.fault(cause, number);
        }
        if self.is_in_json {
            self.prose.kind = kind;
        }
    }

    fn take_line(&mut self, Found { puzzles, label }: Found, number: usize, line: &str) {
        self.close_block();
        if let Some(cause) = unread::rule_in(line).filter(|_| !self.is_in_json) {
            return self.fault(cause, number);
        }
        let layout = puzzles[0].puzzle.layout();
        // Among 9×9s, 16 or 36 bare squares that make no sound puzzle are one that was cut short.
        if self.listed_size == Some(9)
            && line.trim().len() == layout.area()
            && layout.size() < 9
            && layout.variant() == Variant::Classic
            && !line.contains(':')
            && saved::solution_count(&puzzles[0].puzzle) != Some(1)
        {
            return self.fault(NotationError::SudokuLength(layout.area()).into(), number);
        }
        let above = self.prose.kind;
        self.prose.kind = label.as_ref().and_then(|_| prose::kind_named(line)).or(above);
        for mut game in puzzles {
            game.label = game.label.or_else(|| label.clone());
            self.take_listed(game.at(number));
        }
        self.prose.kind = above;
    }

    fn take_listed(&mut self, mut game: Imported) {
        self.close_block();
        self.watch = Watch::default();
        if let Some(line) = self.prose.doubtful_line {
            game.add_notice(Assumption::LinePassedOver(line));
        }
        // Text above the first puzzle of a list is the heading of them all.
        if self.listed_size.replace(game.puzzle.layout().size()).is_none() {
            self.prose.title = None;
        }
        self.take(game);
    }

    fn close_block(&mut self) {
        for item in self.block.close() {
            self.listed_size = None;
            match item {
                Ok(game) => self.take(game),
                Err(fault) => self.companions.take_grid_fault(fault),
            }
        }
    }

    fn take(&mut self, game: Imported) {
        let setting = match self.listed_size {
            _ if self.prose.is_progress => Setting::Progress,
            None if !self.is_in_json => Setting::Drawn,
            _ => Setting::Listed,
        };
        let line = game.line;
        let game = self.prose.apply(game).map_err(|cause| cause.at(line));
        match game.and_then(|game| self.sections.take(game)) {
            Ok(Some(complete)) => self.companions.take(complete, setting),
            Ok(None) => {}
            Err(fault) => self.companions.take_grid_fault(fault),
        }
    }
}

/// A short killer may start with `>`, which would otherwise be taken off as a quotation mark.
fn bare_killer(line: &str) -> Option<Puzzle> {
    Some(killer::read_short(line).ok()??.0)
}
