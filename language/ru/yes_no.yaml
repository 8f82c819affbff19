# Model-written. The yes_no entity. A soft answer counts only as a clause of its own. See the English file.

written: {"yes": да, "no": нет}

phrases:
  firm_yes: [да, ага, угу]
  soft_yes: [верно, правильно, точно, конечно, хорошо, ладно, давайте, подтверждаю, согласен, согласна, отлично, продолжайте, именно,
    так точно, окей, ок, ok]
  firm_no: [нет, неа, неверно, неправильно, не надо, да нет, конечно нет]
  unsure: [не знаю, наверное, может быть, возможно, да ну, да ладно]
  negation: [не]
  padding: [спасибо, пожалуйста, большое спасибо, ну, всё, это, так]

buts: [но, только]
