package consensus

import (
	"errors"
	"fmt"

	dbm "github.com/cometbft/cometbft-db"
	abci "github.com/cometbft/cometbft/abci/types"
)

// CometBFT checks evidence of a double vote against the block of its height, and stops
// if a committed block holds evidence that fails. A node that began from a snapshot lacks
// the earlier blocks. So it takes a quorum's word for such evidence, and never votes for it.

// errUncheckable is why such evidence is not removed from a store that never held it.
var errUncheckable = errors.New("the evidence is older than this node's first block")

// evidenceStore claims to hold all evidence older than the first block, since
// CometBFT does not check again what it finds pending there.
type evidenceStore struct {
	dbm.DB
	firstBlock func() int64
}

func (s evidenceStore) uncheckable(key []byte) bool {
	var height int64
	_, err := fmt.Sscanf(string(key), "\x01%16X/", &height) // how a pending key starts
	return err == nil && height < s.firstBlock()
}

func (s evidenceStore) Has(key []byte) (bool, error) {
	if s.uncheckable(key) {
		return true, nil
	}
	return s.DB.Has(key)
}

// Delete fails for what was only claimed, or CometBFT's count would go below 0.
func (s evidenceStore) Delete(key []byte) error {
	if held, err := s.DB.Has(key); err == nil && !held && s.uncheckable(key) {
		return errUncheckable
	}
	return s.DB.Delete(key)
}

// checkEvidence fails if CometBFT has passed any of a proposal's evidence unchecked.
func (a *app) checkEvidence(evidence []abci.Misbehavior) error {
	for _, fault := range evidence {
		if fault.Height < a.firstBlock() {
			return fmt.Errorf("it reports a double vote in block %d, which this node lacks and so cannot check", fault.Height)
		}
	}
	return nil
}

// countDoubleVotes reports a committed block's evidence. CometBFT's other kind, for
// signing a block that conflicts with the chain's, is a double vote too.
func (a *app) countDoubleVotes(evidence []abci.Misbehavior) {
	for _, fault := range evidence {
		name := a.nameOf(uint64(fault.Height), fault.Validator.Address)
		a.stats.doubleVote(name, fault.Time)
		a.log.Error("a validator voted twice", "validator", name, "height", fault.Height)
	}
}
