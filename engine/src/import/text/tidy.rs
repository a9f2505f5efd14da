//! Replaces look-alike characters with the ASCII that they stand for.

use std::borrow::Cow;

const MAX_LABEL_CHARS: usize = 60;
const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;

/// The result holds no control character but the tab, so it is safe to quote in a message.
pub fn tidy(line: &str) -> Cow<'_, str> {
    if line.bytes().all(|byte| matches!(byte, b'\t' | b' '..=b'~')) {
        return line.into();
    }
    let mut tidied = String::with_capacity(line.len());
    for symbol in line.chars() {
        match symbol {
            // Word processors make this of three dots.
            '…' => tidied.push_str("..."),
            _ if is_invisible(symbol) => {}
            _ => tidied.push(plain(symbol)),
        }
    }
    tidied.into()
}

/// Byte order marks, soft hyphens, zero-width spaces, marks of writing direction, and the marks
/// that make a digit an emoji.
fn is_invisible(symbol: char) -> bool {
    matches!(
        symbol,
        '\u{feff}' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}'
    ) || matches!(symbol, '\u{fe0f}' | '\u{20e3}')
}

fn plain(symbol: char) -> char {
    match symbol {
        '\t' => '\t',
        // A form feed, and the end-of-file mark of DOS.
        '\x0c' | '\x1a' => ' ',
        _ if symbol.is_control() => char::REPLACEMENT_CHARACTER,
        _ if symbol.is_whitespace() => ' ',
        '！'..='～' => char::from_u32(symbol as u32 - FULL_WIDTH_OFFSET).unwrap_or(symbol),
        '·' | '•' | '∙' | '⋅' | '・' | '□' => '.',
        '‐'..='―' | '−' => '-',
        '×' => 'x',
        '“' | '”' | '„' => '"',
        '‘' | '’' => '\'',
        '‹' => '<',
        '›' => '>',
        '∧' | '˄' | '⋀' | 'Λ' => '^',
        '∨' | '˅' | '⋁' => 'v',
        '│' | '┃' | '║' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏' | '¦' => '|',
        '─'..='╿' => '=',
        _ => symbol,
    }
}

/// Words joined by spaces and cut to length, or nothing if there are none.
pub fn label(words: &[&str]) -> Option<String> {
    let spaced = words.iter().flat_map(|word| " ".chars().chain(word.chars()));
    let label: String = spaced.skip(1).take(MAX_LABEL_CHARS).collect();
    (!label.is_empty()).then_some(label)
}

/// A label from a document's own field, which may hold anything.
pub fn title(text: &str) -> Option<String> {
    let words: Vec<_> = text.split_whitespace().take(MAX_LABEL_CHARS).map(tidy).collect();
    label(&words.iter().map(|word| &**word).collect::<Vec<_>>())
}

/// Someone's own words, with their line breaks and no other control, cut to length.
pub fn printable(text: &str, most_chars: usize) -> String {
    let shown = |symbol: char| match symbol {
        '\t' => Some(' '),
        _ if symbol != '\n' && symbol.is_control() || is_invisible(symbol) => None,
        _ => Some(symbol),
    };
    let mut symbols = text.trim().chars().filter_map(shown);
    let mut kept: String = symbols.by_ref().take(most_chars).collect();
    kept.extend(symbols.next().map(|_| '…'));
    kept
}
