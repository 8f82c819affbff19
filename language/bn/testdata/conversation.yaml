# Model-written examples for the conformance test, which docs/adding-a-language.md describes.

consent: {"yes": [হ্যাঁ ঠিক আছে, জি], "no": [জি না, হ্যাঁ কিন্তু পরে]}
builtins: {person: [আমি এখনই অপারেটরের সঙ্গে কথা বলতে চাই], none: [আমি প্রতিনিধির সাথে কথা বলতে চাই না, আমি নতুন কার্ড চাই]}
entities:
  - entity: {type: yes_no}
    examples: |
      ? হ্যাঁ ঠিক আছে => yes
      ? জি না => no
      ? জানি না =>
