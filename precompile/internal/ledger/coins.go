package ledger

import (
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/bitutil"

	"github.com/parlor-chain/parlor/precompile/internal/frame"
	"github.com/parlor-chain/parlor/precompile/internal/iapps"
	"github.com/parlor-chain/parlor/zbc"
)

// Deposit credits the coins that came with a call.
func (l *Ledger) Deposit(to Party, call *frame.Context) error {
	amount, err := Units(call.Value)
	if err != nil {
		return err
	}
	// Capping the whole here means that no later sum, such as a payout, can fail.
	if _, _, ok := splitWei(call.Held); !ok {
		return iapps.ErrAmountTooLarge.With(call.Held)
	}
	iapps.Deposited.Emit(l.store, to.ID, call.Caller, to.Account, amount)
	return l.credit(to, amount)
}

// Withdraw sends coins out of the gateway. If it fails, it has changed nothing.
func (l *Ledger) Withdraw(from Party, to common.Address, amount zbc.Amount) error {
	err := l.takeOut(from, to, amount)
	if err == nil {
		l.store.Pay(to, amount)
	}
	return err
}

// WithdrawAll empties some accounts into one payment.
func (l *Ledger) WithdrawAll(sources []Party, to common.Address) (total zbc.Amount, err error) {
	for _, source := range sources {
		balance := l.Record(source).Balance
		if err = l.takeOut(source, to, balance); err == nil {
			total, err = Add(total, balance)
		}
		if err != nil {
			return 0, err
		}
	}
	l.store.Pay(to, total)
	return total, nil
}

func (l *Ledger) takeOut(from Party, to common.Address, amount zbc.Amount) error {
	err := l.debit(from, amount)
	if err == nil && amount > 0 {
		iapps.Withdrawn.Emit(l.store, from.ID, to, amount)
	}
	return err
}

// Transfer moves a balance to the account with these bytes.
func (l *Ledger) Transfer(from Party, recipient []byte, amount zbc.Amount) error {
	to, err := Spender(recipient)
	if err != nil {
		return err
	}
	if err := l.debit(from, amount); err != nil {
		return err
	}
	iapps.Transferred.Emit(l.store, from.ID, to.ID, to.Account, amount)
	return l.credit(to, amount)
}

// ChargeFee takes a native transaction's fee, which its batch carries to CollectFees.
func (l *Ledger) ChargeFee(from Party, fee zbc.Amount) error { return l.debit(from, fee) }

// CollectFees gives a batch's fees to its relayer.
func (l *Ledger) CollectFees(relayer common.Address, fees zbc.Amount) error {
	if fees == 0 {
		return nil
	}
	to := PartyOf(zbc.EVMAccount(relayer))
	iapps.FeesCollected.Emit(l.store, to.ID, relayer, fees)
	return l.credit(to, fees)
}

// Spender decodes an account that could spend what it is given.
func Spender(data []byte) (Party, error) {
	account, err := zbc.DecodeAccount(data)
	address, isEVM := account.Address()
	owner, isSelf := account.SelfAddress()
	switch {
	// Nobody has the key of a Bitcoin hash that is all but zeros.
	case err != nil, !account.CanSign(), !isEVM && !account.IsZBC() && Reserved(address):
		return Party{}, iapps.ErrBadAccount.With(data)
	case account.HasWeakKey():
		return Party{}, iapps.ErrWeakKey.With(account)
	case isEVM && Reserved(address):
		return Party{}, iapps.ErrReservedAddress.With(address)
	case isSelf && Reserved(owner):
		return Party{}, iapps.ErrReservedAddress.With(owner)
	}
	return PartyOf(account), nil
}

// Reserved is true of the zero address, the gateway and every precompile. Coins
// sent there are lost, and a precompile runs although it has no code.
func Reserved(address common.Address) bool {
	return !bitutil.TestBytes(address[:common.AddressLength-2])
}
