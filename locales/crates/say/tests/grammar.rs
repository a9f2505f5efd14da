//! What a translator can write, tried on a copy of the English whose `grammar.ftl` is rewritten.

use std::{fs, path::Path};

use fluent::Locales;
use say::{Catalogue, Join, Language, Text, grammar};

/// Each rewrite is a whole message, which takes the place of the one of that name.
fn language(tag: &str, rewrites: &[&str]) -> Result<&'static Catalogue, String> {
    let root = tempfile::tempdir().unwrap();
    for code in ["en", "xx"] {
        copy(Path::new("../../en"), &root.path().join(code));
    }
    let file = root.path().join("xx/grammar.ftl");
    let name = |message: &str| message.split(' ').next().unwrap().to_owned();
    let english = fs::read_to_string(&file).unwrap();
    let kept = english.lines().filter(|line| rewrites.iter().all(|it| name(it) != name(line)));
    fs::write(&file, kept.chain(rewrites.iter().copied()).collect::<Vec<_>>().join("\n")).unwrap();
    let language = Language { code: "xx".into(), tag: tag.into(), ..say::language().clone() };
    let compiled = Locales::open(root.path()).unwrap().compile(&language);
    Ok(Box::leak(Box::new(compiled.map_err(|faults| faults.to_string())?)))
}

fn copy(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().flatten() {
        match entry.path().is_dir() {
            true => copy(&entry.path(), &to.join(entry.file_name())),
            false => drop(fs::copy(entry.path(), to.join(entry.file_name())).unwrap()),
        }
    }
}

fn said(catalogue: &'static Catalogue, text: Text) -> String {
    say::in_language(catalogue, || text.into())
}

#[test]
fn a_list_has_semicolons_only_where_commas_would_mislead() {
    let list =
        |items: &[&str], join| Text::list(items.iter().map(Text::verbatim), join).to_string();
    assert_eq!(list(&[], Join::And), "");
    assert_eq!(list(&["1", "4", "7"], Join::Or), "1, 4 or 7");
    assert_eq!(list(&["a, b", "c"], Join::And), "a, b and c");
    assert_eq!(list(&["a, b", "c", "d"], Join::And), "a, b; c; and d");
}

#[test]
fn a_sentence_gets_a_capital_in_any_alphabet_and_notation_gets_none() {
    let russian = language("ru", &["decimal = ещё { $whole }{ $tenths }"]).unwrap();
    assert_eq!(said(russian, grammar::sentence(grammar::decimal(4, 2))), "Ещё 42.");
    let run = Text::sentences([Text::verbatim("r5c5."), Text::EMPTY, Text::worded("so it is.")]);
    assert_eq!(run.to_string(), "r5c5. So it is.");
}

#[test]
fn plurals_follow_the_language() {
    let message =
        "decimal = { $whole ->\n [7] seven\n [one] one\n [few] few\n *[other] more\n }{ $tenths }";
    for (tag, wanted) in [
        ("pt-BR", "one0 one0 more0 seven0 more0 more0"),
        ("ru", "more0 one0 few0 seven0 more0 one0"),
        ("ja", "more0 more0 more0 seven0 more0 more0"),
    ] {
        let catalogue = language(tag, &[message]).unwrap();
        let words =
            [0, 1, 2, 7, 311, 321].map(|number| said(catalogue, grammar::decimal(number, 0)));
        assert_eq!(words.join(" "), wanted, "{tag}");
    }
}

#[test]
fn a_phrase_gives_its_form_its_gender_and_its_count_through_a_list() {
    let portuguese = language(
        "pt-BR",
        &[
            "decimal = { $form ->\n [em] na\n *[plain] a\n } linha { $whole }{ $tenths }\n .gender = f",
            "list-and = { FORM($before, $form) } e { FORM($last, $form) }",
            "sentence = { FORM($cause, \"em\") }, { GENDER($cause) ->\n [f] ela\n *[m] ele\n }\
             { COUNT($cause) ->\n [one] {\"\"}\n *[other] s\n }.",
        ],
    );
    let rows = |count| Text::list((1..=count).map(|row| grammar::decimal(0, row)), Join::And);
    let sentences =
        [1, 2].map(|count| said(portuguese.clone().unwrap(), grammar::sentence(rows(count))));
    assert_eq!(sentences, ["Na linha 01, ela.", "Na linha 01 e na linha 02, elas."]);
}

#[test]
fn a_faulty_translation_is_refused_by_file_message_and_cause() {
    for (rewrite, fault) in [
        ("sentence", "sentence is missing"),
        ("sentence = { $reason }.", "sentence has no argument $reason"),
        ("sentence = Nothing.", "sentence leaves out $cause"),
        ("sentence = { FORM($cause, \"in\") }.", "sentence asks for the form “in”"),
        ("sentence = { $cause ->\n *[one] a\n }", "sentence uses $cause as a Number"),
        ("decimal = { $whole ->\n *[lots] { $tenths }\n }", "decimal has [lots]"),
        ("sentence = { $cause }\nsentence = { $cause }", "sentence is written twice"),
        ("novelty = new", "novelty is not in the English file"),
    ] {
        let faults = language("de", &[rewrite]).unwrap_err();
        assert!(faults.contains(&format!("xx/grammar.ftl: {fault}")), "{faults}");
    }
}

#[test]
fn a_language_lasts_only_as_long_as_the_work() {
    let german = language("de", &["decimal = { $whole },{ $tenths }"]).unwrap();
    assert_eq!(said(german, grammar::decimal(4, 2)), "4,2");
    assert!(std::panic::catch_unwind(|| say::in_language(german, || panic!())).is_err());
    assert_eq!(grammar::decimal(4, 2).to_string(), "4.2");
}
