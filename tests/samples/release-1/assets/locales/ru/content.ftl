# This Russian translation is model-made.

## Heroes

hero-mage = Маг
hero-mage-about = Мечет огненные шары, куда ты целишься, и не имеет слабостей. С него стоит начать.
hero-dancer = Танцовщица
hero-dancer-about = Быстрая и хрупкая. Заманивает орду в своё горящее масло и делает рывки вдвое чаще.
hero-smith = Кузнец
hero-smith-about = Медлителен, закован в броню и живуч. Бьётся вблизи, жар-камнями и паром.
hero-pilgrim = Паломник
hero-pilgrim-about = Его заклинания слабы, зато огонь бежит далеко и горит жарко. За него сражаются ветер и земля.

## Difficulties and modes

difficulty-easy = Штиль
difficulty-easy-about = Врагов меньше, они слабее и бьют несильно.
difficulty-normal = Волнение
difficulty-normal-about = Игра, какой она задумана.
difficulty-hard = Шторм
difficulty-hard-about = Врагов больше, они крепче и бьют больно.
mode-standard = Обычный
mode-standard-about = Продержись пятнадцать минут, а затем одолей то, что ждёт тебя на вершине.
mode-endless = Бесконечный
mode-endless-about = Огромный остров. Отливы сменяются приливами, боссы возвращаются, а орда растёт без конца.

## Spells, each followed by its evolution

spell-fireball = Огненный шар
spell-fireball-about = Летит, куда ты целишься, взрывается и поджигает землю.
spell-comet = Комета
spell-comet-about = Прошивает толпу и оставляет горящий след.
spell-cinders = Жар-камни
spell-cinders-about = Горящие камни какое-то время кружат вокруг тебя.
spell-corona = Солнечный венец
spell-corona-about = Кольцо незаходящих солнц выжигает любую землю.
spell-sunbeam = Солнечный луч
spell-sunbeam-about = Бьёт в сторону ближайшего врага, поражая всех на пути.
spell-prism = Призма
spell-prism-about = Лучи бьют от тебя во все стороны.
spell-steam = Пар
spell-steam-about = Вырывается вокруг тебя и обжигает мокрых врагов куда сильнее.
spell-geyser = Гейзер
spell-geyser-about = Кипящие гейзеры бьют из-под ближних врагов.
spell-oil = Масло
spell-oil-about = За тобой остаётся масло и вспыхивает. Горят даже песок и пепел.
spell-wildfire = Дикий огонь
spell-wildfire-about = Каждый шаг оставляет пламя, которое долго горит и расползается.
spell-meteor = Метеор
spell-meteor-about = Падает на толпу и разжигает большой пожар.
spell-starfall = Звездопад
spell-starfall-about = Нескончаемый дождь звёзд, от которого горит любая земля.
spell-gust = Порыв ветра
spell-gust-about = Отбрасывает врагов и гонит на них огонь по земле.
spell-firestorm = Огненная буря
spell-firestorm-about = Шквал пламени поджигает всю землю на своём пути.
spell-imp = Бесёнок
spell-imp-about = Мелкий бес охотится рядом с тобой и поджигает врагов.
spell-phoenix = Феникс
spell-phoenix-about = Огромные птицы проносятся над полем боя, оставляя огненный след.
spell-spark = Искра
spell-spark-about = Скачет от врага к врагу, минуя любые щиты.
spell-thunderfire = Огонь грозы
spell-thunderfire-about = Каждый скачок заканчивается огненным взрывом.
spell-wall = Стена огня
spell-wall-about = Встаёт между тобой и ближайшим врагом и сдерживает его.
spell-crucible = Горнило
spell-crucible-about = Стена смыкается вокруг тебя в кольцо.

## Passives

passive-knuckles = Кастет
passive-knuckles-about = Твои заклинания бьют сильнее.
passive-hourglass = Песочные часы
passive-hourglass-about = Ты колдуешь чаще.
passive-bellows = Мехи
passive-bellows-about = Взрывы, лучи и лужи становятся шире.
passive-spyglass = Подзорная труба
passive-spyglass-about = Заклинания летят дальше и быстрее.
passive-candle = Свеча
passive-candle-about = Стены, кружащие заклинания и фамильяры держатся дольше.
passive-mirror = Зеркало
passive-mirror-about = Ещё один снаряд, луч, скачок или фамильяр.
passive-coal = Антрацит
passive-coal-about = Твой огонь бежит по земле дальше.
passive-pitch = Смола
passive-pitch-about = Горящая земля и горение наносят врагам больше урона.
passive-boots = Сапоги
passive-boots-about = Ты ходишь и плаваешь быстрее.
passive-heartstone = Сердце-камень
passive-heartstone-about = У тебя больше здоровья.
passive-salve = Бальзам
passive-salve-about = Ты постоянно исцеляешься.
passive-scales = Чешуя
passive-scales-about = Удары ранят тебя слабее.
passive-lodestone = Магнетит
passive-lodestone-about = Угольки летят к тебе с большего расстояния.
passive-feather = Перо
passive-feather-about = Ты можешь чаще делать рывки.

feast = Пир
feast-about = Подкрепись — и снова в бой.

## Enemies and bosses

enemy-crab = Краб
enemy-drowned = Утопленник
enemy-turtle = Черепаха
enemy-lancer = Копейщик
enemy-puffer = Иглобрюх
enemy-jelly = Медуза
enemy-jellylet = Молодая медуза
enemy-gull = Чайка
enemy-eel = Угорь
enemy-warden = Страж
enemy-priest = Жрец прилива
enemy-urchin = Морской ёж
enemy-angler = Удильщик
enemy-crab_king = Король крабов
enemy-sea_witch = Морская ведьма
enemy-kraken = Кракен

## Feats

feat-quick_study = Всё на лету
feat-quick_study-about = Достигни 10-го уровня.
feat-tempered = Закалка
feat-tempered-about = Продержись 6 минут.
feat-scorched_earth = Выжженная земля
feat-scorched_earth-about = Сожги 15 000 клеток за все забеги.
feat-crab_boil = Варёные крабы
feat-crab_boil-about = Убей 3 000 врагов за все забеги.
feat-adept = Адепт
feat-adept-about = Достигни 22-го уровня.
feat-high_ground = На высоте
feat-high_ground-about = Продержись 10 минут.
feat-last_flame = Последнее пламя
feat-last_flame-about = Победи в забеге.
feat-keeper = Хранитель огня
feat-keeper-about = Победи в 5 забегах.
feat-boiling_sea = Кипящее море
feat-boiling_sea-about = Убей 30 000 врагов за один забег.
feat-second_dawn = Второй рассвет
feat-second_dawn-about = Продержись 20 минут.
