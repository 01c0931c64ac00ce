//! Any files are a ledger or a refusal, and a ledger that opens agrees with itself.
//!
//! The input is a header, two record files and an audit file, with `~` between them. `@` stands
//! for the right checksum, which lets the fuzzer reach what lies behind the checksums.

#![no_main]

use std::fs;

use libfuzzer_sys::fuzz_target;
use queens::ledger::{Ledger, Shard};

fuzz_target!(|bytes: &[u8]| {
    let folder = tempfile::tempdir().unwrap();
    let mut files = bytes.splitn(4, |&byte| byte == b'~');
    let (header, checksum) = complete_header(files.next().unwrap_or_default());
    fs::write(folder.path().join("queens-ledger.txt"), header).unwrap();
    for (name, records) in ["a.records", "b.records", "a.audits"].into_iter().zip(files) {
        fs::write(folder.path().join(name), complete_records(records, checksum)).unwrap();
    }

    match Ledger::open([&folder]) {
        Ok(ledger) => {
            let credited: u64 = ledger.contributions().iter().map(|share| share.parts).sum();
            assert_eq!(credited, ledger.done());
            let is_complete = ledger.missing(Shard::WHOLE).next().is_none();
            assert_eq!(matches!(ledger.recorded_total(), Ok(None)), !is_complete);
            let evidence = ledger.evidence();
            assert!(evidence.sampled <= evidence.audited);
            assert!(evidence.audited.max(evidence.counted_twice) + evidence.disputed <= credited);
        }
        Err(refusal) => assert!(!refusal.to_string().is_empty()),
    }
});

fn complete_header(header: &[u8]) -> (Vec<u8>, u32) {
    let Some(body) = header.strip_suffix(b"@") else { return (header.to_vec(), 0) };
    let checksum = crc32fast::hash(body);
    ([body, format!("checksum {checksum:08x}\n").as_bytes()].concat(), checksum)
}

fn complete_records(records: &[u8], checksum: u32) -> Vec<u8> {
    let complete_line = |line: &[u8]| {
        let Some(body) = line.strip_suffix(b" @\n") else { return line.to_vec() };
        let mut hasher = crc32fast::Hasher::new_with_initial(checksum);
        hasher.update(body);
        [body, format!(" {:08x}\n", hasher.finalize()).as_bytes()].concat()
    };
    records.split_inclusive(|&byte| byte == b'\n').flat_map(complete_line).collect()
}
