package main

import (
	"context"
	"fmt"
	"log/slog"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/parlor-chain/parlor/client"
	nodehome "github.com/parlor-chain/parlor/internal/network/home"
	"github.com/parlor-chain/parlor/zbc"
)

// daemonSetup is what the flags give to a house or a dealer alike.
type daemonSetup struct {
	key    *zbc.Key
	dir    string
	maxFee zbc.Amount
	log    *slog.Logger
}

// daemonCommand completes a command that keeps secrets, by default under this folder of the home folder.
func daemonCommand(cmd *cobra.Command, folder, secrets string, run func(context.Context, *client.Client, daemonSetup) error) *cobra.Command {
	var s daemonSetup
	logging, flags := nodehome.DefaultSettings().Log, cmd.Flags()
	flags.StringVar(&s.dir, "datadir", "", "the `folder` of "+secrets+" (default: one for this account and network, in the home folder)")
	flags.StringVar(&logging.Level, "log.level", logging.Level, "log at this `level`: debug, info, warn or error")
	flags.StringVar(&logging.Format, "log.format", logging.Format, "log in this `format`: text or json")
	cmd.RunE = connected(func(cmd *cobra.Command, c *client.Client, _ []string) (err error) {
		if s.log, err = nodeLog(cmd, logging); err != nil {
			return err
		}
		if s.maxFee, err = zbc.ParseAmount(stringFlag(cmd, "max-fee")); err != nil {
			return err
		}
		if s.key, err = unlockKey(cmd, c); err != nil {
			return err
		}
		if s.dir == "" {
			dir, err := home(cmd)
			if err != nil {
				return err
			}
			s.dir = filepath.Join(dir, folder, fmt.Sprintf("%v-%x", s.key.Account(), c.NetworkID().Bytes()[:4]))
		}
		return run(cmd.Context(), c, s)
	})
	return with(cmd, rpcFlag, signerFlags)
}
