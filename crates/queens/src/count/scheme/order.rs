//! A mixed order of tasks, in which any stretch is a fair sample of the whole.

/// Visits `0..len` in steps of about `len` over the golden ratio, which spread most evenly.
#[derive(Clone, Copy)]
pub(crate) struct GoldenRatioOrder {
    len: u64,
    step: u64,
}

impl GoldenRatioOrder {
    pub(crate) fn new(len: u64) -> Self {
        const GOLDEN_FRACTION: u128 = 0x9e37_79b9_7f4a_7c15;
        let mut step = ((u128::from(len) * GOLDEN_FRACTION) >> 64) as u64;
        while len > 0 && common_divisor(step, len) != 1 {
            step += 1;
        }
        Self { len, step }
    }

    pub(crate) fn len(self) -> u64 {
        self.len
    }

    /// The task at this position, which wraps round. There must be at least one task.
    pub(crate) fn at(self, position: u64) -> u64 {
        (u128::from(position) * u128::from(self.step) % u128::from(self.len)) as u64
    }

    /// The tasks in one of `slices` equal stretches of the order.
    pub(crate) fn slice(self, slice: u64, slices: u64) -> impl Iterator<Item = u64> {
        let start = |slice| (u128::from(self.len) * u128::from(slice) / u128::from(slices)) as u64;
        (start(slice)..start(slice + 1)).map(move |position| self.at(position))
    }
}

fn common_divisor(a: u64, b: u64) -> u64 {
    if b == 0 { a } else { common_divisor(b, a % b) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_task_comes_once() {
        for len in (0..200).chain([4096, 30_030]) {
            let order = GoldenRatioOrder::new(len);
            let mut tasks: Vec<u64> = (0..len).map(|position| order.at(position)).collect();
            tasks.sort_unstable();
            assert!(tasks.into_iter().eq(0..len), "{len}");
        }
    }
}
