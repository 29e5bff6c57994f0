//! Tests of the `connect4` program as people and scripts run it, and of the library as its users
//! see it. They make one binary, which links once.

mod analysis;
mod bot_commands;
#[cfg(unix)]
mod bots;
mod coach;
mod computer;
mod console_coach;
mod described;
#[cfg(unix)]
mod docs;
mod each_line;
mod friends;
#[cfg(unix)]
mod full_screen;
mod games;
mod help;
mod input;
#[cfg(unix)]
mod kaggle;
mod learning;
mod network;
mod notes;
#[cfg(unix)]
mod opponent;
#[cfg(unix)]
mod other_files;
#[cfg(unix)]
mod picture;
mod progress;
#[cfg(unix)]
mod pty;
mod record;
mod rules;
mod saves;
mod sentences;
mod shake;
mod solve;
mod starts;
mod support;
#[cfg(unix)]
mod terminal;
mod tic_tac_toe;
mod ugi;
mod upkeep;
#[cfg(windows)]
mod windows;
#[cfg(windows)]
mod windows_console;
