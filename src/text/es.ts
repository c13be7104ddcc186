import type { Catalogue } from './languages.js';

/**
 * Spanish, for both Spain and Latin America. Machine-made; no native speaker has reviewed it.
 *
 * Glossary: star = estrella; pick (noun, verb) = captura, capturar; picker = personaje; run = serie;
 * swap = intercambio, intercambiar; move = jugada; turn = turno; round = ronda; leg = vuelta;
 * game = partida; row, column = fila, columna; cell = casilla; board = tablero;
 * across, down = horizontal, vertical; Youngling, Padawan, Master = Iniciado, Padawan, Maestro;
 * Sith, Jedi = Sith, Jedi; side = bando; team = equipo; host = anfitrión; clock = reloj;
 * stand-in = suplente; lapse = ausencia; duel = duelo; rated = puntuable; rating = puntuación;
 * score = marcador; take back = deshacer; resign = rendirse; reset = reiniciar; arena = arena;
 * lobby = sala; the computer = la máquina; challenge = desafío; puzzle = acertijo; streak = racha;
 * hint = pista; review = análisis; replay = repetición; proven = demostrado.
 * Players are addressed as "tú".
 */
export const es: Catalogue = {
  // Punctuation
  quote: '“{text}”',
  'list.comma': ', ',
  'list.betweenSentences': ' ',
  'list.more': '{shown} y {hidden} más',

  // Names
  'name.everyone': 'todos',
  'name.forgotten': 'alguien que ya no está',
  'name.open': 'abierto a todos',
  'name.computer': 'la máquina',
  'name.computerAtLevel': 'la máquina ({level})',
  'name.computerSide': 'Máquina',
  'name.computerSideAtLevel': 'Máquina ({level})',
  'level.easy': 'fácil',
  'level.medium': 'medio',
  'level.hard': 'difícil',
  'level.expert': 'experto',
  'style.plain': 'sencillo',
  'style.colour': 'color',
  'style.picture': 'imagen',
  'permission.ViewChannel': 'Ver canal',
  'permission.SendMessages': 'Enviar mensajes',
  'permission.SendMessagesInThreads': 'Enviar mensajes en hilos',
  'permission.gap':
    'Aquí no tengo permiso para {permissions}. Los comandos y los botones funcionan, pero no puedo publicar por mi cuenta: los relojes se detienen, “Tirar por mí” no funciona y las partidas inactivas se cierran sin aviso.',
  'permission.CreatePublicThreads': 'Crear hilos públicos',
  'permission.AttachFiles': 'Adjuntar archivos',
  'permission.ReadMessageHistory': 'Leer el historial de mensajes',
  'permission.lacking':
    'Aquí me falta **{permission}**, {name, select, AttachFiles {así que mis tableros son texto y no imágenes} ReadMessageHistory {así que tras una caída puedo publicar un mensaje dos veces} SendMessages {así que no puedo publicar en el canal de este hilo} other {así que `/play` y las arenas no pueden tener hilos}}.',
  'permission.noBot':
    'Este servidor tiene mis comandos pero no mi bot, así que no puedo crear hilos ni publicar por mi cuenta. Un admin puede añadirlo con este enlace: {link}',

  // Any game's board
  'table.lastMove': 'Última jugada: {move}',
  'table.next': '**Turno: {seat}**, {who}',
  'table.mover': '{person} ({seat})',
  'table.computerMover': '🤖 {seat}',
  'table.standIn': 'un suplente de {seat}',
  'table.lateMove': 'Se acabó el tiempo, así que {move}',
  'table.team': '{side}: {people}',
  'table.roleTeam': '{role}: {people} ({side})',
  'table.paused': '⏸ **En pausa.** El reloj está detenido; cualquier jugador puede reanudar.',
  'table.cannotPost':
    'No puedo publicar aquí por mi cuenta. Un admin puede dejarme ver este canal y enviar mensajes, o quitarme el aislamiento; en un hilo privado, mencióname.',
  'table.rated': 'Puntuable',
  'table.unrated': 'No puntuable',
  'table.practice': 'Práctica, no puntuable',
  'table.nextPerson': '**Turno: {who}**',
  'table.endIsNear': 'Queda poco',
  'clock.held': 'El reloj está detenido hasta que pueda publicar aquí.',
  'clock.standIn':
    '⏱ Juega un suplente {when}{lapses, plural, =0 {} one { (# ausencia; con {limit} seguidas se pierde)} other { (# ausencias seguidas; con {limit} se pierde)}}',
  'clock.forfeit':
    '⏱ {side} pierde {when} ({lapses, plural, one {# ausencia; con {limit} seguidas} other {# ausencias seguidas; con {limit}}} se pierde)',
  'clock.unplayed': '⏱ Si no hay jugada {when}, la partida se anula.',
  'clock.none': 'Sin reloj',
  'clock.perMove': '{time} por jugada',
  'button.join': 'Unirse a {side}',
  'button.computer': 'Máquina como {side}',
  'button.help': 'Cómo se juega',
  'button.accept': 'Aceptar',
  'button.decline': 'Rechazar',
  'button.cancel': 'Cancelar',
  'button.resign': 'Rendirse',
  'button.playComputer': 'Jugar contra la máquina',
  'button.again': 'Empezar de nuevo',
  'button.rematch': 'Revancha',
  'button.bothSides': 'Jugar con los dos bandos',
  'button.thisSide': 'Jugar con este bando',
  'button.more': 'Más',
  'button.enter': 'Unirse',
  'button.leave': 'Salir',
  'button.start': 'Empezar',
  'button.pause': 'Pausar',
  'button.resume': 'Reanudar',
  'button.undo': 'Deshacer',
  'button.share': 'Compartir',
  'button.first': 'Inicio',
  'button.back': 'Anterior',
  'button.next': 'Siguiente',
  'button.last': 'Final',
  'button.confirm': 'Confirmar',
  'button.nextLevel': 'Siguiente nivel: {level}',

  // What happened
  'event.joined': '{person} se unió a {side}.',
  'event.left': '{person} salió de {side}.',
  'event.seated': '**{side}**: {people}',
  'event.removed': '{host} sacó a {person} de la rotación de {side}.',
  'event.dropped':
    '{person} dejó pasar dos jugadas seguidas y no jugará con {side} hasta que vuelva a usar `/join`.',
  'event.paused': '{person} pausó la partida.',
  'event.unpaused': '{person} reanudó la partida.',
  'event.tookBack': '{person} deshizo la última captura de {side}.',
  'event.askedToJoin': '{asked}: ¿puede {person} unirse a {side}?',
  'event.votedToResign':
    '{person} vota por que {side} se rinda con `/resign` (votos: {votes} de {needed}).',
  'event.playsBothSides':
    '{person} juega ahora con los dos bandos, así que la partida es de práctica.',
  'event.playsComputer':
    '{person} juega ahora contra la máquina, así que la partida es de práctica.',
  'event.invitedComputer': '{person} le pidió a la máquina que juegue como {side}.',
  'event.resumed': 'La partida sigue tras una interrupción, que no le restó tiempo a nadie.',
  'event.clearedDamaged':
    '{person} reinició este canal. Su partida ilegible se guardó aparte y ya se puede empezar otra.',

  // Results
  'result.resigned': '{side} se rindió.',
  'result.forfeited': '{side} dejó pasar {limit} jugadas seguidas y perdió por ausencia.',
  'result.reset': '{person} reinició la partida.',
  'result.expired':
    'Nadie jugó en {days, plural, one {# día} other {# días}}, así que la partida se cerró.',
  'result.channelDeleted': 'Se eliminó el canal, así que la partida se cerró.',
  'result.voided': 'La arena no pudo esperar a esta partida, así que no cuenta.',
  'result.ratedLoss': 'En una partida puntuable, eso es una derrota para {side}.',
  'result.win': '**¡Fin de la partida!**\n**¡Gana {side}!**',
  'result.draw': '**¡Fin de la partida!**\n**¡Empate!**',
  'result.winners': 'Bien jugado, {people}.',
  'result.hints': 'Pistas usadas: {counts}',
  'result.id': 'Partida `{id}`',
  'result.unplayed':
    '**¡Fin de la partida!** Terminó antes de que ambos jugaran, así que no cuenta. {person} queda fuera de la arena hasta que vuelva a unirse.',
  'result.removed':
    '**¡Fin de la partida!** Se ha sacado a uno de sus jugadores, así que no cuenta.',
  'result.personResigned': '{person} se rindió.',
  'result.others': 'Gracias por jugar, {people}.',

  // Refusals at any table
  'refusal.noGame':
    'No hay ninguna partida en este canal. Prueba `/play`, o un anfitrión puede empezar una con `/start stars` o `/start ring`.',
  'refusal.gameOver':
    'La partida terminó. Un anfitrión puede empezar otra con `/start stars` o `/start ring`.',
  'refusal.gameRunning':
    'Aquí ya se está jugando a {game}. Mira la partida con `/board`, termínala con `/reset` o empieza en otro canal o hilo.',
  'refusal.otherGame':
    'En este canal se está jugando a {game}, así que ese comando no sirve. Juega con `{command}`.',
  'refusal.oldGame': 'Ese control es de una partida anterior. `/board` muestra la actual.',
  'refusal.tooLate':
    'Demasiado tarde: esa jugada ya se hizo o la partida volvió atrás. Usa el tablero más reciente o `/board`.',
  'refusal.repeated': 'Eso ya está hecho. `/board` muestra la partida.',
  'refusal.unknownControl': 'No conozco ese comando o control. `/help` muestra lo que sé hacer.',
  'refusal.outOfDate':
    'Ese control está desactualizado. `/board` muestra cómo va la partida y `/help`, lo que sé hacer.',
  'refusal.badOption':
    'Falta `{option}` o tiene un valor que no conozco. Reinicia Discord para actualizar sus comandos y vuelve a intentarlo.',
  'refusal.notHost':
    'Solo los admins (con el permiso Gestionar servidor) pueden empezar o reiniciar una partida. Pídeselo a uno; también pueden autorizar a otros con `/settings host_role`.',
  'refusal.notHostRole':
    'Solo los admins y quienes tienen el rol {role} pueden empezar o reiniciar una partida. Pídeselo a alguno.',
  'refusal.resetChallenge':
    'Esta partida empezó con `/play` o en una arena, así que la terminan sus jugadores con `/resign`. Solo un admin puede reiniciarla.',
  'refusal.resetOthers':
    'Esa partida es de otras personas. Pueden reiniciarla sus jugadores, quien la empezó o un admin; tú también podrás {when}, si nadie juega antes.',
  'refusal.resetKept':
    'Esa partida es de otras personas, y es puntuable o está en pausa. Solo pueden reiniciarla sus jugadores, quien la empezó o un admin.',
  'refusal.othersGame':
    'Esa partida es de otras personas. Habla con quien la empezó o con un admin.',
  'resign.question': '¿Quieres rendirte? Ganará el otro bando.',
  'resign.confirm': 'Sí, me rindo',
  'refusal.notAdmin':
    'Solo los admins (con el permiso Gestionar servidor) pueden usar `/settings`. Pídeselo a uno.',
  'refusal.notPlaying': 'No juegas en esta partida. Únete a un bando con `/join`.',
  'refusal.notJoined':
    'No estás en ningún bando, así que no hay de dónde salir. Únete a uno con `/join`.',
  'refusal.cannotPost':
    'Para eso necesito publicar por mi cuenta en este canal, y no tengo permiso. Un admin puede ver qué falta con `/settings`.',
  'refusal.tooOften':
    'Son muchas pistas, análisis y archivos en un minuto. Vuelve a pedirlo {when}.',
  'refusal.expertBusy':
    'La máquina está ocupada con otras partidas, y en nivel experto te haría esperar unos {seconds, number} s por turno. Inténtalo de nuevo {when}, o juega ahora en un nivel más bajo.',
  'refusal.noRoomForComputer':
    'Ese bando ya no está libre para la máquina. `/board` muestra quién juega.',
  'refusal.botNamed':
    'En `{option}` hay un bot que no puede jugar. Elige a una persona, un rol o a mí, u omite la opción.',
  'refusal.computerClash': 'La máquina necesita su propio bando. Déjale uno sin asignar.',
  'refusal.badClock':
    '`clock` debe ser de {min} a {max} segundos por jugada, o 0 para jugar sin reloj.',
  'refusal.barredFromThreads':
    'Esa partida sería en un hilo, y aquí no puedes escribir en hilos. Pídele a un admin el permiso **Enviar mensajes en hilos**.',
  'refusal.hasLeft':
    'Has jugado en esta partida y la has dejado. Vuelve con `/join` y podrás pedirlo como cualquiera.',

  // Refusals about sides
  'move.playsForOtherSide':
    'Le toca a {side}, y en esta partida tú juegas con {other}. Espera tu turno.',
  'move.lacksRole':
    'Le toca a {side}, y ese bando requiere el rol {owner}, que no tienes. Un admin puede dártelo.',
  'move.computersSide': 'Le toca a {side}, y ese bando lo lleva la máquina. Solo tarda un momento.',
  'move.sideIsClosed':
    'Le toca a {side}, y ese bando es solo para {owner}. Puedes mirar con `/board`.',
  'move.sideIsTaken':
    'Le toca a {side}, y ese bando ya es de {takers}. Pide un lugar con `/join`; si ya no queda nadie, un anfitrión puede usar `/reset`.',
  'join.playsForOtherSide':
    'No puedes unirte a {side}: en esta partida juegas con {other}. Si aún no has jugado, puedes salir con `/leave`.',
  'join.lacksRole':
    'No puedes unirte a {side}: ese bando requiere el rol {owner}, que no tienes. Un admin puede dártelo.',
  'join.computersSide': 'No puedes unirte a {side}: ese bando lo lleva la máquina.',
  'join.sideIsClosed':
    'No puedes unirte a {side}: ese bando es solo para {owner}. Puedes mirar con `/board`.',
  'join.sideIsTaken':
    'No puedes unirte a {side}: ese bando ya es de {takers}. Pide un lugar con `/join`; si ya no queda nadie, un anfitrión puede usar `/reset`.',
  'side.leaveSparesWait':
    'Si te habías unido, usa `/leave` para que tu equipo no tenga que esperarte.',
  'side.offerBothSides':
    '¿Estás probando el juego a solas? Como anfitrión, puedes llevar los dos bandos.',
  'side.offerThisSide':
    'Como anfitrión, puedes llevar este bando de todos modos, en una partida de práctica.',
  'side.teammatesMove':
    'Esta jugada es de {person}: los turnos rotan entre quienes se unen a {side} con `/join`. Si no aparece, podrás jugar en su lugar {when}.',
  'side.alreadyJoined': 'Ya juegas con {side}. `/board` muestra a quién le toca.',
  'side.alreadyAsked':
    'Ya pediste unirte a {side}. Espera a que alguien de ese bando pulse Aceptar; si ya no queda nadie, un anfitrión puede usar `/reset`.',
  'side.notAsking':
    'Esa persona ya no está esperando para unirse a {side}. `/board` muestra los equipos.',
  'side.mayNotAccept':
    'Solo puede aceptar alguien que juegue con {side}. Deja que decida ese bando.',
  'side.cannotLeave':
    'El bando {side} es solo tuyo, así que no puedes dejarlo. Puedes rendirte con `/resign`.',
  'side.youJoined': 'Te uniste a {side}. El tablero muestra los equipos.',
  'side.mayNotVote':
    'Solo pueden votar por rendirse quienes se unieron o jugaron y siguen en {side}. Usa antes `/join`, o pídeles que voten.',
  'side.alreadyResigning':
    'Tu voto ya está contado: {side} lleva {votes} de {needed}. Falta que más gente de tu bando use `/resign`.',
  'side.hasPlayers':
    'Ya hay alguien jugando con {side}. Para llevar los dos bandos, usa `/reset` y empieza de nuevo.',
  'side.wait': 'Le toca a {side}. Espera tu turno.',
  'side.betweenOthers': 'Esta partida es solo para {side} y {other}. Le toca a {side}.',

  // Lobbies
  'lobby.heading': '**{game}** está a punto de empezar. ¡Pulsa Unirse para jugar!',
  'lobby.roleSide': '{side}: quienes tienen el rol {owner}, y otros para igualar los equipos',
  'lobby.empty': 'Aún no se ha unido nadie.',
  'lobby.waiting': '**{count, plural, one {# persona} other {# personas}}**: {people}',
  'lobby.terms':
    'Un anfitrión pulsa Empezar y los equipos se equilibran por puntuación. {clock, plural, =0 {No hay reloj.} other {Habrá {time} por jugada.}}',
  'lobby.entered': 'Estás en la sala. La partida comienza cuando un anfitrión pulse Empezar.',
  'lobby.left': 'Saliste de la sala.',
  'lobby.removed': '{person} ya no está en la sala.',
  'lobby.alreadyIn': 'Ya estás en la sala. La partida comienza cuando un anfitrión pulse Empezar.',
  'lobby.noSeats': 'Los dos bandos de esta partida están reservados. Empieza la tuya con `/play`.',
  'lobby.full':
    'En esta sala caben {max} personas y está llena. Podrás usar `/join` cuando empiece la partida.',
  'lobby.notStarted':
    'La partida no ha empezado. Pulsa Unirse en su sala; luego un anfitrión pulsará Empezar.',
  'lobby.hasStarted': 'La partida ya empezó. Puedes verla con `/board`.',
  'lobby.tooFew':
    'Esta partida necesita {needed, plural, one {# persona} other {# personas}} en la sala. Espera a que más gente pulse Unirse.',
  'lobby.emptySide':
    'Aquí todos tienen el rol del otro bando, así que nadie jugaría con {side}. Espera a que alguien más pulse Unirse.',
  'command.start.lobby': 'Reúne primero a los jugadores y repártelos en equipos equilibrados',
  'remove.notJoined':
    '{person} no está en ninguna rotación aquí. `/board` muestra quién se ha unido.',
  'remove.lastPlayer':
    'En {side} solo queda {person} y la partida es puntuable, así que se queda. `/reset` termina la partida.',
  'remove.staysOut': 'Un anfitrión te ha sacado, así que esta vez te quedas fuera.',
  'remove.fromArena':
    '{person} queda fuera de esta arena y de su tabla, y no puede volver. Si tenía una partida en curso, se anula.',
  'command.remove': 'Como anfitrión, sacar a alguien de esta partida, sala o arena',
  'command.remove.user': 'A quién sacar',

  // Pauses and take-backs
  'more.heading': '¿Qué quieres hacer?',
  'more.watching':
    'Aquí los jugadores pueden pausar, deshacer una captura o rendirse. Tú solo estás mirando.',
  'proposal.asked.pause': '{asked}: {person} pide pausar la partida.',
  'proposal.asked.undo':
    '{asked}: {person} pide deshacer la última captura de {side} y todo lo que vino después.',
  'proposal.terms': 'Puede responder cualquiera de {side}. La solicitud caduca {when}.',
  'proposal.accept': '{person} aceptó la solicitud.',
  'proposal.decline': '{person} rechazó la solicitud, así que la partida sigue.',
  'proposal.alreadyAsked': 'Tu bando ya lo pidió. Espera la respuesta de {other}.',
  'proposal.notYours': 'Solo puede responder alguien que juegue con {side}.',
  'proposal.over':
    'Esa solicitud ya no está activa: se respondió, pasaron {minutes} minutos o hubo una jugada antes. Cualquier jugador puede volver a pedirlo.',
  'proposal.inEvent':
    'En una arena no se puede pausar ni deshacer. Sí puedes rendirte con `/resign`.',
  'proposal.lapses': 'La petición caduca {when}.',
  'pause.already': 'La partida ya está en pausa. Reanúdala con `/resume`.',
  'pause.notPaused': 'La partida no está en pausa. `/board` muestra a quién le toca.',
  'pause.noMoves':
    'La partida está en pausa. Cualquier jugador puede pulsar Reanudar en el tablero.',
  'pause.notYours':
    'Solo los jugadores de esta partida y los anfitriones pueden pausarla o reanudarla.',
  'pause.isHosts': '⏸ **En pausa** por un anfitrión. Solo un anfitrión puede reanudar la partida.',
  'undo.noChoices': 'En este juego mandan los dados, así que no se puede deshacer ninguna jugada.',
  'undo.nothing': '{side} aún no ha jugado, así que no hay nada que deshacer.',
  'command.pause':
    'Detén el reloj y las jugadas; si lo pide un jugador, el otro bando debe aceptar',
  'command.resume': 'Reanuda una partida en pausa',
  'command.undo': 'Deshaz la última captura de tu bando, si el otro acepta',

  // Failures
  'failure.storeUnchanged':
    'No pude acceder a mi almacenamiento, así que no cambió nada. Vuelve a intentarlo en un momento.',
  'failure.storeUnknown':
    'Mi almacenamiento falló al guardar y no sé cómo quedó. Mira `/board` antes de volver a intentarlo.',
  'failure.damagedGame':
    'La partida guardada de este canal está dañada, así que no cambió nada. Un anfitrión puede liberar el canal con `/reset`, que guarda una copia.',
  'failure.damagedSettings':
    'Los ajustes guardados de este servidor están dañados, así que no cambió nada. Un admin puede empezarlos de cero con `/settings`.',
  'failure.damagedRecord':
    'Ese registro de tipo {kind} está dañado y no puedo mostrarlo. Quien gestiona el bot verá cuál es en el log.',
  'failure.newerRecord':
    'Para eso hace falta un registro que guardó una versión más nueva de este bot, así que lo dejé como estaba. Quien gestiona el bot debería volver a actualizarlo.',
  'failure.unexpected': 'Algo falló de mi lado. Mira `/board` para ver si tuvo efecto.',
  'failure.stopping': 'Me estoy reiniciando. Vuelve a pedirlo en un minuto.',
  'failure.noChannel': 'Discord no me dijo qué canal es este. Inténtalo en otro.',
  'failure.notPosted': 'Se guardó, pero no pude publicarlo. `/board` muestra la partida.',
  'failure.noFile': 'Aquí Discord no acepta mis archivos, así que falta uno.',
  done: 'Listo.',

  // Commands for any table
  'command.start': 'Empieza una partida en este canal',
  'command.start.computer': 'El bando que lleva la máquina',
  'command.start.clock':
    'Segundos por jugada, desde {min}; después juega un suplente. 0 es sin reloj',
  'command.start.level': 'Nivel de la máquina; por defecto, fácil',
  'command.board': 'Vuelve a mostrar la partida de este canal',
  'command.join': 'Únete a un bando; sus turnos rotan entre quienes se unen',
  'command.join.side': 'sith o jedi; en Ring Race, a o b. Omítelo para ir donde encajes',
  'command.leave': 'Sal de la rotación de tu bando; la partida sigue',
  'command.resign': 'Ríndete; en un equipo, más de la mitad debe estar de acuerdo',
  'command.reset': 'Termina de inmediato la partida de este canal',

  // Help
  'command.help': 'Aprende los juegos y los comandos',
  'help.commands.title': 'Comandos',
  'help.duel.title': 'Duelos',
  'help.duel':
    '**Duelos**\nEl primer equipo abre solo con su Maestro, y la partida termina en cuanto, tras una captura, no quedan dos letras iguales juntas. Gana quien tenga más estrellas; si hay empate, el equipo que hizo la última captura.',
  'help.computer.title': 'En solitario',
  'help.begin': '`/play{option}` te busca rival.',
  'help.start': '`/start {game}` es para equipos.',
  'help.playing': '**Para jugar**',
  'help.play': '`/play` desafía a un amigo, a cualquiera o a la máquina',
  'help.moves':
    '`/pick` `/swap` `/roll` hacen una jugada\n`/board` vuelve a mostrar la partida; `/describe` la cuenta con palabras, para lectores de pantalla\n`/games` muestra tus partidas\n`/undo` `/pause` piden al otro bando deshacer o pausar\n`/resign` es para rendirse, si la mayoría de tu bando quiere\n`/replay` `/stats` repasan lo jugado; `/forget` borra tus datos',
  'help.inServer':
    '`/join` `/leave` para compartir bando\n`/leaderboard` muestra la clasificación del servidor',
  'help.hosting':
    '**Para anfitriones**\n`/start` empieza una partida. Prueba `lobby:True`, `mode:duel` o `clock:60`\n`/pause` la detiene, `/remove` saca a alguien, `/reset` la termina\n`/arena start` pone a todos a jugar a la vez',
  'help.settings':
    '`/settings` define los roles de equipo, los anfitriones y los valores por defecto',
  'help.alone': '**En solitario**',
  'help.levels':
    'Con `/play level:easy` juegas contra la máquina:\n`easy` captura las series que ve\n`medium` captura todo lo que puede\n`hard` se anticipa un poco\n`expert` juega al máximo. Hacia el final suele estar demostrado que sus jugadas son las mejores; antes son estimaciones.',
  'help.hint': '`/hint` sugiere una jugada, en partidas no puntuables',
  'help.study':
    '`/learn` enseña el juego en cinco lecciones\n`/review` muestra dónde se decidió una partida\n`/puzzle` trae un final que ganar cada día',
  'help.mod': '`/mod` veta a gente, anula partidas y cierra temporadas',

  // Star Pickers: the board
  'stars.title': 'Star Pickers',
  'stars.picture.alt': 'El tablero, fila por fila, con un punto en cada hueco: {rows}',
  'stars.picture.numbers':
    'Capturas numeradas, como fila, columna y h para horizontal o v para vertical: {picks}',
  'stars.picture.ends': '{pick} (termina la partida)',
  'stars.team.sith': 'Sith',
  'stars.team.jedi': 'Jedi',
  'stars.picker.youngling': 'Iniciado',
  'stars.picker.padawan': 'Padawan',
  'stars.picker.master': 'Maestro',
  'stars.seat': '{picker} {side}',
  'stars.started':
    '{person} empezó una partida de **Star Pickers**. Cada letra es una estrella, y gana el equipo que capture más.',
  'stars.lineups': 'Alineaciones: {lineups}',
  'stars.mode.classic.choice': 'classic: el primer equipo tiene ventaja',
  'stars.mode.classic.note':
    'En el modo clásico, {first} tiene ventaja por empezar. `mode:duel` está equilibrado.',
  'stars.mode.fair.choice': 'fair: el primer equipo abre con una sola captura',
  'stars.mode.fair.note': 'Modo justo: {first} abre con una sola captura.',
  'stars.mode.match.choice': 'match: dos vueltas, y cada equipo empieza una',
  'stars.mode.match.note': 'A dos vueltas en este tablero: {second} empieza la segunda.',
  'stars.mode.duel.choice': 'duel: equilibrado, rápido y sin empates',
  'stars.mode.duel.note':
    'Duelo: {first} abre con una sola captura, y se acaba cuando no quedan letras iguales juntas. Si hay empate, gana el equipo que hizo la última captura.',
  'stars.run.single': '**{letters}** en {cell}',
  'stars.run.h': '**{letters}** en horizontal desde {cell}',
  'stars.run.v': '**{letters}** en vertical desde {cell}',
  'stars.took': '{mover} capturó {run}: +{stars}',
  'stars.noStarsLeft': 'Ya no quedan estrellas.',
  'stars.missed': '{mover} falló en {cell}: +0',
  'stars.swapped': '{mover} intercambió las filas **{r1}** y **{r2}**.',
  'stars.sharedOut': 'Las últimas estrellas sueltas se repartieron por turnos.',
  'stars.legOver': 'Fin de la vuelta 1. Se repone el tablero y empieza {side}.',
  'stars.score': 'Marcador: {jedi} {jediStars} vs. {sith} {sithStars}',
  'stars.left': 'Estrellas restantes: {stars}',
  'stars.round': 'Ronda {round}',
  'stars.roundOf': 'Ronda {round} de {rounds}',
  'stars.roundInLeg': '{round}, vuelta {leg} de {legs}',
  'stars.thinking': '**Turno: {side}**. La máquina está pensando…',
  'stars.takesOne': 'Captura una estrella.',
  'stars.takesAcross': 'Captura hasta {most} letras iguales, en horizontal.',
  'stars.takesEitherWay': 'Captura hasta {most} letras iguales, en horizontal o vertical.',
  'stars.takesAny': 'Captura letras iguales sin límite, en horizontal o vertical.',
  'stars.maySwap': 'Antes puede intercambiar dos filas con `/swap`.',
  'stars.reminder': 'Elige una captura abajo o usa `{command}`.',
  'stars.exampleAcross': 'Elige una captura abajo o escríbela así: `{command}` (fila, columna).',
  'stars.exampleEitherWay':
    'Elige una captura abajo o escríbela así: `{command}` (fila, columna, h horizontal o v vertical).',
  'stars.haul': 'Botín de {side}: {shares}',
  'stars.haul.singles': 'últimas sueltas',
  'stars.haul.standIn': 'suplente',
  'stars.bestPick': 'Mejor captura: {stars, plural, one {# estrella} other {# estrellas}}',
  'stars.help.intro':
    '**Star Pickers**\nCada letra es una estrella. Gana el equipo que capture más.',
  'stars.help.rules':
    'Cada captura se lleva una serie de letras iguales, hacia la derecha o hacia abajo. `/pick y:0 x:1` captura BBB, y `/pick y:0 x:0 dir:v` captura AA. También puedes usar el menú bajo el tablero.\nLos Sith, y luego los Jedi, capturan tres veces:\n1. **Iniciado**: hasta 3, en horizontal\n2. **Padawan**: hasta 6, en horizontal o vertical\n3. **Maestro**: sin límite, y antes puede intercambiar dos filas con `/swap`',
  'stars.help.numbers':
    'Un número captura las letras desde su círculo hasta la punta de su flecha. En **Otras capturas** están las que no tienen número.\nLos bandos se turnan con varias capturas, y el tablero dice qué puede llevarse cada una.\nSi aparece **Intercambiar**, antes puedes intercambiar dos filas para alargar una serie. Ves el resultado antes de jugar nada.',

  // Star Pickers: duels
  'duel.pairs': 'Parejas en contacto: {pairs}',
  'duel.noPairs': 'Ya no quedan letras iguales juntas, así que el duelo terminó.',
  'duel.roundLimit': 'Esa fue la última ronda.',
  'duel.tieBreak':
    'El marcador está igualado: {side} gana el desempate por hacer la última captura.',
  'duel.emptyCell':
    'La casilla {cell} está vacía, y en un duelo cada captura debe llevarse una estrella. Repite `/pick` con la fila en “y” y la columna en “x”.',
  'duel.offBoard':
    '{cell} queda fuera del tablero (filas de 0 a {lastRow}, columnas de 0 a {lastColumn}), y en un duelo cada captura debe llevarse una estrella. Repite `/pick` con la fila en “y” y la columna en “x”.',
  'duel.noPairsAtStart':
    'Un duelo termina cuando no hay letras iguales juntas, y en ese tablero no las hay. Dame otro, u omítelo para jugar en uno al azar.',
  'duel.goal':
    'Cada letra es una estrella: pulsa un número para capturar su serie y ve por delante cuando ya no se toquen letras iguales.',
  'duel.help.numbers':
    'Un número cuadrado, con {flag} en su botón, termina la partida. Si hay empate, gana quien capturó por última vez.',
  'duel.wouldLose':
    'Esa captura terminaría la partida y perderías. Con otra, no. No se ha jugado nada.',

  // Star Pickers: menus
  'stars.menu.pick': 'Elige una captura',
  'stars.menu.pickAfterSwap': 'Elige una captura, con este intercambio',
  'stars.menu.anyRow': 'Otra captura: elige una fila',
  'stars.menu.row': 'Captura: elige una fila',
  'stars.menu.otherRow': 'O elige otra fila',
  'stars.menu.swap': 'O intercambia antes: elige dos filas',
  'stars.menu.otherSwap': 'O prueba con otras dos filas',
  'stars.menu.h': 'Captura en horizontal →',
  'stars.menu.v': 'Captura en vertical ↓',
  'stars.choice.row': 'Fila {y}: {letters}',
  'stars.choice.column': 'Columna {x}',
  'stars.choice.cell': 'Columna {x}: {letter}, {gains}',
  'stars.choice.h': '{stars} en horizontal',
  'stars.choice.v': '{stars} en vertical',
  'stars.choice.pick': '{cell} {letter}: {stars, plural, one {# estrella} other {# estrellas}}',
  'stars.choice.run.single': '+{stars} {letters} en {cell}',
  'stars.choice.run.h': '+{stars} {letters} → horizontal desde {cell}',
  'stars.choice.run.v': '+{stars} {letters} ↓ vertical desde {cell}',
  'stars.previewPick':
    '**Vista previa: filas {r1} y {r2} intercambiadas.** Nada cambia hasta que captures.',
  'stars.rowHeading': '**{seat}, fila {y}**',
  'stars.chooseStart': 'Elige dónde empezar.',
  'stars.button.finishGame': 'Solo hay sueltas: terminar partida',
  'stars.button.finishLeg': 'Solo hay sueltas: terminar vuelta',
  'stars.button.miss': 'Capturar de todos modos',
  'stars.button.swap': 'Intercambiar',
  'stars.button.others': 'Otras capturas',
  'stars.button.takeNothing': 'No capturar nada',

  // Star Pickers: hints
  'stars.play': 'capturar {run}',
  'stars.playAfterSwap': 'intercambiar las filas {r1} y {r2} y luego capturar {run}',
  'hint.play': '**Pista:** {play}.',
  'hint.commands': '`{swap}` y luego `{pick}`',
  'hint.proven':
    'Demostrado: con juego perfecto {span, select, leg {en lo que queda de vuelta} other {desde aquí}}, capturas {lead, select, more {{stars, plural, one {# estrella} other {# estrellas}} más que} fewer {{stars, plural, one {# estrella} other {# estrellas}} menos que} other {tantas estrellas como}} el otro equipo.',
  'hint.estimated':
    'Estimado: con juego perfecto {span, select, leg {en lo que queda de vuelta} other {desde aquí}}, capturas {lead, select, more {{stars, plural, one {cerca de # estrella} other {unas # estrellas}} más que} fewer {{stars, plural, one {cerca de # estrella} other {unas # estrellas}} menos que} other {tantas estrellas como}} el otro equipo.',
  'hint.provenWin': 'Demostrado: así ganas, si sigues haciendo las mejores capturas.',
  'hint.provenLoss':
    'Demostrado: con juego perfecto gana el otro equipo, hagas lo que hagas. Aún puede equivocarse.',
  'hint.chance':
    'Estimado: con buen juego desde aquí, ganas cerca del {chance, number, percent} de las veces.',
  'hint.rated':
    'En una partida puntuable no hay pistas. Cuando termine, `/review` mostrará las mejores jugadas.',
  'hint.button': 'Pista',
  'hint.button.play': 'Jugarla',

  // Star Pickers: refused moves
  'stars.directionNotAllowed':
    'Un {picker} solo captura en horizontal. Repite con `dir:h` u omite `dir`.',
  'stars.swapNotAllowed':
    'Solo un Maestro puede intercambiar filas, y ahora le toca al {picker}. Usa `/pick`.',
  'stars.alreadySwapped': 'El Maestro ya intercambió filas en este turno. Ahora usa `/pick`.',
  'stars.noSuchRow': 'La fila {row} no existe. Elige dos filas de 0 a {last}.',
  'stars.sameRow':
    'Intercambiar una fila consigo misma no cambia nada, así que conservas tu intercambio. Elige dos filas distintas o usa `/pick`.',
  'stars.emptyRow': 'En esa fila ya no quedan estrellas. Elige otra en el tablero más reciente.',
  'stars.runsRemain': 'Aún es posible capturar dos estrellas de una vez, así que sigue jugando.',
  'stars.emptyCell':
    'La casilla {cell} está vacía, así que esa captura valdría 0. No se jugó nada. Repite `/pick` con la fila en “y” y la columna en “x”.',
  'stars.offBoard':
    '{cell} queda fuera del tablero (filas de 0 a {lastRow}, columnas de 0 a {lastColumn}), así que esa captura valdría 0. No se jugó nada. Repite `/pick` con la fila en “y” y la columna en “x”.',
  'stars.startedBriefly': '{person} inició **Star Pickers**.',
  'stars.tookStars': '{mover} capturó {stars, plural, one {# estrella} other {# estrellas}}.',
  'stars.tookStarsWithSwap': '{mover} intercambió y capturó {stars}.',
  'stars.pickCount': 'captura {pick} de {picks}',
  'stars.reach.one': 'Una estrella',
  'stars.reach.across': 'Hasta {most}, en horizontal',
  'stars.reach.eitherWay': 'Hasta {most}, fila o columna',
  'stars.reach.any': 'Cualquier serie entera',
  'stars.flagNote': '{flag} = fin',
  'stars.goal':
    'Cada letra es una estrella: pulsa un número para capturar su serie y reúne más estrellas que el otro bando.',
  'stars.chooseRows': 'Elige dos filas para intercambiar. Verás el resultado antes de jugar nada.',
  'stars.chooseSecondRow': '¿Con cuál intercambias la fila **{y}**?',
  'stars.runAfterSwap': '{run} tras intercambiar las filas {r1} y {r2}',

  // Star Pickers: refused set-ups
  'setup.badRounds': '`rounds` debe estar entre 1 y {max}.',
  'setup.badName': '`{option}` debe tener de 1 a {max} caracteres. Elige otro nombre.',
  'setup.sameNames': 'Los dos equipos se llamarían igual. Cambia el nombre de uno.',
  'setup.boardAndFile': 'Indicaste `board` y `file` a la vez. Usa solo uno.',
  'setup.fileUnavailable':
    'No pude descargar ese archivo. Adjúntalo de nuevo o pega sus letras en `board`.',
  'lineup.unknownPicker': '`{option}`: {word} no es un personaje.',
  'lineup.capNotAllowed':
    '`{option}`: {word} lleva un número, pero un Maestro siempre captura la serie entera.',
  'lineup.pickerCount':
    '`{option}`: ahí hay {count, plural, one {# personaje} other {# personajes}}.',
  'lineup.howToWrite':
    'Escribe de 1 a {max} personajes con Y (Iniciado), P (Padawan) y M (Maestro), como en `Y2 P4 M`; el número es el máximo de estrellas que captura ese personaje.',
  'board.howToWrite':
    'Escribe una fila por línea o separa las filas con `/`, como en `ABB/ACC/ADD`.',
  'board.tooLarge':
    'Ese archivo supera los {kilobytes} KB, el máximo para un tablero. Usa un archivo de texto pequeño que solo contenga el tablero.',
  'board.notText': 'Ese archivo no es de texto. Guarda el tablero como .txt o .csv, en UTF-8.',
  'board.notUtf8':
    'Ese archivo tiene una codificación que no sé leer con certeza. Guárdalo en UTF-8 y vuelve a intentarlo.',
  'board.unclearRow':
    'No sé si {text} es la fila {row} (contando desde 0). Escribe todas las filas de la misma forma, sin palabras al lado, o quita ese texto.',
  'board.noStars':
    'Ese tablero no tiene estrellas. Las estrellas son las letras de la A a la Z, sin Ñ ni tildes.',
  'board.notSquare':
    'No sé dónde terminan las filas: con {letters, plural, one {# letra} other {# letras}} no se forma un cuadrado.',
  'board.badSize':
    'Ese tablero tiene {height, plural, one {# fila} other {# filas}} y {width, plural, one {# columna} other {# columnas}}, pero cada lado debe medir de {min} a {max}.',
  'board.blankCell':
    'La fila {row}, columna {column} (contando desde 0) está en blanco. Escribe ahí una letra, o un punto si la casilla está vacía.',
  'board.badCharacter':
    'En la fila {row}, columna {column} (contando desde 0) aparece {character}. Usa letras de la A a la Z, sin Ñ ni tildes, y un punto para cada casilla vacía.',
  'board.shortRow':
    'Las filas son desiguales: la fila {row} (contando desde 0) tiene {length, plural, one {# casilla} other {# casillas}} en vez de {expected}, así que falta la columna {length}. Todas deben medir lo mismo; un punto es una casilla vacía.',
  'board.severalBoards':
    'Puede que haya varios tableros: parece que otro empieza en la fila {row}, columna {column} (contando desde 0). Envía un solo tablero, o quita la separación si todo es uno.',
  'board.longRow':
    'Las filas son desiguales: la fila {row} (contando desde 0) tiene {length, plural, one {# casilla} other {# casillas}} en vez de {expected}, así que sobra la columna {expected}. Todas deben medir lo mismo; un punto es una casilla vacía.',
  'board.skipped': 'Leí el tablero sin {skipped}, que tomé por un título o una nota.',

  // Star Pickers: commands
  'command.start.stars': 'Star Pickers: dos equipos capturan series de letras en un tablero',
  'command.start.sith': 'El rol o la persona que juega con los Sith, que empiezan',
  'command.start.jedi': 'El rol o la persona que juega con los Jedi',
  'command.start.rounds': 'Límite de rondas; la de cada equipo cuenta como una ({usual})',
  'command.start.board': 'classic, random o tus propias letras, como ABB/ACC/ADD',
  'command.start.file': 'Un archivo de texto con tu propio tablero, una fila por línea',
  'command.start.mode': 'Qué hacer con la ventaja del primer equipo',
  'command.start.name': 'Otro nombre para los {team}',
  'command.start.lineup':
    'Los personajes de los {team}, cada uno con su máximo de estrellas, como Y2 P4 M',
  'command.pick': 'Star Pickers: captura una serie de letras iguales',
  'command.pick.y': 'La fila donde empieza',
  'command.pick.x': 'La columna donde empieza',
  'command.pick.dir': 'Hacia dónde va la serie; por defecto, en horizontal',
  'command.pick.h': 'h: horizontal →',
  'command.pick.v': 'v: vertical ↓',
  'command.swap': 'Star Pickers: como Maestro, intercambia dos filas antes de capturar',
  'command.swap.r1': 'Una fila',
  'command.swap.r2': 'La fila con la que se intercambia',
  'command.hint': 'Star Pickers: mira la mejor jugada, en privado; no en partidas puntuables',

  // Ring Race
  'ring.title': 'Ring Race',
  'ring.player': 'Jugador {id}',
  'ring.started':
    '{person} empezó una partida de **Ring Race**. Cae en casillas libres para conquistarlas.',
  'ring.secretSeed':
    'Los dados dependen de una semilla secreta, que se revela al final. Su SHA-256: `{hash}`',
  'ring.enoughCells': '{side} llegó primero a {needed} casillas.',
  'ring.allOwned': 'Todas las casillas tienen dueño.',
  'ring.proof':
    'Semilla: `{seed}`. Con ella, `star-pickers console ring` repite estas tiradas. Su SHA-256: `{hash}`',
  'ring.claimed': '{mover} **sacó un {die}** y conquistó {cell}.',
  'ring.landed': '{mover} **sacó un {die}** y cayó en {cell}, que ya era de {owner}.',
  'ring.cells': '**Casillas: A {a} vs. B {b}** (se gana con {needed})',
  'ring.picture.alt':
    'Los dueños del circuito, fila por fila, con un guion en cada casilla libre: {rows}\nLa ficha A está en {a} y va en sentido horario. La ficha B está en {b} y va en sentido antihorario.',
  'ring.pawns': 'Fichas: A {a}, B {b}',
  'ring.odds': 'Probabilidades: A {a}, empate {draw}, B {b}',
  'ring.chance': '{chance, number, ::percent .0}',
  'ring.certainty': '{chance, number, percent}',
  'ring.slimChance': 'menos del 0,1 %',
  'ring.nearCertainty': 'más del 99,9 %',
  'ring.clockwise': 'Avanza en sentido horario.',
  'ring.counter-clockwise': 'Avanza en sentido antihorario.',
  'ring.pressRoll': 'Pulsa Tirar o escribe `/roll`.',
  'ring.rollingAutomatically': 'Tirando automáticamente…',
  'ring.rolling': '**Turno: {side}**. La máquina está tirando…',
  'ring.autoOn': '{person} activó “Tirar por mí”.',
  'ring.autoOff': '{person} desactivó “Tirar por mí”.',
  'ring.button.roll': 'Tirar',
  'ring.button.dice': 'Comprobar los dados',
  'ring.button.auto': 'Tirar por mí: sí/no',
  'ring.help.intro':
    '**Ring Race**\nDoce casillas forman un anillo. Las dos fichas salen de arriba a la izquierda.',
  'ring.help.rules':
    'A va en sentido horario y B al revés. En tu turno, tira el dado con `/roll` y avanza lo que salga.\nSi caes en una casilla libre (`-`), es tuya para siempre. Gana quien llegue primero a 7, y 6–6 es empate.\nTodo es suerte, así que “Tirar por mí” puede jugar tus turnos mientras miras.',
  'command.start.ring': 'Ring Race: un juego de dados para dos',
  'command.start.a': 'El rol o la persona que juega como A, que empieza',
  'command.start.b': 'El rol o la persona que juega como B',
  'command.start.seed': 'Fija los dados: la misma semilla da la misma partida',
  'command.roll': 'Ring Race: tira el dado y avanza',

  // Settings
  'settings.heading': '**Ajustes**',
  'settings.saved': '**Ajustes guardados**',
  'settings.teamUnset': 'un rol llamado {team} o, si no existe, quien llegue primero',
  'settings.hostUnset': 'solo los admins empiezan y reinician partidas',
  'settings.deletedRole': 'un rol eliminado; por ahora, {fallback}',
  'settings.challengesOn': 'cualquiera puede usar `/play`',
  'settings.challengesOff': 'solo los anfitriones pueden usar `/play`',
  'command.settings.challenges':
    'Si cualquiera puede empezar una partida con /play, o solo los anfitriones',
  'settings.noDaily': 'el acertijo diario no se publica',
  'command.settings.daily_channel':
    'Dónde publicar el acertijo de cada día y quién resolvió el anterior',
  'settings.languageUnset': 'el del servidor o, si no, el de quien empiece la partida',
  'command.settings.language':
    'El idioma de los tableros y otros mensajes públicos, desde la próxima partida',
  'settings.howToChange':
    'Indica una opción para cambiarla, o `clear` para restablecerla. Los roles de equipo, el modo y el reloj se aplican desde la próxima partida.',
  'settings.allPermitted': 'Tengo todos los permisos que necesito en este canal.',
  'settings.noClock': 'sin reloj',
  'command.settings': 'Mira o cambia los ajustes de este servidor',
  'command.settings.sith_role': 'El rol que juega con los Sith, y como A en Ring Race',
  'command.settings.jedi_role': 'El rol que juega con los Jedi, y como B en Ring Race',
  'command.settings.host_role':
    'Quién puede empezar y reiniciar partidas además de los admins; puede ser @everyone',
  'command.settings.mode': 'El modo habitual de Star Pickers',
  'command.settings.style':
    'Aspecto del tablero: letras sencillas, de color (en teléfonos quizá sin color) o imagen',
  'command.settings.clear': 'El ajuste que quieres restablecer',

  // Challenges
  'command.play': 'Juega contra un amigo, contra cualquiera o contra la máquina',
  'command.play.opponent': 'A quién desafiar; omítelo para que acepte cualquiera',
  'command.play.level': 'Juega ya contra la máquina, en este nivel',
  'command.play.game': 'Qué juego; por defecto, Star Pickers',
  'challenge.open': '{person} quiere jugar a **{game}**. ¿Quién se anima?',
  'challenge.named': '{opponent}, ¡{person} te desafía a **{game}**!',
  'challenge.terms': '{clock} · Caduca {when}',
  'challenge.threadName': '{first} vs. {second} · {game} · {id}',
  'challenge.inThread': '**{game}**: {first} vs. {second}. Juega o mira en {thread}',
  'challenge.here': '**{game}**: {first} vs. {second}',
  'challenge.cancelled': '{person} retiró su desafío.',
  'challenge.declined': '{person} rechazó el desafío de {author}.',
  'challenge.rematch': '{opponent}, {person} pide la revancha, cambiando quién empieza.',
  'challenge.rematchAccepted': '{person} aceptó la revancha.',
  'challenge.series': 'Partidas ganadas: {first} {firstWins}, {second} {secondWins}',
  'challenge.self':
    'No puedes ser tu propio rival. Elige a otra persona o juega contra la máquina con `/play level:easy`.',
  'challenge.bot':
    'Ese bot no puede jugar. Elige a una persona o juega contra la máquina con `/play level:easy`.',
  'challenge.levelAndPerson':
    '`level` es para jugar contra la máquina. Indica `opponent` o `level`, pero no ambos.',
  'challenge.noClock': 'El reloj solo funciona en servidores que me han añadido. Omite `clock`.',
  'challenge.private':
    'Aquí solo tú verías mis respuestas, porque te falta el permiso **Usar aplicaciones externas** o **Enviar mensajes**. Juega por MD o pídele ese permiso a un admin.',
  'challenge.hostsOnly':
    'En este servidor, `/play` es solo para anfitriones. Un admin puede abrirlo a todos con `/settings challenges:True`.',
  'challenge.needsPermission':
    'Aquí no puedo crear un hilo para la partida. Pídele a un admin que me dé los permisos **Ver canal**, **Crear hilos públicos** y **Enviar mensajes en hilos**.',
  'challenge.noThreadsHere':
    'Este canal no admite hilos. Usa `/play` en un canal de texto o pídele a un admin que te haga anfitrión.',
  'challenge.busy':
    'Aquí ya hay una partida en curso. Espera a que termine o usa `/play` en otro canal.',
  'challenge.busyChannel':
    'Aquí ya hay una partida en curso y no puedo crear un hilo para otra. Pídele a un admin que me dé los permisos **Crear hilos públicos** y **Enviar mensajes en hilos**.',
  'challenge.thread.tooMany':
    'Este servidor tiene el máximo de hilos activos que permite Discord. Vuelve a intentarlo cuando se archive alguno, o usa `/play` en un hilo sin partida.',
  'challenge.thread.failed':
    'Discord no está creando hilos ahora mismo. Tu partida está guardada: en cuanto pueda, abriré su hilo y te mencionaré.',
  'challenge.thread.spare':
    'Discord tardó en confirmar este hilo, así que aquí no se juega ninguna partida.',
  'challenge.thread.limited':
    'Discord limita el ritmo al que se crean hilos y permite el siguiente {when}. Tu partida está guardada: entonces abriré su hilo y te mencionaré.',
  'challenge.thread.awaited':
    '⏳ {person} ya espera. La partida empieza {when}, cuando Discord permita otro hilo.',
  'challenge.tooManyOwn':
    '{person} ya tiene aquí {max} desafíos y partidas en curso, que es el máximo. Primero hay que terminar una partida, rendirse o cancelar un desafío.',
  'challenge.tooManyHere':
    'Este servidor ya tiene {max} desafíos y partidas en curso, que es el máximo. Vuelve a intentarlo cuando termine alguno.',
  'challenge.closed':
    'Ese desafío ya no está activo: se respondió, se retiró o caducó. Lanza otro con `/play`.',
  'challenge.taken': 'Alguien acaba de aceptar ese desafío. Lanza el tuyo con `/play`.',
  'challenge.own':
    'Ese desafío es tuyo, así que debe responder otra persona. Pulsa Cancelar para retirarlo.',
  'challenge.notAuthor': 'Ese botón es para {person}, que lanzó el desafío.',
  'challenge.notOpponent': 'Ese desafío es para {person}. Lanza el tuyo con `/play`.',
  'challenge.notPlayer':
    'La revancha es para quienes jugaron esta partida. Empieza la tuya con `/play`.',
  'challenge.ownRematch': 'Tú pediste esta revancha, así que debe aceptarla tu rival.',
  'challenge.rivalGone': 'Tu rival ya no está aquí. Busca otro con `/play`.',
  'challenge.lapsed': 'El desafío de {person} ha caducado.',
  'challenge.gone': 'Este desafío ha caducado o se retiró.',

  // Arenas
  'arena.running':
    '⚔️ **¡Arena!** Pulsa Unirse y jugarás un duelo puntuable tras otro. Cada victoria vale un punto.\n{clock} · Los emparejamientos terminan {when}',
  'arena.closing':
    '⚔️ **Arena**: ya no hay más emparejamientos. {games, plural, =0 {La clasificación final está en camino.} one {Queda # partida en curso.} other {Quedan # partidas en curso.}}',
  'arena.isOver': '⚔️ **Esta arena terminó.**',
  'arena.empty': 'Aún no se ha unido nadie.',
  'arena.key': '★ victoria · ☆ derrota · ⚔️ jugando · 💤 salió',
  'arena.more': '…y {hidden} más',
  'arena.own': 'Tu puesto: **{place}**, con {points, plural, one {# punto} other {# puntos}}',
  'arena.won':
    '## 🏆 ¡{people} {count, plural, one {gana} other {comparten el triunfo en}} la arena!',
  'arena.noWinner': 'La arena terminó. Nadie ganó ninguna partida, así que no hay ganador.',
  'arena.totals':
    '{people, plural, one {# jugador} other {# jugadores}} · {games, plural, one {# partida} other {# partidas}} · Desempate: menos partidas y, después, los puntos de los rivales vencidos.',
  'arena.threadName': 'Arena, mesa {number}',
  'arena.button.standings': 'Clasificación',
  'arena.button.leave': 'Salir de la arena',
  'arena.started':
    'La arena está abierta y los emparejamientos terminan {when}. Funciona sola; `/arena stop` la termina antes.',
  'arena.stopped':
    '{person} detuvo la arena. {games, plural, =0 {La clasificación final está en camino.} one {Queda # partida en curso, que contará salvo que siga sin terminar {when}.} other {Quedan # partidas en curso, que contarán salvo que sigan sin terminar {when}.}}',
  'arena.joined':
    '¡Estás dentro! Te mencionaré en un hilo en cuanto tengas rival. Si se te acaba el tiempo {lapses} veces seguidas, pierdes la partida y quedas fuera.',
  'arena.left': 'Saliste de la arena. Conservas tus puntos y puedes volver con Unirse.',
  'arena.leftAfterGame':
    'No tendrás más partidas después de esta, que sí cuenta. Conservas tus puntos y puedes volver con Unirse.',
  'arena.none':
    'En este canal no ha habido ninguna arena. Un anfitrión puede abrir una con `/arena start`.',
  'arena.closed':
    'En esa arena ya no hay más emparejamientos. `/arena standings` muestra cómo quedó.',
  'arena.alreadyRunning':
    'Este canal ya tiene una arena. Espera a su clasificación final, que `/arena stop` adelanta, o usa otro canal.',
  'arena.alreadyIn': 'Ya estás dentro. Te mencionaré en cuanto tengas rival.',
  'arena.notIn': 'No estás en esta arena, así que no hace falta salir.',
  'arena.full': 'En una arena caben {max} personas, y esta está llena. Busca partida con `/play`.',
  'arena.notYours':
    'Esa arena es de otras personas. Pueden detenerla sus jugadores, quien la abrió o un admin.',
  'arena.outOfRange': '`{option}` debe estar entre {min} y {max}.',
  'arena.needsTextChannel': 'Una arena se juega en hilos, así que ábrela en un canal de texto.',
  'arena.needsPermission':
    'Para una arena necesito aquí los permisos **Ver canal**, **Enviar mensajes**, **Crear hilos públicos** y **Enviar mensajes en hilos**. Pídele a un admin que me los dé.',
  'arena.shortage.limited':
    '⏳ Hay gente esperando mesa: Discord permite el siguiente hilo {when}.',
  'arena.shortage.tooMany':
    '⏳ Hay gente esperando una mesa libre, porque no puede haber más hilos.',
  'arena.shortage.blocked':
    '⏳ Hay gente esperando mesa, porque aquí no puedo crear hilos. Un admin puede darme **Crear hilos públicos**.',
  'arena.shortage.failed':
    '⏳ Hay gente esperando mesa, porque Discord falla al crear hilos. Lo reintento cada pocos segundos.',
  'arena.hostIsEntrant':
    'Participas en esta arena, así que no puedes reiniciar sus partidas ni sacar a nadie. Pídeselo a un admin que no participe.',
  'arena.sittingOut':
    'Has dejado más de una partida sin jugar, así que descansas tres minutos. Podrás volver {when}.',
  'command.arena': 'Un evento por tiempo en el que todos juegan duelos a la vez',
  'command.arena.start': 'Abre una arena en este canal',
  'command.arena.minutes': 'Cuántos minutos duran los emparejamientos, de {min} a {max} ({usual})',
  'command.arena.clock': 'Segundos por jugada, de {min} a {max} ({usual})',
  'command.arena.stop': 'Detén los emparejamientos; las partidas en curso se terminan y cuentan',
  'command.arena.standings': 'Mira la clasificación de la arena de este canal y tu puesto',

  // Sharing
  'share.by': 'Compartido por {person}',
  'share.already': 'Ya compartiste eso. Pídelo de nuevo para compartirlo otra vez.',
  'share.private':
    'Aquí solo lo verías tú, porque no tienes el permiso **Usar aplicaciones externas**. Compártelo por MD o pídele ese permiso a un admin.',

  // Outside servers, where a reader may have no commands
  'outside.serversOnly': 'Eso solo funciona en servidores que me han añadido.',
  'outside.showBoard': 'Mostrar el tablero',
  'outside.noGame':
    'Aquí no hay ninguna partida. Cualquiera que me haya añadido puede empezar una con `/play`.',
  'outside.gameOver': 'La partida terminó. En su resultado está el botón Revancha.',
  'outside.busy':
    'Aquí ya hay una partida en curso. Cualquiera de sus dos jugadores puede terminarla rindiéndose.',
  'outside.oldGame': 'Ese control es de una partida anterior.',
  'outside.tooLate': 'Demasiado tarde: esa jugada ya se hizo. Usa el tablero más reciente.',
  'outside.notYourMove': 'Le toca a otra persona.',
  'outside.notPlaying': 'Solo los jugadores de esta partida pueden hacer eso.',
  'outside.tooManyHere':
    'Este canal tiene el máximo de desafíos abiertos. Cada uno caduca en un día como mucho.',
  'outside.challengeClosed': 'Ese desafío ya no está activo: se respondió, se retiró o caducó.',
  'outside.notOpponent': 'Ese desafío es para otra persona.',
  'outside.notPlayer': 'La revancha es para quienes jugaron esta partida.',
  'outside.rivalGone': 'Tu rival ya no está aquí.',
  'outside.noSuchGame':
    'Esa partida no figura entre las terminadas en este canal. Termina una o elige una de la lista de `game`.',
  'outside.damagedGame':
    'La partida guardada de este canal está dañada, así que no cambió nada. Cualquiera que me haya añadido puede liberar el canal con `/reset`.',
  'outside.noStats':
    '{person} no ha terminado ninguna partida ni acertijo por MD o en servidores donde no estoy.',
  'outside.stats': 'Por MD y en servidores donde no estoy (partidas no puntuables):',
  'outside.help':
    'No necesitas comandos: todas las jugadas están en los menús y botones del tablero. Para tener tus propias partidas, el acertijo diario y tu historial, abre mi perfil y elige **Añadir aplicación**.',
  'outside.ownStatsOnly': 'Fuera de los servidores, `/stats` solo muestra tu propio historial.',

  // Replays
  'history.noFinishedGame':
    'Aún no hay ninguna partida así terminada en este canal. Termina una o elige otra de este servidor con `game`.',
  'history.noSuchGame':
    'Este servidor no tiene ninguna partida terminada con ese ID. Elige una de la lista o copia el ID que aparece bajo un resultado.',
  'history.noResult': 'sin resultado',
  'history.draw': 'empate',
  'history.won': 'ganó {side}',
  'replay.heading': 'Partida `{id}`, jugada {move} de {moves}',
  'replay.button': 'Repetición',
  'replay.button.file': 'Archivo de texto',
  'replay.file': '`star-pickers replay {name}` reproduce esta partida en una terminal.',
  'replay.file.alt': 'La configuración y las jugadas de la partida',
  'command.replay': 'Repasa jugada a jugada una partida terminada aquí',
  'command.replay.game':
    'El ID que aparece bajo un resultado; por defecto, la última partida de este canal',

  // Reviews
  'review.button': 'Análisis',
  'review.nothing':
    'En esa partida no hubo decisiones que analizar. Puedes repasarla con `/replay`.',
  'review.progress': 'Analizando la partida… {bar} {share, number, percent}',
  'review.heading': '**Análisis** de la partida `{id}`',
  'review.losses': 'Pérdidas frente al juego perfecto: {losses}',
  'review.loss.proven': '{stars, plural, one {# estrella} other {# estrellas}} (demostrado)',
  'review.loss.estimated':
    '{stars, plural, =0 {casi nada} one {cerca de # estrella} other {unas # estrellas}}',
  'review.turn': '**Captura {order}: ronda {round}, {seat}**',
  'review.turnInLeg': '**Captura {order}: ronda {round} de la vuelta {leg}, {seat}**',
  'review.took': '{who, select, you {Capturaste} other {Capturó}} {run}.',
  'review.missed': '{who, select, you {Fallaste} other {Falló}} en {cell}.',
  'review.swappedAndTook':
    '{who, select, you {Intercambiaste las filas **{r1}** y **{r2}** y luego capturaste} other {Intercambió las filas **{r1}** y **{r2}** y luego capturó}} {run}.',
  'review.swappedAndMissed':
    '{who, select, you {Intercambiaste las filas **{r1}** y **{r2}** y luego fallaste} other {Intercambió las filas **{r1}** y **{r2}** y luego falló}} en {cell}.',
  'review.better': 'Mejor opción, por {loss}: {play}.',
  'review.flawless': 'Nada salió mal: ninguna captura fue claramente peor que la mejor.',
  'review.method':
    'La pérdida de cada turno es lo que costó en la diferencia final; los totales son su suma. Turnos demostrados: {proven} de {turns}{estimated, plural, =0 {} other {; el resto son estimaciones}}.',
  'review.button.lesson': 'Repetición desde {order}',
  'review.button.try': 'Inténtalo',
  'review.winLost':
    '{side} tenía una victoria demostrada y la dejó escapar con la captura {order}.',
  'review.noWinLost': 'No se demostró que ninguna captura echara a perder una partida ganada.',
  'review.threwAway': 'Eso convirtió una victoria demostrada en derrota. Para ganar: {play}.',
  'review.chanceFell':
    'La probabilidad de ganar de {side} bajó aproximadamente del {before, number, percent} al {after, number, percent}. Mejor opción: {play}.',
  'review.duelMethod':
    'Las probabilidades suponen buen juego de ambos bandos. Turnos demostrados: {proven} de {turns}{estimated, plural, =0 {} other {; el resto son estimaciones}}.',
  'review.chart.chances': 'Probabilidad de ganar, con buen juego tras cada captura',
  'review.alt.chances':
    'Gráfico de líneas de la probabilidad de ganar de {side}, captura a captura. Empieza en {start, number, percent}, varía entre {lowest, number, percent} y {highest, number, percent} y termina en {end, number, percent}.',
  'review.chart.title': 'Diferencia final de estrellas, con juego perfecto',
  'review.chart.axis': 'Capturas hechas',
  'review.chart.ahead': 'Ventaja de {side}',
  'review.alt.lead': '{stars, plural, =0 {empate} other {# a favor de {side}}}',
  'review.alt.flat': 'Gráfico de líneas de la ventaja, captura a captura. Se mantiene en {lead}.',
  'review.alt.course':
    'Gráfico de líneas de la ventaja, captura a captura. Empieza en {start}, varía entre {highest} y {lowest} y termina en {end}.',
  'review.drawnSwapped': 'El tablero aparece con las filas {r1} y {r2} intercambiadas.',
  'review.why.reply': 'La jugada que se hizo permite la respuesta {runs}: +{stars}.',
  'review.why.laterReply':
    'Aun con las mejores capturas después, la jugada que se hizo permite la respuesta {runs}: +{stars}.',
  'review.why.ends': 'Así la partida termina {own} a {theirs}.',
  'review.why.finishes': 'La mejor jugada gana antes de que el otro bando vuelva a capturar.',
  'review.why.denies':
    'La mejor jugada {stars, plural, =0 {no le deja nada} other {solo le deja #}} al otro bando.',
  'review.why.gains':
    'La mejor jugada captura {better} hasta el final de su ronda, en vez de {played}.',
  'command.review': 'Mira dónde se ganó y se perdió una partida terminada de Star Pickers',

  // Ratings and stats
  'ratings.changes': 'Puntuaciones: {changes}',
  'ratings.unchanged': 'No cambió ninguna puntuación.',
  'ratings.pending': 'Las puntuaciones aparecerán pronto en `/stats`.',
  'ratings.provisional':
    'El signo ? indica una puntuación provisional: hay pocas partidas, o pocas recientes, para saberla con certeza. Desaparece al jugar más partidas puntuables.',
  'stats.unranked':
    'Aún sin puesto: {games} de {gamesNeeded} partidas puntuables, contra {opponents} de {opponentsNeeded} personas distintas',
  'stats.versus': '**Contra** {opponent}',
  'stats.versusLatest': '**Contra** {opponent}, en sus últimos {games} enfrentamientos',
  'stats.neverMet': 'Aún no ha contado ninguna partida contra {opponent}.',
  'stats.ownOpponent': 'Nadie tiene historial contra sí mismo. Elige a otra persona en `opponent`.',
  'stats.chart.alt':
    'Gráfico de líneas de la puntuación en {games, plural, one {# partida puntuable} other {# partidas puntuables}} desde el {since}: de {start} a {end}, con un máximo de {highest} y un mínimo de {lowest}.',
  'leaderboard.unranked':
    '**Aún sin puesto**: hacen falta {games} partidas puntuables, contra {opponents} personas distintas',
  'leaderboard.ownUnranked':
    'Tienes {score}, pero aún no tienes puesto. `/stats` muestra cuánto te falta.',
  'command.stats.opponent': 'Muestra también el historial contra esta persona',
  'stats.none':
    '{person} aún no ha terminado ninguna partida ni ha probado `/puzzle` en este servidor.',
  'stats.heading': '**Estadísticas** de {person}',
  'stats.rating': 'Puntuación: **{rating}**',
  'stats.titles': '🏆 Arenas ganadas: **{titles}**',
  'stats.noRating': 'Puntuación: aún no hay',
  'stats.tally':
    '{title}: {wins, plural, one {# victoria} other {# victorias}}, {draws, plural, one {# empate} other {# empates}}, {losses, plural, one {# derrota} other {# derrotas}}',
  'stats.againstComputer': 'Contra la máquina en nivel {level}',
  'stats.streak':
    'Racha de acertijos: {days, plural, one {# día} other {# días}} (récord: {longest})',
  'stats.recent': '**Partidas recientes**, para `/replay`',
  'stats.game.wins': '`{id}` {game}, victoria, {when}',
  'stats.game.draws': '`{id}` {game}, empate, {when}',
  'stats.game.losses': '`{id}` {game}, derrota, {when}',
  'stats.game.uncounted': '`{id}` {game}, no contó, {when}',
  'stats.seasons':
    '👑 Ganó {count, plural, one {la temporada} other {las temporadas}} **{seasons}**',
  'stats.highestBeaten': 'Nivel más alto vencido: **{level}**',
  'stats.practice': 'Acertijos de práctica resueltos: {solved} de {tried}',
  'leaderboard.ratings': 'Puntuaciones',
  'leaderboard.streaks': 'Rachas de acertijos',
  'leaderboard.heading': '**{title}**{page, plural, =1 {} other {, página #}}',
  'leaderboard.days': '{days, plural, one {# día} other {# días}}',
  'leaderboard.empty': 'Aquí aún no hay nadie.',
  'leaderboard.own': 'Tu puesto: **{place}**, con {score}',
  'leaderboard.enter.ratings': 'Desafía a alguien con `/play` para tener puntuación.',
  'leaderboard.enter.streaks': 'Resuelve el `/puzzle` de hoy para empezar una racha.',
  'command.stats': 'La puntuación y el historial de un jugador',
  'command.stats.user': 'De quién; por defecto, los tuyos',
  'command.leaderboard': 'Las puntuaciones y rachas de acertijos de este servidor',

  // The daily puzzle
  'puzzle.heading': '**Acertijo del {date}**',
  'puzzle.next': 'El próximo acertijo llega {when}.',
  'puzzle.streak': 'Racha: {days, plural, one {# día} other {# días}}.',
  'puzzle.sharedSolved': '¡Resuelto {tries, plural, =1 {al primer intento} other {en # intentos}}!',
  'puzzle.sharedFailed': 'Sin resolver. ¿Puedes hacerlo mejor?',
  'puzzle.button.try': 'Probar el acertijo de hoy',
  'puzzle.button.another': 'Otro',
  'daily.heading': '🧩 **Acertijo del {date}**\nJuegas y ganas. Tienes tres intentos.',
  'daily.solvers':
    'El de ayer lo {count, plural, one {resolvió # persona} other {resolvieron # personas}}.',
  'daily.streak': '🔥 Racha de este servidor: **{days, plural, one {# día} other {# días}}**',
  'daily.noStreak': 'Quien lo resuelva primero empezará una racha para este servidor.',
  'daily.moved': 'El acertijo diario se publicará aquí; el próximo, {when}.',
  'daily.cannotPost':
    'No puedo publicar en {channel}, así que no cambió nada. Dame allí los permisos **Ver canal** y **Enviar mensajes**, o elige otro canal.',
  'daily.notNow':
    'Discord no me dejó publicar en {channel}, así que no cambió nada. Vuelve a intentarlo en un momento.',
  'daily.inTries': '{tries, plural, =1 {Primer} =2 {Segundo} other {Tercer}} intento: {people}',
  'puzzle.practice': '**Acertijo de práctica, nivel {level} de {levels}**',
  'puzzle.try': 'intento {number} de {tries}',
  'puzzle.pickers':
    'Cada bando hace tres capturas por ronda: hasta 3 en horizontal, hasta 6 en cualquier dirección y luego cualquier serie, tras un intercambio si quiere.',
  'command.puzzle': 'Prueba el acertijo de hoy, en privado: juegas y ganas',

  // Screen readers
  'describe.row': 'fila {y}: {runs}',
  'describe.rowChoice': 'Fila {y}',
  'describe.number':
    '{count, plural, =1 {una} =2 {dos} =3 {tres} =4 {cuatro} =5 {cinco} =6 {seis} =7 {siete} =8 {ocho} =9 {nueve} =10 {diez} =11 {once} =12 {doce} =13 {trece} =14 {catorce} =15 {quince} =16 {dieciséis} other {#}}',
  'describe.letters': '{count, plural, =1 {{letter}} other {{number} {letter}}}',
  'describe.gaps': '{count, plural, =1 {hueco} other {{number} huecos}}',
  'ring.describe.vacant':
    '{count, plural, one {{number} casilla libre} other {{number} casillas libres}}',
  'ring.describe.owned':
    '{count, plural, one {{number} casilla} other {{number} casillas}} de {owner}',
  'ring.rolled': '{mover} **sacó un {die}**.',
  'ring.rolledAndClaimed': '{mover} **sacó un {die}**: una casilla más.',
  'ring.goal': 'Tira el dado para caer en casillas libres y consigue {needed} antes que nadie.',
  'describe.newGame': 'Esa partida terminó y aquí empezó otra. `/stats` muestra tus resultados.',
  'describe.button': 'Describir con palabras',
  'describe.again': 'Actualizar',
  'describe.column': 'columna {y}: {runs}',
  'describe.columns': 'Leer las columnas',
  'describe.rows': 'Leer las filas',
  'command.describe': 'Para lectores de pantalla: la partida en palabras, con menús para jugarla',
  'command.describe.puzzle': 'Describe el acertijo de hoy en vez de la partida',
  'command.describe.columns': 'Leer el tablero por columnas, para ver qué uniría un intercambio',
  'command.describe.exercise':
    'Describe la última lección o ejercicio que abriste, o empieza las lecciones',

  // Privacy
  'forget.question':
    '**¿Olvidarte en todos los servidores?** Esto borra tus puntuaciones, estadísticas y rachas, y te saca de todas las partidas, arenas y desafíos. No se puede deshacer.\nSi un servidor te ha vetado, el veto se mantiene.',
  'forget.button': 'Olvídame',
  'forget.done': 'Ya te olvidé. Los mensajes publicados en Discord se quedan como están.',
  'forget.liveGames': 'Antes te rendirás en estas partidas, o las dejarás: {games}',
  'command.forget': 'Borra lo que el bot guarda sobre ti; antes pide confirmación',
  'command.mod': 'Moderar las partidas de este servidor',
  'command.mod.user': 'Qué miembro',
  'command.mod.days': 'Por cuántos días; si se omite, hasta que lo levantes',
  'command.mod.game': 'El id de una partida terminada',
  'command.mod.bar': 'Impedir que alguien juegue en este servidor',
  'command.mod.unbar': 'Dejar que alguien vuelva a jugar',
  'command.mod.void': 'Anular lo que dio una partida terminada; pregunta antes',
  'command.mod.refund':
    'Anular las victorias puntuables y los títulos de esta temporada; pregunta antes',
  'command.mod.season': 'Terminar la temporada y reiniciar las puntuaciones; pregunta antes',
  'command.mod.games': 'Qué se está jugando, o qué ha jugado un miembro',
  'command.mod.log': 'Lo último que han hecho admins y anfitriones',
  'command.leaderboard.season': 'El número de una temporada pasada',
  'mod.notModerator':
    '`/mod` es para quien tiene Gestionar servidor, Moderar miembros o Administrador.',
  'mod.barred':
    'La moderación de este servidor te ha vetado para jugar aquí. Aún puedes mirar y usar `/forget`.',
  'mod.playerBarred': '{person} tiene vetado jugar aquí.',
  'mod.bar.bot': 'Los bots no juegan, así que no hay nada que vetar.',
  'mod.bar.moderator': '{person} puede usar `/mod`, así que no se le puede vetar.',
  'mod.bar.done':
    '{person} tiene veto y sale de clasificaciones, salas, rotaciones y arenas. Sus desafíos se retiran y sus partidas en curso de uno contra uno se anulan.',
  'mod.bar.until': 'El veto termina {when}.',
  'mod.bar.forGood': 'El veto dura hasta `/mod unbar`.',
  'mod.unbar.notBarred': '{person} no tiene ningún veto aquí.',
  'mod.unbar.done': '{person} puede volver a jugar, y recupera su historial.',
  'mod.isVoid': '🚫 La moderación ha anulado esta partida, así que no cuenta.',
  'mod.void.unknown':
    'Este servidor no tiene ninguna partida terminada {id}. Elige una sugerencia, o busca el id en un resultado o con `/mod games`.',
  'mod.void.already': 'La partida `{id}` ya está anulada.',
  'mod.void.question':
    '**¿Anular la partida `{id}`?** {game}: {people}\nSale de los recuentos de sus jugadores, y de su arena si sigue en curso. Se pierde el puesto en la clasificación que dependiera de ella. No se puede deshacer.',
  'mod.void.past': 'Es de una temporada pasada, así que ninguna puntuación cambia.',
  'mod.void.done': 'La partida `{id}` queda anulada.',
  'mod.refund.nothing': '{person} no tiene victorias puntuables ni títulos esta temporada.',
  'mod.refund.question':
    '**¿Compensar a los rivales de {person}?** Victorias puntuables de esta temporada que se anulan: {games}. Títulos que se retiran: {titles}. Se deshace el cambio de puntuación de todos en esas partidas. No se puede deshacer.',
  'mod.refund.working': 'Anulando esas partidas…',
  'mod.refund.done':
    'Hecho. Victorias de {person} anuladas: {games}. No conserva títulos de esta temporada. Para impedir que juegue, usa `/mod bar`.',
  'mod.games.heading': '**En curso**',
  'mod.games.none': 'No hay partidas, arenas ni desafíos en curso.',
  'mod.games.versus': '{first} contra {second}',
  'mod.games.arena': '{channel} · Arena · Participantes: {people}',
  'mod.games.challenge': 'Desafío',
  'mod.games.opponents':
    '**Rivales más frecuentes** en las últimas partidas puntuables de la temporada ({games})',
  'mod.games.opponent': '{person}: ganó {wins} de {games}',
  'mod.log.heading':
    '**Lo que han hecho admins y anfitriones**, de lo más reciente a lo más antiguo',
  'mod.log.empty': 'Ningún admin ni anfitrión ha hecho aún nada que registrar.',
  'mod.log.bar': '{by} vetó a {person}{detail, select, 0 {} other { (días: {detail})}}',
  'mod.log.unbar': '{by} levantó el veto de {person}',
  'mod.log.void': '{by} anuló la partida `{detail}`',
  'mod.log.refund': '{by} anuló las victorias de {person} ({detail})',
  'mod.log.season': '{by} terminó la temporada {detail}',
  'mod.log.settings': '{by} cambió `{detail}`',
  'mod.log.reset': '{by} reinició la partida `{detail}` en {channel}',
  'mod.log.remove': '{by} sacó a {person} en {channel}',
  'season.question':
    '**¿Terminar la temporada {season}?** Su tabla final se publicará en este canal y se guardará. Las puntuaciones empiezan de cero; los recuentos y las rachas se quedan. No se puede deshacer.',
  'season.over': '**¡La temporada {season} ha terminado!**',
  'season.won': '👑 {people} {count, plural, one {la gana} other {comparten la victoria}}.',
  'season.noWinner': 'Nadie logró un puesto, así que no hay ganador.',
  'season.next':
    'Empieza la temporada {next}, con puntuaciones nuevas. La tabla completa: {command}',
  'season.alreadyOver': 'La temporada {season} ya terminó, así que nada ha cambiado.',
  'season.unknown': 'Esa temporada no existe. Estamos en la temporada {season}.',
  'season.title': '{title}, temporada {season}',
  'limit.pings': 'Ya le has desafiado tres veces en diez minutos. Podrás otra vez {when}.',
  'limit.threads':
    'Has empezado diez partidas en hilos nuevos en diez minutos. Podrás empezar otra {when}, o pulsa Revancha ahora.',
  'limit.request': 'Acabas de pedirlo. Podrás pedirlo otra vez {when}.',
  'limit.requestInGame':
    'Acabas de pedirlo. Podrás pedirlo otra vez tras la próxima jugada, o {when}.',
  'reset.question':
    '**¿Reiniciar esta partida puntuable?** Has jugado en ella, así que es una derrota para {side} y cuesta puntuación a sus jugadores.',
  'command.games': 'Tus partidas en curso y desafíos abiertos, estén donde estén',
  'command.learn': 'Aprende a jugar en cinco lecciones cortas, en privado',
  'games.heading': '**Tus partidas y desafíos**',
  'games.none': 'No tienes partidas en curso ni desafíos abiertos. Empieza con `/play`.',
  'games.yourMove': '**Te toca**',
  'games.paused': 'En pausa',
  'games.inLobby': 'aún sin empezar',
  'games.against': '{game} vs. {rival}',
  'games.closes': 'se cierra {when}',
  'games.lapses': 'caduca {when}',
  'games.yourChallenge': 'Tu desafío: {rival}',
  'games.challengedBy': '**{person} te desafía**',
  'games.button.cancel': 'Cancelar {number}',
  'reminder.late': '{who}, te toca. Tu turno empezó {when}.',
  'reminder.clock': '⏱ {who}, te toca, y tu tiempo se acaba {when}.',
  'reminder.idle': '{who}, te toca. Si nadie juega, esta partida se cierra {when}.',
  'exercise.task':
    'Juegas y ganas: ve por delante cuando ya no se toquen letras iguales. Si hay empate, gana quien capturó en último lugar.',
  'exercise.score': 'Marcador: Tú {you} – Máquina {computer}',
  'exercise.maySwap': 'antes puedes intercambiar dos filas',
  'exercise.seat': 'Tu {picker}',
  'exercise.youTook': 'Capturaste {runs}.',
  'exercise.computerTook': 'La máquina capturó {runs}.',
  'exercise.youTake': 'Capturas {runs}.',
  'exercise.computerTakes': 'La máquina captura {runs}.',
  'exercise.solved': '**¡Resuelto!**',
  'exercise.failed': '**Esta vez no.**',
  'exercise.youWin': '**Ganas.**',
  'exercise.tieBreak': 'Si hay empate, gana quien capturó en último lugar.',
  'exercise.slip': 'Tu captura n.º {number} dejó escapar la victoria: {runs}.',
  'exercise.step': '**Solución, paso {step} de {steps}**',
  'exercise.closed':
    'Ese intento ya terminó. `/puzzle` muestra el acertijo de hoy y `/learn`, las lecciones.',
  'exercise.movedOn': 'Ya avanzaste desde ese mensaje, así que no se jugó nada.',
  'exercise.button.again': 'Reintentar',
  'exercise.button.solution': 'Solución',
  'exercise.button.result': 'Mi resultado',
  'learn.button': 'Aprender',
  'learn.button.next': 'Siguiente lección',
  'learn.heading': '**Lección {lesson} de {lessons}**',
  'learn.useNumbers': 'Cada número de la imagen es una captura: pulsa su botón.',
  'learn.useMenus':
    'Elige una captura en el primer menú. (1, 2) es la fila 1, columna 2, contando desde 0.',
  'learn.wrong': '❌ Capturaste {runs}, así que la lección vuelve a empezar.',
  'learn.run.text':
    'Cada letra es una estrella, y una captura se lleva una serie de letras iguales. Llévate 3 estrellas en una captura.',
  'learn.run.why':
    'Una captura va desde donde empieza hasta la última letra igual, así que empieza en la primera B.',
  'learn.pickers.text':
    'Una ronda son tres capturas: el Iniciado toma hasta 3 en horizontal, el Padawan hasta 6 en horizontal o vertical y el Maestro cualquier serie. Llévate las 10 estrellas.',
  'learn.pickers.why':
    'Cada captura debe llevarse una serie entera, y en la primera solo cabe AAA.',
  'learn.swap.text':
    'Antes de la última captura de la ronda, el Maestro puede intercambiar dos filas cualesquiera. Intercambia para alinear las tres A y captúralas.',
  'learn.swap.why':
    'La C corta la serie: intercambia las filas 2 y 3 y captura las A desde arriba.',
  'learn.end.text':
    'Un duelo termina en cuanto no se tocan letras iguales: gana quien tiene más estrellas y, si hay empate, quien capturó en último lugar. Pierdes por 4, así que elige cuándo terminarlo.',
  'learn.end.why':
    'Así el duelo termina contigo por detrás: captura primero las dos estrellas sueltas y, al final, las dos A.',
  'learn.nothing.text':
    'Lo que dejes será para la máquina, y un intercambio también puede separar una serie. Gana ahora, sin dejar letras iguales que se toquen.',
  'learn.nothing.why':
    'Así la máquina queda por delante o con un par que capturar: separa las B con un intercambio y captura AAA.',
  'learn.done': 'Ese es todo el juego. Ya puedes jugar un duelo.',
  'web.button.open': 'Abrir tablero',
  'web.button.close': 'Cerrar',
  'web.button.leave': 'Salir de este tablero',
  'web.button.putBack': 'Devolver las filas',
  'web.link':
    'Este enlace abre el tablero en tu navegador. Es solo tuyo, funciona una vez y caduca {when}.',
  'web.watching':
    'Estás mirando. Aquí solo juega quien tiene un bando a su nombre; los demás juegan en Discord.',
  'web.movedOn': 'La partida ya había avanzado, así que eso no se jugó.',
  'web.tryIsOver': 'Ese intento ha terminado.',
  'web.refused.link':
    'Este enlace ya se usó, ha caducado o está incompleto. Pulsa «Abrir tablero» en Discord para obtener otro.',
  'web.refused.session':
    'Ya no tienes acceso aquí a este tablero. Pulsa «Abrir tablero» en Discord para obtener otro enlace.',
  'web.refused.key':
    'Esta página necesita el enlace completo que Star Pickers mostró al arrancar por última vez.',
  'web.refused.windows':
    'Tienes ventanas más recientes abiertas, así que esta se ha detenido. Recarga para jugar aquí.',
  'web.refused.message': 'El servidor no entendió a esta página. Recárgala.',
  'web.wait.tooFast': 'Demasiado a la vez. Reintentando…',
  'web.wait.full': 'El servidor está lleno. Reintentando…',
  'web.wait.cutOff': 'Sin conexión. Reintentando…',
  'web.home.intro':
    'Cada letra es una estrella. Captura series de letras iguales y ve por delante cuando ya no se toquen letras iguales.',
  'web.home.level': 'Nivel de la máquina',
  'web.home.twoPlayers': 'Dos jugadores',
  'web.home.puzzle': 'Acertijo de hoy',
  'web.home.goOn': 'Partidas por continuar',
  'web.you': 'Tú',
  'web.player': 'Jugador',
  'web.board': 'Tablero',
  'web.cell': '{content}, fila {y}, columna {x}',
  'web.handle': 'Intercambiar la fila {y}',
  'web.endsGame': 'termina la partida',
  'web.reallyNothing': '¿No capturar nada en esta jugada?',
  'web.tapStar': 'Toca una estrella para ver su serie.',
  'web.tapAgain': 'Tócala otra vez para capturar lo iluminado.',
  'web.chooseWay': '¿Horizontal o vertical? Toca la serie que quieras.',
  'web.maySwap': 'Para intercambiar antes, arrastra una fila por su número.',
  'web.secondRow': '¿Con cuál intercambiar la fila {y}? Toca su número.',
  'web.swapped': 'Filas {r1} y {r2} intercambiadas. No se juega nada hasta que captures.',
  'web.help.pick':
    'Una captura toma una serie de una letra, hacia la derecha o hacia abajo. Toca una estrella dos veces o desliza el dedo por su serie.',
  'web.help.round':
    'Cada personaje tuyo hace una captura por ronda. El Maestro puede intercambiar antes dos filas: arrastra una por su número o toca dos números.',
  'web.help.duel':
    'La partida termina cuando no se tocan letras iguales, y una bandera marca la captura que la terminaría. Gana quien tiene más estrellas y, si hay empate, quien capturó último.',
  'web.help.stars': 'Cada letra es una estrella, y gana el bando que captura más.',
  'web.help.keys':
    'Teclado: las flechas mueven, Intro elige y juega, y Escape vuelve atrás. Con una estrella elegida, Derecha o Abajo fija la dirección. Los números de fila están a la izquierda.',
  'web.help.ring':
    'A avanza en el sentido de las agujas del reloj y B al revés. Si todas las casillas tienen dueño y nadie tiene bastantes, hay empate.',
  'web.timeLeft': 'Tiempo restante',
  'web.step': 'Jugada {move} de {moves}',
};
