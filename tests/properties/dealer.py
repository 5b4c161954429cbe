"""The cards of a constructed position."""

import attrs

import handfoot as hf
from tests.oracle.cards import name
from tests.oracle.house import house
from tests.oracle.melds import NEW, meld_refusal, threes_are_natural
from tests.oracle.shuffling import pack
from tests.properties.invariants import can_corner
from tests.properties.listing import RED_THREES

NATURALS = ("4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")
WILDS = ("2", "2", "joker")


class Dealer:
    """Deals cards of a few ranks, so that hands, melds, the pile and the rules bear on each other.

    `rules` are the whole game's, and `house` the options of the round that is dealt.
    """

    def __init__(self, rules, rng):
        self.rules, self.rng = rules, rng
        self.round = rng.randint(1, min(rules.rounds, 3)) if rules.by_round else 1
        self.house = house(rules, self.round)
        self.cards = {rank: [] for rank in hf.Rank}
        for card in rng.sample(pack(rules), len(pack(rules))):
            self.cards[card.rank].append(card)
        self.seat = rng.randrange(rules.players)
        self.team = rules.team_of(self.seat)
        self.partners = [seat for seat in rules.seats_of(self.team) if seat != self.seat]
        self.asks = bool(self.partners) and rules.permission == "required"
        named = [*self.house.rank_books_needed, *rules.rank_wilds, *rules.discard_bans]
        named += ["3"] * (threes_are_natural(rules) + 3 * rules.pickup_threes)
        meldable = [*NATURALS, *["3"] * threes_are_natural(rules)]
        likely = [*NATURALS, *(rank for rank in named * 12 if rank in meldable)]
        self.ranks = list(dict.fromkeys(rng.choices(likely, k=rng.randint(1, 3))))

    def position(self, rules=None, **setup):
        """A position for this seat, with whatever is not given dealt to suit."""
        draws = self.house.pickup_size or self.house.draw_from_pile or can_corner(self.rules)
        setup.setdefault("phase", "draw" if draws and self.rng.random() < 0.5 else "play")
        if "stock" not in setup:
            setup["stock"] = self.some(0, 3, red_threes=True)
            least = 0 if self.house.short_stock == "draw_rest" else self.house.draw_count
            short = max(len(setup["stock"]), least + self.rng.randint(0, 3))
            setup["stock_size"] = self.rng.choice([None, None, short])
        setup.setdefault("turn", self.seat)
        pile = setup.pop("pile", None) or self.pile()
        return hf.position(rules or self.rules, pile=pile, round=self.round, **setup)

    def take(self, ranks, *, red_threes=False):
        """A card of each rank, as far as the pack goes."""
        taken = []
        barred = () if red_threes or self.rules.red_threes == "held" else RED_THREES
        for rank in ranks:
            card = next((c for c in self.cards[rank] if c not in barred), None)
            if card:
                self.cards[rank].remove(card)
                taken.append(card)
        return taken

    def threes(self, colour, count):
        cards = [card for card in self.cards["3"] if name(card) == f"{colour} three"][:count]
        for card in cards:
            self.cards["3"].remove(card)
        return cards

    def some(self, least, most, *, red_threes=False):
        wilds = WILDS * self.rng.randint(1, 2)
        likely = [*self.ranks * (12 // len(self.ranks)), *wilds, "3", self.rng.choice(NATURALS)]
        count, odds = (
            self.rng.randint(least, most),
            0.4 if self.rules.unreplaced_red_threes else 0.1,
        )
        threes = self.threes(
            "red", sum(self.rng.random() < odds * red_threes for _ in range(count))
        )
        cards = threes + self.take(self.rng.choices(likely, k=count - len(threes)))
        return self.rng.sample(cards, len(cards))

    def pile(self):
        return self.some(0, self.rng.choice([0, 1, 2, 7]), red_threes=True) + self.some(1, 1)

    def claim(self):
        """Hand cards that may well claim a pile, the card that they claim, and that pile."""
        rng, rules, rank = self.rng, self.house, self.ranks[0]
        takes_wilds = rules.pickup_wilds or any(c.startswith("wild") for c in rules.pickup_with)
        is_wild = takes_wilds and rng.random() < 0.3
        claimed = self.take([rng.choice(WILDS) if is_wild else rank])
        pairs = [[rank, rank]] * 4 + [[rank, "2"], [rank], []] + [rng.choices(WILDS, k=2)] * is_wild
        others = self.some(0, 3, red_threes=True) + self.take([rank] * rng.randint(0, 1))
        rng.shuffle(others)
        if rules.pickup_card == "deepest":
            others = others[: None if rules.pickup_size == "all" else max(0, rules.pickup_size - 1)]
        pile = claimed + others if rules.pickup_card == "deepest" else others + claimed
        return self.take(rng.choice(pairs)), claimed, pile

    def melds(self, shortfalls=(4, 2, 1, 1, 0, -1)):
        """The books needed, some of them a few cards short, and perhaps a meld or two more."""
        rules, rng = self.house, self.rng
        colours = ["red"] * rules.red_books_needed + ["black"] * rules.black_books_needed
        colours = [
            "wild" if c == rules.wild_counts_as and rng.random() < 0.5 else c for c in colours
        ]
        colours += ["wild"] * rules.wild_books_needed
        extras = rng.choices(["red", "black", *["wild"] * rules.wild_melds], k=rng.randint(0, 2))
        wanted = [(None, colour) for colour in colours]
        for rank, count in rules.rank_books_needed.items():
            is_counted = rules.rank_wilds.get(rank) == "counted"
            wanted += [(rank, rng.choice(["red", "black" if is_counted else "red"]))] * count
        rng.shuffle(wanted)
        wanted += [(None, colour) for colour in (extras if wanted else [*extras, "red"])]
        spare = [r for r in rng.sample(NATURALS, 11) if r not in [*self.ranks, *dict(wanted)]]
        melds = []
        for rank, colour in wanted:
            is_held = rng.random() < 0.5 or not spare
            rank = rank or (rng.choice(self.ranks) if is_held else spare.pop())
            is_in_play = rank in self.ranks or (colour == "wild" and rng.random() < 0.5)
            size = max(3, rules.book_size - (rng.choice(shortfalls) if is_in_play else 0))
            self.lay(melds, rank, size, colour)
        return melds

    def lay(self, melds, rank, size, colour):
        """Add a meld of this colour, or else a cleaner one, if the rules and cards allow."""
        shapes = [NEW.plus([name(card) for card in cards]) for cards in melds]
        wilds = {"red": 0, "black": self.rng.choice([1, 1, 2, 3]), "wild": size}[colour]
        for count in (wilds, 1, 0):
            ranks = [rank] * (size - count) + self.rng.choices(WILDS, k=count)
            if not meld_refusal(self.house, shapes, None, ranks):
                cards = self.take(ranks)
                melds += [cards] * (len(cards) == size)
                break
        return melds

    def on_the_table(self, melds):
        """These melds for the team, and now and then the rivals' books that lift a ban."""
        bans = self.rules.discard_bans
        awaited = [key for key in bans if "until_all_books" in bans[key]]
        tables = {team: [] for team in range(self.rules.team_count) if team != self.team}
        for key in awaited if self.rng.random() < 0.5 else ():
            for books in tables.values():
                rank, colour = ("A", "wild") if key == "wild" else (key, "red")
                self.lay(books, rank, self.house.book_size, colour)
        return {**tables, self.team: melds}

    def minimum_near(self, cards, spare=4):
        """The rules, with a minimum that these cards just reach or just miss."""
        if self.rules.opening_melds == "one":
            cards = [card for card in cards if card.rank in (self.ranks[0], *WILDS)]
        values = [value for value in map(self.rules.value, cards) if value >= 0]
        minimum = sum(self.rng.sample(values, max(0, len(values) - self.rng.randint(0, spare))))
        minimum += self.rng.choice([0, 0, 1])
        return attrs.evolve(self.rules, opening_minimums=[minimum], opening_thresholds=[])
