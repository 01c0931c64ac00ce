//! The files of a class, each with its puzzle if everyone had their own.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use crate::failure::{Failure, Outcome};
use crate::names;
use crate::run::Run;

const MAX_FILES: usize = 100_000;

/// One row of a class.
pub struct Submission {
    pub path: PathBuf,
    pub puzzle: Option<PathBuf>,
    /// Why it cannot be marked, if that is known beforehand.
    pub obstacle: Option<String>,
}

/// The files that are named, and those anywhere in the folders that are, in order of their names.
/// Each is paired with the file of `puzzles` that has its stem, and a puzzle that is left gets a row too.
pub fn list(paths: &[PathBuf], puzzles: Option<&Path>, run: &Run) -> Outcome<Vec<Submission>> {
    let (language, mut class) = (run.language, files(paths, run)?);
    let Some(folder) = puzzles else { return Ok(class) };
    let mut by_stem = BTreeMap::new();
    for Submission { path, obstacle, .. } in files(&[folder.into()], run)? {
        if let Some(cause) = obstacle {
            return Err(Failure::Refused(language.in_file(names::shown(&path), cause)));
        } else if let Some((other, _)) = by_stem.insert(names::stem(&path), (path.clone(), false)) {
            return Err(Failure::Refused(
                language.two_puzzles(names::shown(&other), names::shown(&path)),
            ));
        }
    }
    for answer in class.iter_mut().filter(|answer| answer.obstacle.is_none()) {
        match by_stem.get_mut(&names::stem(&answer.path)) {
            Some((puzzle, is_answered)) => {
                (answer.puzzle, *is_answered) = (Some(puzzle.clone()), true)
            }
            None => answer.obstacle = Some(language.no_puzzle_for(names::shown(folder))),
        }
    }
    let unanswered = by_stem.into_values().filter(|(_, is_answered)| !is_answered);
    class.extend(unanswered.map(|(path, _)| Submission {
        path,
        puzzle: None,
        obstacle: Some(language.no_answer_to_puzzle()),
    }));
    Ok(class)
}

fn files(paths: &[PathBuf], run: &Run) -> Outcome<Vec<Submission>> {
    let (language, mut files) = (run.language, Vec::new());
    for path in paths {
        if !path.is_dir() {
            files.push(Submission { path: path.clone(), puzzle: None, obstacle: None });
            continue;
        }
        let is_shown = |entry: &walkdir::DirEntry| {
            let is_hidden =
                entry.depth() > 0 && entry.file_name().as_encoded_bytes().starts_with(b".");
            is_hidden.then(|| run.remark(&language.left_out(names::shown(entry.path())))).is_none()
        };
        for entry in WalkDir::new(path).sort_by_file_name().into_iter().filter_entry(is_shown) {
            let (path, obstacle) = match entry {
                Err(error) => {
                    (error.path().unwrap_or(path).into(), Some(language.reason(&error.into())))
                }
                Ok(entry) if entry.file_type().is_dir() || entry.depth() == 0 => {
                    if !entry.path().read_dir().is_ok_and(|mut children| children.next().is_none())
                    {
                        continue;
                    }
                    (entry.into_path(), Some(language.no_files()))
                }
                // A pipe in a folder would wait for ever.
                Ok(entry) => {
                    let is_odd = entry.path().exists() && !entry.path().is_file();
                    (entry.into_path(), is_odd.then(|| language.not_a_file()))
                }
            };
            files.push(Submission { path, puzzle: None, obstacle });
            if files.len() > MAX_FILES {
                return Err(Failure::Refused(language.too_many_files(MAX_FILES)));
            }
        }
    }
    Ok(files)
}
