//! The commands, run as a user runs them. One module a topic.
#![cfg(feature = "cli")]

mod audit;
mod desk;
mod new;
mod pebbles;
mod questions;
mod refusals;
mod relink;
mod report;
mod show;
mod tables;
