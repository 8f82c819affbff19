package store

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"encoding/binary"
	"encoding/json"
	"strings"
	"time"
)

// Turn is the record of what a caller did and what was said to it. Heard, Said, Explanation and Variables are encrypted.
type Turn struct {
	Conversation string
	Number       int
	Agent        string
	Operator     string // who said Said, if it was a person
	At           time.Time
	Kind         string // of the dialog's input, or form for a completed one; or caller, operator or system, for words that no agent took part in
	Heard, Said  string
	Interrupted  bool // Said is only the part that was played
	Intent       string
	Understood   Understanding
	Responses    []string // their names
	Steps        []StepMark
	Cost         float64
	SpeechCost   float64           // the part of Cost that is not a language model's; it is not stored
	Failed       bool              // the agent or one of its tools had a fault
	Handover     bool              // the agent asked for a person or a transfer
	Variables    map[string]string // the reportable ones
	Explanation  json.RawMessage
	Timings      Timings
	Vote         int // 1, -1 or 0. SaveVote sets it, and SaveTurn does not
}

// Understanding is what an agent made of a message. It is empty for a turn that no intent decided.
type Understanding string

// The degrees of understanding.
const (
	Matched  Understanding = "matched"
	Unsure   Understanding = "unsure" // matched, with low confidence
	Partial  Understanding = "partial"
	Fallback Understanding = "fallback"
)

// Timings says where a turn's time went. The stages overlap, because work starts on a guess.
type Timings struct {
	EndOfTurn   time.Duration // from the end of speech until the turn was taken
	Recognition time.Duration // from the end of speech until its words were settled
	Dialog      time.Duration // from the start of the dialog's turn to its first reply
	Synthesis   time.Duration // from that reply to its first audio
	FirstPacket time.Duration // from the end of speech until that audio was sent
}

// Delay is how long the caller waited for the reply to start.
func (t Timings) Delay() time.Duration { return max(t.FirstPacket, t.Dialog) }

// SaveTurn queues a record, after that of its conversation. It does not block. Nothing in t may change afterwards.
func (r Records) SaveTurn(t Turn) { r.backlog.addAll(r.appendTurn(nil, t)) }

func (r Records) appendTurn(writes []write, t Turn) []write {
	var variables any
	if len(t.Variables) > 0 {
		variables = lazyValue(func() (driver.Value, error) {
			plain, err := json.Marshal(t.Variables)
			return r.keys.seal(plain), err
		})
	}
	writes = appendWrite(writes, `INSERT INTO turns (conversation, number, agent, operator, at, kind, replied, interrupted, intent, understood, responses, cost, failed, handover,
			end_of_turn_ms, recognition_ms, dialog_ms, synthesis_ms, first_packet_ms, variables, content, steps)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17, $18, $19, $20, $21, $22) ON CONFLICT DO NOTHING`,
		t.Conversation, t.Number, t.Agent, text(t.Operator), t.At.UnixMilli(), t.Kind, t.Said != "", t.Interrupted, text(t.Intent), string(t.Understood),
		text(strings.Join(t.Responses, "\n")), t.Cost, t.Failed, t.Handover,
		t.Timings.EndOfTurn.Milliseconds(), t.Timings.Recognition.Milliseconds(), t.Timings.Dialog.Milliseconds(),
		t.Timings.Synthesis.Milliseconds(), t.Timings.FirstPacket.Milliseconds(),
		variables, lazyValue(func() (driver.Value, error) { return r.keys.seal(t.content()), nil }), joinMarks(t.Steps))
	if t.Failed || t.Handover {
		writes = appendWrite(writes, `UPDATE conversations SET failed = failed OR $2, handover = handover OR $3 WHERE id = $1`, t.Conversation, t.Failed, t.Handover)
	}
	if reason := t.reasonToCurate(); reason != "" {
		writes = appendWrite(writes, openIssue, t.Conversation, t.Number, string(reason))
	}
	return writes
}

// SaveVote queues a caller's opinion of a saved turn's answer: 1, -1, or 0 to take it back. It does not block.
func (r Records) SaveVote(conversation string, turn, vote int) {
	r.backlog.addAll(appendVote(nil, Vote{conversation, turn, vote}))
}

func appendVote(writes []write, v Vote) []write {
	writes = appendWrite(writes, `UPDATE turns SET vote = $3 WHERE conversation = $1 AND number = $2`, v.Conversation, v.Turn, v.Value)
	writes = appendWrite(writes, `UPDATE conversations SET downvoted = EXISTS (SELECT 1 FROM turns WHERE conversation = $1 AND vote < 0) WHERE id = $1`, v.Conversation)
	if v.Value < 0 {
		writes = appendWrite(writes, openIssue, v.Conversation, v.Turn, string(Downvote))
	} else {
		writes = appendWrite(writes, dropIssue, v.Conversation, v.Turn, string(Downvote))
	}
	return writes
}

// content returns Heard and Said, each after its length, and then Explanation.
func (t *Turn) content() []byte {
	plain := make([]byte, 0, 2*binary.MaxVarintLen32+len(t.Heard)+len(t.Said)+len(t.Explanation))
	for _, words := range []string{text(t.Heard), text(t.Said)} {
		plain = append(binary.AppendUvarint(plain, uint64(len(words))), words...)
	}
	return append(plain, t.Explanation...)
}

// readContent fills in the turn from its content column, whose lengths need no check because decryption authenticates them.
func (r Records) readContent(t *Turn, sealed []byte) error {
	plain, err := r.keys.unseal(sealed)
	if err != nil {
		return err
	}
	for _, words := range []*string{&t.Heard, &t.Said} {
		length, n := binary.Uvarint(plain)
		*words, plain = string(plain[n:][:length]), plain[n:][length:]
	}
	if len(plain) > 0 {
		t.Explanation = plain
	}
	return nil
}

// turnFacts are the columns that scanTurnAnd reads: all but content.
const turnFacts = `t.conversation, t.number, t.agent, t.operator, t.at, t.kind, t.interrupted, t.intent, t.understood, t.responses, t.cost,
	t.failed, t.handover, t.vote, t.end_of_turn_ms, t.recognition_ms, t.dialog_ms, t.synthesis_ms, t.first_packet_ms, t.variables, t.steps`

// Turns returns a conversation's turns in order.
func (r Records) Turns(ctx context.Context, conversation string) ([]Turn, error) {
	return query(ctx, r.db, func(rows *sql.Rows) (Turn, error) { return r.scanWholeTurnAnd(rows) },
		`SELECT `+turnFacts+`, content FROM turns t WHERE conversation = $1 ORDER BY number`, text(conversation))
}

// scanWholeTurnAnd reads turnFacts and content, and the columns that follow them into more.
func (r Records) scanWholeTurnAnd(rows *sql.Rows, more ...any) (Turn, error) {
	var content []byte
	t, err := r.scanTurnAnd(rows, append([]any{&content}, more...)...)
	if err == nil {
		err = r.readContent(&t, content)
	}
	return t, err
}

func (r Records) scanTurnAnd(rows *sql.Rows, more ...any) (Turn, error) {
	var t Turn
	var at int64
	var responses, steps string
	var variables []byte
	d := &t.Timings
	err := rows.Scan(append([]any{
		&t.Conversation, &t.Number, &t.Agent, &t.Operator, &at, &t.Kind, &t.Interrupted, &t.Intent, (*string)(&t.Understood), &responses, &t.Cost,
		&t.Failed, &t.Handover, &t.Vote, (*int64)(&d.EndOfTurn), (*int64)(&d.Recognition), (*int64)(&d.Dialog), (*int64)(&d.Synthesis),
		(*int64)(&d.FirstPacket), &variables, &steps,
	}, more...)...)
	t.At, t.Steps = time.UnixMilli(at), splitMarks(steps)
	for _, stage := range []*time.Duration{&d.EndOfTurn, &d.Recognition, &d.Dialog, &d.Synthesis, &d.FirstPacket} {
		*stage *= time.Millisecond
	}
	if responses != "" {
		t.Responses = strings.Split(responses, "\n")
	}
	if err != nil || variables == nil {
		return t, err
	}
	variables, err = r.keys.unseal(variables)
	if err != nil {
		return t, err
	}
	err = json.Unmarshal(variables, &t.Variables)
	return t, err
}
