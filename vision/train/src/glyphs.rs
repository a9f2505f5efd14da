//! Pictures of the numbers 1 to 9, from fonts and from public sets of digits.

use std::{
    fs::{self, File},
    io,
    path::{Path, PathBuf},
};

use ab_glyph::{Font, FontRef};
use anyhow::{Context, Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use vision::Plane;

/// Fonts whose names hold one of these are slanted, too thin to print, or have no digits.
const UNFIT_FOR_PRINT: [&str; 7] =
    ["Italic", "Oblique", "BdIta", "Thin", "Hairline", "D050", "Symbols"];

/// For each number, its glyphs: cropped, with a border of one pixel.
pub type Set = [Vec<Plane>; 9];

pub struct Glyphs {
    pub text_fonts: Set,
    /// Small pictures of many fonts, some of them odd.
    pub assorted_fonts: Set,
    pub hand_fonts: Set,
    pub mnist: Set,
}

impl Glyphs {
    pub fn load(photos: &Path, folder: &Path) -> Result<Self> {
        let mut print = font_files(&folder.join("print"))?;
        print.retain(|path| !UNFIT_FOR_PRINT.iter().any(|it| path.to_string_lossy().contains(it)));
        Ok(Self {
            text_fonts: render(&print)?,
            assorted_fonts: assorted(&photos.join("printed-digits.csv"))?,
            hand_fonts: render(&font_files(&folder.join("hand"))?)?,
            mnist: mnist(&folder.join("mnist_5k.csv.gz"))?,
        })
    }
}

fn font_files(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in
        fs::read_dir(folder).with_context(|| format!("cannot list {}", folder.display()))?
    {
        let (path, kind) = entry.and_then(|entry| Ok((entry.path(), entry.file_type()?)))?;
        if kind.is_dir() {
            files.extend(font_files(&path)?);
        } else if kind.is_file() && path.extension().is_some_and(|it| it == "ttf" || it == "otf") {
            files.push(path);
        }
    }
    files.sort();
    Ok(files)
}

fn render(fonts: &[PathBuf]) -> Result<Set> {
    ensure!(!fonts.is_empty(), "a folder of fonts is empty");
    let mut set = Set::default();
    for path in fonts {
        let file = fs::read(path)?;
        let font = FontRef::try_from_slice(&file)?;
        for (number, symbol) in (1..).zip('1'..='9') {
            let Some(outline) = font.outline_glyph(font.glyph_id(symbol).with_scale(64.0)) else {
                continue;
            };
            let (width, height) =
                (outline.px_bounds().width() as usize, outline.px_bounds().height() as usize);
            let mut values = vec![0; width * height];
            outline.draw(|x, y, cover| {
                values[y as usize * width + x as usize] = (cover * 255.0) as u8
            });
            add(&mut set, number, width, &values);
        }
    }
    Ok(set)
}

fn assorted(path: &Path) -> Result<Set> {
    let mut set = Set::default();
    for line in
        fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))?.lines()
    {
        let mut fields = line.rsplit(',');
        let (png, number) = fields.next().zip(fields.next()).context("a digit has no picture")?;
        let picture = image::load_from_memory(&BASE64_STANDARD.decode(png)?)?.into_luma8();
        add(&mut set, number.parse()?, picture.width() as usize, &picture);
    }
    Ok(set)
}

fn mnist(path: &Path) -> Result<Set> {
    let file = File::open(path).with_context(|| format!("cannot read {}", path.display()))?;
    let mut set = Set::default();
    for line in io::read_to_string(flate2::read::GzDecoder::new(file))?.lines() {
        let fields: Vec<u8> = line.split(',').map(str::parse).collect::<Result<_, _>>()?;
        let (&number, values) = fields.split_last().context("a line is empty")?;
        add(&mut set, number.into(), 28, values);
    }
    Ok(set)
}

/// Passes over zeros, and glyphs that are blank, tiny or a blot.
fn add(set: &mut Set, number: usize, width: usize, values: &[u8]) {
    let inked = || (0..values.len()).filter(|&index| values[index] > 40);
    let bounds = |axis: &dyn Fn(usize) -> usize| {
        Some(inked().map(axis).min()?..inked().map(axis).max()? + 1)
    };
    let Some((columns, rows)) = bounds(&|it| it % width).zip(bounds(&|it| it / width)) else {
        return;
    };
    let is_blot = number > 1 && inked().count() * 100 > columns.len() * rows.len() * 88;
    if number == 0 || rows.len() < 11 || is_blot {
        return;
    }
    let (across, height) = (columns.len() + 2, rows.len() + 2);
    let mut cropped = vec![0; across * height];
    for (to, row) in cropped.chunks_mut(across).skip(1).zip(rows) {
        to[1..across - 1].copy_from_slice(&values[row * width..][columns.clone()]);
    }
    set[number - 1].push(Plane { width: across, height, values: cropped });
}
