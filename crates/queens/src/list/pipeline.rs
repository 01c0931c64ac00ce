//! Searches the parts of a listing on several threads, and hands on their solutions in order.

use std::collections::VecDeque;
use std::ops::ControlFlow;
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Mutex, PoisonError};
use std::thread;

use crate::search::{Cover, Packed, list_in_lanes};
use crate::{Control, Result};

/// One thread takes all solutions, and more workers than this would only wait for it.
const MAX_WORKERS: usize = 16;
const PARTS_PER_WORKER: usize = 4;
/// A part with more solutions is split, which bounds the memory.
const MAX_SOLUTIONS: usize = 1 << 15;

/// A part with its solutions in order, or with `None` if it must be split.
type Searched = Result<(Cover, Option<Vec<Packed>>)>;
/// A part to search, and where to send it back.
type Request = (Cover, Sender<Searched>);
type Deliver<'a> = dyn FnMut(&Cover, &[Packed]) -> ControlFlow<()> + 'a;

pub(super) struct Pipeline<'a> {
    control: &'a Control,
    deliver: &'a mut Deliver<'a>,
    requests: Sender<Request>,
    workers: usize,
    /// The parts with the workers, oldest first.
    underway: VecDeque<Receiver<Searched>>,
}

impl Pipeline<'_> {
    /// Runs `feed`, whose parts' solutions all go to `deliver` on the calling thread.
    pub(super) fn run<T>(
        control: &Control,
        threads: usize,
        deliver: &mut Deliver,
        feed: impl FnOnce(&mut Pipeline) -> T,
    ) -> T {
        let (requests, queue) = mpsc::channel::<Request>();
        let queue = Mutex::new(queue);
        let next = || queue.lock().unwrap_or_else(PoisonError::into_inner).recv();
        // Dropping the pipeline closes its channels, which ends the workers.
        let work =
            || while next().is_ok_and(|(part, reply)| reply.send(search(part, control)).is_ok()) {};
        thread::scope(|scope| {
            let wanted = if threads > 1 { threads.min(MAX_WORKERS) } else { 0 };
            let workers = (0..wanted)
                .map_while(|_| thread::Builder::new().spawn_scoped(scope, work).ok())
                .count();
            feed(&mut Pipeline { control, deliver, requests, workers, underway: VecDeque::new() })
        })
    }

    pub(super) fn push(&mut self, part: Cover) -> Result<ControlFlow<()>> {
        if self.workers == 0 {
            return self.hand_on(search(part, self.control));
        }
        let (reply, searched) = mpsc::channel();
        self.requests.send((part, reply)).expect("the queue outlives the pipeline");
        self.underway.push_back(searched);
        self.hand_on_all_but(self.workers * PARTS_PER_WORKER)
    }

    pub(super) fn flush(&mut self) -> Result<ControlFlow<()>> {
        self.hand_on_all_but(0)
    }

    fn hand_on_all_but(&mut self, parts: usize) -> Result<ControlFlow<()>> {
        while self.underway.len() > parts
            && let Some(oldest) = self.underway.pop_front()
        {
            if self.hand_on(oldest.recv().expect("a worker answers each request"))?.is_break() {
                return Ok(ControlFlow::Break(()));
            }
        }
        Ok(ControlFlow::Continue(()))
    }

    fn hand_on(&mut self, searched: Searched) -> Result<ControlFlow<()>> {
        let (part, solutions) = searched?;
        if let Some(solutions) = solutions {
            for some in solutions.chunks(256) {
                self.control.check_stop()?;
                if (self.deliver)(&part, some).is_break() {
                    return Ok(ControlFlow::Break(()));
                }
            }
        } else {
            for smaller in part.cells_on(0).filter_map(|cell| part.place(cell)) {
                if self.hand_on(search(smaller, self.control))?.is_break() {
                    return Ok(ControlFlow::Break(()));
                }
            }
        }
        Ok(ControlFlow::Continue(()))
    }
}

fn search(part: Cover, control: &Control) -> Searched {
    control.check_stop()?;
    if part.free() == 0 {
        return Ok((part, Some(vec![Packed::default()])));
    }
    let Some(mut solutions) = list_in_lanes(&part, MAX_SOLUTIONS, control)? else {
        return Ok((part, None));
    };
    solutions.sort_unstable();
    Ok((part, Some(solutions)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Problem;
    use crate::search::cover_of;

    #[test]
    fn a_part_with_too_many_solutions_is_split_in_order() {
        let whole = cover_of(&Problem::new(13).unwrap()).unwrap().unwrap();
        let mut seen = Vec::new();
        let mut deliver = |part: &Cover, solutions: &[Packed]| {
            seen.extend(solutions.iter().map(|&solution| (part.placed[0], solution)));
            ControlFlow::Continue(())
        };
        assert!(
            Pipeline::run(&Control::new(), 1, &mut deliver, |pipeline| pipeline.push(whole))
                .is_ok()
        );
        assert!(seen.len() == 73_712 && seen.is_sorted_by(|a, b| a < b));
    }
}
