// Four branches, counted from 0. Tiles count from 1, and the special square is marked -1 before the first call.
// names: tr tc dr dc size s
// numbers: t tile
// special: dr dc

#include <cstdio>
#include <cstdlib>

int Board[64][64];
int tile = 1;

void ChessBoard(int tr, int tc, int dr, int dc, int size) {
  if (size == 1) return;
  int t = tile++;
  int s = size / 2;
  // quadrant: tl
  if (dr < tr + s && dc < tc + s)
    ChessBoard(tr, tc, dr, dc, s);
  else {
    Board[tr + s - 1][tc + s - 1] = t;
    ChessBoard(tr, tc, tr + s - 1, tc + s - 1, s);
  }
  // quadrant: tr
  if (dr < tr + s && dc >= tc + s)
    ChessBoard(tr, tc + s, dr, dc, s);
  else {
    Board[tr + s - 1][tc + s] = t;
    ChessBoard(tr, tc + s, tr + s - 1, tc + s, s);
  }
  // quadrant: bl
  if (dr >= tr + s && dc < tc + s)
    ChessBoard(tr + s, tc, dr, dc, s);
  else {
    Board[tr + s][tc + s - 1] = t;
    ChessBoard(tr + s, tc, tr + s, tc + s - 1, s);
  }
  // quadrant: br
  if (dr >= tr + s && dc >= tc + s)
    ChessBoard(tr + s, tc + s, dr, dc, s);
  else {
    Board[tr + s][tc + s] = t;
    ChessBoard(tr + s, tc + s, tr + s, tc + s, s);
  }
  // quadrant: none
}

int main(int, char **argv) {
  int size = 1 << atoi(argv[1]), row = atoi(argv[2]), col = atoi(argv[3]);
  Board[row][col] = -1;
  ChessBoard(0, 0, row, col, size);
  for (int i = 0; i < size; i++) {
    for (int j = 0; j < size; j++) printf("%4d", Board[i][j]);
    printf("\n");
  }
  return 0;
}
