"""Lines of the log, needs and the score sheet that the engine's own tests do not spell out."""

import attrs
import pytest

import handfoot as hf

READY = hf.Needs(
    opened=True,
    points=0,
    red_books=0,
    black_books=0,
    wild_books=0,
    foot=False,
    waiting_for=(),
    permission=False,
)


@pytest.mark.parametrize(
    ("told", "english", "portuguese"),
    [
        (READY, "Has what it needs to go out.", "Tem o que precisa para bater."),
        (
            attrs.evolve(READY, red_books=1, rank_books={"7": 2}, permission=True),
            "To go out, needs 1 red book, 2 books of sevens and permission.",
            "Para bater, precisa de 1 pilha vermelha, 2 pilhas de setes e permissão.",
        ),
        (
            attrs.evolve(READY, opened=False, points=1500),
            "Needs 1,500 points to open.",
            "Precisa de 1.500 pontos para abrir.",
        ),
        (
            hf.PacketPickedUp(seat=1, count=13, cards=""),
            "Seat 1 picks up the next packet: 13 cards.",
            "Jogador 1 pega o próximo maço: 13 cartas.",
        ),
        (
            hf.PacketPickedUp(seat=1, count=13, cards="", is_knee=True),
            "Seat 1 picks up the knee: 13 cards.",
            "Jogador 1 pega o joelho: 13 cartas.",
        ),
        (
            hf.WentOut(seat=1),
            "Seat 1 is out. Everyone else has one more turn.",
            "Jogador 1 bateu. Todos os outros jogam mais uma vez.",
        ),
        (
            hf.GameEnded(totals=[-1, -1, -1], winners=[0, 1, 2]),
            "Team 0, Team 1 and Team 2 share the win with -1 point.",
            "Equipe 0, Equipe 1 e Equipe 2 dividem a vitória com -1 ponto.",
        ),
    ],
    ids=lambda value: type(value).__name__,
)
def test_a_line(told, english, portuguese):
    assert (str(told), told.line(lang="pt")) == (english, portuguese)


def test_a_score_sheet_in_portuguese():
    played = hf.RoundScore(out_seat=1, teams=[hf.TeamScore(left=-5), hf.TeamScore(books=1500)])
    totals = {"totals": [-5, 1500], "face_up": [0, 0], "starting_totals": [0, 0]}
    assert hf.Score(rounds=[played], winners=[1], **totals).sheet(lang="pt").splitlines() == [
        "                            Equipe 0  Equipe 1",
        "Rodada 1 (jogador 1 bateu)        -5     1.500",
        "  Pilhas                           0     1.500",
        "  Cartas que sobraram             -5         0",
        "Total                             -5     1.500",
        "Vitória de Equipe 1.",
    ]
