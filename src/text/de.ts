import type { Catalogue } from './languages.js';

/**
 * German. Machine-made; no native speaker has reviewed it.
 *
 * Glossary: star = Stern; pick (noun, verb) = Pick, picken; picker = Picker; take = nehmen;
 * move = Zug; run = Kette; swap = Tausch, tauschen; round = Runde; leg = Durchgang; game = Spiel;
 * row, column = Zeile, Spalte; cell = Feld; across, down = waagerecht, senkrecht; board = Brett;
 * Youngling, Padawan, Master = Jüngling, Padawan, Meister; Sith, Jedi = Sith, Jedi;
 * side/team = Seite/Team; host = Host; clock = Uhr; stand-in = Vertretung; lapse = verpasster Zug;
 * duel = Duell; rated = gewertet; rating = Wertung; take back = zurücknehmen; resign = aufgeben;
 * reset = zurücksetzen; arena = Arena; challenge = Herausforderung; rematch = Revanche;
 * hint = Tipp; review = Analyse; replay = Replay; puzzle = Rätsel; streak = Serie.
 * Players are addressed as "du".
 *
 * A team's name may be singular or plural, so {side} is never the subject of a verb. The names of
 * the computer and of a former player have no article, so that they fit any case.
 */
export const de: Catalogue = {
  // Punctuation
  quote: '„{text}“',
  'list.comma': ', ',
  'list.betweenSentences': ' ',
  'list.more': '{shown} und {hidden} weitere',

  // Names
  'name.everyone': 'alle',
  'name.forgotten': 'Ex-Spieler',
  'name.open': 'offen für alle',
  'name.computer': 'Computer',
  'name.computerAtLevel': 'Computer ({level})',
  'name.computerSide': 'Computer',
  'name.computerSideAtLevel': 'Computer ({level})',
  'level.easy': 'leicht',
  'level.medium': 'mittel',
  'level.hard': 'schwer',
  'level.expert': 'Experte',
  'style.plain': 'schlicht',
  'style.colour': 'farbig',
  'style.picture': 'Bild',
  'permission.ViewChannel': 'Kanal anzeigen',
  'permission.SendMessages': 'Nachrichten senden',
  'permission.SendMessagesInThreads': 'Nachrichten in Threads senden',
  'permission.gap':
    'Hier fehlt mir: {permissions}. Befehle und Buttons funktionieren, aber ich kann nicht von selbst posten: Uhren pausieren, „Für mich würfeln“ ist aus, und inaktive Spiele enden ohne Hinweis.',
  'permission.CreatePublicThreads': 'Öffentliche Threads erstellen',
  'permission.AttachFiles': 'Dateien anhängen',
  'permission.ReadMessageHistory': 'Nachrichtenverlauf anzeigen',
  'permission.lacking':
    'Mir fehlt hier **{permission}**, {name, select, AttachFiles {daher sind meine Bretter Text statt Bilder} ReadMessageHistory {daher poste ich nach einer Störung vielleicht etwas doppelt} SendMessages {daher kann ich im Kanal dieses Threads nicht posten} other {daher bekommen `/play` und Arenen keine Threads}}.',
  'permission.noBot':
    'Dieser Server hat meine Befehle, aber nicht meinen Bot, daher kann ich weder Threads erstellen noch von selbst posten. Ein Admin kann ihn mit diesem Link hinzufügen: {link}',

  // Any game's board
  'table.lastMove': 'Letzter Zug: {move}',
  'table.next': '**Am Zug: {seat}**, {who}',
  'table.mover': '{person} ({seat})',
  'table.computerMover': '🤖 {seat}',
  'table.standIn': 'Die Vertretung für {seat}',
  'table.lateMove': 'Zeit um! {move}',
  'table.team': '{side}: {people}',
  'table.roleTeam': '{role}: {people} ({side})',
  'table.paused': '⏸ **Pause.** Die Uhr steht. Wer mitspielt, kann fortsetzen.',
  'table.cannotPost':
    'Ich kann hier nicht von selbst posten. Ein Admin kann mir „Kanal anzeigen“ und „Nachrichten senden“ geben oder mein Timeout aufheben. In privaten Threads: Erwähne mich.',
  'table.rated': 'Gewertet',
  'table.unrated': 'Ungewertet',
  'table.practice': 'Training, ungewertet',
  'table.nextPerson': '**Am Zug: {who}**',
  'table.endIsNear': 'Fast vorbei',
  'clock.held': 'Die Uhr steht, bis ich hier posten kann.',
  'clock.standIn':
    '⏱ Vertretung zieht {when}{lapses, plural, =0 {} one { (# Zug verpasst; bei {limit} in Folge verloren)} other { (# Züge in Folge verpasst; bei {limit} verloren)}}',
  'clock.forfeit':
    '⏱ Niederlage für {side} {when} ({lapses, plural, one {# Zug} other {# Züge}} in Folge verpasst; bei {limit} verloren)',
  'clock.unplayed': '⏱ Ohne Zug {when} wird dieses Spiel annulliert.',
  'clock.none': 'Ohne Uhr',
  'clock.perMove': '{time} pro Zug',
  'button.join': '{side} beitreten',
  'button.computer': 'Computer spielt {side}',
  'button.help': 'Anleitung',
  'button.accept': 'Annehmen',
  'button.decline': 'Ablehnen',
  'button.cancel': 'Abbrechen',
  'button.resign': 'Aufgeben',
  'button.playComputer': 'Gegen den Computer',
  'button.again': 'Neu starten',
  'button.rematch': 'Revanche',
  'button.bothSides': 'Beide Seiten spielen',
  'button.thisSide': 'Diese Seite spielen',
  'button.more': 'Mehr',
  'button.enter': 'Beitreten',
  'button.leave': 'Verlassen',
  'button.start': 'Starten',
  'button.pause': 'Pause',
  'button.resume': 'Fortsetzen',
  'button.undo': 'Zurücknehmen',
  'button.share': 'Teilen',
  'button.first': 'Anfang',
  'button.back': 'Zurück',
  'button.next': 'Weiter',
  'button.last': 'Ende',
  'button.confirm': 'Bestätigen',
  'button.nextLevel': 'Nächste Stufe: {level}',

  // What happened
  'event.joined': '{person} spielt jetzt für {side}.',
  'event.left': '{person} spielt nicht mehr für {side}.',
  'event.seated': '**{side}**: {people}',
  'event.removed': '{host} hat {person} aus der Rotation für {side} entfernt.',
  'event.dropped':
    '{person} hat zwei Züge in Folge verpasst und spielt erst nach einem neuen `/join` wieder für {side}.',
  'event.paused': '{person} hat das Spiel pausiert.',
  'event.unpaused': '{person} hat das Spiel fortgesetzt.',
  'event.tookBack': '{person} hat den letzten Pick von {side} zurückgenommen.',
  'event.askedToJoin': '{asked}: Darf {person} für {side} mitspielen?',
  'event.votedToResign':
    '{person} will mit `/resign` für {side} aufgeben (bisher {votes} von {needed} Stimmen).',
  'event.playsBothSides': '{person} spielt jetzt beide Seiten, also ist das ein Trainingsspiel.',
  'event.playsComputer':
    '{person} spielt jetzt gegen den Computer, also ist das ein Trainingsspiel.',
  'event.invitedComputer': '{person} lässt den Computer für {side} spielen.',
  'event.resumed': 'Nach einer Unterbrechung geht es weiter. Niemand hat dadurch Zeit verloren.',
  'event.clearedDamaged':
    '{person} hat diesen Kanal zurückgesetzt. Das unlesbare Spiel wurde gesichert, und ein neues kann beginnen.',

  // Results
  'result.resigned': 'Das Spiel endet durch Aufgabe von {side}.',
  'result.forfeited': 'Niederlage für {side}: {limit} Züge in Folge verpasst.',
  'result.reset': '{person} hat das Spiel zurückgesetzt.',
  'result.expired':
    '{days, plural, one {# Tag} other {# Tage}} ohne Zug, daher wurde das Spiel beendet.',
  'result.channelDeleted': 'Der Kanal wurde gelöscht und das Spiel damit beendet.',
  'result.voided': 'Die Arena konnte nicht auf dieses Spiel warten, daher zählt es nicht.',
  'result.ratedLoss': 'Im gewerteten Spiel ist das eine Niederlage für {side}.',
  'result.win': '**Spiel vorbei!**\n**Sieg für {side}!**',
  'result.draw': '**Spiel vorbei!**\n**Unentschieden!**',
  'result.winners': 'Gut gespielt, {people}!',
  'result.hints': 'Genutzte Tipps: {counts}',
  'result.id': 'Spiel `{id}`',
  'result.unplayed':
    '**Spiel vorbei!** Es endete, bevor beide gezogen hatten, und zählt nicht. {person} ist bis zum erneuten Beitritt raus aus der Arena.',
  'result.removed': '**Spiel vorbei!** Jemand wurde aus dem Spiel genommen, daher zählt es nicht.',
  'result.personResigned': '{person} gibt auf.',
  'result.others': 'Danke fürs Mitspielen, {people}.',

  // Refusals at any table
  'refusal.noGame':
    'In diesem Kanal läuft kein Spiel. Probier `/play`, oder ein Host startet eins mit `/start stars` oder `/start ring`.',
  'refusal.gameOver':
    'Das Spiel ist vorbei. Ein Host kann mit `/start stars` oder `/start ring` ein neues starten.',
  'refusal.gameRunning':
    'Hier läuft schon {game}. Sieh es dir mit `/board` an, beende es mit `/reset` oder starte in einem anderen Kanal oder Thread.',
  'refusal.otherGame':
    'In diesem Kanal läuft {game}, da passt der Befehl nicht. Zieh mit `{command}`.',
  'refusal.oldGame': 'Das gehört zu einem früheren Spiel. `/board` zeigt das aktuelle.',
  'refusal.tooLate':
    'Zu spät: Der Zug ist schon gemacht, oder es wurde etwas zurückgenommen. Nutze das neueste Brett oder `/board`.',
  'refusal.repeated': 'Das ist schon erledigt. `/board` zeigt das Spiel.',
  'refusal.unknownControl':
    'Diesen Befehl oder dieses Bedienelement kenne ich nicht. `/help` zeigt, was ich kann.',
  'refusal.outOfDate':
    'Dieses Bedienelement ist veraltet. `/board` zeigt den Stand der Partie und `/help`, was ich kann.',
  'refusal.badOption':
    '`{option}` fehlt oder hat einen Wert, den ich nicht kenne. Starte Discord neu, um die Befehle zu aktualisieren, und versuch es noch mal.',
  'refusal.notHost':
    'Nur Admins (alle mit „Server verwalten“) können Spiele starten oder zurücksetzen. Frag einen; mit `/settings host_role` können sie es auch anderen erlauben.',
  'refusal.notHostRole':
    'Nur Admins und Leute mit der Rolle {role} können Spiele starten oder zurücksetzen. Frag jemanden von ihnen.',
  'refusal.resetChallenge':
    'Dieses Spiel kommt von `/play` oder aus einer Arena. Wer mitspielt, beendet es mit `/resign`. Zurücksetzen kann es nur ein Admin.',
  'refusal.resetOthers':
    'Das ist nicht dein Spiel. Zurücksetzen kann es, wer mitspielt, es gestartet hat oder Admin ist – und {when} auch du, falls bis dahin niemand zieht.',
  'refusal.resetKept':
    'Das ist nicht dein Spiel, und es ist gewertet oder pausiert. Zurücksetzen kann es nur, wer mitspielt, es gestartet hat oder Admin ist.',
  'refusal.othersGame':
    'Das ist nicht dein Spiel. Frag die Person, die es gestartet hat, oder einen Admin.',
  'resign.question': 'Wirklich aufgeben? Dann gewinnt die andere Seite.',
  'resign.confirm': 'Ja, aufgeben',
  'refusal.notAdmin':
    'Nur Admins (alle mit „Server verwalten“) können `/settings` nutzen. Frag einen von ihnen.',
  'refusal.notPlaying': 'Du spielst hier nicht mit. Mit `/join` trittst du einer Seite bei.',
  'refusal.notJoined':
    'Du bist keiner Seite beigetreten, kannst also auch keine verlassen. Beitreten geht mit `/join`.',
  'refusal.cannotPost':
    'Dafür müsste ich in diesem Kanal von selbst posten, und das darf ich nicht. Ein Admin sieht mit `/settings`, was fehlt.',
  'refusal.tooOften':
    'Das waren viele Tipps, Analysen und Dateien in einer Minute. Frag {when} noch mal.',
  'refusal.expertBusy':
    'Der Computer ist mit anderen Spielen ausgelastet, auf der Stufe Experte müsstest du pro Zug etwa {seconds, number} s warten. Versuch es {when} noch mal, oder spiel jetzt auf einer leichteren Stufe.',
  'refusal.noRoomForComputer':
    'Diese Seite ist nicht mehr frei für den Computer. `/board` zeigt, wer spielt.',
  'refusal.botNamed':
    'Bei `{option}` steht ein Bot, der nicht ziehen kann. Gib eine Person, eine Rolle oder mich an, oder lass es weg.',
  'refusal.computerClash': 'Der Computer braucht eine eigene Seite. Lass eine für ihn frei.',
  'refusal.badClock':
    'Für `clock` gehen {min} bis {max} Sekunden pro Zug, oder 0 für ein Spiel ohne Uhr.',
  'refusal.barredFromThreads':
    'Dieses Spiel liefe in einem Thread, und du darfst hier nicht in Threads schreiben. Bitte einen Admin um **Nachrichten in Threads senden**.',
  'refusal.hasLeft':
    'Du hast in diesem Spiel gezogen und es verlassen. Mit `/join` kannst du wieder fragen wie alle anderen.',

  // Refusals about sides
  'move.playsForOtherSide':
    'Am Zug: {side}. Du spielst hier aber für {other}. Warte, bis du dran bist.',
  'move.lacksRole':
    'Am Zug: {side}. Für diese Seite fehlt dir die Rolle {owner}. Ein Admin kann sie dir geben.',
  'move.computersSide':
    'Am Zug: {side}. Diese Seite spielt der Computer. Er braucht nur einen Moment.',
  'move.sideIsClosed':
    'Am Zug: {side}. Diese Seite ist nur für {owner}. Mit `/board` kannst du zuschauen.',
  'move.sideIsTaken':
    'Am Zug: {side}. Diese Seite ist an {takers} vergeben. Mit `/join` bittest du um einen Platz; ist niemand mehr da, kann ein Host `/reset` nutzen.',
  'join.playsForOtherSide':
    'Du kannst {side} nicht beitreten: Du spielst hier für {other}. Solange du nicht gezogen hast, kommst du mit `/leave` wieder raus.',
  'join.lacksRole':
    'Du kannst {side} nicht beitreten: Dafür fehlt dir die Rolle {owner}. Ein Admin kann sie dir geben.',
  'join.computersSide': 'Du kannst {side} nicht beitreten: Diese Seite spielt der Computer.',
  'join.sideIsClosed':
    'Du kannst {side} nicht beitreten: Diese Seite ist nur für {owner}. Mit `/board` kannst du zuschauen.',
  'join.sideIsTaken':
    'Du kannst {side} nicht beitreten: Diese Seite ist an {takers} vergeben. Mit `/join` bittest du um einen Platz; ist niemand mehr da, kann ein Host `/reset` nutzen.',
  'side.leaveSparesWait': 'Falls du beigetreten warst, erspart `/leave` deinem Team das Warten.',
  'side.offerBothSides':
    'Willst du das Spiel allein ausprobieren? Als Host kannst du beide Seiten spielen.',
  'side.offerThisSide': 'Als Host kannst du diese Seite trotzdem spielen, als Training.',
  'side.teammatesMove':
    '{person} ist dran: Wer {side} mit `/join` beitritt, zieht reihum. Kommt kein Zug, kannst du {when} einspringen.',
  'side.alreadyJoined': 'Du spielst schon für {side}. `/board` zeigt, wer dran ist.',
  'side.alreadyAsked':
    'Du hast schon gefragt, ob du {side} beitreten darfst. Warte, bis dort jemand „Annehmen“ drückt; ist niemand mehr da, kann ein Host `/reset` nutzen.',
  'side.notAsking':
    'Diese Person wartet nicht mehr darauf, {side} beizutreten. `/board` zeigt die Teams.',
  'side.mayNotAccept': 'Annehmen kann nur, wer für {side} spielt. Überlass es dieser Seite.',
  'side.cannotLeave':
    'Für {side} spielst nur du, daher kannst du die Seite nicht verlassen. Mit `/resign` gibst du auf.',
  'side.youJoined': 'Du spielst jetzt für {side}. Das Brett zeigt die Teams.',
  'side.mayNotVote':
    'Fürs Aufgeben stimmen kann nur, wer beigetreten ist oder gezogen hat und noch für {side} spielt. Nutze erst `/join` oder frag das Team.',
  'side.alreadyResigning':
    'Deine Stimme zählt schon. Stand für {side}: {votes} von {needed}. Weitere aus deinem Team müssen auch `/resign` nutzen.',
  'side.hasPlayers':
    'Inzwischen spielt jemand für {side}. Um beide Seiten zu spielen, nutze `/reset` und starte neu.',
  'side.wait': 'Am Zug: {side}. Warte, bis du dran bist.',
  'side.betweenOthers': 'Dieses Spiel ist nur für {side} und {other}. Am Zug: {side}.',

  // Lobbies
  'lobby.heading': 'Gleich beginnt **{game}**. Drück „Beitreten“ und spiel mit!',
  'lobby.roleSide': '{side}: alle mit der Rolle {owner}, dazu andere zum Ausgleich',
  'lobby.empty': 'Noch ist niemand dabei.',
  'lobby.waiting': '**{count, plural, one {# Person} other {# Personen}}**: {people}',
  'lobby.terms':
    'Ein Host drückt „Starten“, und die Teams werden nach Wertung fair verteilt. {clock, plural, =0 {Es gibt keine Uhr.} other {Danach gibt es {time} pro Zug.}}',
  'lobby.entered': 'Du bist dabei. Es geht los, sobald ein Host „Starten“ drückt.',
  'lobby.left': 'Du hast die Lobby verlassen.',
  'lobby.removed': '{person} ist nicht mehr in der Lobby.',
  'lobby.alreadyIn': 'Du bist schon dabei. Es geht los, sobald ein Host „Starten“ drückt.',
  'lobby.noSeats': 'Beide Seiten sind schon vergeben. Mit `/play` startest du ein eigenes Spiel.',
  'lobby.full':
    'Die Lobby ist mit {max} Personen voll. Sobald das Spiel läuft, kannst du mit `/join` beitreten.',
  'lobby.notStarted':
    'Das Spiel hat noch nicht begonnen. Drück in der Lobby „Beitreten“; dann drückt ein Host „Starten“.',
  'lobby.hasStarted': 'Das Spiel hat schon begonnen. `/board` zeigt es.',
  'lobby.tooFew':
    'Dieses Spiel braucht {needed, plural, one {# Person} other {# Personen}} in der Lobby. Warte, bis mehr Leute „Beitreten“ drücken.',
  'lobby.emptySide':
    'Alle hier haben die Rolle der anderen Seite, also würde niemand für {side} spielen. Warte, bis noch jemand „Beitreten“ drückt.',
  'command.start.lobby': 'Erst alle versammeln, dann in gleich starke Teams aufteilen',
  'remove.notJoined': '{person} ist hier in keiner Rotation. `/board` zeigt, wer beigetreten ist.',
  'remove.lastPlayer':
    'Außer {person} spielt niemand mehr für {side}, und das Spiel ist gewertet. Entfernen geht darum nicht; `/reset` beendet das Spiel.',
  'remove.staysOut': 'Ein Host hat dich entfernt, daher bleibst du diesmal draußen.',
  'remove.fromArena':
    '{person} ist raus aus dieser Arena und ihrer Tabelle und kann nicht wieder beitreten. Ein laufendes Spiel ist annulliert.',
  'command.remove': 'Als Host jemanden aus diesem Spiel, der Lobby oder der Arena nehmen',
  'command.remove.user': 'Wer entfernt werden soll',

  // Pauses and take-backs
  'more.heading': 'Was möchtest du tun?',
  'more.watching':
    'Wer mitspielt, kann hier pausieren, einen Pick zurücknehmen oder aufgeben. Du schaust nur zu.',
  'proposal.asked.pause': '{asked}: {person} bittet um eine Pause.',
  'proposal.asked.undo':
    '{asked}: {person} möchte den letzten Pick von {side} und alles danach zurücknehmen.',
  'proposal.terms': 'Wer für {side} spielt, kann antworten. Die Anfrage verfällt {when}.',
  'proposal.accept': '{person} hat die Anfrage angenommen.',
  'proposal.decline': '{person} hat die Anfrage abgelehnt, es geht also weiter.',
  'proposal.alreadyAsked': 'Deine Seite hat schon gefragt. Warte auf die Antwort von {other}.',
  'proposal.notYours': 'Darauf kann nur antworten, wer für {side} spielt.',
  'proposal.over':
    'Die Anfrage gilt nicht mehr: Sie wurde beantwortet, {minutes} Minuten sind um, oder ein Zug kam dazwischen. Wer mitspielt, kann erneut fragen.',
  'proposal.inEvent':
    'In der Arena gibt es keine Pausen und kein Zurücknehmen. `/resign` geht trotzdem.',
  'proposal.lapses': 'Die Anfrage verfällt {when}.',
  'pause.already': 'Das Spiel ist schon pausiert. Mit `/resume` geht es weiter.',
  'pause.notPaused': 'Das Spiel ist nicht pausiert. `/board` zeigt, wer dran ist.',
  'pause.noMoves': 'Das Spiel ist pausiert. Wer mitspielt, kann am Brett „Fortsetzen“ drücken.',
  'pause.notYours': 'Nur wer mitspielt oder Host ist, kann dieses Spiel pausieren oder fortsetzen.',
  'pause.isHosts': '⏸ **Pausiert** von einem Host. Nur ein Host kann das Spiel fortsetzen.',
  'undo.noChoices': 'Hier entscheidet der Würfel, daher lässt sich kein Zug zurücknehmen.',
  'undo.nothing': 'Von {side} kam noch kein Zug, also gibt es nichts zurückzunehmen.',
  'command.pause':
    'Uhr und Spiel anhalten; wer mitspielt, braucht die Zustimmung der anderen Seite',
  'command.resume': 'Ein pausiertes Spiel fortsetzen',
  'command.undo': 'Den letzten Pick deiner Seite zurücknehmen, wenn die andere zustimmt',

  // Failures
  'failure.storeUnchanged':
    'Ich konnte meinen Speicher nicht erreichen, daher hat sich nichts geändert. Versuch es gleich noch mal.',
  'failure.storeUnknown':
    'Beim Speichern gab es einen Fehler, und ich weiß nicht, ob es geklappt hat. Prüf `/board`, bevor du es noch mal versuchst.',
  'failure.damagedGame':
    'Der Spielstand dieses Kanals ist beschädigt, daher hat sich nichts geändert. Ein Host kann den Kanal mit `/reset` freigeben; eine Kopie bleibt erhalten.',
  'failure.damagedSettings':
    'Die gespeicherten Einstellungen dieses Servers sind beschädigt, daher hat sich nichts geändert. Ein Admin kann sie mit `/settings` neu anlegen.',
  'failure.damagedRecord':
    'Dieser Datensatz ({kind}) ist beschädigt, daher kann ich ihn nicht zeigen. Wer den Bot betreibt, findet seinen Namen im Log.',
  'failure.newerRecord':
    'Der nötige Datensatz stammt von einer neueren Version dieses Bots, daher lasse ich ihn, wie er ist. Wer den Bot betreibt, sollte ihn wieder aktualisieren.',
  'failure.unexpected':
    'Bei mir ist etwas schiefgelaufen. Prüf mit `/board`, ob es trotzdem geklappt hat.',
  'failure.stopping': 'Ich starte gerade neu. Frag in einer Minute noch mal.',
  'failure.noChannel':
    'Discord hat mir nicht gesagt, welcher Kanal das ist. Versuch es in einem anderen.',
  'failure.notPosted':
    'Das ist gespeichert, aber ich konnte es nicht posten. `/board` zeigt das Spiel.',
  'failure.noFile': 'Discord nimmt hier keine Dateien von mir an, daher fehlt eine.',
  done: 'Erledigt.',

  // Commands for any table
  'command.start': 'Ein Spiel in diesem Kanal starten',
  'command.start.computer': 'Die Seite, die der Computer spielt',
  'command.start.clock':
    'Sekunden pro Zug, ab {min}; danach zieht eine Vertretung. 0 heißt ohne Uhr',
  'command.start.level': 'Wie stark der Computer spielt; Standard: leicht',
  'command.board': 'Das Spiel in diesem Kanal wieder anzeigen',
  'command.join': 'Einer Seite beitreten; alle Beigetretenen ziehen reihum',
  'command.join.side':
    'sith oder jedi; bei Ring Race a oder b. Ohne Angabe kommst du dorthin, wo es passt',
  'command.leave': 'Die Rotation deiner Seite verlassen; das Spiel geht weiter',
  'command.resign': 'Aufgeben; im Team muss mehr als die Hälfte zustimmen',
  'command.reset': 'Das Spiel in diesem Kanal sofort beenden',

  // Help
  'command.help': 'Die Spiele und Befehle kennenlernen',
  'help.commands.title': 'Befehle',
  'help.duel.title': 'Duelle',
  'help.duel':
    '**Duelle**\nDas erste Team eröffnet nur mit seinem Meister. Das Spiel endet, sobald sich nach einem Pick keine gleichen Buchstaben mehr berühren. Wer mehr Sterne hat, gewinnt; bei Gleichstand das Team mit dem letzten Pick.',
  'help.computer.title': 'Solo',
  'help.begin': 'Mit `/play{option}` findest du Gegner.',
  'help.start': '`/start {game}` ist für Teams.',
  'help.playing': '**Spielen**',
  'help.play': '`/play` fordert Freunde, alle oder den Computer heraus',
  'help.moves':
    '`/pick` `/swap` `/roll` machen einen Zug\n`/board` zeigt das Spiel wieder; `/describe` beschreibt es für Screenreader\n`/games` listet deine Spiele auf\n`/undo` `/pause` bitten die andere Seite um Rücknahme oder Pause\n`/resign` gibt auf, wenn die Mehrheit deiner Seite zustimmt\n`/replay` `/stats` blicken zurück; `/forget` löscht deine Daten',
  'help.inServer':
    '`/join` `/leave` Seite beitreten oder verlassen\n`/leaderboard` zeigt die Rangliste des Servers',
  'help.hosting':
    '**Für Hosts**\n`/start` startet ein Spiel. Probier `lobby:True`, `mode:duel` oder `clock:60`\n`/pause` hält es an, `/remove` entfernt jemanden, `/reset` beendet es\n`/arena start` lässt alle gleichzeitig spielen',
  'help.settings': '`/settings` legt Teamrollen, Hosts und Standardwerte fest',
  'help.alone': '**Solo**',
  'help.levels':
    'Mit `/play level:easy` spielst du gegen den Computer:\n`easy` nimmt die Ketten, die ihm auffallen\n`medium` nimmt, so viel er kann\n`hard` denkt ein wenig voraus\n`expert` spielt mit voller Stärke. Gegen Ende sind seine Züge meist nachweislich optimal; davor schätzt er.',
  'help.hint': '`/hint` schlägt in ungewerteten Spielen einen Zug vor',
  'help.study':
    '`/learn` erklärt das Spiel in fünf Lektionen\n`/review` zeigt, wo ein Spiel gekippt ist\n`/puzzle` bringt jeden Tag ein neues Rätsel',
  'help.mod': '`/mod` sperrt Leute, annulliert Spiele und beendet Saisons',

  // Star Pickers: the board
  'stars.title': 'Star Pickers',
  'stars.picture.alt': 'Das Brett, Zeile für Zeile, mit einem Punkt für jede Lücke: {rows}',
  'stars.picture.numbers':
    'Nummerierte Picks, als Zeile, Spalte und h für waagerecht oder v für senkrecht: {picks}',
  'stars.picture.ends': '{pick} (beendet das Spiel)',
  'stars.team.sith': 'Sith',
  'stars.team.jedi': 'Jedi',
  'stars.picker.youngling': 'Jüngling',
  'stars.picker.padawan': 'Padawan',
  'stars.picker.master': 'Meister',
  'stars.seat': '{side}-{picker}',
  'stars.started':
    '{person} hat **Star Pickers** gestartet. Jeder Buchstabe ist ein Stern, und das Team mit mehr Sternen gewinnt.',
  'stars.lineups': 'Aufstellungen: {lineups}',
  'stars.mode.classic.choice': 'classic: Das erste Team ist im Vorteil',
  'stars.mode.classic.note':
    'Im klassischen Spiel ist im Vorteil, wer anfängt: hier {first}. `mode:duel` ist ausgeglichen.',
  'stars.mode.fair.choice': 'fair: Das erste Team eröffnet mit nur einem Pick',
  'stars.mode.fair.note': 'Fairer Modus: Zum Start gibt es für {first} nur einen Pick.',
  'stars.mode.match.choice': 'match: Zwei Durchgänge, jedes Team fängt einmal an',
  'stars.mode.match.note':
    'Match: zwei Durchgänge auf diesem Brett. Der zweite beginnt mit {second}.',
  'stars.mode.duel.choice': 'duel: Ausgeglichen, schnell und nie unentschieden',
  'stars.mode.duel.note':
    'Duell: Zum Start gibt es für {first} nur einen Pick. Schluss ist, wenn sich keine gleichen Buchstaben mehr berühren. Bei Gleichstand gewinnt das Team mit dem letzten Pick.',
  'stars.run.single': '**{letters}** auf {cell}',
  'stars.run.h': '**{letters}** waagerecht ab {cell}',
  'stars.run.v': '**{letters}** senkrecht ab {cell}',
  'stars.took': '{mover} nimmt {run}: +{stars}',
  'stars.noStarsLeft': 'Der letzte Stern ist weg.',
  'stars.missed': '{mover} pickt bei {cell} ins Leere: +0',
  'stars.swapped': '{mover} tauscht Zeilen **{r1}** und **{r2}**.',
  'stars.sharedOut': 'Die letzten Einzelsterne wurden reihum verteilt.',
  'stars.legOver': 'Durchgang 1 ist vorbei. Das Brett steht wieder, los geht’s mit {side}.',
  'stars.score': 'Stand: {jedi} {jediStars} vs. {sith} {sithStars}',
  'stars.left': 'Sterne übrig: {stars}',
  'stars.round': 'Runde {round}',
  'stars.roundOf': 'Runde {round} von {rounds}',
  'stars.roundInLeg': '{round}, Durchgang {leg} von {legs}',
  'stars.thinking': '**Am Zug: {side}**. Der Computer überlegt…',
  'stars.takesOne': 'Nimmt einen Stern.',
  'stars.takesAcross': 'Nimmt bis zu {most} gleiche Buchstaben, waagerecht.',
  'stars.takesEitherWay': 'Nimmt bis zu {most} gleiche Buchstaben, waagerecht oder senkrecht.',
  'stars.takesAny': 'Nimmt beliebig viele gleiche Buchstaben, waagerecht oder senkrecht.',
  'stars.maySwap': 'Darf vorher mit `/swap` zwei Zeilen tauschen.',
  'stars.reminder': 'Wähl unten einen Pick oder nutze `{command}`.',
  'stars.exampleAcross': 'Wähl unten einen Pick oder schreib z. B. `{command}` (Zeile, Spalte).',
  'stars.exampleEitherWay':
    'Wähl unten einen Pick oder schreib z. B. `{command}` (Zeile, Spalte, h waagerecht oder v senkrecht).',
  'stars.haul': 'Ausbeute für {side}: {shares}',
  'stars.haul.singles': 'letzte Einzelsterne',
  'stars.haul.standIn': 'Vertretung',
  'stars.bestPick': 'Bester Pick: {stars, plural, one {# Stern} other {# Sterne}}',
  'stars.help.intro':
    '**Star Pickers**\nJeder Buchstabe ist ein Stern. Das Team, das mehr davon nimmt, gewinnt.',
  'stars.help.rules':
    'Ein Pick nimmt eine Kette gleicher Buchstaben, nach rechts oder unten. `/pick y:0 x:1` nimmt BBB, `/pick y:0 x:0 dir:v` nimmt AA. Oder nutze das Menü unter dem Brett.\nErst picken die Sith dreimal, dann die Jedi:\n1. **Jüngling**: bis zu 3, waagerecht\n2. **Padawan**: bis zu 6, waagerecht oder senkrecht\n3. **Meister**: beliebig viele, und darf vorher mit `/swap` zwei Zeilen tauschen',
  'stars.help.numbers':
    'Eine Zahl nimmt die Buchstaben von ihrem Kreis bis zur Spitze ihres Pfeils. Picks ohne Zahl findest du unter **Andere Picks**.\nDie Seiten picken abwechselnd mehrmals, und das Brett sagt, was jeder Pick nehmen darf.\nWo **Tauschen** steht, darfst du vorher zwei Zeilen tauschen, um eine längere Kette zu bilden. Du siehst das Ergebnis, bevor etwas gespielt wird.',

  // Star Pickers: duels
  'duel.pairs': 'Nachbarpaare: {pairs}',
  'duel.noPairs': 'Es berühren sich keine gleichen Buchstaben mehr, das Duell ist vorbei.',
  'duel.roundLimit': 'Das war die letzte Runde.',
  'duel.tieBreak': 'Gleichstand! Der letzte Pick entscheidet für {side}.',
  'duel.emptyCell':
    '{cell} ist leer, und im Duell muss jeder Pick einen Stern nehmen. Versuch `/pick` noch mal: y ist die Zeile, x die Spalte.',
  'duel.offBoard':
    '{cell} liegt nicht auf dem Brett (Zeilen 0 bis {lastRow}, Spalten 0 bis {lastColumn}), und im Duell muss jeder Pick einen Stern nehmen. Versuch `/pick` noch mal: y ist die Zeile, x die Spalte.',
  'duel.noPairsAtStart':
    'Ein Duell endet, wenn sich keine gleichen Buchstaben berühren, und auf diesem Brett ist das schon so. Gib ein anderes an oder lass es weg, dann gibt es ein zufälliges.',
  'duel.goal':
    'Jeder Buchstabe ist ein Stern: Drück eine Zahl, um ihre Kette zu nehmen, und lieg vorn, wenn sich keine gleichen Buchstaben mehr berühren.',
  'duel.help.numbers':
    'Eine eckige Zahl, mit {flag} auf ihrem Knopf, beendet das Spiel. Bei Gleichstand gewinnt, wer zuletzt gepickt hat.',
  'duel.wouldLose':
    'Dieser Pick würde das Spiel beenden, und du würdest verlieren. Mit einem anderen nicht. Es wurde nichts gespielt.',

  // Star Pickers: menus
  'stars.menu.pick': 'Pick wählen',
  'stars.menu.pickAfterSwap': 'Pick mit diesem Tausch wählen',
  'stars.menu.anyRow': 'Anderer Pick: Zeile wählen',
  'stars.menu.row': 'Pick: Zeile wählen',
  'stars.menu.otherRow': 'Oder andere Zeile wählen',
  'stars.menu.swap': 'Oder erst tauschen: zwei Zeilen wählen',
  'stars.menu.otherSwap': 'Oder zwei andere Zeilen probieren',
  'stars.menu.h': 'Waagerecht picken →',
  'stars.menu.v': 'Senkrecht picken ↓',
  'stars.choice.row': 'Zeile {y}: {letters}',
  'stars.choice.column': 'Spalte {x}',
  'stars.choice.cell': 'Spalte {x}: {letter}, {gains}',
  'stars.choice.h': '{stars} waagerecht',
  'stars.choice.v': '{stars} senkrecht',
  'stars.choice.pick': '{cell} {letter}: {stars, plural, one {# Stern} other {# Sterne}}',
  'stars.choice.run.single': '+{stars} {letters} auf {cell}',
  'stars.choice.run.h': '+{stars} {letters} → waagerecht ab {cell}',
  'stars.choice.run.v': '+{stars} {letters} ↓ senkrecht ab {cell}',
  'stars.previewPick':
    '**Vorschau: Zeilen {r1} und {r2} getauscht.** Das gilt erst mit deinem Pick.',
  'stars.rowHeading': '**{seat}, Zeile {y}**',
  'stars.chooseStart': 'Wähl das Startfeld.',
  'stars.button.finishGame': 'Nur Einzelsterne: Spiel beenden',
  'stars.button.finishLeg': 'Einzelsterne: Durchgang beenden',
  'stars.button.miss': 'Trotzdem picken',
  'stars.button.swap': 'Tauschen',
  'stars.button.others': 'Andere Picks',
  'stars.button.takeNothing': 'Nichts nehmen',

  // Star Pickers: hints
  'stars.play': '{run} nehmen',
  'stars.playAfterSwap': 'Zeilen {r1} und {r2} tauschen, dann {run} nehmen',
  'hint.play': '**Tipp:** {play}.',
  'hint.commands': '`{swap}`, dann `{pick}`',
  'hint.proven':
    'Bewiesen: Bei bestem Spiel nimmst du {span, select, leg {im Rest dieses Durchgangs} other {ab hier}} {lead, select, more {{stars, plural, one {# Stern} other {# Sterne}} mehr als} fewer {{stars, plural, one {# Stern} other {# Sterne}} weniger als} other {so viele Sterne wie}} das andere Team.',
  'hint.estimated':
    'Geschätzt: Bei bestem Spiel nimmst du {span, select, leg {im Rest dieses Durchgangs} other {ab hier}} {lead, select, more {etwa {stars, plural, one {# Stern} other {# Sterne}} mehr als} fewer {etwa {stars, plural, one {# Stern} other {# Sterne}} weniger als} other {so viele Sterne wie}} das andere Team.',
  'hint.provenWin': 'Bewiesen: Damit gewinnst du, wenn du weiter die besten Picks findest.',
  'hint.provenLoss':
    'Bewiesen: Bei bestem Spiel gewinnt das andere Team, egal was du tust. Aber vielleicht patzt es ja noch.',
  'hint.chance':
    'Geschätzt: Bei starkem Spiel ab hier liegt deine Siegchance bei etwa {chance, number, percent}.',
  'hint.rated':
    'In gewerteten Spielen gibt es keine Tipps. Nach dem Spiel zeigt dir `/review` die besten Züge.',
  'hint.button': 'Tipp',
  'hint.button.play': 'So spielen',

  // Star Pickers: refused moves
  'stars.directionNotAllowed':
    'Ein {picker} pickt nur waagerecht. Versuch es mit `dir:h` oder lass `dir` weg.',
  'stars.swapNotAllowed':
    'Nur ein Meister darf Zeilen tauschen, und gerade ist der {picker} dran. Nutze `/pick`.',
  'stars.alreadySwapped': 'Der Meister hat diesmal schon getauscht. Weiter mit `/pick`.',
  'stars.noSuchRow': 'Zeile {row} gibt es nicht. Wähl zwei Zeilen von 0 bis {last}.',
  'stars.sameRow':
    'Eine Zeile mit sich selbst zu tauschen ändert nichts, du hast deinen Tausch also noch. Wähl zwei verschiedene Zeilen oder nutze `/pick`.',
  'stars.emptyRow':
    'In dieser Zeile sind keine Sterne mehr. Wähl auf dem neuesten Brett eine andere.',
  'stars.runsRemain': 'Ein Pick mit zwei Sternen ist noch möglich, also spiel weiter.',
  'stars.emptyCell':
    '{cell} ist leer, der Pick brächte also 0 Sterne und wurde nicht gespielt. Versuch `/pick` noch mal: y ist die Zeile, x die Spalte.',
  'stars.offBoard':
    '{cell} liegt nicht auf dem Brett (Zeilen 0 bis {lastRow}, Spalten 0 bis {lastColumn}), der Pick brächte also 0 Sterne und wurde nicht gespielt. Versuch `/pick` noch mal: y ist die Zeile, x die Spalte.',
  'stars.startedBriefly': '{person} startet **Star Pickers**.',
  'stars.tookStars': '{mover} nimmt {stars, plural, =0 {nichts} one {# Stern} other {# Sterne}}.',
  'stars.tookStarsWithSwap': '{mover} tauscht und nimmt {stars}.',
  'stars.pickCount': 'Pick {pick} von {picks}',
  'stars.reach.one': 'Ein Stern',
  'stars.reach.across': 'Bis zu {most}, waagerecht',
  'stars.reach.eitherWay': 'Bis {most}, Zeile oder Spalte',
  'stars.reach.any': 'Jede ganze Kette',
  'stars.flagNote': '{flag} = Ende',
  'stars.goal':
    'Jeder Buchstabe ist ein Stern: Drück eine Zahl, um ihre Kette zu nehmen, und sammle mehr Sterne als die andere Seite.',
  'stars.chooseRows':
    'Wähle zwei Zeilen zum Tauschen. Du siehst das Ergebnis, bevor etwas gespielt wird.',
  'stars.chooseSecondRow': 'Zeile **{y}** mit welcher tauschen?',
  'stars.runAfterSwap': '{run} nach Tausch der Zeilen {r1} und {r2}',

  // Star Pickers: refused set-ups
  'setup.badRounds': '`rounds` muss zwischen 1 und {max} liegen.',
  'setup.badName': '`{option}` muss 1 bis {max} Zeichen lang sein. Wähl einen anderen Namen.',
  'setup.sameNames': 'Beide Teams hätten denselben Namen. Benenn eins davon um.',
  'setup.boardAndFile': 'Du hast `board` und `file` angegeben. Gib nur eins davon an.',
  'setup.fileUnavailable':
    'Ich konnte die Datei nicht herunterladen. Häng sie noch mal an oder füg ihre Buchstaben bei `board` ein.',
  'lineup.unknownPicker': '`{option}`: {word} ist kein Picker.',
  'lineup.capNotAllowed':
    '`{option}`: {word} enthält eine Zahl, aber ein Meister nimmt immer die ganze Kette.',
  'lineup.pickerCount':
    '`{option}`: Das {count, plural, one {ist # Picker} other {sind # Picker}}.',
  'lineup.howToWrite':
    'Gib 1 bis {max} Picker an: Y (Jüngling), P (Padawan) oder M (Meister), z. B. `Y2 P4 M`. Die Zahl sagt, wie viele Sterne der Picker höchstens nimmt.',
  'board.howToWrite':
    'Schreib die Zeilen untereinander oder trenn sie mit `/`, z. B. `ABB/ACC/ADD`.',
  'board.tooLarge':
    'Die Datei ist größer als die erlaubten {kilobytes} KB. Nutze eine kleine Textdatei, in der nur das Brett steht.',
  'board.notText': 'Das ist keine Textdatei. Speichere das Brett als .txt oder .csv in UTF-8.',
  'board.notUtf8':
    'Die Kodierung dieser Datei kann ich nicht sicher lesen. Speichere sie als UTF-8 und versuch es noch mal.',
  'board.unclearRow':
    'Ich erkenne nicht, ob {text} Zeile {row} ist (ab 0 gezählt). Schreib alle Zeilen auf dieselbe Art, ohne Wörter daneben, oder entferne diesen Text.',
  'board.noStars': 'Auf diesem Brett sind keine Sterne. Sterne sind die Buchstaben A bis Z.',
  'board.notSquare':
    'Ich erkenne nicht, wo die Zeilen enden: {letters} Buchstaben ergeben kein Quadrat.',
  'board.badSize':
    'Dieses Brett hat {height, plural, one {# Zeile} other {# Zeilen}} und {width, plural, one {# Spalte} other {# Spalten}}, erlaubt sind aber je {min} bis {max}.',
  'board.blankCell':
    'In Zeile {row}, Spalte {column} (ab 0 gezählt) steht nichts. Schreib dort einen Buchstaben hin oder einen Punkt für ein leeres Feld.',
  'board.badCharacter':
    'In Zeile {row}, Spalte {column} (ab 0 gezählt) steht {character}. Nutze die Buchstaben A bis Z und einen Punkt für ein leeres Feld.',
  'board.shortRow':
    'Die Zeilen sind ungleich lang: Zeile {row} (ab 0 gezählt) hat {length, plural, one {# Feld} other {# Felder}} statt {expected}, also fehlt Spalte {length}. Mach alle Zeilen gleich lang; ein Punkt ist ein leeres Feld.',
  'board.severalBoards':
    'Das könnten mehrere Bretter sein: Bei Zeile {row}, Spalte {column} (ab 0 gezählt) scheint ein zweites zu beginnen. Gib nur ein Brett an, oder schließe die Lücke, wenn alles eines ist.',
  'board.longRow':
    'Die Zeilen sind ungleich lang: Zeile {row} (ab 0 gezählt) hat {length, plural, one {# Feld} other {# Felder}} statt {expected}, also ist Spalte {expected} zu viel. Mach alle Zeilen gleich lang; ein Punkt ist ein leeres Feld.',
  'board.skipped':
    'Ich habe das Brett ohne {skipped} eingelesen, weil ich das für einen Titel oder eine Notiz halte.',

  // Star Pickers: commands
  'command.start.stars': 'Star Pickers: Zwei Teams nehmen Buchstabenketten vom Brett',
  'command.start.sith': 'Rolle oder Person für die Sith; sie fangen an',
  'command.start.jedi': 'Rolle oder Person für die Jedi',
  'command.start.rounds':
    'Schluss nach so vielen Runden; jede Runde eines Teams zählt einzeln ({usual})',
  'command.start.board': 'classic, random oder eigene Buchstaben, z. B. ABB/ACC/ADD',
  'command.start.file': 'Eine Textdatei mit deinem eigenen Brett, Zeile für Zeile',
  'command.start.mode': 'Ob und wie der Vorteil des ersten Teams ausgeglichen wird',
  'command.start.name': 'Ein anderer Name für die {team}',
  'command.start.lineup': 'Die Picker der {team}, je mit Höchstzahl an Sternen, z. B. Y2 P4 M',
  'command.pick': 'Star Pickers: Eine Kette gleicher Buchstaben nehmen',
  'command.pick.y': 'Die Zeile des Startfelds',
  'command.pick.x': 'Die Spalte des Startfelds',
  'command.pick.dir': 'Die Richtung der Kette; Standard: waagerecht',
  'command.pick.h': 'h: waagerecht →',
  'command.pick.v': 'v: senkrecht ↓',
  'command.swap': 'Star Pickers: Als Meister vor dem Pick zwei Zeilen tauschen',
  'command.swap.r1': 'Die eine Zeile',
  'command.swap.r2': 'Die Zeile, mit der sie getauscht wird',
  'command.hint': 'Star Pickers: Den besten Zug nur dir zeigen; nicht in gewerteten Spielen',

  // Ring Race
  'ring.title': 'Ring Race',
  'ring.player': 'Spieler {id}',
  'ring.started':
    '{person} hat **Ring Race** gestartet. Lande auf freien Feldern, um sie zu erobern.',
  'ring.secretSeed':
    'Ein geheimer Seed legt die Würfe fest und wird am Ende gezeigt. Sein SHA-256: `{hash}`',
  'ring.enoughCells': '{needed} Felder für {side} – das reicht zum Sieg.',
  'ring.allOwned': 'Alle Felder sind erobert.',
  'ring.proof':
    'Seed: `{seed}`. `star-pickers console ring` spielt damit dieselben Würfe nach. Sein SHA-256: `{hash}`',
  'ring.claimed': '{mover} **würfelt eine {die}** und erobert {cell}.',
  'ring.landed': '{mover} **würfelt eine {die}** und landet auf {cell}, das schon {owner} gehört.',
  'ring.cells': '**Felder: A {a} vs. B {b}** (Sieg bei {needed})',
  'ring.picture.alt':
    'Wem die Felder gehören, Zeile für Zeile, mit einem Strich für jedes freie Feld: {rows}\nFigur A steht auf {a} und zieht im Uhrzeigersinn. Figur B steht auf {b} und zieht gegen den Uhrzeigersinn.',
  'ring.pawns': 'Figuren: A {a}, B {b}',
  'ring.odds': 'Chancen: A {a}, unentschieden {draw}, B {b}',
  'ring.chance': '{chance, number, ::percent .0}',
  'ring.certainty': '{chance, number, percent}',
  'ring.slimChance': 'unter 0,1\u00a0%',
  'ring.nearCertainty': 'über 99,9\u00a0%',
  'ring.clockwise': 'Zieht im Uhrzeigersinn.',
  'ring.counter-clockwise': 'Zieht gegen den Uhrzeigersinn.',
  'ring.pressRoll': 'Drück „Würfeln“ oder schreib `/roll`.',
  'ring.rollingAutomatically': 'Würfelt automatisch…',
  'ring.rolling': '**Am Zug: {side}**. Der Computer würfelt…',
  'ring.autoOn': '{person} hat „Für mich würfeln“ eingeschaltet.',
  'ring.autoOff': '{person} hat „Für mich würfeln“ ausgeschaltet.',
  'ring.button.roll': 'Würfeln',
  'ring.button.dice': 'Würfe prüfen',
  'ring.button.auto': 'Für mich würfeln: an/aus',
  'ring.help.intro':
    '**Ring Race**\nZwölf Felder bilden einen Ring. Beide Figuren starten oben links.',
  'ring.help.rules':
    'A zieht im Uhrzeigersinn, B andersherum. Ihr würfelt abwechselnd mit `/roll` und zieht entsprechend weit.\nLandest du auf einem freien Feld (`-`), gehört es für immer dir. Wer zuerst 7 hat, gewinnt; 6:6 ist unentschieden.\nAlles ist Glückssache: Mit „Für mich würfeln“ kannst du auch einfach zuschauen.',
  'command.start.ring': 'Ring Race: Ein Würfelspiel für zwei',
  'command.start.a': 'Rolle oder Person, die A spielt und anfängt',
  'command.start.b': 'Rolle oder Person, die B spielt',
  'command.start.seed': 'Legt die Würfe fest: gleicher Seed, gleiches Spiel',
  'command.roll': 'Ring Race: Würfeln und ziehen',

  // Settings
  'settings.heading': '**Einstellungen**',
  'settings.saved': '**Einstellungen gespeichert**',
  'settings.teamUnset': 'eine Rolle namens {team}, sonst wer zuerst kommt',
  'settings.hostUnset': 'nur Admins dürfen Spiele starten und zurücksetzen',
  'settings.deletedRole': 'Rolle gelöscht, daher gilt: {fallback}',
  'settings.challengesOn': 'alle dürfen `/play` nutzen',
  'settings.challengesOff': 'nur Hosts dürfen `/play` nutzen',
  'command.settings.challenges': 'Ob alle mit /play ein Spiel starten dürfen oder nur Hosts',
  'settings.noDaily': 'Tagesrätsel wird nicht gepostet',
  'command.settings.daily_channel':
    'Der Kanal für das Tagesrätsel und die Liste, wer das letzte gelöst hat',
  'settings.languageUnset': 'die des Servers, sonst die der Person, die das Spiel startet',
  'command.settings.language':
    'Die Sprache für Bretter und andere öffentliche Nachrichten, ab dem nächsten Spiel',
  'settings.howToChange':
    'Gib eine Option an, um sie zu ändern, oder `clear`, um eine zu löschen. Teamrollen, Modus und Uhr gelten ab dem nächsten Spiel.',
  'settings.allPermitted': 'Ich habe in diesem Kanal alle nötigen Berechtigungen.',
  'settings.noClock': 'aus',
  'command.settings': 'Die Einstellungen dieses Servers anzeigen oder ändern',
  'command.settings.sith_role': 'Die Rolle für die Sith, und für A bei Ring Race',
  'command.settings.jedi_role': 'Die Rolle für die Jedi, und für B bei Ring Race',
  'command.settings.host_role':
    'Wer außer Admins Spiele starten und zurücksetzen darf; auch @everyone geht',
  'command.settings.mode': 'Der Standardmodus für Star Pickers',
  'command.settings.style':
    'Wie Bretter aussehen: schlichte Buchstaben, farbige (am Handy evtl. ohne Farbe) oder ein Bild',
  'command.settings.clear': 'Die Einstellung, die gelöscht werden soll',

  // Challenges
  'command.play': 'Gegen Freunde, irgendwen oder den Computer spielen',
  'command.play.opponent': 'Wen du herausforderst; ohne Angabe können alle annehmen',
  'command.play.level': 'Sofort gegen den Computer spielen, auf dieser Stufe',
  'command.play.game': 'Welches Spiel; Standard: Star Pickers',
  'challenge.open': '{person} will **{game}** spielen. Wer traut sich?',
  'challenge.named': '{opponent}, {person} fordert dich zu **{game}** heraus!',
  'challenge.terms': '{clock} · Verfällt {when}',
  'challenge.threadName': '{first} vs. {second} · {game} · {id}',
  'challenge.inThread': '**{game}**: {first} vs. {second}. Spielen oder zuschauen in {thread}',
  'challenge.here': '**{game}**: {first} vs. {second}',
  'challenge.cancelled': '{person} hat die Herausforderung zurückgezogen.',
  'challenge.declined': '{person} hat die Herausforderung von {author} abgelehnt.',
  'challenge.rematch':
    '{opponent}, {person} will eine Revanche. Diesmal fängt die andere Seite an.',
  'challenge.rematchAccepted': '{person} hat die Revanche angenommen.',
  'challenge.series': 'Siege: {first} {firstWins}, {second} {secondWins}',
  'challenge.self':
    'Du kannst dich nicht selbst herausfordern. Gib jemand anderen an oder spiel mit `/play level:easy` gegen den Computer.',
  'challenge.bot':
    'Dieser Bot kann nicht ziehen. Gib eine Person an oder spiel mit `/play level:easy` gegen den Computer.',
  'challenge.levelAndPerson':
    '`level` ist für Spiele gegen den Computer. Gib entweder `opponent` oder `level` an.',
  'challenge.noClock':
    'Uhren laufen nur auf Servern, die mich hinzugefügt haben. Lass `clock` weg.',
  'challenge.private':
    'Hier würdest nur du meine Antworten sehen, weil dir **Externe Apps verwenden** oder **Nachrichten senden** fehlt. Spiel per DM oder bitte einen Admin um diese Berechtigung.',
  'challenge.hostsOnly':
    'Auf diesem Server ist `/play` nur für Hosts. Ein Admin kann es mit `/settings challenges:True` für alle freigeben.',
  'challenge.needsPermission':
    'Ich kann hier keinen Thread für das Spiel erstellen. Bitte einen Admin, mir **Kanal anzeigen**, **Öffentliche Threads erstellen** und **Nachrichten in Threads senden** zu geben.',
  'challenge.noThreadsHere':
    'In diesem Kanal sind keine Threads möglich. Nutze `/play` in einem Textkanal oder bitte einen Admin, dich zum Host zu machen.',
  'challenge.busy':
    'Hier läuft schon ein Spiel. Warte, bis es vorbei ist, oder nutze `/play` in einem anderen Kanal.',
  'challenge.busyChannel':
    'Hier läuft schon ein Spiel, und ich kann keinen Thread für ein weiteres erstellen. Bitte einen Admin, mir **Öffentliche Threads erstellen** und **Nachrichten in Threads senden** zu geben.',
  'challenge.thread.tooMany':
    'Dieser Server hat schon so viele aktive Threads, wie Discord erlaubt. Versuch es wieder, wenn einige archiviert sind, oder nutze `/play` in einem Thread ohne Spiel.',
  'challenge.thread.failed':
    'Discord erstellt gerade keine Threads. Deine Partie ist gespeichert. Sobald es geht, öffne ich ihren Thread und erwähne dich.',
  'challenge.thread.spare':
    'Discord hat diesen Thread zu spät bestätigt, deshalb findet hier keine Partie statt.',
  'challenge.thread.limited':
    'Discord begrenzt, wie schnell Threads entstehen, und erlaubt den nächsten {when}. Dein Spiel ist gespeichert. Dann öffne ich seinen Thread und erwähne dich.',
  'challenge.thread.awaited':
    '⏳ {person} ist bereit. Das Spiel beginnt {when}, sobald Discord einen neuen Thread erlaubt.',
  'challenge.tooManyOwn':
    '{person} hat hier schon {max} offene Herausforderungen und Spiele, mehr geht nicht. Erst muss eins davon beendet, aufgegeben oder abgebrochen werden.',
  'challenge.tooManyHere':
    'Dieser Server hat schon {max} offene Herausforderungen und Spiele, mehr geht nicht. Versuch es wieder, wenn eins davon vorbei ist.',
  'challenge.closed':
    'Diese Herausforderung wurde beantwortet, zurückgezogen oder ist verfallen. Mit `/play` startest du eine neue.',
  'challenge.taken':
    'Diese Herausforderung wurde gerade schon angenommen. Mit `/play` startest du eine eigene.',
  'challenge.own':
    'Das ist deine eigene Herausforderung, darauf muss jemand anderes antworten. Mit „Abbrechen“ ziehst du sie zurück.',
  'challenge.notAuthor':
    'Die Herausforderung stammt von {person}. Für andere ist dieser Button gesperrt.',
  'challenge.notOpponent':
    'Diese Herausforderung ist für {person}. Mit `/play` startest du eine eigene.',
  'challenge.notPlayer':
    'Eine Revanche gibt es nur, wenn du mitgespielt hast. Mit `/play` startest du ein eigenes Spiel.',
  'challenge.ownRematch': 'Du hast die Revanche angefragt, also muss dein Gegner sie annehmen.',
  'challenge.rivalGone': 'Dein Gegner ist nicht mehr da. Mit `/play` findest du einen neuen.',
  'challenge.lapsed': 'Die Herausforderung von {person} ist verfallen.',
  'challenge.gone': 'Diese Herausforderung ist verfallen oder wurde zurückgezogen.',

  // Arenas
  'arena.running':
    '⚔️ **Arena!** Drück „Beitreten“ und spiel ein gewertetes Duell nach dem anderen. Jeder Sieg bringt einen Punkt.\n{clock} · Paarungen enden {when}',
  'arena.closing':
    '⚔️ **Arena**: Es gibt keine neuen Paarungen mehr. {games, plural, =0 {Der Endstand kommt gleich.} one {# Spiel läuft noch.} other {# Spiele laufen noch.}}',
  'arena.isOver': '⚔️ **Diese Arena ist vorbei.**',
  'arena.empty': 'Noch ist niemand dabei.',
  'arena.key': '★ Sieg · ☆ Niederlage · ⚔️ spielt · 💤 ausgestiegen',
  'arena.more': '…und {hidden} weitere',
  'arena.own': 'Dein Platz: **{place}**, mit {points, plural, one {# Punkt} other {# Punkten}}',
  'arena.won':
    '## 🏆 {people} {count, plural, one {gewinnt} other {gewinnen gemeinsam}} die Arena!',
  'arena.noWinner':
    'Die Arena ist vorbei. Niemand hat ein Spiel gewonnen, also gibt es keinen Sieger.',
  'arena.totals':
    '{people, plural, one {# Person} other {# Personen}} · {games, plural, one {# Spiel} other {# Spiele}} · Bei Gleichstand liegt vorn, wer weniger Spiele hat; danach zählen die Punkte der Besiegten.',
  'arena.threadName': 'Arena-Tisch {number}',
  'arena.button.standings': 'Tabelle',
  'arena.button.leave': 'Arena verlassen',
  'arena.started':
    'Die Arena ist eröffnet, die Paarungen enden {when}. Sie läuft von allein; `/arena stop` beendet sie früher.',
  'arena.stopped':
    '{person} hat die Arena gestoppt. {games, plural, =0 {Der Endstand kommt gleich.} one {# Spiel läuft noch und zählt, wenn es spätestens {when} endet.} other {# Spiele laufen noch und zählen, wenn sie spätestens {when} enden.}}',
  'arena.joined':
    'Du bist dabei! Ich pinge dich in einem Thread an, sobald du einen Gegner hast. Läuft deine Uhr {lapses}-mal in Folge ab, verlierst du und setzt aus.',
  'arena.left':
    'Du hast die Arena verlassen. Deine Punkte bleiben, und mit „Beitreten“ bist du wieder dabei.',
  'arena.leftAfterGame':
    'Dieses Spiel zählt noch, danach bekommst du kein neues. Deine Punkte bleiben, und mit „Beitreten“ bist du wieder dabei.',
  'arena.none':
    'In diesem Kanal gab es noch keine Arena. Ein Host kann mit `/arena start` eine eröffnen.',
  'arena.closed':
    'In dieser Arena gibt es keine neuen Paarungen mehr. `/arena standings` zeigt, wie sie lief.',
  'arena.alreadyRunning':
    'In diesem Kanal läuft schon eine Arena. Warte auf den Endstand (mit `/arena stop` kommt er früher) oder nutze einen anderen Kanal.',
  'arena.alreadyIn': 'Du bist schon dabei. Ich pinge dich an, sobald du einen Gegner hast.',
  'arena.notIn': 'Du bist nicht in dieser Arena, kannst sie also auch nicht verlassen.',
  'arena.full': 'Diese Arena ist mit {max} Personen voll. Mit `/play` findest du ein Spiel.',
  'arena.notYours':
    'Das ist nicht deine Arena. Stoppen kann sie, wer mitspielt, sie eröffnet hat oder Admin ist.',
  'arena.outOfRange': '`{option}` muss zwischen {min} und {max} liegen.',
  'arena.needsTextChannel':
    'Eine Arena wird in Threads gespielt, also eröffne sie in einem Textkanal.',
  'arena.needsPermission':
    'Für eine Arena brauche ich hier **Kanal anzeigen**, **Nachrichten senden**, **Öffentliche Threads erstellen** und **Nachrichten in Threads senden**. Bitte einen Admin, mir diese Berechtigungen zu geben.',
  'arena.shortage.limited':
    '⏳ Einige warten auf einen Tisch: Discord erlaubt den nächsten Thread {when}.',
  'arena.shortage.tooMany':
    '⏳ Einige warten auf einen freien Tisch, weil keine weiteren Threads möglich sind.',
  'arena.shortage.blocked':
    '⏳ Einige warten auf einen Tisch, weil ich hier keine Threads erstellen darf. Ein Admin kann mir **Öffentliche Threads erstellen** geben.',
  'arena.shortage.failed':
    '⏳ Einige warten auf einen Tisch, weil Discord gerade keine Threads erstellt. Ich versuche es alle paar Sekunden neu.',
  'arena.hostIsEntrant':
    'Du nimmst an dieser Arena teil und kannst daher weder ihre Spiele zurücksetzen noch jemanden entfernen. Frag einen Admin, der nicht mitspielt.',
  'arena.sittingOut':
    'Du hast mehr als ein Spiel nicht gespielt und setzt drei Minuten aus. Du kannst {when} wieder beitreten.',
  'command.arena': 'Ein Event auf Zeit, bei dem alle gleichzeitig Duelle spielen',
  'command.arena.start': 'Eine Arena in diesem Kanal eröffnen',
  'command.arena.minutes':
    'Wie viele Minuten lang es neue Paarungen gibt, {min} bis {max} ({usual})',
  'command.arena.clock': 'Sekunden pro Zug, {min} bis {max} ({usual})',
  'command.arena.stop':
    'Keine neuen Paarungen mehr; laufende Spiele werden zu Ende gespielt und zählen',
  'command.arena.standings': 'Die Arena-Tabelle dieses Kanals und deinen Platz ansehen',

  // Sharing
  'share.by': 'Geteilt von {person}',
  'share.already': 'Das hast du schon geteilt. Ruf es neu auf, um es noch mal zu teilen.',
  'share.private':
    'Hier würdest nur du es sehen, weil dir **Externe Apps verwenden** fehlt. Teil es per DM oder bitte einen Admin um diese Berechtigung.',

  // Outside servers, where a reader may have no commands
  'outside.serversOnly': 'Das geht nur auf Servern, die mich hinzugefügt haben.',
  'outside.showBoard': 'Brett anzeigen',
  'outside.noGame':
    'Hier läuft kein Spiel. Wer mich hinzugefügt hat, kann mit `/play` eins starten.',
  'outside.gameOver': 'Das Spiel ist vorbei. Beim Ergebnis findest du den Button „Revanche“.',
  'outside.busy': 'Hier läuft schon ein Spiel. Wer mitspielt, kann es durch Aufgeben beenden.',
  'outside.oldGame': 'Das gehört zu einem früheren Spiel.',
  'outside.tooLate': 'Zu spät: Der Zug ist schon gemacht. Nutze das neueste Brett.',
  'outside.notYourMove': 'Jemand anderes ist am Zug.',
  'outside.notPlaying': 'Das kann nur, wer hier mitspielt.',
  'outside.tooManyHere':
    'Mehr offene Herausforderungen gehen in diesem Kanal nicht. Jede verfällt spätestens nach einem Tag.',
  'outside.challengeClosed':
    'Diese Herausforderung wurde beantwortet, zurückgezogen oder ist verfallen.',
  'outside.notOpponent': 'Diese Herausforderung ist für jemand anderen.',
  'outside.notPlayer': 'Eine Revanche gibt es nur, wenn du mitgespielt hast.',
  'outside.rivalGone': 'Dein Gegner ist nicht mehr da.',
  'outside.noSuchGame':
    'So ein Spiel wurde in diesem Kanal nicht beendet. Spiel eins zu Ende oder wähl eins aus der Liste bei `game`.',
  'outside.damagedGame':
    'Der Spielstand dieses Kanals ist beschädigt, daher hat sich nichts geändert. Wer mich hinzugefügt hat, kann den Kanal mit `/reset` freigeben.',
  'outside.noStats':
    '{person} hat in DMs und auf Servern ohne mich noch kein Spiel und kein Rätsel beendet.',
  'outside.stats': 'In DMs und auf Servern ohne mich, wo Spiele ungewertet sind:',
  'outside.help':
    'Du brauchst keine Befehle: Jeder Zug geht über die Menüs und Buttons am Brett. Für eigene Spiele, das Tagesrätsel und deine Bilanz öffne mein Profil und wähl **App hinzufügen**.',
  'outside.ownStatsOnly': 'Außerhalb von Servern zeigt `/stats` nur deine eigene Bilanz.',

  // Replays
  'history.noFinishedGame':
    'So ein Spiel wurde in diesem Kanal noch nicht beendet. Spiel eins zu Ende oder wähl mit `game` ein anderes von diesem Server.',
  'history.noSuchGame':
    'Auf diesem Server gibt es kein beendetes Spiel mit dieser ID. Wähl eins aus der Liste oder kopier die ID unter einem Spielergebnis.',
  'history.noResult': 'kein Ergebnis',
  'history.draw': 'unentschieden',
  'history.won': 'Sieg für {side}',
  'replay.heading': 'Spiel `{id}`, Zug {move} von {moves}',
  'replay.button': 'Replay',
  'replay.button.file': 'Textdatei',
  'replay.file': '`star-pickers replay {name}` spielt das im Terminal ab.',
  'replay.file.alt': 'Aufbau und Züge des Spiels',
  'command.replay': 'Ein hier beendetes Spiel Zug für Zug durchgehen',
  'command.replay.game':
    'Die ID unter einem Spielergebnis; Standard: das letzte Spiel in diesem Kanal',

  // Reviews
  'review.button': 'Analyse',
  'review.nothing':
    'In diesem Spiel gab es keine Entscheidungen zu analysieren. `/replay` zeigt es Zug für Zug.',
  'review.progress': 'Analyse läuft… {bar} {share, number, percent}',
  'review.heading': '**Analyse** von Spiel `{id}`',
  'review.losses': 'Verlust gegenüber bestem Spiel: {losses}',
  'review.loss.proven': '{stars, plural, one {# Stern} other {# Sterne}} (bewiesen)',
  'review.loss.estimated':
    '{stars, plural, =0 {fast nichts} one {etwa # Stern} other {etwa # Sterne}}',
  'review.turn': '**Pick {order}: Runde {round}, {seat}**',
  'review.turnInLeg': '**Pick {order}: Runde {round} in Durchgang {leg}, {seat}**',
  'review.took': '{who, select, you {Du hast} other {Das Team hat}} {run} genommen.',
  'review.missed':
    '{who, select, you {Du hast} other {Das Team hat}} bei {cell} ins Leere gepickt.',
  'review.swappedAndTook':
    '{who, select, you {Du hast} other {Das Team hat}} Zeilen **{r1}** und **{r2}** getauscht und dann {run} genommen.',
  'review.swappedAndMissed':
    '{who, select, you {Du hast} other {Das Team hat}} Zeilen **{r1}** und **{r2}** getauscht und dann bei {cell} ins Leere gepickt.',
  'review.better': 'Besser um {loss}: {play}.',
  'review.flawless': 'Nichts ist schiefgegangen: Kein Pick war klar schlechter als der beste.',
  'review.method':
    'Als Verlust zählt, was ein Zug an Endvorsprung gekostet hat; oben stehen die Summen. Bewiesene Züge: {proven} von {turns}{estimated, plural, =0 {} other {; der Rest ist geschätzt}}.',
  'review.button.lesson': 'Replay ab Nr. {order}',
  'review.button.try': 'Selbst versuchen',
  'review.winLost':
    'Der Sieg für {side} war schon bewiesen und wurde mit Pick Nr. {order} (unten) verspielt.',
  'review.noWinLost': 'Bei keinem Pick ist bewiesen, dass er einen Sieg verspielt hat.',
  'review.threwAway':
    'So wurde aus einem bewiesenen Sieg eine Niederlage. Der Weg zum Sieg: {play}.',
  'review.chanceFell':
    'Die Siegchance für {side} fiel von etwa {before, number, percent} auf {after, number, percent}. Besser: {play}.',
  'review.duelMethod':
    'Die Chancen gelten bei starkem Spiel beider Seiten. Bewiesene Züge: {proven} von {turns}{estimated, plural, =0 {} other {; der Rest ist geschätzt}}.',
  'review.chart.chances': 'Siegchance bei starkem Spiel ab dem jeweiligen Pick',
  'review.alt.chances':
    'Liniendiagramm der Siegchance für {side}, Pick für Pick. Sie beginnt bei {start, number, percent}, liegt zwischen {lowest, number, percent} und {highest, number, percent} und endet bei {end, number, percent}.',
  'review.chart.title': 'Endvorsprung in Sternen bei bestem Spiel ab jedem Pick',
  'review.chart.axis': 'Gespielte Picks',
  'review.chart.ahead': '{side} vorn',
  'review.alt.lead': '{stars, plural, =0 {Gleichstand} other {plus # für {side}}}',
  'review.alt.flat': 'Liniendiagramm des Vorsprungs, Pick für Pick. Die Linie bleibt bei {lead}.',
  'review.alt.course':
    'Liniendiagramm des Vorsprungs, Pick für Pick. Die Linie beginnt bei {start}, verläuft zwischen {highest} und {lowest} und endet bei {end}.',
  'review.drawnSwapped': 'Das Brett ist mit getauschten Zeilen {r1} und {r2} gezeichnet.',
  'review.why.reply': 'Der gespielte Zug erlaubt die Antwort {runs}: +{stars}.',
  'review.why.laterReply':
    'Selbst mit den besten Picks danach erlaubt der gespielte Zug die Antwort {runs}: +{stars}.',
  'review.why.ends': 'So endet das Spiel {own} zu {theirs}.',
  'review.why.finishes': 'Der bessere Zug gewinnt, bevor die andere Seite wieder dran ist.',
  'review.why.denies':
    'Der bessere Zug lässt der anderen Seite {stars, plural, =0 {nichts} other {nur #}}.',
  'review.why.gains': 'Der bessere Zug holt bis zum Ende seiner Runde {better} statt {played}.',
  'command.review': 'Sehen, wo ein beendetes Star-Pickers-Spiel entschieden wurde',

  // Ratings and stats
  'ratings.changes': 'Wertungen: {changes}',
  'ratings.unchanged': 'Keine Wertung hat sich geändert.',
  'ratings.pending': 'Die Wertungen folgen gleich unter `/stats`.',
  'ratings.provisional':
    '? heißt vorläufige Wertung: zu wenige Spiele, insgesamt oder in letzter Zeit. Mit mehr gewerteten Spielen verschwindet es.',
  'stats.unranked':
    'Noch nicht platziert: {games} von {gamesNeeded} gewerteten Spielen, gegen {opponents} von {opponentsNeeded} verschiedenen Personen',
  'stats.versus': '**Gegen** {opponent}',
  'stats.versusLatest': '**Gegen** {opponent}, in den letzten {games} gemeinsamen Spielen',
  'stats.neverMet': 'Bisher hat kein Spiel gegen {opponent} gezählt.',
  'stats.ownOpponent':
    'Gegen sich selbst hat niemand eine Bilanz. Gib bei `opponent` jemand anderen an.',
  'stats.chart.alt':
    'Liniendiagramm der Wertung über {games, plural, one {# gewertetes Spiel} other {# gewertete Spiele}} seit dem {since}: von {start} auf {end}, Höchstwert {highest}, Tiefstwert {lowest}.',
  'leaderboard.unranked':
    '**Noch nicht platziert**: Für einen Platz braucht es {games} gewertete Spiele gegen {opponents} verschiedene Personen',
  'leaderboard.ownUnranked':
    'Du hast {score}, aber noch keinen Platz. `/stats` zeigt, wie viel noch fehlt.',
  'command.stats.opponent': 'Auch die Bilanz gegen diese Person zeigen',
  'stats.none':
    '{person} hat auf diesem Server noch kein Spiel beendet und kein `/puzzle` versucht.',
  'stats.heading': '**Statistik** von {person}',
  'stats.rating': 'Wertung: **{rating}**',
  'stats.titles': '🏆 Arena-Siege: **{titles}**',
  'stats.noRating': 'Wertung: noch keine',
  'stats.tally': '{title}: {wins} gewonnen, {draws} unentschieden, {losses} verloren',
  'stats.againstComputer': 'Gegen den Computer ({level})',
  'stats.streak': 'Rätselserie: {days, plural, one {# Tag} other {# Tage}} (Rekord: {longest})',
  'stats.recent': '**Letzte Spiele**, für `/replay`',
  'stats.game.wins': '`{id}` {game}, gewonnen, {when}',
  'stats.game.draws': '`{id}` {game}, unentschieden, {when}',
  'stats.game.losses': '`{id}` {game}, verloren, {when}',
  'stats.game.uncounted': '`{id}` {game}, nicht gezählt, {when}',
  'stats.seasons': '👑 Sieg in {count, plural, one {Saison} other {den Saisons}} **{seasons}**',
  'stats.highestBeaten': 'Höchste besiegte Stufe: **{level}**',
  'stats.practice': 'Übungsrätsel: {solved} von {tried} gelöst',
  'leaderboard.ratings': 'Wertungen',
  'leaderboard.streaks': 'Rätselserien',
  'leaderboard.heading': '**{title}**{page, plural, =1 {} other {, Seite #}}',
  'leaderboard.days': '{days, plural, one {# Tag} other {# Tage}}',
  'leaderboard.empty': 'Hier steht noch niemand.',
  'leaderboard.own': 'Dein Platz: **{place}** ({score})',
  'leaderboard.enter.ratings': 'Fordere mit `/play` jemanden heraus, um eine Wertung zu bekommen.',
  'leaderboard.enter.streaks': 'Lös das heutige `/puzzle`, um eine Serie zu starten.',
  'command.stats': 'Wertung und Bilanz einer Person',
  'command.stats.user': 'Wessen Statistik; Standard: deine eigene',
  'command.leaderboard': 'Die Wertungen und Rätselserien dieses Servers',

  // The daily puzzle
  'puzzle.heading': '**Rätsel vom {date}**',
  'puzzle.next': 'Das nächste Rätsel kommt {when}.',
  'puzzle.streak': 'Serie: {days, plural, one {# Tag} other {# Tage}}.',
  'puzzle.sharedSolved': 'Im {tries}. Versuch gelöst!',
  'puzzle.sharedFailed': 'Nicht gelöst. Schaffst du es?',
  'puzzle.button.try': 'Zum heutigen Rätsel',
  'puzzle.button.another': 'Noch eins',
  'daily.heading': '🧩 **Rätsel vom {date}**\nDu bist am Zug und gewinnst. Du hast drei Versuche.',
  'daily.solvers':
    'Das gestrige {count, plural, one {hat # Person} other {haben # Personen}} gelöst.',
  'daily.streak': '🔥 Serie dieses Servers: **{days, plural, one {# Tag} other {# Tage}}**',
  'daily.noStreak': 'Wer es zuerst löst, startet eine Serie für diesen Server.',
  'daily.moved': 'Das Tagesrätsel wird ab jetzt hier gepostet, das nächste {when}.',
  'daily.cannotPost':
    'Ich kann in {channel} nicht posten, daher wurde nichts geändert. Gib mir dort **Kanal anzeigen** und **Nachrichten senden** oder wähl einen anderen Kanal.',
  'daily.notNow':
    'Discord hat gerade keinen Post in {channel} angenommen, daher wurde nichts geändert. Versuch es gleich noch mal.',
  'daily.inTries': '{tries}. Versuch: {people}',
  'puzzle.practice': '**Übungsrätsel, Stufe {level} von {levels}**',
  'puzzle.try': 'Versuch {number} von {tries}',
  'puzzle.pickers':
    'Jede Seite hat drei Picks pro Runde: bis zu 3 waagerecht, bis zu 6 in beide Richtungen, dann jede Kette, auf Wunsch nach einem Tausch.',
  'command.puzzle': 'Das heutige Rätsel, nur für dich: Du bist am Zug und gewinnst',

  // Screen readers
  'describe.row': 'Zeile {y}: {runs}',
  'describe.rowChoice': 'Zeile {y}',
  'describe.number':
    '{count, plural, =1 {ein} =2 {zwei} =3 {drei} =4 {vier} =5 {fünf} =6 {sechs} =7 {sieben} =8 {acht} =9 {neun} =10 {zehn} =11 {elf} =12 {zwölf} =13 {dreizehn} =14 {vierzehn} =15 {fünfzehn} =16 {sechzehn} other {#}}',
  'describe.letters': '{count, plural, =1 {{letter}} other {{number} {letter}}}',
  'describe.gaps': '{count, plural, =1 {Lücke} other {{number} Lücken}}',
  'ring.describe.vacant':
    '{count, plural, one {{number} freies Feld} other {{number} freie Felder}}',
  'ring.describe.owned': '{count, plural, one {{number} Feld} other {{number} Felder}} von {owner}',
  'ring.rolled': '{mover} **würfelt {die}**.',
  'ring.rolledAndClaimed': '{mover} **würfelt {die}**: ein Feld mehr.',
  'ring.goal': 'Würfle dich auf freie Felder und besitze zuerst {needed} davon.',
  'describe.newGame':
    'Das Spiel ist vorbei, und hier hat ein neues begonnen. `/stats` zeigt deine Ergebnisse.',
  'describe.button': 'In Worten beschreiben',
  'describe.again': 'Aktualisieren',
  'describe.column': 'Spalte {y}: {runs}',
  'describe.columns': 'Spalten vorlesen',
  'describe.rows': 'Zeilen vorlesen',
  'command.describe': 'Für Screenreader: das Spiel in Worten, mit Menüs zum Spielen',
  'command.describe.puzzle': 'Stattdessen das heutige Rätsel beschreiben',
  'command.describe.columns':
    'Das Brett spaltenweise vorlesen; so siehst du, was ein Tausch verbindet',
  'command.describe.exercise':
    'Beschreibt deine zuletzt geöffnete Lektion oder Übung, oder beginnt die Lektionen',

  // Privacy
  'forget.question':
    '**Dich auf allen Servern vergessen?** Das löscht deine Wertungen, Statistiken und Rätselserien und nimmt dich aus allen Spielen, Arenen und Herausforderungen. Es lässt sich nicht rückgängig machen.\nHat dich ein Server gesperrt, bleibt die Sperre.',
  'forget.button': 'Vergiss mich',
  'forget.done':
    'Ich habe dich vergessen. Nachrichten, die schon in Discord stehen, bleiben, wie sie sind.',
  'forget.liveGames': 'Diese Spiele gibst du vorher auf oder verlässt sie: {games}',
  'command.forget': 'Löschen, was der Bot über dich speichert; er fragt vorher nach',
  'command.mod': 'Die Spiele dieses Servers moderieren',
  'command.mod.user': 'Welches Mitglied',
  'command.mod.days': 'Für wie viele Tage; ohne Angabe bis zur Aufhebung',
  'command.mod.game': 'Die ID eines beendeten Spiels',
  'command.mod.bar': 'Jemanden auf diesem Server vom Spielen sperren',
  'command.mod.unbar': 'Jemanden wieder spielen lassen',
  'command.mod.void': 'Zurücknehmen, was ein beendetes Spiel gebracht hat; fragt vorher',
  'command.mod.refund': 'Gewertete Siege und Titel dieser Saison annullieren; fragt vorher',
  'command.mod.season': 'Die Saison beenden und die Wertungen neu beginnen; fragt vorher',
  'command.mod.games': 'Was gerade läuft, oder was ein Mitglied gespielt hat',
  'command.mod.log': 'Was Admins und Hosts zuletzt getan haben',
  'command.leaderboard.season': 'Die Nummer einer früheren Saison',
  'mod.notModerator':
    '`/mod` ist für Leute mit „Server verwalten“, „Mitglieder moderieren“ oder „Administrator“.',
  'mod.barred':
    'Die Moderation dieses Servers hat dich hier vom Spielen gesperrt. Du kannst weiter zuschauen und `/forget` nutzen.',
  'mod.playerBarred': '{person} ist hier vom Spielen gesperrt.',
  'mod.bar.bot': 'Bots spielen nicht, also gibt es nichts zu sperren.',
  'mod.bar.moderator': '{person} darf `/mod` nutzen und kann daher nicht gesperrt werden.',
  'mod.bar.done':
    '{person} ist gesperrt und raus aus Ranglisten, Lobbys, Rotationen und Arenen. Die Herausforderungen sind zurückgezogen, laufende Einzelspiele annulliert.',
  'mod.bar.until': 'Die Sperre endet {when}.',
  'mod.bar.forGood': 'Die Sperre gilt bis zu `/mod unbar`.',
  'mod.unbar.notBarred': '{person} ist hier nicht gesperrt.',
  'mod.unbar.done': '{person} darf wieder spielen, und die Bilanz ist zurück.',
  'mod.isVoid': '🚫 Die Moderation hat dieses Spiel annulliert, es zählt nicht.',
  'mod.void.unknown':
    'Auf diesem Server gibt es kein beendetes Spiel {id}. Wähle einen Vorschlag oder such die ID in einem Ergebnis oder mit `/mod games`.',
  'mod.void.already': 'Spiel `{id}` ist bereits annulliert.',
  'mod.void.question':
    '**Spiel `{id}` annullieren?** {game}: {people}\nEs verschwindet aus den Bilanzen und aus seiner Arena, falls diese noch läuft. Ein Ranglistenplatz, der darauf beruhte, geht verloren. Das lässt sich nicht rückgängig machen.',
  'mod.void.past': 'Es stammt aus einer früheren Saison, daher ändert sich keine Wertung.',
  'mod.void.done': 'Spiel `{id}` ist annulliert.',
  'mod.refund.nothing':
    '{person} hat in dieser Saison weder einen gewerteten Sieg noch einen Titel.',
  'mod.refund.question':
    '**Die Gegner von {person} entschädigen?** Zu annullierende gewertete Siege dieser Saison: {games}. Aberkannte Titel: {titles}. Für alle in diesen Spielen wird die Wertungsänderung zurückgenommen. Das lässt sich nicht rückgängig machen.',
  'mod.refund.working': 'Die Spiele werden annulliert…',
  'mod.refund.done':
    'Erledigt. Annullierte Siege von {person}: {games}. Kein Titel dieser Saison bleibt. Zum Sperren nimm `/mod bar`.',
  'mod.games.heading': '**Läuft gerade**',
  'mod.games.none': 'Kein Spiel, keine Arena und keine Herausforderung läuft.',
  'mod.games.versus': '{first} gegen {second}',
  'mod.games.arena': '{channel} · Arena · Teilnehmende: {people}',
  'mod.games.challenge': 'Herausforderung',
  'mod.games.opponents':
    '**Häufigste Gegner** in den letzten gewerteten Spielen der Saison ({games})',
  'mod.games.opponent': '{person}: {wins} von {games} gewonnen',
  'mod.log.heading': '**Was Admins und Hosts getan haben**, Neuestes zuerst',
  'mod.log.empty': 'Admins und Hosts haben noch nichts getan, was hier stünde.',
  'mod.log.bar': '{by} hat {person} gesperrt{detail, select, 0 {} other { (Tage: {detail})}}',
  'mod.log.unbar': '{by} hat die Sperre von {person} aufgehoben',
  'mod.log.void': '{by} hat Spiel `{detail}` annulliert',
  'mod.log.refund': '{by} hat die Siege von {person} annulliert ({detail})',
  'mod.log.season': '{by} hat Saison {detail} beendet',
  'mod.log.settings': '{by} hat `{detail}` geändert',
  'mod.log.reset': '{by} hat Spiel `{detail}` in {channel} zurückgesetzt',
  'mod.log.remove': '{by} hat {person} in {channel} entfernt',
  'season.question':
    '**Saison {season} beenden?** Die Abschlusstabelle wird in diesem Kanal gepostet und aufbewahrt. Die Wertungen beginnen neu; Bilanzen und Serien bleiben. Das lässt sich nicht rückgängig machen.',
  'season.over': '**Saison {season} ist vorbei!**',
  'season.won': '👑 {people} {count, plural, one {gewinnt} other {teilen sich den Sieg}}.',
  'season.noWinner': 'Niemand hat einen Platz erreicht, also gibt es keinen Sieg.',
  'season.next': 'Saison {next} hat begonnen, mit neuen Wertungen. Die ganze Tabelle: {command}',
  'season.alreadyOver': 'Saison {season} ist schon vorbei, daher hat sich nichts geändert.',
  'season.unknown': 'Diese Saison gibt es nicht. Gerade läuft Saison {season}.',
  'season.title': '{title}, Saison {season}',
  'limit.pings':
    'Du hast diese Person in zehn Minuten dreimal herausgefordert. Es geht wieder {when}.',
  'limit.threads':
    'Du hast in zehn Minuten zehn Spiele in neuen Threads begonnen. Das nächste geht {when}, eine Revanche sofort.',
  'limit.request': 'Darum hast du gerade gebeten. Es geht wieder {when}.',
  'limit.requestInGame':
    'Darum hast du gerade gebeten. Es geht wieder nach dem nächsten Zug oder {when}.',
  'reset.question':
    '**Dieses gewertete Spiel zurücksetzen?** Du hast darin gezogen, daher ist das eine Niederlage für {side} und kostet Wertung.',
  'command.games': 'Deine laufenden Spiele und offenen Herausforderungen, egal wo',
  'command.learn': 'Lerne das Spiel in fünf kurzen Lektionen, nur für dich',
  'games.heading': '**Deine Spiele und Herausforderungen**',
  'games.none':
    'Du hast kein laufendes Spiel und keine offene Herausforderung. Mit `/play` geht es los.',
  'games.yourMove': '**Du bist dran**',
  'games.paused': 'Pausiert',
  'games.inLobby': 'noch nicht begonnen',
  'games.against': '{game} vs. {rival}',
  'games.closes': 'schließt {when}',
  'games.lapses': 'verfällt {when}',
  'games.yourChallenge': 'Deine Herausforderung: {rival}',
  'games.challengedBy': '**{person} fordert dich heraus**',
  'games.button.cancel': '{number} zurückziehen',
  'reminder.late': '{who}, du bist dran. Dein Zug begann {when}.',
  'reminder.clock': '⏱ {who}, du bist dran, und deine Zeit endet {when}.',
  'reminder.idle': '{who}, du bist dran. Wenn niemand zieht, schließt dieses Spiel {when}.',
  'exercise.task':
    'Du bist am Zug und gewinnst: Liege vorn, wenn sich keine gleichen Buchstaben mehr berühren. Bei Gleichstand gewinnt, wer zuletzt gepickt hat.',
  'exercise.score': 'Stand: Du {you} – Computer {computer}',
  'exercise.maySwap': 'darf vorher zwei Zeilen tauschen',
  'exercise.seat': 'Dein {picker}',
  'exercise.youTook': 'Du hast genommen: {runs}.',
  'exercise.computerTook': 'Der Computer hat genommen: {runs}.',
  'exercise.youTake': 'Du nimmst {runs}.',
  'exercise.computerTakes': 'Der Computer nimmt {runs}.',
  'exercise.solved': '**Gelöst!**',
  'exercise.failed': '**Diesmal nicht.**',
  'exercise.youWin': '**Du gewinnst.**',
  'exercise.tieBreak': 'Bei Gleichstand gewinnt, wer zuletzt gepickt hat.',
  'exercise.slip': 'Dein {number}. Pick hat den Sieg vergeben: {runs}.',
  'exercise.step': '**Lösung, Schritt {step} von {steps}**',
  'exercise.closed':
    'Dieser Versuch ist vorbei. `/puzzle` zeigt das heutige Rätsel, `/learn` die Lektionen.',
  'exercise.movedOn': 'Du bist seit dieser Nachricht schon weiter, daher wurde nichts gespielt.',
  'exercise.button.again': 'Noch ein Versuch',
  'exercise.button.solution': 'Lösung',
  'exercise.button.result': 'Mein Ergebnis',
  'learn.button': 'Lernen',
  'learn.button.next': 'Nächste Lektion',
  'learn.heading': '**Lektion {lesson} von {lessons}**',
  'learn.useNumbers': 'Jede Zahl im Bild ist ein Pick: Drücke ihren Knopf.',
  'learn.useMenus': 'Wähle einen Pick im ersten Menü. (1, 2) ist Zeile 1, Spalte 2, ab 0 gezählt.',
  'learn.wrong': '❌ Du hast {runs} genommen, daher beginnt die Lektion neu.',
  'learn.run.text':
    'Jeder Buchstabe ist ein Stern, und ein Pick nimmt eine Kette gleicher Buchstaben. Nimm 3 Sterne mit einem Pick.',
  'learn.run.why':
    'Ein Pick reicht von seinem Anfang bis zum letzten gleichen Buchstaben, also beginne beim ersten B.',
  'learn.pickers.text':
    'Eine Runde hat drei Picks: Der Jüngling nimmt bis zu 3 waagerecht, der Padawan bis zu 6 waagerecht oder senkrecht, der Meister jede Kette. Nimm alle 10 Sterne.',
  'learn.pickers.why': 'Jeder Pick muss eine ganze Kette nehmen, und zum ersten passt nur AAA.',
  'learn.swap.text':
    'Vor dem letzten Pick einer Runde darf der Meister zwei beliebige Zeilen tauschen. Tausche so, dass die drei A untereinander stehen, und nimm sie.',
  'learn.swap.why':
    'Das C unterbricht die Kette: Tausche Zeile 2 mit Zeile 3 und nimm die A von oben.',
  'learn.end.text':
    'Ein Duell endet, sobald sich keine gleichen Buchstaben mehr berühren: Wer mehr Sterne hat, gewinnt, bei Gleichstand, wer zuletzt gepickt hat. Du liegst 4 zurück, also wähle, wann du es beendest.',
  'learn.end.why':
    'So endet das Duell, während du zurückliegst: Nimm erst die beiden einzelnen Sterne und zuletzt beide A.',
  'learn.nothing.text':
    'Was du liegen lässt, nimmt der Computer, und ein Tausch kann eine Kette auch trennen. Gewinne jetzt, indem sich danach keine gleichen Buchstaben mehr berühren.',
  'learn.nothing.why':
    'So bleibt dem Computer die Führung oder ein Paar: Trenne die B mit einem Tausch und nimm dann AAA.',
  'learn.done': 'Das ist das ganze Spiel. Du bist bereit für ein Duell.',
  'web.button.open': 'Brett öffnen',
  'web.button.close': 'Schließen',
  'web.button.leave': 'Dieses Brett verlassen',
  'web.button.putBack': 'Zeilen zurücklegen',
  'web.link':
    'Dieser Link öffnet das Brett in deinem Browser. Er ist nur für dich, gilt einmal und verfällt {when}.',
  'web.watching':
    'Du schaust zu. Hier spielt nur, wer namentlich eine Seite hat; alle anderen spielen in Discord.',
  'web.movedOn': 'Das Spiel war schon weiter, darum wurde das nicht gespielt.',
  'web.tryIsOver': 'Dieser Versuch ist vorbei.',
  'web.refused.link':
    'Dieser Link ist verbraucht, verfallen oder unvollständig. Drücke in Discord auf „Brett öffnen“ für einen neuen.',
  'web.refused.session':
    'Dieses Brett steht dir hier nicht mehr offen. Drücke in Discord auf „Brett öffnen“ für einen neuen Link.',
  'web.refused.key':
    'Diese Seite braucht den ganzen Link, den Star Pickers beim letzten Start ausgegeben hat.',
  'web.refused.windows':
    'Du hast neuere Fenster offen, darum ruht dieses. Lade es neu, um hier zu spielen.',
  'web.refused.message': 'Der Server hat diese Seite nicht verstanden. Lade sie neu.',
  'web.wait.tooFast': 'Das war zu viel auf einmal. Neuer Versuch…',
  'web.wait.full': 'Der Server ist voll. Neuer Versuch…',
  'web.wait.cutOff': 'Keine Verbindung. Neuer Versuch…',
  'web.home.intro':
    'Jeder Buchstabe ist ein Stern. Nimm Ketten gleicher Buchstaben und liege vorn, wenn sich keine gleichen mehr berühren.',
  'web.home.level': 'Stufe des Computers',
  'web.home.twoPlayers': 'Zu zweit',
  'web.home.puzzle': 'Rätsel des Tages',
  'web.home.goOn': 'Angefangene Spiele',
  'web.you': 'Du',
  'web.player': 'Spieler',
  'web.board': 'Brett',
  'web.cell': '{content}, Zeile {y}, Spalte {x}',
  'web.handle': 'Zeile {y} tauschen',
  'web.endsGame': 'beendet das Spiel',
  'web.reallyNothing': 'Mit diesem Zug nichts nehmen?',
  'web.tapStar': 'Tippe auf einen Stern, um seine Kette zu sehen.',
  'web.tapAgain': 'Tippe noch einmal darauf, um zu nehmen, was leuchtet.',
  'web.chooseWay': 'Waagerecht oder senkrecht? Tippe auf die Kette, die du willst.',
  'web.maySwap': 'Zum Tauschen ziehe vorher eine Zeile an ihrer Nummer.',
  'web.secondRow': 'Zeile {y} mit welcher tauschen? Tippe auf ihre Nummer.',
  'web.swapped': 'Zeilen {r1} und {r2} sind getauscht. Gespielt wird erst mit deinem Pick.',
  'web.help.pick':
    'Ein Pick nimmt eine Kette eines Buchstabens, nach rechts oder unten. Tippe zweimal auf einen Stern oder streiche seine Kette entlang.',
  'web.help.round':
    'Jeder deiner Picker hat einen Pick pro Runde. Der Meister darf vorher zwei Zeilen tauschen: Ziehe eine Zeile an ihrer Nummer oder tippe auf zwei Nummern.',
  'web.help.duel':
    'Das Spiel endet, wenn sich keine gleichen Buchstaben mehr berühren; eine Flagge markiert Picks, die es beenden. Mehr Sterne gewinnen, bei Gleichstand der letzte Pick.',
  'web.help.stars': 'Jeder Buchstabe ist ein Stern, und die Seite mit mehr Sternen gewinnt.',
  'web.help.keys':
    'Tastatur: Pfeile bewegen, Enter wählt und spielt, Escape geht zurück. Ist ein Stern gewählt, bestimmt Rechts oder Unten die Richtung. Die Zeilennummern liegen links.',
  'web.help.ring':
    'A zieht im Uhrzeigersinn, B andersherum. Sind alle Felder vergeben und hat niemand genug, endet es unentschieden.',
  'web.timeLeft': 'Restzeit',
  'web.step': 'Zug {move} von {moves}',
};
