"""When a packet is picked up. `down` is how many a seat still has, the foot included."""


def ways_so_far(rules, down):
    """How each packet comes, from the first after the hand to the one that is next."""
    listed = rules.packet_pickup
    return [listed[min(n, len(listed) - 1)] for n in range(len(rules.extra_packets) + 2 - down)]


def books_awaited(rules, down):
    return sum(way != "empty_hand" for way in ways_so_far(rules, down))


def is_locked(rules, down):
    return bool(down) and ways_so_far(rules, down)[-1] != "empty_hand"


def is_due(rules, down, *, is_empty, opened, own_books, team_books):
    if not is_locked(rules, down):
        return bool(down) and is_empty
    books = own_books if ways_so_far(rules, down)[-1] == "own_book" else team_books
    return opened and books >= books_awaited(rules, down)


def sizes_down(player):
    """The packets of a `PlayerView` that are still down, the foot last."""
    return () if player.in_foot else (*player.packet_sizes, player.foot_size)
