import type { Catalogue } from './languages.js';

/**
 * Russian. Machine-made; no native speaker has reviewed it.
 *
 * Glossary: star = звезда; pick (noun, verb) = взятие, брать; picker = сборщик; move = ход;
 * run = цепочка; swap = перестановка, переставить; round = раунд; game = игра; leg = партия;
 * row, column = строка, столбец; across, down = вправо, вниз; board = поле; cell = клетка;
 * Youngling, Padawan, Master = Юнлинг, Падаван, Мастер; Sith, Jedi = Ситхи, Джедаи;
 * side, team = сторона, команда; rotation = очередь; host = ведущий; clock = таймер;
 * lapse = просрочка; stand-in = дублёр; duel = дуэль; rated = на рейтинг; take back = откатить;
 * reset = сбросить; challenge = вызов; arena = арена; thread = ветка; puzzle = задача;
 * streak = серия; review = разбор; replay = повтор; seed = сид; Roll for me = Автобросок;
 * Ring Race = Гонка по кольцу. Star Pickers keeps its name.
 * Players are addressed as "вы". Names arrive uninflected, so people act in the present tense, and
 * a side is a label or follows a noun that takes the case: стороны «{side}».
 */
export const ru: Catalogue = {
  // Punctuation
  quote: '«{text}»',
  'list.comma': ', ',
  'list.betweenSentences': ' ',
  'list.more': '{shown} и ещё {hidden}',

  // Names
  'name.everyone': 'все желающие',
  'name.forgotten': 'бывший игрок',
  'name.open': 'любой желающий',
  'name.computer': 'компьютер',
  'name.computerAtLevel': 'компьютер ({level})',
  'name.computerSide': 'Компьютер',
  'name.computerSideAtLevel': 'Компьютер ({level})',
  'level.easy': 'лёгкий',
  'level.medium': 'средний',
  'level.hard': 'сложный',
  'level.expert': 'эксперт',
  'style.plain': 'простой',
  'style.colour': 'цветной',
  'style.picture': 'картинка',
  'permission.ViewChannel': 'Просмотр канала',
  'permission.SendMessages': 'Отправлять сообщения',
  'permission.SendMessagesInThreads': 'Отправлять сообщения в ветках',
  'permission.gap':
    'Здесь мне не хватает прав: {permissions}. Команды и кнопки работают, но писать первым я не могу: таймеры стоят, «Автобросок» выключен, а заброшенная игра закроется без объявления.',
  'permission.CreatePublicThreads': 'Создать публичные ветки',
  'permission.AttachFiles': 'Прикреплять файлы',
  'permission.ReadMessageHistory': 'Читать историю сообщений',
  'permission.lacking':
    'Здесь у меня нет права **{permission}**, {name, select, AttachFiles {поэтому поле будет текстом, а не картинкой} ReadMessageHistory {поэтому после сбоя сообщение может появиться дважды} SendMessages {поэтому я не могу писать в канале этой ветки} other {поэтому у `/play` и арен не будет веток}}.',
  'permission.noBot':
    'На этом сервере есть мои команды, но нет самого бота, поэтому я не могу создавать ветки и писать сам. Админ может добавить его по ссылке: {link}',

  // Any game's board
  'table.lastMove': 'Последний ход: {move}',
  'table.next': '**Ход: {seat}** — {who}',
  'table.mover': '{person} ({seat})',
  'table.computerMover': '🤖 {seat}',
  'table.standIn': 'дублёр ({seat})',
  'table.lateMove': 'Время вышло, и {move}',
  'table.team': '{side}: {people}',
  'table.roleTeam': '{role}: {people} ({side})',
  'table.paused': '⏸ **Пауза.** Таймер остановлен, продолжить может любой игрок.',
  'table.cannotPost':
    'Я не могу писать здесь первым. Админ может разрешить мне просмотр канала и отправку сообщений или снять с меня тайм-аут; в приватной ветке упомяните меня.',
  'table.rated': 'На рейтинг',
  'table.unrated': 'Без рейтинга',
  'table.practice': 'Тренировка, без рейтинга',
  'table.nextPerson': '**Ход: {who}**',
  'table.endIsNear': 'Скоро конец',
  'clock.held': 'Таймер стоит, пока я не могу здесь писать.',
  'clock.standIn':
    '⏱ Дублёр сделает ход {when}{lapses, plural, =0 {} other { (просрочек подряд: #; {limit} — поражение)}}',
  'clock.forfeit': '⏱ {side}: поражение {when} (просрочек подряд: {lapses} из {limit})',
  'clock.unplayed': '⏱ Если хода не будет, {when} игра аннулируется.',
  'clock.none': 'Без таймера',
  'clock.perMove': '{time} на ход',
  'button.join': 'Вступить: {side}',
  'button.computer': 'Компьютер: {side}',
  'button.help': 'Как играть',
  'button.accept': 'Принять',
  'button.decline': 'Отклонить',
  'button.cancel': 'Отменить',
  'button.resign': 'Сдаться',
  'button.playComputer': 'Играть с компьютером',
  'button.again': 'Начать заново',
  'button.rematch': 'Реванш',
  'button.bothSides': 'Играть за обе стороны',
  'button.thisSide': 'Играть за эту сторону',
  'button.more': 'Ещё',
  'button.enter': 'Участвовать',
  'button.leave': 'Выйти',
  'button.start': 'Начать',
  'button.pause': 'Пауза',
  'button.resume': 'Продолжить',
  'button.undo': 'Откатить взятие',
  'button.share': 'Поделиться',
  'button.first': 'В начало',
  'button.back': 'Назад',
  'button.next': 'Вперёд',
  'button.last': 'В конец',
  'button.confirm': 'Подтвердить',
  'button.nextLevel': 'Следующий уровень: {level}',

  // What happened
  'event.joined': '{person} теперь играет за сторону «{side}».',
  'event.left': '{person} покидает сторону «{side}».',
  'event.seated': '**{side}**: {people}',
  'event.removed': 'По решению ведущего ({host}) {person} выбывает из очереди стороны «{side}».',
  'event.dropped':
    '{person} пропускает второй ход подряд и выбывает из очереди стороны «{side}». Вернуться: `/join`.',
  'event.paused': '{person} ставит игру на паузу.',
  'event.unpaused': '{person} снимает игру с паузы.',
  'event.tookBack': '{person} откатывает последнее взятие стороны «{side}».',
  'event.askedToJoin': '{asked}: {person} просится играть за сторону «{side}». Примете?',
  'event.votedToResign':
    '{person} предлагает стороне «{side}» сдаться: `/resign` (голосов: {votes} из {needed}).',
  'event.playsBothSides': '{person} теперь играет за обе стороны, так что это тренировка.',
  'event.playsComputer': '{person} теперь играет с компьютером, так что это тренировка.',
  'event.invitedComputer': '{person} отдаёт сторону «{side}» компьютеру.',
  'event.resumed': 'Игра продолжается после перебоя. Времени никто не потерял.',
  'event.clearedDamaged':
    '{person} освобождает канал. Повреждённая игра сохранена отдельно, можно начинать новую.',

  // Results
  'result.resigned': 'Сторона «{side}» сдалась.',
  'result.forfeited':
    '{side}: поражение, {limit, plural, one {# просрочка} few {# просрочки} many {# просрочек} other {# просрочки}} подряд.',
  'result.reset': '{person} сбрасывает игру.',
  'result.expired':
    'Никто не ходил {days, plural, one {# день} few {# дня} many {# дней} other {# дня}}, поэтому игра закрыта.',
  'result.channelDeleted': 'Канал удалён, поэтому игра закрыта.',
  'result.voided': 'Арена не дождалась конца этой игры, и она не в счёт.',
  'result.ratedLoss': 'В игре на рейтинг это поражение стороны «{side}».',
  'result.win': '**Игра окончена!**\n**{side} — победа!**',
  'result.draw': '**Игра окончена!**\n**Ничья!**',
  'result.winners': 'Отличная игра, {people}!',
  'result.hints': 'Подсказок использовано: {counts}',
  'result.id': 'Игра `{id}`',
  'result.unplayed':
    '**Игра окончена!** Она закончилась раньше, чем оба сделали ход, и не засчитана. {person} выбывает из арены до нового входа.',
  'result.removed': '**Игра окончена!** Одного из игроков убрали, поэтому она не засчитана.',
  'result.personResigned': '{person} сдаётся.',
  'result.others': 'Спасибо за игру, {people}.',

  // Refusals at any table
  'refusal.noGame':
    'В этом канале нет игры. Попробуйте `/play` или попросите ведущего начать её: `/start stars` или `/start ring`.',
  'refusal.gameOver':
    'Игра окончена. Ведущий может начать новую: `/start stars` или `/start ring`.',
  'refusal.gameRunning':
    'Здесь уже идёт игра «{game}». Посмотрите её через `/board`, сбросьте через `/reset` или начните свою в другом канале или ветке.',
  'refusal.otherGame':
    'В этом канале идёт игра «{game}», и такая команда не подходит. Чтобы сделать ход, введите `{command}`.',
  'refusal.oldGame': 'Это кнопка или меню от прошлой игры. Текущую покажет `/board`.',
  'refusal.tooLate':
    'Поздно: этот ход уже сделан или игру откатили. Ходите на самом новом поле или введите `/board`.',
  'refusal.repeated': 'Это уже сделано. Игру покажет `/board`.',
  'refusal.unknownControl':
    'Я не знаю такой команды, кнопки или меню. Что я умею, расскажет `/help`.',
  'refusal.outOfDate':
    'Эта кнопка или меню устарели. `/board` покажет текущую игру, а `/help` расскажет, что я умею.',
  'refusal.badOption':
    'Параметр `{option}` не указан или его значение мне незнакомо. Перезапустите Discord, чтобы обновить команды, и попробуйте снова.',
  'refusal.notHost':
    'Начинать и сбрасывать игры могут только админы (с правом «Управлять сервером»). Попросите кого-то из них. Они могут разрешить это и другим: `/settings host_role`.',
  'refusal.notHostRole':
    'Начинать и сбрасывать игры могут только админы и участники с ролью {role}. Попросите кого-то из них.',
  'refusal.resetChallenge':
    'Эта игра начата через `/play` или на арене, поэтому игроки завершают её через `/resign`. Сбросить её может только админ.',
  'refusal.resetOthers':
    'Это чужая игра. Сбросить её могут игроки, тот, кто её начал, или админ. Вы тоже сможете {when}, если до тех пор никто не сделает ход.',
  'refusal.resetKept':
    'Это чужая игра, и она идёт на рейтинг или стоит на паузе. Сбросить её могут только игроки, тот, кто её начал, или админ.',
  'refusal.othersGame': 'Это чужая игра. Обратитесь к тому, кто её начал, или к админу.',
  'resign.question': 'Сдаться? Победа достанется другой стороне.',
  'resign.confirm': 'Да, сдаться',
  'refusal.notAdmin':
    'Команда `/settings` доступна только админам (с правом «Управлять сервером»). Попросите кого-то из них.',
  'refusal.notPlaying': 'Вы не участвуете в этой игре. Вступить в неё можно через `/join`.',
  'refusal.notJoined': 'Вы не вступали в игру, так что выходить неоткуда. Вступить: `/join`.',
  'refusal.cannotPost':
    'Для этого мне нужно писать в канал первым, а такого права у меня нет. Чего не хватает, админ увидит в `/settings`.',
  'refusal.tooOften':
    'Многовато подсказок, разборов и файлов за одну минуту. Попробуйте снова {when}.',
  'refusal.expertBusy':
    'Компьютер занят другими партиями, и на уровне «эксперт» каждого хода пришлось бы ждать около {seconds, number} с. Попробуйте снова {when} или сыграйте сейчас на уровне пониже.',
  'refusal.noRoomForComputer':
    'Эта сторона уже занята, компьютеру её не отдать. Кто играет, покажет `/board`.',
  'refusal.botNamed':
    'В `{option}` указан бот, который не умеет ходить. Укажите человека, роль или меня либо уберите этот параметр.',
  'refusal.computerClash': 'Компьютеру нужна своя сторона. Оставьте одну из сторон свободной.',
  'refusal.badClock':
    'В `clock` укажите число секунд на ход, от {min} до {max}, или 0 для игры без таймера.',
  'refusal.barredFromThreads':
    'Эта игра шла бы в ветке, а вам здесь нельзя писать в ветках. Попросите у админа право **Отправлять сообщения в ветках**.',
  'refusal.hasLeft':
    'Вы ходили в этой игре и вышли из неё. Вернитесь через `/join` и сможете попросить, как любой игрок.',

  // Refusals about sides
  'move.playsForOtherSide':
    'Сейчас ходит сторона «{side}», а ваша в этой игре — «{other}». Дождитесь своего хода.',
  'move.lacksRole':
    'Сейчас ходит сторона «{side}». Для неё нужна роль {owner}, а у вас её нет. Выдать роль может админ.',
  'move.computersSide':
    'Сейчас ходит сторона «{side}», за неё играет компьютер. Он думает недолго.',
  'move.sideIsClosed':
    'Сейчас ходит сторона «{side}», за неё играет только {owner}. Следить за игрой можно через `/board`.',
  'move.sideIsTaken':
    'Сейчас ходит сторона «{side}», а она занята: {takers}. Попроситься к ним можно через `/join`; если они ушли, ведущий может ввести `/reset`.',
  'join.playsForOtherSide':
    'Играть за сторону «{side}» нельзя: ваша в этой игре — «{other}». Пока вы не сделали ход, можно выйти через `/leave`.',
  'join.lacksRole':
    'Играть за сторону «{side}» нельзя: нужна роль {owner}, а у вас её нет. Выдать роль может админ.',
  'join.computersSide': 'Играть за сторону «{side}» нельзя: за неё ходит компьютер.',
  'join.sideIsClosed':
    'Играть за сторону «{side}» может только {owner}. Следить за игрой можно через `/board`.',
  'join.sideIsTaken':
    'Сторона «{side}» уже занята: {takers}. Попроситься к ним можно через `/join`; если они ушли, ведущий может ввести `/reset`.',
  'side.leaveSparesWait': 'Если вы стоите в очереди, введите `/leave`, чтобы команда вас не ждала.',
  'side.offerBothSides': 'Пробуете игру в одиночку? Как ведущий вы можете играть за обе стороны.',
  'side.offerThisSide':
    'Как ведущий вы всё же можете занять эту сторону, но игра станет тренировкой.',
  'side.teammatesMove':
    'Сейчас ходит {person}: за сторону «{side}» по очереди ходят те, кто ввёл `/join`. Если хода не будет, вы сможете сделать его {when}.',
  'side.alreadyJoined': 'Вы уже играете за сторону «{side}». Чей ход, покажет `/board`.',
  'side.alreadyAsked':
    'Вы уже попросились играть за сторону «{side}». Подождите, пока кто-то из её игроков нажмёт «Принять»; если они ушли, ведущий может ввести `/reset`.',
  'side.notAsking':
    'Этот человек больше не просится играть за сторону «{side}». Кто за кого играет, покажет `/board`.',
  'side.mayNotAccept': 'Принять могут только игроки стороны «{side}». Решать им.',
  'side.cannotLeave':
    'За сторону «{side}» играете только вы, поэтому выйти нельзя. Сдаться можно через `/resign`.',
  'side.youJoined': 'Теперь вы играете за сторону «{side}». Кто за кого играет, видно под полем.',
  'side.mayNotVote':
    'Голосовать за сдачу могут только те, кто вступил в игру или сделал ход и всё ещё играет за сторону «{side}». Сначала введите `/join` или попросите их.',
  'side.alreadyResigning':
    'Ваш голос уже учтён: у стороны «{side}» их {votes} из {needed}. Вашим товарищам тоже нужно ввести `/resign`.',
  'side.hasPlayers':
    'За сторону «{side}» уже кто-то играет. Чтобы играть за обе, введите `/reset` и начните заново.',
  'side.wait': 'Сейчас ходит {side}. Дождитесь своего хода.',
  'side.betweenOthers': 'В этой игре участвуют только {side} и {other}. Сейчас ходит {side}.',

  // Lobbies
  'lobby.heading': 'Скоро начнётся игра **{game}**. Жмите «Участвовать»!',
  'lobby.roleSide': '{side}: участники с ролью {owner} и другие, чтобы уравнять команды',
  'lobby.empty': 'Пока никого нет.',
  'lobby.waiting':
    '**{count, plural, one {# человек} few {# человека} many {# человек} other {# человека}}**: {people}',
  'lobby.terms':
    'Ведущий нажмёт «Начать», и команды уравняются по рейтингу. {clock, plural, =0 {Играем без таймера.} other {На ход — {time}.}}',
  'lobby.entered': 'Вы участвуете. Игра начнётся, когда ведущий нажмёт «Начать».',
  'lobby.left': 'Вы вышли из лобби.',
  'lobby.removed': '{person} больше не в лобби.',
  'lobby.alreadyIn': 'Вы уже участвуете. Игра начнётся, когда ведущий нажмёт «Начать».',
  'lobby.noSeats': 'Обе стороны в этой игре заняты. Начните свою через `/play`.',
  'lobby.full':
    'Лобби заполнено: всего в нём {max, plural, one {# место} few {# места} many {# мест} other {# места}}. Когда игра начнётся, вы сможете вступить через `/join`.',
  'lobby.notStarted':
    'Игра ещё не началась. Нажмите «Участвовать» в лобби, а потом ведущий нажмёт «Начать».',
  'lobby.hasStarted': 'Игра уже началась. Её покажет `/board`.',
  'lobby.tooFew':
    'Для этой игры нужно собрать в лобби хотя бы {needed, plural, one {# игрока} few {# игроков} many {# игроков} other {# игроков}}. Подождите, пока кто-то ещё нажмёт «Участвовать».',
  'lobby.emptySide':
    'У всех здесь роль другой стороны, так что за сторону «{side}» играть некому. Подождите, пока кто-то ещё нажмёт «Участвовать».',
  'command.start.lobby': 'Сначала собрать игроков и разделить их на равные команды',
  'remove.notJoined':
    '{person} не стоит здесь ни в одной очереди. Кто вступил в игру, покажет `/board`.',
  'remove.lastPlayer':
    'За сторону «{side}» играет только {person}, а игра рейтинговая, поэтому убрать нельзя. `/reset` завершит игру.',
  'remove.staysOut': 'Ведущий вас убрал, поэтому в этот раз вы не участвуете.',
  'remove.fromArena':
    '{person} выбывает из этой арены и её таблицы и не сможет вернуться. Текущая игра аннулирована.',
  'command.remove': 'Для ведущего: убрать участника из игры, лобби или с арены',
  'command.remove.user': 'Кого убрать',

  // Pauses and take-backs
  'more.heading': 'Что хотите сделать?',
  'more.watching':
    'Здесь игроки могут поставить паузу, откатить взятие или сдаться. А вы пока зритель.',
  'proposal.asked.pause': '{asked}: {person} просит поставить игру на паузу.',
  'proposal.asked.undo':
    '{asked}: {person} просит откатить последнее взятие стороны «{side}» и всё, что было после.',
  'proposal.terms': 'Ответить может любой игрок стороны «{side}». Запрос истекает {when}.',
  'proposal.accept': '{person} принимает запрос.',
  'proposal.decline': '{person} отклоняет запрос, игра продолжается.',
  'proposal.alreadyAsked': 'Ваша сторона уже отправила запрос. Дождитесь ответа стороны «{other}».',
  'proposal.notYours': 'Ответить могут только игроки стороны «{side}».',
  'proposal.over':
    'Запрос уже не действует: на него ответили, истекло время ({minutes} мин) или был сделан ход. Игрок может попросить снова.',
  'proposal.inEvent': 'На арене нет пауз и откатов. Но можно сдаться: `/resign`.',
  'proposal.lapses': 'Просьба истекает {when}.',
  'pause.already': 'Игра уже на паузе. Продолжить: `/resume`.',
  'pause.notPaused': 'Игра не на паузе. Чей ход, покажет `/board`.',
  'pause.noMoves': 'Игра на паузе. Любой игрок может нажать «Продолжить» под полем.',
  'pause.notYours': 'Ставить игру на паузу и продолжать её могут только её игроки и ведущие.',
  'pause.isHosts': '⏸ **Пауза** от ведущего. Продолжить игру может только ведущий.',
  'undo.noChoices': 'В этой игре всё решает кубик, так что откатить ход нельзя.',
  'undo.nothing': 'Сторона «{side}» ещё не ходила, откатывать нечего.',
  'command.pause': 'Остановить таймер и ходы; игроку нужно согласие другой стороны',
  'command.resume': 'Продолжить игру после паузы',
  'command.undo': 'Откатить последнее взятие своей стороны, если другая согласна',

  // Failures
  'failure.storeUnchanged':
    'Не удалось связаться с хранилищем, поэтому ничего не изменилось. Попробуйте чуть позже.',
  'failure.storeUnknown':
    'Хранилище дало сбой при сохранении, и результат неизвестен. Прежде чем повторять, проверьте `/board`.',
  'failure.damagedGame':
    'Сохранённая игра этого канала повреждена, поэтому ничего не изменилось. Ведущий может освободить канал через `/reset`, копия игры останется.',
  'failure.damagedSettings':
    'Запись с настройками сервера повреждена, поэтому ничего не изменилось. Админ может задать их заново через `/settings`.',
  'failure.damagedRecord':
    'Эта запись ({kind}) повреждена, и показать её я не могу. Владелец бота найдёт её название в логе.',
  'failure.newerRecord':
    'Для этого нужна запись, которую сохранила более новая версия бота, поэтому я её не трогаю. Владельцу бота нужно снова его обновить.',
  'failure.unexpected':
    'У меня что-то пошло не так. Проверьте через `/board`, сработало ли действие.',
  'failure.stopping': 'Я перезапускаюсь. Попробуйте снова через минуту.',
  'failure.noChannel': 'Discord не сообщил, что это за канал. Попробуйте в другом.',
  'failure.notPosted': 'Всё сохранено, но отправить сообщение не удалось. Игру покажет `/board`.',
  'failure.noFile': 'Discord здесь не принимает мои файлы, поэтому один пропущен.',
  done: 'Готово.',

  // Commands for any table
  'command.start': 'Начать игру в этом канале',
  'command.start.computer': 'Сторона, за которую играет компьютер',
  'command.start.clock': 'Секунд на ход, от {min}; потом ходит дублёр. 0 — без таймера',
  'command.start.level': 'Уровень компьютера; по умолчанию лёгкий',
  'command.board': 'Снова показать игру этого канала',
  'command.join': 'Вступить в игру; игроки одной стороны ходят по очереди',
  'command.join.side':
    'sith или jedi; в «Гонке по кольцу» — a или b. Не указывайте, и место подберётся само',
  'command.leave': 'Выйти из очереди своей стороны; игра продолжится',
  'command.resign': 'Сдаться; в команде нужно больше половины голосов',
  'command.reset': 'Сразу завершить игру в этом канале',

  // Help
  'command.help': 'Правила игр и команды бота',
  'help.commands.title': 'Команды бота',
  'help.duel.title': 'Дуэли',
  'help.duel':
    '**Дуэли**\nУ первой команды в первом раунде ходит только Мастер. Игра кончается, как только после взятия не остаётся одинаковых букв по соседству. Побеждает тот, у кого больше звёзд, а при равном счёте — команда, бравшая последней.',
  'help.computer.title': 'В одиночку',
  'help.begin': '`/play{option}` найдёт соперника.',
  'help.start': '`/start {game}` — для игры командами.',
  'help.playing': '**Игра**',
  'help.play': '`/play` — вызвать друга, любого желающего или компьютер',
  'help.moves':
    '`/pick` `/swap` `/roll` — сделать ход\n`/board` — снова показать игру; `/describe` — описать её словами, для программ чтения с экрана\n`/games` — список ваших игр\n`/undo` `/pause` — попросить у другой стороны откат или паузу\n`/resign` — сдаться, если согласно большинство вашей стороны\n`/replay` `/stats` — прошлые игры; `/forget` — стереть ваши данные',
  'help.inServer': '`/join` `/leave` — вступить в игру или выйти\n`/leaderboard` — лидеры сервера',
  'help.hosting':
    '**Ведущим**\n`/start` — начать игру. Попробуйте `lobby:True`, `mode:duel` или `clock:60`\n`/pause` — пауза, `/remove` — убрать игрока, `/reset` — сбросить игру\n`/arena start` — арена, где все играют одновременно',
  'help.settings': '`/settings` — роли команд, ведущие и значения по умолчанию',
  'help.alone': '**В одиночку**',
  'help.levels':
    '`/play level:easy` — игра с компьютером:\n`easy` берёт цепочки, которые заметит\n`medium` берёт как можно больше\n`hard` считает немного вперёд\n`expert` играет в полную силу. Ближе к концу игры его ходы обычно доказанно лучшие, а до того опираются на оценку.',
  'help.hint': '`/hint` — подсказка в игре без рейтинга',
  'help.study':
    '`/learn` — пять уроков игры\n`/review` — разбор: где решилась игра\n`/puzzle` — новая задача каждый день',
  'help.mod': '`/mod` отстраняет игроков, аннулирует игры и завершает сезоны',

  // Star Pickers: the board
  'stars.title': 'Star Pickers',
  'stars.picture.alt': 'Поле по строкам, точка — пустая клетка: {rows}',
  'stars.picture.numbers': 'Взятия по номерам (строка, столбец, h — вправо или v — вниз): {picks}',
  'stars.picture.ends': '{pick} (завершает игру)',
  'stars.team.sith': 'Ситхи',
  'stars.team.jedi': 'Джедаи',
  'stars.picker.youngling': 'Юнлинг',
  'stars.picker.padawan': 'Падаван',
  'stars.picker.master': 'Мастер',
  'stars.seat': '{side} · {picker}',
  'stars.started':
    '{person} начинает игру **Star Pickers**. Каждая буква — звезда; побеждает команда, которая возьмёт больше.',
  'stars.lineups': 'Составы: {lineups}',
  'stars.mode.classic.choice': 'classic: у первой команды преимущество',
  'stars.mode.classic.note':
    'В классике преимущество у тех, кто начинает, а это {first}. Игра на равных — `mode:duel`.',
  'stars.mode.fair.choice': 'fair: первая команда начинает с одного взятия',
  'stars.mode.fair.note': 'Честный режим: команда «{first}» начинает с одного взятия.',
  'stars.mode.match.choice': 'match: две партии, команды начинают по очереди',
  'stars.mode.match.note': 'Матч: две партии на этом поле, вторую начинает команда «{second}».',
  'stars.mode.duel.choice': 'duel: на равных, быстро и без ничьих',
  'stars.mode.duel.note':
    'Дуэль: команда «{first}» начинает с одного взятия. Играем, пока есть одинаковые буквы по соседству. При равном счёте побеждает команда, бравшая последней.',
  'stars.run.single': '**{letters}** на {cell}',
  'stars.run.h': '**{letters}** вправо от {cell}',
  'stars.run.v': '**{letters}** вниз от {cell}',
  'stars.took': '{mover} берёт {run}: +{stars}',
  'stars.noStarsLeft': 'Взята последняя звезда.',
  'stars.missed': '{mover} промахивается на {cell}: +0',
  'stars.swapped': '{mover} переставляет строки **{r1}** и **{r2}**.',
  'stars.sharedOut': 'Последние одиночные звёзды розданы по очереди.',
  'stars.legOver': 'Первая партия окончена. Поле снова заполнено, начинает команда «{side}».',
  'stars.score': 'Счёт: {jedi} {jediStars} — {sith} {sithStars}',
  'stars.left': 'Осталось звёзд: {stars}',
  'stars.round': 'Раунд {round}',
  'stars.roundOf': 'Раунд {round} из {rounds}',
  'stars.roundInLeg': '{round}, партия {leg} из {legs}',
  'stars.thinking': '**Ход: {side}**. Компьютер думает…',
  'stars.takesOne': 'Берёт одну звезду.',
  'stars.takesAcross': 'Берёт до {most} одинаковых букв вправо.',
  'stars.takesEitherWay': 'Берёт до {most} одинаковых букв вправо или вниз.',
  'stars.takesAny': 'Берёт сколько угодно одинаковых букв вправо или вниз.',
  'stars.maySwap': 'Сначала может переставить две строки: `/swap`.',
  'stars.reminder': 'Выберите взятие ниже или введите `{command}`.',
  'stars.exampleAcross':
    'Выберите взятие ниже или введите, например, `{command}` (строка, столбец).',
  'stars.exampleEitherWay':
    'Выберите взятие ниже или введите, например, `{command}` (строка, столбец, h — вправо, v — вниз).',
  'stars.haul': '{side}, добыча: {shares}',
  'stars.haul.singles': 'одиночные в конце',
  'stars.haul.standIn': 'дублёр',
  'stars.bestPick':
    'Лучшее взятие: {stars, plural, one {# звезда} few {# звезды} many {# звёзд} other {# звезды}}',
  'stars.help.intro':
    '**Star Pickers**\nКаждая буква — звезда. Побеждает команда, которая возьмёт больше звёзд.',
  'stars.help.rules':
    'За одно взятие берут цепочку одинаковых букв вправо или вниз. `/pick y:0 x:1` возьмёт BBB, а `/pick y:0 x:0 dir:v` — AA. Можно и выбрать в меню под полем.\nСитхи, а затем Джедаи берут по три раза:\n1. **Юнлинг**: до 3 букв, вправо\n2. **Падаван**: до 6, вправо или вниз\n3. **Мастер**: сколько угодно, а сначала может переставить две строки через `/swap`',
  'stars.help.numbers':
    'Номер берёт буквы от своего кружка до острия стрелки. Взятия без номера — под кнопкой **Другие взятия**.\nСтороны по очереди делают несколько взятий, а под полем сказано, что можно взять.\nЕсли есть кнопка **Переставить**, можно сначала поменять две строки, чтобы удлинить цепочку. Результат виден до хода.',

  // Star Pickers: duels
  'duel.pairs': 'Соседних пар: {pairs}',
  'duel.noPairs': 'Одинаковых букв по соседству больше нет, дуэль окончена.',
  'duel.roundLimit': 'Это был последний раунд.',
  'duel.tieBreak': 'Счёт равный, поэтому побеждает команда «{side}»: она брала последней.',
  'duel.emptyCell':
    'Клетка {cell} пуста, а в дуэли каждый раз нужно брать звезду. Повторите `/pick`: y — строка, x — столбец.',
  'duel.offBoard':
    'Клетка {cell} — за краем поля (строки от 0 до {lastRow}, столбцы от 0 до {lastColumn}), а в дуэли каждый раз нужно брать звезду. Повторите `/pick`: y — строка, x — столбец.',
  'duel.noPairsAtStart':
    'Дуэль кончается, когда нет одинаковых букв по соседству, а на этом поле их нет с самого начала. Укажите другое поле или не указывайте никакого — будет случайное.',
  'duel.goal':
    'Каждая буква — звезда: нажмите номер, чтобы взять его цепочку, и будьте впереди, когда одинаковые буквы перестанут соприкасаться.',
  'duel.help.numbers':
    'Квадратный номер с {flag} на кнопке завершает игру. При равном счёте побеждает тот, кто брал последним.',
  'duel.wouldLose': 'Это взятие завершит игру вашим поражением, а другое — нет. Ход не сделан.',

  // Star Pickers: menus
  'stars.menu.pick': 'Выберите взятие',
  'stars.menu.pickAfterSwap': 'Выберите взятие с этой перестановкой',
  'stars.menu.anyRow': 'Другое взятие: выберите строку',
  'stars.menu.row': 'Взятие: выберите строку',
  'stars.menu.otherRow': 'Или выберите другую строку',
  'stars.menu.swap': 'Или сначала переставьте две строки',
  'stars.menu.otherSwap': 'Или попробуйте две другие строки',
  'stars.menu.h': 'Взять вправо →',
  'stars.menu.v': 'Взять вниз ↓',
  'stars.choice.row': 'Строка {y}: {letters}',
  'stars.choice.column': 'Столбец {x}',
  'stars.choice.cell': 'Столбец {x}: {letter}, {gains}',
  'stars.choice.h': '{stars} вправо',
  'stars.choice.v': '{stars} вниз',
  'stars.choice.pick':
    '{cell} {letter}: {stars, plural, one {# звезда} few {# звезды} many {# звёзд} other {# звезды}}',
  'stars.choice.run.single': '+{stars} {letters} на {cell}',
  'stars.choice.run.h': '+{stars} {letters} → вправо от {cell}',
  'stars.choice.run.v': '+{stars} {letters} ↓ вниз от {cell}',
  'stars.previewPick':
    '**Предпросмотр: строки {r1} и {r2} переставлены.** Пока вы не выберете взятие, ничего не изменится.',
  'stars.rowHeading': '**{seat}, строка {y}**',
  'stars.chooseStart': 'Выберите, откуда начать.',
  'stars.button.finishGame': 'Цепочек нет: завершить игру',
  'stars.button.finishLeg': 'Цепочек нет: завершить партию',
  'stars.button.miss': 'Всё равно брать',
  'stars.button.swap': 'Переставить',
  'stars.button.others': 'Другие взятия',
  'stars.button.takeNothing': 'Ничего не брать',

  // Star Pickers: hints
  'stars.play': 'взять {run}',
  'stars.playAfterSwap': 'переставить строки {r1} и {r2}, затем взять {run}',
  'hint.play': '**Подсказка:** {play}.',
  'hint.commands': '`{swap}`, затем `{pick}`',
  'hint.proven':
    'Доказано: при лучшей игре вы возьмёте {span, select, leg {до конца этой партии} other {с этого момента}} {lead, select, more {на {stars, plural, one {# звезду} few {# звезды} many {# звёзд} other {# звезды}} больше, чем} fewer {на {stars, plural, one {# звезду} few {# звезды} many {# звёзд} other {# звезды}} меньше, чем} other {столько же звёзд, сколько}} другая команда.',
  'hint.estimated':
    'Оценка: при лучшей игре вы возьмёте {span, select, leg {до конца этой партии} other {с этого момента}} {lead, select, more {примерно на {stars, plural, one {# звезду} few {# звезды} many {# звёзд} other {# звезды}} больше, чем} fewer {примерно на {stars, plural, one {# звезду} few {# звезды} many {# звёзд} other {# звезды}} меньше, чем} other {столько же звёзд, сколько}} другая команда.',
  'hint.provenWin': 'Доказано: это победа, если и дальше выбирать лучшие взятия.',
  'hint.provenLoss':
    'Доказано: при лучшей игре другая команда победит, что бы вы ни делали. Но она ещё может ошибиться.',
  'hint.chance': 'Оценка: при сильной игре ваши шансы на победу — около {chance, number, percent}.',
  'hint.rated':
    'В игре на рейтинг подсказок нет. Когда она закончится, лучшие ходы покажет `/review`.',
  'hint.button': 'Подсказка',
  'hint.button.play': 'Так и сходить',

  // Star Pickers: refused moves
  'stars.directionNotAllowed':
    '{picker} берёт только вправо. Повторите с `dir:h` или вовсе без `dir`.',
  'stars.swapNotAllowed':
    'Переставлять строки может только Мастер, а сейчас берёт {picker}. Введите `/pick`.',
  'stars.alreadySwapped': 'В этот ход Мастер уже переставил строки. Теперь введите `/pick`.',
  'stars.noSuchRow': 'Строки {row} нет. Выберите две строки от 0 до {last}.',
  'stars.sameRow':
    'Это одна и та же строка, так что перестановка не потрачена. Выберите две разные строки или введите `/pick`.',
  'stars.emptyRow': 'В этой строке больше нет звёзд. Выберите другую на самом новом поле.',
  'stars.runsRemain': 'Ещё можно взять две звезды разом, так что играем дальше.',
  'stars.emptyCell':
    'Клетка {cell} пуста, такое взятие даст 0. Ход не сделан. Повторите `/pick`: y — строка, x — столбец.',
  'stars.offBoard':
    'Клетка {cell} — за краем поля (строки от 0 до {lastRow}, столбцы от 0 до {lastColumn}), такое взятие даст 0. Ход не сделан. Повторите `/pick`: y — строка, x — столбец.',
  'stars.startedBriefly': '{person} начинает **Star Pickers**.',
  'stars.tookStars':
    '{mover} берёт {stars, plural, one {# звезду} few {# звезды} many {# звёзд} other {# звезды}}.',
  'stars.tookStarsWithSwap': '{mover} переставляет и берёт {stars}.',
  'stars.pickCount': 'взятие {pick} из {picks}',
  'stars.reach.one': 'Одна звезда',
  'stars.reach.across': 'До {most}, вправо',
  'stars.reach.eitherWay': 'До {most}, вправо или вниз',
  'stars.reach.any': 'Любая цепочка целиком',
  'stars.flagNote': '{flag} = конец',
  'stars.goal':
    'Каждая буква — звезда: нажмите номер, чтобы взять его цепочку, и соберите больше звёзд, чем соперник.',
  'stars.chooseRows': 'Выберите две строки для перестановки. Результат будет виден до хода.',
  'stars.chooseSecondRow': 'С какой строкой поменять строку **{y}**?',
  'stars.runAfterSwap': '{run} после перестановки строк {r1} и {r2}',

  // Star Pickers: refused set-ups
  'setup.badRounds': 'В `rounds` укажите число от 1 до {max}.',
  'setup.badName':
    'В `{option}` должно быть от 1 до {max, plural, one {# символа} few {# символов} many {# символов} other {# символов}}. Выберите другое название.',
  'setup.sameNames': 'У команд получаются одинаковые названия. Переименуйте одну из них.',
  'setup.boardAndFile': 'Вы указали и `board`, и `file`. Оставьте что-то одно.',
  'setup.fileUnavailable':
    'Не удалось скачать файл. Прикрепите его снова или вставьте буквы из него в `board`.',
  'lineup.unknownPicker': '`{option}`: {word} — такого сборщика нет.',
  'lineup.capNotAllowed':
    '`{option}`: в {word} есть число, но Мастер всегда берёт цепочку целиком.',
  'lineup.pickerCount':
    '`{option}`: здесь {count, plural, one {# сборщик} few {# сборщика} many {# сборщиков} other {# сборщика}}.',
  'lineup.howToWrite':
    'Перечислите от 1 до {max} сборщиков латиницей: Y (Юнлинг), P (Падаван), M (Мастер), например `Y2 P4 M`. Число — сколько звёзд сборщик может взять за раз.',
  'board.howToWrite':
    'Пишите строки поля одну под другой или разделяйте их знаком `/`, например `ABB/ACC/ADD`.',
  'board.tooLarge':
    'Файл больше {kilobytes} КБ, а это предел для поля. Возьмите небольшой текстовый файл, в котором есть только поле.',
  'board.notText':
    'Это не текстовый файл. Сохраните поле в формате .txt или .csv в кодировке UTF-8.',
  'board.notUtf8':
    'Не могу точно определить кодировку файла. Сохраните его в UTF-8 и попробуйте снова.',
  'board.unclearRow':
    'Не пойму, {text} — это строка {row} (считая с 0) или нет. Запишите все строки одинаково, без слов рядом, или уберите этот текст.',
  'board.noStars': 'На этом поле нет звёзд. Звёзды — это латинские буквы от A до Z.',
  'board.notSquare':
    'Не пойму, где кончаются строки: из {letters, plural, one {# буквы} few {# букв} many {# букв} other {# букв}} квадрат не сложить.',
  'board.badSize':
    'На этом поле {height, plural, one {# строка} few {# строки} many {# строк} other {# строки}} и {width, plural, one {# столбец} few {# столбца} many {# столбцов} other {# столбца}}, а тех и других должно быть от {min} до {max}.',
  'board.blankCell':
    'В строке {row}, столбце {column} (считая с 0) ничего нет. Впишите букву или точку, если клетка пустая.',
  'board.badCharacter':
    'В строке {row}, столбце {column} (считая с 0) стоит {character}. Используйте латинские буквы от A до Z, а для пустой клетки — точку.',
  'board.shortRow':
    'Строки разной длины: в строке {row} (считая с 0) — {length, plural, one {# клетка} few {# клетки} many {# клеток} other {# клетки}} вместо {expected}, не хватает столбца {length}. Сделайте все строки одной длины; пустая клетка — это точка.',
  'board.severalBoards':
    'Похоже, здесь несколько полей: второе начинается в строке {row}, столбце {column} (считая с 0). Укажите одно поле или уберите промежуток, если поле одно.',
  'board.longRow':
    'Строки разной длины: в строке {row} (считая с 0) — {length, plural, one {# клетка} few {# клетки} many {# клеток} other {# клетки}} вместо {expected}, столбец {expected} лишний. Сделайте все строки одной длины; пустая клетка — это точка.',
  'board.skipped': 'При чтении поля пропущен текст, похожий на заголовок или заметку: {skipped}.',

  // Star Pickers: commands
  'command.start.stars': 'Star Pickers: две команды берут с поля цепочки букв',
  'command.start.sith': 'Роль или человек, играющий за Ситхов; они ходят первыми',
  'command.start.jedi': 'Роль или человек, играющий за Джедаев',
  'command.start.rounds':
    'Сколько раундов играть; раунд каждой команды считается отдельно ({usual})',
  'command.start.board': 'classic, random или свои латинские буквы, например ABB/ACC/ADD',
  'command.start.file': 'Текстовый файл с вашим полем, строка под строкой',
  'command.start.mode': 'Как быть с преимуществом первой команды',
  'command.start.name': 'Другое название для команды «{team}»',
  'command.start.lineup': 'Сборщики команды «{team}» и предел звёзд для каждого, например Y2 P4 M',
  'command.pick': 'Star Pickers: взять цепочку одинаковых букв',
  'command.pick.y': 'Строка, в которой начинается цепочка',
  'command.pick.x': 'Столбец, в котором начинается цепочка',
  'command.pick.dir': 'Куда идёт цепочка; по умолчанию вправо',
  'command.pick.h': 'h: вправо →',
  'command.pick.v': 'v: вниз ↓',
  'command.swap': 'Star Pickers: играя Мастером, переставить две строки перед взятием',
  'command.swap.r1': 'Одна строка',
  'command.swap.r2': 'Строка, с которой её поменять местами',
  'command.hint': 'Star Pickers: показать лучший ход только вам; не в играх на рейтинг',

  // Ring Race
  'ring.title': 'Гонка по кольцу',
  'ring.player': 'Игрок {id}',
  'ring.started':
    '{person} начинает **Гонку по кольцу**. Попадайте на свободные клетки, чтобы занять их.',
  'ring.secretSeed': 'Броски заданы секретным сидом, он откроется в конце. Его SHA-256: `{hash}`',
  'ring.enoughCells':
    '{side} первым занимает {needed, plural, one {# клетку} few {# клетки} many {# клеток} other {# клетки}}.',
  'ring.allOwned': 'Все клетки заняты.',
  'ring.proof':
    'Сид: `{seed}`. `star-pickers console ring` повторит по нему эти броски. Его SHA-256: `{hash}`',
  'ring.claimed': '{mover} **выбрасывает {die}** и занимает {cell}.',
  'ring.landed':
    '{mover} **выбрасывает {die}** и попадает на {cell}, но это уже клетка игрока {owner}.',
  'ring.cells': '**Клетки: A {a} — B {b}** (для победы нужно {needed})',
  'ring.picture.alt':
    'Владельцы клеток по строкам, прочерк — свободная клетка: {rows}\nФишка A стоит на {a} и идёт по часовой стрелке. Фишка B стоит на {b} и идёт против часовой.',
  'ring.pawns': 'Фишки: A {a}, B {b}',
  'ring.odds': 'Шансы: A {a}, ничья {draw}, B {b}',
  'ring.chance': '{chance, number, ::percent .0}',
  'ring.certainty': '{chance, number, percent}',
  'ring.slimChance': 'меньше 0,1\u00a0%',
  'ring.nearCertainty': 'больше 99,9\u00a0%',
  'ring.clockwise': 'Идёт по часовой стрелке.',
  'ring.counter-clockwise': 'Идёт против часовой стрелки.',
  'ring.pressRoll': 'Нажмите «Бросить» или введите `/roll`.',
  'ring.rollingAutomatically': 'Автобросок…',
  'ring.rolling': '**Ход: {side}**. Компьютер бросает кубик…',
  'ring.autoOn': '{person} включает «Автобросок».',
  'ring.autoOff': '{person} выключает «Автобросок».',
  'ring.button.roll': 'Бросить',
  'ring.button.dice': 'Проверить кубик',
  'ring.button.auto': 'Автобросок: вкл/выкл',
  'ring.help.intro':
    '**Гонка по кольцу**\nДвенадцать клеток образуют кольцо. Обе фишки стартуют слева вверху.',
  'ring.help.rules':
    'A идёт по часовой стрелке, B — против. По очереди бросайте кубик (`/roll`) и двигайтесь на выпавшее число клеток.\nПопали на свободную клетку (`-`) — она ваша навсегда. Побеждает тот, кто первым займёт 7, а 6:6 — ничья.\nВсё решает удача, так что можно включить «Автобросок» и просто смотреть.',
  'command.start.ring': 'Гонка по кольцу: игра с кубиком на двоих',
  'command.start.a': 'Роль или человек, играющий за A; A ходит первым',
  'command.start.b': 'Роль или человек, играющий за B',
  'command.start.seed': 'Задаёт броски: с тем же сидом получится та же игра',
  'command.roll': 'Гонка по кольцу: бросить кубик и сделать ход',

  // Settings
  'settings.heading': '**Настройки**',
  'settings.saved': '**Настройки сохранены**',
  'settings.teamUnset': 'роль с названием {team}, а если её нет — кто первым займёт',
  'settings.hostUnset': 'игры начинают и сбрасывают только админы',
  'settings.deletedRole': 'роль удалена (по умолчанию: {fallback})',
  'settings.challengesOn': 'команда `/play` доступна всем',
  'settings.challengesOff': 'команда `/play` доступна только ведущим',
  'command.settings.challenges': 'Могут ли начинать игру через /play все или только ведущие',
  'settings.noDaily': 'задача дня не публикуется',
  'command.settings.daily_channel': 'Где публиковать задачу дня и список решивших прошлую',
  'settings.languageUnset': 'язык сервера или того, кто начинает игру',
  'command.settings.language': 'Язык поля и других общих сообщений, со следующей игры',
  'settings.howToChange':
    'Укажите параметр, чтобы изменить его, или `clear`, чтобы очистить. Роли команд, режим и таймер действуют со следующей игры.',
  'settings.allPermitted': 'В этом канале у меня есть все нужные права.',
  'settings.noClock': 'выключен',
  'command.settings': 'Показать или изменить настройки сервера',
  'command.settings.sith_role': 'Роль, играющая за Ситхов, а в «Гонке по кольцу» — за A',
  'command.settings.jedi_role': 'Роль, играющая за Джедаев, а в «Гонке по кольцу» — за B',
  'command.settings.host_role':
    'Кто, кроме админов, может начинать и сбрасывать игры; можно @everyone',
  'command.settings.mode': 'Режим Star Pickers по умолчанию',
  'command.settings.style':
    'Вид поля: простые буквы, цветные (на телефоне цвета может не быть) или картинка',
  'command.settings.clear': 'Какую настройку очистить',

  // Challenges
  'command.play': 'Сыграть с другом, любым желающим или компьютером',
  'command.play.opponent': 'Кого вызвать; не указывайте, и принять вызов сможет любой',
  'command.play.level': 'Сразу сыграть с компьютером этого уровня',
  'command.play.game': 'Во что играть; по умолчанию Star Pickers',
  'challenge.open': '{person} ищет соперника для игры **{game}**. Кто примет вызов?',
  'challenge.named': '{opponent}, {person} бросает вам вызов в игре **{game}**!',
  'challenge.terms': '{clock} · Истекает {when}',
  'challenge.threadName': '{first} — {second} · {game} · {id}',
  'challenge.inThread': '**{game}**: {first} — {second}. Играть и смотреть: {thread}',
  'challenge.here': '**{game}**: {first} — {second}',
  'challenge.cancelled': '{person} отменяет свой вызов.',
  'challenge.declined': '{author}, {person} отклоняет ваш вызов.',
  'challenge.rematch':
    '{opponent}, {person} предлагает реванш. Право первого хода перейдёт к другому из вас.',
  'challenge.rematchAccepted': '{person} соглашается на реванш.',
  'challenge.series': 'Побед: {first} {firstWins}, {second} {secondWins}',
  'challenge.self':
    'Нельзя бросить вызов себе. Укажите кого-то другого или сыграйте с компьютером: `/play level:easy`.',
  'challenge.bot':
    'Этот бот не умеет ходить. Укажите человека или сыграйте с компьютером: `/play level:easy`.',
  'challenge.levelAndPerson':
    '`level` нужен для игры с компьютером. Укажите либо `opponent`, либо `level`.',
  'challenge.noClock': 'Таймер работает только на серверах, куда меня добавили. Уберите `clock`.',
  'challenge.private':
    'Здесь мои ответы увидите только вы: у вас нет права **Использовать внешние приложения** или **Отправлять сообщения**. Сыграйте в ЛС или попросите это право у админа.',
  'challenge.hostsOnly':
    'На этом сервере команда `/play` доступна только ведущим. Админ может открыть её всем: `/settings challenges:True`.',
  'challenge.needsPermission':
    'Я не могу создать здесь ветку для игры. Попросите админа дать мне права **Просмотр канала**, **Создать публичные ветки** и **Отправлять сообщения в ветках**.',
  'challenge.noThreadsHere':
    'В этом канале не бывает веток. Введите `/play` в текстовом канале или попросите админа сделать вас ведущим.',
  'challenge.busy': 'Здесь уже идёт игра. Дождитесь её конца или введите `/play` в другом канале.',
  'challenge.busyChannel':
    'Здесь уже идёт игра, а создать ветку для новой я не могу. Попросите админа дать мне права **Создать публичные ветки** и **Отправлять сообщения в ветках**.',
  'challenge.thread.tooMany':
    'На сервере уже столько активных веток, сколько разрешает Discord. Попробуйте снова, когда часть уйдёт в архив, или введите `/play` в ветке без игры.',
  'challenge.thread.failed':
    'Discord сейчас не создаёт ветки. Игра сохранена: как только получится, я открою её ветку и упомяну вас.',
  'challenge.thread.spare':
    'Discord слишком поздно подтвердил эту ветку, поэтому игры в ней не будет.',
  'challenge.thread.limited':
    'Discord ограничивает создание веток и разрешит следующую {when}. Игра сохранена: тогда я открою её ветку и упомяну вас.',
  'challenge.thread.awaited':
    '⏳ {person} уже ждёт. Игра начнётся {when}, когда Discord разрешит новую ветку.',
  'challenge.tooManyOwn':
    '{person}: достигнут предел открытых вызовов и игр здесь ({max}). Сначала нужно доиграть, сдаться или отменить вызов.',
  'challenge.tooManyHere':
    'На сервере достигнут предел открытых вызовов и игр ({max}). Попробуйте снова, когда место освободится.',
  'challenge.closed':
    'Вызов уже не действует: на него ответили, его отменили или он истёк. Бросьте новый через `/play`.',
  'challenge.taken': 'Этот вызов только что приняли. Бросьте свой через `/play`.',
  'challenge.own':
    'Это ваш вызов, ответить на него должен кто-то другой. Если передумали, нажмите «Отменить».',
  'challenge.notAuthor': 'Эту кнопку может нажать только автор вызова, {person}.',
  'challenge.notOpponent':
    'Ответить на этот вызов может только {person}. Бросьте свой через `/play`.',
  'challenge.notPlayer': 'Реванш — только для участников этой игры. Начните свою через `/play`.',
  'challenge.ownRematch': 'Реванш предложили вы, так что принять его должен соперник.',
  'challenge.rivalGone': 'Вашего соперника здесь больше нет. `/play` найдёт другого.',
  'challenge.lapsed': 'Вызов от {person} истёк.',
  'challenge.gone': 'Этот вызов истёк или отменён.',

  // Arenas
  'arena.running':
    '⚔️ **Арена!** Жмите «Участвовать» и играйте дуэли на рейтинг одну за другой. Победа — одно очко.\n{clock} · Подбор соперников закончится {when}',
  'arena.closing':
    '⚔️ **Арена**: подбор соперников окончен. {games, plural, =0 {Скоро будут итоги.} one {Ещё идёт # игра.} few {Ещё идут # игры.} many {Ещё идут # игр.} other {Ещё идут # игры.}}',
  'arena.isOver': '⚔️ **Эта арена завершена.**',
  'arena.empty': 'Пока никого нет.',
  'arena.key': '★ победа · ☆ поражение · ⚔️ играет · 💤 вне арены',
  'arena.more': '…и ещё {hidden}',
  'arena.own':
    'Ваше место: **{place}** ({points, plural, one {# очко} few {# очка} many {# очков} other {# очка}})',
  'arena.won':
    '## 🏆 {count, plural, =1 {На арене побеждает} other {Победу на арене делят}} {people}!',
  'arena.noWinner': 'Арена завершена. Никто не выиграл ни одной игры, так что победителя нет.',
  'arena.totals':
    '{people, plural, one {# игрок} few {# игрока} many {# игроков} other {# игрока}} · {games, plural, one {# игра} few {# игры} many {# игр} other {# игры}} · При равенстве выше тот, у кого меньше игр, затем — у кого больше очков у побеждённых соперников.',
  'arena.threadName': 'Арена, стол {number}',
  'arena.button.standings': 'Таблица',
  'arena.button.leave': 'Покинуть арену',
  'arena.started':
    'Арена открыта, подбор соперников закончится {when}. Дальше всё идёт само; завершить раньше можно через `/arena stop`.',
  'arena.stopped':
    '{person} останавливает арену. {games, plural, =0 {Скоро будут итоги.} =1 {Ещё идёт одна игра. Она пойдёт в зачёт, если успеет закончиться: срок истекает {when}.} other {Незаконченных игр: #. В зачёт пойдут те, что успеют закончиться: срок истекает {when}.}}',
  'arena.joined':
    'Вы участвуете! Как только найдётся соперник, я упомяну вас в ветке. Если просрочить ход {lapses, plural, one {# раз} few {# раза} many {# раз} other {# раза}} подряд, вы проиграете и выйдете из подбора.',
  'arena.left': 'Вы покинули арену. Очки сохранятся; чтобы вернуться, нажмите «Участвовать».',
  'arena.leftAfterGame':
    'Эта игра ещё пойдёт в зачёт, а новых не будет. Очки сохранятся; чтобы вернуться, нажмите «Участвовать».',
  'arena.none': 'В этом канале ещё не было арены. Ведущий может открыть её через `/arena start`.',
  'arena.closed': 'На этой арене подбор соперников окончен. Результаты покажет `/arena standings`.',
  'arena.alreadyRunning':
    'В этом канале уже идёт арена. Дождитесь итогов (их ускорит `/arena stop`) или выберите другой канал.',
  'arena.alreadyIn': 'Вы уже участвуете. Как только найдётся соперник, я вас упомяну.',
  'arena.notIn': 'Вы не участвуете в этой арене, так что выходить неоткуда.',
  'arena.full':
    'Арена заполнена: всего на ней {max, plural, one {# место} few {# места} many {# мест} other {# места}}. Найдите игру через `/play`.',
  'arena.notYours': 'Это чужая арена. Остановить её могут игроки, тот, кто её открыл, или админ.',
  'arena.outOfRange': 'В `{option}` укажите число от {min} до {max}.',
  'arena.needsTextChannel': 'Игры арены идут в ветках, поэтому откройте её в текстовом канале.',
  'arena.needsPermission':
    'Для арены мне здесь нужны права **Просмотр канала**, **Отправлять сообщения**, **Создать публичные ветки** и **Отправлять сообщения в ветках**. Попросите админа их выдать.',
  'arena.shortage.limited': '⏳ Часть игроков ждёт стола: Discord разрешит новую ветку {when}.',
  'arena.shortage.tooMany': '⏳ Часть игроков ждёт свободного стола: больше веток создать нельзя.',
  'arena.shortage.blocked':
    '⏳ Часть игроков ждёт стола: мне здесь нельзя создавать ветки. Админ может дать мне право **Создать публичные ветки**.',
  'arena.shortage.failed':
    '⏳ Часть игроков ждёт стола: Discord не может создать ветку. Я пробую снова каждые несколько секунд.',
  'arena.hostIsEntrant':
    'Вы участвуете в этой арене, поэтому не можете сбрасывать её игры и убирать игроков. Попросите админа, который не участвует.',
  'arena.sittingOut':
    'Вы не сыграли больше одной игры, поэтому пропускаете три минуты. Вернуться можно будет {when}.',
  'command.arena': 'Турнир на время, где все одновременно играют дуэли',
  'command.arena.start': 'Открыть арену в этом канале',
  'command.arena.minutes': 'Сколько минут идёт подбор соперников, от {min} до {max} ({usual})',
  'command.arena.clock': 'Секунд на ход, от {min} до {max} ({usual})',
  'command.arena.stop': 'Остановить подбор соперников; начатые игры доигрываются и идут в зачёт',
  'command.arena.standings': 'Таблица арены этого канала и ваше место в ней',

  // Sharing
  'share.by': 'Делится {person}',
  'share.already': 'Вы этим уже поделились. Чтобы поделиться ещё раз, запросите заново.',
  'share.private':
    'Здесь это увидите только вы: у вас нет права **Использовать внешние приложения**. Поделитесь в ЛС или попросите это право у админа.',

  // Outside servers, where a reader may have no commands
  'outside.serversOnly': 'Это работает только на серверах, куда меня добавили.',
  'outside.showBoard': 'Показать поле',
  'outside.noGame': 'Здесь нет игры. Любой, кто меня добавил, может начать её через `/play`.',
  'outside.gameOver': 'Игра окончена. Под её результатом есть кнопка «Реванш».',
  'outside.busy': 'Здесь уже идёт игра. Любой из двух игроков может сдаться, чтобы завершить её.',
  'outside.oldGame': 'Это кнопка или меню от прошлой игры.',
  'outside.tooLate': 'Поздно: этот ход уже сделан. Ходите на самом новом поле.',
  'outside.notYourMove': 'Сейчас ход другого игрока.',
  'outside.notPlaying': 'Это могут только участники этой игры.',
  'outside.tooManyHere':
    'В этом канале достигнут предел открытых вызовов. Каждый действует не дольше суток.',
  'outside.challengeClosed': 'Вызов уже не действует: на него ответили, его отменили или он истёк.',
  'outside.notOpponent': 'Этот вызов брошен не вам.',
  'outside.notPlayer': 'Реванш — только для участников этой игры.',
  'outside.rivalGone': 'Вашего соперника здесь больше нет.',
  'outside.noSuchGame':
    'В этом канале нет такой завершённой игры. Доиграйте игру или выберите из списка в `game`.',
  'outside.damagedGame':
    'Сохранённая игра этого канала повреждена, поэтому ничего не изменилось. Любой, кто меня добавил, может освободить канал через `/reset`.',
  'outside.noStats': '{person}: пока нет завершённых игр и задач в ЛС и на серверах без меня.',
  'outside.stats': 'В ЛС и на серверах без меня, где играют без рейтинга:',
  'outside.help':
    'Команды вводить не нужно: все ходы есть в меню и на кнопках под полем. Чтобы начинать свои игры, решать задачу дня и видеть свою статистику, откройте мой профиль и выберите **Добавить приложение**.',
  'outside.ownStatsOnly': 'Вне серверов `/stats` показывает только вашу статистику.',

  // Replays
  'history.noFinishedGame':
    'В этом канале пока нет такой завершённой игры. Доиграйте игру или выберите в `game` другую с этого сервера.',
  'history.noSuchGame':
    'На сервере нет завершённой игры с таким ID. Выберите игру из списка или скопируйте ID под её результатом.',
  'history.noResult': 'без результата',
  'history.draw': 'ничья',
  'history.won': 'победа: {side}',
  'replay.heading': 'Игра `{id}`, ход {move} из {moves}',
  'replay.button': 'Повтор',
  'replay.button.file': 'Текстовый файл',
  'replay.file': '`star-pickers replay {name}` воспроизведёт эту игру в терминале.',
  'replay.file.alt': 'Настройки и ходы игры',
  'command.replay': 'Просмотреть завершённую здесь игру ход за ходом',
  'command.replay.game': 'ID под результатом игры; по умолчанию последняя игра в этом канале',

  // Reviews
  'review.button': 'Разбор',
  'review.nothing':
    'В этой игре не было выбора, так что разбирать нечего. Посмотреть её по ходам можно через `/replay`.',
  'review.progress': 'Разбираю игру… {bar} {share, number, percent}',
  'review.heading': '**Разбор** игры `{id}`',
  'review.losses': 'Потери по сравнению с лучшей игрой: {losses}',
  'review.loss.proven':
    '{stars, plural, one {# звезда} few {# звезды} many {# звёзд} other {# звезды}} (доказано)',
  'review.loss.estimated':
    '{stars, plural, =0 {почти ноль} one {примерно # звезда} few {примерно # звезды} many {примерно # звёзд} other {примерно # звезды}}',
  'review.turn': '**Взятие {order}: раунд {round}, {seat}**',
  'review.turnInLeg': '**Взятие {order}: партия {leg}, раунд {round}, {seat}**',
  'review.took': '{who, select, you {Вы взяли} other {Команда взяла}} {run}.',
  'review.missed': '{who, select, you {Вы промахнулись} other {Команда промахнулась}} на {cell}.',
  'review.swappedAndTook':
    '{who, select, you {Вы переставили} other {Команда переставила}} строки **{r1}** и **{r2}**, затем {who, select, you {взяли} other {взяла}} {run}.',
  'review.swappedAndMissed':
    '{who, select, you {Вы переставили} other {Команда переставила}} строки **{r1}** и **{r2}**, затем {who, select, you {промахнулись} other {промахнулась}} на {cell}.',
  'review.better': 'Потеря: {loss}. Лучше было {play}.',
  'review.flawless': 'Ошибок нет: ни одно взятие не было явно хуже лучшего.',
  'review.method':
    'Потеря за ход — насколько он ухудшил итоговую разницу в счёте; общие потери — их сумма. Доказано ходов: {proven} из {turns}{estimated, plural, =0 {} other {; для остальных дана оценка}}.',
  'review.button.lesson': 'Повтор с момента {order}',
  'review.button.try': 'Попробовать',
  'review.winLost':
    'У команды «{side}» была доказанная победа, но её упустили: см. взятие {order} ниже.',
  'review.noWinLost': 'Взятий, которые доказанно упустили победу, нет.',
  'review.threwAway': 'Так доказанная победа стала поражением. Для победы нужно было {play}.',
  'review.chanceFell':
    'Шансы команды «{side}» на победу упали примерно с {before, number, percent} до {after, number, percent}. Лучше было {play}.',
  'review.duelMethod':
    'Шансы даны для сильной игры обеих сторон. Доказано ходов: {proven} из {turns}{estimated, plural, =0 {} other {; для остальных дана оценка}}.',
  'review.chart.chances': 'Шансы на победу при сильной игре с каждого взятия',
  'review.alt.chances':
    'График шансов команды «{side}» на победу, взятие за взятием. В начале {start, number, percent}, по ходу игры от {lowest, number, percent} до {highest, number, percent}, в конце {end, number, percent}.',
  'review.chart.title': 'Итоговый перевес в звёздах при лучшей игре с каждого взятия',
  'review.chart.axis': 'Сделано взятий',
  'review.chart.ahead': '{side} впереди',
  'review.alt.lead': '{stars, plural, =0 {поровну} other {{side} впереди на #}}',
  'review.alt.flat': 'График перевеса, взятие за взятием. Он не меняется: {lead}.',
  'review.alt.course':
    'График перевеса, взятие за взятием. В начале: {start}. Крайние значения: {highest} и {lowest}. В конце: {end}.',
  'review.drawnSwapped': 'Поле показано после перестановки строк {r1} и {r2}.',
  'review.why.reply': 'Сделанный ход допускает ответ {runs}: +{stars}.',
  'review.why.laterReply':
    'Даже при лучших взятиях после него сделанный ход допускает ответ {runs}: +{stars}.',
  'review.why.ends': 'Тогда игра кончается со счётом {own}:{theirs}.',
  'review.why.finishes': 'Лучший ход выигрывает раньше, чем соперник снова возьмёт звёзды.',
  'review.why.denies':
    'Лучший ход {stars, plural, =0 {не оставляет сопернику ничего} other {оставляет сопернику только #}}.',
  'review.why.gains': 'Лучший ход приносит до конца раунда {better} вместо {played}.',
  'command.review': 'Разобрать завершённую игру Star Pickers: где она была выиграна и проиграна',

  // Ratings and stats
  'ratings.changes': 'Рейтинг: {changes}',
  'ratings.unchanged': 'Рейтинг ни у кого не изменился.',
  'ratings.pending': 'Рейтинг скоро появится в `/stats`.',
  'ratings.provisional':
    '? — предварительный рейтинг: игр пока мало или их давно не было. Знак исчезнет после новых игр на рейтинг.',
  'stats.unranked':
    'Пока без места в таблице: игр на рейтинг — {games} из {gamesNeeded}, разных соперников — {opponents} из {opponentsNeeded}',
  'stats.versus': '**Личные встречи**, соперник — {opponent}',
  'stats.versusLatest': '**Личные встречи** (последние {games}), соперник — {opponent}',
  'stats.neverMet': 'Засчитанных игр с этим соперником ({opponent}) пока нет.',
  'stats.ownOpponent':
    'Статистики игр против себя не бывает. Укажите в `opponent` кого-то другого.',
  'stats.chart.alt':
    'График рейтинга за {games, plural, one {# игру} few {# игры} many {# игр} other {# игры}} начиная с {since}: от {start} до {end}, максимум — {highest}, минимум — {lowest}.',
  'leaderboard.unranked':
    '**Пока без места**: для него нужно сыграть на рейтинг {games, plural, one {# игру} few {# игры} many {# игр} other {# игры}} с {opponents, plural, one {# соперником} few {# разными соперниками} many {# разными соперниками} other {# разными соперниками}}',
  'leaderboard.ownUnranked':
    'Ваш результат — {score}, но места пока нет. Сколько до него осталось, покажет `/stats`.',
  'command.stats.opponent': 'Показать ещё и статистику игр с этим человеком',
  'stats.none':
    '{person}: на этом сервере пока нет ни завершённых игр, ни попыток решить `/puzzle`.',
  'stats.heading': '**Статистика**: {person}',
  'stats.rating': 'Рейтинг: **{rating}**',
  'stats.titles': '🏆 Выиграно арен: **{titles}**',
  'stats.noRating': 'Рейтинг: пока нет',
  'stats.tally': '{title}: побед {wins}, ничьих {draws}, поражений {losses}',
  'stats.againstComputer': 'Против компьютера ({level})',
  'stats.streak':
    'Серия задач: {days, plural, one {# день} few {# дня} many {# дней} other {# дня}} (рекорд — {longest})',
  'stats.recent': '**Последние игры**, для `/replay`',
  'stats.game.wins': '`{id}` {game}, победа, {when}',
  'stats.game.draws': '`{id}` {game}, ничья, {when}',
  'stats.game.losses': '`{id}` {game}, поражение, {when}',
  'stats.game.uncounted': '`{id}` {game}, не в счёт, {when}',
  'stats.seasons': '👑 Победа {count, plural, =1 {в сезоне} other {в сезонах}} **{seasons}**',
  'stats.highestBeaten': 'Высший побеждённый уровень: **{level}**',
  'stats.practice': 'Тренировочные задачи: решено {solved} из {tried}',
  'leaderboard.ratings': 'Рейтинг',
  'leaderboard.streaks': 'Серии задач',
  'leaderboard.heading': '**{title}**{page, plural, =1 {} other {, страница #}}',
  'leaderboard.days': '{days, plural, one {# день} few {# дня} many {# дней} other {# дня}}',
  'leaderboard.empty': 'Здесь пока никого нет.',
  'leaderboard.own': 'Ваше место: **{place}** ({score})',
  'leaderboard.enter.ratings': 'Чтобы получить рейтинг, бросьте кому-нибудь вызов через `/play`.',
  'leaderboard.enter.streaks': 'Чтобы начать серию, решите задачу дня: `/puzzle`.',
  'command.stats': 'Рейтинг и статистика игрока',
  'command.stats.user': 'Чью статистику показать; по умолчанию вашу',
  'command.leaderboard': 'Рейтинг и серии задач на этом сервере',

  // The daily puzzle
  'puzzle.heading': '**Задача на {date}**',
  'puzzle.next': 'Следующая задача — {when}.',
  'puzzle.streak': 'Серия: {days, plural, one {# день} few {# дня} many {# дней} other {# дня}}.',
  'puzzle.sharedSolved': 'Решена с {tries}-й попытки!',
  'puzzle.sharedFailed': 'Не решена. А у вас получится?',
  'puzzle.button.try': 'Решить задачу дня',
  'puzzle.button.another': 'Ещё одну',
  'daily.heading': '🧩 **Задача на {date}**\nВаш ход: найдите выигрыш за три попытки.',
  'daily.solvers':
    'Вчерашнюю {count, plural, one {решил # человек} few {решили # человека} many {решили # человек} other {решили # человека}}.',
  'daily.streak':
    '🔥 Серия сервера: **{days, plural, one {# день} few {# дня} many {# дней} other {# дня}}**',
  'daily.noStreak': 'Кто решит первым, начнёт серию для всего сервера.',
  'daily.moved': 'Задача дня будет появляться здесь, следующая — {when}.',
  'daily.cannotPost':
    'Я не могу писать в {channel}, поэтому ничего не изменилось. Дайте мне там права **Просмотр канала** и **Отправлять сообщения** или выберите другой канал.',
  'daily.notNow':
    'Discord сейчас не принял сообщение в {channel}, поэтому ничего не изменилось. Попробуйте чуть позже.',
  'daily.inTries': 'С {tries}-й попытки: {people}',
  'puzzle.practice': '**Тренировочная задача, уровень {level} из {levels}**',
  'puzzle.try': 'попытка {number} из {tries}',
  'puzzle.pickers':
    'У каждой стороны три взятия за раунд: до 3 вправо, до 6 вправо или вниз, затем любая цепочка, по желанию после перестановки.',
  'command.puzzle': 'Задача дня, только для вас: найдите выигрыш',

  // Screen readers
  'describe.row': 'строка {y}: {runs}',
  'describe.rowChoice': 'Строка {y}',
  'describe.number':
    '{count, plural, =1 {одна} =2 {две} =3 {три} =4 {четыре} =5 {пять} =6 {шесть} =7 {семь} =8 {восемь} =9 {девять} =10 {десять} =11 {одиннадцать} =12 {двенадцать} =13 {тринадцать} =14 {четырнадцать} =15 {пятнадцать} =16 {шестнадцать} other {#}}',
  'describe.letters': '{count, plural, =1 {{letter}} other {{number} {letter}}}',
  'describe.gaps':
    '{count, plural, =1 {пусто} one {{number} пустая} few {{number} пустые} many {{number} пустых} other {{number} пустых}}',
  'ring.describe.vacant':
    '{count, plural, one {{number} свободная клетка} few {{number} свободные клетки} many {{number} свободных клеток} other {{number} свободной клетки}}',
  'ring.describe.owned':
    '{count, plural, one {{number} клетка} few {{number} клетки} many {{number} клеток} other {{number} клетки}} игрока {owner}',
  'ring.rolled': '{mover} **выбрасывает {die}**.',
  'ring.rolledAndClaimed': '{mover} **выбрасывает {die}**: +1 клетка.',
  'ring.goal': 'Бросайте кубик, занимайте свободные клетки и первым наберите {needed}.',
  'describe.newGame': 'Та игра окончена, и здесь началась новая. Ваши результаты — в `/stats`.',
  'describe.button': 'Описать словами',
  'describe.again': 'Обновить',
  'describe.column': 'столбец {y}: {runs}',
  'describe.columns': 'Читать по столбцам',
  'describe.rows': 'Читать по строкам',
  'command.describe': 'Для программ чтения с экрана: игра словами и меню для ходов',
  'command.describe.puzzle': 'Описать не игру, а задачу дня',
  'command.describe.columns': 'Читать поле по столбцам: так видно, что соединит перестановка',
  'command.describe.exercise': 'Описать последний открытый урок или упражнение либо начать уроки',

  // Privacy
  'forget.question':
    '**Забыть вас на всех серверах?** Это удалит ваши рейтинги, статистику и серии и уберёт вас из всех игр, арен и вызовов. Отменить это нельзя.\nЕсли сервер запретил вам играть, запрет останется.',
  'forget.button': 'Забыть меня',
  'forget.done': 'Ваши данные стёрты. Уже отправленные в Discord сообщения останутся как есть.',
  'forget.liveGames': 'Сначала вы сдадитесь в этих играх или выйдете из них: {games}',
  'command.forget': 'Удалить всё, что бот о вас хранит; сначала он переспросит',
  'command.mod': 'Модерация игр этого сервера',
  'command.mod.user': 'Какой участник',
  'command.mod.days': 'На сколько дней; без срока — пока не снимете',
  'command.mod.game': 'Код завершённой игры',
  'command.mod.bar': 'Запретить участнику играть на этом сервере',
  'command.mod.unbar': 'Снова разрешить участнику играть',
  'command.mod.void': 'Аннулировать завершённую игру; сначала спросит',
  'command.mod.refund': 'Аннулировать рейтинговые победы и титулы сезона; сначала спросит',
  'command.mod.season': 'Завершить сезон и обнулить рейтинги; сначала спросит',
  'command.mod.games': 'Что сейчас идёт или во что играл участник',
  'command.mod.log': 'Последние действия админов и ведущих',
  'command.leaderboard.season': 'Номер прошлого сезона',
  'mod.notModerator':
    '`/mod` доступна тем, у кого есть право управлять сервером, модерировать участников или администратора.',
  'mod.barred':
    'Модераторы сервера отстранили вас от игры. Вы можете смотреть и использовать `/forget`.',
  'mod.playerBarred': 'Участнику {person} здесь запрещено играть.',
  'mod.bar.bot': 'Боты не играют, отстранять некого.',
  'mod.bar.moderator': '{person} может использовать `/mod`, поэтому отстранить нельзя.',
  'mod.bar.done':
    '{person} больше не играет и выходит из таблиц, лобби, очередей и арен. Вызовы отозваны, а текущие игры один на один аннулированы.',
  'mod.bar.until': 'Запрет закончится {when}.',
  'mod.bar.forGood': 'Запрет действует до `/mod unbar`.',
  'mod.unbar.notBarred': 'У участника {person} здесь нет запрета.',
  'mod.unbar.done': '{person} снова может играть, и результаты вернулись в таблицы.',
  'mod.isVoid': '🚫 Модератор аннулировал эту игру, она не засчитана.',
  'mod.void.unknown':
    'На этом сервере нет завершённой игры {id}. Выберите подсказку или найдите код в результате либо через `/mod games`.',
  'mod.void.already': 'Игра `{id}` уже аннулирована.',
  'mod.void.question':
    '**Аннулировать игру `{id}`?** {game}: {people}\nОна уйдёт из статистики игроков и из арены, если та ещё идёт. Место в таблице, которое на ней держалось, пропадёт. Отменить это нельзя.',
  'mod.void.past': 'Она из прошлого сезона, поэтому рейтинги не изменятся.',
  'mod.void.done': 'Игра `{id}` аннулирована.',
  'mod.refund.nothing': 'У участника {person} в этом сезоне нет ни рейтинговых побед, ни титулов.',
  'mod.refund.question':
    '**Вернуть рейтинг соперникам участника {person}?** Рейтинговых побед сезона будет аннулировано: {games}. Титулов будет снято: {titles}. Изменения рейтинга в этих играх отменятся для всех. Отменить это нельзя.',
  'mod.refund.working': 'Аннулирую эти игры…',
  'mod.refund.done':
    'Готово. Аннулировано побед участника {person}: {games}. Титулов сезона не осталось. Чтобы запретить играть, есть `/mod bar`.',
  'mod.games.heading': '**Сейчас идёт**',
  'mod.games.none': 'Сейчас нет ни игр, ни арен, ни вызовов.',
  'mod.games.versus': '{first} — {second}',
  'mod.games.arena': '{channel} · Арена · Участников: {people}',
  'mod.games.challenge': 'Вызов',
  'mod.games.opponents':
    '**Самые частые соперники** в последних рейтинговых играх сезона ({games})',
  'mod.games.opponent': '{person}: побед {wins} из {games}',
  'mod.log.heading': '**Действия админов и ведущих**, сначала новые',
  'mod.log.empty': 'Админы и ведущие пока ничего не делали.',
  'mod.log.bar':
    '{by} отстраняет участника {person}{detail, select, 0 {} other { (дней: {detail})}}',
  'mod.log.unbar': '{by} снимает запрет с участника {person}',
  'mod.log.void': '{by} аннулирует игру `{detail}`',
  'mod.log.refund': '{by} аннулирует победы участника {person} ({detail})',
  'mod.log.season': '{by} завершает сезон {detail}',
  'mod.log.settings': '{by} меняет `{detail}`',
  'mod.log.reset': '{by} сбрасывает игру `{detail}` в {channel}',
  'mod.log.remove': '{by} убирает участника {person} в {channel}',
  'season.question':
    '**Завершить сезон {season}?** Итоговая таблица появится в этом канале и сохранится. Рейтинги начнутся заново, статистика и серии останутся. Отменить это нельзя.',
  'season.over': '**Сезон {season} завершён!**',
  'season.won': '👑 {people} {count, plural, =1 {побеждает} other {делят победу}}.',
  'season.noWinner': 'Никто не попал в таблицу, поэтому победителя нет.',
  'season.next': 'Начался сезон {next}, рейтинги обнулены. Вся таблица: {command}',
  'season.alreadyOver': 'Сезон {season} уже завершён, ничего не изменилось.',
  'season.unknown': 'Такого сезона нет. Сейчас идёт сезон {season}.',
  'season.title': '{title}, сезон {season}',
  'limit.pings': 'Вы вызвали этого участника трижды за десять минут. Снова можно будет {when}.',
  'limit.threads':
    'Вы начали десять игр в новых ветках за десять минут. Следующую можно будет {when}, а реванш — сейчас.',
  'limit.request': 'Вы только что об этом просили. Снова можно будет {when}.',
  'limit.requestInGame':
    'Вы только что об этом просили. Снова можно будет после следующего хода или {when}.',
  'reset.question':
    '**Сбросить эту игру на рейтинг?** Вы в ней ходили, поэтому это поражение стороны «{side}» и потеря рейтинга.',
  'command.games': 'Ваши текущие игры и открытые вызовы, где бы они ни были',
  'command.learn': 'Пять коротких уроков игры, только для вас',
  'games.heading': '**Ваши игры и вызовы**',
  'games.none': 'У вас нет ни текущих игр, ни открытых вызовов. Начните с `/play`.',
  'games.yourMove': '**Ваш ход**',
  'games.paused': 'Пауза',
  'games.inLobby': 'ещё не началась',
  'games.against': '{game}, соперник: {rival}',
  'games.closes': 'закроется {when}',
  'games.lapses': 'истекает {when}',
  'games.yourChallenge': 'Ваш вызов: {rival}',
  'games.challengedBy': '**{person} бросает вам вызов**',
  'games.button.cancel': 'Отменить {number}',
  'reminder.late': '{who}, ваш ход. Он начался {when}.',
  'reminder.clock': '⏱ {who}, ваш ход, и время истечёт {when}.',
  'reminder.idle': '{who}, ваш ход. Если никто не сходит, игра закроется {when}.',
  'exercise.task':
    'Ваш ход, найдите выигрыш: ведите в счёте, когда одинаковые буквы перестанут соприкасаться. При равенстве побеждает тот, кто брал последним.',
  'exercise.score': 'Счёт: Вы {you} — Компьютер {computer}',
  'exercise.maySwap': 'сначала можно переставить две строки',
  'exercise.seat': 'Ваш {picker}',
  'exercise.youTook': 'Вы взяли {runs}.',
  'exercise.computerTook': 'Компьютер взял {runs}.',
  'exercise.youTake': 'Вы берёте {runs}.',
  'exercise.computerTakes': 'Компьютер берёт {runs}.',
  'exercise.solved': '**Решено!**',
  'exercise.failed': '**Не в этот раз.**',
  'exercise.youWin': '**Вы побеждаете.**',
  'exercise.tieBreak': 'При равенстве побеждает тот, кто брал последним.',
  'exercise.slip': 'Выигрыш упустило ваше {number}-е взятие: {runs}.',
  'exercise.step': '**Решение, шаг {step} из {steps}**',
  'exercise.closed': 'Эта попытка окончена. `/puzzle` покажет задачу дня, а `/learn` — уроки.',
  'exercise.movedOn': 'После того сообщения позиция изменилась, поэтому ход не сделан.',
  'exercise.button.again': 'Ещё попытка',
  'exercise.button.solution': 'Решение',
  'exercise.button.result': 'Мой результат',
  'learn.button': 'Уроки',
  'learn.button.next': 'Следующий урок',
  'learn.heading': '**Урок {lesson} из {lessons}**',
  'learn.useNumbers': 'Каждый номер на картинке — это взятие: нажмите его кнопку.',
  'learn.useMenus': 'Выберите взятие в первом меню. (1, 2) — это строка 1, столбец 2, счёт с нуля.',
  'learn.wrong': '❌ Вы взяли {runs}, поэтому урок начинается заново.',
  'learn.run.text':
    'Каждая буква — звезда, а взятие забирает цепочку одинаковых букв. Возьмите 3 звезды за одно взятие.',
  'learn.run.why':
    'Взятие идёт от своего начала до последней такой же буквы, поэтому начните с первой B.',
  'learn.pickers.text':
    'В раунде три взятия: Юнлинг берёт до 3 вправо, Падаван до 6 вправо или вниз, а Мастер — любую цепочку. Возьмите все 10 звёзд.',
  'learn.pickers.why':
    'Каждое взятие должно забрать цепочку целиком, а первому по силам только AAA.',
  'learn.swap.text':
    'Перед последним взятием раунда Мастер может переставить любые две строки. Переставьте их так, чтобы три A встали подряд, и возьмите их.',
  'learn.swap.why': 'C разрывает цепочку: переставьте строки 2 и 3, затем возьмите A сверху.',
  'learn.end.text':
    'Дуэль кончается, как только одинаковые буквы перестают соприкасаться: побеждает тот, у кого больше звёзд, а при равенстве — кто брал последним. Вы отстаёте на 4, так что выберите, когда её закончить.',
  'learn.end.why':
    'Так дуэль кончается, пока вы отстаёте: сначала возьмите две одиночные звезды, а обе A — последними.',
  'learn.nothing.text':
    'Всё, что вы оставите, достанется компьютеру, а перестановка умеет и разрывать цепочки. Выиграйте сейчас, не оставив соприкасающихся одинаковых букв.',
  'learn.nothing.why':
    'Так у компьютера остаётся перевес или пара: разведите B перестановкой, затем возьмите AAA.',
  'learn.done': 'Это вся игра. Можно начинать дуэль.',
  'web.button.open': 'Открыть поле',
  'web.button.close': 'Закрыть',
  'web.button.leave': 'Уйти с этого поля',
  'web.button.putBack': 'Вернуть строки',
  'web.link':
    'Эта ссылка откроет поле в браузере. Она только для вас, работает один раз и истечёт {when}.',
  'web.watching':
    'Вы смотрите игру. Здесь ходит только тот, за кем сторона записана по имени; остальные играют в Discord.',
  'web.movedOn': 'Игра уже ушла вперёд, поэтому это не сыграно.',
  'web.tryIsOver': 'Эта попытка закончена.',
  'web.refused.link':
    'Эта ссылка уже использована, истекла или неполна. Нажмите «Открыть поле» в Discord, чтобы получить новую.',
  'web.refused.session':
    'Это поле вам здесь больше недоступно. Нажмите «Открыть поле» в Discord, чтобы получить новую ссылку.',
  'web.refused.key':
    'Для этой страницы нужна вся ссылка, которую Star Pickers вывел при последнем запуске.',
  'web.refused.windows':
    'У вас открыты более новые окна, поэтому это остановлено. Обновите страницу, чтобы играть здесь.',
  'web.refused.message': 'Сервер не понял эту страницу. Обновите её.',
  'web.wait.tooFast': 'Слишком много сразу. Пробуем снова…',
  'web.wait.full': 'Сервер заполнен. Пробуем снова…',
  'web.wait.cutOff': 'Нет связи. Пробуем снова…',
  'web.home.intro':
    'Каждая буква — звезда. Берите цепочки одинаковых букв и будьте впереди, когда одинаковые буквы перестанут соприкасаться.',
  'web.home.level': 'Уровень компьютера',
  'web.home.twoPlayers': 'Вдвоём',
  'web.home.puzzle': 'Задача дня',
  'web.home.goOn': 'Начатые игры',
  'web.you': 'Вы',
  'web.player': 'Игрок',
  'web.board': 'Поле',
  'web.cell': '{content}, строка {y}, столбец {x}',
  'web.handle': 'Переставить строку {y}',
  'web.endsGame': 'завершает игру',
  'web.reallyNothing': 'Ничего не брать этим ходом?',
  'web.tapStar': 'Нажмите на звезду, чтобы увидеть её цепочку.',
  'web.tapAgain': 'Нажмите ещё раз, чтобы взять подсвеченное.',
  'web.chooseWay': 'Вправо или вниз? Нажмите на нужную цепочку.',
  'web.maySwap': 'Для перестановки сначала перетащите строку за её номер.',
  'web.secondRow': 'С какой строкой переставить строку {y}? Нажмите на её номер.',
  'web.swapped': 'Строки {r1} и {r2} переставлены. До взятия ход не сделан.',
  'web.help.pick':
    'Взятие забирает цепочку одной буквы вправо или вниз. Нажмите на звезду дважды или проведите по её цепочке.',
  'web.help.round':
    'У каждого вашего сборщика одно взятие за раунд. Мастер может сначала переставить две строки: перетащите строку за номер или нажмите на два номера.',
  'web.help.duel':
    'Игра кончается, когда одинаковые буквы не соприкасаются; флажок отмечает взятие, которое её закончит. Побеждает тот, у кого больше звёзд, а при равенстве — взявший последним.',
  'web.help.stars': 'Каждая буква — звезда; побеждает сторона, взявшая больше.',
  'web.help.keys':
    'Клавиатура: стрелки двигают, Enter выбирает и ходит, Escape отменяет. Когда звезда выбрана, «вправо» или «вниз» задаёт направление. Номера строк — слева.',
  'web.help.ring':
    'A идёт по часовой стрелке, B — против. Если все клетки заняты и никому не хватило, это ничья.',
  'web.timeLeft': 'Осталось времени',
  'web.step': 'Ход {move} из {moves}',
};
