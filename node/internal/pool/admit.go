package pool

import (
	"cmp"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/core/state"
	"github.com/ethereum/go-ethereum/core/types"

	"github.com/parlor-chain/parlor/api"
	"github.com/parlor-chain/parlor/fair"
	"github.com/parlor-chain/parlor/node/internal/chain"
	"github.com/parlor-chain/parlor/precompile"
	"github.com/parlor-chain/parlor/zbc"
)

// Gate admits a transaction only if it would work first in the next block.
type Gate struct {
	Chain *chain.Chain
	Pool  *Pool
	// FeePerGas is the least native fee that this node takes.
	FeePerGas zbc.Amount
	// Sponsor, if set, is offered what clients send with no fee.
	Sponsor Sponsor
	// Admitted is told of each transaction let in. It must not block.
	Admitted func()
	// On a network, these pass it on to peers. They must not block either.
	AnnounceNative func(raw []byte)
	AnnounceEVM    func(*types.Transaction)

	seats      [seatShards]seatShard
	stragglers stragglers
	offenders  offenders
}

// next is the latest state, and the header of the block that will follow it.
func (g *Gate) next() (*state.StateDB, *types.Header, error) {
	head, state, err := g.Chain.HeadState()
	if err != nil {
		return nil, nil, err
	}
	return state, g.Chain.NextHeader(head, uint64(time.Now().Unix())), nil
}

// AdmitNative adds a native transaction to the pool, or says why not.
func (g *Gate) AdmitNative(raw []byte) (common.Hash, error) { return g.admit(raw, false) }

// AdmitOrSponsor is AdmitNative for the node's own clients. Its peers get nothing from its sponsor.
func (g *Gate) AdmitOrSponsor(raw []byte) (common.Hash, error) { return g.admit(raw, g.Sponsor != nil) }

func (g *Gate) admit(raw []byte, sponsors bool) (common.Hash, error) {
	sender, block := seatOf(raw), g.Chain.Head().Number.Uint64()+1
	if err := g.offenders.check(sender, block); err != nil {
		return common.Hash{}, err
	}
	t, err := g.try(raw, (*precompile.Trial).Try)
	if err != nil {
		if t.Fate == precompile.NoOp && isBadProof(t.Reason) {
			g.offenders.note(sender, zbc.TransactionHash(raw), block)
		}
		return common.Hash{}, err
	}
	tx := t.tx
	g.offenders.noteGood(sender, moveIn(tx.Action), precompile.Reader{State: t.state}, block)
	e := &entry{
		Native:    chain.Native{Raw: raw, Hash: zbc.TransactionHash(raw), Sender: tx.Sender, RunsRules: t.RunsRules, Memo: t.trial.Memo()},
		timestamp: tx.Timestamp, expires: tx.Timestamp + tx.Lifetime(), app: t.App, debit: t.Debit, tokens: t.Tokens, onTheClock: onTheClock(tx.Action),
	}
	// A built-in game's moves are never refused for what others weigh.
	if !e.onTheClock || e.RunsRules || settles(tx.Action) {
		e.excess = excessOf(t.Verdict)
	}
	if sponsors && tx.Fee == 0 {
		return e.Hash, g.carry(t, e)
	}
	if least := g.fee(t.Gas); tx.Fee < least {
		return common.Hash{}, api.Errorf(api.CodeFeeTooLow, "the fee of %s ZBC is too low: this node takes at least %s ZBC for it", tx.Fee, least)
	}
	if err := g.Pool.add(e, t.account()); err != nil {
		return common.Hash{}, err
	}
	g.Admitted()
	if g.AnnounceNative != nil {
		g.AnnounceNative(raw)
	}
	return e.Hash, nil
}

// seatOf is the seat that a native transaction says it is from, if any.
func seatOf(raw []byte) seat {
	tx, err := zbc.DecodeTransaction(raw)
	if err != nil {
		return seat{}
	}
	app, _ := precompile.NamedApp(tx.Action)
	return seat{app, tx.Sender}
}

// EstimateFee prices a native transaction, whatever its signature.
func (g *Gate) EstimateFee(raw []byte) (*api.FeeEstimate, error) {
	t, err := g.try(raw, (*precompile.Trial).TryUnsigned)
	if err != nil {
		return nil, err
	}
	// The margin covers the signature's bytes, and a state that moves on.
	fee := g.fee(t.Gas + t.Gas/4)
	if g.Sponsor != nil {
		if fee, err = g.sponsoredFee(t, fee); err != nil {
			return nil, err
		}
	}
	return &api.FeeEstimate{Gas: hexutil.Uint64(t.Gas), Fee: fee}, nil
}

// tried is a native transaction that would apply on a state.
type tried struct {
	precompile.Verdict
	tx    *zbc.Transaction
	state *state.StateDB
	trial *precompile.Trial
}

func (t tried) account() api.Account { return precompile.Reader{State: t.state}.Account(t.tx.Sender) }

func (g *Gate) try(raw []byte, judge func(*precompile.Trial, []byte) precompile.Verdict) (tried, error) {
	state, header, err := g.next()
	if err != nil {
		return tried{}, err
	}
	trial := precompile.NewTrial(state, header.Number.Uint64(), header.Time)
	verdict := judge(trial, raw)
	if verdict.Fate != precompile.Applied && verdict.Fate != precompile.Deferred {
		return tried{Verdict: verdict}, api.Refused(verdict.Reason)
	}
	tx, err := zbc.DecodeTransaction(raw)
	return tried{verdict, tx, state, trial}, cmp.Or(err, state.Error())
}

func (g *Gate) fee(gas uint64) zbc.Amount { return fair.Scale(g.FeePerGas, gas, 1) }
