//! The first step that goes wrong, where an input is a list of steps.
//!
//! A later step can hide an earlier mistake, so a binary search could miss it. Each prefix is tried.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::Settings;
use crate::trial::Tester;
use crate::{Error, Failed, Problem, Test};

const PATIENCE: Duration = Duration::from_secs(20);

/// The number of a step, and the failure on the input that ends with it, unless that is the whole.
type WrongStep<P> = (usize, Option<Failed<P>>);

/// Finds the shortest prefix of `failing` that fails. `None` if it has no steps, or time runs out.
pub fn first_wrong_step<P: Problem>(
    settings: &Settings<'_>,
    tester: &mut Tester<'_>,
    failing: &Test<P>,
) -> Result<Option<WrongStep<P>>, Error> {
    let start = Instant::now();
    for (step, input) in (1..).map_while(|step| Some((step, P::first_steps(&failing.input, step)?)))
    {
        if input == failing.input {
            return Ok(Some((step, None)));
        }
        if start.elapsed() > PATIENCE {
            break;
        }
        let test = Arc::new(Test::new(&failing.name, input)?);
        if let Some(failed) = tester.fails(settings.program, test, settings.allowed)? {
            return Ok(Some((step, Some(failed))));
        }
    }
    Ok(None)
}
