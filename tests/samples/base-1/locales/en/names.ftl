hero-walker = Walker
spell-dart = Dart
mode-short = Short
difficulty-plain = Plain
