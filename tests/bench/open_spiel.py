"""Prints how many actions a second OpenSpiel plays in four-player maedn with random bots."""

import json
import time

import pyspiel

SECONDS = 2.0
PLAYERS = 4


def actions_per_second() -> float:
    game = pyspiel.load_game(f"maedn(players={PLAYERS})")
    bots = [pyspiel.make_uniform_random_bot(seat, seat) for seat in range(PLAYERS)]
    actions, games, spent = 0, 0, 0.0
    while spent < SECONDS:
        began = time.perf_counter()
        state = game.new_initial_state()
        pyspiel.evaluate_bots(state, bots, games)
        spent += time.perf_counter() - began
        actions += state.move_number()
        games += 1
    return actions / spent


if __name__ == "__main__":
    print(json.dumps({"actions_per_second": actions_per_second()}))
