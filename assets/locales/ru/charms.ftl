# This Russian translation is model-made.

## Tags

tag-wind = Ветер
tag-water = Вода
tag-frost = Мороз
tag-oil = Масло
tag-ash = Пепел
tag-wood = Лес
tag-height = Высота
tag-flame = Пламя
tag-hunt = Охота
tag-hearth = Очаг

## Statuses

status-burning = Горение
status-burning-about = Получает урон и разносит огонь.
status-wet = Влага
status-wet-about = Сопротивляется огню и не может гореть.
status-rallied = Задор
status-rallied-about = Движется быстрее.
status-oiled = В масле
status-chilled = Озноб
status-frozen = Заморозка
status-marked = Метка
status-sooty = Сажа
status-charged = Заряд

## Charms of wind

charm-weathercock = Флюгер
charm-weathercock-about = Куда ты, туда и он.
charm-kite_string = Воздушный змей
charm-kite_string-about = Отпусти бечёвку.
charm-dandelion = Одуванчик
charm-dandelion-about = Куда ветер, туда и семена.
charm-storm_glass = Штормгласс
charm-storm_glass-about = Мутнеет раньше, чем грянет гром.
charm-gale_bell = Колокол бурь
charm-gale_bell-about = Он звонит, и что-то отзывается.
charm-albatross = Альбатрос
charm-albatross-about = К удаче — пока следуешь за ним.

## Charms of water

charm-conch = Раковина
charm-conch-about = Внутри море, и оно просится наружу.
charm-kelp_crown = Венок из тины
charm-kelp_crown-about = Хранить в сыром месте.
charm-rain_stick = Посох дождя
charm-rain_stick-about = Переверни и отойди.
charm-eel_skin = Кожа угря
charm-eel_skin-about = До сих пор покалывает.
charm-moon_pearl = Лунная жемчужина
charm-moon_pearl-about = Растёт вместе с приливом.
charm-drowned_coin = Грош утопленника
charm-drowned_coin-about = Переправа оплачена. Ты принадлежишь морю.

## Charms of frost

charm-snowflake = Снежинка
charm-snowflake-about = Никогда не тает.
charm-icicle = Сосулька
charm-icicle-about = Отломится одна — рухнут все.
charm-frozen_tear = Застывшая слеза
charm-frozen_tear-about = Отольются им твои слёзки.
charm-skates = Коньки
charm-skates-about = Чем тоньше лёд, тем быстрее ход.
charm-ice_pick = Ледоруб
charm-ice_pick-about = Ищи трещину.
charm-winter_heart = Сердце зимы
charm-winter_heart-about = Тебе больше не согреться.

## Charms of oil

charm-leaky_flask = Дырявая фляга
charm-leaky_flask-about = Всё руки не дойдут починить.
charm-whale_fat = Китовый жир
charm-whale_fat-about = Их хорошо кормили.
charm-flint = Кремень
charm-flint-about = Искры из-под каблуков.
charm-slick_soles = Скользкие подошвы
charm-slick_soles-about = Главное — суметь затормозить.
charm-oil_lamp = Масляная лампа
charm-oil_lamp-about = Потри и пригнись.
charm-powder_horn = Пороховница
charm-powder_horn-about = Беречь от огня. Ну-ну.

## Charms of ash

charm-ember_heart = Тлеющее сердце
charm-ember_heart-about = Бьётся под пеплом.
charm-urn = Урна с прахом
charm-urn-about = Даже прах идёт в дело.
charm-chimney_brush = Ёрш трубочиста
charm-chimney_brush-about = Надо же куда-то девать сажу.
charm-grey_cloak = Серый плащ
charm-grey_cloak-about = Поди разбери, где пепел, а где ты.
charm-phoenix_feather = Перо феникса
charm-phoenix_feather-about = Не сегодня.
charm-barren_crown = Корона пустошей
charm-barren_crown-about = Где ты правишь, там трава не растёт.

## Charms of wood

charm-acorn = Жёлудь
charm-acorn-about = У тебя дырка в кармане.
charm-hatchet = Топорик
charm-hatchet-about = Лес рубят — топоры летят.
charm-pine_cone = Шишка
charm-pine_cone-about = Иные раскрываются только в огне.
charm-green_thumb = Рука садовника
charm-green_thumb-about = Сожги ещё разок.
charm-owl = Сова
charm-owl-about = Она замечает их первой.
charm-world_seed = Семя мира
charm-world_seed-about = Мало, да тяжело.

## Charms of height

charm-goat_horn = Козий рог
charm-goat_horn-about = Эй, внизу, берегись!
charm-eagle_feather = Орлиное перо
charm-eagle_feather-about = Бей свысока.
charm-cairn = Груда камней
charm-cairn-about = Последний камень был лишним.
charm-lightning_rod = Громоотвод
charm-lightning_rod-about = В тебя почти не попадает.
charm-plumb_line = Отвес
charm-plumb_line-about = Вниз — это туда.
charm-summit_flag = Флаг на вершине
charm-summit_flag-about = Отступать некуда.

## Charms of flame

charm-tinderbox = Огниво
charm-tinderbox-about = Огонь родит огонь.
charm-salamander = Саламандра
charm-salamander-about = Ей сладко спится в огне.
charm-fire_eater = Глотатель огня
charm-fire_eater-about = Всё ещё голоден.
charm-wicker_man = Соломенное чучело
charm-wicker_man-about = Гореть — так всем вместе.
charm-hot_coals = Горячие угли
charm-hot_coals-about = Не стой на месте.
charm-sun_shard = Осколок солнца
charm-sun_shard-about = Жжёт руку, которая его держит.

## Charms of hunt

charm-bone_dice = Игральные кости
charm-bone_dice-about = Две шестёрки.
charm-harpoon = Гарпун
charm-harpoon-about = Чем дальше цель, тем больше азарта.
charm-shark_tooth = Акулий зуб
charm-shark_tooth-about = В воде пахнет кровью.
charm-sickle = Серп
charm-sickle-about = Созрели.
charm-blood_pact = Договор на крови
charm-blood_pact-about = На их или на твоей.
charm-glass_eye = Стеклянный глаз
charm-glass_eye-about = Видит всё, пока не треснет.

## Charms of hearth

charm-anchor = Якорь
charm-anchor-about = Здесь — и ни шагу дальше.
charm-kettle = Чайник
charm-kettle-about = Вечно вот-вот закипит.
charm-urchin_shell = Панцирь ежа
charm-urchin_shell-about = Ну давай, потрогай.
charm-tea_cup = Чашка чая
charm-tea_cup-about = Минутка покоя.
charm-magpie = Сорока
charm-magpie-about = На всё блестящее зовёт подружек.
charm-reliquary = Ларец с мощами
charm-reliquary-about = Кто-то там, внутри, на твоей стороне.

## For a party

charm-long_spout = Длинный носик
charm-long_spout-about = Ты льёшь, они поджигают.
charm-rally_horn = Сигнальный рог
charm-rally_horn-about = На его зов приходит даже ветер.
charm-flint_and_steel = Сталь и камень
charm-flint_and_steel-about = Порознь искры не высечь.
charm-shared_cloak = Общий плащ
charm-shared_cloak-about = Под ним хватит места двоим.
charm-signal_mirror = Сигнальное зеркало
charm-signal_mirror-about = Горе тому, кто стоит между вами.
charm-loving_cup = Круговая чаша
charm-loving_cup-about = Две ручки у неё неспроста.
charm-relay_baton = Эстафетная палочка
charm-relay_baton-about = Теперь ты.
charm-scouts_whistle = Свисток дозорного
charm-scouts_whistle-about = Сзади!
charm-harvest_basket = Корзина жнеца
charm-harvest_basket-about = Один сеет, другой жнёт.
charm-mourning_band = Траурная лента
charm-mourning_band-about = Горевать будешь потом.
charm-twin_flame = Двойное пламя
charm-twin_flame-about = Одно зажигается от другого.
charm-echo_shell = Раковина эха
charm-echo_shell-about = Шепни здесь — отзовётся там.
