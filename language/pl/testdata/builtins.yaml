# Model-written wordings of the built-in intents, for the conformance test.

builtins:
  wait: ["chwileczkę, już szukam", "proszę chwilę poczekać"]
  dont_know: ["niestety nie pamiętam", "nie mam tego numeru przy sobie"]
  why: ["po co wam mój numer telefonu?"]
  go_back: ["czy możemy wrócić do poprzedniego pytania?"]
  cancel: ["a, nieważne"]
  start_over: ["czy możemy zacząć od początku?"]
  person: ["chciałabym porozmawiać z żywym człowiekiem"]
  none: ["nie chcę rozmawiać z konsultantem", "proszę nie łączyć z konsultantem", "chcę anulować ubezpieczenie"]
