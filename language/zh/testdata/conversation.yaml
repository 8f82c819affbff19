# Model-written examples for the conformance test, which docs/adding-a-language.md describes.

consent: {"yes": [好的，谢谢, 对，没错], "no": [不对, 好的但是等一下, 对吗, 好像是]}
builtins: {person: [麻烦帮我转一下人工, 我的账单有问题，帮我转接人工客服], none: [我不想找客服, 我要查余额]}
entities:
  - entity: {type: yes_no}
    examples: |
      ? 好的，谢谢 => yes
      ? 不对 => no
      ? 不知道 =>
