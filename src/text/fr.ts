import type { Catalogue } from './languages.js';

/**
 * French. Machine-made; no native speaker has reviewed it.
 *
 * Glossary: star = étoile; pick (noun, verb) = prise, prendre; picker = personnage; move = coup;
 * run = suite; swap = échange, échanger; round = tour; leg = manche; game = partie;
 * row, column = ligne, colonne; cell = case; board = plateau; across, down = vers la droite, vers le bas;
 * Youngling, Padawan, Master = Novice, Padawan, Maître; Sith, Jedi = Sith, Jedi;
 * side, team = camp, équipe; host = hôte; clock = chrono; lapse (of a move) = retard;
 * stand-in = remplaçant; duel = duel; rated = classée; rating = cote; standings = classement;
 * take back = revenir en arrière, revenir sur; resume = reprendre; resign = abandonner;
 * reset = réinitialiser; arena = arène; pairing = appariement; challenge = défi; hint = indice;
 * review = analyse; replay = revoir; streak = série; seed = graine; channel, thread = salon, fil.
 * Players are addressed as "tu". The space before : ; ? ! and inside « » is U+00A0.
 * A team's name may be singular or plural, so as a subject it is "le camp {side}".
 */
export const fr: Catalogue = {
  // Punctuation
  quote: '« {text} »',
  'list.comma': ', ',
  'list.betweenSentences': ' ',
  'list.more': '{shown} et {hidden, plural, one {# autre} other {# autres}}',

  // Names
  'name.everyone': 'tout le monde',
  'name.forgotten': 'un ancien joueur',
  'name.open': 'ouvert à tous',
  'name.computer': 'l’ordinateur',
  'name.computerAtLevel': 'l’ordinateur ({level})',
  'name.computerSide': 'Ordinateur',
  'name.computerSideAtLevel': 'Ordinateur ({level})',
  'level.easy': 'facile',
  'level.medium': 'moyen',
  'level.hard': 'difficile',
  'level.expert': 'expert',
  'style.plain': 'simple',
  'style.colour': 'couleur',
  'style.picture': 'image',
  'permission.ViewChannel': 'Voir le salon',
  'permission.SendMessages': 'Envoyer des messages',
  'permission.SendMessagesInThreads': 'Envoyer des messages dans les fils',
  'permission.gap':
    'Il me manque ici : {permissions}. Les commandes et les boutons marchent, mais je ne peux pas poster de moi-même : les chronos sont suspendus, « Lance pour moi » est désactivé et une partie inactive se ferme sans annonce.',
  'permission.CreatePublicThreads': 'Créer des fils publics',
  'permission.AttachFiles': 'Joindre des fichiers',
  'permission.ReadMessageHistory': 'Voir les anciens messages',
  'permission.lacking':
    'Il me manque **{permission}** ici, {name, select, AttachFiles {donc mes plateaux sont du texte et non des images} ReadMessageHistory {donc après une panne je peux publier un message deux fois} SendMessages {donc je ne peux pas publier dans le salon de ce fil} other {donc `/play` et les arènes ne peuvent pas avoir de fils}}.',
  'permission.noBot':
    'Ce serveur a mes commandes mais pas mon bot, donc je ne peux ni créer de fils ni publier de moi-même. Un admin peut l’ajouter avec ce lien : {link}',

  // Any game's board
  'table.lastMove': 'Dernier coup : {move}',
  'table.next': '**À jouer : {seat}**, {who}',
  'table.mover': '{person} ({seat})',
  'table.computerMover': '🤖 {seat}',
  'table.standIn': 'un remplaçant ({seat})',
  'table.lateMove': 'Temps écoulé, donc {move}',
  'table.team': '{side} : {people}',
  'table.roleTeam': '{role} : {people} ({side})',
  'table.paused': '⏸ **En pause.** Le chrono est arrêté, et tout joueur peut reprendre.',
  'table.cannotPost':
    'Je ne peux pas poster ici de moi-même. Un admin peut m’autoriser à voir ce salon et à y écrire, ou lever mon exclusion temporaire ; dans un fil privé, mentionne-moi.',
  'table.rated': 'Classée',
  'table.unrated': 'Non classée',
  'table.practice': 'Entraînement, non classé',
  'table.nextPerson': '**À jouer : {who}**',
  'table.endIsNear': 'Fin proche',
  'clock.held': 'Le chrono est suspendu tant que je ne peux pas poster ici.',
  'clock.standIn':
    '⏱ Un remplaçant joue {when}{lapses, plural, =0 {} one { (# retard ; forfait à {limit} d’affilée)} other { (# retards d’affilée ; forfait à {limit})}}',
  'clock.forfeit':
    '⏱ Forfait pour {side} {when} ({lapses, plural, one {# retard} other {# retards}} d’affilée ; forfait à {limit})',
  'clock.unplayed': '⏱ Sans coup {when}, cette partie est annulée.',
  'clock.none': 'Sans chrono',
  'clock.perMove': '{time} par coup',
  'button.join': 'Rejoindre {side}',
  'button.computer': 'L’ordinateur joue {side}',
  'button.help': 'Comment jouer',
  'button.accept': 'Accepter',
  'button.decline': 'Refuser',
  'button.cancel': 'Annuler',
  'button.resign': 'Abandonner',
  'button.playComputer': 'Affronter l’ordinateur',
  'button.again': 'Recommencer',
  'button.rematch': 'Revanche',
  'button.bothSides': 'Jouer les deux camps',
  'button.thisSide': 'Jouer ce camp',
  'button.more': 'Plus',
  'button.enter': 'Rejoindre',
  'button.leave': 'Quitter',
  'button.start': 'Démarrer',
  'button.pause': 'Pause',
  'button.resume': 'Reprendre',
  'button.undo': 'Revenir en arrière',
  'button.share': 'Partager',
  'button.first': 'Début',
  'button.back': 'Précédent',
  'button.next': 'Suivant',
  'button.last': 'Fin',
  'button.confirm': 'Confirmer',
  'button.nextLevel': 'Niveau suivant : {level}',

  // What happened
  'event.joined': '{person} a rejoint le camp {side}.',
  'event.left': '{person} a quitté le camp {side}.',
  'event.seated': '**{side}** : {people}',
  'event.removed': '{host} a retiré {person} de la rotation du camp {side}.',
  'event.dropped':
    '{person} a laissé passer deux coups d’affilée et ne joue plus pour {side} avant de refaire `/join`.',
  'event.paused': '{person} a mis la partie en pause.',
  'event.unpaused': '{person} a repris la partie.',
  'event.tookBack': '{person} revient sur la dernière prise du camp {side}.',
  'event.askedToJoin': '{asked} : {person} demande à rejoindre le camp {side}. D’accord ?',
  'event.votedToResign':
    '{person} vote l’abandon du camp {side} avec `/resign` (votes : {votes} sur {needed}).',
  'event.playsBothSides':
    '{person} joue désormais les deux camps : c’est donc une partie d’entraînement.',
  'event.playsComputer':
    '{person} affronte désormais l’ordinateur : c’est donc une partie d’entraînement.',
  'event.invitedComputer': '{person} a confié le camp {side} à l’ordinateur.',
  'event.resumed': 'La partie reprend après une interruption, qui n’a coûté de temps à personne.',
  'event.clearedDamaged':
    '{person} a réinitialisé ce salon. Sa partie illisible a été mise de côté, et une nouvelle peut commencer.',

  // Results
  'result.resigned': 'Le camp {side} a abandonné.',
  'result.forfeited': 'Le camp {side} perd par forfait après {limit} retards d’affilée.',
  'result.reset': '{person} a réinitialisé la partie.',
  'result.expired': 'Personne n’a joué depuis {days} jours : la partie a été fermée.',
  'result.channelDeleted': 'Le salon a été supprimé : la partie a été fermée.',
  'result.voided': 'L’arène n’a pas pu attendre cette partie, qui ne compte donc pas.',
  'result.ratedLoss': 'En partie classée, c’est une défaite pour {side}.',
  'result.win': '**Partie terminée !**\n**Victoire pour {side} !**',
  'result.draw': '**Partie terminée !**\n**Match nul !**',
  'result.winners': 'Bien joué, {people}.',
  'result.hints': 'Indices utilisés : {counts}',
  'result.id': 'Partie `{id}`',
  'result.unplayed':
    '**Partie terminée !** Elle a pris fin avant que les deux aient joué, elle ne compte donc pas. {person} quitte l’arène jusqu’à sa réinscription.',
  'result.removed':
    '**Partie terminée !** Un de ses joueurs a été retiré, elle ne compte donc pas.',
  'result.personResigned': '{person} a abandonné.',
  'result.others': 'Merci d’avoir joué, {people}.',

  // Refusals at any table
  'refusal.noGame':
    'Il n’y a pas de partie dans ce salon. Essaie `/play` ; un hôte peut aussi en lancer une avec `/start stars` ou `/start ring`.',
  'refusal.gameOver':
    'La partie est terminée. Un hôte peut en lancer une autre avec `/start stars` ou `/start ring`.',
  'refusal.gameRunning':
    'Une partie de {game} est déjà en cours ici. Affiche-la avec `/board`, arrête-la avec `/reset`, ou lance la tienne dans un autre salon ou fil.',
  'refusal.otherGame':
    'Ce salon joue à {game}, donc cette commande ne s’applique pas. Joue avec `{command}`.',
  'refusal.oldGame':
    'Ce bouton ou menu vient d’une ancienne partie. `/board` affiche la partie actuelle.',
  'refusal.tooLate':
    'Trop tard : ce coup a déjà été joué, ou la partie est revenue en arrière. Utilise le dernier plateau, ou `/board`.',
  'refusal.repeated': 'C’est déjà fait. `/board` affiche la partie.',
  'refusal.unknownControl':
    'Je ne connais pas cette commande, ce bouton ou ce menu. `/help` liste ce que je sais faire.',
  'refusal.outOfDate':
    'Ce bouton ou ce menu est périmé. `/board` montre où en est la partie, et `/help` ce que je sais faire.',
  'refusal.badOption':
    'L’option `{option}` manque, ou je ne connais pas sa valeur. Redémarre Discord pour actualiser ses commandes, puis réessaie.',
  'refusal.notHost':
    'Seuls les admins (permission Gérer le serveur) peuvent lancer ou réinitialiser une partie. Demande-leur ; ils peuvent aussi autoriser d’autres personnes avec `/settings host_role`.',
  'refusal.notHostRole':
    'Seuls les admins et les membres ayant le rôle {role} peuvent lancer ou réinitialiser une partie. Demande-leur.',
  'refusal.resetChallenge':
    'Cette partie vient de `/play` ou d’une arène : ses joueurs y mettent fin avec `/resign`. Seul un admin peut la réinitialiser.',
  'refusal.resetOthers':
    'Ce n’est pas ta partie. Ses joueurs, la personne qui l’a lancée ou un admin peuvent la réinitialiser ; toi aussi {when}, si personne ne joue d’ici là.',
  'refusal.resetKept':
    'Ce n’est pas ta partie, et elle est classée ou en pause. Seuls ses joueurs, la personne qui l’a lancée ou un admin peuvent la réinitialiser.',
  'refusal.othersGame':
    'Ce n’est pas ta partie. Demande à la personne qui l’a lancée, ou à un admin.',
  'resign.question': 'Abandonner cette partie ? L’autre camp la gagnera.',
  'resign.confirm': 'Oui, abandonner',
  'refusal.notAdmin':
    'Seuls les admins (permission Gérer le serveur) peuvent utiliser `/settings`. Demande-leur.',
  'refusal.notPlaying': 'Tu ne joues pas dans cette partie. Rejoins un camp avec `/join`.',
  'refusal.notJoined':
    'Tu n’as rejoint aucun camp, il n’y a donc rien à quitter. Rejoins-en un avec `/join`.',
  'refusal.cannotPost':
    'Pour ça, je dois pouvoir poster de moi-même dans ce salon, et je n’en ai pas le droit. Un admin peut voir ce qui manque avec `/settings`.',
  'refusal.tooOften':
    'Ça fait beaucoup d’indices, d’analyses et de fichiers en une minute. Redemande {when}.',
  'refusal.expertBusy':
    'L’ordinateur est occupé par d’autres parties, et au niveau expert il te ferait attendre environ {seconds, number} s par tour. Réessaie {when}, ou joue dès maintenant à un niveau plus bas.',
  'refusal.noRoomForComputer':
    'Ce camp n’est plus libre pour l’ordinateur. `/board` montre qui joue.',
  'refusal.botNamed':
    '`{option}` désigne un bot qui ne peut pas jouer. Choisis une personne, un rôle ou moi, ou retire cette option.',
  'refusal.computerClash':
    'L’ordinateur a besoin de son propre camp. Laisse un camp libre pour lui.',
  'refusal.badClock':
    '`clock` doit valoir de {min} à {max} secondes par coup, ou 0 pour jouer sans chrono.',
  'refusal.barredFromThreads':
    'Cette partie se jouerait dans un fil, et tu ne peux pas écrire dans les fils ici. Demande à un admin **Envoyer des messages dans les fils**.',
  'refusal.hasLeft':
    'Tu as joué dans cette partie puis tu l’as quittée. Reviens avec `/join`, et tu pourras demander comme tout joueur.',

  // Refusals about sides
  'move.playsForOtherSide':
    'C’est au camp {side} de jouer, et tu joues pour {other} dans cette partie. Attends que ce soit à toi.',
  'move.lacksRole':
    'C’est au camp {side} de jouer, et il faut pour ça le rôle {owner}, que tu n’as pas. Un admin peut te le donner.',
  'move.computersSide':
    'C’est au camp {side} de jouer, et l’ordinateur s’en charge. Il n’en a que pour un instant.',
  'move.sideIsClosed':
    'C’est au camp {side} de jouer, et il est réservé à {owner}. Tu peux regarder avec `/board`.',
  'move.sideIsTaken':
    'C’est au camp {side} de jouer, et il est occupé par {takers}. Demande une place avec `/join` ; s’il n’y a plus personne, un hôte peut faire `/reset`.',
  'join.playsForOtherSide':
    'Tu ne peux pas rejoindre le camp {side} : tu joues pour {other} dans cette partie. Tant que tu n’as pas joué, `/leave` te libère.',
  'join.lacksRole':
    'Tu ne peux pas rejoindre le camp {side} : il faut le rôle {owner}, que tu n’as pas. Un admin peut te le donner.',
  'join.computersSide': 'Tu ne peux pas rejoindre le camp {side} : l’ordinateur s’en charge.',
  'join.sideIsClosed':
    'Tu ne peux pas rejoindre le camp {side} : il est réservé à {owner}. Tu peux regarder avec `/board`.',
  'join.sideIsTaken':
    'Tu ne peux pas rejoindre le camp {side} : il est occupé par {takers}. Demande une place avec `/join` ; s’il n’y a plus personne, un hôte peut faire `/reset`.',
  'side.leaveSparesWait': 'Si tu avais rejoint ce camp, `/leave` évite à ton équipe de t’attendre.',
  'side.offerBothSides':
    'Tu essaies le jeu en solo ? En tant qu’hôte, tu peux jouer les deux camps.',
  'side.offerThisSide':
    'En tant qu’hôte, tu peux quand même jouer ce camp, pour une partie d’entraînement.',
  'side.teammatesMove':
    'C’est à {person} de jouer : les coups tournent entre ceux qui ont rejoint le camp {side} avec `/join`. En cas d’absence, tu pourras jouer à sa place {when}.',
  'side.alreadyJoined': 'Tu es déjà dans le camp {side}. `/board` montre qui doit jouer.',
  'side.alreadyAsked':
    'Tu as déjà demandé à rejoindre le camp {side}. Attends qu’un de ses joueurs appuie sur Accepter ; s’il n’y a plus personne, un hôte peut faire `/reset`.',
  'side.notAsking':
    'Cette personne n’attend plus de rejoindre le camp {side}. `/board` montre les équipes.',
  'side.mayNotAccept':
    'Seule une personne qui joue pour {side} peut accepter. Laisse ce camp décider.',
  'side.cannotLeave':
    'Le camp {side} n’est qu’à toi, tu ne peux donc pas le quitter. `/resign` abandonne la partie.',
  'side.youJoined': 'Tu as rejoint le camp {side}. Le plateau montre les équipes.',
  'side.mayNotVote':
    'Pour voter l’abandon, il faut avoir rejoint le camp {side} ou y avoir joué, et y être encore. Fais d’abord `/join`, ou demande à ses joueurs.',
  'side.alreadyResigning':
    'Ton vote est déjà compté : le camp {side} en est à {votes} sur {needed}. D’autres dans ton camp doivent aussi faire `/resign`.',
  'side.hasPlayers':
    'Quelqu’un joue maintenant pour {side}. Pour jouer les deux camps, fais `/reset` et recommence.',
  'side.wait': 'C’est à {side} de jouer. Attends ton tour.',
  'side.betweenOthers': 'Cette partie est réservée à {side} et {other}. C’est à {side} de jouer.',

  // Lobbies
  'lobby.heading': 'Une partie de **{game}** va commencer. Appuie sur Rejoindre pour jouer !',
  'lobby.roleSide':
    '{side} : les membres ayant le rôle {owner}, et d’autres pour équilibrer les équipes',
  'lobby.empty': 'Personne pour l’instant.',
  'lobby.waiting': '**{count, plural, one {# personne} other {# personnes}}** : {people}',
  'lobby.terms':
    'Un hôte appuie sur Démarrer, et les équipes sont équilibrées selon les cotes. {clock, plural, =0 {Il n’y a pas de chrono.} other {Ensuite, c’est {time} par coup.}}',
  'lobby.entered': 'C’est noté ! La partie commence dès qu’un hôte appuie sur Démarrer.',
  'lobby.left': 'Tu as quitté le lobby.',
  'lobby.removed': '{person} n’est plus dans le lobby.',
  'lobby.alreadyIn':
    'Tu es déjà dans le lobby. La partie commence dès qu’un hôte appuie sur Démarrer.',
  'lobby.noSeats': 'Les deux camps de cette partie sont réservés. Lance la tienne avec `/play`.',
  'lobby.full':
    'Ce lobby est complet ({max} personnes). Tu pourras faire `/join` une fois la partie commencée.',
  'lobby.notStarted':
    'La partie n’a pas commencé. Appuie sur Rejoindre dans son lobby ; un hôte appuiera ensuite sur Démarrer.',
  'lobby.hasStarted': 'La partie a déjà commencé. `/board` l’affiche.',
  'lobby.tooFew':
    'Il faut {needed, plural, one {# personne} other {# personnes}} dans le lobby pour cette partie. Attends que d’autres appuient sur Rejoindre.',
  'lobby.emptySide':
    'Tout le monde ici a le rôle de l’autre camp, donc personne ne jouerait pour {side}. Attends que quelqu’un d’autre appuie sur Rejoindre.',
  'command.start.lobby': 'Réunir d’abord les joueurs, puis les répartir en équipes équilibrées',
  'remove.notJoined':
    '{person} n’est dans aucune rotation ici. `/board` montre qui a rejoint la partie.',
  'remove.lastPlayer':
    'Il ne reste que {person} dans le camp {side}, et la partie est classée : impossible de l’en retirer. `/reset` met fin à la partie.',
  'remove.staysOut': 'Un hôte t’a retiré, tu restes donc en dehors cette fois.',
  'remove.fromArena':
    '{person} quitte cette arène et son classement, sans retour possible. Sa partie en cours, s’il y en a une, est annulée.',
  'command.remove':
    'En tant qu’hôte, retirer quelqu’un de cette partie, du salon d’attente ou de l’arène',
  'command.remove.user': 'La personne à retirer',

  // Pauses and take-backs
  'more.heading': 'Que veux-tu faire ?',
  'more.watching':
    'Ici, les joueurs peuvent faire une pause, revenir sur une prise ou abandonner. Toi, tu ne fais que regarder.',
  'proposal.asked.pause': '{asked} : {person} demande une pause.',
  'proposal.asked.undo':
    '{asked} : {person} demande à revenir sur la dernière prise du camp {side}, et sur tout ce qui a suivi.',
  'proposal.terms': 'Tout membre du camp {side} peut répondre. La demande expire {when}.',
  'proposal.accept': '{person} a accepté la demande.',
  'proposal.decline': '{person} a refusé la demande : la partie continue.',
  'proposal.alreadyAsked': 'Ton camp a déjà fait une demande. Attends la réponse du camp {other}.',
  'proposal.notYours': 'Seule une personne qui joue pour {side} peut répondre.',
  'proposal.over':
    'Cette demande n’est plus valable : elle a reçu une réponse, {minutes} minutes ont passé ou un coup a été joué entre-temps. Un joueur peut la refaire.',
  'proposal.inEvent': 'En arène, ni pause ni retour en arrière. Tu peux toujours faire `/resign`.',
  'proposal.lapses': 'La demande expire {when}.',
  'pause.already': 'La partie est déjà en pause. Reprends-la avec `/resume`.',
  'pause.notPaused': 'La partie n’est pas en pause. `/board` montre qui doit jouer.',
  'pause.noMoves':
    'La partie est en pause. Tout joueur peut appuyer sur Reprendre sous le plateau.',
  'pause.notYours':
    'Seuls les joueurs de cette partie et les hôtes peuvent la mettre en pause ou la reprendre.',
  'pause.isHosts': '⏸ **En pause** à la demande d’un hôte. Seul un hôte peut reprendre la partie.',
  'undo.noChoices': 'Dans ce jeu, c’est le dé qui décide : impossible de revenir sur un coup.',
  'undo.nothing': 'Le camp {side} n’a pas encore joué : impossible de revenir en arrière.',
  'command.pause':
    'Suspendre le chrono et les coups ; un joueur doit avoir l’accord de l’autre camp',
  'command.resume': 'Reprendre une partie en pause',
  'command.undo': 'Revenir sur la dernière prise de ton camp, si l’autre camp accepte',

  // Failures
  'failure.storeUnchanged':
    'Je n’ai pas pu accéder à mon stockage, donc rien n’a changé. Réessaie dans un instant.',
  'failure.storeUnknown':
    'Mon stockage a lâché pendant la sauvegarde, et j’ignore si elle a abouti. Vérifie avec `/board` avant de réessayer.',
  'failure.damagedGame':
    'La sauvegarde de la partie de ce salon est endommagée, donc rien n’a changé. Un hôte peut libérer le salon avec `/reset`, qui en garde une copie.',
  'failure.damagedSettings':
    'Les paramètres enregistrés pour ce serveur sont endommagés, donc rien n’a changé. Un admin peut repartir de zéro avec `/settings`.',
  'failure.damagedRecord':
    'Cet enregistrement ({kind}) est endommagé, je ne peux donc pas l’afficher. La personne qui gère le bot trouvera son nom dans les logs.',
  'failure.newerRecord':
    'Il faut pour ça un enregistrement créé par une version plus récente de ce bot, donc je n’y ai pas touché. La personne qui gère le bot devrait le remettre à jour.',
  'failure.unexpected':
    'Il y a eu un problème de mon côté. Vérifie avec `/board` si l’action a été prise en compte.',
  'failure.stopping': 'Je redémarre. Redemande dans une minute.',
  'failure.noChannel': 'Discord n’a pas indiqué de quel salon il s’agit. Réessaie dans un autre.',
  'failure.notPosted':
    'C’est enregistré, mais je n’ai pas pu le poster. `/board` affiche la partie.',
  'failure.noFile': 'Discord n’accepte pas mes fichiers ici, il en manque donc un.',
  done: 'C’est fait.',

  // Commands for any table
  'command.start': 'Lancer une partie dans ce salon',
  'command.start.computer': 'Le camp joué par l’ordinateur',
  'command.start.clock':
    'Secondes par coup, {min} au moins ; ensuite un remplaçant joue. 0 : sans chrono',
  'command.start.level': 'Le niveau de l’ordinateur ; facile par défaut',
  'command.board': 'Réafficher la partie de ce salon',
  'command.join': 'Rejoindre un camp ; ses membres jouent à tour de rôle',
  'command.join.side':
    'sith ou jedi ; dans Ring Race, a ou b. Laisse vide pour aller là où tu as ta place',
  'command.leave': 'Quitter la rotation de ton camp ; la partie continue',
  'command.resign': 'Abandonner la partie ; en équipe, il faut l’accord de plus de la moitié',
  'command.reset': 'Arrêter tout de suite la partie de ce salon',

  // Help
  'command.help': 'Découvrir les jeux et les commandes',
  'help.commands.title': 'Commandes',
  'help.duel.title': 'Duels',
  'help.duel':
    '**Duels**\nLa première équipe ouvre avec son Maître seul, et la partie s’arrête dès qu’une prise ne laisse plus de lettres identiques qui se touchent. L’équipe qui a le plus d’étoiles gagne ; à égalité, c’est celle qui a fait la dernière prise.',
  'help.computer.title': 'En solo',
  'help.begin': '`/play{option}` te trouve un adversaire.',
  'help.start': '`/start {game}` se joue en équipes.',
  'help.playing': '**Jouer**',
  'help.play': '`/play` défie un ami, n’importe qui ou l’ordinateur',
  'help.moves':
    '`/pick` `/swap` `/roll` jouent un coup\n`/board` réaffiche la partie ; `/describe` la décrit, pour les lecteurs d’écran\n`/games` liste tes parties\n`/undo` `/pause` demandent à l’autre camp un retour en arrière ou une pause\n`/resign` abandonne, si la majorité de ton camp est d’accord\n`/replay` `/stats` retracent tes parties ; `/forget` efface tes données',
  'help.inServer':
    '`/join` `/leave` pour jouer à plusieurs dans un camp\n`/leaderboard` affiche le classement du serveur',
  'help.hosting':
    '**Pour les hôtes**\n`/start` lance une partie. Essaie `lobby:True`, `mode:duel` ou `clock:60`\n`/pause` la suspend, `/remove` retire quelqu’un, `/reset` y met fin\n`/arena start` fait jouer tout le monde en même temps',
  'help.settings': '`/settings` règle les rôles d’équipe, les hôtes et les valeurs par défaut',
  'help.alone': '**En solo**',
  'help.levels':
    '`/play level:easy` pour affronter l’ordinateur :\n`easy` prend les suites qu’il remarque\n`medium` prend le plus possible\n`hard` anticipe un peu\n`expert` joue à pleine puissance. En fin de partie, il est souvent prouvé que ses coups sont les meilleurs ; avant, ce sont des estimations.',
  'help.hint': '`/hint` suggère un coup, en partie non classée',
  'help.study':
    '`/learn` enseigne le jeu en cinq leçons\n`/review` montre où une partie a basculé\n`/puzzle` propose chaque jour une finale à gagner',
  'help.mod': '`/mod` exclut des joueurs, annule des parties et clôt les saisons',

  // Star Pickers: the board
  'stars.title': 'Star Pickers',
  'stars.picture.alt': 'Le plateau, ligne par ligne, avec un point par case vide : {rows}',
  'stars.picture.numbers':
    'Prises numérotées (ligne, colonne, puis h vers la droite ou v vers le bas) : {picks}',
  'stars.picture.ends': '{pick} (termine la partie)',
  'stars.team.sith': 'Sith',
  'stars.team.jedi': 'Jedi',
  'stars.picker.youngling': 'Novice',
  'stars.picker.padawan': 'Padawan',
  'stars.picker.master': 'Maître',
  'stars.seat': '{picker} {side}',
  'stars.started':
    '{person} a lancé **Star Pickers**. Chaque lettre est une étoile, et l’équipe qui en prend le plus gagne.',
  'stars.lineups': 'Compositions : {lineups}',
  'stars.mode.classic.choice': 'classic: la première équipe a l’avantage',
  'stars.mode.classic.note':
    'Le camp {first} commence, ce qui l’avantage en mode classique. Avec `mode:duel`, les chances sont égales.',
  'stars.mode.fair.choice': 'fair: la première équipe ouvre avec une seule prise',
  'stars.mode.fair.note': 'Mode équitable : le camp {first} ouvre avec une seule prise.',
  'stars.mode.match.choice': 'match: deux manches, chaque équipe commence une fois',
  'stars.mode.match.note':
    'Match : deux manches sur ce plateau, et le camp {second} commence la seconde.',
  'stars.mode.duel.choice': 'duel: équilibré, rapide et sans match nul',
  'stars.mode.duel.note':
    'Duel : le camp {first} ouvre avec une seule prise, et tout s’arrête quand il n’y a plus de lettres identiques qui se touchent. À égalité, l’équipe qui a fait la dernière prise gagne.',
  'stars.run.single': '**{letters}** en {cell}',
  'stars.run.h': '**{letters}** de {cell} vers la droite',
  'stars.run.v': '**{letters}** de {cell} vers le bas',
  'stars.took': '{mover} a pris {run} : +{stars}',
  'stars.noStarsLeft': 'La dernière étoile a été prise.',
  'stars.missed': '{mover} a raté sa prise en {cell} : +0',
  'stars.swapped': '{mover} a échangé les lignes **{r1}** et **{r2}**.',
  'stars.sharedOut': 'Les dernières étoiles isolées ont été réparties à tour de rôle.',
  'stars.legOver': 'Fin de la manche 1. Le plateau est remis en place, et le camp {side} commence.',
  'stars.score': 'Score : {jedi} {jediStars} – {sith} {sithStars}',
  'stars.left': 'Étoiles restantes : {stars}',
  'stars.round': 'Tour {round}',
  'stars.roundOf': 'Tour {round} sur {rounds}',
  'stars.roundInLeg': '{round}, manche {leg} sur {legs}',
  'stars.thinking': '**À jouer : {side}**. L’ordinateur réfléchit…',
  'stars.takesOne': 'Prend une seule étoile.',
  'stars.takesAcross': 'Prend jusqu’à {most} lettres identiques, vers la droite.',
  'stars.takesEitherWay': 'Prend jusqu’à {most} lettres identiques, vers la droite ou le bas.',
  'stars.takesAny': 'Prend des lettres identiques sans limite, vers la droite ou le bas.',
  'stars.maySwap': 'Peut d’abord échanger deux lignes (`/swap`).',
  'stars.reminder': 'Choisis une prise ci-dessous, ou tape `{command}`.',
  'stars.exampleAcross':
    'Choisis une prise ci-dessous, ou tape par exemple `{command}` (ligne, colonne).',
  'stars.exampleEitherWay':
    'Choisis une prise ci-dessous, ou tape par exemple `{command}` (ligne, colonne, h vers la droite ou v vers le bas).',
  'stars.haul': 'Butin du camp {side} : {shares}',
  'stars.haul.singles': 'dernières étoiles isolées',
  'stars.haul.standIn': 'remplaçant',
  'stars.bestPick': 'Meilleure prise : {stars, plural, one {# étoile} other {# étoiles}}',
  'stars.help.intro':
    '**Star Pickers**\nChaque lettre est une étoile. L’équipe qui en prend le plus gagne.',
  'stars.help.rules':
    'On prend une suite de lettres identiques, vers la droite ou le bas. `/pick y:0 x:1` prend BBB, et `/pick y:0 x:0 dir:v` prend AA. Ou utilise le menu sous le plateau.\nLes Sith, puis les Jedi, font trois prises :\n1. **Novice** : jusqu’à 3, vers la droite\n2. **Padawan** : jusqu’à 6, droite ou bas\n3. **Maître** : sans limite, et peut d’abord échanger deux lignes (`/swap`)',
  'stars.help.numbers':
    'Un numéro prend les lettres de son cercle à la pointe de sa flèche. **Autres prises** propose celles sans numéro.\nLes camps font plusieurs prises à tour de rôle, et le plateau dit ce que chacune peut prendre.\nQuand **Échanger** est proposé, tu peux d’abord échanger deux lignes pour allonger une suite. Tu vois le résultat avant de jouer.',

  // Star Pickers: duels
  'duel.pairs': 'Paires qui se touchent : {pairs}',
  'duel.noPairs': 'Il n’y a plus de lettres identiques qui se touchent : le duel est terminé.',
  'duel.roundLimit': 'C’était le dernier tour.',
  'duel.tieBreak': 'Égalité : le camp {side} l’emporte, car il a fait la dernière prise.',
  'duel.emptyCell':
    'La case {cell} est vide, et en duel chaque prise doit rapporter une étoile. Refais `/pick`, avec y pour la ligne et x pour la colonne.',
  'duel.offBoard':
    'La case {cell} est hors du plateau (lignes 0 à {lastRow}, colonnes 0 à {lastColumn}), et en duel chaque prise doit rapporter une étoile. Refais `/pick`, avec y pour la ligne et x pour la colonne.',
  'duel.noPairsAtStart':
    'Un duel s’arrête quand il n’y a plus de lettres identiques qui se touchent, et c’est déjà le cas sur ce plateau. Donnes-en un autre, ou aucun pour en tirer un au hasard.',
  'duel.goal':
    'Chaque lettre est une étoile : appuie sur un numéro pour prendre sa suite, et sois en tête quand plus aucune lettre ne touche sa pareille.',
  'duel.help.numbers':
    'Un numéro carré, avec {flag} sur son bouton, termine la partie. À égalité, la dernière prise l’emporte.',
  'duel.wouldLose':
    'Cette prise terminerait la partie, et tu perdrais. Une autre l’évite. Rien n’a été joué.',

  // Star Pickers: menus
  'stars.menu.pick': 'Choisis une prise',
  'stars.menu.pickAfterSwap': 'Choisis une prise, avec cet échange',
  'stars.menu.anyRow': 'Autre prise : choisis une ligne',
  'stars.menu.row': 'Prise : choisis une ligne',
  'stars.menu.otherRow': 'Ou choisis une autre ligne',
  'stars.menu.swap': 'Ou échange d’abord : choisis deux lignes',
  'stars.menu.otherSwap': 'Ou essaie deux autres lignes',
  'stars.menu.h': 'Prendre vers la droite →',
  'stars.menu.v': 'Prendre vers le bas ↓',
  'stars.choice.row': 'Ligne {y}: {letters}',
  'stars.choice.column': 'Colonne {x}',
  'stars.choice.cell': 'Colonne {x}: {letter}, {gains}',
  'stars.choice.h': '{stars} vers la droite',
  'stars.choice.v': '{stars} vers le bas',
  'stars.choice.pick': '{cell} {letter} : {stars, plural, one {# étoile} other {# étoiles}}',
  'stars.choice.run.single': '+{stars} {letters} en {cell}',
  'stars.choice.run.h': '+{stars} {letters} → de {cell} vers la droite',
  'stars.choice.run.v': '+{stars} {letters} ↓ de {cell} vers le bas',
  'stars.previewPick': '**Aperçu : lignes {r1} et {r2} échangées.** Rien ne change avant ta prise.',
  'stars.rowHeading': '**{seat}, ligne {y}**',
  'stars.chooseStart': 'Choisis la case de départ.',
  'stars.button.finishGame': 'Étoiles isolées : finir la partie',
  'stars.button.finishLeg': 'Étoiles isolées : finir la manche',
  'stars.button.miss': 'Prendre quand même',
  'stars.button.swap': 'Échanger',
  'stars.button.others': 'Autres prises',
  'stars.button.takeNothing': 'Ne rien prendre',

  // Star Pickers: hints
  'stars.play': 'prendre {run}',
  'stars.playAfterSwap': 'échanger les lignes {r1} et {r2}, puis prendre {run}',
  'hint.play': '**Indice :** {play}.',
  'hint.commands': '`{swap}`, puis `{pick}`',
  'hint.proven':
    'Prouvé : si chacun joue au mieux {span, select, leg {jusqu’à la fin de la manche} other {à partir d’ici}}, tu prends {lead, select, more {{stars, plural, one {# étoile} other {# étoiles}} de plus} fewer {{stars, plural, one {# étoile} other {# étoiles}} de moins} other {autant d’étoiles}} que l’autre équipe.',
  'hint.estimated':
    'Estimation : si chacun joue au mieux {span, select, leg {jusqu’à la fin de la manche} other {à partir d’ici}}, tu prends {lead, select, more {environ {stars, plural, one {# étoile} other {# étoiles}} de plus} fewer {environ {stars, plural, one {# étoile} other {# étoiles}} de moins} other {autant d’étoiles}} que l’autre équipe.',
  'hint.provenWin': 'Prouvé : ce coup gagne, si tu t’en tiens aux meilleures prises.',
  'hint.provenLoss':
    'Prouvé : en jouant au mieux, l’autre équipe gagne quoi que tu fasses. Mais elle peut encore se tromper.',
  'hint.chance':
    'Estimation : si chacun joue bien à partir d’ici, tu as environ {chance, number, percent} de chances de gagner.',
  'hint.rated':
    'Pas d’indices en partie classée. `/review` montrera les meilleurs coups une fois qu’elle sera finie.',
  'hint.button': 'Indice',
  'hint.button.play': 'Jouer ce coup',

  // Star Pickers: refused moves
  'stars.directionNotAllowed':
    'Un {picker} ne prend que vers la droite. Recommence avec `dir:h`, ou sans `dir`.',
  'stars.swapNotAllowed':
    'Seul un Maître peut échanger des lignes, et c’est au {picker} de jouer. Utilise `/pick`.',
  'stars.alreadySwapped': 'Le Maître a déjà fait son échange. Maintenant, `/pick`.',
  'stars.noSuchRow': 'Il n’y a pas de ligne {row}. Choisis deux lignes de 0 à {last}.',
  'stars.sameRow':
    'Échanger une ligne avec elle-même ne change rien : tu gardes donc ton échange. Choisis deux lignes différentes, ou fais `/pick`.',
  'stars.emptyRow': 'Cette ligne n’a plus d’étoiles. Choisis-en une autre sur le dernier plateau.',
  'stars.runsRemain': 'Une prise de deux étoiles est encore possible : la partie continue.',
  'stars.emptyCell':
    'La case {cell} est vide : cette prise ne rapporterait rien. Aucun coup n’a été joué. Refais `/pick`, avec y pour la ligne et x pour la colonne.',
  'stars.offBoard':
    'La case {cell} est hors du plateau (lignes 0 à {lastRow}, colonnes 0 à {lastColumn}) : cette prise ne rapporterait rien. Aucun coup n’a été joué. Refais `/pick`, avec y pour la ligne et x pour la colonne.',
  'stars.startedBriefly': '{person} a lancé **Star Pickers**.',
  'stars.tookStars': '{mover} a pris {stars, plural, one {# étoile} other {# étoiles}}.',
  'stars.tookStarsWithSwap': '{mover} a échangé et pris {stars}.',
  'stars.pickCount': 'prise {pick} sur {picks}',
  'stars.reach.one': 'Une étoile',
  'stars.reach.across': 'Jusqu’à {most}, vers la droite',
  'stars.reach.eitherWay': 'Jusqu’à {most}, ligne ou colonne',
  'stars.reach.any': 'Toute suite entière',
  'stars.flagNote': '{flag} = la fin',
  'stars.goal':
    'Chaque lettre est une étoile : appuie sur un numéro pour prendre sa suite, et prends plus d’étoiles que l’autre camp.',
  'stars.chooseRows': 'Choisis deux lignes à échanger. Tu verras le résultat avant de jouer.',
  'stars.chooseSecondRow': 'Échanger la ligne **{y}** avec laquelle ?',
  'stars.runAfterSwap': '{run} après l’échange des lignes {r1} et {r2}',

  // Star Pickers: refused set-ups
  'setup.badRounds': '`rounds` doit valoir de 1 à {max}.',
  'setup.badName': '`{option}` doit faire de 1 à {max} caractères. Choisis un autre nom.',
  'setup.sameNames': 'Les deux équipes auraient le même nom. Renomme l’une d’elles.',
  'setup.boardAndFile': 'Tu as donné à la fois `board` et `file`. Choisis l’un des deux.',
  'setup.fileUnavailable':
    'Je n’ai pas pu télécharger ce fichier. Joins-le de nouveau, ou colle ses lettres dans `board`.',
  'lineup.unknownPicker': '`{option}` : {word} n’est pas un personnage.',
  'lineup.capNotAllowed':
    '`{option}` : {word} contient un nombre, mais un Maître prend toujours une suite entière.',
  'lineup.pickerCount':
    '`{option}` : ça fait {count, plural, one {# personnage} other {# personnages}}.',
  'lineup.howToWrite':
    'Indique 1 à {max} personnages parmi Y (Novice), P (Padawan) et M (Maître), comme dans `Y2 P4 M` ; le nombre est le maximum d’étoiles par prise.',
  'board.howToWrite':
    'Va à la ligne après chaque ligne du plateau, ou sépare-les par `/`, comme dans `ABB/ACC/ADD`.',
  'board.tooLarge':
    'Ce fichier dépasse {kilobytes} Ko, le maximum pour un plateau. Utilise un petit fichier texte qui ne contient que le plateau.',
  'board.notText':
    'Ce fichier n’est pas du texte. Enregistre le plateau en .txt ou .csv, en UTF-8.',
  'board.notUtf8':
    'Je ne peux pas lire l’encodage de ce fichier avec certitude. Enregistre-le en UTF-8, puis réessaie.',
  'board.unclearRow':
    'Je ne sais pas si {text} est la ligne {row} (en comptant à partir de 0). Écris toutes les lignes de la même façon, sans mots à côté, ou retire ce texte.',
  'board.noStars': 'Ce plateau n’a pas d’étoiles. Les étoiles sont les lettres de A à Z.',
  'board.notSquare':
    'Je ne sais pas où finissent les lignes : impossible de former un carré avec {letters, plural, one {# lettre} other {# lettres}}.',
  'board.badSize':
    'Ce plateau a {height, plural, one {# ligne} other {# lignes}} et {width, plural, one {# colonne} other {# colonnes}}, mais chaque côté doit faire de {min} à {max} cases.',
  'board.blankCell':
    'Il n’y a rien en ligne {row}, colonne {column} (en comptant à partir de 0). Mets-y une lettre, ou un point pour une case vide.',
  'board.badCharacter':
    'La ligne {row}, colonne {column} (en comptant à partir de 0) contient {character}. Utilise les lettres de A à Z, et un point pour une case vide.',
  'board.shortRow':
    'Les lignes sont inégales : la ligne {row} (en comptant à partir de 0) a {length, plural, one {# case} other {# cases}} au lieu de {expected}, il manque donc la colonne {length}. Donne-leur à toutes la même longueur ; un point est une case vide.',
  'board.severalBoards':
    'Il y a peut-être plusieurs plateaux : un deuxième semble commencer à la ligne {row}, colonne {column} (en comptant à partir de 0). Donne un seul plateau, ou supprime la séparation s’il n’y en a qu’un.',
  'board.longRow':
    'Les lignes sont inégales : la ligne {row} (en comptant à partir de 0) a {length, plural, one {# case} other {# cases}} au lieu de {expected}, la colonne {expected} est donc en trop. Donne-leur à toutes la même longueur ; un point est une case vide.',
  'board.skipped': 'J’ai lu le plateau sans {skipped} : j’y ai vu un titre ou une note.',

  // Star Pickers: commands
  'command.start.stars':
    'Star Pickers : deux équipes prennent des suites de lettres sur un plateau',
  'command.start.sith': 'Le rôle ou la personne qui joue les Sith, qui commencent',
  'command.start.jedi': 'Le rôle ou la personne qui joue les Jedi',
  'command.start.rounds':
    'Finir après ce nombre de tours, celui de chaque équipe comptant pour un ({usual})',
  'command.start.board': 'classic, random, ou tes propres lettres, comme ABB/ACC/ADD',
  'command.start.file': 'Un fichier texte avec ton propre plateau, ligne par ligne',
  'command.start.mode': 'Comment gérer l’avantage de la première équipe',
  'command.start.name': 'Un autre nom pour les {team}',
  'command.start.lineup':
    'Les personnages {team}, chacun avec son maximum d’étoiles, comme Y2 P4 M',
  'command.pick': 'Star Pickers : prendre une suite de lettres identiques',
  'command.pick.y': 'La ligne de départ',
  'command.pick.x': 'La colonne de départ',
  'command.pick.dir': 'Le sens de la suite ; vers la droite par défaut',
  'command.pick.h': 'h: vers la droite →',
  'command.pick.v': 'v: vers le bas ↓',
  'command.swap': 'Star Pickers : en tant que Maître, échanger deux lignes avant ta prise',
  'command.swap.r1': 'Une ligne',
  'command.swap.r2': 'La ligne avec laquelle l’échanger',
  'command.hint': 'Star Pickers : voir le meilleur coup, en privé ; pas en partie classée',

  // Ring Race
  'ring.title': 'Ring Race',
  'ring.player': 'Joueur {id}',
  'ring.started': '{person} a lancé **Ring Race**. Tombe sur des cases libres pour t’en emparer.',
  'ring.secretSeed':
    'Les dés sont fixés par une graine secrète, révélée à la fin. Son SHA-256 : `{hash}`',
  'ring.enoughCells': '{side} a atteint {needed} cases en premier.',
  'ring.allOwned': 'Il ne reste aucune case libre.',
  'ring.proof':
    'Graine : `{seed}`. Avec elle, `star-pickers console ring` reproduit ces lancers. Son SHA-256 : `{hash}`',
  'ring.claimed': '{mover} **a fait {die}** et s’empare de {cell}.',
  'ring.landed':
    '{mover} **a fait {die}** et tombe sur {cell}, qui appartient déjà au joueur {owner}.',
  'ring.cells': '**Cases : A {a} – B {b}** (victoire à {needed})',
  'ring.picture.alt':
    'Les propriétaires des cases de la piste, ligne par ligne, avec un tiret par case libre : {rows}\nLe pion A est en {a} et avance dans le sens horaire. Le pion B est en {b} et avance dans le sens antihoraire.',
  'ring.pawns': 'Pions : A {a}, B {b}',
  'ring.odds': 'Chances : A {a}, nul {draw}, B {b}',
  'ring.chance': '{chance, number, ::percent .0}',
  'ring.certainty': '{chance, number, percent}',
  'ring.slimChance': 'moins de 0,1 %',
  'ring.nearCertainty': 'plus de 99,9 %',
  'ring.clockwise': 'Avance dans le sens horaire.',
  'ring.counter-clockwise': 'Avance dans le sens antihoraire.',
  'ring.pressRoll': 'Appuie sur Lancer le dé ou tape `/roll`.',
  'ring.rollingAutomatically': 'Lancer automatique…',
  'ring.rolling': '**À jouer : {side}**. L’ordinateur lance le dé…',
  'ring.autoOn': '{person} a activé « Lance pour moi ».',
  'ring.autoOff': '{person} a désactivé « Lance pour moi ».',
  'ring.button.roll': 'Lancer le dé',
  'ring.button.dice': 'Vérifier les dés',
  'ring.button.auto': 'Lance pour moi : oui/non',
  'ring.help.intro':
    '**Ring Race**\nDouze cases forment un anneau. Les deux pions partent en haut à gauche.',
  'ring.help.rules':
    'A avance dans le sens horaire, B dans l’autre. À tour de rôle, on lance un dé (`/roll`) et on avance d’autant.\nTombe sur une case libre (`-`) et elle est à toi pour de bon. Le premier à en avoir 7 gagne ; à 6–6, c’est match nul.\nTout est question de chance : « Lance pour moi » peut donc jouer à ta place pendant que tu regardes.',
  'command.start.ring': 'Ring Race : un jeu de dés à deux',
  'command.start.a': 'Le rôle ou la personne qui joue A, qui commence',
  'command.start.b': 'Le rôle ou la personne qui joue B',
  'command.start.seed': 'Fixe les dés : la même graine donne la même partie',
  'command.roll': 'Ring Race : lancer le dé et avancer',

  // Settings
  'settings.heading': '**Paramètres**',
  'settings.saved': '**Paramètres enregistrés**',
  'settings.teamUnset': 'un rôle nommé {team}, sinon le premier arrivé',
  'settings.hostUnset': 'seuls les admins lancent et réinitialisent les parties',
  'settings.deletedRole': 'un rôle supprimé, donc {fallback}',
  'settings.challengesOn': '`/play` est ouvert à tous',
  'settings.challengesOff': '`/play` est réservé aux hôtes',
  'command.settings.challenges':
    'Si tout le monde peut lancer une partie avec /play, ou seulement les hôtes',
  'settings.noDaily': 'le puzzle du jour n’est pas posté',
  'command.settings.daily_channel':
    'Où poster le puzzle du jour, avec ceux qui ont résolu le précédent',
  'settings.languageUnset': 'celle du serveur, sinon celle de la personne qui lance la partie',
  'command.settings.language':
    'La langue des plateaux et des autres messages publics, dès la prochaine partie',
  'settings.howToChange':
    'Indique une option pour la modifier, ou `clear` pour en effacer une. Les rôles d’équipe, le mode et le chrono s’appliquent dès la prochaine partie.',
  'settings.allPermitted': 'J’ai toutes les permissions qu’il me faut dans ce salon.',
  'settings.noClock': 'désactivé',
  'command.settings': 'Afficher ou modifier les paramètres de ce serveur',
  'command.settings.sith_role': 'Le rôle qui joue les Sith, et A dans Ring Race',
  'command.settings.jedi_role': 'Le rôle qui joue les Jedi, et B dans Ring Race',
  'command.settings.host_role':
    'Qui peut lancer et réinitialiser les parties en plus des admins ; @everyone est possible',
  'command.settings.mode': 'Le mode par défaut de Star Pickers',
  'command.settings.style':
    'Aspect des plateaux : lettres simples, en couleur (pas toujours sur mobile) ou image',
  'command.settings.clear': 'Un paramètre à effacer',

  // Challenges
  'command.play': 'Affronter un ami, n’importe qui ou l’ordinateur',
  'command.play.opponent': 'Qui défier ; laisse vide pour que n’importe qui puisse accepter',
  'command.play.level': 'Affronter l’ordinateur tout de suite, à ce niveau',
  'command.play.game': 'Le jeu ; Star Pickers par défaut',
  'challenge.open': '{person} veut jouer à **{game}**. Qui relève le défi ?',
  'challenge.named': '{opponent}, {person} te défie à **{game}** !',
  'challenge.terms': '{clock} · Expire {when}',
  'challenge.threadName': '{first} vs {second} · {game} · {id}',
  'challenge.inThread': '**{game}** : {first} contre {second}. Joue ou regarde dans {thread}',
  'challenge.here': '**{game}** : {first} contre {second}',
  'challenge.cancelled': '{person} a retiré son défi.',
  'challenge.declined': '{person} a refusé le défi lancé par {author}.',
  'challenge.rematch': '{opponent}, {person} demande une revanche, en inversant l’ordre de jeu.',
  'challenge.rematchAccepted': '{person} a accepté la revanche.',
  'challenge.series': 'Parties gagnées : {first} {firstWins}, {second} {secondWins}',
  'challenge.self':
    'Tu ne peux pas te défier toi-même. Choisis quelqu’un d’autre, ou affronte l’ordinateur avec `/play level:easy`.',
  'challenge.bot':
    'Ce bot ne peut pas jouer. Choisis une personne, ou affronte l’ordinateur avec `/play level:easy`.',
  'challenge.levelAndPerson':
    '`level` sert à affronter l’ordinateur. Indique soit `opponent`, soit `level`.',
  'challenge.noClock':
    'Les chronos ne marchent que sur les serveurs qui m’ont ajouté. Retire `clock`.',
  'challenge.private':
    'Ici, personne d’autre que toi ne verrait mes réponses, car il te manque **Utiliser des applications externes** ou **Envoyer des messages**. Joue en MP, ou demande cette permission à un admin.',
  'challenge.hostsOnly':
    'Ce serveur réserve `/play` aux hôtes. Un admin peut l’ouvrir à tous avec `/settings challenges:True`.',
  'challenge.needsPermission':
    'Je ne peux pas créer de fil pour la partie ici. Demande à un admin de m’accorder **Voir le salon**, **Créer des fils publics** et **Envoyer des messages dans les fils**.',
  'challenge.noThreadsHere':
    'Ce salon ne peut pas avoir de fils. Utilise `/play` dans un salon textuel, ou demande à un admin de te nommer hôte.',
  'challenge.busy':
    'Une partie est déjà en cours ici. Attends qu’elle se termine, ou utilise `/play` dans un autre salon.',
  'challenge.busyChannel':
    'Une partie est déjà en cours ici, et je ne peux pas créer de fil pour une autre. Demande à un admin de m’accorder **Créer des fils publics** et **Envoyer des messages dans les fils**.',
  'challenge.thread.tooMany':
    'Ce serveur a atteint le maximum de fils actifs permis par Discord. Réessaie quand certains seront archivés, ou utilise `/play` dans un fil sans partie.',
  'challenge.thread.failed':
    'Discord ne crée pas de fils pour le moment. Ta partie est enregistrée : dès que possible, j’ouvrirai son fil et je te mentionnerai.',
  'challenge.thread.spare': 'Discord a tardé à confirmer ce fil : aucune partie ne s’y joue.',
  'challenge.thread.limited':
    'Discord limite la création de fils et permet le prochain {when}. Ta partie est enregistrée : j’ouvrirai alors son fil et je te mentionnerai.',
  'challenge.thread.awaited':
    '⏳ {person} attend. La partie commence {when}, dès que Discord permet un nouveau fil.',
  'challenge.tooManyOwn':
    '{person} a déjà {max} défis et parties en cours ici, soit le maximum. Il faut d’abord en finir, en abandonner ou en annuler un.',
  'challenge.tooManyHere':
    'Ce serveur a déjà {max} défis et parties en cours, soit le maximum. Réessaie quand une place se libère.',
  'challenge.closed':
    'Ce défi n’est plus valable : il a reçu une réponse, a été retiré ou a expiré. Lances-en un autre avec `/play`.',
  'challenge.taken': 'Ce défi vient d’être relevé. Lance le tien avec `/play`.',
  'challenge.own':
    'C’est ton propre défi : à quelqu’un d’autre d’y répondre. Appuie sur Annuler pour le retirer.',
  'challenge.notAuthor': 'Ce bouton est pour {person}, qui a lancé le défi.',
  'challenge.notOpponent': 'Ce défi est pour {person}. Lance le tien avec `/play`.',
  'challenge.notPlayer':
    'La revanche est réservée aux joueurs de cette partie. Lance la tienne avec `/play`.',
  'challenge.ownRematch':
    'C’est toi qui as demandé cette revanche : à ton adversaire de l’accepter.',
  'challenge.rivalGone': 'Ton adversaire n’est plus là. Trouve quelqu’un d’autre avec `/play`.',
  'challenge.lapsed': 'Le défi de {person} a expiré.',
  'challenge.gone': 'Ce défi a expiré ou a été retiré.',

  // Arenas
  'arena.running':
    '⚔️ **Arène !** Appuie sur Rejoindre et enchaîne les duels classés. Chaque victoire vaut un point.\n{clock} · Fin des appariements {when}',
  'arena.closing':
    '⚔️ **Arène** : les appariements sont terminés. {games, plural, =0 {Le classement final arrive.} one {# partie est encore en cours.} other {# parties sont encore en cours.}}',
  'arena.isOver': '⚔️ **Cette arène est terminée.**',
  'arena.empty': 'Personne pour l’instant.',
  'arena.key': '★ victoire · ☆ défaite · ⚔️ en jeu · 💤 a quitté',
  'arena.more': '…et {hidden, plural, one {# autre} other {# autres}}',
  'arena.own': 'Ta place : **{place}**, avec {points, plural, one {# point} other {# points}}',
  'arena.won':
    '## 🏆 {people} {count, plural, one {remporte l’arène} other {remportent l’arène ex æquo}} !',
  'arena.noWinner':
    'L’arène est terminée. Aucune partie n’a été gagnée, il n’y a donc pas de vainqueur.',
  'arena.totals':
    '{people, plural, one {# joueur} other {# joueurs}} · {games, plural, one {# partie} other {# parties}} · À égalité, avantage à qui a joué le moins de parties, puis aux points des adversaires battus.',
  'arena.threadName': 'Arène, table {number}',
  'arena.button.standings': 'Classement',
  'arena.button.leave': 'Quitter l’arène',
  'arena.started':
    'L’arène est ouverte, et les appariements s’arrêtent {when}. Elle tourne toute seule ; `/arena stop` y met fin plus tôt.',
  'arena.stopped':
    '{person} a arrêté l’arène. {games, plural, =0 {Le classement final arrive.} one {# partie est encore en cours : elle comptera, sauf si elle n’est pas finie {when}.} other {# parties sont encore en cours : elles compteront, sauf si elles ne sont pas finies {when}.}}',
  'arena.joined':
    'Te voilà dans l’arène ! Je te mentionne dans un fil dès que tu as un adversaire. Si tu laisses filer le chrono {lapses} fois d’affilée, tu perds par forfait et tu sors de l’arène.',
  'arena.left': 'Tu as quitté l’arène. Tu gardes tes points, et tu peux revenir avec Rejoindre.',
  'arena.leftAfterGame':
    'Tu n’auras pas d’autre partie après celle-ci, qui compte quand même. Tu gardes tes points, et tu peux revenir avec Rejoindre.',
  'arena.none':
    'Il n’y a pas eu d’arène dans ce salon. Un hôte peut en ouvrir une avec `/arena start`.',
  'arena.closed':
    'Les appariements de cette arène sont terminés. `/arena standings` montre les résultats.',
  'arena.alreadyRunning':
    'Ce salon a déjà une arène. Attends son classement final (`/arena stop` le fait venir plus tôt), ou utilise un autre salon.',
  'arena.alreadyIn': 'Tu es déjà dans l’arène. Je te mentionne dès que tu as un adversaire.',
  'arena.notIn': 'Tu n’es pas dans cette arène, il n’y a donc rien à quitter.',
  'arena.full': 'Cette arène est complète ({max} personnes). Trouve une partie avec `/play`.',
  'arena.notYours':
    'Ce n’est pas ton arène. Ses joueurs, la personne qui l’a lancée ou un admin peuvent l’arrêter.',
  'arena.outOfRange': '`{option}` doit valoir de {min} à {max}.',
  'arena.needsTextChannel':
    'Une arène se joue dans des fils : lance-la donc dans un salon textuel.',
  'arena.needsPermission':
    'Pour une arène, il me faut ici **Voir le salon**, **Envoyer des messages**, **Créer des fils publics** et **Envoyer des messages dans les fils**. Demande ces permissions pour moi à un admin.',
  'arena.shortage.limited':
    '⏳ Certains attendent une table : Discord permet le prochain fil {when}.',
  'arena.shortage.tooMany':
    '⏳ Certains attendent une table libre, car il ne peut pas y avoir plus de fils.',
  'arena.shortage.blocked':
    '⏳ Certains attendent une table, car je ne peux pas créer de fils ici. Un admin peut m’accorder **Créer des fils publics**.',
  'arena.shortage.failed':
    '⏳ Certains attendent une table, car Discord n’arrive pas à créer de fils. Je réessaie toutes les quelques secondes.',
  'arena.hostIsEntrant':
    'Tu participes à cette arène, tu ne peux donc ni réinitialiser ses parties ni retirer ses joueurs. Demande à un admin qui n’y participe pas.',
  'arena.sittingOut':
    'Tu as laissé plus d’une partie sans jouer, tu attends donc trois minutes. Tu pourras revenir {when}.',
  'command.arena': 'Un événement à durée limitée où tout le monde joue des duels en même temps',
  'command.arena.start': 'Ouvrir une arène dans ce salon',
  'command.arena.minutes': 'La durée des appariements en minutes, de {min} à {max} ({usual})',
  'command.arena.clock': 'Secondes par coup, de {min} à {max} ({usual})',
  'command.arena.stop':
    'Arrêter les appariements ; les parties en cours vont à leur terme et comptent',
  'command.arena.standings': 'Voir le classement de l’arène de ce salon, et ta place',

  // Sharing
  'share.by': 'Partagé par {person}',
  'share.already': 'Tu l’as déjà partagé. Redemande-le pour le partager de nouveau.',
  'share.private':
    'Ici, personne d’autre que toi ne le verrait, car il te manque **Utiliser des applications externes**. Partage-le en MP, ou demande cette permission à un admin.',

  // Outside servers, where a reader may have no commands
  'outside.serversOnly': 'Ça ne marche que sur les serveurs qui m’ont ajouté.',
  'outside.showBoard': 'Afficher le plateau',
  'outside.noGame':
    'Il n’y a pas de partie ici. Toute personne qui m’a ajouté peut en lancer une avec `/play`.',
  'outside.gameOver': 'La partie est terminée. Il y a un bouton Revanche sous son résultat.',
  'outside.busy':
    'Une partie est déjà en cours ici. Chacun de ses joueurs peut y mettre fin en abandonnant.',
  'outside.oldGame': 'Ce bouton ou menu vient d’une ancienne partie.',
  'outside.tooLate': 'Trop tard : ce coup a déjà été joué. Utilise le dernier plateau.',
  'outside.notYourMove': 'C’est à quelqu’un d’autre de jouer.',
  'outside.notPlaying': 'Seuls les joueurs de cette partie peuvent faire ça.',
  'outside.tooManyHere':
    'Ce salon a atteint son maximum de défis en attente. Chacun expire au plus tard au bout d’un jour.',
  'outside.challengeClosed':
    'Ce défi n’est plus valable : il a reçu une réponse, a été retiré ou a expiré.',
  'outside.notOpponent': 'Ce défi est pour quelqu’un d’autre.',
  'outside.notPlayer': 'La revanche est réservée aux joueurs de cette partie.',
  'outside.rivalGone': 'Ton adversaire n’est plus là.',
  'outside.noSuchGame':
    'Aucune partie terminée dans ce salon ne correspond. Termines-en une, ou choisis dans la liste de `game`.',
  'outside.damagedGame':
    'La sauvegarde de la partie de ce salon est endommagée, donc rien n’a changé. Toute personne qui m’a ajouté peut libérer le salon avec `/reset`.',
  'outside.noStats':
    '{person} n’a terminé ni partie ni puzzle en MP ou sur les serveurs où je ne suis pas.',
  'outside.stats': 'En MP et sur les serveurs où je ne suis pas (parties non classées) :',
  'outside.help':
    'Pas besoin de commandes : tout se joue avec les menus et les boutons du plateau. Pour avoir tes propres parties, le puzzle du jour et ton bilan, ouvre mon profil et choisis **Ajouter l’application**.',
  'outside.ownStatsOnly': 'Hors des serveurs, `/stats` ne montre que ton propre bilan.',

  // Replays
  'history.noFinishedGame':
    'Aucune partie terminée dans ce salon ne correspond pour l’instant. Termines-en une, ou choisis-en une autre de ce serveur avec `game`.',
  'history.noSuchGame':
    'Ce serveur n’a aucune partie terminée avec cet identifiant. Choisis-en une dans la liste, ou copie l’identifiant sous le résultat d’une partie.',
  'history.noResult': 'sans résultat',
  'history.draw': 'match nul',
  'history.won': 'victoire pour {side}',
  'replay.heading': 'Partie `{id}`, coup {move} sur {moves}',
  'replay.button': 'Revoir',
  'replay.button.file': 'Fichier texte',
  'replay.file': '`star-pickers replay {name}` permet de revoir cette partie dans un terminal.',
  'replay.file.alt': 'La mise en place et les coups de la partie',
  'command.replay': 'Revoir coup par coup une partie terminée ici',
  'command.replay.game':
    'L’identifiant sous le résultat d’une partie ; par défaut, la dernière de ce salon',

  // Reviews
  'review.button': 'Analyse',
  'review.nothing':
    'Cette partie n’offrait aucun choix à analyser. Revois-la coup par coup avec `/replay`.',
  'review.progress': 'Analyse de la partie… {bar} {share, number, percent}',
  'review.heading': '**Analyse** de la partie `{id}`',
  'review.losses': 'Pertes par rapport au jeu parfait : {losses}',
  'review.loss.proven': '{stars, plural, one {# étoile} other {# étoiles}} (prouvé)',
  'review.loss.estimated':
    '{stars, plural, =0 {presque rien} one {environ # étoile} other {environ # étoiles}}',
  'review.turn': '**Prise {order} : tour {round}, {seat}**',
  'review.turnInLeg': '**Prise {order} : tour {round} de la manche {leg}, {seat}**',
  'review.took': '{who, select, you {Tu as} other {L’équipe a}} pris {run}.',
  'review.missed': '{who, select, you {Tu as raté ta} other {L’équipe a raté sa}} prise en {cell}.',
  'review.swappedAndTook':
    '{who, select, you {Tu as} other {L’équipe a}} échangé les lignes **{r1}** et **{r2}**, puis pris {run}.',
  'review.swappedAndMissed':
    '{who, select, you {Tu as} other {L’équipe a}} échangé les lignes **{r1}** et **{r2}**, puis raté la prise en {cell}.',
  'review.better': 'Mieux valait {play}. Écart : {loss}.',
  'review.flawless': 'Rien à redire : aucune prise n’était nettement moins bonne que la meilleure.',
  'review.method':
    'La perte d’une prise est ce qu’elle a coûté sur l’écart final ; les totaux en font la somme. Prises prouvées : {proven} sur {turns}{estimated, plural, =0 {} other { ; le reste est estimé}}.',
  'review.button.lesson': 'Revoir depuis le n° {order}',
  'review.button.try': 'Essayer',
  'review.winLost':
    'Le camp {side} tenait une victoire prouvée, et l’a perdue à la prise n° {order} ci-dessous.',
  'review.noWinLost': 'Rien ne prouve qu’une prise ait gâché une partie gagnée.',
  'review.threwAway': 'Ce coup a changé une victoire prouvée en défaite. Pour gagner : {play}.',
  'review.chanceFell':
    'Les chances de victoire du camp {side} sont tombées d’environ {before, number, percent} à {after, number, percent}. Mieux valait {play}.',
  'review.duelMethod':
    'Les chances supposent que les deux camps jouent bien. Prises prouvées : {proven} sur {turns}{estimated, plural, =0 {} other { ; le reste est estimé}}.',
  'review.chart.chances': 'Chances de victoire à chaque prise, en jouant bien ensuite',
  'review.alt.chances':
    'Courbe des chances de victoire du camp {side}, prise par prise. Elles partent de {start, number, percent}, varient de {lowest, number, percent} à {highest, number, percent} et finissent à {end, number, percent}.',
  'review.chart.title': 'Écart final en étoiles, en jouant au mieux dès chaque prise',
  'review.chart.axis': 'Prises jouées',
  'review.chart.ahead': 'Avantage {side}',
  'review.alt.lead': '{stars, plural, =0 {égalité} other {# d’avance pour {side}}}',
  'review.alt.flat': 'Courbe de l’avantage, prise par prise. Il ne varie pas : {lead}.',
  'review.alt.course':
    'Courbe de l’avantage, prise par prise. Au début : {start}. Aux extrêmes : {highest} et {lowest}. À la fin : {end}.',
  'review.drawnSwapped': 'Le plateau est montré avec les lignes {r1} et {r2} échangées.',
  'review.why.reply': 'Le coup joué permet la réponse {runs} : +{stars}.',
  'review.why.laterReply':
    'Même avec les meilleures prises ensuite, le coup joué permet la réponse {runs} : +{stars}.',
  'review.why.ends': 'La partie finit alors à {own} contre {theirs}.',
  'review.why.finishes': 'Le meilleur coup gagne avant que l’autre camp ne rejoue.',
  'review.why.denies':
    'Le meilleur coup {stars, plural, =0 {ne laisse rien} other {n’en laisse que #}} à l’autre camp.',
  'review.why.gains':
    'Le meilleur coup en prend {better} d’ici la fin de son tour, au lieu de {played}.',
  'command.review': 'Voir où s’est jouée une partie terminée de Star Pickers',

  // Ratings and stats
  'ratings.changes': 'Cotes : {changes}',
  'ratings.unchanged': 'Aucune cote n’a changé.',
  'ratings.pending': 'Les cotes arrivent bientôt, dans `/stats`.',
  'ratings.provisional':
    'Le « ? » signale une cote provisoire : trop peu de parties, ou trop peu de récentes, pour qu’elle soit fiable. Il disparaît avec plus de parties classées.',
  'stats.unranked':
    'Pas encore au classement : {games, plural, one {# partie classée} other {# parties classées}} sur {gamesNeeded}, contre {opponents, plural, one {# personne} other {# personnes différentes}} sur {opponentsNeeded}',
  'stats.versus': '**Contre** {opponent}',
  'stats.versusLatest': '**Contre** {opponent}, sur leurs {games} dernières parties ensemble',
  'stats.neverMet': 'Aucune partie contre {opponent} n’a encore compté.',
  'stats.ownOpponent':
    'On n’a pas de bilan contre soi-même. Choisis quelqu’un d’autre dans `opponent`.',
  'stats.chart.alt':
    'Courbe de la cote sur {games, plural, one {# partie classée} other {# parties classées}} depuis le {since} : de {start} à {end}, au plus haut {highest} et au plus bas {lowest}.',
  'leaderboard.unranked':
    '**Pas encore au classement** : il faut {games} parties classées, contre {opponents} personnes différentes',
  'leaderboard.ownUnranked':
    'Tu es à {score}, sans place au classement pour l’instant. `/stats` montre ce qu’il te manque.',
  'command.stats.opponent': 'Afficher aussi le bilan contre cette personne',
  'stats.none': '{person} n’a encore ni terminé de partie ni tenté de `/puzzle` sur ce serveur.',
  'stats.heading': '**Stats** : {person}',
  'stats.rating': 'Cote : **{rating}**',
  'stats.titles': '🏆 Arènes remportées : **{titles}**',
  'stats.noRating': 'Cote : aucune pour l’instant',
  'stats.tally':
    '{title} : {wins, plural, one {# victoire} other {# victoires}}, {draws, plural, one {# nul} other {# nuls}}, {losses, plural, one {# défaite} other {# défaites}}',
  'stats.againstComputer': 'Contre l’ordinateur, niveau {level}',
  'stats.streak':
    'Série de puzzles : {days, plural, one {# jour} other {# jours}} (record : {longest})',
  'stats.recent': '**Parties récentes**, pour `/replay`',
  'stats.game.wins': '`{id}` {game}, victoire, {when}',
  'stats.game.draws': '`{id}` {game}, nul, {when}',
  'stats.game.losses': '`{id}` {game}, défaite, {when}',
  'stats.game.uncounted': '`{id}` {game}, non comptée, {when}',
  'stats.seasons':
    '👑 Vainqueur {count, plural, one {de la saison} other {des saisons}} **{seasons}**',
  'stats.highestBeaten': 'Plus haut niveau battu : **{level}**',
  'stats.practice': 'Puzzles d’entraînement résolus : {solved} sur {tried}',
  'leaderboard.ratings': 'Cotes',
  'leaderboard.streaks': 'Séries de puzzles',
  'leaderboard.heading': '**{title}**{page, plural, =1 {} other {, page #}}',
  'leaderboard.days': '{days, plural, one {# jour} other {# jours}}',
  'leaderboard.empty': 'Personne pour l’instant.',
  'leaderboard.own': 'Ta place : **{place}**, avec {score}',
  'leaderboard.enter.ratings': 'Défie quelqu’un avec `/play` pour obtenir une cote.',
  'leaderboard.enter.streaks': 'Résous le `/puzzle` du jour pour commencer une série.',
  'command.stats': 'La cote et le bilan d’un joueur',
  'command.stats.user': 'La personne à afficher ; toi par défaut',
  'command.leaderboard': 'Les cotes et les séries de puzzles de ce serveur',

  // The daily puzzle
  'puzzle.heading': '**Puzzle du {date}**',
  'puzzle.next': 'Le prochain puzzle arrive {when}.',
  'puzzle.streak': 'Série : {days, plural, one {# jour} other {# jours}}.',
  'puzzle.sharedSolved': 'Résolu {tries, plural, =1 {du premier coup} other {en # essais}} !',
  'puzzle.sharedFailed': 'Non résolu. Feras-tu mieux ?',
  'puzzle.button.try': 'Tenter le puzzle du jour',
  'puzzle.button.another': 'Un autre',
  'daily.heading': '🧩 **Puzzle du {date}**\nÀ toi de jouer et de gagner, en trois essais.',
  'daily.solvers':
    'Celui d’hier a été résolu par {count, plural, one {# personne} other {# personnes}}.',
  'daily.streak': '🔥 Série du serveur : **{days, plural, one {# jour} other {# jours}}**',
  'daily.noStreak': 'La première personne à le résoudre lance une série pour ce serveur.',
  'daily.moved': 'Le puzzle du jour sera posté ici ; le prochain arrive {when}.',
  'daily.cannotPost':
    'Je ne peux pas poster dans {channel}, donc rien n’a changé. Donne-moi **Voir le salon** et **Envoyer des messages** dans ce salon, ou choisis-en un autre.',
  'daily.notNow':
    'Discord vient de refuser un message dans {channel}, donc rien n’a changé. Réessaie dans un instant.',
  'daily.inTries': '{tries, plural, =1 {Premier} =2 {Deuxième} other {Troisième}} essai : {people}',
  'puzzle.practice': '**Puzzle d’entraînement, niveau {level} sur {levels}**',
  'puzzle.try': 'essai {number} sur {tries}',
  'puzzle.pickers':
    'Chaque camp a trois prises par tour : jusqu’à 3 vers la droite, jusqu’à 6 dans les deux sens, puis toute suite, après un échange s’il le veut.',
  'command.puzzle': 'Tente le puzzle du jour, en privé : à toi de jouer et de gagner',

  // Screen readers
  'describe.row': 'ligne {y} : {runs}',
  'describe.rowChoice': 'Ligne {y}',
  'describe.number':
    '{count, plural, =1 {une} =2 {deux} =3 {trois} =4 {quatre} =5 {cinq} =6 {six} =7 {sept} =8 {huit} =9 {neuf} =10 {dix} =11 {onze} =12 {douze} =13 {treize} =14 {quatorze} =15 {quinze} =16 {seize} other {#}}',
  'describe.letters': '{count, plural, =1 {{letter}} other {{number} {letter}}}',
  'describe.gaps': '{count, plural, =1 {vide} other {{number} vides}}',
  'ring.describe.vacant':
    '{count, plural, one {{number} case libre} other {{number} cases libres}}',
  'ring.describe.owned':
    '{count, plural, one {{number} case} other {{number} cases}} du joueur {owner}',
  'ring.rolled': '{mover} **a fait {die}**.',
  'ring.rolledAndClaimed': '{mover} **a fait {die}** : une case de plus.',
  'ring.goal':
    'Lance le dé pour tomber sur des cases libres, et possèdes-en {needed} avant l’autre.',
  'describe.newGame':
    'Cette partie est terminée, et une autre a commencé ici. `/stats` donne tes résultats.',
  'describe.button': 'Décrire en texte',
  'describe.again': 'Actualiser',
  'describe.column': 'colonne {y} : {runs}',
  'describe.columns': 'Lire les colonnes',
  'describe.rows': 'Lire les lignes',
  'command.describe':
    'Pour les lecteurs d’écran : la partie décrite en texte, avec des menus pour jouer',
  'command.describe.puzzle': 'Décrire plutôt le puzzle du jour',
  'command.describe.columns': 'Lire le plateau par colonnes, pour voir ce qu’un échange réunirait',
  'command.describe.exercise':
    'Décrit ta dernière leçon ou ton dernier exercice, ou commence les leçons',

  // Privacy
  'forget.question':
    '**T’oublier sur tous les serveurs ?** Cela efface tes cotes, tes statistiques et tes séries, et te retire de toutes les parties, arènes et défis. C’est irréversible.\nSi un serveur t’a interdit de jouer, cette exclusion reste.',
  'forget.button': 'Oublie-moi',
  'forget.done':
    'J’ai tout oublié de toi. Les messages déjà postés sur Discord restent tels quels.',
  'forget.liveGames': 'Tu abandonneras ou quitteras d’abord ces parties : {games}',
  'command.forget': 'Supprimer ce que le bot garde sur toi, après confirmation',
  'command.mod': 'Modérer les parties de ce serveur',
  'command.mod.user': 'Quel membre',
  'command.mod.days': 'Pour combien de jours ; sinon, jusqu’à la levée',
  'command.mod.game': 'L’identifiant d’une partie terminée',
  'command.mod.bar': 'Empêcher quelqu’un de jouer sur ce serveur',
  'command.mod.unbar': 'Laisser quelqu’un rejouer',
  'command.mod.void': 'Annuler ce qu’une partie terminée a rapporté ; demande d’abord',
  'command.mod.refund':
    'Annuler les victoires classées et les titres de la saison ; demande d’abord',
  'command.mod.season': 'Terminer la saison et repartir de zéro ; demande d’abord',
  'command.mod.games': 'Ce qui se joue, ou ce qu’un membre a joué',
  'command.mod.log': 'Les dernières actions des admins et des hôtes',
  'command.leaderboard.season': 'Le numéro d’une saison passée',
  'mod.notModerator':
    '`/mod` est réservé à qui a Gérer le serveur, Modérer les membres ou Administrateur.',
  'mod.barred':
    'La modération de ce serveur t’a interdit de jouer ici. Tu peux toujours regarder et utiliser `/forget`.',
  'mod.playerBarred': '{person} n’a pas le droit de jouer ici.',
  'mod.bar.bot': 'Les bots ne jouent pas, il n’y a donc rien à interdire.',
  'mod.bar.moderator': '{person} peut utiliser `/mod`, donc impossible de l’exclure.',
  'mod.bar.done':
    '{person} ne peut plus jouer et quitte classements, salons d’attente, rotations et arènes. Ses défis sont retirés et ses parties en cours à un contre un sont annulées.',
  'mod.bar.until': 'L’exclusion prend fin {when}.',
  'mod.bar.forGood': 'L’exclusion dure jusqu’à `/mod unbar`.',
  'mod.unbar.notBarred': '{person} n’a aucune exclusion ici.',
  'mod.unbar.done': '{person} peut rejouer et retrouve son palmarès.',
  'mod.isVoid': '🚫 La modération a annulé cette partie, elle ne compte donc pas.',
  'mod.void.unknown':
    'Ce serveur n’a pas de partie terminée {id}. Choisis une suggestion, ou cherche l’identifiant dans un résultat ou avec `/mod games`.',
  'mod.void.already': 'La partie `{id}` est déjà annulée.',
  'mod.void.question':
    '**Annuler la partie `{id}` ?** {game} : {people}\nElle sort du bilan de ses joueurs, et de son arène si elle est en cours. Une place au classement qui en dépendait est perdue. C’est irréversible.',
  'mod.void.past': 'Elle date d’une saison passée, donc aucune cote ne change.',
  'mod.void.done': 'La partie `{id}` est annulée.',
  'mod.refund.nothing': '{person} n’a ni victoire classée ni titre cette saison.',
  'mod.refund.question':
    '**Dédommager les adversaires de {person} ?** Victoires classées de la saison à annuler : {games}. Titres à retirer : {titles}. Le changement de cote de chacun dans ces parties est annulé. C’est irréversible.',
  'mod.refund.working': 'Annulation de ces parties…',
  'mod.refund.done':
    'C’est fait. Victoires de {person} annulées : {games}. Aucun titre de la saison ne reste. Pour l’empêcher de jouer, utilise `/mod bar`.',
  'mod.games.heading': '**En cours**',
  'mod.games.none': 'Aucune partie, arène ni défi en cours.',
  'mod.games.versus': '{first} contre {second}',
  'mod.games.arena': '{channel} · Arène · Participants : {people}',
  'mod.games.challenge': 'Défi',
  'mod.games.opponents':
    '**Adversaires les plus fréquents** dans les dernières parties classées de la saison ({games})',
  'mod.games.opponent': '{person} : {wins} sur {games} gagnées',
  'mod.log.heading': '**Actions des admins et des hôtes**, de la plus récente à la plus ancienne',
  'mod.log.empty': 'Aucun admin ni hôte n’a encore rien fait à consigner.',
  'mod.log.bar': '{by} a exclu {person}{detail, select, 0 {} other { (jours : {detail})}}',
  'mod.log.unbar': '{by} a levé l’exclusion de {person}',
  'mod.log.void': '{by} a annulé la partie `{detail}`',
  'mod.log.refund': '{by} a annulé les victoires de {person} ({detail})',
  'mod.log.season': '{by} a terminé la saison {detail}',
  'mod.log.settings': '{by} a modifié `{detail}`',
  'mod.log.reset': '{by} a réinitialisé la partie `{detail}` dans {channel}',
  'mod.log.remove': '{by} a retiré {person} dans {channel}',
  'season.question':
    '**Terminer la saison {season} ?** Son classement final sera publié dans ce salon et conservé. Les cotes repartent de zéro ; bilans et séries restent. C’est irréversible.',
  'season.over': '**La saison {season} est terminée !**',
  'season.won': '👑 {people} {count, plural, one {la remporte} other {se partagent la victoire}}.',
  'season.noWinner': 'Personne n’a obtenu de place, il n’y a donc pas de vainqueur.',
  'season.next':
    'La saison {next} commence, avec des cotes neuves. Le classement complet : {command}',
  'season.alreadyOver': 'La saison {season} est déjà terminée, rien n’a donc changé.',
  'season.unknown': 'Cette saison n’existe pas. Nous sommes à la saison {season}.',
  'season.title': '{title}, saison {season}',
  'limit.pings':
    'Tu as défié cette personne trois fois en dix minutes. Tu pourras recommencer {when}.',
  'limit.threads':
    'Tu as lancé dix parties dans de nouveaux fils en dix minutes. Tu pourras en lancer une autre {when}, ou une revanche tout de suite.',
  'limit.request': 'Tu viens de le demander. Tu pourras redemander {when}.',
  'limit.requestInGame':
    'Tu viens de le demander. Tu pourras redemander après le prochain coup, ou {when}.',
  'reset.question':
    '**Réinitialiser cette partie classée ?** Tu y as joué, c’est donc une défaite pour le camp {side}, qui y perd de la cote.',
  'command.games': 'Tes parties en cours et tes défis en attente, où qu’ils soient',
  'command.learn': 'Apprends le jeu en cinq courtes leçons, en privé',
  'games.heading': '**Tes parties et tes défis**',
  'games.none': 'Tu n’as ni partie en cours ni défi en attente. Lance-toi avec `/play`.',
  'games.yourMove': '**À toi de jouer**',
  'games.paused': 'En pause',
  'games.inLobby': 'pas encore commencée',
  'games.against': '{game} contre {rival}',
  'games.closes': 'se ferme {when}',
  'games.lapses': 'expire {when}',
  'games.yourChallenge': 'Ton défi : {rival}',
  'games.challengedBy': '**{person} te défie**',
  'games.button.cancel': 'Annuler {number}',
  'reminder.late': '{who}, à toi de jouer. Ton tour a commencé {when}.',
  'reminder.clock': '⏱ {who}, à toi de jouer : ton temps expire {when}.',
  'reminder.idle': '{who}, à toi de jouer. Si personne ne joue, cette partie se ferme {when}.',
  'exercise.task':
    'À toi de jouer et de gagner : sois en tête quand plus aucune lettre identique ne se touche. À égalité, la dernière prise l’emporte.',
  'exercise.score': 'Score : Toi {you} – Ordinateur {computer}',
  'exercise.maySwap': 'échange de deux lignes possible avant',
  'exercise.seat': 'Ton {picker}',
  'exercise.youTook': 'Tu as pris {runs}.',
  'exercise.computerTook': 'L’ordinateur a pris {runs}.',
  'exercise.youTake': 'Tu prends {runs}.',
  'exercise.computerTakes': 'L’ordinateur prend {runs}.',
  'exercise.solved': '**Résolu !**',
  'exercise.failed': '**Pas cette fois.**',
  'exercise.youWin': '**Tu gagnes.**',
  'exercise.tieBreak': 'À égalité, la dernière prise l’emporte.',
  'exercise.slip': 'Ta prise nº {number} a laissé filer la victoire : {runs}.',
  'exercise.step': '**Solution, étape {step} sur {steps}**',
  'exercise.closed':
    'Cet essai est terminé. `/puzzle` montre le puzzle du jour, et `/learn` les leçons.',
  'exercise.movedOn': 'Tu as avancé depuis ce message, donc rien n’a été joué.',
  'exercise.button.again': 'Réessayer',
  'exercise.button.solution': 'Solution',
  'exercise.button.result': 'Mon résultat',
  'learn.button': 'Apprendre',
  'learn.button.next': 'Leçon suivante',
  'learn.heading': '**Leçon {lesson} sur {lessons}**',
  'learn.useNumbers': 'Chaque numéro de l’image est une prise : appuie sur son bouton.',
  'learn.useMenus':
    'Choisis une prise dans le premier menu. (1, 2) est la ligne 1, colonne 2, en comptant depuis 0.',
  'learn.wrong': '❌ Tu as pris {runs}, donc la leçon recommence.',
  'learn.run.text':
    'Chaque lettre est une étoile, et une prise emporte une suite de lettres identiques. Prends 3 étoiles en une prise.',
  'learn.run.why':
    'Une prise va de son départ à la dernière lettre identique : commence donc au premier B.',
  'learn.pickers.text':
    'Un tour compte trois prises : le Novice en prend jusqu’à 3 vers la droite, le Padawan jusqu’à 6 vers la droite ou le bas, et le Maître toute suite. Prends les 10 étoiles.',
  'learn.pickers.why':
    'Chaque prise doit emporter une suite entière, et seule AAA convient à la première.',
  'learn.swap.text':
    'Avant la dernière prise d’un tour, le Maître peut échanger deux lignes au choix. Échange pour aligner les trois A, puis prends-les.',
  'learn.swap.why':
    'Le C coupe la suite : échange les lignes 2 et 3, puis prends les A depuis le haut.',
  'learn.end.text':
    'Un duel finit dès que plus aucune lettre identique ne se touche : le plus d’étoiles gagne, et à égalité la dernière prise l’emporte. Tu as 4 de retard, alors choisis quand le finir.',
  'learn.end.why':
    'Cela finit le duel alors que tu es derrière : prends d’abord les deux étoiles isolées, et les deux A en dernier.',
  'learn.nothing.text':
    'Ce que tu laisses revient à l’ordinateur, et un échange peut aussi couper une suite. Gagne maintenant, en ne laissant aucune lettre identique se toucher.',
  'learn.nothing.why':
    'Cela laisse à l’ordinateur l’avantage ou une paire à prendre : sépare les B par un échange, puis prends AAA.',
  'learn.done': 'Voilà tout le jeu. Place au duel.',
  'web.button.open': 'Ouvrir le plateau',
  'web.button.close': 'Fermer',
  'web.button.leave': 'Quitter ce plateau',
  'web.button.putBack': 'Remettre les lignes',
  'web.link':
    'Ce lien ouvre le plateau dans ton navigateur. Il est personnel, sert une seule fois et expire {when}.',
  'web.watching':
    'Tu regardes. Ici, seule une personne qui a un camp à son nom peut jouer ; les autres jouent dans Discord.',
  'web.movedOn': 'La partie avait avancé, donc cela n’a pas été joué.',
  'web.tryIsOver': 'Cet essai est terminé.',
  'web.refused.link':
    'Ce lien a déjà servi, a expiré ou est incomplet. Appuie sur « Ouvrir le plateau » dans Discord pour en avoir un autre.',
  'web.refused.session':
    'Ce plateau ne t’est plus ouvert ici. Appuie sur « Ouvrir le plateau » dans Discord pour avoir un autre lien.',
  'web.refused.key':
    'Cette page a besoin du lien complet que Star Pickers a affiché à son dernier démarrage.',
  'web.refused.windows':
    'Tu as ouvert des fenêtres plus récentes, donc celle-ci s’est arrêtée. Recharge-la pour jouer ici.',
  'web.refused.message': 'Le serveur n’a pas compris cette page. Recharge-la.',
  'web.wait.tooFast': 'C’était trop à la fois. Nouvel essai…',
  'web.wait.full': 'Le serveur est plein. Nouvel essai…',
  'web.wait.cutOff': 'Pas de connexion. Nouvel essai…',
  'web.home.intro':
    'Chaque lettre est une étoile. Prends des suites de lettres identiques, et sois en tête quand plus aucune ne se touche.',
  'web.home.level': 'Niveau de l’ordinateur',
  'web.home.twoPlayers': 'Deux joueurs',
  'web.home.puzzle': 'Puzzle du jour',
  'web.home.goOn': 'Parties à reprendre',
  'web.you': 'Toi',
  'web.player': 'Joueur',
  'web.board': 'Plateau',
  'web.cell': '{content}, ligne {y}, colonne {x}',
  'web.handle': 'Échanger la ligne {y}',
  'web.endsGame': 'termine la partie',
  'web.reallyNothing': 'Ne rien prendre à ce coup ?',
  'web.tapStar': 'Touche une étoile pour voir sa suite.',
  'web.tapAgain': 'Touche-la encore pour prendre ce qui est éclairé.',
  'web.chooseWay': 'Vers la droite ou vers le bas ? Touche la suite que tu veux.',
  'web.maySwap': 'Pour échanger d’abord, fais glisser une ligne par son numéro.',
  'web.secondRow': 'Échanger la ligne {y} avec laquelle ? Touche son numéro.',
  'web.swapped': 'Lignes {r1} et {r2} échangées. Rien n’est joué avant ta prise.',
  'web.help.pick':
    'Une prise emporte une suite d’une même lettre, vers la droite ou le bas. Touche une étoile deux fois, ou glisse le long de sa suite.',
  'web.help.round':
    'Chacun de tes personnages a une prise par tour. Le Maître peut d’abord échanger deux lignes : fais-en glisser une par son numéro, ou touche deux numéros.',
  'web.help.duel':
    'La partie finit quand plus aucune lettre identique ne se touche, et un drapeau signale une prise qui la finirait. Le plus d’étoiles gagne ; à égalité, la dernière prise l’emporte.',
  'web.help.stars': 'Chaque lettre est une étoile, et le camp qui en prend le plus gagne.',
  'web.help.keys':
    'Clavier : les flèches déplacent, Entrée choisit et joue, Échap annule. Une fois l’étoile choisie, Droite ou Bas fixe le sens. Les numéros de ligne sont à gauche.',
  'web.help.ring':
    'A avance dans le sens horaire, et B dans l’autre. Si toutes les cases sont prises et que personne n’en a assez, la partie est nulle.',
  'web.timeLeft': 'Temps restant',
  'web.step': 'Coup {move} sur {moves}',
};
