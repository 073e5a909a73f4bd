//! Ends a probe that takes too much time or memory.

use std::{
    path::PathBuf,
    process, thread,
    time::{Duration, Instant},
};

use crate::index::{Evidence, Limits};

const INTERVAL: Duration = Duration::from_millis(10);

/// Watches this process from now on. At a limit it leaves that as the evidence of `test`, and exits.
pub(super) fn watch(Limits { time, memory_mib }: Limits, directory: PathBuf, test: String) {
    let start = Instant::now();
    let limit_met = move || {
        let used = memory_stats::memory_stats().map_or(0, |memory| memory.physical_mem >> 20);
        let memory = (used > memory_mib).then(|| format!("out of memory, at {memory_mib} MiB"));
        memory.or_else(|| (start.elapsed() > time).then(|| "out of time".to_owned()))
    };
    thread::spawn(move || {
        loop {
            if let Some(limit) = limit_met() {
                let evidence = Evidence { limits: vec![limit], ..Evidence::default() };
                // Without this the probe is reported as broken, which is still no verdict.
                let _ = evidence.write(&directory, &test);
                process::exit(1);
            }
            thread::sleep(INTERVAL);
        }
    });
}
