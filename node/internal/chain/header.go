package chain

import (
	"errors"
	"math/big"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/consensus/misc/eip1559"
	"github.com/ethereum/go-ethereum/consensus/misc/eip4844"
	"github.com/ethereum/go-ethereum/core/types"

	"github.com/parlor-chain/parlor/fair"
)

// SeedProof shows that a block's seed is the group's signature on its parent.
type SeedProof struct {
	ParentConsensusHash common.Hash
	Signature           []byte // empty in block 1
}

// Proposal is a block as it passes between nodes. The signature does not fit a header.
type Proposal struct {
	Block *types.Block
	Proof SeedProof
}

// SeedMessage is what the group signs for the seed of the block after parent.
func (c *Chain) SeedMessage(parent uint64, consensusHash common.Hash) []byte {
	return fair.SeedMessage(c.NetworkID(), parent, consensusHash)
}

// SeedAfter is the seed that a proof claims for parent's child, unchecked.
func SeedAfter(parent *types.Header, proof SeedProof) common.Hash {
	if parent.Number.Sign() == 0 {
		return parent.MixDigest
	}
	return fair.BlockSeed(proof.Signature)
}

// VerifySeed checks a header's seed, and its proof against the group key.
func (g Genesis) VerifySeed(parent, header *types.Header, proof SeedProof) error {
	if header.MixDigest != SeedAfter(parent, proof) {
		return errors.New("its seed is not the one that its signature gives")
	}
	if parent.Number.Sign() == 0 {
		if len(proof.Signature) > 0 {
			return errors.New("it carries a signature, but its seed is from genesis")
		}
		return nil
	}
	_, err := fair.VerifySeed(g.GroupKey, fair.SeedMessage(g.Apps.NetworkID, parent.Number.Uint64(), proof.ParentConsensusHash), proof.Signature)
	return err
}

// NextHeader is the header of parent's child before anything has run, at the
// given time or the first that is allowed.
func (c *Chain) NextHeader(parent *types.Header, time uint64) *types.Header {
	time = max(time, parent.Time+1)
	return &types.Header{
		ParentHash:       parent.Hash(),
		Number:           new(big.Int).Add(parent.Number, common.Big1),
		Time:             time,
		GasLimit:         parent.GasLimit,
		Difficulty:       new(big.Int),
		BaseFee:          eip1559.CalcBaseFee(c.Blocks.Config(), parent),
		BlobGasUsed:      new(uint64),
		ExcessBlobGas:    new(eip4844.CalcExcessBlobGas(c.Blocks.Config(), parent, time)),
		ParentBeaconRoot: new(common.Hash),
	}
}

// gasTarget is the most that a block may use.
func gasTarget(header *types.Header) uint64 { return header.GasLimit / 2 }
