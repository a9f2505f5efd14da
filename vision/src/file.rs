//! Picture files: what their headers say, and with the `decode` feature, their pixels.

pub use engine::photo::{MAX_BYTES, MAX_PIXELS};
use imagesize::ImageType;

use crate::Error;

/// How much of a file [`is_picture`] needs.
pub const SIGNATURE_BYTES: usize = 12;

/// Whether a file that starts with these bytes is a picture, sound or not.
pub fn is_picture(start: &[u8]) -> bool {
    match imagesize::image_type(start) {
        // A text may start with "BM" or "GIF8" too.
        Ok(ImageType::Bmp) => start.contains(&0),
        Ok(ImageType::Gif) => start.starts_with(b"GIF87a") || start.starts_with(b"GIF89a"),
        other => other.is_ok(),
    }
}

/// Refuses a file by its header, before any memory is spent on its pixels.
pub fn check(file: &[u8]) -> Result<(), Error> {
    if file.len() > MAX_BYTES {
        return Err(Error::TooManyBytes);
    }
    let size = imagesize::blob_size(file).map_err(|error| match error {
        imagesize::ImageError::NotSupported => Error::Format,
        _ => Error::Damaged,
    })?;
    if size.width.saturating_mul(size.height) > MAX_PIXELS {
        return Err(Error::TooManyPixels { width: size.width, height: size.height });
    }
    if is_cut_short(file) { Err(Error::Damaged) } else { Ok(()) }
}

/// Decoders fill the rest of a short JPEG with grey, which would read as empty squares.
fn is_cut_short(file: &[u8]) -> bool {
    const START_OF_SCAN: u8 = 0xda;
    if !matches!(imagesize::image_type(file), Ok(ImageType::Jpeg)) {
        return false;
    }
    // Segments are stepped over, because a thumbnail in one has an end marker of its own.
    let mut rest = &file[2..];
    while let [0xff, marker, high, low, ..] = *rest
        && marker != START_OF_SCAN
    {
        let length =
            if marker == 0xff { 1 } else { 2 + usize::from(u16::from_be_bytes([high, low])) };
        rest = rest.get(length..).unwrap_or_default();
    }
    !rest.windows(2).any(|pair| pair == [0xff, 0xd9])
}

/// Opens a JPEG, PNG, WebP, GIF or BMP, the way up that its camera recorded.
#[cfg(feature = "decode")]
pub fn decode(file: &[u8]) -> Result<crate::bitmap::Bitmap, Error> {
    use image::{DynamicImage, ImageDecoder, ImageError, ImageReader};

    use crate::bitmap::{Bitmap, shrink_factor};

    check(file)?;
    let open = || {
        let reader = ImageReader::new(std::io::Cursor::new(file)).with_guessed_format()?;
        let mut decoder = reader.into_decoder()?;
        let orientation = decoder.orientation()?;
        let (width, height) = decoder.dimensions();
        let (width, height) = (width as usize, height as usize);
        // A file may state its size twice, and differently.
        if width.saturating_mul(height) > MAX_PIXELS {
            return Ok(Err(Error::TooManyPixels { width, height }));
        }
        let mut image = DynamicImage::from_decoder(decoder)?;
        // Before anything copies it, as a phone's largest takes 600 MB.
        let factor = shrink_factor(width, height);
        if factor > 1 {
            image = image
                .thumbnail_exact(width.div_ceil(factor) as u32, height.div_ceil(factor) as u32);
        }
        image.apply_orientation(orientation);
        Ok(Ok(image.into_rgba8()))
    };
    let image = open().map_err(|error| match error {
        ImageError::Unsupported(_) => Error::Format,
        _ => Error::Damaged,
    })??;
    Bitmap::from_rgba(image.width() as usize, image.height() as usize, &image)
}
