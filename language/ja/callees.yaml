# Model-written examples of what is said at the far end of an outbound call. {a|b|} stands for a, b or nothing.
answerers:
  person:
    - "{もしもし|はい|はい田中です|どちら様ですか|お電話ありがとうございます}"
  mailbox:
    - "{発信音の後にメッセージをお話しください|留守番電話サービスに接続します|ただいま電話に出ることができません|おかけになった電話は電源が入っていないためかかりません}"

stop_calling:
  fitting:
    - "{もう電話しないでください|二度とかけてこないで|電話をやめてください|リストから番号を削除してください|今後の連絡はお断りします}"
  unfitting:
    - "{後で電話してください|明日かけ直してください|朝は電話しないでください|いいえ|もう大丈夫です|電話がありませんでした|予約をやめてください|番号を変更してください}"
