# Examples for the conformance test, which docs/adding-a-language.md describes. Today is Tuesday 9 March 2027, at 10:00.

entities:
  - entity: {type: number}
    tag: pl-PL
    examples: |
      dwieście trzydzieści trzy => 233
      około dwudziestu pięciu => 25
      dwa tysiące pięćset => 2500
      pięciu tysięcy => 5000
      półtora miliona => 1500000
      trzy przecinek pięć => 3.5
      dwa i pół => 2.5
      miliard i pół miliona => 1000500000
  - entity: {type: ordinal}
    tag: pl-PL
    examples: |
      dwudziesta druga => 22
      sto trzeciego => 103
  - entity: {type: digits, length: 6}
    tag: pl-PL
    examples: |
      ? zero siedem, trzysta czterdzieści osiem, dwójka => 073482
  - entity: {type: code}
    tag: pl-PL
    examples: |
      ? A jak Anna, Barbara, igrek, dwanaście => ABY12
  - entity: {type: money}
    tag: pl-PL
    examples: |
      czterdzieści dwa złote pięćdziesiąt groszy => 42.50
      sto dwadziescia zlotych => 120
      1 234,56 zł => 1234.56
      złotówkę => 1
      pięćdziesiąt euro => 50 EUR
  - entity: {type: date}
    tag: pl-PL
    examples: |
      piątego maja => 2027-05-05
      dwudziestego trzeciego kwietnia tysiąc dziewięćset osiemdziesiątego piątego roku => 1985-04-23
      pierwszy czerwca dwa tysiące dwudziestego ósmego => 2028-06-01
      5 maja 2028 r. => 2028-05-05
      w środę => 2027-03-10
      za tydzień => 2027-03-16
      trzy dni temu => 2027-03-06
      ? jutro o trzeciej => 2027-03-10
      piętnastego marca o dwudziestej => 2027-03-15
      pierwszy piątek maja => 2027-05-07
      piąty poniedziałek maja => 2027-05-31
      wracam w pt. => 2027-03-12
      2 października w roku 2016 => 2016-10-02
      w 2016 roku, 2 października => 2016-10-02
      pierwszy dzień maja => 2027-05-01
      w przyszłym tygodniu, w piątek => 2027-03-19
      piątek przyszłego tygodnia => 2027-03-19
      piątek zeszłego tygodnia => 2027-03-05
      w przyszłym roku na Wielkanoc => 2028-04-16
      ostatnie Boże Narodzenie => 2026-12-25
      poniedziałek 8-go => 2027-03-08
      tego 2 marca => 2027-03-02
      w czarny piątek => 2027-11-26
      1 lipca, 17 => 2027-07-01|2017-07-01
      za dwa tygodnie od maja =>
      piąty poniedziałek kwietnia =>
  - entity: {type: time}
    tag: pl-PL
    examples: |
      wpół do trzeciej => 02:30|14:30
      o piętnastej trzydzieści => 15:30
      za piętnaście ósma wieczorem => 19:45
      kwadrans po dziewiątej rano => 09:15
      o dwudziestej pierwszej => 21:00
      ? piątego o trzeciej po południu => 15:00
      za godzinę => 11:00
  - entity: {type: duration}
    tag: pl-PL
    examples: |
      półtorej godziny => PT1H30M
      dwa tygodnie => P14D
      dzień dobry =>
  - entity: {type: date_range}
    tag: pl-PL
    examples: |
      w przyszłym tygodniu => 2027-03-15/2027-03-21
      od 3 do 12 maja => 2027-05-03/2027-05-12
      w maju => 2027-05-01/2027-05-31
  - entity: {type: time_range}
    tag: pl-PL
    examples: |
      między drugą a czwartą => 14:00/16:00
      jutro po południu => 2027-03-10T12:00/2027-03-10T18:00
  - entity: {type: phone}
    tag: pl-PL
    examples: |
      pięćset dwanaście, trzysta czterdzieści pięć, sześćset siedemdziesiąt osiem => +48512345678
  - entity: {type: email}
    tag: pl-PL
    examples: |
      ? michał kropka nowak małpa example kropka pe el => michal.nowak@example.pl
  - entity: {type: name}
    tag: pl-PL
    examples: |
      nazywam się Łukasz Wiśniewski => Łukasz Wiśniewski
      ? Anna Bak, be, a z ogonkiem, ka => Anna Bąk
      ? nie wiem =>
  - entity: {type: address}
    tag: pl-PL
    examples: |
      ? ul. Marszałkowska 10/5, 00-590 Warszawa => Ul. Marszałkowska 10/5, 00-590 Warszawa
      ? Długa 7 m. 3, 31-147 Kraków => Długa 7, M 3, 31-147 Kraków
  - entity: {type: yes_no}
    tag: pl-PL
    examples: |
      ? no tak => yes
      ? nie, dziękuję => no
      ? nie wiem =>
  - entity: {values: [karta kredytowa, rachunek]}
    tag: pl-PL
    examples: |
      chodzi o kartę kredytową => karta kredytowa
      nie mam rachunku => rachunek
  - entity: {type: date}
    tag: pl-PL
    examples: |
      15-go maja => 2027-05-15
