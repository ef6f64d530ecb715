//! Runs the lab as a user does.
#![allow(dead_code, reason = "each test file uses a part")]

use std::io::Write;
use std::process::{Child, Command, Output, Stdio};

/// The arguments are separated by spaces.
pub fn spawn(arguments: &str) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_patolli-lab"));
    command.args(arguments.split(' ')).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command.spawn().unwrap()
}

fn run(arguments: &str, input: &[u8]) -> Output {
    let mut child = spawn(arguments);
    let mut stdin = child.stdin.take().unwrap();
    std::thread::scope(|scope| {
        scope.spawn(move || stdin.write_all(input));
        child.wait_with_output().unwrap()
    })
}

/// The lines printed by a command that must succeed.
pub fn answers(arguments: &str, input: impl AsRef<[u8]>) -> Vec<String> {
    let output = run(arguments, input.as_ref());
    assert!(output.status.success(), "{arguments}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap().lines().map(String::from).collect()
}

/// The message of a command that must fail.
pub fn refusal(arguments: &str) -> String {
    let output = run(arguments, b"");
    assert!(
        matches!(output.status.code(), Some(1 | 2)) && output.stdout.is_empty(),
        "{arguments}: {output:?}"
    );
    String::from_utf8(output.stderr).unwrap()
}

/// The first number after the colon, on the first line that contains `label`.
pub fn figure(lines: &[String], label: &str) -> f64 {
    let line =
        lines.iter().find(|line| line.contains(label)).unwrap_or_else(|| panic!("no {label} in {lines:?}"));
    line.split_once(": ").unwrap().1.split(' ').next().unwrap().parse().unwrap()
}

pub fn vectors(name: &str) -> String {
    std::fs::read_to_string(format!("{}/../../tests/vectors/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}
