//! The words that work at every prompt.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Request {
    Undo,
    Redo,
    Save,
    Load,
    Resume,
    Level,
    Hint,
    Hints,
    Review,
    Replay,
    Back,
    New,
    Resign,
    FullScreen,
    Help,
    Quit,
}

impl Request {
    /// No request is a single letter, since that may be a column.
    pub(super) fn parse(word: &str) -> Option<Self> {
        Some(match word.to_ascii_lowercase().as_str() {
            "undo" => Self::Undo,
            "redo" => Self::Redo,
            "save" => Self::Save,
            "load" => Self::Load,
            "resume" => Self::Resume,
            "level" => Self::Level,
            "hint" => Self::Hint,
            "hints" => Self::Hints,
            "review" => Self::Review,
            "replay" => Self::Replay,
            "back" => Self::Back,
            "new" => Self::New,
            "resign" => Self::Resign,
            "tui" => Self::FullScreen,
            "help" | "?" => Self::Help,
            "quit" | "exit" => Self::Quit,
            _ => return None,
        })
    }
}

pub(super) fn yes_or_no(word: &str) -> Option<bool> {
    match word.to_ascii_lowercase().as_str() {
        "yes" | "y" => Some(true),
        "no" | "n" => Some(false),
        _ => None,
    }
}
