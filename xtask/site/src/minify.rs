//! Drops comments and indentation. Brotli takes most of what a full minifier would find beyond
//! that, and full minifiers take minutes to compile.

use std::path::Path;

use anyhow::{Context, Result};

use crate::files;

/// Joins a stylesheet with the files that it names in `@import "name.css";` lines.
pub fn stylesheet(main: &Path) -> Result<String> {
    let read = |path: &Path| {
        let css = String::from_utf8(files::read(path)?)?;
        without_comments(&css).with_context(|| format!("{} has an open comment", path.display()))
    };
    let mut joined = String::new();
    for line in read(main)?.lines() {
        let import = line.trim().strip_prefix("@import \"").and_then(|it| it.strip_suffix("\";"));
        match import {
            Some(name) => joined += &read(&main.with_file_name(name))?,
            None => joined += line,
        }
        joined.push('\n');
    }
    let mut css = String::new();
    for line in joined.lines().map(str::trim).filter(|line| !line.is_empty()) {
        css += line;
        if !line.ends_with(['{', '}', ';', ',']) {
            css.push(' ');
        }
    }
    Ok(css)
}

fn without_comments(css: &str) -> Option<String> {
    let mut kept = String::new();
    let mut open_quote = None;
    let mut rest = css.chars();
    while let Some(next) = rest.next() {
        if next == '/' && open_quote.is_none() && rest.as_str().starts_with('*') {
            rest = rest.as_str()[1..].split_once("*/")?.1.chars();
            continue;
        }
        kept.push(next);
        match next {
            '\\' => kept.extend(rest.next()),
            '"' | '\'' if open_quote.is_none() => open_quote = Some(next),
            _ if open_quote == Some(next) => open_quote = None,
            _ => {}
        }
    }
    Some(kept)
}

/// Drops the comments that begin a line. Line breaks stay, and so does a template's text.
pub fn script(source: &str) -> String {
    let mut kept = String::new();
    let (mut in_comment, mut in_template) = (false, false);
    for mut line in source.lines() {
        if !in_template {
            line = line.trim_start();
            if in_comment || line.starts_with("/*") {
                let after = line.split_once("*/").map(|(_, code)| code.trim_start());
                in_comment = after.is_none();
                line = after.unwrap_or_default();
            }
            if line.is_empty() || line.starts_with("//") {
                continue;
            }
        }
        in_template ^= (line.matches('`').count() - line.matches("\\`").count()) % 2 == 1;
        kept += line;
        kept.push('\n');
    }
    kept
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn imports_are_joined_without_comments_and_strings_are_left_alone() {
        let folder = tempfile::tempdir().unwrap();
        let main = folder.path().join("main.css");
        fs::write(&main, "/* It's all here. */\n@import \"a.css\";\nb { top: 0 }").unwrap();
        let error = stylesheet(&main).unwrap_err().to_string();
        assert!(error.contains("a.css"), "{error}");

        let a = "p\n  a {\n  /* why\n  so */\n  content: \"/* \\\" */\";\n}\n";
        fs::write(folder.path().join("a.css"), a).unwrap();
        assert_eq!(stylesheet(&main).unwrap(), r#"p a {content: "/* \" */";}b { top: 0 }"#);
    }

    #[test]
    fn a_script_loses_its_comments_but_not_its_templates() {
        let source = "/**\n * A `note\n */\n// why\n  /** @type {T} */ (a).b = `\n  // text\n`;\n";
        assert_eq!(script(source), "(a).b = `\n  // text\n`;\n");
    }
}
