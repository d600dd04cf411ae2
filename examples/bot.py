"""A bot for HighLow. It finds the number, but slowly: improve next_guess.

Run it as: python3 bot.py HOST PORT [CARD], or python3 bot.py HOST PORT NAME [CODE]
If your card says "ssh -p 2222 game.host", then HOST is game.host and PORT is 2222.
With the code on your card, it does your homework. With a name of its own, it plays one game.
"""

from __future__ import annotations

import json
import subprocess
import sys
from pathlib import Path
from typing import Any, NamedTuple


class Rule(NamedTuple):
    level: str
    min: int  # The secret is from min to max, and may be either of them.
    max: int
    eggs: int  # If not 0, a guess that is too high breaks one, and with none left you lose.
    lies: int  # So many answers may be false. A right guess is always admitted.


# ======== YOUR PART ========
PRACTICE_LEVEL = "hard"  # It plays this when it has no homework. Try "eggs" and "liar" too.


def next_guess(rule: Rule, history: list[tuple[int, str]]) -> int:
    """history has each guess so far, and where the secret was said to be: "higher" or "lower"."""
    if rule.eggs > 0 or rule.lies > 0:
        return rule.min + len(history)  # Counting up breaks no egg, and trusts no answer.
    low, high = rule.min, rule.max
    for guess, verdict in history:
        if verdict == "higher":
            low = guess + 1
        else:
            high = guess - 1
    return low + (high - low) // 10
# ======== The rest talks to the server. You can leave it as it is. ========


def connect(host: str, port: str) -> subprocess.Popen[str]:
    """The ssh program encrypts everything. It gets the card as input, where nobody else sees it."""
    options = ["-oBatchMode=yes", "-oStrictHostKeyChecking=accept-new", "-oConnectTimeout=10"]
    try:
        ssh = subprocess.Popen(
            ["ssh", "-T", *options, "-l", "guest", "-p", port, "--", host, "json"],
            stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8")
    except OSError:
        sys.exit("This bot needs the ssh program, which was not found. Install OpenSSH.")
    if not (ssh.stdout and ssh.stdout.readline().startswith("{")):
        sys.exit(f"HighLow did not answer at {host}, port {port}. "
                 "Use the host and port of the ssh line on your card.")
    return ssh


def ask(line: str) -> dict[str, Any]:
    """Send one line, and return the server's answer to it."""
    assert server.stdin and server.stdout
    try:
        print(line, file=server.stdin, flush=True)
    except OSError:
        sys.exit("The server hung up.")
    for text in server.stdout:
        if text.startswith("{"):  # every other line is meant for people
            answer: dict[str, Any] = json.loads(text)
            if answer["type"] == "error":
                sys.exit(answer["message"])
            return answer
    sys.exit("The server hung up.")


def sign_in(name: str, code: str) -> dict[str, Any]:
    """A new name is given a player code, which is kept in a file for later runs."""
    kept = Path(f"{name}.code")
    if not code and kept.exists():
        code = kept.read_text().strip()
    welcome = ask(f"bot {name} code={code}" if code else f"bot {name}")
    print(welcome["text"])
    code = welcome.get("code", code)
    try:
        if code:
            kept.write_text(code + "\n")
    except OSError as error:
        print(f"The player code was not saved: {error}", file=sys.stderr)
    return welcome


def play(command: str) -> None:
    """Start a game with a command, and play it to its end."""
    game = ask(command)
    if game["guesses"] > 0 and "contest" not in game:  # an earlier run was stopped in this game
        ask("giveup")
        game = ask(command)
    rule = Rule(game["level"], game["min"], game["max"], game.get("eggs", 0), game.get("lies", 0))
    history = [(step["guess"], step["verdict"]) for step in game.get("history") or []]
    reply = game
    while "ending" not in reply:
        guess = next_guess(rule, list(history))
        reply = ask(str(guess))
        history.append((guess, reply["verdict"]))
        if reply["verdict"] == "correct":
            print(f"It was {guess}. That took {reply['guesses']} guesses.")
            return
    print(f"The number was not found in {reply['guesses']} guesses: {reply['ending']['status']}.")


def do_homework() -> bool:
    """Try each homework whose mark can go up, and report whether there was any."""
    to_try = [row for row in ask("homework")["rows"] if row.get("can_improve")]
    for row in to_try:
        play(f"homework {row['number']}")
    for row in ask("homework")["rows"]:
        if "points" in row:
            print(f"Homework {row['number']}: {row['points']} points. Par is {row['par']} guesses.")
    return len(to_try) > 0


if len(sys.argv) < 3:
    sys.exit(__doc__)
who = sys.argv[3] if len(sys.argv) > 3 else input("The code on your card: ").strip()
server = connect(sys.argv[1], sys.argv[2])
in_class = "class" in sign_in(who, sys.argv[4] if len(sys.argv) > 4 else "")
if not (in_class and do_homework()):
    play(f"play {PRACTICE_LEVEL}")
