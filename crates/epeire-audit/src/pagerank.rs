//! PageRank over a site's own links.

const DAMPING: f64 = 0.85;
/// Ranks are whole numbers of this unit, whose sums do not depend on the order in which pages were fetched.
const AVERAGE: u64 = 1 << 32;
/// It ends once the mean rank moves by less than this share.
const TOLERANCE: f64 = 1e-4;
const ROUND_LIMIT: usize = 60;

/// Pages are numbered from 0.
pub(crate) struct Web {
    degrees: Vec<u32>,
    /// A page, and how many of `targets` are its links. A page may come several times.
    sources: Vec<(u32, u32)>,
    targets: Vec<u32>,
}

impl Web {
    pub fn new(pages: usize) -> Web {
        Web { degrees: vec![0; pages], sources: Vec::new(), targets: Vec::new() }
    }

    /// Several links to one page count once, and those to itself not at all.
    pub fn add_links(&mut self, source: u32, targets: &mut Vec<u32>) {
        targets.retain(|&target| target != source);
        targets.sort_unstable();
        targets.dedup();
        self.degrees[source as usize] += targets.len() as u32;
        self.sources.push((source, targets.len() as u32));
        self.targets.append(targets);
    }

    /// Their mean is 1.
    pub fn ranks(&self) -> Vec<f64> {
        let total = AVERAGE * self.degrees.len() as u64;
        let mut ranks = vec![AVERAGE; self.degrees.len()];
        for _ in 0..ROUND_LIMIT {
            let (mut next, mut targets) = (vec![0; ranks.len()], self.targets.iter());
            for &(source, count) in &self.sources {
                let share =
                    ranks[source as usize] as f64 * DAMPING / f64::from(self.degrees[source as usize].max(1));
                targets
                    .by_ref()
                    .take(count as usize)
                    .for_each(|&target| next[target as usize] += share as u64);
            }
            // What damping and dead ends hold back is shared by all.
            let rest = (total - next.iter().sum::<u64>()) / next.len().max(1) as u64;
            next.iter_mut().for_each(|rank| *rank += rest);
            let moved: u64 = next.iter().zip(&ranks).map(|(new, old)| new.abs_diff(*old)).sum();
            ranks = next;
            if moved as f64 <= TOLERANCE * total as f64 {
                break;
            }
        }
        ranks.into_iter().map(|rank| (rank as f64 / AVERAGE as f64 * 1000.0).round() / 1000.0).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ranks_solve_the_equation_in_any_order_of_pages() {
        let mut random = fastrand::Rng::with_seed(3);
        let mut links: Vec<(u32, Vec<u32>)> = (0..60)
            .map(|page| {
                (
                    page,
                    (0..60).filter(|&to| to != page && page % 9 > 0 && random.u32(..to + 3) == 0).collect(),
                )
            })
            .collect();
        let solve = |links: &[(u32, Vec<u32>)]| {
            let mut web = Web::new(60);
            links.iter().for_each(|(page, targets)| web.add_links(*page, &mut targets.repeat(2)));
            web.ranks()
        };
        let ranks = solve(&links);
        for page in 0..60 {
            let given = |(from, to): &(u32, Vec<u32>)| match to.len() {
                0 => ranks[*from as usize] / 60.0,
                count => f64::from(to.contains(&page)) * ranks[*from as usize] / count as f64,
            };
            assert!(
                (0.15 + 0.85 * links.iter().map(given).sum::<f64>() - ranks[page as usize]).abs() < 0.005
            );
        }
        random.shuffle(&mut links);
        assert_eq!(solve(&links), ranks);
    }
}
