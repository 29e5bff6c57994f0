//! The characters that not every terminal has, and their stand-ins.

use ratatui::symbols::border;

pub(crate) struct Glyphs {
    /// A piece in one character, where that is not its letter.
    pub(crate) discs: Option<[&'static str; 2]>,
    pub(crate) empty: &'static str,
    pub(crate) landing: &'static str,
    /// A cell that would complete a line for each side, where colour says whose it is.
    pub(crate) threats: [&'static str; 2],
    pub(crate) star: &'static str,
    pub(crate) left: &'static str,
    pub(crate) right: &'static str,
    pub(crate) across_keys: &'static str,
    pub(crate) up_down_keys: &'static str,
    pub(crate) all_arrow_keys: &'static str,
    pub(crate) crossing: &'static str,
    /// The bars of a chart, and the pointer across it.
    pub(crate) solid: &'static str,
    pub(crate) shaded: &'static str,
    pub(crate) cursor: &'static str,
    pub(crate) spinner: &'static [&'static str],
    pub(crate) border: border::Set<'static>,
}

pub(super) const FULL: Glyphs = Glyphs {
    discs: Some(["●", "○"]),
    empty: "·",
    landing: "▼",
    threats: ["◆", "◇"],
    star: "★",
    left: "◄",
    right: "►",
    across_keys: "← →",
    up_down_keys: "↑ ↓",
    all_arrow_keys: "←↑↓→",
    crossing: "┼",
    solid: "▆",
    shaded: "░",
    cursor: "┃",
    spinner: &["▖", "▘", "▝", "▗"],
    border: border::ROUNDED,
};

/// The glyphs for fonts that have only the Windows Glyph List 4, as in the classic Windows console.
pub(super) const BASIC: Glyphs = Glyphs {
    threats: ["♦", "◊"],
    star: "*",
    solid: "█",
    cursor: "│",
    spinner: ASCII.spinner,
    border: border::PLAIN,
    ..FULL
};

pub(super) const ASCII: Glyphs = Glyphs {
    discs: None,
    empty: ".",
    landing: "v",
    threats: ["a!", "b!"],
    star: "*",
    left: "<",
    right: ">",
    across_keys: "h l",
    up_down_keys: "k j",
    all_arrow_keys: "hjkl",
    crossing: "+",
    solid: "#",
    shaded: "~",
    cursor: "|",
    spinner: &["|", "/", "-", "\\"],
    border: border::Set {
        top_left: "+",
        top_right: "+",
        bottom_left: "+",
        bottom_right: "+",
        vertical_left: "|",
        vertical_right: "|",
        horizontal_top: "-",
        horizontal_bottom: "-",
    },
};
