// Package signatures spares a native transaction a second signature check
// between admission, building and import. It changes no result and no price.
package signatures

import (
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/lru"
	"github.com/oasisprotocol/curve25519-voi/primitives/ed25519"

	"github.com/parlor-chain/parlor/zbc"
)

const (
	// kept is three times what a full pool holds.
	kept = 1 << 16
	// A larger batch is hardly quicker, and one bad signature wastes all of it.
	batchSize = 128
	// mostSingles is how many Ethereum and Bitcoin signatures one Prepare checks, which is about a block of them.
	// They are slow, and a relay that runs out of gas has not paid for its own.
	mostSingles = 512
)

type signed struct{ hash, network common.Hash }

var good = lru.NewCache[signed, struct{}](kept)

// Verify is tx.Verify for the transaction with this hash.
func Verify(tx *zbc.Transaction, hash, network common.Hash) bool {
	key := signed{hash, network}
	if good.Contains(key) {
		return true
	}
	valid := tx.Verify(network)
	if valid {
		good.Add(key, struct{}{})
	}
	return valid
}

// Prepare makes Verify quick for these transactions, by checking them in batches
// on every core. A batch that fails is left for Verify to judge one by one.
func Prepare(raws [][]byte, network common.Hash) {
	var workers sync.WaitGroup
	var singles atomic.Int64
	cores := runtime.GOMAXPROCS(0)
	for share := range slices.Chunk(raws, max(batchSize, (len(raws)+cores-1)/cores)) {
		workers.Go(func() {
			for batch := range slices.Chunk(share, batchSize) {
				prepareBatch(batch, network, &singles)
			}
		})
	}
	workers.Wait()
}

// Only under ZIP-215's rules, which tx.Verify follows, does a batch agree with single checks.
var zip215 = &ed25519.Options{Verify: ed25519.VerifyOptionsZIP_215}

func prepareBatch(raws [][]byte, network common.Hash, singles *atomic.Int64) {
	var unknown []signed
	batch := ed25519.NewBatchVerifierWithCapacity(len(raws))
	// Expanding a key pays only if it signs many times.
	batch.ForceNoPublicKeyExpansion()
	for _, raw := range raws {
		tx, err := zbc.DecodeTransaction(raw)
		if err != nil || tx.Sender.HasWeakKey() {
			continue
		}
		switch key := (signed{zbc.TransactionHash(raw), network}); {
		case good.Contains(key):
		case tx.Sender.IsZBC():
			sender, digest := tx.Sender.PublicKey(), tx.Digest(network)
			batch.AddWithOptions(sender[:], digest[:], tx.Signature, zip215)
			unknown = append(unknown, key)
		// ECDSA has no batches. A bad one ends this work, since nothing remembers it.
		case singles.Add(1) <= mostSingles && !Verify(tx, key.hash, network):
			singles.Add(mostSingles)
		}
	}
	if len(unknown) > 0 && batch.VerifyBatchOnly(nil) {
		for _, key := range unknown {
			good.Add(key, struct{}{})
		}
	}
}

// Forget makes the next check of every signature a real one, for measuring.
func Forget() { good.Purge() }
