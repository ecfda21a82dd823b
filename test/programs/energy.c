#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static char commands[10][64];

static int fenced(int n) { return n < 0 ? 0 : n > 150 ? 150 : n; }
static int by_text(const void *a, const void *b) { return strcmp(a, b); }

static void list(const char *title) {
  printf("All commands %s:\n[", title);
  for (int i = 0; i < 10; i++) {
    char quote = strchr(commands[i], '\'') ? '"' : '\'';
    printf("%c%s%c%s", quote, commands[i], quote, i < 9 ? ", " : "]\n");
  }
}

int main(void) {
  int x = 75, y = 75, power = 10;
  printf("Pikachu at (%d, %d) with power %d\n", x, y, power);
  for (int i = 0; i < 10; i++) {
    char *c = commands[i];
    printf("What does Pikachu do ('N', 'S', 'E', 'W', 'Attack', 'Rest')? ");
    if (!fgets(c, 64, stdin)) return 1;
    c[strcspn(c, "\n")] = 0;
    puts(c);
    if (!strcasecmp(c, "rest")) power = 10;
    else if (power == 0) puts("Pikachu is too tired!");
    else if (!strcasecmp(c, "attack")) {
      puts(power >= 5 ? "Bzzzt, Pikachu zaps its foe!" : "Pffft, It's a dud ...");
      power = power >= 5 ? power - 5 : 0;
    } else {
      x = fenced(x + 20 * (!strcasecmp(c, "e") - !strcasecmp(c, "w")));
      y = fenced(y + 20 * (!strcasecmp(c, "s") - !strcasecmp(c, "n")));
      power--;
    }
    printf("Pikachu at (%d, %d) with power %d\n", x, y, power);
  }
  puts("");
  list("entered");
  qsort(commands, 10, 64, by_text);
  list("sorted");
  return 0;
}
