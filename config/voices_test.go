package config

import (
	"testing"

	"trunkline/tts"
)

func TestAVoicesEntryIsChecked(t *testing.T) {
	for entry, want := range map[tts.Config]string{
		{Provider: "azure", APIKey: "k", Region: "westeurope", Price: 15}: "",
		{Provider: "azure", APIKey: "k"}:                                  "region",
		{Provider: "azure", APIKey: "k", Region: "West Europe"}:           "region",
		{Provider: "cartesia"}:                                            "api_key",
		{Provider: "cartesia", APIKey: "k", Price: -1}:                    "price",
		{Provider: "elevenlabs", APIKey: "k", Model: "eleven_v3"}:         "model",
	} {
		got := ""
		entry.Check(func(path, _ string) { got += path })
		if got != want {
			t.Errorf("%+v has problems at %q", entry, got)
		}
	}
}

func TestAVoicesLanguagesFollowItsModelAndTheAgent(t *testing.T) {
	english, azure := tts.Config{Provider: "elevenlabs", Model: "eleven_flash_v2"}, tts.Config{Provider: "azure"}
	if !Speaks(english, nil, "en-GB") || Speaks(english, nil, "pl") {
		t.Error("an English model speaks English alone")
	}
	if Speaks(azure, nil, "is") || !Speaks(azure, map[string]string{"azure": "is-IS-GudrunNeural"}, "is") {
		t.Error("a language with no default needs a voice of its own")
	}
}
