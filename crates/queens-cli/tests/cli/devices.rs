//! `--device` and `queens devices`. `.ci/gpu` has the longer runs.

use crate::support::{command, queens, run};

#[test]
fn the_processor_is_a_device_and_the_default() {
    assert!(queens("devices").ok().starts_with("cpu "));
    let document = queens("count 8 --device CPU --format json").json();
    assert!(document["solutions"] == "92" && document["devices"].is_null(), "{document}");
}

#[test]
fn a_device_that_is_misspelt_or_absent_is_refused_before_any_work() {
    for value in ["cuda", "gpu:", "gpu:-1", "gpu:0,1", "cpu:0", "0"] {
        queens(&format!("count 8 --device {value}")).fails(2, "expected cpu, gpu or gpu:K");
    }
    queens("count 8 --gpus 1").fails(2, "--gpus needs --device gpu");
    queens("count 8 --device tpu --lang zh").fails(2, "应为 cpu");
    queens("count 8 --device gpu --algorithm bitmask").fails(2, "cannot be used with");

    let folder = tempfile::tempdir().unwrap();
    for arguments in ["count 8 --ledger run", "count 4..6", "estimate 20"] {
        let mut absent = command(&format!("{arguments} --device gpu:999"));
        absent.current_dir(&folder);
        run(absent, "").fails(2, "device");
    }
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}

#[test]
fn a_count_and_an_estimate_name_their_device() {
    if !queens("devices").ok().contains("gpu:0") {
        // The harness would hide what `eprintln!` says.
        let notice = b"skipped, as there is no OpenCL device: `count` and `estimate` on one\n";
        return std::io::Write::write_all(&mut std::io::stderr(), notice).unwrap();
    }
    let [count, estimate] = ["count", "estimate"]
        .map(|verb| queens(&format!("{verb} 8 --place 1,1 --device gpu:0 --format json")).json());
    for document in [&count, &estimate] {
        assert_eq!(document["solutions"], "4");
        assert!(document["devices"][0].as_str().unwrap().starts_with("gpu:0 "), "{document}");
    }
    assert_eq!(count["backend"], "opencl");
    assert!(estimate["wall_seconds"].as_f64().unwrap() > 0.0);
    queens("count 30..33 --device gpu:0").fails(2, "on a device is limited to 32");
}

#[test]
fn a_slurm_script_asks_for_gpus_and_counts_on_them() {
    let folder = tempfile::tempdir().unwrap();
    let slurm = |arguments: &str| {
        let mut slurm = command(&format!("slurm {arguments} --jobs 2"));
        slurm.current_dir(&folder);
        run(slurm, "")
    };
    let script = slurm("16 --ledger run --gpus 2").ok();
    for text in
        ["\n#SBATCH --gres=gpu:2\n", "--cpus-per-task=6\n", " count 16 --device gpu --gpus "]
    {
        assert!(script.contains(text), "{script}");
    }
    assert!(slurm("16 --ledger run --gpus 2 --threads 4").ok().contains("--cpus-per-task=4\n"));
    assert!(!slurm("8 --place 1,1 --ledger search --program queens").ok().contains("--device"));
    slurm("8 --place 1,1 --ledger search --gpus 1").fails(2, "only on the processor");
}
