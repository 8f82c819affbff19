# How a caller picks one of the choices on offer. Words are in lower case and without apostrophes.

padding: [proszę, poproszę, opcja, opcję, numer, dziękuję]
positions:
  1: [jeden, jedynka, pierwszy, pierwsza, pierwszą, pierwsze]
  2: [dwa, dwójka, drugi, druga, drugą, drugie]
  3: [trzy, trójka, trzeci, trzecia, trzecią, trzecie]
  4: [cztery, czwarty, czwarta, czwartą, czwarte]
  5: [pięć, piąty, piąta, piątą, piąte]
  6: [sześć, szósty, szósta]
  7: [siedem, siódmy, siódma]
  8: [osiem, ósmy, ósma]
  9: [dziewięć, dziewiąty, dziewiąta]
last: [ostatni, ostatnia, ostatnią, ostatnie]
