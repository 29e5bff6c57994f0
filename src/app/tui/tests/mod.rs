//! The views under a pretend terminal and clock. `tests/program` has those that need real ones.

mod coaching;
mod harness;
mod looks;
mod playing;
mod robustness;
mod starting;
