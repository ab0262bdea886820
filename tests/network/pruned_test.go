package network

import (
	"math/big"
	"testing"

	"github.com/ethereum/go-ethereum/rpc"
	"github.com/stretchr/testify/require"
)

func TestE2EPrunedValidatorSurvivesKill(t *testing.T) {
	long(t)
	validator := newTestnet(t, 1, 0)[0]
	validator.start("--storage", "pruned")
	for range 2 {
		game := validator.openGame()
		last := validator.header(validator.head())
		validator.Kill()
		validator.refuses("holds pruned storage, not archive", "node")

		validator.start("--storage", "pruned")
		final, err := validator.client.Eth().HeaderByNumber(t.Context(), big.NewInt(rpc.FinalizedBlockNumber.Int64()))
		require.NoError(t, err)
		require.GreaterOrEqual(t, final.Number.Uint64(), last.Number.Uint64())
		require.Equal(t, last.Hash(), validator.header(last.Number.Uint64()).Hash())
		app, err := validator.client.App(t.Context(), game)
		require.NoError(t, err)
		require.EqualValues(t, "open", app.Status)
	}
	validator.openGame()
}
