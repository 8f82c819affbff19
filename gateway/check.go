package gateway

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"trunkline/config"
	"trunkline/dialog"
	"trunkline/dialog/agentfile"
	"trunkline/stt"
	"trunkline/stt/moonshine"
	"trunkline/tts"
	"trunkline/tts/piper"
)

// Check validates a deployment file with its agents, or an agent file or a folder of them for use
// in the given deployment. It trains and downloads nothing. It returns what the file is.
func Check(path string, deployment *config.Config) (string, error) {
	if isFolder(path) {
		return checkFolder(path, deployment)
	}
	if isAgentFile(path) {
		def, err := agentfile.Load(path)
		if err != nil {
			return "", err
		}
		return fmt.Sprintf("%s agent %s", def.Kind, def.ID), checkSpeech(deployment, def)
	}
	c, err := config.Load(path)
	if c == nil {
		return "", err
	}
	all, agentsErr := loadDefinitions(c)
	if agentsErr == nil {
		err = verify(c, all)
	}
	return fmt.Sprintf("deployment with agents %v", all.ids()), errors.Join(err, agentsErr)
}

func checkFolder(path string, deployment *config.Config) (string, error) {
	all, err := loadFiles([]string{path}, deployment.Path)
	for _, def := range all {
		err = errors.Join(err, checkSpeech(deployment, def))
	}
	return fmt.Sprintf("agents %v", all.ids()), err
}

func checkSpeech(c *config.Config, def *agentfile.Definition) (err error) {
	checkLanguages(c, def, func(_, problem string) { err = errors.Join(err, fmt.Errorf("%s: %s", def.Name, problem)) })
	return err
}

// checkLanguages reports the languages of an agent for which a deployment has no speech.
func checkLanguages(c *config.Config, def *agentfile.Definition, report func(path, problem string)) {
	if len(def.Channels) > 0 && !slices.Contains(def.Channels, dialog.Voice) {
		return
	}
	const remedy = "name a provider that does under %s in the deployment file, or list the agent's channels without voice"
	for _, language := range def.AllLanguages() {
		if !slices.ContainsFunc(c.STT, func(p stt.Config) bool { return p.Provider != config.Embedded || moonshine.Speaks(language) }) {
			report("stt", fmt.Sprintf("agent %s speaks %s, which the embedded recogniser does not; "+remedy, def.ID, language, "stt"))
		}
		own := def.VoicesFor(language)[config.Embedded]
		if !slices.ContainsFunc(c.TTS, func(p tts.Config) bool {
			p.Voice = cmp.Or(own, p.Voice)
			return p.Provider != config.Embedded || piper.Speaks(p, language)
		}) {
			report("tts", fmt.Sprintf("agent %s speaks %s, which the embedded voice does not; "+remedy, def.ID, language, "tts"))
		}
	}
}
