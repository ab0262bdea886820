package bench

import (
	"bytes"
	"slices"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/vm"
	"github.com/ethereum/go-ethereum/core/vm/program"
	"github.com/ethereum/go-ethereum/params"

	"github.com/parlor-chain/parlor/abi"
	"github.com/parlor-chain/parlor/node/internal/chain"
	"github.com/parlor-chain/parlor/zbc"
)

// loopsEach is how many transactions of one loop fill a block.
const loopsEach = 3

// repeated is code that runs body until less than spare gas is left. The body finds a counter on top of
// the stack, which starts from the call's first word, and three large numbers under it.
func repeated(setUp *program.Program, spare uint64, body []byte) []byte {
	large := bytes.Repeat([]byte{0xe7}, 32)
	code := setUp.Push(large).Push(append([]byte{0xf1}, large[1:]...)).Push(large[8:]).Push0().Op(vm.CALLDATALOAD)
	_, start := code.Jumpdest()
	return code.Append(body).Push(spare).Op(vm.GAS, vm.GT).Push(start).Op(vm.JUMPI).Bytes()
}

// loop deploys a contract and calls it. Each call counts from a number of its own, and
// from the same one in every block unless it is fresh.
func (p pair) loop(name string, fresh bool, code func() ([]byte, error)) filling {
	var at common.Address
	sign := func(i int) ([]byte, error) {
		from := common.Hash{0: 1, byte(i)}
		if fresh {
			from[2] = byte(p.wallets[i].nonce)
		}
		return p.wallets[i].sign(p.producer, &at, 0, chain.MaxCodeGas/loopsEach+params.TxGas, from[:])
	}
	return filling{name: name, count: loopsEach, sign: sign, prepare: func() error {
		built, err := code()
		if err == nil {
			at, err = p.deploy(built)
		}
		// The slots that are to be changed must first be filled, at four times the price.
		for i := 0; err == nil && !fresh && i < 5; i++ {
			_, err = p.send(false, loopsEach, sign)
		}
		return err
	}}
}

// loops fill blocks with the slowest EVM code that has been found.
func (p pair) loops() (fillings []filling) {
	// Each is repeated, so that the loop's own gas counts for little.
	instructions := func(name string, times int, spare uint64, body ...any) {
		code := program.New()
		for _, item := range body {
			if op, is := item.(vm.OpCode); is {
				code.Op(op)
			} else {
				code.Push(item)
			}
		}
		fillings = append(fillings, p.loop(name, name != "SSTORE to used slots", func() ([]byte, error) {
			return repeated(program.New(), spare, bytes.Repeat(code.Bytes(), times)), nil
		}))
	}
	instructions("KECCAK256 of a word", 50, 10_000, vm.PUSH0, vm.MSTORE, 32, vm.PUSH0, vm.KECCAK256)
	instructions("KECCAK256 of 136 bytes", 50, 10_000, 136, vm.PUSH0, vm.KECCAK256, vm.POP)
	instructions("KECCAK256 of 8 KB", 5, 20_000, 8192, vm.PUSH0, vm.KECCAK256, vm.POP)
	instructions("MULMOD", 50, 10_000, vm.DUP2, vm.DUP4, vm.DUP6, vm.MULMOD, vm.POP)
	instructions("SDIV", 50, 10_000, vm.DUP2, vm.DUP4, vm.SDIV, vm.POP)
	instructions("EXP", 50, 10_000, 255, vm.DUP4, vm.EXP, vm.POP)
	instructions("JUMPDEST", 500, 10_000, vm.JUMPDEST)
	instructions("MCOPY", 5, 50_000, 1<<15, 1, vm.PUSH0, vm.MCOPY)
	instructions("BLOCKHASH", 50, 10_000, 1, vm.NUMBER, vm.SUB, vm.BLOCKHASH, vm.POP)
	instructions("TSTORE", 20, 10_000, 1, vm.ADD, vm.DUP1, vm.DUP1, vm.TSTORE)
	instructions("SLOAD", 5, 20_000, 1, vm.ADD, vm.DUP1, vm.SLOAD, vm.POP)
	instructions("SSTORE to new slots", 1, 30_000, 1, vm.ADD, vm.DUP1, vm.DUP1, vm.SSTORE)
	instructions("SSTORE to used slots", 1, 30_000, 1, vm.ADD, vm.NUMBER, vm.DUP2, vm.SSTORE)
	instructions("BALANCE", 5, 20_000, vm.PUSH0, vm.MSTORE, 32, vm.PUSH0, vm.KECCAK256, vm.DUP1, vm.BALANCE, vm.POP)
	instructions("LOG0", 10, 10_000, vm.PUSH0, vm.PUSH0, vm.LOG0)
	instructions("LOG4", 5, 20_000, 1, vm.ADD, vm.DUP1, vm.DUP1, vm.DUP1, vm.DUP1, vm.PUSH0, vm.PUSH0, vm.LOG4)
	instructions("CREATE", 1, 100_000, 49_152, vm.PUSH0, vm.PUSH0, vm.CREATE, vm.POP)
	instructions("STATICCALL", 10, 10_000, vm.PUSH0, vm.PUSH0, vm.PUSH0, vm.PUSH0, vm.ADDRESS, vm.PUSH0, vm.STATICCALL, vm.POP)

	// What contracts cannot have of a block, other transactions can.
	hashing, transfers := fillings[0], p.transfers()
	fillings = append(fillings, filling{
		name: hashing.name + ", and transfers", prepare: hashing.prepare, count: int((blockGas-chain.MaxCodeGas)/params.TxGas) - 1,
		sign: func(i int) ([]byte, error) {
			if i < loopsEach {
				return hashing.sign(i)
			}
			return transfers.sign(i)
		},
	})

	calls := func(name string, to common.Address, input func() ([]byte, error)) {
		fillings = append(fillings, p.loop(name, true, func() ([]byte, error) {
			data, err := input()
			price := vm.PrecompiledContractsOsaka[to].RequiredGas(data)
			// An error in any precompile but Parlor's leaves no gas to finish with.
			call := program.New().StaticCall(nil, to, 0, len(data), 0, 0).Op(vm.POP).Bytes()
			times := 1 + 2_000/(price+100)
			return repeated(program.New().Mstore(data, 0), times*(price+price/32+200)+5_000, slices.Repeat(call, int(times))), err
		}))
	}
	calls("forged frames", abi.Precompile, p.linkFrame)
	calls("forged frames with an Ethereum signature", abi.Precompile, func() ([]byte, error) { return p.secp256k1Frame(zbc.TypeEthereum) })
	calls("forged frames with a Bitcoin signature", abi.Precompile, func() ([]byte, error) { return p.secp256k1Frame(zbc.TypeBitcoinP2WPKH) })
	for _, call := range slowCalls {
		calls(call.name, common.BytesToAddress([]byte{byte(call.address >> 8), byte(call.address)}), call.input)
	}
	return fillings
}
