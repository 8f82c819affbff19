package main

import (
	"context"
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
	fmt.Println(introduction(g, services.Config, os.Args[0]))

	ctx, abort := context.WithCancel(context.Background())
	defer abort()
	done := make(chan error, 1)
	go func() { done <- g.Run(ctx, stop) }()
	for signals := 0; ; {
		select {
		case err := <-done:
			return err
		case <-quit:
			signals++
			if signals == 2 {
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
