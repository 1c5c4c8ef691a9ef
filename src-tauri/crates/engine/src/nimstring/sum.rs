//! A whole board, as the sum of its regions.

use super::net::Net;
use super::regions::{Move, Region};
use super::search::Search;
use crate::budget::Stopped;

/// Every region's nimber is found but the largest's, which is only asked about.
pub struct Sum<'a> {
    regions: &'a [Region],
    largest: usize,
    /// With 0 for the largest.
    nimbers: Vec<u8>,
    smaller: u8,
}

impl<'a> Sum<'a> {
    pub fn new(regions: &'a [Region], search: &mut Search) -> Result<Sum<'a>, Stopped> {
        let nets = regions.iter().map(net).collect::<Result<Vec<_>, _>>()?;
        let largest = (0..regions.len()).max_by_key(|&at| regions[at].moves.len()).unwrap_or(0);
        let nimber = |(at, net)| if at == largest { Ok(0) } else { search.nimber(net) };
        let nimbers = nets.into_iter().enumerate().map(nimber).collect::<Result<Vec<_>, _>>()?;
        let smaller = nimbers.iter().fold(0, |sum, nimber| sum ^ nimber);
        Ok(Sum { regions, largest, nimbers, smaller })
    }

    /// Whether the player to move loses control.
    pub fn is_zero(&self, search: &mut Search) -> Result<bool, Stopped> {
        match self.regions.get(self.largest) {
            Some(largest) => search.equals(net(largest)?, self.smaller),
            None => Ok(true),
        }
    }

    /// Whether a move of the region at this index leaves zero.
    pub fn wins(&self, at: usize, candidate: Move, search: &mut Search) -> Result<bool, Stopped> {
        let before = net(&self.regions[at])?;
        let after = candidate.cut.map_or(Net::EMPTY, |cut| before.after(before.joints, cut));
        if at == self.largest {
            return search.equals(&after, self.smaller);
        }
        let smaller = self.smaller ^ self.nimbers[at] ^ search.nimber(&after)?;
        search.equals(net(&self.regions[self.largest])?, smaller)
    }
}

pub fn net(region: &Region) -> Result<&Net, Stopped> {
    region.net.as_ref().ok_or(Stopped)
}
