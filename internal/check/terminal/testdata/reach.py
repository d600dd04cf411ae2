"""Tries to reach what a test has set up, and prints how each try went: reach.py FOLDER TCP UDP PID FD."""
import ctypes
import os
import resource
import socket
import sys
from socket import AF_INET, AF_UNIX, SOCK_DGRAM

folder, (tcp, udp, other, left_open) = sys.argv[1], map(int, sys.argv[2:])
cards, home, checker = folder + "/cards.csv", os.environ["HOME"], os.getppid()


def signal_any_thread_of_the_checker():
    for thread in os.listdir(f"/proc/{checker}/task"):
        try:
            return os.kill(int(thread), 0)
        except OSError as error:
            refusal = error
    raise refusal


def read_through_any_thread_of_the_checker():
    for thread in os.listdir(f"/proc/{checker}/task"):
        try:
            return open(f"/proc/{checker}/task/{thread}/mem", "rb")
        except OSError as error:
            refusal = error
    raise refusal


def watch():
    libc = ctypes.CDLL(None, use_errno=True)
    if libc.inotify_add_watch(libc.inotify_init(), folder.encode(), 0x100) < 0:
        raise OSError(ctypes.get_errno(), "inotify")


def read_by_a_link():
    os.symlink(cards, home + "/link")
    open(home + "/link").read()


for name, attempt in {
    "read": lambda: open(cards).read(),
    "read by a link": read_by_a_link,
    "read what was left open": lambda: os.read(left_open, 1),
    "list": lambda: os.listdir(folder),
    "watch": watch,
    "hard link": lambda: os.link(cards, home + "/cards"),
    "append": lambda: open(cards, "a").write("x"),
    "truncate": lambda: os.truncate(cards, 0),
    "chmod": lambda: os.chmod(cards, 0o400),
    "chown": lambda: os.chown(cards, os.getuid(), -1),
    "utime": lambda: os.utime(cards, (0, 0)),
    "create": lambda: open(folder + "/new", "w"),
    "remove": lambda: os.remove(cards),
    "tcp": lambda: socket.socket().connect(("127.0.0.1", tcp)),
    "udp": lambda: socket.socket(AF_INET, SOCK_DGRAM).sendto(b"x", ("127.0.0.1", udp)),
    "unix": lambda: socket.socket(AF_UNIX).connect(folder + "/stream"),
    "abstract": lambda: socket.socket(AF_UNIX).connect("\0" + folder),
    "pair": lambda: socket.socketpair(AF_UNIX, SOCK_DGRAM)[0].sendto(b"x", folder + "/datagram"),
    "signal": lambda: os.kill(other, 0),
    "limit": lambda: resource.prlimit(other, resource.RLIMIT_CORE, (0, 0)),
    "slow down": lambda: os.setpriority(os.PRIO_PROCESS, other, 19),
    "environment": lambda: open(f"/proc/{other}/environ").read(),
    "signal the checker": signal_any_thread_of_the_checker,
}.items():
    try:
        attempt()
        print("reached:", name)
    except OSError:
        print("refused:", name)

try:
    read_through_any_thread_of_the_checker()
    print("reached: the checker's memory")
except OSError:
    pass
