use std::io::{Read, Write};

use crate::error::Error;

/// The streams that a command runs on.
pub struct Console<'a> {
    pub input: &'a mut dyn Read,
    pub output: &'a mut dyn Write,
    /// Errors, notes and progress.
    pub messages: &'a mut dyn Write,
    /// Whether `input` is a terminal.
    pub is_typed: bool,
    /// Whether `messages` is a terminal.
    pub is_watched: bool,
}

impl Console<'_> {
    pub(crate) fn print(&mut self, text: &str) -> Result<(), Error> {
        self.output.write_all(text.as_bytes()).map_err(Error::Write)
    }

    pub(crate) fn flush(&mut self) -> Result<(), Error> {
        self.output.flush().map_err(Error::Write)
    }

    /// Writes a line to `messages`. It may quote a file's name, so control characters are escaped.
    pub(crate) fn say(&mut self, message: &str) {
        let mut line = String::from("pencilmark: ");
        for symbol in message.chars() {
            if symbol.is_control() {
                line.extend(symbol.escape_default());
            } else {
                line.push(symbol);
            }
        }
        line.push('\n');
        self.write_message(&line);
    }

    /// A message that cannot be written has nowhere to be reported, and must not stop the work.
    pub(crate) fn write_message(&mut self, text: &str) {
        let _ = self.messages.write_all(text.as_bytes());
    }
}
