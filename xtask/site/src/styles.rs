//! A stylesheet and its imports, as one small file.

use std::path::Path;

use anyhow::{Result, anyhow};
use lightningcss::{
    bundler::{Bundler, FileProvider},
    printer::PrinterOptions,
    stylesheet::{MinifyOptions, ParserOptions},
    targets::{Browsers, Targets},
};

/// The oldest browsers that can still show a lesson. Nothing is shortened to a form that they cannot read.
fn oldest_browsers() -> Targets {
    let version = |major: u32, minor: u32| Some(major << 16 | minor << 8);
    Targets::from(Browsers {
        chrome: version(96, 0),
        firefox: version(114, 0),
        safari: version(15, 4),
        ios_saf: version(15, 4),
        ..Browsers::default()
    })
}

pub fn bundle(main: &Path) -> Result<String> {
    let faulty = |error: &dyn std::fmt::Display| anyhow!("in {}: {error}", main.display());
    let (files, targets) = (FileProvider::new(), oldest_browsers());
    let mut bundler = Bundler::new(&files, None, ParserOptions::default());
    let mut sheet = bundler.bundle(main).map_err(|error| faulty(&error))?;
    sheet.minify(MinifyOptions { targets, ..Default::default() }).map_err(|it| faulty(&it))?;
    let printed = sheet.to_css(PrinterOptions { minify: true, targets, ..Default::default() });
    Ok(printed.map_err(|error| faulty(&error))?.code)
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn imports_are_joined_and_a_missing_one_is_an_error() {
        let folder = tempfile::tempdir().unwrap();
        let main = folder.path().join("main.css");
        fs::write(&main, "@import \"a.css\";\n@media (min-width: 1px) { b { top: 0 } }").unwrap();
        assert!(bundle(&main).unwrap_err().to_string().contains("main.css"));

        fs::write(folder.path().join("a.css"), "/* why */\na {\n  content: \"/* */\";\n}").unwrap();
        assert_eq!(bundle(&main).unwrap(), r#"a{content:"/* */"}@media (min-width:1px){b{top:0}}"#);
    }
}
