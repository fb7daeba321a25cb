# This Russian translation is model-made.

game-title = Fists of Fire
title-motto = Море наступает, орда идёт, и всё горит.
loading = Остров встаёт из моря…
paused = Пауза
seed = Остров: { $seed }
language-ru = Русский

## Menus

menu-continue = Продолжить: { $hero }, { $time }
menu-play = Играть
menu-records = Рекорды
menu-options = Настройки
menu-mods = Моды
menu-quit = Выход
menu-back = Назад
menu-page = Страница
menu-start = Начать
menu-resume = Продолжить
menu-new-island = Новый остров
menu-same-island = Тот же остров
menu-title = В главное меню
menu-codex = Кодекс
menu-restart = Начать заново
menu-restart-sure = Точно заново?
menu-give-up = Сдаться
menu-give-up-sure = Точно сдаться?
menu-deeper = На глубину { $depth }
menu-endless = Играть бесконечно
menu-copy-code = Копировать код
menu-paste-code = Вставить код
menu-save-map = Сохранить карту
menu-bindings = Назначить кнопки
paused-saved = Выходи когда угодно: забег сохранён.
paused-sandbox = Забег в песочнице не сохраняется и не идёт в рекорды.

## A new run

new-run = Новый забег
new-run-replaces = Сохранённый забег будет брошен. Всё, что в нём заработано, засчитается.
new-run-no-depth = Без особых правил. Каждая победа открывает следующую глубину своего климата.
new-run-too-deep = Закрыто. Победи на глубине { $depth } в этом климате.
at-depth = Глубина { $depth }
daily-rules = Правила дня
daily-record = Рекорд дня: { $today }  ·  За всё время: { $ever }  ·  Дней подряд: { $streak }
pick-depth = Глубина
pick-hero = Герой
pick-difficulty = Море
pick-mode = Режим
pick-island = Остров
pick-seed = Сид: { $seed }
island-own = По сиду
island-daily = Остров дня
island-daily-about = Сегодня у всех один остров, и всё открыто. Он меняется в полночь по UTC.
hero-locked = Закрыто. { $goal }
seed-roll = Наугад
seed-heading = Введи сид
seed-erase = Стереть
seed-clear = Очистить
seed-copy = Копировать
seed-paste = Вставить
seed-done = Готово

## Options

tab-display = Экран
tab-general = Общие
tab-accessibility = Доступность
tab-controls = Управление
option-window = Режим экрана
option-resolution = Размер окна
option-vsync = Вертикальная синхронизация
option-frame-cap = Лимит кадров
option-anti-aliasing = Сглаживание
option-effects = Качество эффектов
option-ui-scale = Размер интерфейса
option-language = Язык
option-master-volume = Общая громкость
option-music-volume = Музыка
option-effects-volume = Звуковые эффекты
option-adaptive-resolution = Адаптивное разрешение
option-moments = Яркие моменты
option-fire-forecast = Показывать путь огня
option-unlock-all = Открыть всё
option-auto-aim = Автоприцел
option-auto-fire = Автоогонь
option-shake = Тряска экрана
option-flashes = Вспышки
option-damage-numbers = Числа урона
option-effect-opacity = Непрозрачность эффектов
option-game-speed = Скорость игры
option-walk-dead-zone = Мёртвая зона движения
option-aim-dead-zone = Мёртвая зона прицела
option-swap-sticks = Поменять стики местами
option-rumble = Вибрация
value-true = Вкл.
value-false = Выкл.
value-windowed = В окне
value-fullscreen = Полный экран
value-no-cap = Нет
value-low = Низкое
value-medium = Среднее
value-high = Высокое
trial-heading = Оставить эти настройки экрана?
trial-reverts =
    Прежние вернутся через { $seconds ->
        [one] { $seconds } секунду
        [few] { $seconds } секунды
        [many] { $seconds } секунд
       *[other] { $seconds } секунды
    }.
trial-keep = Оставить
trial-revert = Вернуть

## Keys and buttons

context-play = В забеге
context-menus = В меню
context-always = Везде
bindings-desk = Клавиатура и мышь
bindings-gamepad = Геймпад
bindings-press = Нажми…
bindings-help = Выбери ячейку, чтобы изменить её.
bindings-waiting = Нажми новую кнопку. Прежняя очистит ячейку. Esc — отмена.
bindings-conflict = Конфликт: { $button } — это и «{ $first }», и «{ $second }».
bindings-reset = Сбросить всё
action-up = Идти вверх
action-down = Идти вниз
action-left = Идти влево
action-right = Идти вправо
action-cast = Колдовать
action-dash = Рывок
action-map = Карта
action-overview = Обзор
action-zoomin = Приблизить
action-zoomout = Отдалить
action-pause = Пауза
action-menuup = Вверх
action-menudown = Вниз
action-menuleft = Влево
action-menuright = Вправо
action-confirm = Выбрать
action-firstcard = Первая карта
action-secondcard = Вторая карта
action-thirdcard = Третья карта
action-fourthcard = Четвёртая карта
action-back = Назад
action-diagnostics = Диагностика
action-xray = Рентген
action-vsync = Верт. синхронизация
action-fullscreen = Полный экран
control-walk = Движение
control-aim = Прицел
control-mouse = Мышь
control-left-stick = Левый стик
control-right-stick = Правый стик

# A key with no message here is shown by its letter, or by its name in the settings file.
button-space = Пробел
button-enter = Enter
button-numpadenter = Num Enter
button-numpadadd = Num +
button-numpadsubtract = Num −
button-numpad = Num { $key }
button-numpadmultiply = Num ×
button-numpaddivide = Num /
button-numpaddecimal = Num ,
button-escape = Esc
button-arrowup = Стрелка вверх
button-arrowdown = Стрелка вниз
button-arrowleft = Стрелка влево
button-arrowright = Стрелка вправо
button-shiftleft = Левый Shift
button-shiftright = Правый Shift
button-controlleft = Левый Ctrl
button-controlright = Правый Ctrl
button-altleft = Левый Alt
button-altright = Правый Alt
button-superleft = Левый Win / Cmd
button-superright = Правый Win / Cmd
button-capslock = Caps Lock
button-pageup = Page Up
button-pagedown = Page Down
button-contextmenu = Меню
button-mouse-left = Левая кнопка мыши
button-mouse-right = Правая кнопка мыши
button-mouse-middle = Средняя кнопка мыши
button-pad-south = A
button-pad-east = B
button-pad-west = X
button-pad-north = Y
button-pad-lefttrigger = Левый бампер
button-pad-righttrigger = Правый бампер
button-pad-lefttrigger2 = Левый триггер
button-pad-righttrigger2 = Правый триггер
button-pad-leftthumb = Клик левого стика
button-pad-rightthumb = Клик правого стика
button-pad-select = Select
button-pad-start = Start
button-pad-dpadup = Крестовина вверх
button-pad-dpaddown = Крестовина вниз
button-pad-dpadleft = Крестовина влево
button-pad-dpadright = Крестовина вправо
button-stick-north = Стик вверх
button-stick-south = Стик вниз
button-stick-west = Стик влево
button-stick-east = Стик вправо

## Records

records-depths = Глубины
records-deepest = Наибольшая глубина, пройденная каждым героем в каждом климате
records-daily = Остров дня
records-done = Совершено { $done } из { $all }
records-no-build = Арсенал этого забега не записан.
records-bests = Лучшее
records-history = История
records-feats = Подвиги
records-none = Заверши забег, и он появится здесь.
records-modded = { $mode }, с модами
records-won = Победа
records-died = Гибель
records-given-up = Брошен
column-hero = Герой
column-difficulty = Море
column-mode = Режим
column-runs = Забеги
column-wins = Победы
column-longest = Макс. время
column-most-kills = Макс. убито
column-level = Уровень
column-date = Дата
column-seed = Остров
column-outcome = Итог
column-time = Время
column-kills = Убито
column-depth = Глубина
column-score = Очки
unlocks = Открывает: { $name }
reward-hero = { $name } (герой)
reward-climate = { $name } (климат)
reward-spell = { $name } (закл.)
reward-evolution = { $name } (преобр.)
reward-charm = { $name } (оберег)
records-feat-done = Совершён

## Mods

mods-folder = Перетащи ZIP-файл мода в это окно или положи мод в { $folder }. Чем ниже мод в списке, тем выше приоритет.
mods-left-out = Игра запущена без установленных модов.
mods-none = Моды не установлены.
mods-faulty = С ошибкой
mods-blocked = Не загружен
mods-up = Выше
mods-down = Ниже
mods-copy = Вместо него загружена другая копия: { $used }.
mods-missing = Ему нужен мод { $needed }, но тот отсутствует, выключен или не загружен.
mods-version = Ему нужен { $needed }, а установлена версия { $found }.
mods-cycle = Каждый из этих модов требует загрузки после следующего: { $mods }. Выключи один из них.
mods-fault = Мод с ошибкой не загрузится, пока его не исправят.
reload-fault = В этой правке ошибка. Игра продолжается без неё.

## Notices

notice-reloaded = Данные обновлены. Форма острова и начальные параметры героя изменятся в следующем забеге.
notice-faulty-mod = Мод { $name } содержит ошибку и не загружен. Причина — в разделе «Моды».
notice-blocked-mod = Мод { $name } не загружен. Причина — в разделе «Моды».
notice-mod-copy = { $name } не загружен: { $used } — другая копия того же мода.
notice-mod-follows = { $name } должен загружаться после { $other }.
notice-installed = Мод { $name } установлен.
notice-not-installed = Не удалось установить { $name }: { $reason }
notice-drop-folder = { $name } — это папка. Перетащи её ZIP-архив или перемести её в { $folder }.
notice-given-up = Оставленный забег считается брошенным и внесён в рекорды.
notice-given-up-feats = Оставленный забег считается брошенным. Совершённые подвиги: { $feats }.
notice-effects-picked = Качество эффектов для этого компьютера: { $effects }. Его можно изменить в настройках.
notice-no-language = Языка «{ $language }» нет, поэтому игра на английском. Доступны: { $choices }.
notice-no-clipboard = Буфер обмена недоступен: { $reason }
notice-long-seed = Наибольшее число знаков в сиде — { $most }.
notice-rule = { $name }: { $about }
notice-feat = Подвиг совершён: { $name }
notice-picture = Карта сохранена как { $file }
notice-code = Скопировано: { $code }
notice-no-code = В буфере обмена нет кода. Код выглядит так: fof/mage/meadow/0/bakoti.
notice-cut-code = Этот код обрезан или повреждён. Скопируй его целиком.
notice-foreign-code = Этому коду нужен мод или другая версия игры: { $reason }
notice-no-start = Не удаётся начать забег: { $reason }
# It is also given $mods.
notice-no-resume = Сохранённому забегу нужно то, чего нет в игре: { $reason } (Сохранение не удалено.)
notice-no-resume-mods = Сохранённый забег шёл с модами ({ $mods }), и ему нужно то, чего теперь нет: { $reason } (Сохранение не удалено.)
notice-damaged = Файл { $file } повреждён. Он сохранён отдельно как { $kept }.
notice-previous = Вместо него используется прежняя копия файла { $file }.
notice-shorter = Последние строки настроек пропали, для них взяты значения по умолчанию. Прежний файл сохранён как { $kept }.
# It is also given $file.
notice-kept = Забег, который не удалось продолжить, сохранён отдельно как { $kept }.
notice-newer = Файл { $file } создан более новой версией игры. Он оставлен как есть, и запись в него не ведётся.
notice-unreadable = Файл { $file } нельзя использовать, он оставлен как есть: { $reason }
notice-unwritable = Не удаётся сохранить файл { $file }, но игра продолжается: { $reason }
notice-bad-setting = Настройка «{ $setting }» пропущена: { $reason }
notice-lost-display = В прошлый раз игра закрылась из-за потери экрана или видеодрайвера. Текущий забег был сохранён.
notice-crashed = В прошлый раз игра вылетела. Отчёт — в файле { $file }.

## Hints. Each is given the names of keys or buttons: $walk, $aim, $cast, $dash and $map.

hint-walk = { $walk }: движение
hint-cast = { $aim }: прицел   ·   { $cast }: удерживай, чтобы колдовать
hint-fire = Огонь бежит по ветру через траву и лес. Тебе он не вредит, так что заманивай в него орду.
hint-dash = { $dash }: рывок сквозь врагов и их снаряды
hint-tide = Море поднимется и затопит низины. Не дай отрезать себе путь наверх.   ·   { $map }: карта
hint-slow = Игра идёт медленно. Снизь качество эффектов в настройках, и она пойдёт быстрее.
hint-relic = В обломках кораблей и святилищах есть обереги и реликвии, преображающие заклинания. Опереди прилив!

## During a run

moment-skip = { $button }: пропустить
moment-outlived = Пережита орда численностью
moment-chest = Сокровище!
moment-boss-died = Враг повержен
hud-boss-comes = Из пучины
hud-health = { $now } / { $full }
hud-level = Уровень { $level }
hud-shield = { $health } + { $shield }
hud-drowning = Ты тонешь!
hud-enraged = { $name } в ярости
hud-wind = Ветер
hud-high-tide = Пик
hud-tide-coming =
    Прилив через { $seconds ->
        [one] { $seconds } секунду
        [few] { $seconds } секунды
        [many] { $seconds } секунд
       *[other] { $seconds } секунды
    }. Уходи с заштрихованной земли!
hud-tide-rising = Вода прибывает!

map-hero = Ты
map-summit = Вершина
map-relic = Реликвия
map-boss = Босс
map-horde = Орда
map-fuel = Может гореть
map-fire = Огонь
map-ash = Пепел
map-flood = Скоро затопит

## Levelling up

cards-prize = Добыча
cards-heading = Выбери награду
cards-banish-heading = Выбери карту, чтобы изгнать её из забега
cards-new-spell = Новое заклинание
cards-new-passive = Новый талисман
cards-level = Ранг { $level } из { $top }
cards-evolves = Реликвия преображает: { $spell }
cards-heals = Здоровье +{ $health }
cards-change = { $before } › { $after }
cards-reroll = Пересдать ({ $left })
cards-skip = Взять угольки
cards-banish = Изгнать ({ $left })
cards-cancel = Не изгонять
cards-charm-heading = Выбери оберег
cards-common = Оберег
cards-rare = Редкий оберег
cards-fabled = Легендарный оберег
# A tag, how many of it the hero would hold, and how many make its set.
cards-tag = { $tag } { $held }/{ $needs }
cards-completes = Завершает набор «{ $tag }». { $bonus }
cards-works-with = Сочетания: { $parts }
cards-evolves-into = Преображения
build-level = { $level } / { $top }
build-evolved = Преображено
build-relics = Реликвии
pause-tab-build = Арсенал
pause-tab-charms = Обереги
pause-tab-sets = Наборы
pause-tab-map = Карта
pause-tab-controls = Управление
pause-no-charms = Обереги лежат в сундуках, обломках кораблей, святилищах и кладах боссов.
pause-no-sets = У тебя пока нет ничего со знаком.
pause-stats = Текущие бонусы

stat-damage = Урон
stat-rate = Применений в секунду
stat-count = Количество
stat-radius = Радиус
stat-reach = Дальность
stat-speed = Скорость заклинания
stat-duration = Время в секундах
stat-heat = Жар
stat-knockback = Отбрасывание
stat-pierce = Пробивает врагов
stat-health = Здоровье
stat-pace = Скорость движения
stat-regeneration = Здоровье в секунду
stat-armour = Броня
stat-magnet = Радиус сбора
stat-dashrate = Частота рывков
stat-burn = Урон от горения

## Results

results-won = Остров твой
results-damage = Нанесённый урон
results-ground = Горящая земля
results-burning = Горящие враги
results-hurt = Что тебя ранило
results-sea = Море
results-set = Набор «{ $tag }»
results-died = Твой огонь погас
results-drowned = Тебя забрало море
results-last-blow = Последний удар: { $enemy }
results-time = Время
results-kills = Убито
results-level = Уровень
results-burned = Сожжено клеток
results-given-up = Ты покидаешь остров
results-outlived = Пережитая орда
results-bosses = Боссы
results-victory = Победа
results-haste = Запас времени
results-score = Очки
results-best = Твой рекорд в этом климате: { $score }
results-new-best = Новый рекорд в этом климате!
results-earned = Новые подвиги

## The codex

codex-heroes = Герои
codex-spells = Заклинания
codex-evolutions = Преображения
codex-passives = Талисманы
codex-charms = Обереги
codex-sets = Наборы
codex-statuses = Статусы
codex-enemies = Враги
codex-elites = Элита
codex-climates = Климаты
codex-ground = Местность
codex-events = События
codex-sites = Места
codex-depths = Глубины
codex-unknown = Ещё не встречалось
codex-found-in = Где встречается: { $names }.
codex-comes-with = С чем появляется: { $names }.
codex-comes-at = Начинается в { $time }.
codex-given-by = Источники: { $names }.
codex-tagged = В набор входят, в частности: { $names }.
codex-evolves = Доведи это заклинание до высшего ранга и возьми реликвию: { $names }.
codex-offered = Может выпасть на новом уровне.
codex-in-chests = Лежит в сундуках, обломках кораблей и святилищах.
codex-in-hoards = Лежит в кладах боссов, а изредка и в сундуках.
codex-in-fights = Встречается в бою.
codex-of-elites = Бывает у элитных врагов.
codex-made = Возникает только из-за события, врага или изменения местности.
codex-of-the-day = Может выпасть на острове дня.
codex-from-depth = Действует начиная с глубины { $depth }.
fact-dash = Секунд между рывками
fact-breath = Запас воздуха в секундах
fact-ranks = Ранги
fact-needs = Частей для набора
fact-claim = Секунд на захват
fact-costs = Отнимает здоровья
fact-speed = Скорость
fact-touch = Урон при касании
fact-embers = Угольки
fact-shield = Щит спереди
fact-burns-for = Время горения в секундах
fact-flames = Урон от огня в секунду
fact-underfoot = Урон в секунду
fact-saps = Урон врагам в секунду
fact-blast = Урон тебе от взрыва
fact-starts-with = На старте: { $names }.
fact-tags = Наборы: { $names }.
fact-evolves = Преображения: { $names }.
fact-splits = После распада: { $names }.
fact-gives = Накладывает статус: { $names }.
fact-bosses = Боссы: { $names }.
fact-horde = Орда: { $names }.
fact-front = Суша убывает в { $times }.
fact-by-hand = Ты целишься и применяешь его вручную.
fact-by-itself = Срабатывает само.
fact-swim = Держится в воде.
fact-fly = Летает над деревьями, водой и пламенем.
fact-attacks = Атаки: { $attacks }.
fact-phase = Ниже { $health } здоровья: { $attacks }.
attack-form-charge = таран
attack-form-volley = залп
attack-form-slam = удар оземь
attack-form-barrage = обстрел
attack-form-summon = призыв
attack-form-douse = тушение
attack-form-rally = боевой клич
attack-form-leap = прыжок

## How ground changes. Each is given $terrain and $seconds.

fact-what-was = то, что лежит внизу
fact-turns-fire = От огня возникает: { $terrain }.
fact-turns-water = От воды возникает: { $terrain }.
fact-turns-cold = От холода возникает: { $terrain }.
fact-turns-weight = Под большим весом возникает: { $terrain }.
fact-turns-time = Через { $seconds } с возникает: { $terrain }.

## The diagnostics overlay

perf-fps = FPS, этот кадр
perf-fps-second = FPS, за секунду
perf-fps-run = FPS, за забег
perf-frame = Кадр
perf-frame-worst = Худший за секунду
perf-tick = Такт
perf-entities = Сущности
perf-chunks-drawn = Чанки: видно
perf-chunks-culled = Чанки: отсечено
perf-props-drawn = Объекты: видно
perf-props-culled = Объекты: отсечено
perf-bodies-drawn = Тела: видно
perf-bodies-culled = Тела: отсечено
perf-sprites = Спрайтов нарисовано
perf-vsync = Верт. синхронизация (F5)
perf-on = вкл.
perf-off = выкл.
