//! Checks the languages that are named, or else all that are listed. It builds in seconds.

use std::{env, path::Path, process::ExitCode};

use catalogue::Language;
use fluent::{Faults, Locales};

fn main() -> ExitCode {
    match check(Path::new("locales"), env::args().skip(1).collect()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(faults) => {
            eprintln!("{faults}");
            ExitCode::FAILURE
        }
    }
}

fn check(root: &Path, codes: Vec<String>) -> Result<(), Faults> {
    let locales = Locales::open(root)?;
    let by_code = |code: &String| Language {
        code: code.clone(),
        tag: code.clone(),
        first_weekday: 0,
        name: code.clone(),
    };
    let languages = if codes.is_empty() {
        fluent::languages(root)?
    } else {
        codes.iter().map(by_code).collect()
    };
    for language in languages {
        let messages = locales.compile(&language)?.messages.len();
        println!("{}: all {messages} messages are in order", language.code);
    }
    Ok(())
}
