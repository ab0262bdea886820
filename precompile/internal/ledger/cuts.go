package ledger

import (
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/parlor-chain/parlor/api"
	"github.com/parlor-chain/parlor/fair"
	"github.com/parlor-chain/parlor/precompile/internal/iapps"
	"github.com/parlor-chain/parlor/precompile/internal/store"
	"github.com/parlor-chain/parlor/zbc"
)

// Fee is the host's fee of an app. The zero value is none.
type Fee struct {
	To  zbc.Account
	Bps uint16
}

// Payee is an account with a number, as two words: the number in 8 bytes, and then the account.
type Payee [2]common.Hash

// NewPayee packs them.
func NewPayee(account zbc.Account, number uint64) Payee {
	var packed [2 * common.HashLength]byte
	be.PutUint64(packed[:], number)
	copy(packed[8:], account.Bytes())
	return Payee{common.Hash(packed[:]), common.Hash(packed[common.HashLength:])}
}

// Unpack is the inverse of NewPayee, for an account that Spender allows.
func (p Payee) Unpack() (zbc.Account, uint64) {
	packed := slices.Concat(p[0][:], p[1][:])
	number, kind, payload := be.Uint64(packed), packed[8], packed[12:]
	if account := zbc.HashAccount(zbc.AccountType(kind), [20]byte(payload)); !account.IsZero() {
		return account, number
	}
	return zbc.KeyAccount([32]byte(payload)), number
}

var treasuryKeys = [...]common.Hash{store.PlainKey(store.TableTreasury, 0), store.PlainKey(store.TableTreasury, 1)}

// Treasury is the chain's, or nil.
func (l *Ledger) Treasury() *api.Treasury {
	if l.Totals().flags&flagTreasury == 0 || !l.store.Want(treasuryKeys[:]...) {
		return nil
	}
	account, size := Payee{l.store.Get(treasuryKeys[0]), l.store.Get(treasuryKeys[1])}.Unpack()
	return &api.Treasury{Account: account, PoolSize: zbc.Amount(size)}
}

// SetTreasury names the treasury. With no account, the app pool keeps all the rake again.
func (l *Ledger) SetTreasury(treasury api.Treasury) {
	t := l.Totals()
	if t.flags |= flagTreasury; treasury.Account.IsZero() {
		t.flags &^= flagTreasury
	}
	l.setTotals(t)
	for i, word := range NewPayee(treasury.Account, uint64(treasury.PoolSize)) {
		l.store.Set(treasuryKeys[i], word)
	}
}

func (l *Ledger) payFee(app uint64, d Division) error {
	if d.Fee == 0 {
		return nil
	}
	host := PartyOf(d.FeeTo)
	l.emit(iapps.HostFeePaid, app, host.ID, d.Fee)
	return l.credit(host, d.Fee)
}

// payRake fills the app pool up to its size, and gives any treasury the rest. It
// never takes from the pool, which may be larger already. A token's pool fills to as many whole tokens.
func (l *Ledger) payRake(app uint64, rake zbc.Amount) error {
	if rake == 0 {
		return nil
	}
	treasury := l.Treasury()
	if treasury == nil {
		return l.addToPool(rake)
	}
	pool, _ := l.Funds()
	size := fair.Scale(treasury.PoolSize, uint64(l.token.One()), uint64(zbc.ZBC))
	over := sub(rake, sub(size, pool))
	if err := l.addToPool(rake - over); err != nil || over == 0 {
		return err
	}
	payee := PartyOf(treasury.Account)
	l.emit(iapps.TreasuryPaid, app, payee.ID, payee.Account, over)
	return l.credit(payee, over)
}
