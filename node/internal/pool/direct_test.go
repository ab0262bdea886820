package pool_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/parlor-chain/parlor/abi"
	"github.com/parlor-chain/parlor/node/internal/nodetest"
	"github.com/parlor-chain/parlor/node/internal/pool"
)

func TestASeatMayHaveOnlyAFewDirectMovesWaiting(t *testing.T) {
	c := nodetest.Open(t)
	id := c.Start(nodetest.TicTacToe, 1)
	for key := range pool.MaxDirectMoves + 1 {
		c.Link(key, *c.App(id).Turn)
		c.Seal()
	}
	keepAlive := abi.Bindings.PackAppMove(id, nil)
	for key := range pool.MaxDirectMoves {
		c.SendEVM(key, c.Call(key, keepAlive))
	}
	oneMore := nodetest.SignEVM(pool.MaxDirectMoves, c.Call(pool.MaxDirectMoves, keepAlive))
	require.ErrorContains(t, c.Gate.AdmitEVM(oneMore), "already has 4 direct moves waiting")
	c.Seal()
	require.NoError(t, c.Gate.AdmitEVM(oneMore))
}
