//! The `connect4` program.

fn main() -> std::process::ExitCode {
    connect4::app::cli::run()
}
