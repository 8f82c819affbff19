package config

import (
	"trunkline/store"
	"trunkline/studio/insight"
)

// Records says how the records of conversations are protected, kept and counted.
type Records struct {
	// EncryptionKey takes the place of the key file in the data folder.
	EncryptionKey string           `yaml:"encryption_key"`
	Insight       insight.Settings `yaml:",inline"`
}

func (c *Config) checkRecords(report report) {
	c.Insight.Check(report)
	if _, err := store.ParseKey(c.EncryptionKey); c.EncryptionKey != "" && err != nil {
		report("encryption_key", err.Error())
	}
}
