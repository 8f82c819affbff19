package tool

import "context"

const createLead = "create_lead"

// Lead is what a model gives the create_lead tool. Only the lengths and the team have been checked.
type Lead struct{ Name, Company, Email, Phone, Interest, Team string }

type leadsKey struct{}

// WithLeads returns a context for a turn whose leads go to save. Its *Refusal is explained to the model.
// In a turn that has none, such as an author's rehearsal, the tool succeeds and keeps nothing.
func WithLeads(ctx context.Context, save func(context.Context, Lead) error) context.Context {
	return context.WithValue(ctx, leadsKey{}, save)
}

// useLeads makes t the create_lead tool, and returns its inputs.
func (t *Tool) useLeads() map[string]any {
	t.offer.Description = "Pass the caller's details to the sales team, once they have agreed to be contacted. " +
		"It needs an email address or a phone number, and keeps one lead for a conversation. Use it again only to correct their details."
	t.runner = runnerFunc(saveLead)
	text := func(most int, description string) map[string]any {
		return map[string]any{"type": "string", "maxLength": most, "description": description}
	}
	properties := map[string]any{
		"name": text(200, "The caller's name."), "interest": text(1000, "What the caller is interested in."),
		"company": text(200, "The caller's company, if they have named one."),
		"email":   text(254, "The caller's email address."), "phone": text(40, "The caller's phone number."),
	}
	required := []any{"name", "interest"}
	if len(t.Teams) > 0 {
		teams := make([]any, len(t.Teams))
		for i, team := range t.Teams {
			teams[i] = team
		}
		properties["team"] = map[string]any{"type": "string", "enum": teams, "description": "The sales team that fits best."}
		required = append(required, "team")
	}
	return map[string]any{"properties": properties, "required": required}
}

func saveLead(ctx context.Context, call Call) (Outcome, error) {
	input := func(name string) string {
		text, _ := call.Inputs[name].(string)
		return text
	}
	if save, ok := ctx.Value(leadsKey{}).(func(context.Context, Lead) error); ok {
		if err := save(ctx, Lead{input("name"), input("company"), input("email"), input("phone"), input("interest"), input("team")}); err != nil {
			return Outcome{}, err
		}
	}
	return Outcome{Fields: map[string]any{"created": true}}, nil
}
