//! The `dexsmith` command.

fn main() -> std::process::ExitCode {
    dexsmith::cli::run_cli(std::env::args_os()).into()
}
