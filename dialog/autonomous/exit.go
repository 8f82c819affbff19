package autonomous

import (
	"trunkline/dialog"
)

func escalationOn(state dialog.State) bool { return state.Context["escalation"] != "off" }

func (x *exchange) canEscalate() bool {
	return x.def.Exits.Escalate.Enabled && escalationOn(x.turn.State) && x.turn.State.CanHandOver()
}

func (x *exchange) end(map[string]any) string {
	x.closeWith(func() {
		x.result.Exit = &dialog.Exit{Kind: dialog.End, Reason: endTool, Muted: x.turn.State.Delegated()}
		if !x.result.Exit.Muted {
			x.say(endTool, x.def.Exits.End.Response, nil)
		}
	})
	return "ending"
}

func (x *exchange) escalate(map[string]any) string {
	x.closeWith(func() {
		if x.spoke && len(x.def.Exits.Escalate.Response) == 0 {
			x.result.Exit = &dialog.Exit{Kind: dialog.Handover, Reason: escalateTool}
			return
		}
		x.handOver(escalateTool)
	})
	return "handing over"
}

func (x *exchange) handOver(reason string) {
	if own := x.def.Exits.Escalate.Response; len(own) > 0 {
		x.say(escalateTool, own, nil)
	} else {
		x.standard(dialog.HandoverResponse)
	}
	x.result.Exit = &dialog.Exit{Kind: dialog.Handover, Reason: reason}
}

func (p Path) isOpen(x *exchange) bool {
	return p.Queue == "" || (escalationOn(x.turn.State) && x.turn.State.CanHandOver())
}

func (x *exchange) choosePath(name string, path Path) string {
	if path.Requires != nil && !x.turn.Speaker.Holds(path.Requires, x.variables.withContext(nil)) {
		return failed("this path is closed, because its condition does not hold")
	}
	if path.Flow != "" {
		return x.delegator.enterFlow(name, path)
	}
	x.closeWith(func() { x.takePath(name, path) })
	return "leaving"
}

func (x *exchange) takePath(name string, path Path) {
	exit := &dialog.Exit{Kind: dialog.End, Reason: name, Muted: path.Mute}
	switch {
	case path.Agent != "":
		exit.Kind, exit.Target, exit.Referral = dialog.ToAgent, path.Agent, x.referral()
	case path.Transfer != "":
		exit.Kind, exit.Target = dialog.Transfer, path.Transfer
	case path.Queue != "":
		exit.Kind, exit.Target = dialog.Handover, path.Queue
	}
	x.say("paths."+name, path.Response, nil)
	x.result.Exit, x.result.Explain.Path = exit, name
}

// fail takes the path for errors. If there is none, it returns the error for the core to act on.
func (x *exchange) fail(err error, reason string) error {
	path, ok := find(x.def.Paths, otherPath)
	if !ok || !path.isOpen(x) || x.once() {
		return err
	}
	x.services.Log.Warn("the agent failed and takes its other path", "conversation", x.turn.State.Conversation, "error", err)
	if len(path.Response) == 0 && !path.Mute {
		x.standard(dialog.ErrorResponse)
	}
	x.takePath(otherPath, path)
	x.result.Exit.Reason, x.result.Exit.Failed = reason, true
	x.result.Explain.Fault = dialog.Reason(err)
	return nil
}
