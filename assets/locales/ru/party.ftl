## Seats

menu-together = Играть вместе
menu-seats = Игроки и устройства
seat-name = Игрок { $number }
seat-bot = Бот
seat-vacant = Пока никого
seat-unplugged = Геймпад отключён
party-join = Нажми кнопку на геймпаде, чтобы войти
party-invitation = { $button } на другом геймпаде: войти
party-add-bot = Бот
party-add-keyboard = Клавиатура
party-share-keyboard = Одна клавиатура
party-leave = Выйти
party-menu = { $walk }, { $button }: управление меню
party-pick = { $walk }: выбор героя
party-back = { $button }: выйти
seats-press = { $seat }, нажми кнопку
seats-unplugged = { $seat }: геймпад отключён
seats-help = Забег ждёт, пока все места не заняты. Место может занять любой свободный геймпад, клавиатура или бот.
seats-all-taken = Чтобы сменить устройство или поменяться с ботом, сначала освободи место.
seats-press-pad = Нажми кнопку на свободном геймпаде
seats-press-key = Нажми: { $button }
seats-give-up = Освободить место
pause-whose = Игрок

## Keys

context-partner = Второй игрок
action-partnerup = Идти вверх
action-partnerdown = Идти вниз
action-partnerleft = Идти влево
action-partnerright = Идти вправо
action-partnerdash = Рывок и выбор
control-arrows = Стрелки
control-automatic = Автоматически

## In a run

hud-down = Без сил!
hud-prompt-cast = { $button }: чары
hud-prompt-dash = { $button }: рывок
hint-rekindle = Напарник пал. Встань в круг у его огонька, чтобы разжечь его снова.
hint-apart = Дальше пунктирной линии разойтись нельзя.
cards-prompt = { $walk }   ·   { $button }: взять
cards-banish-prompt = { $walk }   ·   { $button }: изгнать
cards-skip-short = Пас
cards-waiting = Ждёт остальных
cards-not-yours = Награды идут по кругу. Твой черёд придёт.
notice-bot-took = Черёд бота. { $seat } берёт: { $name }
results-all-down = Все ваши огни погасли
results-seat-damage = Урон: { $damage } ({ $percent }%)
results-seat-fought = Убито: { $kills }   ·   Клетки: { $tiles }
results-seat-helped = Поднято: { $rekindled }   ·   Падений: { $falls }
codex-in-a-party = Достаётся только отряду из двух и более игроков.
