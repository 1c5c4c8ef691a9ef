//! A key for a region's shape, wherever it lies and however its joints are numbered.
//!
//! The key hashes a full description, so different shapes differ. Colour refinement picks the order
//! of that description, so equal shapes nearly always agree.

use super::net::{GROUND, Link, Net, members};
use crate::hash::scramble;

const REFINEMENTS: usize = 2;

/// An odd number for each length of link, by which the colour at its far end is multiplied.
const SALTS: [u32; 4] = [0x9e37_79b1, 0x85eb_ca6b, 0xc2b2_ae35, 0x27d4_eb2f];

#[derive(Clone, Copy)]
pub struct Shape {
    pub key: u64,
    /// Its short links, which say how hard it is to search.
    pub size: u32,
}

impl Shape {
    pub fn of(net: &Net, region: u64) -> Shape {
        let links = with_plain_lengths(net, region);
        let colours = colours(&links, region);
        let first = members(region).min_by_key(|&joint| colours[joint]).unwrap_or(GROUND);

        // Joints are renumbered in the order in which a breadth-first walk meets them.
        let (mut numbers, mut queue, mut met) = ([0u8; 64], [first as u8; 64], 1);
        (numbers[first], numbers[Link::NONE.end()]) = (1, 63);
        let (mut key, mut link_ends) = (0, 0);
        for at in 0..region.count_ones() as usize {
            let own = links[usize::from(queue[at & 63]) & 63];
            let ranked =
                |link: Link| tint(&colours, link) & !0xff | (link.end() << 2 | link.boxes()) as u32;
            let mut row = 0;
            for rank in sorted(own.map(ranked)) {
                let (end, boxes) = ((rank >> 2 & 63) as usize, rank & 3);
                let is_new = (end != GROUND) & (numbers[end] == 0);
                queue[met & 63] = end as u8;
                met += usize::from(is_new);
                numbers[end] |= u8::from(is_new) * met as u8;
                row = row << 8 | u32::from(numbers[end]) << 2 | boxes;
                link_ends += u32::from(boxes < 3) << u32::from(end == GROUND);
            }
            key = scramble(key ^ u64::from(row));
        }
        Shape { key, size: link_ends / 2 }
    }
}

/// A short link's length matters only if it could merge with a neighbour and still be short: 0 with
/// 0 or 1, at a joint with no stub. Every other short link is given two boxes.
fn with_plain_lengths(net: &Net, region: u64) -> [[Link; 4]; 64] {
    // Bit 0 is set if a link of no boxes has such a neighbour here, and bit 1 if a link of one has.
    let mut merges = [0u8; 64];
    for joint in members(region) {
        let links = net.links[joint];
        let count = |boxes| links.iter().filter(|link| link.boxes() == boxes).count();
        let (zeros, ones) = (count(0), count(1));
        let bits = u8::from(zeros + ones >= 2) | u8::from(zeros >= 1) << 1;
        merges[joint] = bits * u8::from(!links.contains(&Link::STUB));
    }
    let mut links = net.links;
    for joint in members(region) {
        for link in &mut links[joint] {
            // Bits 2 and 3 keep the longer links as they are. With merges of 0b01, a link of no
            // boxes matters (0b1101 >> 0 is odd), and one of one box does not.
            let matters = (merges[joint] | merges[link.end()] | 0b1100) >> link.boxes() & 1 != 0;
            *link = if matters { *link } else { Link::new(link.end(), 2) };
        }
    }
    links
}

/// A number for each joint that sums up its surroundings.
fn colours(links: &[[Link; 4]; 64], region: u64) -> [u32; 64] {
    let mut colours = [1; 64];
    (colours[GROUND], colours[Link::NONE.end()]) = (0x632b_e5ab, 0x1656_67b1);
    for _ in 0..=REFINEMENTS {
        let before = colours;
        for joint in members(region) {
            let tints = links[joint].map(|link| tint(&before, link));
            let sum = tints.into_iter().fold(before[joint], u32::wrapping_add);
            colours[joint] = sum ^ sum >> 15;
        }
    }
    colours
}

fn tint(colours: &[u32; 64], link: Link) -> u32 {
    colours[link.end()].wrapping_mul(SALTS[link.boxes()])
}

/// A sorting network, which has no branch to mispredict.
fn sorted([a, b, c, d]: [u32; 4]) -> [u32; 4] {
    let (a, b, c, d) = (a.min(b), a.max(b), c.min(d), c.max(d));
    let (a, c, b, d) = (a.min(c), a.max(c), b.min(d), b.max(d));
    [a, b.min(c), b.max(c), d]
}
