//! Runs the commands as a shell would, on streams held in memory.

mod explain;
mod generate;
mod links;
mod pictures;
mod read;
mod solve;
mod streams;

use std::{
    cell::RefCell,
    collections::{HashSet, VecDeque},
    io::{self, Read, Write},
    process::ExitCode,
};

use clap::Parser;
use cli::{Command, Console};
use engine::{
    Level, Puzzle,
    grid::{Cage, Digit, Grid, Layout},
    import, logic, search,
};
use serde_json::{Value, json};

const FUTOSHIKI: &str = "4:0R,0R,0R,0,0,4,0,2,0,0,4,0,1,0,3,4,";

#[derive(Parser)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

fn parse(arguments: &str) -> Result<Command, clap::Error> {
    let words = ["pencilmark"].into_iter().chain(arguments.split(' '));
    Arguments::try_parse_from(words).map(|arguments| arguments.command)
}

fn run_on(arguments: &str, input: &mut dyn Read, output: &mut dyn Write) -> (ExitCode, String) {
    let mut messages = Vec::new();
    let mut console =
        Console { input, output, messages: &mut messages, is_typed: false, is_watched: false };
    let status = parse(arguments).unwrap().run_on(&mut console);
    (status, String::from_utf8(messages).unwrap())
}

/// The exit status, the output and the messages.
fn run(arguments: &str, input: &str) -> (ExitCode, String, String) {
    let mut output = Vec::new();
    let (status, messages) = run_on(arguments, &mut input.as_bytes(), &mut output);
    (status, String::from_utf8(output).unwrap(), messages)
}

/// The output of a run that must succeed and say nothing else.
fn output(arguments: &str, input: &str) -> String {
    let (status, output, messages) = run(arguments, input);
    assert_eq!((status, messages.as_str()), (ExitCode::SUCCESS, ""));
    output
}

fn objects(arguments: &str, input: &str) -> Vec<Value> {
    output(arguments, input).lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn solution(puzzle: &str) -> String {
    search::solve(&puzzle.parse().unwrap()).unwrap().unique().unwrap().to_string()
}
