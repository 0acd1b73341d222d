{ A recursive solution. }
program mineral;

var
  cave: array[0..101] of string;
  stands: array[0..101, 0..101] of boolean;
  rows, cols, throws, turn, height, row, col, step, drop, ground: longint;

procedure stand(row, col: longint);
begin
  if (row < 1) or (row > rows) or (col < 1) or (col > cols) then exit;
  if (cave[row][col] <> 'x') or stands[row, col] then exit;
  stands[row, col] := true;
  stand(row - 1, col);
  stand(row + 1, col);
  stand(row, col - 1);
  stand(row, col + 1);
end;

begin
  readln(rows, cols);
  for row := 1 to rows do readln(cave[row]);
  read(throws);
  for turn := 1 to throws do
  begin
    read(height);
    row := rows + 1 - height;
    if odd(turn) then begin col := 1; step := 1 end else begin col := cols; step := -1 end;
    while (col >= 1) and (col <= cols) and (cave[row][col] <> 'x') do col := col + step;
    if (col < 1) or (col > cols) then continue;
    cave[row][col] := '.';
    fillchar(stands, sizeof(stands), 0);
    for col := 1 to cols do stand(rows, col);
    drop := rows;
    for col := 1 to cols do
    begin
      ground := rows + 1;
      for row := rows downto 1 do
        if stands[row, col] then ground := row
        else if (cave[row][col] = 'x') and (ground - row - 1 < drop) then drop := ground - row - 1;
    end;
    for row := rows downto 1 do
      for col := 1 to cols do
        if (cave[row][col] = 'x') and not stands[row, col] then
        begin
          cave[row][col] := '.';
          cave[row + drop][col] := 'x';
        end;
  end;
  for row := 1 to rows do writeln(cave[row]);
end.
