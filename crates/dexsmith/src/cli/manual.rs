//! `completions` and `manual`, which are generated from the definitions of the commands.

use std::path::Path;

use clap::Command;
use clap_complete::Shell;
use clap_mangen::Man;

use super::{
    destination::write_output,
    error::{CliError, ExitStatus},
};
use crate::{error::IoResultExt, output::write_files};

pub fn write_completions(mut root_command: Command, shell: Shell) -> Result<ExitStatus, CliError> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut root_command, "dexsmith", &mut script);
    write_output(None, &String::from_utf8_lossy(&script))?;
    Ok(ExitStatus::Success)
}

pub fn write_manual_pages(root_command: Command, directory: &Path) -> Result<ExitStatus, CliError> {
    let mut root_command = root_command.disable_help_subcommand(true);
    root_command.build();
    let mut pages = Vec::new();
    for command in [&root_command].into_iter().chain(root_command.get_subcommands()) {
        let page = Man::new(command.clone()).source(concat!("dexsmith ", env!("CARGO_PKG_VERSION")));
        let mut contents = Vec::new();
        page.render(&mut contents).with_write_path(directory)?;
        pages.push((page.get_filename(), contents));
    }
    write_files(directory, pages.iter().map(|(name, contents)| (name.as_str(), contents.as_slice())))?;
    Ok(ExitStatus::Success)
}
