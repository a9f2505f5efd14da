//! An .xlsx workbook, whose sheets become lines of fields between tabs.

use std::collections::BTreeMap;

use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};
use rawzip::{CompressionMethod, ZipArchive, ZipArchiveEntryWayfinder, ZipSliceArchive};
use roxmltree::Node;

use super::xml::{self, named};
use crate::import::{Cause, Damaged, OtherFile, error::MAX_DOCUMENT_BYTES};

const DAMAGED: Cause = Cause::Damaged(Damaged::Workbook);
/// A sheet stores no empty cells, so a grid's own empty edge may lie this far beyond the last.
const MARGIN: usize = 2;
/// Enough for a row of any grid to be known by its tabs.
const FEWEST_COLUMNS: usize = 6;
/// A longer run of empty rows says no more than this many do.
const MAX_EMPTY_ROWS: usize = 12;
const MAX_SHEETS: usize = 1000;

pub struct Sheet {
    /// Empty for a workbook's only sheet.
    pub title: String,
    /// Each with its number.
    pub rows: Vec<(usize, String)>,
}

pub fn sheets(file: &[u8]) -> Result<Vec<Sheet>, Cause> {
    let mut parts = Parts::open(file)?;
    let Some(workbook) = parts.text("xl/workbook.xml")? else { return Err(parts.other_file()) };
    let links = parts.text("xl/_rels/workbook.xml.rels")?.ok_or(DAMAGED)?;
    let (workbook, links) = (xml::parse(&workbook)?, xml::parse(&links)?);
    let mut strings = Vec::new();
    if let Some(shared) = parts.text("xl/sharedStrings.xml")? {
        strings.extend(named(xml::parse(&shared)?.root(), "si").map(text_of));
    }
    let links = named(links.root(), "Relationship");
    let targets: BTreeMap<_, _> =
        links.filter_map(|it| it.attribute("Id").zip(it.attribute("Target"))).collect();
    let listed: Vec<Node> = named(workbook.root(), "sheet").collect();
    if listed.len() > MAX_SHEETS {
        return Err(Cause::OtherFile(OtherFile::ManySheets));
    }
    let mut sheets = Vec::new();
    for sheet in &listed {
        let id = sheet.attributes().find(|it| it.name() == "id").ok_or(DAMAGED)?;
        let target = targets.get(id.value()).ok_or(DAMAGED)?;
        let path = target.strip_prefix('/').map_or_else(|| format!("xl/{target}"), str::to_owned);
        let text = parts.text(&path)?.ok_or(DAMAGED)?;
        let cells = cells(xml::parse(&text)?.root(), &strings, &mut parts.room)?;
        let title = sheet.attribute("name").filter(|_| listed.len() > 1).unwrap_or_default().into();
        sheets.push(Sheet { title, rows: rows(&cells, &mut parts.room)? });
    }
    Ok(sheets)
}

/// The files in an archive.
struct Parts<'a> {
    archive: ZipSliceArchive<&'a [u8]>,
    entries: BTreeMap<Vec<u8>, (ZipArchiveEntryWayfinder, CompressionMethod, u32)>,
    /// How many more bytes may be unpacked or written out.
    room: usize,
}

impl<'a> Parts<'a> {
    fn open(file: &'a [u8]) -> Result<Self, Cause> {
        const CUT: Cause = Cause::Damaged(Damaged::Archive);
        let (archive, mut entries) = (ZipArchive::from_slice(file).or(Err(CUT))?, BTreeMap::new());
        let mut listed = archive.entries();
        while let Some(entry) = listed.next_entry().or(Err(CUT))? {
            let place = (entry.wayfinder(), entry.compression_method(), entry.crc32());
            entries.insert(entry.file_path().as_ref().to_vec(), place);
        }
        Ok(Self { archive, entries, room: MAX_DOCUMENT_BYTES })
    }

    fn text(&mut self, path: &str) -> Result<Option<String>, Cause> {
        let Some(&(place, method, crc)) = self.entries.get(path.as_bytes()) else {
            return Ok(None);
        };
        let packed = self.archive.get_entry(place).or(Err(DAMAGED))?.data();
        let bytes = match method {
            CompressionMethod::STORE => packed.to_vec(),
            _ => decompress_to_vec_with_limit(packed, self.room).map_err(|error| {
                if error.status == TINFLStatus::HasMoreOutput {
                    Cause::DocumentTooLarge
                } else {
                    DAMAGED
                }
            })?,
        };
        spend(&mut self.room, bytes.len())?;
        if rawzip::crc32(&bytes) != crc {
            return Err(DAMAGED);
        }
        Ok(Some(encoding_rs::UTF_8.decode(&bytes).0.into_owned()))
    }

    fn other_file(&self) -> Cause {
        let has = |path: &str| self.entries.contains_key(path.as_bytes());
        Cause::OtherFile(if has("word/document.xml") {
            OtherFile::Word
        } else if has("content.xml") {
            OtherFile::OpenDocument
        } else {
            OtherFile::Zip
        })
    }
}

fn spend(room: &mut usize, bytes: usize) -> Result<(), Cause> {
    *room = room.checked_sub(bytes).ok_or(Cause::DocumentTooLarge)?;
    Ok(())
}

/// A string may be in several runs. Its phonetic guide is no part of it.
fn text_of(string: Node) -> String {
    let is_guide = |run: &Node| run.parent().is_some_and(|it| it.tag_name().name() == "rPh");
    named(string, "t").filter(|run| !is_guide(run)).filter_map(|run| run.text()).collect()
}

/// By row and column, from 1.
type Cells = BTreeMap<(usize, usize), String>;

fn cells(sheet: Node, strings: &[String], room: &mut usize) -> Result<Cells, Cause> {
    let (mut cells, mut number) = (Cells::new(), 0);
    for row in named(sheet, "row") {
        number = xml::number(row, "r").unwrap_or(number + 1);
        if !(1..1 << 21).contains(&number) {
            return Err(DAMAGED);
        }
        let mut column = 0;
        for cell in row.children().filter(|it| it.tag_name().name() == "c") {
            let letters =
                cell.attribute("r").unwrap_or_default().bytes().take_while(u8::is_ascii_uppercase);
            let stated =
                letters.take(3).fold(0, |sum, letter| 26 * sum + usize::from(letter - b'@'));
            column = if stated > 0 { stated } else { column + 1 };
            let value = named(cell, "v").next().and_then(|it| it.text()).unwrap_or_default();
            let text = match cell.attribute("t") {
                Some("s") if !value.is_empty() => value
                    .parse()
                    .ok()
                    .and_then(|index: usize| strings.get(index))
                    .ok_or(DAMAGED)?
                    .clone(),
                Some("inlineStr") => text_of(cell),
                Some("b") => (if value == "1" { "TRUE" } else { "FALSE" }).into(),
                _ => value.to_owned(),
            };
            spend(room, text.len())?;
            if !text.trim().is_empty() {
                cells.insert((number, column), text.replace(char::is_control, " "));
            }
        }
    }
    Ok(cells)
}

fn rows(cells: &Cells, room: &mut usize) -> Result<Vec<(usize, String)>, Cause> {
    let columns = || cells.keys().map(|&(_, column)| column);
    let (Some(first), Some(last)) = (columns().min(), columns().max()) else {
        return Ok(Vec::new());
    };
    let left = first.saturating_sub(MARGIN).max(1);
    let right = (last + MARGIN).max(left + FEWEST_COLUMNS);
    let mut used: Vec<usize> = cells.keys().map(|&(row, _)| row).collect();
    used.dedup();
    let (mut rows, mut next) = (Vec::new(), 1);
    for (index, &row) in used.iter().enumerate() {
        let end = used.get(index + 1).map_or(row + MARGIN, |&below| (row + MARGIN).min(below - 1));
        for number in next.max(row.saturating_sub(MAX_EMPTY_ROWS))..=end {
            spend(room, right - left)?;
            let field = |column| cells.get(&(number, column)).map_or("", String::as_str);
            rows.push((number, (left..=right).map(field).collect::<Vec<_>>().join("\t")));
        }
        next = end + 1;
    }
    Ok(rows)
}
