//! Squares for a board that came without a drawing.
//!
//! On a grid, a space's distances from the two top corners give its row and column. The same sums
//! make a rectangle of a ring. So many pairs of spaces are tried as corners, and the best sketch
//! is then mended: spaces that share a square part, and linked ones move closer.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use zoo_rules::panic::{Components, Square};

/// Row and column.
type Point = (i32, i32);

const CORNERS_TRIED: usize = 8;
const MENDING_PASSES: usize = 12;
/// The rows and columns that fill a phone.
const PHONE: Point = (11, 7);

/// A square of its own for each of the board's spaces, in their order.
pub(super) fn squares(board: &Components) -> Vec<Square> {
    let spaces = board.spaces();
    let index = |space| spaces.partition_point(|&other| other < space);
    let links: Vec<Vec<usize>> =
        spaces.iter().map(|&space| board.neighbours(space).map(index).collect()).collect();
    let distances: Vec<Vec<i32>> = (spaces.iter())
        .map(|&from| spaces.iter().map(|&to| board.distance(from, to).into()).collect())
        .collect();

    let best = sketches(&distances).min_by_key(|sketch| flaws(sketch, &links));
    let mut grid = Grid::parted(&best.unwrap_or_default());
    for _ in 0..MENDING_PASSES {
        (0..spaces.len()).for_each(|space| grid.draw_closer(space, &links));
    }
    let entrance: Vec<usize> = board.data().entrance.iter().copied().map(index).collect();
    upright(grid.points, &entrance)
}

fn sketches(distances: &[Vec<i32>]) -> impl Iterator<Item = Vec<Point>> {
    let mut remotest: Vec<&Vec<i32>> = distances.iter().collect();
    remotest.sort_by_cached_key(|from| Reverse(from.iter().sum::<i32>()));
    remotest.into_iter().take(CORNERS_TRIED).flat_map(move |left| {
        distances.iter().zip(left).map(move |(right, &width)| {
            let point = |(a, b): (&i32, &i32)| ((a + b - width) / 2, (a - b + width) / 2);
            left.iter().zip(right).map(point).collect()
        })
    })
}

/// What is wrong with a sketch, the worst first: its crowding and long links, then its size.
fn flaws(points: &[Point], links: &[Vec<usize>]) -> (i32, i32) {
    let mut distinct = points.to_vec();
    distinct.sort_unstable();
    distinct.dedup();
    let crowding = (points.len() - distinct.len()) as i32;
    let stretch: i32 = (0..points.len()).map(|space| stretch(points, links, space)).sum();
    let (rows, columns) = size(points);
    let (long, short) = (rows.max(columns), rows.min(columns));
    (8 * crowding + stretch, (long * PHONE.1).max(short * PHONE.0))
}

/// How much longer than one square the links of `space` are.
fn stretch(points: &[Point], links: &[Vec<usize>], space: usize) -> i32 {
    let (row, column) = points[space];
    let squared =
        |&other: &usize| (points[other].0 - row).pow(2) + (points[other].1 - column).pow(2);
    links[space].iter().map(|other| (squared(other) - 1).abs()).sum()
}

/// The rows and columns of points that begin at 0.
fn size(points: &[Point]) -> Point {
    points.iter().fold((0, 0), |size, point| (size.0.max(point.0 + 1), size.1.max(point.1 + 1)))
}

fn around((row, column): Point, reach: i32) -> impl Iterator<Item = Point> {
    (-reach..=reach)
        .flat_map(move |down| (-reach..=reach).map(move |right| (row + down, column + right)))
}

#[derive(Default)]
struct Grid {
    points: Vec<Point>,
    occupants: BTreeMap<Point, usize>,
}

impl Grid {
    /// Each space on the free square that is nearest to its place in `sketch`.
    fn parted(sketch: &[Point]) -> Self {
        let mut grid = Self::default();
        for (space, &wanted) in sketch.iter().enumerate() {
            let mut near = (0..).flat_map(|reach| around(wanted, reach));
            let point = near.find(|point| !grid.occupants.contains_key(point)).unwrap_or(wanted);
            grid.points.push(point);
            grid.occupants.insert(point, space);
        }
        grid
    }

    /// Moves `space` among its neighbours, swapping if need be, where that shortens the links.
    fn draw_closer(&mut self, space: usize, links: &[Vec<usize>]) {
        let count = links[space].len() as i32;
        let neighbours = links[space].iter().map(|&other| self.points[other]);
        let sum = neighbours.fold((0, 0), |sum, point| (sum.0 + point.0, sum.1 + point.1));
        for to in around((sum.0 / count, sum.1 / count), 1) {
            let (from, displaced) = (self.points[space], self.occupants.get(&to).copied());
            let cost = |points: &[Point]| -> i32 {
                displaced
                    .into_iter()
                    .chain([space])
                    .map(|moved| stretch(points, links, moved))
                    .sum()
            };
            let before = cost(&self.points);
            self.swap(from, to);
            if cost(&self.points) >= before {
                self.swap(from, to);
            }
        }
    }

    fn swap(&mut self, a: Point, b: Point) {
        let moves = [(self.occupants.remove(&a), b), (self.occupants.remove(&b), a)];
        for (space, point) in moves {
            if let Some(space) = space {
                self.points[space] = point;
                self.occupants.insert(point, space);
            }
        }
    }
}

/// Closes empty rows and columns, and turns the board tall, with the entrance low down.
fn upright(points: Vec<Point>, entrance: &[usize]) -> Vec<Square> {
    let ranks = |line: fn(&Point) -> i32| -> Vec<i32> {
        let mut used: Vec<i32> = points.iter().map(line).collect();
        used.sort_unstable();
        used.dedup();
        points
            .iter()
            .map(|point| used.partition_point(|&other| other < line(point)) as i32)
            .collect()
    };
    let mut points: Vec<Point> =
        ranks(|point| point.0).into_iter().zip(ranks(|point| point.1)).collect();
    let (rows, columns) = size(&points);
    if columns > rows {
        points.iter_mut().for_each(|point| *point = (point.1, point.0));
    }
    let last_row = rows.max(columns) - 1;
    if entrance.iter().map(|&space| 2 * points[space].0 - last_row).sum::<i32>() < 0 {
        points.iter_mut().for_each(|point| point.0 = last_row - point.0);
    }
    // No row or column is empty, so there are no more of them than the 200 spaces.
    points
        .into_iter()
        .map(|(row, column)| Square { row: row as u8, column: column as u8 })
        .collect()
}
