package call

import (
	"context"
	"time"

	"trunkline/conversation/live"
	"trunkline/conversation/phone"
	"trunkline/dialog"
	"trunkline/media"
	"trunkline/voice"
)

// This file is what a call says outside the agent's turns.

// language returns the agent's language that is nearest to the conversation's.
func (c *Call) language() string {
	tag, _ := c.conv.Agent.Profile().Match(c.conv.State.Language)
	return tag
}

// keyValue returns a key as the variable of a response that asks for it.
func (c *Call) keyValue(key string) dialog.Values {
	return dialog.Values{"key": {Text: c.conv.Host.Catalog.For(c.language()).KeyName(key)}}
}

func (c *Call) speechRequest(format media.Format) voice.Request {
	return voice.Request{Agent: c.conv.Agent, Language: c.language(), Format: format, Charge: c.conv.ChargeSpeech}
}

func (c *Call) render(ctx context.Context, format media.Format, replies ...dialog.Reply) ([]byte, error) {
	return renderReplies(ctx, c.conv.Host.Voice, c.speechRequest(format), replies)
}

// renderReplies synthesises replies. Only those with nothing filled in may reach the speech cache, which is not encrypted.
func renderReplies(ctx context.Context, engine *voice.Engine, request voice.Request, replies []dialog.Reply) ([]byte, error) {
	var audio []byte
	for _, reply := range replies {
		request.Fixed = reply.Fixed
		part, err := engine.Render(ctx, dialog.Transcript([]dialog.Reply{reply}), request)
		if err != nil {
			return nil, err
		}
		audio = append(audio, part...)
	}
	return audio, nil
}

// fixedText returns words that hold nothing of the caller's.
func fixedText(text string) dialog.Reply {
	return dialog.Reply{Type: dialog.TextReply, Text: text, Fixed: true}
}

// sayFromCache says a prompt that should be in the cache, or else plays the recording that stands for it.
func (c *Call) sayFromCache(ctx context.Context, text string, recorded voice.Recorded) {
	const cacheTime = 500 * time.Millisecond
	rendering, cancel := context.WithTimeout(ctx, cacheTime)
	defer cancel()
	line := c.caller.Line
	audio, err := c.render(rendering, line.Format(), fixedText(text))
	if err != nil {
		audio = recorded.Audio(line.Format())
	}
	voice.Play(ctx, line, audio, 0)
}

func (c *Call) sayGoodbyeFromCache(ctx context.Context) {
	goodbyes := c.conv.Agent.Profile().Standard(dialog.GoodbyeResponse, c.language(), dialog.Voice).Spoken(c.language())
	c.sayFromCache(ctx, append(goodbyes, "")[0], voice.CallLater)
}

// showStatus tells a caller whose channel can display it that their call has changed hands.
func (c *Call) showStatus(status phone.Status) {
	if c.caller.ShowStatus != nil && status != c.status {
		c.status = status
		c.caller.ShowStatus(status)
	}
}

// caption shows words to a caller whose channel can display them.
func (c *Call) caption(from live.Speaker, text string, final bool) {
	if c.caller.Captions != nil && text != "" {
		c.caller.Captions(phone.Caption{Role: string(from), Text: text, Final: final})
	}
}
