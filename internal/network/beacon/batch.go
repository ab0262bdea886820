package beacon

import (
	"crypto/rand"
	"errors"
	"fmt"

	"github.com/consensys/gnark-crypto/ecc"
	curve "github.com/consensys/gnark-crypto/ecc/bls12-381"
	"github.com/consensys/gnark-crypto/ecc/bls12-381/fr"
)

// Domain is the tag under which a message is hashed to the curve, as kyber has it.
const Domain = "BLS_SIG_BLS12381G1_XMD:SHA-256_SSWU_RO_NUL_"

// Signed is a message, and what claims to be a group's signature on it.
type Signed struct{ Message, Signature []byte }

// VerifyAll checks many of a group's signatures with one pair of pairings. It gives each a
// secret random weight of 128 bits and checks the weighted sums, so faults cannot be made
// to cancel. It does not say which signature is bad.
func VerifyAll(groupKey []byte, all []Signed) error {
	var key curve.G2Affine
	if _, err := key.SetBytes(groupKey); err != nil {
		return fmt.Errorf("unreadable group key: %w", err)
	}
	hashes, signatures, weights := make([]curve.G1Affine, len(all)), make([]curve.G1Affine, len(all)), make([]fr.Element, len(all))
	for i, signed := range all {
		if len(signed.Signature) != curve.SizeOfG1AffineCompressed {
			return errors.New("a signature has the wrong length")
		}
		// SetBytes refuses a point outside the subgroup, which a weight could cancel.
		_, err := signatures[i].SetBytes(signed.Signature)
		if err == nil {
			hashes[i], err = curve.HashToG1(signed.Message, []byte(Domain))
		}
		if err != nil {
			return err
		}
		var weight [16]byte
		_, _ = rand.Read(weight[:]) // documented never to fail
		weights[i].SetBytes(weight[:])
	}
	var hash, signature curve.G1Affine
	_, hashErr := hash.MultiExp(hashes, weights, ecc.MultiExpConfig{})
	_, signatureErr := signature.MultiExp(signatures, weights, ecc.MultiExpConfig{})
	_, _, _, generator := curve.Generators()
	holds, err := curve.PairingCheck([]curve.G1Affine{hash, *signature.Neg(&signature)}, []curve.G2Affine{key, generator})
	if err := errors.Join(hashErr, signatureErr, err); err != nil || holds {
		return err
	}
	return errors.New("a signature is not the group's")
}
