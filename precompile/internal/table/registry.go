package table

import (
	"bytes"

	"github.com/ethereum/go-ethereum/common"

	"github.com/parlor-chain/parlor/api"
	"github.com/parlor-chain/parlor/engines/contract"
	"github.com/parlor-chain/parlor/precompile/internal/gas"
	"github.com/parlor-chain/parlor/precompile/internal/iapps"
	"github.com/parlor-chain/parlor/precompile/internal/sol"
	"github.com/parlor-chain/parlor/precompile/internal/store"
)

// The words that the chain keeps of registered rules. They never change.
const (
	registeredSpec = iota // as rules.word makes it
	registeredHash
	registeredName
)

func registryKey(address common.Address, word uint16) common.Hash {
	return store.AddressKey(store.TableRules, address, word)
}

// RegisterGame is IApps.registerGame.
func (c *Call) RegisterGame(args sol.Args) error {
	address := args.Address(0)
	known, size := c.store.Get(registryKey(address, registeredSpec)), c.store.Get(store.CodeKey(address))
	if known != (common.Hash{}) {
		return nil
	}
	// One byte too many is enough for Inspect to refuse.
	r := rules{address: address, codeSize: int(min(be.Uint64(size[24:]), contract.MaxCode+1))}
	fuel := gas.OfRules(contract.InfoGas) + gas.ScanWord*gas.Words(r.codeSize)
	words, err := c.runCode(&r, fuel, func(code store.Code) ([]byte, error) {
		spec, err := contract.Inspect(code.Bytes)
		r.Spec = spec
		return sol.Encode(r.word(), code.Value, common.Hash(common.RightPadBytes([]byte(spec.Name), common.HashLength))), err
	})
	if err != nil {
		return iapps.ErrBadRules.With(address, err.Error())
	}
	for word := range uint16(min(len(words)/common.HashLength, registeredName+1)) {
		c.store.Set(registryKey(address, word), common.Hash(words[common.HashLength*int(word):]))
	}
	d := c.DescribeRules(address)
	if d == nil {
		return ErrIncomplete // only with a forged note
	}
	c.Emit(iapps.GameRegistered, address, d.CodeHash, d.Name, uint8(d.MinSeats), uint8(d.MaxSeats), d.Dice, d.GasLimit)
	return nil
}

// runCode does work on the rules' code. While the run is incomplete it fails, and the failure is thrown away.
func (c *Call) runCode(r *rules, fuel uint64, work func(store.Code) ([]byte, error), with ...common.Hash) ([]byte, error) {
	const succeeded, failed = 0, 1
	result, done := c.store.Run(store.TextKey(r.address, r.codeSize), fuel, func(code store.Code) []byte {
		output, err := work(code)
		if err != nil {
			return append([]byte(err.Error()), failed)
		}
		return append(output, succeeded)
	}, with...)
	last := len(result) - 1
	switch {
	case !done || last < 0:
		return nil, ErrIncomplete
	case result[last] != succeeded:
		return nil, contract.Failure(result[:last])
	}
	return result[:last], nil
}

func (c *Call) registered(address common.Address) (rules, bool) {
	return readRules(c.store.Get(registryKey(address, registeredSpec)))
}

// DescribeRules is nil for an address that is not registered.
func (c *Call) DescribeRules(address common.Address) *api.Rules {
	hash, name := c.store.Get(registryKey(address, registeredHash)), c.store.Get(registryKey(address, registeredName))
	r, found := c.registered(address)
	if !found {
		return nil
	}
	return &api.Rules{
		Address: address, CodeHash: hash, Name: string(bytes.TrimRight(name[:], "\x00")),
		MinSeats: int(r.MinSeats), MaxSeats: int(r.MaxSeats), Dice: r.Dice, GasLimit: r.GasLimit, MoveGas: r.dearestMove(),
	}
}

// GetRules is IApps.getRules.
func (c *Call) GetRules(args sol.Args) ([]byte, error) {
	d := c.DescribeRules(args.Address(0))
	if d == nil {
		return nil, iapps.ErrNotRegistered.With(args.Address(0))
	}
	return sol.Encode(d.CodeHash, d.Name, uint8(d.MinSeats), uint8(d.MaxSeats), d.Dice, d.GasLimit), nil
}
