## Milestones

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

## The way to each climate

feat-first_spark = Первая искра
feat-first_spark-about = Заверши забег — победой или поражением.
feat-cold_feet = Зимовка
feat-cold_feet-about = Продержись на леднике 5 минут за все забеги.
feat-bog_trotter = Болотоход
feat-bog_trotter-about = Убей на болоте 1 000 врагов за все забеги.

## Dares for any hero and climate

feat-hands_free = Руки в карманах
feat-hands_free-about = Победи, ни разу не применив заклинание с ручным прицелом.
feat-runaway_fire = Степной пожар
feat-runaway_fire-about = Зажги один пожар, который пройдёт по острову 60 клеток.
feat-fair_wind = Попутный ветер
feat-fair_wind-about = Пробеги по ветру 150 клеток за 30 секунд.
feat-against_the_wind = Ветру назло
feat-against_the_wind-about = На бегу против ветра убей за 20 с 2 200 врагов с наветренной стороны.
feat-untouched = Ни царапины
feat-untouched-about = Продержись 8 минут подряд, не получив ни удара.
feat-close_shave = На волоске
feat-close_shave-about = Убей босса, когда у тебя не больше 20% здоровья.
feat-steady_feet = Тише едешь
feat-steady_feet-about = Достигни 20-го уровня без единого рывка.
feat-let_it_burn = Гори оно всё
feat-let_it_burn-about = Убей горением, а не ударами, 2 200 врагов за 5 секунд.
feat-beachcomber = Следопыт
feat-beachcomber-about = Займи за один забег 11 мест вроде обломков и святилищ.
feat-early_bird = Ранняя пташка
feat-early_bird-about = Займи до 3:00 5 мест вроде обломков и святилищ.
feat-full_house = Полный набор
feat-full_house-about = Собери 7 полных наборов одновременно.
feat-scalding = Крутой кипяток
feat-scalding-about = Убей за 10 с 800 мокрых врагов заклинаниями или амулетами Воды.
feat-truce = Перерыв на чай
feat-truce-about = Продержись 30 секунд подряд так, чтобы не погиб ни один враг.
feat-fasting = Строгий пост
feat-fasting-about = Продержись 5 минут подряд без лечения, не считая регенерации.
feat-short_reign = Калиф на час
feat-short_reign-about = Убей первого босса до 5:10.
feat-long_shot = Дальний выстрел
feat-long_shot-about = Убей за один забег 6 элитных врагов или боссов дальше 7 клеток от себя.

## Each hero's idea

feat-stoked = С пылу с жару
feat-stoked-about = За Мага колдуй вручную 120 раз за 20 с, находясь среди пламени.
feat-point_blank = В упор
feat-point_blank-about = За Мага убей за 10 с 150 врагов вблизи заклинаниями с ручным прицелом.
feat-firewalker = По углям
feat-firewalker-about = За Мага пробеги сквозь пламя 220 клеток за 20 секунд.
feat-tarantella = Тарантелла
feat-tarantella-about = За Танцовщицу сделай 10 рывков рядом с 5+ врагами, не получив удара.
feat-follow_my_lead = Белый танец
feat-follow_my_lead-about = За Танцовщицу убей за 15 с 250 врагов заклинаниями или амулетами Масла.
feat-hold_the_forge = У наковальни
feat-hold_the_forge-about = За Кузнеца убей за один забег 250 врагов, стоя на месте.
feat-thick_of_it = В самой гуще
feat-thick_of_it-about = За Кузнеца проведи 10 с рядом с 6+ врагами, ни разу не оставшись один.
feat-anvil = Наковальня
feat-anvil-about = За Кузнеца прими 20 ударов за минуту.
feat-green_again = Снова зелено
feat-green_again-about = За Паломника пройди за один забег 2 000 клеток по пеплу.
feat-burnt_offering = Всесожжение
feat-burnt_offering-about = За Паломника подожги 1 400 клеток за 10 секунд.
feat-ashes_to_ashes = Прах к праху
feat-ashes_to_ashes-about = За Паломника убей за один забег 5 элитных врагов или боссов с пепла.
feat-ready_about = Смена галса
feat-ready_about-about = За Моряка добейся, чтобы ветер сменился 15 раз за минуту.
feat-full_sail = На всех парусах
feat-full_sail-about = За Моряка убей 4 000 врагов за 20 с на бегу по ветру.
feat-in_his_element = Как рыба в воде
feat-in_his_element-about = За Ныряльщика убей 2 000 врагов из воды, не выходя из неё.
feat-never_dry = До нитки
feat-never_dry-about = За Ныряльщика будь мокрым на суше 75 секунд из 90.
feat-timber = Поберегись!
feat-timber-about = За Лесничую сожги 300 деревьев за 10 секунд.
feat-ambush = Лесная засада
feat-ambush-about = За Лесничую убей за один забег 7 элитных врагов или боссов у деревьев.
feat-restless = Без передышки
feat-restless-about = За Поджигателя пройди 2 500 клеток, ни разу не остановившись.
feat-slow_roast = На медленном огне
feat-slow_roast-about = За Поджигателя добей горением 2 боссов за один забег.
feat-rockfall = Камнепад
feat-rockfall-about = За Скалолаза убей с высоты 3 000 врагов ниже себя за 15 с.
feat-head_for_heights = Выше только небо
feat-head_for_heights-about = За Скалолаза проведи на высоте 120 секунд до 5:00.
feat-dig_in = Ни шагу назад
feat-dig_in-about = За Мастерицу простой на месте 15 секунд подряд.
feat-siege = В осаде
feat-siege-about = За Мастерицу убей за один забег 2 боссов, стоя на месте.
feat-marked_for_death = Чёрная метка
feat-marked_for_death-about = За Охотника убей 3 000 врагов с меткой за 15 секунд.
feat-unseen = Невидимка
feat-unseen-about = За Охотника убей 20 000 врагов подряд, никого не подпустив близко.
feat-cold_hearth = Остывший очаг
feat-cold_hearth-about = За Вдову пройди сквозь пламя 100 клеток за минуту.
feat-shatter = Вдребезги
feat-shatter-about = За Вдову убей 700 замороженных врагов за 10 секунд.

## The meadow

feat-clearing = Подсека
feat-clearing-about = На лугу сожги 950 деревьев до 5:00.
feat-spare_the_wood = Береги лес
feat-spare_the_wood-about = На лугу достигни 12-го уровня, не спалив ни одного дерева.
feat-forest_trap = Чем дальше в лес
feat-forest_trap-about = На лугу убей горением 1 500 врагов в лесу за 10 секунд.
feat-meet_the_tide = Навстречу приливу
feat-meet_the_tide-about = На лугу встреть в воде начало 3 приливов за один забег.
feat-long_breath = На одном дыхании
feat-long_breath-about = На лугу проплыви 40 клеток по глубокой воде, не выходя на сушу.
feat-burning_sand = Горящий песок
feat-burning_sand-about = На лугу облей маслом и подожги за один забег 600 клеток песка.
feat-in_the_surf = В полосе прибоя
feat-in_the_surf-about = На лугу убей за 10 секунд 3 500 врагов, пока они в воде.

## The glacier

feat-all_hands_lost = Все на дно
feat-all_hands_lost-about = На леднике утопи в ледяной воде 200 врагов за 5 секунд.
feat-speed_skater = Конькобежец
feat-speed_skater-about = На леднике проскользи 150 клеток по целому льду за 30 секунд.
feat-thin_ice = По тонкому льду
feat-thin_ice-about = На леднике пройди 50 клеток треснувшего льда, не упав в воду.
feat-bigger_they_are = Камнем на дно
feat-bigger_they_are-about = На леднике утопи за один забег 150 овцебыков.
feat-dry_socks = Сухим из воды
feat-dry_socks-about = На леднике убей 2 боссов, не попав в воду между этими победами.
feat-ice_fishing = Подлёдный лов
feat-ice_fishing-about = На леднике убей элитного врага или босса, пока он в воде.

## The marsh

feat-swamp_gas = Гремучая смесь
feat-swamp_gas-about = На болоте взорви газом 250 врагов за 3 секунды.
feat-chain_reaction = Цепная реакция
feat-chain_reaction-about = На болоте подожги 900 клеток газа, не получив за это время удара.
feat-twice_burned = Второе пламя
feat-twice_burned-about = На болоте сожги за один забег 6 000 врагов на пылающем торфе.
feat-high_and_dry = Не замочив ног
feat-high_and_dry-about = На болоте не заходи в воду 5 минут подряд.
feat-wader = Вброд
feat-wader-about = На болоте пройди вброд 220 клеток по протокам за минуту.
feat-low_water = Битва в грязи
feat-low_water-about = На болоте, стоя в грязи, убей 1 600 врагов за 30 секунд.

## The volcano

feat-lava_bath = Лавовая ванна
feat-lava_bath-about = На вулкане погуби в лаве из кратера 400 врагов за 10 секунд.
feat-crater_watch = Дозор у кратера
feat-crater_watch-about = На вулкане встреть на высоте начало 2 потоков лавы за один забег.
feat-old_faithful = Под давлением
feat-old_faithful-about = На вулкане взорви за один забег 80 врагов прямо на жерлах.
feat-hot_foot = Пятки горят
feat-hot_foot-about = На вулкане пересеки 20 клеток лавы из кратера за минуту.
feat-boiling_shore = Жидкий берег
feat-boiling_shore-about = На вулкане погуби за один забег 250 врагов в свежей лаве.
feat-new_land = Новая земля
feat-new_land-about = На вулкане пройди за один забег 4 000 клеток по новым скалам.
feat-home_ground = На своей земле
feat-home_ground-about = На вулкане убей Дракона кальдеры, стоя на новых скалах.

## Depths, and other ways to play

feat-first_descent = Первый спуск
feat-first_descent-about = Победи на глубине 1 или глубже.
feat-collector = Коллекционер
feat-collector-about = Собери 15 амулетов одновременно на глубине 2 или глубже.
feat-undercurrent = Подводное течение
feat-undercurrent-about = Победи на глубине 3 или глубже.
feat-cold_and_dark = Холод и мрак
feat-cold_and_dark-about = Победи на глубине 6 или глубже.
feat-abyss = Свет в бездне
feat-abyss-about = Победи на глубине 9 или глубже.
feat-rock_bottom = Самое дно
feat-rock_bottom-about = Победи на глубине 12.
feat-storm_rider = Оседлавший шторм
feat-storm_rider-about = Победи, выбрав море «Шторм».
feat-catch_of_the_day = Улов дня
feat-catch_of_the_day-about = Убей за один забег 2 боссов на острове дня.
feat-long_voyage = Дальнее плавание
feat-long_voyage-about = Убей 4 боссов за один забег в бесконечном режиме.
feat-rich_harvest = Богатая жатва
feat-rich_harvest-about = Набери за один забег 80 000 очков.

## Together

feat-good_company = Добрая компания
feat-good_company-about = Продержитесь отрядом 5 минут.
feat-back_on_your_feet = Снова на ногах
feat-back_on_your_feet-about = Подними напарника 5 раз за все забеги.
feat-pass_the_torch = Передай факел
feat-pass_the_torch-about = За 10 секунд убейте 250 врагов с огнём или статусом от напарника.
feat-back_to_back = Спина к спине
feat-back_to_back-about = Проведите 60 секунд рядом, когда вблизи 6 врагов, и без единого падения.
feat-last_one_standing = Мститель
feat-last_one_standing-about = Убей босса, пока напарник лежит.
feat-nobody_left_behind = Своих не бросаем
feat-nobody_left_behind-about = Победите отрядом без единого падения.
feat-four_winds = Четыре ветра
feat-four_winds-about = Победите вчетвером.
