use std::{fs, io::Read, path::PathBuf};

use engine::{draw::figure, import};
use vision::file;

use crate::{
    Console,
    error::Error,
    input,
    picture::{self, Found},
    raster,
};

pub const EXAMPLES: &str = "\
Draws the puzzle alone, in black on white, without a player's entries.

Examples:
  pencilmark draw puzzle.txt --output puzzle.svg
  pencilmark draw photo.jpg --output clean.png
  pencilmark generate sudoku --variant killer | pencilmark draw --output week.png --title 'Week 12'";

#[derive(Debug, clap::Args)]
pub struct Options {
    /// One puzzle, in any form that `read` takes, a photo too [default: standard input]
    file: Option<PathBuf>,
    /// The picture to write, ending in .svg or .png
    #[arg(long, value_name = "PICTURE", value_parser = picture_path)]
    output: (PathBuf, Format),
    /// A heading above the grid
    #[arg(long)]
    title: Option<String>,
}

#[derive(Clone, Copy, Debug)]
enum Format {
    Svg,
    Png,
}

fn picture_path(text: &str) -> Result<(PathBuf, Format), &'static str> {
    let path = PathBuf::from(text);
    match path.extension().map(|ending| ending.to_ascii_lowercase()) {
        Some(ending) if ending == "svg" => Ok((path, Format::Svg)),
        Some(ending) if ending == "png" => Ok((path, Format::Png)),
        _ => Err("the name must end in .svg or .png"),
    }
}

pub fn run(options: &Options, console: &mut Console) -> Result<(), Error> {
    let found = read_one(options, console)?;
    input::notes(&found).iter().for_each(|note| console.say(note));
    let (figure, (path, format)) =
        (figure(&found.imported.puzzle, options.title.as_deref()), &options.output);
    let bytes = match format {
        Format::Svg => figure.to_svg().into_bytes(),
        Format::Png => raster::png(&figure)?,
    };
    fs::write(path, bytes)
        .map_err(|source| Error::Save { name: path.display().to_string(), source })
}

fn read_one(options: &Options, console: &mut Console) -> Result<Found, Error> {
    let path = options.file.as_ref().filter(|path| path.as_os_str() != "-");
    let name = path.map_or("standard input".to_owned(), |path| path.display().to_string());
    let (mut bytes, limit) = (Vec::new(), import::MAX_BYTES.max(file::MAX_BYTES) as u64 + 1);
    let read = match path {
        Some(path) => {
            fs::File::open(path).and_then(|file| file.take(limit).read_to_end(&mut bytes))
        }
        None => (&mut console.input).take(limit).read_to_end(&mut bytes),
    };
    read.map_err(|source| Error::Read { name: name.clone(), source })?;
    let found = if file::is_picture(&bytes) {
        picture::read(&bytes, name.clone(), console)?
    } else {
        let refuse = |source| Error::Import { name: name.clone(), source };
        import::read(&bytes).map_err(refuse)?.into_iter().map(Found::from).collect()
    };
    let [one] = found.try_into().map_err(|all: Vec<_>| Error::NotOne { name, count: all.len() })?;
    Ok(one)
}
