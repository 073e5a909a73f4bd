//! The commands, run as a user runs them. One module a topic.

mod audit;
mod desk;
mod extended_pools;
mod init;
mod new;
mod pebbles;
mod programs;
mod publishing;
mod questions;
mod quotients;
mod refusals;
mod released;
mod relink;
mod report;
mod show;
mod tables;
mod universes;
mod update;
