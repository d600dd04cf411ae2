// check: highlow
void play(void);

int main(void) { play(); }
