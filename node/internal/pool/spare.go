package pool

import (
	"math/big"

	"github.com/ethereum/go-ethereum/common"
)

// SpareCoins is what an address holds beyond the most that its waiting transactions can cost.
func (g *Gate) SpareCoins(address common.Address) (*big.Int, error) {
	// The pool is read first, so that a transaction on its way to a block is seen in one of them.
	waiting, _ := g.Chain.Eth.TxPool().ContentFrom(address)
	_, state, err := g.Chain.HeadState()
	if err != nil {
		return nil, err
	}
	spare := state.GetBalance(address).ToBig()
	for _, tx := range waiting {
		if tx.Nonce() >= state.GetNonce(address) {
			spare.Sub(spare, tx.Cost())
		}
	}
	return spare, state.Error()
}
