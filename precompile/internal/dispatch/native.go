package dispatch

import (
	"github.com/ethereum/go-ethereum/common"

	"github.com/parlor-chain/parlor/precompile/internal/gas"
	"github.com/parlor-chain/parlor/precompile/internal/iapps"
	"github.com/parlor-chain/parlor/precompile/internal/ledger"
	"github.com/parlor-chain/parlor/precompile/internal/store"
	"github.com/parlor-chain/parlor/precompile/internal/table"
	"github.com/parlor-chain/parlor/zbc"
)

// maxAhead is how far, in seconds, a timestamp may be ahead of the block's time.
const maxAhead = 24 * 60 * 60

// Verifier judges the signature of the transaction with this hash.
type Verifier func(tx *zbc.Transaction, hash, network common.Hash) bool

// RunNative applies a native transaction, and returns the fee that it paid or
// why it was refused. One that is not valid leaves no trace.
func (c *Call) RunNative(raw []byte, verify Verifier) (fee zbc.Amount, valid bool, refusal error) {
	tx, err := zbc.DecodeTransaction(raw)
	if err != nil {
		return 0, false, iapps.ErrMalformedTransaction.With(err.Error())
	}
	c.Native, c.Actor = &table.Native{Message: tx.Message, Timestamp: tx.Timestamp, Lifetime: tx.Lifetime()}, ledger.PartyOf(tx.Sender)
	if err := c.authenticate(raw, tx, verify); err != nil {
		return 0, false, err
	}

	untouched := c.store.Mark()
	c.Ledger.Stamp(c.Actor, tx.Timestamp)
	stamped := c.store.Mark()
	if err := c.Ledger.ChargeFee(c.Actor, tx.Fee); err != nil {
		c.store.Rollback(untouched)
		return 0, false, err
	}

	switch refusal = c.Attempt(func() error { return c.perform(tx.Action) }); {
	case refusal == nil:
		c.Emit(iapps.NativeApplied, c.Native.Hash, c.Actor.ID, max(c.Named, c.Created), tx.Fee)
		return tx.Fee, true, nil
	case iapps.ErrQueueFull.Is(refusal):
		// It leaves no trace either, so that a later block can still apply it.
		c.store.Rollback(untouched)
	default:
		c.store.Rollback(stamped)
		c.Emit(iapps.NativeNoOp, c.Native.Hash, c.Actor.ID, c.Named, []byte(iapps.RevertData(refusal)))
	}
	return 0, true, refusal
}

// authenticate checks that the sender signed the transaction and that it is fresh.
func (c *Call) authenticate(raw []byte, tx *zbc.Transaction, verify Verifier) error {
	if !tx.Sender.CanSign() {
		return seatRuleOr(tx, iapps.ErrCannotSign.With(tx.Sender))
	}
	if tx.Sender.HasWeakKey() {
		return iapps.ErrWeakKey.With(tx.Sender)
	}
	// All that an ordinary move needs is asked for here, in one round. The
	// network's ID is first, and so stays in the frame for the rest of the batch.
	network, last := c.Ledger.NetworkID(), c.Ledger.Record(c.Actor).LastTimestamp
	if id, named := NamedApp(tx.Action); named {
		c.nameApp(id)
	}
	c.wantAhead(tx.Action)
	if c.Spend(gas.Word * gas.Words(max(len(raw)-gas.FreeCalldata, 0))) {
		c.Native.Hash = zbc.TransactionHash(raw)
	}
	price := uint64(gas.Signature)
	if !tx.Sender.IsZBC() {
		price = gas.Secp256k1
	}
	signed := c.store.Check(price, func() bool { return verify(tx, c.Native.Hash, network) })

	now := int64(c.Time)
	earliest, latest := now-tx.Lifetime(), max(last, now)+maxAhead
	switch {
	case c.store.Incomplete():
		return table.ErrIncomplete
	case !signed:
		return seatRuleOr(tx, badSignature(tx, network))
	case tx.Timestamp <= last:
		return iapps.ErrStaleTimestamp.With(tx.Timestamp, last)
	case tx.Timestamp < earliest || tx.Timestamp > latest:
		return iapps.ErrTimestampOutOfRange.With(tx.Timestamp, earliest, latest)
	}
	return nil
}

func badSignature(tx *zbc.Transaction, network common.Hash) error {
	if fault := tx.SignatureFault(); fault != nil {
		return iapps.ErrMalformedTransaction.With(fault.Error())
	}
	return iapps.ErrBadSignature.With(network)
}

// wantAhead asks for the words that an action is all but sure to need, which saves it rounds.
func (c *Call) wantAhead(action zbc.Action) {
	switch action.(type) {
	case zbc.CreateApp:
		c.Want(ledger.TotalsKey)
	case zbc.JoinApp:
		head := table.AppKey(c.Named)
		c.Want(store.At(head, table.TermsOffset), store.At(head, table.SeatsOffset))
	}
}

// seatRuleOr gives the seat rule's message ahead of any fault in the signature.
func seatRuleOr(tx *zbc.Transaction, otherwise error) error {
	switch action := tx.Action.(type) {
	case zbc.JoinApp:
		if !tx.Sender.IsZBC() {
			return iapps.ErrSeatNeedsZBC
		}
	case zbc.CreateApp:
		opponent, _ := zbc.DecodeAccount(action.Opponent)
		if listed := Games[action.Game]; listed != nil && listed.Info.MaxSeats > 1 && (!tx.Sender.IsZBC() || len(action.Opponent) > 0 && !opponent.IsZBC()) {
			return iapps.ErrSeatNeedsZBC
		}
	}
	return otherwise
}
