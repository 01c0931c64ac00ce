//! Lengths of time.

use super::Language;

/// A unit's seconds, and the row that names it.
type Unit = (f64, fn(Language, String) -> String);

impl Language {
    /// A length of time in the unit that suits it, from milliseconds to years.
    #[doc(hidden)]
    pub fn span(self, seconds: f64) -> String {
        let long: [Unit; 4] = [
            (31_557_600.0, Self::years),
            (86_400.0, Self::days),
            (3600.0, Self::hours),
            (60.0, Self::minutes),
        ];
        let short: Unit =
            if seconds >= 1.0 { (1.0, Self::seconds) } else { (0.001, Self::milliseconds) };
        let (length, unit) = long.into_iter().find(|unit| seconds >= 2.0 * unit.0).unwrap_or(short);
        let value = seconds / length;
        if value >= 1e6 {
            return unit(self, format!("{value:.0e}"));
        }
        unit(self, format!("{value:.*}", usize::from(value < 10.0)))
    }
}

messages! {
    years(number) "{number} years" "{number} 年"
    days(number) "{number} days" "{number} 天"
    hours(number) "{number} hours" "{number} 小时"
    minutes(number) "{number} minutes" "{number} 分钟"
    seconds(number) "{number} s" "{number} 秒"
    milliseconds(number) "{number} ms" "{number} 毫秒"
}

#[test]
fn a_span_takes_the_largest_unit_of_which_it_has_two() {
    let spans = [0.0123, 1.5, 119.0, 7200.0, 1e15].map(|seconds| Language::English.span(seconds));
    assert_eq!(spans, ["12 ms", "1.5 s", "119 s", "2.0 hours", "3e7 years"]);
    assert_eq!(Language::Chinese.span(180.0), "3.0 分钟");
}
