use gridfall_input::MAX_CELLS;
use rand::RngExt;

use crate::{Group, Judge, Problem};

/// The random source of every generator: its stream is the same on every platform.
pub type Random = rand_pcg::Pcg64Mcg;

/// A named family of inputs, and the problem's own way to build one.
#[derive(Debug)]
pub struct Shape<Build> {
    /// The value of `--shape`. A name that ends in `-N` takes a number there.
    pub name: &'static str,
    /// One line on what it holds.
    pub about: &'static str,
    /// The builder.
    pub build: Build,
}

impl<Build> Shape<Build> {
    /// A shape.
    pub const fn new(name: &'static str, about: &'static str, build: Build) -> Self {
        Self { name, about, build }
    }

    /// Each shape's name and description.
    pub fn list(shapes: &[Self]) -> Vec<(&'static str, &'static str)> {
        shapes.iter().map(|shape| (shape.name, shape.about)).collect()
    }

    /// The shape called `name`, with the number that stood for its `N`.
    ///
    /// # Errors
    /// If no shape has that name.
    pub fn find<'a>(
        shapes: &'a [Self],
        name: &str,
    ) -> Result<(&'a Self, Option<usize>), GenerateError> {
        let matching = |shape: &'a Self| match shape.name.strip_suffix('N') {
            Some(stem) if name == shape.name || name == stem.trim_end_matches('-') => {
                Some((shape, None))
            }
            Some(stem) => Some((shape, Some(name.strip_prefix(stem)?.parse().ok()?))),
            None => (name == shape.name).then_some((shape, None)),
        };
        shapes.iter().find_map(matching).ok_or_else(|| GenerateError::UnknownShape(name.into()))
    }
}

/// What to generate. The seed chooses whatever is left open, within the judge's limits.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Request {
    /// A shape's name.
    pub shape: Option<String>,
    /// Rows and columns, which may exceed the judge's limits.
    pub size: Option<(usize, usize)>,
    /// Equal requests give equal inputs.
    pub seed: u64,
}

impl Request {
    /// A request for `shape` at `rows` × `cols`.
    pub fn new(shape: &str, rows: usize, cols: usize, seed: u64) -> Self {
        Self { shape: Some(shape.into()), size: Some((rows, cols)), seed }
    }

    /// The requested size, or else a random one that fits a screen.
    ///
    /// # Errors
    /// If the size has no cell, or too many.
    pub fn size_for(
        &self,
        judge: &Judge,
        random: &mut Random,
    ) -> Result<(usize, usize), GenerateError> {
        let sides = judge.limits.max_side.min(6)..=judge.limits.max_side.min(24);
        let mut side = || random.random_range(sides.clone());
        let (rows, cols) = self.size.unwrap_or_else(|| (side(), side()));
        match rows.checked_mul(cols) {
            Some(1..=MAX_CELLS) => Ok((rows, cols)),
            _ => Err(GenerateError::Unfit(format!("the size must give 1 to {MAX_CELLS} cells"))),
        }
    }
}

/// A request for any shape, at the size nearest to `rows` × `cols` that `judge` allows.
pub(crate) fn request_for<P: Problem>(
    judge: &Judge,
    (rows, cols): (usize, usize),
    random: &mut Random,
) -> Request {
    let rows = rows.min(judge.limits.max_side);
    let cols = if P::IS_SQUARE {
        rows
    } else {
        cols.min(judge.limits.max_side).min(judge.limits.max_cells / rows)
    };
    Request { shape: None, size: Some((rows, cols)), seed: random.random() }
}

/// Why a request cannot be met.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GenerateError {
    /// No shape has this name.
    #[error("there is no shape {0:?}")]
    UnknownShape(String),
    /// A number in the request does not suit the problem.
    #[error("{0}")]
    Unfit(String),
}

/// A named test that is built when it is needed.
pub struct Case<Input> {
    /// What it shows, in a form fit for a file.
    pub name: String,
    /// Its scored group, where the judge has groups.
    pub group: Option<&'static Group>,
    /// Whether it is small and plain enough to show as an example.
    pub sample: bool,
    /// Builds the input from a seed.
    pub build: Box<dyn Fn(u64) -> Input + Send + Sync>,
}

impl<Input> std::fmt::Debug for Case<Input> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Case({})", self.name)
    }
}

impl<Input> Case<Input> {
    /// Its input, when it is at `index` in a pack with this `seed`.
    pub(crate) fn input(&self, index: usize, seed: u64) -> Input {
        (self.build)(seed.rotate_left(32) ^ index as u64)
    }

    /// Its number, its group and its name.
    pub(crate) fn file_stem(&self, index: usize) -> String {
        let group = self.group.map_or(String::new(), |group| format!("{}-", group.name));
        format!("{:02}-{group}{}", index + 1, self.name)
    }

    /// A case that is no sample and in no group.
    pub fn new(name: &str, build: impl Fn(u64) -> Input + Send + Sync + 'static) -> Self {
        Self { name: name.into(), group: None, sample: false, build: Box::new(build) }
    }
}
