//! The progress bar on stderr.

use std::thread;
use std::time::{Duration, Instant};

use indicatif::{HumanCount, ProgressBar, ProgressFinish, ProgressStyle};
use queens::{Control, Progress, Ticker};

use crate::language;

/// Quick work shows no bar at all.
const FIRST_DRAW: Duration = Duration::from_millis(500);
const REDRAW: Duration = Duration::from_millis(200);
const BAR_STEPS: u64 = 1000;

/// Draws the progress under `control` while `work` runs, and clears it afterwards.
pub fn show_during<T>(control: &Control, work: impl FnOnce() -> T) -> T {
    let (started, mut bar) = (Instant::now(), None);
    thread::scope(|scope| {
        // Without a thread to draw it, the work goes on with no bar.
        let _drawing = Ticker::start(scope, FIRST_DRAW, || {
            let new = || ProgressBar::new(BAR_STEPS).with_finish(ProgressFinish::AndClear);
            draw(bar.get_or_insert_with(new), control.progress(), started.elapsed().as_secs_f64());
            REDRAW
        });
        work()
    })
}

fn draw(bar: &ProgressBar, progress: Progress, spent: f64) {
    let style = |template| ProgressStyle::with_template(template).expect("the template is valid");
    let (say, method) = (language::chosen(), progress.method);
    let time = |seconds| say.span(seconds);
    let message = match progress.fraction.filter(|&fraction| fraction > 0.0) {
        Some(fraction) => {
            bar.set_style(style("{bar:24} {wide_msg}"));
            bar.set_position((fraction * BAR_STEPS as f64) as u64);
            let (percent, left) =
                (format!("{:.1}", 100.0 * fraction), spent * (1.0 - fraction) / fraction);
            say.progress_with_end(percent, method, time(spent), time(left))
        }
        None => {
            bar.set_style(style("{spinner} {wide_msg}"));
            say.progress_without_end(method, time(spent), HumanCount(progress.nodes))
        }
    };
    bar.set_message(message);
    bar.tick();
}
