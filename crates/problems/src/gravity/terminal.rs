use std::cmp::Reverse;

use gridfall_gravity::GravityTrace;
use gridfall_input::plural;
use gridfall_replay::frames::{Frame, lay_out, styled, tone};

use super::tones::tones;

const LETTERS: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
/// The page fills in the same two sentences.
pub const STANDS: &str = "{piece} stands on the floor from the start.";
pub const FALLS: &str = "{piece} falls {drop} and stops on {support}.";
/// The most pieces that get a line each.
const MAX_FATES: usize = 30;
const MAX_FRAMES: usize = 6;
/// The most links of one chain of supports that are spelled out.
const MAX_LINKS: usize = 8;

pub fn story(trace: &GravityTrace, width: usize) -> Vec<String> {
    let tones = tones(trace);
    let letter = |piece: usize| (LETTERS[piece % LETTERS.len()] as char, tone(tones[piece]));

    // A frame for the start, and for each moment at which a piece stops.
    let mut moments: Vec<_> = trace.pieces.iter().map(|piece| piece.drop).chain([0]).collect();
    moments.sort_unstable();
    moments.dedup();
    let shown = moments.len().min(MAX_FRAMES);
    let frame = |index: usize| {
        let moment = moments[index * (moments.len() - 1) / (shown - 1).max(1)];
        let caption =
            if moment == 0 { "Start".into() } else { format!("After {}", plural(moment, "row")) };
        let mut frame = Frame::empty_grid(caption, trace.start.rows(), trace.start.cols());
        for &(run, piece) in &trace.runs {
            frame.lines[run.row + trace.pieces[piece].drop.min(moment)][run.start..run.end]
                .fill(letter(piece));
        }
        frame
    };
    let frames = lay_out(&(0..shown).map(frame).collect::<Vec<_>>(), width);

    // Past the alphabet a letter names several pieces, so the place is added.
    let name = |piece: usize| {
        let name = styled(letter(piece).1, letter(piece).0);
        if trace.pieces.len() <= LETTERS.len() {
            name
        } else {
            format!("{name} ({})", trace.pieces[piece].first_cell)
        }
    };
    let mut order: Vec<_> = (0..trace.pieces.len()).collect();
    order.sort_by_key(|&piece| trace.pieces[piece].drop);
    let mut fates: String =
        order.iter().take(MAX_FATES).map(|&piece| fate(trace, piece, &name)).collect();
    if order.len() > MAX_FATES {
        let more = plural(order.len() - MAX_FATES, "more piece");
        fates += &format!("Left out: {more}. Add `--html FILE` to see every one.\n");
    }
    if fates.is_empty() {
        fates = "The grid is empty.\n".into();
    }
    vec![frames, fates]
}

pub fn longest_fall(trace: &GravityTrace) -> Vec<String> {
    let piece = (0..trace.pieces.len()).min_by_key(|&piece| Reverse(trace.pieces[piece].drop));
    let name = |piece: usize| format!("[{}]", trace.pieces[piece].first_cell);
    let told = piece.map(|piece| {
        format!(
            "The longest fall, with pieces named by their first cells:\n{}",
            fate(trace, piece, &name)
        )
    });
    told.into_iter().collect()
}

/// One line: `C falls 2 rows and stops on B, on A, on the floor.`
fn fate(trace: &GravityTrace, piece: usize, name: &dyn Fn(usize) -> String) -> String {
    let drop = trace.pieces[piece].drop;
    let sentence = if drop == 0 { STANDS } else { FALLS }.replace("{piece}", &name(piece));
    let mut supports =
        std::iter::successors(trace.pieces[piece].support, |&below| trace.pieces[below].support);
    let mut chain: Vec<_> = supports.by_ref().take(MAX_LINKS).map(name).collect();
    match supports.count() {
        0 => {}
        more => chain.push(plural(more, "more piece")),
    }
    chain.push("the floor".into());
    sentence.replace("{drop}", &plural(drop, "row")).replace("{support}", &chain.join(", on "))
        + "\n"
}
