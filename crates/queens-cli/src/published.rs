//! Compares a finished count with the published one.

use queens::Problem;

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

fn finding(problem: &Problem, unique: bool, counted: u128) -> Option<Finding> {
    let n = problem.size();
    let published =
        if unique { queens::published_unique_count(n) } else { queens::published_count(n) };
    let published = published.filter(|_| !problem.is_constrained())?;
    let language = crate::language::chosen();
    Some(if counted == published {
        Finding::Agrees
    } else if n <= SETTLED_UP_TO {
        Finding::Error(language.differs_from_settled(counted, n, published))
    } else {
        Finding::Warning(language.differs_from_report(counted, n, published))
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
        assert!(matches!(judge(28, false, 1), Some(Finding::Warning(_))));
        assert_eq!(judge(30, false, 1), None);
    }
}
