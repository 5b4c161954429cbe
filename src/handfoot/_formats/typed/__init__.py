"""Moves as people type them, read in five steps.

1. `words.py` looks each word up in `vocabulary.py`, and keeps every sense that it has.
2. `clauses.py` cuts the words at each verb.
3. `requests.py` lists each way to read a clause, with `card_phrases.py` for its cards and
   `grouping.py` for how they are shared among melds.
4. `candidates.py` turns a request into the moves that it could be, at this table.
   `typist.py` finds its cards and melds, and `pickups.py` its claim on the pile.
5. `choosing.py` asks `check` which are legal, and refuses to choose between two that are.

Before all that, `labels.py` looks whether the text is the label of a button.
"""
