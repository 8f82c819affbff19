# Model-written examples for the conformance test, which docs/adding-a-language.md describes.

consent: {"yes": [ใช่ครับ ถูกต้อง, ได้เลยค่ะ], "no": [ไม่ใช่ค่ะ, ใช่ไหม, ได้แต่เดี๋ยวก่อน]}
builtins: {person: [ผมอยากคุยกับพนักงานหน่อยครับ], none: [ไม่ต้องติดต่อเจ้าหน้าที่, ขอบัตรใหม่]}
entities:
  - entity: {type: yes_no}
    examples: |
      ? ใช่ครับ ถูกต้อง => yes
      ? ไม่ใช่ค่ะ => no
      ? ไม่รู้ =>
