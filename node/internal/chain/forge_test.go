package chain

import (
	"math/big"
	"testing"

	"github.com/ethereum/go-ethereum/core"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/stretchr/testify/assert"

	"github.com/parlor-chain/parlor/precompile"
)

// Forge makes a block that go-ethereum would accept, of any transactions. Those
// with no tip are signed anew by the producer.
func (c *Chain) Forge(order Order, txs types.Transactions) (*Executed, error) {
	d, err := c.newDraft(c.Head(), order)
	if err != nil {
		return nil, err
	}
	defer d.evm.Release()
	for _, tx := range txs {
		if tx.GasTipCap().Cmp(new(big.Int)) == 0 {
			err = d.runOwn(*tx.To(), tx.Value(), tx.Data(), tx.Gas())
		} else {
			err = d.run(tx, func(*core.ExecutionResult) bool { return true })
		}
		if err != nil {
			return nil, err
		}
	}
	return d.seal(order.Proof)
}

func TestAForkWithoutThePrecompileIsRefused(t *testing.T) {
	precompile.Register()
	forks := config(1)
	assert.NoError(t, checkPrecompile(forks))
	forks.OsakaTime = new(uint64(100)) // leaves a time under Prague's table
	assert.ErrorContains(t, checkPrecompile(forks), "lacks "+precompile.Name)
}
