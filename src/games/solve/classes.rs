//! The classes of some sums of heaps under a list of companies, with no more play than they need.

use itertools::Itertools;

use super::judge::Judge;
use crate::{
    impartial::Heaps,
    play::{Budget, Exhausted, Outcome, Play, price},
};

/// The subjects that no company separates, by their places in the list.
///
/// These are the classes that [`signatures`](crate::impartial::signatures) gives. But a
/// subject that is alone in its class meets no more companies, and quotients are used where they help.
///
/// ```
/// use cgt_games::{Budget, Play, classes, impartial::{Counters, Heaps, Ruleset}};
///
/// let budget = Budget::default();
/// let heaps: Vec<_> = Ruleset::NIM.heaps_to(Counters(3)).collect();
/// let sums = Heaps::sums_up_to(&heaps, 4, &budget)?;
/// assert_eq!(classes(&sums, &sums, Play::Pass, &budget)?.len(), 14);
/// # Ok::<(), cgt_games::Exhausted>(())
/// ```
pub fn classes(
    subjects: &[Heaps],
    companies: &[Heaps],
    play: Play,
    budget: &Budget,
) -> Result<Vec<Vec<usize>>, Exhausted> {
    let (mut judge, mut meter) = (Judge::new(play, &Heaps::default(), budget), budget.meter());
    let mut alone = vec![];
    let mut together = vec![(0..subjects.len()).collect_vec()];
    // Small companies are cheap to play beside, and do most of the separating.
    for company in companies.iter().sorted_by_key(|company| company.counters()) {
        for class in std::mem::take(&mut together) {
            if class.len() < 2 {
                alone.extend((!class.is_empty()).then_some(class));
                continue;
            }
            let (mut lost, mut won) = (vec![], vec![]);
            for subject in class {
                let sum = &subjects[subject] + company;
                meter.look_at(price::sum_of_heaps(sum.heaps().len()))?;
                if judge.outcome(&sum)? == Outcome::P { &mut lost } else { &mut won }.push(subject);
            }
            together.extend([lost, won]);
        }
    }
    Ok(alone.into_iter().chain(together).filter(|class| !class.is_empty()).sorted().collect())
}
