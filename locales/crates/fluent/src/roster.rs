//! The list of languages, and what Unicode's CLDR knows of each.

use std::path::Path;

use catalogue::{Language, Plural};
use intl_pluralrules::{PluralCategory, PluralRuleType, PluralRules};
use unic_langid::LanguageIdentifier;

use crate::{Faults, source};

pub const ROSTER: &str = "languages.txt";

const WEEKDAYS: [&str; 7] =
    ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"];

pub fn languages(root: &Path) -> Result<Vec<Language>, Faults> {
    let text = source::read(&root.join(ROSTER)).map_err(|fault| Faults(vec![fault]))?;
    let lines = text.lines().filter(|line| !line.trim().is_empty() && !line.starts_with('#'));
    let fault = |line| format!("{ROSTER}: “{line}” is not like “pt pt-BR sunday Português”");
    lines.map(|line| language(line).ok_or_else(|| Faults(vec![fault(line)]))).collect()
}

fn language(line: &str) -> Option<Language> {
    let mut words = line.split_whitespace();
    let (code, tag, weekday) = (words.next()?, words.next()?, words.next()?);
    let first_weekday = WEEKDAYS.iter().position(|&day| day == weekday)? as u8;
    let name = words.collect::<Vec<_>>().join(" ");
    let is_whole = !name.is_empty() && code.bytes().all(|it| it.is_ascii_lowercase() || it == b'-');
    is_whole.then(|| Language { code: code.into(), tag: tag.into(), first_weekday, name })
}

pub fn plurals(Language { tag, .. }: &Language) -> Result<Vec<Plural>, Faults> {
    let unknown = || Faults(vec![format!("{ROSTER}: no plural rules are known for {tag}")]);
    let mut id: LanguageIdentifier = tag.parse().map_err(|_| unknown())?;
    if !PluralRules::get_locales(PluralRuleType::CARDINAL).contains(&id) {
        (id.script, id.region) = (None, None);
    }
    let rules = PluralRules::create(id, PluralRuleType::CARDINAL).map_err(|_| unknown())?;
    let category = |number: u32| match rules.select(number) {
        Ok(PluralCategory::ZERO) => Plural::Zero,
        Ok(PluralCategory::ONE) => Plural::One,
        Ok(PluralCategory::TWO) => Plural::Two,
        Ok(PluralCategory::FEW) => Plural::Few,
        Ok(PluralCategory::MANY) => Plural::Many,
        Ok(PluralCategory::OTHER) | Err(_) => Plural::Other,
    };
    Ok((0..200).map(category).collect())
}
