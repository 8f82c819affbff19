# Model-written examples for the conformance test, which docs/adding-a-language.md describes.

consent: {"yes": [네 맞아요, 예 감사합니다], "no": [아니요, 네 그런데 잠깐만요, 괜찮아요]}
builtins: {person: [지금 상담원이랑 통화하고 싶어요, 상담사 연결해 주세요], none: [상담원 연결 필요 없어요, 요금 확인해 주세요]}
entities:
  - entity: {type: yes_no}
    examples: |
      ? 네 맞아요 => yes
      ? 아니요 => no
      ? 모르겠어요 =>
