//! What is written reads back.

use proptest::prelude::*;

use super::*;
use crate::notation::{Format, Writer};
use crate::random::Random;
use crate::testing::seeded;

fn shuffled(n: usize, random: &mut Random) -> Placement {
    let mut columns: Vec<usize> = (0..n).collect();
    random.shuffle(&mut columns);
    Placement::from_columns(columns).unwrap()
}

fn reads_back(format: Format, base: usize, boards: &[Placement]) -> Result<(), TestCaseError> {
    let (mut writer, mut text) =
        (Writer::new(format, boards[0].size())?.with_base(base), Vec::new());
    boards.iter().try_for_each(|board| writer.write(&mut text, board))?;
    writer.finish(&mut text)?;
    let read = placements(Reader::new(), &text);
    let start = String::from_utf8_lossy(&text[..text.len().min(300)]);
    prop_assert!(read.as_deref() == Ok(boards), "{format:?} {start:?} {:?}", read.err());
    Ok(())
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn every_format_in_both_bases(n in 3..=26usize, boards in 1..6usize, base in 0..2usize, seed: u64) {
        let mut random = Random::new(seed);
        let boards: Vec<_> = (0..boards).map(|_| shuffled(n, &mut random)).collect();
        for &format in Format::ALL.iter().filter(|&&format| format != Format::Svg) {
            reads_back(format, base, &boards)?;
        }
    }
}

#[test]
fn lines_longer_than_a_piece() {
    let mut random = Random::new(1);
    let boards = [shuffled(200_000, &mut random), shuffled(200_000, &mut random)];
    for format in [Format::Columns, Format::Csv, Format::Jsonl, Format::Json, Format::Fen] {
        reads_back(format, 1, &boards).unwrap();
    }
    for format in [Format::Leetcode, Format::Matrix] {
        reads_back(format, 1, &[shuffled(1200, &mut random)]).unwrap();
    }
    let many: Vec<_> = (0..30_000).map(|_| shuffled(12, &mut random)).collect();
    reads_back(Format::Json, 0, &many).unwrap();
    let sparse = (0..400_000).map(|row| (row % 2 == 1).then_some(row));
    let sparse = [Placement::from_columns(sparse).unwrap()];
    for format in [Format::Columns, Format::Csv, Format::Json] {
        reads_back(format, 1, &sparse).unwrap();
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn the_quick_rows_and_lists_are_those_of_the_full_rules(
        row in "[.Qo*]{7,12}|([.Qo*01] ){4,9}[.Qo*01]",
        list in "[0-9]{1,3}(, ?[0-9]{1,3}){1,9},?|[0-9]{1,3}( {1,2}[0-9]{1,3}){1,9} ?",
    ) {
        if let Some(quick) = text::Row::plain(&row) {
            let full = text::Row::parse(&row).unwrap();
            prop_assert_eq!((quick.cells, quick.is_packed, quick.is_filler), (full.cells, full.is_packed, full.is_filler));
        }
        prop_assert_eq!(cells::plain_numbers(&list), cells::list(&list).ok());
    }
}
