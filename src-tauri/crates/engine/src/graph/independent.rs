//! The independent chains and loops of a position, reduced to the little that affects its value.
//!
//! - Two chains of one cancel, as do two chains of two: who is given one gives back the other.
//! - Chains of four or more act as one, four boxes shorter for each merger: the price of keeping
//!   control. So do loops of eight or more, eight boxes shorter.
//! - Only the smallest short chain, long chain or loop is ever worth opening.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Independent {
    /// Bit 0 is a chain of one and bit 1 a chain of two, so this is also their boxes.
    /// XOR cancels a pair: `0b11` and another chain of two leave `0b01`.
    pub short: u16,
    pub three_chains: u16,
    /// The length of the merged chain, or 0.
    pub big_chain: u16,
    pub four_loops: u16,
    pub six_loops: u16,
    /// The length of the merged loop, or 0.
    pub big_loop: u16,
}

/// A kind of run to open.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Opening {
    Short,
    Chain,
    Loop,
}

impl Independent {
    pub fn add_chain(&mut self, boxes: u16) {
        match boxes {
            ..=2 => self.short ^= boxes,
            3 => self.three_chains += 1,
            _ => self.big_chain = self.big_chain.max(4) + boxes - 4,
        }
    }

    pub fn add_loop(&mut self, boxes: u16) {
        match boxes {
            4 => self.four_loops += 1,
            6 => self.six_loops += 1,
            _ => self.big_loop = self.big_loop.max(8) + boxes - 8,
        }
    }

    pub fn boxes(self) -> i32 {
        let chains = self.short + 3 * self.three_chains + self.big_chain;
        i32::from(chains + 4 * self.four_loops + 6 * self.six_loops + self.big_loop)
    }

    /// The boxes of the smallest run of a kind, or 0 if there is none.
    #[inline(always)]
    pub fn smallest(self, opening: Opening) -> u16 {
        match opening {
            // The lowest bit that is set: 0b11 gives 1, and 0b10 gives 2.
            Opening::Short => self.short & self.short.wrapping_neg(),
            Opening::Chain if self.three_chains > 0 => 3,
            Opening::Chain => self.big_chain,
            Opening::Loop if self.four_loops > 0 => 4,
            Opening::Loop if self.six_loops > 0 => 6,
            Opening::Loop => self.big_loop,
        }
    }

    /// What is left after opening the smallest run of a kind, and that run's boxes.
    #[inline(always)]
    pub fn open(mut self, opening: Opening) -> Option<(Independent, u16)> {
        let boxes = self.smallest(opening);
        match (opening, boxes) {
            (_, 0) => return None,
            (Opening::Short, _) => self.short -= boxes,
            (Opening::Chain, 3) => self.three_chains -= 1,
            (Opening::Chain, _) => self.big_chain = 0,
            (Opening::Loop, 4) => self.four_loops -= 1,
            (Opening::Loop, 6) => self.six_loops -= 1,
            (Opening::Loop, _) => self.big_loop = 0,
        }
        Some((self, boxes))
    }
}
