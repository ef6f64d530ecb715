//! Runs the programs that make files smaller.

use anyhow::{Context, Result, ensure};
use std::{
    io::{ErrorKind, Write},
    process::{Command, Stdio},
};

/// Passes `input` through a program. The site works without any of them, so a missing one is only reported.
pub fn shrink(program: &str, arguments: &str, input: &[u8]) -> Result<Vec<u8>> {
    let mut command = Command::new(program);
    command.args(arguments.split_whitespace()).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut child = match command.stderr(Stdio::piped()).spawn() {
        Err(error) if error.kind() == ErrorKind::NotFound => {
            eprintln!("warning: {program} is not on PATH, so a file is left larger than it need be");
            return Ok(input.to_vec());
        }
        child => child.with_context(|| format!("cannot run {program}"))?,
    };
    // Each of them reads all of its input before it writes.
    let written = child.stdin.take().map(|mut stdin| stdin.write_all(input));
    let output = child.wait_with_output()?;
    ensure!(output.status.success(), "{program}: {}", String::from_utf8_lossy(&output.stderr));
    written.transpose()?;
    Ok(output.stdout)
}
