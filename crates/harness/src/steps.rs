//! The step that goes wrong, where an input is a list of steps.
//!
//! The list is cut after 1, 2, 4, … steps until it fails, and then bisected. That ends on a step
//! before which the output is right, and after which it is wrong. An earlier mistake that a later
//! step hides can be missed.

use std::sync::Arc;

use gridfall_runner::Program;

use crate::trial::Tester;
use crate::{Allowed, Error, Failed, Problem, Test};

pub struct Steps<'a, 't> {
    pub tester: &'a mut Tester<'t>,
    pub program: &'a Program,
    pub allowed: Allowed,
}

impl Steps<'_, '_> {
    /// `whole`, cut after a step that goes wrong.
    pub fn cut_at_wrong_step<P: Problem>(&mut self, whole: &Failed<P>) -> Result<Failed<P>, Error> {
        let (mut right, mut wrong) = (0, whole.clone());
        while let end = P::steps(&wrong.test.input)
            && right + 1 < end
        {
            let count = (2 * right).clamp(1, right.midpoint(end));
            let test = Test::new(&whole.test.name, P::only_steps(&whole.test.input, 0..count))?;
            match self.tester.fails(self.program, Arc::new(test), self.allowed)? {
                Some(failed) => wrong = failed,
                None => right = count,
            }
        }
        Ok(wrong)
    }

    /// Whether the output is one step behind. Then a step seems wrong only because the cut has made
    /// it the last.
    pub fn lags<P: Problem>(&mut self, whole: &P::Input, cut: &Failed<P>) -> Result<bool, Error> {
        let step = P::steps(&cut.test.input);
        let until = |count: usize| Test::<P>::new("", P::only_steps(whole, 0..count));
        if step == P::steps(whole)
            || cut.output().trim_ascii() != until(step - 1)?.expected.trim_ascii()
        {
            return Ok(false);
        }
        // The right answer to the shorter list, asked of the longer one.
        let Test { text, input, .. } = until(step + 1)?;
        let behind = Test { text, input, ..until(step)? };
        self.is_cured_by(&behind, cut)
    }

    /// Whether the last step is right when it starts from the right state, with no step before it.
    pub fn is_right_alone<P: Problem>(&mut self, cut: &Failed<P>) -> Result<bool, Error> {
        let step = P::steps(&cut.test.input);
        Ok(step > 1
            && self.is_cured_by(
                &Test::new("", P::only_steps(&cut.test.input, step - 1..step))?,
                cut,
            )?)
    }

    /// Each side runs twice in all, so that a flaky program seldom seems cured.
    fn is_cured_by<P: Problem>(
        &mut self,
        changed: &Test<P>,
        failed: &Failed<P>,
    ) -> Result<bool, Error> {
        let Self { tester, program, allowed } = self;
        Ok(tester.always(true, 2, program, changed, *allowed)?
            && tester.always(false, 1, program, &failed.test, *allowed)?)
    }
}
