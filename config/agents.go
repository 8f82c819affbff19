package config

import (
	"cmp"
	"fmt"
	"slices"

	"trunkline/agents"
	"trunkline/dialog"
	"trunkline/dialog/agentfile"
	"trunkline/dialog/llm"
	"trunkline/internal/yamlfile"
	"trunkline/store"
	"trunkline/stt"
	sttazure "trunkline/stt/azure"
	"trunkline/stt/deepgram"
	"trunkline/stt/moonshine"
	"trunkline/tts"
	ttsazure "trunkline/tts/azure"
	"trunkline/tts/cartesia"
	"trunkline/tts/elevenlabs"
	"trunkline/tts/piper"
)

// Reader returns what reads agent files with the deployment's languages.
func (c *Config) Reader() agentfile.Reader { return agentfile.Reader{Catalog: c.Catalog} }

// ReadAgents reads the deployment's agent files or, if it lists none, the demo agents.
func (c *Config) ReadAgents() (agents.Definitions, error) {
	if len(c.Agents) == 0 {
		return agents.Demos(c.Reader())
	}
	return agents.LoadFiles(c.Reader(), c.Agents, c.Path)
}

// CheckAgents checks the deployment against its agents. The error lists all of the file's problems with their lines.
func (c *Config) CheckAgents(all agents.Definitions) error {
	for i, route := range c.Routes {
		if all.Find(route.Agent) == nil {
			c.file.Report(yamlfile.Index("routes", i)+".agent", fmt.Sprintf("there is no agent %q; %s", route.Agent, yamlfile.Advise(route.Agent, all.IDs())))
		}
	}
	for _, def := range all {
		c.CheckSpeech(def, c.file.Report)
		if def.Realtime() && c.Realtime == nil {
			c.file.Report("agents", fmt.Sprintf("agent %s: %v", def.ID, agentfile.ErrNoRealtime))
		}
		if def.Moderated() && len(c.LLM) > 0 && !slices.ContainsFunc(c.LLM, llm.Config.Moderates) {
			c.file.Report("llm", fmt.Sprintf("agent %s: %v", def.ID, agentfile.ErrNoModeration))
		}
		if err := def.CheckSpokenSecrets(all.Find); err != nil {
			c.file.Report("agents", fmt.Sprintf("agent %s: %v", def.ID, err))
		}
	}
	return c.file.Err()
}

// AgentDeployment reads and checks the agents, and returns them with the settings that they are built by.
func (c *Config) AgentDeployment(services agentfile.Services) (*agents.Deployment, error) {
	all, err := c.ReadAgents()
	if err != nil {
		return nil, err
	}
	d := &agents.Deployment{Files: all, Reader: c.Reader(), Services: services, Allow: c.Studio.Allow, CheckSpeech: c.CheckSpeech}
	if len(c.Agents) == 0 {
		d.Files, d.Demos = nil, all
	}
	for _, route := range c.Routes {
		d.Routes = append(d.Routes, store.Route{Number: c.Number(route), Agent: route.Agent, Context: route.Context, Escalation: route.Escalation})
	}
	return d, c.CheckAgents(all)
}

// Recognises reports whether an entry of the stt list knows a language. Google and OpenAI are taken to know all.
func Recognises(provider stt.Config, language string) bool {
	switch provider.Provider {
	case Embedded:
		return moonshine.Speaks(language)
	case "azure":
		return sttazure.Speaks(language)
	case "deepgram":
		return deepgram.Speaks(provider, language)
	}
	return true
}

func (c *Config) recogniserName() string {
	if slices.ContainsFunc(c.STT, func(p stt.Config) bool { return p.Provider != Embedded }) {
		return "the configured recognition"
	}
	return "the embedded recogniser"
}

// Speaks reports whether an entry of the tts list speaks a language, given an agent's own voices. Google and OpenAI are taken to speak all.
func Speaks(provider tts.Config, voices map[string]string, language string) bool {
	provider.Voice = cmp.Or(voices[provider.Provider], provider.Voice)
	switch provider.Provider {
	case Embedded:
		return piper.Speaks(provider, language)
	case "azure":
		return ttsazure.Speaks(provider, language)
	case "cartesia":
		return cartesia.Speaks(provider, language)
	case "elevenlabs":
		return elevenlabs.Speaks(provider, language)
	}
	return true
}

func (c *Config) voiceName() string {
	if slices.ContainsFunc(c.TTS, func(p tts.Config) bool { return p.Provider != Embedded }) {
		return "the configured voice"
	}
	return "the embedded voice"
}

// CheckSpeech reports the languages of an agent for which the deployment has no speech.
func (c *Config) CheckSpeech(def *agentfile.Definition, report func(path, problem string)) {
	if !def.Serves(dialog.Voice) {
		return
	}
	const remedy = "name a provider that does under %s in the deployment file, or list the agent's channels without voice"
	for _, language := range def.AllLanguages() {
		if !slices.ContainsFunc(c.STT, func(p stt.Config) bool { return Recognises(p, language) }) {
			report("stt", fmt.Sprintf("agent %s speaks %s, which %s does not; "+remedy, def.ID, language, c.recogniserName(), "stt"))
		}
		if !slices.ContainsFunc(c.TTS, func(p tts.Config) bool { return Speaks(p, def.VoicesFor(language), language) }) {
			report("tts", fmt.Sprintf("agent %s speaks %s, which %s does not; "+remedy, def.ID, language, c.voiceName(), "tts"))
		}
	}
}
