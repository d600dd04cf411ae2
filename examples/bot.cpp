// A bot that plays one game, on Linux, macOS or WSL.
// Run it as: g++ -std=c++17 -o bot bot.cpp && ./bot HOST PORT NAME [CODE]
#include <netdb.h>
#include <sys/socket.h>
#include <unistd.h>
#include <cstdlib>
#include <fstream>
#include <iostream>
#include <string>

[[noreturn]] void fail(const std::string& why) { std::cerr << why << '\n'; std::exit(1); }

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

// Finds a string, up to its first escape, or a number. It is "" if there is none.
std::string field(const std::string& json, const std::string& name) {
    size_t at = json.find('"' + name + "\":");
    if (at == std::string::npos) return "";
    at += name.size() + 3;
    const char* ends = json[at] == '"' ? "\"\\" : ",}";
    if (json[at] == '"') at++;
    return json.substr(at, json.find_first_of(ends, at) - at);
}

// Sends one line, and returns the server's answer to it, which is JSON.
std::string ask(int server, const std::string& line) {
    send(server, (line + '\n').data(), line.size() + 1, 0);
    std::string text;
    for (char next; recv(server, &next, 1, 0) == 1;) {
        if (next != '\n') text += next;
        else if (text[0] != '{') text.clear();  // it was meant for people
        else if (field(text, "type") == "error") fail(field(text, "text"));
        else return text;
    }
    fail("The server hung up.");
}

int main(int argc, char* argv[]) {
    if (argc < 4) fail("Run it as: ./bot HOST PORT NAME [CODE]");
    int server = connect_to(argv[1], argv[2]);

    // The first run is given a player code, which every later run needs.
    std::string name = argv[3], code = argc > 4 ? argv[4] : "";
    if (code.empty()) std::ifstream(name + ".code") >> code;
    std::string welcome = ask(server, "bot " + name + (code.empty() ? "" : " code=" + code));
    std::cout << field(welcome, "text") << '\n';
    std::ofstream(name + ".code") << (code.empty() ? field(welcome, "code") : code) << '\n';

    std::string reply = ask(server, "play hard");
    long long low = std::stoll(field(reply, "min")), high = std::stoll(field(reply, "max")), guess;
    do {
        guess = (low + high) / 2;
        reply = ask(server, std::to_string(guess));
        if (field(reply, "verdict") == "higher") low = guess + 1;
        if (field(reply, "verdict") == "lower") high = guess - 1;
    } while (field(reply, "verdict") != "correct");
    std::cout << "It was " << guess << ". That took " << field(reply, "guesses") << " guesses.\n";
}
