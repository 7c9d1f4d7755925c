use super::*;
use crate::base::geometry::Symmetry;

fn plane(cells: &[(i64, i64)]) -> Grid {
    Grid::from_points(cells.iter().map(|&(row, col)| Point::new(row, col)), Rule::LIFE).unwrap()
}

fn cells(grid: &Grid) -> Vec<(i64, i64)> {
    grid.cells().unwrap().into_iter().map(|cell| (cell.row, cell.col)).collect()
}

#[test]
fn a_clone_is_independent() {
    let original = plane(&[(0, 0), (0, 1), (0, 2)]);
    let mut copy = original.clone();
    copy.step(1).unwrap();
    copy.set(Point::new(9, 9), true).unwrap();
    assert_eq!(cells(&original), [(0, 0), (0, 1), (0, 2)]);
    assert_eq!(cells(&copy), [(-1, 1), (0, 1), (1, 1), (9, 9)]);
}

#[test]
fn placing_past_an_edge_wraps_or_changes_nothing() {
    let (mut board, row) = (Grid::board(3, 3).unwrap(), plane(&[(5, 5), (5, 6)]));
    let refusal = GridError::LandsOffTheBoard { point: Point::new(1, 3), board: board.extent() };
    assert_eq!(board.place(&row, Point::new(1, 2)), Err(refusal));
    assert_eq!(board.population(), 0);
    board.set_edge(Edge::Wrap).unwrap();
    board.place(&row, Point::new(-2, 2)).unwrap();
    assert_eq!(cells(&board), [(1, 0), (1, 2)]);
}

#[test]
fn a_board_turns_whole_and_the_plane_keeps_its_corner() {
    let mut board = Grid::board(2, 5).unwrap();
    board.set(Point::new(0, 1), true).unwrap();
    let turned = board.turned(Symmetry::clockwise(1)).unwrap();
    assert_eq!((turned.extent().height(), cells(&turned)), (5, vec![(1, 1)]));
    let hook = plane(&[(-4, 7), (-4, 8), (-4, 9), (-3, 7)]);
    assert_eq!(cells(&hook.turned(Symmetry::clockwise(1)).unwrap()), [(-4, 7), (-4, 8), (-3, 8), (-2, 8)]);
    assert!(hook.same_shape(&hook.turned(Symmetry::LEFT_RIGHT).unwrap().on_board(9, 9).unwrap()).unwrap());
    assert!(!hook.same_shape(&plane(&[(0, 0), (0, 1), (0, 2), (1, 1)])).unwrap());
}

#[test]
fn on_board_rounds_up_and_left() {
    assert_eq!(cells(&plane(&[(70, -70)]).on_board(4, 6).unwrap()), [(1, 2)]);
}

#[test]
fn combinations_are_the_set_operations() {
    let (left, right) = (plane(&[(0, 0), (0, 100)]), plane(&[(0, 100), (-50, 3)]));
    let combined = |how| cells(&left.combined(&right, how).unwrap());
    assert_eq!(combined(Combination::Union), [(-50, 3), (0, 0), (0, 100)]);
    assert_eq!(combined(Combination::Difference), [(0, 0)]);
    assert_eq!(combined(Combination::Intersection), [(0, 100)]);
    assert_eq!(combined(Combination::EitherButNotBoth), [(-50, 3), (0, 0)]);
    assert!(Grid::board(5, 5).unwrap().combined(&right, Combination::Difference).is_err());
}

#[test]
fn absurd_offsets_are_refused_not_wrapped() {
    let glider = plane(&[(0, 1), (1, 2), (2, 0), (2, 1), (2, 2)]);
    for offset in [Point::new(i64::MAX, 0), Point::new(0, i64::MIN), Point::new(0, i64::MAX)] {
        assert_eq!(glider.moved(offset).err(), Some(Stop::OffThePlane.into()));
        assert!(Grid::board(5, 5).unwrap().place(&glider, offset).is_err());
    }
}

#[test]
fn a_tree_transforms_just_as_tiles_do() {
    let as_tree = |grid: &Grid| Grid::from(Space::Tree(grid.space().to_tree().unwrap()));
    let mut random = Random::new(9);
    for seed in 0..40 {
        let mut point = |reach: i64| Point::new(random.between(-reach, reach), random.between(-reach, reach));
        let [tiles, other] = [seed, seed + 99]
            .map(|seed| Grid::soup(50, 70, 0.4, seed).unwrap().on_plane().unwrap().moved(point(60)).unwrap());
        let (offset, area) = (point(1 << (seed + 3)), Rect::new(point(40), 45, 37));
        let results = |grid: &Grid| {
            let mut edited = grid.clone();
            edited.set(area.corner(), seed % 2 == 0).unwrap();
            let combinations = [
                Combination::Union,
                Combination::Difference,
                Combination::Intersection,
                Combination::EitherButNotBoth,
            ];
            let made = [
                grid.moved(offset),
                grid.cropped(area),
                grid.on_board(80, 80),
                other.combined(grid, Combination::Difference),
                Ok(edited),
            ];
            let all = made
                .into_iter()
                .chain(Symmetry::all().map(|symmetry| grid.turned(symmetry)))
                .chain(combinations.map(|how| grid.combined(&other, how)));
            all.map(|grid| grid.map(|grid| (cells(&grid), grid.bounds(), grid.population())).unwrap())
                .collect::<Vec<_>>()
        };
        assert_eq!(results(&as_tree(&tiles)), results(&tiles), "seed {seed}");
        assert!(
            as_tree(&tiles).same_cells(&tiles).unwrap()
                && !as_tree(&tiles).same_cells(&tiles.moved(Point::new(0, 1)).unwrap()).unwrap()
        );
    }
}
