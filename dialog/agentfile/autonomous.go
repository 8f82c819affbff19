package agentfile

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"path/filepath"
	"slices"
	"strings"

	"trunkline/dialog"
	"trunkline/dialog/autonomous"
	"trunkline/dialog/autonomous/tool"
	"trunkline/dialog/knowledge"
	"trunkline/dialog/llm"
	"trunkline/dialog/records"
	"trunkline/internal/yamlfile"
)

// AutonomousServices are what a deployment gives the agents that use a language model or documents.
type AutonomousServices struct {
	// LLM is the deployment's language models, or nil if it lists none.
	LLM *llm.Chain
	// Realtime says that the deployment has a speech-to-speech model.
	Realtime bool
	// History serves the earlier_conversations tool. It may be nil.
	History tool.History
	// Bases opens one of the studio's knowledge bases. It may be nil.
	Bases func(ctx context.Context, name string) (knowledge.Search, error)
	// Indexer embeds agents' own documents in the background. If it is nil, Build waits for that.
	Indexer *knowledge.Indexer
	// Databases opens a data source's database, by a postgres:// address or an SQLite file's path. It may be nil.
	Databases func(address string) (records.Database, error)
	// Log takes the documents that cannot be read, and the faults that a turn recovers from. It may be nil.
	Log *slog.Logger
}

type autonomousKind struct{ own autonomous.Definition }

// Autonomous returns the goal, the tools and the rest of an autonomous agent, or nil for another kind.
func (d *Definition) Autonomous() *autonomous.Definition {
	if k, ok := d.kind.(*autonomousKind); ok {
		return &k.own
	}
	return nil
}

// Dropped returns the outputs of the published version of an agent that the next one lacks.
func Dropped(published, next *Definition) []string {
	if published.Autonomous() == nil {
		return nil
	}
	return cmp.Or(next.Autonomous(), new(autonomous.Definition)).Dropped(published.Autonomous())
}

// CheckReplacement refuses a new version of an agent that drops an output of the published one.
func CheckReplacement(published, next *Definition) error {
	dropped := Dropped(published, next)
	if len(dropped) == 0 {
		return nil
	}
	return fmt.Errorf("%s: the published version has %s, which whatever comes next may read; keep it, or publish under a new id",
		next.Name, strings.Join(dropped, " and "))
}

func (k *autonomousKind) decode(file *yamlfile.File, profile *dialog.Profile) {
	k.own = autonomous.DefaultDefinition()
	file.Decode(&struct {
		Profile *dialog.Profile        `yaml:",inline"`
		Own     *autonomous.Definition `yaml:",inline"`
	}{profile, &k.own})
}

// ErrNoModeration refuses an agent with guardrails.moderation in a deployment whose models have none.
var ErrNoModeration = errors.New("guardrails.moderation needs OpenAI, since Anthropic has no moderation; add an openai entry to the llm list")

// Moderated reports whether the agent has its words and its callers' moderated.
func (d *Definition) Moderated() bool {
	own := d.Autonomous()
	return own != nil && own.Guardrails.Moderation
}

func (k *autonomousKind) check(c dialog.Checker) { k.own.Check(c) }

func (k *autonomousKind) build(ctx context.Context, def *Definition, services Services) (dialog.Engine, error) {
	if services.LLM == nil {
		return nil, errors.New("an autonomous agent needs a language model; add an llm list to the deployment")
	}
	if def.Moderated() && !services.LLM.CanModerate() {
		return nil, ErrNoModeration
	}
	if def.Realtime() && !services.Realtime {
		return nil, ErrNoRealtime
	}
	if err := errors.Join(k.checkPaths(services), checkAgentTools(def, services, nil), def.CheckSpokenSecrets(services.Definitions)); err != nil {
		return nil, err
	}
	tools := tool.Services{
		Secrets: services.Secrets, History: services.History, Detection: services.detection, Databases: services.Databases, Services: services.forDocuments(def),
	}
	return autonomous.New(ctx, &def.Profile, &k.own, autonomous.Services{Services: tools, Model: services.LLM, Agent: services.Agent})
}

func (s Services) forDocuments(def *Definition) knowledge.Services {
	return knowledge.Services{
		Bases: s.Bases, Indexer: s.Indexer, Embedder: s.Embedder, CacheDir: s.CacheDir, Dir: filepath.Dir(def.Name), Language: def.Language,
		Catalog: def.Catalog, Log: cmp.Or(s.Log, slog.New(slog.DiscardHandler)).With("agent", def.ID),
	}
}

func (k *autonomousKind) checkPaths(services Services) error {
	var problems []error
	for _, path := range k.own.Paths {
		if to := path.Value.Transfer; to != "" && services.Targets != nil && !slices.Contains(services.Targets, to) {
			problems = append(problems, fmt.Errorf("paths.%s: the deployment has no transfer target %q; %s", path.Key, to, yamlfile.Advise(to, services.Targets)))
		}
		if to := path.Value.Agent; to != "" && services.Definitions != nil {
			receiver := services.Definitions(to)
			if err := cmp.Or(checkReceiver(to, receiver, k.own.MaskedOutputs()), checkFlow(receiver, path.Value.Flow)); err != nil {
				problems = append(problems, fmt.Errorf("paths.%s: %w", path.Key, err))
			}
		}
	}
	return errors.Join(problems...)
}

// checkFlow sees that an agent shares the flow that a path names, if it names one.
func checkFlow(receiver *Definition, name string) error {
	if name == "" || receiver == nil {
		return nil
	}
	if receiver.Scripted() == nil {
		return fmt.Errorf("the agent %q is autonomous, so it has no flows", receiver.ID)
	}
	if shared := receiver.Scripted().SharedFlows(); !slices.Contains(shared, name) {
		return fmt.Errorf("the agent %q has no flow %q with shared: true; %s", receiver.ID, name, yamlfile.Advise(name, shared))
	}
	return nil
}

// checkReceiver sees that an agent exists, and keeps masked values from its model too.
func checkReceiver(id string, receiver *Definition, masked []string) error {
	if receiver == nil {
		return fmt.Errorf("the deployment has no agent %q; publish it too", id)
	}
	if own := receiver.Autonomous(); own != nil {
		if i := slices.IndexFunc(masked, own.Shows); i >= 0 {
			return fmt.Errorf("the agent %q would show its model the masked value %s; mask it there too", id, masked[i])
		}
	}
	return nil
}

// checkAgentTools follows the agents that def uses as tools. Those in above use def.
func checkAgentTools(def *Definition, services Services, above []string) error {
	if def.Autonomous() == nil || services.Definitions == nil {
		return nil
	}
	above = append(above, def.ID)
	for _, entry := range def.Autonomous().Tools {
		id := entry.Value.Agent
		if id == "" {
			continue
		}
		other := services.Definitions(id)
		err := checkReceiver(id, other, def.Autonomous().Masked())
		switch {
		case err != nil:
		case slices.Contains(above, id):
			err = fmt.Errorf("agents use each other in a circle: %s > %s", strings.Join(above, " > "), id)
		case len(above) > autonomous.MaxDelegation:
			err = fmt.Errorf("agents may use each other at most %d deep", autonomous.MaxDelegation)
		case other.Scripted() != nil && !hasSlots(other):
			err = fmt.Errorf("the scripted agent %q has no slots, so it cannot be a tool; use a path", id)
		case entry.Value.Description == "" && services.detection(id) == "":
			err = fmt.Errorf("give the tool or the agent %q a description; the model chooses by it", id)
		default:
			err = checkAgentTools(other, services, above)
		}
		if err != nil {
			return fmt.Errorf("tools.%s: %w", entry.Key, err)
		}
	}
	return nil
}

func hasSlots(def *Definition) bool {
	for _, intent := range slices.Concat(def.Scripted().Intents, def.Scripted().Flows) {
		if len(intent.Value.Slots) > 0 {
			return true
		}
	}
	return false
}

// detection returns what tells a model when to use an agent.
func (s Services) detection(id string) string {
	if s.Definitions == nil || s.Definitions(id) == nil {
		return ""
	}
	def := s.Definitions(id)
	if own := def.Autonomous(); own != nil {
		return cmp.Or(own.Detection, def.Description)
	}
	return def.Description
}
