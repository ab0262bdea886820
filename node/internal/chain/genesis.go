package chain

import (
	"cmp"
	"crypto/sha3"
	"fmt"
	"maps"
	"math/big"
	"reflect"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/core"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/core/vm"
	"github.com/ethereum/go-ethereum/params"

	"github.com/parlor-chain/parlor/abi"
	"github.com/parlor-chain/parlor/precompile"
)

// GasLimit is every block's gas limit. A block may use half of it, which keeps
// the base fee at 0.
const GasLimit = 60_000_000

// Genesis is all that decides block 0.
type Genesis struct {
	ChainID  uint64             `json:"chainId"`
	Time     uint64             `json:"time"`
	GroupKey hexutil.Bytes      `json:"groupKey"`
	Apps     precompile.Genesis `json:"apps"`
	Coins    types.GenesisAlloc `json:"coins"`
}

// geth is the genesis in go-ethereum's form.
func (g Genesis) geth() (*core.Genesis, error) {
	apps, err := g.Apps.Alloc()
	if err != nil {
		return nil, err
	}
	alloc := types.GenesisAlloc{}
	maps.Copy(alloc, g.Coins)
	if err := addSystemContracts(alloc); err != nil {
		return nil, err
	}
	maps.Copy(alloc, apps)
	if g.Apps.Version() > 1 {
		for address, code := range version2Code() {
			alloc[address] = types.Account{Nonce: 1, Code: code, Balance: cmp.Or(alloc[address].Balance, common.Big0)}
		}
	}
	return &core.Genesis{
		Config:     config(g.ChainID),
		Timestamp:  g.Time,
		GasLimit:   GasLimit,
		BaseFee:    new(big.Int),
		Difficulty: new(big.Int),
		ExtraData:  g.GroupKey,
		Mixhash:    sha3.Sum256(g.Apps.NetworkID[:]), // block 1's seed
		Alloc:      alloc,
	}, nil
}

// config names its forks, so that a newer go-ethereum cannot add one to old blocks.
func config(chainID uint64) *params.ChainConfig {
	block, time := common.Big0, new(uint64)
	return &params.ChainConfig{
		ChainID:        new(big.Int).SetUint64(chainID),
		HomesteadBlock: block, EIP150Block: block, EIP155Block: block, EIP158Block: block, EIP170Block: block,
		ByzantiumBlock: block, ConstantinopleBlock: block, PetersburgBlock: block, IstanbulBlock: block,
		MuirGlacierBlock: block, BerlinBlock: block, LondonBlock: block, ArrowGlacierBlock: block, GrayGlacierBlock: block,
		TerminalTotalDifficulty: common.Big0,
		ShanghaiTime:            time, CancunTime: time, PragueTime: time, OsakaTime: time,
		BlobScheduleConfig: &params.BlobScheduleConfig{Cancun: params.DefaultCancunBlobConfig, Prague: params.DefaultPragueBlobConfig},
	}
}

// checkPrecompile fails if go-ethereum would run any scheduled fork without the
// precompile, as it would if that fork had a table of its own.
func checkPrecompile(config *params.ChainConfig) error {
	for field, value := range reflect.ValueOf(config).Elem().Fields() {
		if field.Type != reflect.TypeFor[*uint64]() || value.IsNil() {
			continue
		}
		rules := config.Rules(common.Big1, true, value.Elem().Uint())
		if vm.ActivePrecompiledContracts(rules)[abi.Precompile] == nil {
			return fmt.Errorf("go-ethereum's precompile table at %s lacks %s", field.Name, precompile.Name)
		}
	}
	return nil
}
