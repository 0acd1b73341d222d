use gridfall_gravity::GravityTrace;
use gridfall_replay::frames::TONES;

/// A colour for each piece, unlike that of the pieces that it ends up touching where one is left.
pub fn tones(trace: &GravityTrace) -> Vec<u8> {
    let mut runs: Vec<_> = trace.runs.iter().collect();
    runs.sort_by_key(|(_, piece)| piece);
    // One bit for the tone in each cell of the answer, with a border.
    let width = trace.end.cols() + 2;
    let mut painted = vec![0u8; (trace.end.rows() + 2) * width];
    let paint = |runs: &[&(gridfall_grid::Run, usize)]| {
        let piece = runs[0].1;
        let spans = || {
            runs.iter().map(|(run, _)| {
                let row_start = (run.row + trace.pieces[piece].drop + 1) * width + 1;
                row_start + run.start..row_start + run.end
            })
        };
        let mut taken = 0;
        for span in spans() {
            let beside = [span.start - 1, span.end].into_iter();
            let around = beside.chain(span.flat_map(|cell| [cell - width, cell + width]));
            taken = around.fold(taken, |taken, cell| taken | painted[cell]);
        }
        let mut choices = (piece..piece + TONES).map(|tone| tone % TONES);
        let tone = choices.find(|tone| taken >> tone & 1 == 0).unwrap_or(piece % TONES);
        spans().for_each(|span| painted[span].fill(1 << tone));
        tone as u8
    };
    runs.chunk_by(|one, other| one.1 == other.1).map(paint).collect()
}
