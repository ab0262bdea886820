package methods

import (
	"cmp"
	"encoding/json"
	"maps"
	"reflect"
	"strings"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/common/math"
	"github.com/ethereum/go-ethereum/rpc"

	"github.com/parlor-chain/parlor/api"
	"github.com/parlor-chain/parlor/engines/holdem"
	"github.com/parlor-chain/parlor/fair/shuffle"
	"github.com/parlor-chain/parlor/fair/shuffle/handfile"
	"github.com/parlor-chain/parlor/zbc"
)

// count stands for a number that may be sent in decimal or as a hex quantity.
type count struct{}

// subject stands for what a subscription follows: an app's ID, or an api.AppFilter.
type subject struct{}

const quantityPattern = "^0x(0|[1-9a-f][0-9a-f]*)$"

func text(description, pattern string) object {
	return object{"type": "string", "description": description, "pattern": pattern}
}

// written gives the schemas of the types that write their own JSON.
var written = map[reflect.Type]object{
	reflect.TypeFor[hexutil.Uint64]():        text("A hex quantity.", quantityPattern),
	reflect.TypeFor[zbc.Amount]():            text("Wei, in whole units of 10^10.", quantityPattern),
	reflect.TypeFor[hexutil.Bytes]():         text("Bytes.", "^0x([0-9a-fA-F]{2})*$"),
	reflect.TypeFor[common.Hash]():           text("32 bytes.", "^0x[0-9a-fA-F]{64}$"),
	reflect.TypeFor[zbc.Account]():           {"type": "string", "description": "A ZBC_… account, or an EVM address."},
	reflect.TypeFor[rpc.BlockNumberOrHash](): {"type": []string{"string", "object"}, "description": "A number, hash or tag; latest if omitted."},
	reflect.TypeFor[count]():                 {"type": []string{"integer", "string"}},
	reflect.TypeFor[math.HexOrDecimal64]():   {"type": []string{"integer", "string"}},
	reflect.TypeFor[subject]():               {"type": []string{"string", "object"}},
	reflect.TypeFor[json.RawMessage]():       {"type": "object", "description": "Depends on the game."},
	reflect.TypeFor[holdem.Card]():           text("A card.", "^[2-9TJQKA][shdc]$"),
	reflect.TypeFor[shuffle.Hand]():          {"type": "object", "description": "A hand in the parlor-shuffle format, as zbc_verifyShuffle reads it."},
	reflect.TypeFor[api.Status]():            {"type": "string", "enum": api.Statuses()},
	reflect.TypeFor[api.Outcome]():           {"type": "string", "enum": api.Outcomes()},
	reflect.TypeFor[api.TxStatus]():          {"type": "string", "enum": []api.TxStatus{api.TxWaiting, api.TxDropped, api.TxApplied, api.TxNoOp}},
}

// renamed gives a name to each struct whose own would clash, or say too little.
var renamed = map[reflect.Type]string{
	reflect.TypeFor[shuffle.Proof]():   "ShuffleProof",
	reflect.TypeFor[handfile.Report](): "ShuffleReport",
}

// schemas collects the JSON Schema of each struct, by name.
type schemas map[string]object

func (s schemas) of(kind reflect.Type) object {
	if schema, ok := written[kind]; ok {
		return schema
	}
	switch kind.Kind() {
	case reflect.Pointer:
		return object{"oneOf": []object{s.of(kind.Elem()), {"type": "null"}}}
	case reflect.Slice:
		return object{"type": "array", "items": s.of(kind.Elem())}
	case reflect.Struct:
		properties, required := s.fields(kind)
		name := cmp.Or(renamed[kind], kind.Name())
		s[name] = object{"type": "object", "properties": properties, "required": required}
		return object{"$ref": "#/components/schemas/" + name}
	case reflect.Bool:
		return object{"type": "boolean"}
	case reflect.String:
		return object{"type": "string"}
	case reflect.Float64:
		return object{"type": "number"}
	default:
		return object{"type": "integer"}
	}
}

func (s schemas) fields(kind reflect.Type) (properties object, required []string) {
	properties, required = object{}, []string{}
	for field := range kind.Fields() {
		if field.Anonymous {
			// An embedded pointer's fields are all there or all left out.
			embedded, _ := s.fields(field.Type.Elem())
			maps.Copy(properties, embedded)
			continue
		}
		name, options, _ := strings.Cut(field.Tag.Get("json"), ",")
		properties[name] = s.of(field.Type)
		if options == "" {
			required = append(required, name)
		}
	}
	return properties, required
}
