package snapshot

import (
	"context"
	"errors"
	"fmt"
	"runtime"

	"github.com/ethereum/go-ethereum/core/types"
	"golang.org/x/sync/errgroup"

	"github.com/parlor-chain/parlor/fair"
	"github.com/parlor-chain/parlor/internal/network/beacon"
	"github.com/parlor-chain/parlor/node/internal/chain"
)

// seedBatch is enough signatures that their two pairings cost little beside the rest.
const seedBatch = 1024

// seeds checks blocks' seeds in batches, on every core. A header commits to its signature, but
// not to the consensus hash that was signed. A node serves both, so each pair must be verified.
type seeds struct {
	genesis chain.Genesis
	checks  *errgroup.Group
	// running ends once a check has failed.
	running context.Context
	waiting []beacon.Signed
	last    uint64 // the block of the last that waits
}

func newSeeds(ctx context.Context, genesis chain.Genesis) *seeds {
	s := &seeds{genesis: genesis}
	s.checks, s.running = errgroup.WithContext(ctx)
	s.checks.SetLimit(runtime.GOMAXPROCS(0))
	return s
}

// add takes each block in turn.
func (s *seeds) add(parent, header *types.Header, proof chain.SeedProof) error {
	// VerifySeed settles these two cases with no pairing.
	if parent.Number.Sign() == 0 || header.MixDigest != chain.SeedAfter(parent, proof) {
		return s.genesis.VerifySeed(parent, header, proof)
	}
	if len(proof.Signature) > beacon.ShareSize {
		return errors.New("its signature is too long")
	}
	message := fair.SeedMessage(s.genesis.Apps.NetworkID, parent.Number.Uint64(), proof.ParentConsensusHash)
	s.waiting, s.last = append(s.waiting, beacon.Signed{Message: message, Signature: proof.Signature}), header.Number.Uint64()
	if len(s.waiting) == seedBatch {
		s.start()
	}
	return nil
}

func (s *seeds) start() {
	batch, first := s.waiting, s.last+1-uint64(len(s.waiting))
	s.waiting = nil
	s.checks.Go(func() error {
		failure := beacon.VerifyAll(s.genesis.GroupKey, batch)
		for i := 0; failure != nil && i < len(batch); i++ {
			if _, err := fair.VerifySeed(s.genesis.GroupKey, batch[i].Message, batch[i].Signature); err != nil {
				return fmt.Errorf("the seed of block %d: %w", first+uint64(i), err)
			}
		}
		return failure
	})
}

// finish checks the rest, and gives the first failure of any.
func (s *seeds) finish() error {
	s.start()
	return s.checks.Wait()
}
