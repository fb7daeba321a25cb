# This Russian translation is model-made.

# Climates, and what the seed deals. `climate-ID-MESSAGE` is a climate's own wording of that message.

## Climates

climate-meadow = Луг
climate-meadow-about = Зелёный остров, а море всё выше. Сжечь сейчас или приберечь топливо?
climate-glacier = Ледник
climate-glacier-about = Мало топлива и море льда. Топи лёд под ордой, но не под собой.
climate-marsh = Болото
climate-marsh-about = Газ, торф и быстрый прилив. Переходи в отлив и успей выбраться на сушу.
climate-volcano = Вулкан
climate-volcano-about = Лава гонит тебя к берегу. Подожги мелководье, и оно станет сушей.

## The glacier's words

climate-glacier-hud-tide-coming =
    Лёд двинется через { $seconds ->
        [one] { $seconds } секунду
        [few] { $seconds } секунды
        [many] { $seconds } секунд
       *[other] { $seconds } секунды
    }. Уходи с заштрихованной земли!
climate-glacier-hud-tide-rising = Лёд наступает, и все полыньи замерзают!
climate-glacier-hud-high-tide = Покой
climate-glacier-hud-boss-comes = Из стужи
climate-glacier-map-flood = Скоро замёрзнет
climate-glacier-hint-land = От огня лёд трескается, и через секунду все, кто на нём, уходят под воду. Ты тоже.

## Each hint is given $map.

climate-glacier-hint-tide = Льды наползут на низины. Не дай отрезать себе путь наверх.   ·   { $map }: карта
climate-marsh-hint-tide = Прилив здесь быстрый, но вода уходит. Жди на высоте и переходи в отлив.   ·   { $map }: карта
climate-volcano-hint-tide = Из кратера потечёт лава. Не дай отрезать себе путь к берегу.   ·   { $map }: карта

## The marsh's words

climate-marsh-hud-boss-comes = Из трясины
climate-marsh-map-summit = Высота
climate-marsh-hint-land = Жёлтый газ взрывается по цепочке и ранит даже тебя. Сгоревший торф вспыхивает ещё раз.

## The volcano's words

climate-volcano-hud-tide-coming =
    Лава хлынет через { $seconds ->
        [one] { $seconds } секунду
        [few] { $seconds } секунды
        [many] { $seconds } секунд
       *[other] { $seconds } секунды
    }. Уходи с заштрихованной земли!
climate-volcano-hud-tide-rising = Лава наступает!
climate-volcano-hud-high-tide = Покой
climate-volcano-hud-boss-comes = Из пламени
climate-volcano-map-flood = Скоро лава
climate-volcano-map-summit = Последний берег
climate-volcano-hint-land = Лава ранит всех, и большинство врагов её обходит. Огонь обращает мелководье в лаву, а затем в новую сушу.

## Interface

pick-climate = Климат
column-climate = Климат
map-site = Место
hud-horde = Орда: { $size }
hud-horde-doubles = Удвоится через { $time }
hud-horde-outlive = Продержитесь ещё { $time }
hud-horde-held = Больше это устройство не потянет
hud-horde-largest = Орды больше этой не бывает
hud-event-coming = { $event } через { $seconds } с
# An elite, and one of its modifiers.
hud-modified = { $name } · { $modifier }

## Events

event-gale = Буря
event-gale-about = Огонь мчится по ветру. Ты тоже, но против ветра идёшь медленно.
event-rain = Ливень
event-rain-about = Весь огонь гаснет, и все промокают.
event-oil_wreck = Судно с маслом
event-oil_wreck-about = Рядом выносит судно, полное масла. Подожги его, когда орда подойдёт.
event-stampede = Бег стада
event-stampede-about = Стада несутся напролом. Отойди или оставь огонь на их пути.
event-king_tide = Большой прилив
event-king_tide-about = Море поднимается раньше срока и отступает. Уйди со штриховки.
event-thunderstorm = Гроза
event-thunderstorm-about = Двигайся — и молнии бьют в орду. Встанешь — ударят в тебя.
event-ember_rain = Дождь угольков
event-ember_rain-about = Искры поджигают землю. Стой в огне, чтобы собирать угольки.
event-drought = Засуха
event-drought-about = Твой огонь бежит куда дальше, но рывка приходится ждать дольше.
event-migration = Перелёт
event-migration-about = Проносятся стаи, и горящей земле их не достать.
event-champions = Чемпионы
event-champions-about = На тебя идут два элитных врага. У каждого — сундук.
event-bloom = Цветение
event-bloom-about = Пепел сразу зеленеет, а несгоревшая земля исцеляет тебя.
event-blizzard = Метель
event-blizzard-about = Полыньи замерзают, орду бьёт озноб. Тебя тоже, если стоишь на месте.
event-marsh_lights = Болотные огни
event-marsh_lights-about = Вокруг тебя сочится газ, и огоньки слетаются его поджечь.
event-eruption = Извержение
event-eruption-about = Земля трескается. Где светится, там будет лава.
event-squall = Шквал
event-squall-about = Полоса дождя идёт через болото и гасит всё под собой.

## Sites

site-wreck = Обломки корабля
site-wreck-about = Встань в круг, чтобы взять реликвию.
site-far_wreck = Обломки корабля
site-far_wreck-about = Встань в круг, чтобы взять реликвию.
site-shrine = Святилище
site-shrine-about = Встань в круг, чтобы взять реликвию.
site-high_shrine = Святилище
site-high_shrine-about = Встань в круг, чтобы взять реликвию.
site-beacon = Сигнальный костёр
site-beacon-about = Зажги его: на весь забег огонь станет жарче, а радиус сбора угольков — шире. Тут же сбежится толпа врагов.
site-altar = Алтарь
site-altar-about = Встань в круг, чтобы отдать 40% полного здоровья за редкий оберег.
site-nest = Гнездо
site-nest-about = Плодит врагов, пока ты рядом. Жги его, пока не погибнет, и получишь сундук.
site-cage = Лис в клетке
site-cage-about = Удерживай круг 10 секунд против тюремщиков, и лис будет биться за тебя весь забег.
site-well = Студёный колодец
site-well-about = Один глоток исцеляет и даёт щит. Твой огонь гаснет и 25 секунд почти не расползается.
site-powder_store = Пороховой склад
site-powder_store-about = Подожги издали, когда орда рядом с ним. Взрыв ранит и тебя.
site-idol = Морской идол
site-idol-about = Возьми легендарный оберег. Его хранители нападут, а удары весь забег будут ранить тебя на 20% сильнее.
site-vane = Флюгер
site-vane-about = Весь забег рывок поворачивает ветер туда, куда ты целишься. Против ветра ты идёшь медленнее.
site-oil_wreck = Судно с маслом
site-oil_wreck-about = Подожги его, и горящее масло зальёт всё вокруг.

spell-fire_fox = Огненный лис
spell-fire_fox-about = Охотится рядом с тем, кто его освободил.
status-lurking = Засада
status-lurking-about = Прячется в воде, и ранить его трудно.

## Modifiers of elites

modifier-swift = Скорость
modifier-stout = Живучесть
modifier-shielded = Щит
modifier-mending = Исцеление
modifier-brooding = Выводок
modifier-sodden = Сырость
modifier-leaping = Прыжок
modifier-spiny = Шипы
modifier-herald = Клич
modifier-caller = Призыв
modifier-stormy = Гроза
modifier-frosty = Мороз
modifier-molten = Магма

## Enemies

enemy-sandhopper = Морская блоха
enemy-hermit = Рак-отшельник
enemy-flying_fish = Летучая рыба
enemy-old_moray = Старая мурена
enemy-lemming = Лемминг
enemy-auk = Гагарка
enemy-rime_walker = Морозный бродяга
enemy-musk_ox = Овцебык
enemy-leopard_seal = Морской леопард
enemy-snow_petrel = Снежный буревестник
enemy-rime_witch = Морозная ведьма
enemy-ice_bear = Ледяной медведь
enemy-frost_wyrm = Морозный змей
enemy-leech = Пиявка
enemy-mudskipper = Илистый прыгун
enemy-bog_body = Болотная мумия
enemy-crocodile = Крокодил
enemy-bullfrog = Лягушка-бык
enemy-wisp = Огонёк
enemy-gasbag = Газовый пузырь
enemy-grey_heron = Серая цапля
enemy-hydra = Гидра
enemy-ash_beetle = Пепельный жук
enemy-scorpion = Скорпион
enemy-slag_slug = Шлаковый слизень
enemy-basalt_ram = Базальтовый баран
enemy-salamander = Саламандра
enemy-ash_bat = Пепельный нетопырь
enemy-geyser_snail = Улитка-гейзер
enemy-forge_golem = Кузнечный голем
enemy-caldera_drake = Дракон кальдеры

## Ground

terrain-open_ocean = Открытый океан
terrain-cold_sea = Ледяная вода
terrain-cold_shallows = Ледяное мелководье
terrain-snowfield = Снег
terrain-firn = Фирн
terrain-lichen = Лишайник
terrain-high_lichen = Лишайник
terrain-crag = Утёс
terrain-sea_ice = Лёд
terrain-cracked_ice = Треснувший лёд
terrain-murk = Глубокая вода
terrain-channel = Протока
terrain-mud = Грязь
terrain-reed_bed = Камыш
terrain-peat = Торф
terrain-carr = Ивняк
terrain-smouldering_peat = Тлеющий торф
terrain-flaring_peat = Пылающий торф
terrain-marsh_gas = Болотный газ
terrain-spent_gas = Выгоревший газ
terrain-dark_sea = Глубокая вода
terrain-hot_shallows = Горячее мелководье
terrain-black_sand = Чёрный песок
terrain-scrub = Кустарник
terrain-ash_slope = Пепельный склон
terrain-lava = Лава
terrain-fresh_lava = Свежая лава
terrain-slag_trail = Шлак
terrain-basalt = Новые скалы
terrain-vent = Жерло
terrain-venting = Жерло
terrain-fissure = Разлом
prop-snow_fir = Пихта
prop-serac = Серак
prop-willow = Ива
prop-snag = Сухое дерево
prop-dragon_tree = Драконово дерево
prop-basalt_column = Базальтовый столб
