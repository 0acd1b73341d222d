//! A language's compiler and interpreter on this machine, and whether they work.

use std::ffi::OsString;
use std::path::{self, Path, PathBuf};
use std::sync::OnceLock;
use std::{env, fs};

use super::{BUILD_LIMITS, BuildError, Builder};
use crate::folder::no_room;
use crate::language::{PYPY, Tool, Whereabouts};
use crate::{LANGUAGES, Language, Limits, Rule, Runner, system};

#[derive(Debug)]
pub struct Toolchain {
    /// The language as it runs here.
    pub language: &'static Language,
    pub compiler: Vec<OsString>,
    /// Empty if programs run by themselves.
    pub interpreter: Vec<OsString>,
    /// Whether a trivial source can be linked statically, or why it does not run at all. It is
    /// found out only once a source has failed.
    pub trial: OnceLock<Result<bool, String>>,
}

impl Builder {
    pub(super) fn toolchain(
        &self,
        runner: &mut Runner,
        language: &'static Language,
    ) -> Result<&Toolchain, BuildError> {
        let row =
            LANGUAGES.iter().position(|it| it.endings == language.endings).expect("it is a row");
        let found = self.toolchains[row].get_or_init(|| self.find_tools(runner, &LANGUAGES[row]));
        found.as_ref().map_err(|reason| BuildError::Unsupported(reason.clone()))
    }

    fn find_tools(
        &self,
        runner: &mut Runner,
        language: &'static Language,
    ) -> Result<Toolchain, String> {
        let compiler = language.compiler.as_ref().map(|tool| candidates(tool, language, None));
        let compiler = compiler.transpose()?.map(|mut found| found.remove(0));
        let (mut runs_as, mut interpreter) = (language, Vec::new());
        if let Some((tool, whereabouts)) = &language.interpreter {
            // An older `java` cannot run what a newer `javac` has built.
            let home = compiler.as_ref().and_then(|words| fs::canonicalize(&words[0]).ok());
            let found = candidates(tool, language, home.as_deref().and_then(Path::parent))?;
            // A stub, such as the Microsoft Store's `python`, gives no answer.
            let answer = found.iter().find_map(|words| {
                let asking =
                    words.iter().cloned().chain(whereabouts.arguments.iter().map(Into::into));
                Some((words, self.run_tool(runner, language, asking.collect()).ok()?))
            });
            let (words, printed) = answer.unwrap_or((&found[0], String::new()));
            runs_as = if printed.lines().any(|line| line == "pypy") { &PYPY } else { language };
            // Arguments in the variable may be the wrapper's own, so then it stays.
            let real = real_path(&printed, whereabouts).filter(|_| words.len() == 1);
            interpreter = real.map_or(words.clone(), |path| vec![path.into()]);
            if language.least_stack > 0 {
                let deeper =
                    system::with_stack(interpreter[0].as_ref(), language.least_stack, self.root());
                interpreter[0] = deeper.map_err(|error| no_room(error).to_string())?.into();
            }
        }
        let compiler = compiler.unwrap_or(interpreter.clone());
        Ok(Toolchain { language: runs_as, compiler, interpreter, trial: OnceLock::new() })
    }

    /// Shows that a trivial source in `language` builds and runs. Only then is a failure the
    /// source's own.
    ///
    /// # Errors
    /// If it does not, with what the tools said.
    pub fn ensure_works(
        &self,
        runner: &mut Runner,
        language: &'static Language,
    ) -> Result<(), BuildError> {
        let tools = self.toolchain(runner, language)?;
        let trial = tools.trial.get_or_init(|| {
            let wants_static = Rule::find(self.rules, language).build.contains("-static");
            match self.try_trivial(runner, tools, true) {
                Err(BuildError::Compile(_)) if wants_static => {
                    self.try_trivial(runner, tools, false)
                }
                tried => tried,
            }
            .map_err(|error| {
                format!("even a trivial {} program fails on this machine: {error}", language.name)
            })
        });
        trial.clone().map(drop).map_err(BuildError::Unsupported)
    }

    /// Returns `is_static`, if it works.
    fn try_trivial(
        &self,
        runner: &mut Runner,
        tools: &Toolchain,
        is_static: bool,
    ) -> Result<bool, BuildError> {
        let language = tools.language;
        let file = self.root().join("trivial").with_extension(language.endings[0]);
        fs::write(&file, language.trivial).map_err(no_room)?;
        let program = self.compile(
            runner,
            tools,
            &file,
            language.dialects[0],
            &self.flags(language, is_static),
        )?;
        let limits = Limits { stack: self.stack.max(language.least_stack), ..BUILD_LIMITS };
        match self.run_within(runner, &program, limits)? {
            printed if printed.trim_end().ends_with("ok") => Ok(is_static),
            _ => Err(BuildError::Unsupported("it does not print what it should".into())),
        }
    }
}

fn real_path(printed: &str, Whereabouts { opening, ending, .. }: &Whereabouts) -> Option<PathBuf> {
    let path = printed.lines().find_map(|line| line.trim().strip_prefix(opening))?;
    which::which(format!("{path}{ending}")).ok()
}

/// The commands for a tool, with the best first. A variable may hold arguments too, as in
/// `CXX="ccache g++"`.
fn candidates(
    Tool(variable, names): &Tool,
    language: &Language,
    folder: Option<&Path>,
) -> Result<Vec<Vec<OsString>>, String> {
    let locate = |name: &Path| path::absolute(which::which(name).ok()?).ok().map(OsString::from);
    let Some(chosen) = env::var(variable).ok().filter(|value| !value.trim().is_empty()) else {
        let places =
            folder.map(|it| it.join(names[0])).into_iter().chain(names.iter().map(Into::into));
        let found = Vec::from_iter(places.filter_map(|place| Some(vec![locate(&place)?])));
        let missing = format!(
            "{} needs {}, which is not on PATH. Install it, or set {variable}",
            language.name, names[0]
        );
        return if found.is_empty() { Err(missing) } else { Ok(found) };
    };
    let with_arguments = || {
        let words = shell_words::split(&chosen).ok()?;
        let (name, arguments) = words.split_first()?;
        Some([locate(name.as_ref())?].into_iter().chain(arguments.iter().map(Into::into)).collect())
    };
    let command = locate(chosen.as_ref()).map(|whole| vec![whole]).or_else(with_arguments);
    command.map(|it| vec![it]).ok_or(format!("{variable} names {chosen:?}, which is not found"))
}
