//! Draws the manual's pictures from the program's own screen. `UPDATE_PICTURE=1` rewrites the files.

use std::{env, fs};

use vt100::{Cell, Color, Screen};

use crate::pty::Terminal;
use crate::support::Sandbox;

/// Each picture's name, its command, the keys that lead to it, and words that show it is complete.
const PICTURES: [[&str; 4]; 4] = [
    ["start", "tui", "", "quit"],
    [
        "game",
        "tui --first human --level medium --delay 0 --moves 2655344446543566",
        "",
        "quit",
    ],
    [
        "review",
        "tui --first human --delay 0 --moves 44533335",
        "xyw",
        "better",
    ],
    ["lesson", "learn 2 --tui", "", "step 1"],
];
const WINDOW: (u16, u16) = (80, 24);

/// A character's box, in pixels. Block characters divide it into eighths.
const WIDTH: u32 = 8;
const HEIGHT: u32 = 16;
const TEXT: &str = "#dcdfe4";
const BACKGROUND: &str = "#16181d";

/// Left, top, width and height, in eighths of a character's box.
type Patch = [u32; 4];

#[test]
fn the_manuals_pictures_are_what_the_program_draws() {
    for [name, command, keys, last_words] in PICTURES {
        let sandbox = Sandbox::new();
        let mut terminal = Terminal::open_with(&sandbox, command, WINDOW, &[]);
        terminal
            .wait_for("quit")
            .send(keys)
            .wait_for(last_words)
            .repaint();
        let (picture, file) = (
            svg(terminal.screen()),
            format!("{}/assets/{name}.svg", env!("CARGO_MANIFEST_DIR")),
        );
        if env::var_os("UPDATE_PICTURE").is_some() {
            fs::write(&file, &picture).unwrap();
        }
        let is_current = fs::read_to_string(file).unwrap() == picture;
        assert!(is_current, "{name}: run this test with UPDATE_PICTURE=1");
    }
}

fn svg(screen: &Screen) -> String {
    let (columns, rows) = WINDOW;
    let (width, height) = (u32::from(columns) * WIDTH, u32::from(rows) * HEIGHT);
    let mut drawing = Drawing::default();
    for (row, column) in (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column))) {
        let corner = (u32::from(column) * WIDTH, u32::from(row) * HEIGHT);
        drawing.add(screen.cell(row, column).unwrap(), corner);
    }
    let Drawing { shapes, letters } = drawing;
    format!(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 {width} {height}' width='{width}'>\n\
         <rect width='{width}' height='{height}' rx='8' fill='{BACKGROUND}'/>\n\
         <g shape-rendering='crispEdges'>\n{shapes}</g>\n\
         <g font-family='DejaVu Sans Mono,Menlo,Consolas,monospace' font-size='13' \
         text-anchor='middle'>\n{letters}</g>\n</svg>\n"
    )
}

#[derive(Default)]
struct Drawing {
    shapes: String,
    letters: String,
}

impl Drawing {
    fn add(&mut self, cell: &Cell, (x, y): (u32, u32)) {
        let mut front = colour(cell.fgcolor(), TEXT);
        let mut back = colour(cell.bgcolor(), BACKGROUND);
        if cell.inverse() {
            (front, back) = (back, front);
        }
        let mut fill = |[left, top, width, height]: Patch, colour: &str| {
            let (x, y) = (x + left * WIDTH / 8, y + top * HEIGHT / 8);
            let (width, height) = (width * WIDTH / 8, height * HEIGHT / 8);
            self.shapes += &format!("<path d='M{x} {y}h{width}v{height}H{x}' fill='{colour}'/>\n");
        };
        if back != BACKGROUND {
            fill([0, 0, 8, 8], &back);
        }
        let character = cell.contents().chars().next().unwrap_or(' ');
        if let Some(patch) = block(character) {
            fill(patch, &front);
        } else if character != ' ' {
            let (x, y, code) = (x + WIDTH / 2, y + HEIGHT * 3 / 4, u32::from(character));
            let weight = if cell.bold() {
                " font-weight='bold'"
            } else {
                ""
            };
            self.letters +=
                &format!("<text x='{x}' y='{y}' fill='{front}'{weight}>&#{code};</text>\n");
        }
    }
}

/// Fonts leave gaps between block characters, which a terminal draws by itself.
fn block(character: char) -> Option<Patch> {
    let past = |first: char| u32::from(character) - u32::from(first);
    match character {
        '▀' => Some([0, 0, 8, 4]),
        '▁'..='█' => Some([0, 7 - past('▁'), 8, 1 + past('▁')]),
        '▉'..='▏' => Some([0, 0, 7 - past('▉'), 8]),
        '▐' => Some([4, 0, 4, 8]),
        _ => None,
    }
}

/// The colours of xterm's palette beyond the first sixteen: a cube of six steps, then greys.
fn colour(color: Color, default: &str) -> String {
    let step = |level: u8| if level == 0 { 0 } else { 55 + 40 * level };
    let [red, green, blue] = match color {
        Color::Default => return default.to_owned(),
        Color::Idx(index @ 16..232) => [36, 6, 1].map(|place| step((index - 16) / place % 6)),
        Color::Idx(index @ 232..) => [8 + 10 * (index - 232); 3],
        _ => panic!("{color:?} is not in the palette"),
    };
    format!("#{red:02x}{green:02x}{blue:02x}")
}
