//! The proofs of the search against plain ones.

use std::collections::BTreeSet;

use proptest::prelude::*;

use super::*;
use crate::testing::{blocked, listed_plainly, problems, seeded, tight_problems};
use crate::{Control, Placement, Square};

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn the_weights_keep_every_square_of_every_solution(problem in tight_problems(), rounds in 1..200usize) {
        let pruned = cover_of(&problem).unwrap().and_then(|mut cover| {
            cover.balance(rounds);
            cover.pruned()
        });
        let kept = pruned.iter().flat_map(|cover| cover.cells.iter().map(|&cell| cover.queen(cell)));
        let kept = kept.map(|(row, column)| Square::new(row as usize, column as usize));
        let kept: BTreeSet<_> = kept.chain(problem.queens()).collect();
        prop_assert!(listed_plainly(&problem).iter().flat_map(Placement::queens).all(|queen| kept.contains(&queen)));
    }

    #[test]
    fn the_restart_search_agrees_with_the_textbook(problem in prop_oneof![problems(0..=9), tight_problems()]) {
        let (solutions, control) = (listed_plainly(&problem), Control::new());
        let Some(cover) = cover_of(&problem).unwrap() else { return Ok(()) };
        let mut search = second::restart_search(&cover);
        match std::iter::repeat_with(|| search.advance(100, &control).unwrap()).flatten().next().unwrap() {
            Finding::Refuted => prop_assert!(solutions.is_empty()),
            Finding::Filled(queens) => {
                prop_assert!(solutions.contains(&Placement::from_stored(columns_with(&problem, &queens).unwrap())));
            }
        }
    }

    #[test]
    fn the_matching_agrees_with_trying_every_set_of_columns(n in 1..=10usize, seed: u64) {
        let (problem, lines) = (blocked(n, 3, seed), Vec::from_iter(0..n as u32));
        let step = |sets: BTreeSet<u32>, row| {
            let open = (0..n).filter(|&column| !problem.forbids(Square::new(row, column)));
            let grown = open.flat_map(|column| sets.iter().map(move |set| set | 1 << column));
            grown.filter(|set| set.count_ones() as usize > row).collect()
        };
        let board = Remainder::new(&problem).unwrap().unwrap();
        let matched = rooks_fit_on(&board, &lines, &lines, &Control::new()).unwrap();
        prop_assert_eq!(matched, !(0..n).fold(BTreeSet::from([0]), step).is_empty());
    }
}
