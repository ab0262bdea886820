package precompile_test

import (
	"math/big"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/require"

	"github.com/parlor-chain/parlor/abi"
	"github.com/parlor-chain/parlor/zbc"
)

func deposited(account zbc.Account, from common.Address, amount *big.Int) abi.AppsDeposited {
	return abi.AppsDeposited{AccountId: abi.AccountID(account), From: from, Account: account.Bytes(), Amount: amount}
}

func TestCoinsAreDepositedForTheActingAccount(t *testing.T) {
	c := newChain(t)
	c.pay(alice.address, oneZBC, nil).emits(deposited(alice.own, alice.address, oneZBC))
	c.pay(alice.address, oneZBC, apps.PackDeposit(bob.bytes)).emits(deposited(bob.account, alice.address, oneZBC))
	c.linked()
	c.pay(alice.address, oneZBC, nil).emits(deposited(alice.account, alice.address, oneZBC))
	c.pay(alice.address, oneZBC, apps.PackDeposit(nil)).emits(deposited(alice.account, alice.address, oneZBC))

	created := c.pay(alice.address, wei(3*zbc.ZBC), apps.PackCreateApp(chess, 2, wei(funds+4*zbc.ZBC), nil, nil)).ok()
	require.Equal(t, describe(deposited(alice.account, alice.address, wei(3*zbc.ZBC))), describe(created.events[0]))
	require.Equal(t, zbc.ZBC, c.balance(alice.account))
	c.pay(bob.address, wei(3*zbc.ZBC), apps.PackJoinApp(1)).ok()
	require.Zero(t, c.balance(bob.account))
}

func TestOnlyPayableFunctionsTakeCoins(t *testing.T) {
	c := newChain(t)
	for _, method := range abi.Parsed().Methods {
		if !method.IsPayable() {
			c.pay(stranger, oneZBC, method.ID).refused(abi.AppsNotPayable{Selector: [4]byte(method.ID)})
		}
	}
}

func TestTransfersAndGiftsToThePool(t *testing.T) {
	bothWays(t, func(t *testing.T, c *chain) {
		c.do(alice, apps.PackTransfer(bob.own.Bytes(), oneZBC)).
			emits(abi.AppsTransferred{FromId: alice.id, ToId: abi.AccountID(bob.own), To: bob.own.Bytes(), Amount: oneZBC})
		c.do(alice, apps.PackTransfer(alice.bytes, oneZBC)).ok()
		c.do(alice, apps.PackFundPool(oneZBC)).emits(abi.AppsPoolFunded{AccountId: alice.id, Amount: oneZBC})
		require.Equal(t, 98*zbc.ZBC, c.balance(alice.account))
		require.Equal(t, zbc.ZBC, c.balance(bob.own))
		require.Equal(t, poolFunds+zbc.ZBC, c.AppPool())

		short := abi.AppsInsufficientBalance{Account: alice.bytes, Balance: wei(98 * zbc.ZBC), Needed: wei(funds)}
		c.do(alice, apps.PackTransfer(alice.bytes, wei(funds))).refused(short)
		c.do(alice, apps.PackFundPool(wei(funds))).refused(short)
		c.do(alice, apps.PackWithdraw(stranger, wei(funds))).refused(short)
	})
}

func TestWithdrawAllEmptiesBothBalances(t *testing.T) {
	c := newChain(t)
	c.pay(alice.address, oneZBC, nil).ok()
	r := c.linked().do(alice, apps.PackWithdrawAll(stranger)).emits(
		abi.AppsWithdrawn{AccountId: abi.AccountID(alice.own), To: stranger, Amount: oneZBC},
		abi.AppsWithdrawn{AccountId: alice.id, To: stranger, Amount: wei(funds)},
	)
	total, err := apps.UnpackWithdrawAll(r.output)
	require.NoError(t, err)
	require.Equal(t, wei(funds+zbc.ZBC), total)
	require.Equal(t, 2*funds+zbc.ZBC, c.coins(stranger))
}

func TestCoinsAreRefusedRatherThanStranded(t *testing.T) {
	bothWays(t, func(_ *testing.T, c *chain) {
		for _, account := range []zbc.Account{script, zbc.HashAccount(zbc.TypeBitcoinP2PKH, [20]byte{})} {
			other := account.Bytes()
			c.act(alice, zbc.Send{To: account, Amount: 1}, apps.PackTransfer(other, wei(1))).refused(abi.AppsBadAccount{Account: other})
			c.pay(stranger, oneZBC, apps.PackDeposit(other)).refused(abi.AppsBadAccount{Account: other})
		}
		for _, to := range []common.Address{{}, {19: 1}, abi.Gateway, abi.Precompile, {18: 0xff, 19: 0xff}} {
			reserved := abi.AppsReservedAddress{To: to}
			c.do(alice, apps.PackWithdraw(to, oneZBC)).refused(reserved)
			c.do(alice, apps.PackWithdrawAll(to)).refused(reserved)
			c.do(alice, apps.PackTransfer(zbc.EVMAccount(to).Bytes(), oneZBC)).refused(reserved)
			c.pay(stranger, oneZBC, apps.PackDeposit(zbc.EVMAccount(to).Bytes())).refused(reserved)
		}
	})
}

func TestNoAmountIsRoundedOrTruncated(t *testing.T) {
	dusty := new(big.Int).Add(oneZBC, common.Big1)
	past := func(bits uint) *big.Int { return new(big.Int).Add(new(big.Int).Lsh(wei(1), bits), oneZBC) }
	bothWays(t, func(_ *testing.T, c *chain) {
		check := func(amount *big.Int, want any) {
			for _, data := range [][]byte{
				apps.PackCreateApp(chess, 2, amount, nil, nil), apps.PackHostApp(chess, amount, [][]byte{bob.bytes, dan.bytes}, nil, 0, 0),
				apps.PackTransfer(bob.bytes, amount), apps.PackWithdraw(stranger, amount), apps.PackFundPool(amount),
			} {
				c.do(alice, data).refused(want)
			}
		}
		check(dusty, abi.AppsNotWholeUnits{Amount: dusty})
		for _, bits := range []uint{63, 64, 128, 220} {
			check(past(bits), abi.AppsAmountTooLarge{Amount: past(bits)})
		}
		c.pay(stranger, dusty, nil).refused(abi.AppsNotWholeUnits{Amount: dusty})
		c.setCoins(stranger, past(64))
		c.pay(stranger, past(64), nil).refused(abi.AppsAmountTooLarge{Amount: past(64)})
	})
}

func TestTheLedgerNeverHoldsMoreThanOneBalanceCould(t *testing.T) {
	c := newChain(t)
	c.setCoins(stranger, wei(zbc.MaxAmount))
	c.pay(stranger, wei(zbc.MaxAmount-c.coins(abi.Gateway)), nil).ok()
	c.pay(alice.address, wei(1), nil).refused(abi.AppsAmountTooLarge{Amount: new(big.Int).Lsh(wei(1), 63)})
}
