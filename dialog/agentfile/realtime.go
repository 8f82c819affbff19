package agentfile

import (
	"errors"
	"fmt"
	"slices"

	"trunkline/dialog/autonomous"
)

// ErrNoRealtime refuses an agent with speech: realtime in a deployment that has no model for it.
var ErrNoRealtime = errors.New("speech: realtime needs a speech-to-speech model; add realtime: {provider: openai, api_key: ...} to the deployment")

// Realtime reports whether the agent talks through a speech-to-speech model on calls.
func (d *Definition) Realtime() bool {
	own := d.Autonomous()
	return own != nil && own.Speech == autonomous.Realtime
}

// CheckSpokenSecrets refuses a speech-to-speech agent that lets another ask callers to say a secret, since its model hears all of the call.
// find returns another agent's definition, or nil. If find is nil, nothing is checked.
func (d *Definition) CheckSpokenSecrets(find func(id string) *Definition) error {
	if !d.Realtime() || find == nil {
		return nil
	}
	used := []*Definition{d}
	for i := 0; i < len(used); i++ {
		if own := used[i].Scripted(); own != nil {
			if slots := own.SpokenSecrets(&used[i].Profile); len(slots) > 0 {
				return fmt.Errorf("with speech: realtime the model would hear what callers say for %s of the agent %q, which is secure; "+
					"give that slot listen: {input: keys}, or set speech: pipeline", slots[0], used[i].ID)
			}
		}
		for _, id := range used[i].Uses() {
			if other := find(id); other != nil && !slices.Contains(used, other) {
				used = append(used, other)
			}
		}
	}
	return nil
}

// Uses returns the agents that this one calls within its own turns: as tools, for their flows, or as its fallback.
func (d *Definition) Uses() (ids []string) {
	if own := d.Scripted(); own != nil {
		ids = append(ids, own.Fallback.Agent)
	}
	if own := d.Autonomous(); own != nil {
		for _, t := range own.Tools {
			ids = append(ids, t.Value.Agent)
		}
		for _, path := range own.Paths {
			if path.Value.Flow != "" {
				ids = append(ids, path.Value.Agent)
			}
		}
	}
	return slices.DeleteFunc(ids, func(id string) bool { return id == "" })
}
