"""Play one game of classic tic-tac-toe with random moves: python3 bot.py LINK."""

import json
import random
import secrets
import sys
from contextlib import closing
from urllib.parse import parse_qs, urljoin, urlsplit

import websocket


def play(server: websocket.WebSocket, room: str) -> str:
    def send(kind: str, **fields: object) -> None:
        server.send(json.dumps({"type": kind, **fields}))

    send("hello", protocol=1, key=secrets.token_hex(16), name="Robo", room=room)
    my_id = my_seat = game = None
    while text := server.recv():
        message = json.loads(text)
        kind = message["type"]
        if kind == "ping":
            send("pong", at=message["at"])
        elif kind == "bye":
            sys.exit(f"{message['reason']}: {message['why']}")
        elif kind == "welcome":
            my_id = message["you"]
        elif kind == "room":
            seats = message["seats"]
            if game is not None and message["stage"] == "lobby":
                winner = message["finish"]["winner"]
                if winner is None:
                    return "A draw."
                return f"{seats[winner]['name']} won as {'xo'[winner]}."
            people = [seat["person"] for seat in seats]
            if my_id not in people:
                sys.exit("No seat is open.")
            my_seat = people.index(my_id)
            if message["stage"] == "playing":
                game = message["game"]
            elif not seats[my_seat]["is_ready"]:
                send("ready", ready=True)
        elif kind in ("board", "moved") and message["next"] == my_seat:
            played = len(message["moves"]) if kind == "board" else message["number"]
            free_cells = [cell for cell, mark in enumerate(message["position"], 1) if mark == "."]
            cell = random.choice(free_cells)
            send("move", game=game, number=played + 1, cell=cell, piece="xo"[played % 2])
    sys.exit("The server closed the connection.")


if __name__ == "__main__":
    if len(sys.argv) != 2 or "room" not in (query := parse_qs(urlsplit(sys.argv[1]).query)):
        sys.exit("usage: bot.py http://HOST/?room=ROOM")
    room = query["room"][0]
    address = urljoin(sys.argv[1], f"socket?room={room}").replace("http", "ws", 1)
    with closing(websocket.create_connection(address, suppress_origin=True)) as server:
        print(play(server, room))
