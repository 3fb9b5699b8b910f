use super::*;

const EVERY_WAY: [Way; 3] = [Way::Finger(100, 500), Way::Pointer(100, 500), Way::Key];
const ELSEWHERE: Way = Way::Finger(300, 20);

/// A page with these controls, and a clock.
struct Page {
    runs: Runs,
    controls: Vec<&'static str>,
    now: f64,
}

impl Page {
    fn with(controls: &[&'static str]) -> Self {
        Self { runs: Runs::default(), controls: controls.into(), now: 1000.0 }
    }

    fn press(&mut self, after: u32, way: Way, name: &str) -> bool {
        let control = Control {
            name: name.into(),
            repeats: name == "plus",
            is_nobodys: name == "undo",
            is_off: false,
        };
        let began = self.now + f64::from(after);
        self.now = began + 40.0;
        let spot = Spot { way, is_on_the_board: name.starts_with("tile") };
        let press = Press { began, ended: self.now, spot, control: Some(control) };
        self.runs.admit(press, || self.controls.iter().map(ToString::to_string).collect(), 1.0)
    }

    fn change(&mut self, after: u32) {
        self.now += f64::from(after);
        self.runs.change(self.now, 1.0);
    }
}

#[test]
fn a_burst_presses_its_control_once_and_nothing_that_takes_its_place() {
    for way in EVERY_WAY {
        let mut page = Page::with(&["watch"]);
        assert!(page.press(0, way, "watch"));
        assert!((0..5).all(|_| !page.press(150, way, "watch")));
        page.controls = vec!["skip"];
        assert!((0..20).all(|_| !page.press(600, way, "skip")));
        assert!(page.press(700, way, "skip"));
    }
}

#[test]
fn quick_presses_of_what_was_there_all_count() {
    let mut page = Page::with(&["tile 1", "tile 2", "gust", "plus"]);
    assert!(page.press(0, Way::Finger(100, 100), "tile 1"));
    assert!(page.press(60, Way::Finger(120, 100), "tile 2"));
    assert!(page.press(60, ELSEWHERE, "gust") && page.press(400, ELSEWHERE, "gust"));
    assert!((0..5).all(|_| page.press(60, EVERY_WAY[0], "plus")));
}

#[test]
fn a_run_does_not_cross_a_change_however_long_it_goes_on() {
    for way in EVERY_WAY {
        let mut page = Page::with(&["done"]);
        assert!(page.press(0, way, "done"));
        page.change(100);
        assert!((0..50).all(|_| !page.press(500, way, "done")));
        assert!(page.press(700, way, "done"));
    }
}

#[test]
fn the_whole_board_is_one_spot_to_a_new_turn() {
    let mut page = Page::with(&["tile"]);
    page.press(0, Way::Finger(0, 0), "tile");
    page.change(100);
    assert!((1..20).all(|step| !page.press(400, Way::Finger(60 * step, 0), "tile")));
}

#[test]
fn an_eager_next_player_is_held_up_only_until_the_old_run_is_over() {
    let mut page = Page::with(&["done", "roll"]);
    page.press(0, EVERY_WAY[0], "done");
    page.change(100);
    assert!(!page.press(300, ELSEWHERE, "roll"));
    assert!(page.press(400, ELSEWHERE, "roll"));
}

#[test]
fn a_press_that_began_before_anybody_could_see_the_change_does_not_count() {
    for (after, counts) in [(100, false), (250, true)] {
        let mut page = Page::with(&["tile"]);
        page.change(0);
        assert_eq!(page.press(after, ELSEWHERE, "tile"), counts);
    }
}

#[test]
fn an_aimed_undo_counts_in_the_next_turn() {
    let mut page = Page::with(&["tile", "undo"]);
    page.press(0, EVERY_WAY[0], "tile");
    page.change(100);
    assert!(page.press(300, ELSEWHERE, "undo"));
}

#[test]
fn moving_the_focus_ends_a_run_of_keys() {
    let mut page = Page::with(&["done"]);
    page.press(0, Way::Key, "done");
    page.change(10);
    page.runs.end();
    assert!(page.press(10, Way::Key, "done"));
}
