//! Lessons, clues and the choice of an idea, full-screen.

use super::harness::Launch;
use crate::app::term::KeyCode;
use crate::coach::Lesson;

#[test]
fn a_lesson_is_read_played_and_marked_as_done() {
    let mut app = Launch::menu().open();
    app.press("e").shows("The first player's win");
    app.press("1\n").wait_for("Four of your discs");
    app.press("\n").wait_for("Win in 1");
    app.press("4").wait_for("Solved!");
    app.press("\n").wait_for("step 3 of 6").press("\n");
    for (step, bin) in [(4, "4"), (5, "2"), (6, "3")] {
        app.settle().shows(&format!("step {step} of 6"));
        app.press(bin).wait_for("Solved!");
        if step < 6 {
            app.press("\n");
        }
    }
    app.shows("You have done lesson 1.");
    app.press("e").shows("block (done)").key(KeyCode::Esc);
    app.press("\n").wait_for("Lesson 2, step 1");
}

#[test]
fn every_step_fits_a_window_of_80_by_24() {
    for lesson in Lesson::all() {
        let mut app = Launch::menu().open();
        app.resize(80, 24).press(&format!("e{}\n", lesson.number()));
        // A chapter begins with the lesson on plans, for whoever has not done that.
        for _ in lesson
            .chapter
            .iter()
            .flat_map(|_| &Lesson::of_plans().steps)
        {
            app.settle().press("n");
        }
        for (number, step) in (1..).zip(&lesson.steps) {
            let last_word = step.text.rsplit(' ').next().unwrap();
            app.settle().shows(&format!("step {number} of"));
            app.shows(&lesson.title).shows(last_word).shows("Esc back");
            app.press("n");
        }
    }
}

#[test]
fn an_idea_is_chosen_and_its_clues_come_in_stages() {
    let mut app = Launch::menu().open();
    app.resize(120, 24).press("p").wait_for("Win in 2");
    app.press("p").click("a win in one").wait_for("Win in 1");
    app.press("i").wait_for("The idea here is a win in one.");
    app.press("i").wait_for("Look at ");
    app.press("i").wait_for("Play bin ");
}
