//! The mean of samples, with its 95% interval.

/// Welford's running mean and sum of squared deviations.
#[derive(Default)]
pub(super) struct Mean {
    count: u64,
    value: f64,
    squares: f64,
}

impl Mean {
    pub(super) fn add(&mut self, sample: f64) {
        self.count += 1;
        let deviation = sample - self.value;
        self.value += deviation / self.count as f64;
        self.squares += deviation * (sample - self.value);
    }

    pub(super) fn count(&self) -> u64 {
        self.count
    }

    pub(super) fn value(&self) -> f64 {
        self.value
    }

    fn variance(&self) -> f64 {
        self.squares / (self.count - 1) as f64
    }

    /// Needs two samples. They are positive and skewed, so the interval is a ratio on either side.
    pub(super) fn interval(&self) -> (f64, f64) {
        let freedom = (self.count - 1) as f64;
        let margin = student_quantile(freedom) * (self.variance() / self.count as f64).sqrt();
        // The ratio r with r − 1/r = 2 × margin / value, which keeps the width of the usual interval.
        let high = margin + (margin * margin + self.value * self.value).sqrt();
        (high - 2.0 * margin, high)
    }
}

/// The natural logarithms of unbiased estimates, each a product of many factors or else 0.
pub(super) struct Logarithms(pub(super) Vec<f64>);

impl Logarithms {
    /// With more, the mean hangs on rare large estimates that a few runs are unlikely to show.
    const MOST_VARIANCE: f64 = 4.0;
    /// Where some estimates are 0, this many must not be.
    const FEWEST_POSITIVE: u64 = 8;
    /// Estimates that weigh like this many equal ones show their own spread.
    const PLENTY: f64 = 50.0;

    /// The variance of the logarithms, which is infinite if an estimate is 0.
    pub(super) fn variance(&self) -> f64 {
        let positive = self.positive();
        if positive.count < self.0.len() as u64 { f64::INFINITY } else { positive.variance() }
    }

    /// The logarithms of the mean and of its 95% interval, if the estimates can support one.
    pub(super) fn interval(&self) -> Option<[f64; 3]> {
        let (positive, runs) = (self.positive(), self.0.len() as f64);
        if positive.count < Self::FEWEST_POSITIVE.min(self.0.len() as u64).max(2) {
            return None;
        }
        let largest = self.0.iter().copied().fold(f64::NEG_INFINITY, f64::max);
        let mut scaled = Mean::default();
        self.0.iter().for_each(|logarithm| scaled.add((logarithm - largest).exp()));
        // The variance of one estimate over the square of the mean. A few runs tend to show too
        // little of it, so it is at least that of a log-normal with the same logarithms.
        let mut spread = scaled.variance() / scaled.value.powi(2);
        if runs / (1.0 + spread) < Self::PLENTY {
            let variance = positive.variance().min(2.0 * self.upper_variance());
            if variance > Self::MOST_VARIANCE {
                return None;
            }
            spread = spread.max(variance.exp() * runs / positive.count as f64 - 1.0);
        }
        let middle = largest + scaled.value.ln();
        let margin = student_quantile((positive.count - 1) as f64) * (spread / runs).sqrt();
        Some([middle, middle - margin, middle + margin])
    }

    /// The variance as the larger half of the logarithms show it, or infinity if they are too few.
    ///
    /// A run that got stuck gives a very low estimate, which says nothing about the high ones.
    fn upper_variance(&self) -> f64 {
        let mut sorted =
            Vec::from_iter(self.0.iter().copied().filter(|logarithm| logarithm.is_finite()));
        sorted.sort_by(f64::total_cmp);
        let upper = &sorted[sorted.len() / 2..];
        if upper.len() < Self::FEWEST_POSITIVE as usize {
            return f64::INFINITY;
        }
        let median = f64::midpoint(sorted[(sorted.len() - 1) / 2], upper[0]);
        upper.iter().map(|logarithm| (logarithm - median).powi(2)).sum::<f64>() / upper.len() as f64
    }

    fn positive(&self) -> Mean {
        let mut mean = Mean::default();
        self.0
            .iter()
            .filter(|logarithm| logarithm.is_finite())
            .for_each(|&logarithm| mean.add(logarithm));
        mean
    }
}

/// The 97.5% point of Student's t: exact for 1 and 2 degrees of freedom, and within 1% above.
fn student_quantile(freedom: f64) -> f64 {
    match freedom {
        ..1.5 => 12.706,
        ..2.5 => 4.303,
        _ => 1.96 + (2.372 + (2.823 + 2.556 / freedom) / freedom) / freedom,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn estimates_that_are_mostly_0_or_far_apart_give_no_interval() {
        let interval = |logarithms: &[f64], zeros| {
            Logarithms([logarithms, &vec![f64::NEG_INFINITY; zeros]].concat()).interval()
        };
        let close = [5000.0, 5000.1].repeat(5);
        assert!(interval(&close, 0).is_some_and(|[_, low, high]| low < 5000.05 && 5000.05 < high));
        assert!(
            interval(&close, 10)
                .is_some_and(|[middle, ..]| (middle + 2f64.ln() - 5000.05).abs() < 0.01)
        );
        assert_eq!(
            [interval(&[], 30), interval(&close[..7], 1), interval(&[0.0, 5.0].repeat(10), 0)],
            [None; 3]
        );
    }

    #[test]
    fn the_interval_has_the_width_of_the_textbook_one() {
        let mut mean = Mean::default();
        [98.0, 99.0, 100.0, 101.0, 102.0].into_iter().for_each(|sample| mean.add(sample));
        let (low, high) = mean.interval();
        // t = 2.776 for 4 degrees of freedom, and the standard error is √0.5.
        assert!(
            (high - low - 2.0 * 2.776 * 0.5f64.sqrt()).abs() < 0.02
                && (low * high - 1e4).abs() < 1e-6
        );
    }
}
