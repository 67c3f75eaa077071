//! A PostgreSQL cluster of the tests' own, on loopback.

use std::net::TcpListener;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::{env, fs};

/// PostgreSQL refuses to run as root.
const NOBODY: u32 = 65534;

/// Stops the cluster and deletes it once its standard input closes, however the tests end.
const CLEANUP_SCRIPT: &str = r#"read _; "$0" stop -s -m immediate -D "$1/data"; rm -rf "$1""#;

pub struct Cluster {
    folder: PathBuf,
    pub port: u16,
    cleanup: Child,
}

impl Cluster {
    pub fn new() -> Cluster {
        let folder = tempfile::tempdir().unwrap().keep();
        if rustix::process::geteuid().is_root() {
            std::os::unix::fs::chown(&folder, Some(NOBODY), Some(NOBODY)).unwrap();
        }
        let mut cleanup = unprivileged("sh".as_ref());
        cleanup.args(["-c", CLEANUP_SCRIPT]).arg(program("pg_ctl")).arg(&folder).process_group(0);
        let cleanup = cleanup.stdin(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();

        let reserved = TcpListener::bind("127.0.0.1:0").unwrap();
        let cluster = Cluster { folder, port: reserved.local_addr().unwrap().port(), cleanup };
        cluster.run("initdb", &["-U", "gridplay", "-A", "trust", "--no-sync", "--no-locale"]);
        // Without synchronous commits a crash loses the latest writes, unless the server asks for
        // them itself, as it must.
        let careless = "synchronous_commit = off\nwal_writer_delay = 10s\nfsync = off\n";
        fs::write(cluster.folder.join("data/postgresql.auto.conf"), careless).unwrap();
        drop(reserved);
        cluster.start();
        cluster
    }

    pub fn start(&self) {
        let options = format!("-h 127.0.0.1 -p {} -k ''", self.port);
        self.run("pg_ctl", &["start", "--wait", "--log", "log", "--options", &options]);
    }

    /// Stops as in a crash, with no checkpoint.
    pub fn crash(&self) {
        self.run("pg_ctl", &["stop", "--wait", "--mode", "immediate"]);
    }

    /// Runs SQL, or a dump, in the database at `url`, and returns the rows.
    pub fn psql(url: &str, sql: &str) -> String {
        let mut script = tempfile::NamedTempFile::new().unwrap();
        std::io::Write::write_all(&mut script, sql.as_bytes()).unwrap();
        let mut psql = Command::new(program("psql"));
        output(psql.args(["-XqAt", "-v", "ON_ERROR_STOP=1", "-d", url, "-f"]).arg(script.path()))
    }

    fn run(&self, name: &str, arguments: &[&str]) {
        let mut command = unprivileged(&program(name));
        output(command.args(arguments).current_dir(&self.folder).env("PGDATA", "data"));
    }
}

impl Drop for Cluster {
    fn drop(&mut self) {
        // Waiting closes its standard input.
        self.cleanup.wait().unwrap();
    }
}

fn output(command: &mut Command) -> String {
    let output = command.output().unwrap_or_else(|error| {
        panic!("{command:?}: {error} (as root, the tests run PostgreSQL as user {NOBODY})")
    });
    assert!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

fn unprivileged(program: &Path) -> Command {
    let mut command = Command::new(program);
    command.current_dir("/").env("LC_ALL", "C");
    if rustix::process::geteuid().is_root() {
        command.uid(NOBODY).gid(NOBODY);
    }
    command
}

fn program(name: &str) -> PathBuf {
    let folders: Vec<PathBuf> = match env::var_os("GRIDPLAY_POSTGRES_BIN") {
        Some(folder) if !folder.is_empty() => vec![folder.into()],
        _ => {
            let debian = fs::read_dir("/usr/lib/postgresql").into_iter().flatten().flatten();
            let path = env::var_os("PATH").unwrap_or_default();
            env::split_paths(&path)
                .chain(debian.map(|version| version.path().join("bin")))
                .collect()
        }
    };
    // The other programs lie beside the real initdb, but not always beside a link to it.
    let initdb = folders.iter().find_map(|folder| folder.join("initdb").canonicalize().ok());
    let advice =
        "PostgreSQL is missing: install it, or set GRIDPLAY_POSTGRES_BIN to initdb's folder";
    initdb.expect(advice).with_file_name(name)
}
