package precompile

import (
	"errors"
	"fmt"
	"slices"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"

	"github.com/parlor-chain/parlor/abi"
	"github.com/parlor-chain/parlor/precompile/internal/frame"
	"github.com/parlor-chain/parlor/precompile/internal/store"
	"github.com/parlor-chain/parlor/zbc"
)

const (
	// DefaultMoveBlocks is ZooBC's clock: an hour of its 15 s blocks.
	DefaultMoveBlocks = 240
	// MaxAllocations is the most that block 1 has room to log.
	MaxAllocations = 1024
)

// Genesis is the state that the gateway starts with.
type Genesis struct {
	NetworkID   common.Hash  `json:"networkId"`
	MoveBlocks  uint32       `json:"moveBlocks"`
	AppPool     zbc.Amount   `json:"appPool"`
	Allocations []Allocation `json:"allocations"`
}

// Allocation is a ledger balance given at genesis.
type Allocation struct {
	Account zbc.Account `json:"account"`
	Amount  zbc.Amount  `json:"amount"`
}

// Account is the genesis entry for abi.Gateway: its code, coins and storage.
func (g Genesis) Account() (types.Account, error) {
	switch {
	case g.NetworkID == common.Hash{}:
		return types.Account{}, errors.New("genesis needs a network ID")
	case g.MoveBlocks < minClock || g.MoveBlocks > maxClock:
		return types.Account{}, errBadClock.with(g.MoveBlocks, uint32(minClock), uint32(maxClock))
	case len(g.Allocations) > MaxAllocations:
		return types.Account{}, fmt.Errorf("genesis has %d allocations, over the limit of %d", len(g.Allocations), MaxAllocations)
	}
	c := &call{Context: &frame.Context{}, store: store.Direct(func(common.Hash) common.Hash { return common.Hash{} })}
	held, err := c.allocate(g)
	if err != nil {
		return types.Account{}, err
	}
	c.store.Set(networkKey, g.NetworkID)
	for _, resolver := range resolvers {
		c.primeLane(resolver.lane)
	}
	storage := map[common.Hash]common.Hash{}
	for _, write := range c.store.Writes() {
		storage[write.Key] = write.Value
	}
	return types.Account{Nonce: 1, Code: abi.GatewayCode(), Balance: held.Wei(), Storage: storage}, nil
}

// allocate fills the ledger and the pool, and returns the coins that back them.
func (c *call) allocate(g Genesis) (held zbc.Amount, err error) {
	for _, allocation := range g.Allocations {
		to, err := spender(allocation.Account.Bytes())
		if err == nil {
			err = c.credit(to, allocation.Amount)
		}
		if err != nil {
			return 0, err
		}
	}
	// Genesis has no logs, so these wait for block 1's. It takes them from the end.
	unlogged := append([]Allocation{{Amount: g.AppPool}}, g.Allocations...)
	slices.Reverse(unlogged)
	for i, allocation := range unlogged {
		if held, err = add(held, allocation.Amount); err != nil {
			return 0, err
		}
		c.setAllocation(uint16(i), allocation)
	}
	c.setTotals(totals{version: StorageVersion, moveBlocks: g.MoveBlocks, pool: g.AppPool, allocations: uint16(len(unlogged))})
	return held, nil
}

// primeLane fills a ring with non-zero words, so that no player pays for first use.
func (c *call) primeLane(l lane) {
	c.store.Set(l.queueKey(), common.Hash{31: 1})
	for position := range l.capacity() {
		key, _ := l.place(position)
		c.store.Set(key, common.Hash{31: 1})
	}
}

// An allocation takes two words: its amount, its account's size, and the account.
func allocationKeys(index uint16) (first, second common.Hash) {
	return store.PlainKey(tableAllocations, 2*index), store.PlainKey(tableAllocations, 2*index+1)
}

func (c *call) setAllocation(index uint16, allocation Allocation) {
	var packed [64]byte
	be.PutUint64(packed[:], uint64(allocation.Amount))
	packed[8] = byte(copy(packed[9:], allocation.Account.Bytes()))
	first, second := allocationKeys(index)
	c.store.Set(first, common.Hash(packed[:]))
	c.store.Set(second, common.Hash(packed[32:]))
}

func (c *call) logAllocations(count uint16) {
	t := c.totals()
	for range count {
		t.allocations--
		first, second := allocationKeys(t.allocations)
		packed := slices.Concat(c.store.Get(first).Bytes(), c.store.Get(second).Bytes())
		if c.store.Spend(itemGas) {
			account, _ := zbc.DecodeAccount(packed[9:min(9+int(packed[8]), len(packed))])
			c.emit(eventAllocated, abi.AccountID(account), account, zbc.Amount(be.Uint64(packed)))
		}
	}
	c.setTotals(t)
}
