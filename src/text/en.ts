/**
 * Every sentence that a player reads, as ICU messages in Discord's Markdown. Other languages take
 * their keys and placeholders from here.
 */
export const en = {
  // Punctuation
  quote: '“{text}”',
  'list.comma': ', ',
  'list.betweenSentences': ' ',
  'list.more': '{shown} and {hidden} more',

  // Names
  'name.everyone': 'everyone',
  'name.forgotten': 'a former player',
  'name.open': 'open to anyone',
  'name.computer': 'the computer',
  'name.computerAtLevel': 'the computer ({level})',
  'name.computerSide': 'Computer',
  'name.computerSideAtLevel': 'Computer ({level})',
  'level.easy': 'easy',
  'level.medium': 'medium',
  'level.hard': 'hard',
  'level.expert': 'expert',
  'style.plain': 'plain',
  'style.colour': 'colour',
  'style.picture': 'picture',
  'permission.ViewChannel': 'View Channel',
  'permission.SendMessages': 'Send Messages',
  'permission.SendMessagesInThreads': 'Send Messages in Threads',
  'permission.gap':
    'I lack {permissions} here. Commands and buttons work, but I cannot post by myself: clocks pause, “Roll for me” is off, and an idle game closes unannounced.',
  'permission.CreatePublicThreads': 'Create Public Threads',
  'permission.AttachFiles': 'Attach Files',
  'permission.ReadMessageHistory': 'Read Message History',
  'permission.lacking':
    'I lack **{permission}** here, {name, select, AttachFiles {so my boards are text, not pictures} ReadMessageHistory {so after an outage I may post a message twice} SendMessages {so I cannot post in this thread’s channel} other {so `/play` and arenas cannot have threads}}.',
  'permission.noBot':
    'This server has my commands but not my bot user, so I cannot make threads or post by myself. An admin can add it with this link: {link}',

  // Any game's board
  'table.lastMove': 'Last move: {move}',
  'table.next': '**Next: {seat}**, {who}',
  'table.mover': '{person} ({seat})',
  'table.computerMover': '🤖 {seat}',
  'table.standIn': 'a stand-in for {seat}',
  'table.lateMove': 'Time ran out, so {move}',
  'table.team': '{side}: {people}',
  'table.roleTeam': '{role}: {people} ({side})',
  'table.paused': '⏸ **Paused.** The clock is stopped, and any player may resume.',
  'table.cannotPost':
    'I cannot post here by myself. An admin can let me view this channel and send messages, or end my time-out; in a private thread, mention me.',
  'table.rated': 'Rated',
  'table.unrated': 'Unrated',
  'table.practice': 'Practice, unrated',
  'table.nextPerson': '**Next: {who}**',
  'table.endIsNear': 'End is near',
  'clock.held': 'The clock is paused until I can post here.',
  'clock.standIn':
    '⏱ A stand-in moves {when}{lapses, plural, =0 {} one { (# lapse in a row; {limit} forfeit)} other { (# lapses in a row; {limit} forfeit)}}',
  'clock.forfeit':
    '⏱ {side} forfeits {when} ({lapses, plural, one {# lapse} other {# lapses}} in a row; {limit} forfeit)',
  'clock.unplayed': '⏱ With no move {when}, this game is void.',
  'clock.none': 'No clock',
  'clock.perMove': '{time} a move',
  'button.join': 'Join {side}',
  'button.computer': 'Computer plays {side}',
  'button.help': 'How to play',
  'button.accept': 'Accept',
  'button.decline': 'Decline',
  'button.cancel': 'Cancel',
  'button.resign': 'Resign',
  'button.playComputer': 'Play the computer',
  'button.again': 'Start again',
  'button.rematch': 'Rematch',
  'button.bothSides': 'Play both sides',
  'button.thisSide': 'Play this side',
  'button.more': 'More',
  'button.enter': 'Join',
  'button.leave': 'Leave',
  'button.start': 'Start',
  'button.pause': 'Pause',
  'button.resume': 'Resume',
  'button.undo': 'Take back',
  'button.share': 'Share',
  'button.first': 'First',
  'button.back': 'Back',
  'button.next': 'Next',
  'button.last': 'Last',
  'button.confirm': 'Confirm',
  'button.nextLevel': 'Next level: {level}',

  // What happened
  'event.joined': '{person} joined {side}.',
  'event.left': '{person} left {side}.',
  'event.seated': '**{side}**: {people}',
  'event.removed': '{host} took {person} out of the rotation of {side}.',
  'event.dropped':
    '{person} missed two moves running, and sits out for {side} until they `/join` again.',
  'event.paused': '{person} paused the game.',
  'event.unpaused': '{person} resumed the game.',
  'event.tookBack': '{person} took back the last pick of {side}.',
  'event.askedToJoin': '{asked}: may {person} join {side}?',
  'event.votedToResign':
    '{person} votes that {side} `/resign` (votes so far: {votes} of {needed}).',
  'event.playsBothSides': '{person} now plays both sides, so this is a practice game.',
  'event.playsComputer': '{person} now plays the computer, so this is a practice game.',
  'event.invitedComputer': '{person} asked the computer to play {side}.',
  'event.resumed': 'Play goes on after an interruption, which cost nobody any time.',
  'event.clearedDamaged':
    '{person} reset this channel. Its unreadable game was kept aside, and a new one can begin.',

  // Results
  'result.resigned': '{side} resigned.',
  'result.forfeited': '{side} let {limit} moves in a row lapse, and forfeited.',
  'result.reset': '{person} reset the game.',
  'result.expired': 'Nobody moved for {days} days, so the game was closed.',
  'result.channelDeleted': 'The channel was deleted, so the game was closed.',
  'result.voided': 'The arena could not wait for this game, so it does not count.',
  'result.ratedLoss': 'In a rated game that is a loss for {side}.',
  'result.win': '**Game Over!**\n**{side} wins!**',
  'result.draw': '**Game Over!**\n**Draw game!**',
  'result.winners': 'Well played, {people}.',
  'result.hints': 'Hints were used: {counts}',
  'result.id': 'Game `{id}`',
  'result.unplayed':
    '**Game Over!** It ended before both had moved, so it does not count. {person} is out of the arena until they join again.',
  'result.removed': '**Game Over!** One of its players has been taken out, so it does not count.',
  'result.personResigned': '{person} resigned.',
  'result.others': 'Thanks for playing, {people}.',

  // Refusals at any table
  'refusal.noGame':
    'There is no game in this channel. Try `/play`, or a host can begin one with `/start stars` or `/start ring`.',
  'refusal.gameOver':
    'The game is over. A host can begin another with `/start stars` or `/start ring`.',
  'refusal.gameRunning':
    '{game} is already being played here. See it with `/board`, end it with `/reset`, or start in another channel or thread.',
  'refusal.otherGame':
    "This channel is playing {game}, so that command doesn't apply. Move with `{command}`.",
  'refusal.oldGame': 'That control belongs to an earlier game. `/board` shows the current one.',
  'refusal.tooLate':
    'Too late: that move has already been made, or the game has gone back. Use the newest board, or `/board`.',
  'refusal.repeated': 'That has already been done. `/board` shows the game.',
  'refusal.unknownControl': "I don't know that command or control. `/help` lists what I can do.",
  'refusal.outOfDate':
    'That control is out of date. `/board` shows the game as it stands, and `/help` what I can do.',
  'refusal.badOption':
    '`{option}` is missing or is not a value that I know. Restart Discord to refresh its commands, and try again.',
  'refusal.notHost':
    'Only admins (people with Manage Server) can start or reset a game. Ask one; they can also let others do it, with `/settings host_role`.',
  'refusal.notHostRole':
    'Only admins and holders of {role} can start or reset a game. Ask one of them.',
  'refusal.resetChallenge':
    'This game began with `/play` or in an arena, so its players end it with `/resign`. Only an admin can reset it.',
  'refusal.resetOthers':
    'That is other people’s game. Its players, whoever started it or an admin can reset it; so can you {when}, if nobody moves meanwhile.',
  'refusal.resetKept':
    'That is other people’s game, and it is rated or paused. Only its players, whoever started it or an admin can reset it.',
  'refusal.othersGame': 'That is other people’s game. Ask whoever started it, or an admin.',
  'resign.question': 'Give up this game? The other side will win it.',
  'resign.confirm': 'Yes, resign',
  'refusal.notAdmin':
    'Only admins (people with Manage Server) can use `/settings`. Ask one of them.',
  'refusal.notPlaying': 'You are not playing in this game. `/join` gets you a side.',
  'refusal.notJoined':
    'You have not joined a side, so there is nothing to leave. `/join` gets you one.',
  'refusal.cannotPost':
    'That needs me to post in this channel by myself, which I may not. An admin can see what is missing with `/settings`.',
  'refusal.tooOften': 'That is a lot of hints, reviews and files in one minute. Ask again {when}.',
  'refusal.expertBusy':
    'The computer is busy with other games, so at expert it would keep you waiting about {seconds, number} s a turn. Try again {when}, or play a lower level now.',
  'refusal.noRoomForComputer':
    'That side is no longer free for the computer. `/board` shows who plays.',
  'refusal.botNamed':
    '`{option}` names a bot that cannot make moves. Name a person, a role or me, or leave it out.',
  'refusal.computerClash': 'The computer needs a side of its own. Leave one side unnamed for it.',
  'refusal.badClock': '`clock` must be {min} to {max} seconds a move, or 0 for no clock.',
  'refusal.barredFromThreads':
    'That game would be in a thread, and you may not write in threads here. Ask an admin for **Send Messages in Threads**.',
  'refusal.hasLeft':
    'You have moved in this game and left it. `/join` again, and you can ask like any player.',

  // Refusals about sides
  'move.playsForOtherSide':
    'It is {side} to move, and you play for {other} in this game. Wait for your turn.',
  'move.lacksRole':
    "It is {side} to move, and that side needs the {owner} role, which you don't have. An admin can give it to you.",
  'move.computersSide':
    'It is {side} to move, and the computer plays that side. It needs only a moment.',
  'move.sideIsClosed':
    'It is {side} to move, and that side is only for {owner}. You can watch with `/board`.',
  'move.sideIsTaken':
    'It is {side} to move, and {takers} took that side. `/join` asks for a place on it; if they have gone, a host can `/reset`.',
  'join.playsForOtherSide':
    'You cannot join {side}: you play for {other} in this game. Until you have moved, `/leave` frees you.',
  'join.lacksRole':
    "You cannot join {side}: that side needs the {owner} role, which you don't have. An admin can give it to you.",
  'join.computersSide': 'You cannot join {side}: the computer plays that side.',
  'join.sideIsClosed':
    'You cannot join {side}: that side is only for {owner}. You can watch with `/board`.',
  'join.sideIsTaken':
    'You cannot join {side}: {takers} took that side. `/join` asks for a place on it; if they have gone, a host can `/reset`.',
  'side.leaveSparesWait': 'If you had joined, `/leave` spares your team the wait.',
  'side.offerBothSides': 'Trying the game alone? As a host you can take both sides.',
  'side.offerThisSide': 'As a host you can take this side anyway, for a practice game.',
  'side.teammatesMove':
    "This move is {person}'s: moves rotate among those who `/join` {side}. If they are away, you can step in {when}.",
  'side.alreadyJoined': 'You are already on {side}. `/board` shows whose move it is.',
  'side.alreadyAsked':
    'You have already asked to join {side}. Wait for one of its players to press Accept; if they have gone, a host can `/reset`.',
  'side.notAsking': 'That person is no longer waiting to join {side}. `/board` shows the teams.',
  'side.mayNotAccept': 'Only someone playing for {side} can accept. Leave it to them.',
  'side.cannotLeave':
    '{side} is your side alone, so you cannot leave it. `/resign` gives up the game.',
  'side.youJoined': 'You have joined {side}. The board shows the teams.',
  'side.mayNotVote':
    'Only those who have joined or moved, and are still on {side}, can vote to resign. `/join` first, or ask them.',
  'side.alreadyResigning':
    'Your vote is already counted: {side} has {votes} of {needed}. Others on your side must `/resign` too.',
  'side.hasPlayers':
    'Someone plays for {side} by now. To play both sides, `/reset` and start again.',
  'side.wait': 'It is {side} to move. Wait for your turn.',
  'side.betweenOthers': 'This game is only for {side} and {other}. It is {side} to move.',

  // Lobbies
  'lobby.heading': '**{game}** is about to begin. Press Join to play!',
  'lobby.roleSide': '{side}: holders of {owner}, and others to even the teams',
  'lobby.empty': 'Nobody has joined yet.',
  'lobby.waiting': '**{count, plural, one {# person} other {# people}}**: {people}',
  'lobby.terms':
    'A host presses Start, and the teams are evened out by rating. {clock, plural, =0 {There is no clock.} other {Then each move gets {time}.}}',
  'lobby.entered': 'You are in. The game begins when a host presses Start.',
  'lobby.left': 'You have left the lobby.',
  'lobby.removed': '{person} is out of the lobby.',
  'lobby.alreadyIn': 'You are already in. The game begins when a host presses Start.',
  'lobby.noSeats': 'Both sides of this game are spoken for. `/play` begins one of your own.',
  'lobby.full':
    'This lobby holds {max} people, and is full. You can `/join` once the game has begun.',
  'lobby.notStarted': 'The game has not begun. Press Join in its lobby; a host then presses Start.',
  'lobby.hasStarted': 'The game has already begun. `/board` shows it.',
  'lobby.tooFew':
    'This game needs {needed, plural, one {# person} other {# people}} in the lobby. Wait for more to press Join.',
  'lobby.emptySide':
    'Everyone here holds the other side’s role, so nobody would play for {side}. Wait for someone else to press Join.',
  'command.start.lobby': 'Gather the players first, and split them into even teams',
  'remove.notJoined': '{person} is in no rotation here. `/board` shows who has joined.',
  'remove.lastPlayer':
    '{person} is the last player for {side} in a rated game, so they stay. `/reset` ends the game.',
  'remove.staysOut': 'A host has removed you, so you stay out of this one.',
  'remove.fromArena':
    '{person} is out of this arena and its standings, and cannot join it again. Any game that they had in hand is void.',
  'command.remove': 'As a host, take someone out of this game, lobby or arena',
  'command.remove.user': 'Whom to take out',

  // Pauses and take-backs
  'more.heading': 'What would you like to do?',
  'more.watching':
    'Those who play can pause, take back a pick or resign here. You are only watching.',
  'proposal.asked.pause': '{asked}: {person} asks to pause the game.',
  'proposal.asked.undo':
    '{asked}: {person} asks to take back the last pick of {side}, and all that followed.',
  'proposal.terms': 'Anyone on {side} may answer. The request lapses {when}.',
  'proposal.accept': '{person} accepted the request.',
  'proposal.decline': '{person} declined the request, so play goes on.',
  'proposal.alreadyAsked': 'Your side has already asked. Wait for {other} to answer.',
  'proposal.notYours': 'Only someone who plays for {side} can answer that.',
  'proposal.over':
    'That request is over: it was answered, {minutes} minutes passed, or a move came first. A player can ask again.',
  'proposal.inEvent': 'An arena has no pauses or take-backs. You can still `/resign`.',
  'proposal.lapses': 'The request lapses {when}.',
  'pause.already': 'The game is already paused. `/resume` goes on with it.',
  'pause.notPaused': 'The game is not paused. `/board` shows whose move it is.',
  'pause.noMoves': 'The game is paused. Any player can press Resume on the board.',
  'pause.notYours': 'Only this game’s players and hosts can pause or resume it.',
  'pause.isHosts': '⏸ **Paused.** The game is paused by a host. Only a host can resume it.',
  'undo.noChoices': 'The dice decide this game, so no move can be taken back.',
  'undo.nothing': '{side} has not moved yet, so there is nothing to take back.',
  'command.pause': 'Stop the clock and the moves; a player needs the other side to agree',
  'command.resume': 'Go on with a paused game',
  'command.undo': "Take back your side's last pick, if the other side agrees",

  // Failures
  'failure.storeUnchanged':
    'I could not reach my storage, so nothing changed. Try again in a moment.',
  'failure.storeUnknown':
    'My storage failed while saving, so the outcome is unknown. Check `/board` before you try again.',
  'failure.damagedGame':
    "This channel's saved game is damaged, so nothing changed. A host can free the channel with `/reset`, which keeps a copy.",
  'failure.damagedSettings':
    "This server's record of settings is damaged, so nothing changed. An admin can start it afresh with `/settings`.",
  'failure.damagedRecord':
    'That {kind} record is damaged, so I cannot show it. Whoever runs the bot will find it named in the log.',
  'failure.newerRecord':
    'That needs a record that a newer version of this bot saved, so I have left it as it is. Whoever runs the bot should upgrade it again.',
  'failure.unexpected':
    'Something went wrong on my side. Check `/board` to see whether that took effect.',
  'failure.stopping': 'I am restarting. Ask again in a minute.',
  'failure.noChannel': 'Discord did not say which channel this is. Try again in another.',
  'failure.notPosted': 'That was saved, but I could not post it. `/board` shows the game.',
  'failure.noFile': 'Discord does not take files from me here, so one is left out.',
  done: 'Done.',

  // Commands for any table
  'command.start': 'Start a game in this channel',
  'command.start.computer': 'The side that the computer plays',
  'command.start.clock': 'Seconds a move, from {min}; then a stand-in moves. 0 is no clock',
  'command.start.level': 'How well the computer plays; easy unless you say',
  'command.board': "Show this channel's game again",
  'command.join': 'Join a side; its moves rotate among those who have joined',
  'command.join.side': 'sith or jedi; in Ring Race, a or b. Leave it out to go where you fit',
  'command.leave': "Leave your side's rotation; the game goes on",
  'command.resign': 'Give up the game; on a team, more than half must agree',
  'command.reset': "End this channel's game at once",

  // Help
  'command.help': 'Learn the games and the commands',
  'help.commands.title': 'Commands',
  'help.duel.title': 'Duels',
  'help.duel':
    '**Duels**\nThe first team opens with its Master alone, and the game ends as soon as a pick leaves no two equal letters touching. More stars wins, and a level game goes to the team that picked last.',
  'help.computer.title': 'On your own',
  'help.begin': '`/play{option}` finds a rival.',
  'help.start': '`/start {game}` is for teams.',
  'help.playing': '**Playing**',
  'help.play': '`/play` challenges a friend, anyone or the computer',
  'help.moves':
    '`/pick` `/swap` `/roll` make a move\n`/board` shows this game\n`/games` lists all of yours\n`/describe` is for screen readers\n`/undo` `/pause` ask the other side\n`/resign` gives up, by vote\n`/replay` `/stats` look back; `/forget` erases you',
  'help.inServer': '`/join` `/leave` share a side\n`/leaderboard` ranks this server',
  'help.hosting':
    '**Hosting**\n`/start` begins a game. Try `lobby:True`, `mode:duel` or `clock:60`\n`/pause` halts it, `/remove` drops a player, `/reset` ends it\n`/arena start` pairs everyone',
  'help.settings': '`/settings` sets team roles, who may host, and defaults',
  'help.alone': '**On your own**',
  'help.levels':
    '`/play level:easy` plays the computer:\n`easy` takes the runs it notices\n`medium` takes the most it can\n`hard` looks a little ahead\n`expert` is full strength. Late in a game its moves are usually proven best; earlier ones are estimates.',
  'help.hint': '`/hint` suggests a move, in unrated games',
  'help.study':
    '`/learn` teaches the game in five lessons\n`/review` shows where a game turned\n`/puzzle` is an ending to win, new each day',
  'help.mod': '`/mod` bars people, voids games and ends seasons',

  // Star Pickers: the board
  'stars.title': 'Star Pickers',
  'stars.picture.alt': 'The board, row by row, with a dot for each gap: {rows}',
  'stars.picture.numbers':
    'Numbered picks, as row, column, and h for across or v for down: {picks}',
  'stars.picture.ends': '{pick} (ends the game)',
  'stars.team.sith': 'Sith',
  'stars.team.jedi': 'Jedi',
  'stars.picker.youngling': 'Youngling',
  'stars.picker.padawan': 'Padawan',
  'stars.picker.master': 'Master',
  'stars.seat': '{side} {picker}',
  'stars.started':
    '{person} started **Star Pickers**. Each letter is a star, and the team that takes more wins.',
  'stars.lineups': 'Line-ups: {lineups}',
  'stars.mode.classic.choice': 'classic: the first team has the edge',
  'stars.mode.classic.note':
    'Going first, {first} have the edge in classic games. `mode:duel` is an even contest.',
  'stars.mode.fair.choice': 'fair: the first team opens with one pick',
  'stars.mode.fair.note': 'Fair mode: {first} open with a single pick.',
  'stars.mode.match.choice': 'match: two legs, each team first once',
  'stars.mode.match.note': 'A match: two legs on this board, {second} first in the second.',
  'stars.mode.duel.choice': 'duel: even, quick, and never drawn',
  'stars.mode.duel.note':
    'A duel: {first} open with a single pick, and it ends once no equal letters touch. A level game goes to the team that picked last.',
  'stars.run.single': '**{letters}** at {cell}',
  'stars.run.h': '**{letters}** across from {cell}',
  'stars.run.v': '**{letters}** down from {cell}',
  'stars.took': '{mover} took {run}: +{stars}',
  'stars.noStarsLeft': 'The last star has been taken.',
  'stars.missed': '{mover} missed at {cell}: +0',
  'stars.swapped': '{mover} swapped rows **{r1}** and **{r2}**.',
  'stars.sharedOut': 'The last single stars were shared out in turn.',
  'stars.legOver': 'Leg 1 is over. The board is set again, with {side} first.',
  'stars.score': 'Score: {jedi} {jediStars} vs. {sith} {sithStars}',
  'stars.left': 'Stars left: {stars}',
  'stars.round': 'Round {round}',
  'stars.roundOf': 'Round {round} of {rounds}',
  'stars.roundInLeg': '{round}, leg {leg} of {legs}',
  'stars.thinking': '**Next: {side}**. The computer is thinking…',
  'stars.takesOne': 'Takes one star.',
  'stars.takesAcross': 'Takes up to {most} matching letters, across.',
  'stars.takesEitherWay': 'Takes up to {most} matching letters, across or down.',
  'stars.takesAny': 'Takes any number of matching letters, across or down.',
  'stars.maySwap': 'May first `/swap` two rows.',
  'stars.reminder': 'Choose a pick below, or `{command}`.',
  'stars.exampleAcross': 'Choose a pick below, or type one like `{command}` (row, column).',
  'stars.exampleEitherWay':
    'Choose a pick below, or type one like `{command}` (row, column, h across or v down).',
  'stars.haul': '{side} haul: {shares}',
  'stars.haul.singles': 'last singles',
  'stars.haul.standIn': 'stand-in',
  'stars.bestPick': 'Best pick: {stars, plural, one {# star} other {# stars}}',
  'stars.help.intro':
    '**Star Pickers**\nEach letter is a star. The team that takes more of them wins.',
  'stars.help.rules':
    'A pick takes a run of one letter, going right or down. `/pick y:0 x:1` takes BBB, and `/pick y:0 x:0 dir:v` takes AA. Or choose one under the board.\nSith, then Jedi, pick three times:\n1. **Youngling**: up to 3, across\n2. **Padawan**: up to 6, either way\n3. **Master**: any length, and may first `/swap` two rows',
  'stars.help.numbers':
    'A number takes the letters from its circle to the tip of its arrow. **Other picks** has those with no number.\nThe sides take turns of several picks, and the board says what each may take.\nWhere **Swap** is offered, you may first exchange two rows to make a longer run. You see the result before anything is played.',

  // Star Pickers: duels
  'duel.pairs': 'Touching pairs: {pairs}',
  'duel.noPairs': 'No equal letters touch any more, so the duel is over.',
  'duel.roundLimit': 'That was the last round.',
  'duel.tieBreak': 'The score is level, and the tie-break goes to {side} for picking last.',
  'duel.emptyCell':
    '{cell} is empty, and in a duel every pick must take a star. `/pick` again, with y as the row and x as the column.',
  'duel.offBoard':
    '{cell} is off the board, whose rows are 0 to {lastRow} and columns 0 to {lastColumn}, and in a duel every pick must take a star. `/pick` again, with y as the row and x as the column.',
  'duel.noPairsAtStart':
    'A duel ends when no equal letters touch, and none do on that board. Give another board, or leave it out for a random one.',
  'duel.goal':
    'Each letter is a star: press a number to take its run, and be ahead when no equal letters touch any more.',
  'duel.help.numbers':
    'A square number, with {flag} on its button, ends the game. A level score goes to whoever picked last.',
  'duel.wouldLose':
    'That pick would end the game, and you would lose. Another would not. Nothing was played.',

  // Star Pickers: menus
  'stars.menu.pick': 'Choose a pick',
  'stars.menu.pickAfterSwap': 'Choose a pick, with this swap',
  'stars.menu.anyRow': 'Any other pick: choose a row',
  'stars.menu.row': 'Pick: choose a row',
  'stars.menu.otherRow': 'Or choose another row',
  'stars.menu.swap': 'Or first swap: choose two rows',
  'stars.menu.otherSwap': 'Or try two other rows',
  'stars.menu.h': 'Pick across →',
  'stars.menu.v': 'Pick down ↓',
  'stars.choice.row': 'Row {y}: {letters}',
  'stars.choice.column': 'Column {x}',
  'stars.choice.cell': 'Column {x}: {letter}, {gains}',
  'stars.choice.h': '{stars} across',
  'stars.choice.v': '{stars} down',
  'stars.choice.pick': '{cell} {letter}: {stars, plural, one {# star} other {# stars}}',
  'stars.choice.run.single': '+{stars} {letters} at {cell}',
  'stars.choice.run.h': '+{stars} {letters} → across from {cell}',
  'stars.choice.run.v': '+{stars} {letters} ↓ down from {cell}',
  'stars.previewPick': '**Preview: rows {r1} and {r2} swapped.** Nothing changes until you pick.',
  'stars.rowHeading': '**{seat}, row {y}**',
  'stars.chooseStart': 'Choose where to start.',
  'stars.button.finishGame': 'Only singles left: finish the game',
  'stars.button.finishLeg': 'Only singles left: finish the leg',
  'stars.button.miss': 'Pick anyway',
  'stars.button.swap': 'Swap',
  'stars.button.others': 'Other picks',
  'stars.button.takeNothing': 'Take nothing',

  // Star Pickers: hints
  'stars.play': 'take {run}',
  'stars.playAfterSwap': 'swap rows {r1} and {r2}, then take {run}',
  'hint.play': '**Hint:** {play}.',
  'hint.commands': '`{swap}`, then `{pick}`',
  'hint.proven':
    'Proven: with best play {span, select, leg {for the rest of this leg} other {from here}}, you take {lead, select, more {{stars, plural, one {# star} other {# stars}} more than} fewer {{stars, plural, one {# star} other {# stars}} fewer than} other {as many stars as}} the other team.',
  'hint.estimated':
    'Estimated: with best play {span, select, leg {for the rest of this leg} other {from here}}, you take {lead, select, more {about {stars, plural, one {# star} other {# stars}} more than} fewer {about {stars, plural, one {# star} other {# stars}} fewer than} other {as many stars as}} the other team.',
  'hint.provenWin': 'Proven: this wins, if you keep to the best picks.',
  'hint.provenLoss':
    'Proven: with best play the other team wins, whatever you do. They may yet slip.',
  'hint.chance':
    'Estimated: with strong play from here, you win about {chance, number, percent} of the time.',
  'hint.rated':
    'There are no hints in a rated game. `/review` will show the best moves once it is over.',
  'hint.button': 'Hint',
  'hint.button.play': 'Play it',

  // Star Pickers: refused moves
  'stars.directionNotAllowed':
    'A {picker} only picks across. Pick again with `dir:h`, or leave `dir` out.',
  'stars.swapNotAllowed':
    "Only a Master may swap rows, and this is the {picker}'s pick. Use `/pick`.",
  'stars.alreadySwapped': 'The Master has already swapped this turn. Now `/pick`.',
  'stars.noSuchRow': 'There is no row {row}. Choose two rows from 0 to {last}.',
  'stars.sameRow':
    'Swapping a row with itself changes nothing, so you still have your swap. Choose two different rows, or `/pick`.',
  'stars.emptyRow': 'That row has no stars any more. Choose another on the newest board.',
  'stars.runsRemain': 'A pick of two stars is still possible, so play on.',
  'stars.emptyCell':
    '{cell} is empty, so that pick would score 0. Nothing was played: `/pick` again, with y as the row and x as the column.',
  'stars.offBoard':
    '{cell} is off the board, whose rows are 0 to {lastRow} and columns 0 to {lastColumn}, so that pick would score 0. Nothing was played: `/pick` again, with y as the row and x as the column.',
  'stars.startedBriefly': '{person} started **Star Pickers**.',
  'stars.tookStars': '{mover} took {stars, plural, =0 {nothing} one {# star} other {# stars}}.',
  'stars.tookStarsWithSwap': '{mover} swapped and took {stars}.',
  'stars.pickCount': 'pick {pick} of {picks}',
  'stars.reach.one': 'One star',
  'stars.reach.across': 'Up to {most}, across',
  'stars.reach.eitherWay': 'Up to {most}, across or down',
  'stars.reach.any': 'Any run, across or down',
  'stars.flagNote': '{flag} = the end',
  'stars.goal':
    'Each letter is a star: press a number to take its run, and take more stars than the other side.',
  'stars.chooseRows': 'Choose two rows to swap. You see the result before anything is played.',
  'stars.chooseSecondRow': 'Swap row **{y}** with which?',
  'stars.runAfterSwap': '{run} after swapping rows {r1} and {r2}',

  // Star Pickers: refused set-ups
  'setup.badRounds': '`rounds` must be 1 to {max}.',
  'setup.badName': '`{option}` must be 1 to {max} characters long. Choose another name.',
  'setup.sameNames': 'Both teams would have the same name. Give one of them another.',
  'setup.boardAndFile': 'You gave both `board` and `file`. Give only one.',
  'setup.fileUnavailable':
    'I could not download that file. Attach it again, or paste its letters into `board`.',
  'lineup.unknownPicker': '`{option}`: {word} is not a picker.',
  'lineup.capNotAllowed': '`{option}`: {word} has a number, but a Master always takes a whole run.',
  'lineup.pickerCount': '`{option}`: that is {count, plural, one {# picker} other {# pickers}}.',
  'lineup.howToWrite':
    'List 1 to {max} of Y (Youngling), P (Padawan) and M (Master), as in `Y2 P4 M`; a number is the most stars that the picker takes.',
  'board.howToWrite': 'Write one row a line, or put `/` between rows, as in `ABB/ACC/ADD`.',
  'board.tooLarge':
    'That file is over {kilobytes} KB, the most that a board may be. Use a small text file with only the board in it.',
  'board.notText': 'That file is not text. Save the board as a .txt or .csv file, in UTF-8.',
  'board.notUtf8':
    'That file is in an encoding that I cannot read for certain. Save it as UTF-8, and try again.',
  'board.unclearRow':
    'I cannot tell whether {text} is row {row} (counting from 0). Write every row the same way, with no words beside it, or remove that text.',
  'board.noStars': 'That board has no stars. Stars are the letters A to Z.',
  'board.notSquare': "I cannot tell where the rows end: {letters} letters don't make a square.",
  'board.badSize':
    'That board has {height, plural, one {# row} other {# rows}} and {width, plural, one {# column} other {# columns}}, but each side must be {min} to {max}.',
  'board.blankCell':
    'Row {row}, column {column} (counting from 0) is blank. Write a letter there, or a dot for an empty cell.',
  'board.badCharacter':
    'Row {row}, column {column} (counting from 0) holds {character}. Use the letters A to Z, and a dot for an empty cell.',
  'board.shortRow':
    'The rows are uneven: row {row} (counting from 0) has {length, plural, one {# cell} other {# cells}} instead of {expected}, so column {length} is missing. Make all rows the same length; a dot is an empty cell.',
  'board.severalBoards':
    'This may be several boards: a second seems to begin at row {row}, column {column} (counting from 0). Give one board at a time, or close the gap if it is all one.',
  'board.longRow':
    'The rows are uneven: row {row} (counting from 0) has {length, plural, one {# cell} other {# cells}} instead of {expected}, so column {expected} is extra. Make all rows the same length; a dot is an empty cell.',
  'board.skipped': 'I read the board without {skipped}, which I took for a title or a note.',

  // Star Pickers: commands
  'command.start.stars': 'Star Pickers: two teams take runs of letters from a grid',
  'command.start.sith': 'The role or person who plays Sith, who go first',
  'command.start.jedi': 'The role or person who plays Jedi',
  'command.start.rounds': "End after this many rounds, each team's counting as one ({usual})",
  'command.start.board': 'classic, random, or your own letters, such as ABB/ACC/ADD',
  'command.start.file': 'A text file with your own board, one row a line',
  'command.start.mode': "What to do about the first team's edge",
  'command.start.name': 'Another name for the {team}',
  'command.start.lineup': 'The {team} pickers, each with its most stars, such as Y2 P4 M',
  'command.pick': 'Star Pickers: take a run of one letter',
  'command.pick.y': 'The row to start in',
  'command.pick.x': 'The column to start in',
  'command.pick.dir': 'Which way the run goes; across unless you say',
  'command.pick.h': 'h: across →',
  'command.pick.v': 'v: down ↓',
  'command.swap': 'Star Pickers: as a Master, swap two rows before you pick',
  'command.swap.r1': 'One row',
  'command.swap.r2': 'The row to swap it with',
  'command.hint': 'Star Pickers: see the best move, privately; not in rated games',

  // Ring Race
  'ring.title': 'Ring Race',
  'ring.player': 'Player {id}',
  'ring.started': '{person} started **Ring Race**. Land on vacant cells to claim them.',
  'ring.secretSeed': 'The dice are fixed by a secret seed, shown at the end. Its SHA-256: `{hash}`',
  'ring.enoughCells': '{side} was the first to own {needed} cells.',
  'ring.allOwned': 'Every cell is owned.',
  'ring.proof':
    'Seed: `{seed}`. `star-pickers console ring` replays these dice from it. Its SHA-256: `{hash}`',
  'ring.claimed': '{mover} **rolled {die}** and claimed {cell}.',
  'ring.landed': "{mover} **rolled {die}** and landed on {cell}, already {owner}'s.",
  'ring.cells': '**Cells: A {a} vs. B {b}** ({needed} wins)',
  'ring.picture.alt':
    'The owners of the track, row by row, with a dash for each free cell: {rows}\nPawn A is on {a} and goes clockwise. Pawn B is on {b} and goes counter-clockwise.',
  'ring.pawns': 'Pawns: A {a}, B {b}',
  'ring.odds': 'Odds: A {a}, draw {draw}, B {b}',
  'ring.chance': '{chance, number, ::percent .0}',
  'ring.certainty': '{chance, number, percent}',
  'ring.slimChance': 'under 0.1%',
  'ring.nearCertainty': 'over 99.9%',
  'ring.clockwise': 'Moves clockwise.',
  'ring.counter-clockwise': 'Moves counter-clockwise.',
  'ring.pressRoll': 'Press Roll or type `/roll`.',
  'ring.rollingAutomatically': 'Rolling automatically…',
  'ring.rolling': '**Next: {side}**. The computer is rolling…',
  'ring.autoOn': '{person} turned “Roll for me” on.',
  'ring.autoOff': '{person} turned “Roll for me” off.',
  'ring.button.roll': 'Roll',
  'ring.button.dice': 'Check the dice',
  'ring.button.auto': 'Roll for me: on/off',
  'ring.help.intro': '**Ring Race**\nTwelve cells form a ring. Both pawns start at the top left.',
  'ring.help.rules':
    'A goes clockwise, and B the other way. Take turns to `/roll` a die and move that far.\nLand on a vacant cell (`-`) and it is yours for good. The first to own 7 wins, and 6–6 is a draw.\nIt is all luck, so “Roll for me” can play your turns while you watch.',
  'command.start.ring': 'Ring Race: a dice game for two',
  'command.start.a': 'The role or person who plays A, who goes first',
  'command.start.b': 'The role or person who plays B',
  'command.start.seed': 'Fixes the dice: the same seed gives the same game',
  'command.roll': 'Ring Race: roll the die and move',

  // Settings
  'settings.heading': '**Settings**',
  'settings.saved': '**Settings saved**',
  'settings.teamUnset': 'a role called {team}, or else first come',
  'settings.hostUnset': 'only admins start and reset games',
  'settings.deletedRole': 'a deleted role, so {fallback}',
  'settings.challengesOn': 'anyone may `/play`',
  'settings.challengesOff': 'only hosts may `/play`',
  'command.settings.challenges': 'Whether anyone may start a game with /play, or only hosts',
  'settings.noDaily': 'no daily puzzle post',
  'command.settings.daily_channel': 'Where to post each day’s puzzle, and who solved the last one',
  'settings.languageUnset': 'the server’s, or else that of whoever starts a game',
  'command.settings.language':
    'The language of boards and other public messages, from the next game',
  'settings.howToChange':
    'Give an option to change it, or `clear` to unset one. Team roles, mode and clock apply from the next game.',
  'settings.allPermitted': 'I have every permission that I need in this channel.',
  'settings.noClock': 'off',
  'command.settings': "Show or change this server's settings",
  'command.settings.sith_role': 'The role that plays Sith, and A in Ring Race',
  'command.settings.jedi_role': 'The role that plays Jedi, and B in Ring Race',
  'command.settings.host_role': 'Who may start and reset games besides admins; may be @everyone',
  'command.settings.mode': 'The usual mode of Star Pickers',
  'command.settings.style':
    'How boards look: plain letters, coloured letters (phones may show them plain), or a picture',
  'command.settings.clear': 'A setting to unset',

  // Challenges
  'command.play': 'Play a friend, anyone or the computer',
  'command.play.opponent': 'Whom to challenge; leave it out to let anyone accept',
  'command.play.level': 'Play the computer at once, at this level',
  'command.play.game': 'Which game; Star Pickers unless you say',
  'challenge.open': '{person} wants to play **{game}**. Who will take them on?',
  'challenge.named': '{opponent}, {person} challenges you to **{game}**!',
  'challenge.terms': '{clock} · Lapses {when}',
  'challenge.threadName': '{first} vs. {second} · {game} · {id}',
  'challenge.inThread': '**{game}**: {first} vs. {second}. Play or watch in {thread}',
  'challenge.here': '**{game}**: {first} vs. {second}',
  'challenge.cancelled': '{person} withdrew their challenge.',
  'challenge.declined': '{person} declined the challenge from {author}.',
  'challenge.rematch': '{opponent}, {person} asks for a rematch. The first move changes sides.',
  'challenge.rematchAccepted': '{person} accepted the rematch.',
  'challenge.series': 'Games won: {first} {firstWins}, {second} {secondWins}',
  'challenge.self':
    'You cannot challenge yourself. Name someone else, or play the computer with `/play level:easy`.',
  'challenge.bot':
    'That bot cannot make moves. Name a person, or play the computer with `/play level:easy`.',
  'challenge.levelAndPerson':
    '`level` is for playing the computer. Give either `opponent` or `level`.',
  'challenge.noClock': 'Clocks run only in servers that have added me. Leave `clock` out.',
  'challenge.private':
    'Here only you would see my answers, since you lack **Use External Apps** or **Send Messages**. Play in a DM, or ask an admin for that permission.',
  'challenge.hostsOnly':
    'This server keeps `/play` to hosts. An admin can open it to all with `/settings challenges:True`.',
  'challenge.needsPermission':
    'I cannot make a thread for the game here. Ask an admin to give me **View Channel**, **Create Public Threads** and **Send Messages in Threads**.',
  'challenge.noThreadsHere':
    'This channel cannot have threads. Use `/play` in a text channel, or ask an admin to make you a host.',
  'challenge.busy':
    'A game is already being played here. Wait for it to end, or use `/play` in another channel.',
  'challenge.busyChannel':
    'A game is already being played here, and I cannot make a thread for another. Ask an admin to give me **Create Public Threads** and **Send Messages in Threads**.',
  'challenge.thread.tooMany':
    'This server has as many active threads as Discord allows. Try again once some have been archived, or use `/play` in a thread with no game.',
  'challenge.thread.failed':
    'Discord is not making threads just now. Your game is saved, and I will open its thread and mention you as soon as I can.',
  'challenge.thread.spare': 'Discord was slow to confirm this thread, so no game is played in it.',
  'challenge.thread.limited':
    'Discord limits how fast threads are made, and allows the next {when}. Your game is saved, and I will open its thread and mention you then.',
  'challenge.thread.awaited':
    '⏳ {person} is ready. The game begins {when}, once Discord allows another thread.',
  'challenge.tooManyOwn':
    '{person} already has {max} challenges and games open here, the most there may be. Finish, resign or cancel one first.',
  'challenge.tooManyHere':
    'This server already has {max} challenges and games open, the most there may be. Try again once one has ended.',
  'challenge.closed':
    'That challenge is over: it was answered, withdrawn, or lapsed. `/play` makes a new one.',
  'challenge.taken': 'That challenge has just been taken. `/play` makes one of your own.',
  'challenge.own':
    'That is your own challenge, so someone else must answer it. Cancel withdraws it.',
  'challenge.notAuthor': 'That button is for {person}, who made the challenge.',
  'challenge.notOpponent': 'That challenge is for {person}. `/play` makes one of your own.',
  'challenge.notPlayer':
    'A rematch is for those who played this game. `/play` begins one of your own.',
  'challenge.ownRematch': 'You asked for this rematch, so your opponent must accept it.',
  'challenge.rivalGone': 'Your opponent is no longer here. `/play` finds another.',
  'challenge.lapsed': 'The challenge from {person} has lapsed.',
  'challenge.gone': 'This challenge has lapsed, or was withdrawn.',

  // Arenas
  'arena.running':
    '⚔️ **Arena!** Press Join, and you get one rated duel after another. A win is a point.\n{clock} · Pairing stops {when}',
  'arena.closing':
    '⚔️ **Arena**: pairing has stopped. {games, plural, =0 {The final table is on its way.} one {# game is still being played.} other {# games are still being played.}}',
  'arena.isOver': '⚔️ **This arena is over.**',
  'arena.empty': 'Nobody has joined yet.',
  'arena.key': '★ won · ☆ lost · ⚔️ playing · 💤 left',
  'arena.more': '…and {hidden} more',
  'arena.own': 'Your place: **{place}**, with {points, plural, one {# point} other {# points}}',
  'arena.won': '## 🏆 {people} {count, plural, one {wins} other {share}} the arena!',
  'arena.noWinner': 'The arena is over. No game was won, so it has no winner.',
  'arena.totals':
    '{people, plural, one {# player} other {# players}} · {games, plural, one {# game} other {# games}} · Ties go to fewer games, then to the points of those beaten.',
  'arena.threadName': 'Arena table {number}',
  'arena.button.standings': 'Standings',
  'arena.button.leave': 'Leave the arena',
  'arena.started':
    'The arena is open, and pairing stops {when}. It runs by itself; `/arena stop` ends it early.',
  'arena.stopped':
    '{person} stopped the arena. {games, plural, =0 {The final table is on its way.} one {# game is still being played, and counts unless it is unfinished {when}.} other {# games are still being played, and count unless they are unfinished {when}.}}',
  'arena.joined':
    'You are in! I will ping you in a thread as soon as you have an opponent. Let the clock run out {lapses} times in a row, and you forfeit and sit out.',
  'arena.left': 'You have left the arena. Your points stand, and Join brings you back.',
  'arena.leftAfterGame':
    'You will get no new game after this one, which still counts. Your points stand, and Join brings you back.',
  'arena.none': 'This channel has had no arena. A host can open one with `/arena start`.',
  'arena.closed': 'That arena has stopped pairing. `/arena standings` shows how it went.',
  'arena.alreadyRunning':
    'This channel already has an arena. Wait for its final table, which `/arena stop` brings sooner, or use another channel.',
  'arena.alreadyIn': 'You are already in. I will ping you as soon as you have an opponent.',
  'arena.notIn': 'You are not in this arena, so there is nothing to leave.',
  'arena.full': 'An arena holds {max} people, and this one is full. `/play` finds you a game.',
  'arena.notYours':
    'That is other people’s arena. Its players, whoever started it or an admin can stop it.',
  'arena.outOfRange': '`{option}` must be {min} to {max}.',
  'arena.needsTextChannel': 'An arena is played in threads, so start it in a text channel.',
  'arena.needsPermission':
    'For an arena I need **View Channel**, **Send Messages**, **Create Public Threads** and **Send Messages in Threads** here. Ask an admin to give me those.',
  'arena.shortage.limited': '⏳ Some wait for a table: Discord allows the next new thread {when}.',
  'arena.shortage.tooMany':
    '⏳ Some wait until a table is free, since there can be no more threads.',
  'arena.shortage.blocked':
    '⏳ Some wait for a table, since I may not make threads here. An admin can give me **Create Public Threads**.',
  'arena.shortage.failed':
    '⏳ Some wait for a table, since Discord is failing to make threads. I try again every few seconds.',
  'arena.hostIsEntrant':
    'You have entered this arena, so you cannot reset its games or remove its players. Ask an admin who has not.',
  'arena.sittingOut':
    'You have left more than one game unplayed, so you sit out for three minutes. You can join again {when}.',
  'command.arena': 'A timed event in which everyone plays duels at once',
  'command.arena.start': 'Open an arena in this channel',
  'command.arena.minutes': 'How many minutes people are paired for, {min} to {max} ({usual})',
  'command.arena.clock': 'Seconds a move, {min} to {max} ({usual})',
  'command.arena.stop': 'Stop pairing; the games in hand finish and count',
  'command.arena.standings': "See the table of this channel's arena, and your place",

  // Sharing
  'share.by': 'Shared by {person}',
  'share.already': 'You have already shared that. Ask for it afresh to share it again.',
  'share.private':
    'Here only you would see it, since you lack **Use External Apps**. Share it in a DM, or ask an admin for that permission.',

  // Outside servers, where a reader may have no commands
  'outside.serversOnly': 'That works only in servers that have added me.',
  'outside.showBoard': 'Show the board',
  'outside.noGame': 'There is no game here. Anyone who has added me can begin one with `/play`.',
  'outside.gameOver': 'The game is over. Its result has a Rematch button.',
  'outside.busy':
    'A game is already being played here. Either of its players can end it by resigning.',
  'outside.oldGame': 'That control belongs to an earlier game.',
  'outside.tooLate': 'Too late: that move has already been made. Use the newest board.',
  'outside.notYourMove': 'It is another player’s move.',
  'outside.notPlaying': 'Only the players of this game can do that.',
  'outside.tooManyHere':
    'This channel has as many open challenges as it may. Each lapses within a day.',
  'outside.challengeClosed': 'That challenge is over: it was answered, withdrawn, or lapsed.',
  'outside.notOpponent': 'That challenge is for someone else.',
  'outside.notPlayer': 'A rematch is for those who played this game.',
  'outside.rivalGone': 'Your opponent is no longer here.',
  'outside.noSuchGame':
    'No such game has been finished in this channel. Finish one, or choose one from the list under `game`.',
  'outside.damagedGame':
    "This channel's saved game is damaged, so nothing changed. Anyone who has added me can free the channel with `/reset`.",
  'outside.noStats':
    '{person} has not finished a game or a puzzle in DMs or in servers without me.',
  'outside.stats': 'In DMs and in servers without me, where games are unrated:',
  'outside.help':
    'You need no commands: every move is on the board’s menus and buttons. For games of your own, the daily puzzle and your record, open my profile and choose **Add App**.',
  'outside.ownStatsOnly': 'Outside servers, `/stats` shows only your own record.',

  // Replays
  'history.noFinishedGame':
    "There is no such finished game in this channel yet. Finish one, or choose another of this server's with `game`.",
  'history.noSuchGame':
    "This server has no finished game with that id. Choose one from the list, or copy the id under a game's result.",
  'history.noResult': 'no result',
  'history.draw': 'a draw',
  'history.won': '{side} won',
  'replay.heading': 'Game `{id}`, move {move} of {moves}',
  'replay.button': 'Replay',
  'replay.button.file': 'Text file',
  'replay.file': '`star-pickers replay {name}` plays this back in a terminal.',
  'replay.file.alt': "The game's set-up and moves",
  'command.replay': 'Step through a game that was finished here',
  'command.replay.game': "The id under a game's result; this channel's last game unless you say",

  // Reviews
  'review.button': 'Review',
  'review.nothing': 'That game had no choices to review. `/replay` steps through it.',
  'review.progress': 'Reviewing the game… {bar} {share, number, percent}',
  'review.heading': '**Review** of game `{id}`',
  'review.losses': 'Lost against best play: {losses}',
  'review.loss.proven': '{stars, plural, one {# star} other {# stars}} (proven)',
  'review.loss.estimated':
    '{stars, plural, =0 {next to nothing} one {about # star} other {about # stars}}',
  'review.turn': '**Pick {order}: round {round}, {seat}**',
  'review.turnInLeg': '**Pick {order}: round {round} of leg {leg}, {seat}**',
  'review.took': '{who, select, you {You} other {They}} took {run}.',
  'review.missed': '{who, select, you {You} other {They}} missed at {cell}.',
  'review.swappedAndTook':
    '{who, select, you {You} other {They}} swapped rows **{r1}** and **{r2}**, then took {run}.',
  'review.swappedAndMissed':
    '{who, select, you {You} other {They}} swapped rows **{r1}** and **{r2}**, then missed at {cell}.',
  'review.better': 'Better by {loss}: {play}.',
  'review.flawless': 'Nothing went wrong: no pick was clearly worse than the best.',
  'review.method':
    "Each turn's loss is what it cost in the final margin; the totals add these up. Turns proven: {proven} of {turns}{estimated, plural, =0 {} other {; the rest are estimates}}.",
  'review.button.lesson': 'Replay from {order}',
  'review.button.try': 'Try it',
  'review.winLost': '{side} had a proven win, and lost it with pick {order} below.',
  'review.noWinLost': 'No pick was proven to throw away a won game.',
  'review.threwAway': 'That turned a proven win into a loss. The win: {play}.',
  'review.chanceFell':
    'The winning chances of {side} fell from about {before, number, percent} to {after, number, percent}. Better: {play}.',
  'review.duelMethod':
    'Chances are for strong play on both sides. Turns proven: {proven} of {turns}{estimated, plural, =0 {} other {; the rest are estimates}}.',
  'review.chart.chances': 'Chance to win, with strong play from each pick on',
  'review.alt.chances':
    'Line chart of the winning chances of {side}, pick by pick. They start at {start, number, percent}, range from {lowest, number, percent} to {highest, number, percent}, and end at {end, number, percent}.',
  'review.chart.title': 'Final margin in stars, with best play from each pick on',
  'review.chart.axis': 'Picks made',
  'review.chart.ahead': '{side} ahead',
  'review.alt.lead': '{stars, plural, =0 {a tie} other {{side} by #}}',
  'review.alt.flat': 'Line chart of the advantage, pick by pick. It stays at {lead}.',
  'review.alt.course':
    'Line chart of the advantage, pick by pick. It starts at {start}, ranges between {highest} and {lowest}, and ends at {end}.',
  'review.drawnSwapped': 'The board is drawn with rows {r1} and {r2} swapped.',
  'review.why.reply': 'The move that was played allows the reply {runs}: +{stars}.',
  'review.why.laterReply':
    'Even with the best picks after it, the move that was played allows the reply {runs}: +{stars}.',
  'review.why.ends': 'That line ends the game at {own} to {theirs}.',
  'review.why.finishes': 'The better move wins before the other side can pick again.',
  'review.why.denies':
    'The better move leaves the other side {stars, plural, =0 {nothing} other {only #}}.',
  'review.why.gains':
    'The better move takes {better} by the end of its round, instead of {played}.',
  'command.review': 'See where a finished Star Pickers game was won and lost',

  // Ratings and stats
  'ratings.changes': 'Ratings: {changes}',
  'ratings.unchanged': 'No rating changed.',
  'ratings.pending': 'Ratings will follow shortly, in `/stats`.',
  'ratings.provisional':
    '? marks a provisional rating: too few games, or too few lately, to be sure. It goes with more rated games.',
  'stats.unranked':
    'Not yet ranked: {games} of {gamesNeeded} rated games, against {opponents} of {opponentsNeeded} different people',
  'stats.versus': '**Against** {opponent}',
  'stats.versusLatest': '**Against** {opponent}, in their last {games} games together',
  'stats.neverMet': 'No game against {opponent} has counted yet.',
  'stats.ownOpponent': 'Nobody has a record against themselves. Name someone else as `opponent`.',
  'stats.chart.alt':
    'Line chart of the rating over {games, plural, one {# rated game} other {# rated games}} since {since}: from {start} to {end}, at best {highest} and at worst {lowest}.',
  'leaderboard.unranked':
    '**Not yet ranked**: a place takes {games} rated games, against {opponents} different people',
  'leaderboard.ownUnranked': 'You have {score}, and no place yet. `/stats` shows how near you are.',
  'command.stats.opponent': 'Also show the record against this person',
  'stats.none': '{person} has not finished a game or tried a `/puzzle` in this server yet.',
  'stats.heading': '**Stats** of {person}',
  'stats.rating': 'Rating: **{rating}**',
  'stats.titles': '🏆 Arenas won: **{titles}**',
  'stats.noRating': 'Rating: none yet',
  'stats.tally': '{title}: {wins} won, {draws} drawn, {losses} lost',
  'stats.againstComputer': 'Against the computer on {level}',
  'stats.streak': 'Puzzle streak: {days, plural, one {# day} other {# days}} (longest {longest})',
  'stats.recent': '**Recent games**, for `/replay`',
  'stats.game.wins': '`{id}` {game}, won, {when}',
  'stats.game.draws': '`{id}` {game}, drew, {when}',
  'stats.game.losses': '`{id}` {game}, lost, {when}',
  'stats.game.uncounted': '`{id}` {game}, not counted, {when}',
  'stats.seasons': '👑 Winner of {count, plural, one {season} other {seasons}} **{seasons}**',
  'stats.highestBeaten': 'Highest level beaten: **{level}**',
  'stats.practice': 'Practice puzzles: {solved} solved of {tried}',
  'leaderboard.ratings': 'Ratings',
  'leaderboard.streaks': 'Puzzle streaks',
  'leaderboard.heading': '**{title}**{page, plural, =1 {} other {, page #}}',
  'leaderboard.days': '{days, plural, one {# day} other {# days}}',
  'leaderboard.empty': 'Nobody is here yet.',
  'leaderboard.own': 'Your place: **{place}**, with {score}',
  'leaderboard.enter.ratings': 'Challenge someone with `/play` to get a rating.',
  'leaderboard.enter.streaks': "Solve today's `/puzzle` to begin a streak.",
  'command.stats': "A player's rating and record",
  'command.stats.user': 'Whose; your own unless you say',
  'command.leaderboard': "This server's ratings and puzzle streaks",

  // The daily puzzle
  'puzzle.heading': '**Puzzle of {date}**',
  'puzzle.next': 'The next puzzle comes {when}.',
  'puzzle.streak': 'Streak: {days, plural, one {# day} other {# days}}.',
  'puzzle.sharedSolved': 'Solved {tries, plural, =1 {at the first try} other {in # tries}}!',
  'puzzle.sharedFailed': 'Not solved. Can you do better?',
  'puzzle.button.try': 'Try today’s puzzle',
  'puzzle.button.another': 'Another',
  'daily.heading': '🧩 **Puzzle of {date}**\nYou to move and win, in three tries.',
  'daily.solvers': 'Yesterday’s was solved by {count, plural, one {# person} other {# people}}.',
  'daily.streak': '🔥 This server’s streak: **{days, plural, one {# day} other {# days}}**',
  'daily.noStreak': 'The first to solve it begins a streak for this server.',
  'daily.moved': 'The daily puzzle will be posted here, the next one {when}.',
  'daily.cannotPost':
    'I cannot post in {channel}, so nothing was changed. Give me **View Channel** and **Send Messages** there, or choose another channel.',
  'daily.notNow':
    'Discord would not take a post in {channel} just now, so nothing was changed. Try again in a moment.',
  'daily.inTries': '{tries, plural, =1 {First try} =2 {Second try} other {Third try}}: {people}',
  'puzzle.practice': '**Practice puzzle, level {level} of {levels}**',
  'puzzle.try': 'try {number} of {tries}',
  'puzzle.pickers':
    'Each side has three picks a round: up to 3 across, up to 6 either way, then any run, after a swap if wanted.',
  'command.puzzle': "Try today's puzzle, privately: you to move and win",

  // Screen readers
  'describe.row': 'row {y}: {runs}',
  'describe.rowChoice': 'Row {y}',
  'describe.number':
    '{count, plural, =1 {one} =2 {two} =3 {three} =4 {four} =5 {five} =6 {six} =7 {seven} =8 {eight} =9 {nine} =10 {ten} =11 {eleven} =12 {twelve} =13 {thirteen} =14 {fourteen} =15 {fifteen} =16 {sixteen} other {#}}',
  'describe.letters': '{count, plural, =1 {{letter}} other {{number} {letter}}}',
  'describe.gaps': '{count, plural, =1 {gap} other {{number} gaps}}',
  'ring.describe.vacant':
    '{count, plural, one {{number} vacant cell} other {{number} vacant cells}}',
  'ring.describe.owned':
    '{count, plural, one {{number} cell} other {{number} cells}} owned by {owner}',
  'ring.rolled': '{mover} **rolled {die}**.',
  'ring.rolledAndClaimed': '{mover} **rolled {die}** and claimed a cell.',
  'ring.goal': 'Roll to land on vacant cells, and be the first to own {needed}.',
  'describe.newGame':
    'That game is over, and a new one has begun here. `/stats` lists your results.',
  'describe.button': 'Describe in words',
  'describe.again': 'Refresh',
  'describe.column': 'column {y}: {runs}',
  'describe.columns': 'Read the columns',
  'describe.rows': 'Read the rows',
  'command.describe': 'For screen readers: the game in words, with menus to play it by',
  'command.describe.puzzle': "Describe today's puzzle instead",
  'command.describe.columns': 'Read the board column by column, which shows what a swap would join',
  'command.describe.exercise':
    'Describe the lesson or exercise that you last opened, or begin the lessons',

  // Privacy
  'forget.question':
    '**Forget you, in every server?** This deletes your ratings, stats and puzzle streaks, and takes you out of all games, arenas and challenges. It cannot be undone.\nIf a server has barred you, that bar stays.',
  'forget.button': 'Forget me',
  'forget.done': 'You are forgotten. Messages already posted in Discord stay as they are.',
  'forget.liveGames': 'You will first resign or leave these games: {games}',
  'command.forget': 'Delete what the bot keeps about you; it asks first',
  'command.mod': "Moderate this server's games",
  'command.mod.user': 'Which member',
  'command.mod.days': 'For how many days; left out, until you lift it',
  'command.mod.game': 'The id of a finished game',
  'command.mod.bar': 'Keep someone from playing in this server',
  'command.mod.unbar': 'Let someone play again',
  'command.mod.void': 'Take back what a finished game gave; it asks first',
  'command.mod.refund': "Void someone's rated wins and titles of this season; it asks first",
  'command.mod.season': 'End the season and start the ratings afresh; it asks first',
  'command.mod.games': 'What is being played, or what one member has been playing',
  'command.mod.log': 'What admins and hosts have done lately',
  'command.leaderboard.season': "A past season's number",
  'mod.notModerator': '`/mod` is for people with Manage Server, Moderate Members or Administrator.',
  'mod.barred':
    'This server’s moderators have barred you from playing here. You can still look, and use `/forget`.',
  'mod.playerBarred': '{person} is barred from playing here.',
  'mod.bar.bot': 'Bots do not play, so there is nothing to bar.',
  'mod.bar.moderator': '{person} may use `/mod`, and so cannot be barred.',
  'mod.bar.done':
    '{person} is barred, and out of the leaderboards, lobbies, rotations and arenas. Their challenges are withdrawn, and their live games of one against one are void.',
  'mod.bar.until': 'The bar ends {when}.',
  'mod.bar.forGood': 'The bar lasts until `/mod unbar`.',
  'mod.unbar.notBarred': '{person} is not barred here.',
  'mod.unbar.done': '{person} can play again, and their record is back.',
  'mod.isVoid': '🚫 A moderator has voided this game, so it counts for nothing.',
  'mod.void.unknown':
    'This server has no finished game {id}. Choose one of the suggestions, or find the id in a result or with `/mod games`.',
  'mod.void.already': 'Game `{id}` is already void.',
  'mod.void.question':
    '**Void game `{id}`?** {game}: {people}\nIt leaves its players’ tallies, and its arena if that is still running. A place on the leaderboard that rested on it is lost. This cannot be undone.',
  'mod.void.past': 'It is of a past season, so no rating changes.',
  'mod.void.done': 'Game `{id}` is void.',
  'mod.refund.nothing': '{person} has no rated win and no title this season.',
  'mod.refund.question':
    '**Refund the opponents of {person}?** This season’s rated wins to void: {games}. Titles to take: {titles}. Everyone in those games gets back the rating that they had won or lost. This cannot be undone.',
  'mod.refund.working': 'Voiding those games…',
  'mod.refund.done':
    'Done. Wins of {person} that are now void: {games}. They have no title this season. To keep them from playing, use `/mod bar`.',
  'mod.games.heading': '**Under way**',
  'mod.games.none': 'No game, arena or challenge is under way.',
  'mod.games.versus': '{first} vs. {second}',
  'mod.games.arena': '{channel} · Arena · Entrants: {people}',
  'mod.games.challenge': 'Challenge',
  'mod.games.opponents': '**Commonest opponents** in this season’s latest rated games ({games})',
  'mod.games.opponent': '{person}: won {wins} of {games}',
  'mod.log.heading': '**What admins and hosts have done**, newest first',
  'mod.log.empty': 'No admin or host has done anything to log yet.',
  'mod.log.bar': '{by} barred {person}{detail, select, 0 {} other { (days: {detail})}}',
  'mod.log.unbar': '{by} lifted the bar on {person}',
  'mod.log.void': '{by} voided game `{detail}`',
  'mod.log.refund': '{by} voided the wins of {person} ({detail})',
  'mod.log.season': '{by} ended season {detail}',
  'mod.log.settings': '{by} changed `{detail}`',
  'mod.log.reset': '{by} reset game `{detail}` in {channel}',
  'mod.log.remove': '{by} removed {person} in {channel}',
  'season.question':
    '**End season {season}?** Its final table will be posted in this channel, and kept. Ratings start afresh; tallies and streaks stay. This cannot be undone.',
  'season.over': '**Season {season} is over!**',
  'season.won': '👑 {people} {count, plural, one {wins it} other {share the win}}.',
  'season.noWinner': 'Nobody earned a place, so it has no winner.',
  'season.next': 'Season {next} has begun, with fresh ratings. The whole table: {command}',
  'season.alreadyOver': 'Season {season} has already ended, so nothing changed.',
  'season.unknown': 'There is no such season. This is season {season}.',
  'season.title': '{title}, season {season}',
  'limit.pings': 'You have challenged them three times in ten minutes. You can again {when}.',
  'limit.threads':
    'You have begun ten games in new threads in ten minutes. You can begin another {when}, or press Rematch now.',
  'limit.request': 'You have just asked for that. You can ask again {when}.',
  'limit.requestInGame':
    'You have just asked for that. You can ask again after the next move, or {when}.',
  'reset.question':
    '**Reset this rated game?** You have moved in it, so that is a loss for {side}, and costs its players rating.',
  'command.games': 'List your live games and open challenges, wherever they are',
  'command.learn': 'Learn the game in five short lessons, privately',
  'games.heading': '**Your games and challenges**',
  'games.none': 'You have no live game and no open challenge. `/play` begins one.',
  'games.yourMove': '**Your move**',
  'games.paused': 'Paused',
  'games.inLobby': 'not begun yet',
  'games.against': '{game} vs. {rival}',
  'games.closes': 'closes {when}',
  'games.lapses': 'lapses {when}',
  'games.yourChallenge': 'Your challenge: {rival}',
  'games.challengedBy': '**{person} challenges you**',
  'games.button.cancel': 'Cancel {number}',
  'reminder.late': '{who}, it is your move. The turn came to you {when}.',
  'reminder.clock': '⏱ {who}, it is your move, and your time runs out {when}.',
  'reminder.idle': '{who}, it is your move. If nobody moves, this game closes {when}.',
  'exercise.task':
    'You to move and win: be ahead when no equal letters touch. A level score goes to whoever picked last.',
  'exercise.score': 'Score: You {you} vs. Computer {computer}',
  'exercise.maySwap': 'may swap two rows first',
  'exercise.seat': 'Your {picker}',
  'exercise.youTook': 'You took {runs}.',
  'exercise.computerTook': 'The computer took {runs}.',
  'exercise.youTake': 'You take {runs}.',
  'exercise.computerTakes': 'The computer takes {runs}.',
  'exercise.solved': '**Solved!**',
  'exercise.failed': '**Not this time.**',
  'exercise.youWin': '**You win.**',
  'exercise.tieBreak': 'A level score goes to whoever picked last.',
  'exercise.slip': 'Your pick {number} lost the win: {runs}.',
  'exercise.step': '**Solution, step {step} of {steps}**',
  'exercise.closed': "That try is over. `/puzzle` shows today's puzzle, and `/learn` the lessons.",
  'exercise.movedOn': 'You have moved on since that message, so nothing was played.',
  'exercise.button.again': 'Try again',
  'exercise.button.solution': 'Solution',
  'exercise.button.result': 'My result',
  'learn.button': 'Learn',
  'learn.button.next': 'Next lesson',
  'learn.heading': '**Lesson {lesson} of {lessons}**',
  'learn.useNumbers': 'Each number on the picture is a pick: press its button.',
  'learn.useMenus':
    'Choose a pick from the first menu. (1, 2) is row 1, column 2, counting from 0.',
  'learn.wrong': '❌ You took {runs}, so the lesson starts again.',
  'learn.run.text':
    'Each letter is a star, and a pick takes a run of equal letters. Take 3 stars in one pick.',
  'learn.run.why':
    'A pick runs from where it starts to the last equal letter, so start at the first B.',
  'learn.pickers.text':
    'A round is three picks: the Youngling takes up to 3 across, the Padawan up to 6 across or down, and the Master any run. Take all 10 stars.',
  'learn.pickers.why': 'Each pick has to take a whole run, and only AAA fits the first.',
  'learn.swap.text':
    'Before a round’s last pick, the Master may swap any two rows. Swap to line up the three As, and take them.',
  'learn.swap.why': 'The C breaks the run: swap row 2 with row 3, then take the As from the top.',
  'learn.end.text':
    'A duel ends as soon as no equal letters touch: more stars wins, and a level score goes to whoever picked last. You are 4 behind, so choose when to end it.',
  'learn.end.why':
    'That ends the duel while you are behind: take the two single stars first, and both As last.',
  'learn.nothing.text':
    'Whatever you leave is the computer’s to take, and a swap can part a run as well as make one. Win now, by leaving no equal letters touching.',
  'learn.nothing.why':
    'That leaves the computer ahead, or with a pair to take: swap rows to part the Bs, then take AAA.',
  'learn.done': 'That is the whole game. You are ready for a duel.',
  'web.button.open': 'Open board',
  'web.button.close': 'Close',
  'web.button.leave': 'Leave this board',
  'web.button.putBack': 'Put the rows back',
  'web.link':
    'This link opens the board in your browser. It is yours alone, works once, and lapses {when}.',
  'web.watching':
    'You are watching. Only someone who holds a side by name can play here; others play in Discord.',
  'web.movedOn': 'The game had moved on, so that was not played.',
  'web.tryIsOver': 'That try is over.',
  'web.refused.link':
    'This link has been used, has lapsed or is not whole. Press Open board in Discord for a new one.',
  'web.refused.session':
    'This board is no longer open to you here. Press Open board in Discord for a new link.',
  'web.refused.key':
    'This page needs the whole link that Star Pickers printed when it last started.',
  'web.refused.windows':
    'You have newer windows open, so this one has stopped. Reload to play here.',
  'web.refused.message': 'The server did not understand this page. Reload it.',
  'web.wait.tooFast': 'That was too much at once. Trying again…',
  'web.wait.full': 'The server is full. Trying again…',
  'web.wait.cutOff': 'No connection. Trying again…',
  'web.home.intro':
    'Each letter is a star. Take runs of equal letters, and be ahead when no equal letters touch any more.',
  'web.home.level': 'The computer’s level',
  'web.home.twoPlayers': 'Two players',
  'web.home.puzzle': "Today's puzzle",
  'web.home.goOn': 'Games to go on with',
  'web.you': 'You',
  'web.player': 'Player',
  'web.board': 'Board',
  'web.cell': '{content}, row {y}, column {x}',
  'web.handle': 'Swap row {y}',
  'web.endsGame': 'ends the game',
  'web.reallyNothing': 'Take nothing with this pick?',
  'web.tapStar': 'Tap a star to see its run.',
  'web.tapAgain': 'Tap it again to take what is lit.',
  'web.chooseWay': 'Across or down? Tap the run that you want.',
  'web.maySwap': 'To swap first, drag a row by its number.',
  'web.secondRow': 'Swap row {y} with which? Tap its number.',
  'web.swapped': 'Rows {r1} and {r2} are swapped. Nothing is played until you pick.',
  'web.help.pick':
    'A pick takes a run of one letter, going right or down. Tap a star and tap it again, or stroke along its run.',
  'web.help.round':
    'Each of your pickers has one pick a round. The Master may first swap two rows: drag a row by its number, or tap two numbers.',
  'web.help.duel':
    'The game ends when no equal letters touch, and a flag marks a pick that would end it. More stars wins, and a level score goes to whoever picked last.',
  'web.help.stars': 'Each letter is a star, and the side that takes more of them wins.',
  'web.help.keys':
    'Keyboard: arrows move, Enter chooses and plays, and Escape goes back. Once a star is chosen, Right or Down sets the way. The row numbers are to the left.',
  'web.help.ring':
    'A goes clockwise, and B the other way. If every cell is owned and nobody has enough, it is a draw.',
  'web.timeLeft': 'Time left',
  'web.step': 'Move {move} of {moves}',
} as const;
