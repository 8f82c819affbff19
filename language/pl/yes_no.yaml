# The yes_no entity, which finds a yes or a no among other words. Agreement to an action is decided by consent.yaml.
# The English file explains the keys. In a phrase, {a|b} stands for a or b.

written: {"yes": "tak", "no": "nie"}

# "No" is no refusal in Polish. It means "well".
phrases:
  firm_yes: [tak, tak jest, oczywiście, zgadza się, zgadzam się, w porządku, jak najbardziej, owszem, potwierdzam, "{myślę|sądzę} że tak", 👍, 👌]
  soft_yes: [dobrze, dobra, jasne, pewnie, zgoda, dokładnie, właśnie, prawda, racja, ok, okej, okay, mhm, aha, chętnie, może być, pasuje, proszę,
    poproszę, świetnie, czemu nie, nie ma problemu, nie ma sprawy]
  firm_no: [nie, oczywiście że nie, "oczywiście, że nie", absolutnie nie, raczej nie, chyba nie, jeszcze nie, nie teraz, w żadnym wypadku,
    nie ma mowy, nie zgadza się, nie zgadzam się, nie sądzę, nieprawda, nie tak, 👎]
  soft_no: [nigdy, źle, błąd, niedobrze, nie chcę, nie trzeba, nie pasuje, nie potwierdzam, to wszystko, nic więcej]
  unsure: [nie wiem, może, być może, "nie jestem {pewien|pewny|pewna}", nie mam pojęcia, nie rozumiem, nie pamiętam, trudno powiedzieć, tak sobie]
  padding: ["no", więc, to, bardzo, dziękuję, dzięki, chyba, raczej, proszę pana, proszę pani]

buts: [ale, tylko, chyba że, pod warunkiem, o ile, chwileczkę, zaraz]
disowning: ["nie {powiedziałem|powiedziałam|mówię|mówiłem|mówiłam}", jeśli powiem]
questions: [co, jak, kiedy, gdzie, ile, dlaczego, kto]
connectives: [a, i]
determiners: [nie]
closings: [to wszystko, nic więcej]
openers: [ok, okej, okay, dobra, dobrze]
tags: [prawda]
verdicts: [źle, błąd]
