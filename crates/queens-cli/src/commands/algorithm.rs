//! The option `--algorithm`.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use queens::textbook::Algorithm;

use crate::run::Run;

pub fn parser() -> impl TypedValueParser<Value = Algorithm> {
    let names = Algorithm::ALL.iter().map(|algorithm| algorithm.name());
    PossibleValuesParser::new(names).try_map(|name| name.parse::<Algorithm>())
}

pub fn remark_on_idle_seed(algorithm: Algorithm, seed: Option<u64>, run: &Run) {
    if seed.is_some() && algorithm != Algorithm::MinConflicts {
        run.remark(&run.language.idle_seed(algorithm));
    }
}
