//! Backslashes and backticks: Markdown, LaTeX, and the strings of programs.

use crate::import::symbol;

/// What starts a remark after a row.
const REMARKS: [&str; 3] = [" //", " <-", " # "];

/// The lines that this one stands for.
pub fn undo(line: &str) -> Vec<String> {
    let line = without_remark(line);
    // A whole grid in one string. Fewer are more likely a path's, or LaTeX's `\newline`.
    if line.matches("\\n").count() >= 6 {
        let is_quote = |symbol| matches!(symbol, '"' | '\'');
        let strings = line.split(is_quote).filter(|piece| piece.contains("\\n"));
        return strings.flat_map(|piece| piece.split("\\n")).map(plain).collect();
    }
    vec![plain(line)]
}

fn without_remark(line: &str) -> &str {
    let rows = REMARKS.iter().filter_map(|start| line.split_once(start));
    let is_row = |&(row, remark): &(&str, &str)| {
        symbol::count(row, symbol::is_square) >= 9
            && remark.contains(|symbol: char| symbol.is_ascii_alphabetic())
    };
    rows.filter(is_row).map(|(row, _)| row).next().unwrap_or(line)
}

fn plain(line: &str) -> String {
    // Nine symbols alone are nine squares, whichever of them marks the empty ones.
    if symbol::count(line, |symbol| symbol != ' ') == 9 && symbol::count_digits(line) > 0 {
        return line.to_owned();
    }
    let mut pieces = line.split('\\');
    let mut text = pieces.next().unwrap_or(line).to_owned();
    for piece in pieces {
        // Letters name a command such as `\hline` or a control such as `\r`.
        let rest = piece.trim_start_matches(|symbol: char| symbol.is_ascii_alphabetic());
        if piece.strip_prefix('t') == Some(rest) {
            text.push('\t');
        }
        text.push_str(rest);
    }
    // A fence alone keeps its line, and with it the name of its language.
    let fenced = line.trim().strip_prefix("```");
    if !fenced.is_some_and(|name| name.chars().all(|symbol| symbol.is_ascii_lowercase())) {
        text.retain(|symbol| symbol != '`');
    }
    let is_table_row =
        text.matches('&').count() == 8 && (line.contains('\\') || line.contains(" &"));
    if is_table_row { text.replace('&', "\t").replace(['{', '}', '$', '~'], "") } else { text }
}
