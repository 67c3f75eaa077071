//! The files that a path on the command line stands for.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use crate::documents::{self, Document};
use crate::handin::CONTEST_HEADER;

/// Enough for a round robin of 120 players, with 100 games between each two.
const LARGEST_RECORDS: usize = 1 << 30;

/// Something to read hand-ins from.
pub struct Source {
    /// Where it is; `-` for standard input.
    path: PathBuf,
    /// Why it won't be read, if that is known already.
    problem: Option<String>,
}

impl Source {
    /// What the table calls it.
    pub fn name(&self) -> String {
        if self.path == Path::new("-") {
            "stdin".to_owned()
        } else {
            self.path.display().to_string()
        }
    }

    /// Whether it is the file at `path`.
    pub fn is(&self, path: &Path) -> bool {
        self.path.canonicalize().is_ok_and(|own| path.canonicalize().is_ok_and(|path| path == own))
    }

    /// The documents in it, or the reason why the system gives no bytes.
    pub fn documents(&self) -> io::Result<Vec<Document>> {
        if let Some(problem) = &self.problem {
            return Err(io::Error::other(problem.clone()));
        }
        let mut input: Box<dyn Read> = if self.path == Path::new("-") {
            Box::new(io::stdin())
        } else {
            Box::new(File::open(&self.path)?)
        };
        // The start shows which limit holds, and a byte past that is enough for a refusal.
        let (header, mut bytes) = (CONTEST_HEADER.join(","), Vec::new());
        input.by_ref().take(header.len() as u64).read_to_end(&mut bytes)?;
        let is_records = bytes == header.as_bytes();
        let most = if is_records { LARGEST_RECORDS } else { documents::most_bytes(&bytes) };
        input.take((most + 1 - bytes.len()) as u64).read_to_end(&mut bytes)?;
        if !is_records {
            Ok(documents::read(&self.name(), &bytes))
        } else if bytes.len() <= most {
            Ok(vec![documents::read_own_table(&self.name(), &bytes)])
        } else {
            let limit = format!("a tournament's records are at most {} GiB long", most >> 30);
            Err(io::Error::other(limit))
        }
    }
}

/// `path` itself or, for a folder, all the files below it, in the order of their names.
pub fn within(path: &Path) -> Vec<Source> {
    let source = |path: &Path, problem: Option<&str>| Source {
        path: path.to_owned(),
        problem: problem.map(str::to_owned),
    };
    // `gridplay check *` names the lock file of each document that is open in Word.
    if path.file_name().is_some_and(|name| name.to_string_lossy().starts_with("~$")) {
        return Vec::new();
    }
    if path == Path::new("-") || !path.is_dir() {
        return vec![source(path, None)];
    }
    let entries = WalkDir::new(path).min_depth(1).sort_by_file_name().into_iter();
    let entries = entries.filter_entry(|entry| !is_system_file(entry) && !is_our_output(entry));
    let sources: Vec<Source> = entries
        .filter_map(|entry| match entry {
            Ok(entry) if entry.file_type().is_dir() => None,
            Ok(entry) if entry.file_type().is_file() => Some(source(entry.path(), None)),
            // A link in someone's archive could lead to any file of ours, and a pipe never ends.
            Ok(entry) => Some(source(entry.path(), Some("links and devices are not followed"))),
            Err(error) => Some(source(error.path().unwrap_or(path), Some(&error.to_string()))),
        })
        .collect();
    if sources.is_empty() {
        vec![source(path, Some("there is no file in this folder"))]
    } else {
        sources
    }
}

fn is_system_file(entry: &DirEntry) -> bool {
    documents::is_system_file(&entry.file_name().to_string_lossy())
}

/// `gridplay check . > marks.csv` must not check the table that it is writing.
#[cfg(unix)]
fn is_our_output(entry: &DirEntry) -> bool {
    let files = rustix::fs::fstat(io::stdout()).ok().zip(rustix::fs::lstat(entry.path()).ok());
    files.is_some_and(|(out, file)| (out.st_dev, out.st_ino) == (file.st_dev, file.st_ino))
}

#[cfg(not(unix))]
fn is_our_output(_: &DirEntry) -> bool {
    false
}

/// Whether standard output goes to a file, rather than to a terminal or a program.
#[cfg(unix)]
pub fn is_output_a_file() -> bool {
    use rustix::fs::{FileType, fstat};
    fstat(io::stdout())
        .is_ok_and(|out| FileType::from_raw_mode(out.st_mode) == FileType::RegularFile)
}

#[cfg(not(unix))]
pub fn is_output_a_file() -> bool {
    !io::IsTerminal::is_terminal(&io::stdout())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::documents::{Content, LARGEST_FILE};

    #[test]
    fn the_records_of_a_tournament_may_be_larger_than_other_files() {
        let row = format!("1,a,b,maxit 4,0,0,1,,1,{},seed=1\n", "x".repeat(1000));
        let rows = row.repeat(LARGEST_FILE / row.len() + 1);
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, format!("{}\n{rows}", CONTEST_HEADER.join(","))).unwrap();
        let documents = within(file.path())[0].documents().unwrap();
        assert!(matches!(documents[0].content, Ok(Content::Table(_))));
    }
}
