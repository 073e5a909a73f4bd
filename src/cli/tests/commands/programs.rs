//! The programs that these tests run.

use std::{path::PathBuf, process::Command, sync::LazyLock};

use serde_json::Value;

/// Cargo tells a test where its package's binaries are, but not its examples or other tests.
static BUILT: LazyLock<Vec<Value>> = LazyLock::new(|| {
    let build = "build --offline --examples --test primes --test sums --message-format json-render-diagnostics";
    let built = Command::new(env!("CARGO")).args(build.split(' ')).output().unwrap();
    assert!(built.status.success(), "{}", String::from_utf8_lossy(&built.stderr));
    serde_json::Deserializer::from_slice(&built.stdout).into_iter().flatten().collect()
});

pub fn program(name: &str) -> PathBuf {
    let built = BUILT.iter().find(|it| it["target"]["name"] == name).unwrap();
    built["executable"].as_str().unwrap().into()
}
