package conversation

import (
	"encoding/json"
	"time"

	"trunkline/conversation/live"
	"trunkline/store"
)

// KeepFile records a file that the caller or an operator sent. Its name stands for it in transcripts. operator is the sender's name.
func (c *Conversation) KeepFile(from live.Speaker, operator string, file store.Attachment) {
	turn := store.Turn{At: time.Now(), Kind: string(from), Operator: operator}
	turn.Explanation, _ = json.Marshal(map[string]store.Attachment{"attachment": file}) // plain data cannot fail
	words := "[" + file.Name + "]"
	if from == live.Caller {
		turn.Heard = words
	} else {
		turn.Said = words
	}
	c.recordTurn(turn)
	c.Live.Add(live.Line{From: from, Name: operator, Text: words, Attachment: &file})
}
