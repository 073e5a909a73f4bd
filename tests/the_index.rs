//! Ends `cargo test` with the index of the claims that it ran.

fn main() -> std::process::ExitCode {
    cgt_claims::claims::harness::print_index()
}
