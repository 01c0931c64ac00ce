//! The counter on every GPU, or on what `QUEENS_BENCH_DEVICE` names, beside the processor.
//!
//! Its time limits add up to under ten minutes on any device.

use serde_json::Value;

use crate::timing::{queens, time};

/// Each size, and the seconds after which its count is given up.
const COUNTED: [(usize, u64); 3] = [(20, 30), (22, 60), (24, 240)];
/// Each size, and the seconds that the device works on it. The processor's sample takes as long again.
const PROJECTED: [(usize, u64); 3] = [(24, 5), (28, 20), (30, 40)];

pub fn run() {
    let device = std::env::var("QUEENS_BENCH_DEVICE").unwrap_or_else(|_| "gpu".to_owned());
    // This also lets the driver keep the compiled kernels.
    let first = queens(&format!("count 8 --device {device}")).output().expect("the command starts");
    if !first.status.success() {
        return println!("Not run: {}", String::from_utf8_lossy(&first.stderr).trim());
    }
    println!("```text\n{}```\n", time(&mut queens("devices")).stdout);

    println!("| n | Counted on `{device}` (s) |\n|---|---|");
    for (n, limit) in COUNTED {
        let ran = time(&mut queens(&format!("count {n} --device {device} --timeout {limit}")));
        if ran.code == 3 {
            println!("| {n} | over {limit} |");
            continue;
        }
        let counted = (ran.code, ran.stdout.trim().parse().ok());
        assert_eq!(counted, (0, queens::published_count(n)), "n = {n}");
        println!("| {n} | {:.2} |", ran.wall);
    }

    println!("\n| n | Projected on `{device}` (s) | On one core (s) | Ratio |\n|---|---|---|---|");
    for (n, seconds) in PROJECTED {
        let options = format!("--seconds {seconds} --timeout {} --format json", 3 * seconds + 5);
        let ran = time(&mut queens(&format!("estimate {n} --device {device} {options}")));
        let Ok(document) = serde_json::from_str::<Value>(&ran.stdout) else {
            assert_eq!(ran.code, 3, "n = {n}");
            println!("| {n} | no projection in time | | |");
            continue;
        };
        let [on_device, on_core] =
            ["wall_seconds", "core_seconds"].map(|key| document[key].as_f64().unwrap_or(f64::NAN));
        println!("| {n} | {on_device:.2e} | {on_core:.2e} | {:.3} |", on_core / on_device);
    }
}
