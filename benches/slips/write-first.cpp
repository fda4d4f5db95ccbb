// Write first, counted from 0, clockwise. Tiles count from 0 on a board filled with -1, and the special square
// is printed as #.
// names: top left holeRow holeCol side half
// numbers: piece pieces
// special: holeRow holeCol

#include <cstdio>
#include <cstdlib>
#include <cstring>

int grid[40][40];
int pieces = 0;

void cover(int top, int left, int holeRow, int holeCol, int side) {
  if (side < 2) return;
  int half = side / 2;
  int piece = pieces++;
  int row[4] = {holeRow, holeRow, holeRow, holeRow};
  int col[4] = {holeCol, holeCol, holeCol, holeCol};
  // quadrant: tl
  if (holeRow >= top + half || holeCol >= left + half) {
    row[0] = top + half - 1;
    col[0] = left + half - 1;
    grid[row[0]][col[0]] = piece;
  }
  // quadrant: tr
  if (holeRow >= top + half || holeCol < left + half) {
    row[1] = top + half - 1;
    col[1] = left + half;
    grid[row[1]][col[1]] = piece;
  }
  // quadrant: br
  if (holeRow < top + half || holeCol < left + half) {
    row[2] = top + half;
    col[2] = left + half;
    grid[row[2]][col[2]] = piece;
  }
  // quadrant: bl
  if (holeRow < top + half || holeCol >= left + half) {
    row[3] = top + half;
    col[3] = left + half - 1;
    grid[row[3]][col[3]] = piece;
  }
  // quadrant: tl
  cover(top, left, row[0], col[0], half);
  // quadrant: tr
  cover(top, left + half, row[1], col[1], half);
  // quadrant: br
  cover(top + half, left + half, row[2], col[2], half);
  // quadrant: bl
  cover(top + half, left, row[3], col[3], half);
  // quadrant: none
}

int main(int, char **argv) {
  int side = 1 << atoi(argv[1]), holeRow = atoi(argv[2]), holeCol = atoi(argv[3]);
  memset(grid, -1, sizeof grid);
  cover(0, 0, holeRow, holeCol, side);
  for (int i = 0; i < side; i++) {
    for (int j = 0; j < side; j++) {
      if (i == holeRow && j == holeCol) printf("#\t");
      else printf("%d\t", grid[i][j]);
    }
    printf("\n");
  }
  return 0;
}
