package doctor

import (
	"context"
	"fmt"
	"time"

	"trunkline/internal/openaiapi"
)

// hostedModel is a model on a server that has OpenAI's list of models.
type hostedModel struct{ url, apiKey, name string }

// withShutdownDate adds the model's shutdown date, if its server names one, to what a check finds.
func (m hostedModel) withShutdownDate(inner probe) probe {
	return func(ctx context.Context) (string, error) {
		found, err := inner(ctx)
		date := m.shutdownDate(ctx)
		switch {
		case date.IsZero():
			return found, err
		case isWarning(err):
			found = err.Error()
		case err != nil:
			return "", fmt.Errorf("%w; %s", err, m.notice(date))
		}
		if time.Now().Before(date) {
			return "", warn("%s; %s", found, m.notice(date))
		}
		return "", fmt.Errorf("%s; %s", found, m.notice(date))
	}
}

// shutdownDate is zero if no date is known. Many servers have no list of models, so a failure to read it is no fault.
func (m hostedModel) shutdownDate(ctx context.Context) time.Time {
	ctx, cancel := context.WithTimeout(ctx, 5*time.Second)
	defer cancel()
	written, _ := openaiapi.ShutdownDate(ctx, m.url, m.apiKey, m.name)
	date, _ := time.Parse(time.DateOnly, written[:min(len(written), len(time.DateOnly))])
	return date
}

func (m hostedModel) notice(date time.Time) string {
	return fmt.Sprintf("the shutdown date of %s is %s, so choose another model", m.name, date.Format(time.DateOnly))
}

// agentModelChecks look up the models that agents' files name in place of the first llm entry's.
func (d doctor) agentModelChecks() (checks []check) {
	if len(d.Config.LLM) == 0 || d.Config.LLM[0].Provider != "openai" {
		return nil
	}
	all, _ := d.Config.ReadAgents() // the check of the agents reports a failure
	for _, def := range all {
		if own := def.Autonomous(); own != nil && own.Model != "" {
			model := hostedModel{d.Config.LLM[0].URL, d.Config.LLM[0].APIKey, own.Model}
			named := func(context.Context) (string, error) { return "it names the model " + own.Model, nil }
			checks = append(checks, check{"agent " + def.ID, model.withShutdownDate(named)})
		}
	}
	return checks
}
