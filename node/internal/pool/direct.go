package pool

import (
	"slices"
	"sync"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/lru"
	"github.com/ethereum/go-ethereum/core/state"
	"github.com/ethereum/go-ethereum/core/types"

	"github.com/parlor-chain/parlor/api"
)

const (
	// MaxDirectMoves is how many direct moves one seat may have waiting. All but
	// one may fail and be refunded, so without a limit an account with many
	// linked addresses could fill blocks for the price of one move.
	MaxDirectMoves = 4
	// seatsKept is above what go-ethereum's pool holds.
	seatsKept = 8192
)

type waitingMove struct {
	hash   common.Hash
	sender common.Address
	nonce  uint64
}

// directMoves remembers the direct moves admitted for each app and account.
type directMoves struct {
	mu     sync.Mutex
	bySeat *lru.BasicLRU[[2]common.Hash, []waitingMove]
}

// claimSeat counts a direct move that has just been tried on state, whose first
// event names its app and account.
func (g *Gate) claimSeat(tx *types.Transaction, state *state.StateDB) error {
	sender, err := types.Sender(g.Chain.Signer, tx)
	if err != nil {
		return err
	}
	seat := [2]common.Hash(state.Logs()[0].Topics[1:])
	g.direct.mu.Lock()
	defer g.direct.mu.Unlock()
	if g.direct.bySeat == nil {
		g.direct.bySeat = new(lru.NewBasicLRU[[2]common.Hash, []waitingMove](seatsKept))
	}
	others, _ := g.direct.bySeat.Get(seat)
	others = slices.DeleteFunc(slices.Clone(others), func(other waitingMove) bool {
		replaced := other.sender == sender && other.nonce == tx.Nonce()
		return replaced || !g.Chain.Eth.TxPool().Has(other.hash)
	})
	if len(others) >= MaxDirectMoves {
		return api.Errorf(api.CodeConflict, "the account already has %d direct moves waiting for this app", len(others))
	}
	g.direct.bySeat.Add(seat, append(others, waitingMove{tx.Hash(), sender, tx.Nonce()}))
	return nil
}
