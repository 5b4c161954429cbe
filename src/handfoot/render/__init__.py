"""A view as terminal text, or as a picture of the table.

Both take a `View` and never a `State`, so neither can show a hidden card.

>>> import handfoot as hf
>>> from handfoot import render
>>> seen = hf.view(hf.new_game(seed=7), 0)
>>> render.text(seen, names=["Ana"]).splitlines()[0]
'Round 1 of 4. Ana to draw.'
"""

from handfoot.render._cards import card_svg
from handfoot.render._svg import svg
from handfoot.render._text import text

__all__ = ["card_svg", "svg", "text"]
