# This Polish translation is model-made.

game-title = Fists of Fire
title-motto = Morze wzbiera, horda nadciąga, a wszystko płonie.
loading = Wyspa się wynurza…
paused = Pauza
seed = Wyspa: { $seed }
language-pl = Polski

## Menus

menu-continue = Kontynuuj: { $hero }, { $time }
menu-play = Graj
menu-records = Rekordy
menu-options = Opcje
menu-mods = Mody
menu-quit = Wyjdź
menu-back = Wstecz
menu-page = Strona
menu-start = Start
menu-resume = Wznów
menu-new-island = Nowa wyspa
menu-same-island = Ta sama wyspa
menu-title = Do menu głównego
menu-codex = Kodeks
menu-restart = Zacznij od nowa
menu-restart-sure = Na pewno od nowa?
menu-give-up = Poddaj się
menu-give-up-sure = Na pewno się poddać?
menu-deeper = Dalej: głębia { $depth }
menu-endless = Graj bez końca
menu-copy-code = Kopiuj kod
menu-paste-code = Wklej kod
menu-save-map = Zapisz mapę
menu-bindings = Zmień przypisania
paused-saved = Wyjdź, kiedy chcesz: wyprawa jest zapisana.
paused-sandbox = Wyprawa w piaskownicy nie jest zapisywana ani liczona do rekordów.

## A new run

new-run = Nowa wyprawa
new-run-replaces = Porzucisz zapisaną wyprawę. To, co w niej osiągnięto, nadal się liczy.
new-run-no-depth = Bez dodatkowych zasad. Każda wygrana otwiera kolejną głębię swojego klimatu.
new-run-too-deep = Zablokowane. Wygraj na głębi { $depth } w tym klimacie.
at-depth = Głębia { $depth }
daily-rules = Zasady dnia
daily-record = Rekord dnia: { $today }  ·  Rekord ogólny: { $ever }  ·  Dni z rzędu: { $streak }
pick-depth = Głębia
pick-hero = Bohater
pick-difficulty = Morze
pick-mode = Tryb
pick-island = Wyspa
pick-seed = Ziarno: { $seed }
island-own = Z ziarna
island-daily = Wyspa dnia
island-daily-about = Dziś wszyscy grają na tej samej wyspie i wszystko jest odblokowane. Zmiana o północy UTC.
hero-locked = Zablokowane. { $goal }
seed-roll = Losuj
seed-heading = Wpisz ziarno
seed-erase = Usuń
seed-clear = Wyczyść
seed-copy = Kopiuj
seed-paste = Wklej
seed-done = Gotowe

## Options

tab-display = Obraz
tab-general = Ogólne
tab-accessibility = Dostępność
tab-controls = Sterowanie
option-window = Tryb wyświetlania
option-resolution = Rozmiar okna
option-vsync = Synchronizacja pionowa
option-frame-cap = Limit klatek
option-anti-aliasing = Wygładzanie krawędzi
option-effects = Jakość efektów
option-ui-scale = Rozmiar interfejsu
option-language = Język
option-master-volume = Głośność ogólna
option-music-volume = Muzyka
option-effects-volume = Efekty dźwiękowe
option-adaptive-resolution = Adaptacyjna rozdzielczość
option-moments = Wielkie chwile
option-fire-forecast = Pokazuj zasięg ognia
option-unlock-all = Odblokuj wszystko
option-auto-aim = Automatyczne celowanie
option-auto-fire = Automatyczny ostrzał
option-shake = Wstrząsy ekranu
option-flashes = Błyski
option-damage-numbers = Liczby obrażeń
option-effect-opacity = Widoczność efektów
option-game-speed = Szybkość gry
option-walk-dead-zone = Martwa strefa ruchu
option-aim-dead-zone = Martwa strefa celowania
option-swap-sticks = Zamień drążki
option-rumble = Wibracje
value-true = Wł.
value-false = Wył.
value-windowed = Okno
value-fullscreen = Pełny ekran
value-no-cap = Brak
value-low = Niska
value-medium = Średnia
value-high = Wysoka
trial-heading = Zachować te ustawienia obrazu?
trial-reverts =
    Poprzednie wrócą za { $seconds ->
        [one] { $seconds } sekundę
        [few] { $seconds } sekundy
        [many] { $seconds } sekund
       *[other] { $seconds } sekundy
    }.
trial-keep = Zachowaj
trial-revert = Przywróć

## Keys and buttons

context-play = Na wyprawie
context-menus = W menu
context-always = Wszędzie
bindings-desk = Klawiatura i mysz
bindings-gamepad = Pad
bindings-press = Naciśnij…
bindings-help = Wybierz pole, aby je zmienić.
bindings-waiting = Naciśnij nowy przycisk. Obecny wyczyści pole. Esc anuluje.
bindings-conflict = Konflikt: { $button } to zarówno „{ $first }”, jak i „{ $second }”.
bindings-reset = Przywróć domyślne
action-up = Ruch w górę
action-down = Ruch w dół
action-left = Ruch w lewo
action-right = Ruch w prawo
action-cast = Rzuć czar
action-dash = Zryw
action-map = Mapa
action-overview = Widok wyspy
action-zoomin = Przybliż
action-zoomout = Oddal
action-pause = Pauza
action-menuup = W górę
action-menudown = W dół
action-menuleft = W lewo
action-menuright = W prawo
action-confirm = Wybierz
action-firstcard = Pierwsza karta
action-secondcard = Druga karta
action-thirdcard = Trzecia karta
action-fourthcard = Czwarta karta
action-back = Wstecz
action-diagnostics = Diagnostyka
action-xray = Rentgen
action-vsync = Synchr. pionowa
action-fullscreen = Pełny ekran
control-walk = Ruch
control-aim = Celowanie
control-mouse = Mysz
control-left-stick = Lewy drążek
control-right-stick = Prawy drążek

# A key with no message here is shown by its letter, or by its name in the settings file.
button-space = Spacja
button-enter = Enter
button-numpadenter = Num Enter
button-numpadadd = Num +
button-numpadsubtract = Num −
button-numpad = Num { $key }
button-numpadmultiply = Num ×
button-numpaddivide = Num /
button-numpaddecimal = Num ,
button-escape = Esc
button-arrowup = Strzałka w górę
button-arrowdown = Strzałka w dół
button-arrowleft = Strzałka w lewo
button-arrowright = Strzałka w prawo
button-shiftleft = Lewy Shift
button-shiftright = Prawy Shift
button-controlleft = Lewy Ctrl
button-controlright = Prawy Ctrl
button-altleft = Lewy Alt
button-altright = Prawy Alt
button-superleft = Lewy Win / Cmd
button-superright = Prawy Win / Cmd
button-capslock = Caps Lock
button-pageup = Page Up
button-pagedown = Page Down
button-contextmenu = Menu
button-mouse-left = Lewy klik
button-mouse-right = Prawy klik
button-mouse-middle = Środkowy klik
button-pad-south = A
button-pad-east = B
button-pad-west = X
button-pad-north = Y
button-pad-lefttrigger = Lewy bumper
button-pad-righttrigger = Prawy bumper
button-pad-lefttrigger2 = Lewy spust
button-pad-righttrigger2 = Prawy spust
button-pad-leftthumb = Klik lewego drążka
button-pad-rightthumb = Klik prawego drążka
button-pad-select = Select
button-pad-start = Start
button-pad-dpadup = Krzyżak w górę
button-pad-dpaddown = Krzyżak w dół
button-pad-dpadleft = Krzyżak w lewo
button-pad-dpadright = Krzyżak w prawo
button-stick-north = Drążek w górę
button-stick-south = Drążek w dół
button-stick-west = Drążek w lewo
button-stick-east = Drążek w prawo

## Records

records-depths = Głębie
records-deepest = Najgłębsza wygrana każdego bohatera w każdym klimacie
records-daily = Wyspa dnia
records-done = Zdobyto { $done } z { $all }
records-no-build = Ekwipunek z tej wyprawy nie został zapisany.
records-bests = Najlepsze
records-history = Historia
records-feats = Wyczyny
records-none = Ukończ wyprawę, a pojawi się tutaj.
records-modded = { $mode }, z modami
records-won = Wygrana
records-died = Śmierć
records-given-up = Porzucona
column-hero = Bohater
column-difficulty = Morze
column-mode = Tryb
column-runs = Wyprawy
column-wins = Wygrane
column-longest = Najdłuższa
column-most-kills = Maks. zabitych
column-level = Poziom
column-date = Data
column-seed = Wyspa
column-outcome = Wynik
column-time = Czas
column-kills = Zabici
column-depth = Głębia
column-score = Punkty
unlocks = Odblokowuje: { $name }
reward-hero = { $name } (bohater)
reward-climate = { $name } (klimat)
reward-spell = { $name } (czar)
reward-evolution = { $name } (przemiana)
reward-charm = { $name } (amulet)
records-feat-done = Zdobyty

## Mods

mods-folder = Upuść plik ZIP moda na to okno albo umieść mod w { $folder }. Mody niżej na liście mają pierwszeństwo.
mods-left-out = Grę uruchomiono bez zainstalowanych modów.
mods-none = Nie zainstalowano żadnych modów.
mods-faulty = Wadliwy
mods-blocked = Pominięty
mods-up = W górę
mods-down = W dół
mods-copy = Zamiast niego używana jest inna kopia: { $used }.
mods-missing = Wymaga moda { $needed }, którego brak albo który jest wyłączony lub pominięty.
mods-version = Wymaga { $needed }, a zainstalowana wersja to { $found }.
mods-cycle = Każdy z tych modów chce się wczytać po następnym: { $mods }. Wyłącz jeden z nich.
mods-fault = Wadliwy mod jest pomijany do czasu naprawy.
reload-fault = Ta zmiana zawiera błąd. Gra toczy się dalej bez niej.

## Notices

notice-reloaded = Wczytano ponownie. Kształt wyspy i początkowe statystyki bohatera zmienią się w następnej wyprawie.
notice-faulty-mod = Mod { $name } jest wadliwy i został pominięty. Powód znajdziesz na ekranie „Mody”.
notice-blocked-mod = Mod { $name } został pominięty. Powód znajdziesz na ekranie „Mody”.
notice-mod-copy = Pominięto { $name }, bo { $used } to inna kopia tego samego moda.
notice-mod-follows = { $name } musi się wczytać po { $other }.
notice-installed = Zainstalowano mod { $name }.
notice-not-installed = Nie można zainstalować { $name }: { $reason }
notice-drop-folder = { $name } to folder. Upuść jego plik ZIP albo przenieś go do { $folder }.
notice-given-up = Przerwana wyprawa liczy się jako porzucona i trafiła do rekordów.
notice-given-up-feats = Przerwana wyprawa liczy się jako porzucona. Zdobyte wyczyny: { $feats }.
notice-effects-picked = Jakość efektów dobrana do tego komputera: { $effects }. Możesz ją zmienić w opcjach.
notice-no-language = Nie ma języka „{ $language }”, więc gra jest po angielsku. Do wyboru: { $choices }.
notice-no-clipboard = Nie można użyć schowka: { $reason }
notice-long-seed = Najwyższa liczba znaków ziarna to { $most }.
notice-rule = { $name }: { $about }
notice-feat = Zdobyto wyczyn: { $name }
notice-picture = Mapę zapisano jako { $file }
notice-code = Skopiowano: { $code }
notice-no-code = W schowku nie ma kodu. Kod wygląda tak: fof/mage/meadow/0/bakoti.
notice-cut-code = Ten kod jest ucięty lub uszkodzony. Skopiuj go w całości.
notice-foreign-code = Ten kod wymaga moda lub innej wersji gry: { $reason }
notice-no-start = Nie można rozpocząć wyprawy: { $reason }
# It is also given $mods.
notice-no-resume = Zapisana wyprawa wymaga czegoś, czego brakuje w grze: { $reason } (Zapis zostaje zachowany.)
notice-no-resume-mods = Zapisana wyprawa korzystała z modów ({ $mods }) i wymaga czegoś, czego teraz brakuje: { $reason } (Zapis zostaje zachowany.)
notice-damaged = Plik { $file } jest uszkodzony. Zachowano go jako { $kept }.
notice-previous = Zamiast niego użyto poprzedniej kopii pliku { $file }.
notice-shorter = Brakuje ostatnich wierszy ustawień, więc mają wartości domyślne. Wcześniejszy plik zachowano jako { $kept }.
# It is also given $file.
notice-kept = Wyprawę, której nie dało się kontynuować, zachowano jako { $kept }.
notice-newer = Plik { $file } pochodzi z nowszej wersji gry. Pozostaje nietknięty i nic nie będzie w nim zapisywane.
notice-unreadable = Nie można użyć pliku { $file }, więc pozostaje nietknięty: { $reason }
notice-unwritable = Nie można zapisać pliku { $file }, ale gra toczy się dalej: { $reason }
notice-bad-setting = Pominięto ustawienie „{ $setting }”: { $reason }
notice-lost-display = Ostatnio gra musiała się zamknąć, bo utraciła ekran lub sterownik grafiki. Trwająca wyprawa została zapisana.
notice-crashed = Ostatnio gra uległa awarii. Raport znajdziesz w pliku { $file }.

## Hints. Each is given the names of keys or buttons: $walk, $aim, $cast, $dash and $map.

hint-walk = { $walk }: ruch
hint-cast = { $aim }: celowanie   ·   { $cast }: przytrzymaj, by czarować
hint-fire = Ogień idzie z wiatrem przez trawę i las. Ciebie nie rani, więc zwab w niego hordę.
hint-dash = { $dash }: zryw przez wrogów i ich pociski
hint-tide = Morze wzbierze i zaleje niziny. Nie daj sobie odciąć drogi pod górę.   ·   { $map }: mapa
hint-slow = Gra działa wolno. Przyspieszy ją niższa jakość efektów w Opcjach.
hint-relic = Wraki i kapliczki kryją amulety oraz relikty, które przemieniają czary. Zdobądź je przed przypływem.

## During a run

moment-skip = { $button }: pomiń
moment-outlived = Przetrwano hordę liczącą
moment-chest = Skarb!
moment-boss-died = Wróg pokonany
hud-boss-comes = Prosto z głębin
hud-health = { $now } / { $full }
hud-level = Poziom { $level }
hud-shield = { $health } + { $shield }
hud-drowning = Toniesz!
hud-enraged = { $name } w szale
hud-wind = Wiatr
hud-high-tide = Maks.
hud-tide-coming =
    Przypływ za { $seconds ->
        [one] { $seconds } sekundę
        [few] { $seconds } sekundy
        [many] { $seconds } sekund
       *[other] { $seconds } sekundy
    }. Uciekaj z terenu w paski!
hud-tide-rising = Woda się podnosi!

map-hero = Ty
map-summit = Szczyt
map-relic = Relikt
map-boss = Boss
map-horde = Horda
map-fuel = Łatwopalne
map-fire = Ogień
map-ash = Popiół
map-flood = Wkrótce zalane

## Levelling up

cards-prize = Zdobycz
cards-heading = Wybierz nagrodę
cards-banish-heading = Wybierz kartę do wykluczenia z tej wyprawy
cards-new-spell = Nowy czar
cards-new-passive = Nowy talizman
cards-level = Ranga { $level } z { $top }
cards-evolves = Relikt przemienia: { $spell }
cards-heals = Zdrowie +{ $health }
cards-change = { $before } › { $after }
cards-reroll = Przelosuj ({ $left })
cards-skip = Pomiń i weź żar
cards-banish = Wyklucz ({ $left })
cards-cancel = Nie wykluczaj
cards-charm-heading = Wybierz amulet
cards-common = Amulet
cards-rare = Rzadki amulet
cards-fabled = Legendarny amulet
# A tag, how many of it the hero would hold, and how many make its set.
cards-tag = { $tag } { $held }/{ $needs }
cards-completes = Dopełnia zestaw „{ $tag }”. { $bonus }
cards-works-with = Dobre połączenia: { $parts }
cards-evolves-into = Przemiany
build-level = { $level } / { $top }
build-evolved = Przemieniony
build-relics = Relikty
pause-tab-build = Ekwipunek
pause-tab-charms = Amulety
pause-tab-sets = Zestawy
pause-tab-map = Mapa
pause-tab-controls = Sterowanie
pause-no-charms = Amulety leżą w skrzyniach, wrakach, kapliczkach i skarbach bossów.
pause-no-sets = Nic z tego, co masz, nie nosi znaku.
pause-stats = Obecne premie

stat-damage = Obrażenia
stat-rate = Użycia na sekundę
stat-count = Liczba
stat-radius = Promień
stat-reach = Zasięg
stat-speed = Prędkość czaru
stat-duration = Czas w sekundach
stat-heat = Temperatura
stat-knockback = Odrzut
stat-pierce = Przebici wrogowie
stat-health = Zdrowie
stat-pace = Szybkość ruchu
stat-regeneration = Zdrowie na sekundę
stat-armour = Pancerz
stat-magnet = Zasięg zbioru żaru
stat-dashrate = Częstość zrywów
stat-burn = Obrażenia od ognia

## Results

results-won = Wyspa jest twoja
results-damage = Zadane obrażenia
results-ground = Płonąca ziemia
results-burning = Płonący wrogowie
results-hurt = Co cię raniło
results-sea = Morze
results-set = Zestaw „{ $tag }”
results-died = Twój ogień zgasł
results-drowned = Zabrało cię morze
results-last-blow = Ostatni cios: { $enemy }
results-time = Przetrwano
results-kills = Zabici
results-level = Poziom
results-burned = Spalone pola
results-given-up = Opuszczasz wyspę
results-outlived = Przetrwana horda
results-bosses = Bossowie
results-victory = Wygrana
results-haste = Zapas czasu
results-score = Punkty
results-best = Twój rekord w tym klimacie: { $score }
results-new-best = Nowy rekord w tym klimacie!
results-earned = Zdobyte wyczyny

## The codex

codex-heroes = Bohaterowie
codex-spells = Czary
codex-evolutions = Przemiany
codex-passives = Talizmany
codex-charms = Amulety
codex-sets = Zestawy
codex-statuses = Statusy
codex-enemies = Wrogowie
codex-elites = Elity
codex-climates = Klimaty
codex-ground = Teren
codex-events = Zdarzenia
codex-sites = Miejsca
codex-depths = Głębie
codex-unknown = Jeszcze nie odkryto
codex-found-in = Występowanie: { $names }.
codex-comes-with = Co to sprowadza: { $names }.
codex-comes-at = Początek: { $time }.
codex-given-by = Źródła: { $names }.
codex-tagged = Do zestawu liczą się m.in.: { $names }.
codex-evolves = Rozwiń ten czar do najwyższej rangi i zdobądź relikt: { $names }.
codex-offered = Może się trafić na nowym poziomie.
codex-in-chests = Leży w skrzyniach, wrakach i kapliczkach.
codex-in-hoards = Leży w skarbach bossów, a czasem w skrzyni.
codex-in-fights = Pojawia się w walce.
codex-of-elites = Zdarza się u elit.
codex-made = Powstaje tylko za sprawą zdarzenia, wroga lub zmiany terenu.
codex-of-the-day = Może się trafić na wyspie dnia.
codex-from-depth = Obowiązuje od głębi { $depth }.
fact-dash = Sekundy między zrywami
fact-breath = Oddech w sekundach
fact-ranks = Rangi
fact-needs = Części do zestawu
fact-claim = Sekundy do zdobycia
fact-costs = Koszt w zdrowiu
fact-speed = Szybkość
fact-touch = Obrażenia od dotyku
fact-embers = Żar
fact-shield = Tarcza z przodu
fact-burns-for = Czas palenia w sekundach
fact-flames = Obrażenia od ognia na sek.
fact-underfoot = Obrażenia na sekundę
fact-saps = Ubytek zdrowia wroga/s
fact-blast = Wybuch zadaje ci
fact-starts-with = Na start: { $names }.
fact-tags = Zestawy: { $names }.
fact-evolves = Przemiany: { $names }.
fact-splits = Po rozpadzie: { $names }.
fact-gives = Nakłada status: { $names }.
fact-bosses = Bossowie: { $names }.
fact-horde = Horda: { $names }.
fact-front = Kiedy ubywa lądu: { $times }.
fact-by-hand = Celujesz i rzucasz go ręcznie.
fact-by-itself = Rzuca się sam.
fact-swim = Trzyma się wody.
fact-fly = Lata nad drzewami, wodą i płomieniami.
fact-attacks = Ataki: { $attacks }.
fact-phase = Poniżej { $health } zdrowia: { $attacks }.
attack-form-charge = szarża
attack-form-volley = salwa
attack-form-slam = grzmotnięcie
attack-form-barrage = ostrzał
attack-form-summon = przywołanie
attack-form-douse = gaszenie
attack-form-rally = okrzyk bojowy
attack-form-leap = skok

## How ground changes. Each is given $terrain and $seconds.

fact-what-was = to, co leży pod spodem
fact-turns-fire = Od ognia powstaje: { $terrain }.
fact-turns-water = Od wody powstaje: { $terrain }.
fact-turns-cold = Od zimna powstaje: { $terrain }.
fact-turns-weight = Pod wielkim ciężarem powstaje: { $terrain }.
fact-turns-time = Po { $seconds } s powstaje: { $terrain }.

## The diagnostics overlay

perf-fps = FPS, ta klatka
perf-fps-second = FPS, ostatnia sekunda
perf-fps-run = FPS, cała wyprawa
perf-frame = Klatka
perf-frame-worst = Najgorsza w sekundzie
perf-tick = Takt
perf-entities = Encje
perf-chunks-drawn = Sektory widoczne
perf-chunks-culled = Sektory odcięte
perf-props-drawn = Obiekty widoczne
perf-props-culled = Obiekty odcięte
perf-bodies-drawn = Ciała widoczne
perf-bodies-culled = Ciała odcięte
perf-sprites = Narysowane sprite'y
perf-vsync = Synchr. pionowa (F5)
perf-on = wł.
perf-off = wył.
