//! Users' text: reading it in bounded memory, and making it safe to print.

pub(crate) mod lines;
pub(crate) mod sanitize;
pub(crate) mod words;
