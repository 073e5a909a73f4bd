//! The commands, run as a user runs them. One module a topic.

mod audit;
mod awaiting;
mod desk;
mod ending;
mod extended_pools;
mod init;
mod new;
mod pebbles;
mod programs;
mod publishing;
mod questions;
mod quotients;
mod reach;
mod refusals;
mod relink;
mod report;
mod review;
mod show;
mod sums;
mod tables;
mod universes;
mod update;
mod upgrade;
