package precompile

import (
	"bytes"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/params"

	"github.com/parlor-chain/parlor/precompile/internal/frame"
	"github.com/parlor-chain/parlor/precompile/internal/store"
)

// Trial finds out what relay would do with native transactions, by the same
// rules but with no EVM and no change to the state.
type Trial struct {
	state   State
	context frame.Context
	kept    map[common.Hash]common.Hash
	last    []store.Record
}

// NewTrial tries transactions on a state, in a block with this number and time.
func NewTrial(state State, number, time uint64) *Trial {
	return &Trial{state: state, context: frame.Context{Number: number, Time: time}, kept: map[common.Hash]common.Hash{}}
}

// Try judges a transaction, as if it followed those kept so far.
func (t *Trial) Try(raw []byte) Verdict { return t.try(raw, verifySignature) }

// TryUnsigned is Try with any signature taken to be good.
func (t *Trial) TryUnsigned(raw []byte) Verdict { return t.try(raw, assumeSigned) }

// Keep makes later tries see the effects of the last.
func (t *Trial) Keep() {
	for _, write := range t.last {
		t.kept[write.Key] = write.Value
	}
}

func (t *Trial) try(raw []byte, verify verifier) Verdict {
	c := &call{Context: &t.context, store: store.Direct(t.load)}
	verdict := c.runNative(raw, verify)
	t.last = c.store.Writes()
	verdict.Gas = t.estimateGas(raw, c.store)
	return verdict
}

func (t *Trial) load(key common.Hash) common.Hash {
	if value, kept := t.kept[key]; kept {
		return value
	}
	return load(t.state, key)
}

// What the gateway's own instructions cost, rounded up.
const (
	loopGas    = 900
	perWordGas = 150
	paymentGas = params.ColdAccountAccessCostEIP2929 + params.CallValueTransferGas + params.CallNewAccountGas
	// An item of a bytes[] has an offset, a length and padding.
	itemOverhead = 3 * 32
	// recordsPerRound is about how many a step gains with each further round.
	recordsPerRound = 3
)

// estimateGas prices a run's effects as the EVM would, taking every slot to be cold.
func (t *Trial) estimateGas(raw []byte, s *store.Store) uint64 {
	loaded := uint64(len(s.Loaded()))
	rounds := max(1, loaded/recordsPerRound)
	gas := s.Spent() + rounds*(roundGas+loopGas+recordGas*loaded+wordGas*words(len(raw))) +
		loaded*(params.ColdSloadCostEIP2929+perWordGas) + paymentGas*uint64(len(s.Payments()))
	for _, write := range t.last {
		gas += perWordGas
		if _, warm := s.Before(write.Key); !warm {
			gas += params.ColdSloadCostEIP2929
		}
		if t.load(write.Key) == (common.Hash{}) {
			gas += params.SstoreSetGasEIP2200
		} else {
			gas += params.SstoreResetGasEIP2200 - params.ColdSloadCostEIP2929
		}
	}
	for _, log := range s.Logs() {
		topics := uint64(log.Topics)
		gas += 2*perWordGas + params.LogGas + params.LogTopicGas*topics + params.LogDataGas*(uint64(len(log.Bytes))-32*topics)
	}
	zeros := bytes.Count(raw, []byte{0})
	tokens := uint64(zeros+itemOverhead) + params.TxTokenPerNonZeroByte*uint64(len(raw)-zeros)
	return max(gas+params.TxDataZeroGas*tokens, params.TxCostFloorPerToken*tokens)
}
