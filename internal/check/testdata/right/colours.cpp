// check: highlow --setup Mia --again Y/N
#include <iostream>
using namespace std;

void main() {
    string name;
    cout << "\033[2J\033[HWho is playing? ";
    getline(cin, name);
    char more = 'Y';
    for (int round = 1, total = 0; more == 'Y'; round++) {
        srand(time(0));
        int secret = rand() % 100 + 1, guess = 0, n = 0;
        cout << "Round " << round << ", " << name << ". I say \"too high\" or \"too low\".\n";
        while (guess != secret) {
            cout << "\033[1m> \033[0m";
            cin >> guess;
            n++;
            if (guess > secret) cout << "\033[31mYour guess is higher, go lower.\033[0m\n";
            if (guess < secret) cout << "\033[34mYour guess is lower, go higher.\033[0m\n";
        }
        total += n;
        cout << "High five! Guesses: " << n << " (total guesses: " << total << ")\nMore? Y/N\n> ";
        cin >> more;
    }
}
