"""A client that is shown one view, and from then on keeps the table from events alone."""

import attrs

import handfoot as hf
from tests.oracle.cards import less, names, value
from tests.oracle.house import house


def follow(seen, events):
    """The view after a move, given the view before it and that viewer's events."""
    for event in events:
        seen = _after(seen, event)
    return attrs.evolve(seen, ply=seen.ply + 1)


def _after(seen, event):
    match event:
        case hf.RoundDealt():
            return _dealt(seen, event)
        case hf.TurnStarted(seat=seat):
            return attrs.evolve(seen, turn=seat, to_act=seat, phase="draw", permission=None)
        case hf.CardsDrawn(seat=seat, count=count, cause=cause):
            seen = _receive_face_down(seen, seat, count, event.cards)
            changes = {"turn": {"phase": "play"}, "fill": {"fill_due": 0}, "red_three": {}}[cause]
            return attrs.evolve(seen, stock_size=seen.stock_size - count, **changes)
        case hf.PileTaken():
            return _taken(seen, event)
        case hf.ClaimCollected(seat=seat, cards=cards):
            claimed = less(seen.claimed[::-1], cards)[::-1]  # Of equal cards, the highest goes.
            return attrs.evolve(_receive(seen, seat, len(cards), cards), claimed=claimed)
        case hf.MeldLaid(team=team, meld=index, rank=rank, cards=cards):
            assert index == len(seen.teams[team].melds)
            melds = (*seen.teams[team].melds, hf.Meld(rank=rank, cards=cards))
            return _team(_play(seen, event.seat, cards), team, melds=melds)
        case hf.MeldExtended(team=team, meld=index, cards=cards):
            grown = seen.teams[team].melds[index].cards + cards
            return _meld(_play(seen, event.seat, cards), event, cards=grown)
        case hf.BookClosed() | hf.BookTurned():
            was = seen.teams[event.team].melds[event.meld].book
            assert was == (None if isinstance(event, hf.BookClosed) else "red")
            if not was and "own_book" in seen.rules.packet_pickup:
                closed = seen.players[seen.turn].books_closed + 1
                seen = _player(seen, seen.turn, books_closed=closed)
            return _meld(seen, event, book=event.book)
        case hf.TeamOpened(team=team):
            cards = [card for meld in seen.teams[team].melds for card in meld.cards]
            assert event.points == sum(value(seen.rules, card) for card in names(cards))
            return _team(seen, team, opened=True)
        case hf.RedThreeLaid(team=team, card=card):
            threes = (*seen.teams[team].red_threes, card)
            return _team(_give_up(seen, event.seat, [card]), team, red_threes=threes)
        case hf.FootPickedUp(seat=seat, count=count):
            assert (seen.players[seat].packet_sizes, seen.players[seat].foot_size) == ((), count)
            seen = _receive_face_down(seen, seat, count, event.cards)
            return _player(seen, seat, foot_size=0, in_foot=True)
        case hf.PacketPickedUp(seat=seat, count=count):
            size, *later = seen.players[seat].packet_sizes
            assert size == count
            assert event.is_knee == (len(house(seen.rules, seen.round).extra_packets) == 1)
            seen = _receive_face_down(seen, seat, count, event.cards)
            return _player(seen, seat, packet_sizes=later)
        case hf.WentOut(seat=seat):
            assert (seen.out_seat, seen.players[seat].hand_size) == (None, 0)
            return attrs.evolve(seen, out_seat=seat)
        case hf.CardDiscarded(seat=seat, card=card):
            return attrs.evolve(_play(seen, seat, [card]), pile=(*seen.pile, card))
        case hf.PermissionAsked(partner=partner):
            return attrs.evolve(seen, phase="answer", to_act=partner, permission=None)
        case hf.PermissionAnswered(allow=allow):
            assert event.seat == seen.to_act
            return attrs.evolve(seen, phase="play", to_act=seen.turn, permission=allow)
        case hf.PileReshuffled(count=count):
            assert count == len(seen.pile) - 1
            stock, used = seen.stock_size + count, seen.reshuffles_used + 1
            return attrs.evolve(seen, pile=seen.pile[-1:], stock_size=stock, reshuffles_used=used)
        case hf.RoundEnded():
            return _ended(seen, event)
        case hf.GameEnded():
            seen = attrs.evolve(seen, phase="game_over", to_act=None)
            assert (event.totals, event.winners) == (hf.score(seen).totals, hf.score(seen).winners)
            return seen
    raise AssertionError(f"an event that this client does not know: {event!r}")


def _dealt(seen, event):
    rules = house(seen.rules, event.round)
    sizes = {"hand_size": rules.hand_size, "foot_size": rules.foot_size}
    sizes["packet_sizes"] = rules.extra_packets
    return attrs.evolve(
        seen,
        round=event.round,
        dealer=event.dealer,
        turn=(event.dealer + (rules.first_player == "left_of_dealer")) % rules.players,
        hand=event.hand,
        pile=[event.upcard] if event.upcard else [],
        stock_size=event.stock_size,
        reshuffles_used=0,
        teams=[hf.Team(minimum=minimum) for minimum in event.minimums],
        players=[hf.PlayerView(**sizes, in_foot=False, played_from_foot=False)] * rules.players,
    )


def _taken(seen, event):
    rules = house(seen.rules, seen.round)
    is_deepest = rules.pickup_card == "deepest"
    taken = (event.top, *event.cards) if is_deepest else (*event.cards, event.top)
    assert seen.pile[-len(taken) :] == taken
    seen = attrs.evolve(seen, pile=seen.pile[: -len(taken)], phase="play")
    if not event.waiting:
        return _receive(seen, event.seat, len(taken), taken)
    fills = rules.short_pile == "fill" and rules.pickup_size != "all" and event.depth is None
    short = rules.pickup_size - len(taken) if fills else 0
    fill = min(short + rules.pickup_draws, seen.stock_size)
    seen = _receive(seen, event.seat, 1, [event.top])
    return attrs.evolve(seen, claimed=event.cards, fill_due=fill)


def _ended(seen, event):
    for seat, left in enumerate(event.left):
        seen = _player(seen, seat, left=left)
    return attrs.evolve(
        seen,
        phase="round_over",
        to_act=(seen.dealer + 1) % seen.rules.players,
        permission=None,
        out_seat=None,
        finished_rounds=(*seen.finished_rounds, event.score),
    )


def _receive_face_down(seen, seat, count, cards):
    assert len(cards) == (count if seat == seen.seat else 0)
    return _receive(seen, seat, count, cards)


def _receive(seen, seat, count, cards):
    seen = _player(seen, seat, hand_size=seen.players[seat].hand_size + count)
    return attrs.evolve(seen, hand=(*seen.hand, *cards)) if seat == seen.seat else seen


def _give_up(seen, seat, cards):
    hand = list(seen.hand)
    for card in cards if seat == seen.seat else ():
        hand.remove(card)
    seen = _player(seen, seat, hand_size=seen.players[seat].hand_size - len(cards))
    return attrs.evolve(seen, hand=hand)


def _play(seen, seat, cards):
    return _player(_give_up(seen, seat, cards), seat, played_from_foot=seen.players[seat].in_foot)


def _meld(seen, event, **changes):
    melds = seen.teams[event.team].melds
    assert melds[event.meld].rank == event.rank
    return _team(seen, event.team, melds=_changed(melds, event.meld, changes))


def _team(seen, team, **changes):
    return attrs.evolve(seen, teams=_changed(seen.teams, team, changes))


def _player(seen, seat, **changes):
    return attrs.evolve(seen, players=_changed(seen.players, seat, changes))


def _changed(values, index, changes):
    return [attrs.evolve(v, **changes) if i == index else v for i, v in enumerate(values)]
