//! `queens slurm`.

mod array;
mod script;

use std::io::Write;
use std::path::{self, PathBuf};

use queens::device::Purpose;
use queens::ledger::{Ledger, Shard};

use self::array::Array;
use self::script::Script;
use super::scheme;
use crate::failure::{Failure, Outcome, reason};
use crate::files::Files;
use crate::input::ProblemOptions;
use crate::options::positive;
use crate::run::Run;

/// The threads that keep a GPU busy.
const CPUS_FOR_A_GPU: u64 = 3;

/// Print a Slurm array script for the unfinished part of a count
///
/// Examples:
///   queens slurm 24 --ledger run --jobs 200 | sbatch
///   queens slurm 26 --ledger run --jobs 200 --threads 8 | sbatch --time 4:00:00
///   queens slurm 28 --ledger run --jobs 50 --gpus 4 | sbatch --partition gpu
///
/// It creates the ledger, which every node must see at the same path. --threads T asks for T CPUs
/// for each job. Printed again, the script covers only the shards that are not done.
#[derive(clap::Args)]
#[command(verbatim_doc_comment)]
pub struct Slurm {
    #[command(flatten)]
    problem: ProblemOptions,
    /// Count solutions that a rotation or reflection makes alike as one
    #[arg(long)]
    unique: bool,
    /// Cut the count into parts in this way; a second scheme checks the first [default: the fastest]
    #[arg(long, value_name = "NAME", value_parser = scheme::parser())]
    scheme: Option<&'static str>,
    /// The ledger, on a file system that the nodes share
    #[arg(long, value_name = "DIR")]
    ledger: PathBuf,
    /// Cut the count into K shards, one for each job
    #[arg(long, value_name = "K", value_parser = positive::<u64>, allow_negative_numbers = true)]
    jobs: u64,
    /// Ask for K GPUs for each job, and count on them
    #[arg(long, value_name = "K", value_parser = positive::<u64>, allow_negative_numbers = true)]
    gpus: Option<u64>,
    /// The cluster's MaxArraySize, from `scontrol show config`
    #[arg(long, value_name = "M", default_value_t = 1001, value_parser = positive::<u64>, allow_negative_numbers = true)]
    max_array_size: u64,
    /// The cluster's max_array_tasks, if its SchedulerParameters have that
    #[arg(long, value_name = "T", value_parser = positive::<u64>, allow_negative_numbers = true)]
    max_array_tasks: Option<u64>,
    /// The queens program as the nodes see it [default: this one]
    #[arg(long, value_name = "FILE")]
    program: Option<PathBuf>,
}

impl Slurm {
    pub fn files(&self) -> Files {
        self.problem.files().ledgers([&self.ledger]).reads(&self.program)
    }

    pub fn execute(self, run: &Run) -> Outcome {
        if self.max_array_size < 2 {
            return Err(Failure::Refused(run.language.array_too_small()));
        }
        let problem = self.problem.load(run)?;
        let unknown = |error| Failure::Refused(run.language.no_full_path(reason(&error)));
        let program =
            self.program.clone().map_or_else(std::env::current_exe, Ok).map_err(unknown)?;
        let folder = path::absolute(&self.ledger).map_err(unknown)?;
        run.with_output(|out| {
            let (unique, scheme) = (self.unique, self.scheme);
            let purpose = Purpose { unique, for_devices: self.gpus.is_some(), scheme };
            let ledger = Ledger::start(&self.ledger, &problem, purpose)?;
            let shards = self.shards(&ledger, run);
            let is_unfinished = |&number: &u64| {
                Shard::new(number, shards)
                    .is_some_and(|shard| ledger.missing(shard).next().is_some())
            };
            let unfinished: Vec<u64> = (1..=shards).filter(is_unfinished).collect();
            if unfinished.is_empty() {
                run.remark(&run.language.no_script());
                return Ok(());
            }
            let (array, unfinished) = (Array::covering(&unfinished), unfinished.len() as u64);
            if array.tasks() > unfinished {
                run.remark(&run.language.array_is_joined(array.tasks() - unfinished));
            }
            let (gpus, threads) = (self.gpus, run.options.threads.map(|threads| threads as u64));
            let cpus = threads.or(gpus.map(|gpus| gpus.saturating_mul(CPUS_FOR_A_GPU)));
            let script = Script {
                ledger: &ledger,
                scheme,
                folder,
                program,
                shards,
                unfinished,
                array,
                cpus,
                gpus,
            };
            Ok(out.write_all(&script.bytes())?)
        })
    }

    fn shards(&self, ledger: &Ledger, run: &Run) -> u64 {
        let (say, tasks) = (run.language, self.max_array_tasks.unwrap_or(u64::MAX));
        // The largest index of an array is one below its greatest size.
        let shards = self.jobs.min(self.max_array_size - 1).min(tasks).min(ledger.parts());
        if shards < self.jobs {
            run.remark(&match shards {
                _ if shards == ledger.parts() => say.jobs_are_parts(shards),
                _ if shards == tasks => say.jobs_are_limited(shards, "--max-array-tasks"),
                _ => say.jobs_are_limited(shards, "--max-array-size"),
            });
        }
        shards
    }
}
