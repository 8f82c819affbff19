// Package examples holds the agents that run when no deployment file is given.
package examples

import "embed"

// Demo holds the demo agents, each as FOLDER/FOLDER.yaml. They are public, and
// need no language model, secret or outside server.
//
//go:embed bank/bank.yaml
var Demo embed.FS

// Templates holds every example, for the studio to start new agents from.
//
//go:embed */*.yaml
var Templates embed.FS
