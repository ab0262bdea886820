package precompile

import (
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/lru"

	"github.com/parlor-chain/parlor/zbc"
)

// verifier judges the signature of the transaction with this hash.
type verifier func(tx *zbc.Transaction, hash, network common.Hash) bool

// verified spares a transaction a second check between admission, building and
// import. It changes no result and no price.
var verified = lru.NewCache[[2]common.Hash, struct{}](1 << 16)

func verifySignature(tx *zbc.Transaction, hash, network common.Hash) bool {
	key := [2]common.Hash{hash, network}
	if verified.Contains(key) {
		return true
	}
	valid := tx.Verify(network)
	if valid {
		verified.Add(key, struct{}{})
	}
	return valid
}

func assumeSigned(*zbc.Transaction, common.Hash, common.Hash) bool { return true }
