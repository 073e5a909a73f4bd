//! The company that refutes G ≥ H.
//!
//! Small companies are tried first. If none serves, one is built from the condition that failed,
//! out of companies for the options. The *adjoint* G° = {(Gᴿ)° | (Gᴸ)°}, with 0 on an empty side,
//! is the reply of last resort: whoever moves first in G + G° loses.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::{
    Refutation, Universe, end,
    order::{room_after, wins_alone},
    simplest::Simplifier,
    waiting_game, with_options,
};
use crate::{
    partizan::{Arena, Form},
    play::{Exhausted, Meter, Outcome, Player, deeper, price},
};

/// Companies are tried on the off chance only while their sums could not pass this many positions.
const MOST_TRIAL_SUMS: usize = 1 << 20;

/// One search for a company.
pub(super) struct Search<'a> {
    arena: &'a mut Arena,
    simplifier: &'a mut Simplifier,
    small: &'a [Form],
    companies: FxHashMap<(Player, Form, Form), Form>,
    adjoints: FxHashMap<Form, Form>,
    wins: FxHashMap<(Player, Form, Form), bool>,
    /// Pays for these three memos, which end with the search.
    meter: Meter,
}

impl<'a> Search<'a> {
    /// A search among `small` companies first, for the two games of `pair`.
    pub fn new(
        arena: &'a mut Arena,
        simplifier: &'a mut Simplifier,
        small: &'a [Form],
        pair: [Form; 2],
    ) -> Self {
        let affordable = MOST_TRIAL_SUMS / arena.followers(pair).len();
        let small = &small[..affordable.clamp(1, small.len())];
        let (companies, adjoints, wins) = Default::default();
        let meter = simplifier.order.meter.clone();
        Self { arena, simplifier, small, companies, adjoints, wins, meter }
    }

    /// A company that refutes G ≥ H for one of the `pairs`, with the outcomes of the first pair.
    pub fn refute(mut self, pairs: &[[Form; 2]]) -> Result<Option<Refutation<Form>>, Exhausted> {
        let movers = |&[g, h]: &[Form; 2]| [(Player::Left, g, h), (Player::Right, h, g)];
        let ways = pairs.iter().flat_map(movers).collect_vec();
        let mut found = Vec::from_iter(self.small_company(&ways)?);
        if found.is_empty() {
            for (player, g, h) in ways {
                if !self.simplifier.order.prefers(self.arena, player, g, h)? {
                    found.push(self.larger_company(player, g, h)?);
                }
            }
        }
        let Some(&company) = found.iter().min_by_key(|&&form| self.arena.tree_size(form)) else {
            return Ok(None);
        };
        let [g, h] = pairs[0];
        let outcomes = [self.outcome(g, company)?, self.outcome(h, company)?];
        Ok(Some(Refutation { company, outcomes }))
    }

    /// The company that is built, or the negative of either game if that serves and is smaller.
    fn larger_company(&mut self, player: Player, g: Form, h: Form) -> Result<Form, Exhausted> {
        let mut company = self.company(player, g, h)?;
        assert!(self.serves(company, player, g, h)?, "a company that is built separates");
        for game in [g, h] {
            if self.arena.tree_size(game) < self.arena.tree_size(company)
                && self.arena.followers([game]).len().saturating_pow(2) <= MOST_TRIAL_SUMS
            {
                let negative = self.arena.negative(game)?;
                if self.serves(negative, player, g, h)? {
                    company = negative;
                }
            }
        }
        Ok(company)
    }

    /// A company beside which `player`, moving first, loses `g` and wins `h`. There must be one.
    fn company(&mut self, player: Player, g: Form, h: Form) -> Result<Form, Exhausted> {
        if let Some(&known) = self.companies.get(&(player, g, h)) {
            return Ok(known);
        }
        let company = match self.small_company(&[(player, g, h)])? {
            Some(small) => small,
            None => {
                let built = deeper(|| self.built(player, g, h))?;
                self.simplifier.simplest(self.arena, built)?
            }
        };
        self.meter.hold(price::MEMO)?;
        self.companies.insert((player, g, h), company);
        Ok(company)
    }

    /// The comments take `player` to be Left.
    fn built(&mut self, player: Player, g: Form, h: Form) -> Result<Form, Exhausted> {
        let opponent = player.opponent();
        let order = &mut self.simplifier.order;
        let universe = order.universe;
        if !order.proviso(self.arena, player, g, h)? {
            // Beside a Left end she has won H at once. Take one beside which she loses G.
            if universe == Universe::All {
                let theirs = self.replies(player, g, Self::beating)?;
                return end(self.arena, player, &theirs);
            }
            let wait = order.losing_wait(self.arena, player, g)?.expect("the proviso failed");
            return waiting_game(self.arena, player, wait);
        }
        let unanswered = order.unanswered(self.arena, player, g, h)?;
        let (mut mine, mut theirs) = match unanswered {
            // She wins by moving to K. Each Kᴿ gets a reply of hers, and each Gᴸ a reply of his.
            Some(k) => (
                self.replies(opponent, k, |this, mover, option| this.company(mover, option, g))?,
                self.replies(player, g, |this, mover, option| this.company(mover, option, k))?,
            ),
            // The failure is Right's. She moves to his company, and each Gᴸ gets a reply.
            None => (vec![self.company(opponent, h, g)?], self.replies(player, g, Self::beating)?),
        };
        if universe == Universe::Impartial {
            mine.append(&mut theirs);
            theirs.clone_from(&mine);
        }
        // A player left with no move in the company might win by that, so each gets a harmless one.
        if mine.is_empty() {
            mine.push(self.helping(opponent, g)?);
        }
        if theirs.is_empty() {
            theirs.push(self.helping(player, unanswered.unwrap_or(g))?);
        }
        with_options(self.arena, player, &mine, &theirs)
    }

    /// Companies among which each option of `player` has one that beats her when she moves again.
    /// They are made by `reply`, as few as needed.
    fn replies(
        &mut self,
        player: Player,
        form: Form,
        reply: impl Fn(&mut Self, Player, Form) -> Result<Form, Exhausted>,
    ) -> Result<Vec<Form>, Exhausted> {
        let mut replies = Vec::new();
        for option in self.arena.options(form, player).to_vec() {
            if self.first_beating(&replies, player, option)?.is_none() {
                replies.push(reply(self, player, option)?);
            }
        }
        Ok(replies)
    }

    /// A company beside which `player`, moving first, loses `form`.
    fn beating(&mut self, player: Player, form: Form) -> Result<Form, Exhausted> {
        self.first_beating(self.small, player, form)?.map_or_else(|| self.adjoint(form), Ok)
    }

    /// A company beside which `player`, moving first, wins `form`.
    fn helping(&mut self, player: Player, form: Form) -> Result<Form, Exhausted> {
        match self.arena.options(form, player).first() {
            Some(&option) if !wins_alone(self.arena, player, form) => {
                self.beating(player.opponent(), option)
            }
            _ => Ok(Form::ZERO),
        }
    }

    fn adjoint(&mut self, form: Form) -> Result<Form, Exhausted> {
        if let Some(&known) = self.adjoints.get(&form) {
            return Ok(known);
        }
        let mut side = |player: Player| match self.arena.options(form, player.opponent()).to_vec() {
            moves if moves.is_empty() => Ok(vec![Form::ZERO]),
            moves => moves.into_iter().map(|option| deeper(|| self.adjoint(option))).try_collect(),
        };
        let (left, right) = (side(Player::Left)?, side(Player::Right)?);
        let adjoint = self.arena.form(&left, &right)?;
        self.adjoints.insert(form, adjoint);
        Ok(adjoint)
    }

    fn first_beating(
        &mut self,
        companies: &[Form],
        player: Player,
        form: Form,
    ) -> Result<Option<Form>, Exhausted> {
        for &company in companies {
            if !self.wins_first(player, form, company)? {
                return Ok(Some(company));
            }
        }
        Ok(None)
    }

    /// The first small company that serves in one of these `ways`.
    fn small_company(&mut self, ways: &[(Player, Form, Form)]) -> Result<Option<Form>, Exhausted> {
        for (&company, &(player, g, h)) in self.small.iter().cartesian_product(ways) {
            if self.serves(company, player, g, h)? {
                return Ok(Some(company));
            }
        }
        Ok(None)
    }

    fn serves(
        &mut self,
        company: Form,
        player: Player,
        g: Form,
        h: Form,
    ) -> Result<bool, Exhausted> {
        Ok(self.wins_first(player, h, company)? && !self.wins_first(player, g, company)?)
    }

    fn outcome(&mut self, form: Form, company: Form) -> Result<Outcome, Exhausted> {
        let left = self.wins_first(Player::Left, form, company)?;
        Ok(Outcome::of(left, self.wins_first(Player::Right, form, company)?))
    }

    /// Plays out `form` + `company`, without building the sum.
    fn wins_first(&mut self, mover: Player, form: Form, company: Form) -> Result<bool, Exhausted> {
        self.meter.look_at(1)?;
        if company == Form::ZERO {
            return Ok(wins_alone(self.arena, mover, form));
        }
        if let Some(&known) = self.wins.get(&(mover, form, company)) {
            return Ok(known);
        }
        let in_company = self.arena.options(company, mover).iter().map(|&option| (form, option));
        let in_form = self.arena.options(form, mover).iter().map(|&option| (option, company));
        let moves = in_company.chain(in_form).collect_vec();
        self.meter.look_at(moves.len() as u64 / price::OPTIONS_PER_POSITION)?;
        let mut wins = moves.is_empty();
        for (form, company) in moves {
            wins = wins || !deeper(|| self.wins_first(mover.opponent(), form, company))?;
        }
        self.meter.hold(room_after(self.wins.len()))?;
        self.wins.insert((mover, form, company), wins);
        Ok(wins)
    }
}
