//! Is a region's nimber this one? That is far cheaper to answer than the mex of all its moves: one
//! move to the same nimber says no. Of a sum, only the smaller regions need their nimbers found.

use super::net::{Cut, Net};
use super::shape::Shape;
use super::table::{Knowledge, Table};
use crate::budget::{Budget, Stopped};

/// A node is one move that is made and looked up.
pub struct Search<'a> {
    pub table: &'a mut Table,
    pub budget: &'a Budget,
}

/// What the table says of a net, without search.
struct Lookup {
    /// The sum of the regions whose nimbers are known.
    known: u8,
    /// The largest of the others.
    largest: Option<(u64, Shape, Knowledge)>,
    /// The joints of the rest.
    smaller: u64,
    work: u64,
}

impl Search<'_> {
    pub fn nimber(&mut self, net: &Net) -> Result<u8, Stopped> {
        Ok(net.spare ^ self.sum(net, net.joints)?)
    }

    pub fn equals(&mut self, net: &Net, nimber: u8) -> Result<bool, Stopped> {
        let Lookup { known, largest, smaller, .. } = self.look_up(net);
        let wanted = nimber ^ known ^ self.sum(net, smaller)?;
        match largest {
            Some((region, shape, _)) => self.region_equals(net, region, shape.key, wanted),
            None => Ok(wanted == 0),
        }
    }

    fn sum(&mut self, net: &Net, mut joints: u64) -> Result<u8, Stopped> {
        let mut sum = 0;
        while let Some(region) = net.take_region(&mut joints) {
            let key = Shape::of(net, region).key;
            let mut nimber = 0;
            while !self.region_equals(net, region, key, nimber)? {
                nimber += 1;
            }
            sum ^= nimber;
        }
        Ok(sum)
    }

    fn region_equals(
        &mut self,
        net: &Net,
        region: u64,
        key: u64,
        nimber: u8,
    ) -> Result<bool, Stopped> {
        let mut known = self.table.get(key);
        if known.rules_out(nimber) || known.nimber().is_some() {
            return Ok(!known.rules_out(nimber));
        }
        let pending = self.open_moves(net, region, nimber, &mut known)?;
        self.table.learn(key, known);
        if known.rules_out(nimber) {
            return Ok(false);
        }
        for (_, cut) in pending {
            if self.equals(&net.after(region, cut), nimber)? {
                known.rule_out(nimber);
                self.table.learn(key, known);
                return Ok(false);
            }
        }
        // No move reaches it, so it is the mex unless a smaller nimber is.
        for smaller in 0..nimber {
            if self.region_equals(net, region, key, smaller)? {
                return Ok(false);
            }
        }
        self.table.learn(key, Knowledge::exactly(nimber));
        Ok(true)
    }

    /// The moves that might reach `nimber`, the least work first. Those whose nimbers are in the
    /// table go into `known` instead, and one that reaches it ends the list.
    fn open_moves(
        &mut self,
        net: &Net,
        region: u64,
        nimber: u8,
        known: &mut Knowledge,
    ) -> Result<Vec<(u64, Cut)>, Stopped> {
        let (mut pending, mut nodes) = (Vec::new(), 0);
        for cut in net.cuts(region) {
            nodes += 1;
            let after = self.look_up(&net.after(region, cut));
            match after.largest {
                None => known.rule_out(after.known),
                Some((.., it)) if after.smaller == 0 && it.rules_out(nimber ^ after.known) => {}
                Some(_) => pending.push((after.work, cut)),
            }
            if known.rules_out(nimber) {
                break;
            }
        }
        self.budget.spend(nodes)?;
        pending.sort_by_key(|&(work, _)| work);
        Ok(pending)
    }

    fn look_up(&self, net: &Net) -> Lookup {
        let mut found = Lookup { known: net.spare, largest: None, smaller: 0, work: 0 };
        let mut joints = net.joints;
        while let Some(region) = net.take_region(&mut joints) {
            let shape = Shape::of(net, region);
            let knowledge = self.table.get(shape.key);
            if let Some(nimber) = knowledge.nimber() {
                found.known ^= nimber;
                continue;
            }
            found.work += 1 << shape.size.min(56);
            found.smaller |= region;
            if found.largest.is_none_or(|(_, largest, _)| shape.size > largest.size) {
                found.largest = Some((region, shape, knowledge));
            }
        }
        found.smaller ^= found.largest.map_or(0, |(region, ..)| region);
        found
    }
}
