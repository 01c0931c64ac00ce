//! An estimate in words, for the command and the Python module.

use super::Estimate;
use crate::{Language, Problem};

#[doc(hidden)]
impl Estimate {
    /// The count of `problem`, its interval, and the time that counting takes on so many cores.
    pub fn in_language(&self, say: Language, problem: &Problem, cores: usize) -> String {
        let one_core = say.span(self.core_seconds);
        let subject = if problem.is_constrained() {
            say.constrained_count()
        } else {
            format!("Q({})", problem.size())
        };
        if let Some(exact) = self.exact {
            return say.exact_count(subject, exact, one_core);
        }
        let [solutions, low, high] = self.figures();
        let mut lines =
            vec![say.estimated_count(subject, solutions), say.interval(low, high, self.samples)];
        if self.core_seconds.is_finite() {
            let here = say.span(self.core_seconds / cores as f64);
            let wall = if cores == 1 {
                say.wall_time_on_one_core(here)
            } else {
                say.wall_time(cores, here)
            };
            lines.extend([say.core_time(one_core), wall]);
        }
        lines.join("\n")
    }

    /// The estimate and the ends of its interval.
    pub fn figures(&self) -> [String; 3] {
        let pairs = [
            (self.solutions, self.log10_solutions),
            (self.low, self.log10_low),
            (self.high, self.log10_high),
        ];
        pairs.map(|(value, log10)| match self.exact {
            Some(exact) => exact.to_string(),
            None if value.is_finite() => format!("{value:.3e}"),
            None => power_of_ten(log10),
        })
    }
}

/// Four digits of a number that is too large for a double.
fn power_of_ten(log10: f64) -> String {
    let digits = (10f64.powf(log10.fract()) * 1000.0).round() / 1000.0;
    let (digits, exponent) =
        if digits < 10.0 { (digits, log10.floor()) } else { (1.0, log10.floor() + 1.0) };
    format!("{digits:.3}e{exponent}")
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_power_of_ten_rounds_into_the_next() {
        assert_eq!(
            [400.0, 400.5, 400.999_99].map(super::power_of_ten),
            ["1.000e400", "3.162e400", "1.000e401"]
        );
    }
}
