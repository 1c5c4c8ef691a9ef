//! Pairs as many players as can be paired, and among such ways follows their preferences.

use petgraph::algo::maximum_matching;
use petgraph::graph::UnGraph;

/// The most pairs that these players can form.
pub fn most_pairs(players: &[usize], may_meet: &impl Fn(usize, usize) -> bool) -> usize {
    let places = (0..players.len()).flat_map(|one| (0..one).map(move |other| (one, other)));
    let edges = places.filter(|&(one, other)| may_meet(players[one], players[other]));
    let graph = UnGraph::<(), ()>::from_edges(edges.map(|(one, other)| (one as u32, other as u32)));
    maximum_matching(&graph).len()
}

/// Each player in turn gets the opponent with the least `distaste`, of those that leave the others
/// as many pairs as possible. Returns the pairs, and whoever is left.
pub fn pair_up<K: Ord>(
    players: &[usize],
    may_meet: impl Fn(usize, usize) -> bool,
    distaste: impl Fn(usize, usize) -> K,
) -> (Vec<[usize; 2]>, Vec<usize>) {
    let (mut waiting, mut pairs, mut left) = (players.to_vec(), Vec::new(), Vec::new());
    let most = most_pairs(players, &may_meet);
    while !waiting.is_empty() {
        let player = waiting.remove(0);
        let mut candidates: Vec<usize> =
            waiting.iter().copied().filter(|&other| may_meet(player, other)).collect();
        candidates.sort_by_key(|&other| distaste(player, other));
        let spoils_nothing = |other: &usize| {
            pairs.len() + 1 + most_pairs(&without(&waiting, *other), &may_meet) == most
        };
        match candidates.into_iter().find(spoils_nothing) {
            Some(other) => {
                pairs.push([player, other]);
                waiting = without(&waiting, other);
            }
            None => left.push(player),
        }
    }
    (pairs, left)
}

pub fn without(players: &[usize], player: usize) -> Vec<usize> {
    players.iter().copied().filter(|&other| other != player).collect()
}
