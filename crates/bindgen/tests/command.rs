use std::process::{Command, Output};

fn run(argument: &str) -> Output {
    Command::new(env!("CARGO_BIN_EXE_wasm-bindgen")).arg(argument).output().unwrap()
}

#[test]
fn its_version_is_that_of_the_games_library() {
    let answer = String::from_utf8(run("--version").stdout).unwrap();
    let version = answer.split_whitespace().nth(1).unwrap();
    let lock = include_str!("../../../Cargo.lock").replace('\r', "");
    assert!(lock.contains(&format!("name = \"wasm-bindgen\"\nversion = \"{version}\"")), "{answer}");
}

#[test]
fn an_option_that_it_lacks_is_refused_and_not_ignored() {
    let output = run("--target=nodejs");
    assert!(!output.status.success());
    assert!(String::from_utf8_lossy(&output.stderr).contains("--target=nodejs needs the whole command"));
}
