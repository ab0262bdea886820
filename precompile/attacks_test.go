package precompile_test

import (
	"math/big"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/vm"
	"github.com/ethereum/go-ethereum/core/vm/program"
	"github.com/ethereum/go-ethereum/params"
	"github.com/stretchr/testify/require"

	"github.com/parlor-chain/parlor/abi"
	"github.com/parlor-chain/parlor/zbc"
)

var (
	attacker = common.HexToAddress("0xbad00000")
	// refuser reverts whatever it is sent.
	refuser = program.New().Push0().Push0().Op(vm.REVERT).Bytes()
)

// forwarder passes its calldata, and its coins if op can, to the gateway. It
// returns or reverts as the gateway does.
func forwarder(op vm.OpCode) []byte {
	p := program.New().Op(vm.CALLDATASIZE).Push0().Push0().Op(vm.CALLDATACOPY).Push0().Push0().Op(vm.CALLDATASIZE).Push0()
	if op == vm.CALL || op == vm.CALLCODE {
		p.Op(vm.CALLVALUE)
	}
	p.Push(abi.Gateway).Op(vm.GAS, op, vm.RETURNDATASIZE).Push0().Push0().Op(vm.RETURNDATACOPY)
	const jumpAndRevert = 6
	p.Push(p.Size()+jumpAndRevert).Op(vm.JUMPI, vm.RETURNDATASIZE).Push0().Op(vm.REVERT, vm.JUMPDEST, vm.RETURNDATASIZE)
	return p.Push0().Op(vm.RETURN).Bytes()
}

func (c *chain) through(op vm.OpCode, value *big.Int, data []byte) *receipt {
	return c.transact(alice.address, c.deploy(attacker, forwarder(op)), value, data, 1_000_000)
}

func TestBorrowedCodeCannotActAsItsCaller(t *testing.T) {
	c := newChain(t).linked()
	before := c.storageRoot()
	for _, op := range []vm.OpCode{vm.DELEGATECALL, vm.CALLCODE} {
		c.through(op, common.Big0, apps.PackWithdraw(attacker, oneZBC)).refused(abi.AppsWrongAddress{RunAt: attacker})
		c.through(op, oneZBC, nil).refused(abi.AppsWrongAddress{RunAt: attacker})
	}
	delegated := c.deploy(bob.address, append([]byte{0xef, 1, 0}, abi.Gateway[:]...))
	c.transact(alice.address, delegated, oneZBC, nil, 1_000_000).refused(abi.AppsWrongAddress{RunAt: delegated})
	require.Equal(t, before, c.storageRoot())

	c.through(vm.CALL, oneZBC, nil).emits(deposited(zbc.EVMAccount(attacker), attacker, oneZBC))
}

func TestUnderStaticCallViewsWorkAndWritesFail(t *testing.T) {
	c := newChain(t)
	id := c.begin(opening(tictactoe, 2))
	mover, _ := c.turn(id)
	c.link(mover, attacker, zbc.ScopeFull, 0).ok()
	before := c.storageRoot()

	views := [][]byte{
		apps.PackAccountOf(attacker), apps.PackLinkOf(attacker), apps.PackLinkNonce(mover.bytes), apps.PackBalanceOf(mover.bytes),
		apps.PackAppPool(), apps.PackNetworkId(), apps.PackMoveBlocks(), apps.PackAppCount(), apps.PackDue(),
		apps.PackGetApp(id), apps.PackResultOf(id), apps.PackLegalMoves(id),
	}
	for _, data := range views {
		require.Equal(t, c.call(stranger, data).ok().output, c.through(vm.STATICCALL, common.Big0, data).emits().output)
	}
	for _, data := range [][]byte{
		apps.PackAppMove(id, []byte{4}), apps.PackResignApp(id), apps.PackWithdraw(stranger, oneZBC), apps.PackUnlink(attacker),
		apps.PackTransfer(mover.bytes, oneZBC), apps.PackRelay([][]byte{c.sign(alice, zbc.Transaction{Action: toBob})}),
	} {
		require.Error(t, c.through(vm.STATICCALL, common.Big0, data).err)
		c.fork().through(vm.CALL, common.Big0, data).ok()
	}
	require.Equal(t, before, c.storageRoot())
}

func TestCallingBackFromAWithdrawalSpendsNothingTwice(t *testing.T) {
	for _, data := range [][]byte{apps.PackWithdraw(attacker, oneZBC), apps.PackWithdrawAll(attacker)} {
		c := newChain(t)
		own := zbc.EVMAccount(attacker)
		c.pay(stranger, wei(3*zbc.ZBC), apps.PackDeposit(own.Bytes())).ok()
		held := c.coins(abi.Gateway)

		// It asks again whenever it is called or paid, and ignores a refusal.
		c.deploy(attacker, program.New().Mstore(data, 0).Call(nil, abi.Gateway, 0, 0, len(data), 0, 0).Bytes())
		c.transact(stranger, attacker, common.Big0, nil, params.MaxTxGas).ok()
		require.Equal(t, 3*zbc.ZBC, c.coins(attacker))
		require.Equal(t, held-3*zbc.ZBC, c.coins(abi.Gateway))
		require.Zero(t, c.balance(own))
	}
}

func TestARecipientThatRefusesCoinsHarmsNobody(t *testing.T) {
	c := newChain(t).linked()
	c.deploy(attacker, refuser)
	c.do(alice, apps.PackWithdraw(attacker, oneZBC)).refused(abi.AppsPaymentRefused{To: attacker, Amount: oneZBC})
	c.do(alice, apps.PackWithdraw(attacker, common.Big0)).emits()
	require.Equal(t, funds, c.balance(alice.account))

	// A payout is a credit, so a winner's code never runs.
	id := c.begin(opening(chess, 2))
	c.deploy(bob.address, refuser)
	c.resign(alice, id).ok()
	require.Equal(t, funds+98_000_000, c.balance(bob.account))
}

func TestTheGatewayRevertsWithoutThePrecompile(t *testing.T) {
	c := newChain(t)
	c.unregistered = true
	c.pay(stranger, oneZBC, nil).refused(abi.AppsPrecompileMissing{})
	c.call(stranger, apps.PackAppPool()).refused(abi.AppsPrecompileMissing{})
}

func TestARefusalDoesNotBurnTheGas(t *testing.T) {
	c := newChain(t).linked()
	require.Less(t, c.move(alice, 1, 0).refused(abi.AppsNoSuchApp{Id: 1}).gas, uint64(35_000))
	direct := c.transact(stranger, abi.Precompile, oneZBC, nil, params.MaxTxGas).refused(abi.AppsMalformedFrame{})
	require.Less(t, direct.gas, uint64(25_000))
	require.Equal(t, funds, c.coins(stranger))
}

func TestRunningOutOfGasAtAnyPointLeavesNothing(t *testing.T) {
	c := newChain(t).linked()
	won, rolled := c.begin(opening(tictactoe, 2)), c.begin(opening(pig, 2))
	c.play(won, oneByteMoves(0, 3, 1, 4)...)
	c.play(rolled, []byte{roll})
	c.nextBlock()
	winner, _ := c.turn(won)
	batch := [][]byte{
		c.sign(winner, zbc.Transaction{Fee: 5, Action: zbc.AppMove{App: won, Move: []byte{2}}}),
		c.sign(carol, zbc.Transaction{Fee: 5, Action: zbc.Call{Data: apps.PackWithdraw(stranger, oneZBC)}}),
	}
	for name, data := range map[string][]byte{
		"winning move": apps.PackAppMove(won, []byte{2}),
		"withdrawal":   apps.PackWithdraw(stranger, oneZBC),
		"relay":        apps.PackRelay(batch),
		"resolve":      apps.PackResolve(),
	} {
		t.Run(name, func(t *testing.T) {
			whole, starved := c.fork(), c.fork()
			want := whole.call(winner.address, data).ok()
			before := starved.storageRoot()
			// The stride is below the price of any write, log, payment or round.
			for gas := params.TxGas + 40*uint64(len(data)); ; gas += 89 {
				r := starved.transact(winner.address, abi.Gateway, common.Big0, data, gas)
				if r.err == nil {
					r.emits(want.events...)
					break
				}
				require.ErrorIs(t, r.err, vm.ErrOutOfGas)
				require.Equal(t, before, starved.storageRoot())
			}
			require.Equal(t, whole.storageRoot(), starved.storageRoot())
			require.Equal(t, whole.coins(stranger), starved.coins(stranger))
		})
	}
}
