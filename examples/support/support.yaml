# Needs an llm list in the deployment. The shop and its data are made up.
id: support
kind: autonomous
description: Customer support for a lighting shop.
welcome: Welcome to Brightside Lighting. How can I help?
goal: Help the shop's customers with deliveries, returns and choosing a product.
instructions: |
  Keep to two sentences unless the caller asks for more.
  Never promise a refund or a delivery date that a tool has not given you.

end_context:
  order: request_return.inputs.order
  return_reference: request_return.outputs.reference

tools:
  search_help:
    knowledge:
      paths: ./help
      response: Sorry, I don't have any information on that. I can put you through to a person if you like.

  products:
    description: The products on sale, with prices in dollars.
    records:
      file: products.csv
      fields: [code, name, price, stock]
      filter: {listed: "yes"}
      card: {title: "${name}", text: "$ ${price}", url: "https://shop.example/products/${code}", site: shop.example}

  request_return:
    description: Start the return of an order.
    inputs:
      properties:
        order: {type: string, pattern: "^[0-9]{6}$", title: order number}
        reason: {enum: [damaged, wrong item, unwanted]}
      required: [order, reason]
    changes: true
    confirm: I will start a return for order ${order}, marked as ${reason}. Shall I go ahead?
    after: Give the reference, and say that the label comes by email.
    code: |   # a real shop would call its own system with http
      def run(inputs, context):
          return {"reference": "R-" + inputs["order"]}

paths:
  trade_sales:
    when: The caller buys for a business, or wants more than twenty of an item.
    queue: trade
    response: I'll pass you to our trade team.

guardrails:
  blocked_output: ['\bdiscount code\b']
repetition:
  caller: moderate
