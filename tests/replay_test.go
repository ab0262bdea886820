package tests

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/parlor-chain/parlor/api"
	"github.com/parlor-chain/parlor/tests/internal/harness"
)

const (
	foolsMate = "1. f3 e5 2. g4 Qh4# 0-1\n\n"
	castling  = "1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. O-O *\n\n"
)

func TestReplayOnATemporaryChain(t *testing.T) {
	output := harness.NewShell(t).WithStdin("\ufeff[Event \"x\"]\r\n\r\n1. f3? {weak} e5 (1... d5) 2. g4 Qh4+ 0-1\r\n").OK("app", "replay", "-")
	require.Contains(t, output, "(Black) wins and receives 1.98 ZBC")
}

func TestReplayedGamesExportAsTheyWere(t *testing.T) {
	shell := harness.StartNode(t).Shell(t)
	games := []string{foolsMate, "1. e4 c5 1-0\n\n", "1. d4 d5 1/2-1/2\n\n", "1. c4 *\n\n", "1. 11-15 22-18 2. 15x22 25x18 0-1\n\n"}
	apps := harness.JSON[[]api.App](shell, "app", "replay", harness.File(t, strings.Join(games, "")))
	require.Len(t, apps, len(games))
	for i, app := range apps {
		require.Contains(t, shell.OK("app", "export", fmt.Sprint(uint64(app.ID))), "\n\n"+games[i])
	}
}

func TestReplayPlaysNothingIfAGameCannotBePlayed(t *testing.T) {
	shell, file := harness.StartNode(t).Shell(t), harness.File(t, foolsMate+castling)
	require.Regexp(t, `game 2.*4\..*castling`, shell.Fails(1, "app", "replay", file))
	require.Contains(t, shell.Fails(1, "app", "replay", file, "--number", "3"), "the file has 2")
	require.Contains(t, shell.Fails(1, "app", "replay", harness.File(t, "")), "no game")
	require.Empty(t, harness.JSON[api.AppPage](shell, "app", "list").Apps)
	require.Contains(t, shell.OK("app", "replay", file, "--number", "1"), "checkmate")
}
