package precompile

import "github.com/ethereum/go-ethereum/common"

// Kept is the storage that the transactions kept so far have written.
func (t *Trial) Kept() map[common.Hash]common.Hash { return t.kept }
