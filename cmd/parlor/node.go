package main

import (
	"errors"
	"fmt"
	"io"
	"log/slog"
	"time"

	gethlog "github.com/ethereum/go-ethereum/log"
	"github.com/spf13/cobra"

	"github.com/parlor-chain/parlor/internal/devkeys"
	"github.com/parlor-chain/parlor/node"
)

func nodeCommand() *cobra.Command {
	var config node.DevConfig
	var isDev bool
	cmd := &cobra.Command{
		Use:     "node",
		Short:   "Run a node",
		Long:    "Run a node. With --dev it is a chain of its own, with one validator and ten funded accounts of each kind.",
		Example: "  parlor node --dev\n  parlor node --dev --instant --datadir chain --http.port 8546",
		Args:    takes(0, 0),
	}
	flags := cmd.Flags()
	flags.BoolVar(&isDev, "dev", false, "run a dev chain, with ID 7275")
	flags.StringVar(&config.DataDir, "datadir", "", "keep the chain in this folder (a dev chain is temporary without one)")
	flags.DurationVar(&config.BlockTime, "block-time", time.Second, "seal a block this often; 0 seals only on dev_mine")
	flags.BoolVar(&config.Instant, "instant", false, "seal a block whenever there is work")
	flags.StringVar(&config.Host, "http.addr", "127.0.0.1", "listen for JSON-RPC on this address")
	flags.IntVar(&config.Port, "http.port", 8545, "listen on this port; 0 takes any free one")
	flags.StringSliceVar(&config.Origins, "http.corsdomain", nil, "web origins that may call the node; * for any")
	flags.StringSliceVar(&config.Hosts, "http.vhosts", nil, "host names that the node answers to, besides localhost; * for any")
	flags.StringSliceVar(&config.Extras, "http.api", nil, "extra APIs to serve: txpool, debug (tracing only)")
	flags.BoolVar(&config.Reindex, "reindex", false, "rebuild the index of apps and receipts from the chain")
	cmd.MarkFlagsMutuallyExclusive("block-time", "instant")

	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		if !isDev {
			return errors.New("this release runs only dev chains: add --dev")
		}
		if config.Instant {
			config.BlockTime = 0
		}
		config.Version, config.Log = buildVersion(), slog.New(slog.NewTextHandler(cmd.ErrOrStderr(), nil))
		gethlog.SetDefault(gethlog.NewLogger(gethlog.LogfmtHandlerWithLevel(cmd.ErrOrStderr(), slog.LevelError)))
		running, err := node.StartDev(config)
		if err != nil {
			return err
		}
		printDevBanner(cmd.OutOrStdout(), running.URL())
		return errors.Join(running.Wait(cmd.Context()), running.Close())
	}
	return cmd
}

func printDevBanner(out io.Writer, url string) {
	fmt.Fprintf(out, "Parlor dev chain, JSON-RPC and WebSocket at %s\n\n", url)
	fmt.Fprintf(out, "Funded accounts (--dev-account N), from the public mnemonic\n%q:\n", devkeys.Mnemonic)
	for i := range uint32(devkeys.Funded) {
		fmt.Fprintf(out, "  %d  %s  %s\n", i, devkeys.ZBC(i).Account(), devkeys.Address(i))
	}
}
