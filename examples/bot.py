"""A bot that plays one game. Run it as: python3 bot.py HOST PORT NAME [CODE]"""

import json
import socket
import sys
from pathlib import Path
from typing import Any

if len(sys.argv) < 4:
    sys.exit(__doc__)
host, port, name = sys.argv[1], int(sys.argv[2]), sys.argv[3]
server = socket.create_connection((host, port)).makefile("rw", encoding="utf-8")


def ask(line: str) -> dict[str, Any]:
    """Send one line, and return the server's answer to it."""
    print(line, file=server, flush=True)
    for text in server:
        if text.startswith("{"):  # every other line is meant for people
            answer: dict[str, Any] = json.loads(text)
            if answer["type"] == "error":
                sys.exit(answer["text"])
            return answer
    sys.exit("The server hung up.")


# The first run is given a player code, which every later run needs.
kept = Path(f"{name}.code")
code = sys.argv[4] if len(sys.argv) > 4 else kept.read_text().strip() if kept.exists() else ""
welcome = ask(f"bot {name} code={code}" if code else f"bot {name}")
print(welcome["text"])
try:
    kept.write_text(welcome.get("code", code) + "\n")
except OSError as error:
    print(f"The player code was not saved: {error}", file=sys.stderr)

game = ask("play hard")
low, high = game["min"], game["max"]
while True:
    guess = (low + high) // 2
    reply = ask(str(guess))
    if reply["verdict"] == "higher":
        low = guess + 1
    elif reply["verdict"] == "lower":
        high = guess - 1
    else:
        print(f"It was {guess}. That took {reply['guesses']} guesses.")
        break
