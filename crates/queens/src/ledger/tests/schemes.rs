//! A ledger keeps the scheme that it was begun with, and an audit does not trust the fast kernels.

use super::*;
use crate::Backend;

/// A ledger of this scheme with no records, as some other build might begin it.
fn begun(scheme: &str, problem: &Problem) -> TempDir {
    let (folder, job) =
        (tempdir().unwrap(), Job::in_scheme(scheme, problem, false).unwrap().unwrap());
    identity::write_header(folder.path(), &Header::new(problem, false, &job)).unwrap();
    folder
}

const SCHEMES: [&str; 3] = ["row-pairs-1", "colour-split-1", "fewest-first-1"];

#[test]
fn every_scheme_resumes_as_itself_even_without_its_header() {
    let (problem, control) = (Problem::new(13).unwrap(), Control::new());
    for scheme in SCHEMES {
        let folder = begun(scheme, &problem);
        Ledger::start(&folder, &problem, false)
            .unwrap()
            .count(Shard::new(1, 2).unwrap(), &control)
            .unwrap();

        fs::write(folder.path().join(HEADER), "torn").unwrap();
        repair([&folder], &Suspects::default()).unwrap();
        assert_eq!(Ledger::open([&folder]).unwrap().scheme(), scheme);

        fs::remove_file(folder.path().join(HEADER)).unwrap();
        let mut ledger = Ledger::start(&folder, &problem, false).unwrap();
        assert_eq!((ledger.scheme(), ledger.done()), (scheme, ledger.parts() / 2));
        ledger.count(Shard::WHOLE, &control).unwrap();
        assert_eq!(ledger.total().unwrap(), Some(73_712));
    }
}

#[test]
fn ledgers_of_different_schemes_are_never_added() {
    let [new, old, _] = SCHEMES.map(|scheme| begun(scheme, &Problem::new(13).unwrap()));
    assert_refused(
        Ledger::open([&new, &old]),
        "another counting scheme: colour-split-1 in 10 parts, not row-pairs-1",
    );
    assert_refused(Ledger::open([&old]).unwrap().merge_into(&new), "another counting scheme");
}

#[test]
fn an_audit_finds_a_fault_in_the_fast_kernel_even_on_the_faulty_back_end() {
    let (problem, faulty) =
        (Problem::new(14).unwrap(), Control::new().with_backend(Backend::FAULTY));
    for (control, is_sound) in [(Control::new(), true), (faulty, false)] {
        let folder = begun("row-pairs-1", &problem);
        let mut ledger = Ledger::start(&folder, &problem, false).unwrap();
        ledger.count(Shard::WHOLE, &control).unwrap();
        let total = ledger.total().unwrap().unwrap();
        let audit = ledger.audit(u64::MAX, 0, None, &control).unwrap();
        let lost: u128 =
            audit.differences.iter().map(|found| found.recounted - found.recorded).sum();
        assert_eq!((audit.differences.is_empty(), total + lost), (is_sound, 365_596));
    }
}
