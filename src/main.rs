//! The game of Y for the terminal.

fn main() -> std::process::ExitCode {
    game_of_y::run()
}
