// A bot for HighLow, on Linux, macOS or WSL. It finds the number, but slowly: improve next_guess.
//
// Build it:                                           g++ -std=c++17 -o bot bot.cpp
// With the code on your card, it does your homework:  ./bot HOST PORT CARD
// With a name of its own, it plays one game:          ./bot HOST PORT NAME [CODE]
#include <netdb.h>
#include <sys/socket.h>
#include <unistd.h>
#include <cstdlib>
#include <fstream>
#include <iostream>
#include <string>
#include <vector>

// ======== YOUR PART ========
// The secret is from low to high, and may be either of them. What do you guess?
long long next_guess(long long low, long long high) {
    return low + (high - low) / 10;
}
// ======== The rest talks to the server. You can leave it as it is. ========

[[noreturn]] void fail(const std::string& why) {
    std::cerr << why << '\n';
    std::exit(1);
}

int connect_to(const char* host, const char* port) {
    addrinfo wanted{}, *address = nullptr;
    wanted.ai_socktype = SOCK_STREAM;
    for (getaddrinfo(host, port, &wanted, &address); address; address = address->ai_next) {
        int server = socket(address->ai_family, SOCK_STREAM, 0);
        if (connect(server, address->ai_addr, address->ai_addrlen) == 0) return server;
        close(server);
    }
    fail("Cannot connect. Check the host and the port.");
}

// Finds a string, up to its first escape, or else a number, true or false. It is "" if there is none.
std::string field(const std::string& json, const std::string& name) {
    size_t at = json.find('"' + name + "\":");
    if (at == std::string::npos) return "";
    at += name.size() + 3;
    const char* ends = json[at] == '"' ? "\"\\" : ",}";
    if (json[at] == '"') at++;
    return json.substr(at, json.find_first_of(ends, at) - at);
}

bool has(const std::string& json, const std::string& name) {
    return json.find('"' + name + "\":") != std::string::npos;
}

// Sends one line, and returns the server's answer to it, which is JSON.
std::string ask(int server, const std::string& line) {
    send(server, (line + '\n').data(), line.size() + 1, 0);
    std::string text;
    for (char next; recv(server, &next, 1, 0) == 1;) {
        if (next != '\n') text += next;
        else if (text[0] != '{') text.clear();  // it was meant for people
        else if (field(text, "type") == "error") fail(field(text, "message"));
        else return text;
    }
    fail("The server hung up.");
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
    if (field(reply, "guesses") != "0" && !has(reply, "contest")) {  // an earlier run was stopped in this game
        ask(server, "giveup");
        reply = ask(server, command);
    }
    long long low = std::stoll(field(reply, "min"));
    long long high = std::stoll(field(reply, "max"));
    while (!has(reply, "ending")) {
        long long guess = next_guess(low, high);
        reply = ask(server, std::to_string(guess));
        std::string verdict = field(reply, "verdict");
        if (verdict == "higher") {
            low = guess + 1;
        } else if (verdict == "lower") {
            high = guess - 1;
        } else {
            std::cout << "It was " << guess << ". That took " << field(reply, "guesses") << " guesses.\n";
            return;
        }
    }
    std::cout << "The number was not found in " << field(reply, "guesses") << " guesses.\n";
}

// Lists the homework, with a piece of JSON for each.
std::vector<std::string> homework(int server) {
    const std::string list = ask(server, "homework");
    const std::string row_start = "{\"number\":";
    std::vector<std::string> rows;
    for (size_t at = list.find(row_start); at != std::string::npos; at = list.find(row_start, at + 1)) {
        rows.push_back(list.substr(at, list.find('}', at) + 1 - at));
    }
    return rows;
}

// Tries each homework whose mark can go up, and reports whether there was any.
bool do_homework(int server) {
    bool tried = false;
    for (const std::string& row : homework(server)) {
        if (field(row, "can_improve") == "true") {
            play(server, "homework " + field(row, "number"));
            tried = true;
        }
    }
    for (const std::string& row : homework(server)) {
        if (has(row, "points")) {
            std::cout << "Homework " << field(row, "number") << ": " << field(row, "points") << " points. Par is "
                      << field(row, "par") << " guesses.\n";
        }
    }
    return tried;
}

int main(int argc, char* argv[]) {
    if (argc < 4) fail("Run it as: ./bot HOST PORT CARD, or ./bot HOST PORT NAME [CODE]");
    int server = connect_to(argv[1], argv[2]);
    bool in_class = has(sign_in(server, argv[3], argc > 4 ? argv[4] : ""), "class");
    if (!(in_class && do_homework(server))) play(server, "play hard");
}
