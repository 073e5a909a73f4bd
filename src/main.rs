//! The command line, which lives in the library so that every suite can have it too.

fn main() -> std::process::ExitCode {
    cgt_claims::cli::main()
}
