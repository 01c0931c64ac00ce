//! One worker's kernel: it gathers tiles into batches, and runs their searches as many at a time as fit.

use std::mem;
use std::time::{Duration, Instant};

use queens::device::{Advance, Board, Kernel, Report, Set, Tile, bits};
use queens::{Error, Result, SelfCheck};

use crate::batch::{Batch, Portion, ROWS, Search};
use crate::lookup::Lookup;
use crate::opencl::records::Level;
use crate::opencl::{Launcher, is_lack_of_memory};
use crate::room::Room;
use crate::steps::{Allowed, Steps};
use crate::{OpenDevice, error};

/// The share of the room that a run of searches is meant to fill. The rest allows for a wrong guess.
const AIM: f64 = 0.5;

/// The room doubles only while work that fills it takes less than this. That keeps launches short on any device.
const QUICK: Duration = Duration::from_millis(50);

/// A run that takes longer than this counts as one that passed its aim, so that the next is shorter.
const SLOW: Duration = Duration::from_millis(200);

/// A cell of k ≤ 16 columns draws on k(k − 1)/2 of the last lists, and on each head at most twice.
const DRAWS_ON_A_CELL: u64 = 16 * 15;

pub(crate) struct RowPairs<'a> {
    device: &'a OpenDevice,
    board: Board,
    lookup: Lookup,
    launcher: Launcher<'a>,
    /// The most room to ask for.
    most: Room,
    /// The rooms that it has grown from, in order.
    earlier: Vec<Room>,
    lacks_memory: bool,
    steps: Steps,
    /// The room that recent searches needed, over what was guessed for them.
    correction: f64,
}

impl<'a> RowPairs<'a> {
    pub(crate) fn new(device: &'a OpenDevice, board: Board) -> Result<Self> {
        let lookup = Lookup::new(&board);
        let launcher = Launcher::new(&device.program, &lookup.table, device.room.min(Room::FIRST))
            .map_err(|code| error::failed(&device.name, code))?;
        Ok(Self {
            device,
            board,
            lookup,
            launcher,
            most: device.room,
            earlier: Vec::new(),
            lacks_memory: false,
            steps: Steps::default(),
            correction: 1.0,
        })
    }

    fn failed(&mut self, code: i32) -> Error {
        self.lacks_memory = is_lack_of_memory(code);
        error::failed(&self.device.name, code)
    }

    fn room(&self) -> Room {
        self.launcher.room()
    }

    /// Takes the time of some work, and the share of the room that it filled.
    fn grow_if_quick(&mut self, time: Duration, filled: f64) -> Result<()> {
        let room = self.room().doubled().min(self.most);
        if room > self.room() && filled > AIM / 2.0 && time < QUICK.mul_f64(filled.min(1.0)) {
            self.earlier.push(self.room());
            self.launcher.grow(room).map_err(|code| self.failed(code))?;
        }
        Ok(())
    }

    /// Goes back to an earlier room for good. The queue is new too, as the old one has failed.
    fn shrink(&mut self, room: Room) -> Result<()> {
        self.most = room;
        // The least room comes first, so that the old buffers are gone before the new ones are made.
        let launcher = Launcher::new(&self.device.program, &self.lookup.table, Room::LEAST);
        self.launcher = launcher.map_err(|code| self.failed(code))?;
        self.launcher.grow(room).map_err(|code| self.failed(code))
    }

    fn try_sums(&mut self, tiles: &[Tile], report: Report) -> Result<Vec<u128>> {
        let (mut batch, mut sums) = (Batch::default(), vec![0; tiles.len()]);
        for (place, tile) in tiles.iter().enumerate() {
            let portions = Portion::all(tile, &self.lookup, self.room().counts());
            if portions.is_empty() {
                report(Advance { heads: 0, tiles: 1.0 })?;
            }
            for portion in portions {
                if !batch.can_take(&portion, self.room().counts()) {
                    self.sum_batch(&mem::take(&mut batch), &mut sums, report)?;
                }
                batch.add(place, &portion, &self.board, &self.lookup);
            }
        }
        self.sum_batch(&batch, &mut sums, report)?;
        Ok(sums)
    }

    /// Adds a batch to the sums of its tiles.
    fn sum_batch(&mut self, batch: &Batch, sums: &mut [u128], report: Report) -> Result<()> {
        if batch.searches.is_empty() {
            return Ok(());
        }
        let (started, room) = (Instant::now(), self.room());
        self.launcher.begin(&batch.members, batch.counts).map_err(|code| self.failed(code))?;
        let longest = self.search(batch, &batch.searches, &[Set::MAX; ROWS], report)?;
        if longest * DRAWS_ON_A_CELL > u32::MAX.into() {
            return Err(Error::SelfCheck(SelfCheck::FullCell));
        }
        let products = self.launcher.multiply(&batch.products, &batch.weights);
        for (product, &tile) in products.map_err(|code| self.failed(code))?.iter().zip(&batch.tiles)
        {
            sums[tile] += product;
        }
        if self.room() == room {
            self.grow_if_quick(started.elapsed(), batch.counts as f64 / room.counts() as f64)?;
        }
        Ok(())
    }

    /// Adds searches to their tables, and gives a length that none of their last lists passed.
    fn search(
        &mut self,
        batch: &Batch,
        mut searches: &[Search],
        allowed: &Allowed,
        report: Report,
    ) -> Result<u64> {
        let mut longest = 0;
        while !searches.is_empty() {
            let (started, room) = (Instant::now(), self.room());
            let share = |search: &Search| batch.sides[search.side].guess / room.heads() as f64;
            let mut left = AIM / self.correction;
            let fitting = searches.iter().take_while(|search| {
                left -= share(search);
                left > 0.0
            });
            let wanted = (&searches[..fitting.count().max(1)], &batch.sides[..]);
            let taken = self.steps.set(wanted, allowed, (&self.board, &self.lookup), room);
            let run = searches.split_off(..taken).unwrap_or_default();

            let levels = self.launcher.search(&self.steps.all, &self.steps.ends);
            let (levels, time) = (levels.map_err(|code| self.failed(code))?, started.elapsed());
            let (last, filled) = (levels[levels.len() - 1], filled(&levels, room));
            let is_whole = *allowed == [Set::MAX; ROWS];
            if is_whole {
                let by_time = AIM * time.div_duration_f64(SLOW);
                self.correct(run.iter().map(share).sum(), filled.max(by_time));
            }
            let mut advance = Advance::default();
            if last.is_full == 0 {
                self.grow_if_quick(time, filled)?;
                (advance.heads, longest) = (last.heads.into(), longest.max(last.longest.into()));
            } else {
                longest = longest.max(self.search_in_halves(batch, run, allowed, report)?);
            }
            // The halves of several searches have reported themselves.
            if is_whole && (last.is_full == 0 || run.len() == 1) {
                advance.tiles = run.iter().map(|search| batch.sides[search.side].share).sum();
            }
            report(advance)?;
        }
        Ok(longest)
    }

    /// For searches that outgrew the room. One alone is cut at its first row that has a choice.
    fn search_in_halves(
        &mut self,
        batch: &Batch,
        searches: &[Search],
        allowed: &Allowed,
        report: Report,
    ) -> Result<u64> {
        let [search] = searches else {
            let (first, second) = searches.split_at(searches.len() / 2);
            return Ok(self
                .search(batch, first, allowed, report)?
                .max(self.search(batch, second, allowed, report)?));
        };
        let side = &batch.sides[search.side];
        let choices = (0..side.depth()).map(|depth| {
            let (row, (parity, _)) = (usize::from(search.rows[depth]), side.at(depth));
            (depth, self.board.open[row][parity] & side.columns[parity] & allowed[depth])
        });
        let Some((depth, columns)) =
            choices.into_iter().find(|(_, columns)| columns.count_ones() > 1)
        else {
            // One head fits in any room, so the counters are wrong.
            return Err(error::miscounted(&self.device.name));
        };
        let half: Set = bits(columns).step_by(2).map(|column| 1 << column).sum();
        let mut longest = 0;
        for columns in [half, columns ^ half] {
            let mut allowed = *allowed;
            allowed[depth] = columns;
            longest += self.search(batch, searches, &allowed, report)?;
        }
        Ok(longest)
    }

    /// Learns from a run's guessed and real share of the room. A small run says little.
    fn correct(&mut self, guessed: f64, filled: f64) {
        let weight = filled.max(guessed * self.correction).min(1.0) / 2.0;
        self.correction += (filled / guessed - self.correction) * weight;
    }
}

impl Kernel for RowPairs<'_> {
    /// If a larger room turns out not to be there, the tiles are summed again in the one before it.
    fn sums(&mut self, tiles: &[Tile], report: Report) -> Result<Vec<u128>> {
        let mut sums = self.try_sums(tiles, report);
        while sums.is_err()
            && mem::take(&mut self.lacks_memory)
            && let Some(room) = self.earlier.pop()
        {
            sums = self.shrink(room).and_then(|()| self.try_sums(tiles, report));
        }
        sums
    }
}

/// The share of the room that the fullest level took. It is above 1 if that was too little.
fn filled(levels: &[Level], room: Room) -> f64 {
    let share = |(index, level): (usize, &Level)| {
        let spans = if index + 1 < levels.len() { room.spans() } else { room.spans_of_a_queue() };
        let most_spans = level.spans.into_iter().max().unwrap_or(0);
        (f64::from(level.quads) / room.quads() as f64).max(f64::from(most_spans) / spans as f64)
    };
    levels.iter().enumerate().map(share).fold(0.0, f64::max)
}
