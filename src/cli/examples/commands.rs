//! The commands as a program, for the tests to run. It is no binary, since `cargo install --git`
//! wants the repository to have only one.

fn main() -> std::process::ExitCode {
    let pools = concat!(env!("CARGO_MANIFEST_DIR"), "/../../claims/pools.yaml");
    cgt_commands::main(std::fs::read_to_string(pools).unwrap_or_default().leak())
}
