# An agent with every type of reply. SITE stands for the origin of the test's own site.
id: shop
description: Lantern Books' help desk, for orders and returns.
public: true
access_token: shop-token-0123456789
allowed_origins: [SITE]
understanding: {engine: lexical}
welcome: {text: Welcome to Lantern Books., choices: [{title: Show me everything, payload: everything}, {title: A person, payload: person}]}
intents:
  everything:
    utterances: [show me everything]
    response:
      text: "<img src=x onerror=alert(1)> is only text. See https://example.com/help."
      also:
        - {type: reply_buttons, text: Buttons, choices: [{title: Hours, payload: hours}, {title: Our site, url: "https://example.com/"}]}
        - {type: list, text: A list, button: Choose a shop, choices: [{title: Leeds, description: 4 Mill Lane, section: North}, {title: Bath, section: South}]}
        - {type: numbered_list, text: Numbered, choices: [Paperback, Hardback]}
        - {type: list_picker, title: A picker, text: Pick one, choices: [{title: Gift wrap, description: Two pounds}, No wrap]}
        - {type: time_picker, text: Times, choices: [{title: "9:00", section: Monday}, {title: "14:30", section: Monday}, {title: "11:00", section: Tuesday}]}
        - cards:
            - {title: Basic, text: $5 a month, image: SITE/picture.svg, choices: [{title: Join, payload: join}]}
            - {title: Plus, text: $9 a month, image: SITE/picture.svg, url: "https://example.com/plus"}
        - {type: image, url: SITE/picture.svg, title: Our shop}
        - {type: media, url: SITE/picture.svg}
        - {type: audio, url: SITE/sound.wav}
        - {type: video, url: SITE/missing.mp4, title: A missing film}
        - {type: file, url: SITE/terms.pdf, text: Our terms}
        - {type: rich_link, url: "https://example.com/news", title: News, text: What is new this week, image: SITE/picture.svg}
        - {type: event, name: shown, data: {what: everything}}
  reading:
    utterances: [book a reading]
    event: guest_form
    slots:
      room:
        entity: text
        prompt:
          text: Which room?
          reply_message: {title: Your room, text: Second floor}
          choices: [{title: The attic, description: Twelve seats, image: SITE/picture.svg}, {title: The library, image: SITE/picture.svg}]
      at:
        entity: time
        prompt:
          text: When suits you?
          event: {title: Poetry reading, location: 4 Mill Lane}
          time_zone: Asia/Kathmandu
          slots: [{start: 2099-03-09T09:00, duration: 30m}, {start: 2099-03-09T14:30, duration: 1h}, 2099-03-10T11:00]
      seats:
        entity: number
        prompt:
          text: Who is coming?
          name: guest_form
          button: Book
          pages:
            - {title: About you, text: We put this on your badge., fields: [{name: guest, label: Your name, required: true}]}
            - {title: Your party, fields: [{name: seats, label: Guests, type: number, required: true}]}
    response:
      text: "${room} is yours on ${at.date} at ${at}, for ${seats}."
      also:
        - {text: The way there, attachments: [SITE/picture.svg, {url: SITE/terms.pdf, title: House rules}]}
        - {type: reply_buttons, header: {image: SITE/picture.svg}, text: "Anything else?", footer: Lantern Books Ltd, choices: [{title: Hours, payload: hours}]}
        - {type: list, header: Our shops, text: Visit us., footer: Closed on Sundays, button: Shops, choices: [Leeds, Bath]}
  hours:
    utterances: [when are you open]
    response: We open at nine.
  join:
    utterances: [sign me up]
    event: join_form
    slots:
      seats:
        entity: number
        prompt:
          text: How many seats?
          name: join_form
          fields: [{name: seats, label: Seats, type: number, required: true}, {name: plan, label: Plan, options: [Basic, Plus]}, {name: news, label: Send me news, type: checkbox}]
    response: You have ${seats} seats.
  person:
    key: "0"
    utterances: [can I talk to a person]
    response: One moment.
    exit: handover
