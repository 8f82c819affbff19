# Model-written. The yes_no entity. A soft answer counts only as a clause of its own. See the English file.

written: {"yes": có, "no": không}

phrases:
  firm_yes: [vâng, đồng ý, đúng rồi, chính xác]
  soft_yes: [có, dạ, ừ, phải, được rồi, xác nhận, tiếp tục, ok]
  firm_no: [không, dạ không, sai, sai rồi, chưa, thôi]
  unsure: [không biết, không chắc, có lẽ, có thể]
  negation: [chẳng]
  padding: [cảm ơn, ạ, vui lòng, nhé, rồi, đi, tôi]

buts: [nhưng]
