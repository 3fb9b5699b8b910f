//! Every seating, at several sizes of tablet.

use super::plans::numbered;
use super::*;

const EVERY_SHAPE: [Shape; 5] =
    [Shape::Result, Shape::Square, Shape::Tale, Shape::Oblong, Shape::Page];

fn every_seating() -> impl Iterator<Item = Vec<Side>> {
    (1..=4u32)
        .flat_map(|seats| {
            (0..4usize.pow(seats)).map(move |code| {
                (0..seats).map(|seat| Side::ALL[code / 4usize.pow(seat) % 4]).collect::<Vec<_>>()
            })
        })
        .filter(|sides| numbered(sides).all(|(side, nth)| (nth as usize) < side.room()))
}

fn rings(
    width: i32,
    height: i32,
    shapes: &'static [Shape],
) -> impl Iterator<Item = (Size, Vec<Side>, Ring)> {
    let turnings = (0..4).map(move |quarters| {
        let size = if quarters % 2 == 0 {
            Size { width, height }
        } else {
            Size { width: height, height: width }
        };
        (size, Side::CLOCKWISE[quarters])
    });
    every_seating().flat_map(move |sides| {
        let each = turnings
            .clone()
            .flat_map(move |turning| shapes.iter().map(move |&shape| (turning, shape)));
        each.map(move |((size, bottom), shape)| {
            (size, sides.clone(), Ring::new(size, bottom, shape, &sides, sides[0]))
        })
    })
}

#[test]
fn each_panel_and_the_board_face_their_own_side_however_the_screen_is_turned() {
    let size = Size { width: 1180, height: 820 };
    for (sides, shape) in
        every_seating().flat_map(|sides| EVERY_SHAPE.map(|it| (sides.clone(), it)))
    {
        for bottom in Side::ALL {
            let angle = |side: &Side| 90 * side.quarters_from(bottom) as i32;
            let ring = Ring::new(size, bottom, shape, &sides, sides[0]);
            assert!(ring.seats.iter().map(|slot| slot.angle).eq(sides.iter().map(angle)));
            assert_eq!([ring.board.angle, ring.bar.angle], [angle(&sides[0]); 2]);
        }
    }
}

#[test]
fn nothing_overlaps_or_leaves_the_screen() {
    for (size, sides, ring) in [(960, 700), (1024, 768), (1180, 820), (1366, 1024), (2560, 1080)]
        .into_iter()
        .flat_map(|(width, height)| rings(width, height, &EVERY_SHAPE))
    {
        let slots: Vec<Slot> = ring.seats.iter().copied().chain([ring.board, ring.bar]).collect();
        for (index, a) in slots.iter().enumerate() {
            assert!(a.x >= 0 && a.x + a.width <= size.width, "{size:?} {sides:?}");
            assert!(a.y >= 0 && a.y + a.height <= size.height, "{size:?} {sides:?}");
            for b in &slots[..index] {
                let apart = a.x >= b.x + b.width
                    || b.x >= a.x + a.width
                    || a.y >= b.y + b.height
                    || b.y >= a.y + a.height;
                assert!(apart, "{a:?} overlaps {b:?} at {size:?} with {sides:?}");
            }
        }
    }
}

#[test]
fn each_panel_touches_the_edge_that_it_faces() {
    for (size, sides, ring) in rings(1180, 820, &EVERY_SHAPE) {
        for slot in ring.seats {
            let gap = match slot.angle {
                0 => size.height - slot.y - slot.height,
                90 => slot.x,
                180 => slot.y,
                _ => size.width - slot.x - slot.width,
            };
            assert!(gap <= 1, "{slot:?} at {size:?} with {sides:?}");
        }
    }
}

#[test]
fn a_zoo_or_a_desk_keeps_most_of_the_screen() {
    for (size, _, ring) in rings(1180, 820, &[Shape::Tale, Shape::Oblong]) {
        assert!(2 * ring.board.width * ring.board.height > size.width * size.height);
    }
}

#[test]
fn a_player_alone_at_a_side_has_its_middle_and_little_of_the_table_is_bare() {
    let alone = |sides: &[Side]| numbered(sides).all(|(_, nth)| nth == 0);
    let rings = rings(1180, 820, &[Shape::Square, Shape::Page]);
    for (size, sides, ring) in rings.filter(|(_, sides, _)| alone(sides)) {
        for slot in &ring.seats {
            let (x, y) = slot.centre();
            let off = if slot.angle % 180 == 0 { x - size.width / 2 } else { y - size.height / 2 };
            assert!(off.abs() <= 80, "{slot:?} with {sides:?}");
        }
        let slots = ring.seats.iter().chain([&ring.board, &ring.bar]);
        let used: i32 = slots.map(|slot| slot.width * slot.height).sum();
        assert!(4 * used > 3 * size.width * size.height, "{sides:?}");
        assert!(ring.board.width.min(ring.board.height) >= 500, "{sides:?}");
    }
}
