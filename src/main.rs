//! The `connect4` program.

fn main() {}
