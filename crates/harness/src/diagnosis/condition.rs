use crate::Problem;

/// Something that holds for some inputs, with the mistake that usually fails on just those.
#[derive(Debug)]
pub struct Condition<Facts> {
    /// Ends the sentence "Fails only when". `{n}` stands for the threshold.
    pub(super) when: &'static str,
    /// Ends the sentence "Usual cause:".
    pub(super) cause: &'static str,
    pub(super) kind: Kind<Facts>,
}

#[derive(Debug)]
pub(super) enum Kind<Facts> {
    Event(fn(&Facts) -> bool),
    Amount(usize, fn(&Facts) -> usize),
    Size(usize, fn(usize, usize) -> usize),
}

impl<Facts> Condition<Facts> {
    /// A condition that holds or does not.
    pub fn event(when: &'static str, cause: &'static str, holds: fn(&Facts) -> bool) -> Self {
        Self { when, cause, kind: Kind::Event(holds) }
    }

    /// The condition that an amount is `{n}` or more. The threshold is the lowest amount that is
    /// seen to fail. Below `least` it would be too broad to name a mistake.
    pub fn amount(
        when: &'static str,
        cause: &'static str,
        least: usize,
        amount: fn(&Facts) -> usize,
    ) -> Self {
        Self { when, cause, kind: Kind::Amount(least, amount) }
    }

    /// The lowest amount that has the condition. An event's amount is 0 or 1.
    pub(super) fn least(&self) -> usize {
        match self.kind {
            Kind::Event(_) => 1,
            Kind::Amount(least, _) | Kind::Size(least, _) => least,
        }
    }

    pub(super) fn measure(&self, facts: &Facts, (rows, cols): (usize, usize)) -> usize {
        match self.kind {
            Kind::Event(holds) => holds(facts).into(),
            Kind::Amount(_, amount) => amount(facts),
            Kind::Size(_, amount) => amount(rows, cols),
        }
    }
}

/// The problem's own conditions, and then those that any grid has.
pub fn all<P: Problem>() -> Vec<Condition<P::Facts>> {
    const TOO_SMALL: &str = "an array, or the bound of a loop, is too small for the judge's limits";
    const SWAPPED: &str = "rows and columns are mixed up in an index or in the bound of a loop";
    let size =
        |when, cause, least, amount| Condition { when, cause, kind: Kind::Size(least, amount) };
    let mut all = P::conditions();
    all.extend([
        size("the grid has {n} or more rows or columns", TOO_SMALL, 16, usize::max),
        size("the grid has {n} or more rows", TOO_SMALL, 16, |rows, _| rows),
        size("the grid has {n} or more columns", TOO_SMALL, 16, |_, cols| cols),
        size("the grid has {n} or more cells", TOO_SMALL, 256, |rows, cols| rows * cols),
        size("the grid has more rows than columns", SWAPPED, 1, |rows, cols| (rows > cols).into()),
        size("the grid has more columns than rows", SWAPPED, 1, |rows, cols| (cols > rows).into()),
        size("the grid is not square", SWAPPED, 1, |rows, cols| (cols != rows).into()),
        size(
            "the grid has a single row or column",
            "the code assumes that a cell has a neighbour",
            1,
            |rows, cols| (rows.min(cols) == 1).into(),
        ),
    ]);
    all
}
