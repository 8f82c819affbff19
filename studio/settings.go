package studio

import (
	"trunkline/agents"
	"trunkline/internal/yamlfile"
	"trunkline/studio/api"
)

// Settings are the deployment's studio block.
type Settings struct {
	api.Settings `yaml:",inline"`
	Allow        agents.Allow `yaml:"allow"`
}

// DefaultSettings returns the settings of a deployment that sets none.
func DefaultSettings() Settings { return Settings{Settings: api.DefaultSettings()} }

// Check reports what is wrong with the settings. Authors must not be able to read the private paths.
func (s Settings) Check(private []string, report func(path, problem string)) {
	s.Settings.Check(report)
	s.Allow.Check(private, yamlfile.Under("allow", report))
}
