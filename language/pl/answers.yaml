# The words around a value of any entity.
# The English file explains the keys. In a phrase, {a|b} stands for a or b.

hesitations: [yyy, yy, eee, ee, hm, mmm]
lead_ins: [to, to jest, to będzie, będzie, jest, no, no to, więc, tak, w, we, na, o, o godzinie, na godzinę, około, jakieś, może, może być, chyba,
  poproszę, proszę, niech będzie, dnia]
thanks: [proszę, poproszę, dziękuję, dzięki, chyba]
denials: ["nie {w|we|o|na}", a nie, zamiast, oprócz, poza, z wyjątkiem, "nie mogę{| w| we| o}", nie chcę]
absent: [bez]
unsuitable: [nie pasuje, mi nie pasuje, nie mogę, odpada, nie da rady, nie dam rady, "{to |}za {późno|wcześnie}"]
inexact: [kilka, parę, kilkanaście, kilkadziesiąt, "połow{a|ę} z", "% z", procent z]
corrections: [nie, przepraszam, to znaczy, znaczy, a właściwie, właściwie, raczej, jednak, poprawka, wróć]

pointing:
  around: [ten, ta, tę, to, z, nich, termin, "opcj{a|ę}", "godzin{a|ę}", dzień, wolę, wybieram, biorę, wezmę, chcę, chciałbym, chciałabym, mi,
    pasuje, odpowiada, być, dobrze, lepiej, najlepiej]
  vague: [coś, cokolwiek]
  none: [żaden, żadna, żadne, żadnego, żadnej, ani]
  numbered: ["opcj{a|ę}", numer]
  lowest: ["{|naj}wcześniejsz{y|a|e}", "{|jak naj|naj}wcześniej", jak najszybciej, "najbliższ{y|a}", "{|naj}tańsz{y|a|e}"]
  highest: ["{|naj}późniejsz{y|a|e}", "{|naj}później", "{|naj}większ{y|a|e}"]
  middle: ["środkow{y|a|e}"]
  from_end: {1: ["ostatni{|a|e}"], 2: ["przedostatni{|a|e}"]}
