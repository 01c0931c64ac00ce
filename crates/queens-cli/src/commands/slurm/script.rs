//! The text of a batch script.

use std::path::{Path, PathBuf};

use queens::ledger::Ledger;
use queens::{Diagonal, Problem, Square};

use super::array::Array;

/// Waits for the counter, and deals with a node on which it has failed.
const ENDING: &str = include_str!("ending.sh");

pub struct Script<'a> {
    pub ledger: &'a Ledger,
    pub scheme: Option<&'static str>,
    pub folder: PathBuf,
    pub program: PathBuf,
    pub shards: u64,
    pub unfinished: u64,
    pub array: Array,
    pub cpus: Option<u64>,
    pub gpus: Option<u64>,
}

impl Script<'_> {
    /// Bytes, as a path need not be UTF-8. No path goes in an `#SBATCH` line, which expands `%`.
    pub fn bytes(&self) -> Vec<u8> {
        let Self { ledger, shards, unfinished, .. } = self;
        let (n, array) = (ledger.problem().size(), self.array.text());
        let cpus = self.cpus.map(|cpus| format!("#SBATCH --cpus-per-task={cpus}\n"));
        let cpus = cpus.unwrap_or_default();
        let gpus = self.gpus.map(|gpus| format!("#SBATCH --gres=gpu:{gpus}\n")).unwrap_or_default();
        let head = format!(
            "#!/bin/sh
#SBATCH --job-name=queens-{n}
#SBATCH --array={array}
#SBATCH --nodes=1
#SBATCH --ntasks=1
{cpus}{gpus}#SBATCH --requeue
#SBATCH --open-mode=append
# Counts {ledger}. Shards to do: {unfinished} of {shards}.
# On SIGTERM the counter saves its work. A requeued job resumes.
: \"${{SLURM_ARRAY_TASK_ID:?submit this script with sbatch}}\"
trap 'kill -TERM $!' HUP INT TERM
"
        );
        let unique = if ledger.is_unique() { " --unique" } else { "" };
        // `sbatch --gres` or `--exclusive` may give the job another number.
        let given = |gpus| format!(r#" --device gpu --gpus "${{SLURM_GPUS_ON_NODE:-{gpus}}}""#);
        let device = self.gpus.map(given).unwrap_or_default();
        let scheme = self.scheme.map(|name| format!(" --scheme {name}")).unwrap_or_default();
        let count = format!(" count {n}{unique}{scheme}{device} \\\n  --ledger ");
        let tail = format!(
            r#" \
  --shard "${{SLURM_ARRAY_TASK_ID}}/{shards}" \
  --threads "${{SLURM_CPUS_PER_TASK:-${{SLURM_CPUS_ON_NODE:-1}}}}"{}
{ENDING}"#,
            board(ledger.problem())
        );
        let [head, count, tail] = [head, count, tail].map(String::into_bytes);
        [head, quoted(&self.program), count, quoted(&self.folder), tail].concat()
    }
}

/// The end of the command, which runs in the background so that the shell can take signals.
///
/// It has the givens as a CSPLib file inside the script, so that a queued job depends on no other file.
fn board(problem: &Problem) -> String {
    if !problem.is_constrained() {
        return " &".to_owned();
    }
    let pair = |square: Square, base| format!("[{}, {}]", square.row + base, square.column + base);
    let diagonal = |diagonal| match diagonal {
        Diagonal::Rising(number) => format!("[{number}, 1]"),
        Diagonal::Falling(number) => format!("[{number}, 0]"),
    };
    let lists: [(&str, Vec<String>); 3] = [
        ("init", problem.queens().map(|square| pair(square, 0)).collect()),
        ("blocks", problem.blocked().map(|square| pair(square, 1)).collect()),
        ("diags", problem.excluded().map(diagonal).collect()),
    ];
    let mut text = format!(" \\\n  --board - <<'BOARD' &\nletting n = {}\n", problem.size());
    for (name, pairs) in lists.iter().filter(|(_, pairs)| !pairs.is_empty()) {
        let lines: Vec<String> = pairs.chunks(8).map(|line| line.join(", ")).collect();
        text += &format!("letting {name} = [{}]\n", lines.join(",\n  "));
    }
    text + "BOARD"
}

/// One shell word that stands for exactly this path.
fn quoted(path: &Path) -> Vec<u8> {
    let mut word = vec![b'\''];
    for &byte in path.as_os_str().as_encoded_bytes() {
        match byte {
            b'\'' => word.extend(br"'\''"),
            // sbatch refuses a CR before an LF, and looks for directives at the start of a line.
            b'\r' | b'\n' => word.extend([byte, b'\'', b'\'']),
            _ => word.push(byte),
        }
    }
    word.push(b'\'');
    word
}
