//! Combinatorial game theory, and the claims that five essays make about it.
//!
//! This package gathers three crates under one name.
//!
//! | Crate | Here | Holds |
//! |---|---|---|
//! | `cgt-games` | The top level, and [`games`] | The game theory |
//! | `cgt-harness` | [`claims`] | What ties the numbers of an essay to tests, whatever its subject |
//! | `cgt-commands` | [`cli`] | The commands |

#[cfg(feature = "cli")]
pub use cgt_commands::claims;
pub use cgt_games as games;
pub use cgt_games::*;

/// The command line.
#[cfg(feature = "cli")]
pub mod cli {
    /// Runs the command in the process's arguments. Outside a suite it knows the essays' pools.
    pub fn main() -> std::process::ExitCode {
        cgt_commands::main(include_str!(concat!(env!("OUT_DIR"), "/pools.yaml")))
    }
}
