//! One thread's buffers on a device, and the order of its kernels.

use super::Result;
use super::program::{Kernels, Program};
use super::queue::Argument::Number;
use super::queue::{Buffer, Queue};
use super::records::{Level, Member, Product, Step, Weights};
use crate::room::Room;

/// The cells of a product are shared among groups, which each take at most so many.
const CELLS_OF_A_GROUP: u32 = 128;

const LEVEL_NUMBERS: usize = size_of::<Level>() / size_of::<u32>();

pub(crate) struct Launcher<'a> {
    program: &'a Program,
    queue: Queue<'a>,
    kernels: Kernels,
    room: Room,
    lookup: Buffer<u16>,
    steps: Buffer<Step>,
    levels: Buffer<u32>,
    /// Levels take turns in the two of each. Both begin with the list of the empty head.
    heads: [Buffer<[u32; 2]>; 2],
    lists: [Buffer<[u32; 2]>; 2],
    spans: Buffer<[u32; 4]>,
    members: Buffer<Member>,
    tables: Buffer<u32>,
    weights: Buffer<Weights>,
    products: Buffer<Product>,
    sums: Buffer<[u64; 2]>,
}

impl<'a> Launcher<'a> {
    pub(crate) fn new(program: &'a Program, lookup: &[u16], room: Room) -> Result<Self> {
        let queue = Queue::new(program)?;
        let mut launcher = Self {
            program,
            kernels: program.kernels()?,
            room,
            lookup: queue.buffer(lookup.len())?,
            steps: queue.buffer(1)?,
            levels: queue.buffer(1)?,
            heads: [queue.buffer(1)?, queue.buffer(1)?],
            lists: [queue.buffer(1)?, queue.buffer(1)?],
            spans: queue.buffer(1)?,
            members: queue.buffer(1)?,
            tables: queue.buffer(1)?,
            weights: queue.buffer(1)?,
            products: queue.buffer(1)?,
            sums: queue.buffer(1)?,
            queue,
        };
        launcher.queue.write(&mut launcher.lookup, lookup)?;
        launcher.grow(room)?;
        Ok(launcher)
    }

    pub(crate) fn room(&self) -> Room {
        self.room
    }

    /// Makes this the room for lists. The tables keep their counts.
    pub(crate) fn grow(&mut self, room: Room) -> Result<()> {
        for (heads, lists) in self.heads.iter_mut().zip(&mut self.lists) {
            self.queue.reserve(heads, room.heads())?;
            self.queue.write(heads, &[[0, 0]])?;
            self.queue.reserve(lists, room.lists())?;
            self.queue.write(lists, &[[0, 1]])?;
        }
        self.queue.reserve(&mut self.spans, room.spans())?;
        self.room = room;
        Ok(())
    }

    /// Begins a batch, whose empty tables have so many counts.
    pub(crate) fn begin(&mut self, members: &[Member], counts: usize) -> Result<()> {
        self.queue.write(&mut self.members, members)?;
        self.queue.reserve(&mut self.tables, counts.max(self.room.counts()))?;
        self.queue.clear(&mut self.tables, counts)
    }

    /// Runs the steps of some searches, which add to the tables unless a level is full.
    ///
    /// `ends` has the end of each level's steps. No level is empty, and the last is of the last rows.
    /// The host waits only once, for the counters that it gives.
    pub(crate) fn search(&mut self, steps: &[Step], ends: &[usize]) -> Result<Vec<Level>> {
        // Level 0 is the empty head.
        let numbers = (ends.len() + 1) * LEVEL_NUMBERS;
        self.queue.write(&mut self.steps, steps)?;
        self.queue.reserve(&mut self.levels, numbers)?;
        self.queue.clear(&mut self.levels, numbers)?;

        let (queue, kernels, room) = (&mut self.queue, &self.kernels, self.room);
        let (items, spans) = (self.program.group_size, self.spans.argument());
        let (whole_device, mut first) = ([self.program.groups, items], 0);
        let common = [self.steps.argument(), self.lookup.argument(), self.levels.argument()];
        let [room_spans, room_quads, room_of_a_queue] =
            [room.spans(), room.quads(), room.spans_of_a_queue()].map(|room| Number(room as u32));
        for (level, &end) in (1..).zip(ends) {
            let turns = [(level - 1) % 2, level % 2];
            let [from_heads, to_heads] = turns.map(|turn| self.heads[turn].argument());
            let [from_lists, to_lists] = turns.map(|turn| self.lists[turn].argument());
            let planners = planners_of_a_step(&steps[first..end], self.program);
            let [depth, first_step, planning] =
                [level, first, planners * items / 2].map(|number| Number(number as u32));
            let [members, tables] = [self.members.argument(), self.tables.argument()];
            let launches: [(_, &[_]); 2] = if level < ends.len() {
                [
                    (
                        &kernels.plan_row,
                        &[
                            from_lists, to_lists, spans, depth, first_step, planning, room_spans,
                            room_quads,
                        ],
                    ),
                    (&kernels.place_row, &[spans, from_heads, to_heads, to_lists, depth]),
                ]
            } else {
                [
                    (
                        &kernels.plan_last_rows,
                        &[from_lists, spans, depth, first_step, planning, room_of_a_queue],
                    ),
                    (
                        &kernels.count_last_rows,
                        &[spans, from_heads, members, tables, depth, room_of_a_queue],
                    ),
                ]
            };
            for ((kernel, own), range) in
                launches.into_iter().zip([[(end - first) * planners, items / 2], whole_device])
            {
                // SAFETY: The arguments are as the kernels declare them. A plan gives out heads and spans
                // only within the room, which `grow` has allocated, and after a level that is full no
                // kernel touches them. `Steps` keeps its lists within the room, and takes its other offsets
                // from the `Lookup` and the `Batch` that were written. Oclgrind checks all this in CI.
                unsafe { queue.launch(kernel, range, &[&common, own].concat()) }?;
            }
            first = end;
        }
        let numbers = queue.read(&self.levels, numbers)?;
        Ok(bytemuck::cast_slice(&numbers[LEVEL_NUMBERS..]).to_vec())
    }

    /// Ends a batch with the sum of each of its products, of which there is at least one.
    pub(crate) fn multiply(
        &mut self,
        products: &[Product],
        weights: &[Weights],
    ) -> Result<Vec<u128>> {
        let cells = products.iter().map(|product| product.cells).max().unwrap_or(1);
        let shares = cells.div_ceil(CELLS_OF_A_GROUP);
        let groups = products.len() * shares as usize;
        self.queue.write(&mut self.products, products)?;
        self.queue.write(&mut self.weights, weights)?;
        self.queue.reserve(&mut self.sums, groups.next_power_of_two())?;
        let arguments = [
            self.products.argument(),
            self.lookup.argument(),
            self.weights.argument(),
            self.tables.argument(),
            self.sums.argument(),
            Number(shares),
        ];
        // SAFETY: The arguments are as the kernel declares them. Each group has a product and a sum,
        // and a `Batch` points its products only at its own tables and weights.
        unsafe {
            self.queue.launch(&self.kernels.multiply, [groups, self.program.group_size], &arguments)
        }?;
        let halves = self.queue.read(&self.sums, groups)?;
        let whole = |&[low, high]: &[u64; 2]| u128::from(low) + (u128::from(high) << 32);
        Ok(halves.chunks(shares as usize).map(|shares| shares.iter().map(whole).sum()).collect())
    }
}

/// The groups that plan each step of a level. Large boards have few steps in a run, of many lists each.
fn planners_of_a_step(steps: &[Step], program: &Program) -> usize {
    let lists = steps.iter().map(|step| step.from_lists.max(step.to_lists)).max().unwrap_or(1);
    let of_use = usize::from(lists).div_ceil(program.group_size / 2);
    (program.groups / steps.len()).clamp(1, of_use)
}
