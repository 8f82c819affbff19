# Model-written examples for the conformance test, which docs/adding-a-language.md describes.

consent: {"yes": [はい、お願いします, はい、そうです], "no": [いいえ、違います, はい、でも待ってください, そうですか, 結構です, 大丈夫です]}
builtins: {person: [すみません、担当の方とお話ししたいのですが, オペレーターに繋いで], none: [オペレーターと話したくない, 請求書を確認したいです]}
entities:
  - entity: {type: yes_no}
    examples: |
      ? はい、お願いします => yes
      ? いいえ、違います => no
      ? わかりません =>
