package main

import (
	"strings"

	"github.com/spf13/cobra"

	"github.com/parlor-chain/parlor/client"
	"github.com/parlor-chain/parlor/internal/scoresheet"
)

func appExportCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "export ID",
		Short:   "Print a game as PGN, PDN or JSON",
		Example: "  parlor app export 1 > game.pgn\n  parlor app export 1 --json",
		Args:    takes(1, 1),
	}
	format := cmd.Flags().String("format", "", "pgn, pdn or json (default: pgn for chess, pdn for checkers, otherwise json)")
	cmd.RunE = onApp(func(cmd *cobra.Command, c *client.Client, id uint64) error {
		if wantsJSON(cmd) {
			*format = "json"
		}
		text, err := scoresheet.Export(cmd.Context(), c, id, *format)
		if err != nil {
			return err
		}
		return say(cmd, strings.TrimSuffix(text, "\n"))
	})
	return with(cmd, rpcFlag, jsonFlag)
}
