//! The ways in: a whole file, or a stream.

use say::{Text, import};
use serde::{Deserialize, Serialize};

use super::{
    Cause, ImportError, Imported, MAX_BYTES, OtherFile, document::workbook, formats::Formats,
    imported::Item, text::Lines,
};

const ZIP: &[u8] = b"PK\x03\x04";
/// How other files begin that hold no text.
const SIGNATURES: [(&[u8], OtherFile); 4] = [
    (b"%PDF", OtherFile::Pdf),
    (b"\xd0\xcf\x11\xe0", OtherFile::OldOffice),
    (b"\x1f\x8b\x08", OtherFile::Gzip),
    (b"SQLi", OtherFile::Sqlite),
];
/// A file's further faults are only counted.
const MAX_FAULTS: usize = 5;
const CHUNK_BYTES: usize = 64 * 1024;

/// Every puzzle in a file, of which there is at least one. Any fault in it is an error.
pub fn read(bytes: &[u8]) -> Result<Vec<Imported>, ImportError> {
    let mut found = Vec::new();
    read_whole(bytes, &mut |item| item.map(|game| found.push(game)))?;
    Ok(found)
}

/// What could be read of a file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Contents {
    /// At least one.
    pub puzzles: Vec<Imported>,
    /// The faults that stood between them, as sentences in the thread's language.
    pub left_out: Option<String>,
}

/// Like [`read`], but a fault is an error only if the file has no sound puzzle.
pub fn read_past_faults(bytes: &[u8]) -> Result<Contents, ImportError> {
    let (mut puzzles, mut faults, mut further) = (Vec::new(), Vec::new(), 0);
    read_whole(bytes, &mut |item| {
        match item {
            Ok(game) => puzzles.push(game),
            Err(fault) if faults.len() < MAX_FAULTS => faults.push(fault),
            Err(_) => further += 1,
        }
        Ok(())
    })?;
    if puzzles.is_empty() {
        return Err(faults.into_iter().next().unwrap_or(Cause::NoPuzzle.into()));
    }
    let mut left_out = Text::sentences(faults.iter().map(|fault| import::left_out(fault.text())));
    if further > 0 {
        left_out.push(import::left_out_more(further));
    }
    Ok(Contents { puzzles, left_out: (!faults.is_empty()).then(|| left_out.into()) })
}

fn read_whole(
    bytes: &[u8],
    take: &mut dyn FnMut(Item) -> Result<(), ImportError>,
) -> Result<(), ImportError> {
    if bytes.len() > MAX_BYTES {
        return Err(Cause::TooLarge.into());
    }
    let mut reader = Reader::default();
    for chunk in bytes.chunks(CHUNK_BYTES) {
        reader.take_bytes(chunk)?;
        reader.formats.ready().try_for_each(&mut *take)?;
    }
    reader.end()?;
    reader.formats.ready().try_for_each(take)
}

/// Reads input of any length, in pieces of any size, in constant memory.
///
/// A puzzle on one line is delivered when its line ends, and a grid at the blank line or the text
/// after it. A full grid waits for what comes next, as it may be that puzzle's solution. After an
/// error, `found` holds the puzzles above it, and the reader is spent.
#[derive(Default)]
pub struct Reader {
    /// The first bytes until they show what kind of file it is, or the whole of an archive.
    start: Vec<u8>,
    is_text: bool,
    lines: Lines,
    formats: Formats,
}

impl Reader {
    /// Adds to `found` the puzzles that these bytes complete.
    pub fn push(&mut self, bytes: &[u8], found: &mut Vec<Imported>) -> Result<(), ImportError> {
        let outcome = self.take_bytes(bytes);
        if outcome.is_err() || self.lines.is_between_lines() {
            self.formats.pause();
        }
        self.deliver(found).and(outcome)
    }

    /// Ends the input. It is an error if there was no puzzle in it.
    pub fn finish(mut self, found: &mut Vec<Imported>) -> Result<(), ImportError> {
        let outcome = self.end();
        self.deliver(found).and(outcome)
    }

    fn deliver(&mut self, found: &mut Vec<Imported>) -> Result<(), ImportError> {
        self.formats.ready().try_for_each(|item| item.map(|game| found.push(game)))
    }

    fn take_bytes(&mut self, bytes: &[u8]) -> Result<(), ImportError> {
        if self.is_text {
            return self.lines.push(bytes, &mut |number, line| self.formats.read(number, line));
        }
        self.start.extend(bytes);
        if self.start.starts_with(ZIP) && self.start.len() > MAX_BYTES {
            return Err(Cause::TooLarge.into());
        }
        if self.start.starts_with(ZIP) || self.start.len() < ZIP.len() {
            return Ok(());
        }
        self.begin_text()
    }

    fn begin_text(&mut self) -> Result<(), ImportError> {
        let start = std::mem::take(&mut self.start);
        if let Some(&(_, what)) = SIGNATURES.iter().find(|it| start.starts_with(it.0)) {
            return Err(Cause::OtherFile(what).into());
        }
        self.is_text = true;
        self.take_bytes(&start)
    }

    fn end(&mut self) -> Result<(), ImportError> {
        if self.start.starts_with(ZIP) {
            workbook::sheets(&self.start)?.iter().for_each(|sheet| self.formats.read_sheet(sheet));
        } else {
            self.begin_text()?;
            self.lines.finish(&mut |number, line| self.formats.read(number, line))?;
        }
        self.formats.finish();
        Ok(())
    }
}
