//! The characters that have a plain stand-in, for a terminal without Unicode.

use ratatui::symbols::border;

pub(super) struct Glyphs {
    /// A piece in one character, where that is not its letter.
    pub(super) discs: Option<[&'static str; 2]>,
    pub(super) empty: &'static str,
    pub(super) landing: &'static str,
    pub(super) last: &'static str,
    pub(super) winning: &'static str,
    pub(super) left: &'static str,
    pub(super) right: &'static str,
    pub(super) across_keys: &'static str,
    pub(super) up_down_keys: &'static str,
    pub(super) all_arrow_keys: &'static str,
    pub(super) crossing: &'static str,
    /// Around a lit cell, in the order of reading.
    pub(super) corners: [&'static str; 4],
    /// The bars of a chart, and the pointer across it.
    pub(super) solid: &'static str,
    pub(super) shaded: &'static str,
    pub(super) cursor: &'static str,
    pub(super) spinner: &'static [&'static str],
    pub(super) border: border::Set<'static>,
}

pub(super) const UNICODE: Glyphs = Glyphs {
    discs: Some(["●", "○"]),
    empty: "·",
    landing: "▼",
    last: "◆",
    winning: "★",
    left: "◄",
    right: "►",
    across_keys: "← →",
    up_down_keys: "↑ ↓",
    all_arrow_keys: "←↑↓→",
    crossing: "┼",
    corners: ["┏", "┓", "┗", "┛"],
    solid: "▆",
    shaded: "░",
    cursor: "┃",
    spinner: &["▖", "▘", "▝", "▗"],
    border: border::ROUNDED,
};

pub(super) const ASCII: Glyphs = Glyphs {
    discs: None,
    empty: ".",
    landing: "v",
    last: "+",
    winning: "*",
    left: "<",
    right: ">",
    across_keys: "h l",
    up_down_keys: "k j",
    all_arrow_keys: "hjkl",
    crossing: "+",
    corners: ["/", "\\", "\\", "/"],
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
