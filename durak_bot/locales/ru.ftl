### Russian, model-written. Names are never declined and verbs stay in the present, so no gender is guessed.

language-name = Русский
rank-index =
    { $rank ->
        [J] В
        [Q] Д
        [K] К
       *[A] Т
    }
list-or = { $others } или { $last }
nameless = Игрок
computer-name =
    { $number ->
        [1] Лиса
        [2] Медведь
        [3] Волк
        [4] Заяц
        [5] Ворона
        [6] Щука
       *[7] Ёж
    }

## Commands: at most 100 characters each

command-durak = Игра в дурака
command-start = Открыть стол в этом канале
command-start-preset = По каким правилам играть (по умолчанию — по правилам сервера)
command-start-pace = Сколько времени даётся на ход
command-start-seats = Раздать карты сразу, как сядет столько игроков
command-start-rated = Идёт ли партия в рейтинг (по умолчанию: да)
command-challenge = Вызвать кого-нибудь на партию вдвоём
command-challenge-player = Кого вызвать
command-tables = Показать столы на этом сервере
command-hand = Показать ваши карты заново
command-table = Вернуть стол в конец канала
command-leave = Выйти из-за стола; во время партии это поражение
command-stop = Предложить остановить партию. Нужно согласие всех за столом
command-help = Научиться играть
command-stats = Узнать, кто здесь дурак
command-stats-player = Показать профиль этого игрока
command-puzzle = Решить сегодняшнюю задачу
command-tournament = Открыть турнир-арену или управлять текущим
command-tournament-minutes = Сколько минут он идёт (по умолчанию 45)
command-tournament-starts-in = Через сколько минут начало (по умолчанию 3)
command-tournament-table-size = Игроков за столом (по умолчанию 2)
command-tournament-pace = Время на ход (по умолчанию быстрый темп)
command-mod = Порядок: запреты, аннулирование партий, сброс
command-mod-ban = Убрать участника со столов и из таблиц
command-mod-unban = Снять с участника запрет
command-mod-member = Кто
command-mod-void = Аннулировать партию или все партии игрока
command-mod-unvoid = Снова засчитать аннулированные партии
command-mod-game = Номер партии, как в /durak replay
command-mod-player = Все партии этого игрока
command-mod-reset = Начать рейтинг заново, сохранив историю
command-mod-undo = Отменить последний сброс
command-mod-export = Скачать таблицу и результаты для Excel и в CSV
command-mod-log = Журнал действий модераторов
command-replay = Посмотреть сыгранную партию в открытую
command-replay-game = Номер партии или имя игрока (по умолчанию — ваша последняя)
command-privacy = Посмотреть, скачать или стереть данные о вас
command-settings = Настроить правила, каналы и язык на этом сервере
command-check = Проверить, работает ли здесь бот (на сервере нужно «Управлять сервером»)
preset-classic = Подкидной
preset-transfer = Переводной
preset-teams = Командный
preset-quick = Быстрый (24 карты)
preset-choose = Выбрать готовые правила
preset-replaces = Эти правила отменяют: { $rules }
pace-normal = Обычный: минута на ход
pace-fast = Быстрый: 20 секунд на ход
pace-slow = Медленный: сутки на ход, в ветке

## Buttons

button-join = Сесть
button-leave = Выйти
button-rules = Правила
button-add-bot = + Бот
button-remove = Убрать
button-deal = Раздать
button-ready = Я здесь
button-fair = Честно?
button-team =
    { $team ->
        [0] Синие
       *[1] Оранжевые
    }
button-shuffle = Жребий
button-thread = Играть в новой ветке
button-private = Играть с ботами
button-go = Перейти
button-accept = Принять
button-decline = Отказаться
button-take-back = Отозвать
button-table = Места и гости
button-invite-only = Для своих
button-rated = Рейтинг
button-call-role = Звать или нет
button-make-role = Создать
button-delete-role = Удалить
button-more = Ещё
button-stop = Остановить
button-agree-to-stop = Остановить партию
button-help = Как играть
button-new-table = Новый стол
button-my-hand = Мои карты
button-take = Беру
button-done = Бито
button-done-taking = Пас
button-hint = Совет
button-review = Разбор
button-winning-line = Путь к победе
button-refresh = 🔄
button-stay = Остаться
button-forfeit = Сдаться
button-im-back = Я здесь
button-claim = Засчитать партию
button-yes = Да
button-no = Нет
button-rematch = Реванш
button-replay = Просмотр
button-record = Скачать запись
button-download = Скачать
button-erase = Стереть
button-erase-confirm = Стереть навсегда
button-cancel = Отмена
button-try-again = Ещё раз
button-restart = Сначала
button-another = Ещё задачу
button-share = Поделиться
button-try-it = Решить сегодняшнюю
button-all-games = Все партии { $name }
button-enter = Участвовать
button-pause = Пауза
button-watch = Смотреть
button-play = Играть
button-next-table = Другой стол
button-cancel-tournament = Отменить его
button-my-place = Моё место
button-confirm = Да, выполнить
button-undo = Отменить
button-keep-data = Не стирать
button-back = ‹ Назад
button-next = Дальше ›
button-meaning =
    { $kind ->
        [beat] Бью { $target }
        [transfer] Перевожу
        [show] Показываю
       *[attack] Хожу
    }
menu-meanings = Как сыграть…
menu-sets = Несколько карт сразу…

## The lobby

lobby-title =
    { $game ->
        [1] Дурак
       *[other] Дурак · партия { $game }
    }
lobby-host = ведёт стол
lobby-losses = 🤡 × { $count }
lobby-ready = Ждём, когда { $host } нажмёт **Раздать**.
lobby-filling = Занято мест: **{ $taken } из { $seats }**. Когда сядут все, карты раздадутся сами.
lobby-dealing = **Все места заняты.** Раздача { $when }.
lobby-asking = Перед раздачей ждём ответа: { $names }. Ожидание закончится { $when }.
lobby-invited = Приглашены: { $mentions }
lobby-old-rules = Правила сервера изменились. Реванш идёт по правилам прошлой партии, а `/durak start` возьмёт новые.
lobby-dozing = Это сообщение больше не обновляется, но кнопки работают.
summary-turn = { $seconds } с на ход
summary-invite-only = только для своих
challenge-line = { $mention }, { $name } вызывает вас на партию.
challenge-lapses = Вызов истекает { $when }.
setup-title = Места и гости
setup-seats =
    { $seats ->
        [0] До 8 мест, раздаёте вы
       *[other] Мест: { $seats }, раздача сама
    }
setup-turn =
    { $seconds ->
        [0] Время на ход: по темпу
       *[other] { $seconds } с на ход
    }
setup-invite = Пригласить…
more-title = Что вы хотите сделать?
tables-title = Столы
tables-none = Открытых столов нет. `/durak start` откроет новый.
tables-tournament = Открыт турнир
tables-more = Не показано ещё: { $count }
tables-state =
    { $state ->
        [yours] Ваш стол
        [open] **Свободных мест: { $free }**
        [challenge] **Вас вызывают**
        [playing] Идёт игра
       *[closed] Для вас места нет
    }
elsewhere-none = Введите `/durak start` в другом канале или ветке.
call-role-on = Теперь у вас роль { $role }: вас позовут, когда за столом не хватает игроков. Чтобы отказаться, нажмите ещё раз.
call-role-off = Больше вас не будут звать за стол.
lobby-outgrown = Когда игроков семь или больше, в колоде 52 карты.
obstacle-too-few = Нужен второй игрок или бот.
obstacle-too-many = Эта колода ({ $deck }) рассчитана не больше чем на { $most } игроков. Возьмите колоду побольше или освободите место.
obstacle-team-seats = Для команд нужно 4, 6 или 8 игроков.
obstacle-team-sizes = Команды должны быть равными. Смените сторону или бросьте жребий.
obstacle-team-neighbours = В командной игре нельзя, чтобы подкидывали только соседи. Измените одно из двух.
seat-taken = Вы за столом. После раздачи здесь появятся ваши карты.
seat-ready = **Сейчас раздача.** Нажмите «Я здесь», иначе место освободится { $when }.
seat-host = Стол ведёте вы. Нажмите **{ $deal }**, когда все сядут, или **{ $add_bot }**, чтобы играть сразу.
seat-challenger = Ждём, когда { $mention } примет вызов. Тогда здесь появятся ваши карты.
seat-gone = Вы больше не за этим столом.
seat-gone-why = Вы вышли, вас убрали или вы не успели нажать «Я здесь». На результаты это не влияет.
seat-you = Вы
one-moment = Секунду…
seat-handed-over = Вы сдались, это поражение. За вас доиграет компьютер.
remove-whom = Кого убрать из-за стола?
remove-lasts = Вернуться за этот стол и на реванши можно будет только по приглашению.
remove-nobody = За столом только вы.
rules-title = Правила
rules-change = Изменить правило…
rules-fixed = До раздачи их может менять тот, кто ведёт стол. Объяснения — в `/durak help`.
thread-title = Дурак · { $name }
thread-opened = Ваш стол открыт: { $thread }
fair-title = Честная раздача
fair-seal =
    Тасовка запечатана заранее, так что бот не может подобрать карты. Вот её печать:
    `{ $seal }`
    После партии эта кнопка покажет подходящий к ней ключ.
fair-seed =
    Карты перетасованы по этому ключу:
    `{ $seed }`
    Его SHA-256 — печать, которая была у стола до раздачи, значит, карты не подбирали:
    `{ $seal }`
    `durak-bot verify` проверит всю раздачу по записи из `/durak replay`.

## Options: the name, then for each value its label and its line (at most 100 characters)

option-deck = Колода
option-deck-36 = 36
option-deck-36-about = От шестёрок до тузов, до 6 игроков.
option-deck-24 = 24
option-deck-24-about = От девяток до тузов: быстрая игра, до 4 игроков.
option-deck-52 = 52
option-deck-52-about = От двоек до тузов, до 8 игроков.
option-transfer = Перевод
option-transfer-off = нет
option-transfer-off-about = Можно только отбиваться или брать.
option-transfer-card = картой
option-transfer-card-about = Карта того же достоинства переводит ход дальше.
option-transfer-show = показом
option-transfer-show-about = Ход переводит карта того же достоинства. Козырь достаточно показать, один раз.
option-teams = Команды
option-teams-false = нет
option-teams-false-about = Каждый сам за себя.
option-teams-true = да
option-teams-true-about = Две команды по 2, 3 или 4 игрока, сидят через одного.
option-throwers = Кто подкидывает
option-throwers-all = все
option-throwers-all-about = Подкидывать могут все соперники.
option-throwers-neighbours = соседи
option-throwers-neighbours-about = Подкидывают только соседи того, кто отбивается.
option-throwers-attacker = только ходящий
option-throwers-attacker-about = Подкидывает только тот, кто ходит.
option-throw_order = Когда подкидывают
option-throw_order-attacker_first = после ходящего
option-throw_order-attacker_first-about = Остальные ждут, пока спасует тот, кто ходит.
option-throw_order-together = сразу
option-throw_order-together-about = Никто не ждёт: кто успел, тот и подкинул.
option-pile_on = Вдогонку
option-pile_on-true = да
option-pile_on-true-about = После «беру» ещё можно подкидывать.
option-pile_on-false = нет
option-pile_on-false-about = «Беру» сразу заканчивает заход.
option-five_until_discard = Первый отбой
option-five_until_discard-false = шесть
option-five_until_discard-false-about = С самого начала до шести карт за заход.
option-five_until_discard-true = пять
option-five_until_discard-true-about = До первого отбоя не больше пяти карт за заход.
option-first_attacker = Первый ход
option-first_attacker-left_of_dealer = слева
option-first_attacker-left_of_dealer-about = Первым ходит игрок слева от сдающего.
option-first_attacker-lowest_trump = у кого младший козырь
option-first_attacker-lowest_trump-about = Первым ходит игрок с младшим козырем.
option-first_attacker-right_of_dealer = под дурака
option-first_attacker-right_of_dealer-about = Первым отбивается сдающий, то есть прошлый дурак.
option-draws = Ничья
option-draws-true = да
option-draws-true-about = Если карты кончились у всех сразу, дурака нет.
option-draws-false = нет
option-draws-false-about = Если карты кончились у всех сразу, дурак — тот, кто отбивался.
option-redeal = Пересдача
option-redeal-false = нет
option-redeal-false-about = Играется любая раздача.
option-redeal-true = да
option-redeal-true-about = Пересдача, если у кого-то пять карт одной масти.
option-spades = Пики
option-spades-false = как любая масть
option-spades-false-about = Пику бьёт козырь, как и любую другую масть.
option-spades-true = пики пиками
option-spades-true-about = Пику бьёт только старшая пика, а козырь другой масти — нет.
option-pace = Темп
option-pace-normal = обычный
option-pace-normal-about = 60 секунд, чтобы ходить или отбиваться, 20 — чтобы подкинуть.
option-pace-fast = быстрый
option-pace-fast-about = 20 секунд, чтобы ходить или отбиваться, 8 — чтобы подкинуть.
option-pace-slow = медленный
option-pace-slow-about = Сутки, чтобы ходить или отбиваться, час — чтобы подкинуть. Только в ветках.
option-quick_pass = Автопас
option-quick_pass-true = да
option-quick_pass-true-about = Если подкинуть нечего, пас ставится сам. Остальным это видно.
option-quick_pass-false = нет
option-quick_pass-false-about = Все пасуют сами и ничем себя не выдают.
option-level = Как играют боты
option-level-easy = Слабые боты
option-level-easy-about = Ошибаются, как новички
option-level-normal = Обычные боты
option-level-normal-about = Играют толково
option-level-hard = Сильные боты
option-level-hard-about = Помнят все карты и не подглядывают
option-summary =
    { $option ->
       *[deck-36] 36 карт
        [deck-24] 24 карты
        [deck-52] 52 карты
        [transfer-card] переводной
        [transfer-show] переводной с показом
        [teams-true] командами
        [throwers-neighbours] подкидывают соседи
        [throwers-attacker] подкидывает только тот, кто ходит
        [throw_order-together] подкидывают все сразу
        [pile_on-false] без карт вдогонку
        [five_until_discard-true] первый отбой — пять
        [first_attacker-lowest_trump] ходит младший козырь
        [first_attacker-right_of_dealer] ход под дурака
        [draws-false] без ничьих
        [redeal-true] с пересдачей
        [spades-true] пики пиками
        [pace-normal] обычный темп
        [pace-fast] быстрый темп
        [pace-slow] медленный темп
        [quick_pass-false] без автопаса
    }

## The game, as told on the table and in hands

story-stock = Козырь { $trump } · в колоде **{ $stock }**
story-stock-short = { $trump } колода **{ $stock }**
story-dealt =
    { $who ->
        [you] Сдавали вы
       *[other] Сдаёт { $name }
    }
story-took =
    { $who ->
        [you] Вы взяли { $count }.
       *[other] { $name } берёт { $count }.
    }
story-beaten = Бито.
story-drew = Добор: { $cards }
story-out =
    { $count ->
        [1] { $names } выходит.
       *[other] { $names } выходят.
    }
story-taking =
    { $who ->
        [you] Вы берёте.
       *[other] { $name } берёт.
    }
story-unrated = Без рейтинга: ранняя сдача ({ $names }).
story-waiting =
    { $stage ->
        [lead] Ходит { $names }
        [defend] { $names } отбивается
       *[add]
            { $count ->
                [1] { $names } подкидывает
               *[other] Ждём: { $names }
            }
    }
story-deadline = Время выйдет { $when }.
story-thinking = Компьютер думает.
story-move =
    { $kind ->
        [lead] { $name } ходит с { $card }
        [attack] { $name } подкидывает { $card }
        [beat] { $name } бьёт { $target } картой { $card }
        [transfer] { $name } переводит: { $card }
        [show] { $name } показывает { $card }
       *[take] { $name } берёт
    }
notice-left = { $name } сдаётся, доиграет компьютер.
notice-away = 💤 { $name } не отвечает, играет компьютер.
notice-timeout = ⏰ { $name }: время вышло.
notice-own-timeout = ⏰ Ваше время вышло.
table-is-here = Стол здесь: { $url }
ping = { $mention }, ваш ход.
ping-ready = { $mentions }, сейчас раздача. Нажмите **Я здесь** за { $seconds } секунд, чтобы остаться за столом.
ping-role = { $mention }, за столом ждут игроков.
ping-invited = { $mentions }, вас зовут сыграть в дурака. Место за вами.
table-dozing = Игра продолжается у игроков. Нажмите **{ $my_hand }**, чтобы стол снова появился здесь.
stop-asked =
    { $how ->
        [hand] За остановку: { $names } ({ $votes } из { $needed })
        [button] За остановку игры: { $names } ({ $votes } из { $needed }). Чтобы согласиться, нажмите **Ещё** на столе.
       *[command] За остановку игры: { $names } ({ $votes } из { $needed }). Чтобы согласиться, введите `/durak stop`.
    }
stop-done = Стол закрыт.

## The hand

prompt-lead = **Ходите с любой карты**
prompt-defend =
    { $can ->
        [yes]
            { $transfer ->
                [yes] **Бейте или переводите**
               *[no] **Отбивайтесь или берите**
            }
       *[no]
            { $transfer ->
                [yes] **Переводите или берите**
               *[no] Не отбиться: **берите**
            }
    }
prompt-add =
    { $can ->
        [yes] **Подкиньте** или «{ $done }»
       *[no] Подкинуть нечего: **{ $done }**
    }
prompt-choose = **Как сыграть** { $card }**?**
hand-also = Ещё у вас: { $cards }
note-bout = Карт под бой: { $played } из { $limit }
note-out = Вы вышли!
note-leave = **Сдаться? Это поражение.**
note-lapsed = ⏰ Время вышло. Ещё раз — и за вас сядет компьютер.
note-short-clock = ⏰ Времени меньше, пока не сходите.
note-away = 💤 За вас играет компьютер. Не вернётесь до конца партии — проиграете.
note-dozing = Эти карты больше не обновляются. Нажмите { $refresh }.
lesson-aim = Избавьтесь от всех карт.
lesson-lead = Начните с мелких, { $trump } берегите
lesson-beat = Старшей в масть или козырем { $trump }
lesson-beat-trump = Бьёт только старший козырь.
lesson-beat-spade = Бьёт только старшая пика.
lesson-add = Подкидывают по достоинству.
lesson-transfer = ↪ переводит ход дальше.

## The end

result-durak =
    { $count ->
        [1] { $names } остаётся в дураках!
       *[other] { $names } остаются в дураках!
    }
result-draw = Ничья: дурака нет.
result-stalled = Ничья: шестьдесят заходов подряд карты только брали.
result-cut-short =
    { $why ->
        [stopped] Партия остановлена: { $names }
        [deserted] Все оставшиеся пропали разом
       *[unreachable] Бот потерял этот канал
    }
result-void = Тем, кто остался, партия не засчитана.
result-yours =
    { $fate ->
        [durak] Вы остались в дураках!
        [safe] Вы вышли!
        [spared] Вы не в дураках!
        [void] Эта партия вам не засчитана.
        [left] Вы сдались, это поражение.
        [away] Вы не вернулись до конца партии, это поражение.
       *[draw] Ничья: дурака нет.
    }
result-forfeit =
    { $how ->
        [left] { $names } { $count ->
            [1] сдаётся
           *[other] сдаются
        }, а это поражение.
       *[away] { $names } не за столом в конце партии, а это поражение.
    }
result-last-bout = Последний заход
result-held = Осталось на руках: { $cards }
result-fool = 🤡 в дураках
result-hints = 💡 советы: { $names }
result-no-hints = без советов
result-early = Для оставшихся без рейтинга: сдача в первых трёх заходах ({ $names }).
result-epaulettes =
    { $count ->
        [1] 🎖️ погон: { $cards }
       *[other] 🎖️ погоны: { $cards }
    }
result-score =
    { $games ->
        [one] Кто сколько раз в дураках за { $games } партию: { $score }
        [few] Кто сколько раз в дураках за { $games } партии: { $score }
       *[many] Кто сколько раз в дураках за { $games } партий: { $score }
    }
closed-stopped = Игра остановлена, результат не засчитан. Кто остановил: { $names }.
closed-idle = Карты так и не раздали, стол закрыт. `/durak start` откроет новый.
closed-challenge =
    { $how ->
        [declined] Вызов отклонён: { $mention }.
        [lapsed] Вызов для { $mention } истёк.
       *[withdrawn] Вызов отозван.
    }
closed-deserted =
    { $dealt ->
        [yes] Все пропали разом, поэтому партия не засчитана.
       *[no] Все разошлись, стол закрыт.
    }
closed-unreachable = Бот потерял этот канал, поэтому партия не засчитана.

## Moves that the rules refuse

illegal-malformed = Такого хода нет.
illegal-game-over = Партия окончена.
illegal-not-in-game = Вы уже вышли.
illegal-not-held = У вас нет карты { $card }.
illegal-not-leader = Сейчас ходит { $attacker }.
illegal-not-thrower = В этом заходе вы не подкидываете.
illegal-attacker-first = Подкинуть можно, когда { $attacker } спасует.
illegal-passed = Вы уже спасовали. Подкинуть снова можно после чужой карты, если только карты не берут.
illegal-limit = Больше подкидывать нельзя: предел в этом заходе — { $limit }.
illegal-rank = Подкинуть можно только { $ranks }: такое достоинство должно быть на столе.
illegal-too-early = Пасовать можно, когда всё побито или карты берут.
illegal-no-cards = Вам нечего подкидывать.
illegal-not-defender = Это может только тот, кто отбивается: { $defender }.
illegal-gave-up = Вы уже берёте эти карты.
illegal-nothing-to-beat = На столе нет непобитых карт.
illegal-not-unbeaten = Карту { $target } бить не нужно.
illegal-too-low =
    { $needs ->
        [trump] { $card } не бьёт { $target }: нужен старший козырь.
        [spade] { $card } не бьёт { $target }: здесь пики бьют только старшими пиками.
       *[any] { $card } не бьёт { $target }: нужна старшая карта той же масти или козырь.
    }
illegal-no-transfers = За этим столом не переводят.
illegal-already-beating = Когда карта уже побита, переводить поздно.
illegal-transfer-rank = Перевести можно только картой того же достоинства, что и { $target }.
illegal-transfer-limit = Следующему игроку нельзя дать столько карт.
illegal-no-showing = За этим столом для перевода карту надо положить, а не показать.
illegal-not-trump = Показом переводит только козырь.
illegal-shown = Карту { $card } уже показывали. Каждую можно показать раз за партию.

## Other refusals

refused-needs-server = Это есть только на сервере, куда [добавили бота]({ $url }). Здесь `/durak start` открывает партии без рейтинга.
refused-permission = Боту нужно право в этом канале: { $permissions }.
refused-cannot-post = Discord не даёт боту писать сюда. Проверьте его права «Просматривать канал» и «Отправлять сообщения».
refused-private-thread = Бот не может писать в эту приватную ветку, пока его не добавят. Упомяните его здесь через @ и повторите.
refused-locked-thread = Эта ветка заблокирована, и бот не может в неё писать. Попросите модератора разблокировать её или выберите другой канал.
refused-voice-chat = Бот не может писать в чат этого голосового канала. Дайте ему здесь право «Подключаться» или выберите текстовый канал.
refused-not-a-member = На этом сервере есть команды бота, но нет самого бота. Тот, у кого есть право «Управлять сервером», может [добавить его]({ $url }).
refused-too-often = Вы только что сделали это несколько раз. Повторите через минуту.
refused-check-over = Эта проверка закончена. `/durak check` начнёт новую.
refused-channel = На этом сервере столы открывают только здесь: { $channels }.
refused-occupied = В этом канале уже есть стол: { $url }
refused-slow-in-channel = Медленная партия может идти днями, поэтому её играют в ветке.
refused-too-fast = Слишком быстро. Подождите немного и нажмите ещё раз.
refused-too-many-tables = Вы открыли много столов. Повторите через полминуты.
refused-no-threads = Здесь нельзя создать ветку. Попробуйте другой канал.
refused-thread-opened = Ваша ветка уже открыта.
refused-no-table = В этом канале нет стола. `/durak start` откроет его.
refused-only-a-tournament = В этом канале у вас нет стола. Открыт турнир: { $url }
refused-unknown-table = Этого стола больше нет. `/durak start` откроет новый.
refused-unknown-button = Эта кнопка устарела.
refused-unknown-command = Эта команда изменилась. Перезапустите Discord и повторите.
refused-closed = Этот стол закрыт. `/durak start` откроет новый.
refused-game-over = Эта партия окончена.
refused-already-dealt = За этим столом карты уже розданы.
refused-not-dealt = Карты ещё не розданы.
refused-already-seated = Вы уже за этим столом.
refused-not-seated = Вы не за этим столом.
refused-bystander = Вы не играете в этой партии.
refused-left = Вы сдались в этой партии, за вас играет компьютер.
refused-claim = Засчитать партию можно, только когда все остальные сдались, и не в командной игре.
refused-already-out = У вас уже нет карт, выходить незачем. Ваш результат сохранится.
refused-already-removed = Этого игрока уже нет за столом.
refused-full = Все места заняты: их за столом { $most }.
refused-not-host =
    { $pace ->
        [slow] Это может только тот, кто ведёт стол. После суток его молчания стол перейдёт к гостю.
       *[other] Это может только тот, кто ведёт стол. После десяти минут его молчания стол перейдёт к гостю.
    }
refused-forced-private = Здесь Discord показывает ответы бота только вам, поэтому никто не сможет сесть. Сервер может разрешить внешние приложения или добавить бота.
refused-slow-without-bot = Медленный темп возможен только на сервере с ботом: здесь он не сможет позвать игрока сделать ход. Выберите другой темп.
refused-slow-turn = В медленном темпе на ход даются сутки. Сначала смените темп в правилах.
refused-removed = Вас убрали из-за этого стола, и на его реванши это тоже распространяется.
refused-invite-only = Этот стол только для своих. Пригласить вас может тот, кто его ведёт.
refused-not-first-host = Менять список гостей может только { $host }. Свой стол откроет `/durak start`.
refused-seats-held = Оставшиеся места держат для тех, кого пригласили за этот стол.
refused-too-few-seats = Уже занято мест: { $seats }. Сначала уберите кого-нибудь или выберите больше.
refused-hosting-too-many = Вести можно не больше { $most } столов сразу. Сначала доиграйте или покиньте один из них: { $channels }
refused-thread-permission = У вас нет права открывать здесь ветки, поэтому и бот не станет. Открытые столы покажет `/durak tables`.
refused-too-many-threads = Вы только что открыли несколько веток. Играйте в одной из них или повторите через десять минут.
refused-challenge-self = Себя вызвать нельзя. Чтобы играть без соперника, введите `/durak start` и добавьте бота.
refused-challenge-bot = Бот не может принять вызов. Чтобы играть с компьютером, введите `/durak start` и добавьте бота.
refused-cannot-come = Этот человек не видит этого канала или не может играть на этом сервере.
refused-challenge-fixed = Отправленный вызов нельзя изменить. Отзовите его и введите `/durak start`.
refused-own-challenge = Это ваш собственный вызов. Дождитесь ответа или отзовите его.
refused-not-challenged = Этот вызов не для вас.
refused-challenge-declined = Ваш вызов отклонили, и повторить его можно через сутки. Этот человек может вызвать вас или сесть за ваш стол: `/durak start`.
refused-challenge-again = Вы вызывали этого человека меньше часа назад. Он может вызвать вас или сесть за ваш стол: `/durak start`.
refused-challenges-sent = За последний час не принято ваших вызовов: { $most }. Повторите позже или откройте стол: `/durak start`.
refused-challenges-received = Этому человеку пока хватит вызовов. Повторите позже или откройте стол: `/durak start`.
refused-no-call-role = На этом сервере нет роли, чтобы звать игроков. Её создают в `/durak settings`.
refused-call-role = Бот не смог изменить эту роль. Причину видно в `/durak settings`.
refused-no-own-game = За последние 30 дней у вас нет такой партии вне серверов. `/durak start` откроет стол.
refused-not-manager = Для этого нужно право «Управлять сервером».
refused-not-organiser = Для турнира нужно право «Управлять событиями» или «Управлять сервером». Попросите модератора или откройте стол: `/durak start`.
refused-tournament-on = Турнир уже открыт, участвовать можно здесь: { $url }
refused-tournament-over = В этом турнире новых партий не будет. Стол можно открыть через `/durak start`.
refused-tournament-full = Мест нет: в турнире не больше { $most } участников. Можно смотреть.
refused-not-entered = Вы не участвуете в этом турнире.
refused-banned = Модераторы этого сервера запретили вам играть в дурака. Снять запрет могут только они.
refused-needs-52 = Когда игроков { $seats }, нужна колода в 52 карты.
refused-old-bout = Тот заход уже закончился, ход не сделан.
refused-new-cards = На столе новые карты, поэтому пас не засчитан. Посмотрите ещё раз.
refused-slip = Кнопки только что сдвинулись, ход не сделан. Нажмите ещё раз.
refused-stop = Остановить партию могут все её игроки вместе или тот, кто не играет и имеет право «Управлять сообщениями».
refused-no-result = За тем столом партию не доиграли.
refused-rematch-bystander = Реванш — для игроков той партии. `/durak start` откроет новый стол.
refused-rematch-moved = Реванш идёт в { $thread }.
refused-no-such-game = На этом сервере нет такой сыгранной партии. Выберите из списка.
refused-rated-hint = Советы есть только в партиях без рейтинга.
error-storage = Не удалось сохранить, ничего не изменилось. Повторите чуть позже.
error-bug = У нас что-то сломалось. `/durak hand` покажет, что сейчас в игре.
error-refused = Discord отклонил ответ бота. Управляющий сервером может разобраться с помощью `/durak check`.
busy = Бот занят другими такими же запросами. Повторите чуть позже.
busy-with-yours = Бот ещё занят вашим прошлым запросом. Ответ скоро будет.
permission-view_channel = Просматривать канал
permission-send_messages = Отправлять сообщения
permission-send_messages_in_threads = Отправлять сообщения в ветках
permission-attach_files = Прикреплять файлы
permission-create_public_threads = Создавать публичные ветки

## Pictures: a role has room for about 11 letters

picture-trump = Козырь
picture-discards = Бито
picture-attacker = ходит
picture-thrower = подкидывает
picture-defender = отбивается
picture-taking = берёт
picture-passed = пас
picture-out = вне игры
picture-beaten = Бито
picture-took = { $name } берёт
picture-title =
    { $count ->
        [0] Ничья
        [1] Дурак!
       *[other] В дураках!
    }
picture-greatest-durak = Главный дурак
picture-epaulettes = С погонами
picture-table-alt = Козырь { $trump }, колода ({ $stock }). { $seats }. Ходит { $attacker }, отбивается { $defender }. Карты: { $cards }
picture-closing-alt = В дурацком колпаке: { $names }

## Help

help-aim-title = Не останьтесь в дураках
help-aim =
    Каждый получает шесть карт и старается от них избавиться. Победителя нет: кто последним останется с картами, тот и дурак.
    Одну карту кладут открытой под колоду, её масть — **козырь**. Здесь козыри золотые.
help-start = **Чтобы сыграть, введите `/durak start`.** За стол можно позвать друзей или посадить бота.
help-beat-title = Отбиваться или брать
help-beat =
    Ходят с любой карты на игрока слева, а тот отбивается.
    Карту бьёт **старшая той же масти** или **любой козырь**. Козыря бьёт только старший козырь.
    Если не отбиться или не хочется, нажмите **Беру** и заберите всё со стола.
help-add-title = Подкидывание
help-add =
    Подкидывать можно карты того **достоинства, что уже есть на столе**: всего до шести и не больше, чем было карт у того, кто отбивается. Если подкидывать не будете, нажмите **Бито** или **Пас**.
help-transfer-title = Перевод
help-transfer =
    Пока вы ничего не побили, можно положить карту **того же достоинства** со знаком ↪, и отбиваться будет следующий игрок. У него должно хватать на это карт.
    { $show ->
        [yes] Козырем того же достоинства можно побить, перевести или просто **показать** его и оставить себе. Каждую карту показывают раз за партию.
       *[no] Козырем того же достоинства можно и побить, и перевести.
    }
help-end-title = После захода
help-end =
    Если всё побито, карты уходят в отбой, и ходит тот, кто отбился. Кто взял, пропускает ход. Потом все добирают до шести, начиная с того, кто ходил.
    Когда колода кончилась, игрок без карт выходит. Дурак, которого добили самыми младшими некозырными картами, носит их как **погоны**.
help-teams = В командной игре на своих не ходят, а команда спасена, когда вышли все её игроки.
help-tips-title = Советы
help-tips =
    - **Берегите козыри** до конца, когда добирать уже нечего.
    - **Ходите с мелких парных карт** и подкидывайте вторую.
    - В начале лучше **взять пару карт**, чем тратить старший козырь.
help-table-title = За столом
help-table =
    Нажмите на карту, чтобы сыграть ею. Кнопка вроде **8♠♦** кладёт обе сразу. Ваши карты видите только вы; если они потерялись, введите `/durak hand`.
    `/durak table` вернёт стол, `/durak leave` — сдаться, `/durak stats` покажет, кто здесь дурак. В `/durak puzzle` каждый день новая задача. `/durak privacy` расскажет, что о вас хранится.
    Когда время выходит, стол ходит за вас. После двух таких пропусков играет компьютер, пока вы не нажмёте кнопку.
help-example-order = От младшей к старшей
help-example-trumps = Если козыри — бубны
help-example-higher = Старшая той же масти
help-example-trump = Любой козырь
help-example-other-suit = Другая масть
help-example-spade = Козырь на пику
help-example-table = На столе
help-example-same-rank = Те же достоинства
help-example-other-rank = Другое достоинство
help-example-transfer = То же достоинство переводит
help-example-too-late = Поздно: одна побита
help-example-epaulettes = Погоны
help-example-keep = Берегите козыри
help-example-pairs = Ходите с мелких пар
help-example-burn = Не тратьте туза

## Settings

settings-title = Дурак на этом сервере
settings-about = Изменения действуют на новые столы. Начатая партия идёт по своим правилам.
settings-rules = Правила и темп
settings-channels = Где можно открывать столы
settings-any-channel = В любом канале
settings-language = Язык столов
settings-server-language = Язык сервера
settings-role = Роль для последнего дурака
settings-role-about = Её носят, пока не проиграет кто-то другой.
settings-threads = Ветка для каждого стола
settings-threads-about = Чтобы игра не тонула в чате.
settings-call-role = Роль, чтобы звать игроков
settings-call-role-about = Её берут в `/durak tables`. Зовём не чаще раза в десять минут.
settings-former-role = { $role } больше не используется. Бот выдаёт только роли, которые создал сам: ему не видно, что открывают другие.
settings-delete-role = Удалить { $role } с сервера? Она пропадёт у всех, у кого есть.
role-name =
    { $role ->
        [role] Дурак
       *[other] Игроки в дурака
    }
role-not-made = Discord не дал боту изменить роли сервера. Их может быть не больше 250. Попробуйте чуть позже.
role-not-deleted = Бот не смог удалить эту роль. Удалите её в настройках сервера.
role-needs-permission = Чтобы создать роль и выдавать её, боту нужно право «Управлять ролями».
role-out-of-reach = Бот не может выдавать эту роль. Опустите её ниже роли самого бота.
role-has-permissions = Этой роли дали права на сервере или в канале, поэтому бот её не выдаёт.

## Replays

replay-step = Партия { $game } · заход { $bout } · шаг { $step } из { $steps }
replay-automatic = 💤 Этот ход за игрока сделал компьютер.
replay-void = 🚫 Модератор аннулировал эту партию. Она никому не засчитана.
replay-record = Запись партии. `durak-bot replay` распечатает её, а `durak-bot verify` проверит раздачу.

## The coach

coach-move =
    { $kind ->
        [lead] ходите с { $card }
        [attack] подкиньте { $card }
        [beat] бейте { $target } картой { $card }
        [transfer] переводите картой { $card }
        [show] покажите { $card }
        [take] берите
       *[pass] нажмите «{ $done }»
    }
coach-deed =
    { $kind ->
        [lead] пойти с { $card }
        [attack] подкинуть { $card }
        [beat] побить { $target } картой { $card }
        [transfer] перевести картой { $card }
        [show] показать { $card }
        [take] сразу взять
       *[pass] сразу спасовать
    }
coach-busy = Тренер занят. Повторите чуть позже.
coach-moved-on = На столе всё изменилось, советовать уже нечего.
coach-title = Разбор вашей партии
coach-intro = Ходы, которые обошлись вам дороже всего, судя лишь по тому, что вы тогда могли знать.
coach-faultless = Тренер не нашёл серьёзных ошибок. Отличная игра!
coach-no-moves = В этой партии вам не пришлось ничего выбирать, разбирать нечего.
coach-line-title = Как могло быть
coach-no-line = Этот вариант слишком длинный, тренер не может его показать.
coach-bout = Заход { $bout }
coach-held = У вас было: { $cards }
coach-instead =
    Ваш ход: { $made }
    { "" }**Лучше:** { $better }
coach-cost = Шансы выйти упали примерно с { $before }% до { $after }%.
coach-proved = **Здесь упущена выигранная концовка:** это доказывает полный перебор.
advice-forced-win = При точной игре вы выигрываете, что бы ни делал соперник.
advice-forced-draw = При точной игре у вас не хуже ничьей.
advice-only-move = Другого хода нет.
advice-cannot-beat = От всего не отбиться.
advice-saves-trumps =
    { $named ->
        [yes] Иначе пришлось бы отдать козырь: { $card }.
       *[no] Иначе пришлось бы отдать козырь.
    }
advice-keeps-cards =
    { $named ->
        [yes] Можно сыграть { $card }, но так она останется на потом.
       *[no] Можно и сыграть, но так карты останутся на потом.
    }
advice-transfers = Отбиваться от всего придётся другому.
advice-last-card = Это ваша последняя карта, а добирать нечего.
advice-piles-on = Соперник берёт, и эту карту тоже заберёт.
advice-unbeatable = Побить её сопернику нечем.
advice-needs-trump = Соперник может побить её только козырем.
advice-pair = У вас есть вторая такая же, чтобы подкинуть.
advice-cheapest = Сначала самая мелкая, а { $card } останется.
advice-cheapest-cover = Этого хватит, а { $card } останется.
advice-no-new-rank = Это достоинство уже на столе, так что ничего нового не подкинут.
advice-keeps-trump = Хватит простой карты, а козырь { $card } останется.
advice-keeps-pair = Ход картой { $card } разбил бы пару.
advice-known-throw = Вы видели, что { $card } у нападающего. Так её не подкинут.
advice-known-cover = Вы видели, что { $card } у соперника, а эту карту она не бьёт.
advice-rank-gone = Такого достоинства у нападающих нет, подкинуть к ней нечего.
advice-beats-cheaply = Козырь не нужен, а если взять, вы пропустите ход.
advice-worth-a-trump = Козыря не жалко: иначе вы наберёте карт и пропустите ход.
advice-nothing-to-draw = Колода кончилась, так что каждая сыгранная карта приближает выход.
advice-draws-another = Иначе она останется на руках, а так вы доберёте новую.
advice-presses = Сопернику придётся побить и её или забрать всё.
advice-best-odds = По оценке компьютера, заметно лучшего хода нет.

## Privacy

privacy-title = Ваши данные
privacy-about =
    Бот хранит ваш id и имя в Discord, ваши партии и статистику по ним. Они видны только на том сервере, где вы играли, а партии вне серверов видны только их игрокам. Бот не читает сообщений и никому ничего не передаёт.
    Хранятся и ваши задачи дня, а их серия видна в вашем профиле на любом сервере.
    Пока вы за столом, он хранит также ваш язык и зашифрованный ключ к сообщению с вашими картами.
    Данные сервера удаляются через 30 дней после того, как с него убрали бота, а партии вне серверов хранятся 30 дней.
privacy-confirm = Во всех ваших партиях и турнирах на всех серверах вас заменит случайный псевдоним, а из таблиц вы исчезнете. Если на сервере вам запрещено играть, запрет сохранит ваш id. Удаление из-за стола хранит его 30 дней, а непринятый вызов около суток. **Отменить это нельзя.**
privacy-erased = Готово. Ваши прежние партии теперь записаны на псевдоним.
privacy-waiting = Ваши данные будут стёрты, когда закроется стол или турнир, в котором вы играете.
privacy-kept = Удаление отменено.
privacy-none-waiting = Отменять нечего: удаление уже выполнено или отменено.
privacy-delayed = Запрос сохранён, но удаление прервалось. Скоро оно завершится само.
privacy-uncertain = Бот не смог убедиться, что запрос сохранён. Данные всё же могут быть удалены: для верности повторите запрос чуть позже.
privacy-file = Вот что бот хранит о вас.
privacy-too-large = Ваши данные слишком велики, чтобы отправить их через Discord. Попросите копию у владельца бота.

## Stats

stats-empty = Здесь ещё никто не оставался в дураках. Начните с `/durak start`!
stats-no-games = { $name }: сыгранных партий здесь пока нет.
stats-nobody = В этой таблице пока никого нет.
stats-unranked = Пока без места
stats-unlisted = Вас в этой таблице нет.
stats-record =
    { $games ->
        [one] { $games } партия
        [few] { $games } партии
       *[many] { $games } партий
    } · в дураках { $durak } · не в дураках { $escaped }%
stats-practice = Без рейтинга: { $record }
stats-order =
    { $board ->
        [rating] По рейтингу. Со знаком «?» места пока нет: нужно доиграть с разными соперниками не меньше { $games } партий и четверти всех.
        [shame] По числу проигрышей, затем по погонам.
       *[other] По числу партий.
    }
    -# Равные делят место. Месяцы считаются по UTC.
stats-worn =
    { $count ->
        [one] 🎖️ { $count } погон
        [few] 🎖️ { $count } погона
       *[many] 🎖️ { $count } погон
    }
stats-board = Таблица
stats-season = Сезон
stats-all-time = За всё время
stats-month =
    { $month ->
        [1] Январь
        [2] Февраль
        [3] Март
        [4] Апрель
        [5] Май
        [6] Июнь
        [7] Июль
        [8] Август
        [9] Сентябрь
        [10] Октябрь
        [11] Ноябрь
       *[12] Декабрь
    } { $year }
board-rating = Рейтинг
board-games = Больше всего партий
board-shame = Доска позора
board-practice = Партии без рейтинга
profile-rating = Рейтинг **{ $rating }** · № { $rank } на сервере
profile-level =
    { $hinted ->
        [0] { $level }: выходов { $escapes } из { $games }
       *[other] { $level }: выходов { $escapes } из { $games } (💡 { $hinted } с советами)
    }
profile-unranked = Рейтинг **{ $rating }** · без места
profile-titles = Турниры: { $titles }
profile-void = аннулирована
profile-durak = В дураках: **{ $durak } из { $games }** ({ $rate }%). По воле случая вышло бы { $chance }%.
profile-streak =
    { $kind ->
        [safe] Партий подряд не в дураках: **{ $count }**.
       *[durak] В дураках подряд: **{ $count }**.
    }
profile-streaks = Лучшая серия — { $best }, худшая — { $worst }.
profile-epaulettes = Погоны: повешено **{ $given }**, получено **{ $worn }**
profile-nemesis = Злейший соперник: **{ $name }** (счёт { $won } : { $lost })
profile-victim = Любимая жертва: **{ $name }** (счёт { $won } : { $lost })
profile-versus =
    Личные встречи: { $name } **{ $won } : { $lost }** { $viewer }, { $games ->
        [one] { $games } партия
        [few] { $games } партии
       *[many] { $games } партий
    }
profile-recent = Последние партии
profile-place = место { $place } из { $seats }
profile-unrated = без рейтинга
profile-chart-alt = Рейтинг изменился с { $first } до { $last }. Партий на графике: { $games }

## The check

check-title = Проверка бота
check-about = Понадобятся три нажатия. В канале ненадолго появятся тестовое сообщение и ветка.
check-emoji = **Видите крупные карты** в заголовке, а масти — в этой строке { $suits } и на зелёной кнопке?
check-hand = Больше карт на руках у игрока не бывает. **Нажмите любую карту, чтобы продолжить.**
check-working = Проверяю…
check-public = Это тест `/durak check`, а не игра. Его можно удалить.
check-press = **Нажмите эту кнопку, чтобы закончить проверку.**
check-not-pressed = Общую кнопку не нажали в течение минуты.
check-passed = Всё работает
check-failed = Не пройдено проверок: { $count }
check-paste = Для сообщения об ошибке скопируйте это. Секретов здесь нет.
check-no-emoji = Бот не загрузил свои эмодзи, поэтому карты подписаны текстом. Причина есть в его журнале.
check-thread-left = Осталась пустая ветка. Чтобы удалить её, нужно право «Управлять ветками».
check-step-member = Участие в сервере и права
check-step-emoji = Эмодзи
check-step-hand = Много карт на руках
check-step-follow-up = Отложенный ответ
check-step-token = Обновление карт
check-step-file = Отправка файла
check-step-reply = Стол как ответ
check-step-reply-edit = Его изменение через канал
check-step-press = Личный ответ на общую кнопку
check-no-server = Бот здесь не состоит, поэтому играет только через ответы.
check-step-post = Отправка картинки
check-step-edit = Её изменение
check-step-delete = Её удаление
check-step-thread = Ветка

## Moderation

mod-ask =
    { $action ->
        [ban] Убрать { $target } со столов, из турниров и таблиц этого сервера? Начатая партия будет доиграна.
        [unban] Снова пустить { $target } за столы и в таблицы?
        [void-game] Аннулировать партию { $target }? Рейтинг будет пересчитан без неё.
        [unvoid-game] Снова засчитать партию { $target }?
        [void-player] Аннулировать партии { $target } для всех, кто в них играл? Партий: { $games }.
        [unvoid-player] Снова засчитать партии { $target }? Партий: { $games }.
        [reset] Вернуть всем рейтинг 1000? Партии, повторы и прошлые месяцы останутся.
        [reset-again] Вернуть сброс после партии { $target }?
       *[other] Отменить сброс после партии { $target }?
    }
mod-game-durak =
    { $count ->
        [0] Дурака не было.
        [1] Дурак: { $names }
       *[other] Дураки: { $names }
    }
mod-void-anyway = Из этих партий в любом случае аннулированы по другой причине: { $games }.
mod-action =
    { $action ->
        [ban] Запрет для { $target }
        [unban] Снят запрет с { $target }
        [void-game] Аннулирована партия { $target }
        [unvoid-game] Снова засчитана партия { $target }
        [void-player] Аннулированы партии { $target }
        [unvoid-player] Снова засчитаны партии { $target }
        [reset] Рейтинг сброшен после партии { $target }
        [unreset] Отменён сброс после партии { $target }
        [export] Выгружены результаты
        [tournament] Открыт турнир
       *[other] Отменён турнир
    }
mod-no-change =
    { $action ->
        [ban] Этому участнику уже запрещено играть.
        [unban] У этого участника нет запрета.
        [void-game] Эта партия уже аннулирована.
        [unvoid-game] Эта партия не аннулирована.
        [void-player] Партии этого игрока здесь уже аннулированы, или их нет.
        [unvoid-player] Партии этого игрока не аннулированы. Для одной партии укажите её номер.
        [reset] С начала рейтинга ещё не сыграно ни одной партии.
        [undo] Это уже отменено.
       *[other] Такого сброса нет, отменять нечего.
    }
mod-game-or-player = Укажите что-то одно: `game` или `player`.
mod-cancelled = Ничего не изменилось.
mod-recounting = Таблицы обновятся сейчас, а на большом сервере за несколько минут.
mod-erased = (данные стёрты)
mod-log-title = Журнал модераторов
mod-log-empty = Пока ничего не было.
mod-workbook = Таблица и результаты для Excel и других электронных таблиц.
mod-no-workbook = Книга Excel слишком велика, или её не удалось создать. Откройте файлы CSV через «Данные», «Из текста».
mod-board-file = Таблица за всё время в CSV.
mod-results-file = Результаты в CSV: по строке на каждого игрока в каждой партии. Для Excel возьмите файл XLSX.
mod-too-large = Результаты слишком велики для Discord. Попросите копию у оператора бота.

## Tournaments

tournament-title = Турнир
tournament-timing =
    { $phase ->
        [coming] Начало { $when }
        [running] Конец { $when }
        [ending] Время вышло. Доигрываются последние партии.
        [finished] Турнир окончен.
       *[other] Турнир отменён.
    }
tournament-about = { $minutes } мин · столы на { $size }
tournament-players = Участников: { $count }
tournament-points = Выход +2, первое место из трёх или четырёх +3, ничья +1. 🔥 Вдвое после двух выходов подряд. При равенстве выше тот, кто реже был дураком, затем кто раньше набрал.
tournament-durak = 🤡 Главный дурак: { $name } (×{ $count })
tournament-alt = Пьедестал: { $names }
tournament-score = Очки: **{ $points }**
tournament-entered =
    { $early ->
        [yes] Вы участвуете. Начало { $when }: мы вас позовём, нужно будет нажать «Я здесь».
       *[no] Вы участвуете. Карты появятся здесь { $when }.
    }
tournament-status =
    { $state ->
        [active] Ищем вам стол…
        [busy] Стол найдём, когда доиграете другую партию.
        [paused] Вы на паузе.
       *[other] Вы здесь? Нажмите «Играть».
    }
tournament-streak = 🔥 Следующий выход принесёт вдвое больше.
tournament-dozing = Сообщение больше не обновляется. Нажмите «Играть».
tournament-pause-later = Пауза начнётся после этой партии.
tournament-opened = Турнир открыт. `/durak tournament` вернёт его и эту панель вниз канала.
tournament-only-one = На сервере уже есть турнир. Новый можно открыть после его последней партии.
tournament-ask-cancel = Отменить турнир? Начатые партии будут доиграны, титулов никто не получит. **Вернуть его будет нельзя.**
watch-nothing = Сейчас никто не играет. Следующая партия появится здесь.
watch-dozing = Нажмите кнопку, чтобы смотреть дальше.

## Puzzles

puzzle-title =
    { $kind ->
        [daily] Задача { $number }
       *[practice] Разминка { $number }
    }
puzzle-opponent = Соперник: { $cards }
puzzle-goal = Выиграйте. Ничьей мало.
puzzle-lead = **Найдите выигрышный ход**
puzzle-bout =
    { $taken ->
        [yes] Соперник взял.
       *[no] Бито.
    }
puzzle-taking = Соперник берёт.
puzzle-wrong =
    { $end ->
        [draw] Так выйдет ничья
       *[loss] Так вы проиграете
    }
puzzle-refutation = При лучшей игре будет так:
puzzle-turn =
    { $who ->
        [you] Вы: { $moves }
       *[other] Соперник: { $moves }
    }
puzzle-move =
    { $kind ->
        [attack] ⚔️{ $card }
        [beat] 🛡️{ $card }
        [take] беру
       *[other] пас
    }
puzzle-solved = Решено!
puzzle-streak = Задач дня подряд: **{ $days }**
puzzle-next = Следующая { $when }.
puzzle-shared = Этим результатом вы уже поделились.
puzzle-not-shared = Здесь Discord разрешает боту отвечать только лично. Поделитесь из другого чата.
