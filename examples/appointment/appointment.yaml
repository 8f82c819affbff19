# Books appointments. It shows several slots from one sentence, corrections,
# read-back, a confirmation and side questions.
id: appointment
kind: scripted
display_name: Quayside Dental
description: Books and cancels appointments at a dental practice.
public: true
language: en-GB
time_zone: Europe/London
welcome: Hello, this is Quayside Dental. How can I help?
follow_up: Anything else?

entities:
  treatment:
    values:
      check-up: [checkup, examination, exam]
      cleaning: [clean, hygienist, scale and polish]
      filling: [cavity]
  surgery_time: {type: time, min: "08:00", max: "17:30"}
  booking_number: {type: digits, length: 6}

actions:
  book:
    canned:
      - {when: time == "13:00", result: {free: false, booking: ""}}
      - {result: {free: true, booking: "4 8 2, 9 1 3"}}
  cancel:
    canned:
      - {when: booking == "000000", fail: true}
      - {result: {}}

intents:
  book:
    title: booking an appointment
    utterances:
      - book an appointment
      - I'd like to make an appointment
      - I need to see the dentist
      - can I book a [check-up](treatment)
      - I want a [cleaning](treatment) on [Tuesday](day)
      - book me in for a [filling](treatment) [tomorrow](day) at [3 pm](time)
      - can I come in on [Friday](day) at [ten](time)
      - have you got anything free [next Monday](day)
      - schedule a visit
    slots:
      treatment:
        entity: treatment
        prompt: "Is it for a check-up, a cleaning or a filling?"
      day:
        entity: date
        prompt: Which day suits you?
        valid: day >= date
        retry: Sorry, I need a day from today on, such as next Friday. Which would you like?
      time:
        entity: surgery_time
        prompt: And what time?
        retry: We see patients from eight until half past five. What time would you like?
    confirm: That's a ${treatment} on ${day} at ${time.spoken}. Shall I book it?
    action: book
    response:
      - {when: not free, text: "Sorry, that time is taken."}
      - {text: You're booked., also: ["Your booking number is ${booking}."]}

  cancel_booking:
    title: cancelling an appointment
    utterances:
      - cancel my appointment
      - I need to cancel a booking
      - I can't make my appointment
      - I won't be able to come
      - please call off my visit
      - cancel booking [482913](booking)
    slots:
      booking:
        entity: booking_number
        prompt: What's your six-digit booking number?
        confirm: true
    action: cancel
    response: That appointment is cancelled.
    on_failure:
      response: "Sorry, I can't find that booking."
      exit: handover

  opening_hours:
    title: our opening hours
    utterances:
      - what are your opening hours
      - when are you open
      - what time do you close
      - what time do you open in the morning
      - are you open on Saturday
      - do you open at weekends
    response: "We're open every day, from eight until six."

  prices:
    title: our prices
    utterances:
      - how much does it cost
      - what are your prices
      - how much is a [check-up](treatment)
      - what do you charge for a [filling](treatment)
      - is it expensive
    slots:
      treatment: {entity: treatment, required: false}
    response:
      - {when: treatment == "filling", text: A filling costs from £90.}
      - A check-up is £45, and a cleaning is £60.

  emergency:
    title: an emergency
    utterances:
      - it's an emergency
      - I have a terrible toothache
      - I'm in a lot of pain
      - my tooth is broken
      - my gums won't stop bleeding
    response: I'll put you through to reception now.
    exit: handover

  goodbye:
    utterances:
      - bye
      - goodbye
      - thanks bye
      - that's all thank you
    exit: end
