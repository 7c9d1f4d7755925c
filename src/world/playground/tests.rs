use super::*;
use crate::base::geometry::Point;
use crate::world::rule::Rule;

#[test]
fn a_whole_stroke_is_undone_at_once_and_a_batch_one_generation_at_a_time() {
    let mut simulation = Simulation::new(Grid::board(5, 5).unwrap(), Speed::default(), true);
    let stroke = |from, to| Edit::Stroke { from: Point::new(2, from), to: Point::new(2, to), state: 1 };
    simulation.edit(&stroke(1, 1)).unwrap();
    simulation.amend(&stroke(1, 9)).unwrap();
    simulation.step(3).unwrap();
    let mut seen = Vec::new();
    while simulation.step_back().unwrap() {
        seen.push((simulation.grid().generation, simulation.grid().population()));
    }
    assert_eq!(seen, [(2, 6), (1, 6), (0, 4), (0, 0)]);
}

#[test]
fn a_stamp_lands_round_its_centre_wherever_the_pattern_lay() {
    let pattern = Grid::from_points((50..53).map(|col| Point::new(-9, col)), Rule::LIFE).unwrap();
    let mut simulation = Simulation::new(Grid::plane(), Speed::default(), true);
    simulation.edit(&Edit::Stamp { pattern: &pattern, centre: Point::ORIGIN }).unwrap();
    assert_eq!(simulation.grid().cells().unwrap(), [-1, 0, 1].map(|col| Point::new(0, col)));
}

#[test]
fn it_plays_by_the_hosts_clock_until_a_cell_is_drawn() {
    let mut simulation = Simulation::new(Grid::plane(), Speed::PerSecond(10), true);
    host::get().sleep(Duration::from_millis(30));
    assert_eq!(simulation.until_due(), Some(Duration::from_millis(70)));
    host::get().sleep(Duration::from_millis(75));
    simulation.run_due().unwrap();
    assert_eq!(simulation.until_due(), Some(Duration::from_millis(95)), "lateness is made up for");
    simulation.edit(&Edit::Flip(Point::ORIGIN, 1)).unwrap();
    assert_eq!(simulation.until_due(), None);
}

#[test]
fn a_selection_is_erased_and_that_is_undone_and_redone() {
    use crate::base::geometry::{Point, Rect};

    let row = Grid::from_rows(&[vec![true; 5]]).unwrap();
    let mut simulation = Simulation::new(row, Speed::default(), false);
    simulation.edit(&Edit::Erase(Rect::new(Point::new(-1, 1), 3, 2))).unwrap();
    let steps =
        [false, false, true, true].map(|is_redo| (simulation.undo(is_redo), simulation.grid().population()));
    assert_eq!(steps, [(true, 5), (false, 5), (true, 3), (false, 3)]);
}

#[test]
fn a_selection_on_a_sphere_need_not_be_square() {
    let mut sphere = Grid::from_rows(&vec![vec![true; 4]; 4]).unwrap();
    sphere.set_edge(crate::world::space::Edge::Sphere).unwrap();
    let row = crate::base::geometry::Rect::new(Point::new(1, 0), 1, 3);
    assert_eq!(edit::cells_in(&sphere, row).unwrap().len(), 3);
}

#[test]
fn only_an_empty_grid_takes_the_rule_of_a_stamp() {
    let pattern =
        |rule| crate::world::format::read(&format!("x = 1, y = 1, rule = {rule}\no!"), None).unwrap().grid;
    let mut simulation = Simulation::new(pattern("B3/S23"), Speed::default(), false);
    let mut prepare = |is_cleared: bool, rule| {
        is_cleared.then(|| simulation.edit(&Edit::Clear).unwrap());
        let remark = simulation.prepare_for(&pattern(rule), None).unwrap_or_default();
        format!("{}: {remark}", simulation.grid().rule())
    };
    assert_eq!(prepare(false, "B3/S23"), "B3/S23: ");
    assert!(prepare(false, "/2/3").ends_with("this grid runs B3/S23. Clear it first to change that."));
    assert_eq!(prepare(true, "/2/3"), "/2/3: The grid now runs that pattern's rule, /2/3.");
    assert!(prepare(true, "B3/S23").starts_with("/2/3: That pattern is for the rule B3/S23"));
    let refusal = prepare(true, "B0/S8:T4,4");
    assert!(refusal.starts_with("/2/3: This grid keeps") && refusal.ends_with("endless plane."), "{refusal}");
    let both = simulation.prepare_for(&pattern("B36/S23"), Some("It is cut short.".into()));
    assert_eq!(both.unwrap(), "The grid now runs that pattern's rule, B36/S23. It is cut short.");
}
