//! Reads pictures of our own making, which `end2end/pictures/puzzles.pictures.ts` draws.

use std::{fs, path::Path};

use vision::{Error, OtherKind, Picture, Point, Reading, file};

const SUDOKU: &str =
    "2.......7.53........7.1...4....9...18.4.7...5..6....3..6.12..4.4..86....1..3.5.9.";
/// The first is wrong: the solution has a 4 there.
const ENTRIES: &str =
    ".9.9.6...6..7.42.99....2.6..2.4..67....6..92.79.2..4.............................";
const SIDE: usize = 720;

fn bytes(name: &str) -> Vec<u8> {
    fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/pictures").join(name)).unwrap()
}

fn open(name: &str) -> Picture {
    file::decode(&bytes(name)).unwrap()
}

#[track_caller]
fn assert_is_the_sudoku(reading: Result<Reading, Error>) {
    let Reading { puzzle, entries, has_one_solution, .. } = reading.unwrap();
    assert_eq!([puzzle.to_string(), entries.to_string()], [SUDOKU, ENTRIES]);
    assert!(has_one_solution);
}

#[test]
fn print_is_given_and_pen_is_entered_as_written_with_notes_passed_over() {
    assert_is_the_sudoku(vision::read(&open("newspaper.jpg")));
}

#[test]
fn a_photo_is_read_at_any_rotation() {
    let photo = open("newspaper.jpg");
    for degrees in [41.0_f32, 90.0, 180.0, 250.0] {
        let (sin, cos) = degrees.to_radians().sin_cos();
        let turned = photo.warped(900, |at| {
            let Point { x, y } = at - Point::new(450.0, 450.0);
            Point::new(x * cos - y * sin + 360.0, x * sin + y * cos + 360.0)
        });
        assert_is_the_sudoku(vision::read(&turned));
    }
}

#[test]
fn curved_paper_is_followed() {
    let bend = |at: Point| at + Point::new(8.0 * (at.y / 150.0).sin(), 22.0 * (at.x / 130.0).sin());
    assert_is_the_sudoku(vision::read(&open("newspaper.jpg").warped(SIDE, bend)));
}

#[test]
fn a_screenshots_entries_are_told_by_colour_or_by_weight() {
    assert_is_the_sudoku(vision::read(&open("dark-colours.png")));
    assert_is_the_sudoku(vision::read(&open("light-weights.png")));
}

#[test]
fn a_futoshiki_comes_with_its_signs() {
    let read = |name| vision::read(&open(name)).unwrap().puzzle.to_string();
    assert_eq!(read("futoshiki-4.jpg"), "4:0R,0D,0,0L,2,0,0,0,0U,0,0,0,0,0,0L,4,");
    assert_eq!(
        read("futoshiki-7.jpg"),
        "7:0D,0DL,0,0D,0R,0,0L,0,0,0,0L,0,3,0U,0U,0,0R,0D,0,0,0L,0,0D,0,0,0D,0D,0D,0,0,5L,0,3L,0R,0,\
         0,0RL,0,0,0U,0,0L,0,0,0,2,0,0L,0,"
    );
}

#[test]
fn what_is_no_puzzle_of_ours_is_refused_by_name() {
    for (name, cause) in [
        ("killer.jpg", Error::OtherKind(OtherKind::Killer)),
        ("jigsaw.jpg", Error::OtherKind(OtherKind::Jigsaw)),
        ("six-by-six.jpg", Error::OtherKind(OtherKind::Size(6))),
        ("prose.jpg", Error::NoGrid),
    ] {
        assert_eq!(vision::read(&open(name)).err(), Some(cause), "{name}");
    }
}

#[test]
fn rough_corners_in_either_direction_find_the_grid_and_crossed_ones_are_refused() {
    let photo = open("newspaper.jpg");
    let [a, b, c, d] = vision::read(&photo).unwrap().mesh.corners();
    let slip = Point::new(12.0, -9.0);
    assert_is_the_sudoku(vision::read_within(&photo, [c + slip, b - slip, a, d + slip]));
    assert_eq!(vision::read_within(&photo, [a, c, b, d]).err(), Some(Error::Corners));
    assert_eq!(vision::read_within(&photo, [a; 4]).err(), Some(Error::Corners));
}

#[test]
fn a_picture_of_any_shape_may_have_no_grid() {
    for (width, height) in [(1, 1), (5000, 1), (2, 3000), (9, 9)] {
        let rgba: Vec<u8> = (0..width * height * 4).map(|index| (index * 37) as u8).collect();
        let picture = Picture::from_rgba(width, height, &rgba).unwrap();
        assert_eq!(vision::read(&picture).err(), Some(Error::NoGrid));
    }
    assert_eq!(Picture::from_rgba(2, 2, &[0; 12]).err(), Some(Error::Damaged));
}

#[test]
fn a_file_that_is_cut_short_is_damaged() {
    for file in ["newspaper.jpg", "dark-colours.png"].map(bytes) {
        for length in [14, 300, file.len() / 2] {
            assert_eq!(file::decode(&file[..length]).err(), Some(Error::Damaged), "{length}");
        }
    }
}

#[test]
fn over_fifty_megapixels_is_refused_from_the_header_alone() {
    let header = |width: u32, height: u32| {
        [&bytes("dark-colours.png")[..16], &width.to_be_bytes(), &height.to_be_bytes()].concat()
    };
    assert_eq!(file::check(&header(10_000, 5000)), Ok(()));
    let too_many = Error::TooManyPixels { width: 10_000, height: 5001 };
    assert_eq!(file::decode(&header(10_000, 5001)).err(), Some(too_many));
}

#[test]
fn text_that_starts_as_a_picture_does_is_text() {
    assert!(file::is_picture(&bytes("newspaper.jpg")[..file::SIGNATURE_BYTES]));
    assert!(!file::is_picture(b"BMW staff magazine\n") && !file::is_picture(b"GIF8 puzzles\n"));
}
