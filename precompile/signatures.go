package precompile

import (
	"github.com/ethereum/go-ethereum/common"

	"github.com/parlor-chain/parlor/internal/signatures"
	"github.com/parlor-chain/parlor/zbc"
)

// verifier judges the signature of the transaction with this hash.
type verifier func(tx *zbc.Transaction, hash, network common.Hash) bool

var verifySignature verifier = signatures.Verify

func assumeSigned(*zbc.Transaction, common.Hash, common.Hash) bool { return true }
