//! Writing a crate to disk, and measuring one run of cargo on it.

use std::{
    env, fs,
    path::{Path, PathBuf},
    process::{self, Command},
    time::Instant,
};

/// Tells a copy of this program to run cargo and report what it used. Peak memory is kept for all
/// of a process's children together, so each run needs a parent of its own.
const METER: &str = "--meter";

pub struct Usage {
    pub seconds: f64,
    pub cpu_seconds: f64,
    pub mebibytes: f64,
}

/// What cargo is timed on.
#[derive(Clone, Copy, PartialEq)]
enum Work {
    Check,
    ColdBuild { profile: &'static str },
}

pub struct Crate {
    pub name: String,
    directory: PathBuf,
    source: String,
    work: Work,
    expected_error: Option<&'static str>,
}

fn scratch() -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join("compile_time")
}

impl Crate {
    /// A crate that is checked again after an edit.
    pub fn user(name: &str, source: &str) -> Self {
        Self::new(name, super::FACADE, source, Work::Check)
    }

    /// An empty crate that is built from nothing, with its dependencies.
    pub fn cold(name: &str, dependencies: &str, profile: &'static str) -> Self {
        Self::new(name, dependencies, "", Work::ColdBuild { profile })
    }

    fn new(name: &str, dependencies: &str, source: &str, work: Work) -> Self {
        let directory = scratch().join(name.replace(|c: char| !c.is_ascii_alphanumeric(), "_"));
        fs::create_dir_all(directory.join("src")).unwrap();
        let manifest = format!(
            "[package]\nname = 'user'\nedition = '2024'\n[workspace]\n[dependencies]\n{dependencies}"
        );
        let (name, source) = (name.into(), source.into());
        Self { name, directory, source, work, expected_error: None }
            .with_file("Cargo.toml", &manifest)
            .with_file("Cargo.lock", include_str!("../../Cargo.lock"))
    }

    pub fn with_file(self, path: &str, contents: &str) -> Self {
        fs::write(self.directory.join(path), contents).unwrap();
        self
    }

    pub fn failing_with(self, error: &'static str) -> Self {
        Self { expected_error: Some(error), ..self }
    }

    pub fn measure(&self) -> Usage {
        fs::write(self.directory.join("src/lib.rs"), &self.source).unwrap();
        let (command, profile, target) = match self.work {
            Work::Check => ("check", "dev", scratch().join("target")),
            Work::ColdBuild { profile } => ("build", profile, scratch().join("cold-target")),
        };
        if self.work != Work::Check && target.exists() {
            fs::remove_dir_all(&target).unwrap();
        }
        let output = Command::new(env::current_exe().unwrap())
            .args([METER, command, "--profile", profile, "--offline"])
            .current_dir(&self.directory)
            .env("CARGO_TARGET_DIR", target)
            .env("CARGO_INCREMENTAL", "0")
            .output()
            .unwrap();
        let log = String::from_utf8_lossy(&output.stderr);
        let as_expected = match self.expected_error {
            Some(error) => log.contains(error),
            None => output.status.success() && log.contains(" user v") && !log.contains("warning"),
        };
        assert!(as_expected, "{}: {log:.2000}", self.name);
        let report = String::from_utf8(output.stdout).unwrap();
        let figures: Vec<_> = report.split(' ').map(|figure| figure.parse().unwrap()).collect();
        Usage { seconds: figures[0], cpu_seconds: figures[1] / 1e6, mebibytes: figures[2] / 1024.0 }
    }
}

/// Acts as the meter and exits, if this process was started as one.
pub fn serve() {
    if env::args().nth(1).as_deref() == Some(METER) {
        let start = Instant::now();
        let status = Command::new(env!("CARGO")).args(env::args().skip(2)).status().unwrap();
        let (cpu_microseconds, peak_kibibytes) = children_usage();
        print!("{} {cpu_microseconds} {peak_kibibytes}", start.elapsed().as_secs_f64());
        process::exit(status.code().unwrap_or(1));
    }
}

#[cfg(target_os = "linux")]
fn children_usage() -> (i64, i64) {
    use nix::sys::{
        resource::{UsageWho, getrusage},
        time::TimeValLike,
    };
    let usage = getrusage(UsageWho::RUSAGE_CHILDREN).unwrap();
    ((usage.user_time() + usage.system_time()).num_microseconds(), usage.max_rss())
}

#[cfg(not(target_os = "linux"))]
fn children_usage() -> (f64, f64) {
    (f64::NAN, f64::NAN)
}
