// Package consensus drives the chain with CometBFT, in process. CometBFT orders
// blocks and carries transactions; the chain's own builder and verifier say what
// a block is.
package consensus

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	abci "github.com/cometbft/cometbft/abci/types"
	cmttypes "github.com/cometbft/cometbft/types"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/lru"

	"github.com/parlor-chain/parlor/internal/network/committee"
	"github.com/parlor-chain/parlor/internal/network/home"
	"github.com/parlor-chain/parlor/node/internal/chain"
	"github.com/parlor-chain/parlor/node/internal/core"
)

// ErrHalted is why an engine stops at its halt height.
var ErrHalted = errors.New("the halt height is reached")

// app is the chain as CometBFT sees it. CometBFT makes one call at a time,
// except for those that carry transactions.
type app struct {
	abci.BaseApplication
	core       *core.Core
	keys       *home.Keys
	log        *slog.Logger
	haltHeight uint64
	retained   uint64 // how many blocks CometBFT keeps; 0 for all
	gossip     *gossip
	stats      *stats
	pace       pace
	// firstBlockTime is the genesis's.
	firstBlockTime time.Duration
	// pause is CometBFT's TimeoutCommit, which it reads on this goroutine after each Commit.
	pause *time.Duration
	// firstBlock is the oldest that CometBFT holds.
	firstBlock func() int64
	// wal is nil while CometBFT replays old blocks at its start.
	wal *walTrimmer

	schedule atomic.Pointer[committee.Schedule]
	offered  atomic.Pointer[committee.Handover] // valid, and in no block yet
	headHash common.Hash                        // CometBFT's hash of the head
	terms    termCache
	shares   *sharePool
	// cannotSign is why this validator has no share of the next seed.
	cannotSign error

	// executed spares running a block again between proposing, voting and deciding.
	executed lru.BasicLRU[common.Hash, *chain.Executed]
	decided  *decision

	stopped   chan error
	parking   sync.Once
	isParked  chan struct{}
	parkedFor error
}

// decision is a block that has passed every check.
type decision struct {
	executed *chain.Executed
	schedule committee.Schedule
	handover *committee.Handover
	hash     common.Hash
}

func (a *app) head() uint64 { return a.core.Chain.Head().Number.Uint64() }

func (a *app) Info(context.Context, *abci.RequestInfo) (*abci.ResponseInfo, error) {
	head := a.core.Chain.Head()
	return &abci.ResponseInfo{LastBlockHeight: head.Number.Int64(), LastBlockAppHash: head.Hash().Bytes()}, nil
}

func (a *app) InitChain(context.Context, *abci.RequestInitChain) (*abci.ResponseInitChain, error) {
	return &abci.ResponseInitChain{AppHash: a.core.Chain.Blocks.Genesis().Hash().Bytes()}, nil
}

// FinalizeBlock can come with no ProcessProposal before it, as in block sync.
func (a *app) FinalizeBlock(_ context.Context, request *abci.RequestFinalizeBlock) (*abci.ResponseFinalizeBlock, error) {
	if halt := a.halt(); halt != nil {
		return nil, a.park(halt)
	}
	now := time.Now()
	decided, err := a.check(request.Txs, request.Time)
	if errors.Is(err, chain.ErrOldRules) {
		return nil, a.park(fmt.Errorf("the network did not upgrade after block %d, so run the earlier release with --halt-height at the agreed height, "+
			"or restore a snapshot made after the upgrade: the validators' %w", a.head(), err))
	} else if err != nil {
		return nil, a.park(fmt.Errorf("the validators committed a block that this node cannot accept, so it may need an upgrade: %w", err))
	}
	decided.hash, a.decided = common.BytesToHash(request.Hash), decided
	a.pace.blockTime = a.blockTime()
	*a.pause = a.pace.pause(now, time.Unix(int64(decided.executed.Block.Time()), 0))
	height := uint64(request.Height)
	a.countVotes(request)
	a.countDoubleVotes(request.Misbehavior)

	response := &abci.ResponseFinalizeBlock{
		AppHash:          decided.executed.Block.Hash().Bytes(),
		ValidatorUpdates: validatorUpdates(decided.schedule.At(height+committee.Notice-1), decided.schedule.At(height+committee.Notice)),
	}
	for range request.Txs {
		response.TxResults = append(response.TxResults, &abci.ExecTxResult{})
	}
	return response, nil
}

func validatorUpdates(before, after committee.Term) (updates []abci.ValidatorUpdate) {
	if before.Epoch == after.Epoch {
		return nil
	}
	for _, member := range before.Committee.Members {
		if after.Committee.Members.Index(member.ConsensusKey) < 0 {
			updates = append(updates, abci.Ed25519ValidatorUpdate(member.ConsensusKey, 0))
		}
	}
	for _, member := range after.Committee.Members {
		updates = append(updates, abci.Ed25519ValidatorUpdate(member.ConsensusKey, votingPower))
	}
	return updates
}

// Commit is the only place where the head moves.
func (a *app) Commit(context.Context, *abci.RequestCommit) (*abci.ResponseCommit, error) {
	if err := a.commit(a.decided); err != nil {
		return nil, a.park(fmt.Errorf("storing block %d: %w", a.decided.executed.Block.Number(), err))
	}
	if err := a.beginSeed(); err != nil {
		return nil, a.park(err)
	}
	a.decided = nil
	a.executed.Purge()
	a.gossip.afterBlock()
	a.stats.committed()
	if a.wal != nil {
		if err := a.wal.trim(); err != nil {
			a.log.Warn("cannot trim the write-ahead log", "err", err)
		}
	}
	if halt := a.halt(); halt != nil {
		a.stop(halt)
	}
	return &abci.ResponseCommit{RetainHeight: a.retainHeight()}, nil
}

func (a *app) commit(decided *decision) error {
	db, number := a.core.Chain.DB, decided.executed.Block.NumberU64()
	if err := WriteHash(db, number, decided.hash); err != nil {
		return err
	}
	if decided.handover != nil {
		if err := WriteHandover(db, committee.Entry{Block: number, Handover: *decided.handover}); err != nil {
			return err
		}
		a.logTerm(decided.handover.Term)
	}
	if err := a.core.Commit(decided.executed); err != nil {
		return err
	}
	a.headHash = decided.hash
	a.schedule.Store(&decided.schedule)
	return nil
}

func (a *app) logTerm(term committee.Term) {
	switch upgrade := term.Upgrade; {
	case upgrade == nil:
		a.log.Info("validators will hand over", "height", term.Height, "epoch", term.Epoch)
	case upgrade.Withdraws():
		a.log.Warn("the upgrade is withdrawn", "height", term.Height)
	default:
		a.log.Warn("an upgrade is set", "height", term.Height, "rulesVersion", upgrade.RulesVersion, "moveBlocks", upgrade.MoveBlocks, "blockTimeMs", upgrade.BlockTimeMs,
			"treasury", upgrade.Treasury)
	}
}

func (a *app) stop(cause error) {
	select {
	case a.stopped <- cause:
	default:
	}
}

// park stops the node and never returns. CometBFT answers an error here with a
// panic, and has no other way to be told not to go on. Its files are as after
// a crash, which it recovers from.
func (a *app) park(cause error) error {
	a.stop(cause)
	a.parking.Do(func() {
		a.parkedFor = cause
		close(a.isParked)
	})
	select {}
}

// memberAt finds the validator with CometBFT's address in a term, or returns -1.
func memberAt(term committee.Term, address cmttypes.Address) int {
	for i, member := range term.Committee.Members {
		if bytes.Equal(publicKey(member).Address(), address) {
			return i
		}
	}
	return -1
}
