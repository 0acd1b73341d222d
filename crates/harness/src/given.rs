//! Tests from the user's own files: an input, a `--save` folder, a pack, or a folder of inputs.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use gridfall_input::{ReadError, Reader};
use gridfall_runner::at;

use crate::{Error, Group, Host, Judge, LazyTest, Problem, Verdict, check};

/// The endings of inputs. A file with no ending, or with a number for one, is an input too.
pub const INPUT_ENDINGS: [&str; 4] = ["in", "txt", "inp", "dat"];
const ANSWER_ENDINGS: [&str; 4] = ["out", "ans", "ok", "a"];
/// In a name such as `input3.txt`, what may stand in place of `input` in the answer's name.
const ANSWER_WORDS: [&str; 3] = ["expected", "answer", "output"];
const OTHER_WORDS: [&str; 4] = ["actual", "stderr", "readme", "report"];

/// What was found in the user's files.
#[derive(Debug)]
pub struct Given<P: Problem> {
    /// The inputs that are legal for the judge. Each gets gridfall's own answer.
    pub tests: Vec<LazyTest<P>>,
    /// A sentence for each input that was left out, and for each given answer that is wrong.
    pub notes: Vec<String>,
}

/// Reads the tests at `paths`, each of which is an input file or a folder.
///
/// # Errors
/// If a path cannot be read, a folder holds no input, or the solver gives up.
pub fn load_tests<P: Problem>(
    host: &Host,
    judge: &'static Judge,
    paths: &[PathBuf],
) -> Result<Given<P>, Error> {
    let files = paths.iter().map(|path| inputs_at(path)).collect::<Result<Vec<_>, _>>()?.concat();
    let (tests, notes): (Vec<_>, Vec<_>) =
        host.map(files.len(), |index| load::<P>(judge, &files[index]))?.into_iter().unzip();
    let tests = Vec::from_iter(tests.into_iter().flatten());

    // A pack names each test's group. Any other test counts for each group whose limits it keeps.
    let is_pack = tests.iter().any(|(_, is_named)| *is_named);
    let most_groups = if is_pack { 1 } else { usize::MAX };
    let mut tests = Vec::from_iter(tests.into_iter().map(|(test, _)| test));
    tests.iter_mut().for_each(|test| test.groups.truncate(most_groups));
    Ok(Given { tests, notes: notes.into_iter().flatten().collect() })
}

fn inputs_at(path: &Path) -> Result<Vec<PathBuf>, Error> {
    if !fs::metadata(path).map_err(at(path))?.is_dir() {
        return Ok(vec![path.into()]);
    }
    let folder = if path.join("problem.yaml").exists() { path.join("data") } else { path.into() };
    let is_hidden =
        |entry: &walkdir::DirEntry| entry.depth() > 0 && name_of(entry.path()).starts_with('.');
    let mut inputs = Vec::new();
    for entry in walkdir::WalkDir::new(folder).into_iter().filter_entry(|entry| !is_hidden(entry)) {
        let file = entry.map_err(|error| at(path)(error.into()))?.into_path();
        inputs.extend(Some(file).filter(|file| file.is_file() && is_input(file)));
    }
    // So that `test2` comes before `test10`.
    inputs.sort_by(|one, other| natord::compare(&one.to_string_lossy(), &other.to_string_lossy()));
    if inputs.is_empty() { Err(Error::NoInputs(path.into())) } else { Ok(inputs) }
}

fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

fn is_input(file: &Path) -> bool {
    let name = name_of(file).to_lowercase();
    let ending = name.rsplit_once('.').map_or("", |parts| parts.1);
    let is_other = ANSWER_WORDS.iter().chain(&OTHER_WORDS).any(|word| name.starts_with(word));
    ending == "in"
        || (!is_other
            && (INPUT_ENDINGS.contains(&ending) || ending.chars().all(|it| it.is_ascii_digit())))
}

fn answer_for(input: &Path) -> Option<PathBuf> {
    let name = name_of(input);
    let by_word = ANSWER_WORDS.map(|word| input.with_file_name(name.replacen("input", word, 1)));
    let by_ending = ANSWER_ENDINGS.map(|ending| input.with_extension(ending));
    by_word.into_iter().chain(by_ending).find(|file| file != input && file.is_file())
}

/// A test, and whether a pack names its group.
type Loaded<P> = (LazyTest<P>, bool);

/// The test unless it is not legal, and a note if there is something to say.
fn load<P: Problem>(
    judge: &'static Judge,
    file: &Path,
) -> Result<(Option<Loaded<P>>, Option<String>), Error> {
    let name = file.display().to_string();
    let left_out = |reason| {
        Ok((
            None,
            Some(format!(
                "{name} is left out, because it is not legal for {}: {reason}",
                judge.name
            )),
        ))
    };
    // The program gets the clean text, whatever line ends or titles the file has.
    let text = read::<P>(file).map(|input| P::input_text(&input));
    let (input, text) = match text.and_then(|text| Ok((P::validate(&text[..], judge, None)?, text)))
    {
        Ok(legal) => legal,
        Err(ReadError::Io(error)) => return Err(at(file)(error).into()),
        Err(reason) => return left_out(reason),
    };
    // A pipe can be read only once.
    let (path, kept) = (file.to_owned(), (!file.is_file()).then(|| input.clone()));
    let again = move || read::<P>(&path).map_err(|error| at(&path)(io::Error::other(error)).into());
    let mut test = LazyTest::<P>::new(name, move || kept.clone().map_or_else(&again, Ok));
    let admits = |group: &&Group| P::validate(&text[..], judge, Some(group)).is_ok();
    let named = named_group(judge, file).filter(admits);
    test.groups = named.map_or_else(|| judge.groups.iter().filter(admits).collect(), |it| vec![it]);
    let test = (test, named.is_some());

    let Some(answer) = answer_for(file) else { return Ok((Some(test), None)) };
    let verdict = check::<P>(judge, &input, &mut None, File::open(&answer).map_err(at(&answer))?)?;
    let note =
        format!("{} is not a right answer, so gridfall's own is used: {verdict}", answer.display());
    Ok((Some(test), (verdict != Verdict::Accepted).then_some(note)))
}

fn read<P: Problem>(file: &Path) -> Result<P::Input, ReadError> {
    P::read(Reader::new(File::open(file)?))
}

/// The group that a pack gives to a test: in its name, in its folder's name, or in `cases.tsv`.
fn named_group(judge: &'static Judge, file: &Path) -> Option<&'static Group> {
    let (name, folder) = (name_of(file), file.parent()?);
    let number: Option<usize> = name.trim_matches(|it: char| !it.is_ascii_digit()).parse().ok();
    let table = fs::read_to_string(folder.join("cases.tsv")).unwrap_or_default();
    let listed = number.and_then(|number| table.lines().nth(number)?.split('\t').nth(2));
    let in_name = name
        .split_once('-')
        .filter(|parts| parts.0.parse::<usize>().is_ok())
        .and_then(|parts| parts.1.split('-').next());
    [listed, Some(&name_of(folder)), in_name]
        .into_iter()
        .flatten()
        .find_map(|name| judge.group(name))
}
