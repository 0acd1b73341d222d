//! A command, and where its input and output go.

use std::env;
use std::ffi::{OsStr, OsString};
use std::path::{self, Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::Language;
use crate::protocol::StackSignal;
use crate::system::is_executable;

/// A file with one of these endings is data, even where a command names it.
const DATA_ENDINGS: [&str; 9] = ["in", "out", "txt", "ans", "ok", "dat", "csv", "log", "tmp"];
/// These have no row in `LANGUAGES`, but they too run the file that follows them.
const SCRIPT_RUNNERS: [&str; 6] = ["sh", "bash", "ruby", "perl", "php", "lua"];

/// Where a program runs, and how it gets its input.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Io {
    /// In the current folder, with the standard streams.
    Streams,
    /// In a new folder that holds only the input file. It must write the output file.
    Files,
    /// In such a folder, with the standard streams too. It may use either.
    Either,
    /// In a new, empty folder, with the standard streams.
    PrivateStreams,
    /// In a new folder, from the input file to standard output.
    InputFile,
    /// In a new, empty folder, from standard input to the output file.
    OutputFile,
}

impl Io {
    /// A new folder, with just one way in and one way out.
    #[must_use]
    pub fn only(reads_file: bool, writes_file: bool) -> Self {
        match (reads_file, writes_file) {
            (true, true) => Self::Files,
            (true, false) => Self::InputFile,
            (false, true) => Self::OutputFile,
            (false, false) => Self::PrivateStreams,
        }
    }

    /// Whether the input is in the input file alone.
    #[must_use]
    pub fn reads_file(self) -> bool {
        matches!(self, Self::Files | Self::InputFile)
    }

    /// Whether the output must be in the output file.
    #[must_use]
    pub fn writes_file(self) -> bool {
        matches!(self, Self::Files | Self::OutputFile)
    }
}

/// Something to run.
#[derive(Clone, Debug)]
pub struct Program {
    /// The executable and its arguments. No shell reads them.
    pub command: Vec<OsString>,
    /// Variables to add to its environment.
    pub env: Vec<(OsString, OsString)>,
    /// Where it runs.
    pub io: Io,
    /// The names of the input file and the output file, unless it uses [`Io::Streams`].
    pub files: [String; 2],
    /// Its language, where that is known.
    pub language: Option<&'static Language>,
    /// The source file that it was built from.
    pub source: Option<PathBuf>,
    /// The source as its messages name it, which may be a copy. For a command, its script.
    pub code: Option<PathBuf>,
    /// What must change in the source before a judge takes it.
    pub needed_edits: Option<String>,
    pub(crate) last_signal: Option<StackSignal>,
}

impl Program {
    /// A command that runs in the current folder. `stem` names its files: `STEM.in` and `STEM.out`.
    ///
    /// # Panics
    /// If `command` is empty.
    #[must_use]
    pub fn new(command: Vec<OsString>, stem: &str) -> Self {
        let language = Language::run_by(&command[0]);
        let files = ["in", "out"].map(|ending| format!("{stem}.{ending}"));
        let code =
            command.iter().map(PathBuf::from).find(|it| Language::of(it).is_some() && it.is_file());
        let (env, source, needed_edits, last_signal) = Default::default();
        Self {
            command,
            env,
            io: Io::Streams,
            files,
            language,
            source,
            code,
            needed_edits,
            last_signal,
        }
    }

    /// The same program, made to print its stack when it is ended at a limit, if its language and
    /// this system can. C and C++ must be [`sanitized`](crate::Builder::sanitized) for that.
    #[must_use]
    pub fn with_stack_dump(mut self) -> Self {
        if let Some((signal, env)) = self.language.and_then(|it| it.stack_dump) {
            self.env.extend(env.iter().map(|&(name, value)| (name.into(), value.into())));
            self.last_signal = cfg!(unix).then_some(signal);
        }
        self
    }

    /// The same program, run in a new folder. Its own code is named by absolute paths, so that it
    /// is still found. Nothing else leads from there back to the current folder.
    #[must_use]
    pub fn in_private_folder(mut self, io: Io) -> Self {
        if std::mem::replace(&mut self.io, io) != Io::Streams {
            return self;
        }
        let words = self.command.clone();
        for (index, word) in words.iter().enumerate() {
            let before = &words[..index];
            let last = before.last().and_then(|word| word.to_str());
            if matches!(last, Some("-cp" | "-classpath" | "--class-path")) {
                self.command[index] = absolute_list(word);
            } else if is_code(Path::new(word), before) {
                self.command[index] = absolute(Path::new(word));
            }
        }
        // `java Main` and `python3 -m solution` look for their code in the current folder.
        let classes = env::var_os("CLASSPATH").unwrap_or(".".into());
        self.env.push(("CLASSPATH".into(), absolute_list(&classes)));
        let mut modules = env::var_os("PYTHONPATH");
        if words.iter().any(|word| word == "-m") {
            let others = modules.iter().flat_map(env::split_paths);
            modules = env::join_paths([".".into()].into_iter().chain(others)).ok();
        }
        self.env.extend(modules.map(|list| ("PYTHONPATH".into(), absolute_list(&list))));
        self.env.push(("PYTHONDONTWRITEBYTECODE".into(), "1".into()));
        self
    }
}

/// Whether a word of a command, which follows the words `before`, names a program or a script.
fn is_code(word: &Path, before: &[OsString]) -> bool {
    let has_folder = word.components().count() > 1;
    let Some(previous) = before.iter().rev().find(|it| !it.to_string_lossy().starts_with('-'))
    else {
        return has_folder;
    };
    let name = Path::new(previous).file_stem().unwrap_or_default().to_string_lossy();
    let is_script = Language::run_by(previous).is_some()
        || SCRIPT_RUNNERS.contains(&name.trim_end_matches(|it: char| !it.is_alphabetic()));
    word.is_file()
        && match word.extension().and_then(OsStr::to_str) {
            _ if is_script => true,
            // A bare name that is no script is searched on PATH, or is an argument.
            _ if has_folder && is_executable(word) => true,
            Some(ending) => !DATA_ENDINGS.contains(&ending),
            None => false,
        }
}

fn absolute(path: &Path) -> OsString {
    path::absolute(Path::new(".").join(path)).unwrap_or_else(|_| path.into()).into()
}

fn absolute_list(list: &OsStr) -> OsString {
    env::join_paths(env::split_paths(list).map(|path| absolute(&path))).unwrap_or(list.into())
}
