//! What a finite pool shows. Each snapshot gives its bounds, its tables and their witnesses.

use std::{
    collections::{BTreeMap, HashMap},
    iter::repeat_n,
};

use cgt_claims::{
    Budget,
    Ending::{self, Misere, Normal},
    Outcome::{self, L, N, P, R},
    Play,
    claims::{Pool, index::Plot},
    impartial::{Counters, Genus, Heaps, MisereForm, MisereForms, Ruleset},
    partizan::{Arena, Cell, Form, SumRule, SumTable, Value},
};
use itertools::{Itertools, iproduct, izip};
use num_bigint::BigUint;

use super::{
    games::{is_all_small, written_value},
    splits::{Split, Splits, in_words, nim_positions},
    tables::{
        CONVENTIONS, check_all_canonical, check_determined, check_the_reduced_sum_fills_every_cell,
        classes_reached, lopsided, misere_tables, normal_table, picture, proved_cells, reached,
        short_when_reduced, spelt, sums_in, topped_up, unfilled,
    },
};
use crate::{
    harness::{Claim, give_up, row, search},
    vocabulary::{
        InBudget,
        heaps::{Searcher, grundy, heaps_to, quotient, signatures, summariser, sums_up_to},
        tables::{Tabulates, without_negatives},
    },
};

// Included, and not modules, so that each test is named `misere_outcomes::search::<name>`.
include!("search/determined_cells.rs");
include!("search/witnesses.rs");
include!("search/negatives.rs");
include!("search/reduced_sum.rs");
include!("search/near_misses.rs");
include!("search/repairs.rs");
