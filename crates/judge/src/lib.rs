//! Tests other people's programs against any [`Problem`](gridfall_problem::Problem): [`stress()`]
//! looks for a failing input and shrinks it, and [`pack()`] writes a judge's test files.
//!
//! Programs are started through a small helper process, which is the calling executable again. So
//! its `main` must begin with [`serve_if_launcher`]:
//!
//! ```
//! if let Some(result) = gridfall_judge::serve_if_launcher() {
//!     return result;
//! }
//! // The program's own work goes here.
//! # Ok::<(), std::io::Error>(())
//! ```

mod error;
mod pack;
mod run;
mod stress;

pub use error::Error;
pub use pack::{Format, pack};
pub use run::serve_if_launcher;
pub use stress::{Counterexample, Failure, Progress, Record, Report, Settings, stress};
