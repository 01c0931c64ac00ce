// Each algorithm in a few lines. Rows and columns count from 1, as on the board.
// The word after an @ is the kind of step that lights the line.

/** @type {Record<string, string>} */
export const PSEUDOCODE = {
  "brute-force": `
solve(row):
  if row > n:
    if any_attack(q):
      return @reject
    output(q) @solution
    return
  for c = 1 to n:
    if c is not in q:
      q[row] = c @place
      solve(row + 1)
      q[row] = 0 @backtrack`,
  matrix: `
solve(row):
  if row > n:
    output(board) @solution
    return
  for c = 1 to n:
    if scan_finds_1(row, c):
      continue @reject
    board[row][c] = 1 @place
    solve(row + 1)
    board[row][c] = 0 @backtrack`,
  recursive: `
solve(row):
  if row > n:
    output(q) @solution
    return
  for c = 1 to n:
    if attacked(row, c):
      continue @reject
    q[row] = c @place
    solve(row + 1)
    q[row] = 0 @backtrack`,
  iterative: `
row = 1, c = 1
loop:
  if row > n:
    output(q) @solution
  if row > n or c > n:
    if row == 1: stop
    row--, c = q[row] + 1
    q[row] = 0 @backtrack
  else if attacked(row, c):
    c++ @reject
  else:
    q[row] = c @place
    row++, c = 1`,
  stepwise: `
next_move():
  if solved:
    solved = false
    return SOLUTION @solution
  if row > n or c > n:
    if row == 1: return DONE
    row--, c = q[row] + 1
    return BACKTRACK @backtrack
  if attacked(row, c):
    c++
    return REJECT @reject
  q[row] = c, row++, c = 1
  solved = row > n
  return PLACE @place`,
  bitmask: `
solve(columns, falling, rising):
  if columns == ALL:
    output(board) @solution
    return
  free = ALL & ~(columns @masks
    | falling | rising) @masks
  while free != 0:
    bit = free & -free
    free = free - bit
    place(bit) @place
    solve(columns | bit,
      (falling | bit) << 1,
      (rising | bit) >> 1)
    take_back(bit) @backtrack`,
  "fewest-first": `
solve(safe):
  if no row is empty:
    output(q) @solution
    return
  row = tightest_row(safe) @choose
  for c in safe[row]:
    q[row] = c @place
    rest = copy(safe)
    for s in rest:
      if attacks(row, c, s):
        remove(rest, s) @reject
    solve(rest)
    q[row] = 0 @backtrack`,
  "min-conflicts": `
loop:
  for row = 1 to n:
    q[row] = least_attacked(row) @place
  loop:
    if no queen is attacked:
      return q @solution
    if too many moves: break
    row = random_attacked_row()
    q[row] = least_attacked(row) @move
  clear(q) @restart`,
};
