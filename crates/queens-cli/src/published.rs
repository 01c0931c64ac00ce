//! Compares a finished count with the published ones.

use queens::{Problem, Turns};

use crate::failure::{self, Failure, Outcome};
use crate::run::Run;

/// Above this size the published counts are recent reports, which may themselves be wrong.
const SETTLED_UP_TO: usize = 27;

#[derive(Debug, PartialEq, Eq)]
enum Finding {
    Agrees,
    Warning(String),
    Error(String),
}

/// Call it once the count has been printed.
pub fn compare(problem: &Problem, unique: bool, counted: u128, run: &Run) -> Outcome {
    if verify(problem, unique, counted)? && run.is_watched() {
        run.remark(&run.language.matches_published());
    }
    Ok(())
}

/// Reports only a difference, and says whether a published count agrees.
pub fn verify(problem: &Problem, unique: bool, counted: u128) -> Outcome<bool> {
    match finding(problem, unique, counted) {
        Some(Finding::Agrees) => return Ok(true),
        Some(Finding::Warning(message)) => failure::say(&message),
        Some(Finding::Error(message)) => return Err(Failure::Refused(message)),
        None => {}
    }
    Ok(false)
}

pub fn verify_turns(n: usize, counted: Turns) -> Outcome {
    let Some(published) = queens::published_turns(n) else { return Ok(()) };
    let pairs = [(counted.half, published.half), (counted.quarter, published.quarter)];
    match pairs.into_iter().find(|(counted, published)| counted != published) {
        None => Ok(()),
        Some((counted, published)) => {
            let language = crate::language::chosen();
            Err(Failure::Refused(language.differs_from_settled(counted, n, published)))
        }
    }
}

fn finding(problem: &Problem, unique: bool, counted: u128) -> Option<Finding> {
    if problem.is_constrained() {
        return None;
    }
    let (n, language) = (problem.size(), crate::language::chosen());
    let published =
        if unique { queens::published_unique_count(n) } else { queens::published_count(n) };
    // A count of classes has made this check by itself.
    let broken = queens::published_turns(n).filter(|turns| !unique && !turns.allow(counted));
    Some(match (published, broken) {
        (Some(published), _) if counted == published => Finding::Agrees,
        (Some(published), _) if n <= SETTLED_UP_TO => {
            Finding::Error(language.differs_from_settled(counted, n, published))
        }
        (_, Some(turns)) => Finding::Error(language.fails_modulo_8(counted, n, turns.half)),
        (published, None) => Finding::Warning(language.differs_from_report(counted, n, published?)),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mismatch_is_an_error_up_to_27_and_a_warning_above() {
        let judge = |n, unique, counted| finding(&Problem::new(n).unwrap(), unique, counted);
        assert_eq!(judge(8, false, 92), Some(Finding::Agrees));
        assert_eq!(judge(8, true, 12), Some(Finding::Agrees));
        assert!(
            matches!(judge(27, false, 1), Some(Finding::Error(text)) if text.contains("counted 1,"))
        );
        assert!(matches!(judge(28, false, 8), Some(Finding::Warning(_))));
        assert_eq!([judge(30, false, 8), judge(30, true, 1)], [None, None]);
        for n in 28..=32 {
            assert!(
                matches!(judge(n, false, 4), Some(Finding::Error(text)) if text.contains("modulo 8"))
            );
        }
        assert!(verify_turns(12, Turns { half: 80, quarter: 8 }).is_ok());
        assert!(verify_turns(12, Turns { half: 80, quarter: 0 }).is_err());
    }
}
