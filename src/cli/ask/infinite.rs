//! The held-pass quotients that claims prove infinite. No search can show that.

use itertools::Itertools;
use serde_json::json;

use super::{captioned, pretty};
use crate::{
    Play,
    claims::index::TextTable,
    impartial::{Counters, Heap, Ruleset},
    output::Format,
};

/// Why the quotient is infinite once it has `heap`, and the test in `findings::theorem` that proves it.
fn proof(heap: &Heap) -> Option<(&'static str, &'static str)> {
    Some(match heap.to_string().as_str() {
        _ if heap.as_nim() == Some(Counters(4)) => (
            "It has the game tree of *4. For even m of 2 or more, m copies of *4 and n of *2 are lost just when n = m + 3, so companies of *2 tell all those sums of *4 apart.",
            "the_held_pass_quotient_of_nim_with_heaps_up_to_four_is_infinite",
        ),
        "0.14(8)" => (
            "Companies of sixes tell apart all the sums of one counter and an even number of eights.",
            "the_held_pass_quotient_of_octal_14_is_infinite_from_heap_eight",
        ),
        "0.33(8)" | "sub{1,2}(8)" | "0.22(9)" | "0.23(9)" => (
            "Companies of *2 tell apart all the sums of the heap before it and a positive, even number of its copies.",
            "the_held_pass_quotients_of_octal_22_23_and_33_are_infinite",
        ),
        _ => return None,
    })
}

/// The answer, if one of these heaps has a proof. More heaps only add sums and companies.
pub fn answer(rulesets: &[Ruleset], to: Counters, format: Format) -> Option<String> {
    let heaps = rulesets.iter().flat_map(|ruleset| ruleset.heaps_to(to.min(Heap::LARGEST_AS_NIM)));
    let proved = heaps.filter_map(|heap| Some((proof(&heap)?, heap)));
    let ((reason, test), heap) = proved.min_by_key(|(_, heap)| heap.size)?;
    let (reason, claim) =
        (format!("The cause is the heap {heap}. {reason}"), format!("findings::theorem::{test}"));
    if format == Format::Json {
        return Some(pretty(&json!({
            "ruleset": rulesets.iter().exactly_one().ok().map(Ruleset::to_string),
            "play": Play::Pass.to_string(),
            "to": to.0,
            "infinite": true,
            "order": null,
            "reason": reason,
            "claim": claim,
            "proved": true,
        })));
    }
    let caption = format!(
        "The held-pass quotient of {} to heap {to} is infinite.\n{reason}\nProved by the test {claim}.",
        rulesets.iter().join(", "),
    );
    let row = [heap.size.to_string(), "infinite".to_owned()];
    Some(captioned(format, &caption, &TextTable::new(["heap", "order"], [row])))
}
