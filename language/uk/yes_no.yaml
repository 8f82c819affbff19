# Model-written. The yes_no entity. A soft answer counts only as a clause of its own. See the English file.

written: {"yes": так, "no": ні}

phrases:
  firm_yes: [так, ага, авжеж]
  soft_yes: [правильно, вірно, точно, звісно, звичайно, добре, гаразд, давайте, підтверджую, згоден, згодна, чудово, продовжуйте, саме так,
    да, окей, ок, ok]
  firm_no: [ні, неправильно, не треба, не так, та ні, звісно ні]
  unsure: [не знаю, мабуть, можливо]
  negation: [не]
  padding: [дякую, будь ласка, щиро дякую, ну, все, усе, це]

buts: [але, тільки]
