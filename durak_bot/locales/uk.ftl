### Ukrainian, model-written. Names are never declined and verbs stay in the present, so no gender is guessed.

language-name = Українська
rank-index =
    { $rank ->
        [J] В
        [Q] Д
        [K] К
       *[A] Т
    }
list-or = { $others } або { $last }
nameless = Гравець
computer-name =
    { $number ->
        [1] Лисиця
        [2] Ведмідь
        [3] Вовк
        [4] Заєць
        [5] Ґава
        [6] Щука
       *[7] Їжак
    }

## Commands: at most 100 characters each

command-durak = Гра в дурня
command-start = Відкрити стіл у цьому каналі
command-start-preset = За якими правилами грати (типово — за правилами сервера)
command-start-pace = Скільки часу дається на хід
command-start-seats = Роздати карти одразу, як сяде стільки гравців
command-start-rated = Чи йде партія в рейтинг (типово: так)
command-challenge = Викликати когось на партію вдвох
command-challenge-player = Кого викликати
command-tables = Показати столи на цьому сервері
command-hand = Показати ваші карти знову
command-table = Повернути стіл у кінець каналу
command-leave = Вийти з-за столу; під час партії це поразка
command-stop = Запропонувати зупинити партію. Потрібна згода всіх за столом
command-help = Навчитися грати
command-stats = Дізнатися, хто тут дурень
command-stats-player = Показати профіль цього гравця
command-puzzle = Розв’язати сьогоднішню задачу
command-tournament = Відкрити турнір-арену або керувати поточним
command-tournament-minutes = Скільки хвилин він триває (типово 45)
command-tournament-starts-in = За скільки хвилин початок (типово 3)
command-tournament-table-size = Гравців за столом (типово 2)
command-tournament-pace = Час на хід (типово швидкий темп)
command-mod = Порядок: заборони, анулювання партій, скидання
command-mod-ban = Прибрати учасника зі столів і з таблиць
command-mod-unban = Зняти з учасника заборону
command-mod-member = Хто
command-mod-void = Анулювати партію або всі партії гравця
command-mod-unvoid = Знову зарахувати анульовані партії
command-mod-game = Номер партії, як у /durak replay
command-mod-player = Усі партії цього гравця
command-mod-reset = Почати рейтинг заново, зберігши історію
command-mod-undo = Скасувати останнє скидання
command-mod-export = Завантажити таблицю й результати для Excel і в CSV
command-mod-log = Журнал дій модераторів
command-replay = Переглянути зіграну партію з відкритими картами
command-replay-game = Номер партії або ім’я гравця (типово — ваша остання)
command-privacy = Переглянути, завантажити або стерти дані про вас
command-settings = Налаштувати правила, канали й мову на цьому сервері
command-check = Перевірити, чи працює тут бот (на сервері потрібно «Керувати сервером»)
preset-classic = Підкидний
preset-transfer = Перевідний
preset-teams = Командний
preset-quick = Швидкий (24 карти)
preset-choose = Вибрати готові правила
preset-replaces = Ці правила скасовують: { $rules }
pace-normal = Звичайний: хвилина на хід
pace-fast = Швидкий: 20 секунд на хід
pace-slow = Повільний: доба на хід, у гілці

## Buttons

button-join = Сісти
button-leave = Вийти
button-rules = Правила
button-add-bot = + Бот
button-remove = Прибрати
button-deal = Роздати
button-ready = Я тут
button-fair = Чесно?
button-team =
    { $team ->
        [0] Сині
       *[1] Помаранчеві
    }
button-shuffle = Жереб
button-thread = Грати в новій гілці
button-private = Грати з ботами
button-go = Перейти
button-accept = Прийняти
button-decline = Відмовитися
button-take-back = Відкликати
button-table = Місця й гості
button-invite-only = Для своїх
button-rated = Рейтинг
button-call-role = Кликати чи ні
button-make-role = Створити
button-delete-role = Видалити
button-more = Ще
button-stop = Зупинити
button-agree-to-stop = Зупинити партію
button-help = Як грати
button-new-table = Новий стіл
button-my-hand = Мої карти
button-take = Беру
button-done = Бито
button-done-taking = Пас
button-hint = Порада
button-review = Розбір
button-winning-line = Шлях до перемоги
button-refresh = 🔄
button-stay = Лишитися
button-forfeit = Здатися
button-im-back = Я тут
button-claim = Зарахувати партію
button-yes = Так
button-no = Ні
button-rematch = Реванш
button-replay = Перегляд
button-record = Завантажити запис
button-download = Завантажити
button-erase = Стерти
button-erase-confirm = Стерти назавжди
button-cancel = Скасувати
button-try-again = Ще раз
button-restart = Спочатку
button-another = Ще задачу
button-share = Поділитися
button-try-it = Розв’язати сьогоднішню
button-all-games = Усі партії { $name }
button-enter = Узяти участь
button-pause = Пауза
button-watch = Дивитися
button-play = Грати
button-next-table = Інший стіл
button-cancel-tournament = Скасувати його
button-my-place = Моє місце
button-confirm = Так, виконати
button-undo = Скасувати
button-keep-data = Не стирати
button-back = ‹ Назад
button-next = Далі ›
button-meaning =
    { $kind ->
        [beat] Б’ю { $target }
        [transfer] Переводжу
        [show] Показую
       *[attack] Ходжу
    }
menu-meanings = Як зіграти…
menu-sets = Кілька карт одразу…

## The lobby

lobby-title =
    { $game ->
        [1] Дурень
       *[other] Дурень · партія { $game }
    }
lobby-host = веде стіл
lobby-losses = 🤡 × { $count }
lobby-ready = Чекаємо, поки { $host } натисне **Роздати**.
lobby-filling = Зайнято місць: **{ $taken } з { $seats }**. Коли сядуть усі, карти роздадуться самі.
lobby-dealing = **Усі місця зайнято.** Роздача { $when }.
lobby-asking = Перед роздачею чекаємо на відповідь: { $names }. Очікування скінчиться { $when }.
lobby-invited = Запрошені: { $mentions }
lobby-old-rules = Правила сервера змінилися. Реванш іде за правилами минулої партії, а `/durak start` візьме нові.
lobby-dozing = Це повідомлення більше не оновлюється, але кнопки працюють.
summary-turn = { $seconds } с на хід
summary-invite-only = лише для своїх
challenge-line = { $mention }, { $name } викликає вас на партію.
challenge-lapses = Виклик спливає { $when }.
setup-title = Місця й гості
setup-seats =
    { $seats ->
        [0] До 8 місць, роздаєте ви
       *[other] Місць: { $seats }, роздача сама
    }
setup-turn =
    { $seconds ->
        [0] Час на хід: за темпом
       *[other] { $seconds } с на хід
    }
setup-invite = Запросити…
more-title = Що ви хочете зробити?
tables-title = Столи
tables-none = Відкритих столів немає. `/durak start` відкриє новий.
tables-tournament = Відкрито турнір
tables-more = Не показано ще: { $count }
tables-state =
    { $state ->
        [yours] Ваш стіл
        [open] **Вільних місць: { $free }**
        [challenge] **Вас викликають**
        [playing] Триває гра
       *[closed] Для вас місця немає
    }
elsewhere-none = Введіть `/durak start` в іншому каналі чи гілці.
call-role-on = Тепер у вас роль { $role }: вас покличуть, коли за столом бракує гравців. Щоб відмовитися, натисніть ще раз.
call-role-off = Більше вас не кликатимуть за стіл.
lobby-outgrown = Коли гравців семеро чи більше, у колоді 52 карти.
obstacle-too-few = Потрібен другий гравець або бот.
obstacle-too-many = Цієї колоди ({ $deck }) вистачає щонайбільше для { $most } гравців. Візьміть більшу колоду або звільніть місце.
obstacle-team-seats = Для команд потрібно 4, 6 або 8 гравців.
obstacle-team-sizes = Команди мають бути рівними. Змініть сторону або киньте жереб.
obstacle-team-neighbours = У командній грі не можна, щоб підкидали лише сусіди. Змініть одне з двох.
seat-taken = Ви за столом. Після роздачі тут з’являться ваші карти.
seat-ready = **Зараз роздача.** Натисніть «Я тут», інакше місце звільниться { $when }.
seat-host = Стіл ведете ви. Натисніть **{ $deal }**, коли всі сядуть, або **{ $add_bot }**, щоб грати одразу.
seat-challenger = Чекаємо, поки { $mention } прийме виклик. Тоді тут з’являться ваші карти.
seat-gone = Ви більше не за цим столом.
seat-gone-why = Ви вийшли, вас прибрали або ви не встигли натиснути «Я тут». На результати це не впливає.
seat-you = Ви
one-moment = Секунду…
seat-handed-over = Ви здалися, це поразка. За вас дограє комп’ютер.
remove-whom = Кого прибрати з-за столу?
remove-lasts = Повернутися за цей стіл і на реванші можна буде лише за запрошенням.
remove-nobody = За столом лише ви.
rules-title = Правила
rules-change = Змінити правило…
rules-fixed = До роздачі їх може змінювати той, хто веде стіл. Пояснення — у `/durak help`.
thread-title = Дурень · { $name }
thread-opened = Ваш стіл відкрито: { $thread }
fair-title = Чесна роздача
fair-seal =
    Тасування запечатано заздалегідь, тож бот не може підтасувати карти. Ось його печатка:
    `{ $seal }`
    Після партії ця кнопка покаже ключ, що до неї пасує.
fair-seed =
    Карти перетасовано за цим ключем:
    `{ $seed }`
    Його SHA-256 — печатка, яку стіл мав до роздачі, отже, карти не підтасовано:
    `{ $seal }`
    `durak-bot verify` перевірить усю роздачу за записом із `/durak replay`.

## Options: the name, then for each value its label and its line (at most 100 characters)

option-deck = Колода
option-deck-36 = 36
option-deck-36-about = Від шісток до тузів, до 6 гравців.
option-deck-24 = 24
option-deck-24-about = Від дев’яток до тузів: швидка гра, до 4 гравців.
option-deck-52 = 52
option-deck-52-about = Від двійок до тузів, до 8 гравців.
option-transfer = Переведення
option-transfer-off = ні
option-transfer-off-about = Можна лише відбиватися або брати.
option-transfer-card = картою
option-transfer-card-about = Карта того ж значення переводить хід далі.
option-transfer-show = показом
option-transfer-show-about = Хід переводить карта того ж значення. Козир досить показати, один раз.
option-teams = Команди
option-teams-false = ні
option-teams-false-about = Кожен сам за себе.
option-teams-true = так
option-teams-true-about = Дві команди по 2, 3 або 4 гравці, сидять через одного.
option-throwers = Хто підкидає
option-throwers-all = усі
option-throwers-all-about = Підкидати можуть усі суперники.
option-throwers-neighbours = сусіди
option-throwers-neighbours-about = Підкидають лише сусіди того, хто відбивається.
option-throwers-attacker = лише той, хто ходить
option-throwers-attacker-about = Підкидає лише той, хто ходить.
option-throw_order = Коли підкидають
option-throw_order-attacker_first = після того, хто ходить
option-throw_order-attacker_first-about = Решта чекає, поки спасує той, хто ходить.
option-throw_order-together = одразу
option-throw_order-together-about = Ніхто не чекає: хто встиг, той і підкинув.
option-pile_on = Навздогін
option-pile_on-true = так
option-pile_on-true-about = Після «беру» ще можна підкидати.
option-pile_on-false = ні
option-pile_on-false-about = «Беру» одразу завершує захід.
option-five_until_discard = Перший відбій
option-five_until_discard-false = шість
option-five_until_discard-false-about = Від самого початку до шести карт за захід.
option-five_until_discard-true = п’ять
option-five_until_discard-true-about = До першого відбою не більше п’яти карт за захід.
option-first_attacker = Перший хід
option-first_attacker-left_of_dealer = ліворуч
option-first_attacker-left_of_dealer-about = Першим ходить гравець ліворуч від того, хто роздає.
option-first_attacker-lowest_trump = у кого наймолодший козир
option-first_attacker-lowest_trump-about = Першим ходить гравець із наймолодшим козирем.
option-first_attacker-right_of_dealer = під дурня
option-first_attacker-right_of_dealer-about = Першим відбивається той, хто роздає, тобто минулий дурень.
option-draws = Нічия
option-draws-true = так
option-draws-true-about = Якщо карти скінчилися в усіх разом, дурня немає.
option-draws-false = ні
option-draws-false-about = Якщо карти скінчилися в усіх разом, дурень — той, хто відбивався.
option-redeal = Перездача
option-redeal-false = ні
option-redeal-false-about = Грається будь-яка роздача.
option-redeal-true = так
option-redeal-true-about = Перездача, якщо хтось має п’ять карт однієї масті.
option-spades = Піки
option-spades-false = як будь-яка масть
option-spades-false-about = Піку б’є козир, як і будь-яку іншу масть.
option-spades-true = піки піками
option-spades-true-about = Піку б’є лише старша піка, а козир іншої масті — ні.
option-pace = Темп
option-pace-normal = звичайний
option-pace-normal-about = 60 секунд, щоб ходити чи відбиватися, 20 — щоб підкинути.
option-pace-fast = швидкий
option-pace-fast-about = 20 секунд, щоб ходити чи відбиватися, 8 — щоб підкинути.
option-pace-slow = повільний
option-pace-slow-about = Доба, щоб ходити чи відбиватися, година — щоб підкинути. Лише в гілках.
option-quick_pass = Автопас
option-quick_pass-true = так
option-quick_pass-true-about = Якщо підкинути нічого, пас ставиться сам. Решті це видно.
option-quick_pass-false = ні
option-quick_pass-false-about = Усі пасують самі й нічим себе не виказують.
option-level = Як грають боти
option-level-easy = Слабкі боти
option-level-easy-about = Помиляються, як новачки
option-level-normal = Звичайні боти
option-level-normal-about = Грають розважливо
option-level-hard = Сильні боти
option-level-hard-about = Пам’ятають усі карти й не підглядають
option-summary =
    { $option ->
       *[deck-36] 36 карт
        [deck-24] 24 карти
        [deck-52] 52 карти
        [transfer-card] перевідний
        [transfer-show] перевідний із показом
        [teams-true] командами
        [throwers-neighbours] підкидають сусіди
        [throwers-attacker] підкидає лише той, хто ходить
        [throw_order-together] підкидають усі одразу
        [pile_on-false] без карт навздогін
        [five_until_discard-true] перший відбій — п’ять
        [first_attacker-lowest_trump] ходить наймолодший козир
        [first_attacker-right_of_dealer] хід під дурня
        [draws-false] без нічиїх
        [redeal-true] із перездачею
        [spades-true] піки піками
        [pace-normal] звичайний темп
        [pace-fast] швидкий темп
        [pace-slow] повільний темп
        [quick_pass-false] без автопасу
    }

## The game, as told on the table and in hands

story-stock = Козир { $trump } · у колоді **{ $stock }**
story-stock-short = { $trump } колода **{ $stock }**
story-dealt =
    { $who ->
        [you] Роздавали ви
       *[other] Роздає { $name }
    }
story-took =
    { $who ->
        [you] Ви взяли { $count }.
       *[other] { $name } бере { $count }.
    }
story-beaten = Бито.
story-drew = Добір: { $cards }
story-out =
    { $count ->
        [1] { $names } виходить.
       *[other] { $names } виходять.
    }
story-taking =
    { $who ->
        [you] Ви берете.
       *[other] { $name } бере.
    }
story-unrated = Без рейтингу: рання здача ({ $names }).
story-waiting =
    { $stage ->
        [lead] Ходить { $names }
        [defend] { $names } відбивається
       *[add]
            { $count ->
                [1] { $names } підкидає
               *[other] Чекаємо: { $names }
            }
    }
story-deadline = Час спливе { $when }.
story-thinking = Комп’ютер думає.
story-move =
    { $kind ->
        [lead] { $name } ходить з { $card }
        [attack] { $name } підкидає { $card }
        [beat] { $name } б’є { $target } картою { $card }
        [transfer] { $name } переводить: { $card }
        [show] { $name } показує { $card }
       *[take] { $name } бере
    }
notice-left = { $name } здається, дограє комп’ютер.
notice-away = 💤 { $name } не відповідає, грає комп’ютер.
notice-timeout = ⏰ { $name }: час сплив.
notice-own-timeout = ⏰ Ваш час сплив.
table-is-here = Стіл тут: { $url }
ping = { $mention }, ваш хід.
ping-ready = { $mentions }, зараз роздача. Натисніть **Я тут** за { $seconds } секунд, щоб лишитися за столом.
ping-role = { $mention }, за столом чекають на гравців.
ping-invited = { $mentions }, вас кличуть зіграти в дурня. Місце за вами.
table-dozing = Гра триває у гравців. Натисніть **{ $my_hand }**, щоб стіл знову з’явився тут.
stop-asked =
    { $how ->
        [hand] За зупинку: { $names } ({ $votes } з { $needed })
        [button] За зупинку гри: { $names } ({ $votes } з { $needed }). Щоб погодитися, натисніть **Ще** на столі.
       *[command] За зупинку гри: { $names } ({ $votes } з { $needed }). Щоб погодитися, введіть `/durak stop`.
    }
stop-done = Стіл закрито.

## The hand

prompt-lead = **Ходіть із будь-якої карти**
prompt-defend =
    { $can ->
        [yes]
            { $transfer ->
                [yes] **Бийте або переводьте**
               *[no] **Відбивайтеся або беріть**
            }
       *[no]
            { $transfer ->
                [yes] **Переводьте або беріть**
               *[no] Не відбитися: **беріть**
            }
    }
prompt-add =
    { $can ->
        [yes] **Підкиньте** або «{ $done }»
       *[no] Нічого підкинути: **{ $done }**
    }
prompt-choose = **Як зіграти** { $card }**?**
hand-also = Ще у вас: { $cards }
note-bout = Карт під бій: { $played } з { $limit }
note-out = Ви вийшли!
note-leave = **Здатися? Це поразка.**
note-lapsed = ⏰ Час сплив. Ще раз — і за вас сяде комп’ютер.
note-short-clock = ⏰ Часу менше, доки не зробите хід.
note-away = 💤 За вас грає комп’ютер. Не повернетеся до кінця партії — програєте.
note-dozing = Ці карти більше не оновлюються. Натисніть { $refresh }.
lesson-aim = Позбудьтеся всіх карт.
lesson-lead = Почніть із дрібних, { $trump } бережіть
lesson-beat = Старшою в масть або козирем { $trump }
lesson-beat-trump = Б’є лише старший козир.
lesson-beat-spade = Б’є лише старша піка.
lesson-add = Підкидають за значенням.
lesson-transfer = ↪ переводить хід далі.

## The end

result-durak =
    { $count ->
        [1] { $names } лишається в дурнях!
       *[other] { $names } лишаються в дурнях!
    }
result-draw = Нічия: дурня немає.
result-stalled = Нічия: шістдесят заходів поспіль карти лише брали.
result-cut-short =
    { $why ->
        [stopped] Партію зупинено: { $names }
        [deserted] Усі, хто лишався, зникли водночас
       *[unreachable] Бот втратив цей канал
    }
result-void = Тим, хто лишився, партію не зараховано.
result-yours =
    { $fate ->
        [durak] Ви лишилися в дурнях!
        [safe] Ви вийшли!
        [spared] Ви не в дурнях!
        [void] Цю партію вам не зараховано.
        [left] Ви здалися, це поразка.
        [away] Ви не повернулися до кінця партії, це поразка.
       *[draw] Нічия: дурня немає.
    }
result-forfeit =
    { $how ->
        [left] { $names } { $count ->
            [1] здається
           *[other] здаються
        }, а це поразка.
       *[away] { $names } не за столом наприкінці партії, а це поразка.
    }
result-last-bout = Останній захід
result-held = Лишилося на руках: { $cards }
result-fool = 🤡 у дурнях
result-hints = 💡 поради: { $names }
result-no-hints = без порад
result-early = Для тих, хто лишився, без рейтингу: здача в перших трьох заходах ({ $names }).
result-epaulettes =
    { $count ->
        [1] 🎖️ погон: { $cards }
       *[other] 🎖️ погони: { $cards }
    }
result-score =
    { $games ->
        [one] Хто скільки разів у дурнях за { $games } партію: { $score }
        [few] Хто скільки разів у дурнях за { $games } партії: { $score }
       *[many] Хто скільки разів у дурнях за { $games } партій: { $score }
    }
closed-stopped = Гру зупинено, результат не зараховано. Хто зупинив: { $names }.
closed-idle = Карти так і не роздали, стіл закрито. `/durak start` відкриє новий.
closed-challenge =
    { $how ->
        [declined] Виклик відхилено: { $mention }.
        [lapsed] Виклик для { $mention } сплив.
       *[withdrawn] Виклик відкликано.
    }
closed-deserted =
    { $dealt ->
        [yes] Усі зникли водночас, тому партію не зараховано.
       *[no] Усі розійшлися, стіл закрито.
    }
closed-unreachable = Бот втратив цей канал, тому партію не зараховано.

## Moves that the rules refuse

illegal-malformed = Такого ходу немає.
illegal-game-over = Партію завершено.
illegal-not-in-game = Ви вже вийшли.
illegal-not-held = У вас немає карти { $card }.
illegal-not-leader = Зараз ходить { $attacker }.
illegal-not-thrower = У цьому заході ви не підкидаєте.
illegal-attacker-first = Підкинути можна, коли { $attacker } спасує.
illegal-passed = Ви вже спасували. Підкинути знову можна після чужої карти, якщо тільки карти не беруть.
illegal-limit = Більше підкидати не можна: межа в цьому заході — { $limit }.
illegal-rank = Підкинути можна лише { $ranks }: таке значення має бути на столі.
illegal-too-early = Пасувати можна, коли все побито або карти беруть.
illegal-no-cards = Вам нема чого підкидати.
illegal-not-defender = Це може лише той, хто відбивається: { $defender }.
illegal-gave-up = Ви вже берете ці карти.
illegal-nothing-to-beat = На столі немає непобитих карт.
illegal-not-unbeaten = Карту { $target } бити не потрібно.
illegal-too-low =
    { $needs ->
        [trump] { $card } не б’є { $target }: потрібен старший козир.
        [spade] { $card } не б’є { $target }: тут піки б’ють лише старшими піками.
       *[any] { $card } не б’є { $target }: потрібна старша карта тієї ж масті або козир.
    }
illegal-no-transfers = За цим столом не переводять.
illegal-already-beating = Коли карту вже побито, переводити пізно.
illegal-transfer-rank = Перевести можна лише картою того ж значення, що й { $target }.
illegal-transfer-limit = Наступному гравцеві не можна дати стільки карт.
illegal-no-showing = За цим столом, щоб перевести, карту треба покласти, а не показати.
illegal-not-trump = Показом переводить лише козир.
illegal-shown = Карту { $card } вже показували. Кожну можна показати раз за партію.

## Other refusals

refused-needs-server = Це є лише на сервері, куди [додали бота]({ $url }). Тут `/durak start` відкриває партії без рейтингу.
refused-permission = Ботові потрібен дозвіл у цьому каналі: { $permissions }.
refused-cannot-post = Discord не дає ботові писати сюди. Перевірте його дозволи «Переглядати канал» і «Надсилати повідомлення».
refused-private-thread = Бот не може писати в цю приватну гілку, доки його не додадуть. Згадайте його тут через @ і повторіть.
refused-locked-thread = Цю гілку заблоковано, і бот не може в неї писати. Попросіть модератора розблокувати її або оберіть інший канал.
refused-voice-chat = Бот не може писати в чат цього голосового каналу. Надайте йому тут дозвіл «Підключатися» або оберіть текстовий канал.
refused-not-a-member = На цьому сервері є команди бота, але немає самого бота. Той, хто має дозвіл «Керувати сервером», може [додати його]({ $url }).
refused-too-often = Ви щойно зробили це кілька разів. Повторіть за хвилину.
refused-check-over = Цю перевірку завершено. `/durak check` почне нову.
refused-channel = На цьому сервері столи відкривають лише тут: { $channels }.
refused-occupied = У цьому каналі вже є стіл: { $url }
refused-slow-in-channel = Повільна партія може тривати днями, тому її грають у гілці.
refused-too-fast = Надто швидко. Зачекайте трохи й натисніть ще раз.
refused-too-many-tables = Ви відкрили багато столів. Повторіть за пів хвилини.
refused-no-threads = Тут не можна створити гілку. Спробуйте інший канал.
refused-thread-opened = Вашу гілку вже відкрито.
refused-no-table = У цьому каналі немає столу. `/durak start` відкриє його.
refused-only-a-tournament = У цьому каналі у вас немає столу. Відкрито турнір: { $url }
refused-unknown-table = Цього столу більше немає. `/durak start` відкриє новий.
refused-unknown-button = Ця кнопка застаріла.
refused-unknown-command = Ця команда змінилася. Перезапустіть Discord і повторіть.
refused-closed = Цей стіл закрито. `/durak start` відкриє новий.
refused-game-over = Цю партію завершено.
refused-already-dealt = За цим столом карти вже роздано.
refused-not-dealt = Карти ще не роздано.
refused-already-seated = Ви вже за цим столом.
refused-not-seated = Ви не за цим столом.
refused-bystander = Ви не граєте в цій партії.
refused-left = Ви здалися в цій партії, за вас грає комп’ютер.
refused-claim = Зарахувати партію можна, лише коли всі інші здалися, і не в командній грі.
refused-already-out = У вас уже немає карт, виходити нема потреби. Ваш результат збережеться.
refused-already-removed = Цього гравця вже немає за столом.
refused-full = Усі місця зайнято: їх за столом { $most }.
refused-not-host =
    { $pace ->
        [slow] Це може лише той, хто веде стіл. Після доби його мовчання стіл перейде до гостя.
       *[other] Це може лише той, хто веде стіл. Після десяти хвилин його мовчання стіл перейде до гостя.
    }
refused-forced-private = Тут Discord показує відповіді бота лише вам, тому ніхто не зможе сісти. Сервер може дозволити зовнішні застосунки або додати бота.
refused-slow-without-bot = Повільний темп можливий лише на сервері з ботом: тут він не зможе покликати гравця зробити хід. Виберіть інший темп.
refused-slow-turn = У повільному темпі на хід дається доба. Спершу змініть темп у правилах.
refused-removed = Вас прибрали з-за цього столу, і на його реванші це теж поширюється.
refused-invite-only = Цей стіл лише для своїх. Запросити вас може той, хто його веде.
refused-not-first-host = Змінювати список гостей може лише { $host }. Власний стіл відкриє `/durak start`.
refused-seats-held = Місця, що лишилися, тримають для тих, кого запросили за цей стіл.
refused-too-few-seats = Уже зайнято місць: { $seats }. Спершу приберіть когось або виберіть більше.
refused-hosting-too-many = Вести можна не більше { $most } столів одразу. Спершу дограйте або покиньте один із них: { $channels }
refused-thread-permission = У вас немає права відкривати тут гілки, тому й бот не буде. Відкриті столи покаже `/durak tables`.
refused-too-many-threads = Ви щойно відкрили кілька гілок. Грайте в одній із них або повторіть за десять хвилин.
refused-challenge-self = Себе викликати не можна. Щоб грати без суперника, введіть `/durak start` і додайте бота.
refused-challenge-bot = Бот не може прийняти виклик. Щоб грати з комп’ютером, введіть `/durak start` і додайте бота.
refused-cannot-come = Ця людина не бачить цього каналу або не може грати на цьому сервері.
refused-challenge-fixed = Надісланий виклик не можна змінити. Відкличте його і введіть `/durak start`.
refused-own-challenge = Це ваш власний виклик. Дочекайтеся відповіді або відкличте його.
refused-not-challenged = Цей виклик не для вас.
refused-challenge-declined = Ваш виклик відхилили, і повторити його можна за добу. Ця людина може викликати вас або сісти за ваш стіл: `/durak start`.
refused-challenge-again = Ви викликали цю людину менш ніж годину тому. Вона може викликати вас або сісти за ваш стіл: `/durak start`.
refused-challenges-sent = За останню годину не прийнято ваших викликів: { $most }. Повторіть пізніше або відкрийте стіл: `/durak start`.
refused-challenges-received = Цій людині поки досить викликів. Повторіть пізніше або відкрийте стіл: `/durak start`.
refused-no-call-role = На цьому сервері немає ролі, щоб кликати гравців. Її створюють у `/durak settings`.
refused-call-role = Бот не зміг змінити цю роль. Причину видно в `/durak settings`.
refused-no-own-game = За останні 30 днів у вас немає такої партії поза серверами. `/durak start` відкриє стіл.
refused-not-manager = Для цього потрібен дозвіл «Керувати сервером».
refused-not-organiser = Для турніру потрібен дозвіл «Керувати подіями» або «Керувати сервером». Попросіть модератора або відкрийте стіл: `/durak start`.
refused-tournament-on = Турнір уже відкрито, узяти участь можна тут: { $url }
refused-tournament-over = У цьому турнірі нових партій не буде. Стіл можна відкрити через `/durak start`.
refused-tournament-full = Місць немає: у турнірі не більше { $most } учасників. Можна дивитися.
refused-not-entered = Ви не берете участі в цьому турнірі.
refused-banned = Модератори цього сервера заборонили вам грати в дурня. Зняти заборону можуть лише вони.
refused-needs-52 = Коли гравців { $seats }, потрібна колода на 52 карти.
refused-old-bout = Той захід уже скінчився, хід не зроблено.
refused-new-cards = На столі нові карти, тому пас не зараховано. Погляньте ще раз.
refused-slip = Кнопки щойно зсунулися, хід не зроблено. Натисніть ще раз.
refused-stop = Зупинити партію можуть усі її гравці разом або той, хто не грає й має дозвіл «Керувати повідомленнями».
refused-no-result = За тим столом партію не дограли.
refused-rematch-bystander = Реванш — для гравців тієї партії. `/durak start` відкриє новий стіл.
refused-rematch-moved = Реванш іде в { $thread }.
refused-no-such-game = На цьому сервері немає такої зіграної партії. Виберіть зі списку.
refused-rated-hint = Поради є лише в партіях без рейтингу.
error-storage = Не вдалося зберегти, нічого не змінилося. Повторіть трохи згодом.
error-bug = У нас щось зламалося. `/durak hand` покаже, що зараз у грі.
error-refused = Discord відхилив відповідь бота. Керівник сервера може розібратися за допомогою `/durak check`.
busy = Бот зайнятий іншими такими самими запитами. Повторіть трохи згодом.
busy-with-yours = Бот ще зайнятий вашим попереднім запитом. Відповідь скоро буде.
permission-view_channel = Переглядати канал
permission-send_messages = Надсилати повідомлення
permission-send_messages_in_threads = Надсилати повідомлення в гілках
permission-attach_files = Прикріплювати файли
permission-create_public_threads = Створювати публічні гілки

## Pictures: a role has room for about 11 letters

picture-trump = Козир
picture-discards = Бито
picture-attacker = ходить
picture-thrower = підкидає
picture-defender = відбиває
picture-taking = бере
picture-passed = пас
picture-out = поза грою
picture-beaten = Бито
picture-took = { $name } бере
picture-title =
    { $count ->
        [0] Нічия
        [1] Дурень!
       *[other] У дурнях!
    }
picture-greatest-durak = Головний дурень
picture-epaulettes = З погонами
picture-table-alt = Козир { $trump }, колода ({ $stock }). { $seats }. Ходить { $attacker }, відбивається { $defender }. Карти: { $cards }
picture-closing-alt = У блазенському ковпаку: { $names }

## Help

help-aim-title = Не лишіться в дурнях
help-aim =
    Кожен отримує шість карт і намагається їх позбутися. Переможця немає: хто останнім залишиться з картами, той і дурень.
    Одну карту кладуть відкритою під колоду, її масть — **козир**. Тут козирі золоті.
help-start = **Щоб зіграти, введіть `/durak start`.** За стіл можна покликати друзів або посадити бота.
help-beat-title = Відбиватися чи брати
help-beat =
    Ходять із будь-якої карти на гравця ліворуч, а той відбивається.
    Карту б’є **старша тієї ж масті** або **будь-який козир**. Козиря б’є лише старший козир.
    Якщо не відбитися або не хочеться, натисніть **Беру** й заберіть усе зі столу.
help-add-title = Підкидання
help-add =
    Підкидати можна карти того **значення, що вже є на столі**: усього до шести й не більше, ніж мав карт той, хто відбивається. Якщо не підкидатимете, натисніть **Бито** або **Пас**.
help-transfer-title = Переведення
help-transfer =
    Поки ви нічого не побили, можна покласти карту **того ж значення** зі знаком ↪, і відбиватиметься наступний гравець. Йому має вистачати на це карт.
    { $show ->
        [yes] Козирем того ж значення можна побити, перевести або просто **показати** його й залишити собі. Кожну карту показують раз за партію.
       *[no] Козирем того ж значення можна і побити, і перевести.
    }
help-end-title = Після заходу
help-end =
    Якщо все побито, карти йдуть у відбій, і ходить той, хто відбився. Хто взяв, пропускає хід. Потім усі добирають до шести, починаючи з того, хто ходив.
    Коли колода скінчилася, гравець без карт виходить. Дурень, якого добили наймолодшими некозирними картами, носить їх як **погони**.
help-teams = У командній грі на своїх не ходять, а команду врятовано, коли вийшли всі її гравці.
help-tips-title = Поради
help-tips =
    - **Бережіть козирі** до кінця, коли добирати вже нічого.
    - **Ходіть із дрібних парних карт** і підкидайте другу.
    - На початку краще **взяти кілька карт**, ніж витрачати старший козир.
help-table-title = За столом
help-table =
    Натисніть на карту, щоб зіграти нею. Кнопка на зразок **8♠♦** кладе обидві одразу. Ваші карти бачите лише ви; якщо вони загубилися, введіть `/durak hand`.
    `/durak table` поверне стіл, `/durak leave` — здатися, `/durak stats` покаже, хто тут дурень. У `/durak puzzle` щодня нова задача. `/durak privacy` розповість, що про вас зберігається.
    Коли час спливає, стіл ходить за вас. Після двох таких пропусків грає комп’ютер, доки ви не натиснете кнопку.
help-example-order = Від молодшої до старшої
help-example-trumps = Якщо козирі — бубни
help-example-higher = Старша тієї ж масті
help-example-trump = Будь-який козир
help-example-other-suit = Інша масть
help-example-spade = Козир на піку
help-example-table = На столі
help-example-same-rank = Ті самі значення
help-example-other-rank = Інше значення
help-example-transfer = Те саме значення переводить
help-example-too-late = Пізно: одну побито
help-example-epaulettes = Погони
help-example-keep = Бережіть козирі
help-example-pairs = Ходіть із дрібних пар
help-example-burn = Не витрачайте туза

## Settings

settings-title = Дурень на цьому сервері
settings-about = Зміни діють на нові столи. Розпочата партія йде за своїми правилами.
settings-rules = Правила й темп
settings-channels = Де можна відкривати столи
settings-any-channel = У будь-якому каналі
settings-language = Мова столів
settings-server-language = Мова сервера
settings-role = Роль для останнього дурня
settings-role-about = Її носять, доки не програє хтось інший.
settings-threads = Гілка для кожного столу
settings-threads-about = Щоб гра не тонула в чаті.
settings-call-role = Роль, щоб кликати гравців
settings-call-role-about = Її беруть у `/durak tables`. Кличемо не частіше разу на десять хвилин.
settings-former-role = { $role } більше не використовується. Бот видає лише ролі, які створив сам: йому не видно, що відкривають інші.
settings-delete-role = Видалити { $role } із сервера? Вона зникне в усіх, хто її має.
role-name =
    { $role ->
        [role] Дурень
       *[other] Гравці в дурня
    }
role-not-made = Discord не дав ботові змінити ролі сервера. Їх може бути щонайбільше 250. Спробуйте трохи згодом.
role-not-deleted = Бот не зміг видалити цю роль. Видаліть її в налаштуваннях сервера.
role-needs-permission = Щоб створити роль і видавати її, ботові потрібен дозвіл «Керувати ролями».
role-out-of-reach = Бот не може видавати цю роль. Опустіть її нижче за роль самого бота.
role-has-permissions = Цій ролі надали дозволи на сервері або в каналі, тому бот її не видає.

## Replays

replay-step = Партія { $game } · захід { $bout } · крок { $step } з { $steps }
replay-automatic = 💤 Цей хід за гравця зробив комп’ютер.
replay-void = 🚫 Модератор анулював цю партію. Її нікому не зараховано.
replay-record = Запис партії. `durak-bot replay` надрукує його, а `durak-bot verify` перевірить роздачу.

## The coach

coach-move =
    { $kind ->
        [lead] ходіть з { $card }
        [attack] підкиньте { $card }
        [beat] бийте { $target } картою { $card }
        [transfer] переводьте картою { $card }
        [show] покажіть { $card }
        [take] беріть
       *[pass] натисніть «{ $done }»
    }
coach-deed =
    { $kind ->
        [lead] піти з { $card }
        [attack] підкинути { $card }
        [beat] побити { $target } картою { $card }
        [transfer] перевести картою { $card }
        [show] показати { $card }
        [take] одразу взяти
       *[pass] одразу спасувати
    }
coach-busy = Тренер зайнятий. Повторіть трохи згодом.
coach-moved-on = На столі все змінилося, радити вже нічого.
coach-title = Розбір вашої партії
coach-intro = Ходи, що коштували вам найдорожче, судячи лише з того, що ви тоді могли знати.
coach-faultless = Тренер не знайшов серйозних помилок. Чудова гра!
coach-no-moves = У цій партії вам не довелося нічого обирати, розбирати нічого.
coach-line-title = Як могло бути
coach-no-line = Цей варіант задовгий, тренер не може його показати.
coach-bout = Захід { $bout }
coach-held = Ви мали: { $cards }
coach-instead =
    Ваш хід: { $made }
    { "" }**Краще:** { $better }
coach-cost = Шанси вийти впали приблизно з { $before }% до { $after }%.
coach-proved = **Тут втрачено виграну кінцівку:** це доводить повний перебір.
advice-forced-win = За точної гри ви виграєте, хоч би що робив суперник.
advice-forced-draw = За точної гри ви матимете щонайменше нічию.
advice-only-move = Іншого ходу немає.
advice-cannot-beat = Від усього не відбитися.
advice-saves-trumps =
    { $named ->
        [yes] Інакше довелося б віддати козир: { $card }.
       *[no] Інакше довелося б віддати козир.
    }
advice-keeps-cards =
    { $named ->
        [yes] Можна зіграти { $card }, але так вона залишиться на потім.
       *[no] Можна й зіграти, але так карти залишаться на потім.
    }
advice-transfers = Відбиватися від усього доведеться іншому.
advice-last-card = Це ваша остання карта, а добирати нічого.
advice-piles-on = Суперник бере, і цю карту теж забере.
advice-unbeatable = Побити її суперникові нічим.
advice-needs-trump = Суперник може побити її лише козирем.
advice-pair = Ви маєте другу таку саму, щоб підкинути.
advice-cheapest = Спершу найдрібніша, а { $card } залишиться.
advice-cheapest-cover = Цього досить, а { $card } залишиться.
advice-no-new-rank = Це значення вже на столі, тож нічого нового не підкинуть.
advice-keeps-trump = Досить простої карти, а козир { $card } залишиться.
advice-keeps-pair = Хід картою { $card } розбив би пару.
advice-known-throw = Ви бачили, що { $card } у нападника. Так її не підкинуть.
advice-known-cover = Ви бачили, що { $card } у суперника, а цю карту вона не б’є.
advice-rank-gone = Такого значення в нападників немає, підкинути до неї нічого.
advice-beats-cheaply = Козир не потрібен, а якщо взяти, ви пропустите хід.
advice-worth-a-trump = Козиря не шкода: інакше ви наберете карт і пропустите хід.
advice-nothing-to-draw = Колода скінчилася, тож кожна зіграна карта наближає вихід.
advice-draws-another = Інакше вона залишиться на руках, а так ви доберете нову.
advice-presses = Суперникові доведеться побити і її або забрати все.
advice-best-odds = За оцінкою комп’ютера, помітно кращого ходу немає.

## Privacy

privacy-title = Ваші дані
privacy-about =
    Бот зберігає ваш id та ім’я в Discord, ваші партії і статистику за ними. Їх видно лише на тому сервері, де ви грали, а партії поза серверами видно лише їхнім гравцям. Бот не читає повідомлень і нікому нічого не передає.
    Зберігаються й ваші задачі дня, а їхню серію видно у вашому профілі на будь-якому сервері.
    Поки ви за столом, він зберігає також вашу мову й зашифрований ключ до повідомлення з вашими картами.
    Дані сервера видаляються через 30 днів після того, як із нього прибрали бота, а партії поза серверами зберігаються 30 днів.
privacy-confirm = В усіх ваших партіях і турнірах на всіх серверах вас замінить випадковий псевдонім, а з таблиць ви зникнете. Якщо на сервері вам заборонено грати, заборона збереже ваш id. Вилучення з-за столу зберігає його 30 днів, а неприйнятий виклик близько доби. **Скасувати це неможливо.**
privacy-erased = Готово. Ваші попередні партії тепер записано на псевдонім.
privacy-waiting = Ваші дані буде стерто, коли закриється стіл або турнір, у якому ви граєте.
privacy-kept = Видалення скасовано.
privacy-none-waiting = Скасовувати нічого: видалення вже виконано або скасовано.
privacy-delayed = Запит збережено, але видалення перервалося. Невдовзі воно завершиться саме.
privacy-uncertain = Бот не зміг переконатися, що запит збережено. Дані все ж може бути видалено: для певності повторіть запит трохи згодом.
privacy-file = Ось що бот зберігає про вас.
privacy-too-large = Ваші дані завеликі, щоб надіслати їх через Discord. Попросіть копію у власника бота.

## Stats

stats-empty = Тут ще ніхто не лишався в дурнях. Почніть із `/durak start`!
stats-no-games = { $name }: зіграних партій тут поки немає.
stats-nobody = У цій таблиці поки нікого немає.
stats-unranked = Поки без місця
stats-unlisted = Вас у цій таблиці немає.
stats-record =
    { $games ->
        [one] { $games } партія
        [few] { $games } партії
       *[many] { $games } партій
    } · у дурнях { $durak } · не в дурнях { $escaped }%
stats-practice = Без рейтингу: { $record }
stats-order =
    { $board ->
        [rating] За рейтингом. Зі знаком «?» місця поки немає: треба дограти з різними суперниками щонайменше { $games } партій і чверть усіх.
        [shame] За кількістю програшів, далі за погонами.
       *[other] За кількістю партій.
    }
    -# Рівні ділять місце. Місяці рахуються за UTC.
stats-worn =
    { $count ->
        [one] 🎖️ { $count } погон
        [few] 🎖️ { $count } погони
       *[many] 🎖️ { $count } погонів
    }
stats-board = Таблиця
stats-season = Сезон
stats-all-time = За весь час
stats-month =
    { $month ->
        [1] Січень
        [2] Лютий
        [3] Березень
        [4] Квітень
        [5] Травень
        [6] Червень
        [7] Липень
        [8] Серпень
        [9] Вересень
        [10] Жовтень
        [11] Листопад
       *[12] Грудень
    } { $year }
board-rating = Рейтинг
board-games = Найбільше партій
board-shame = Дошка ганьби
board-practice = Партії без рейтингу
profile-rating = Рейтинг **{ $rating }** · № { $rank } на сервері
profile-level =
    { $hinted ->
        [0] { $level }: виходів { $escapes } із { $games }
       *[other] { $level }: виходів { $escapes } із { $games } (💡 { $hinted } з порадами)
    }
profile-unranked = Рейтинг **{ $rating }** · без місця
profile-titles = Турніри: { $titles }
profile-void = анульована
profile-durak = У дурнях: **{ $durak } з { $games }** ({ $rate }%). З волі випадку вийшло б { $chance }%.
profile-streak =
    { $kind ->
        [safe] Партій поспіль не в дурнях: **{ $count }**.
       *[durak] У дурнях поспіль: **{ $count }**.
    }
profile-streaks = Найкраща серія — { $best }, найгірша — { $worst }.
profile-epaulettes = Погони: почеплено **{ $given }**, отримано **{ $worn }**
profile-nemesis = Найлютіший суперник: **{ $name }** (рахунок { $won } : { $lost })
profile-victim = Улюблена жертва: **{ $name }** (рахунок { $won } : { $lost })
profile-versus =
    Особисті зустрічі: { $name } **{ $won } : { $lost }** { $viewer }, { $games ->
        [one] { $games } партія
        [few] { $games } партії
       *[many] { $games } партій
    }
profile-recent = Останні партії
profile-place = місце { $place } з { $seats }
profile-unrated = без рейтингу
profile-chart-alt = Рейтинг змінився з { $first } до { $last }. Партій на графіку: { $games }

## The check

check-title = Перевірка бота
check-about = Знадобляться три натискання. У каналі ненадовго з’являться тестове повідомлення та гілка.
check-emoji = **Бачите великі карти** в заголовку, а масті — у цьому рядку { $suits } і на зеленій кнопці?
check-hand = Це найбільша рука, яка буває в гравця. **Натисніть будь-яку карту, щоб продовжити.**
check-working = Перевіряю…
check-public = Це тест `/durak check`, а не гра. Його можна видалити.
check-press = **Натисніть цю кнопку, щоб завершити перевірку.**
check-not-pressed = Спільну кнопку не натиснули протягом хвилини.
check-passed = Усе працює
check-failed = Не пройдено перевірок: { $count }
check-paste = Для повідомлення про помилку скопіюйте це. Секретів тут немає.
check-no-emoji = Бот не завантажив свої емодзі, тому карти підписано текстом. Причина є в його журналі.
check-thread-left = Лишилася порожня гілка. Щоб видалити її, потрібен дозвіл «Керувати гілками».
check-step-member = Участь у сервері та дозволи
check-step-emoji = Емодзі
check-step-hand = Найбільша рука
check-step-follow-up = Відкладена відповідь
check-step-token = Оновлення руки
check-step-file = Надсилання файлу
check-step-reply = Стіл як відповідь
check-step-reply-edit = Його зміна через канал
check-step-press = Особиста відповідь на спільну кнопку
check-no-server = Бот тут не є учасником, тому грає лише через відповіді.
check-step-post = Надсилання зображення
check-step-edit = Його зміна
check-step-delete = Його видалення
check-step-thread = Гілка

## Moderation

mod-ask =
    { $action ->
        [ban] Прибрати { $target } зі столів, із турнірів і таблиць цього сервера? Розпочату партію буде дограно.
        [unban] Знову пустити { $target } за столи й у таблиці?
        [void-game] Анулювати партію { $target }? Рейтинг буде перераховано без неї.
        [unvoid-game] Знову зарахувати партію { $target }?
        [void-player] Анулювати партії { $target } для всіх, хто в них грав? Партій: { $games }.
        [unvoid-player] Знову зарахувати партії { $target }? Партій: { $games }.
        [reset] Повернути всім рейтинг 1000? Партії, повтори й минулі місяці залишаться.
        [reset-again] Повернути скидання після партії { $target }?
       *[other] Скасувати скидання після партії { $target }?
    }
mod-game-durak =
    { $count ->
        [0] Дурня не було.
        [1] Дурень: { $names }
       *[other] Дурні: { $names }
    }
mod-void-anyway = З цих партій у будь-якому разі анульовані з іншої причини: { $games }.
mod-action =
    { $action ->
        [ban] Заборона для { $target }
        [unban] Знято заборону з { $target }
        [void-game] Анульовано партію { $target }
        [unvoid-game] Знову зараховано партію { $target }
        [void-player] Анульовано партії { $target }
        [unvoid-player] Знову зараховано партії { $target }
        [reset] Рейтинг скинуто після партії { $target }
        [unreset] Скасовано скидання після партії { $target }
        [export] Вивантажено результати
        [tournament] Відкрито турнір
       *[other] Скасовано турнір
    }
mod-no-change =
    { $action ->
        [ban] Цьому учасникові вже заборонено грати.
        [unban] Цей учасник не має заборони.
        [void-game] Цю партію вже анульовано.
        [unvoid-game] Цю партію не анульовано.
        [void-player] Партії цього гравця тут уже анульовано, або їх немає.
        [unvoid-player] Партії цього гравця не анульовано. Для однієї партії вкажіть її номер.
        [reset] Від початку рейтингу ще не зіграно жодної партії.
        [undo] Це вже скасовано.
       *[other] Такого скидання немає, скасовувати нічого.
    }
mod-game-or-player = Вкажіть щось одне: `game` або `player`.
mod-cancelled = Нічого не змінилося.
mod-recounting = Таблиці оновляться зараз, а на великому сервері за кілька хвилин.
mod-erased = (дані стерто)
mod-log-title = Журнал модераторів
mod-log-empty = Поки нічого не було.
mod-workbook = Таблиця й результати для Excel та інших електронних таблиць.
mod-no-workbook = Книга Excel завелика, або її не вдалося створити. Відкрийте файли CSV через «Дані», «З тексту».
mod-board-file = Таблиця за весь час у CSV.
mod-results-file = Результати в CSV: по рядку на кожного гравця в кожній партії. Для Excel візьміть файл XLSX.
mod-too-large = Результати завеликі для Discord. Попросіть копію в оператора бота.

## Tournaments

tournament-title = Турнір
tournament-timing =
    { $phase ->
        [coming] Початок { $when }
        [running] Кінець { $when }
        [ending] Час вийшов. Дограються останні партії.
        [finished] Турнір завершено.
       *[other] Турнір скасовано.
    }
tournament-about = { $minutes } хв · столи на { $size }
tournament-players = Учасників: { $count }
tournament-points = Вихід +2, перше місце з трьох чи чотирьох +3, нічия +1. 🔥 Удвічі після двох виходів поспіль. За рівності вище той, хто рідше був дурнем, далі хто раніше набрав.
tournament-durak = 🤡 Головний дурень: { $name } (×{ $count })
tournament-alt = П’єдестал: { $names }
tournament-score = Очки: **{ $points }**
tournament-entered =
    { $early ->
        [yes] Ви берете участь. Початок { $when }: ми вас покличемо, треба буде натиснути «Я тут».
       *[no] Ви берете участь. Карти з’являться тут { $when }.
    }
tournament-status =
    { $state ->
        [active] Шукаємо вам стіл…
        [busy] Стіл знайдемо, коли дограєте іншу партію.
        [paused] Ви на паузі.
       *[other] Ви тут? Натисніть «Грати».
    }
tournament-streak = 🔥 Наступний вихід принесе вдвічі більше.
tournament-dozing = Повідомлення більше не оновлюється. Натисніть «Грати».
tournament-pause-later = Пауза почнеться після цієї партії.
tournament-opened = Турнір відкрито. `/durak tournament` поверне його й цю панель униз каналу.
tournament-only-one = На сервері вже є турнір. Новий можна відкрити після його останньої партії.
tournament-ask-cancel = Скасувати турнір? Розпочаті партії буде дограно, титулів ніхто не отримає. **Повернути його буде неможливо.**
watch-nothing = Зараз ніхто не грає. Наступна партія з’явиться тут.
watch-dozing = Натисніть кнопку, щоб дивитися далі.

## Puzzles

puzzle-title =
    { $kind ->
        [daily] Задача { $number }
       *[practice] Розминка { $number }
    }
puzzle-opponent = Суперник: { $cards }
puzzle-goal = Виграйте. Нічиєї замало.
puzzle-lead = **Знайдіть виграшний хід**
puzzle-bout =
    { $taken ->
        [yes] Суперник узяв.
       *[no] Бито.
    }
puzzle-taking = Суперник бере.
puzzle-wrong =
    { $end ->
        [draw] Так вийде нічия
       *[loss] Так ви програєте
    }
puzzle-refutation = За найкращої гри буде так:
puzzle-turn =
    { $who ->
        [you] Ви: { $moves }
       *[other] Суперник: { $moves }
    }
puzzle-move =
    { $kind ->
        [attack] ⚔️{ $card }
        [beat] 🛡️{ $card }
        [take] беру
       *[other] пас
    }
puzzle-solved = Розв’язано!
puzzle-streak = Задач дня поспіль: **{ $days }**
puzzle-next = Наступна { $when }.
puzzle-shared = Цим результатом ви вже поділилися.
puzzle-not-shared = Тут Discord дозволяє боту відповідати лише особисто. Поділіться з іншого чату.
