//! The vector back end, which an environment variable can force.

use queens::Backend;

use crate::failure::{Failure, Outcome};

const VARIABLE: &str = "QUEENS_BACKEND";

pub fn chosen() -> Outcome<Backend> {
    let Some(name) = std::env::var_os(VARIABLE).filter(|name| !name.is_empty()) else {
        return Ok(Backend::default());
    };
    Backend::available().find(|backend| name.eq_ignore_ascii_case(backend.name())).ok_or_else(
        || {
            let names: Vec<_> = Backend::available().map(Backend::name).collect();
            let (name, names) = (format!("{name:?}"), names.join(", "));
            Failure::Refused(crate::language::chosen().no_such_backend(VARIABLE, name, names))
        },
    )
}
