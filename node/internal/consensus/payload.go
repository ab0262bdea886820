package consensus

import (
	"errors"
	"fmt"

	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/rlp"

	"github.com/parlor-chain/parlor/internal/network/committee"
	"github.com/parlor-chain/parlor/node/internal/chain"
)

// Payload is what a CometBFT block carries, one RLP value a transaction: the
// EVM block, its seed's proof, and now and then a handover.
type Payload struct {
	chain.Proposal
	Handover *committee.Handover
}

// Encode is the payload as CometBFT's transactions.
func (p Payload) Encode() (txs [][]byte, err error) {
	values := []any{p.Block, p.Proof}
	if p.Handover != nil {
		values = append(values, p.Handover)
	}
	txs = make([][]byte, len(values))
	for i, value := range values {
		if txs[i], err = rlp.EncodeToBytes(value); err != nil {
			return nil, err
		}
	}
	return txs, nil
}

// DecodePayload is the inverse of Encode.
func DecodePayload(txs [][]byte) (Payload, error) {
	p := Payload{Proposal: chain.Proposal{Block: new(types.Block)}}
	values := []any{p.Block, &p.Proof}
	switch len(txs) {
	case len(values):
	case len(values) + 1:
		p.Handover = new(committee.Handover)
		values = append(values, p.Handover)
	default:
		return p, errors.New("it does not hold a block and its seed")
	}
	for i, value := range values {
		if err := rlp.DecodeBytes(txs[i], value); err != nil {
			return p, fmt.Errorf("its part %d is malformed: %w", i, err)
		}
	}
	return p, nil
}
