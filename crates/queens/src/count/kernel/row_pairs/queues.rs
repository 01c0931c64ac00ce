//! Heads on their way from one list to the next.
//!
//! There is one list for each set of columns taken, and only the one in hand is ever whole. It is
//! split into a segment for each column of the next row, and those wait until their own sets come.
//! Adding a column keeps sets in order, so each column's segments form a queue.

use std::ops::Range;

use super::colour::Row;
use crate::count::scheme::quarters::{HALF, Set, bits};
use crate::simd::{APART, Head, HeadLanes, MOST_HEADS, Part, prefetch};

/// The most heads in hand, which fit the first cache. A longer list is taken in stretches.
const STRETCH: usize = 2048;

/// The entries of a page for each part of a head.
const PAGE: usize = APART.next_power_of_two();

/// The bytes of a page.
pub(crate) const PAGE_BYTES: usize = 8 * PAGE;

/// A segment starts with a header: twice its length, and 1 if the next is for the same list.
/// One that would start further into its page might not fit, and goes to a new page.
const LAST_HEADER: usize = APART - STRETCH - MOST_HEADS - 1;

/// A write calls for the cache line so many bytes on, and a read for one twice as far.
const AHEAD: usize = 256;

/// The heads that are copied at once.
const BURST: usize = 32;

/// The heads have outgrown their room.
pub(super) struct Full;

/// The list in hand, and a queue of pages for each column, in a fixed amount of memory.
pub(super) struct Queues<L: HeadLanes> {
    lanes: L,
    list: Box<List<L::Part>>,
    /// The heads in hand.
    len: usize,
    /// The pages. None is touched until it is needed.
    memory: Vec<L::Part>,
    queues: [Queue; HALF],
    pages: Pages,
}

#[repr(align(64))]
struct List<P>([P; 4 * APART]);

/// Positions among the queues' pages.
#[derive(Clone, Copy, Default)]
#[repr(align(16))]
struct Queue {
    /// The header of the oldest segment, and that of the one to be written.
    oldest: u32,
    newest: u32,
    /// The heads so far of the one being written end here.
    end: u32,
}

struct Pages {
    /// For each page, the next of its queue.
    next: Vec<u32>,
    /// The page that was read last is written next, as it is still in the cache.
    free: Vec<u32>,
    used: usize,
}

impl Pages {
    #[cold]
    fn after(&mut self, page: usize) -> Result<usize, Full> {
        let next = match self.free.pop() {
            Some(free) => free as usize,
            None if self.used == self.next.len() => return Err(Full),
            None => {
                self.used += 1;
                self.used - 1
            }
        };
        self.next[page] = next as u32;
        Ok(next)
    }

    #[cold]
    fn leave(&mut self, page: usize) -> usize {
        self.free.push(page as u32);
        self.next[page] as usize
    }
}

impl<L: HeadLanes> Queues<L> {
    const PARTS: usize = L::Part::IN_A_HEAD;
    /// The entries of a page.
    const ENTRIES: usize = Self::PARTS * PAGE;

    /// Has room for so many pages, beside one for each queue.
    pub(super) fn new(lanes: L, pages: usize) -> Self {
        let (zero, pages) = (L::Part::default(), HALF + pages);
        Self {
            lanes,
            list: Box::new(List([zero; _])),
            len: 0,
            memory: vec![zero; pages * Self::ENTRIES],
            queues: Default::default(),
            pages: Pages { next: vec![0; pages], free: Vec::new(), used: 0 },
        }
    }

    pub(super) fn bytes(&self) -> usize {
        self.pages.next.len() * PAGE_BYTES
    }

    pub(super) fn clear(&mut self) {
        for (page, queue) in self.queues.iter_mut().enumerate() {
            let first = (page * Self::ENTRIES) as u32;
            *queue = Queue { oldest: first, newest: first, end: first + 1 };
        }
        self.pages.free.clear();
        self.pages.used = HALF;
    }

    /// Takes in hand a stretch of these heads, and says whether there are more.
    #[inline(always)]
    pub(super) fn take(&mut self, all: &[Head<L>]) -> bool {
        let (list, heads) = (&mut self.list.0, &all[..all.len().min(STRETCH)]);
        for part in 0..Self::PARTS {
            list[part * APART..].iter_mut().zip(heads).for_each(|(to, head)| *to = head[part]);
        }
        self.len = heads.len();
        Self::pad(list, self.len);
        all.len() > STRETCH
    }

    /// The heads in hand, which are padded, and their number.
    #[inline(always)]
    pub(super) fn list(&self) -> (&[L::Part], usize) {
        (&self.list.0, self.len)
    }

    /// Queues for each of these columns of a row the heads in hand that leave it safe.
    ///
    /// If the list `goes_on`, its next stretch must be split next.
    #[inline(always)]
    pub(super) fn split(&mut self, row: &Row<L>, columns: Set, goes_on: bool) -> Result<(), Full> {
        let (list, pages) = (&self.list.0, &mut self.memory[..]);
        let (mut first, len) = (0, self.len.min(STRETCH));
        while first < len {
            let group = self.lanes.group(&list[first..], row.number);
            for column in bits(columns) {
                let (end, square) = (&mut self.queues[column].end, &row.squares[column]);
                let to = &mut pages[*end as usize..*end as usize + L::Part::SPAN];
                for part in 0..Self::PARTS {
                    prefetch(&to[part * APART], AHEAD);
                }
                *end += self.lanes.keep(&group, column, square, to) as u32;
            }
            first += L::GROUP;
        }
        for column in bits(columns) {
            let Queue { newest, end, .. } = &mut self.queues[column];
            pages[*newest as usize] = (2 * (*end - *newest - 1) as u16 + u16::from(goes_on)).into();
            if *end as usize % PAGE > LAST_HEADER {
                *end = (self.pages.after(*end as usize / Self::ENTRIES)? * Self::ENTRIES) as u32;
            }
            (*newest, *end) = (*end, *end + 1);
        }
        Ok(())
    }

    /// Takes in hand a stretch of the list that waits in these columns of a row, with their queens placed.
    ///
    /// It leaves the columns that have more of the list, and says whether there are any.
    #[inline(always)]
    pub(super) fn join(&mut self, row: &Row<L>, waiting: &mut Set) -> bool {
        let (list, pages) = (&mut self.list.0, &self.memory[..]);
        let (mut columns, mut len) = (*waiting, 0);
        'columns: while columns != 0 {
            let column = columns.trailing_zeros() as usize;
            let (oldest, square) = (&mut self.queues[column].oldest, &row.squares[column]);
            loop {
                let (from, header) =
                    (*oldest as usize + 1, pages[*oldest as usize].into() as usize);
                if len + header / 2 > STRETCH {
                    break 'columns;
                }
                Self::copy(pages, from, list, len..len + header / 2, square);
                let mut next = from + header / 2;
                if next % PAGE > LAST_HEADER {
                    next = self.pages.leave(next / Self::ENTRIES) * Self::ENTRIES;
                }
                (*oldest, len) = (next as u32, len + header / 2);
                if header % 2 == 0 {
                    break;
                }
            }
            columns &= columns - 1;
        }
        (self.len, *waiting) = (len, columns);
        Self::pad(list, len);
        columns != 0
    }

    /// Copies heads with a queen placed on a square. Even of none it copies a burst, which spares a branch.
    #[inline(always)]
    fn copy(
        pages: &[L::Part],
        mut from: usize,
        list: &mut [L::Part; 4 * APART],
        mut to: Range<usize>,
        square: &Head<L>,
    ) {
        loop {
            let heads = &pages[from..from + L::Part::SPAN];
            let mut bursts = [[L::Part::default(); BURST]; 4];
            for (part, burst) in bursts[..Self::PARTS].iter_mut().enumerate() {
                let heads = &heads[part * APART..];
                prefetch(heads, 2 * AHEAD);
                burst.copy_from_slice(&heads[..BURST]);
                burst.iter_mut().for_each(|free| *free = *free & !square[part]);
            }
            for (part, burst) in bursts[..Self::PARTS].iter().enumerate() {
                list[part * APART + to.start..][..BURST].copy_from_slice(burst);
            }
            (from, to.start) = (from + BURST, to.start + BURST);
            if to.is_empty() {
                break;
            }
        }
    }

    /// A head that leaves no rising diagonal free passes no test, whatever its falling ones.
    #[inline(always)]
    fn pad(list: &mut [L::Part], len: usize) {
        for part in 0..Self::PARTS / 2 {
            list[part * APART + len..][..L::GROUP].fill(L::Part::default());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Backend;
    use crate::random::Random;
    use crate::simd::HeadRoutine;

    fn in_hand<L: HeadLanes>(queues: &Queues<L>) -> impl Iterator<Item = Vec<u32>> {
        let (list, len) = queues.list();
        let parts = |head| (0..L::Part::IN_A_HEAD).map(move |part| part * APART + head);
        (0..len).map(move |head| parts(head).map(|at| list[at].into()).collect())
    }

    /// Queues a list, if there is room, and checks what comes back.
    fn passes_through<L: HeadLanes>(queues: &mut Queues<L>, len: usize) -> Result<(), Full> {
        let (random, columns) = (&mut Random::new(len as u64), 0b1000_0000_0010_0001);
        let squares = std::array::from_fn(|column| L::square(9, column));
        let row = Row { number: 9, open: Set::MAX, squares };
        let mut head = |_| L::Part::cut([(); 2].map(|()| (random.bits() | random.bits()) as u32));
        let (heads, mut taken) = (Vec::from_iter((0..len).map(&mut head)), 0);
        let mut goes_on = true;
        while goes_on {
            goes_on = queues.take(&heads[taken..]);
            taken += queues.list().1;
            queues.split(&row, columns, goes_on)?;
        }
        let (mut waiting, mut found) = (columns, Vec::new());
        while waiting != 0 {
            queues.join(&row, &mut waiting);
            found.extend(in_hand(queues));
        }
        let expected = bits(columns).flat_map(|column| {
            heads.iter().filter_map(move |head| {
                let parts = head.iter().zip(squares[column]).take(L::Part::IN_A_HEAD);
                let parts = parts.map(|(&free, square)| (free.into(), square.into()));
                parts
                    .map(|(free, square): (u32, u32)| {
                        (!free & square == 0).then_some(free ^ square)
                    })
                    .collect()
            })
        });
        assert!(found.into_iter().eq(expected.collect::<Vec<Vec<u32>>>()), "{len} heads");
        Ok(())
    }

    #[test]
    fn lists_of_any_length_come_back_whole_until_the_pages_run_out() {
        struct Trials;
        impl HeadRoutine for Trials {
            type Output = ();
            fn run<L: HeadLanes>(self, lanes: L) {
                // Together these fill more pages than there are, so pages must be used again.
                let queues = &mut Queues::new(lanes, 9);
                queues.clear();
                for len in [0, 1, 65, STRETCH, STRETCH + 1, 20_000, 20_001, 20_002] {
                    assert!(passes_through(queues, len).is_ok(), "{len} heads");
                }
                assert!(passes_through(queues, 100_000).is_err());
                queues.clear();
                assert!(passes_through(queues, 20_000).is_ok());
            }
        }
        Backend::available().chain([Backend::WIDE]).for_each(|it| it.run_on_heads(Trials));
    }
}
