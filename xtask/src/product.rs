//! Building and running what is checked.

use std::{
    env,
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

use anyhow::{Context, Result, ensure};
use itertools::chain;
use serde_json::{Deserializer, Value};

pub fn workspace() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask is inside the workspace")
}

#[derive(Clone)]
pub struct Product {
    pub binary: PathBuf,
    /// The test program that takes the insta snapshots.
    pub snapshot_tests: PathBuf,
}

impl Product {
    pub fn build() -> Result<Self> {
        // With `--workspace` the features match a plain `cargo test`, so its build is reused.
        let built = Command::new(env!("CARGO"))
            .args(["test", "--quiet", "--workspace", "--test", "snapshots", "--no-run"])
            .arg("--message-format=json-render-diagnostics")
            .current_dir(workspace())
            .stderr(Stdio::inherit())
            .output()?;
        ensure!(built.status.success(), "the build failed");
        let messages: Vec<Value> =
            Deserializer::from_slice(&built.stdout).into_iter().collect::<Result<_, _>>()?;
        let executable = |name: &str| {
            let mut named = messages.iter().filter(|message| message["target"]["name"] == name);
            let path = named.find_map(|message| message["executable"].as_str());
            path.map(PathBuf::from).with_context(|| format!("cargo built no `{name}`"))
        };
        Ok(Self { binary: executable("parlor")?, snapshot_tests: executable("snapshots")? })
    }

    /// What a shell prints for `command` in `directory`, errors included, and any failing status.
    pub fn shell(&self, directory: &Path, command: &str) -> Result<String> {
        let path = env::var_os("PATH").unwrap_or_default();
        let path = env::join_paths(chain!(
            self.binary.parent().map(PathBuf::from),
            env::split_paths(&path)
        ))?;
        let script = format!("exec 2>&1\n{}", command.replace("cargo run -p cli --", "parlor"));
        let output = Command::new("sh")
            .args(["-c", &script])
            .env("PATH", path)
            .current_dir(directory)
            .stdin(Stdio::null())
            .output()?;
        let status =
            if output.status.success() { String::new() } else { format!("[{}]\n", output.status) };
        Ok(String::from_utf8(output.stdout)? + &status)
    }
}
