// Four cases, counted from 1, with the left half first. Tiles count from 1, and the special square stays 0.
// names: x y px py n h
// numbers: id cnt
// special: px py

#include <cstdio>
#include <cstdlib>

int a[70][70], cnt;

void solve(int x, int y, int px, int py, int n) {
  if (n == 1) return;
  int h = n >> 1;
  int id = ++cnt;
  // quadrant: tl
  if (px <= x + h - 1 && py <= y + h - 1) {
    a[x + h][y + h - 1] = id;
    a[x + h - 1][y + h] = id;
    a[x + h][y + h] = id;
    solve(x, y, px, py, h);
    solve(x + h, y, x + h, y + h - 1, h);
    solve(x, y + h, x + h - 1, y + h, h);
    solve(x + h, y + h, x + h, y + h, h);
  }
  // quadrant: bl
  else if (px > x + h - 1 && py <= y + h - 1) {
    a[x + h - 1][y + h - 1] = id;
    a[x + h - 1][y + h] = id;
    a[x + h][y + h] = id;
    solve(x, y, x + h - 1, y + h - 1, h);
    solve(x + h, y, px, py, h);
    solve(x, y + h, x + h - 1, y + h, h);
    solve(x + h, y + h, x + h, y + h, h);
  }
  // quadrant: tr
  else if (px <= x + h - 1 && py > y + h - 1) {
    a[x + h - 1][y + h - 1] = id;
    a[x + h][y + h - 1] = id;
    a[x + h][y + h] = id;
    solve(x, y, x + h - 1, y + h - 1, h);
    solve(x + h, y, x + h, y + h - 1, h);
    solve(x, y + h, px, py, h);
    solve(x + h, y + h, x + h, y + h, h);
  }
  // quadrant: br
  else if (px > x + h - 1 && py > y + h - 1) {
    a[x + h - 1][y + h - 1] = id;
    a[x + h][y + h - 1] = id;
    a[x + h - 1][y + h] = id;
    solve(x, y, x + h - 1, y + h - 1, h);
    solve(x + h, y, x + h, y + h - 1, h);
    solve(x, y + h, x + h - 1, y + h, h);
    solve(x + h, y + h, px, py, h);
  }
  // quadrant: none
}

int main(int, char **argv) {
  int n = 1 << atoi(argv[1]);
  solve(1, 1, atoi(argv[2]) + 1, atoi(argv[3]) + 1, n);
  for (int i = 1; i <= n; i++)
    for (int j = 1; j <= n; j++) printf("%d%c", a[i][j], j == n ? '\n' : ' ');
  return 0;
}
