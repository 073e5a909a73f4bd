//! The commands, run as a user runs them. One module a topic.
#![cfg(feature = "cli")]

mod audit;
mod desk;
mod new;
mod pebbles;
mod relink;
mod report;
mod show;
