package autonomous

import (
	"context"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"trunkline/dialog"
	"trunkline/dialog/clause"
)

const (
	disclosureRule = "disclosure"
	// A blocked pattern is looked for this far back into what was said, in case it spans two sentences.
	lookBack = 200
)

// output passes a model's text to the caller a clause at a time, each after the guardrails have seen it.
type output struct {
	exchange *exchange
	ctx      context.Context // ends when a guardrail stops the reply
	stop     context.CancelFunc
	voice    SpeechModel // nil unless the text comes with its own sound

	splitter clause.Splitter
	held     string // the start of a sentence
	said     string
	before   string // what was said before the stream broke
	resumed  bool   // the next clause is the first since then

	broken string // the guardrail that stopped the reply
	err    error  // why a guardrail could not be applied
}

func (x *exchange) newOutput(ctx context.Context) *output {
	o := &output{exchange: x, splitter: clause.Splitter{Catalog: x.catalog}}
	o.ctx, o.stop = context.WithCancel(ctx)
	return o
}

func (o *output) Write(delta string) {
	for _, piece := range o.splitter.Write(delta) {
		o.held += piece
		if !o.wantsSentences() || !endsInClauseMark(piece) {
			o.release()
		}
	}
}

func (o *output) Restart() string {
	o.splitter.Flush()
	if !o.streams() {
		o.said = ""
	}
	o.held, o.before, o.resumed = "", o.said, o.said != ""
	return o.said
}

// close says the rest if the reply is whole, and otherwise drops it.
func (o *output) close(whole bool) {
	if whole {
		o.held += strings.Join(o.splitter.Flush(), "")
		o.release()
	}
	if o.streams() {
		return
	}
	if !whole || o.broken != "" || o.err != nil {
		o.said = ""
	}
	if o.said != "" {
		o.emit(o.said, false)
	}
}

// streams reports whether the channel takes a reply in pieces. The others get one message.
func (o *output) streams() bool {
	channel := o.exchange.turn.State.Channel
	return channel == dialog.Voice || channel == dialog.Web
}

// wantsSentences reports whether half a sentence must wait, because the other half may be blocked.
func (o *output) wantsSentences() bool {
	rules := &o.exchange.def.Guardrails
	return len(rules.BlockedOutput) > 0 || rules.Moderation || o.exchange.probed
}

func endsInClauseMark(piece string) bool {
	last, _ := utf8.DecodeLastRuneInString(piece)
	return strings.ContainsRune(",;:—–，、；：", last)
}

func (o *output) release() {
	text := o.held
	bare := strings.TrimSpace(text)
	if bare == "" {
		return
	}
	o.held = ""
	if o.ctx.Err() != nil || (o.resumed && strings.Contains(o.before, bare)) {
		return
	}
	if first, _ := utf8.DecodeRuneInString(text); o.said == "" {
		text = strings.TrimLeftFunc(text, unicode.IsSpace)
	} else if o.resumed && !unicode.IsSpace(first) {
		text = " " + text
	}
	o.resumed = false
	o.check(text)
	if o.broken != "" || o.err != nil {
		o.stop()
		return
	}
	if o.streams() {
		o.emit(text, o.said != "")
	}
	o.said += text
}

func (o *output) check(text string) {
	rules := &o.exchange.def.Guardrails
	recent := o.said[max(0, len(o.said)-lookBack):]
	if len(recent) < len(o.said) {
		recent = recent[strings.IndexByte(recent, ' ')+1:] // half a word could match as a whole one
	}
	switch {
	case slices.ContainsFunc([]string{text, recent + text}, rules.BlocksOutput):
		o.broken = "blocked_output"
	case o.exchange.secrets.Disclosed(text, o.exchange.probed), endsInClauseMark(recent) && o.exchange.secrets.Disclosed(o.said+text, o.exchange.probed):
		o.broken = disclosureRule
	case rules.Moderation:
		var flagged bool
		flagged, o.err = o.exchange.services.Model.Moderate(o.ctx, text)
		if flagged {
			o.broken = "moderation"
		}
	}
}

func (o *output) emit(text string, continues bool) {
	o.exchange.spoke = true
	o.exchange.turn.Emit(dialog.Reply{Type: dialog.TextReply, Text: text, Continues: continues, Voiced: o.voice != nil})
}
