use proptest::prelude::*;

use super::*;
use crate::testing::{Arguments, Textbook, any_tiling, cells, seeded, tiling};

fn arguments(step: &Step) -> Vec<Arguments> {
    let of = |c: &Call| [c.origin.row, c.origin.col, c.special.row, c.special.col, c.side()];
    step.callers.iter().chain([&step.call]).map(of).collect()
}

fn steps(lesson: Lesson) -> impl Iterator<Item = Step> {
    (0..=lesson.last_step()).map(move |number| lesson.step(number))
}

#[test]
fn step_numbers_keep_the_meaning_that_links_rely_on() {
    use Phase::*;
    let phases =
        |walk| steps(Lesson { tiling: tiling(2, 0, 1), walk }).map(|step| step.phase).collect::<Vec<_>>();
    let quadrant = [Enter, Lay];
    let root = [Enter, Split, Find, Lay, Mark];
    assert_eq!(phases(Walk::Calls), [&root[..], &quadrant.repeat(4), &[Return]].concat());
    assert_eq!(phases(Walk::Levels), [&root[..], &quadrant, &[Return]].concat());
}

#[test]
fn the_levels_walk_lays_k_10_in_ten_rounds() {
    let lesson = Lesson { tiling: tiling(10, 300, 700), walk: Walk::Levels };
    let laid = steps(lesson)
        .filter(|step| step.phase == Phase::Lay)
        .map(|step| step.progress.laid_in(lesson.tiling.root()));
    assert_eq!(laid.collect::<Vec<_>>(), [1, 5, 21, 85, 341, 1365, 5461, 21845, 87381, 349525]);
}

#[test]
fn finishing_four_times_covers_the_four_quadrants_in_turn() {
    let lesson = Lesson { tiling: tiling(3, 5, 2), walk: Walk::Calls };
    let jumps = std::iter::successors(Some(4), |&number| Some(lesson.finish_quadrant(number)));
    let laid: Vec<u32> = jumps.take(5).map(|number| lesson.step(number).progress.max_number).collect();
    assert_eq!(laid, [1, 6, 11, 16, 21]);
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn the_stack_at_every_step_is_the_plain_recursions(tiling in any_tiling(1..=5)) {
        let textbook = Textbook::run(tiling.board(), tiling.root().order);
        let mut laid = 0;
        for step in steps(Lesson { tiling, walk: Walk::Calls }) {
            laid += u32::from(step.phase == Phase::Lay);
            prop_assert_eq!(&arguments(&step), &textbook.stacks[step.call.number as usize - 1]);
            prop_assert_eq!(step.progress.max_number, laid);
            prop_assert!(step.phase != Phase::Lay || step.call.number == laid);
        }
        prop_assert_eq!(laid as usize, textbook.stacks.len());
    }

    #[test]
    fn the_code_walk_steps_over_and_out_as_a_debugger_does(tiling in any_tiling(1..=3), pick: u32) {
        let lesson = Lesson { tiling, walk: Walk::Code };
        let depths: Vec<usize> = steps(lesson).map(|step| step.callers.len()).collect();
        let number = pick % lesson.last_step();
        let here = depths[number as usize];
        let next_where = |is_wanted: &dyn Fn(usize) -> bool| {
            (number + 1..lesson.last_step()).find(|&later| is_wanted(depths[later as usize])).unwrap_or(lesson.last_step())
        };
        prop_assert_eq!(lesson.finish_quadrant(number), next_where(&|depth| depth <= here));
        prop_assert_eq!(lesson.step_out(number), next_where(&|depth| depth < here));
    }

    #[test]
    fn in_the_code_walk_a_cell_appears_on_the_line_that_writes_it(tiling in any_tiling(1..=10), row: u32, col: u32) {
        let (lesson, side) = (Lesson { tiling, walk: Walk::Code }, tiling.board().side());
        let cell = Cell::new(row % side, col % side);
        prop_assume!(cell != tiling.board().special());
        let step = lesson.step(lesson.step_covering(cell).unwrap());
        prop_assert_eq!((step.line.unwrap().action, step.cell_in_question()), (Action::Write, cell));
        prop_assert_eq!(lesson.step(lesson.last_step()).progress.finished(), Some(tiling));
    }

    #[test]
    fn pulled_apart_each_quadrant_has_one_special_square(tiling in any_tiling(1..=10)) {
        for step in steps(Lesson { tiling, walk: Walk::Proof }).filter(|step| step.stage.unwrap().is_apart()) {
            let surface = step.surface();
            let specials: Vec<Cell> = cells(9).filter(|&cell| surface.cover(cell) == Cover::Special).collect();
            let mut quadrants: Vec<_> = specials.iter().map(|cell| (cell.row > 4, cell.col > 4)).collect();
            quadrants.sort();
            prop_assert_eq!(quadrants, [(false, false), (false, true), (true, false), (true, true)]);
            let is_in_a_corner = |cell: &Cell| cell.row.abs_diff(4) == 1 && cell.col.abs_diff(4) == 1;
            prop_assert!(step.stage != Some(Stage::WeakerFails) || specials.iter().all(is_in_a_corner));
        }
    }

    #[test]
    fn the_phases_come_as_the_plain_recursion_runs_them(tiling in any_tiling(1..=4)) {
        fn trace(size: u32, phases: &mut Vec<Phase>) {
            phases.push(Phase::Enter);
            if size == 2 {
                return phases.push(Phase::Lay);
            }
            phases.extend([Phase::Split, Phase::Find, Phase::Lay, Phase::Mark]);
            (0..4).for_each(|_| trace(size / 2, phases));
            phases.push(Phase::Return);
        }
        let mut expected = Vec::new();
        trace(tiling.board().side(), &mut expected);
        prop_assert_eq!(steps(Lesson { tiling, walk: Walk::Calls }).map(|step| step.phase).collect::<Vec<_>>(), expected);
    }

    #[test]
    fn the_table_of_levels_counts_the_plain_recursions_calls(tiling in any_tiling(1..=5)) {
        let stacks = Textbook::run(tiling.board(), tiling.root().order).stacks;
        for level in levels(tiling.board()) {
            let sizes = || stacks.iter().map(|stack| stack.last().unwrap()[4]);
            prop_assert_eq!(sizes().filter(|&size| size == level.side).count(), level.calls as usize);
            prop_assert_eq!(sizes().filter(|&size| size >= level.side).count(), level.total as usize);
        }
    }

    #[test]
    fn a_level_covers_the_cells_that_the_plain_recursion_covers_at_that_depth(tiling in any_tiling(1..=5)) {
        let textbook = Textbook::run(tiling.board(), tiling.root().order);
        let mut rounds = 0;
        for step in steps(Lesson { tiling, walk: Walk::Levels }) {
            rounds += usize::from(step.phase == Phase::Lay);
            for cell in cells(tiling.board().side()).filter(|&cell| textbook.at(cell) > 0) {
                let depth = textbook.stacks[textbook.at(cell) as usize - 1].len();
                prop_assert_eq!(step.progress.cover(cell) != Cover::Bare, depth <= rounds);
            }
        }
    }

    #[test]
    fn a_tile_appears_on_the_step_that_lays_it(tiling in any_tiling(1..=10), pick: u32) {
        let tile = tiling.tile(1 + pick % tiling.board().tile_count()).unwrap();
        for walk in [Walk::Calls, Walk::Levels, Walk::Code] {
            let lesson = Lesson { tiling, walk };
            let number = lesson.step_laying(tile);
            prop_assert!(lesson.step(number).progress.has_laid(tile));
            prop_assert!(!lesson.step(number - 1).progress.has_laid(tile));
        }
    }

    #[test]
    fn jumps_go_forward_and_stepping_out_ends_in_the_caller(tiling in any_tiling(2..=10), pick: u32) {
        for walk in [Walk::Calls, Walk::Levels] {
            let lesson = Lesson { tiling, walk };
            let number = pick % lesson.last_step();
            prop_assert!((number + 1..=lesson.last_step()).contains(&lesson.finish_quadrant(number)));
            let (here, out) = (lesson.step(number), lesson.step(lesson.step_out(number)));
            let caller = here.callers.last().filter(|_| walk == Walk::Calls).copied();
            prop_assert_eq!((out.phase, out.call), (Phase::Return, caller.unwrap_or(tiling.root())));
        }
    }
}
