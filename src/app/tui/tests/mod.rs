//! The views under a pretend terminal and clock. `tests/program` has those that need real ones.

mod both_front_ends;
mod coaching;
mod every_action;
mod family;
mod harness;
mod learning;
mod looks;
mod nothing_lost;
mod playing;
mod robustness;
mod starting;
mod visits;
