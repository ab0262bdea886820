package main

import (
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"github.com/parlor-chain/parlor/client"
	"github.com/parlor-chain/parlor/internal/devkeys"
	"github.com/parlor-chain/parlor/internal/notation"
	"github.com/parlor-chain/parlor/internal/prompt"
	"github.com/parlor-chain/parlor/internal/scoresheet"
	"github.com/parlor-chain/parlor/node"
	"github.com/parlor-chain/parlor/zbc"
)

func appReplayCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "replay FILE",
		Short: "Play the games of a PGN or PDN file on a chain",
		Long: "Play the games of a PGN or PDN file on a chain, between dev accounts 0 and 1.\n" +
			"FILE may be - for standard input. Nothing is played unless every game chosen is legal.",
		Example: "  parlor app replay game.pgn\n  parlor app replay games.pdn --number 3 --rpc http://127.0.0.1:8545",
		Args:    takes(1, 1),
	}
	stake := zbc.ZBC
	cmd.Flags().Var((*amountValue)(&stake), "stake", "what each seat pays into the pot")
	number := cmd.Flags().Int("number", 0, "only game `N` of the file, from 1 (default: all)")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		records, err := readGames(args[0], *number)
		if err != nil {
			return err
		}
		url := stringFlag(cmd, "rpc")
		if url == "" {
			chain, err := node.StartDev(node.DevConfig{Instant: true})
			if err != nil {
				return err
			}
			defer func() { _ = chain.Close() }() // nothing of it is kept
			url = chain.URL()
		}
		return replayOn(cmd, url, records, stake)
	}
	return with(cmd, optionalRPCFlag, jsonFlag)
}

func readGames(path string, number int) ([]notation.Record, error) {
	if path == prompt.Stdin {
		return scoresheet.Read(os.Stdin, number)
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	records, err := scoresheet.Read(file, number)
	if err = errors.Join(err, file.Close()); err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return records, nil
}

func replayOn(cmd *cobra.Command, url string, records []notation.Record, stake zbc.Amount) error {
	c, err := client.Dial(cmd.Context(), url)
	if err != nil {
		return err
	}
	defer c.Close()
	var players [2]*client.Player
	for seat := range players {
		index, err := devIndex(cmd, c, fmt.Sprint(seat))
		if err != nil {
			return err
		}
		players[seat] = client.NewPlayer(c, devkeys.ZBC(index))
	}
	apps, err := scoresheet.Replay(cmd.Context(), players, records, stake)
	if err != nil {
		return err
	}
	if len(apps) == 1 {
		return emit(cmd, apps, appText(apps[0], zbc.Account{}))
	}
	return emit(cmd, apps, appsText(apps))
}
