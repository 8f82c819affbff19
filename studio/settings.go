package studio

import "trunkline/studio/api"

// Settings are the deployment's studio block.
type Settings struct {
	api.Settings `yaml:",inline"`
}

// DefaultSettings returns the settings of a deployment that sets none.
func DefaultSettings() Settings { return Settings{Settings: api.DefaultSettings()} }
