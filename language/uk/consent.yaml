# Model-written. What a yes to a confirmation may be made of. An answer with any other word is asked for again.
# {a|b|} stands for a, b or nothing. See the English file.

"yes": [так, ага, авжеж]
assent: [правильно, вірно, точно, звісно, звичайно, добре, гаразд, давайте, підтверджую, згоден, згодна, чудово, продовжуйте, саме так, да,
  окей, ок, ok]
filler: [дякую, будь ласка, щиро дякую, ну, все, усе, це]
doubts: [ні, неправильно, не треба, не так, та ні, звісно ні, не знаю, мабуть, можливо, не, але, тільки, якщо, чи, зачекайте, потім,
  спочатку]
undoing: [скасувати, видалити, закрити, заблокувати]
options: [або]
