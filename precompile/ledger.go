package precompile

import (
	"github.com/ethereum/go-ethereum/common"
	"github.com/holiman/uint256"

	"github.com/parlor-chain/parlor/abi"
	"github.com/parlor-chain/parlor/precompile/internal/store"
	"github.com/parlor-chain/parlor/zbc"
)

// party is an account with its ID, which is hashed only once.
type party struct {
	account zbc.Account
	id      common.Hash
}

func partyOf(account zbc.Account) party { return party{account, abi.AccountID(account)} }

func (p party) key() common.Hash { return store.AccountKey(p.id) }

// ledgerRecord is an account's word. By byte:
//
//	0      1, so that an emptied account stays cheap to pay
//	1-8    balance
//	9-16   the last native transaction's timestamp
//	17-24  link nonce
//	25-31  rounds of Mines opened
type ledgerRecord struct {
	balance       zbc.Amount
	lastTimestamp int64
	linkNonce     uint64
	minesNonce    uint64
}

func (c *call) ledger(p party) ledgerRecord {
	word := c.store.Get(p.key())
	return ledgerRecord{
		balance:       zbc.Amount(be.Uint64(word[1:])),
		lastTimestamp: int64(be.Uint64(word[9:])),
		linkNonce:     be.Uint64(word[17:]),
		minesNonce:    be.Uint64(word[24:]) << 8 >> 8,
	}
}

func (c *call) setLedger(p party, record ledgerRecord) {
	word := common.Hash{1}
	be.PutUint64(word[1:], uint64(record.balance))
	be.PutUint64(word[9:], uint64(record.lastTimestamp))
	be.PutUint64(word[24:], record.minesNonce) // before the link nonce, which takes byte 24 back
	be.PutUint64(word[17:], record.linkNonce)
	c.store.Set(p.key(), word)
}

func (c *call) credit(p party, amount zbc.Amount) (err error) {
	if amount == 0 {
		return nil
	}
	record := c.ledger(p)
	if record.balance, err = add(record.balance, amount); err == nil {
		c.setLedger(p, record)
	}
	return err
}

func (c *call) debit(p party, amount zbc.Amount) (err error) {
	if amount == 0 {
		return nil
	}
	record := c.ledger(p)
	left, covered := record.balance.Sub(amount)
	if !covered {
		return errInsufficientBalance.with(p.account, record.balance, amount)
	}
	record.balance = left
	c.setLedger(p, record)
	c.debited, err = add(c.debited, amount)
	return err
}

// sub takes a part from its whole. Only in a forged record can the part be larger.
func sub(a, b zbc.Amount) zbc.Amount { return a - min(a, b) }

// add cannot fail on a real ledger, which never holds more than MaxAmount in all.
func add(a, b zbc.Amount) (zbc.Amount, error) {
	sum, ok := a.Add(b)
	if !ok {
		return 0, errAmountTooLarge.with(b)
	}
	return sum, nil
}

// units refuses to round or truncate an amount of wei.
func units(wei common.Hash) (zbc.Amount, error) {
	amount, dust, ok := splitWei(wei)
	switch {
	case !ok:
		return 0, errAmountTooLarge.with(wei)
	case dust:
		return 0, errNotWholeUnits.with(wei)
	}
	return amount, nil
}

func splitWei(wei common.Hash) (amount zbc.Amount, dust, ok bool) {
	var quotient, remainder uint256.Int
	quotient.DivMod(new(uint256.Int).SetBytes32(wei[:]), uint256.NewInt(zbc.WeiPerUnit), &remainder)
	return zbc.Amount(quotient.Uint64()), !remainder.IsZero(), !quotient.GtUint64(uint64(zbc.MaxAmount))
}
