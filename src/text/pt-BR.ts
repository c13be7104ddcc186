import type { Catalogue } from './languages.js';

/**
 * Brazilian Portuguese. Machine-made; no native speaker has reviewed it.
 *
 * Glossary: star = estrela; pick (noun, verb) = coleta, pegar; picker = coletor; move = jogada;
 * run = sequência; swap = troca, trocar; round = rodada; turn = vez (turno when counted);
 * leg = etapa; row, column = linha, coluna; across, down = na horizontal, na vertical; cell = casa;
 * board = tabuleiro; game = partida (jogo for Star Pickers or Ring Race itself);
 * Youngling, Padawan, Master = Youngling, Padawan, Mestre; Sith, Jedi = Sith, Jedi;
 * side, team = lado, time; host = organizador; rotation = rodízio; lobby = sala; clock = relógio;
 * lapse = atraso; forfeit = W.O.; stand-in = substituto; duel = duelo; rated = ranqueada;
 * rating = rating; take back = desfazer; resign = desistir; reset = encerrar; arena = arena;
 * challenge = desafio; puzzle = enigma; streak = série; review = análise; hint = dica;
 * proven = comprovado; role = cargo; thread = tópico.
 * Players are addressed as "você".
 *
 * CLDR puts 0 in the `one` category, so a count that can be zero has its own `=0`.
 */
export const ptBR: Catalogue = {
  // Punctuation
  quote: '“{text}”',
  'list.comma': ', ',
  'list.betweenSentences': ' ',
  'list.more': '{shown} e mais {hidden}',

  // Names
  'name.everyone': 'todo mundo',
  'name.forgotten': 'um ex-jogador',
  'name.open': 'vaga aberta',
  'name.computer': 'o computador',
  'name.computerAtLevel': 'o computador ({level})',
  'name.computerSide': 'Computador',
  'name.computerSideAtLevel': 'Computador ({level})',
  'level.easy': 'fácil',
  'level.medium': 'médio',
  'level.hard': 'difícil',
  'level.expert': 'especialista',
  'style.plain': 'simples',
  'style.colour': 'colorido',
  'style.picture': 'imagem',
  'permission.ViewChannel': 'Ver canal',
  'permission.SendMessages': 'Enviar mensagens',
  'permission.SendMessagesInThreads': 'Enviar mensagens em tópicos',
  'permission.gap':
    'Estou sem {permissions} aqui. Comandos e botões funcionam, mas não posso postar por conta própria: os relógios param, o “Rolar por mim” fica desligado e uma partida abandonada é encerrada sem aviso.',
  'permission.CreatePublicThreads': 'Criar tópicos públicos',
  'permission.AttachFiles': 'Anexar arquivos',
  'permission.ReadMessageHistory': 'Ver histórico de mensagens',
  'permission.lacking':
    'Aqui me falta **{permission}**, {name, select, AttachFiles {então meus tabuleiros são texto, e não imagens} ReadMessageHistory {então depois de uma queda posso postar uma mensagem duas vezes} SendMessages {então não consigo postar no canal deste tópico} other {então `/play` e as arenas não podem ter tópicos}}.',
  'permission.noBot':
    'Este servidor tem meus comandos, mas não o meu bot, então não consigo criar tópicos nem postar por conta própria. Um admin pode adicioná-lo por este link: {link}',

  // Any game's board
  'table.lastMove': 'Última jogada: {move}',
  'table.next': '**Vez de {seat}**, {who}',
  'table.mover': '{person} ({seat})',
  'table.computerMover': '🤖 {seat}',
  'table.standIn': 'um substituto de {seat}',
  'table.lateMove': 'O tempo acabou, e {move}',
  'table.team': '{side}: {people}',
  'table.roleTeam': '{role}: {people} ({side})',
  'table.paused': '⏸ **Partida pausada.** O relógio parou, e qualquer jogador pode retomar.',
  'table.cannotPost':
    'Não posso postar aqui por conta própria. Um admin pode me deixar ver este canal e enviar mensagens, ou me tirar do castigo; em um tópico privado, basta me mencionar.',
  'table.rated': 'Ranqueada',
  'table.unrated': 'Não ranqueada',
  'table.practice': 'Treino, não ranqueada',
  'table.nextPerson': '**Vez de {who}**',
  'table.endIsNear': 'Reta final',
  'clock.held': 'O relógio fica parado até eu poder postar aqui.',
  'clock.standIn':
    '⏱ Um substituto joga {when}{lapses, plural, =0 {} one { (# atraso; {limit} seguidos dão W.O.)} other { (# atrasos seguidos; {limit} dão W.O.)}}',
  'clock.forfeit':
    '⏱ {side} perde por W.O. {when} ({lapses, plural, =0 {nenhum atraso} one {# atraso} other {# atrasos seguidos}}; {limit} dão W.O.)',
  'clock.unplayed': '⏱ Sem jogada {when}, esta partida é anulada.',
  'clock.none': 'Sem relógio',
  'clock.perMove': '{time} por jogada',
  'button.join': 'Entrar: {side}',
  'button.computer': 'Computador como {side}',
  'button.help': 'Como jogar',
  'button.accept': 'Aceitar',
  'button.decline': 'Recusar',
  'button.cancel': 'Cancelar',
  'button.resign': 'Desistir',
  'button.playComputer': 'Jogar contra o computador',
  'button.again': 'Começar de novo',
  'button.rematch': 'Revanche',
  'button.bothSides': 'Jogar dos dois lados',
  'button.thisSide': 'Jogar deste lado',
  'button.more': 'Mais',
  'button.enter': 'Entrar',
  'button.leave': 'Sair',
  'button.start': 'Começar',
  'button.pause': 'Pausar',
  'button.resume': 'Retomar',
  'button.undo': 'Desfazer',
  'button.share': 'Compartilhar',
  'button.first': 'Início',
  'button.back': 'Voltar',
  'button.next': 'Avançar',
  'button.last': 'Fim',
  'button.confirm': 'Confirmar',
  'button.nextLevel': 'Próximo nível: {level}',

  // What happened
  'event.joined': '{person} entrou no lado {side}.',
  'event.left': '{person} saiu do lado {side}.',
  'event.seated': '**{side}**: {people}',
  'event.removed': '{host} tirou {person} do rodízio de {side}.',
  'event.dropped':
    '{person} deixou passar duas jogadas seguidas e fica fora do rodízio de {side} até usar `/join` de novo.',
  'event.paused': '{person} pausou a partida.',
  'event.unpaused': '{person} retomou a partida.',
  'event.tookBack': '{person} desfez a última coleta de {side}.',
  'event.askedToJoin': '{asked}: {person} pode entrar no lado {side}?',
  'event.votedToResign':
    '{person} votou para {side} desistir com `/resign` (votos até agora: {votes} de {needed}).',
  'event.playsBothSides': '{person} agora joga dos dois lados, então a partida é um treino.',
  'event.playsComputer': '{person} agora joga contra o computador, então a partida é um treino.',
  'event.invitedComputer': '{person} chamou o computador para jogar como {side}.',
  'event.resumed': 'A partida continua após uma interrupção, que não tirou tempo de ninguém.',
  'event.clearedDamaged':
    '{person} liberou este canal. A partida ilegível foi guardada, e já dá para começar outra.',

  // Results
  'result.resigned': '{side} desistiu.',
  'result.forfeited': '{side} atrasou {limit} jogadas seguidas e perdeu por W.O.',
  'result.reset': '{person} encerrou a partida.',
  'result.expired': 'Ninguém jogou por {days} dias, e a partida foi encerrada.',
  'result.channelDeleted': 'O canal foi excluído, e a partida foi encerrada.',
  'result.voided': 'A arena não pôde esperar, então esta partida não conta.',
  'result.ratedLoss': 'Em partida ranqueada, isso é derrota de {side}.',
  'result.win': '**Fim de jogo!**\n**Vitória de {side}!**',
  'result.draw': '**Fim de jogo!**\n**Deu empate!**',
  'result.winners': 'Parabéns, {people}.',
  'result.hints': 'Dicas usadas: {counts}',
  'result.id': 'Partida `{id}`',
  'result.unplayed':
    '**Fim de jogo!** Terminou antes de os dois jogarem, então não conta. {person} fica fora da arena até entrar de novo.',
  'result.removed': '**Fim de jogo!** Um dos jogadores foi retirado, então a partida não conta.',
  'result.personResigned': '{person} desistiu.',
  'result.others': 'Valeu por jogar, {people}.',

  // Refusals at any table
  'refusal.noGame':
    'Não há partida neste canal. Use `/play`, ou peça a um organizador para começar uma com `/start stars` ou `/start ring`.',
  'refusal.gameOver':
    'A partida acabou. Um organizador pode começar outra com `/start stars` ou `/start ring`.',
  'refusal.gameRunning':
    'Já há uma partida de {game} aqui. Veja com `/board`, encerre com `/reset` ou comece em outro canal ou tópico.',
  'refusal.otherGame':
    'A partida deste canal é de {game}, então esse comando não serve. Jogue com `{command}`.',
  'refusal.oldGame': 'Esse controle é de uma partida anterior. `/board` mostra a atual.',
  'refusal.tooLate':
    'Tarde demais: essa jogada já foi feita, ou a partida voltou atrás. Use o tabuleiro mais recente, ou `/board`.',
  'refusal.repeated': 'Isso já foi feito. `/board` mostra a partida.',
  'refusal.unknownControl': 'Não conheço esse comando ou controle. `/help` mostra o que sei fazer.',
  'refusal.outOfDate':
    'Esse controle está desatualizado. `/board` mostra como está a partida, e `/help`, o que sei fazer.',
  'refusal.badOption':
    '`{option}` está faltando ou tem um valor que não conheço. Reinicie o Discord para atualizar os comandos e tente de novo.',
  'refusal.notHost':
    'Só admins (quem tem Gerenciar servidor) podem começar ou encerrar uma partida. Peça a um deles; eles também podem autorizar outras pessoas com `/settings host_role`.',
  'refusal.notHostRole':
    'Só admins e quem tem o cargo {role} podem começar ou encerrar uma partida. Peça a um deles.',
  'refusal.resetChallenge':
    'Esta partida começou com `/play` ou em uma arena, então os jogadores a terminam com `/resign`. Só um admin pode encerrá-la à força.',
  'refusal.resetOthers':
    'Essa partida é de outras pessoas. Os jogadores, quem a começou ou um admin podem encerrá-la; você também poderá {when}, se ninguém jogar até lá.',
  'refusal.resetKept':
    'Essa partida é de outras pessoas, e é ranqueada ou está pausada. Só os jogadores, quem a começou ou um admin podem encerrá-la.',
  'refusal.othersGame':
    'Essa partida é de outras pessoas. Fale com quem a começou ou com um admin.',
  'resign.question': 'Desistir desta partida? A vitória fica com o outro lado.',
  'resign.confirm': 'Sim, desistir',
  'refusal.notAdmin':
    'Só admins (quem tem Gerenciar servidor) podem usar `/settings`. Peça a um deles.',
  'refusal.notPlaying': 'Você não está nesta partida. Use `/join` para entrar em um lado.',
  'refusal.notJoined':
    'Você não entrou em nenhum lado, então não tem de onde sair. Para entrar, use `/join`.',
  'refusal.cannotPost':
    'Para isso preciso postar neste canal por conta própria, e não tenho permissão. Um admin pode ver o que falta com `/settings`.',
  'refusal.tooOften': 'Foram muitas dicas, análises e arquivos em um minuto. Peça de novo {when}.',
  'refusal.expertBusy':
    'O computador está ocupado com outras partidas, e no nível especialista você esperaria cerca de {seconds, number} s por vez. Tente de novo {when}, ou jogue agora em um nível mais baixo.',
  'refusal.noRoomForComputer':
    'Esse lado não está mais livre para o computador. `/board` mostra quem joga.',
  'refusal.botNamed':
    '`{option}` indica um bot que não sabe jogar. Indique uma pessoa, um cargo ou a mim, ou deixe em branco.',
  'refusal.computerClash': 'O computador precisa de um lado só dele. Deixe um dos lados em branco.',
  'refusal.badClock':
    '`clock` deve ser de {min} a {max} segundos por jogada, ou 0 para jogar sem relógio.',
  'refusal.barredFromThreads':
    'Essa partida seria em um tópico, e aqui você não pode escrever em tópicos. Peça a um admin a permissão **Enviar mensagens em tópicos**.',
  'refusal.hasLeft':
    'Você jogou nesta partida e saiu. Volte com `/join`, e poderá pedir como qualquer jogador.',

  // Refusals about sides
  'move.playsForOtherSide':
    'É a vez de {side}, e nesta partida você joga como {other}. Espere a sua vez.',
  'move.lacksRole':
    'É a vez de {side}, e esse lado exige o cargo {owner}, que você não tem. Peça o cargo a um admin.',
  'move.computersSide': 'É a vez de {side}, e quem joga desse lado é o computador. É rapidinho.',
  'move.sideIsClosed':
    'É a vez de {side}, e esse lado é só para {owner}. Você pode assistir com `/board`.',
  'move.sideIsTaken':
    'É a vez de {side}, e esse lado já está com {takers}. Peça uma vaga com `/join`; se não houver mais ninguém lá, um organizador pode usar `/reset`.',
  'join.playsForOtherSide':
    'Você não pode entrar no lado {side}: nesta partida você joga como {other}. Se ainda não jogou, pode sair com `/leave`.',
  'join.lacksRole':
    'Você não pode entrar no lado {side}: ele exige o cargo {owner}, que você não tem. Peça o cargo a um admin.',
  'join.computersSide': 'Você não pode entrar no lado {side}: quem joga nele é o computador.',
  'join.sideIsClosed':
    'Você não pode entrar no lado {side}: ele é só para {owner}. Dá para assistir com `/board`.',
  'join.sideIsTaken':
    'Você não pode entrar no lado {side}: ele já está com {takers}. Peça uma vaga com `/join`; se não houver mais ninguém lá, um organizador pode usar `/reset`.',
  'side.leaveSparesWait':
    'Se você tinha entrado, use `/leave` para o seu time não ficar esperando.',
  'side.offerBothSides':
    'Testando o jogo por conta própria? Quem organiza pode jogar dos dois lados.',
  'side.offerThisSide': 'Como você organiza, pode assumir este lado mesmo assim, para um treino.',
  'side.teammatesMove':
    'Esta jogada é de {person}: quem entra no lado {side} com `/join` joga em rodízio. Se a pessoa não aparecer, você pode jogar no lugar dela {when}.',
  'side.alreadyJoined': 'Você já está no lado {side}. `/board` mostra de quem é a vez.',
  'side.alreadyAsked':
    'Você já pediu para entrar no lado {side}. Espere alguém dele apertar Aceitar; se não houver mais ninguém lá, um organizador pode usar `/reset`.',
  'side.notAsking':
    'Essa pessoa não está mais esperando para entrar no lado {side}. `/board` mostra os times.',
  'side.mayNotAccept': 'Só quem joga como {side} pode aceitar. Deixe com esse lado.',
  'side.cannotLeave':
    'O lado {side} é só seu, então você não pode sair dele. Para desistir da partida, use `/resign`.',
  'side.youJoined': 'Você entrou no lado {side}. O tabuleiro mostra os times.',
  'side.mayNotVote':
    'Só quem entrou ou jogou, e ainda está no lado {side}, pode votar para desistir. Use `/join` antes, ou peça a essas pessoas.',
  'side.alreadyResigning':
    'Seu voto já foi contado: {side} tem {votes} de {needed}. Mais gente do seu lado precisa usar `/resign`.',
  'side.hasPlayers':
    'Já tem alguém jogando como {side}. Para jogar dos dois lados, use `/reset` e comece de novo.',
  'side.wait': 'É a vez de {side}. Espere a sua vez.',
  'side.betweenOthers': 'Esta partida é só de {side} e {other}. É a vez de {side}.',

  // Lobbies
  'lobby.heading': '**{game}** já vai começar. Aperte Entrar para jogar!',
  'lobby.roleSide': '{side}: quem tem o cargo {owner}, e outros para equilibrar os times',
  'lobby.empty': 'Ninguém entrou ainda.',
  'lobby.waiting': '**{count, plural, =0 {# pessoas} one {# pessoa} other {# pessoas}}**: {people}',
  'lobby.terms':
    'Um organizador aperta Começar, e os times são equilibrados pelo rating. {clock, plural, =0 {Não há relógio.} other {Depois, cada jogada tem {time}.}}',
  'lobby.entered': 'Você entrou. A partida começa quando um organizador apertar Começar.',
  'lobby.left': 'Você saiu da sala.',
  'lobby.removed': '{person} está fora da sala.',
  'lobby.alreadyIn': 'Você já entrou. A partida começa quando um organizador apertar Começar.',
  'lobby.noSeats': 'Os dois lados desta partida já têm dono. Comece a sua com `/play`.',
  'lobby.full':
    'Esta sala é para {max} pessoas e está lotada. Você pode usar `/join` depois que a partida começar.',
  'lobby.notStarted':
    'A partida ainda não começou. Aperte Entrar na sala; depois, um organizador aperta Começar.',
  'lobby.hasStarted': 'A partida já começou. Veja com `/board`.',
  'lobby.tooFew':
    'Esta partida precisa de {needed, plural, one {# pessoa} other {# pessoas}} na sala. Espere mais gente apertar Entrar.',
  'lobby.emptySide':
    'Todo mundo aqui tem o cargo do outro lado, então ninguém jogaria como {side}. Espere mais alguém apertar Entrar.',
  'command.start.lobby': 'Reunir os jogadores antes e dividi-los em times equilibrados',
  'remove.notJoined': '{person} não está em nenhum rodízio aqui. `/board` mostra quem entrou.',
  'remove.lastPlayer':
    'Só resta {person} no lado {side}, e a partida é ranqueada, então não dá para tirar. `/reset` encerra a partida.',
  'remove.staysOut': 'Um organizador tirou você, então desta vez você fica de fora.',
  'remove.fromArena':
    '{person} está fora desta arena e da tabela, e não pode voltar. Se havia partida em andamento, foi anulada.',
  'command.remove': 'Como organizador, tirar alguém desta partida, sala ou arena',
  'command.remove.user': 'Quem tirar',

  // Pauses and take-backs
  'more.heading': 'O que você quer fazer?',
  'more.watching':
    'Aqui, quem está jogando pode pausar, desfazer uma coleta ou desistir. Você está só assistindo.',
  'proposal.asked.pause': '{asked}: {person} pede para pausar a partida.',
  'proposal.asked.undo':
    '{asked}: {person} pede para desfazer a última coleta de {side} e tudo o que veio depois.',
  'proposal.terms': 'Qualquer pessoa do lado {side} pode responder. O pedido expira {when}.',
  'proposal.accept': '{person} aceitou o pedido.',
  'proposal.decline': '{person} recusou o pedido, então segue o jogo.',
  'proposal.alreadyAsked': 'Seu lado já pediu. Espere a resposta de {other}.',
  'proposal.notYours': 'Só quem joga como {side} pode responder.',
  'proposal.over':
    'Esse pedido não vale mais: já foi respondido, passaram {minutes} minutos ou alguém jogou antes. Quem está jogando pode pedir de novo.',
  'proposal.inEvent': 'Na arena não dá para pausar nem desfazer. Você ainda pode usar `/resign`.',
  'proposal.lapses': 'O pedido expira {when}.',
  'pause.already': 'A partida já está pausada. Retome com `/resume`.',
  'pause.notPaused': 'A partida não está pausada. `/board` mostra de quem é a vez.',
  'pause.noMoves': 'A partida está pausada. Qualquer jogador pode apertar Retomar no tabuleiro.',
  'pause.notYours': 'Só os jogadores desta partida e os organizadores podem pausar ou retomar.',
  'pause.isHosts': '⏸ **Pausada** por um organizador. Só um organizador pode retomar a partida.',
  'undo.noChoices': 'Neste jogo quem decide é o dado, então não dá para desfazer jogadas.',
  'undo.nothing': '{side} ainda não jogou, então não há nada para desfazer.',
  'command.pause':
    'Pause o relógio e as jogadas; se um jogador pedir, o outro lado precisa concordar',
  'command.resume': 'Retome uma partida pausada',
  'command.undo': 'Desfaça a última coleta do seu lado, se o outro lado concordar',

  // Failures
  'failure.storeUnchanged':
    'Não consegui acessar meu armazenamento, então nada mudou. Tente de novo daqui a pouco.',
  'failure.storeUnknown':
    'Meu armazenamento falhou ao salvar, e não sei se deu certo. Confira `/board` antes de tentar de novo.',
  'failure.damagedGame':
    'A partida salva deste canal está corrompida, então nada mudou. Um organizador pode liberar o canal com `/reset`, que guarda uma cópia.',
  'failure.damagedSettings':
    'O registro de configurações deste servidor está corrompido, então nada mudou. Um admin pode recomeçar do zero com `/settings`.',
  'failure.damagedRecord':
    'Esse registro ({kind}) está corrompido, e não consigo mostrá-lo. Quem mantém o bot vai encontrar o nome dele no log.',
  'failure.newerRecord':
    'Isso depende de um registro salvo por uma versão mais nova deste bot, então não mexi nele. Quem mantém o bot precisa atualizá-lo de novo.',
  'failure.unexpected': 'Algo deu errado por aqui. Confira em `/board` se a ação valeu.',
  'failure.stopping': 'Estou reiniciando. Peça de novo em um minuto.',
  'failure.noChannel': 'O Discord não informou que canal é este. Tente em outro.',
  'failure.notPosted': 'Ficou salvo, mas não consegui postar. `/board` mostra a partida.',
  'failure.noFile': 'Aqui o Discord não aceita meus arquivos, então um ficou de fora.',
  done: 'Pronto.',

  // Commands for any table
  'command.start': 'Comece uma partida neste canal',
  'command.start.computer': 'O lado em que o computador joga',
  'command.start.clock':
    'Segundos por jogada, a partir de {min}; depois, um substituto joga. 0 é sem relógio',
  'command.start.level': 'O nível do computador; o padrão é easy (fácil)',
  'command.board': 'Veja de novo a partida deste canal',
  'command.join': 'Entre em um lado; quem entrou joga em rodízio',
  'command.join.side': 'sith ou jedi; no Ring Race, a ou b. Deixe em branco para entrar onde der',
  'command.leave': 'Saia do rodízio do seu lado; a partida continua',
  'command.resign': 'Desista da partida; em um time, mais da metade precisa concordar',
  'command.reset': 'Encerre agora a partida deste canal',

  // Help
  'command.help': 'Aprenda os jogos e os comandos',
  'help.commands.title': 'Comandos',
  'help.duel.title': 'Duelos',
  'help.duel':
    '**Duelos**\nO primeiro time abre só com o Mestre, e a partida acaba assim que uma coleta não deixa mais letras iguais vizinhas. Vence quem tiver mais estrelas; no empate, vence o time que fez a última coleta.',
  'help.computer.title': 'Jogo solo',
  'help.begin': '`/play{option}` acha um adversário.',
  'help.start': '`/start {game}` é para times.',
  'help.playing': '**Para jogar**',
  'help.play': '`/play` desafia um amigo, qualquer pessoa ou o computador',
  'help.moves':
    '`/pick` `/swap` `/roll` fazem uma jogada\n`/board` mostra a partida de novo; `/describe` a descreve para leitores de tela\n`/games` lista suas partidas\n`/undo` `/pause` pedem ao outro lado para desfazer ou pausar\n`/resign` desiste, se a maioria do seu lado concordar\n`/replay` `/stats` mostram o histórico; `/forget` apaga seus dados',
  'help.inServer':
    '`/join` `/leave` para entrar em um lado ou sair\n`/leaderboard` mostra o ranking do servidor',
  'help.hosting':
    '**Para organizar**\n`/start` começa uma partida. Experimente `lobby:True`, `mode:duel` ou `clock:60`\n`/pause` pausa, `/remove` tira alguém, `/reset` encerra\n`/arena start` põe todo mundo para jogar ao mesmo tempo',
  'help.settings': '`/settings` define os cargos dos times, quem organiza e os padrões',
  'help.alone': '**Jogo solo**',
  'help.levels':
    '`/play level:easy` desafia o computador:\n`easy` pega as sequências que percebe\n`medium` pega o máximo que pode\n`hard` pensa um pouco à frente\n`expert` joga com força total. No fim da partida, as jogadas dele costumam ser comprovadamente as melhores; antes, são estimativas.',
  'help.hint': '`/hint` sugere uma jogada, em partidas não ranqueadas',
  'help.study':
    '`/learn` ensina o jogo em cinco lições\n`/review` mostra onde a partida virou\n`/puzzle` traz um final para vencer por dia',
  'help.mod': '`/mod` barra pessoas, anula partidas e encerra temporadas',

  // Star Pickers: the board
  'stars.title': 'Star Pickers',
  'stars.picture.alt': 'O tabuleiro, linha por linha, com um ponto em cada casa vazia: {rows}',
  'stars.picture.numbers':
    'Coletas numeradas, como linha, coluna e h para horizontal ou v para vertical: {picks}',
  'stars.picture.ends': '{pick} (encerra a partida)',
  'stars.team.sith': 'Sith',
  'stars.team.jedi': 'Jedi',
  'stars.picker.youngling': 'Youngling',
  'stars.picker.padawan': 'Padawan',
  'stars.picker.master': 'Mestre',
  'stars.seat': '{picker} {side}',
  'stars.started':
    '{person} começou uma partida de **Star Pickers**. Cada letra é uma estrela, e vence o time que pegar mais.',
  'stars.lineups': 'Escalações: {lineups}',
  'stars.mode.classic.choice': 'classic: o primeiro time tem vantagem',
  'stars.mode.classic.note':
    'No modo clássico, o time {first} tem vantagem por começar. `mode:duel` é uma disputa equilibrada.',
  'stars.mode.fair.choice': 'fair: o primeiro time abre com uma só coleta',
  'stars.mode.fair.note': 'Modo justo: o time {first} abre com uma só coleta.',
  'stars.mode.match.choice': 'match: ida e volta, cada time começa uma etapa',
  'stars.mode.match.note':
    'Ida e volta: duas etapas neste tabuleiro, e o time {second} começa a segunda.',
  'stars.mode.duel.choice': 'duel: equilibrado, rápido e sem empate',
  'stars.mode.duel.note':
    'Duelo: o time {first} abre com uma só coleta, e a partida acaba quando não houver letras iguais vizinhas. No empate, vence quem fez a última coleta.',
  'stars.run.single': '**{letters}** em {cell}',
  'stars.run.h': '**{letters}** na horizontal desde {cell}',
  'stars.run.v': '**{letters}** na vertical desde {cell}',
  'stars.took': '{mover} pegou {run}: +{stars}',
  'stars.noStarsLeft': 'Acabaram as estrelas.',
  'stars.missed': '{mover} errou em {cell}: +0',
  'stars.swapped': '{mover} trocou as linhas **{r1}** e **{r2}**.',
  'stars.sharedOut': 'As últimas estrelas avulsas foram repartidas na ordem de jogo.',
  'stars.legOver': 'Fim da etapa 1. O tabuleiro foi remontado, e {side} começa.',
  'stars.score': 'Placar: {jedi} {jediStars} x {sithStars} {sith}',
  'stars.left': 'Estrelas restantes: {stars}',
  'stars.round': 'Rodada {round}',
  'stars.roundOf': 'Rodada {round} de {rounds}',
  'stars.roundInLeg': '{round}, etapa {leg} de {legs}',
  'stars.thinking': '**Vez de {side}**. O computador está pensando…',
  'stars.takesOne': 'Pega uma estrela.',
  'stars.takesAcross': 'Pega até {most} letras iguais, na horizontal.',
  'stars.takesEitherWay': 'Pega até {most} letras iguais, na horizontal ou vertical.',
  'stars.takesAny': 'Pega letras iguais sem limite, na horizontal ou vertical.',
  'stars.maySwap': 'Antes, pode trocar duas linhas com `/swap`.',
  'stars.reminder': 'Escolha uma coleta abaixo, ou use `{command}`.',
  'stars.exampleAcross':
    'Escolha uma coleta abaixo, ou digite algo como `{command}` (linha, coluna).',
  'stars.exampleEitherWay':
    'Escolha uma coleta abaixo, ou digite algo como `{command}` (linha, coluna, h horizontal ou v vertical).',
  'stars.haul': 'Estrelas de {side}: {shares}',
  'stars.haul.singles': 'avulsas do fim',
  'stars.haul.standIn': 'substituto',
  'stars.bestPick':
    'Melhor coleta: {stars, plural, =0 {# estrelas} one {# estrela} other {# estrelas}}',
  'stars.help.intro': '**Star Pickers**\nCada letra é uma estrela. Vence o time que pegar mais.',
  'stars.help.rules':
    'Cada coleta pega uma sequência da mesma letra, para a direita ou para baixo. `/pick y:0 x:1` pega BBB, e `/pick y:0 x:0 dir:v` pega AA. Ou toque no menu sob o tabuleiro.\nOs Sith, e depois os Jedi, fazem três coletas:\n1. **Youngling**: até 3, na horizontal\n2. **Padawan**: até 6, nas duas direções\n3. **Mestre**: sem limite, e antes pode trocar duas linhas com `/swap`',
  'stars.help.numbers':
    'Um número pega as letras do círculo até a ponta da seta. Em **Outras coletas** estão as que não têm número.\nOs lados se revezam com várias coletas, e o tabuleiro diz o que cada uma pode pegar.\nQuando aparece **Trocar**, você pode antes trocar duas linhas para alongar uma sequência. Você vê o resultado antes de jogar.',

  // Star Pickers: duels
  'duel.pairs': 'Pares vizinhos: {pairs}',
  'duel.noPairs': 'Não há mais letras iguais vizinhas: fim do duelo.',
  'duel.roundLimit': 'Essa foi a última rodada.',
  'duel.tieBreak': 'Placar igual: {side} leva no desempate por ter feito a última coleta.',
  'duel.emptyCell':
    'A casa {cell} está vazia, e no duelo toda coleta precisa pegar uma estrela. Use `/pick` de novo: y é a linha e x é a coluna.',
  'duel.offBoard':
    '{cell} fica fora do tabuleiro, que tem linhas de 0 a {lastRow} e colunas de 0 a {lastColumn}, e no duelo toda coleta precisa pegar uma estrela. Use `/pick` de novo: y é a linha e x é a coluna.',
  'duel.noPairsAtStart':
    'O duelo acaba quando não há letras iguais vizinhas, e esse tabuleiro já começa assim. Informe outro, ou deixe em branco para usar um aleatório.',
  'duel.goal':
    'Cada letra é uma estrela: aperte um número para pegar a sequência dele e esteja na frente quando não houver mais letras iguais se tocando.',
  'duel.help.numbers':
    'Um número quadrado, com {flag} no botão, encerra a partida. No empate, vence quem coletou por último.',
  'duel.wouldLose':
    'Essa coleta encerraria a partida, e você perderia. Com outra, não. Nada foi jogado.',

  // Star Pickers: menus
  'stars.menu.pick': 'Escolha uma coleta',
  'stars.menu.pickAfterSwap': 'Escolha uma coleta, com esta troca',
  'stars.menu.anyRow': 'Outra coleta: escolha uma linha',
  'stars.menu.row': 'Coleta: escolha uma linha',
  'stars.menu.otherRow': 'Ou escolha outra linha',
  'stars.menu.swap': 'Ou troque antes: escolha duas linhas',
  'stars.menu.otherSwap': 'Ou tente outras duas linhas',
  'stars.menu.h': 'Pegar na horizontal →',
  'stars.menu.v': 'Pegar na vertical ↓',
  'stars.choice.row': 'Linha {y}: {letters}',
  'stars.choice.column': 'Coluna {x}',
  'stars.choice.cell': 'Coluna {x}: {letter}, {gains}',
  'stars.choice.h': '{stars} na horizontal',
  'stars.choice.v': '{stars} na vertical',
  'stars.choice.pick':
    '{cell} {letter}: {stars, plural, =0 {# estrelas} one {# estrela} other {# estrelas}}',
  'stars.choice.run.single': '+{stars} {letters} em {cell}',
  'stars.choice.run.h': '+{stars} {letters} → horizontal desde {cell}',
  'stars.choice.run.v': '+{stars} {letters} ↓ vertical desde {cell}',
  'stars.previewPick':
    '**Prévia: linhas {r1} e {r2} trocadas.** Nada muda até você fazer a coleta.',
  'stars.rowHeading': '**{seat}, linha {y}**',
  'stars.chooseStart': 'Escolha onde começar.',
  'stars.button.finishGame': 'Só avulsas: terminar a partida',
  'stars.button.finishLeg': 'Só avulsas: terminar a etapa',
  'stars.button.miss': 'Pegar mesmo assim',
  'stars.button.swap': 'Trocar',
  'stars.button.others': 'Outras coletas',
  'stars.button.takeNothing': 'Não pegar nada',

  // Star Pickers: hints
  'stars.play': 'pegar {run}',
  'stars.playAfterSwap': 'trocar as linhas {r1} e {r2} e pegar {run}',
  'hint.play': '**Dica:** {play}.',
  'hint.commands': '`{swap}`, depois `{pick}`',
  'hint.proven':
    'Comprovado: com as melhores jogadas {span, select, leg {no resto desta etapa} other {daqui em diante}}, você pega {lead, select, more {{stars, plural, one {# estrela} other {# estrelas}} a mais que} fewer {{stars, plural, one {# estrela} other {# estrelas}} a menos que} other {tantas estrelas quanto}} o outro time.',
  'hint.estimated':
    'Estimativa: com as melhores jogadas {span, select, leg {no resto desta etapa} other {daqui em diante}}, você pega {lead, select, more {cerca de {stars, plural, one {# estrela} other {# estrelas}} a mais que} fewer {cerca de {stars, plural, one {# estrela} other {# estrelas}} a menos que} other {tantas estrelas quanto}} o outro time.',
  'hint.provenWin': 'Comprovado: assim você vence, se continuar fazendo as melhores coletas.',
  'hint.provenLoss':
    'Comprovado: com as melhores jogadas o outro time vence, faça você o que fizer. Mas ele ainda pode vacilar.',
  'hint.chance':
    'Estimativa: com jogadas fortes daqui em diante, você vence cerca de {chance, number, percent} das vezes.',
  'hint.rated':
    'Não há dicas em partida ranqueada. Quando ela acabar, `/review` mostra as melhores jogadas.',
  'hint.button': 'Dica',
  'hint.button.play': 'Jogar assim',

  // Star Pickers: refused moves
  'stars.directionNotAllowed':
    'Um {picker} só pega na horizontal. Tente de novo com `dir:h`, ou sem `dir`.',
  'stars.swapNotAllowed':
    'Só um Mestre pode trocar linhas, e esta coleta é do {picker}. Use `/pick`.',
  'stars.alreadySwapped': 'O Mestre já fez a troca desta vez. Agora use `/pick`.',
  'stars.noSuchRow': 'A linha {row} não existe. Escolha duas linhas de 0 a {last}.',
  'stars.sameRow':
    'Trocar uma linha por ela mesma não muda nada, então você ainda tem sua troca. Escolha duas linhas diferentes, ou use `/pick`.',
  'stars.emptyRow': 'Essa linha não tem mais estrelas. Escolha outra no tabuleiro mais recente.',
  'stars.runsRemain': 'Ainda dá para pegar duas estrelas de uma vez, então segue o jogo.',
  'stars.emptyCell':
    'A casa {cell} está vazia, e essa coleta valeria 0. A jogada não foi feita. Use `/pick` de novo: y é a linha e x é a coluna.',
  'stars.offBoard':
    '{cell} fica fora do tabuleiro, que tem linhas de 0 a {lastRow} e colunas de 0 a {lastColumn}, e essa coleta valeria 0. A jogada não foi feita. Use `/pick` de novo: y é a linha e x é a coluna.',
  'stars.startedBriefly': '{person} começou **Star Pickers**.',
  'stars.tookStars':
    '{mover} pegou {stars, plural, =0 {0 estrelas} one {# estrela} other {# estrelas}}.',
  'stars.tookStarsWithSwap': '{mover} trocou e pegou {stars}.',
  'stars.pickCount': 'coleta {pick} de {picks}',
  'stars.reach.one': 'Uma estrela',
  'stars.reach.across': 'Até {most}, na horizontal',
  'stars.reach.eitherWay': 'Até {most}, linha ou coluna',
  'stars.reach.any': 'Qualquer sequência inteira',
  'stars.flagNote': '{flag} = fim',
  'stars.goal':
    'Cada letra é uma estrela: aperte um número para pegar a sequência dele e junte mais estrelas que o outro lado.',
  'stars.chooseRows': 'Escolha duas linhas para trocar. Você vê o resultado antes de jogar.',
  'stars.chooseSecondRow': 'Trocar a linha **{y}** com qual?',
  'stars.runAfterSwap': '{run} após trocar as linhas {r1} e {r2}',

  // Star Pickers: refused set-ups
  'setup.badRounds': '`rounds` deve ser de 1 a {max}.',
  'setup.badName': '`{option}` deve ter de 1 a {max} caracteres. Escolha outro nome.',
  'setup.sameNames': 'Os dois times ficariam com o mesmo nome. Mude um deles.',
  'setup.boardAndFile': 'Você informou `board` e `file`. Use só um dos dois.',
  'setup.fileUnavailable':
    'Não consegui baixar esse arquivo. Anexe de novo, ou cole as letras em `board`.',
  'lineup.unknownPicker': '`{option}`: {word} não é um coletor.',
  'lineup.capNotAllowed':
    '`{option}`: {word} tem um número, mas o Mestre sempre pega a sequência inteira.',
  'lineup.pickerCount':
    '`{option}`: isso dá {count, plural, =0 {# coletores} one {# coletor} other {# coletores}}.',
  'lineup.howToWrite':
    'Liste de 1 a {max} coletores entre Y (Youngling), P (Padawan) e M (Mestre), como em `Y2 P4 M`; o número é o máximo de estrelas que o coletor pega.',
  'board.howToWrite':
    'Escreva uma linha embaixo da outra, ou separe-as com `/`, como em `ABB/ACC/ADD`.',
  'board.tooLarge':
    'Esse arquivo passa de {kilobytes} KB, o máximo para um tabuleiro. Use um arquivo de texto pequeno, só com o tabuleiro.',
  'board.notText': 'Esse arquivo não é de texto. Salve o tabuleiro como .txt ou .csv, em UTF-8.',
  'board.notUtf8':
    'Não consigo ler com certeza a codificação desse arquivo. Salve em UTF-8 e tente de novo.',
  'board.unclearRow':
    'Não sei dizer se {text} é a linha {row} (contando do 0). Escreva todas as linhas do mesmo jeito, sem palavras ao lado, ou tire esse texto.',
  'board.noStars': 'Esse tabuleiro não tem estrelas. As estrelas são as letras de A a Z.',
  'board.notSquare':
    'Não sei onde as linhas terminam: não dá para formar um quadrado com {letters, plural, =0 {# letras} one {# letra} other {# letras}}.',
  'board.badSize':
    'Esse tabuleiro tem {height, plural, =0 {# linhas} one {# linha} other {# linhas}} e {width, plural, =0 {# colunas} one {# coluna} other {# colunas}}, mas cada lado deve ter de {min} a {max}.',
  'board.blankCell':
    'A linha {row}, coluna {column} (contando do 0) está em branco. Escreva ali uma letra, ou um ponto para casa vazia.',
  'board.badCharacter':
    'A linha {row}, coluna {column} (contando do 0) contém {character}. Use as letras de A a Z, e um ponto para casa vazia.',
  'board.shortRow':
    'As linhas estão desiguais: a linha {row} (contando do 0) tem {length, plural, =0 {# casas} one {# casa} other {# casas}} em vez de {expected}, então falta a coluna {length}. Deixe todas do mesmo tamanho; um ponto é uma casa vazia.',
  'board.severalBoards':
    'Pode haver vários tabuleiros: um segundo parece começar na linha {row}, coluna {column} (contando do 0). Envie um tabuleiro por vez, ou tire a separação se for um só.',
  'board.longRow':
    'As linhas estão desiguais: a linha {row} (contando do 0) tem {length, plural, one {# casa} other {# casas}} em vez de {expected}, então sobra a coluna {expected}. Deixe todas do mesmo tamanho; um ponto é uma casa vazia.',
  'board.skipped': 'Li o tabuleiro sem {skipped}, que entendi como título ou anotação.',

  // Star Pickers: commands
  'command.start.stars': 'Star Pickers: dois times pegam sequências de letras de um tabuleiro',
  'command.start.sith': 'O cargo ou a pessoa que joga como Sith, o time que começa',
  'command.start.jedi': 'O cargo ou a pessoa que joga como Jedi',
  'command.start.rounds': 'Limite de rodadas; a de cada time conta como uma ({usual})',
  'command.start.board': 'classic, random ou suas próprias letras, como ABB/ACC/ADD',
  'command.start.file': 'Um arquivo de texto com seu tabuleiro, uma linha embaixo da outra',
  'command.start.mode': 'O que fazer com a vantagem do primeiro time',
  'command.start.name': 'Outro nome para o time {team}',
  'command.start.lineup': 'Os coletores {team}, cada um com seu máximo de estrelas, como Y2 P4 M',
  'command.pick': 'Star Pickers: pegue uma sequência da mesma letra',
  'command.pick.y': 'A linha onde começar',
  'command.pick.x': 'A coluna onde começar',
  'command.pick.dir': 'A direção da sequência; o padrão é horizontal',
  'command.pick.h': 'h: horizontal →',
  'command.pick.v': 'v: vertical ↓',
  'command.swap': 'Star Pickers: como Mestre, troque duas linhas antes da coleta',
  'command.swap.r1': 'Uma linha',
  'command.swap.r2': 'A linha que troca de lugar com ela',
  'command.hint': 'Star Pickers: veja a melhor jogada, em privado; exceto em partidas ranqueadas',

  // Ring Race
  'ring.title': 'Ring Race',
  'ring.player': 'Jogador {id}',
  'ring.started':
    '{person} começou uma partida de **Ring Race**. Caia nas casas livres para conquistá-las.',
  'ring.secretSeed':
    'Os dados são definidos por uma semente secreta, revelada no fim. SHA-256 dela: `{hash}`',
  'ring.enoughCells': '{side} conquistou {needed} casas primeiro.',
  'ring.allOwned': 'Todas as casas têm dono.',
  'ring.proof':
    'Semente: `{seed}`. Com ela, `star-pickers console ring` repete estes dados. SHA-256 dela: `{hash}`',
  'ring.claimed': '{mover} **tirou {die}** e conquistou {cell}.',
  'ring.landed': '{mover} **tirou {die}** e caiu em {cell}, que já é de {owner}.',
  'ring.cells': '**Casas: A {a} x {b} B** (vence com {needed})',
  'ring.picture.alt':
    'Os donos da pista, linha por linha, com um traço em cada casa livre: {rows}\nO peão A está em {a} e anda no sentido horário. O peão B está em {b} e anda no sentido anti-horário.',
  'ring.pawns': 'Peões: A {a}, B {b}',
  'ring.odds': 'Chances: A {a}, empate {draw}, B {b}',
  'ring.chance': '{chance, number, ::percent .0}',
  'ring.certainty': '{chance, number, percent}',
  'ring.slimChance': 'menos de 0,1%',
  'ring.nearCertainty': 'mais de 99,9%',
  'ring.clockwise': 'Anda no sentido horário.',
  'ring.counter-clockwise': 'Anda no sentido anti-horário.',
  'ring.pressRoll': 'Aperte Rolar ou digite `/roll`.',
  'ring.rollingAutomatically': 'Rolando automaticamente…',
  'ring.rolling': '**Vez de {side}**. O computador está rolando o dado…',
  'ring.autoOn': '{person} ligou o “Rolar por mim”.',
  'ring.autoOff': '{person} desligou o “Rolar por mim”.',
  'ring.button.roll': 'Rolar',
  'ring.button.dice': 'Conferir os dados',
  'ring.button.auto': 'Rolar por mim: liga/desliga',
  'ring.help.intro':
    '**Ring Race**\nDoze casas formam um anel. Os dois peões saem do canto superior esquerdo.',
  'ring.help.rules':
    'A anda no sentido horário, e B, no contrário. Na sua vez, role o dado com `/roll` e ande o número que sair.\nCaiu em uma casa livre (`-`)? Ela é sua para sempre. Vence quem conquistar 7 primeiro, e 6 a 6 é empate.\nÉ tudo sorte, então o “Rolar por mim” pode jogar enquanto você assiste.',
  'command.start.ring': 'Ring Race: um jogo de dados para dois',
  'command.start.a': 'O cargo ou a pessoa que joga como A, que começa',
  'command.start.b': 'O cargo ou a pessoa que joga como B',
  'command.start.seed': 'Define os dados: a mesma semente dá a mesma partida',
  'command.roll': 'Ring Race: role o dado e ande',

  // Settings
  'settings.heading': '**Configurações**',
  'settings.saved': '**Configurações salvas**',
  'settings.teamUnset': 'vale um cargo chamado {team} ou, se não houver, quem chegar primeiro',
  'settings.hostUnset': 'só admins começam e encerram partidas',
  'settings.deletedRole': 'cargo excluído, então {fallback}',
  'settings.challengesOn': 'qualquer pessoa pode usar `/play`',
  'settings.challengesOff': 'só organizadores podem usar `/play`',
  'command.settings.challenges':
    'Se qualquer pessoa pode começar uma partida com /play, ou só organizadores',
  'settings.noDaily': 'o enigma do dia não é postado',
  'command.settings.daily_channel': 'Onde postar o enigma do dia e quem resolveu o anterior',
  'settings.languageUnset': 'o do servidor ou, se não houver, o de quem começa a partida',
  'command.settings.language':
    'O idioma dos tabuleiros e outras mensagens públicas, a partir da próxima partida',
  'settings.howToChange':
    'Informe uma opção para alterá-la, ou use `clear` para limpar uma. Cargos dos times, modo e relógio valem a partir da próxima partida.',
  'settings.allPermitted': 'Tenho todas as permissões de que preciso neste canal.',
  'settings.noClock': 'desligado',
  'command.settings': 'Veja ou altere as configurações deste servidor',
  'command.settings.sith_role': 'O cargo que joga como Sith, e como A no Ring Race',
  'command.settings.jedi_role': 'O cargo que joga como Jedi, e como B no Ring Race',
  'command.settings.host_role':
    'Quem pode começar e encerrar partidas além dos admins; pode ser @everyone',
  'command.settings.mode': 'O modo padrão do Star Pickers',
  'command.settings.style':
    'Visual do tabuleiro: letras simples, coloridas (podem ficar sem cor no celular) ou imagem',
  'command.settings.clear': 'Uma configuração para limpar',

  // Challenges
  'command.play': 'Jogue contra um amigo, qualquer pessoa ou o computador',
  'command.play.opponent': 'Quem desafiar; deixe em branco para qualquer pessoa poder aceitar',
  'command.play.level': 'Jogue agora contra o computador, neste nível',
  'command.play.game': 'Qual jogo; o padrão é Star Pickers',
  'challenge.open': '{person} quer jogar **{game}**. Quem topa?',
  'challenge.named': '{opponent}, {person} desafiou você para uma partida de **{game}**!',
  'challenge.terms': '{clock} · Expira {when}',
  'challenge.threadName': '{first} contra {second} · {game} · {id}',
  'challenge.inThread': '**{game}**: {first} contra {second}. Jogue ou assista em {thread}',
  'challenge.here': '**{game}**: {first} contra {second}',
  'challenge.cancelled': '{person} cancelou o desafio.',
  'challenge.declined': '{person} recusou o desafio de {author}.',
  'challenge.rematch': '{opponent}, {person} quer revanche, invertendo quem começa.',
  'challenge.rematchAccepted': '{person} aceitou a revanche.',
  'challenge.series': 'Vitórias: {first} {firstWins}, {second} {secondWins}',
  'challenge.self':
    'Você não pode se desafiar. Indique outra pessoa, ou jogue contra o computador com `/play level:easy`.',
  'challenge.bot':
    'Esse bot não sabe jogar. Indique uma pessoa, ou jogue contra o computador com `/play level:easy`.',
  'challenge.levelAndPerson':
    '`level` serve para jogar contra o computador. Use `opponent` ou `level`, não os dois.',
  'challenge.noClock':
    'O relógio só funciona em servidores que me adicionaram. Deixe `clock` em branco.',
  'challenge.private':
    'Aqui só você veria minhas respostas, porque você não tem **Usar aplicativos externos** ou **Enviar mensagens**. Jogue por DM, ou peça essa permissão a um admin.',
  'challenge.hostsOnly':
    'Neste servidor, `/play` é só para organizadores. Um admin pode liberar para todos com `/settings challenges:True`.',
  'challenge.needsPermission':
    'Não consigo criar um tópico para a partida aqui. Peça a um admin para me dar **Ver canal**, **Criar tópicos públicos** e **Enviar mensagens em tópicos**.',
  'challenge.noThreadsHere':
    'Este canal não aceita tópicos. Use `/play` em um canal de texto, ou peça a um admin o cargo de organizador.',
  'challenge.busy':
    'Já há uma partida em andamento aqui. Espere acabar, ou use `/play` em outro canal.',
  'challenge.busyChannel':
    'Já há uma partida em andamento aqui, e não consigo criar um tópico para outra. Peça a um admin para me dar **Criar tópicos públicos** e **Enviar mensagens em tópicos**.',
  'challenge.thread.tooMany':
    'Este servidor chegou ao limite de tópicos ativos do Discord. Tente de novo quando alguns forem arquivados, ou use `/play` em um tópico sem partida.',
  'challenge.thread.failed':
    'O Discord não está criando tópicos agora. Sua partida está salva: assim que puder, abro o tópico dela e menciono você.',
  'challenge.thread.spare':
    'O Discord demorou a confirmar este tópico, então nenhuma partida é jogada aqui.',
  'challenge.thread.limited':
    'O Discord limita o ritmo de criação de tópicos e permite o próximo {when}. Sua partida está salva: nessa hora, abro o tópico dela e menciono você.',
  'challenge.thread.awaited':
    '⏳ {person} já está esperando. A partida começa {when}, quando o Discord permitir outro tópico.',
  'challenge.tooManyOwn':
    '{person} já tem {max} desafios e partidas em aberto aqui, que é o máximo. Antes, é preciso terminar, cancelar ou desistir de algum.',
  'challenge.tooManyHere':
    'Este servidor já tem {max} desafios e partidas em aberto, que é o máximo. Tente de novo quando algum acabar.',
  'challenge.closed':
    'Esse desafio não vale mais: foi respondido, cancelado ou expirou. Crie outro com `/play`.',
  'challenge.taken': 'Alguém acabou de aceitar esse desafio. Crie o seu com `/play`.',
  'challenge.own':
    'Esse desafio é seu, então outra pessoa precisa responder. Para retirá-lo, aperte Cancelar.',
  'challenge.notAuthor': 'Esse botão é para {person}, que fez o desafio.',
  'challenge.notOpponent': 'Esse desafio é para {person}. Crie o seu com `/play`.',
  'challenge.notPlayer': 'A revanche é para quem jogou esta partida. Comece a sua com `/play`.',
  'challenge.ownRematch': 'Foi você que pediu a revanche, então quem aceita é seu adversário.',
  'challenge.rivalGone': 'Seu adversário não está mais aqui. Ache outro com `/play`.',
  'challenge.lapsed': 'O desafio de {person} expirou.',
  'challenge.gone': 'Este desafio expirou ou foi cancelado.',

  // Arenas
  'arena.running':
    '⚔️ **Arena!** Aperte Entrar e jogue um duelo ranqueado atrás do outro. Cada vitória vale um ponto.\n{clock} · O pareamento termina {when}',
  'arena.closing':
    '⚔️ **Arena**: o pareamento terminou. {games, plural, =0 {A classificação final já vai sair.} one {Ainda há # partida em andamento.} other {Ainda há # partidas em andamento.}}',
  'arena.isOver': '⚔️ **Esta arena acabou.**',
  'arena.empty': 'Ninguém entrou ainda.',
  'arena.key': '★ venceu · ☆ perdeu · ⚔️ jogando · 💤 saiu',
  'arena.more': '…e mais {hidden}',
  'arena.own':
    'Sua posição: **{place}**, com {points, plural, =0 {# pontos} one {# ponto} other {# pontos}}',
  'arena.won': '## 🏆 {people} {count, plural, one {venceu a} other {dividem o título da}} arena!',
  'arena.noWinner': 'A arena acabou. Ninguém venceu uma partida, então não há campeão.',
  'arena.totals':
    '{people, plural, =0 {# jogadores} one {# jogador} other {# jogadores}} · {games, plural, =0 {# partidas} one {# partida} other {# partidas}} · Desempate: menos partidas, depois os pontos dos adversários vencidos.',
  'arena.threadName': 'Arena, mesa {number}',
  'arena.button.standings': 'Classificação',
  'arena.button.leave': 'Sair da arena',
  'arena.started':
    'A arena está aberta, e o pareamento termina {when}. Ela funciona sozinha; para encerrar antes, use `/arena stop`.',
  'arena.stopped':
    '{person} encerrou a arena. {games, plural, =0 {A classificação final já vai sair.} one {Ainda há # partida em andamento, que só conta se acabar a tempo: o prazo termina {when}.} other {Ainda há # partidas em andamento, que só contam se acabarem a tempo: o prazo termina {when}.}}',
  'arena.joined':
    'Você entrou! Vou marcar você em um tópico assim que houver um adversário. Se deixar o tempo acabar {lapses} vezes seguidas, você perde por W.O. e fica de fora.',
  'arena.left': 'Você saiu da arena. Seus pontos continuam valendo; para voltar, aperte Entrar.',
  'arena.leftAfterGame':
    'Esta é sua última partida, e ela ainda conta. Seus pontos continuam valendo; para voltar, aperte Entrar.',
  'arena.none':
    'Este canal ainda não teve arena. Um organizador pode abrir uma com `/arena start`.',
  'arena.closed': 'O pareamento dessa arena já terminou. `/arena standings` mostra como foi.',
  'arena.alreadyRunning':
    'Este canal já tem uma arena. Espere a classificação final, que sai mais cedo com `/arena stop`, ou use outro canal.',
  'arena.alreadyIn': 'Você já entrou. Vou marcar você assim que houver um adversário.',
  'arena.notIn': 'Você não está nesta arena, então não tem de onde sair.',
  'arena.full': 'Uma arena é para {max} pessoas, e esta está lotada. Ache uma partida com `/play`.',
  'arena.notYours':
    'Essa arena é de outras pessoas. Os jogadores, quem a abriu ou um admin podem encerrá-la.',
  'arena.outOfRange': '`{option}` deve ser de {min} a {max}.',
  'arena.needsTextChannel': 'A arena é jogada em tópicos, então abra-a em um canal de texto.',
  'arena.needsPermission':
    'Para uma arena, preciso de **Ver canal**, **Enviar mensagens**, **Criar tópicos públicos** e **Enviar mensagens em tópicos** aqui. Peça a um admin para me dar essas permissões.',
  'arena.shortage.limited':
    '⏳ Há gente esperando mesa: o Discord permite o próximo tópico {when}.',
  'arena.shortage.tooMany':
    '⏳ Há gente esperando uma mesa livre, porque não pode haver mais tópicos.',
  'arena.shortage.blocked':
    '⏳ Há gente esperando mesa, porque não posso criar tópicos aqui. Um admin pode me dar **Criar tópicos públicos**.',
  'arena.shortage.failed':
    '⏳ Há gente esperando mesa, porque o Discord está falhando ao criar tópicos. Tento de novo a cada poucos segundos.',
  'arena.hostIsEntrant':
    'Você entrou nesta arena, então não pode encerrar partidas nem tirar jogadores dela. Peça a um admin que não tenha entrado.',
  'arena.sittingOut':
    'Você deixou mais de uma partida sem jogar, então fica três minutos de fora. Poderá voltar {when}.',
  'command.arena': 'Um evento com tempo marcado, em que todo mundo duela ao mesmo tempo',
  'command.arena.start': 'Abra uma arena neste canal',
  'command.arena.minutes': 'Quantos minutos dura o pareamento, de {min} a {max} ({usual})',
  'command.arena.clock': 'Segundos por jogada, de {min} a {max} ({usual})',
  'command.arena.stop': 'Encerre o pareamento; as partidas em andamento vão até o fim e contam',
  'command.arena.standings': 'Veja a classificação da arena deste canal e a sua posição',

  // Sharing
  'share.by': 'Compartilhado por {person}',
  'share.already': 'Você já compartilhou isso. Peça de novo para compartilhar outra vez.',
  'share.private':
    'Aqui só você veria, porque você não tem **Usar aplicativos externos**. Compartilhe por DM, ou peça essa permissão a um admin.',

  // Outside servers, where a reader may have no commands
  'outside.serversOnly': 'Isso só funciona em servidores que me adicionaram.',
  'outside.showBoard': 'Mostrar o tabuleiro',
  'outside.noGame': 'Não há partida aqui. Quem me adicionou pode começar uma com `/play`.',
  'outside.gameOver': 'A partida acabou. O resultado tem um botão Revanche.',
  'outside.busy':
    'Já há uma partida em andamento aqui. Qualquer um dos dois jogadores pode desistir para encerrá-la.',
  'outside.oldGame': 'Esse controle é de uma partida anterior.',
  'outside.tooLate': 'Tarde demais: essa jogada já foi feita. Use o tabuleiro mais recente.',
  'outside.notYourMove': 'É a vez de outra pessoa.',
  'outside.notPlaying': 'Só os jogadores desta partida podem fazer isso.',
  'outside.tooManyHere':
    'Este canal chegou ao limite de desafios em aberto. Cada um expira em até um dia.',
  'outside.challengeClosed': 'Esse desafio não vale mais: foi respondido, cancelado ou expirou.',
  'outside.notOpponent': 'Esse desafio é para outra pessoa.',
  'outside.notPlayer': 'A revanche é para quem jogou esta partida.',
  'outside.rivalGone': 'Seu adversário não está mais aqui.',
  'outside.noSuchGame':
    'Não achei essa partida entre as terminadas neste canal. Termine uma, ou escolha na lista de `game`.',
  'outside.damagedGame':
    'A partida salva deste canal está corrompida, então nada mudou. Quem me adicionou pode liberar o canal com `/reset`.',
  'outside.noStats':
    '{person} ainda não terminou nenhuma partida nem enigma em DMs ou em servidores onde não estou.',
  'outside.stats': 'Em DMs e em servidores sem mim, onde as partidas não são ranqueadas:',
  'outside.help':
    'Você não precisa de comandos: todas as jogadas estão nos menus e botões do tabuleiro. Para ter suas próprias partidas, o enigma do dia e seu histórico, abra meu perfil e escolha **Adicionar app**.',
  'outside.ownStatsOnly': 'Fora dos servidores, `/stats` mostra só o seu próprio histórico.',

  // Replays
  'history.noFinishedGame':
    'Ainda não há uma partida assim terminada neste canal. Termine uma, ou escolha outra deste servidor com `game`.',
  'history.noSuchGame':
    'Este servidor não tem partida terminada com esse ID. Escolha uma da lista, ou copie o ID que fica abaixo do resultado.',
  'history.noResult': 'sem resultado',
  'history.draw': 'empate',
  'history.won': 'vitória de {side}',
  'replay.heading': 'Partida `{id}`, jogada {move} de {moves}',
  'replay.button': 'Replay',
  'replay.button.file': 'Arquivo de texto',
  'replay.file': '`star-pickers replay {name}` reproduz esta partida em um terminal.',
  'replay.file.alt': 'A configuração e as jogadas da partida',
  'command.replay': 'Reveja, jogada a jogada, uma partida terminada aqui',
  'command.replay.game': 'O ID abaixo do resultado; o padrão é a última partida deste canal',

  // Reviews
  'review.button': 'Análise',
  'review.nothing':
    'Essa partida não teve escolhas para analisar. `/replay` mostra jogada a jogada.',
  'review.progress': 'Analisando a partida… {bar} {share, number, percent}',
  'review.heading': '**Análise** da partida `{id}`',
  'review.losses': 'Perdas em relação às melhores jogadas: {losses}',
  'review.loss.proven':
    '{stars, plural, =0 {# estrelas} one {# estrela} other {# estrelas}} (comprovado)',
  'review.loss.estimated':
    '{stars, plural, =0 {quase nada} one {cerca de # estrela} other {cerca de # estrelas}}',
  'review.turn': '**Coleta {order}: rodada {round}, {seat}**',
  'review.turnInLeg': '**Coleta {order}: rodada {round} da etapa {leg}, {seat}**',
  'review.took': '{who, select, you {Você pegou} other {Pegou}} {run}.',
  'review.missed': '{who, select, you {Você errou} other {Errou}} em {cell}.',
  'review.swappedAndTook':
    '{who, select, you {Você trocou} other {Trocou}} as linhas **{r1}** e **{r2}** e pegou {run}.',
  'review.swappedAndMissed':
    '{who, select, you {Você trocou} other {Trocou}} as linhas **{r1}** e **{r2}** e errou em {cell}.',
  'review.better': 'Custou {loss}. Melhor: {play}.',
  'review.flawless': 'Nada deu errado: nenhuma coleta foi claramente pior que a melhor.',
  'review.method':
    'A perda de cada turno é o que ele custou no saldo final; os totais somam essas perdas. Turnos comprovados: {proven} de {turns}{estimated, plural, =0 {} other {; o resto é estimativa}}.',
  'review.button.lesson': 'Replay a partir de {order}',
  'review.button.try': 'Tentar',
  'review.winLost':
    '{side} tinha uma vitória comprovada e a deixou escapar na coleta {order}, abaixo.',
  'review.noWinLost': 'Não ficou comprovado que alguma coleta tenha jogado fora uma partida ganha.',
  'review.threwAway': 'Isso transformou uma vitória comprovada em derrota. Para vencer: {play}.',
  'review.chanceFell':
    'As chances de vitória de {side} caíram de cerca de {before, number, percent} para {after, number, percent}. Melhor: {play}.',
  'review.duelMethod':
    'As chances supõem jogadas fortes dos dois lados. Turnos comprovados: {proven} de {turns}{estimated, plural, =0 {} other {; o resto é estimativa}}.',
  'review.chart.chances': 'Chance de vitória a cada coleta, com jogadas fortes',
  'review.alt.chances':
    'Gráfico de linha das chances de vitória de {side}, coleta a coleta. Elas começam em {start, number, percent}, variam de {lowest, number, percent} a {highest, number, percent} e terminam em {end, number, percent}.',
  'review.chart.title': 'Saldo final de estrelas a cada coleta, com jogadas ideais',
  'review.chart.axis': 'Coletas feitas',
  'review.chart.ahead': '{side} na frente',
  'review.alt.lead': '{stars, plural, =0 {empate} other {# a mais para {side}}}',
  'review.alt.flat': 'Gráfico de linha da vantagem, coleta a coleta. Ela se mantém em {lead}.',
  'review.alt.course':
    'Gráfico de linha da vantagem, coleta a coleta. Ela começa em {start}, varia entre {highest} e {lowest} e termina em {end}.',
  'review.drawnSwapped': 'O tabuleiro aparece com as linhas {r1} e {r2} trocadas.',
  'review.why.reply': 'A jogada feita permite a resposta {runs}: +{stars}.',
  'review.why.laterReply':
    'Mesmo com as melhores coletas depois, a jogada feita permite a resposta {runs}: +{stars}.',
  'review.why.ends': 'Assim a partida termina em {own} a {theirs}.',
  'review.why.finishes': 'A melhor jogada vence antes que o outro lado jogue de novo.',
  'review.why.denies':
    'A melhor jogada {stars, plural, =0 {não deixa nada} other {deixa só #}} para o outro lado.',
  'review.why.gains': 'A melhor jogada pega {better} até o fim da rodada, em vez de {played}.',
  'command.review': 'Veja onde uma partida terminada de Star Pickers foi decidida',

  // Ratings and stats
  'ratings.changes': 'Ratings: {changes}',
  'ratings.unchanged': 'Nenhum rating mudou.',
  'ratings.pending': 'Os ratings saem em instantes, em `/stats`.',
  'ratings.provisional':
    '? indica rating provisório: são poucas partidas, ou poucas recentes, para ter certeza. Ele some com mais partidas ranqueadas.',
  'stats.unranked':
    'Ainda fora do ranking: {games} de {gamesNeeded} partidas ranqueadas, contra {opponents} de {opponentsNeeded} pessoas diferentes',
  'stats.versus': '**Contra** {opponent}',
  'stats.versusLatest': '**Contra** {opponent}, nas últimas {games} partidas entre si',
  'stats.neverMet': 'Nenhuma partida contra {opponent} contou até agora.',
  'stats.ownOpponent': 'Ninguém tem histórico contra si mesmo. Indique outra pessoa em `opponent`.',
  'stats.chart.alt':
    'Gráfico de linha do rating em {games, plural, =0 {# partidas ranqueadas} one {# partida ranqueada} other {# partidas ranqueadas}} desde {since}: de {start} para {end}, com máximo de {highest} e mínimo de {lowest}.',
  'leaderboard.unranked':
    '**Ainda fora do ranking**: para entrar, são {games} partidas ranqueadas, contra {opponents} pessoas diferentes',
  'leaderboard.ownUnranked':
    'Você tem {score}, mas ainda não entrou no ranking. `/stats` mostra quanto falta.',
  'command.stats.opponent': 'Mostrar também o histórico contra esta pessoa',
  'stats.none': '{person} ainda não terminou uma partida nem tentou um `/puzzle` neste servidor.',
  'stats.heading': '**Estatísticas** de {person}',
  'stats.rating': 'Rating: **{rating}**',
  'stats.titles': '🏆 Arenas vencidas: **{titles}**',
  'stats.noRating': 'Rating: ainda não tem',
  'stats.tally':
    '{title}: {wins, plural, =0 {# vitórias} one {# vitória} other {# vitórias}}, {draws, plural, =0 {# empates} one {# empate} other {# empates}}, {losses, plural, =0 {# derrotas} one {# derrota} other {# derrotas}}',
  'stats.againstComputer': 'Contra o computador no nível {level}',
  'stats.streak':
    'Série de enigmas: {days, plural, =0 {# dias} one {# dia} other {# dias}} (recorde: {longest})',
  'stats.recent': '**Partidas recentes**, para `/replay`',
  'stats.game.wins': '`{id}` {game}, vitória, {when}',
  'stats.game.draws': '`{id}` {game}, empate, {when}',
  'stats.game.losses': '`{id}` {game}, derrota, {when}',
  'stats.game.uncounted': '`{id}` {game}, não contou, {when}',
  'stats.seasons':
    '👑 Venceu {count, plural, one {a temporada} other {as temporadas}} **{seasons}**',
  'stats.highestBeaten': 'Nível mais alto vencido: **{level}**',
  'stats.practice': 'Enigmas de treino resolvidos: {solved} de {tried}',
  'leaderboard.ratings': 'Ratings',
  'leaderboard.streaks': 'Séries de enigmas',
  'leaderboard.heading': '**{title}**{page, plural, =1 {} other {, página #}}',
  'leaderboard.days': '{days, plural, =0 {# dias} one {# dia} other {# dias}}',
  'leaderboard.empty': 'Ainda não há ninguém aqui.',
  'leaderboard.own': 'Sua posição: **{place}**, com {score}',
  'leaderboard.enter.ratings': 'Desafie alguém com `/play` para ter um rating.',
  'leaderboard.enter.streaks': 'Resolva o `/puzzle` de hoje para começar uma série.',
  'command.stats': 'O rating e o histórico de um jogador',
  'command.stats.user': 'De quem; o padrão é você',
  'command.leaderboard': 'Os ratings e as séries de enigmas deste servidor',

  // The daily puzzle
  'puzzle.heading': '**Enigma de {date}**',
  'puzzle.next': 'O próximo enigma sai {when}.',
  'puzzle.streak': 'Série: {days, plural, =0 {# dias} one {# dia} other {# dias}}.',
  'puzzle.sharedSolved': 'Resolvido {tries, plural, =1 {de primeira} other {em # tentativas}}!',
  'puzzle.sharedFailed': 'Não resolvido. Você consegue?',
  'puzzle.button.try': 'Tentar o enigma de hoje',
  'puzzle.button.another': 'Outro',
  'daily.heading': '🧩 **Enigma de {date}**\nVocê joga e vence. São três tentativas.',
  'daily.solvers':
    'O de ontem foi resolvido por {count, plural, one {# pessoa} other {# pessoas}}.',
  'daily.streak':
    '🔥 Série deste servidor: **{days, plural, =0 {# dias} one {# dia} other {# dias}}**',
  'daily.noStreak': 'Quem resolver primeiro começa uma série para este servidor.',
  'daily.moved': 'O enigma do dia será postado aqui; o próximo sai {when}.',
  'daily.cannotPost':
    'Não posso postar em {channel}, então nada mudou. Preciso de **Ver canal** e **Enviar mensagens** lá: dê essas permissões ou escolha outro canal.',
  'daily.notNow':
    'O Discord não aceitou uma mensagem em {channel} agora, então nada mudou. Tente de novo daqui a pouco.',
  'daily.inTries': '{tries}ª tentativa: {people}',
  'puzzle.practice': '**Enigma de treino, nível {level} de {levels}**',
  'puzzle.try': 'tentativa {number} de {tries}',
  'puzzle.pickers':
    'Cada lado faz três coletas por rodada: até 3 na horizontal, até 6 em qualquer direção e depois qualquer sequência, após uma troca se quiser.',
  'command.puzzle': 'Tente o enigma de hoje, em particular: você joga e vence',

  // Screen readers
  'describe.row': 'linha {y}: {runs}',
  'describe.rowChoice': 'Linha {y}',
  'describe.number':
    '{count, plural, =1 {um} =2 {dois} =3 {três} =4 {quatro} =5 {cinco} =6 {seis} =7 {sete} =8 {oito} =9 {nove} =10 {dez} =11 {onze} =12 {doze} =13 {treze} =14 {catorze} =15 {quinze} =16 {dezesseis} other {#}}',
  'describe.letters': '{count, plural, =1 {{letter}} other {{number} {letter}}}',
  'describe.gaps': '{count, plural, =1 {vazio} other {{number} vazios}}',
  'ring.describe.vacant':
    '{count, plural, =1 {uma casa livre} =2 {duas casas livres} other {{number} casas livres}}',
  'ring.describe.owned':
    '{count, plural, =1 {uma casa} =2 {duas casas} other {{number} casas}} de {owner}',
  'ring.rolled': '{mover} **tirou {die}**.',
  'ring.rolledAndClaimed': '{mover} **tirou {die}**: mais uma casa.',
  'ring.goal': 'Role o dado para cair em casas livres e consiga {needed} primeiro.',
  'describe.newGame':
    'Aquela partida acabou, e outra começou aqui. `/stats` mostra seus resultados.',
  'describe.button': 'Descrever em palavras',
  'describe.again': 'Atualizar',
  'describe.column': 'coluna {y}: {runs}',
  'describe.columns': 'Ler as colunas',
  'describe.rows': 'Ler as linhas',
  'command.describe': 'Para leitores de tela: a partida em palavras, com menus para jogar',
  'command.describe.puzzle': 'Descrever o enigma de hoje em vez da partida',
  'command.describe.columns': 'Ler o tabuleiro por colunas, para ver o que uma troca juntaria',
  'command.describe.exercise':
    'Descreve a última lição ou exercício que você abriu, ou começa as lições',

  // Privacy
  'forget.question':
    '**Esquecer você em todos os servidores?** Isso apaga seus ratings, estatísticas e séries, e tira você de todas as partidas, arenas e desafios. Não dá para desfazer.\nSe um servidor barrou você, o bloqueio continua.',
  'forget.button': 'Apagar meus dados',
  'forget.done': 'Pronto, esqueci você. As mensagens já postadas no Discord ficam como estão.',
  'forget.liveGames': 'Antes, você vai desistir ou sair destas partidas: {games}',
  'command.forget': 'Apague o que o bot guarda sobre você; ele pede confirmação antes',
  'command.mod': 'Moderar as partidas deste servidor',
  'command.mod.user': 'Qual membro',
  'command.mod.days': 'Por quantos dias; sem isso, até você revogar',
  'command.mod.game': 'O id de uma partida terminada',
  'command.mod.bar': 'Impedir alguém de jogar neste servidor',
  'command.mod.unbar': 'Deixar alguém voltar a jogar',
  'command.mod.void': 'Anular o que uma partida terminada rendeu; pergunta antes',
  'command.mod.refund':
    'Anular as vitórias ranqueadas e os títulos desta temporada; pergunta antes',
  'command.mod.season': 'Encerrar a temporada e recomeçar os ratings; pergunta antes',
  'command.mod.games': 'O que está sendo jogado, ou o que um membro jogou',
  'command.mod.log': 'O que admins e organizadores fizeram recentemente',
  'command.leaderboard.season': 'O número de uma temporada passada',
  'mod.notModerator':
    '`/mod` é para quem tem Gerenciar servidor, Moderar membros ou Administrador.',
  'mod.barred':
    'A moderação deste servidor barrou você de jogar aqui. Você ainda pode olhar e usar `/forget`.',
  'mod.playerBarred': '{person} não pode jogar aqui, por decisão da moderação.',
  'mod.bar.bot': 'Bots não jogam, então não há o que barrar.',
  'mod.bar.moderator': '{person} pode usar `/mod`, então não dá para barrar.',
  'mod.bar.done':
    '{person} não pode mais jogar e sai de classificações, salas, rodízios e arenas. Seus desafios foram retirados, e suas partidas de um contra um em andamento, anuladas.',
  'mod.bar.until': 'O bloqueio termina {when}.',
  'mod.bar.forGood': 'O bloqueio dura até `/mod unbar`.',
  'mod.unbar.notBarred': '{person} não tem bloqueio aqui.',
  'mod.unbar.done': '{person} pode voltar a jogar, e seu histórico está de volta.',
  'mod.isVoid': '🚫 A moderação anulou esta partida, então ela não conta.',
  'mod.void.unknown':
    'Este servidor não tem a partida terminada {id}. Escolha uma sugestão, ou veja o id em um resultado ou com `/mod games`.',
  'mod.void.already': 'A partida `{id}` já está anulada.',
  'mod.void.question':
    '**Anular a partida `{id}`?** {game}: {people}\nEla sai das contagens dos jogadores, e da arena, se ainda estiver em andamento. Um lugar na classificação que dependia dela é perdido. Não dá para desfazer.',
  'mod.void.past': 'Ela é de uma temporada passada, então nenhum rating muda.',
  'mod.void.done': 'A partida `{id}` foi anulada.',
  'mod.refund.nothing': '{person} não tem vitória ranqueada nem título nesta temporada.',
  'mod.refund.question':
    '**Ressarcir os adversários de {person}?** Vitórias ranqueadas desta temporada a anular: {games}. Títulos a retirar: {titles}. A mudança de rating de todos nessas partidas é desfeita. Não dá para desfazer.',
  'mod.refund.working': 'Anulando essas partidas…',
  'mod.refund.done':
    'Pronto. Vitórias de {person} anuladas: {games}. Não resta título desta temporada. Para impedir que jogue, use `/mod bar`.',
  'mod.games.heading': '**Em andamento**',
  'mod.games.none': 'Não há partida, arena nem desafio em andamento.',
  'mod.games.versus': '{first} contra {second}',
  'mod.games.arena': '{channel} · Arena · Participantes: {people}',
  'mod.games.challenge': 'Desafio',
  'mod.games.opponents':
    '**Adversários mais frequentes** nas últimas partidas ranqueadas da temporada ({games})',
  'mod.games.opponent': '{person}: venceu {wins} de {games}',
  'mod.log.heading': '**O que admins e organizadores fizeram**, do mais recente ao mais antigo',
  'mod.log.empty': 'Nenhum admin ou organizador fez algo para registrar ainda.',
  'mod.log.bar': '{by} barrou {person}{detail, select, 0 {} other { (dias: {detail})}}',
  'mod.log.unbar': '{by} revogou o bloqueio de {person}',
  'mod.log.void': '{by} anulou a partida `{detail}`',
  'mod.log.refund': '{by} anulou as vitórias de {person} ({detail})',
  'mod.log.season': '{by} encerrou a temporada {detail}',
  'mod.log.settings': '{by} alterou `{detail}`',
  'mod.log.reset': '{by} encerrou a partida `{detail}` em {channel}',
  'mod.log.remove': '{by} tirou {person} em {channel}',
  'season.question':
    '**Encerrar a temporada {season}?** A tabela final será postada neste canal e guardada. Os ratings recomeçam; contagens e séries ficam. Não dá para desfazer.',
  'season.over': '**A temporada {season} terminou!**',
  'season.won': '👑 {people} {count, plural, one {vence} other {dividem a vitória}}.',
  'season.noWinner': 'Ninguém conquistou um lugar, então não há vencedor.',
  'season.next': 'Começou a temporada {next}, com ratings novos. A tabela completa: {command}',
  'season.alreadyOver': 'A temporada {season} já terminou, então nada mudou.',
  'season.unknown': 'Essa temporada não existe. Estamos na temporada {season}.',
  'season.title': '{title}, temporada {season}',
  'limit.pings': 'Você já desafiou essa pessoa três vezes em dez minutos. Poderá de novo {when}.',
  'limit.threads':
    'Você começou dez partidas em tópicos novos em dez minutos. Poderá começar outra {when}, ou uma revanche agora.',
  'limit.request': 'Você acabou de pedir isso. Poderá pedir de novo {when}.',
  'limit.requestInGame':
    'Você acabou de pedir isso. Poderá pedir de novo após a próxima jogada, ou {when}.',
  'reset.question':
    '**Encerrar esta partida ranqueada?** Você jogou nela, então é uma derrota para {side}, e custa rating aos seus jogadores.',
  'command.games': 'Suas partidas em andamento e desafios em aberto, onde quer que estejam',
  'command.learn': 'Aprenda o jogo em cinco lições curtas, em particular',
  'games.heading': '**Suas partidas e desafios**',
  'games.none': 'Você não tem partida em andamento nem desafio em aberto. Comece com `/play`.',
  'games.yourMove': '**Sua vez**',
  'games.paused': 'Pausada',
  'games.inLobby': 'ainda não começou',
  'games.against': '{game} x {rival}',
  'games.closes': 'fecha {when}',
  'games.lapses': 'expira {when}',
  'games.yourChallenge': 'Seu desafio: {rival}',
  'games.challengedBy': '**{person} desafia você**',
  'games.button.cancel': 'Cancelar {number}',
  'reminder.late': '{who}, é a sua vez. Ela começou {when}.',
  'reminder.clock': '⏱ {who}, é a sua vez, e seu tempo acaba {when}.',
  'reminder.idle': '{who}, é a sua vez. Se ninguém jogar, esta partida fecha {when}.',
  'exercise.task':
    'Você joga e vence: esteja na frente quando não houver mais letras iguais se tocando. No empate, vence quem pegou por último.',
  'exercise.score': 'Placar: Você {you} x Computador {computer}',
  'exercise.maySwap': 'pode trocar duas linhas antes',
  'exercise.seat': 'Seu {picker}',
  'exercise.youTook': 'Você pegou {runs}.',
  'exercise.computerTook': 'O computador pegou {runs}.',
  'exercise.youTake': 'Você pega {runs}.',
  'exercise.computerTakes': 'O computador pega {runs}.',
  'exercise.solved': '**Resolvido!**',
  'exercise.failed': '**Não foi desta vez.**',
  'exercise.youWin': '**Você vence.**',
  'exercise.tieBreak': 'No empate, vence quem pegou por último.',
  'exercise.slip': 'Sua {number}ª coleta deixou a vitória escapar: {runs}.',
  'exercise.step': '**Solução, passo {step} de {steps}**',
  'exercise.closed':
    'Essa tentativa já acabou. `/puzzle` mostra o enigma de hoje, e `/learn`, as lições.',
  'exercise.movedOn': 'Você já avançou desde essa mensagem, então nada foi jogado.',
  'exercise.button.again': 'Tentar de novo',
  'exercise.button.solution': 'Solução',
  'exercise.button.result': 'Meu resultado',
  'learn.button': 'Aprender',
  'learn.button.next': 'Próxima lição',
  'learn.heading': '**Lição {lesson} de {lessons}**',
  'learn.useNumbers': 'Cada número na imagem é uma coleta: aperte o botão dele.',
  'learn.useMenus':
    'Escolha uma coleta no primeiro menu. (1, 2) é a linha 1, coluna 2, contando do 0.',
  'learn.wrong': '❌ Você pegou {runs}, então a lição recomeça.',
  'learn.run.text':
    'Cada letra é uma estrela, e uma coleta pega uma sequência de letras iguais. Pegue 3 estrelas em uma coleta.',
  'learn.run.why':
    'Uma coleta vai de onde começa até a última letra igual, então comece no primeiro B.',
  'learn.pickers.text':
    'Uma rodada tem três coletas: o Youngling pega até 3 na horizontal, o Padawan até 6 na horizontal ou vertical, e o Mestre qualquer sequência. Pegue as 10 estrelas.',
  'learn.pickers.why':
    'Cada coleta precisa pegar uma sequência inteira, e só AAA cabe na primeira.',
  'learn.swap.text':
    'Antes da última coleta da rodada, o Mestre pode trocar duas linhas quaisquer. Troque para alinhar os três A e pegue-os.',
  'learn.swap.why': 'O C corta a sequência: troque as linhas 2 e 3 e pegue os A desde o topo.',
  'learn.end.text':
    'Um duelo acaba assim que não há letras iguais se tocando: vence quem tem mais estrelas e, no empate, quem pegou por último. Você está 4 atrás, então escolha quando encerrá-lo.',
  'learn.end.why':
    'Isso encerra o duelo com você atrás: pegue primeiro as duas estrelas soltas e, por último, os dois A.',
  'learn.nothing.text':
    'O que você deixar fica para o computador, e uma troca também pode separar uma sequência. Vença agora, sem deixar letras iguais se tocando.',
  'learn.nothing.why':
    'Isso deixa o computador na frente ou com um par para pegar: separe os B com uma troca e pegue AAA.',
  'learn.done': 'Esse é o jogo todo. Agora é hora de um duelo.',
  'web.button.open': 'Abrir tabuleiro',
  'web.button.close': 'Fechar',
  'web.button.leave': 'Sair deste tabuleiro',
  'web.button.putBack': 'Devolver as linhas',
  'web.link':
    'Este link abre o tabuleiro no seu navegador. É só seu, funciona uma vez e expira {when}.',
  'web.watching':
    'Você está assistindo. Aqui só joga quem tem um lado em seu nome; os outros jogam no Discord.',
  'web.movedOn': 'A partida já tinha avançado, então isso não foi jogado.',
  'web.tryIsOver': 'Essa tentativa terminou.',
  'web.refused.link':
    'Este link já foi usado, expirou ou está incompleto. Aperte “Abrir tabuleiro” no Discord para receber outro.',
  'web.refused.session':
    'Este tabuleiro não está mais aberto para você aqui. Aperte “Abrir tabuleiro” no Discord para receber outro link.',
  'web.refused.key':
    'Esta página precisa do link completo que o Star Pickers mostrou ao iniciar pela última vez.',
  'web.refused.windows':
    'Você tem janelas mais recentes abertas, então esta parou. Recarregue para jogar aqui.',
  'web.refused.message': 'O servidor não entendeu esta página. Recarregue-a.',
  'web.wait.tooFast': 'Foi coisa demais de uma vez. Tentando de novo…',
  'web.wait.full': 'O servidor está cheio. Tentando de novo…',
  'web.wait.cutOff': 'Sem conexão. Tentando de novo…',
  'web.home.intro':
    'Cada letra é uma estrela. Pegue sequências de letras iguais e esteja na frente quando letras iguais não se tocarem mais.',
  'web.home.level': 'Nível do computador',
  'web.home.twoPlayers': 'Dois jogadores',
  'web.home.puzzle': 'Enigma de hoje',
  'web.home.goOn': 'Partidas para continuar',
  'web.you': 'Você',
  'web.player': 'Jogador',
  'web.board': 'Tabuleiro',
  'web.cell': '{content}, linha {y}, coluna {x}',
  'web.handle': 'Trocar a linha {y}',
  'web.endsGame': 'encerra a partida',
  'web.reallyNothing': 'Não pegar nada nesta jogada?',
  'web.tapStar': 'Toque numa estrela para ver a sequência dela.',
  'web.tapAgain': 'Toque de novo para pegar o que está aceso.',
  'web.chooseWay': 'Horizontal ou vertical? Toque na sequência que quiser.',
  'web.maySwap': 'Para trocar antes, arraste uma linha pelo número.',
  'web.secondRow': 'Trocar a linha {y} com qual? Toque no número dela.',
  'web.swapped': 'Linhas {r1} e {r2} trocadas. Nada é jogado até você pegar.',
  'web.help.pick':
    'Uma coleta pega uma sequência de uma letra, para a direita ou para baixo. Toque duas vezes numa estrela ou deslize pela sequência.',
  'web.help.round':
    'Cada coletor seu faz uma coleta por rodada. O Mestre pode antes trocar duas linhas: arraste uma pelo número ou toque em dois números.',
  'web.help.duel':
    'A partida acaba quando letras iguais não se tocam, e uma bandeira marca a coleta que a encerraria. Vence quem tem mais estrelas e, no empate, quem pegou por último.',
  'web.help.stars': 'Cada letra é uma estrela, e vence o lado que pegar mais.',
  'web.help.keys':
    'Teclado: as setas movem, Enter escolhe e joga, e Esc volta. Com uma estrela escolhida, Direita ou Baixo define a direção. Os números das linhas ficam à esquerda.',
  'web.help.ring':
    'A anda no sentido horário, e B no outro. Se todas as casas tiverem dono e ninguém tiver o bastante, é empate.',
  'web.timeLeft': 'Tempo restante',
  'web.step': 'Jogada {move} de {moves}',
};
