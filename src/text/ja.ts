import type { Catalogue } from './languages.js';

/**
 * Japanese. Machine-made; no native speaker has reviewed it.
 *
 * Glossary: star = 星; pick = ピック (noun), 取る (verb); picker = ピッカー; move = 手; turn = 手番;
 * run = 並び; swap = 入れ替え; round = ラウンド; leg = 第1戦, 第2戦; miss = 空振り; row, column = 行, 列;
 * across, down = 横, 縦; cell = マス; board = 盤面; Youngling, Padawan, Master = ヤングリング, パダワン,
 * マスター; Sith, Jedi = シス, ジェダイ; side = 陣営; team = チーム; rotation = ローテーション;
 * a game played = 対局; host = ホスト; admin = 管理者; the computer = CPU; clock = 制限時間;
 * lapse = 時間切れ; stand-in = 代打; duel = デュエル; challenge = 挑戦; rated = レート戦; take back = 待った;
 * resign = 投了; arena = アリーナ; review = 振り返り; proven = 証明済み; streak = 連続記録.
 * Sentences are in です・ます; buttons and labels are plain. Rows and columns count from 0, so they are
 * "行0" and "列0", never "0行目".
 */
export const ja: Catalogue = {
  // Punctuation
  quote: '「{text}」',
  'list.comma': '、',
  'list.betweenSentences': '',
  'list.more': '{shown}、ほか{hidden}',

  // Names
  'name.everyone': '全員',
  'name.forgotten': '元プレイヤー',
  'name.open': '誰でも参加OK',
  'name.computer': 'CPU',
  'name.computerAtLevel': 'CPU（{level}）',
  'name.computerSide': 'CPU',
  'name.computerSideAtLevel': 'CPU（{level}）',
  'level.easy': 'かんたん',
  'level.medium': 'ふつう',
  'level.hard': 'むずかしい',
  'level.expert': 'エキスパート',
  'style.plain': 'シンプル',
  'style.colour': 'カラー',
  'style.picture': '画像',
  'permission.ViewChannel': 'チャンネルを見る',
  'permission.SendMessages': 'メッセージを送信',
  'permission.SendMessagesInThreads': 'スレッドでメッセージを送信',
  'permission.gap':
    'ここではBotに{permissions}の権限がありません。コマンドとボタンは使えますが、Botからは投稿できないため、制限時間は止まり、「おまかせ」は使えず、放置された対局はお知らせなしで終了します。',
  'permission.CreatePublicThreads': '公開スレッドの作成',
  'permission.AttachFiles': 'ファイルを添付',
  'permission.ReadMessageHistory': 'メッセージ履歴を読む',
  'permission.lacking':
    'ここでは**{permission}**の権限がないため、{name, select, AttachFiles {盤面は画像ではなくテキストになります} ReadMessageHistory {障害の後に同じメッセージを2回投稿することがあります} SendMessages {このスレッドの親チャンネルに投稿できません} other {`/play`とアリーナでスレッドを使えません}}。',
  'permission.noBot':
    'このサーバーにはコマンドだけが追加されていてBotがいないため、スレッドの作成や自動投稿ができません。管理者がこのリンクから追加できます: {link}',

  // Any game's board
  'table.lastMove': '直前の手：{move}',
  'table.next': '**次は{seat}**：{who}',
  'table.mover': '{person}（{seat}）',
  'table.computerMover': '🤖 {seat}',
  'table.standIn': '{seat}の代打',
  'table.lateMove': '時間切れのため、{move}',
  'table.team': '{side}：{people}',
  'table.roleTeam': '{role}：{people}（{side}）',
  'table.paused': '⏸ **一時停止中**。制限時間は止まっています。プレイヤーなら誰でも再開できます。',
  'table.cannotPost':
    'ここではBotから投稿できません。管理者に、チャンネルの閲覧とメッセージの送信の許可、またはタイムアウトの解除を頼んでください。プライベートスレッドでは、Botをメンションしてください。',
  'table.rated': 'レート戦',
  'table.unrated': 'レートなし',
  'table.practice': '練習（レートなし）',
  'table.nextPerson': '**次は{who}**',
  'table.endIsNear': '終局間近',
  'clock.held': 'ここに投稿できるようになるまで、制限時間は止まります。',
  'clock.standIn':
    '⏱ {when}に代打{lapses, plural, =0 {} other {（時間切れ連続#回、{limit}回で負け）}}',
  'clock.forfeit': '⏱ {when}に{side}の負け（時間切れ連続{lapses}回、{limit}回で負け）',
  'clock.unplayed': '⏱ {when}までに手がなければ、この対局は無効になります。',
  'clock.none': '制限時間なし',
  'clock.perMove': '1手{time}',
  'button.join': '{side}で参加',
  'button.computer': '{side}をCPUが担当',
  'button.help': '遊び方',
  'button.accept': '承諾',
  'button.decline': 'お断り',
  'button.cancel': 'キャンセル',
  'button.resign': '投了',
  'button.playComputer': 'CPUと対戦',
  'button.again': 'もう一度',
  'button.rematch': '再戦',
  'button.bothSides': '両陣営でプレイ',
  'button.thisSide': 'この陣営でプレイ',
  'button.more': 'その他',
  'button.enter': '参加',
  'button.leave': '退出',
  'button.start': '開始',
  'button.pause': '一時停止',
  'button.resume': '再開',
  'button.undo': '待った',
  'button.share': 'シェア',
  'button.first': '最初へ',
  'button.back': '前へ',
  'button.next': '次へ',
  'button.last': '最後へ',
  'button.confirm': '確定',
  'button.nextLevel': '次のレベル：{level}',

  // What happened
  'event.joined': '{person}が{side}で参加しました。',
  'event.left': '{person}が{side}側から抜けました。',
  'event.seated': '**{side}**：{people}',
  'event.removed': '{host}が{person}を{side}のローテーションから外しました。',
  'event.dropped':
    '{person}は2回続けて時間切れになったため、もう一度`/join`するまで{side}のローテーションから外れます。',
  'event.paused': '{person}が対局を一時停止しました。',
  'event.unpaused': '{person}が対局を再開しました。',
  'event.tookBack': '{person}の待ったで、{side}の直前のピックを戻しました。',
  'event.askedToJoin': '{asked}：{person}を{side}側に入れてもいいですか？',
  'event.votedToResign':
    '{person}が{side}の投了（`/resign`）に投票しました（{votes}/{needed}票）。',
  'event.playsBothSides': '{person}が両陣営を担当するので、この対局は練習になります。',
  'event.playsComputer': '{person}がCPUと対戦するので、この対局は練習になります。',
  'event.invitedComputer': '{person}が{side}をCPUに任せました。',
  'event.resumed': '中断していた対局を続けます。誰の残り時間も減っていません。',
  'event.clearedDamaged':
    '{person}がこのチャンネルをリセットしました。読み込めなかった対局は別に保管したので、新しい対局を始められます。',

  // Results
  'result.resigned': '{side}が投了しました。',
  'result.forfeited': '{side}は{limit}回連続の時間切れで負けになりました。',
  'result.reset': '{person}が対局をリセットしました。',
  'result.expired': '{days}日間動きがなかったため、対局を終了しました。',
  'result.channelDeleted': 'チャンネルが削除されたため、対局を終了しました。',
  'result.voided': 'アリーナの終了に間に合わなかったため、この対局は無効です。',
  'result.ratedLoss': 'レート戦なので、{side}の負けになります。',
  'result.win': '**対局終了！**\n**{side}の勝ち！**',
  'result.draw': '**対局終了！**\n**引き分け！**',
  'result.winners': '{people}、お見事でした！',
  'result.hints': 'ヒント使用：{counts}',
  'result.id': '対局 `{id}`',
  'result.unplayed':
    '**対局終了！** 両者が手を打つ前に終わったため、無効です。{person}は再参加するまでアリーナから外れます。',
  'result.removed': '**対局終了！** プレイヤーが除外されたため、この対局は無効です。',
  'result.personResigned': '{person}が投了しました。',
  'result.others': '{people}、おつかれさまでした。',

  // Refusals at any table
  'refusal.noGame':
    'このチャンネルに対局はありません。`/play`を試してみてください。ホストなら`/start stars`や`/start ring`でも始められます。',
  'refusal.gameOver':
    '対局は終了しました。ホストは`/start stars`か`/start ring`で次の対局を始められます。',
  'refusal.gameRunning':
    'ここではすでに{game}の対局中です。`/board`で見るか、`/reset`で終了するか、別のチャンネルやスレッドで始めてください。',
  'refusal.otherGame':
    'このチャンネルは{game}の対局中なので、そのコマンドは使えません。`{command}`を使ってください。',
  'refusal.oldGame': 'それは以前の対局のボタンやメニューです。今の対局は`/board`で見られます。',
  'refusal.tooLate':
    'その手番はもう終わったか、対局が巻き戻されました。最新の盤面か`/board`を使ってください。',
  'refusal.repeated': 'その操作はもう済んでいます。対局は`/board`で見られます。',
  'refusal.unknownControl': 'そのコマンドや操作はわかりません。できることは`/help`で見られます。',
  'refusal.outOfDate':
    'その操作は古くなっています。今の対局は`/board`で、できることは`/help`で見られます。',
  'refusal.badOption':
    '`{option}`が指定されていないか、使えない値です。Discordを再起動してコマンドを更新し、もう一度試してください。',
  'refusal.notHost':
    '対局の開始とリセットができるのは、管理者（「サーバー管理」権限のある人）だけです。管理者に頼んでください。管理者は`/settings host_role`でほかの人にも許可できます。',
  'refusal.notHostRole':
    '対局の開始とリセットができるのは、管理者と{role}を持つ人だけです。どなたかに頼んでください。',
  'refusal.resetChallenge':
    'この対局は`/play`かアリーナで始まったので、プレイヤーが`/resign`で終了します。リセットできるのは管理者だけです。',
  'refusal.resetOthers':
    'ほかの人の対局です。リセットできるのは、プレイヤー、開始した人、管理者です。このまま動きがなければ、{when}にあなたもリセットできます。',
  'refusal.resetKept':
    'ほかの人の対局で、レート戦か一時停止中です。リセットできるのは、プレイヤー、開始した人、管理者だけです。',
  'refusal.othersGame': 'ほかの人の対局です。開始した人か管理者に頼んでください。',
  'resign.question': '投了しますか？相手の勝ちになります。',
  'resign.confirm': '投了する',
  'refusal.notAdmin':
    '`/settings`を使えるのは、管理者（「サーバー管理」権限のある人）だけです。管理者に頼んでください。',
  'refusal.notPlaying': 'この対局には参加していません。`/join`で参加できます。',
  'refusal.notJoined':
    'どちらの陣営にも入っていないので、抜ける必要はありません。参加は`/join`でできます。',
  'refusal.cannotPost':
    'それにはBotからこのチャンネルへの投稿が必要ですが、許可されていません。足りない権限は、管理者が`/settings`で確認できます。',
  'refusal.tooOften':
    '1分間に使えるヒント・振り返り・ファイルの上限に達しました。{when}にもう一度どうぞ。',
  'refusal.expertBusy':
    'CPUがほかのゲームで混み合っているため、エキスパートでは1手ごとに約{seconds, number}秒待つことになります。{when}にもう一度試すか、下のレベルで遊んでください。',
  'refusal.noRoomForComputer':
    'その陣営はもう埋まっていて、CPUは入れません。参加者は`/board`で見られます。',
  'refusal.botNamed':
    '`{option}`に指定されたBotは対局できません。人、ロール、このBotのどれかを指定するか、省略してください。',
  'refusal.computerClash': 'CPUには専用の陣営が必要です。片方の陣営は指定せずに空けてください。',
  'refusal.badClock': '`clock`は1手{min}～{max}秒にしてください。0なら制限時間なしです。',
  'refusal.barredFromThreads':
    'この対局はスレッドで行いますが、あなたはここでスレッドに書き込めません。管理者に**スレッドでメッセージを送信**の権限をもらってください。',
  'refusal.hasLeft':
    'この対局で手を打った後に抜けています。`/join`で戻れば、他のプレイヤーと同じようにお願いできます。',

  // Refusals about sides
  'move.playsForOtherSide': '今は{side}の手番です。あなたは{other}側なので、順番を待ってください。',
  'move.lacksRole':
    '今は{side}の手番です。この陣営には{owner}ロールが必要なので、管理者に付けてもらってください。',
  'move.computersSide': '今は{side}の手番で、CPUが担当しています。少しだけお待ちください。',
  'move.sideIsClosed': '今は{side}の手番で、この陣営は{owner}専用です。`/board`で観戦できます。',
  'move.sideIsTaken':
    '今は{side}の手番で、{takers}が担当しています。`/join`で参加を申し込めます。担当者がもういなければ、ホストが`/reset`できます。',
  'join.playsForOtherSide':
    'あなたは{other}側なので、{side}側には入れません。最初の手の前なら`/leave`で抜けられます。',
  'join.lacksRole': '{side}側に入るには{owner}ロールが必要です。管理者に付けてもらってください。',
  'join.computersSide': '{side}側はCPUが担当しているので入れません。',
  'join.sideIsClosed': '{side}側は{owner}専用なので入れません。`/board`で観戦できます。',
  'join.sideIsTaken':
    '{side}側は{takers}が担当しているので入れません。`/join`で参加を申し込めます。担当者がもういなければ、ホストが`/reset`できます。',
  'side.leaveSparesWait': '参加中なら、`/leave`で抜けるとチームを待たせずに済みます。',
  'side.offerBothSides': 'ひとりでお試し中ですか？ホストなら両陣営を担当できます。',
  'side.offerThisSide': 'ホストなら、練習としてこの陣営を担当することもできます。',
  'side.teammatesMove':
    '今は{person}の手番です。手番は{side}側に`/join`した人で順に回ります。不在なら、{when}にあなたが代われます。',
  'side.alreadyJoined': 'すでに{side}側に入っています。誰の手番かは`/board`で見られます。',
  'side.alreadyAsked':
    '{side}側への参加は申し込み済みです。その陣営の誰かが「承諾」を押すのを待ってください。もう誰もいなければ、ホストが`/reset`できます。',
  'side.notAsking':
    'その人の{side}側への参加申し込みは、もう残っていません。チームは`/board`で見られます。',
  'side.mayNotAccept': '承諾できるのは{side}側のプレイヤーだけです。返事を待ちましょう。',
  'side.cannotLeave':
    '{side}側はあなた専用なので抜けられません。やめるなら`/resign`で投了できます。',
  'side.youJoined': '{side}で参加しました。チームは盤面で確認できます。',
  'side.mayNotVote':
    '投了に投票できるのは、参加済みか手を進めたことがあり、今も{side}側にいる人だけです。先に`/join`するか、その人たちに頼んでください。',
  'side.alreadyResigning':
    'すでに投票済みです（{side}は{votes}/{needed}票）。味方も`/resign`する必要があります。',
  'side.hasPlayers':
    '{side}側にはもうプレイヤーがいます。両陣営を担当するには、`/reset`して始め直してください。',
  'side.wait': '{side}の手番です。自分の番までお待ちください。',
  'side.betweenOthers': 'この対局は{side}と{other}のものです。今は{side}の手番です。',

  // Lobbies
  'lobby.heading': '**{game}**がまもなく始まります。「参加」を押して遊びましょう！',
  'lobby.roleSide': '{side}：{owner}を持つ人と、チーム調整で入る人',
  'lobby.empty': 'まだ誰も参加していません。',
  'lobby.waiting': '**{count}人**：{people}',
  'lobby.terms':
    'ホストが「開始」を押すと、レートが釣り合うようにチームを分けます。{clock, plural, =0 {制限時間はありません。} other {制限時間は1手{time}です。}}',
  'lobby.entered': '参加しました。ホストが「開始」を押すと対局が始まります。',
  'lobby.left': 'ロビーから退出しました。',
  'lobby.removed': '{person}をロビーから外しました。',
  'lobby.alreadyIn': 'すでに参加しています。ホストが「開始」を押すと対局が始まります。',
  'lobby.noSeats': 'この対局は両陣営とも埋まっています。`/play`で自分の対局を始められます。',
  'lobby.full': 'このロビーは満員です（定員{max}人）。対局が始まったら`/join`で参加できます。',
  'lobby.notStarted':
    '対局はまだ始まっていません。ロビーで「参加」を押して、ホストが「開始」を押すのを待ってください。',
  'lobby.hasStarted': '対局はもう始まっています。`/board`で見られます。',
  'lobby.tooFew':
    '始めるにはロビーに{needed}人必要です。ほかの人が「参加」を押すのを待ってください。',
  'lobby.emptySide':
    '全員が相手陣営のロールを持っているため、{side}側に入る人がいません。ほかの人が「参加」を押すのを待ってください。',
  'command.start.lobby': '先にプレイヤーを集めて、互角のチームに分けます',
  'remove.notJoined': '{person}はローテーションに入っていません。参加者は`/board`で見られます。',
  'remove.lastPlayer':
    'レート戦で{side}側に残っているのは{person}だけなので、外せません。`/reset`でゲームを終了できます。',
  'remove.staysOut': 'ホストに除外されたため、今回は参加できません。',
  'remove.fromArena':
    '{person}をこのアリーナと順位表から外しました。再参加はできません。進行中の対局は無効です。',
  'command.remove': 'ホストとして、対局・ロビー・アリーナから誰かを外します',
  'command.remove.user': '外す人',

  // Pauses and take-backs
  'more.heading': 'どうしますか？',
  'more.watching': 'プレイヤーはここで一時停止、待った、投了ができます。あなたは観戦中です。',
  'proposal.asked.pause': '{asked}：{person}が一時停止を希望しています。',
  'proposal.asked.undo':
    '{asked}：{person}が待ったを希望しています。{side}の直前のピックと、それ以降の手をすべて戻します。',
  'proposal.terms': '{side}側なら誰でも返事できます。期限は{when}です。',
  'proposal.accept': '{person}がお願いを承諾しました。',
  'proposal.decline': '{person}がお願いを断ったので、対局を続けます。',
  'proposal.alreadyAsked': 'あなたの陣営はもうお願い済みです。{other}の返事を待ってください。',
  'proposal.notYours': '返事ができるのは{side}側のプレイヤーだけです。',
  'proposal.over':
    'そのお願いは、返事があったか、{minutes}分たったか、先に手が進んだため終了しました。プレイヤーはもう一度お願いできます。',
  'proposal.inEvent': 'アリーナでは一時停止も待ったもできません。`/resign`で投了はできます。',
  'proposal.lapses': '期限：{when}',
  'pause.already': 'すでに一時停止中です。`/resume`で再開できます。',
  'pause.notPaused': '一時停止していません。誰の手番かは`/board`で見られます。',
  'pause.noMoves': '一時停止中です。プレイヤーなら誰でも盤面の「再開」を押せます。',
  'pause.notYours': '一時停止と再開ができるのは、この対局のプレイヤーとホストだけです。',
  'pause.isHosts': '⏸ ホストが**一時停止**しました。再開できるのはホストだけです。',
  'undo.noChoices': 'サイコロで決まるゲームなので、待ったはできません。',
  'undo.nothing': '{side}はまだ一手も進めていないので、戻す手がありません。',
  'command.pause': '制限時間と対局を止めます。プレイヤーが使うには相手の同意が必要です',
  'command.resume': '一時停止中の対局を再開します',
  'command.undo': '待った：相手が同意すれば、自陣営の直前のピックを戻します',

  // Failures
  'failure.storeUnchanged':
    'ストレージに接続できなかったため、何も変更していません。少し待ってからもう一度試してください。',
  'failure.storeUnknown':
    '保存中にストレージでエラーが起き、反映されたかわかりません。やり直す前に`/board`を確認してください。',
  'failure.damagedGame':
    'このチャンネルの対局データが壊れているため、何も変更していません。ホストが`/reset`すると、コピーを残したうえでチャンネルを空けられます。',
  'failure.damagedSettings':
    'このサーバーの設定データが壊れているため、何も変更していません。管理者が`/settings`で設定し直せます。',
  'failure.damagedRecord':
    'その{kind}のデータが壊れているため、表示できません。どのデータかは、Botの運営者がログで確認できます。',
  'failure.newerRecord':
    '必要なデータが新しいバージョンのBotで保存されているため、そのままにしてあります。Botの運営者による再アップグレードが必要です。',
  'failure.unexpected': 'Bot側で問題が起きました。反映されたかどうか、`/board`で確認してください。',
  'failure.stopping': '再起動中です。1分後にもう一度どうぞ。',
  'failure.noChannel':
    'Discordからチャンネルの情報が届きませんでした。別のチャンネルで試してください。',
  'failure.notPosted': '保存はできましたが、投稿できませんでした。対局は`/board`で見られます。',
  'failure.noFile': 'ここではDiscordがファイルを受け付けないため、ファイルは省きました。',
  done: '完了しました。',

  // Commands for any table
  'command.start': 'このチャンネルで対局を始めます',
  'command.start.computer': 'CPUが担当する陣営',
  'command.start.clock': '1手の秒数（{min}以上）。過ぎると代打が入ります。0で制限時間なし',
  'command.start.level': 'CPUの強さ（省略時はかんたん）',
  'command.board': 'このチャンネルの対局をもう一度表示します',
  'command.join': '陣営に参加します。手番は参加した人で順に回ります',
  'command.join.side': 'sithかjedi（リングレースではaかb）。省略すると入れる陣営に入ります',
  'command.leave': '自陣営のローテーションから抜けます。対局は続きます',
  'command.resign': '投了します。チーム戦では過半数の同意が必要です',
  'command.reset': 'このチャンネルの対局をすぐに終了します',

  // Help
  'command.help': '遊び方とコマンドを表示します',
  'help.commands.title': 'コマンド',
  'help.duel.title': 'デュエル',
  'help.duel':
    '**デュエル**\n先攻の最初のラウンドは、マスターだけがピックします。ピックのあと、隣り合う同じ文字がなくなったら終了です。星の多いほうが勝ちで、同点なら最後にピックしたチームの勝ちです。',
  'help.computer.title': 'ひとりで遊ぶ',
  'help.begin': '`/play{option}`で対戦相手を探せます。',
  'help.start': 'チーム戦は`/start {game}`でどうぞ。',
  'help.playing': '**対局する**',
  'help.play': '`/play` フレンドやCPUに挑戦、または相手を募集',
  'help.moves':
    '`/pick` `/swap` `/roll` 手を進める\n`/board` 盤面を再表示、`/describe` スクリーンリーダー向けに言葉で説明\n`/games` 自分の対局の一覧\n`/undo` `/pause` 相手に待った・一時停止をお願い\n`/resign` 味方の過半数の同意で投了\n`/replay` `/stats` 過去の対局と戦績、`/forget` 自分のデータを削除',
  'help.inServer': '`/join` `/leave` 陣営に入る・抜ける\n`/leaderboard` サーバー内ランキング',
  'help.hosting':
    '**ホスト向け**\n`/start` 対局を開始。`lobby:True`、`mode:duel`、`clock:60`も試してみてください\n`/pause` 一時停止、`/remove` プレイヤーを外す、`/reset` 終了\n`/arena start` みんなで一斉に対局',
  'help.settings': '`/settings` チームのロール、ホストになれる人、デフォルトを設定',
  'help.alone': '**ひとりで遊ぶ**',
  'help.levels':
    '`/play level:easy`でCPUと対戦できます。\n`easy` 目についた並びを取ります\n`medium` 取れるだけ多く取ります\n`hard` 少し先を読みます\n`expert` 全力です。終盤の手はたいてい最善と証明済みで、それより前は推定です。',
  'help.hint': '`/hint` おすすめの手を表示（レート戦以外）',
  'help.study':
    '`/learn` 5つのレッスンで遊び方を学ぶ\n`/review` 勝負の分かれ目を振り返る\n`/puzzle` 1日1問の日替わりパズル',
  'help.mod': '`/mod` プレイ禁止、対局の無効化、シーズンの終了',

  // Star Pickers: the board
  'stars.title': 'スターピッカーズ',
  'stars.picture.alt': '盤面（1行ずつ、空きマスはドット）：{rows}',
  'stars.picture.numbers': '番号つきのピック（行、列、hは横・vは縦）：{picks}',
  'stars.picture.ends': '{pick}（終局）',
  'stars.team.sith': 'シス',
  'stars.team.jedi': 'ジェダイ',
  'stars.picker.youngling': 'ヤングリング',
  'stars.picker.padawan': 'パダワン',
  'stars.picker.master': 'マスター',
  'stars.seat': '{side}・{picker}',
  'stars.started':
    '{person}が**スターピッカーズ**を始めました。文字ひとつが星1個で、多く取ったチームの勝ちです。',
  'stars.lineups': '編成：{lineups}',
  'stars.mode.classic.choice': 'classic: 先攻が有利',
  'stars.mode.classic.note':
    'クラシックでは先攻の{first}が有利です。`mode:duel`なら互角に戦えます。',
  'stars.mode.fair.choice': 'fair: 先攻の最初のラウンドはピック1回',
  'stars.mode.fair.note': 'フェアモード：{first}の最初のラウンドはピック1回だけです。',
  'stars.mode.match.choice': 'match: 先攻を交代して2戦',
  'stars.mode.match.note': 'マッチ：この盤面で2戦します。第2戦は{second}が先攻です。',
  'stars.mode.duel.choice': 'duel: 互角の短期決戦、引き分けなし',
  'stars.mode.duel.note':
    'デュエル：{first}の最初のラウンドはピック1回だけ。隣り合う同じ文字がなくなったら終了です。同点なら最後にピックしたチームの勝ちです。',
  'stars.run.single': '{cell}の**{letters}**',
  'stars.run.h': '{cell}から横に**{letters}**',
  'stars.run.v': '{cell}から縦に**{letters}**',
  'stars.took': '{mover}が{run}を取りました：+{stars}',
  'stars.noStarsLeft': '星がすべてなくなりました。',
  'stars.missed': '{mover}が{cell}で空振りしました：+0',
  'stars.swapped': '{mover}が行**{r1}**と行**{r2}**を入れ替えました。',
  'stars.sharedOut': '残ったバラの星を順番に分けました。',
  'stars.legOver': '第1戦が終わりました。盤面を元に戻し、次は{side}が先攻です。',
  'stars.score': 'スコア：{jedi} {jediStars} 対 {sith} {sithStars}',
  'stars.left': '残りの星：{stars}',
  'stars.round': 'ラウンド{round}',
  'stars.roundOf': 'ラウンド{round}/{rounds}',
  'stars.roundInLeg': '{round}（第{leg}戦／全{legs}戦）',
  'stars.thinking': '**次は{side}**：CPUが考え中…',
  'stars.takesOne': '星を1個取れます。',
  'stars.takesAcross': '同じ文字を横に{most}個まで取れます。',
  'stars.takesEitherWay': '同じ文字を横か縦に{most}個まで取れます。',
  'stars.takesAny': '同じ文字を横か縦に何個でも取れます。',
  'stars.maySwap': '先に`/swap`で2つの行を入れ替えられます。',
  'stars.reminder': '下のメニューか`{command}`でピックしてください。',
  'stars.exampleAcross': '下でピックを選ぶか、`{command}`（行、列）のように入力してください。',
  'stars.exampleEitherWay':
    '下でピックを選ぶか、`{command}`（行、列、hは横・vは縦）のように入力してください。',
  'stars.haul': '{side}の内訳：{shares}',
  'stars.haul.singles': '残ったバラの星',
  'stars.haul.standIn': '代打',
  'stars.bestPick': 'ベストピック：星{stars}個',
  'stars.help.intro':
    '**スターピッカーズ**\n文字ひとつが星1個です。星を多く取ったチームが勝ちます。',
  'stars.help.rules':
    '1回のピックで、右か下に続く同じ文字の並びを取ります。`/pick y:0 x:1`ならBBB、`/pick y:0 x:0 dir:v`ならAAです。盤面の下のメニューからも選べます。\nシス、ジェダイの順に3回ずつピックします。\n1. **ヤングリング**：横に3個まで\n2. **パダワン**：横か縦に6個まで\n3. **マスター**：何個でも。先に`/swap`で2つの行を入れ替えられます',
  'stars.help.numbers':
    '番号を押すと、その丸から矢印の先までの文字を取ります。番号のないピックは**ほかのピック**にあります。\n交互に数回ずつピックし、取れる範囲は盤面に表示されます。\n**入れ替え**があるときは、先に2つの行を入れ替えて並びを長くできます。結果は確定する前に確認できます。',

  // Star Pickers: duels
  'duel.pairs': '隣り合うペア：{pairs}',
  'duel.noPairs': '隣り合う同じ文字がなくなったので、デュエル終了です。',
  'duel.roundLimit': '最終ラウンドが終わりました。',
  'duel.tieBreak': '同点のため、最後にピックした{side}の勝ちです。',
  'duel.emptyCell':
    '{cell}は空きマスです。デュエルでは毎回必ず星を取ります。yに行、xに列を指定して、もう一度`/pick`してください。',
  'duel.offBoard':
    '{cell}は盤面の外です（行は0～{lastRow}、列は0～{lastColumn}）。デュエルでは毎回必ず星を取ります。yに行、xに列を指定して、もう一度`/pick`してください。',
  'duel.noPairsAtStart':
    'デュエルは隣り合う同じ文字がなくなると終わりますが、その盤面には最初からありません。別の盤面を指定するか、省略してランダムにしてください。',
  'duel.goal':
    '文字はすべて星で、番号を押してその並びを取り、同じ文字が隣り合わなくなった時点で多いほうが勝ちです。',
  'duel.help.numbers':
    '四角い番号（ボタンに{flag}）を取ると終局です。同点なら最後にピックした側の勝ちです。',
  'duel.wouldLose':
    'そのピックで終局となり、あなたの負けになります。ほかの手なら避けられます。まだ何も指していません。',

  // Star Pickers: menus
  'stars.menu.pick': 'ピックを選択',
  'stars.menu.pickAfterSwap': 'この入れ替えでピックを選択',
  'stars.menu.anyRow': 'ほかのピック：行を選択',
  'stars.menu.row': 'ピック：行を選択',
  'stars.menu.otherRow': 'または別の行を選択',
  'stars.menu.swap': 'または先に入れ替え：行を2つ選択',
  'stars.menu.otherSwap': 'または別の行を2つ選択',
  'stars.menu.h': '横にピック →',
  'stars.menu.v': '縦にピック ↓',
  'stars.choice.row': '行 {y}: {letters}',
  'stars.choice.column': '列 {x}',
  'stars.choice.cell': '列 {x}: {letter}、{gains}',
  'stars.choice.h': '横に{stars}個',
  'stars.choice.v': '縦に{stars}個',
  'stars.choice.pick': '{cell} {letter}：星{stars}個',
  'stars.choice.run.single': '+{stars} {letters} {cell}',
  'stars.choice.run.h': '+{stars} {letters} → {cell}から横',
  'stars.choice.run.v': '+{stars} {letters} ↓ {cell}から縦',
  'stars.previewPick':
    '**プレビュー：行{r1}と行{r2}を入れ替え**。ピックするまで盤面は変わりません。',
  'stars.rowHeading': '**{seat}：行{y}**',
  'stars.chooseStart': 'どこから取るか選んでください。',
  'stars.button.finishGame': '残りはバラの星のみ：対局を終了',
  'stars.button.finishLeg': '残りはバラの星のみ：この一戦を終了',
  'stars.button.miss': 'このままピック',
  'stars.button.swap': '入れ替え',
  'stars.button.others': 'ほかのピック',
  'stars.button.takeNothing': '何も取らない',

  // Star Pickers: hints
  'stars.play': '{run}を取る',
  'stars.playAfterSwap': '行{r1}と行{r2}を入れ替え、{run}を取る',
  'hint.play': '**ヒント**：{play}',
  'hint.commands': '`{swap}`のあと`{pick}`',
  'hint.proven':
    '証明済み：{span, select, leg {この一戦の残りで} other {ここから}}お互いが最善を尽くすと、取れる星は相手{lead, select, more {より{stars}個多く} fewer {より{stars}個少なく} other {と同じ数に}}なります。',
  'hint.estimated':
    '推定：{span, select, leg {この一戦の残りで} other {ここから}}お互いが最善を尽くすと、取れる星は相手{lead, select, more {より約{stars}個多く} fewer {より約{stars}個少なく} other {と同じ数に}}なります。',
  'hint.provenWin': '証明済み：このあとも最善のピックを続ければ勝てます。',
  'hint.provenLoss':
    '証明済み：相手が最善を尽くすと、どう進めても負けです。でも、相手がミスするかもしれません。',
  'hint.chance': '推定：ここからお互いが好手を続けると、勝率は約{chance, number, percent}です。',
  'hint.rated': 'レート戦ではヒントを使えません。対局後に`/review`で最善手を見られます。',
  'hint.button': 'ヒント',
  'hint.button.play': 'この手を指す',

  // Star Pickers: refused moves
  'stars.directionNotAllowed':
    '{picker}は横にしか取れません。`dir:h`にするか、`dir`を省略してピックし直してください。',
  'stars.swapNotAllowed':
    '行を入れ替えられるのはマスターだけです。今は{picker}の手番なので、`/pick`を使ってください。',
  'stars.alreadySwapped': 'この手番ではもう入れ替えました。次は`/pick`してください。',
  'stars.noSuchRow': '行{row}はありません。0～{last}から行を2つ選んでください。',
  'stars.sameRow':
    '同じ行どうしでは何も変わらないので、入れ替えはまだ使えます。違う行を2つ選ぶか、`/pick`してください。',
  'stars.emptyRow': 'その行にはもう星がありません。最新の盤面で別の行を選んでください。',
  'stars.runsRemain': 'まだ星を2個取れるピックがあるので、対局を続けてください。',
  'stars.emptyCell':
    '{cell}は空きマスなので、ピックしても0点です。手はまだ進めていません。yに行、xに列を指定して、もう一度`/pick`してください。',
  'stars.offBoard':
    '{cell}は盤面の外（行は0～{lastRow}、列は0～{lastColumn}）なので、ピックしても0点です。手はまだ進めていません。yに行、xに列を指定して、もう一度`/pick`してください。',
  'stars.startedBriefly': '{person}が**Star Pickers**を始めました。',
  'stars.tookStars': '{mover}が星を{stars}個獲得。',
  'stars.tookStarsWithSwap': '{mover}が入れ替えて{stars}個獲得。',
  'stars.pickCount': 'ピック {pick}/{picks}',
  'stars.reach.one': '星を1個',
  'stars.reach.across': '横に{most}個まで',
  'stars.reach.eitherWay': '横か縦に{most}個まで',
  'stars.reach.any': '横か縦に何個でも',
  'stars.flagNote': '{flag}＝終局',
  'stars.goal': '文字はすべて星で、番号を押してその並びを取り、相手より多く集めれば勝ちです。',
  'stars.chooseRows': '入れ替える2つの行を選んでください。結果は確定する前に確認できます。',
  'stars.chooseSecondRow': '行**{y}**をどの行と入れ替えますか？',
  'stars.runAfterSwap': '行{r1}と行{r2}を入れ替えて{run}',

  // Star Pickers: refused set-ups
  'setup.badRounds': '`rounds`は1～{max}にしてください。',
  'setup.badName': '`{option}`は1～{max}文字にしてください。別の名前をどうぞ。',
  'setup.sameNames': '両チームが同じ名前になってしまいます。どちらかを変えてください。',
  'setup.boardAndFile': '`board`と`file`が両方指定されています。どちらか一方にしてください。',
  'setup.fileUnavailable':
    'ファイルをダウンロードできませんでした。添付し直すか、文字を`board`に貼り付けてください。',
  'lineup.unknownPicker': '`{option}`：{word}というピッカーはいません。',
  'lineup.capNotAllowed':
    '`{option}`：{word}に数字が付いていますが、マスターは常に並びを全部取ります。',
  'lineup.pickerCount': '`{option}`：ピッカーが{count}人になっています。',
  'lineup.howToWrite':
    'Y（ヤングリング）、P（パダワン）、M（マスター）を、`Y2 P4 M`のように1～{max}人書いてください。数字は、そのピッカーが取れる星の上限です。',
  'board.howToWrite': '1行ごとに改行するか、`ABB/ACC/ADD`のように行を`/`で区切ってください。',
  'board.tooLarge':
    'ファイルが上限の{kilobytes} KBを超えています。盤面だけを書いた小さなテキストファイルにしてください。',
  'board.notText': 'テキストファイルではありません。盤面をUTF-8の.txtか.csvで保存してください。',
  'board.notUtf8':
    'ファイルの文字コードを判別できません。UTF-8で保存して、もう一度試してください。',
  'board.unclearRow':
    '{text}が行{row}（0から数えます）なのか判断できません。余計な言葉を付けずにどの行も同じ形で書くか、その部分を削除してください。',
  'board.noStars': 'その盤面には星がありません。星は半角のA～Zで書きます。',
  'board.notSquare': '行の区切りがわかりません。{letters}文字では正方形になりません。',
  'board.badSize': 'その盤面は{height}行{width}列です。縦も横も{min}～{max}マスにしてください。',
  'board.blankCell':
    '行{row}・列{column}（0から数えます）が空欄です。文字を書くか、空きマスならドットを書いてください。',
  'board.badCharacter':
    '行{row}・列{column}（0から数えます）に{character}があります。半角のA～Zと、空きマスにはドットを使ってください。',
  'board.shortRow':
    '行の長さがそろっていません。行{row}（0から数えます）が{expected}マスではなく{length}マスで、列{length}が足りません。すべての行を同じ長さにしてください。空きマスはドットです。',
  'board.severalBoards':
    '盤面が複数あるようです。行{row}、列{column}（0から数えます）から2つ目が始まっているように見えます。盤面は1つだけ指定してください。全体で1つの盤面なら、間の空きを詰めてください。',
  'board.longRow':
    '行の長さがそろっていません。行{row}（0から数えます）が{expected}マスではなく{length}マスで、列{expected}が余分です。すべての行を同じ長さにしてください。空きマスはドットです。',
  'board.skipped': '{skipped}はタイトルかメモとみなし、除いて盤面を読み込みました。',

  // Star Pickers: commands
  'command.start.stars': 'スターピッカーズ：2チームで盤面の文字の並びを取り合います',
  'command.start.sith': 'シス（先攻）を担当するロールか人',
  'command.start.jedi': 'ジェダイを担当するロールか人',
  'command.start.rounds': '終了までのラウンド数。1チームごとに1と数えます（省略時は{usual}）',
  'command.start.board': 'classic、random、または自作の盤面（例：ABB/ACC/ADD）',
  'command.start.file': '自作の盤面のテキストファイル（1行ごとに改行）',
  'command.start.mode': '先攻の有利をどう調整するか',
  'command.start.name': '{team}のチーム名を変更',
  'command.start.lineup': '{team}のピッカーと、それぞれが取れる星の上限（例：Y2 P4 M）',
  'command.pick': 'スターピッカーズ：同じ文字の並びを取ります',
  'command.pick.y': '取り始める行',
  'command.pick.x': '取り始める列',
  'command.pick.dir': '並びの向き（省略時は横）',
  'command.pick.h': 'h: 横 →',
  'command.pick.v': 'v: 縦 ↓',
  'command.swap': 'スターピッカーズ：マスターのピックの前に、2つの行を入れ替えます',
  'command.swap.r1': '入れ替える行',
  'command.swap.r2': '入れ替えるもう一方の行',
  'command.hint': 'スターピッカーズ：最善手を自分だけに表示します（レート戦以外）',

  // Ring Race
  'ring.title': 'リングレース',
  'ring.player': 'プレイヤー{id}',
  'ring.started':
    '{person}が**リングレース**を始めました。空きマスに止まると自分のものになります。',
  'ring.secretSeed':
    '出目は秘密のシードで決まっていて、シードは終了時に公開します。SHA-256：`{hash}`',
  'ring.enoughCells': '{side}が先に{needed}マスを獲得しました。',
  'ring.allOwned': 'すべてのマスが埋まりました。',
  'ring.proof':
    'シード：`{seed}`。`star-pickers console ring`でこのシードから出目を再現できます。SHA-256：`{hash}`',
  'ring.claimed': '{mover}が**{die}を出して**{cell}を獲得しました。',
  'ring.landed': '{mover}が**{die}を出して**{cell}に止まりました。すでに{owner}のマスです。',
  'ring.cells': '**マス：A {a} 対 B {b}**（{needed}マスで勝ち）',
  'ring.picture.alt':
    'コースの持ち主（1行ずつ、空きマスはダッシュ）：{rows}\nコマAは{a}にいて、時計回りに進みます。コマBは{b}にいて、反時計回りに進みます。',
  'ring.pawns': 'コマ：A {a}、B {b}',
  'ring.odds': '勝率：A {a}、引き分け {draw}、B {b}',
  'ring.chance': '{chance, number, ::percent .0}',
  'ring.certainty': '{chance, number, percent}',
  'ring.slimChance': '0.1%未満',
  'ring.nearCertainty': '99.9%超',
  'ring.clockwise': '時計回りに進みます。',
  'ring.counter-clockwise': '反時計回りに進みます。',
  'ring.pressRoll': '「振る」を押すか、`/roll`と入力してください。',
  'ring.rollingAutomatically': '自動で振っています…',
  'ring.rolling': '**次は{side}**：CPUが振っています…',
  'ring.autoOn': '{person}が「おまかせ」をオンにしました。',
  'ring.autoOff': '{person}が「おまかせ」をオフにしました。',
  'ring.button.roll': '振る',
  'ring.button.dice': '出目の検証',
  'ring.button.auto': 'おまかせ：オン／オフ',
  'ring.help.intro':
    '**リングレース**\n12マスが輪になっています。どちらのコマも左上からスタートします。',
  'ring.help.rules':
    'Aは時計回り、Bは反時計回りです。交互に`/roll`でサイコロを振り、出た目の数だけ進みます。\n空きマス（`-`）に止まると、そこはずっと自分のものです。先に7マス獲得すれば勝ち、6対6なら引き分けです。\n運だけのゲームなので、「おまかせ」にして眺めていてもOKです。',
  'command.start.ring': 'リングレース：2人用のサイコロゲーム',
  'command.start.a': 'A（先攻）を担当するロールか人',
  'command.start.b': 'Bを担当するロールか人',
  'command.start.seed': '出目を固定します。同じシードなら同じ展開になります',
  'command.roll': 'リングレース：サイコロを振って進みます',

  // Settings
  'settings.heading': '**設定**',
  'settings.saved': '**設定を保存しました**',
  'settings.teamUnset': '「{team}」という名前のロール、なければ先着順',
  'settings.hostUnset': '対局の開始とリセットは管理者のみ',
  'settings.deletedRole': 'ロールが削除されたため、{fallback}',
  'settings.challengesOn': '誰でも`/play`可能',
  'settings.challengesOff': 'ホストのみ`/play`可能',
  'command.settings.challenges': '/playで誰でも対局を始められるか、ホストだけにするか',
  'settings.noDaily': '日替わりパズルの投稿なし',
  'command.settings.daily_channel': '日替わりパズルと前回の正解者を投稿するチャンネル',
  'settings.languageUnset': 'サーバーの言語、なければ対局を始めた人の言語',
  'command.settings.language': '盤面など、全員に見えるメッセージの言語（次の対局から）',
  'settings.howToChange':
    '変更するにはオプションを指定し、解除するには`clear`を使ってください。チームのロール、モード、制限時間は次の対局から反映されます。',
  'settings.allPermitted': 'このチャンネルで必要な権限はすべてそろっています。',
  'settings.noClock': 'なし',
  'command.settings': 'このサーバーの設定を表示・変更します',
  'command.settings.sith_role': 'シス（リングレースではA）を担当するロール',
  'command.settings.jedi_role': 'ジェダイ（リングレースではB）を担当するロール',
  'command.settings.host_role': '管理者のほかに対局の開始とリセットができるロール（@everyoneも可）',
  'command.settings.mode': 'スターピッカーズのデフォルトのモード',
  'command.settings.style':
    '盤面の見た目：シンプルな文字、カラーの文字（スマホでは色が出ない場合あり）、画像',
  'command.settings.clear': '解除する設定',

  // Challenges
  'command.play': 'フレンドやCPUと対戦するか、相手を募集します',
  'command.play.opponent': '挑戦する相手。省略すると誰でも受けられます',
  'command.play.level': 'この強さのCPUとすぐに対戦します',
  'command.play.game': '遊ぶゲーム（省略時はスターピッカーズ）',
  'challenge.open': '{person}が**{game}**の対戦相手を募集中です。誰か受けて立ちませんか？',
  'challenge.named': '{opponent}さん、{person}から**{game}**の挑戦です！',
  'challenge.terms': '{clock} · 期限：{when}',
  'challenge.threadName': '{first} 対 {second} · {game} · {id}',
  'challenge.inThread': '**{game}**：{first} 対 {second}。対局・観戦は{thread}でどうぞ',
  'challenge.here': '**{game}**：{first} 対 {second}',
  'challenge.cancelled': '{person}が挑戦を取り下げました。',
  'challenge.declined': '{person}が{author}の挑戦を断りました。',
  'challenge.rematch': '{opponent}さん、{person}が先攻・後攻を交代しての再戦を希望しています。',
  'challenge.rematchAccepted': '{person}が再戦を承諾しました。',
  'challenge.series': '対戦成績：{first} {firstWins}勝、{second} {secondWins}勝',
  'challenge.self':
    '自分には挑戦できません。ほかの人を指定するか、`/play level:easy`でCPUと対戦してください。',
  'challenge.bot':
    'そのBotは対局できません。人を指定するか、`/play level:easy`でCPUと対戦してください。',
  'challenge.levelAndPerson':
    '`level`はCPU戦用です。`opponent`か`level`のどちらか一方にしてください。',
  'challenge.noClock':
    '制限時間は、このBotを追加したサーバーでのみ使えます。`clock`は省略してください。',
  'challenge.private':
    '**外部のアプリを使用**または**メッセージを送信**の権限がないため、ここではBotの返信があなたにしか見えません。DMで遊ぶか、管理者に権限をもらってください。',
  'challenge.hostsOnly':
    'このサーバーでは`/play`はホスト専用です。管理者は`/settings challenges:True`で全員に開放できます。',
  'challenge.needsPermission':
    'ここでは対局用のスレッドを作れません。Botに**チャンネルを見る**、**公開スレッドの作成**、**スレッドでメッセージを送信**の権限を付けるよう、管理者に頼んでください。',
  'challenge.noThreadsHere':
    'このチャンネルにはスレッドを作れません。テキストチャンネルで`/play`を使うか、管理者に頼んでホストにしてもらってください。',
  'challenge.busy':
    'ここではすでに対局中です。終わるのを待つか、別のチャンネルで`/play`を使ってください。',
  'challenge.busyChannel':
    'ここではすでに対局中で、別の対局用のスレッドも作れません。Botに**公開スレッドの作成**と**スレッドでメッセージを送信**の権限を付けるよう、管理者に頼んでください。',
  'challenge.thread.tooMany':
    'このサーバーのアクティブなスレッド数がDiscordの上限に達しています。いくつかアーカイブされてから試すか、対局のないスレッドで`/play`を使ってください。',
  'challenge.thread.failed':
    '今はDiscordでスレッドを作れません。対局は保存してあるので、作れるようになり次第スレッドを開いてメンションします。',
  'challenge.thread.spare': 'Discordからの応答が遅れたため、このスレッドでは対局を行いません。',
  'challenge.thread.limited':
    'Discordのスレッド作成制限中で、次に作れるのは{when}です。対局は保存してあるので、そのときにスレッドを開いてメンションします。',
  'challenge.thread.awaited':
    '⏳ {person}は準備完了です。Discordで次のスレッドを作れる{when}に対局が始まります。',
  'challenge.tooManyOwn':
    '{person}がここで進めている挑戦と対局は、上限の{max}件に達しています。先にどれかを終えるか、投了かキャンセルをしてください。',
  'challenge.tooManyHere':
    'このサーバーで進行中の挑戦と対局が、上限の{max}件に達しています。どれかが終わってから試してください。',
  'challenge.closed':
    'その挑戦は、返事があったか、取り下げられたか、期限が切れたため終了しました。`/play`で新しく挑戦できます。',
  'challenge.taken': 'その挑戦は、たった今ほかの人が受けました。`/play`で自分から挑戦できます。',
  'challenge.own': '自分の挑戦には返事できません。取り下げるには「キャンセル」を押してください。',
  'challenge.notAuthor': 'そのボタンを押せるのは、挑戦した{person}だけです。',
  'challenge.notOpponent': 'それは{person}への挑戦です。`/play`で自分から挑戦できます。',
  'challenge.notPlayer':
    '再戦できるのは、この対局のプレイヤーだけです。`/play`で自分の対局を始められます。',
  'challenge.ownRematch': 'あなたが申し込んだ再戦です。相手の承諾を待ってください。',
  'challenge.rivalGone': '対戦相手はもうここにいません。`/play`で別の相手を探せます。',
  'challenge.lapsed': '{person}の挑戦は期限切れになりました。',
  'challenge.gone': 'この挑戦は期限切れになったか、取り下げられました。',

  // Arenas
  'arena.running':
    '⚔️ **アリーナ開催中！**「参加」を押すと、レート戦のデュエルが次々に組まれます。1勝で1ポイントです。\n{clock} · マッチング終了：{when}',
  'arena.closing':
    '⚔️ **アリーナ**：マッチングは終了しました。{games, plural, =0 {まもなく最終順位を発表します。} other {残り#局が進行中です。}}',
  'arena.isOver': '⚔️ **このアリーナは終了しました。**',
  'arena.empty': 'まだ誰も参加していません。',
  'arena.key': '★ 勝ち · ☆ 負け · ⚔️ 対局中 · 💤 退出',
  'arena.more': '…ほか{hidden}人',
  'arena.own': 'あなたの順位：**{place}位**（{points}ポイント）',
  'arena.won': '## 🏆 {people}がアリーナで{count, plural, =1 {優勝} other {同時優勝}}！',
  'arena.noWinner': 'アリーナは終了しました。勝った人がいないため、優勝者はなしです。',
  'arena.totals':
    '{people}人 · {games}局 · 同点なら対局数の少ない順、次に倒した相手のポイント順です。',
  'arena.threadName': 'アリーナ 第{number}テーブル',
  'arena.button.standings': '順位表',
  'arena.button.leave': 'アリーナから退出',
  'arena.started':
    'アリーナを開きました。マッチングは{when}に終了します。進行は自動です。早めに終えるには`/arena stop`を使ってください。',
  'arena.stopped':
    '{person}がアリーナを締め切りました。{games, plural, =0 {まもなく最終順位を発表します。} other {進行中の#局は、{when}までに終われば集計されます。}}',
  'arena.joined':
    '参加しました！相手が決まりしだい、スレッドでメンションします。{lapses}回連続で時間切れになると負けになり、マッチングからも外れます。',
  'arena.left': 'アリーナから退出しました。ポイントは残り、「参加」を押せば戻れます。',
  'arena.leftAfterGame':
    '今の対局は集計されますが、次の対局は組まれません。ポイントは残り、「参加」を押せば戻れます。',
  'arena.none':
    'このチャンネルではまだアリーナが開かれていません。ホストは`/arena start`で開けます。',
  'arena.closed': 'そのアリーナのマッチングは終了しました。結果は`/arena standings`で見られます。',
  'arena.alreadyRunning':
    'このチャンネルではすでにアリーナを開催中です。最終順位の発表を待つか（`/arena stop`で早められます）、別のチャンネルを使ってください。',
  'arena.alreadyIn': 'すでに参加しています。相手が決まりしだいメンションします。',
  'arena.notIn': 'このアリーナには参加していないので、退出の必要はありません。',
  'arena.full': 'このアリーナは満員です（定員{max}人）。`/play`で対戦相手を探せます。',
  'arena.notYours': 'ほかの人のアリーナです。締め切れるのは、参加者、開いた人、管理者です。',
  'arena.outOfRange': '`{option}`は{min}～{max}にしてください。',
  'arena.needsTextChannel':
    'アリーナはスレッドで対局するので、テキストチャンネルで開いてください。',
  'arena.needsPermission':
    'アリーナを開くには、ここでBotに**チャンネルを見る**、**メッセージを送信**、**公開スレッドの作成**、**スレッドでメッセージを送信**の権限が必要です。管理者に頼んでください。',
  'arena.shortage.limited':
    '⏳ テーブル待ちの人がいます。Discordで次のスレッドを作れるのは{when}です。',
  'arena.shortage.tooMany':
    '⏳ これ以上スレッドを作れないため、テーブルが空くのを待っている人がいます。',
  'arena.shortage.blocked':
    '⏳ ここでスレッドを作れないため、テーブル待ちの人がいます。管理者はBotに**公開スレッドの作成**の権限を付けてください。',
  'arena.shortage.failed':
    '⏳ Discordでスレッドの作成に失敗しているため、テーブル待ちの人がいます。数秒ごとに再試行します。',
  'arena.hostIsEntrant':
    'このアリーナに参加しているため、対局のリセットや参加者の除外はできません。参加していない管理者に頼んでください。',
  'arena.sittingOut':
    '対局を2回以上プレイしなかったため、3分間お休みです。{when}に再参加できます。',
  'command.arena': 'みんなで一斉にデュエルする時間制のイベント',
  'command.arena.start': 'このチャンネルでアリーナを開きます',
  'command.arena.minutes': 'マッチングを続ける時間。{min}～{max}分（省略時は{usual}）',
  'command.arena.clock': '1手の秒数。{min}～{max}（省略時は{usual}）',
  'command.arena.stop': 'マッチングを終了します。進行中の対局は最後まで行い、集計します',
  'command.arena.standings': 'このチャンネルのアリーナの順位表と、自分の順位を表示します',

  // Sharing
  'share.by': '{person}がシェア',
  'share.already': 'すでにシェア済みです。もう一度シェアするには、表示し直してください。',
  'share.private':
    '**外部のアプリを使用**の権限がないため、ここではあなたにしか見えません。DMでシェアするか、管理者に権限をもらってください。',

  // Outside servers, where a reader may have no commands
  'outside.serversOnly': 'それは、このBotを追加したサーバーでのみ使えます。',
  'outside.showBoard': '盤面を表示',
  'outside.noGame': 'ここに対局はありません。このBotを追加した人なら、`/play`で始められます。',
  'outside.gameOver': '対局は終了しました。結果のメッセージに「再戦」ボタンがあります。',
  'outside.busy': 'ここではすでに対局中です。どちらかのプレイヤーが投了すると終了します。',
  'outside.oldGame': 'それは以前の対局のボタンやメニューです。',
  'outside.tooLate': 'その手番はもう終わっています。最新の盤面を使ってください。',
  'outside.notYourMove': '今はほかのプレイヤーの手番です。',
  'outside.notPlaying': 'それができるのは、この対局のプレイヤーだけです。',
  'outside.tooManyHere':
    'このチャンネルで返事待ちの挑戦が上限に達しています。挑戦は長くても1日で期限切れになります。',
  'outside.challengeClosed':
    'その挑戦は、返事があったか、取り下げられたか、期限が切れたため終了しました。',
  'outside.notOpponent': 'それはほかの人への挑戦です。',
  'outside.notPlayer': '再戦できるのは、この対局のプレイヤーだけです。',
  'outside.rivalGone': '対戦相手はもうここにいません。',
  'outside.noSuchGame':
    'このチャンネルには、該当する終了済みの対局がありません。対局を終えるか、`game`のリストから選んでください。',
  'outside.damagedGame':
    'このチャンネルの対局データが壊れているため、何も変更していません。このBotを追加した人なら、`/reset`でチャンネルを空けられます。',
  'outside.noStats':
    '{person}は、DMやこのBotのいないサーバーでは、まだ対局もパズルも終えていません。',
  'outside.stats': 'DMとこのBotのいないサーバーでの戦績（レートなし）：',
  'outside.help':
    'コマンドは不要です。どの手も盤面のメニューとボタンで進められます。自分で対局を始めたり、日替わりパズルや戦績を使ったりするには、Botのプロフィールを開いて**アプリを追加**を選んでください。',
  'outside.ownStatsOnly': 'サーバーの外では、`/stats`は自分の成績だけを表示します。',

  // Replays
  'history.noFinishedGame':
    'このチャンネルには、該当する終了済みの対局がまだありません。対局を終えるか、`game`でこのサーバーの別の対局を選んでください。',
  'history.noSuchGame':
    'このサーバーには、そのIDの終了済みの対局がありません。リストから選ぶか、対局結果の下にあるIDをコピーしてください。',
  'history.noResult': '勝敗なし',
  'history.draw': '引き分け',
  'history.won': '{side}の勝ち',
  'replay.heading': '対局 `{id}`：{move}手目／全{moves}手',
  'replay.button': 'リプレイ',
  'replay.button.file': 'テキストファイル',
  'replay.file': '`star-pickers replay {name}`でターミナルから再生できます。',
  'replay.file.alt': '対局の設定と手順',
  'command.replay': 'ここで終了した対局を1手ずつ再生します',
  'command.replay.game': '対局結果の下にあるID（省略時はこのチャンネルの直前の対局）',

  // Reviews
  'review.button': '振り返り',
  'review.nothing': 'その対局には、振り返るような選択がありません。`/replay`で1手ずつ見られます。',
  'review.progress': '対局を振り返っています… {bar} {share, number, percent}',
  'review.heading': '対局 `{id}` の**振り返り**',
  'review.losses': '最善手と比べた損：{losses}',
  'review.loss.proven': '星{stars}個（証明済み）',
  'review.loss.estimated': '{stars, plural, =0 {ほぼゼロ} other {星#個ほど}}',
  'review.turn': '**ピック{order}：ラウンド{round}、{seat}**',
  'review.turnInLeg': '**ピック{order}：第{leg}戦 ラウンド{round}、{seat}**',
  'review.took': '{who, select, you {あなたは} other {実戦では}}{run}を取りました。',
  'review.missed': '{who, select, you {あなたは} other {実戦では}}{cell}で空振りしました。',
  'review.swappedAndTook':
    '{who, select, you {あなたは} other {実戦では}}行**{r1}**と行**{r2}**を入れ替え、{run}を取りました。',
  'review.swappedAndMissed':
    '{who, select, you {あなたは} other {実戦では}}行**{r1}**と行**{r2}**を入れ替え、{cell}で空振りしました。',
  'review.better': 'より良い手：{play}。差は{loss}です。',
  'review.flawless': 'ミスはありませんでした。最善手より明らかに悪いピックはありません。',
  'review.method':
    '各手番の損は、最終的な点差をどれだけ悪くしたかを表し、合計はそれを足したものです。証明済みの手番：{proven}/{turns}{estimated, plural, =0 {} other {（残りは推定）}}',
  'review.button.lesson': '{order}番からリプレイ',
  'review.button.try': 'やってみる',
  'review.winLost': '{side}は勝ちが証明されていましたが、下の{order}番のピックで逃しました。',
  'review.noWinLost': '勝ちを逃したと証明できるピックはありませんでした。',
  'review.threwAway': 'この手で、証明済みの勝ちが負けに変わりました。勝てた手：{play}。',
  'review.chanceFell':
    '{side}の勝率が約{before, number, percent}から{after, number, percent}に下がりました。より良い手：{play}。',
  'review.duelMethod':
    '勝率は、お互いが好手を続けた場合のものです。証明済みの手番：{proven}/{turns}{estimated, plural, =0 {} other {（残りは推定）}}',
  'review.chart.chances': '各ピックから好手を続けた場合の勝率',
  'review.alt.chances':
    'ピックごとの{side}の勝率の折れ線グラフ。{start, number, percent}で始まり、{lowest, number, percent}から{highest, number, percent}の間で動き、{end, number, percent}で終わります。',
  'review.chart.title': '各ピックから最善を尽くした場合の最終的な星の差',
  'review.chart.axis': 'ピック数',
  'review.chart.ahead': '{side}が優勢',
  'review.alt.lead': '{stars, plural, =0 {互角} other {{side}の#個リード}}',
  'review.alt.flat': 'ピックごとの形勢の折れ線グラフ。ずっと{lead}のままです。',
  'review.alt.course':
    'ピックごとの形勢の折れ線グラフ。{start}で始まり、{highest}から{lowest}の間で動き、{end}で終わります。',
  'review.drawnSwapped': '盤面は行{r1}と行{r2}を入れ替えた後のものです。',
  'review.why.reply': '実戦の手には、{runs}の応手があります（+{stars}）。',
  'review.why.laterReply':
    '実戦の手では、その後に最善を尽くしても{runs}の応手があります（+{stars}）。',
  'review.why.ends': 'その場合、{own}対{theirs}で終局します。',
  'review.why.finishes': '最善手なら、相手に手番が回る前に勝てます。',
  'review.why.denies':
    '最善手なら、相手{stars, plural, =0 {には何も残りません} other {が取れるのは#個だけです}}。',
  'review.why.gains':
    '最善手なら、そのラウンドの終わりまでに{played}個ではなく{better}個取れます。',
  'command.review': '終了したスターピッカーズの対局から、勝負の分かれ目を振り返ります',

  // Ratings and stats
  'ratings.changes': 'レート：{changes}',
  'ratings.unchanged': 'レートの変動はありません。',
  'ratings.pending': 'レートはまもなく`/stats`に反映されます。',
  'ratings.provisional':
    '「?」は暫定レートです。対局数や最近の対局が少ないと付き、レート戦を重ねると消えます。',
  'stats.unranked':
    'ランク入り前：レート戦 {games}/{gamesNeeded}局、対戦相手 {opponents}/{opponentsNeeded}人',
  'stats.versus': '{opponent}との**対戦成績**',
  'stats.versusLatest': '{opponent}との**対戦成績**（直近{games}局）',
  'stats.neverMet': '{opponent}との対局で、集計されたものはまだありません。',
  'stats.ownOpponent': '本人どうしの対戦成績はありません。`opponent`には別の人を指定してください。',
  'stats.chart.alt':
    '{since}以降のレート戦{games}局のレートの折れ線グラフ。{start}から{end}になり、最高は{highest}、最低は{lowest}です。',
  'leaderboard.unranked':
    '**ランク入り前**：順位が付くには、レート戦{games}局と対戦相手{opponents}人が必要です',
  'leaderboard.ownUnranked':
    'あなたは{score}で、順位はまだありません。あとどれくらいかは`/stats`で見られます。',
  'command.stats.opponent': 'この人との対戦成績も表示します',
  'stats.none': '{person}は、このサーバーではまだ対局を終えておらず、`/puzzle`も試していません。',
  'stats.heading': '{person}の**戦績**',
  'stats.rating': 'レート：**{rating}**',
  'stats.titles': '🏆 アリーナ優勝：**{titles}回**',
  'stats.noRating': 'レート：まだなし',
  'stats.tally': '{title}：{wins}勝{losses}敗{draws}分',
  'stats.againstComputer': 'CPU戦（{level}）',
  'stats.streak': 'パズル連続記録：{days}日（最長{longest}日）',
  'stats.recent': '**最近の対局**（`/replay`で再生）',
  'stats.game.wins': '`{id}` {game}、勝ち、{when}',
  'stats.game.draws': '`{id}` {game}、引き分け、{when}',
  'stats.game.losses': '`{id}` {game}、負け、{when}',
  'stats.game.uncounted': '`{id}` {game}、集計外、{when}',
  'stats.seasons': '👑 優勝したシーズン（{count}回）: **{seasons}**',
  'stats.highestBeaten': '倒した最高レベル：**{level}**',
  'stats.practice': '練習パズル：{tried}問中{solved}問正解',
  'leaderboard.ratings': 'レート',
  'leaderboard.streaks': 'パズル連続記録',
  'leaderboard.heading': '**{title}**{page, plural, =1 {} other {（#ページ目）}}',
  'leaderboard.days': '{days}日',
  'leaderboard.empty': 'まだ誰もいません。',
  'leaderboard.own': 'あなたの順位：**{place}位**（{score}）',
  'leaderboard.enter.ratings': '`/play`で誰かと対戦すると、レートが付きます。',
  'leaderboard.enter.streaks': '今日の`/puzzle`を解いて、連続記録を始めましょう。',
  'command.stats': 'プレイヤーのレートと戦績を表示します',
  'command.stats.user': '表示する人（省略時は自分）',
  'command.leaderboard': 'このサーバーのレートとパズル連続記録のランキングを表示します',

  // The daily puzzle
  'puzzle.heading': '**{date}のパズル**',
  'puzzle.next': '次のパズルは{when}です。',
  'puzzle.streak': '連続記録：{days}日。',
  'puzzle.sharedSolved': '{tries}回目のトライで正解！',
  'puzzle.sharedFailed': '解けませんでした。あなたは解けますか？',
  'puzzle.button.try': '今日のパズルにトライ',
  'puzzle.button.another': 'もう1問',
  'daily.heading': '🧩 **{date}のパズル**\nあなたの手番です。3回のトライで勝ちを見つけてください。',
  'daily.solvers': '昨日の正解者は{count}人です。',
  'daily.streak': '🔥 このサーバーの連続記録：**{days}日**',
  'daily.noStreak': '誰かが正解すると、このサーバーの連続記録が始まります。',
  'daily.moved': '日替わりパズルはここに投稿します。次回は{when}です。',
  'daily.cannotPost':
    '{channel}に投稿できないため、何も変更していません。そこでBotに**チャンネルを見る**と**メッセージを送信**の権限を付けるか、別のチャンネルを選んでください。',
  'daily.notNow':
    'Discordが{channel}への投稿を受け付けなかったため、何も変更していません。少し待ってからもう一度試してください。',
  'daily.inTries': '{tries}回目：{people}',
  'puzzle.practice': '**練習パズル レベル{level}/{levels}**',
  'puzzle.try': 'トライ {number}/{tries}',
  'puzzle.pickers':
    '各陣営は1ラウンドに3回ピックします。横に3個まで、縦横に6個まで、最後は入れ替えもでき、長さは自由です。',
  'command.puzzle': '今日のパズルに挑戦（自分だけに表示）：あなたの手番で勝ちを見つける',

  // Screen readers
  'describe.row': '行{y}：{runs}',
  'describe.rowChoice': '行{y}',
  'describe.number': '{count}',
  'describe.letters': '{count, plural, =1 {{letter}} other {{letter}が{number}個}}',
  'describe.gaps': '{count, plural, =1 {空き} other {空きが{number}個}}',
  'ring.describe.vacant': '{count, plural, other {空きマスが{number}個}}',
  'ring.describe.owned': '{count, plural, other {{owner}のマスが{number}個}}',
  'ring.rolled': '{mover}の**出目は{die}**。',
  'ring.rolledAndClaimed': '{mover}の**出目は{die}**。マスを獲得。',
  'ring.goal': 'サイコロを振って空きマスに止まり、先に{needed}マス取れば勝ちです。',
  'describe.newGame':
    'そのゲームは終わり、ここで新しいゲームが始まっています。結果は`/stats`で確認できます。',
  'describe.button': '言葉で説明',
  'describe.again': '更新',
  'describe.column': '列{y}：{runs}',
  'describe.columns': '列ごとに読む',
  'describe.rows': '行ごとに読む',
  'command.describe': 'スクリーンリーダー向け：対局を言葉で説明し、操作用のメニューを表示します',
  'command.describe.puzzle': '代わりに今日のパズルを説明します',
  'command.describe.columns': '盤面を列ごとに読みます。入れ替えでつながる文字がわかります',
  'command.describe.exercise': '最後に開いたレッスンや課題を言葉で説明（なければレッスンを開始）',

  // Privacy
  'forget.question':
    '**すべてのサーバーであなたの記録を消しますか？** レート、成績、パズルの連続記録を削除し、すべての対局・アリーナ・挑戦からあなたを外します。元には戻せません。\nサーバーでプレイを禁止されている場合、その禁止は残ります。',
  'forget.button': 'データを削除',
  'forget.done': 'あなたのデータを削除しました。Discordに投稿済みのメッセージはそのまま残ります。',
  'forget.liveGames': '先に次の対局を投了または退出します: {games}',
  'command.forget': 'Botが保存しているあなたのデータを削除します（実行前に確認します）',
  'command.mod': 'このサーバーの対局を管理します',
  'command.mod.user': '対象のメンバー',
  'command.mod.days': '日数。省略すると解除するまで続きます',
  'command.mod.game': '終了した対局のID',
  'command.mod.bar': 'このサーバーでのプレイを禁止します',
  'command.mod.unbar': 'プレイ禁止を解除します',
  'command.mod.void': '終了した対局を無効にします（先に確認します）',
  'command.mod.refund': '今シーズンのレート戦の勝利とタイトルを無効にします（先に確認します）',
  'command.mod.season': 'シーズンを終了してレートを初期化します（先に確認します）',
  'command.mod.games': '進行中の対局や、メンバーの対局歴を表示します',
  'command.mod.log': '管理者とホストの最近の操作を表示します',
  'command.leaderboard.season': '過去のシーズンの番号',
  'mod.notModerator':
    '`/mod`を使えるのは、サーバー管理・メンバーのモデレート・管理者のいずれかの権限を持つ人です。',
  'mod.barred':
    'このサーバーのモデレーターにより、ここでのプレイは禁止されています。閲覧と`/forget`は使えます。',
  'mod.playerBarred': '{person}はここでのプレイを禁止されています。',
  'mod.bar.bot': 'Botはプレイしないので、禁止する必要はありません。',
  'mod.bar.moderator': '{person}は`/mod`を使えるため、禁止できません。',
  'mod.bar.done':
    '{person}のプレイを禁止し、ランキング・ロビー・ローテーション・アリーナから外しました。挑戦は取り下げ、進行中の1対1の対局は無効になりました。',
  'mod.bar.until': '禁止は{when}に終わります。',
  'mod.bar.forGood': '禁止は`/mod unbar`で解除するまで続きます。',
  'mod.unbar.notBarred': '{person}はここでは禁止されていません。',
  'mod.unbar.done': '{person}は再びプレイでき、成績も戻りました。',
  'mod.isVoid': '🚫 この対局はモデレーターが無効にしたため、成績に含まれません。',
  'mod.void.unknown':
    'このサーバーに終了した対局{id}はありません。候補から選ぶか、結果や`/mod games`でIDを確認してください。',
  'mod.void.already': '対局`{id}`はすでに無効です。',
  'mod.void.question':
    '**対局`{id}`を無効にしますか？** {game}: {people}\n戦績から除かれ、開催中ならアリーナの得点からも除かれます。この対局で得たランキング資格は失われます。元には戻せません。',
  'mod.void.past': '過去のシーズンの対局なので、レートは変わりません。',
  'mod.void.done': '対局`{id}`を無効にしました。',
  'mod.refund.nothing': '{person}には今シーズンのレート戦の勝利もタイトルもありません。',
  'mod.refund.question':
    '**{person}の対戦相手にレートを返しますか？** 無効にする今シーズンのレート戦の勝利: {games}。取り消すタイトル: {titles}。それらの対局のレート変動は全員分が取り消されます。元には戻せません。',
  'mod.refund.working': '対局を無効にしています…',
  'mod.refund.done':
    '完了しました。無効にした{person}の勝利: {games}。今シーズンのタイトルはありません。プレイを禁止するには`/mod bar`を使います。',
  'mod.games.heading': '**進行中**',
  'mod.games.none': '進行中の対局・アリーナ・挑戦はありません。',
  'mod.games.versus': '{first} 対 {second}',
  'mod.games.arena': '{channel} · アリーナ · 参加者: {people}',
  'mod.games.challenge': '挑戦',
  'mod.games.opponents': '今シーズンの最近のレート戦（{games}局）で**多い対戦相手**',
  'mod.games.opponent': '{person}: {games}局中{wins}勝',
  'mod.log.heading': '**管理者とホストの操作**（新しい順）',
  'mod.log.empty': '記録された操作はまだありません。',
  'mod.log.bar': '{by}が{person}のプレイを禁止{detail, select, 0 {} other {（{detail}日）}}',
  'mod.log.unbar': '{by}が{person}の禁止を解除',
  'mod.log.void': '{by}が対局`{detail}`を無効化',
  'mod.log.refund': '{by}が{person}の勝利を無効化（{detail}局）',
  'mod.log.season': '{by}がシーズン{detail}を終了',
  'mod.log.settings': '{by}が`{detail}`を変更',
  'mod.log.reset': '{by}が{channel}の対局`{detail}`をリセット',
  'mod.log.remove': '{by}が{channel}で{person}を除外',
  'season.question':
    '**シーズン{season}を終了しますか？** 最終順位をこのチャンネルに投稿して保存します。レートは初期化され、戦績と連続記録は残ります。元には戻せません。',
  'season.over': '**シーズン{season}が終了しました！**',
  'season.won': '👑 {count, plural, =1 {優勝} other {同率優勝}}は{people}です。',
  'season.noWinner': 'ランキング入りした人がいないため、優勝者はいません。',
  'season.next': 'シーズン{next}が新しいレートで始まりました。全順位: {command}',
  'season.alreadyOver': 'シーズン{season}はすでに終了しているため、何も変わっていません。',
  'season.unknown': 'そのシーズンはありません。今はシーズン{season}です。',
  'season.title': '{title}（シーズン{season}）',
  'limit.pings': '10分間に同じ人へ3回挑戦しました。次は{when}にできます。',
  'limit.threads':
    '10分間に新しいスレッドで10局始めました。次は{when}に始められます。再戦なら今すぐできます。',
  'limit.request': 'たった今お願いしたばかりです。次は{when}にできます。',
  'limit.requestInGame': 'たった今お願いしたばかりです。次の手の後か、{when}にできます。',
  'reset.question':
    '**このレート戦をリセットしますか？** あなたは手を打っているため{side}の負けになり、レートが下がります。',
  'command.games': '進行中の対局と返事待ちの挑戦を、場所を問わず一覧します',
  'command.learn': '5つの短いレッスンで遊び方を学ぶ（自分だけに表示）',
  'games.heading': '**あなたの対局と挑戦**',
  'games.none': '進行中の対局も返事待ちの挑戦もありません。`/play`で始められます。',
  'games.yourMove': '**あなたの番**',
  'games.paused': '一時停止中',
  'games.inLobby': '開始前',
  'games.against': '{game}（相手：{rival}）',
  'games.closes': '自動終了：{when}',
  'games.lapses': '期限：{when}',
  'games.yourChallenge': 'あなたの挑戦：{rival}',
  'games.challengedBy': '**{person}からの挑戦**',
  'games.button.cancel': '{number}を取り下げる',
  'reminder.late': '{who}、あなたの番です（{when}から）。',
  'reminder.clock': '⏱ {who}、あなたの番です。時間切れ：{when}',
  'reminder.idle': '{who}、あなたの番です。誰も指さなければ、この対局は{when}に終了します。',
  'exercise.task':
    'あなたの手番です。同じ文字の隣り合いがなくなったときにリードしていれば勝ちです。同点なら最後に取った側が勝ちます。',
  'exercise.score': 'スコア：あなた {you} 対 CPU {computer}',
  'exercise.maySwap': '先に2つの行を入れ替え可能',
  'exercise.seat': 'あなたの{picker}',
  'exercise.youTook': 'あなたは{runs}を取りました。',
  'exercise.computerTook': 'CPUは{runs}を取りました。',
  'exercise.youTake': 'あなたは{runs}を取ります。',
  'exercise.computerTakes': 'CPUは{runs}を取ります。',
  'exercise.solved': '**正解！**',
  'exercise.failed': '**残念！**',
  'exercise.youWin': '**あなたの勝ちです。**',
  'exercise.tieBreak': '同点なら最後に取った側の勝ちです。',
  'exercise.slip': '{number}回目のピック（{runs}）で勝ちを逃しました。',
  'exercise.step': '**解答 {step}/{steps}**',
  'exercise.closed':
    'そのトライは終了しています。`/puzzle` で今日のパズル、`/learn` でレッスンを開けます。',
  'exercise.movedOn': 'そのメッセージの後に局面が進んでいるため、何も指されませんでした。',
  'exercise.button.again': 'もう一度トライ',
  'exercise.button.solution': '解答',
  'exercise.button.result': '自分の結果',
  'learn.button': 'レッスン',
  'learn.button.next': '次のレッスン',
  'learn.heading': '**レッスン {lesson}/{lessons}**',
  'learn.useNumbers': '画像の番号がそれぞれ1つのピックです。同じ番号のボタンを押してください。',
  'learn.useMenus':
    '最初のメニューからピックを選んでください。(1, 2)は行1・列2のことで、0から数えます。',
  'learn.wrong': '❌ {runs}を取ったので、最初からやり直します。',
  'learn.run.text':
    '文字は1つ1つが星で、1回のピックで同じ文字の並びを取れます。1回で星を3個取りましょう。',
  'learn.run.why': 'ピックは始点から同じ文字が続く所までを取るので、最初のBから始めましょう。',
  'learn.pickers.text':
    '1ラウンドは3ピックで、ヤングリングは横に3個まで、パダワンは縦か横に6個まで、マスターはどんな並びでも取れます。星を10個すべて取りましょう。',
  'learn.pickers.why': '毎回並びを丸ごと取る必要があり、1回目に取り切れるのはAAAだけです。',
  'learn.swap.text':
    'ラウンド最後のピックの前に、マスターは好きな2つの行を入れ替えられます。入れ替えて3つのAを並べ、まとめて取りましょう。',
  'learn.swap.why': 'Cが並びを切っています。行2と行3を入れ替えてから、Aを一番上から取りましょう。',
  'learn.end.text':
    'デュエルは同じ文字の隣り合いがなくなった瞬間に終わり、星の多い側、同点なら最後に取った側が勝ちます。今は4個負けているので、終わらせる時機を選びましょう。',
  'learn.end.why':
    'それでは負けたままデュエルが終わります。先に単独の星を2個取り、最後にAを2個とも取りましょう。',
  'learn.nothing.text':
    '残した星はCPUのものになりますが、入れ替えで並びを切り離すこともできます。同じ文字の隣り合いを残さず、この手で勝ちましょう。',
  'learn.nothing.why':
    'それではCPUにリードかペアが残ります。入れ替えでBを離してから、AAAを取りましょう。',
  'learn.done': 'ルールはこれで全部です。デュエルに挑戦しましょう。',
  'web.button.open': '盤面を開く',
  'web.button.close': '閉じる',
  'web.button.leave': 'この盤面を離れる',
  'web.button.putBack': '行を元に戻す',
  'web.link':
    'このリンクでブラウザーに盤面が開きます。あなた専用で、使えるのは1回だけです。期限: {when}',
  'web.watching':
    '観戦中です。ここで指せるのは名前で陣営を持つ人だけです。ほかの人はDiscordで指してください。',
  'web.movedOn': '対局が先に進んでいたため、その操作は行われませんでした。',
  'web.tryIsOver': 'その挑戦は終了しています。',
  'web.refused.link':
    'このリンクは使用済み、期限切れ、または不完全です。Discordで「盤面を開く」を押すと新しいリンクが届きます。',
  'web.refused.session':
    'この盤面はここではもう開けません。Discordで「盤面を開く」を押すと新しいリンクが届きます。',
  'web.refused.key': 'このページには、Star Pickersが前回の起動時に表示したリンク全体が必要です。',
  'web.refused.windows':
    '新しいウィンドウが開いているため、この画面は停止しました。ここで遊ぶには再読み込みしてください。',
  'web.refused.message':
    'サーバーがこのページの通信を理解できませんでした。再読み込みしてください。',
  'web.wait.tooFast': '操作が多すぎます。再接続しています…',
  'web.wait.full': 'サーバーが満員です。再接続しています…',
  'web.wait.cutOff': '接続が切れました。再接続しています…',
  'web.home.intro':
    '文字はどれも星です。同じ文字の並びを取り、同じ文字が隣り合わなくなった時点でリードしていれば勝ちです。',
  'web.home.level': 'CPUのレベル',
  'web.home.twoPlayers': '2人で対局',
  'web.home.puzzle': '今日のパズル',
  'web.home.goOn': '対局の続き',
  'web.you': 'あなた',
  'web.player': 'プレイヤー',
  'web.board': '盤面',
  'web.cell': '{content}、行{y}、列{x}',
  'web.handle': '行{y}を入れ替える',
  'web.endsGame': '対局終了',
  'web.reallyNothing': 'この手では何も取りませんか？',
  'web.tapStar': '星をタップすると並びが光ります。',
  'web.tapAgain': 'もう一度タップすると、光っている星を取ります。',
  'web.chooseWay': '横か縦か、取りたい並びをタップしてください。',
  'web.maySwap': '先に入れ替えるには、行番号をドラッグします。',
  'web.secondRow': '行{y}と入れ替える行の番号をタップしてください。',
  'web.swapped': '行{r1}と行{r2}を入れ替えました。ピックするまで確定しません。',
  'web.help.pick':
    'ピックでは、同じ文字の並びを右か下へ取ります。星を2回タップするか、並びをなぞってください。',
  'web.help.round':
    '各ピッカーは1ラウンドに1回ピックします。マスターは先に2つの行を入れ替えられます。行番号をドラッグするか、番号を2つタップしてください。',
  'web.help.duel':
    '同じ文字が隣り合わなくなると対局は終わります。旗は対局を終わらせるピックの印です。星の多い側が勝ち、同点なら最後にピックした側の勝ちです。',
  'web.help.stars': '文字はどれも星で、多く取った陣営の勝ちです。',
  'web.help.keys':
    'キーボード: 矢印で移動、Enterで選択と確定、Escapeで取り消しです。星を選んだら、右か下で向きを決めます。行番号は左端にあります。',
  'web.help.ring':
    'Aは時計回り、Bは反時計回りに進みます。すべてのマスが埋まってもどちらも足りなければ引き分けです。',
  'web.timeLeft': '残り時間',
  'web.step': '{moves}手中{move}手目',
};
