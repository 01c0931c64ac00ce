//! Counts the completions of a placement by the exact search.

use crate::search::{Cover, count_in_lanes};
use crate::{Control, Result};

pub(crate) fn count(start: Option<Cover>, control: &Control) -> Result<u128> {
    let (mut pending, mut total) = (Vec::from_iter(start), 0);
    while let Some(cover) = pending.pop() {
        control.check_stop()?;
        control.add_nodes(1);
        control.add_work(cover.cells.len() as u64);
        if cover.free() == 0 {
            total += 1;
        } else if let Some(solutions) = count_in_lanes(&cover, control)? {
            total += u128::from(solutions);
        } else {
            pending.extend(cover.tightest_cells().filter_map(|cell| cover.place(cell)));
        }
    }
    Ok(total)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::count::scheme::FewestFirst1;
    use crate::random::Random;
    use crate::search::cover_of;
    use crate::testing::{all_solutions, listed_plainly, problems, seeded, tight_problems};
    use crate::{Problem, Square};

    fn counts(problem: &Problem) -> Vec<u128> {
        let (scheme, control) = (FewestFirst1::new(problem).unwrap(), Control::new());
        (0..scheme.parts()).map(|index| count(scheme.part(index), &control).unwrap()).collect()
    }

    proptest! {
        #![proptest_config(seeded(100))]

        #[test]
        fn small_problems_agree_with_the_rules(problem in problems(0..=9)) {
            prop_assert_eq!(counts(&problem), [all_solutions(&problem).len() as u128]);
        }

        #[test]
        fn parts_add_up(problem in tight_problems()) {
            prop_assert_eq!(counts(&problem).iter().sum::<u128>(), listed_plainly(&problem).len() as u128);
        }
    }

    #[test]
    fn lines_too_long_for_the_lanes_are_counted() {
        let mut blocked = Problem::new(16).unwrap();
        let mut random = Random::new(1);
        let inner = (1..16).flat_map(|row| (0..16).map(move |column| Square::new(row, column)));
        inner.filter(|_| random.below(16) >= 7).for_each(|square| blocked.block(square).unwrap());
        let solutions = listed_plainly(&blocked).len() as u128;
        assert_ne!(solutions, 0);
        assert_eq!(count(cover_of(&blocked).unwrap(), &Control::new()), Ok(solutions));
    }

    #[test]
    fn the_split_is_as_documented() {
        // One round on the first row, whose squares hold the solutions that start there.
        let by_column = counts(&Problem::new(13).unwrap());
        assert_eq!((by_column.len(), by_column.iter().sum::<u128>()), (13, 73_712));
        let mut corner = Problem::new(13).unwrap();
        corner.place(Square::new(0, 0)).unwrap();
        assert!(by_column.iter().eq(by_column.iter().rev()) && by_column[..1] == counts(&corner));
        assert_eq!(FewestFirst1::new(&Problem::new(64).unwrap()).unwrap().parts(), 63 * 62);
    }
}
