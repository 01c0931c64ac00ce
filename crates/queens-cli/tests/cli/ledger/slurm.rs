//! The printed script, run by a shell as Slurm would run it. `.ci/slurm` gives it to the real one.

use std::fs;
use std::process::Command;

use super::Workdir;
use crate::support;

impl Workdir {
    /// Runs one task of the array from another folder, and gives what it said.
    fn run_task(&self, script: &str, task: u32) -> String {
        fs::write(self.path("script"), script).unwrap();
        let mut shell = Command::new("sh");
        shell.arg(self.path("script")).current_dir("/");
        shell.env("SLURM_ARRAY_TASK_ID", task.to_string()).env("SLURM_CPUS_PER_TASK", "2");
        let ran = support::run(shell, "");
        assert!(ran.code == 0 && ran.stdout.is_empty(), "{ran:?}");
        ran.stderr
    }
}

#[test]
fn any_path_stays_a_path() {
    let workdir = Workdir::new();
    let name = "it's \"a\" $HOME `id` %j \\ 皇后*\r\n#SBATCH --hold\n";
    let program = workdir.path(&format!("{name}queens"));
    std::os::unix::fs::symlink(env!("CARGO_BIN_EXE_queens"), &program).unwrap();
    let mut slurm = workdir.command("slurm 8 --jobs 1 --ledger");
    slurm.arg(name).arg("--program").arg(program);
    let script = support::run(slurm, "").ok();
    assert!(!script.contains("\r\n") && !script.contains("\n#SBATCH --hold"), "{script}");
    workdir.run_task(&script, 1);
    fs::rename(workdir.path(name), workdir.path("run")).unwrap();
    assert_eq!(workdir.status("run")["solutions"], "92");
}

#[test]
fn the_script_carries_its_problem() {
    for problem in ["12 --unique", "--board board --place 0,1 --block 3,3 --base 0"] {
        let workdir = Workdir::new();
        fs::write(workdir.path("board"), "letting n = 10\nletting diags = [[4, 1], [7, 0]]\n")
            .unwrap();
        let total = workdir.queens(&format!("count {problem}")).ok();
        let script = workdir.queens(&format!("slurm {problem} --ledger run --jobs 1")).ok();
        fs::remove_file(workdir.path("board")).unwrap();
        workdir.run_task(&script, 1);
        assert_eq!(workdir.status("run")["solutions"], total.trim());
    }
}

#[test]
fn printed_again_it_covers_only_what_is_missing() {
    let workdir = Workdir::new();
    let print = || workdir.queens("slurm 16 --ledger run --jobs 5").ok();
    let script = print();
    assert!(script.contains("\n#SBATCH --array=1-5\n") && script.contains("\n#SBATCH --requeue\n"));
    assert!(workdir.run_task(&script, 2).contains("shard 2/5 is done"));
    let script = print();
    assert!(script.contains("--array=1,3-5\n"), "{script}");
    for task in [1, 3, 4, 5] {
        workdir.run_task(&script, task);
    }
    assert_eq!(workdir.status("run")["solutions"], "14772512");
    assert_eq!(print(), "");
}

#[test]
fn a_job_that_fails_names_its_node() {
    let workdir = Workdir::new();
    let script = workdir.queens("slurm 8 --ledger run --jobs 1 --program /no/queens").ok();
    let mut shell = Command::new("sh");
    shell.args(["-c", &script]).env_remove("SLURM_ARRAY_JOB_ID");
    shell.env("SLURM_ARRAY_TASK_ID", "1").env("SLURMD_NODENAME", "node17");
    support::run(shell, "").fails(127, "node node17 failed with exit code 127");
}

#[test]
fn a_signal_to_the_script_reaches_the_counter() {
    let workdir = Workdir::new();
    fs::write(workdir.path("script"), workdir.queens("slurm 24 --ledger run --jobs 1").ok())
        .unwrap();
    let mut shell = support::shell(
        "sh script & until ls run/*.records >/dev/null 2>&1; do sleep 0.02; done; kill $!; wait $!",
    );
    shell.current_dir(workdir.path(".")).env("SLURM_ARRAY_TASK_ID", "1");
    let ran = support::run(shell, "");
    ran.fails(143, "what is recorded is kept");
    assert!(!ran.stderr.contains("node"), "{ran:?}");
}

#[test]
fn the_array_limit_is_kept() {
    let workdir = Workdir::new();
    let ran = workdir.queens("slurm 24 --ledger run --jobs 5000 --threads 8");
    assert!(ran.stderr.contains("array limit"), "{ran:?}");
    assert!(
        ["--array=1-1000\n", "}/1000\"", "--cpus-per-task=8\n"]
            .map(|text| ran.stdout.contains(text))
            == [true; 3]
    );
    let script = workdir.queens("slurm 24 --ledger run --jobs 5000 --max-array-size 10000").ok();
    assert!(script.contains("--array=1-5000\n"), "{script}");
}

#[test]
fn the_number_of_tasks_is_kept_within_its_own_limit() {
    let ran = Workdir::new().queens("slurm 24 --ledger run --jobs 900 --max-array-tasks 500");
    assert!(ran.stderr.contains("--max-array-tasks"), "{ran:?}");
    assert!(ran.ok().contains("--array=1-500\n"));
}

#[test]
fn scattered_gaps_give_an_array_that_slurm_takes() {
    const SLURM: &str = "slurm 24 --ledger run --jobs 10000 --max-array-size 10001";
    let workdir = Workdir::new();
    assert!(workdir.queens(SLURM).ok().contains("--array=1-10000\n"));
    let header = fs::read_to_string(workdir.path("run/queens-ledger.txt")).unwrap();
    let record = |part| {
        let body = format!("{part} 0 0 host build");
        let covered = format!("{}{body}", header.split_once("checksum").unwrap().0);
        format!("{body} {:08x}\n", crc32fast::hash(covered.as_bytes()))
    };
    let records: String = (0..10_000).step_by(2).map(record).collect();
    fs::write(workdir.path("run/host.records"), records).unwrap();

    let ran = workdir.queens(SLURM);
    assert!(ran.stderr.contains("finished shards are included"), "{ran:?}");
    let script = ran.ok();
    let array = script.lines().find_map(|line| line.strip_prefix("#SBATCH --array=")).unwrap();
    let tasks = Vec::from_iter(array.split(',').flat_map(|run| {
        let (first, last) = run.split_once('-').unwrap_or((run, run));
        first.parse::<u32>().unwrap()..=last.parse().unwrap()
    }));
    assert!(array.len() <= 4096 && (2..=10_000).step_by(2).all(|shard| tasks.contains(&shard)));
    assert!(workdir.run_task(&script, 3).contains("shard 3/10000 is done"));
}
