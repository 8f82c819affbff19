package sim

import (
	"context"
	"slices"
	"strings"
	"time"

	"trunkline/internal/wake"
)

// The audio tokens among those that every answer reports.
const (
	InputAudioTokens  = 50
	CachedAudioTokens = 30
	OutputAudioTokens = 8
)

func (c *conversation) startResponse() string {
	if c.cancel != nil {
		return "conversation_already_has_active_response"
	}
	asked, talk, id := slices.Clone(c.items), c.all.talk, c.newID("resp")
	c.all.asked = append(c.all.asked, asked)
	c.requests.Add(1)
	c.responses++
	c.send(object{"type": "response.created", "response": object{"id": id}})
	ctx, cancel := context.WithCancel(c.ctx)
	c.cancel = cancel
	c.running.Go(func() {
		defer cancel()
		step := Step{Fault: Refuse}
		if talk.Answer != nil {
			step = talk.Answer(asked)
		}
		wake.Sleep(ctx, talk.AnswerDelay)
		output := append(c.say(ctx, id, step, talk.Pace), c.call(id, step)...)
		c.endResponse(ctx, id, step, output)
	})
	return ""
}

// addOutput returns the item as events give it.
func (c *conversation) addOutput(response string, item Item) (given object) {
	c.locked(func() {
		item.ID = c.newID("item")
		if item.Type == "function_call" {
			item.CallID = c.newID("call")
		}
		c.items = append(c.items, item)
		given = object{"id": item.ID, "type": item.Type, "call_id": item.CallID, "name": item.Name, "arguments": item.Text}
		c.send(object{"type": "response.output_item.added", "response_id": response, "item": given})
	})
	return given
}

func (c *conversation) say(ctx context.Context, response string, step Step, pace time.Duration) []object {
	if step.Text == "" || ctx.Err() != nil {
		return nil
	}
	given := c.addOutput(response, Item{Type: "message", Role: "assistant"})
	id := given["id"].(string)
	for word := range strings.SplitAfterSeq(step.Text, " ") {
		var audio []byte
		c.locked(func() {
			audio = c.audio(word)
			if at := c.place(id); at >= 0 {
				c.items[at].Text += word
				c.items[at].Audio += WordTime + GapTime
			}
		})
		c.send(object{"type": "response.output_audio_transcript.delta", "response_id": response, "item_id": id, "delta": word})
		for chunk := range slices.Chunk(audio, oddChunk) {
			c.send(object{"type": "response.output_audio.delta", "response_id": response, "item_id": id, "delta": chunk})
		}
		if !wake.Sleep(ctx, pace) {
			break
		}
	}
	return []object{given}
}

// call gives the tool calls even of a response that will not complete.
func (c *conversation) call(response string, step Step) (output []object) {
	for _, call := range step.Calls {
		given := c.addOutput(response, Item{Type: "function_call", Name: call.Name, Text: call.Arguments})
		c.send(object{"type": "response.function_call_arguments.done", "response_id": response, "call_id": given["call_id"], "name": call.Name, "arguments": call.Arguments})
		output = append(output, given)
	}
	return output
}

func (c *conversation) endResponse(ctx context.Context, id string, step Step, output []object) {
	if step.Fault == Stall {
		<-ctx.Done()
	}
	status, details := "completed", object{}
	switch {
	case ctx.Err() != nil:
		status = "cancelled"
	case step.Fault == Cut:
		c.socket.Close()
		return
	case step.Fault == Refuse: // no error event comes for this
		status, details = "failed", object{"error": object{"type": "server_error", "message": "Overloaded."}}
	case step.Finish != "":
		status, details = "incomplete", object{"reason": step.Finish}
	}
	usage := object{
		"input_tokens": InputTokens, "output_tokens": OutputTokens, "output_token_details": object{"audio_tokens": OutputAudioTokens},
		"input_token_details": object{"audio_tokens": InputAudioTokens, "cached_tokens": CachedTokens, "cached_tokens_details": object{"audio_tokens": CachedAudioTokens}},
	}
	c.locked(func() {
		c.cancel = nil
		c.send(object{"type": "response.done", "response": object{"id": id, "status": status, "status_details": details, "output": output, "usage": usage}})
		if status == "cancelled" {
			c.sendAudio(id, c.audio("water")) // audio trails after a cancellation
		}
	})
}
