package main

import (
	"context"
	"fmt"
	"path/filepath"

	"github.com/spf13/cobra"
	"golang.org/x/sync/errgroup"

	"github.com/parlor-chain/parlor/client"
	"github.com/parlor-chain/parlor/internal/house"
	nodehome "github.com/parlor-chain/parlor/internal/network/home"
	"github.com/parlor-chain/parlor/node"
)

// waitWithHouse is running.Wait, with a Mines house beside the dev chain.
func waitWithHouse(cmd *cobra.Command, running *node.Node, dataDir string, logging nodehome.LogSettings) error {
	log, err := nodeLog(cmd, logging)
	if err != nil {
		return err
	}
	config := house.Config{Log: log.With("part", "house")}
	if dataDir != "" {
		config.Dir = filepath.Join(dataDir, "house")
	}
	c, err := client.Dial(context.WithoutCancel(cmd.Context()), running.URL())
	if err != nil {
		return err
	}
	defer c.Close()
	fmt.Fprintf(cmd.OutOrStdout(), "\nMines house (dev:%d): %v\n", house.DevIndex, house.DevAccount())

	both, ctx := errgroup.WithContext(cmd.Context())
	both.Go(func() error { return running.Wait(ctx) })
	both.Go(func() error { return house.RunDev(ctx, c, config) })
	return both.Wait()
}
