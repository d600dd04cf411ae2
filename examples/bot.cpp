// A bot for HighLow, on Linux, macOS or WSL. It finds the number, but slowly: improve next_guess.
//
// Build it:  g++ -std=c++17 -o bot bot.cpp
// Run it as: ./bot HOST PORT [CARD], or ./bot HOST PORT NAME [CODE]
// If your card says "ssh -p 2222 game.host", then HOST is game.host and PORT is 2222.
// With the code on your card, it does your homework. With a name of its own, it plays one game.
#include <sys/socket.h>
#include <unistd.h>
#include <csignal>
#include <cstdlib>
#include <fstream>
#include <iostream>
#include <string>
#include <vector>

struct Rule {
    std::string level;
    long long min, max;  // The secret is from min to max, and may be either of them.
    long long eggs;      // If not 0, a guess that is too high breaks one, and with none left you lose.
    long long lies;      // So many answers may be false. A right guess is always admitted.
};

struct Step {
    long long guess;
    std::string verdict;  // Where the secret was said to be: "higher" or "lower".
};

// ======== YOUR PART ========
const std::string practice_level = "hard";  // It plays this when it has no homework. Try "eggs" and "liar" too.

// history has each guess so far, with its answer. What do you guess next?
long long next_guess(const Rule& rule, const std::vector<Step>& history) {
    if (rule.eggs > 0 || rule.lies > 0) {
        return rule.min + history.size();  // Counting up breaks no egg, and trusts no answer.
    }
    long long low = rule.min, high = rule.max;
    for (const Step& step : history) {
        if (step.verdict == "higher") {
            low = step.guess + 1;
        } else {
            high = step.guess - 1;
        }
    }
    return low + (high - low) / 10;
}
// ======== The rest talks to the server. You can leave it as it is. ========

[[noreturn]] void fail(const std::string& why) {
    std::cerr << why << '\n';
    std::exit(1);
}

// Finds a string, up to its first line break, or else a number, true or false. It is "" if there is none.
std::string field(const std::string& json, const std::string& name) {
    size_t at = json.find('"' + name + "\":");
    if (at == std::string::npos) return "";
    at += name.size() + 3;
    if (json[at] != '"') return json.substr(at, json.find_first_of(",}", at) - at);
    std::string text;
    for (at++; at < json.size() && json[at] != '"'; at++) {
        if (json[at] == '\\' && json[++at] != '"') break;
        text += json[at];
    }
    return text;
}

bool has(const std::string& json, const std::string& name) {
    return json.find('"' + name + "\":") != std::string::npos;
}

// A number that is left out is 0.
long long number(const std::string& json, const std::string& name) {
    return std::atoll(field(json, name).c_str());
}

// Finds the objects that begin with a field, as pieces of JSON.
std::vector<std::string> objects(const std::string& json, const std::string& first_field) {
    const std::string start = "{\"" + first_field + "\":";
    std::vector<std::string> found;
    for (size_t at = json.find(start); at != std::string::npos; at = json.find(start, at + 1)) {
        found.push_back(json.substr(at, json.find('}', at) + 1 - at));
    }
    return found;
}

// Returns the server's next line of JSON, or "" if it has hung up.
std::string receive(int server) {
    std::string text;
    for (char next; recv(server, &next, 1, 0) == 1;) {
        if (next != '\n') text += next;
        else if (text[0] != '{') text.clear();  // it was meant for people
        else return text;
    }
    return "";
}

// The ssh program encrypts everything. It gets the card as input, where nobody else sees it.
int connect_to(const std::string& host, const std::string& port) {
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0) fail("Cannot start the ssh program.");
    if (fork() == 0) {
        dup2(ends[1], STDIN_FILENO);
        dup2(ends[1], STDOUT_FILENO);
        close(ends[0]);
        execlp("ssh", "ssh", "-T", "-oBatchMode=yes", "-oStrictHostKeyChecking=accept-new", "-oConnectTimeout=10",
               "-l", "guest", "-p", port.c_str(), "--", host.c_str(), "json", nullptr);
        std::cerr << "This bot needs the ssh program, which was not found. Install OpenSSH.\n";
        _exit(1);
    }
    close(ends[1]);
    std::signal(SIGPIPE, SIG_IGN);  // ask reports a hang-up
    if (receive(ends[0]).empty()) {
        fail("HighLow did not answer at " + host + ", port " + port +
             ". Use the host and port of the ssh line on your card.");
    }
    return ends[0];
}

// Sends one line, and returns the server's answer to it, which is JSON.
std::string ask(int server, const std::string& line) {
    send(server, (line + '\n').data(), line.size() + 1, 0);
    std::string answer = receive(server);
    if (answer.empty()) fail("The server hung up.");
    if (field(answer, "type") == "error") fail(field(answer, "message"));
    return answer;
}

// A new name is given a player code, which is kept in a file for later runs.
std::string sign_in(int server, const std::string& name, std::string code) {
    if (code.empty()) std::ifstream(name + ".code") >> code;
    std::string welcome = ask(server, "bot " + name + (code.empty() ? "" : " code=" + code));
    std::cout << field(welcome, "text") << '\n';
    if (code.empty() && !has(welcome, "class")) code = field(welcome, "code");
    if (!code.empty()) std::ofstream(name + ".code") << code << '\n';
    return welcome;
}

// Starts a game with a command, and plays it to its end.
void play(int server, const std::string& command) {
    std::string reply = ask(server, command);
    if (number(reply, "guesses") > 0 && !has(reply, "contest")) {  // an earlier run was stopped in this game
        ask(server, "giveup");
        reply = ask(server, command);
    }
    const Rule rule{field(reply, "level"), number(reply, "min"), number(reply, "max"),
                    number(reply, "eggs"), number(reply, "lies")};
    std::vector<Step> history;
    for (const std::string& earlier : objects(reply, "guess")) {
        history.push_back({number(earlier, "guess"), field(earlier, "verdict")});
    }
    while (!has(reply, "ending")) {
        long long guess = next_guess(rule, history);
        reply = ask(server, std::to_string(guess));
        history.push_back({guess, field(reply, "verdict")});
        if (field(reply, "verdict") == "correct") {
            std::cout << "It was " << guess << ". That took " << field(reply, "guesses") << " guesses.\n";
            return;
        }
    }
    std::cout << "The number was not found in " << field(reply, "guesses") << " guesses: " << field(reply, "status")
              << ".\n";
}

// Tries each homework whose mark can go up, and reports whether there was any.
bool do_homework(int server) {
    bool tried = false;
    for (const std::string& row : objects(ask(server, "homework"), "number")) {
        if (field(row, "can_improve") == "true") {
            play(server, "homework " + field(row, "number"));
            tried = true;
        }
    }
    for (const std::string& row : objects(ask(server, "homework"), "number")) {
        if (has(row, "points")) {
            std::cout << "Homework " << field(row, "number") << ": " << field(row, "points") << " points. Par is "
                      << field(row, "par") << " guesses.\n";
        }
    }
    return tried;
}

std::string ask_for_card() {
    std::cout << "The code on your card: ";
    std::string card;
    std::getline(std::cin, card);
    return card;
}

int main(int argc, char* argv[]) {
    if (argc < 3) fail("Run it as: ./bot HOST PORT [CARD], or ./bot HOST PORT NAME [CODE]");
    const std::string who = argc > 3 ? argv[3] : ask_for_card();
    int server = connect_to(argv[1], argv[2]);
    bool in_class = has(sign_in(server, who, argc > 4 ? argv[4] : ""), "class");
    if (!(in_class && do_homework(server))) play(server, "play " + practice_level);
}
