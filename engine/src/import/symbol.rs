//! The characters that stand for squares.

/// Marks that mean an empty square but also draw frames.
pub fn is_stroke(symbol: char) -> bool {
    matches!(symbol, '-' | '_' | '*')
}

pub fn is_empty_square(symbol: char) -> bool {
    matches!(symbol, '.' | '0' | 'x' | 'X') || is_stroke(symbol)
}

pub fn is_square(symbol: char) -> bool {
    symbol.is_ascii_digit() || is_empty_square(symbol)
}

pub fn count(text: &str, is_counted: fn(char) -> bool) -> usize {
    text.chars().filter(|&symbol| is_counted(symbol)).count()
}

pub fn count_digits(text: &str) -> usize {
    count(text, |symbol| symbol.is_ascii_digit())
}

/// The pieces of `text` between separators, leaving out empty ones.
pub fn words(text: &str, is_separator: fn(char) -> bool) -> Vec<&str> {
    text.split(is_separator).filter(|word| !word.is_empty()).collect()
}
