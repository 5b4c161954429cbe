"""The sentence for every refusal, in each language. A key is a reason, or `reason.case`."""

from handfoot._model.cards import PLURALS

ENGLISH = {
    "game_over": "The game is over.",
    "not_your_turn": "It is not your turn.",
    "wrong_phase.draw": "Draw first.",
    "wrong_phase.play": "You have drawn. Now meld if you wish, then discard.",
    "wrong_phase.answer": "The question of going out needs a yes or a no first.",
    "wrong_phase.round_over": "The round is over. The next one has to be dealt.",
    "cards_not_held": "You do not hold {cards}.",
    "cards_not_held.rank": "You do not hold enough {ranks} for that.",
    "move_after_reveal": "Only melds that can be taken back may be followed by more moves. Make "
    "the move that shows new cards or passes play on, then send the rest.",
    "pickup_not_allowed": "At this table the discard pile is never taken.",
    "pile_blocked": "The pile cannot be taken with {cards} on top.",
    "pile_blocked.empty": "The pile is empty.",
    "pile_too_short": "The pile can be taken once it has {needed} cards; it has {count}.",
    "pickup_before_opening": "Your team has to open before it can take the pile.",
    "pickup_claim": "To take {cards} you need {claims}.",
    "pickup_claim.frozen": "A wild has frozen the pile, so to take {cards} you need {claims}.",
    "pickup_claim.wild": "To take {cards} you need two more of its kind, for a meld of wilds.",
    "no_such_meld": "Your team has no such meld.",
    "no_such_meld.rank": "Your team has no meld of {ranks}. Lay a new one.",
    "threes_not_meldable": "Threes cannot be melded.",
    "mixed_ranks": "A meld is of one rank, and this would mix {ranks}.",
    "wild_meld_not_allowed": "A meld cannot be made of wilds alone.",
    "meld_too_short": "A meld needs at least {needed} cards, not {count}.",
    "meld_too_short.nothing": "Choose at least one card to add.",
    "book_closed": "That book is closed and takes no more cards.",
    "book_closed.wilds": "That book is closed, and takes naturals but no wilds.",
    "meld_too_long": "A meld closes at {limit} cards, and these would make {count}.",
    "too_many_wilds": "Too many wilds: with {naturals} naturals a meld may have {limit}, "
    "not {count}.",
    "too_many_wilds.lone": "A meld with wilds needs at least two naturals.",
    "duplicate_meld": "Your team already has a meld of {ranks}. Add to that one.",
    "duplicate_meld.closed": "Your team already has a book of {ranks}, and at this table a rank "
    "is melded only once.",
    "opening_incomplete": "Your team needs {needed} points to open and has laid {laid}. "
    "Meld more before you discard.",
    "opening_out_of_reach": "Your team needs {needed} points to open; with these cards you can "
    "reach only {reachable}.",
    "permission_not_needed": "At this table you need no permission to go out.",
    "already_asked": "You have already asked in this turn.",
    "cannot_go_out": "You can ask only when you could go out, and you cannot play all your cards.",
    "cannot_go_out.hand": "You can ask to go out only once you are in your foot.",
    "cannot_go_out.partner": "You cannot go out until your partner is further on with the foot.",
    "cannot_go_out.books": "You cannot go out in this turn. Your team still needs {books}.",
    "books_missing": "Keep a card as well as your discard: to go out, your team would still "
    "need {books}.",
    "books_missing.spoilt": "Keep a card as well as your discard: playing them all would not "
    "leave the books needed to go out.",
    "partner_not_in_foot": "You cannot go out until your partner has picked up the foot.",
    "partner_not_in_foot.unplayed": "You cannot go out until your partner has played from "
    "the foot.",
    "discard_required": "Going out takes a last discard, so keep a card for it.",
    "permission_needed": "Ask your partner before you go out.",
    "permission_needed.early": "That would leave you going out before you could ask your partner.",
    "permission_refused": "Your partner said no, so keep a card as well as your discard.",
    "and": "and",
    "or": "or",
    "claim.natural_pair": "two naturals of its rank",
    "claim.natural_and_wild": "one natural of its rank and a wild",
    "claim.existing_meld": "a meld on the table for it to join",
    "red_books": "{count} red book|{count} red books",
    "black_books": "{count} black book|{count} black books",
    "wild_books": "{count} wild book|{count} wild books",
    "ranks": PLURALS,
    "wilds": "wilds",
}

PORTUGUESE = {
    "game_over": "O jogo terminou.",
    "not_your_turn": "Não é a sua vez.",
    "wrong_phase.draw": "Compre primeiro.",
    "wrong_phase.play": "Você já comprou. Agora baixe, se quiser, e depois descarte.",
    "wrong_phase.answer": "O pedido para bater precisa antes de um sim ou de um não.",
    "wrong_phase.round_over": "A rodada terminou. É preciso dar as cartas da próxima.",
    "cards_not_held": "Você não tem {cards}.",
    "cards_not_held.rank": "Você não tem {ranks} suficientes para isso.",
    "move_after_reveal": "Só combinações que podem ser desfeitas aceitam outras jogadas em "
    "seguida. Faça a jogada que mostra cartas novas ou passa a vez e depois envie as outras.",
    "pickup_not_allowed": "Nesta mesa não se pega o lixo.",
    "pile_blocked": "Não se pode pegar o lixo com {cards} por cima.",
    "pile_blocked.empty": "O lixo está vazio.",
    "pile_too_short": "O lixo só pode ser pego com {needed} cartas; ele tem {count}.",
    "pickup_before_opening": "Sua equipe precisa abrir antes de pegar o lixo.",
    "pickup_claim": "Para pegar {cards} você precisa de {claims}.",
    "pickup_claim.frozen": "Um curinga trancou o lixo; para pegar {cards} você "
    "precisa de {claims}.",
    "pickup_claim.wild": "Para pegar {cards} você precisa de mais dois do mesmo tipo, para uma "
    "combinação de curingas.",
    "no_such_meld": "Sua equipe não tem essa combinação.",
    "no_such_meld.rank": "Sua equipe não tem combinação de {ranks}. Baixe uma nova.",
    "threes_not_meldable": "Os três não entram em combinações.",
    "mixed_ranks": "Uma combinação tem um só valor, e esta misturaria {ranks}.",
    "wild_meld_not_allowed": "Uma combinação não pode ter só curingas.",
    "meld_too_short": "Uma combinação precisa de pelo menos {needed} cartas, e não {count}.",
    "meld_too_short.nothing": "Escolha pelo menos uma carta para acrescentar.",
    "book_closed": "Essa pilha está fechada e não aceita mais cartas.",
    "book_closed.wilds": "Essa pilha está fechada: aceita cartas naturais, mas não curingas.",
    "meld_too_long": "Uma combinação fecha com {limit} cartas, e assim teria {count}.",
    "too_many_wilds": "Curingas demais: com {naturals} cartas naturais, uma combinação pode ter "
    "{limit}, e não {count}.",
    "too_many_wilds.lone": "Uma combinação com curingas precisa de pelo menos duas "
    "cartas naturais.",
    "duplicate_meld": "Sua equipe já tem uma combinação de {ranks}. Acrescente as cartas a ela.",
    "duplicate_meld.closed": "Sua equipe já tem uma pilha de {ranks}, e nesta mesa cada valor é "
    "baixado uma só vez.",
    "opening_incomplete": "Sua equipe precisa de {needed} pontos para abrir e baixou {laid}. "
    "Baixe mais antes de descartar.",
    "opening_out_of_reach": "Sua equipe precisa de {needed} pontos para abrir; com estas cartas "
    "você chega só a {reachable}.",
    "permission_not_needed": "Nesta mesa você não precisa de permissão para bater.",
    "already_asked": "Você já pediu nesta vez.",
    "cannot_go_out": "Você só pode pedir quando consegue bater, e não há como jogar todas as "
    "suas cartas.",
    "cannot_go_out.hand": "Você só pode pedir para bater depois de pegar o pé.",
    "cannot_go_out.partner": "Você não pode bater enquanto seu parceiro não avançar com o pé.",
    "cannot_go_out.books": "Você não consegue bater nesta vez. Sua equipe ainda "
    "precisa de {books}.",
    "books_missing": "Fique com uma carta além do descarte: para bater, sua equipe ainda "
    "precisaria de {books}.",
    "books_missing.spoilt": "Fique com uma carta além do descarte: jogar todas não deixaria as "
    "pilhas necessárias para bater.",
    "partner_not_in_foot": "Você não pode bater antes de seu parceiro pegar o pé.",
    "partner_not_in_foot.unplayed": "Você não pode bater antes de seu parceiro jogar com o pé.",
    "discard_required": "Para bater é preciso descartar, então guarde uma carta para isso.",
    "permission_needed": "Peça ao seu parceiro antes de bater.",
    "permission_needed.early": "Assim você teria de bater antes de poder pedir ao seu parceiro.",
    "permission_refused": "Seu parceiro disse não, então fique com uma carta além do descarte.",
    "and": "e",
    "or": "ou",
    "claim.natural_pair": "duas cartas naturais do mesmo valor",
    "claim.natural_and_wild": "uma carta natural do mesmo valor com um curinga",
    "claim.existing_meld": "uma combinação na mesa que a receba",
    "red_books": "{count} pilha vermelha|{count} pilhas vermelhas",
    "black_books": "{count} pilha preta|{count} pilhas pretas",
    "wild_books": "{count} pilha de curingas|{count} pilhas de curingas",
    "ranks": "dois três quatros cincos seis setes oitos noves dez valetes damas reis ases jokers",
    "wilds": "curingas",
}
