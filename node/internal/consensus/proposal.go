package consensus

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	abci "github.com/cometbft/cometbft/abci/types"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/parlor-chain/parlor/node/internal/chain"
	"github.com/parlor-chain/parlor/precompile"
)

// PrepareProposal never fails, since CometBFT would panic. A proposer that
// cannot make a block proposes nothing, which is rejected, and the next one tries.
func (a *app) PrepareProposal(_ context.Context, request *abci.RequestPrepareProposal) (*abci.ResponsePrepareProposal, error) {
	txs, err := a.propose(request)
	if err != nil && !errors.Is(err, ErrHalted) {
		a.log.Warn("cannot propose", "height", request.Height, "err", err)
	}
	return &abci.ResponsePrepareProposal{Txs: txs}, nil
}

func (a *app) propose(request *abci.RequestPrepareProposal) (txs [][]byte, err error) {
	if halt := a.halt(); halt != nil {
		return nil, halt
	}
	// Only a validator that is taking part stops for this. One that is catching up may have deleted a past term's key.
	if a.cannotSign != nil {
		a.stop(a.cannotSign)
		return nil, a.cannotSign
	}
	var payload Payload
	parent, schedule := a.core.Chain.Head(), *a.schedule.Load()
	if offered := a.offered.Load(); offered != nil {
		if next, err := schedule.With(*offered, uint64(request.Height)); err == nil {
			payload.Handover, schedule = offered, next
		}
	}
	order := chain.Order{Producer: a.keys.Producer(), Time: uint64(request.Time.Unix()), Extra: ExtraAt(schedule, precompile.RulesVersion, uint64(request.Height))}
	if parent.Number.Sign() > 0 {
		order.Proof.ParentConsensusHash = a.headHash
		if order.Proof.Signature, err = a.shares.signature(); err != nil {
			return nil, err
		}
	}
	order.Seed = chain.SeedAfter(parent, order.Proof)

	executed, err := a.core.Chain.Build(order, a.core.Pool)
	if err != nil {
		return nil, err
	}
	payload.Proposal = executed.Proposal
	if txs, err = payload.Encode(); err != nil {
		return nil, err
	}
	a.executed.Add(executionKey(txs), executed)
	return txs, nil
}

// executionKey covers the block and its proof. RLP values cannot run together.
func executionKey(txs [][]byte) [32]byte { return crypto.Keccak256Hash(txs[0], txs[1]) }

func (a *app) ProcessProposal(_ context.Context, request *abci.RequestProcessProposal) (*abci.ResponseProcessProposal, error) {
	if a.halt() != nil {
		return &abci.ResponseProcessProposal{Status: abci.ResponseProcessProposal_REJECT}, nil //nolint:nilerr // An error would stop CometBFT, and a halt only refuses.
	}
	err := cmp.Or(checkTime(request.Time), a.checkEvidence(request.Misbehavior))
	if err == nil {
		_, err = a.check(request.Txs, request.Time)
	}
	if err != nil {
		a.stats.rejectedProposal()
		a.log.Warn("rejected a proposal", "height", request.Height, "proposer", a.nameOf(uint64(request.Height), request.ProposerAddress), "err", err)
		return &abci.ResponseProcessProposal{Status: abci.ResponseProcessProposal_REJECT}, nil
	}
	return &abci.ResponseProcessProposal{Status: abci.ResponseProcessProposal_ACCEPT}, nil
}

// checkTime is for proposals alone: what a quorum has committed stands, whatever this clock says.
func checkTime(proposed time.Time) error {
	if ahead := time.Until(proposed); ahead >= ClockTolerance {
		return fmt.Errorf("its time is %s ahead of this machine's clock, which may be wrong", ahead.Round(time.Second))
	}
	return nil
}

// check judges a proposed child of the head: first what only consensus knows,
// and then all that the chain's verifier does.
func (a *app) check(txs [][]byte, consensusTime time.Time) (*decision, error) {
	payload, err := DecodePayload(txs)
	if err != nil {
		return nil, err
	}
	parent, block := a.core.Chain.Head(), payload.Block
	if err := a.core.Chain.Genesis.CheckRules(block.Header()); err != nil {
		return nil, err
	}
	d := &decision{schedule: *a.schedule.Load(), handover: payload.Handover}
	if d.handover != nil {
		if d.schedule, err = d.schedule.With(*d.handover, parent.Number.Uint64()+1); err != nil {
			return nil, err
		}
	}
	switch due := max(parent.Time+1, uint64(consensusTime.Unix())); {
	case block.Time() != due:
		return nil, fmt.Errorf("its time is %d, and consensus gives %d", block.Time(), due)
	case payload.Proof.ParentConsensusHash != a.headHash:
		return nil, errors.New("its seed is signed on another block than its parent")
	case !bytes.Equal(block.Extra(), ExtraAt(d.schedule, precompile.RulesVersion, parent.Number.Uint64()+1)):
		return nil, errors.New("its extra data is not what the validators' handovers and upgrades give")
	}

	var cached bool
	if d.executed, cached = a.executed.Get(executionKey(txs)); !cached {
		if d.executed, err = a.core.Chain.Verify(payload.Proposal); err != nil {
			return nil, err
		}
		a.executed.Add(executionKey(txs), d.executed)
	}
	return d, nil
}

func (a *app) nameOf(height uint64, address []byte) string {
	term := a.schedule.Load().At(height)
	if index := memberAt(term, address); index >= 0 {
		return term.Committee.Members[index].Name
	}
	return fmt.Sprintf("%X", address)
}
