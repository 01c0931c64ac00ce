//! One run of a command: its settings, its output and what it says on stderr.

use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

use queens::marking::Wording;
use queens::{Control, Language, Problem};

use crate::address_space;
use crate::failure::{self, Ending, Failure, Outcome};
use crate::language;
use crate::options::SharedOptions;
use crate::output::{Output, Outputs};
use crate::progress;
use crate::watchdog::Watchdog;

/// How a command treats `--timeout` and signals.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Manner {
    Ordinary,
    /// Applies `--timeout` to each of its steps by itself.
    OwnTimeout,
    /// Needs time to save its work when it is stopped.
    Saving,
}

pub struct Run {
    pub options: SharedOptions,
    pub control: Control,
    pub language: Language,
    started: Instant,
    watchdog: Watchdog,
}

impl Run {
    pub fn start(options: SharedOptions, manner: Manner) -> Outcome<Self> {
        let language = language::chosen();
        let mut control = Control::new().with_backend(crate::backend::chosen()?);
        if let Some(threads) = options.threads {
            control = control.with_threads(threads);
        }
        let capped = address_space::most_threads().filter(|&most| most < control.threads());
        if let Some(threads) = capped {
            control = control.with_threads(threads);
        }
        let timeout = options.timeout.filter(|_| manner != Manner::OwnTimeout);
        if let Some(timeout) = timeout {
            control = control.with_timeout(timeout);
        }
        let grace = Duration::from_millis(if manner == Manner::Saving { 20_000 } else { 500 });
        let watchdog = Watchdog::start(control.clone(), timeout, grace).map_err(|error| {
            Failure::Refused(language.cannot_watch_signals(failure::reason(&error)))
        })?;
        let run = Self { options, control, language, started: Instant::now(), watchdog };
        if let Some(threads) = capped.filter(|_| run.options.threads.is_some() || run.is_watched())
        {
            run.remark(&language.fewer_threads(threads));
        }
        Ok(run)
    }

    /// The number of the first row and column in what is written.
    pub fn base(&self) -> usize {
        self.options.base.unwrap_or(1)
    }

    pub fn wording(&self) -> Wording {
        Wording { language: self.language, base: self.base() }
    }

    pub fn seconds(&self) -> f64 {
        self.started.elapsed().as_secs_f64()
    }

    /// See [`Watchdog::end_if`].
    #[cfg(feature = "gpu")]
    pub fn end_if(&self, check: impl Fn(Duration) -> Option<Failure> + Send + Sync + 'static) {
        self.watchdog.end_if(Box::new(check));
    }

    /// A line on stderr, unless `--quiet`.
    pub fn remark(&self, text: &str) {
        if !self.options.quiet {
            failure::say(text);
        }
    }

    /// Fails once a signal has asked the run to stop.
    pub fn check_interruption(&self) -> Outcome {
        self.watchdog.interruption().map_or(Ok(()), Err)
    }

    /// Whether a person is watching stderr and wants remarks.
    pub fn is_watched(&self) -> bool {
        !self.options.quiet && io::stderr().is_terminal()
    }

    /// Runs `work` under a progress bar, if anyone is watching.
    pub fn with_progress<T>(&self, work: impl FnOnce() -> T) -> T {
        if self.is_watched() { progress::show_during(&self.control, work) } else { work() }
    }

    /// Opens the output before the work, so that a bad path is refused at once, and completes it
    /// unless `write` fails.
    pub fn with_output<T>(&self, write: impl FnOnce(&mut Output) -> Outcome<T>) -> Outcome<T> {
        self.with_outputs(|outputs| {
            let mut output = outputs.open(self.options.output.as_deref())?;
            let verdict = write(&mut output)?;
            outputs.close(output).map(|()| verdict)
        })
    }

    /// For a command with several outputs. Their files all change once `write` has succeeded, or none does.
    pub fn with_outputs<T>(&self, write: impl FnOnce(&mut Outputs) -> Outcome<T>) -> Outcome<T> {
        let mut outputs = Outputs::new(&self.watchdog);
        let verdict = write(&mut outputs)?;
        outputs.publish().map(|()| verdict)
    }

    /// Answers the problems in turn. A timeout keeps the answers before it, as a pipe would.
    pub fn answer_each(
        &self,
        problems: &[Problem],
        mut answer: impl FnMut(usize, &Problem) -> Outcome<Ending>,
    ) -> Outcome<Ending> {
        let mut worst = Ending::Done;
        for (index, problem) in problems.iter().enumerate() {
            match answer(index, problem) {
                Ok(ending) => worst = worst.max(ending),
                Err(Failure::ClosedPipe) => break,
                Err(Failure::Unfinished(cause))
                    if index > 0 && self.watchdog.interruption().is_none() =>
                {
                    failure::say(&cause);
                    return Ok(Ending::Unfinished);
                }
                Err(failure) => return Err(failure),
            }
        }
        Ok(worst)
    }

    pub fn finish(&self, outcome: Outcome<Ending>) -> Outcome<Ending> {
        let progress = self.control.progress();
        if self.options.stats
            && !matches!(
                outcome,
                Err(Failure::Refused(_)
                    | Failure::Unwritten(_)
                    | Failure::Reported(Ending::BadInput))
            )
        {
            let method = if progress.method.is_empty() { "none" } else { progress.method };
            let (nodes, seconds) = (progress.nodes, self.seconds());
            let _ =
                writeln!(io::stderr(), "method: {method}\nnodes: {nodes}\ntime: {seconds:.6} s");
        }
        self.watchdog.interruption().map_or(outcome, Err)
    }
}
