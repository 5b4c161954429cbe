"""The sentences of the rule sheet in Brazilian Portuguese, under the keys of the English ones."""

PORTUGUESE = {
    "thousands": ".",
    "title": "Mão e Pé: as nossas regras",
    "title.setup": "Preparação",
    "players": "São {players} jogadores, em {teams} equipes de {size}. As equipes se alternam ao "
    "redor da mesa, e parceiros não se sentam lado a lado.",
    "players.alone": "São {players} jogadores, cada um por si.",
    "jokers": "{count} joker|{count} jokers",
    "decks": "Use {count} baralho com {jokers}: {cards} cartas.|"
    "Use {count} baralhos com {jokers} cada: {cards} cartas.",
    "decks.plain": "Use {count} baralho sem jokers: {cards} cartas.|"
    "Use {count} baralhos sem jokers: {cards} cartas.",
    "deal": "Cada jogador recebe uma **mão** de {hand} cartas e um **pé** de {foot}. O pé fica "
    "virado para baixo, e nem o dono pode olhar. As outras cartas formam o monte.",
    "upcard": "Vire uma carta do monte para começar o lixo.",
    "upcard.none": "O lixo começa vazio.",
    "upcard.rejects": "Se sair {cards}, ponha a carta embaixo do monte e vire a seguinte.",
    "reject.wild": "um curinga",
    "reject.red_three": "um três vermelho",
    "reject.black_three": "um três preto",
    "first.dealer": "Quem deu as cartas começa, e o jogo segue no sentido horário.",
    "first.left_of_dealer": "Começa o jogador à esquerda de quem deu as cartas, e o jogo segue no "
    "sentido horário.",
    "title.turn": "Na sua vez",
    "turn": "Compre {count} carta, baixe o que quiser e descarte uma.|"
    "Compre {count} cartas, baixe o que quiser e descarte uma.",
    "turn.or_take": "Compre {count} carta do monte ou pegue o lixo. Baixe o que quiser e descarte "
    "uma carta.|Compre {count} cartas do monte ou pegue o lixo. Baixe o que quiser e descarte "
    "uma carta.",
    "red_threes.laid": "Sempre que um três vermelho chegar à sua mão, ponha-o na mesa e compre "
    "outra carta no lugar. Ele não conta para abrir.",
    "foot": "Quando a sua mão acabar, pegue o pé. Se você baixou a última carta, continue "
    "jogando; se a descartou, a sua vez terminou.",
    "keep": "No pé, fique com pelo menos uma carta além do descarte, a não ser que vá bater.",
    "floating": "No pé, você pode baixar ou descartar a última carta mesmo sem poder bater. A sua "
    "vez termina, e na próxima você compra normalmente.",
    "title.pickup": "O lixo",
    "pickup.never": "Ninguém pega cartas do lixo.",
    "pickup": "Em vez de comprar, você pode pegar a carta de cima do lixo, e tem de baixá-la na "
    "hora.|Em vez de comprar, você pode pegar as {count} cartas de cima do lixo, e tem de baixar "
    "a do topo na hora.",
    "pickup.all": "Em vez de comprar, você pode pegar o lixo inteiro, e tem de baixar a carta do "
    "topo na hora.",
    "pickup.claims": "Para pegar uma carta natural, é preciso ter {claims}.",
    "pickup.natural_pair": "duas naturais do mesmo valor para baixar com ela",
    "pickup.natural_and_wild": "uma natural do mesmo valor e um curinga para baixar com ela",
    "pickup.existing_meld": "uma combinação sua na mesa que a receba",
    "pickup.freeze": "Um curinga em qualquer lugar do lixo o tranca. Nesse caso, uma carta "
    "natural se pega com duas naturais do mesmo valor, e de nenhum outro jeito.",
    "blocks.threes": "Com um três no topo, ninguém pega o lixo.",
    "blocks.wilds": "Com um três ou um curinga no topo, ninguém pega o lixo.",
    "pickup.wilds": "Um dois no topo se pega com um par de dois, e um joker com um par de jokers, "
    "para uma combinação de curingas.",
    "pickup.twos": "Um dois no topo se pega com um par de dois, para uma combinação de curingas.",
    "short.take": "Se o lixo tiver menos de {size} cartas, você leva as que houver.",
    "short.refuse": "Não se pega um lixo com menos de {size} cartas.",
    "short.fill": "Se o lixo tiver menos de {size} cartas, complete com cartas do monte, enquanto "
    "houver.",
    "to_open.never": "Só se pega o lixo depois que a equipe abriu.",
    "to_open.never.alone": "Só se pega o lixo depois de abrir.",
    "to_open.only_card": "Você pode pegar essa carta para abrir, e ela conta para a abertura.",
    "to_open.top_card": "Você pode pegar o lixo para abrir. Só a carta do topo conta para a "
    "abertura; as outras vão para a sua mão depois que você abrir.",
    "to_open.all_cards": "Você pode pegar o lixo para abrir, e pode usar na abertura qualquer "
    "carta que tirar dele.",
    "title.melds": "Combinações e pilhas",
    "meld": "Uma combinação tem três ou mais cartas do mesmo valor, do quatro ao ás. O três "
    "nunca entra. As combinações são da equipe, e qualquer jogador dela pode aumentá-las.",
    "meld.alone": "Uma combinação tem três ou mais cartas do mesmo valor, do quatro ao ás. O "
    "três nunca entra. Cada um só aumenta as próprias combinações.",
    "wilds.jokers": "O dois e o joker são **curingas**. Do quatro ao ás, as cartas são "
    "**naturais**.",
    "wilds.twos": "O dois é **curinga**. Do quatro ao ás, as cartas são **naturais**.",
    "ratio.fewer": "Uma combinação mista precisa ter mais naturais do que curingas.",
    "ratio.equal": "Uma combinação mista precisa de pelo menos duas naturais, e não pode ter mais "
    "curingas do que naturais.",
    "ratio.half": "Uma combinação mista precisa de pelo menos duas naturais para cada curinga.",
    "ratio.any": "Uma combinação mista precisa de pelo menos duas naturais, e os curingas podem "
    "ser maioria.",
    "max_wilds": "Ela nunca tem mais de {count} curinga.|Ela nunca tem mais de {count} curingas.",
    "wild_melds": "Também vale combinação só de curingas, que conta como um valor à parte.",
    "wild_melds.never": "Não vale combinação só de curingas.",
    "book": "Com {size} cartas, a combinação fecha: é uma **pilha vermelha** (limpa) se não tiver "
    "curinga, ou uma **pilha preta** (suja) se tiver.",
    "book.wild": "Com {size} cartas, a combinação fecha: é uma **pilha vermelha** (limpa) se não "
    "tiver curinga, uma **pilha preta** (suja) se for mista, ou uma **pilha de curingas**.",
    "add.never": "Pilha fechada não aceita mais cartas.",
    "add.naturals": "Pilha fechada ainda aceita naturais do seu valor, mas não curingas.",
    "add.red_only": "A pilha vermelha ainda aceita naturais do seu valor. Nada mais entra em "
    "pilha fechada.",
    "add.keep_color": "Pilha fechada ainda aceita cartas, dentro dos limites de curingas, mas "
    "curinga nunca entra em pilha vermelha.",
    "add.any": "Pilha fechada ainda aceita cartas, dentro dos limites de curingas. Com um "
    "curinga, a pilha vermelha vira preta.",
    "second.after_book": "Você pode começar outra combinação de um valor depois que a anterior "
    "fechar.",
    "second.never": "Cada equipe faz uma só combinação de cada valor por rodada.",
    "second.never.alone": "Cada jogador faz uma só combinação de cada valor por rodada.",
    "second.any_time": "Você pode começar outra combinação do mesmo valor a qualquer momento.",
    "title.opening": "Para abrir",
    "opening": "Na rodada, as primeiras combinações da equipe têm de somar o mínimo abaixo, "
    "baixadas por um só jogador na mesma vez. Só contam os pontos das cartas.",
    "opening.alone": "Na rodada, as suas primeiras combinações têm de somar o mínimo abaixo, "
    "baixadas na mesma vez. Só contam os pontos das cartas.",
    "opening.fixed": "Na rodada, as primeiras combinações da equipe têm de somar pelo menos "
    "{count} ponto, baixadas por um só jogador na mesma vez. Só contam os pontos das cartas.|"
    "Na rodada, as primeiras combinações da equipe têm de somar pelo menos {count} pontos, "
    "baixadas por um só jogador na mesma vez. Só contam os pontos das cartas.",
    "opening.fixed.alone": "Na rodada, as suas primeiras combinações têm de somar pelo menos "
    "{count} ponto, baixadas na mesma vez. Só contam os pontos das cartas.|Na rodada, as suas "
    "primeiras combinações têm de somar pelo menos {count} pontos, baixadas na mesma vez. Só "
    "contam os pontos das cartas.",
    "opening.free": "Não há mínimo: qualquer combinação abre.",
    "column.round": "Rodada",
    "column.total": "Total antes da rodada",
    "column.minimum": "Mínimo",
    "span": "{low} a {high}",
    "span.below": "Menos de {high}",
    "span.above": "{low} ou mais",
    "title.out": "Para bater",
    "out.required": "Para bater, baixe todas as cartas do pé menos uma, e descarte essa última.",
    "out.optional": "Para bater, jogue todas as cartas do pé. A última pode ser baixada ou "
    "descartada.",
    "quota": "A equipe precisa de pelo menos {books}.",
    "quota.alone": "Você precisa de pelo menos {books}.",
    "quota.none": "Não é preciso ter nenhuma pilha.",
    "quota.spare": "Uma pilha vermelha que sobre vale por uma preta.",
    "partner.picked_up": "Seu parceiro precisa já ter pegado o pé.|"
    "Todos os seus parceiros precisam já ter pegado o pé.",
    "partner.played": "Seu parceiro precisa ter baixado ou descartado depois de pegar o pé.|"
    "Todos os seus parceiros precisam ter baixado ou descartado depois de pegar o pé.",
    "permission.required": "Seu parceiro precisa dizer que sim. Peça depois de comprar, uma só "
    "vez, e só se tiver como bater. A resposta vale até o fim da sua vez.|Todos os seus parceiros "
    "precisam dizer que sim. Peça depois de comprar, uma só vez, e só se tiver como bater. A "
    "resposta vale até o fim da sua vez.",
    "permission.none": "Não é preciso pedir ao parceiro.|Não é preciso pedir aos parceiros.",
    "title.score": "Pontuação",
    "score": "Cada equipe soma os pontos das cartas que baixou e desconta os das que ficaram nas "
    "mãos e nos pés.",
    "score.alone": "Some os pontos das cartas que você baixou e desconte os das que ficaram na "
    "mão e no pé.",
    "column.card": "Carta",
    "column.value": "Pontos",
    "joker": "Joker",
    "column.bonus": "Bônus ou penalidade",
    "column.points": "Pontos",
    "bonus.rank": "Pilha vermelha de {ranks}",
    "bonus.red": "Pilha vermelha",
    "bonus.other_red": "Qualquer outra pilha vermelha",
    "bonus.black": "Pilha preta",
    "bonus.wild": "Pilha de curingas",
    "bonus.out": "Bater",
    "bonus.laid": "Três vermelho na mesa",
    "left.red": "Três vermelho que ficou na mão ou no pé",
    "left.red_in_foot": "Três vermelho que ficou no pé",
    "left.black": "Três preto que ficou na mão ou no pé",
    "title.end": "O fim",
    "round": "A rodada termina quando alguém bate, ou quando o monte não dá para a compra do "
    "próximo jogador.",
    "round.laid": "A rodada termina quando alguém bate, ou quando o monte não dá para a compra do "
    "próximo jogador ou para repor um três vermelho.",
    "reshuffle": "Antes de encerrar a rodada por falta de cartas, embaralhe o lixo, menos a carta "
    "do topo, e ponha-o embaixo do monte. Faça isso no máximo uma vez por rodada.|Antes de "
    "encerrar a rodada por falta de cartas, embaralhe o lixo, menos a carta do topo, e ponha-o "
    "embaixo do monte. Faça isso no máximo {count} vezes por rodada.",
    "rounds": "O jogo tem {count} rodada.|O jogo tem {count} rodadas, e a vez de dar as cartas "
    "passa no sentido horário.",
    "target": "Ele acaba antes se uma equipe terminar uma rodada com um total de {count} ou mais.",
    "target.alone": "Ele acaba antes se alguém terminar uma rodada com um total de {count} "
    "ou mais.",
    "winner": "Vence o maior total. Em caso de empate, a vitória é dividida.",
}
