package autonomous

import (
	"trunkline/dialog"
)

func escalationOn(state dialog.State) bool { return state.Context["escalation"] != "off" }

func (r *run) canEscalate() bool {
	return r.def.Exits.Escalate.Enabled && escalationOn(r.turn.State) && r.turn.State.CanHandOver()
}

func (r *run) end(map[string]any) string {
	r.closeWith(func() {
		r.result.Exit = &dialog.Exit{Kind: dialog.End, Reason: endTool, Muted: r.turn.State.Delegated()}
		if !r.result.Exit.Muted {
			r.say(endTool, r.def.Exits.End.Response, nil)
		}
	})
	return "ending"
}

func (r *run) escalate(map[string]any) string {
	r.closeWith(func() {
		if r.spoke && len(r.def.Exits.Escalate.Response) == 0 {
			r.result.Exit = &dialog.Exit{Kind: dialog.Handover, Reason: escalateTool}
			return
		}
		r.handOver(escalateTool)
	})
	return "handing over"
}

func (r *run) handOver(reason string) {
	if own := r.def.Exits.Escalate.Response; len(own) > 0 {
		r.say(escalateTool, own, nil)
	} else {
		r.standard(dialog.HandoverResponse)
	}
	r.result.Exit = &dialog.Exit{Kind: dialog.Handover, Reason: reason}
}

func (p Path) isOpen(r *run) bool {
	return p.Queue == "" || (escalationOn(r.turn.State) && r.turn.State.CanHandOver())
}

func (r *run) choosePath(name string, path Path) string {
	if path.Requires != nil && !r.turn.Speaker.Holds(path.Requires, r.withContext(nil)) {
		return failed("this path is closed, because its condition does not hold")
	}
	if path.Flow != "" {
		return r.enterFlow(name, path)
	}
	r.closeWith(func() { r.takePath(name, path) })
	return "leaving"
}

func (r *run) takePath(name string, path Path) {
	exit := &dialog.Exit{Kind: dialog.End, Reason: name, Muted: path.Mute}
	switch {
	case path.Agent != "":
		exit.Kind, exit.Target, exit.Referral = dialog.ToAgent, path.Agent, r.referral()
	case path.Transfer != "":
		exit.Kind, exit.Target = dialog.Transfer, path.Transfer
	case path.Queue != "":
		exit.Kind, exit.Target = dialog.Handover, path.Queue
	}
	r.say("paths."+name, path.Response, nil)
	r.result.Exit, r.result.Explain.Path = exit, name
}

// fail takes the path for errors. If there is none, it returns the error for the core to act on.
func (r *run) fail(err error, reason string) error {
	path, ok := find(r.def.Paths, otherPath)
	if !ok || !path.isOpen(r) || r.once() {
		return err
	}
	r.services.Log.Warn("the agent failed and takes its other path", "conversation", r.turn.State.Conversation, "error", err)
	if len(path.Response) == 0 && !path.Mute {
		r.standard(dialog.ErrorResponse)
	}
	r.takePath(otherPath, path)
	r.result.Exit.Reason, r.result.Exit.Failed = reason, true
	return nil
}
