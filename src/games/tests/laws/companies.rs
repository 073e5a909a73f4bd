//! Conway's construction of a company that tells two misère canonical forms apart.

use cgt_games::impartial::{MisereForm, MisereForms};
use itertools::Itertools;

/// A form whose sum with `g` is lost by the mover.
fn adjoint(forms: &mut MisereForms, g: MisereForm) -> MisereForm {
    let options = forms.options(g).to_vec();
    let mut adjoints = options.into_iter().map(|option| adjoint(forms, option)).collect_vec();
    adjoints.extend(adjoints.is_empty().then_some(MisereForm::ZERO));
    forms.with_options(&adjoints).unwrap()
}

/// For different forms, a company that is lost beside `g` and won beside `h`.
/// Small companies are not enough.
pub fn company_lost_only_beside(
    forms: &mut MisereForms,
    g: MisereForm,
    h: MisereForm,
) -> MisereForm {
    let [of_g, of_h] = [g, h].map(|form| forms.options(form).to_vec());
    let unmatched = |forms: &MisereForms, options: &[MisereForm], other| {
        let is_apart = |&x: &MisereForm| {
            !forms.options(other).contains(&x) && !forms.options(x).contains(&other)
        };
        options.iter().copied().find(is_apart)
    };
    if let Some(option) = unmatched(forms, &of_h, g) {
        return company_lost_beside_both(forms, g, option);
    }
    let reversed = match unmatched(forms, &of_g, h) {
        Some(option) => company_lost_beside_both(forms, h, option),
        // Only a form with no move can differ from the other without an unmatched option.
        None if g != MisereForm::ZERO => return MisereForm::ZERO,
        None => MisereForm::ZERO,
    };
    let mut options = of_g.into_iter().map(|option| adjoint(forms, option)).collect_vec();
    options.push(reversed);
    forms.with_options(&options).unwrap()
}

/// For forms of which neither is an option of the other.
fn company_lost_beside_both(forms: &mut MisereForms, g: MisereForm, h: MisereForm) -> MisereForm {
    let mut options = vec![];
    for (form, other) in [(g, h), (h, g)] {
        for option in forms.options(form).to_vec() {
            options.push(company_lost_only_beside(forms, option, other));
        }
    }
    options.extend(options.is_empty().then_some(MisereForm::ZERO));
    forms.with_options(&options).unwrap()
}
