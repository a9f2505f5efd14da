//! Other programs' files that are parsed whole.

mod gnome;
mod ipuz;
mod json;
mod ksudoku;
mod opensudoku;
pub mod workbook;
mod xml;

use super::{Cause, OtherFile, companions::Players, error::MAX_DOCUMENT_BYTES, imported::Item};
use json::Nesting;

pub enum Parsed {
    Unfinished,
    Games(Vec<Item>),
    /// It is in no program's own format, so its lines are to be read as any others.
    Text {
        first_line: usize,
        text: String,
        /// Nothing if it is not JSON after all.
        players: Option<Players>,
    },
}

#[derive(Clone, Copy, Debug)]
enum Format {
    OpenSudoku,
    KSudoku,
    Json(Nesting),
    /// One that has been refused, and whose grids must not pass for puzzles.
    Refused,
}

/// Gathers a document's lines, from its first to its last.
#[derive(Debug, Default)]
pub struct Documents {
    /// The line on which it starts, and its text so far.
    open: Option<(Format, usize, String)>,
}

impl Documents {
    /// Nothing if the line is no part of a document.
    pub fn read(&mut self, number: usize, mut line: &str) -> Option<Parsed> {
        if self.open.is_none() {
            let format;
            (format, line) = opened_by(line)?;
            self.open = Some((format, number, String::new()));
            if matches!(format, Format::Refused) {
                return Some(Parsed::Games(vec![
                    Err(Cause::OtherFile(OtherFile::Pzpr).at(number)),
                ]));
            }
        }
        let (format, first_line, text) = self.open.as_mut()?;
        let is_end = match format {
            Format::OpenSudoku => line.contains("</opensudoku"),
            Format::KSudoku => line.contains("</ksudoku"),
            Format::Json(nesting) => nesting.is_closed_by(line),
            Format::Refused => return Some(Parsed::Unfinished),
        };
        text.extend([line, "\n"]);
        if text.len() > MAX_DOCUMENT_BYTES {
            (*format, *text) = (Format::Refused, String::new());
            return Some(Parsed::Games(vec![Err(Cause::DocumentTooLarge.at(*first_line))]));
        }
        if is_end { self.close() } else { Some(Parsed::Unfinished) }
    }

    pub fn close(&mut self) -> Option<Parsed> {
        let (format, first_line, text) = self.open.take()?;
        let games = match format {
            Format::OpenSudoku => xml::parse(&text).map(|it| opensudoku::read(&it, first_line)),
            Format::KSudoku => xml::parse(&text)
                .and_then(|it| ksudoku::read(&it))
                .map(|it| vec![Ok(it.at(first_line))]),
            Format::Json(_) => match json::read(&text) {
                json::Read::Game(game) => game.map(|game| vec![Ok(game.at(first_line))]),
                json::Read::Other(players) => {
                    return Some(Parsed::Text { first_line, text, players });
                }
            },
            Format::Refused => return None,
        };
        Some(Parsed::Games(games.unwrap_or_else(|cause| vec![Err(cause.at(first_line))])))
    }
}

/// The format of a document that starts on this line, and the line from there.
fn opened_by(line: &str) -> Option<(Format, &str)> {
    let start = line.trim_start();
    if matches!(start.trim_end().split('/').next(), Some("pzprv3" | "pzprv3.1")) {
        return Some((Format::Refused, line));
    }
    if json::starts(start) {
        return Some((Format::Json(Nesting::default()), line));
    }
    let tags = &line[line.find('<')?..];
    let formats = [("<opensudoku", Format::OpenSudoku), ("<ksudoku", Format::KSudoku)];
    formats.into_iter().find_map(|(tag, format)| Some((format, &tags[tags.find(tag)?..])))
}
