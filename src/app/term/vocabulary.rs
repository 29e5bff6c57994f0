//! What Tab may complete at a prompt.

#[derive(Clone, Default)]
pub(crate) struct Vocabulary {
    pub(crate) words: Vec<String>,
    /// The words after which the rest of the line is a file's name.
    pub(crate) before_path: Vec<String>,
    /// Whether the whole line is a file's name.
    pub(crate) only_path: bool,
}
