package bench

import (
	"bytes"
	"errors"
	"math/big"
	"slices"
	"sync"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core"
	"github.com/ethereum/go-ethereum/core/tracing"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/core/vm"
	"github.com/ethereum/go-ethereum/core/vm/program"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/ethereum/go-ethereum/params"
	"github.com/holiman/uint256"

	"github.com/parlor-chain/parlor/abi"
	"github.com/parlor-chain/parlor/engines/contract"
	"github.com/parlor-chain/parlor/engines/game"
	"github.com/parlor-chain/parlor/node/internal/chain"
	"github.com/parlor-chain/parlor/node/internal/dev"
	"github.com/parlor-chain/parlor/precompile"
	"github.com/parlor-chain/parlor/zbc"
)

// actions fill blocks with many transactions, each as a client would send it.
func (p pair) actions() []filling {
	const games, directGames = 5 * group, blockGas / 42_000
	n := p.producer
	var tables []*table
	start := sync.OnceValue(func() error {
		for first := 0; first < games; first += group {
			started, err := p.startGames(n, newChess, first, group)
			if tables = append(tables, started...); err != nil {
				return err
			}
		}
		if err := seat(n, tables); err != nil {
			return err
		}
		return p.link(n, tables[:directGames], 0, 2*directGames)
	})
	return []filling{
		p.transfers(),
		{name: "delegations", count: int(chain.MaxCodeGas / (delegations * params.CallNewAccountGas)), sign: func(i int) ([]byte, error) { return p.wallets[i].delegate(n) }},
		{name: "calldata", count: 14, sign: func(i int) ([]byte, error) {
			return p.wallets[i].sign(n, &common.Address{1}, 0, 1_200_000, make([]byte, 115_000))
		}},
		{name: "native moves", prepare: start, native: true, count: games, sign: func(i int) ([]byte, error) { return tables[i].nativeMove(n) }},
		{name: "direct moves", prepare: start, count: directGames, sign: func(i int) ([]byte, error) { return tables[i].directMove(n) }},
		{name: "native creations", prepare: start, native: true, count: 400, sign: func(i int) ([]byte, error) { return tables[i].players[0].sign(n, newChess) }},
		// The cheapest that is applied, so the one with the most signatures to a block.
		{name: "native sends", prepare: start, native: true, count: 2 * games, sign: func(i int) ([]byte, error) {
			from := tables[i/2].players[i%2]
			return from.sign(n, zbc.Send{To: from.key.Account()})
		}},
		p.openings("rules that multiply", vm.DUP4, vm.DUP4, vm.DUP4, vm.SWAP2, vm.MULMOD, vm.POP),
		p.openings("rules that hash", vm.DUP1, vm.PUSH0, vm.KECCAK256, vm.POP),
	}
}

func (p pair) transfers() filling {
	return filling{name: "transfers", count: blockGas/int(params.TxGas) - 1, sign: func(i int) ([]byte, error) {
		from := p.wallets[i]
		return from.sign(p.producer, new(crypto.CreateAddress(from.address, from.nonce)), 1, params.TxGas, nil)
	}}
}

const delegations = 20

// delegate carries authorisations of EIP-7702, each of which takes recovering a signer.
func (w *wallet) delegate(n *node) ([]byte, error) {
	list := make([]types.SetCodeAuthorization, delegations)
	for i := range list {
		key := crypto.ToECDSAUnsafe(crypto.Keccak256(w.address[:], []byte{byte(w.nonce), byte(i)}))
		var err error
		if list[i], err = types.SignSetCode(key, types.SetCodeAuthorization{Address: w.address}); err != nil {
			return nil, err
		}
	}
	price := uint256.NewInt(params.GWei)
	return w.signData(n, &types.SetCodeTx{
		ChainID: uint256.NewInt(dev.ChainID), Nonce: w.nonce, AuthList: list, Gas: params.TxGas + delegations*params.CallNewAccountGas, GasTipCap: price, GasFeeCap: price,
	})
}

// slowRules spend all their gas on one loop, but in info(). BenchmarkSlowestCode in engines/contract compares more loops.
func slowRules(gasLimit int, body ...vm.OpCode) []byte {
	large := bytes.Repeat([]byte{0xe7}, 32)
	code := program.New().Push(large).Push(large[1:]).Push(append([]byte{0xf1}, large[1:]...)).Push(2048)
	const loop = 512
	code.Push(4).Op(vm.CALLDATASIZE, vm.GT).Push(loop).Op(vm.JUMPI)
	// What info() returns: a name, two seats, no dice and the limit.
	for i, word := range []int{160, 2, 2, 0, gasLimit, 1} {
		code.Push(word).Push(32 * i).Op(vm.MSTORE)
	}
	code.Push(int('x')).Push(192).Op(vm.MSTORE8).Return(0, 224)

	code.Append(make([]byte, loop-code.Size())).Op(vm.JUMPDEST)
	code.Op(slices.Repeat(body, 10)...).Push(4_500).Op(vm.GAS, vm.GT).Push(loop).Op(vm.JUMPI)
	// An empty state, which serves start() and play() alike.
	code.Push(96).Push0().Op(vm.MSTORE).Return(0, 128)
	return code.Bytes()
}

// openings fills blocks with games being opened, which is the action that adds least to its rules' gas.
func (p pair) openings(name string, body ...vm.OpCode) filling {
	const gasLimit, gas = contract.MaxGas / 4, 1_000_000
	var open []byte
	return filling{
		name: name, count: 21,
		sign: func(i int) ([]byte, error) { return p.wallets[i].sign(p.producer, &abi.Gateway, 0, gas, open) },
		prepare: func() error {
			rules, err := p.deploy(slowRules(gasLimit, body...))
			open = abi.Bindings.PackOpenApp(abi.IAppsTerms{Game: game.Contract, Rules: rules, Stake: common.Big0, Hosted: true})
			return errors.Join(err, p.call(&abi.Gateway, abi.Bindings.PackRegisterGame(rules)))
		},
	}
}

func (p pair) call(to *common.Address, data []byte) error {
	_, err := p.send(false, 1, func(int) ([]byte, error) { return p.wallets[0].sign(p.producer, to, 0, 10_000_000, data) })
	return err
}

func (p pair) deploy(code []byte) (common.Address, error) {
	address := crypto.CreateAddress(p.wallets[0].address, p.wallets[0].nonce)
	return address, p.call(nil, program.New().ReturnViaCodeCopy(code).Bytes())
}

// linkFrame checks a signature that no cache keeps, which is the worst paid work of any frame.
func (p pair) linkFrame() ([]byte, error) {
	caller := common.Address{1}
	return p.dearestFrame(caller, linkCall(p.producer, p.bankers[0].key, caller), linkGas)
}

// secp256k1Frame checks a signature that is for another network, so that no cache keeps it.
func (p pair) secp256k1Frame(kind zbc.AccountType) ([]byte, error) {
	key, err := zbc.NewSecp256k1Key(kind, secret("foreigner", 0))
	if err != nil {
		return nil, err
	}
	raw, err := (&zbc.Transaction{Action: zbc.Send{To: key.Account()}}).Sign(key, common.Hash{})
	if err != nil {
		return nil, err
	}
	return p.dearestFrame(common.Address{1}, abi.Bindings.PackRelay([][]byte{raw}), linkGas)
}

// dearestFrame is the one of a call to the gateway that pays most.
func (p pair) dearestFrame(caller common.Address, data []byte, gas uint64) (frame []byte, err error) {
	head, state, err := p.producer.Chain.HeadState()
	if err != nil {
		return nil, err
	}
	evm := p.producer.Chain.NewEVM(head, state)
	defer evm.Release()
	evm.Config.Tracer = &tracing.Hooks{OnEnter: func(_ int, _ byte, _, to common.Address, input []byte, _ uint64, _ *big.Int) {
		if price := (precompile.Contract{}).RequiredGas; to == abi.Precompile && price(input) > price(frame) {
			frame = slices.Clone(input)
		}
	}}
	free := new(uint256.Int)
	result, err := core.ApplyMessage(evm, &core.Message{
		From: caller, To: &abi.Gateway, Data: data,
		GasLimit: gas, Value: free, GasPrice: free, GasFeeCap: free, GasTipCap: free,
	}, nil)
	if err != nil {
		return nil, err
	}
	return frame, result.Err
}
