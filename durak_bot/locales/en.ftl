### English. See docs/languages.md for how to add a language.

language-name = English
rank-index = { $rank }
list-or = { $others } or { $last }
nameless = Player
computer-name =
    { $number ->
        [1] Fox
        [2] Bear
        [3] Wolf
        [4] Hare
        [5] Crow
        [6] Pike
       *[7] Hedgehog
    }

## Commands: at most 100 characters each

command-durak = Play Durak, the Russian card game
command-start = Open a table in this channel
command-start-preset = The rules to play by (default: this server's house rules)
command-start-pace = How long each move may take
command-start-seats = Deal by itself once this many have sat down
command-start-rated = Whether the game counts toward ratings (default: yes)
command-challenge = Challenge somebody to a game for two
command-challenge-player = Whom to challenge
command-tables = List this server's tables
command-hand = Get a fresh copy of your hand
command-table = Bring the table back to the bottom of the channel
command-leave = Leave the table; in a game, that counts as a loss
command-stop = Ask to stop the game. It takes everybody at the table
command-help = Learn to play
command-stats = See who the fool is
command-stats-player = Show this player's profile
command-puzzle = Solve today's ending
command-tournament = Open an arena tournament, or manage the one that is on
command-tournament-minutes = How long it lasts, in minutes (45 unless you say)
command-tournament-starts-in = Minutes until the start (3 unless you say)
command-tournament-table-size = Players at a table (2 unless you say)
command-tournament-pace = Time for a move (fast unless you say)
command-mod = Keep order: bans, void games, resets
command-mod-ban = Keep a member off tables and boards
command-mod-unban = Let a banned member play again
command-mod-member = Who
command-mod-void = Make a finished game, or all of a player's, count for nobody
command-mod-unvoid = Make void games count again
command-mod-game = The game's number, as /durak replay shows it
command-mod-player = All of this player's games
command-mod-reset = Start everybody's rating again, and keep the history
command-mod-undo = Undo the latest reset
command-mod-export = Download the board and the results, for Excel and as CSV
command-mod-log = See which moderator did what
command-replay = Step through a finished game with all hands open
command-replay-game = A game's number or a player's name (default: your last game)
command-privacy = See, download or erase what is stored about you
command-settings = Set this server's house rules, channels and language
command-check = Test that the bot works here (on a server: Manage Server)
preset-classic = Classic
preset-transfer = Transfer
preset-teams = Teams
preset-quick = Quick (24 cards)
preset-choose = Start from a preset
preset-replaces = This preset replaces: { $rules }
pace-normal = Normal: a minute a move
pace-fast = Fast: 20 seconds a move
pace-slow = Slow: a day a move, in a thread

## Buttons

button-join = Join
button-leave = Leave
button-rules = Rules
button-add-bot = Add bot
button-remove = Remove
button-deal = Deal
button-ready = Ready
button-fair = Fair deal
button-team =
    { $team ->
        [0] Blue
       *[1] Orange
    }
button-shuffle = Shuffle
button-thread = Play in a new thread
button-private = Play against bots
button-go = Go
button-accept = Accept
button-decline = Decline
button-take-back = Take back
button-table = Seats and invites
button-invite-only = Invite-only
button-rated = Rated
button-call-role = Pings on/off
button-make-role = Make it
button-delete-role = Delete
button-more = More
button-stop = Ask to stop
button-agree-to-stop = Agree to stop
button-help = How to play
button-new-table = New table
button-my-hand = My hand
button-take = Take
button-done = Done
# The same button while the defender is taking, for languages whose word means "all beaten".
button-done-taking = Done
button-hint = Hint
button-review = Review
button-winning-line = The winning line
button-refresh = Refresh
button-stay = Stay
button-forfeit = Leave and lose
button-im-back = I'm back
button-claim = Claim the game
button-yes = Yes
button-no = No
button-rematch = Rematch
button-replay = Replay
button-record = Get the record
button-download = Download
button-erase = Erase
button-erase-confirm = Erase for good
button-cancel = Cancel
button-try-again = Try again
button-restart = From the start
button-another = Another
button-share = Share
button-try-it = Try today's
button-all-games = All games of { $name }
button-enter = Join
button-pause = Pause
button-watch = Watch
button-play = Play
button-next-table = Next table
button-cancel-tournament = Cancel it
button-my-place = My place
button-confirm = Yes, do it
button-undo = Undo
button-keep-data = Keep my data
button-back = ‹ Back
button-next = Next ›
button-meaning =
    { $kind ->
        [beat] Beat { $target }
        [transfer] Transfer
        [show] Show
       *[attack] Play
    }
menu-meanings = Choose what it does…
menu-sets = Several cards at once…

## The lobby

lobby-title =
    { $game ->
        [1] Durak
       *[other] Durak · game { $game }
    }
lobby-host = host
lobby-losses = 🤡 × { $count }
lobby-ready = Waiting for { $host } to press **Deal**.
lobby-filling = **{ $taken } of { $seats }** seats taken. A full table deals itself.
lobby-dealing = **The table is full.** It deals { $when }.
lobby-asking = Waiting for { $names } to press **Ready**. The wait ends { $when }.
lobby-invited = Invited: { $mentions }
lobby-old-rules = The server's house rules have changed. This rematch keeps the last game's; `/durak start` uses the new ones.
lobby-dozing = This has stopped updating, but its buttons work.
summary-turn = { $seconds } s a move
summary-invite-only = invite-only
challenge-line = { $mention }, { $name } challenges you to a game.
challenge-lapses = The challenge lapses { $when }.
setup-title = Seats and invites
setup-seats =
    { $seats ->
        [0] Up to 8 seats; you deal
       *[other] { $seats } seats; deals when full
    }
setup-turn =
    { $seconds ->
        [0] Time for a move: as the pace says
       *[other] { $seconds } seconds a move
    }
setup-invite = Invite people…
more-title = What would you like to do?
tables-title = Tables
tables-none = No table is open. `/durak start` opens one.
tables-tournament = A tournament is on
tables-more = More that are not shown: { $count }
tables-state =
    { $state ->
        [yours] Your table
        [open] **Free seats: { $free }**
        [challenge] **You are challenged**
        [playing] Playing
       *[closed] No seat for you
    }
elsewhere-none = Use `/durak start` in another channel or thread.
call-role-on = You now have { $role }, and are pinged when a table wants players. Press again to stop.
call-role-off = You will no longer be pinged when a table wants players.
lobby-outgrown = With seven or more players, the table plays with 52 cards.
obstacle-too-few = Waiting for a second player, or a bot.
obstacle-too-many = { $deck } cards are enough for { $most } players at most. Choose a larger pack, or remove a seat.
obstacle-team-seats = Teams need 4, 6 or 8 players.
obstacle-team-sizes = The teams must be the same size. Change sides, or shuffle.
obstacle-team-neighbours = Teams can't be played with only neighbours throwing in. Change one of the two.
seat-taken = You have a seat. At the deal, your cards appear here.
seat-ready = **The cards are about to be dealt.** Press Ready, or you give up your seat { $when }.
seat-host = You are the host. Press **{ $deal }** when everyone is in, or **{ $add_bot }** to play now.
seat-challenger = Waiting for { $mention } to accept. Your cards will then appear here.
seat-gone = You no longer have a seat at this table.
seat-gone-why = You left, were removed, or did not press Ready in time. It costs you nothing.
seat-you = You
one-moment = One moment…
seat-handed-over = You left, which counts as a loss. The computer plays your seat.
remove-whom = Tap a player to remove.
remove-lasts = That lasts for this table and its rematches, unless the host invites them.
remove-nobody = Only you are at the table.
rules-title = Rules
rules-change = Change a rule…
rules-fixed = The host can change these until the deal. `/durak help` explains them.
thread-title = Durak · { $name }
thread-opened = Your table is open in { $thread }.
fair-title = Fair deal
fair-seal =
    The shuffle is sealed before anybody presses anything, so the bot cannot pick the cards. This is its seal:
    `{ $seal }`
    After the game, this button shows the seed that fits it.
fair-seed =
    The cards were shuffled from this seed:
    `{ $seed }`
    Its SHA-256 is the seal that the lobby held before the deal, so they were not picked:
    `{ $seal }`
    `durak-bot verify` checks the whole deal from the record in `/durak replay`.

## Options: the name, then for each value its label and its line (at most 100 characters)

option-deck = Pack
option-deck-36 = 36
option-deck-36-about = Sixes to aces, for up to 6 players.
option-deck-24 = 24
option-deck-24-about = Nines to aces: a quick game for up to 4.
option-deck-52 = 52
option-deck-52-about = Twos to aces, for up to 8 players.
option-transfer = Transfer
option-transfer-off = off
option-transfer-off-about = The defender must beat or take.
option-transfer-card = by card
option-transfer-card-about = A card of the attack's rank passes the attack on.
option-transfer-show = also by showing
option-transfer-show-about = A card of its rank passes an attack on. A trump need only be shown, once.
option-teams = Teams
option-teams-false = off
option-teams-false-about = Everyone plays alone.
option-teams-true = on
option-teams-true-about = Two teams of 2, 3 or 4, seated alternately.
option-throwers = Who throws in
option-throwers-all = all
option-throwers-all-about = Every opponent of the defender may add cards.
option-throwers-neighbours = neighbours
option-throwers-neighbours-about = Only the two beside the defender may add cards.
option-throwers-attacker = the attacker only
option-throwers-attacker-about = Only the attacker may add cards.
option-throw_order = When they throw in
option-throw_order-attacker_first = after the attacker
option-throw_order-attacker_first-about = The others wait until the attacker has passed.
option-throw_order-together = all at once
option-throw_order-together-about = Nobody waits: first come, first served.
option-pile_on = Pile on
option-pile_on-true = on
option-pile_on-true-about = Cards can still be added after the defender gives up.
option-pile_on-false = off
option-pile_on-false-about = Giving up ends the bout at once.
option-five_until_discard = First bouts
option-five_until_discard-false = six cards
option-five_until_discard-false-about = Up to six attack cards from the start.
option-five_until_discard-true = five cards
option-five_until_discard-true-about = Up to five attack cards until the first discard.
option-first_attacker = First lead
option-first_attacker-left_of_dealer = left of the dealer
option-first_attacker-left_of_dealer-about = The player on the dealer's left leads.
option-first_attacker-lowest_trump = lowest trump
option-first_attacker-lowest_trump-about = Whoever holds the lowest trump leads.
option-first_attacker-right_of_dealer = the dealer defends
option-first_attacker-right_of_dealer-about = The dealer, who is the last durak, defends first.
option-draws = Draws
option-draws-true = on
option-draws-true-about = If the last cards go together, nobody is the durak.
option-draws-false = off
option-draws-false-about = If the last cards go together, the defender is the durak.
option-redeal = Redeal
option-redeal-false = off
option-redeal-false-about = Every deal is played.
option-redeal-true = on
option-redeal-true-about = Deal again if a hand has five of one suit.
option-spades = Spades
option-spades-false = as any suit
option-spades-false-about = A trump beats a spade, as it does any other suit.
option-spades-true = only by spades
option-spades-true-about = Only a higher spade beats a spade, never another suit's trump.
option-pace = Pace
option-pace-normal = normal
option-pace-normal-about = 60 seconds to lead or defend, 20 to throw in.
option-pace-fast = fast
option-pace-fast-about = 20 seconds to lead or defend, 8 to throw in.
option-pace-slow = slow
option-pace-slow-about = A day to lead or defend, an hour to throw in. Threads only.
option-quick_pass = Quick pass
option-quick_pass-true = on
option-quick_pass-true-about = With nothing to add, you pass at once. The others can tell.
option-quick_pass-false = off
option-quick_pass-false-about = Everyone passes by hand, which gives nothing away.
option-level = How well the bots play
option-level-easy = Easy bots
option-level-easy-about = They make a beginner's mistakes
option-level-normal = Normal bots
option-level-normal-about = They play a sound game
option-level-hard = Hard bots
option-level-hard-about = They remember every card, and never peek
option-summary =
    { $option ->
       *[deck-36] 36 cards
        [deck-24] 24 cards
        [deck-52] 52 cards
        [transfer-card] transfers
        [transfer-show] transfers, also by showing
        [teams-true] teams
        [throwers-neighbours] neighbours throw in
        [throwers-attacker] only the attacker throws in
        [throw_order-together] all throw in at once
        [pile_on-false] no piling on
        [five_until_discard-true] five until the first discard
        [first_attacker-lowest_trump] lowest trump leads
        [first_attacker-right_of_dealer] dealer defends first
        [draws-false] no draws
        [redeal-true] redeals
        [spades-true] spades only by spades
        [pace-normal] normal pace
        [pace-fast] fast pace
        [pace-slow] slow pace
        [quick_pass-false] no quick pass
    }

## The game, as told on the table and in hands

story-stock = Trump { $trump } · stock **{ $stock }**
story-stock-short = { $trump } stock **{ $stock }**
story-dealt =
    { $who ->
        [you] You dealt
       *[other] { $name } dealt
    }
story-took =
    { $who ->
        [you] You took { $count }.
       *[other] { $name } took { $count }.
    }
story-beaten = Beaten.
story-drew = You drew { $cards }
story-out =
    { $count ->
        [one] { $names } is out.
       *[other] { $names } are out.
    }
story-taking =
    { $who ->
        [you] You are taking.
       *[other] { $name } is taking.
    }
story-unrated = { $names } left early: now unrated.
story-waiting =
    { $stage ->
        [lead] Waiting for { $names } to lead
        [defend] Waiting for { $names }
       *[add]
            { $count ->
                [1] { $names } may add cards
               *[other] { $names } may add
            }
    }
story-deadline = Time runs out { $when }.
story-thinking = The computer is thinking.
story-move =
    { $kind ->
        [lead] { $name } led { $card }
        [attack] { $name } added { $card }
        [beat] { $name } beat { $target } with { $card }
        [transfer] { $name } transferred with { $card }
        [show] { $name } showed { $card } to transfer
       *[take] { $name } took
    }
notice-left = { $name } left; the computer plays that seat.
notice-away = 💤 { $name } is away; the computer plays that seat.
notice-timeout = ⏰ Time ran out for { $name }.
notice-own-timeout = ⏰ Your time ran out.
table-is-here = The table is here: { $url }
ping = { $mention }, it's your move.
ping-ready = { $mentions }, the cards are about to be dealt. Press **Ready** within { $seconds } seconds to keep your seat.
ping-role = { $mention }, a table wants players.
ping-invited = { $mentions }, you are invited to a game of Durak. A seat is held for you.
table-dozing = The game goes on in the players' hands. Press **{ $my_hand }** to see it here again.
stop-asked =
    { $how ->
        [hand] Asking to stop: { $names } ({ $votes } of { $needed })
        [button] Asking to stop: { $names } ({ $votes } of { $needed } needed). To agree, press **More** on the table.
       *[command] Asking to stop: { $names } ({ $votes } of { $needed } needed). To agree, use `/durak stop`.
    }
stop-done = The table is closed.

## The hand

prompt-lead = **Lead any card**
prompt-defend =
    { $can ->
        [yes]
            { $transfer ->
                [yes] **Beat, transfer or take**
               *[no] **Beat or take**
            }
       *[no]
            { $transfer ->
                [yes] **Transfer or take**
               *[no] You can't beat that: **Take**
            }
    }
prompt-add =
    { $can ->
        [yes] **Add a card,** or { $done }
       *[no] Nothing to add: **{ $done }**
    }
prompt-choose = **What does** { $card } **do?**
hand-also = You also hold { $cards }
note-bout = Attack cards: { $played } of { $limit }
note-out = You are out. Well played!
note-leave = **Leave this game? It counts as a loss.**
note-lapsed = ⏰ Time ran out. Once more, and the computer takes over.
note-short-clock = ⏰ A short clock, until you move.
note-away = 💤 The computer is playing for you. If you are still away at the end, you lose.
note-dozing = This hand has stopped updating. Press { $refresh }.
lesson-aim = Get rid of all your cards.
lesson-lead = Lead low, and save trumps { $trump }
lesson-beat = Higher in its suit, or a trump { $trump }
lesson-beat-trump = Only a higher trump beats it.
lesson-beat-spade = Only a higher spade beats it.
lesson-add = Add ranks that are on the table.
lesson-transfer = ↪ passes the attack on.

## The end

result-durak =
    { $count ->
        [one] { $names } is the durak!
       *[other] { $names } are the duraks!
    }
result-draw = A draw: nobody is the durak.
result-stalled = A draw: sixty bouts in a row were taken.
result-cut-short =
    { $why ->
        [stopped] Stopped by { $names }
        [deserted] All who remained went quiet at once
       *[unreachable] The bot lost this channel
    }
result-void = The game is void for those who stayed.
result-yours =
    { $fate ->
        [durak] You are the durak!
        [safe] You escaped!
        [spared] You escaped!
        [void] This game does not count for you.
        [left] You left, which counts as a loss.
        [away] You were away at the end, which counts as a loss.
       *[draw] A draw: nobody is the durak.
    }
result-forfeit =
    { $how ->
        [left] { $names } left the game, which counts as a loss.
       *[away] { $names } { $count ->
            [one] was
           *[other] were
        } away at the end, which counts as a loss.
    }
result-last-bout = The last bout
result-held = Left holding { $cards }
result-fool = 🤡 durak
result-hints = 💡 hints: { $names }
result-no-hints = no hints
result-early = Unrated for those who stayed: { $names } left in the first three bouts.
result-epaulettes =
    { $count ->
        [one] 🎖️ an epaulette: { $cards }
       *[other] 🎖️ epaulettes: { $cards }
    }
result-score =
    { $games ->
        [one] Times the durak, after { $games } game: { $score }
       *[other] Times the durak, after { $games } games: { $score }
    }
closed-stopped = Stopped by { $names }. No result is kept.
closed-idle = Nobody dealt, so this table closed. `/durak start` opens a new one.
closed-challenge =
    { $how ->
        [declined] The challenge was declined by { $mention }.
        [lapsed] The challenge to { $mention } has lapsed.
       *[withdrawn] The challenge was taken back.
    }
closed-deserted =
    { $dealt ->
        [yes] Everyone went quiet at once, so the game is void.
       *[no] Everyone left, so this table closed.
    }
closed-unreachable = The bot lost this channel, so the game is void.

## Moves that the rules refuse

illegal-malformed = That is not a move.
illegal-game-over = The game is over.
illegal-not-in-game = You are already out of the game.
illegal-not-held = { $card } is not in your hand.
illegal-not-leader = It's for { $attacker } to lead.
illegal-not-thrower = You can't add cards in this bout.
illegal-attacker-first = You can add cards once { $attacker } has passed.
illegal-passed = You have passed. You can add again after someone else's card, unless the cards are being taken.
illegal-limit = This bout is full: its limit of attack cards is { $limit }.
illegal-rank = Only { $ranks } can be added: a card must match a rank on the table.
illegal-too-early = You can pass once every card is beaten, or the defender takes.
illegal-no-cards = You have no cards to add.
illegal-not-defender = Only the defender, { $defender }, can do that.
illegal-gave-up = You are already taking these cards.
illegal-nothing-to-beat = There is no unbeaten card on the table.
illegal-not-unbeaten = { $target } is not waiting to be beaten.
illegal-too-low =
    { $needs ->
        [trump] { $card } can't beat { $target }: only a higher trump does.
        [spade] { $card } can't beat { $target }: at this table only a higher spade does.
       *[any] { $card } can't beat { $target }: that takes a higher card of its suit, or a trump.
    }
illegal-no-transfers = This table plays without transfers.
illegal-already-beating = An attack can't be transferred once a card is beaten.
illegal-transfer-rank = Only a card of the same rank as { $target } transfers the attack.
illegal-transfer-limit = The next player can't be given that many cards to beat.
illegal-no-showing = At this table a transfer takes a card; showing one is not enough.
illegal-not-trump = Only a trump transfers by being shown.
illegal-shown = { $card } has been shown before. Each card can be shown once a game.

## Other refusals

refused-needs-server = That is only for a server that has [added the bot]({ $url }). Here, `/durak start` plays unrated games.
refused-permission = The bot needs this permission in this channel: { $permissions }.
refused-cannot-post = Discord won't let the bot post here. Check its View Channel and Send Messages permissions.
refused-private-thread = The bot can't post in this private thread until it is added. Mention it here with @, then try again.
refused-locked-thread = This thread is locked, so the bot can't post here. Have a moderator unlock it, or use another channel.
refused-voice-chat = The bot can't post in this voice channel's chat. Give it the Connect permission here, or use a text channel.
refused-not-a-member = This server has the bot's commands, but not the bot itself. Someone with Manage Server can [add it]({ $url }).
refused-too-often = You have done that several times just now. Try again in a minute.
refused-check-over = That check is over. `/durak check` starts a new one.
refused-channel = On this server, tables open only in { $channels }.
refused-occupied = This channel already has a table: { $url }
refused-slow-in-channel = A slow game can last for days, so it is played in a thread.
refused-too-fast = That is too fast for the bot. Wait a moment, then tap again.
refused-too-many-tables = You have opened a lot of tables. Try again in half a minute.
refused-no-threads = A thread can't be opened here. Try another channel.
refused-thread-opened = Your thread is already open.
refused-no-table = There is no table in this channel. `/durak start` opens one.
refused-only-a-tournament = You have no table in this channel. A tournament is on: { $url }
refused-unknown-table = That table no longer exists. `/durak start` opens a new one.
refused-unknown-button = That button is out of date.
refused-unknown-command = That command has changed. Restart Discord and try again.
refused-closed = That table has closed. `/durak start` opens a new one.
refused-game-over = That game is over.
refused-already-dealt = The cards are already dealt at this table.
refused-not-dealt = The cards are not dealt yet.
refused-already-seated = You already have a seat at this table.
refused-not-seated = You have no seat at this table.
refused-bystander = You are not playing in this game.
refused-left = You left this game, and the computer has your seat.
refused-claim = A game can be claimed only once everybody else has left it, and not in teams.
refused-already-out = You are already out of cards, so there is nothing to leave. Your result stands.
refused-already-removed = That player has already gone.
refused-full = The table is full: it seats { $most }.
refused-not-host =
    { $pace ->
        [slow] Only the host can do that. A host who is silent for a day hands over to a guest.
       *[other] Only the host can do that. A host who is silent for ten minutes hands over to a guest.
    }
refused-forced-private = Discord shows the bot's answers here only to you, so nobody could join. A server can change that by allowing Use External Apps, or by adding the bot.
refused-slow-without-bot = The slow pace needs a server with the bot: here it could not call anybody back for their move. Choose another pace.
refused-slow-turn = At the slow pace a move takes a day. Change the pace under Rules first.
refused-removed = You were removed from this table, which lasts for its rematches too.
refused-invite-only = This table is invite-only. Its host can invite you.
refused-not-first-host = Only { $host }, who made this table invite-only, can change who may come. `/durak start` opens a table of your own.
refused-seats-held = The seats that are left are held for people whom the host has invited.
refused-too-few-seats = Seats that are taken already: { $seats }. Remove somebody first, or choose more.
refused-hosting-too-many = You can host { $most } tables at once. Finish or leave one of them first: { $channels }
refused-thread-permission = You may not open threads here, so the bot won't either. `/durak tables` lists the open tables.
refused-too-many-threads = You have opened several threads just now. Play in one of them, or try again in ten minutes.
refused-challenge-self = You can't challenge yourself. To play alone, use `/durak start` and add a bot.
refused-challenge-bot = A bot can't accept a challenge. To play against the computer, use `/durak start` and add a bot.
refused-cannot-come = That person can't see this channel, or can't play on this server.
refused-challenge-fixed = A challenge can't be changed once it is sent. Take it back, and use `/durak start`.
refused-own-challenge = This is your own challenge. Wait for the answer, or take it back.
refused-not-challenged = This challenge is for somebody else.
refused-challenge-declined = That person has declined, so you can't challenge them for a day. They can challenge you, or join your `/durak start`.
refused-challenge-again = You challenged that person less than an hour ago. They can challenge you, or join your `/durak start`.
refused-challenges-sent = { $most } of your challenges in the last hour were not accepted. Try later, or open a table with `/durak start`.
refused-challenges-received = That person has had enough challenges for now. Try later, or open a table with `/durak start`.
refused-no-call-role = This server has no role to ping for players. A manager can make one in `/durak settings`.
refused-call-role = The bot could not change that role. `/durak settings` shows a manager why.
refused-no-own-game = You have no such game outside servers in the last 30 days. `/durak start` opens a table.
refused-not-manager = That takes the Manage Server permission.
refused-not-organiser = A tournament takes Manage Events or Manage Server. Ask a moderator, or open a table with `/durak start`.
refused-tournament-on = A tournament is on, and you can join it here: { $url }
refused-tournament-over = That tournament takes no more games. `/durak start` opens a table.
refused-tournament-full = The tournament is full: it takes { $most }. You can still watch.
refused-not-entered = You have not joined this tournament.
refused-banned = This server's moderators have banned you from Durak. Only they can lift that.
refused-needs-52 = { $seats } players need 52 cards.
refused-old-bout = That bout is over, so nothing was played.
refused-new-cards = New cards reached the table, so you have not passed. Have another look.
refused-slip = That button had only just moved, so nothing was played. Tap again.
refused-stop = Stopping a game takes all of its players, or somebody with Manage Messages who has no seat.
refused-no-result = That table did not play to a result.
refused-rematch-bystander = A rematch is for that game's players. `/durak start` opens a new table.
refused-rematch-moved = The rematch is in { $thread }.
refused-no-such-game = No finished game on this server matches that. Pick one from the list.
refused-rated-hint = Hints are only for unrated games.
error-storage = That could not be saved, so nothing changed. Try again in a moment.
error-bug = Something went wrong on our side. `/durak hand` shows where the game stands.
error-refused = Discord refused the bot's answer. A server manager can look into it with `/durak check`.
busy = The bot is busy with other requests like this one. Try again in a moment.
busy-with-yours = The bot is still busy with your last request. It will be here in a moment.
permission-view_channel = View Channel
permission-send_messages = Send Messages
permission-send_messages_in_threads = Send Messages in Threads
permission-attach_files = Attach Files
permission-create_public_threads = Create Public Threads

## Pictures: a role has room for about 11 letters

picture-trump = Trump
picture-discards = Discards
picture-attacker = attacks
picture-thrower = throws in
picture-defender = defends
picture-taking = takes
picture-passed = passed
picture-out = out
picture-beaten = Beaten
picture-took = { $name } took
picture-title =
    { $count ->
        [0] A draw
        [1] Durak!
       *[other] The duraks!
    }
picture-greatest-durak = Greatest durak
picture-epaulettes = With epaulettes
picture-table-alt = Trump { $trump }, stock ({ $stock }). { $seats }. { $attacker } attacks { $defender }. Cards: { $cards }
picture-closing-alt = In the fool's cap: { $names }

## Help

help-aim-title = Don't be the durak
help-aim =
    Durak means fool. Everyone gets six cards and tries to get rid of them. Nobody wins, but the last one holding cards is the fool.
    One card is turned up under the stock, and its suit is **trumps**. Here they are gold.
help-start = **To play, type `/durak start`.** Friends can join the table, or you can add a bot.
help-beat-title = Beat or take
help-beat =
    The attacker leads any card against the player on the left, who defends.
    A card is beaten by a **higher card of its suit**, or by **any trump**. Only a higher trump beats a trump.
    If you can't beat a card, or would rather not, press **Take** and pick up everything on the table.
help-add-title = Throwing in
help-add =
    More cards can be added to the attack if their **rank is already on the table**: up to six in all, and never more than the defender held. Press **Done** when you won't add any.
help-transfer-title = Transferring
help-transfer =
    Until you beat a card, you can add one of the **attack's rank**, marked ↪, and the next player must beat them all. That player needs enough cards to do so.
    { $show ->
        [yes] A trump of that rank can beat, transfer, or just be **shown** and kept. Each card can be shown once a game.
       *[no] A trump of that rank can either beat or transfer.
    }
help-end-title = After the bout
help-end =
    If all is beaten, the cards are discarded and the defender attacks next. A defender who takes loses that turn. Then everyone draws up to six, the attacker first.
    Once the stock is gone, whoever runs out of cards is safe. A durak finished off with the lowest plain cards wears them as **epaulettes**.
help-teams = In teams, nobody attacks a partner, and a team is safe once all its players are out.
help-tips-title = Tips
help-tips =
    - **Keep your trumps** for the end, when nobody can draw.
    - **Lead low ranks that you hold in pairs**, and throw the second one in.
    - Early on, **take a small pile** rather than burn a high trump.
help-table-title = At the table
help-table =
    Tap a card in your hand to play it. A button such as **8♠♦** plays both. Only you can see your hand; if it gets lost, use `/durak hand`.
    `/durak table` brings the table back, `/durak leave` gives up the game, and `/durak stats` shows who the fool is. `/durak puzzle` has an ending to solve each day. `/durak privacy` says what is stored about you.
    When time runs out, the table moves for you. After two such lapses the computer plays until you tap again.
help-example-order = From low to high
help-example-trumps = If diamonds are trumps
help-example-higher = A higher card of the suit
help-example-trump = Any trump
help-example-other-suit = Another suit
help-example-spade = A trump on a spade
help-example-table = On the table
help-example-same-rank = The same ranks
help-example-other-rank = Another rank
help-example-transfer = The same rank passes it on
help-example-too-late = Too late: one is beaten
help-example-epaulettes = Epaulettes
help-example-keep = Keep trumps
help-example-pairs = Lead low pairs
help-example-burn = Don't burn an ace

## Settings

settings-title = Durak on this server
settings-about = Changes apply to new tables. A running game keeps its rules.
settings-rules = House rules and pace
settings-channels = Where tables may open
settings-any-channel = Any channel
settings-language = Language of the tables
settings-server-language = The server's own language
settings-role = Role for the latest durak
settings-role-about = Worn until someone else loses.
settings-threads = A thread for each table
settings-threads-about = So that chat doesn't bury games.
settings-call-role = Role to ping for players
settings-call-role-about = Members take it in `/durak tables`. Pinged at most every ten minutes.
settings-former-role = { $role } is no longer used. The bot hands out only roles that it has made, since it cannot see what another opens.
settings-delete-role = Delete { $role } from the server? Everybody who has it loses it.
role-name =
    { $role ->
        [role] Durak
       *[other] Durak players
    }
role-not-made = Discord did not let the bot change the server's roles. A server can have 250. Try again in a moment.
role-not-deleted = The bot could not delete that role. Delete it in the server's settings.
role-needs-permission = To make a role and hand it out, the bot needs the Manage Roles permission.
role-out-of-reach = The bot can't hand out this role. Move it below the bot's own.
role-has-permissions = This role has been given permissions, on the server or in a channel, so the bot won't hand it out.

## Replays

replay-step = Game { $game } · bout { $bout } · step { $step } of { $steps }
replay-automatic = 💤 The computer made this move for the player.
replay-void = 🚫 A moderator has voided this game. It counts for nobody.
replay-record = The record of the game. `durak-bot replay` prints it, and `durak-bot verify` checks its deal.

## The coach

coach-move =
    { $kind ->
        [lead] lead { $card }
        [attack] add { $card }
        [beat] beat { $target } with { $card }
        [transfer] transfer with { $card }
        [show] show { $card }
        [take] take
       *[pass] press { $done }
    }
coach-deed =
    { $kind ->
        [lead] lead { $card }
        [attack] add { $card }
        [beat] beat { $target } with { $card }
        [transfer] transfer with { $card }
        [show] show { $card }
        [take] take at once
       *[pass] pass at once
    }
coach-busy = The coach is busy. Try again in a moment.
coach-moved-on = The table has moved on, so there is no hint to give.
coach-title = Your game, reviewed
coach-intro = The moves that cost you most, judged only on what you could know then.
coach-faultless = The coach found no move that cost you much. Well played!
coach-no-moves = You had no choice to make in this game, so there is nothing to review.
coach-line-title = How it could have gone
coach-no-line = That line is too long for the coach to show.
coach-bout = Bout { $bout }
coach-held = You held { $cards }
coach-instead =
    Your move: { $made }
    { "" }**Better:** { $better }
coach-cost = Your chance of escaping fell from about { $before }% to { $after }%.
coach-proved = **This threw away a won ending:** a full search proves it.
advice-forced-win = With best play you now win, whatever your opponent does.
advice-forced-draw = With best play you now get at least a draw.
advice-only-move = You have no other move.
advice-cannot-beat = You can't beat everything on the table.
advice-saves-trumps =
    { $named ->
        [yes] Playing on would cost you a trump, { $card }.
       *[no] Playing on would cost you a trump.
    }
advice-keeps-cards =
    { $named ->
        [yes] You could play { $card }, but this keeps it for later.
       *[no] You could play on, but this keeps your cards for later.
    }
advice-transfers = Somebody else then has to beat the whole attack.
advice-last-card = It is your last card, and there is nothing to draw.
advice-piles-on = The defender is taking, and must pick this up too.
advice-unbeatable = No card that the defender can hold beats it.
advice-needs-trump = The defender could beat it only with a trump.
advice-pair = You hold another card of that rank to follow it with.
advice-cheapest = Your cheapest card goes first, and { $card } stays.
advice-cheapest-cover = That is enough to beat it, and { $card } stays.
advice-no-new-rank = Its rank is on the table already, so it lets nothing new in.
advice-keeps-trump = A plain card will do, and you keep the trump { $card }.
advice-keeps-pair = Playing { $card } would break up a pair.
advice-known-throw = You saw { $card } go to an attacker. This does not let it in.
advice-known-cover = You saw { $card } go to the defender, and it can't beat this.
advice-rank-gone = No attacker can have that rank to add.
advice-beats-cheaply = It costs no trump, and taking would cost you the lead.
advice-worth-a-trump = It is worth a trump: taking would fill your hand and cost you the lead.
advice-nothing-to-draw = The stock is gone, so each card that you play is one fewer to get rid of.
advice-draws-another = If you stop, it stays in your hand. This way you draw another.
advice-presses = The defender must beat it too, or take everything.
advice-best-odds = By the computer's estimate, no move gives you clearly better chances.

## Privacy

privacy-title = Your data
privacy-about =
    The bot stores your Discord id and name, the games that you play, and the statistics that follow from them. They are shown only on the server where you played, or outside servers only to their players. It reads no messages, and shares nothing with anyone else.
    Your daily puzzles are stored too, and their streak is on your profile on every server.
    While you are at a table it also keeps your language and an encrypted key to your hand's message.
    A server's data is deleted 30 days after it removes the bot, and a game outside servers after 30 days.
privacy-confirm = This replaces you with a random pseudonym in all your games and tournaments, on every server, and takes you off the boards. A server's ban keeps your id. So does a removal from a table, for 30 days, and a challenge that was not accepted, for about a day. **It can't be undone.**
privacy-erased = Done. Your old games now belong to a pseudonym.
privacy-waiting = Your data will be erased once the table or tournament that you are in has closed.
privacy-kept = The erasure is cancelled.
privacy-none-waiting = No erasure is waiting: it has been done, or cancelled before.
privacy-delayed = Your request is saved, but the erasing was interrupted. It will finish by itself shortly.
privacy-uncertain = The bot couldn't confirm that your request was saved. Your data may still be erased: ask again in a moment to be sure.
privacy-file = Here is what the bot stores about you.
privacy-too-large = Your data is too large to send through Discord. Ask the bot's operator for a copy.

## Stats

stats-empty = Nobody has been the durak here yet. Be the first, with `/durak start`!
stats-no-games = { $name } has not finished a game here yet.
stats-nobody = Nobody is on this board yet.
stats-unranked = Not ranked yet
stats-unlisted = You are not on this board.
stats-record =
    { $games ->
        [one] { $games } game
       *[other] { $games } games
    } · durak { $durak } · escaped { $escaped }%
stats-practice = Unrated: { $record }
stats-order =
    { $board ->
        [rating] By rating. A “?” has no place yet: that takes { $games } whole games with varied opponents, and a quarter of one's games.
        [shame] By times the durak, then epaulettes.
       *[other] By games played.
    }
    -# Equals share a place. Months are in UTC.
stats-worn =
    { $count ->
        [one] 🎖️ { $count } epaulette
       *[other] 🎖️ { $count } epaulettes
    }
stats-board = Board
stats-season = Season
stats-all-time = All time
stats-month =
    { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    } { $year }
board-rating = Rating
board-games = Most games
board-shame = Hall of shame
board-practice = Unrated games
profile-rating = Rating **{ $rating }** · no. { $rank } on this server
profile-level =
    { $hinted ->
        [0] { $level }: escaped { $escapes } of { $games }
       *[other] { $level }: escaped { $escapes } of { $games } (💡 { $hinted } with hints)
    }
profile-unranked = Rating **{ $rating }** · not ranked
profile-titles = Tournaments: { $titles }
profile-void = void
profile-durak = The durak in **{ $durak } of { $games }** ({ $rate }%). Chance would give { $chance }%.
profile-streak =
    { $kind ->
        [safe] Escapes in a row: **{ $count }**.
       *[durak] The durak in a row: **{ $count }**.
    }
profile-streaks = Best run { $best }, worst { $worst }.
profile-epaulettes = Epaulettes given **{ $given }**, worn **{ $worn }**
profile-nemesis = Nemesis: **{ $name }** ({ $won } won, { $lost } lost)
profile-victim = Favourite victim: **{ $name }** ({ $won } won, { $lost } lost)
profile-versus =
    Head to head: { $name } **{ $won } : { $lost }** { $viewer }, in { $games ->
        [one] { $games } game
       *[other] { $games } games
    }
profile-recent = Recent games
profile-place = place { $place } of { $seats }
profile-unrated = unrated
profile-chart-alt = The rating went from { $first } to { $last }. Games shown: { $games }

## The check

check-title = Durak check
check-about = This takes three presses. A test message and a thread will show in this channel for a moment.
check-emoji = **Do you see large cards** in the heading, and suits in this line { $suits } and on the green button?
check-hand = This is the largest hand that a player can get. **Tap any card to go on.**
check-working = Checking…
check-public = A test by `/durak check`. It is not a game, and can be deleted.
check-press = **Press this button to finish the check.**
check-not-pressed = The public button was not pressed within a minute.
check-passed = Everything works
check-failed = Checks that failed: { $count }
check-paste = For a bug report, paste this. It holds no secret.
check-no-emoji = The bot has not uploaded its emoji, so cards have text labels. Its log says why.
check-thread-left = An empty thread is left. Deleting it takes Manage Threads.
check-step-member = Membership and permissions
check-step-emoji = Emoji
check-step-hand = The largest hand
check-step-follow-up = A delayed answer
check-step-token = Updating a hand
check-step-file = Sending a file
check-step-reply = A table as a reply
check-step-reply-edit = Editing it through the channel
check-step-press = A private answer to a public button
check-no-server = The bot is not a member here, so it plays through replies alone.
check-step-post = Posting a picture
check-step-edit = Editing it
check-step-delete = Deleting it
check-step-thread = A thread

## Moderation

mod-ask =
    { $action ->
        [ban] Ban { $target } from this server's tables, tournaments and boards? A game under way is played out.
        [unban] Let { $target } play again, and put them back on the boards?
        [void-game] Void game { $target }? Ratings are counted again without it.
        [unvoid-game] Count game { $target } again?
        [void-player] Void the games of { $target }, for everybody who played in them? Games: { $games }.
        [unvoid-player] Count the games of { $target } again? Games: { $games }.
        [reset] Start everybody's rating again at 1000? Games, replays and earlier months stay.
        [reset-again] Put the reset after game { $target } back?
       *[other] Undo the reset after game { $target }?
    }
mod-game-durak =
    { $count ->
        [0] Nobody was the durak.
        [1] Durak: { $names }
       *[other] Duraks: { $names }
    }
mod-void-anyway = Of these games, void for another reason either way: { $games }.
mod-action =
    { $action ->
        [ban] Banned { $target }
        [unban] Unbanned { $target }
        [void-game] Voided game { $target }
        [unvoid-game] Counted game { $target } again
        [void-player] Voided the games of { $target }
        [unvoid-player] Counted the games of { $target } again
        [reset] Reset the ratings after game { $target }
        [unreset] Undid the reset after game { $target }
        [export] Exported the results
        [tournament] Opened a tournament
       *[other] Cancelled a tournament
    }
mod-no-change =
    { $action ->
        [ban] That member is banned already.
        [unban] That member is not banned.
        [void-game] That game is void already.
        [unvoid-game] That game is not void.
        [void-player] That player's games here are void already, or there are none.
        [unvoid-player] That player's games have not been voided. For a single game, give its number.
        [reset] Nothing has been played since the ratings began.
        [undo] That has been undone already.
       *[other] There is no such reset to undo.
    }
mod-game-or-player = Give either `game` or `player`.
mod-cancelled = Nothing was changed.
mod-recounting = The boards follow in a moment, or on a large server in a few minutes.
mod-erased = (erased)
mod-log-title = Moderators' log
mod-log-empty = Nothing has been done yet.
mod-workbook = The board and the results, for Excel or any other spreadsheet.
mod-no-workbook = The workbook is too large to send, or could not be made. In Excel, open the CSV files with Data, From Text.
mod-board-file = The board of all time, as CSV.
mod-results-file = The results, as CSV: a row for each person in each game. For Excel, take the workbook.
mod-too-large = The results are too large to send through Discord. Ask the bot's operator for a copy.

## Tournaments

tournament-title = Tournament
tournament-timing =
    { $phase ->
        [coming] Starts { $when }
        [running] Ends { $when }
        [ending] Time is up. The last games are being finished.
        [finished] The tournament is over.
       *[other] The tournament is cancelled.
    }
tournament-about = { $minutes } min · tables of { $size }
tournament-players = Players: { $count }
tournament-points = Escape +2, first place of 3 or 4 players +3, draw +1. 🔥 Double after two escapes in a row. Ties: fewer times the durak, then first to the score.
tournament-durak = 🤡 Greatest durak: { $name } (×{ $count })
tournament-alt = The podium: { $names }
tournament-score = Points: **{ $points }**
tournament-entered =
    { $early ->
        [yes] You're in. It starts { $when }, and you will be pinged to press Ready.
       *[no] You're in. Your cards appear here { $when }.
    }
tournament-status =
    { $state ->
        [active] Finding you a table…
        [busy] You will be seated after your other game.
        [paused] You are paused.
       *[other] Still there? Press Play.
    }
tournament-streak = 🔥 Your next escape scores double.
tournament-dozing = This message has stopped updating. Play wakes it.
tournament-pause-later = You will be paused after this game.
tournament-opened = The tournament is open. `/durak tournament` brings it, and this panel, back to the bottom of the channel.
tournament-only-one = This server has a tournament on. Another can open once its last game is over.
tournament-ask-cancel = Cancel the tournament? Games under way are played out, and nobody gets a title. **It can't be undone.**
watch-nothing = No game is under way. The next one appears here.
watch-dozing = Press the button to go on watching.

## Puzzles

puzzle-title =
    { $kind ->
        [daily] Puzzle { $number }
       *[practice] Practice { $number }
    }
puzzle-opponent = Opponent: { $cards }
puzzle-goal = Win. A draw is not enough.
puzzle-lead = **Find a lead that wins**
puzzle-bout =
    { $taken ->
        [yes] Your opponent took.
       *[no] All beaten.
    }
puzzle-taking = Your opponent is taking.
puzzle-wrong =
    { $end ->
        [draw] That only draws
       *[loss] That loses
    }
puzzle-refutation = With best play it goes:
puzzle-turn =
    { $who ->
        [you] You: { $moves }
       *[other] Opponent: { $moves }
    }
puzzle-move =
    { $kind ->
        [attack] ⚔️{ $card }
        [beat] 🛡️{ $card }
        [take] take
       *[other] pass
    }
puzzle-solved = Solved!
puzzle-streak = Daily puzzles in a row: **{ $days }**
puzzle-next = The next one comes { $when }.
puzzle-shared = You have shared this one already.
puzzle-not-shared = Discord lets the bot answer only privately here. Share it from another chat.
