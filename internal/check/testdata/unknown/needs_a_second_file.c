// check: highlow
// says: their folder
void play(void);

int main(void) { play(); }
