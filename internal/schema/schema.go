// Package schema describes Go types as the JSON that they marshal to. The
// node's OpenRPC document and the SDK's types both come from it.
package schema

import (
	"cmp"
	"encoding/json"
	"path"
	"reflect"
	"strings"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/common/math"
	"github.com/ethereum/go-ethereum/rpc"

	"github.com/parlor-chain/parlor/api"
	"github.com/parlor-chain/parlor/engines/holdem"
	"github.com/parlor-chain/parlor/fair"
	"github.com/parlor-chain/parlor/fair/mines"
	"github.com/parlor-chain/parlor/fair/shuffle"
	"github.com/parlor-chain/parlor/fair/shuffle/handfile"
	"github.com/parlor-chain/parlor/zbc"
)

// Schema is a JSON Schema, with the Go type and fields that it was made from.
type Schema struct {
	Ref         string             `json:"$ref,omitempty"`
	Type        any                `json:"type,omitempty"` // a name, or a list of them
	Description string             `json:"description,omitempty"`
	Pattern     string             `json:"pattern,omitempty"`
	Enum        any                `json:"enum,omitempty"`  // a list of strings
	OneOf       []Schema           `json:"oneOf,omitempty"` // a value, or null
	Items       *Schema            `json:"items,omitempty"`
	Properties  map[string]*Schema `json:"properties,omitempty"`
	Required    []string           `json:"required,omitzero"`

	Go     reflect.Type `json:"-"`
	Fields []Field      `json:"-"` // Properties, in the order declared
}

// Field is where a property is declared.
type Field struct {
	reflect.StructField
	Key   string
	Owner reflect.Type
}

// Count stands for a number that may be sent in decimal or as a hex quantity.
type Count = math.HexOrDecimal64

// Subject stands for what a subscription follows: an app's ID, or an api.AppFilter.
type Subject struct{}

const quantityPattern = "^0x(0|[1-9a-f][0-9a-f]*)$"

func text(description, pattern string) Schema {
	return Schema{Type: "string", Description: description, Pattern: pattern}
}

func enum[T ~string](values ...T) Schema { return Schema{Type: "string", Enum: values} }

// written gives the schemas of the types that write their own JSON, or have a fixed set of values.
var written = map[reflect.Type]Schema{
	reflect.TypeFor[hexutil.Uint64]():        text("A hex quantity.", quantityPattern),
	reflect.TypeFor[zbc.Amount]():            text("Wei, in whole units of 10^10; in an app that has a token, an amount in that token's decimals.", quantityPattern),
	reflect.TypeFor[hexutil.Big]():           text("An amount in a token's own decimals.", quantityPattern),
	reflect.TypeFor[api.Signed]():            text("Wei, or an amount in a token's own decimals, with a sign if it is negative.", "^-?"+quantityPattern[1:]),
	reflect.TypeFor[common.Address]():        text("An EVM address.", "^0x[0-9a-fA-F]{40}$"),
	reflect.TypeFor[hexutil.Bytes]():         text("Bytes.", "^0x([0-9a-fA-F]{2})*$"),
	reflect.TypeFor[[]byte]():                text("Bytes, in base64.", ""),
	reflect.TypeFor[common.Hash]():           text("32 bytes.", "^0x[0-9a-fA-F]{64}$"),
	reflect.TypeFor[zbc.Account]():           text("A ZBC_… account, an EVM address, a Bitcoin address, or 0x and the 24 bytes of a type 1 account.", ""),
	reflect.TypeFor[rpc.BlockNumberOrHash](): {Type: []string{"string", "object"}, Description: "A number, hash or tag; latest if omitted."},
	reflect.TypeFor[Count]():                 {Type: []string{"integer", "string"}},
	reflect.TypeFor[Subject]():               {Type: []string{"string", "object"}},
	reflect.TypeFor[json.RawMessage]():       {Type: "object", Description: "Depends on the game."},
	reflect.TypeFor[holdem.Card]():           text("A card.", "^[2-9TJQKA][shdc]$"),
	reflect.TypeFor[shuffle.Hand]():          {Type: "object", Description: "A hand in the parlor-shuffle format, as zbc_verifyShuffle reads it."},
	reflect.TypeFor[api.Status]():            enum(api.Statuses()...),
	reflect.TypeFor[api.Stage]():             enum(api.Stages()...),
	reflect.TypeFor[api.NoteKind]():          enum(api.NoteKinds()...),
	reflect.TypeFor[api.Outcome]():           enum(api.Outcomes()...),
	reflect.TypeFor[api.EntryKind]():         enum(api.EntryKinds()...),
	reflect.TypeFor[api.Verdict]():           enum(api.Verdicts()...),
	reflect.TypeFor[api.Unrated]():           enum(api.UnratedReasons()...),
	reflect.TypeFor[api.TxStatus]():          enum(api.TxWaiting, api.TxDropped, api.TxApplied, api.TxNoOp),
	reflect.TypeFor[holdem.Phase]():          enum(holdem.Phases()...),
	reflect.TypeFor[fair.Check]():            enum(fair.Holds, fair.Fails, fair.NotChecked),
	reflect.TypeFor[mines.Reading]():         enum(mines.Readings()...),
	reflect.TypeFor[shuffle.Scheme]():        enum(shuffle.Parlor, shuffle.CoinPoker),
}

// renamed gives a name to each struct whose own would clash, or say too little.
var renamed = map[reflect.Type]string{
	reflect.TypeFor[shuffle.Proof]():   "ShuffleProof",
	reflect.TypeFor[handfile.Report](): "ShuffleReport",
}

// Name is what a type goes by. One that is not exported takes its package's name too: chess.view is ChessView.
func Name(kind reflect.Type) string {
	title := func(word string) string { return strings.ToUpper(word[:1]) + word[1:] }
	if name := kind.Name(); name != title(name) {
		return title(path.Base(kind.PkgPath())) + title(name)
	}
	return cmp.Or(renamed[kind], kind.Name())
}

// Set collects the schema of each struct, by name.
type Set map[string]Schema

// Of describes a type, and adds to the set each struct that it holds.
func (s Set) Of(kind reflect.Type) Schema {
	schema, ok := written[kind]
	if !ok {
		schema = s.derive(kind)
	}
	schema.Go = kind
	return schema
}

func (s Set) derive(kind reflect.Type) Schema {
	switch kind.Kind() {
	case reflect.Pointer:
		return Schema{OneOf: []Schema{s.Of(kind.Elem()), {Type: "null"}}}
	case reflect.Slice, reflect.Array:
		return Schema{Type: "array", Items: new(s.Of(kind.Elem()))}
	case reflect.Struct:
		object := Schema{Type: "object", Properties: map[string]*Schema{}, Required: []string{}, Go: kind}
		s.addFields(&object, kind, true)
		s[Name(kind)] = object
		return Schema{Ref: "#/components/schemas/" + Name(kind)}
	case reflect.Map:
		return Schema{Type: "object"}
	case reflect.Bool:
		return Schema{Type: "boolean"}
	case reflect.String:
		return Schema{Type: "string"}
	case reflect.Float64:
		return Schema{Type: "number"}
	default:
		return Schema{Type: "integer"}
	}
}

// addFields reads json tags, and enum tags, which list the values of a string or of the strings in a slice.
func (s Set) addFields(object *Schema, kind reflect.Type, required bool) {
	for field := range kind.Fields() {
		key, options, _ := strings.Cut(field.Tag.Get("json"), ",")
		switch {
		case field.Anonymous && field.Type.Kind() == reflect.Pointer:
			s.addFields(object, field.Type.Elem(), false) // all there or all left out
		case field.Anonymous:
			s.addFields(object, field.Type, required)
		case field.IsExported() && key != "-":
			key = cmp.Or(key, field.Name)
			property := new(s.Of(field.Type))
			if values, ok := field.Tag.Lookup("enum"); ok {
				*cmp.Or(property.Items, property) = enum(strings.Split(values, ",")...)
			}
			object.Properties[key], object.Fields = property, append(object.Fields, Field{field, key, kind})
			if required && options == "" {
				object.Required = append(object.Required, key)
			}
		}
	}
}
