// Package table holds an app's life: its record, seats, clock, draws and ending.
// What differs between families of games is behind Kind.
//
// A kind sees the chain only through a Call. That lets it write its app's own
// words and ask the ledger to move a pot, but never write a balance.
package table

import (
	"encoding/binary"
	"errors"

	"github.com/ethereum/go-ethereum/common"

	"github.com/parlor-chain/parlor/precompile/internal/frame"
	"github.com/parlor-chain/parlor/precompile/internal/iapps"
	"github.com/parlor-chain/parlor/precompile/internal/ledger"
	"github.com/parlor-chain/parlor/precompile/internal/sol"
	"github.com/parlor-chain/parlor/precompile/internal/store"
	"github.com/parlor-chain/parlor/zbc"
)

var be = binary.BigEndian

// ErrIncomplete ends a run that cannot go on without what the store lacks.
var ErrIncomplete = errors.New("the run lacks a record or fuel")

// Call is one action under way, from the EVM or from a native transaction.
type Call struct {
	*frame.Context
	Actor   ledger.Party // set before any handler that has a scope
	Native  *Native      // nil for a call from the EVM
	Named   uint64       // the app that the action names
	Created uint64       // the app that it opened
	Draws   uint64       // the share of a lane that it asked for, out of LaneCap
	// Invitation is an invite key's signature, where a join brings one.
	Invitation []byte

	games  *Games
	store  *store.Store
	ledger *ledger.Ledger
}

// Native is what an action may know of the transaction that carries it.
type Native struct {
	Hash      common.Hash
	Message   []byte
	Timestamp int64
	Lifetime  int64
}

// NewCall starts an action.
func NewCall(context *frame.Context, games *Games, s *store.Store, l *ledger.Ledger) Call {
	return Call{Context: context, games: games, store: s, ledger: l}
}

// Want asks for records ahead of their use, and reports whether they are all here.
func (c *Call) Want(keys ...common.Hash) bool { return c.store.Want(keys...) }

// Spend pays for work, and reports whether to do it.
func (c *Call) Spend(gas uint64) bool { return c.store.Spend(gas) }

// Complete reports whether the run has had all that it asked for.
func (c *Call) Complete() bool { return !c.store.Incomplete() }

// Rehearse does work only to ask for what it reads.
func (c *Call) Rehearse(work func()) {
	mark := c.store.Mark()
	work()
	c.store.Rollback(mark)
}

// Afford is Spend for work that goes on while records are missing.
func (c *Call) Afford(gas uint64) bool { return c.store.Afford(gas) }

// Network is the ID that signatures and proofs are made for.
func (c *Call) Network() common.Hash { return c.ledger.NetworkID() }

// Emit logs an event.
func (c *Call) Emit(event iapps.Event, values ...any) { event.Emit(c.store, values...) }

// EmitIn logs one whose amounts are of a token.
func (c *Call) EmitIn(token *zbc.Token, event iapps.Event, values ...any) {
	event.Emit(c.store, sol.In(token, values)...)
}

// BalanceKey names the word with the actor's balance of a token, for Want.
func (c *Call) BalanceKey(token *zbc.Token) common.Hash {
	return c.ledger.In(token).BalanceKey(c.Actor)
}

// PoolKey names the word with a token's app pool.
func (c *Call) PoolKey(token *zbc.Token) common.Hash { return c.ledger.In(token).PoolKey() }

// Totals reads the chain's word.
func (c *Call) Totals() ledger.Totals { return c.ledger.Totals() }

// Pool is a token's app pool.
func (c *Call) Pool(token *zbc.Token) ledger.Pool { return c.ledger.In(token).Pool() }

// House is any account as a Mines house.
func (c *Call) House(p ledger.Party) *ledger.House { return c.ledger.House(p) }

// Dealer is any account as a hold'em dealer, with bonds in a token.
func (c *Call) Dealer(p ledger.Party, token *zbc.Token) *ledger.Dealer {
	return c.ledger.In(token).Dealer(p)
}

// Word reads the word at an offset from an app's head.
func (c *Call) Word(a *App, offset uint16) common.Hash { return c.store.Get(a.Key(offset)) }

// SetWord writes it.
func (c *Call) SetWord(a *App, offset uint16, word common.Hash) { c.store.Set(a.Key(offset), word) }

// Notice names a word that a third party posts outside any app. It holds no money.
type Notice struct{ key common.Hash }

// CommitmentNotice is a house's record of a commitment, by a hash of the two.
func CommitmentNotice(name common.Hash) Notice {
	return Notice{store.HashedKey(store.TableCommitments, name)}
}

// DealerNotice is a dealer's offer to deal.
func DealerNotice(dealer ledger.Party) Notice {
	return Notice{store.HashedKey(store.TableOffers, dealer.ID)}
}

// Key is for Want.
func (n Notice) Key() common.Hash { return n.key }

// Read reads a notice.
func (c *Call) Read(n Notice) common.Hash { return c.store.Get(n.key) }

// Post writes one.
func (c *Call) Post(n Notice, word common.Hash) { c.store.Set(n.key, word) }
