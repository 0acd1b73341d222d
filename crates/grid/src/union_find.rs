//! Union-find in a slice that the caller owns. `parents[node] == node` marks a root.
//!
//! A parent never comes after its child, so one pass from the left can number the components.

/// Joins two components. The earlier root stays the root.
#[inline(always)]
pub fn unite(parents: &mut [u32], one: usize, other: usize) {
    let (one_root, other_root) = (root(parents, one), root(parents, other));
    let winner = one_root.min(other_root);
    parents[one_root.max(other_root) as usize] = winner;
    (parents[one], parents[other]) = (winner, winner);
}

/// Finds the root, with path halving.
#[inline(always)]
fn root(parents: &mut [u32], run: usize) -> u32 {
    // Two steps without a branch reach most roots.
    let mut node = parents[parents[run] as usize];
    loop {
        let parent = parents[node as usize];
        if parent == node {
            return node;
        }
        let grandparent = parents[parent as usize];
        parents[node as usize] = grandparent;
        node = grandparent;
    }
}

/// Replaces each parent by the component's number, and returns the number of components.
///
/// When the pass reaches a run, the place of its parent already holds the number.
#[inline(always)]
pub fn number_components(parents: &mut [u32]) -> usize {
    let mut count = 0;
    for run in 0..parents.len() {
        let parent = parents[run] as usize;
        let is_root = parent == run;
        parents[run] = std::hint::select_unpredictable(is_root, count, parents[parent]);
        count += u32::from(is_root);
    }
    count as usize
}
