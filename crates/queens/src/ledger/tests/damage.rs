//! Damage gets a refusal or the exact total, and a repair gets past it.

use proptest::prelude::*;
use proptest::sample::Index;

use super::*;
use crate::testing::seeded;

#[derive(Clone, Copy, Debug)]
enum Harm {
    Truncate,
    Flip(u8),
    Insert(u8),
    RepeatLine,
    DropLine,
}

impl Harm {
    fn any() -> impl Strategy<Value = Self> {
        prop_oneof![
            Just(Self::Truncate),
            (0..8u8).prop_map(Self::Flip),
            any::<u8>().prop_map(Self::Insert),
            Just(Self::RepeatLine),
            Just(Self::DropLine),
        ]
    }

    fn apply(self, bytes: &mut Vec<u8>, place: Index) {
        if bytes.is_empty() {
            return;
        }
        let at = place.index(bytes.len());
        let start = memchr::memrchr(b'\n', &bytes[..at]).map_or(0, |end| end + 1);
        let line =
            start..memchr::memchr(b'\n', &bytes[at..]).map_or(bytes.len(), |end| at + end + 1);
        match self {
            Self::Truncate => bytes.truncate(at),
            Self::Flip(bit) => bytes[at] ^= 1 << bit,
            Self::Insert(byte) => bytes.insert(at, byte),
            Self::RepeatLine => bytes.extend_from_within(line),
            Self::DropLine => drop(bytes.drain(line)),
        }
    }
}

fn harms() -> impl Strategy<Value = Vec<(Harm, Index)>> {
    prop::collection::vec((Harm::any(), any::<Index>()), 1..4)
}

fn inflict(harms: Vec<(Harm, Index)>, file: &Path) {
    let mut bytes = fs::read(file).unwrap();
    harms.into_iter().for_each(|(harm, place)| harm.apply(&mut bytes, place));
    fs::write(file, bytes).unwrap();
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn harm_to_records_never_gives_a_wrong_number(harms in harms()) {
        let (folder, _, file) = complete();
        inflict(harms, &file);
        let before = contents(&folder);
        match Ledger::open([&folder]) {
            Ok(ledger) => prop_assert!([None, Some(*TOTAL)].contains(&ledger.total().unwrap())),
            Err(error) => {
                prop_assert!(matches!(error, LedgerError::Damaged(_)), "{}", error);
                prop_assert_eq!(resume(&folder).unwrap_err().to_string(), error.to_string());
 prop_assert_eq!(contents(&folder), before);
                repair([&folder], &Suspects::default()).unwrap();
            }
        }
        prop_assert_eq!(resume(&folder).unwrap(), Some(*TOTAL));
    }

    #[test]
    fn harm_to_the_header_never_gives_a_wrong_number(harms in harms()) {
        let (folder, ..) = complete();
        inflict(harms, &folder.path().join(HEADER));
        let before = contents(&folder);
        if let Ok(total) = resume(&folder) {
            prop_assert_eq!(total, Some(*TOTAL));
        }
        prop_assert_eq!(contents(&folder), before);
    }
}

#[test]
fn a_torn_last_line_is_dropped_and_redone() {
    let (folder, ledger, file) = complete();
    let whole = fs::read(&file).unwrap();
    let zeros = [&whole[..whole.len() - 5], &[0; 10_000]].concat();
    for torn in (2..30).map(|cut| whole[..whole.len() - cut].to_vec()).chain([zeros]) {
        fs::write(&file, torn).unwrap();
        assert_eq!(Ledger::open([&folder]).unwrap().done(), ledger.parts() - 1);
    }
    assert_eq!(resume(&folder).unwrap(), Some(*TOTAL));
}

#[test]
fn lines_that_end_in_cr_alone_are_counted_and_repaired() {
    let (folder, _, file) = complete();
    let text = fs::read_to_string(&file).unwrap().replace('\n', "\r");
    fs::write(&file, text.replacen('\r', "\r\n\rdamage\r", 1)).unwrap();
    assert_refused(Ledger::open([&folder]), "line 3: this is not a record");
    assert_eq!(repair([&folder], &Suspects::default()).unwrap().lines, 1);
    assert_eq!(Ledger::open([&folder]).unwrap().total().unwrap(), Some(*TOTAL));
}

#[test]
fn a_fault_that_passes_when_the_file_is_opened_again_is_no_damage() {
    let (_folder, ledger, file) = complete();
    let whole = fs::read(file).unwrap();
    let space = 700 + memchr::memchr(b' ', &whole[700..]).unwrap();
    let spoilt = |bytes: std::ops::Range<usize>, with| {
        let mut view = whole.clone();
        view[bytes].fill(with);
        view
    };
    let (gap, long_gap, torn) =
        (spoilt(100..130, 0), spoilt(10..1100, 0), spoilt(space..space + 1, b'\n'));
    for (views, bad_lines) in [
        (vec![&gap, &whole], 0),
        (vec![&torn, &whole], 0),
        (vec![&long_gap, &long_gap, &gap, &torn, &whole], 0),
        (vec![&torn; 2], 2),
        (vec![&long_gap; 6], 1),
    ] {
        let (mut views, mut lines, mut bad) = (views.into_iter(), Vec::new(), 0);
        let open = || Ok(&views.next().expect("it was opened too often")[..]);
        let read = record_file::read(ledger.codec, open, |line, parsed| {
            lines.push(line);
            bad += u32::from(parsed.is_err());
        });
        read.unwrap();
        assert!(lines.iter().copied().eq(1..=lines.len() as u64), "{lines:?}");
        assert_eq!((bad, views.len()), (bad_lines, 0));
        assert!(bad > 0 || lines.len() as u64 == ledger.parts());
    }
}

#[test]
fn each_bad_line_is_named_and_a_repair_loses_nothing() {
    let (folder, ledger, file) = complete();
    let text = fs::read_to_string(&file).unwrap();
    let mut lines: Vec<String> = text.split_inclusive('\n').map(str::to_owned).collect();
    lines[1] = lines[1].replacen(' ', " 1", 1);
    lines[3] = "9".repeat(100_000) + "\n";
    lines[4] = "what?\n".to_owned();
    lines[6] = forged(&ledger, ledger.parts(), 0, "host");
    lines[7] = forged(&ledger, 7, u128::MAX, "host");
    lines[9] = forged(&ledger, 0, 1_000_000, "host");
    lines[11] = forged(&ledger, 11, 0, "\u{1b}[2J");
    fs::write(&file, lines.concat()).unwrap();

    let Err(LedgerError::Damaged(damage)) = Ledger::open([&folder]) else { panic!("no damage") };
    let named: Vec<_> = damage.faults.iter().map(|fault| fault.lines.clone()).collect();
    assert_eq!(named, [2..=2, 4..=5, 7..=8, 10..=10, 12..=12]);
    assert!(damage.faults.iter().all(|fault| fault.file == file));
    assert!(matches!(
        damage.faults[3].cause,
        crate::ledger::FaultKind::Disagreement { part: 0, other_line: 1, .. }
    ));

    assert_eq!(repair([&folder], &Suspects::default()).unwrap().lines, 8);
    let aside = folder.path().join(SET_ASIDE).join(file.file_name().unwrap());
    assert_eq!(fs::read_to_string(aside).unwrap(), lines.concat());
    let missing: Vec<u64> = Ledger::open([&folder]).unwrap().missing(Shard::WHOLE).collect();
    assert_eq!(missing, [0, 1, 3, 4, 6, 7, 9, 11]);
    assert_eq!(repair([&folder], &Suspects::default()).unwrap(), Repair::default());
    assert_eq!(resume(&folder).unwrap(), Some(*TOTAL));
}

#[test]
fn endless_damage_has_a_short_description() {
    let (folder, ledger, file) = complete();
    fs::write(file, format!("bad\n{}", forged(&ledger, 0, 0, "host")).repeat(3000)).unwrap();
    assert_refused(Ledger::open([&folder]), "and 2000 more lines");
}

#[test]
fn the_largest_numbers_do_not_overflow() {
    let (folder, ledger, file) = complete();
    let sum = (1 << 100) - 1;
    let lines: String = (0..ledger.parts()).map(|part| forged(&ledger, part, sum, "a")).collect();
    fs::write(file, lines).unwrap();
    let ledger = Ledger::open([&folder]).unwrap();
    assert_eq!(ledger.total().unwrap(), Some(sum * u128::from(ledger.parts())));
    assert!(ledger.contributions()[0].core_seconds > 1e14);
}

#[test]
fn a_repair_that_stops_halfway_leaves_the_dispute_standing() {
    let (folder, ledger, file) = complete();
    fs::write(folder.path().join("wrong.records"), forged(&ledger, 0, 1_000_000, "a")).unwrap();
    // A file in the way of the folder stops the repair at its first move, which is then made for it.
    fs::write(folder.path().join(SET_ASIDE), "").unwrap();
    assert_refused(repair([&folder], &Suspects::default()), SET_ASIDE);
    fs::remove_file(folder.path().join(SET_ASIDE)).unwrap();
    fs::remove_file(file).unwrap();
    assert_refused(Ledger::open([&folder]), "disagree");
    repair([&folder], &Suspects::default()).unwrap();
    assert_eq!(resume(&folder).unwrap(), Some(*TOTAL));
}

#[test]
fn an_audit_catches_a_wrong_sum_with_a_valid_checksum() {
    let (folder, ledger, file) = complete();
    let audit = ledger.audit(u64::MAX, 1, None, &Control::new()).unwrap();
    assert_eq!((audit.parts, audit.differences), (ledger.parts(), vec![]));

    falsify(&ledger, &file, 5);
    // Two parts are enough, as each host has its turn.
    let audit = Ledger::open([&folder]).unwrap().audit(2, 1, None, &Control::new()).unwrap();
    let [difference] = &audit.differences[..] else { panic!("{audit:?}") };
    assert_eq!((difference.part, difference.line, &*difference.host), (5, 6, "faulty"));
    assert_refused(Ledger::open([&folder]), "disagree");
    repair([&folder], &Suspects::default()).unwrap();
    assert_eq!(resume(&folder).unwrap(), Some(*TOTAL));
}

#[test]
fn suspects_are_set_aside_and_no_merge_brings_them_back() {
    let suspects = [
        Suspects { hosts: vec!["faulty".to_owned()], ..Suspects::default() },
        Suspects { builds: vec!["forged".to_owned()], ..Suspects::default() },
        Suspects { parts: vec![2, 9], ..Suspects::default() },
    ];
    for suspects in suspects {
        let ((source, ledger, file), target) = (complete(), tempdir().unwrap());
        [2, 9].into_iter().for_each(|part| falsify(&ledger, &file, part));
        let source = Ledger::open([&source]).unwrap();
        source.merge_into(&target).unwrap();
        assert_eq!(repair([&target], &suspects).unwrap().suspects, 2);
        assert_eq!(source.merge_into(&target).unwrap(), 0);
        assert_eq!(resume(&target).unwrap(), Some(*TOTAL));
    }
}

#[test]
fn the_header_of_an_empty_board_is_rebuilt_from_the_records() {
    let folder = tempdir().unwrap();
    let mut ledger = Ledger::start(&folder, &Problem::new(9).unwrap(), true).unwrap();
    ledger.count(Shard::WHOLE, &Control::new()).unwrap();
    fs::write(folder.path().join(HEADER), ledger.header.text().replace("n 9", "n 8")).unwrap();
    assert_refused(Ledger::open([&folder]), "line 6: wrong checksum");
    repair([&folder], &Suspects::default()).unwrap();
    assert_eq!(Ledger::open([&folder]).unwrap().total().unwrap(), Some(46));
}

#[test]
fn any_other_header_comes_back_with_the_same_count() {
    let (folder, ..) = complete();
    let before = contents(&folder);
    fs::write(folder.path().join(HEADER), "").unwrap();
    assert_eq!(repair([&folder], &Suspects::default()).unwrap().headless, [folder.path()]);
    assert_refused(Ledger::open([&folder]), "is missing");
    assert_eq!(resume(&folder).unwrap(), Some(*TOTAL));
    assert_eq!(contents(&folder), before);
}

#[test]
fn other_versions_schemes_and_claimed_sizes_are_refused_untouched() {
    let (folder, ledger, _) = complete();
    let header = || ledger.header.clone();
    let cases = [
        (header().text().replace("ledger 1", "ledger 2"), "format version 2"),
        (Header { scheme: "later-2".to_owned(), ..header() }.text(), "another counting scheme"),
        (Header { parts: u64::MAX, ..header() }.text(), "another counting scheme"),
        (Header { parts: 0, ..header() }.text(), "another counting scheme"),
        (Header { problem: Problem::new(1_000_000_000).unwrap(), ..header() }.text(), "1000000000"),
        (Header { unique: true, ..header() }.text(), "unique"),
    ];
    for (text, cause) in cases {
        fs::write(folder.path().join(HEADER), text).unwrap();
        let before = contents(&folder);
        assert_refused(Ledger::open([&folder]), cause);
        assert_refused(resume(&folder), cause);
        assert_refused(repair([&folder], &Suspects::default()), cause);
        assert_eq!(contents(&folder), before);
    }
}

#[test]
fn files_saved_on_other_systems_are_read() {
    let savings: [fn(&str) -> Vec<u8>; 4] = [
        |text| text.replace('\n', "\r").into_bytes(),
        |text| format!("\u{feff}{}\r\n", text.replace('\n', " \r\n")).into_bytes(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        |text| text.trim_end().as_bytes().to_vec(),
    ];
    for save in savings {
        let (folder, ..) = complete();
        for (path, bytes) in contents(&folder) {
            fs::write(path, save(str::from_utf8(&bytes).unwrap())).unwrap();
        }
        assert_eq!(Ledger::open([&folder]).unwrap().total().unwrap(), Some(*TOTAL));
    }
}
