package conversation

import "trunkline/dialog"

// Introduction is what a page may show of an agent before any conversation.
type Introduction struct {
	Name   string `json:"name,omitempty"`
	Avatar string `json:"avatar,omitempty"`
	// Welcome is as a caller with no start context would get it.
	Welcome []dialog.Reply `json:"welcome,omitempty"`
}

// Introduce returns the introduction of one of the host's agents, in its nearest language. It stores nothing and runs no turn.
func (h *Host) Introduce(id, language string) Introduction {
	agent := h.Agents[id]
	profile := agent.Profile()
	return Introduction{
		Name: profile.DisplayName, Avatar: profile.Avatar,
		Welcome: agent.Say(dialog.State{Channel: Web, Language: language}, dialog.WelcomeResponse, nil),
	}
}
