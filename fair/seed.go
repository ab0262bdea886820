package fair

import (
	"crypto/sha3"
	"encoding/binary"
	"errors"
	"fmt"
	"slices"

	bls "github.com/drand/kyber-bls12381"
	"github.com/drand/kyber/sign/tbls"
)

// SeedMessage is what the validators sign, on committing a block, to make the
// seed of the next.
func SeedMessage(network [32]byte, number uint64, consensusHash [32]byte) []byte {
	return slices.Concat(network[:], binary.LittleEndian.AppendUint64(nil, number), consensusHash[:])
}

// BlockSeed is the seed that a group signature gives.
func BlockSeed(signature []byte) [32]byte { return sha3.Sum256(signature) }

// VerifySeed checks a threshold BLS signature (on G1) against the group's key
// (on G2), and returns its seed. A message has only one valid signature,
// and kyber reads that in only one encoding: any other would give a second seed.
func VerifySeed(groupKey, message, signature []byte) ([32]byte, error) {
	suite := bls.NewBLS12381Suite()
	key := suite.G2().Point()
	if err := key.UnmarshalBinary(groupKey); err != nil {
		return [32]byte{}, fmt.Errorf("unreadable group key: %w", err)
	}
	if tbls.NewThresholdSchemeOnG1(suite).VerifyRecovered(key, message, signature) != nil {
		return [32]byte{}, errors.New("the seed's signature is not the group's")
	}
	return BlockSeed(signature), nil
}
