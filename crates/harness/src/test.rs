use std::sync::{Arc, Mutex, Weak};

use crate::host::lock;
use crate::{Error, Group, Judge, Problem, Undecided};

/// An input with a right answer, both ready to be used for any number of runs.
#[derive(Debug)]
pub struct Test<P: Problem> {
    /// What messages call it.
    pub name: String,
    /// The input.
    pub input: P::Input,
    /// The input as the judge would write it.
    pub text: Vec<u8>,
    /// A right answer.
    pub answer: P::Answer,
    /// That answer as the judge would write it.
    pub expected: Vec<u8>,
}

impl<P: Problem> Test<P> {
    /// Solves `input`.
    ///
    /// # Errors
    /// If the solver gives up.
    pub fn new(name: impl Into<String>, input: P::Input) -> Result<Self, Undecided> {
        let (text, answer) = (P::input_text(&input), P::solve(&input)?);
        let expected = P::answer_text(&answer);
        Ok(Self { name: name.into(), input, text, answer, expected })
    }
}

type Source<P> = dyn Fn() -> Result<<P as Problem>::Input, Error> + Send + Sync;

/// A test that is in memory only while it is in use, so that any number of them fit.
pub struct LazyTest<P: Problem> {
    /// What messages call it.
    pub name: String,
    /// The scored groups that it belongs to.
    pub groups: Vec<&'static Group>,
    source: Arc<Source<P>>,
    in_use: Mutex<Weak<Test<P>>>,
}

impl<P: Problem> std::fmt::Debug for LazyTest<P> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_tuple("LazyTest").field(&self.name).finish()
    }
}

impl<P: Problem> LazyTest<P> {
    /// `source` gives the input each time that it is needed.
    pub fn new(
        name: String,
        source: impl Fn() -> Result<P::Input, Error> + Send + Sync + 'static,
    ) -> Self {
        Self { name, groups: Vec::new(), source: Arc::new(source), in_use: Mutex::default() }
    }

    /// The same input under another name.
    #[must_use]
    pub fn renamed(&self, name: String) -> Self {
        let source = Arc::clone(&self.source);
        Self::new(name, move || source())
    }

    /// Callers share one copy for as long as any of them holds it.
    ///
    /// # Errors
    /// If its file can no longer be read, or the solver gives up.
    pub fn load(&self) -> Result<Arc<Test<P>>, Error> {
        let mut in_use = lock(&self.in_use);
        let test = match in_use.upgrade() {
            Some(test) => test,
            None => Test::new(&self.name, (self.source)()?)?.into(),
        };
        *in_use = Arc::downgrade(&test);
        Ok(test)
    }
}

/// The tests that [`pack`](crate::pack()) writes for `judge` with this `seed`.
#[must_use]
pub fn named_tests<P: Problem>(judge: &'static Judge, seed: u64) -> Vec<LazyTest<P>> {
    let tests = P::suite(judge).into_iter().enumerate().map(|(index, case)| LazyTest {
        groups: Vec::from_iter(case.group),
        ..LazyTest::new(case.file_stem(index), move || Ok(case.input(index, seed)))
    });
    tests.collect()
}
