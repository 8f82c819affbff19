package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"runtime/debug"
	"syscall"

	"trunkline/gateway"
)

type serveCommand struct{}

// Run serves until a first signal, drains, and gives up on the calls that are left at a second.
func (serveCommand) Run(stop context.Context, services *gateway.Services) error {
	reload, quit := make(chan os.Signal, 1), make(chan os.Signal, 2)
	signal.Notify(reload, syscall.SIGHUP)
	signal.Notify(quit, os.Interrupt, syscall.SIGTERM)
	g, err := gateway.Open(stop, services)
	if err != nil {
		return err
	}
	debug.FreeOSMemory() // loading models and training leave much garbage
	fmt.Println(g.Introduction(os.Args[0]))

	ctx, abort := context.WithCancel(context.Background())
	defer abort()
	done := make(chan error, 1)
	go func() { done <- g.Run(ctx, stop) }()
	for signals := 0; ; {
		select {
		case err := <-done:
			return err
		case <-quit:
			if signals++; signals == 2 {
				abort()
			}
		case <-reload:
			if err := g.Reload(stop); err != nil {
				services.Log.Error("not reloaded; the deployment is as it was", "error", err)
			} else {
				services.Log.Info("reloaded", "agents", g.Agents())
			}
		}
	}
}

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
		what, err := gateway.Check(file, services.Config)
		if problems = append(problems, err); err == nil {
			fmt.Printf("%s: ok, %s\n", file, what)
		}
	}
	return errors.Join(problems...)
}
