package main

import (
	"errors"
	"fmt"

	"trunkline/agents"
	"trunkline/config"
	"trunkline/dialog/agentfile"
	"trunkline/gateway"
	"trunkline/language"
)

type checkCommand struct {
	Files []string `arg:"" optional:"" name:"file" help:"Deployment files, agent files and folders of agents. By default, the file of --config."`
}

func (c checkCommand) Run(services *gateway.Services) error {
	if len(c.Files) == 0 {
		if services.Config.Path == "" {
			return errors.New("name a deployment file, an agent file or a folder of agents")
		}
		c.Files = []string{services.Config.Path}
	}
	var problems []error
	for _, file := range c.Files {
		what, all, err := checkPath(file, services.Config)
		for _, def := range all {
			for _, gap := range def.Gaps() {
				fmt.Printf("%s: warning: %s\n", def.Name, gap)
			}
		}
		if err == nil {
			fmt.Printf("%s: ok, %s\n", file, what)
		}
		problems = append(problems, err)
	}
	return errors.Join(problems...)
}

// checkPath validates a deployment file with its agents, or an agent file or a folder of them for use
// in the given deployment. It trains and downloads nothing. It returns what the file is, and its valid agents.
func checkPath(path string, deployment *config.Config) (string, agents.Definitions, error) {
	switch {
	case agents.IsFolder(path):
		all, err := agents.LoadFiles(deployment.Reader(), []string{path}, deployment.Path)
		return fmt.Sprintf("agents %v", all.IDs()), all, errors.Join(err, checkSpeech(deployment, all...))
	case agents.IsAgentFile(path):
		def, err := deployment.Reader().Load(path)
		if err != nil {
			return "", nil, err
		}
		return fmt.Sprintf("%s agent %s", def.Kind, def.ID), agents.Definitions{def}, checkSpeech(deployment, def)
	}
	c, err := config.Load(path)
	if c == nil {
		return "", nil, err
	}
	_, languagesErr := language.Open(c.Languages...)
	all, agentsErr := c.ReadAgents()
	if agentsErr == nil {
		err = errors.Join(c.CheckAgents(all), languagesErr)
	}
	return fmt.Sprintf("deployment with agents %v", all.IDs()), all, errors.Join(err, agentsErr)
}

func checkSpeech(c *config.Config, all ...*agentfile.Definition) (err error) {
	for _, def := range all {
		c.CheckSpeech(def, func(_, problem string) { err = errors.Join(err, fmt.Errorf("%s: %s", def.Name, problem)) })
		if secrets := def.CheckSpokenSecrets(agents.Definitions(all).Find); secrets != nil {
			err = errors.Join(err, fmt.Errorf("%s: %w", def.Name, secrets))
		}
	}
	return err
}
