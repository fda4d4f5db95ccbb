// Runs many programs that were compiled into one binary, each in a process of its own, so that a crash ends
// only that run. `programs.inc` defines them, and lists their `main` functions in PROGRAMS.
//
// Each line of input is `program k row col`. Each run's output is followed by a line `@ok` or `@crashed`.

#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "programs.inc"

int main() {
  // An endless recursion should end soon, and leave no core file.
  const rlimit small_stack = {1 << 18, 1 << 18}, no_core = {0, 0}, one_second = {1, 1};
  int program;
  char name[] = "program", k[16], row[16], col[16];
  while (scanf("%d %15s %15s %15s", &program, k, row, col) == 4) {
    fflush(stdout);
    if (fork() == 0) {
      setrlimit(RLIMIT_STACK, &small_stack);
      setrlimit(RLIMIT_CORE, &no_core);
      setrlimit(RLIMIT_CPU, &one_second);
      char *arguments[] = {name, k, row, col, nullptr};
      PROGRAMS[program](4, arguments);
      fflush(stdout);
      _exit(0);
    }
    int status = -1;
    wait(&status);
    puts(status == 0 ? "@ok" : "@crashed");
  }
}
