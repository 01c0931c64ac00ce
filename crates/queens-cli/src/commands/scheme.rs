//! The option `--scheme`.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use queens::device::Purpose;

pub fn parser() -> impl TypedValueParser<Value = &'static str> {
    let known = |name: String| Purpose::SCHEMES.into_iter().find(|&known| known == name);
    PossibleValuesParser::new(Purpose::SCHEMES).map(move |name| known(name).unwrap_or_default())
}
