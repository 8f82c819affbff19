package config

import "trunkline/store"

// Records says how the records of conversations are protected.
type Records struct {
	// EncryptionKey takes the place of the key file in the data folder.
	EncryptionKey string `yaml:"encryption_key"`
}

func (c *Config) checkRecords(report report) {
	if _, err := store.ParseKey(c.EncryptionKey); c.EncryptionKey != "" && err != nil {
		report("encryption_key", err.Error())
	}
}
