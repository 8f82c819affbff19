package audiohook

import (
	"cmp"
	"maps"
	"slices"

	"github.com/google/uuid"

	"trunkline/conversation/phone"
	"trunkline/internal/callerid"
)

// This file has what passes between a flow and a conversation as it begins and ends.

// opening is the parameters of the message "open".
type opening struct {
	Organization string `json:"organizationId"`
	Conversation string `json:"conversationId"`
	Participant  struct {
		ID      string `json:"id"`
		ANI     string `json:"ani"`
		ANIName string `json:"aniName"`
		DNIS    string `json:"dnis"`
	} `json:"participant"`
	Media     []mediaFormat     `json:"media"`
	Language  string            `json:"language,omitempty"`
	Variables map[string]string `json:"inputVariables,omitempty"`
}

type mediaFormat struct {
	Type     string   `json:"type"`
	Format   string   `json:"format"`
	Channels []string `json:"channels"`
	Rate     int      `json:"rate"`
}

// isProbe reports whether Genesys is only trying the address, as it does when an integration is activated.
func (o opening) isProbe() bool {
	return o.Conversation == uuid.Nil.String() && o.Participant.ID == uuid.Nil.String()
}

// usableMedia returns the offer of the caller alone in μ-law, or an empty list if there is none.
func (o opening) usableMedia() []mediaFormat {
	for _, m := range o.Media {
		if m.Type == "audio" && m.Format == "PCMU" && m.Rate == 8000 && slices.Equal(m.Channels, []string{"external"}) {
			return []mediaFormat{m}
		}
	}
	return []mediaFormat{}
}

// offer describes the call. Its start context is the flow's input variables, with what Genesys knows of the call under the names that SIP uses.
func (o opening) offer(agent, connector string) phone.Offer {
	p := o.Participant
	known := map[string]string{
		"genesys_conversation": o.Conversation, "genesys_connector": connector,
		"called": callerid.User(p.DNIS), "caller": callerid.User(p.ANI), "caller_name": p.ANIName,
	}
	if callerid.Withheld(p.ANI) || callerid.HiddenName(p.ANIName) {
		known["caller"], known["caller_name"], known[callerid.WithheldKey] = "", "", "true"
	}
	_, screened := callerid.Screen(o.Variables)
	return phone.Offer{
		Channel: "audiohook", ID: o.Conversation, From: known["caller"], To: cmp.Or(known["called"], agent),
		Language: o.Language, Context: merged(screened, withoutEmpty(known)),
	}
}

// outputVariables returns the end context, and how the conversation ended. Those last are always there, so that a flow can rely on them.
func outputVariables(e phone.Ending) map[string]string {
	return merged(e.Context, map[string]string{"outcome": e.Outcome, "reason": e.Reason, "exit": e.Exit, "target": e.Target, "address": e.Address})
}

func merged(under, over map[string]string) map[string]string {
	all := map[string]string{}
	maps.Copy(all, under)
	maps.Copy(all, over)
	return all
}

func withoutEmpty(values map[string]string) map[string]string {
	maps.DeleteFunc(values, func(_, value string) bool { return value == "" })
	return values
}
