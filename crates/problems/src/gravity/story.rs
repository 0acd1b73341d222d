use gridfall_gravity::{BitGrid, Cell, GravityTrace};
use gridfall_harness::Undecided;
use gridfall_input::plural;
use gridfall_replay::{Attempt, Cells, Story, packed};
use serde_json::{Value, json};

use super::tones::tones;
use super::{Gravity, terminal};

impl Story for Gravity {
    type Trace = GravityTrace;

    const SCENE: &'static str = include_str!("scene.js");

    fn trace(input: &Self::Input) -> Result<(GravityTrace, Self::Answer), Undecided> {
        let trace = gridfall_gravity::trace(input);
        let answer = trace.end.clone();
        Ok((trace, answer))
    }

    fn summary(trace: &GravityTrace) -> String {
        let drops = || trace.pieces.iter().map(|piece| piece.drop).filter(|&drop| drop > 0);
        let pieces = plural(trace.pieces.len(), "piece");
        let Some(longest) = drops().max() else { return format!("{pieces}. Nothing falls.") };
        let (falling, longest) = (drops().count(), plural(longest, "row"));
        format!("{pieces}, {falling} falling. The longest fall is {longest}.")
    }

    fn paragraphs(trace: &GravityTrace, width: Option<usize>) -> Vec<String> {
        width.map_or_else(|| terminal::longest_fall(trace), |width| terminal::story(trace, width))
    }

    fn scene_data(trace: &GravityTrace) -> Value {
        let index = |cell: Cell| cell.index(trace.start.cols());
        let pieces = || trace.pieces.iter().enumerate();
        let mut last_owner = 0;
        let owners = trace
            .runs
            .iter()
            .map(|&(_, piece)| packed::offset(piece, std::mem::replace(&mut last_owner, piece)));
        let supports =
            pieces().map(|(own, piece)| packed::offset(piece.support.unwrap_or(own), own));
        let rests = pieces().map(|(_, piece)| {
            index(piece.resting_cell) - index(piece.first_cell.below(piece.drop))
        });
        json!({
            "runs": packed::grid(&trace.start),
            "owners": packed::numbers(owners),
            "drops": packed::numbers(pieces().map(|(_, piece)| piece.drop)),
            "supports": packed::numbers(supports),
            "rests": packed::numbers(rests),
            "tones": packed::numbers(tones(trace).into_iter().map(usize::from)),
            "sentences": { "stands": terminal::STANDS, "falls": terminal::FALLS },
        })
    }

    fn cells(answer: &Self::Answer) -> Cells<'_> {
        Cells::Grid(answer)
    }

    fn cause(
        _: &BitGrid,
        trace: &GravityTrace,
        actual: &BitGrid,
        _: &Attempt<'_>,
    ) -> Option<String> {
        super::cause::cause(trace, actual)
    }
}
