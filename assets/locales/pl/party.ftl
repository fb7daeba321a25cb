## Seats

menu-together = Gra wspólna
menu-seats = Gracze i urządzenia
seat-name = Gracz { $number }
seat-bot = Bot
seat-vacant = Jeszcze nikt
seat-unplugged = Pad odłączony
party-join = Naciśnij przycisk na padzie, aby dołączyć
party-invitation = { $button } na innym padzie: dołącz
party-add-bot = Dodaj bota
party-add-keyboard = Klawiatura
party-share-keyboard = Wspólna klawiatura
party-leave = Wyjdź
party-menu = { $walk }, { $button }: obsługa menu
party-pick = { $walk }: wybór bohatera
party-back = { $button }: wyjdź
seats-press = { $seat }: naciśnij przycisk
seats-unplugged = { $seat }: pad został odłączony
seats-help = Wyprawa czeka, aż wszystkie miejsca będą zajęte. Może je zająć dowolny wolny pad, klawiatura albo bot.
seats-all-taken = Aby zmienić urządzenie lub zamienić się z botem, najpierw zwolnij miejsce.
seats-press-pad = Naciśnij przycisk na wolnym padzie
seats-press-key = Naciśnij: { $button }
seats-give-up = Zwolnij miejsce
pause-whose = Gracz

## Keys

context-partner = Drugi gracz
action-partnerup = Ruch w górę
action-partnerdown = Ruch w dół
action-partnerleft = Ruch w lewo
action-partnerright = Ruch w prawo
action-partnerdash = Zryw i wybór
control-arrows = Strzałki
control-automatic = Automatycznie

## In a run

hud-down = Na ziemi!
hud-prompt-cast = { $button }: czar
hud-prompt-dash = { $button }: zryw
hint-rekindle = Towarzysz upadł. Stań w kręgu wokół jego płomyka, aby go rozpalić.
hint-apart = Kropkowana linia to największa odległość, na jaką możecie się rozejść.
cards-prompt = { $walk }   ·   { $button }: weź
cards-banish-prompt = { $walk }   ·   { $button }: wygnaj
cards-skip-short = Pomiń
cards-waiting = Czeka na pozostałych
cards-not-yours = Nagrody idą po kolei. Twoja kolej nadejdzie.
notice-bot-took = Kolej bota. { $seat } bierze: { $name }
results-all-down = Wszystkie wasze ognie zgasły
results-seat-damage = Obrażenia: { $damage } ({ $percent }%)
results-seat-fought = Zabici: { $kills }   ·   Pola: { $tiles }
results-seat-helped = Rozpalenia: { $rekindled }   ·   Upadki: { $falls }
codex-in-a-party = Znajdzie to tylko drużyna co najmniej dwóch graczy.
