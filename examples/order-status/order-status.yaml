# Tracks orders on messaging channels and calls. It shows buttons that degrade,
# conditions on an action's result, contexts, events and handover rules.
id: order-status
kind: scripted
display_name: Order status
description: Tells a customer where their order is, and starts returns.
public: true
language: en-US
channels: [web, whatsapp, sms, voice]
welcome:
  type: reply_buttons
  text: Hello, this is Lantern Home. What can I do for you?
  choices: &menu
    - {title: Track an order, payload: track}
    - {title: Return an item, payload: start_return}
    - {title: Delivery costs, payload: delivery_costs}
follow_up: Anything else?
responses:
  fallback: {text: "Sorry, I didn't get that. What can I do for you?", choices: *menu}
handover: {fallbacks: 3, partial_matches: 2, repeated_responses: 4}

entities:
  order_number: {type: code, length: 7, pattern: "[A-Z]{2}[0-9]{5}"}
  return_reason:
    values:
      damaged: [broken, cracked, faulty, doesn't work]
      wrong item: [wrong thing, wrong one, wrong size, not what I ordered]
      not wanted: [changed my mind, don't want it, don't like it, don't need it]

actions:
  find_order:
    # With a real shop:
    #   url: https://shop.example.com/api/orders/${order}
    #   pick: {status: status, due: "delivery.day?"}
    canned:
      - {when: order endsWith "0", fail: true}
      - {when: order endsWith "9", result: {status: late, due: Friday}}
      - {when: order endsWith "1", result: {status: delivered}}
      - {result: {status: shipped, due: tomorrow}}

intents:
  track:
    title: tracking an order
    event: order_opened
    utterances:
      - track an order
      - where is my order
      - where's my package
      - order status
      - has my parcel shipped yet
      - when will my delivery arrive
      - my order hasn't come
      - I'm still waiting for my things
      - what's the status of order [AB12345](order)
      - track [KT40277](order)
    slots:
      order: &order
        entity: order_number
        prompt: What's your order number?
        retry: An order number is two letters and five digits. What's yours?
    action: find_order
    exit_contexts: [tracked]
    response:
      - when: status == "delivered"
        text: Order ${order} has been delivered.
      - when: status == "late"
        text: Sorry, order ${order} is running late. It should arrive on ${due}.
      - type: rich_link
        text: Order ${order} is on its way, and should arrive ${due}.
        url: https://lantern.example.com/track/${order}
    on_failure: Sorry, I can't find order ${order}.

  leave_with_neighbor:
    title: leaving it with a neighbor
    entry_contexts: [tracked]
    utterances:
      - leave it with a neighbor
      - can you leave it next door
      - I won't be home
      - nobody will be in
      - what if I'm out
    response: No problem. If you're out, we'll leave order ${order} with a neighbor.

  start_return:
    title: returning an item
    utterances:
      - return an item
      - I want to send something back
      - how do I get a refund
      - I'd like my money back
      - my lamp arrived [broken](reason)
      - you sent the [wrong item](reason)
      - return order [AB12345](order)
    slots:
      order: *order
      reason:
        entity: return_reason
        prompt: Why are you returning it?
        suggestions: [Damaged, Wrong item, Not wanted]
    response:
      - {when: reason == "not wanted", text: "I've emailed you a return label. Postage is $4."}
      - I'm sorry about that. I've emailed you a free return label.

  delivery_costs:
    title: delivery costs
    utterances:
      - delivery costs
      - how much is shipping
      - is delivery free
      - what do you charge for postage
      - do you offer express shipping
    response:
      - type: carousel
        text: We have two kinds of delivery.
        cards:
          - {title: Standard, text: "Free, in three to five days"}
          - {title: Express, text: "$9, the next day"}
      - channel: [voice, sms]
        text: Standard delivery is free, and takes three to five days. Express is $9, for the next day.

  hello:
    side_question: false
    utterances: [hi, hello, good morning, help, what can you do]
    response: {text: "What can I do for you?", choices: *menu}

  goodbye:
    utterances: [bye, goodbye, thanks bye, that's all thank you]
    exit: end
