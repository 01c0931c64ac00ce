//! What is written reads back.

use fastrand::Rng;
use queens::Placement;
use queens::notation::{Format, Reader, Writer};

use crate::support::*;

fn shuffled(n: usize, rng: &mut Rng) -> Placement {
    let mut columns: Vec<usize> = (0..n).collect();
    rng.shuffle(&mut columns);
    Placement::from_columns(columns).unwrap()
}

#[track_caller]
fn reads_back(format: Format, base: usize, boards: &[Placement]) {
    let (mut writer, mut text) =
        (Writer::new(format, boards[0].size()).unwrap().with_base(base), Vec::new());
    boards.iter().for_each(|board| writer.write(&mut text, board).unwrap());
    writer.finish(&mut text).unwrap();
    // A bare 0 is a wrong count, unless the base is given.
    let read = placements(Reader::new().with_base((text == b"0\n").then_some(0)), &text);
    let start = String::from_utf8_lossy(&text[..text.len().min(300)]);
    assert!(read.as_deref() == Ok(boards), "{format:?} {start:?} {:?}", read.err());
}

#[test]
fn every_format_in_both_bases() {
    let mut rng = Rng::with_seed(1);
    for n in (4..=26).chain([1]).cycle().take(240) {
        let count = if n == 1 { 1 } else { rng.usize(1..6) };
        let (boards, base) =
            (Vec::from_iter((0..count).map(|_| shuffled(n, &mut rng))), rng.usize(..2));
        for &format in Format::ALL.iter().filter(|&&format| format != Format::Svg) {
            reads_back(format, base, &boards);
        }
    }
}

#[test]
fn lines_longer_than_a_piece() {
    let mut rng = Rng::with_seed(1);
    let boards = [shuffled(200_000, &mut rng), shuffled(200_000, &mut rng)];
    for format in [Format::Columns, Format::Csv, Format::Jsonl, Format::Json, Format::Fen] {
        reads_back(format, 1, &boards);
    }
    for format in [Format::Leetcode, Format::Matrix] {
        reads_back(format, 1, &[shuffled(1200, &mut rng)]);
    }
    let many: Vec<_> = (0..30_000).map(|_| shuffled(12, &mut rng)).collect();
    reads_back(Format::Json, 0, &many);
    let sparse = (0..400_000).map(|row| (row % 2 == 1).then_some(row));
    let sparse = [Placement::from_columns(sparse).unwrap()];
    for format in [Format::Columns, Format::Csv, Format::Json] {
        reads_back(format, 1, &sparse);
    }
}

/// Numbers with a point never take the quick way through a list.
#[test]
fn the_quick_way_through_a_list_reads_what_the_scanner_does() {
    let mut rng = Rng::with_seed(2);
    for _ in 0..2000 {
        let (n, gap) = (rng.usize(4..14), [" ", ", ", ",", "\t", "  ", "; "][rng.usize(..6)]);
        let board = shuffled(n, &mut rng);
        let read = |end: &str| {
            let entries = board.columns().flatten().map(|column| format!("{}{end}", column + 1));
            placements(Reader::new(), Vec::from_iter(entries).join(gap))
        };
        assert_eq!(
            (read(""), read(".0")),
            (Ok(vec![board.clone()]), Ok(vec![board.clone()])),
            "{gap:?}"
        );
    }
}
