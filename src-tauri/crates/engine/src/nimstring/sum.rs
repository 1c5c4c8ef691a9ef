//! A whole board, as the sum of its regions.

use std::collections::HashMap;

use super::net::Net;
use super::regions::{Move, Region};
use super::search::Search;
use super::shape::Shape;
use crate::budget::Stopped;

/// Regions of one shape cancel in pairs. The nimbers of the others are found, but for the largest,
/// which is only asked about.
pub struct Sum<'a> {
    regions: &'a [Region],
    largest: Option<usize>,
    /// The nimber of all but the largest.
    rest: u8,
}

impl<'a> Sum<'a> {
    pub fn new(regions: &'a [Region], search: &mut Search) -> Result<Sum<'a>, Stopped> {
        let mut unpaired = unpaired(regions)?;
        let (largest, mut rest) = (unpaired.pop(), 0);
        for at in unpaired {
            rest ^= search.nimber(regions[at].net()?)?;
        }
        Ok(Sum { regions, largest, rest })
    }

    /// Whether the player to move loses control.
    pub fn is_zero(&self, search: &mut Search) -> Result<bool, Stopped> {
        self.largest_equals(self.rest, search)
    }

    pub fn is_won_by(&self, candidate: Move, search: &mut Search) -> Result<bool, Stopped> {
        let before = self.regions[candidate.region].net()?;
        let after = candidate.cut.map_or(Net::EMPTY, |cut| before.after(before.joints, cut));
        if self.largest == Some(candidate.region) {
            return search.equals(&after, self.rest);
        }
        let rest = self.rest ^ search.nimber(before)? ^ search.nimber(&after)?;
        self.largest_equals(rest, search)
    }

    fn largest_equals(&self, nimber: u8, search: &mut Search) -> Result<bool, Stopped> {
        match self.largest {
            Some(at) => search.equals(self.regions[at].net()?, nimber),
            None => Ok(nimber == 0),
        }
    }
}

/// The short links of the largest region that a search would have to enter.
pub fn difficulty(regions: &[Region]) -> Result<usize, Stopped> {
    Ok(unpaired(regions)?.pop().map_or(0, |at| regions[at].moves.len()))
}

/// The indices of the regions that no other cancels, the smallest first.
fn unpaired(regions: &[Region]) -> Result<Vec<usize>, Stopped> {
    let mut by_shape = HashMap::new();
    for (at, region) in regions.iter().enumerate() {
        let net = region.net()?;
        let key = Shape::of(net, net.joints).key;
        if by_shape.remove(&key).is_none() {
            by_shape.insert(key, at);
        }
    }
    let mut unpaired: Vec<usize> = by_shape.into_values().collect();
    unpaired.sort_by_key(|&at| (regions[at].moves.len(), at));
    Ok(unpaired)
}
