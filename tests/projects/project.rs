//! A user's project on disk.

use std::{
    env, fs,
    path::{Path, PathBuf},
    process::{Command, Output},
};

pub struct Project {
    pub directory: PathBuf,
    pub variables: Vec<(&'static str, String)>,
}

impl Project {
    pub fn new(name: &str, edition: u16) -> Self {
        Self::with_manifest(name, edition, "")
    }

    /// `rest` continues the manifest from the facade's own table of dependency.
    pub fn with_manifest(name: &str, edition: u16, rest: &str) -> Self {
        let directory = Path::new(env!("CARGO_TARGET_TMPDIR")).join("projects").join(name);
        let project = Self { directory, variables: Vec::new() };
        let facade = env!("CARGO_MANIFEST_DIR");
        let manifest = format!(
            "[package]\nname = '{name}'\nedition = '{edition}'\n[workspace]\n\
             [dependencies.queens-board]\npath = '{facade}'\n{rest}"
        );
        project.write("Cargo.toml", manifest);
        project.write("Cargo.lock", include_str!("../../Cargo.lock"));
        project
    }

    pub fn write(&self, path: &str, contents: impl AsRef<[u8]>) {
        let path = self.directory.join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
    }

    /// Puts a macro call in a constant, which `cargo check` evaluates.
    pub fn call(&self, call: &str) {
        let item = format!("pub const SIZE: usize = size_of_val(&queens_board::{call});");
        self.write("src/lib.rs", format!("extern crate queens_board;\n{item}"));
    }

    pub fn cargo(&self, command: &str) -> Output {
        Command::new(env!("CARGO"))
            .args([command, "--quiet", "--offline", "--message-format=short", "--color=never"])
            .env("CARGO_TARGET_DIR", self.directory.with_file_name("target"))
            .envs(self.variables.iter().cloned())
            .current_dir(&self.directory)
            .output()
            .unwrap()
    }

    /// The errors, a line or a drawing each.
    pub fn check(&self) -> String {
        let output = self.cargo("check");
        let errors = String::from_utf8_lossy(&output.stderr).into_owned();
        assert_eq!(output.status.success(), errors.is_empty(), "{errors:.2000}");
        errors
    }

    #[track_caller]
    pub fn assert_error(&self, cause: &str) {
        let errors = self.check();
        let is_ours = errors.contains(cause) && !errors.contains("error[") && errors.len() < 8000;
        assert!(is_ours, "expected only {cause:?} in:\n{errors:.2000}");
    }
}
