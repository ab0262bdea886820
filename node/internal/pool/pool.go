// Package pool holds native transactions until a block takes them, and is the
// one way in for transactions of either kind.
package pool

import (
	"bytes"
	"cmp"
	"container/list"
	"fmt"
	"math/big"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/lru"

	"github.com/parlor-chain/parlor/abi"
	"github.com/parlor-chain/parlor/api"
	"github.com/parlor-chain/parlor/node/internal/chain"
	"github.com/parlor-chain/parlor/precompile"
	"github.com/parlor-chain/parlor/zbc"
)

// Limits bounds a pool.
type Limits struct {
	Count      int
	Bytes      int
	PerAccount int
}

// DefaultLimits holds about fifteen full blocks of moves.
var DefaultLimits = Limits{Count: 20_000, Bytes: 32 << 20, PerAccount: 1024}

// droppedKept is how many dropped transactions can still be asked about.
const droppedKept = 1024

type entry struct {
	chain.Native
	timestamp  int64
	expires    int64  // the latest time of a block that can hold it
	app        uint64 // 0 if it names none
	debit      zbc.Amount
	tokens     *precompile.TokenDebit
	arrival    *list.Element
	onTheClock bool
	excess     uint64

	sponsored bool
	carrier   atomic.Pointer[common.Hash] // the sponsor's EVM transaction, once it is sent
}

// onTheClock marks a move, a claim or a channel's moves. Only a party to a game under way can have
// one admitted, and only one for each game, so they cannot be multiplied for
// free as other actions can. They may go a quarter past a full pool's limits.
func onTheClock(action zbc.Action) bool {
	return action.Type() == zbc.TxAppMove || action.Type() == zbc.TxClaimAppTimeout || settles(action)
}

func settles(action zbc.Action) bool {
	call, isCall := action.(zbc.Call)
	return isCall && bytes.HasPrefix(call.Data, abi.Parsed().Methods["settleApp"].ID)
}

// A count alone would let heavy transactions make a queue that outlasts a move's clock.
const (
	blockGas = chain.GasLimit / 2
	// lightGas is the weight at which a full pool drains in 100 blocks.
	lightGas = 120_000
	// maxExcess is how much more than that the pool's transactions may weigh together. Those on the clock have twice the room.
	maxExcess = 20 * blockGas
)

// excessOf weighs a transaction by its share of a block's gas or of its draws, whichever is larger.
func excessOf(v precompile.Verdict) uint64 {
	return max(v.Gas, v.Draws*(blockGas/precompile.DrawsPerBlock), lightGas) - lightGas
}

// Status is where a transaction stands that no block holds.
type Status struct {
	Raw     []byte
	Dropped bool
	Reason  string
}

// Pool is the native pool. It is safe for concurrent use.
type Pool struct {
	limits Limits

	mu       sync.Mutex
	arrivals list.List // of *entry
	byHash   map[common.Hash]*entry
	accounts map[zbc.Account][]*entry // in timestamp order
	bytes    int
	excess   uint64
	dropped  lru.BasicLRU[common.Hash, Status]
}

// New makes an empty pool.
func New(limits Limits) *Pool {
	return &Pool{
		limits: limits, byHash: map[common.Hash]*entry{}, accounts: map[zbc.Account][]*entry{},
		dropped: lru.NewBasicLRU[common.Hash, Status](droppedKept),
	}
}

// add takes a transaction that would apply if it came first, given its
// sender's account on the same state.
func (p *Pool) add(e *entry, account api.Account) error {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.byHash[e.Hash] != nil {
		return api.Errorf(api.CodeAlreadyWaiting, "transaction %s is already waiting", e.Hash)
	}
	others := p.accounts[e.Sender]
	if err := checkAgainst(others, e, account); err != nil {
		return err
	}
	count, size, excess := p.limits.Count, p.limits.Bytes, uint64(maxExcess)
	if e.onTheClock {
		count, size, excess = count+count/4, size+size/4, 2*excess
	}
	switch {
	case len(others) >= p.limits.PerAccount:
		return api.Errorf(api.CodePoolFull, "the account already has %d transactions waiting, the most allowed", len(others))
	case len(p.byHash) >= count || p.bytes+len(e.Raw) > size:
		return api.Errorf(api.CodePoolFull, "the pool is full (%d transactions, %d bytes): try again after a block", len(p.byHash), p.bytes)
	case e.excess > 0 && p.excess+e.excess > excess:
		return api.Errorf(api.CodePoolFull, "the pool is full of transactions that take much gas, as this does: try again after a block")
	}
	place, _ := slices.BinarySearchFunc(others, e, func(a, b *entry) int { return cmp.Compare(a.timestamp, b.timestamp) })
	p.accounts[e.Sender] = slices.Insert(others, place, e)
	p.byHash[e.Hash], e.arrival = e, p.arrivals.PushBack(e)
	p.bytes, p.excess = p.bytes+len(e.Raw), p.excess+e.excess
	p.dropped.Remove(e.Hash)
	return nil
}

func checkAgainst(others []*entry, e *entry, account api.Account) error {
	left, covered := account.Balance.Sub(e.debit)
	for _, other := range others {
		switch {
		// The head has this one already, and the pool is about to hear so.
		case other.timestamp <= int64(account.LastTimestamp):
		case other.timestamp == e.timestamp:
			return api.Errorf(api.CodeConflict, "the account has another transaction waiting with timestamp %d: %s", e.timestamp, other.Hash)
		case other.app == e.app && e.app != 0:
			return api.Errorf(api.CodeConflict, "the account already has a transaction waiting for app %d: %s", e.app, other.Hash)
		case covered:
			left, covered = left.Sub(other.debit)
		}
	}
	if !covered {
		return api.Errorf(api.CodeOvercommitted,
			"insufficient balance: %s ZBC does not cover both the %s ZBC that this needs and the account's waiting transactions", account.Balance, e.debit)
	}
	return checkTokens(others, e.tokens, account)
}

func checkTokens(others []*entry, debit *precompile.TokenDebit, account api.Account) error {
	if debit == nil {
		return nil
	}
	left := new(big.Int).Sub(debit.Balance, debit.Amount)
	for _, other := range others {
		if other.timestamp > int64(account.LastTimestamp) && other.tokens != nil && other.tokens.Token.Address == debit.Token.Address {
			left.Sub(left, other.tokens.Amount)
		}
	}
	if left.Sign() < 0 {
		return api.Errorf(api.CodeOvercommitted, "insufficient balance: %s of token %v does not cover both the %s that this needs and the account's waiting transactions",
			debit.Token.Decimal(debit.Balance), debit.Token.Address, debit.Token.Decimal(debit.Amount))
	}
	return nil
}

func (p *Pool) remove(e *entry) {
	delete(p.byHash, e.Hash)
	p.arrivals.Remove(e.arrival)
	p.bytes, p.excess = p.bytes-len(e.Raw), p.excess-e.excess
	if rest := slices.DeleteFunc(p.accounts[e.Sender], func(other *entry) bool { return other == e }); len(rest) > 0 {
		p.accounts[e.Sender] = rest
	} else {
		delete(p.accounts, e.Sender)
	}
}

// Waiting implements chain.NativeSource: in order of arrival, except that each
// account's transactions fill that account's places in timestamp order.
func (p *Pool) Waiting() []chain.Native {
	p.mu.Lock()
	defer p.mu.Unlock()
	waiting, taken := make([]chain.Native, 0, len(p.byHash)), map[zbc.Account]int{}
	for element := p.arrivals.Front(); element != nil; element = element.Next() {
		sender := element.Value.(*entry).Sender
		if e := p.accounts[sender][taken[sender]]; !e.sponsored {
			waiting = append(waiting, e.Native)
		}
		taken[sender]++
	}
	return waiting
}

// Drop implements chain.NativeSource.
func (p *Pool) Drop(hash common.Hash, reason string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if e := p.byHash[hash]; e != nil {
		p.drop(e, reason)
	}
}

func (p *Pool) drop(e *entry, reason string) {
	p.remove(e)
	p.dropped.Add(e.Hash, Status{Raw: e.Raw, Dropped: true, Reason: reason})
}

// dropExpired gives up on what no block after one of this time can hold, wherever it is in the queue.
func (p *Pool) dropExpired(time uint64) {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, e := range p.byHash {
		if e.expires < int64(time) {
			p.drop(e, fmt.Sprintf("it expired at time %d, before a block took it", e.expires))
		}
	}
}

// Included forgets the transactions that a committed block holds.
func (p *Pool) Included(hashes []common.Hash) {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, hash := range hashes {
		if e := p.byHash[hash]; e != nil {
			p.remove(e)
		}
	}
}

// Clear empties the pool.
func (p *Pool) Clear(reason string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, e := range p.byHash {
		p.drop(e, reason)
	}
}

// Find looks for a transaction that is waiting or was lately dropped.
func (p *Pool) Find(hash common.Hash) (Status, bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if e := p.byHash[hash]; e != nil {
		return Status{Raw: e.Raw}, true
	}
	return p.dropped.Peek(hash)
}

// LastTimestamp is the latest that an account has waiting, or 0.
func (p *Pool) LastTimestamp(account zbc.Account) int64 {
	p.mu.Lock()
	defer p.mu.Unlock()
	if entries := p.accounts[account]; len(entries) > 0 {
		return entries[len(entries)-1].timestamp
	}
	return 0
}

// Len is how many transactions are waiting.
func (p *Pool) Len() int {
	p.mu.Lock()
	defer p.mu.Unlock()
	return len(p.byHash)
}
