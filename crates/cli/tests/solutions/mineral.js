// A recursive solution.
const words = require("node:fs").readFileSync(0, "utf8").trim().split(/\s+/);
const [rows, cols] = words.map(Number);
const cave = words.slice(2, 2 + rows).map((row) => [...row]);

function stand(stands, row, col) {
  if (cave[row]?.[col] !== "x" || stands[row * cols + col]) return;
  stands[row * cols + col] = 1;
  for (const step of [-1, 1]) {
    stand(stands, row + step, col);
    stand(stands, row, col + step);
  }
}

words.slice(3 + rows).forEach((height, turn) => {
  const line = cave[rows - height];
  const hit = turn % 2 ? line.lastIndexOf("x") : line.indexOf("x");
  if (hit < 0) return;
  line[hit] = ".";
  const stands = new Uint8Array(rows * cols);
  for (let col = 0; col < cols; col++) stand(stands, rows - 1, col);
  const loose = cave.flatMap((cells, row) =>
    cells.flatMap((cell, col) => (cell === "x" && !stands[row * cols + col] ? [[row, col]] : [])),
  );
  for (const [row, col] of loose) cave[row][col] = ".";
  let drop = 0;
  while (loose.length && loose.every(([row, col]) => cave[row + drop + 1]?.[col] === ".")) drop++;
  for (const [row, col] of loose) cave[row + drop][col] = "x";
});
console.log(cave.map((row) => row.join("")).join("\n"));
