package scripted

import (
	"encoding/json"
	"fmt"
	"hash/crc32"
	"slices"
	"time"

	"trunkline/dialog"
	"trunkline/dialog/action"
	"trunkline/dialog/flow"
)

// textAction is the name under which a text message is among the actions of a turn.
const textAction = "text"

// text sends the caller a text message. In a chat the words are simply said.
func (in *interpreter) text(f *form, step *flow.Instruction) error {
	if !in.spoken() {
		in.say(f, step)
		return nil
	}
	inWriting := *in.turn
	inWriting.State.Channel = dialog.SMS
	words := in.Speaker.Written(step.Path, step.Response, inWriting.variables(f))
	sent := passed{At: f.At, Said: crc32.ChecksumIEEE([]byte(words))}
	if slices.Contains(f.repeats, sent) { // a correction has led past the step again, and has changed nothing in it
		f.pass(sent, f.At+1)
		return nil
	}
	if err := in.Commit(in.ctx); err != nil {
		return err
	}
	began := time.Now()
	err := dialog.SendText(in.ctx, words)
	input, _ := json.Marshal(map[string]string{"text": words}) // strings cannot fail
	run := dialog.ToolRun{Name: textAction, Took: time.Since(began), Input: string(input)}
	if err != nil {
		run.Error = err.Error()
	}
	in.result.Explain.Tools = append(in.result.Explain.Tools, run)
	switch {
	case err == nil:
		f.pass(sent, f.At+1)
	case step.Target == flow.NoTarget:
		return fmt.Errorf("%s: %w", step.Path, err)
	default:
		f.takeFailure(nil, &action.Failure{})
		f.pass(passed{}, step.Target)
	}
	return nil
}
