//! The folder that one student gets back. It names no other student, and none of the coach's paths.

use std::env;
use std::path::{self, MAIN_SEPARATOR, Path};

use anyhow::Result;
use bstr::ByteSlice;
use gridfall_harness::{
    Clue, Counterexample, Error, Failure, Grade, Grading, LazyTest, Report, Settings, stress,
};
use gridfall_input::quoting::excerpt;
use gridfall_replay::Story;
use gridfall_runner::Program;

use super::{Entry, Outcome, SEED, cautions, pages};
use crate::commands::stress::report;
use crate::saved::{FAILURE, Layout, texts_of};

const WIDTH: usize = 100;
pub const HANDOUT: Layout = Layout {
    page: FAILURE.page,
    texts: &["report.txt", FAILURE.texts[0], FAILURE.texts[1], FAILURE.texts[2], FAILURE.texts[3]],
};

/// Examines a solution that is not accepted, and fills its `folder`. Returns its mistake in a few
/// words, and whether the folder could be written.
pub fn write<P: Story>(
    grading: Grading<'_>,
    entry: &Entry,
    tests: &[LazyTest<P>],
    folder: &Path,
) -> Result<(String, Result<()>), Error> {
    let name = last_part(&entry.solution.name);
    let write_plain = |text: String| {
        HANDOUT.write(folder, &[text.as_bytes()], &pages::plain(P::NAME, name, &text))
    };
    let (program, grade) = match &entry.outcome {
        Outcome::Graded(program, grade) => (&**program, grade),
        Outcome::CompileError(message) | Outcome::NotGraded(message) => {
            let message = without_paths(message.as_bytes(), &[&entry.solution.file], name);
            let text = format!(
                "CE: {name} does not compile, and scores 0 of 100.\n\n{}",
                excerpt(&message, 40, 400)
            );
            return Ok(("it does not compile".into(), write_plain(text)));
        }
    };
    let names = Vec::from_iter(tests.iter().map(|test| last_part(&test.name)));
    let hide = |text: &[u8]| {
        let files = [&entry.solution.file].into_iter().chain(&program.code).map(|it| &**it);
        without_paths(text, &Vec::from_iter(files), name)
    };
    let hide_in = |text: &str| String::from_utf8_lossy_owned(hide(text.as_bytes()));
    let test = grade.first_failure().map_or("", |(index, _)| names[index]);
    let mut opening = format!(
        "{}: {name} scores {} of 100 on {}.\nThe first test that it fails is {test}: {}\n",
        entry.verdict(),
        grade.score(),
        grading.judge.name,
        hide_in(&entry.reason())
    );
    opening.extend(
        cautions::of(grading, P::NAME, program, grade, &names).into_iter().map(|it| it + "\n"),
    );

    // Behind the wrong files, there may be a mistake in the logic.
    let (program, grade) =
        grade.detour.as_deref().map_or((program, grade), |(it, apart)| (&it.program, apart));
    let mut settings = Settings::new(grading.host, program, grading.judge, SEED);
    (settings.builder, settings.cases) = (grading.builder, Some(0));
    (settings.allowed, settings.when_tiny) = (grading.allowed(program), grading.allowed(program));
    let given = telling_tests(grade).map(|index| tests[index].renamed(names[index].into()));
    let (mut report, trouble) = match stress(&settings, given.collect(), &|_| {}) {
        Err(Error::Interrupted) => return Err(Error::Interrupted),
        Err(error) => (None, format!("It could not be examined: {}", hide_in(&error.to_string()))),
        Ok(report) => (Some(report), "It did not fail when it was run again.".into()),
    };
    if let Some(found) = report.as_mut().and_then(|it| it.counterexample.as_mut()) {
        let run = &mut found.failed.run;
        (run.stderr, run.output) = (hide(&run.stderr), run.output.as_deref().map(hide));
        for clue in &mut found.clues {
            if let Clue::Exception(text, _) | Clue::Sanitizer(text, _) = clue {
                *text = hide_in(text);
            }
        }
    }
    let Some(report @ Report { counterexample: Some(found), .. }) = &report else {
        let Some((_, failure)) = grade.first_failure() else {
            return Ok(("it uses the wrong files".into(), write_plain(opening)));
        };
        let mistake = format!("it fails only at times, with {}", failure.code());
        return Ok((mistake, write_plain(format!("{opening}{trouble}\n"))));
    };
    let mut shown = Program::clone(program);
    (shown.source, shown.needed_edits) = (shown.source.map(|_| name.into()), None);
    settings.program = &shown;
    let written = report::failure(report, found, &settings, &opening, None, WIDTH).and_then(
        |(text, page)| {
            let text = anstream::adapter::strip_str(&text).to_string();
            HANDOUT.write(
                folder,
                &[&[text.as_bytes()], &texts_of(&found.failed)[..]].concat(),
                &page,
            )
        },
    );
    Ok((mistake(found, &settings), written))
}

/// The first test that fails. Before it comes one that passes, to show what a sound run needs.
fn telling_tests(grade: &Grade) -> impl Iterator<Item = usize> {
    let failing = grade.first_failure().map(|it| it.0);
    let passing =
        grade.results.iter().position(|it| it.as_ref().is_some_and(|it| it.failure.is_none()));
    failing.and(passing).into_iter().chain(failing)
}

/// The words by which students are grouped: the most exact thing that was measured.
fn mistake<P: Story>(found: &Counterexample<P>, settings: &Settings<'_>) -> String {
    let plain = found.clues.iter().find_map(|clue| match clue {
        Clue::ExtraLines(_) => Some("it prints extra lines"),
        Clue::ExtraBlanks => Some("it prints blanks between the cells"),
        Clue::StackOverflow(_) => Some("it overflows its stack"),
        Clue::RightOutput => Some("it prints the right answer, and then ends as a crash"),
        Clue::Detour(_) => Some("it uses the wrong files"),
        _ => None,
    });
    let exception = found.clues.iter().find_map(|clue| match clue {
        Clue::Exception(what, _) => Some(format!("it ends with {}", what.split(':').next()?)),
        _ => None,
    });
    let failed = &found.failed;
    match (&failed.failure, plain) {
        (_, Some(words)) => words.into(),
        (Failure::Timeout(..), _) if settings.is_tiny::<P>(&failed.test.input) => {
            "it runs out of time even on a tiny input".into()
        }
        (Failure::Timeout(..), _) => "it is too slow".into(),
        (Failure::Memory(_), _) => "it needs too much memory".into(),
        (Failure::EndlessOutput, _) => "it prints without end".into(),
        _ if let Some(diagnosis) = &found.diagnosis => {
            format!("it fails only when {}", diagnosis.when)
        }
        (Failure::Crash(_), _) => exception.unwrap_or("it crashes".into()),
        _ => found.symptoms.as_ref().map_or("it gives a wrong answer".into(), |it| it.headline()),
    }
}

fn last_part(path: &str) -> &str {
    path.rsplit(['/', MAIN_SEPARATOR]).next().unwrap_or(path)
}

/// `text` with `name` for each of `files`, and without the folders above them.
fn without_paths(text: &[u8], files: &[&Path], name: &str) -> Vec<u8> {
    let files =
        files.iter().flat_map(|&file| [path::absolute(file).unwrap_or_default(), file.into()]);
    let mut paths = Vec::from_iter(files.map(|file| (file, name.to_owned())));
    let folders = Vec::from_iter(paths.iter().filter_map(|it| Some(it.0.parent()?.to_owned())));
    let home = env::var_os(if cfg!(windows) { "USERPROFILE" } else { "HOME" }).map(Into::into);
    let others = [env::current_dir().ok(), home, Some(env::temp_dir())];
    // A short name such as `/` or `a/` would also match other text.
    let folders = folders.into_iter().chain(others.into_iter().flatten());
    let folders = folders.filter(|it| it.is_absolute() && it.parent().is_some());
    paths.extend(folders.map(|folder| (folder.join(""), String::new())));
    paths.retain(|it| !it.0.as_os_str().is_empty());
    paths.iter().fold(text.into(), |text: Vec<u8>, (path, shown)| {
        let text = text.replace(path.as_os_str().as_encoded_bytes(), shown);
        text.replace(&*path.to_string_lossy(), shown)
    })
}
