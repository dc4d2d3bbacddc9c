//! Running the real binary, through a shell so that tests read as users type.
#![allow(dead_code, reason = "each test file uses a part")]

pub mod pty;

use std::{
    env, fs,
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

pub struct Ran {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

/// `cargo xtask` points this at the tree that it is checking.
pub fn fixtures() -> PathBuf {
    env::var_os("PARLOR_FIXTURES")
        .map_or(Path::new(env!("CARGO_MANIFEST_DIR")).join("../../fixtures"), PathBuf::from)
}

/// A search path that finds our `parlor` first.
pub fn search_path() -> String {
    let directory = Path::new(env!("CARGO_BIN_EXE_parlor")).parent().unwrap();
    format!("{}:{}", directory.display(), env::var("PATH").unwrap())
}

/// Runs `script` in the fixtures folder.
pub fn sh(script: &str) -> Ran {
    let mut shell = Command::new("sh");
    shell
        .args(["-c", script])
        .env("PATH", search_path())
        .current_dir(fixtures())
        .stdin(Stdio::null());
    let output = shell.output().unwrap();
    let [stdout, stderr] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Ran { status: output.status.code().unwrap_or(-1), stdout, stderr }
}

/// The output of a script that must succeed.
#[track_caller]
pub fn stdout(script: &str) -> String {
    let ran = sh(script);
    assert_eq!(ran.status, 0, "{script}\n{}", ran.stderr);
    ran.stdout
}

/// Checks that a script ends with `status` and a short message that says `expected`.
#[track_caller]
pub fn fails(status: i32, script: &str, expected: &str) {
    let ran = sh(script);
    assert!(
        ran.status == status && ran.stderr.contains(expected),
        "{script}\n[{}] {}",
        ran.status,
        ran.stderr
    );
    assert!(ran.stderr.len() < 1_500, "{script}");
}

/// The text in the body of the page at `path`, without its markup.
pub fn page_text(path: &Path) -> String {
    let page = fs::read_to_string(path).unwrap();
    page.split_once("<body>").unwrap().1.split(['<', '>']).step_by(2).collect()
}
