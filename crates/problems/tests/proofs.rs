//! Reads the proofs of `NO SOLUTION` as they are printed, and checks each step as a student would.

use gridfall_harness::{Problem, Request};
use gridfall_problems::Sgu125;
use gridfall_replay::Replay;
use gridfall_sgu125::{Answer, Board};

/// A row and a column, from 1.
type Place = (usize, usize);
/// Whether the second cell is greater than the first.
type Claim = (Place, Place, bool);

fn numbers(text: &str) -> Vec<usize> {
    text.split(|it: char| !it.is_ascii_digit()).flat_map(str::parse).collect()
}

fn places(text: &str) -> Vec<Place> {
    text.split("row ").skip(1).map(numbers).map(|it| (it[0], it[1])).collect()
}

/// From "the cell at … is (not) greater than the one at …".
fn claim(text: &str) -> Claim {
    let [cell, other] = places(text)[..] else { panic!("no claim: {text}") };
    (other, cell, !text.contains(" not greater"))
}

struct Student<'a> {
    board: &'a Board,
    /// For each step, what it shows. That is nothing once its supposition is over.
    shown: Vec<Vec<Claim>>,
    supposed: Vec<(usize, Claim)>,
}

impl Student<'_> {
    fn count(&self, (row, col): Place) -> usize {
        self.board.counts()[(row - 1) * self.board.side() + col - 1] as usize
    }

    fn beside(&self, (row, col): Place) -> Vec<(&'static str, Place)> {
        let all = [
            ("above", (row - 1, col)),
            ("below", (row + 1, col)),
            ("left", (row, col - 1)),
            ("right", (row, col + 1)),
        ];
        let inside = 1..=self.board.side();
        all.into_iter()
            .filter(|(_, (row, col))| inside.contains(row) && inside.contains(col))
            .collect()
    }

    /// From "its neighbours above and below are (not) greater".
    fn about_neighbours(&self, cell: Place, text: &str) -> Vec<Claim> {
        let named = self.beside(cell).into_iter().filter(|it| text.contains(it.0));
        let claims = Vec::from_iter(named.map(|it| (cell, it.1, !text.contains(" not "))));
        assert_eq!(
            claims.len(),
            ["above", "below", "left", "right"].iter().filter(|it| text.contains(**it)).count()
        );
        claims
    }

    /// Only the steps that the sentence names may show it.
    fn is_shown(&self, sentence: &str, (cell, other, is_greater): Claim) -> bool {
        let named = sentence.split("step ").skip(1).map(|it| numbers(it)[0]);
        named.flat_map(|step| &self.shown[step - 1]).any(|&it| {
            it == (cell, other, is_greater) || (!is_greater && it == (other, cell, true))
        })
    }

    fn by_count(&self, sentence: &str) -> Vec<Claim> {
        let parts = Vec::from_iter(sentence.split(". "));
        let (cell, end) = (places(sentence)[0], parts[parts.len() - 1]);
        let (count, all) = (self.count(cell), self.beside(cell).len());
        assert_eq!(numbers(parts[0])[2], count);
        let given =
            if parts.len() == 3 { self.about_neighbours(cell, parts[1]) } else { Vec::new() };
        assert!(given.iter().all(|&it| self.is_shown(sentence, it)));
        let least = given.iter().filter(|it| it.2).count();
        let most = all - (given.len() - least);
        let facts =
            if end.starts_with("So ") { self.about_neighbours(cell, end) } else { Vec::new() };
        assert!(facts.iter().all(|fact| given.iter().all(|it| it.1 != fact.1)));
        assert!(match facts.first() {
            Some(fact) => count == if fact.2 { most } else { least },
            None if end == "That is too many." => least > count,
            None => most < count && (end == "Too few are left." || numbers(end) == [all]),
        });
        facts
    }

    fn by_chain(&self, sentence: &str) -> Vec<Claim> {
        let (chain, end) = sentence.split_once(": ").unwrap().1.split_once(". ").unwrap();
        let (cells, signs) = (places(chain), Vec::from_iter(chain.matches(['<', '≤'])));
        assert_eq!(cells.len(), signs.len() + 1);
        for (pair, &sign) in cells.windows(2).zip(&signs) {
            assert!(self.is_shown(
                sentence,
                if sign == "<" { (pair[0], pair[1], true) } else { (pair[1], pair[0], false) }
            ));
        }
        let (first, last, rises) = (cells[0], cells[signs.len()], chain.matches('<').count());
        match end {
            "No cell is greater than itself." => assert!(first == last && rises > 0),
            "That needs more than ten digits." => assert!(rises >= 10),
            _ => assert!(
                claim(end) == (last, first, false)
                    || (rises > 0 && claim(end) == (first, last, true))
            ),
        }
        Vec::from_iter(end.starts_with("So ").then(|| claim(end)))
    }

    /// Every group of zeros must get a case.
    fn check_highest(&self, cases: &[&str]) {
        let side = self.board.side();
        let cells = (1..=side).flat_map(|row| (1..=side).map(move |col| (row, col)));
        let mut zeros = Vec::from_iter(cells.filter(|&it| self.count(it) == 0));
        for case in cases {
            let [start, cell] = places(case)[..] else { panic!("{case}") };
            let (mut group, mut pending) = (Vec::new(), vec![start]);
            while let Some(next) = pending.pop() {
                if let Some(index) = zeros.iter().position(|&it| it == next) {
                    group.push(zeros.swap_remove(index));
                    pending.extend(self.beside(next).iter().map(|it| it.1));
                }
            }
            let greater = self.about_neighbours(cell, case.split_once(" Its ").unwrap().1);
            assert!(self.count(cell) > 0 && self.count(cell) == numbers(case)[4]);
            assert!(
                greater.len() > self.count(cell)
                    && greater.iter().all(|it| it.2 && group.contains(&it.1))
            );
        }
        assert_eq!(zeros, []);
    }

    fn check(mut self, steps: &[&str]) {
        if steps[0].starts_with("Some cell is the highest") {
            return self.check_highest(&steps[1..]);
        }
        let mut is_contradiction = false;
        for (number, sentence) in (1..).zip(steps) {
            assert_eq!(is_contradiction, sentence.starts_with("That cannot be"));
            let facts = match sentence.split(' ').next().unwrap() {
                "The" => self.by_count(sentence),
                "By" => self.by_chain(sentence),
                "Suppose" => {
                    self.supposed.push((number, claim(sentence)));
                    vec![claim(sentence)]
                }
                "That" => {
                    let (start, (cell, other, is_greater)) = self.supposed.pop().unwrap();
                    assert_eq!(
                        (numbers(sentence)[0], claim(sentence)),
                        (start, (cell, other, !is_greater))
                    );
                    self.shown[start - 1..].iter_mut().for_each(Vec::clear);
                    vec![claim(sentence)]
                }
                _ => panic!("no step: {sentence}"),
            };
            is_contradiction = facts.is_empty();
            self.shown.push(facts);
        }
        assert!(is_contradiction && self.supposed.is_empty());
    }
}

fn story(board: &Board) -> String {
    Replay::<Sgu125>::new(board, None).unwrap().story(200)
}

/// Returns the number of steps.
fn check(board: &Board, story: &str) -> usize {
    let numbered = story.lines().filter_map(|line| line.trim().split_once(". "));
    let steps =
        Vec::from_iter(numbered.filter(|it| it.0.parse::<usize>().is_ok()).map(|it| it.1.trim()));
    let student = Student { board, shown: Vec::new(), supposed: Vec::new() };
    assert!(std::panic::catch_unwind(|| student.check(&steps)).is_ok(), "{board:?}\n{story}");
    steps.len()
}

#[test]
fn every_board_of_the_judge_s_size_has_a_proof_or_a_solution() {
    let (mut lengths, neighbours) = (Vec::new(), [2, 3, 2, 3, 4, 3, 2, 3, 2]);
    for board in Sgu125::every_input().unwrap() {
        if Sgu125::solve(&board).unwrap() == Answer::NoSolution {
            let length = check(&board, &story(&board));
            let fits = board.counts().iter().zip(neighbours).all(|(&count, most)| count <= most);
            lengths.extend((board.side() == 3 && fits).then_some(length));
        } else {
            assert!(story(&board).contains("solved with"), "{board:?}");
        }
    }
    lengths.sort_unstable();
    println!(
        "steps: median {}, 99% {}, most {}",
        lengths[36_861], lengths[72_986], lengths[73_722]
    );
    assert_eq!(lengths.len(), 73_723);
}

#[test]
fn a_larger_board_has_a_proof_or_says_that_it_has_none() {
    let (mut proved, mut searched) = (0, 0);
    for seed in 0..900 {
        let (shape, side) = (["nearly", "random", "nearly"][seed % 3], 4 + seed % 13);
        let board =
            Sgu125::generate(&Sgu125::JUDGES[0], &Request::new(shape, side, side, seed as u64))
                .unwrap();
        match story(&board) {
            story if story.contains("solved with") => {}
            story if story.contains("only a search proves it") => searched += 1,
            story => proved += usize::from(check(&board, &story) > 0),
        }
    }
    println!("{proved} proved in steps, and {searched} by a search");
    assert!(proved > 300 && proved > 10 * searched);
}

#[test]
fn the_checker_refuses_a_proof_for_another_board() {
    let [board, solvable] = [[0, 0, 1, 1, 3, 0, 0, 1, 0], [0, 0, 0, 0, 0, 1, 0, 1, 0]]
        .map(|it| Board::new(it).unwrap());
    let story = story(&board);
    assert!(std::panic::catch_unwind(|| check(&solvable, &story)).is_err());
    assert!(
        std::panic::catch_unwind(|| check(&board, &story.replacen(" not greater", " greater", 1)))
            .is_err()
    );
}
