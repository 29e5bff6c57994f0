//! Both front ends on the Windows console, and in Git Bash without ConPTY.

use windows_sys::Win32::System::Console::{
    CAPSLOCK_ON, COORD, INPUT_RECORD, INPUT_RECORD_0, LEFT_ALT_PRESSED, LEFT_CTRL_PRESSED,
    MOUSE_EVENT, MOUSE_EVENT_RECORD,
};

use crate::support::Sandbox;
use crate::windows_console::{Window, console_mode, in_own_console, key};

const TWO_PEOPLE: &str = "--mode two-player --delay 0 --ascii --color never";
const SLOW_DEMO: &str = "--mode demo --level random --delay 3600000 --ascii --color never";
const VK_MENU: u16 = 0x12;
const VK_LEFT: u16 = 0x25;
const VK_UP: u16 = 0x26;
const VK_NUMPAD2: u16 = 0x62;

fn bottom_row_on_resuming(sandbox: &Sandbox) -> String {
    sandbox.run("resume", "").last_board().remove(5)
}

#[test]
fn the_prompt_edits_recalls_and_completes() {
    in_own_console("the_prompt_edits_recalls_and_completes", |sandbox| {
        let mode = console_mode();
        let mut window = Window::console(sandbox, TWO_PEOPLE);
        window.wait_for("your move").send("oops\x15 9\x085");
        window
            .send_records(&[key(true, VK_LEFT, 0, 0); 2])
            .send("4");
        window.wait_for("(1-7): 4 5").send("\r");
        window.send_records(&[key(true, VK_UP, 0, 0)]).send("\r");
        window.send("und\t\r").wait_for("(1-7): undo");
        assert_eq!(window.send("\x1a").finish(), 0);
        assert_eq!(console_mode(), mode);
        let board = sandbox.run("resume", "").last_board();
        assert_eq!(board[4..], ["...A...", "...AB.."]);
    });
}

#[test]
fn a_demo_pauses_on_enter_and_quits() {
    in_own_console("a_demo_pauses_on_enter_and_quits", |sandbox| {
        let mut window = Window::console(sandbox, SLOW_DEMO);
        window
            .wait_for("a   b   c")
            .send("\r")
            .wait_for("(go/quit)");
        assert_eq!(window.send("go\rquit\r").finish(), 0);
    });
}

#[test]
fn a_pasted_picture_is_a_board() {
    in_own_console("a_pasted_picture_is_a_board", |sandbox| {
        let mut window = Window::console(sandbox, TWO_PEOPLE);
        let picture = "⚪⚪⚪⚪⚪⚪⚪\r".repeat(5) + "⚪🔴⚪⚪⚪🟡⚪\r";
        window.wait_for("your move").send(&picture);
        window.wait_for("1| . | A | . | . | . | B | . |");
    });
}

#[test]
fn the_full_screen_view_hears_every_key() {
    in_own_console("the_full_screen_view_hears_every_key", |sandbox| {
        let mode = console_mode();
        let mut window = Window::console(sandbox, &format!("tui {TWO_PEOPLE} --moves 45"));
        window.wait_for("quit").send("s").wait_for("Save");
        window.send("\x15").send("Zo").send_records(&[
            key(true, VK_MENU, 0, LEFT_ALT_PRESSED),
            key(true, VK_NUMPAD2, 0, LEFT_ALT_PRESSED),
            key(false, VK_NUMPAD2, 0, LEFT_ALT_PRESSED),
            key(false, VK_MENU, 'ë' as u16, 0),
        ]);
        window.send("🔴").wait_for("Zoë🔴");
        let ctrl_c = key(true, b'C'.into(), 3, LEFT_CTRL_PRESSED | CAPSLOCK_ON);
        assert_eq!(window.send_records(&[ctrl_c]).finish(), 0);
        assert_eq!(console_mode(), mode);
        assert_eq!(bottom_row_on_resuming(sandbox), "...AB..");
    });
}

#[test]
fn a_click_presses_the_key_that_it_is_on() {
    in_own_console("a_click_presses_the_key_that_it_is_on", |sandbox| {
        let mut window = Window::console(sandbox, &format!("tui {TWO_PEOPLE}"));
        let (column, row) = window.wait_for("q quit").find("q quit");
        let click = MOUSE_EVENT_RECORD {
            dwMousePosition: COORD { X: column, Y: row },
            dwButtonState: 1,
            ..Default::default()
        };
        let click = INPUT_RECORD {
            EventType: MOUSE_EVENT as u16,
            Event: INPUT_RECORD_0 { MouseEvent: click },
        };
        assert_eq!(window.send_records(&[click]).finish(), 0);
    });
}

#[test]
fn git_bash_is_offered_the_console() {
    in_own_console("git_bash_is_offered_the_console", |sandbox| {
        let mut window = Window::git_bash(sandbox, "tui");
        window.wait_for("winpty: run \"connect4\" for the line console");
        assert_eq!(window.finish(), 1);
    });
}

#[test]
fn git_bash_can_pause_a_demo() {
    in_own_console("git_bash_can_pause_a_demo", |sandbox| {
        let mut window = Window::git_bash(sandbox, SLOW_DEMO);
        window
            .wait_for("a   b   c")
            .send_line("")
            .wait_for("(go/quit)");
        window.send_line("tui").wait_for("winpty");
        assert_eq!(window.send_line("quit").finish(), 0);
    });
}
