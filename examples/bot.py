"""A bot for HighLow. It finds the number, but slowly: improve next_guess.

With the code on your card, it does your homework:  python3 bot.py HOST PORT CARD
With a name of its own, it plays one game:          python3 bot.py HOST PORT NAME [CODE]
"""

import json
import socket
import sys
from pathlib import Path
from typing import Any


# ======== YOUR PART ========
def next_guess(low: int, high: int) -> int:
    """The secret is from low to high, and may be either of them. What do you guess?"""
    return low + (high - low) // 10
# ======== The rest talks to the server. You can leave it as it is. ========


def ask(line: str) -> dict[str, Any]:
    """Send one line, and return the server's answer to it."""
    server.sendall(f"{line}\n".encode())
    for text in answers:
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
    reply = ask(command)
    if reply["guesses"] > 0 and "contest" not in reply:  # an earlier run was stopped in this game
        ask("giveup")
        reply = ask(command)
    low, high = reply["min"], reply["max"]
    while "ending" not in reply:
        guess = next_guess(low, high)
        reply = ask(str(guess))
        if reply["verdict"] == "higher":
            low = guess + 1
        elif reply["verdict"] == "lower":
            high = guess - 1
        else:
            print(f"It was {guess}. That took {reply['guesses']} guesses.")
            return
    print(f"The number was not found in {reply['guesses']} guesses.")


def do_homework() -> bool:
    """Try each homework whose mark can go up, and report whether there was any."""
    to_try = [row for row in ask("homework")["rows"] if row.get("can_improve")]
    for row in to_try:
        play(f"homework {row['number']}")
    for row in ask("homework")["rows"]:
        if "points" in row:
            print(f"Homework {row['number']}: {row['points']} points. Par is {row['par']} guesses.")
    return len(to_try) > 0


if len(sys.argv) < 4:
    sys.exit(__doc__)
server = socket.create_connection((sys.argv[1], int(sys.argv[2])))
answers = server.makefile("r", encoding="utf-8")
in_class = "class" in sign_in(sys.argv[3], sys.argv[4] if len(sys.argv) > 4 else "")
if not (in_class and do_homework()):
    play("play hard")
