# This Russian translation is model-made.

# The pieces that the text of a charm, a hero or a status is made of. A name is put in as it is, so word
# each piece so that no name needs to be inflected.

## Sentences

rule-trigger = { $when }: { $deeds }.
rule-if = { $when }, если { $conditions }
rule-while = Пока { $conditions }: { $boosts }.
rule-always = { $boosts }.
rule-and = { $first } и { $second }
rule-list = { $first }, { $second }
# What is done or heard, and the fine print.
rule-aside = { $words } ({ $aside })
rule-chance = шанс { $percent }%
rule-cooldown = не чаще раза в { $seconds } с
rule-weighed = частые удары в счёт идут слабее
rule-boost = { $stat } { $value }
rule-status = { $status }: { $effects }.
rule-meeting = Со статусом «{ $other }»: { $deeds }.

## When. Each is given $every.

on-cast =
    { $every ->
        [1] При заклинании
        [one] Каждое { $every }-е заклинание
        [many] Каждые { $every } заклинаний
       *[other] Каждые { $every } заклинания
    }
on-hit =
    { $every ->
        [1] При попадании
        [one] Каждое { $every }-е попадание
        [many] Каждые { $every } попаданий
       *[other] Каждые { $every } попадания
    }
on-kill =
    { $every ->
        [1] При убийстве
        [one] Каждое { $every }-е убийство
        [many] Каждые { $every } убийств
       *[other] Каждые { $every } убийства
    }
on-seconds =
    { $every ->
        [1] Каждую секунду
        [one] Каждую { $every } с
       *[other] Каждые { $every } с
    }
on-tiles =
    { $every ->
        [1] Каждую клетку пути
        [one] Каждую { $every } клетку пути
        [many] Каждые { $every } клеток пути
       *[other] Каждые { $every } клетки пути
    }
on-groundlit =
    { $every ->
        [1] При поджоге клетки
        [one] Каждую { $every } подожжённую клетку
        [few] Каждые { $every } подожжённые клетки
        [many] Каждые { $every } подожжённых клеток
       *[other] Каждые { $every } подожжённой клетки
    }
on-hurt = Когда тебя ранят
on-dash = При рывке
on-heal = При исцелении
on-level = На новом уровне
on-pickup = Когда подбираешь находку
on-relic = Когда берёшь реликвию
on-treefallen = Когда сгорает дерево
on-enterwater = Когда входишь в воду
on-leavewater = Когда выходишь из воды
on-tide = Когда наступает прилив, лёд или лава
on-windturn = Когда меняется ветер
on-boss = Когда появляется босс
# Follows one of those that does not count for itself.
on-every = каждый { $every }-й раз

## Conditions. Each follows "if" or "while".

if-ground-water = ты в воде
if-ground-dry = ты на суше
if-ground-ash = ты на пепле
if-ground-burning = ты среди пламени
if-ground-oiled = ты на масле
if-ground-fuel = ты на горючей земле
if-ground-trees = ты у дерева
if-target-water = цель в воде
if-target-dry = цель на суше
if-target-ash = цель на пепле
if-target-burning = цель среди пламени
if-target-oiled = цель на масле
if-target-fuel = цель на горючей земле
if-target-trees = цель у дерева
if-target-downwind = ветер дует к цели
if-target-upwind = ветер дует от цели
if-target-uphill = цель выше тебя
if-target-downhill = цель ниже тебя
if-target-near = цель близко
if-target-far = цель далеко
if-target-common = цель — обычный враг
if-target-elite = цель — элитный враг или босс
if-target-boss = цель — босс
if-target-has = у цели статус «{ $status }»
if-target-enemy = цель — «{ $enemy }»
if-target-terrain = цель на местности «{ $terrain }»
if-by-hand = источник — заклинание с ручным прицелом
if-by-spell = источник — заклинание
if-by-fire = источник — огонь
if-by-land = источник — местность
if-by-status = источник — статус
if-by-trigger = источник — оберег или нечто подобное
if-target-health = у цели не больше { $percent }% здоровья
if-terrain = ты на местности «{ $terrain }»
if-height-high = ты на высоте
if-height-low = ты в низине
if-wind-behind = ты бежишь по ветру
if-wind-ahead = ты бежишь против ветра
if-has = у тебя статус «{ $status }»
if-health-below = у тебя не больше { $percent }% здоровья
if-health-above = у тебя не меньше { $percent }% здоровья
if-moving = ты движешься
if-still = ты стоишь на месте
if-source-tag = у источника знак «{ $tag }»
if-held-tag = у тебя есть знак «{ $tag }»
if-crowded = врагов рядом не меньше { $count }
if-alone = рядом нет врагов

## What is done

do-cast = заклинание «{ $spell }»
do-damage = { $damage } ед. урона
do-status = наложить статус «{ $status }»
do-push = отбросить врагов
do-pull = притянуть врагов
do-light = разжечь огонь
do-ground-oil = разлить масло
do-ground-wet = потушить огонь
do-ground-grow = озеленить пепелище
do-ground-ash = обратить землю в пепел
do-ground-freeze = заморозить воду
do-terrain = создать местность «{ $terrain }»
do-plant = посадить { $count } × «{ $prop }»
do-turn-wind = повернуть ветер
do-boosts = { $boosts } на { $seconds } с
do-stacks = копится до ×{ $stacks }
do-hero-status = получить статус «{ $status }»
do-heal = восстановить { $health } ед. здоровья
do-shield = щит на { $health } ед.
do-costs = потерять { $health } ед. здоровья
do-hurts = { $damage } ед. урона героям
do-strike = предупреждение, затем { $damage } ед. урона героям
do-embers = угольки +{ $count }
do-refresh-dash = рывок снова готов
do-drop = выпадает «{ $pickup }»
do-summon = призыв: { $count } × «{ $enemy }»

## Where

at-hero = вокруг тебя
at-nearest = у ближайшего врага
at-crowd = в толпе
at-anywhere = где-то рядом
at-radius = радиус { $radius }
toward-aim = куда ты целишься
toward-ahead = перед тобой
toward-behind = позади тебя
toward-downwind = по ветру
toward-upwind = против ветра
toward-downhill = под гору
toward-uphill = в гору

## Rules that are turned off

knack-gills = В воде ты свободно дышишь, колдуешь и бегаешь.
knack-nospells = Ты не колдуешь. На некоторых уровнях дают обереги.
knack-nodash = Ты не можешь делать рывки.

## What a status does

effect-inflicts = Накладывает статус «{ $status }».
effect-damage = { $damage } ед. урона в секунду
effect-slower = на { $percent }% медленнее
effect-faster = на { $percent }% быстрее
effect-takes = получаемый урон { $value }
effect-stuns = обычный враг не движется и не атакует
effect-becomes = сменяется статусом «{ $status }»

## A party

on-fall = Когда напарник падает
on-rekindle = Когда ты поднимаешь напарника
if-partner-near = напарник рядом
if-partner-far = ближайший напарник далеко
if-partner-down = напарник пал
if-target-shared = цель подожжена напарником или получила от него статус
at-partner = у ближайшего напарника
to-partners = каждому напарнику: { $deeds }
to-party = всему отряду: { $deeds }
do-refresh-dashes = рывок снова готов
