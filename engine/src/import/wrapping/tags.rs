//! HTML and BBCode. A table's row becomes a line of fields between tabs.

use std::mem;

use crate::import::text;

const BBCODE: [&str; 20] = [
    "b", "center", "code", "color", "font", "i", "indent", "left", "noparse", "pre", "quote",
    "size", "spoiler", "table", "td", "th", "tr", "tt", "u", "url",
];
/// With these and [`BBCODE`]'s names. Other tags are XML's, and their numbers are no squares.
const HTML: [&str; 19] = [
    "a",
    "blockquote",
    "body",
    "br",
    "col",
    "colgroup",
    "div",
    "em",
    "html",
    "input",
    "li",
    "p",
    "row",
    "samp",
    "span",
    "strong",
    "tbody",
    "thead",
    "ul",
];
/// Elements that end a line.
const BREAKS: [&str; 6] = ["br", "div", "li", "p", "pre", "row"];
const ENTITIES: [(&str, char); 7] = [
    ("amp", '&'),
    ("apos", '\''),
    ("gt", '>'),
    ("lt", '<'),
    ("middot", '.'),
    ("nbsp", ' '),
    ("quot", '"'),
];
/// A `<` with no `>` within this many bytes starts no tag.
const MAX_TAG_BYTES: usize = 500;
/// A cell with more text than this holds no square: its table only lays out the page.
const MAX_CELL_BYTES: usize = 9;
const MAX_CELLS: usize = 100;

#[derive(Debug, Default)]
pub struct Tags {
    /// The cells of a table's row that has not ended yet.
    cells: Option<Vec<String>>,
}

impl Tags {
    pub fn strip(&mut self, line: &str) -> Vec<String> {
        let (mut lines, mut text) = (Vec::new(), String::new());
        let (mut has_tags, mut has_table_tags) = (false, false);
        let mut rest = line;
        while let Some(symbol) = rest.chars().next() {
            let Some(tag) = Tag::at_start_of(rest) else {
                let (symbol, length) = entity(rest).unwrap_or((symbol, symbol.len_utf8()));
                text.push(symbol);
                rest = &rest[length..];
                continue;
            };
            rest = &rest[tag.text.len()..];
            has_tags = true;
            match tag.name.as_str() {
                "tr" | "td" | "th" | "table" | "thead" | "tbody" => {
                    has_table_tags = true;
                    self.end_text(mem::take(&mut text), &mut lines);
                    self.follow_table(&tag, &mut lines);
                }
                "input" => text.push_str(tag.value()),
                "br" if self.cells.is_none() => lines.push(mem::take(&mut text)),
                name if BREAKS.contains(&name) => self.end_text(mem::take(&mut text), &mut lines),
                _ => {}
            }
        }
        if has_tags || self.cells.is_some() {
            self.end_text(text, &mut lines);
        } else {
            lines.push(text);
        }
        // A line of tags alone is an empty line, which may end a grid or lie between its rows.
        if lines.is_empty() && self.cells.is_none() && !has_table_tags {
            lines.push(String::new());
        }
        lines.iter().map(|line| text::tidy(line).into_owned()).collect()
    }

    /// Text goes into the open cell if it fits there, and is otherwise a line.
    fn end_text(&mut self, text: String, lines: &mut Vec<String>) {
        if text.trim().is_empty() {
            return;
        }
        match self.cells.as_mut().and_then(|cells| cells.last_mut()) {
            Some(cell) if cell.len() + text.trim().len() <= MAX_CELL_BYTES => *cell += text.trim(),
            _ => {
                self.end_row(lines);
                lines.push(text);
            }
        }
    }

    fn follow_table(&mut self, tag: &Tag, lines: &mut Vec<String>) {
        let is_cell = matches!(tag.name.as_str(), "td" | "th");
        if !is_cell || self.cells.as_ref().is_some_and(|cells| cells.len() > MAX_CELLS) {
            self.end_row(lines);
        }
        if is_cell && !tag.is_closing {
            self.cells.get_or_insert_default().push(String::new());
        }
    }

    fn end_row(&mut self, lines: &mut Vec<String>) {
        lines.extend(self.cells.take().map(|cells| cells.join("\t")));
    }
}

struct Tag<'a> {
    /// All of it, with its brackets.
    text: &'a str,
    /// In lower case.
    name: String,
    is_closing: bool,
}

impl<'a> Tag<'a> {
    fn at_start_of(text: &'a str) -> Option<Self> {
        let inner = text.strip_prefix(['<', '['])?;
        let is_html = text.starts_with('<');
        let end = if is_html { b'>' } else { b']' };
        let named = inner.strip_prefix('/').unwrap_or(inner);
        let name_length = named.bytes().take_while(u8::is_ascii_alphanumeric).count();
        let name = named[..name_length].to_ascii_lowercase();
        let is_tag = named[name_length..].starts_with([' ', '=', '/', '>', ']'])
            && if is_html {
                HTML.contains(&name.as_str()) || BBCODE.contains(&name.as_str())
            } else {
                // In `[b b 3]`, each is an empty square.
                BBCODE.contains(&name.as_str()) && (name.len() > 1 || named[1..].starts_with(']'))
            };
        if !is_tag {
            return None;
        }
        let length = text.bytes().take(MAX_TAG_BYTES).position(|byte| byte == end)? + 1;
        Some(Self { text: &text[..length], name, is_closing: named.len() < inner.len() })
    }

    /// What a form's field holds.
    fn value(&self) -> &'a str {
        let Some(start) = self.text.to_ascii_lowercase().find(" value=") else { return "" };
        let value = &self.text[start + " value=".len()..];
        let value = value.strip_prefix(['"', '\'']).unwrap_or(value);
        value.split(['"', '\'', ' ', '/', '>']).next().unwrap_or(value)
    }
}

/// The character that an entity at the start of `text` stands for, and the entity's length.
fn entity(text: &str) -> Option<(char, usize)> {
    let inner = text.strip_prefix('&')?;
    let name = &inner[..inner.bytes().take(9).position(|byte| byte == b';')?];
    let symbol = match name.strip_prefix('#') {
        Some(number) => match number.strip_prefix(['x', 'X']) {
            Some(hex) => char::from_u32(u32::from_str_radix(hex, 16).ok()?),
            None => char::from_u32(number.parse().ok()?),
        },
        None => ENTITIES.iter().find(|(known, _)| *known == name).map(|&(_, symbol)| symbol),
    };
    Some((symbol?, name.len() + 2))
}
