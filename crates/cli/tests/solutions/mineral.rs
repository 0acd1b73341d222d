//! A recursive solution.

/// Turns each `x` that is joined to this cell into an `s`.
fn stand(cave: &mut [Vec<u8>], row: usize, col: usize) {
    if cave.get(row).and_then(|line| line.get(col)) == Some(&b'x') {
        cave[row][col] = b's';
        for step in [1, usize::MAX] {
            stand(cave, row.wrapping_add(step), col);
            stand(cave, row, col.wrapping_add(step));
        }
    }
}

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let words: Vec<_> = input.split_whitespace().collect();
    let [rows, cols] = [0, 1].map(|index| words[index].parse::<usize>().unwrap());
    let mut cave: Vec<Vec<u8>> = words[2..2 + rows].iter().map(|&row| row.into()).collect();
    for (turn, height) in words[3 + rows..].iter().enumerate() {
        let row = rows - height.parse::<usize>().unwrap();
        let mut line = cave[row].iter_mut().filter(|cell| **cell == b'x');
        let Some(hit) = (if turn % 2 == 0 { line.next() } else { line.next_back() }) else {
            continue;
        };
        *hit = b'.';
        (0..cols).for_each(|col| stand(&mut cave, rows - 1, col));
        let cells = (0..rows * cols).rev().map(|cell| (cell / cols, cell % cols));
        let loose: Vec<_> = cells.filter(|&(row, col)| cave[row][col] == b'x').collect();
        let free = |&(row, col): &(usize, usize)| {
            (row + 1..rows).take_while(|&below| cave[below][col] != b's').count()
        };
        let drop = loose.iter().map(free).min().unwrap_or(0);
        for (row, col) in loose {
            (cave[row][col], cave[row + drop][col]) = (b'.', b'x');
        }
        cave.iter_mut().flatten().filter(|cell| **cell == b's').for_each(|cell| *cell = b'x');
    }
    cave.iter().for_each(|row| println!("{}", String::from_utf8_lossy(row)));
}
