use crate::{Error, Group, Host, Judge, Problem, Undecided};

/// An input with a right answer, both ready to be used for any number of runs.
#[derive(Debug)]
pub struct Test<P: Problem> {
    /// What messages call it.
    pub name: String,
    /// The scored groups that it belongs to.
    pub groups: Vec<&'static Group>,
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
        Ok(Self { name: name.into(), groups: Vec::new(), input, text, answer, expected })
    }
}

/// The tests that [`pack`](crate::pack()) writes for `judge` with this `seed`.
///
/// # Errors
/// If the solver gives up, or the work is interrupted.
pub fn named_tests<P: Problem>(
    host: &Host,
    judge: &'static Judge,
    seed: u64,
) -> Result<Vec<Test<P>>, Error> {
    let cases = P::suite(judge);
    host.map(cases.len(), |index| {
        let case = &cases[index];
        let test = Test::new(case.file_stem(index), case.input(index, seed))?;
        Ok(Test { groups: Vec::from_iter(case.group), ..test })
    })
}
