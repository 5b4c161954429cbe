"""A whole game of Hand and Foot: a refused move, four rounds between bots, and the score sheet."""

import handfoot as hf
from handfoot.bots import HeuristicBot

state = hf.new_game(hf.Rules(), seed=3)
state = hf.apply(state, hf.Draw())  # A state never changes: each move gives a new one.
print("Seat 0 draws, and holds", *hf.view(state, 0).hand)

# Every refusal has a reason for your code and a sentence for the player.
attempt = hf.parse_move("lay 5 5 5", hf.view(state, 0))
if refusal := hf.check(state, attempt):
    print(f"Refused: {attempt} ({refusal.reason})\n  {refusal.message}\n")

# A bot, like a player, sees only its own seat's view.
bot = HeuristicBot(seed=1)
while (seat := state.to_act) is not None:
    move = bot.choose(hf.view(state, seat))
    for event in hf.events(state, move, viewer=None):
        if isinstance(event, hf.RoundEnded):
            print(event)
    state = hf.apply(state, move)

print(f"\n{hf.score(state)}")
