package precompile

import (
	"encoding/binary"

	"github.com/ethereum/go-ethereum/common"

	"github.com/parlor-chain/parlor/precompile/internal/store"
	"github.com/parlor-chain/parlor/zbc"
)

// StorageVersion is the version of the gateway's storage layout.
const StorageVersion = 1

// The tables of the gateway's storage.
const (
	tableChain       = 'C'
	tableAllocations = 'G'
	tableApps        = 'A'
	tableLinks       = 'L'
	tableDice        = 'D'
	tableFirstSeats  = 'F'
	tableBets        = 'B'
	tableHouses      = 'H'
	tableCommitments = 'M'
	tableDealers     = 'E'
	tableOffers      = 'O'
)

var (
	totalsKey  = store.PlainKey(tableChain, 0)
	networkKey = store.PlainKey(tableChain, 1)

	be = binary.BigEndian
)

// totals is the word that belongs to the whole chain. By byte:
//
//	0      the storage version
//	1-4    the chain's clock, in blocks
//	5-12   the app pool
//	13-20  apps created
//	21-22  genesis allocations yet to be logged
//	23-30  the part of the pool reserved for bets
type totals struct {
	version     uint8
	moveBlocks  uint32
	pool        zbc.Amount
	apps        uint64
	allocations uint16
	reserved    zbc.Amount
}

func (c *call) totals() totals {
	word := c.store.Get(totalsKey)
	return totals{
		version:     word[0],
		moveBlocks:  be.Uint32(word[1:]),
		pool:        zbc.Amount(be.Uint64(word[5:])),
		apps:        be.Uint64(word[13:]),
		allocations: be.Uint16(word[21:]),
		reserved:    zbc.Amount(be.Uint64(word[23:])),
	}
}

func (c *call) setTotals(t totals) {
	word := common.Hash{t.version}
	be.PutUint32(word[1:], t.moveBlocks)
	be.PutUint64(word[5:], uint64(t.pool))
	be.PutUint64(word[13:], t.apps)
	be.PutUint16(word[21:], t.allocations)
	be.PutUint64(word[23:], uint64(t.reserved))
	c.store.Set(totalsKey, word)
}

func (c *call) networkID() common.Hash { return c.store.Get(networkKey) }

func (c *call) addToPool(amount zbc.Amount) (err error) {
	if amount == 0 {
		return nil
	}
	t := c.totals()
	if t.pool, err = add(t.pool, amount); err == nil {
		c.setTotals(t)
	}
	return err
}
