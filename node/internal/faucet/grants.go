package faucet

import (
	"cmp"
	"errors"
	"slices"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/rlp"

	"github.com/parlor-chain/parlor/zbc"
)

// grantPrefix ends in the format's version. A grant is stored under it and its payment's hash, as RLP.
const grantPrefix = "parlor-faucet-1"

// grant is one payment, which counts against the limits for a day.
type grant struct {
	Time    uint64      // in Unix seconds
	Account common.Hash // the receiver's ID
	Client  common.Hash // who asked, in disguise
	Amount  zbc.Amount
	Payment *types.Transaction

	paid bool // seen to have succeeded in a block
}

func (g grant) key() []byte { return append([]byte(grantPrefix), g.Payment.Hash().Bytes()...) }

func (f *Faucet) load() error {
	stored := f.gate.Chain.DB.NewIterator([]byte(grantPrefix), nil)
	defer stored.Release()
	for stored.Next() {
		var g grant
		if err := rlp.DecodeBytes(stored.Value(), &g); err != nil {
			return err
		}
		f.add(g)
	}
	return stored.Error()
}

// add keeps the grants in order, even if the clock has been put back.
func (f *Faucet) add(g grant) {
	at, _ := slices.BinarySearchFunc(f.grants, g, func(a, b grant) int {
		return cmp.Or(cmp.Compare(a.Time, b.Time), cmp.Compare(a.Payment.Nonce(), b.Payment.Nonce()))
	})
	f.grants = slices.Insert(f.grants, at, g)
}

func (f *Faucet) store(g grant) error {
	encoded, err := rlp.EncodeToBytes(g)
	if err != nil {
		return err
	}
	return errors.Join(f.gate.Chain.DB.Put(g.key(), encoded), f.gate.Chain.DB.SyncKeyValue())
}

// erase needs no sync: a grant that comes back after a crash is reviewed as any other.
func (f *Faucet) erase(g grant) error { return f.gate.Chain.DB.Delete(g.key()) }

// review forgets the grants that are a day old, and those whose payment can no longer happen.
func (f *Faucet) review() (err error) {
	now, kept := uint64(f.now().Unix()), f.grants[:0]
	for _, g := range f.grants {
		if now < g.Time+day && (g.paid || f.pursue(&g)) {
			kept = append(kept, g)
		} else {
			err = errors.Join(err, f.erase(g))
		}
	}
	f.grants = kept
	return err
}

// pursue sends a payment again if the pool has lost it, and reports whether it has happened or still can.
func (f *Faucet) pursue(g *grant) bool {
	c, hash := f.gate.Chain, g.Payment.Hash()
	if c.Eth.TxPool().Has(hash) {
		return true
	}
	// The pool is asked first, so that a block which has used the nonce is there to be read.
	// After any other refusal a peer may still hold the payment.
	if err := f.gate.AdmitEVM(g.Payment); !errors.Is(err, core.ErrNonceTooLow) {
		return true
	}
	place, _ := c.Blocks.GetCanonicalTransaction(hash)
	if place == nil {
		return false
	}
	receipts := c.Blocks.GetReceiptsByHash(place.BlockHash)
	g.paid = place.Index >= uint64(len(receipts)) || receipts[place.Index].Status == types.ReceiptStatusSuccessful
	return g.paid
}
