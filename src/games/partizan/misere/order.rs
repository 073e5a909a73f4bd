//! The order of a universe, decided without trying any company.
//!
//! G ≥ H exactly when these hold for Left, and their mirror images for Right.
//!
//! - **Maintenance.** For each Hᴸ, some Gᴸ ≥ Hᴸ or some Hᴸᴿ ≤ G.
//! - **Proviso.** If Left has no move in H, then she wins G moving first beside every game of the
//!   universe in which she has no move. Such a game is a *Left end*.
//!
//! Maintenance alone is the order of normal play. Only the proviso knows the universe.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Universe, UniverseError};
use crate::{
    partizan::{Arena, Form},
    play::{Ending, Exhausted, Meter, Outcome, Player, deeper, price},
};

/// What is known of one universe. Every form given to it is a member, except in `admit`.
pub(super) struct Order {
    pub universe: Universe,
    pub meter: Meter,
    members: FxHashSet<Form>,
    comparisons: FxHashMap<[Form; 2], bool>,
    waits: FxHashMap<(Player, Form), Waits>,
}

/// The *waiting games* are W(0) = 0 and W(n) = {| 0, W(n − 1)}: Right may mark time, or stop.
/// From n = 1 on, each is worse for Left than the last. These are the least such n for which she
/// loses G + W(n).
#[derive(Clone, Copy)]
struct Waits {
    moving_first: u32,
    moving_second: u32,
}

const NEVER: u32 = u32::MAX;

/// What the next entry costs, in a memo of comparisons or the like. It is twice the arena's price,
/// since these memos are held beside the arena and on a meter of their own.
pub(super) fn room_after(entries: usize) -> u64 {
    u64::from(entries.is_multiple_of(price::COMPARISONS_PER_POSITION / 2))
}

/// Whether `player` wins moving first, with no company.
pub(super) fn wins_alone(arena: &Arena, player: Player, form: Form) -> bool {
    arena.outcome(form, Ending::Misere).wins_first(player)
}

fn is_worse_alone(arena: &Arena, g: Form, h: Form) -> bool {
    is_worse(arena.outcome(g, Ending::Misere), arena.outcome(h, Ending::Misere))
}

/// Whether, with one of the players starting, Left loses `one` and wins `other`.
pub(crate) fn is_worse(one: Outcome, other: Outcome) -> bool {
    one != other && one != Outcome::L && other != Outcome::R
}

impl Order {
    pub fn new(universe: Universe, meter: Meter) -> Self {
        let (members, comparisons, waits) = Default::default();
        Self { universe, meter, members, comparisons, waits }
    }

    /// Refuses a form unless the universe allows all its followers.
    pub fn admit(&mut self, arena: &Arena, form: Form) -> Result<(), UniverseError> {
        if self.universe == Universe::All || self.members.contains(&form) {
            return Ok(());
        }
        for player in Player::BOTH {
            for &option in arena.options(form, player) {
                deeper(|| self.admit(arena, option))?;
            }
        }
        if !self.universe.allows(arena, form) {
            return Err(UniverseError::Outside { universe: self.universe, follower: form });
        }
        self.members.insert(form);
        Ok(())
    }

    pub fn are_equal(&mut self, arena: &Arena, g: Form, h: Form) -> Result<bool, Exhausted> {
        Ok(self.at_least(arena, g, h)? && self.at_least(arena, h, g)?)
    }

    /// Whether `player` does at least as well with `g` as with `h`, in every company.
    pub fn prefers(
        &mut self,
        arena: &Arena,
        player: Player,
        g: Form,
        h: Form,
    ) -> Result<bool, Exhausted> {
        match player {
            Player::Left => self.at_least(arena, g, h),
            Player::Right => self.at_least(arena, h, g),
        }
    }

    /// Whether `player` prefers one of `forms` to `h`.
    pub fn prefers_any(
        &mut self,
        arena: &Arena,
        player: Player,
        forms: &[Form],
        h: Form,
    ) -> Result<bool, Exhausted> {
        for &g in forms {
            if self.prefers(arena, player, g, h)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Whether G ≥ H. The answer is not kept, since a table of pairs asks for each just once.
    pub fn test(&mut self, arena: &Arena, g: Form, h: Form) -> Result<bool, Exhausted> {
        Ok(!is_worse_alone(arena, g, h)
            && self.proviso(arena, Player::Left, g, h)?
            && self.proviso(arena, Player::Right, h, g)?
            && self.unanswered(arena, Player::Left, g, h)?.is_none()
            && self.unanswered(arena, Player::Right, h, g)?.is_none())
    }

    fn at_least(&mut self, arena: &Arena, g: Form, h: Form) -> Result<bool, Exhausted> {
        self.meter.look_at(1)?;
        // The empty company settles most pairs, and they need no place in the memo.
        if g == h || is_worse_alone(arena, g, h) {
            return Ok(g == h);
        }
        if let Some(&known) = self.comparisons.get(&[g, h]) {
            return Ok(known);
        }
        let answer = deeper(|| self.test(arena, g, h))?;
        self.meter.hold(room_after(self.comparisons.len()))?;
        self.comparisons.insert([g, h], answer);
        Ok(answer)
    }

    /// A move by `player` in `h` at which maintenance fails.
    pub fn unanswered(
        &mut self,
        arena: &Arena,
        player: Player,
        g: Form,
        h: Form,
    ) -> Result<Option<Form>, Exhausted> {
        let opponent = player.opponent();
        for &option in arena.options(h, player) {
            if !self.prefers_any(arena, player, arena.options(g, player), option)?
                && !self.prefers_any(arena, opponent, arena.options(option, opponent), g)?
            {
                return Ok(Some(option));
            }
        }
        Ok(None)
    }

    /// Whether the proviso holds for `player`.
    pub fn proviso(
        &mut self,
        arena: &Arena,
        player: Player,
        g: Form,
        h: Form,
    ) -> Result<bool, Exhausted> {
        if !arena.options(h, player).is_empty() {
            return Ok(true);
        }
        Ok(match self.universe {
            // Some end has an answer to every move.
            Universe::All => arena.options(g, player).is_empty(),
            // No dead end is worse than a long enough waiting game.
            Universe::DeadEnding => self.losing_wait(arena, player, g)?.is_none(),
            // The only end is zero.
            Universe::Dicot | Universe::Impartial => wins_alone(arena, player, g),
        })
    }

    /// The least n for which `player`, moving first, loses `g` + W(n).
    pub fn losing_wait(
        &mut self,
        arena: &Arena,
        player: Player,
        g: Form,
    ) -> Result<Option<u32>, Exhausted> {
        if !wins_alone(arena, player, g) {
            return Ok(Some(0));
        }
        Ok(Some(self.waits(arena, player, g)?.moving_first).filter(|&wait| wait != NEVER))
    }

    fn waits(&mut self, arena: &Arena, player: Player, g: Form) -> Result<Waits, Exhausted> {
        self.meter.look_at(1)?;
        if let Some(&known) = self.waits.get(&(player, g)) {
            return Ok(known);
        }
        // She takes the move that holds out longest, and with no move she has won.
        let mut moving_first = if arena.options(g, player).is_empty() { NEVER } else { 1 };
        for &option in arena.options(g, player) {
            let waits = deeper(|| self.waits(arena, player, option))?;
            moving_first = moving_first.max(waits.moving_second);
        }
        // He may stop the waiting game, mark time in it, or move in G.
        let mut moving_second =
            if wins_alone(arena, player, g) { moving_first.saturating_add(1) } else { 1 };
        for &option in arena.options(g, player.opponent()) {
            let waits = deeper(|| self.waits(arena, player, option))?;
            moving_second = moving_second.min(waits.moving_first);
        }
        let waits = Waits { moving_first, moving_second };
        self.meter.hold(room_after(self.waits.len()))?;
        self.waits.insert((player, g), waits);
        Ok(waits)
    }
}
