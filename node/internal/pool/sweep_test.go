package pool_test

import (
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/stretchr/testify/require"

	"github.com/parlor-chain/parlor/internal/keys/devkeys"
	"github.com/parlor-chain/parlor/node/internal/nodetest"
	"github.com/parlor-chain/parlor/node/internal/pool"
)

func TestARefillKeepsALongRunOfNoncesAndHidesNone(t *testing.T) {
	const run = 100 // more than go-ethereum queues for one account
	c := nodetest.Open(t)
	for nonce := range uint64(run) {
		c.SendEVM(0, nodetest.Call(nonce, common.Address{1}, nil))
	}
	next := make(chan uint64, 1)
	pool.Refill(c.Gate, func(tx *types.Transaction) bool {
		if tx.Nonce() == 0 {
			go func() { next <- c.Gate.NextNonce(devkeys.Address(0)) }()
			time.Sleep(20 * time.Millisecond) // a chance to read the empty pool
		}
		return false
	})
	require.EqualValues(t, run, <-next)
}
