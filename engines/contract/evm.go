package contract

import (
	"bytes"
	"errors"
	"fmt"
	"math/big"
	"strings"
	"unicode"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/vm"
	"github.com/ethereum/go-ethereum/params"
	"github.com/holiman/uint256"
)

// osaka is the private EVM's fork. It does not follow the chain's, so that a game plays the same for ever.
var osaka = &params.ChainConfig{
	ChainID: common.Big0, HomesteadBlock: common.Big0, EIP150Block: common.Big0, EIP155Block: common.Big0, EIP158Block: common.Big0,
	ByzantiumBlock: common.Big0, ConstantinopleBlock: common.Big0, PetersburgBlock: common.Big0, IstanbulBlock: common.Big0,
	BerlinBlock: common.Big0, LondonBlock: common.Big0,
	ShanghaiTime: new(uint64), CancunTime: new(uint64), PragueTime: new(uint64), OsakaTime: new(uint64),
}

// noBlock reads as zero throughout.
var noBlock = vm.BlockContext{
	CanTransfer: func(_ vm.StateDB, _ common.Address, value *uint256.Int) bool { return value.IsZero() },
	Transfer:    func(vm.StateDB, common.Address, common.Address, *uint256.Int, *params.Rules) {},
	BlockNumber: new(big.Int), Difficulty: new(big.Int), BaseFee: new(big.Int), BlobBaseFee: new(big.Int), Random: new(common.Hash),
}

// cheap is SHA-256, RIPEMD-160 and the identity. The other precompiles take too long for their gas.
var cheap = vm.PrecompiledContracts{
	{19: 2}: vm.PrecompiledContractsOsaka[common.Address{19: 2}],
	{19: 3}: vm.PrecompiledContractsOsaka[common.Address{19: 3}],
	{19: 4}: vm.PrecompiledContractsOsaka[common.Address{19: 4}],
}

// Failure is why a call failed. It is nothing but its text, so it is the same error once it has crossed a frame.
type Failure string

func (f Failure) Error() string { return string(f) }

// The texts of errors are consensus, so none is go-ethereum's.
const (
	errReads   = Failure("the rules tried to read the chain or to call a contract")
	errWrites  = Failure("the rules tried to store, log, create or pay")
	errInvalid = Failure("the rules ran an invalid instruction")
	errSilent  = Failure("the rules refused, and gave no reason")
)

// Call is one call of a game's rules.
type Call struct {
	Input []byte
	Gas   uint64
	// Longest is the most bytes that it may return.
	Longest int
}

// Run makes the call in an EVM that holds nothing but the code. The outcome depends on the two alone.
func (c Call) Run(code []byte) ([]byte, error) {
	world := new(void)
	evm := vm.NewEVM(noBlock, world, osaka, vm.Config{})
	defer evm.Release()
	world.stop = evm.Cancel
	evm.SetPrecompiles(cheap)
	evm.SetTxContext(vm.TxContext{GasPrice: new(uint256.Int)})

	rules := vm.NewContract(common.Address{}, common.Address{}, new(uint256.Int), vm.NewGasBudget(c.Gas, 0), nil)
	rules.Code = code
	output, err := evm.Run(rules, c.Input, true)
	switch {
	case world.asked:
		return nil, errReads
	case err == nil && len(output) > c.Longest:
		return nil, fmt.Errorf("the rules returned over %d bytes", c.Longest)
	case err == nil:
		return output, nil
	case errors.Is(err, vm.ErrExecutionReverted):
		return nil, refusal(output)
	// go-ethereum finds most writes while pricing them, and then keeps only the text of that error.
	case strings.HasSuffix(err.Error(), vm.ErrWriteProtection.Error()):
		return nil, errWrites
	case errors.Is(err, vm.ErrOutOfGas), errors.Is(err, vm.ErrGasUintOverflow):
		return nil, fmt.Errorf("the rules ran out of their %d gas", c.Gas)
	default:
		return nil, errInvalid
	}
}

// maxReason is how many bytes of a revert's reason are kept.
const maxReason = 200

// refusal words a revert. What an author wrote is marked as theirs, and holds no control character.
func refusal(data []byte) error {
	if len(data) < selectorSize {
		return errSilent
	}
	r := newReader(data[selectorSize:])
	switch {
	case bytes.HasPrefix(data, selError):
		if text := r.bytes(0, 0); r.ok() && len(text) > 0 {
			return errors.New("the rules say: " + strings.Map(spaceForControl, string(text[:min(len(text), maxReason)])))
		}
		return errSilent
	case bytes.HasPrefix(data, selPanic):
		return fmt.Errorf("the rules panicked with code 0x%02x", r.number(0, 0xff))
	default:
		return fmt.Errorf("the rules refused with error %#x", data[:selectorSize])
	}
}

func spaceForControl(r rune) rune {
	if unicode.IsControl(r) {
		return ' '
	}
	return r
}
